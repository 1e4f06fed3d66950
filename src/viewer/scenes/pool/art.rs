//! The pool's pictures, as coloured rectangles on a canvas whose origin is the back left corner of the rim.

use glam::{Vec2, Vec3, Vec4};

use super::simulation::EXTENT;
use crate::math::random::Random;
use crate::viewer::gpu::{Geometry, Gpu, Vertex};

/// Pixels from the rim down to the floor.
pub const WALL: f32 = 26.0;

const BODY: [&str; 25] = [
    ".....######.....",
    "...##cccccc##...",
    "..#ccCCcccccc#..",
    "..#cCCcccccccc#.",
    ".#ccccccccccccc#",
    ".#wwwwwwwwwwwww#",
    ".#hhssssssssss#.",
    ".#hhsss#sss#ss#.",
    ".#hssss#sss#ss#.",
    "..#sssrssssssr#.",
    "..#Sssssss#sss#.",
    "...#SSsssssss#..",
    "....##SSSSS##...",
    "...#ssyssyss#...",
    "..#sssyyyyyss#..",
    ".#ss#yyyyyy#ss#.",
    ".#ss#wwwwww#ss#.",
    "#ss##yyyyyy##ss#",
    "#ss##yyyyyy##ss#",
    ".##.#wwwwww#.##.",
    "....#yyyyyy#....",
    "....#yyyyyy#....",
    "...#cccccccc#...",
    "...#cccccccc#...",
    "...#ccc##ccc#...",
];

const LEGS: [[&str; 9]; 2] = [
    [
        "...#sss##sss#...",
        "...#sss##sss#...",
        "...#sss##sss#...",
        "...#Sss##Sss#...",
        "...#Sss##Sss#...",
        "...#Sss##Sss#...",
        "...#Sss##Sss#...",
        "...#ssss#ssss#..",
        "....####.####...",
    ],
    [
        "...#sss##sss#...",
        "..#sss#..#sss#..",
        "..#sss#..#sss#..",
        ".#Sss#....#Sss#.",
        ".#Sss#....#Sss#.",
        "#Sss#.....#Sss#.",
        "#Sss#.....#ssss#",
        "#ssss#.....####.",
        ".####...........",
    ],
];

pub fn color(rgb: u32) -> Vec4 {
    let [_, red, green, blue] = rgb.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    Vec4::new(red, green, blue, 1.0)
}

#[derive(Default)]
pub struct SpriteBatch {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    /// How much of the caustics' shadow lies on what is drawn next.
    shadowed: f32,
}

impl SpriteBatch {
    pub fn rectangle(&mut self, [left, top, width, height]: [f32; 4], color: Vec4) {
        let corners = [(0.0, 0.0), (width, 0.0), (0.0, height), (width, height)];
        self.grid(
            [2, 2],
            corners.map(|(x, y)| Vertex {
                position: Vec3::new(left.round() + x, top.round() + y, 0.0),
                color,
                glow: self.shadowed,
                ..Vertex::default()
            }),
        );
    }

    pub fn grid(&mut self, corners: [u32; 2], vertices: impl IntoIterator<Item = Vertex>) {
        self.indices.extend(Geometry::grid_indices(self.vertices.len() as u32, corners));
        self.vertices.extend(vertices);
    }

    pub fn finish(&self, gpu: &Gpu) -> Geometry {
        Geometry::mesh(gpu, &self.vertices, &self.indices)
    }

    /// Tiles over an area, with grout between them, each a slightly different shade.
    fn tiles(&mut self, [left, top, width, height]: [f32; 4], size: [f32; 2], face: u32, grout: u32) {
        self.rectangle([left, top, width, height], color(grout));
        let steps =
            |length: f32, size: f32| (0..(length / size).ceil() as u16).map(move |index| f32::from(index) * size);
        for (x, y) in steps(height, size[1]).flat_map(|y| steps(width, size[0]).map(move |x| (x, y))) {
            let shade = 1.0 + 0.025 * Random::new(face).at((left + x) as i64).signed((top + y) as i64) as f32;
            self.rectangle(
                [left + x, top + y, (size[0] - 1.0).min(width - x), (size[1] - 1.0).min(height - y)],
                (color(face) * shade).with_w(1.0),
            );
        }
    }

    /// All that lies behind the water: the deck, the back wall and the floor.
    pub fn basin(&mut self) {
        let Vec2 { x: width, y: depth } = EXTENT;
        self.tiles([-240.0, -32.0, width + 480.0, depth + 32.0], [24.0, 16.0], 0xe9d3ad, 0xcdb088);
        self.rectangle([-240.0, -272.0, width + 480.0, 240.0], color(0x5aa84f));
        for bush in -14..40i16 {
            let draw = Random::new(7).at(bush.into());
            let (x, y) = (f32::from(bush) * 14.0 + 4.0 * draw.signed(0) as f32, -47.0 + 3.0 * draw.signed(1) as f32);
            for ([left, top, width, height], shade) in [
                ([0.0, 4.0, 20.0, 13.0], 0x2c6e3f),
                ([3.0, 0.0, 14.0, 14.0], 0x388548),
                ([5.0, 1.0, 8.0, 5.0], 0x4fa055),
            ] {
                self.rectangle([x + left, y + top, width, height], color(shade));
            }
            self.rectangle(
                [x + 8.0 + 6.0 * draw.signed(2) as f32, y + 8.0, 2.0, 2.0],
                color(if bush % 3 == 0 { 0xff8fa3 } else { 0xfff1a8 }),
            );
        }
        for (stripe, shade) in (0..7u8).zip([0xf0625d, 0xfff6ea].into_iter().cycle()) {
            self.rectangle([36.0 + 6.0 * f32::from(stripe), -25.0, 6.0, 13.0], color(shade));
        }
        self.tiles([-8.0, -7.0, width + 17.0, depth + 7.0], [16.0, 8.0], 0xfbf7ee, 0xd3cbbb);
        self.shadowed = 0.5;
        self.tiles([0.0, 0.0, width, WALL], [8.0, 6.5], 0xa9d3e4, 0x8bbbd2);
        self.tiles([0.0, 0.0, width, 6.0], [8.0, 6.0], 0x3f7fc0, 0x8bbbd2);
        self.shadowed = 1.0;
        self.tiles([0.0, WALL, width, depth + 8.0], [12.0, 8.0], 0xe2f3f6, 0xbcdbe6);
        for lane in [WALL + 24.0, WALL + 64.0] {
            self.tiles([24.0, lane, width - 48.0, 8.0], [12.0, 8.0], 0x5d94c9, 0xbcdbe6);
        }
        self.shadowed = 0.0;
        self.rectangle([0.0, 0.0, 5.0, depth + WALL], Vec4::new(0.05, 0.15, 0.35, 0.2));
        self.rectangle([0.0, WALL, width, 3.0], Vec4::new(0.05, 0.15, 0.35, 0.15));
    }

    /// The deck in front, which hides the nearest part of the floor.
    pub fn front(&mut self) {
        self.tiles([-240.0, EXTENT.y, EXTENT.x + 480.0, 240.0], [24.0, 16.0], 0xe9d3ad, 0xcdb088);
        self.tiles([-8.0, EXTENT.y, EXTENT.x + 17.0, 8.0], [16.0, 8.0], 0xfbf7ee, 0xd3cbbb);
    }

    pub fn ladder(&mut self, left: f32) {
        let (steel, shade) = (color(0xf4f8fb), color(0x66788c));
        for rung in [1.0, 8.0, 15.0, 22.0] {
            self.rectangle([left, rung, 16.0, 3.0], shade);
            self.rectangle([left, rung, 16.0, 1.0], steel);
        }
        for rail in [left - 2.0, left + 15.0] {
            self.rectangle([rail - 1.0, -18.0, 5.0, WALL + 20.0], shade);
            self.rectangle([rail, -17.0, 2.0, WALL + 18.0], steel);
        }
    }

    /// The figure with its feet at this place on the canvas.
    pub fn figure(&mut self, feet: Vec2, faces_left: bool, striding: bool) {
        self.rectangle([feet.x - 8.0, feet.y - 2.0, 16.0, 4.0], Vec4::new(0.05, 0.15, 0.35, 0.25));
        for (y, row) in (0u8..).zip(BODY.iter().chain(&LEGS[usize::from(striding)])) {
            for (x, letter) in (0u8..).zip(row.chars()) {
                let shade = match letter {
                    '#' => 0x3b2340,
                    'c' => 0xe8403a,
                    'C' => 0xff8d7a,
                    'w' => 0xffffff,
                    'h' => 0x7a4526,
                    's' => 0xffc9a0,
                    'S' => 0xe5a27c,
                    'r' => 0xff9a8c,
                    'y' => 0xffc933,
                    _ => continue,
                };
                self.rectangle(
                    [
                        feet.x - 8.0 + f32::from(if faces_left { 15 - x } else { x }),
                        feet.y - 34.0 + f32::from(y),
                        1.0,
                        1.0,
                    ],
                    color(shade),
                );
            }
        }
    }
}
