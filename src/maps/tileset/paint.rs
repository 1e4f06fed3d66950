//! Draws one frame of one tile.
//!
//! Everything that reaches a tile's edge is the same in all tiles there. What makes a variant its own fades out before the edge.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, Vec4, Vec4Swizzles};

use super::marks;
use super::settings::{Brush, TilesetKind, TilesetSettings};
use super::shades::Shades;
use super::shape::{TileInfo, span};
use crate::math::grid::{floor, smoothstep};
use crate::math::random::Random;

/// The shares of the shore that are left to the land and to deep water, so that no band reaches a tile's far edge.
const MARGINS: [f64; 2] = [0.17, 0.1];

/// Where the bands meet, from 0 on land to 1 in deep water.
#[derive(Clone, Copy, Debug)]
pub struct Bands {
    beach: f64,
    /// The farthest that a wave runs up, and the farthest that it draws back.
    high: f64,
    low: f64,
    /// The foam's width.
    foam: f64,
    deep: f64,
}

impl Bands {
    pub fn new(settings: &TilesetSettings) -> Self {
        let [beach, wet, foam, shallows] = Self::widths(settings).map(|(_, width)| width);
        let low = MARGINS[0] + beach + wet;
        Self { beach: MARGINS[0], high: MARGINS[0] + beach, low, foam, deep: low + foam + shallows }
    }

    /// Each band's key, and its share of the shore.
    pub fn widths(settings: &TilesetSettings) -> [(&'static str, f64); 4] {
        let TilesetSettings { beach_width, wet_width, foam_width, shallows_width, .. } = *settings;
        let scale = (1.0 - MARGINS[0] - MARGINS[1]) / (beach_width + wet_width + foam_width + shallows_width).max(1e-9);
        [
            ("beach_width", beach_width),
            ("wet_width", wet_width),
            ("foam_width", foam_width),
            ("shallows_width", shallows_width),
        ]
        .map(|(key, width)| (key, scale * width))
    }
}

pub struct Painter<'a> {
    pub settings: &'a TilesetSettings,
    pub shades: &'a Shades,
    /// The user's land, row by row.
    pub land: Option<&'a [Vec4]>,
    /// Pixels.
    pub kind: TilesetKind,
    pub side: usize,
    /// The same for all tiles, and this tile's own.
    pub shared: Random,
    pub own: Random,
}

/// Smooth noise from -1 to 1 that repeats after a tile, with this many cells across.
fn noise(random: Random, place: DVec2, cells: i64) -> f64 {
    let at = place * cells as f64;
    let [(left, across), (top, down)] = at.to_array().map(|at| (floor(at), smoothstep(0.0, 1.0, at - at.floor())));
    let [upper, lower] = [top, top + 1].map(|row| {
        let [first, second] =
            [left, left + 1].map(|column| random.at(row.rem_euclid(cells)).signed(column.rem_euclid(cells)));
        first + across * (second - first)
    });
    upper + down * (lower - upper)
}

impl Painter<'_> {
    /// The pixels, row by row, at a phase of the loop from 0 to 1.
    pub fn paint(&self, tile: &TileInfo, phase: f64) -> Vec<Vec4> {
        let (bands, marks) = (Bands::new(self.settings), marks::of_tile(self, tile, phase));
        let pixel = |at: usize| {
            let centre = DVec2::new((at % self.side) as f64, (at / self.side) as f64) + 0.5;
            let color = self.shore(tile, bands, centre / self.side as f64, phase, self.land.map(|land| land[at]));
            let color = marks.iter().fold(color, |color, mark| {
                self.over(color, mark.color, mark.depth_at(centre, self.settings.style), 0.03)
            });
            if self.settings.style == Brush::Pixel || self.land.is_some_and(|land| land[at] == color) {
                color
            } else {
                self.shades.snapped(color)
            }
        };
        let mut pixels: Vec<Vec4> = (0..self.side * self.side).map(pixel).collect();
        if self.settings.style == Brush::Pixel {
            self.remove_strays(&mut pixels);
        }
        pixels
    }

    /// Lays a colour over another at a place that is `depth` pixels inside its shape. A painted edge is `blur` tiles wide.
    fn over(&self, under: Vec4, color: Vec4, depth: f64, blur: f64) -> Vec4 {
        let half_width = match self.settings.style {
            Brush::Pixel => 1e-9,
            Brush::Toon => 0.7,
            Brush::Painted => (0.5 * blur * self.side as f64).max(0.7),
        };
        match smoothstep(-half_width, half_width, depth) as f32 {
            0.0 => under,
            1.0 => color,
            cover => {
                let alpha = under.w + cover * (color.w - under.w);
                ((under.xyz() * under.w).lerp(color.xyz() * color.w, cover) / alpha.max(1e-6)).extend(alpha)
            }
        }
    }

    /// The bands from land to deep water, at a place from 0 to 1 in the tile.
    fn shore(&self, tile: &TileInfo, bands: Bands, place: DVec2, phase: f64, land: Option<Vec4>) -> Vec4 {
        let (shades, plain) = (self.shades, tile.offshore(place));
        let pixels = self.side as f64 * span(self.kind);
        let inner = ((PI * place.x).sin() * (PI * place.y).sin()).max(0.0).powf(1.3);
        // Noise that is this tile's own in the middle, and every tile's at the edges.
        let mixed = |name: i64, cells: i64| {
            let own = smoothstep(0.0, 0.5, inner);
            (1.0 - own).sqrt() * noise(self.shared.at(name), place, cells)
                + own.sqrt() * noise(self.own.at(name), place, cells)
        };
        let rough = self.settings.roughness * smoothstep(0.0, 0.2, plain.min(1.0 - plain));
        let bulge = [0.9, -0.8, 0.3, -0.35][tile.variant as usize % 4]
            * f64::from(tile.variant_count(self.settings.variants) > 1);
        let offshore = plain + rough * inner * (0.12 * bulge + 0.08 * noise(self.own, place, 3));
        let beyond = |edge: f64| (offshore - edge) * pixels;

        // A wave rolls in over the shallows, reaches the sand at age 0, runs up it, and drains back more slowly.
        let age = (phase + 0.62 + 0.07 * inner * noise(self.own.at(1), place, 2)).rem_euclid(1.0);
        let run_up = (PI * age.powf(0.75)).sin();
        let waterline = bands.low + (bands.high - bands.low) * run_up + 0.02 * rough * mixed(2, 5);
        let foam_width = bands.foam * (1.0 + 0.45 * (TAU * (age - 0.12)).cos() + 0.4 * mixed(3, 6));
        let shallows = bands.low
            + bands.foam
            + 0.52 * (bands.deep - bands.low - bands.foam)
            + 0.025 * (TAU * age).cos()
            + 0.035 * rough * mixed(4, 4);
        let deep = bands.deep - 0.03 + 0.02 * (TAU * age + 1.0).cos() + 0.04 * rough * mixed(5, 4);
        let grass = bands.beach + 0.04 * rough * mixed(6, (pixels as i64 / 5).clamp(3, 6));

        let mut color = land.unwrap_or(shades.land);
        let has_own_land = land.is_none() && color.w > 0.0;
        if has_own_land {
            color = self.over(
                color,
                shades.light_land,
                beyond(grass - 0.1 + 0.05 * mixed(7, 7)).min(pixels * (plain - 0.03)),
                0.06,
            );
            color = self.over(color, shades.dark_land, beyond(grass) + (0.035 * pixels).max(1.3), 0.04);
        }
        if bands.low > bands.beach {
            color = self.over(color, shades.dark_sand, beyond(grass), 0.02);
            color = self.over(
                color,
                shades.sand,
                beyond(grass) - if has_own_land && pixels > 20.0 { 0.045 * pixels } else { 0.0 },
                0.06,
            );
        }
        if bands.low > bands.high {
            color = self.over(color, shades.wet_sand, beyond(bands.high - 0.01 + 0.015 * rough * mixed(2, 5)), 0.08);
        }
        color = self.over(color, shades.wash, beyond(waterline), 0.02);
        color = self.over(color, shades.shallow, beyond(bands.low + 0.8 * bands.foam), 0.12);
        color = self.over(color, shades.slope, beyond(shallows), 0.26);
        color = self.over(color, shades.deep, beyond(deep), 2.0 * (1.0 - bands.deep - 0.01));
        if bands.foam > 0.0 {
            let crest = bands.deep + (bands.low + 0.6 * bands.foam - bands.deep) * age + 0.02 * rough * mixed(2, 5);
            // The crest is broken at first, and closes up as it nears the sand.
            let strength = smoothstep(-0.25, 0.25, mixed(8, 4) + 1.7 * age - 1.0) * smoothstep(0.1, 0.3, age);
            let on_crest = strength * (0.3 * bands.foam * pixels + 1.0) - 0.75 - beyond(crest).abs();
            color = self.over(
                color,
                if age < 0.55 { shades.wash } else { shades.foam },
                on_crest - 3.0 * f64::from(strength == 0.0) + 0.3,
                0.025,
            );
            color = self.over(
                color,
                shades.foam,
                beyond(waterline).min((foam_width * pixels).max(1.45) - beyond(waterline)),
                0.03,
            );
        }
        if self.settings.style == Brush::Painted && (has_own_land || offshore > grass + 0.05) {
            let grain = 0.02 * inner * noise(self.own.at(9), place, 3) + 0.012 * mixed(10, 9) + 0.008 * mixed(11, 23);
            color = (color.xyz() * (1.0 + grain as f32)).min(Vec4::ONE.xyz()).extend(color.w);
        }
        color
    }

    /// Gives each pixel that has no like pixel beside, above or below it the commonest colour there. The user's land is left alone.
    fn remove_strays(&self, pixels: &mut [Vec4]) {
        let side = self.side;
        // A pixel takes a neighbour's colour, and no neighbour depended on its old one, so one pass leaves none.
        for at in 0..pixels.len() {
            let steps = [
                (at % side > 0, at.wrapping_sub(1)),
                (at % side + 1 < side, at + 1),
                (at >= side, at.wrapping_sub(side)),
                (at + side < pixels.len(), at + side),
            ];
            let around: Vec<usize> = steps.into_iter().filter(|step| step.0).map(|step| step.1).collect();
            let likes = |color: Vec4| around.iter().filter(|other| pixels[**other] == color).count();
            let is_users = |at: usize| self.land.is_some_and(|land| land[at] == pixels[at]);
            if likes(pixels[at]) == 0 && !is_users(at) {
                let commonest = around.iter().copied().max_by_key(|other| likes(pixels[*other])).unwrap_or(at);
                pixels[at] = self.land.filter(|_| is_users(commonest)).map_or(pixels[commonest], |land| land[at]);
            }
        }
    }
}
