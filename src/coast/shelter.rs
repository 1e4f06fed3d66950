//! The map `bed`: the depth, the shelter from the wind's waves, and the rocks.

use std::f32::consts::TAU;

use glam::DVec2;
use rayon::prelude::*;

use super::Bed;
use crate::image::texture::Frame;
use crate::math::filter::{beside, blurred, swept};
use crate::math::grid::{Grid, smoothstep};

/// Metres. The first channel holds the depth down to here, and the third the rest, which a shader has no use for.
const SHALLOW: f32 = 24.0;

/// The wind's waves in the open sea.
#[derive(Clone, Copy)]
pub struct Wind {
    /// The way that they travel.
    pub direction: DVec2,
    /// Metres: that of the highest.
    pub wavelength: f32,
}

/// The depth, the cutoff, the rest of the depth, and how near rocks are. Waves with a wavenumber under the cutoff die down.
pub fn coast_map(bed: &Bed, wind: Option<Wind>) -> Frame {
    let (layout, size) = (bed.layout, bed.depth.size);
    let beyond = |x: usize, y: usize| {
        (layout.beyond(layout.region.position(x, y)).max_element() / layout.margin).clamp(0.0, 1.0) as f32
    };
    // Past the terrain the bed falls away into the open ocean.
    let depth = Grid::from_fn(size, |x, y| match (bed.depth.at(x, y), beyond(x, y)) {
        (depth, share) if f64::from(share) * layout.margin < 0.75 * layout.cell() => depth,
        (depth, share) => SHALLOW + (depth.clamp(0.0, SHALLOW) - SHALLOW) * (1.0 - share).powi(2),
    });
    let exposure = wind.map(|wind| (exposure(bed, wind.direction), wind.wavelength));
    let cutoff = Grid::from_fn(size, |x, y| {
        // Waves grow with the wind's fetch, and none is left that is much longer than 7 depths.
        let longest = |exposure: f32, peak: f32| TAU / (3.0 * peak * exposure * exposure + 1.2);
        let in_lee =
            exposure.as_ref().map_or(0.0, |(exposure, peak)| longest(exposure.at(x, y), *peak) - longest(1.0, *peak));
        let shortest = |depth: f32| TAU / (7.0 * depth.clamp(0.0, SHALLOW) + 0.5);
        (in_lee.max(0.0) * (1.0 - smoothstep(0.0, 1.0, beyond(x, y).into()) as f32))
            .max(shortest(depth.at(x, y)) - shortest(SHALLOW))
    });
    let is_rock = |x: usize, y: usize| {
        let (index, drop) = (y * size[0] + x, 0.5 * layout.cell() as f32);
        depth.data[index] < 0.0
            && beyond(x, y) == 0.0
            && beside(size, index).any(|near| depth.data[near] > (depth.data[index] + drop).max(0.0))
    };
    let rocks =
        blurred(&blurred(&Grid::from_fn(size, |x, y| is_rock(x, y).into()), 1), 2).map(|share| (5.0 * share).min(1.0));
    vec![
        depth.clone().map(|depth| depth.min(SHALLOW)),
        cutoff,
        depth.map(|depth| (depth - SHALLOW).clamp(0.0, 6e4)),
        rocks,
    ]
}

/// From 0 in the lee of land or a reef to 1 in the open.
fn exposure(bed: &Bed, direction: DVec2) -> Grid {
    /// Metres over which the wind raises its waves again.
    const FETCH: f32 = 1500.0;
    /// The waves come from a fan of directions: each one's radians from the wind, and its share.
    const FAN: [(f64, f32); 5] = [(-0.7, 0.13), (-0.35, 0.23), (0.0, 0.28), (0.35, 0.23), (0.7, 0.13)];
    let cell = bed.layout.cell() as f32;
    // Over a reef, only waves that are short beside its depth pass.
    let step = |index: usize, arriving: f32, cells: f32| {
        let passing = if bed.depth.data[index] > 0.0 { 0.25 + 0.3 * bed.depth.data[index] } else { 0.0 };
        (arriving + cells * cell / FETCH).min(passing).min(1.0)
    };
    let fan: Vec<Grid> = FAN
        .par_iter()
        .map(|(turn, _)| swept(bed.depth.size, DVec2::from_angle(*turn).rotate(direction), 1.0, step))
        .collect();
    let mut sum = Grid::zeros(bed.depth.size);
    fan.iter().zip(FAN).for_each(|(one, (_, share))| sum.add(one, share));
    blurred(&sum, 2)
}
