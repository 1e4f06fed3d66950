//! Makes up what a terrain's file leaves out: holes, the seabed, and the slopes between its steps.

use rayon::prelude::*;

use super::Terrain;
use crate::image::reader::no_data;
use crate::math::filter::{beside, blurred, distances, edge, flooded};
use crate::math::grid::Grid;

/// Metres. A flat floor no deeper than this stands for the sea, and is no seabed.
const JUST_UNDER: f32 = 1.5;
/// Metres. Steps that are lower show no terraces.
const FINE_STEP: f32 = 0.02;

/// `step` is the metres between the heights that the file can hold, and `sea` the level of an ocean.
pub fn all(terrain: &mut Terrain, step: f32, sea: Option<f32>) {
    let heights = &mut terrain.heights;
    let unmapped = sea.map(|level| unmapped_sea(heights, level)).unwrap_or_default();
    no_data::fill(heights);
    let floor = sea.and_then(|level| {
        let marked = heights.data.iter_mut().zip(&unmapped).filter(|(_, is_sea)| **is_sea);
        marked.for_each(|(height, _)| *height = level);
        flat_sea(heights, &unmapped, level, step).map(|is_floor| (level, is_floor))
    });
    if step > FINE_STEP {
        smooth_steps(heights, step);
    }
    if let Some((level, is_floor)) = floor {
        let metres = terrain.region.pixel.element_product().sqrt() as f32;
        let offshore = distances(heights.size, |index| !is_floor[index]);
        for (height, samples) in heights.data.iter_mut().zip(&offshore.data).filter(|(_, samples)| **samples > 0.0) {
            *height = height.min(level) - beach_depth(metres * (samples - 0.5));
        }
        terrain.notes.push("The terrain has no seabed under its sea, so it was given that of a sandy beach.".into());
    }
}

/// Dean's equilibrium profile (1977) for medium sand, on a shelf that falls by 1 in 40.
fn beach_depth(offshore: f32) -> f32 {
    const DEEPEST: f32 = 30.0;
    DEEPEST * ((0.1 * offshore.powf(2.0 / 3.0) + offshore / 40.0) / DEEPEST).tanh()
}

/// The samples with no data that reach the edge, if the ground beside them is a coast. Elevation models leave the sea out so.
fn unmapped_sea(heights: &Grid, level: f32) -> Vec<bool> {
    const COAST: std::ops::Range<f32> = -JUST_UNDER..10.0;
    let is_unmapped = flooded(heights.size, edge(heights.size), |index| heights.data[index].is_nan());
    let rim = (0..is_unmapped.len()).filter(|index| is_unmapped[*index]).flat_map(|index| beside(heights.size, index));
    let mut rim: Vec<f32> = rim.map(|index| heights.data[index] - level).filter(|height| !height.is_nan()).collect();
    rim.sort_by(f32::total_cmp);
    if rim.get(rim.len() / 2).is_some_and(|median| COAST.contains(median)) { is_unmapped } else { Vec::new() }
}

/// The samples of a floor that is flat at the sea's level or just under it, and covers a twentieth of the edge or more.
fn flat_sea(heights: &Grid, unmapped: &[bool], level: f32, step: f32) -> Option<Vec<bool>> {
    let lowest = edge(heights.size).map(|index| heights.data[index]).fold(f32::MAX, f32::min);
    let is_near = (level - JUST_UNDER.max(step)..=level + 0.5 * step + 0.005).contains(&lowest);
    let is_flat =
        |index: usize| (is_near && (heights.data[index] - lowest).abs() < 1e-3) || unmapped.get(index) == Some(&true);
    let is_floor = flooded(heights.size, edge(heights.size), is_flat);
    let (on_edge, inside) =
        (edge(heights.size).filter(|index| is_floor[*index]).count(), is_floor.iter().filter(|is| **is).count());
    // The lowest row of a slope is no floor.
    (20 * on_edge >= edge(heights.size).count() && inside > 2 * on_edge).then_some(is_floor)
}

/// Blurs ever less widely, and keeps each height within half a step of the file's.
fn smooth_steps(heights: &mut Grid, step: f32) {
    let stored = heights.clone();
    for radius in [16, 8, 8, 4, 4, 2, 1, 1] {
        *heights = blurred(heights, radius);
        let pairs = heights.data.par_iter_mut().zip(&stored.data);
        pairs.for_each(|(height, stored)| *height = height.clamp(stored - 0.5 * step, stored + 0.5 * step));
    }
}
