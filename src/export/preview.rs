//! A looping picture of a map, tiled 2×2, that needs no GPU.

use std::sync::Mutex;

use super::output::Transaction;
use super::{Encoding, Repetition, TextureLayout, containers};
use crate::control::lock;
use crate::error::Result;
use crate::image::reader::Depth;
use crate::image::texture::{Frame, Meaning, Sequence, to_srgb};
use crate::maps::normals_of;
use crate::math::grid::{Edge, Grid, Size, mix};

/// Longer or quicker animations show only some of their frames.
const MAX_FRAMES: usize = 128;

pub struct Preview {
    meaning: Meaning,
    size: Size,
    /// The pixel's width and height in metres.
    pixel: [f64; 2],
    /// One frame in this many is shown.
    stride: usize,
    /// Seconds.
    duration: f64,
    encoding: Encoding,
    tiles: Mutex<Vec<Vec<u8>>>,
}

impl Preview {
    pub fn new(texture: &TextureLayout, Repetition { tile, duration, .. }: Repetition) -> Self {
        let longest = if texture.map.count <= 16 { 512 } else { 256 };
        let size =
            texture.map.size.map(|side| (side * longest / texture.map.size[0].max(texture.map.size[1])).clamp(1, side));
        // Bands are shown one after another, for a second each.
        let duration = if texture.map.sequence == Sequence::Bands { texture.map.count as f64 } else { duration };
        let most_frames = ((duration / containers::SHORTEST_DELAY) as usize).clamp(1, MAX_FRAMES);
        let (meaning, stride) = (texture.meaning(), texture.map.count.div_ceil(most_frames));
        let lit = meaning.is_geometry() || meaning == Meaning::Normal;
        Self {
            meaning,
            size,
            pixel: [0, 1].map(|axis| tile[axis] / size[axis] as f64),
            stride,
            duration,
            encoding: Encoding::plain(if lit { 3 } else { texture.map.tone.channels() }, Depth::U8),
            tiles: Mutex::new(vec![Vec::new(); texture.map.count.div_ceil(stride)]),
        }
    }

    /// The bytes that it holds until the end, and that shading a frame and encoding it four times over take.
    pub fn memory(&self) -> f64 {
        ((lock(&self.tiles).len() + 16) * self.encoding.bytes(self.size)) as f64
            + 6.0 * crate::math::grid::grid_bytes(self.size)
    }

    /// `white` is the light that is shown as white.
    pub fn put(&self, index: usize, frame: &[Grid], white: f32, edge: Edge) {
        if !index.is_multiple_of(self.stride) {
            return;
        }
        let small = self.meaning.downsample(frame, self.size);
        let shown = match self.meaning {
            Meaning::Height => lit(&normals_of(&small[0], self.pixel, edge)),
            Meaning::Displacement => lit(&normals_of(&small[1], self.pixel, edge)),
            Meaning::Normal => lit(&small),
            // Bands differ in scale by orders of magnitude, so each is shown at one steepness.
            Meaning::ComplexHeight | Meaning::ComplexSlope => {
                let [along_x, along_y] = small[0].gradient([1.0; 2], edge);
                let pixel = (along_x.mean_square() + along_y.mean_square()).sqrt().max(1e-20) / 0.25;
                lit(&normals_of(&small[0], [pixel; 2], edge))
            }
            // Mid-grey is 0, and white the largest value.
            Meaning::Distance | Meaning::Velocity => {
                let largest =
                    small.iter().flat_map(Grid::bounds).fold(1e-9, |largest: f32, bound| largest.max(bound.abs()));
                crate::image::reader::widen(
                    small.into_iter().map(|plane| plane.map(|value| 0.5 + 0.5 * value / largest)).collect(),
                    3,
                )
            }
            _ => small,
        };
        let scale = if self.meaning == Meaning::Light { white.into() } else { 1.0 };
        lock(&self.tiles)[index / self.stride] = self.encoding.quantise(&shown, &[scale; 4], &[0.0; 4]);
    }

    pub fn write(&self, name: &str, transaction: &Transaction, small: bool) -> Result<()> {
        let (tiles, row) = (lock(&self.tiles), self.size[0] * self.encoding.pixel_bytes());
        let frames =
            tiles.iter().map(|tile| tile.chunks(row).flat_map(|row| [row, row]).collect::<Vec<_>>().concat().repeat(2));
        transaction.write(name, |writer| {
            containers::write_animation(
                writer,
                self.size.map(|side| 2 * side),
                self.encoding.pixel().0,
                self.duration,
                small,
                frames,
            )
        })
    }
}

/// Water seen from above, under a sun at the upper left.
fn lit(normals: &[Grid]) -> Frame {
    const DEEP: [f32; 3] = [0.002, 0.035, 0.085];
    const SHALLOW: [f32; 3] = [0.06, 0.36, 0.50];
    let channel = |channel: usize| {
        Grid::from_fn(normals[0].size, |x, y| {
            let toward = |[right, up, out]: [f32; 3]| {
                (right * normals[0].at(x, y) + up * normals[1].at(x, y) + out * normals[2].at(x, y)).max(0.0)
            };
            let diffuse = (1.5 * (toward([-0.6, 0.6, 0.53]) - 0.53) + 0.55).clamp(0.0, 1.0);
            to_srgb(
                mix(DEEP[channel], SHALLOW[channel], diffuse * diffuse) + 0.6 * toward([-0.31, 0.31, 0.899]).powi(160),
            )
        })
    };
    (0..3).map(channel).collect()
}
