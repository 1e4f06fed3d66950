//! Re-indexes grids along their rows, from the water's rest position to where it ends up.

use rayon::prelude::*;

use crate::math::grid::{Edge, Grid, floor};
use crate::math::simd::{ROUNDER, vectorised};

/// Rows that one task resamples.
const ROWS_PER_TASK: usize = 16;

/// `shift` is along the rows, in the unit of `pixel`.
pub fn resample_rows(shift: &Grid, pixel: f64, grids: &[&Grid], edge: Edge) -> Vec<Grid> {
    let width = shift.size[0];
    let mut resampled: Vec<Grid> = grids.iter().map(|_| Grid::unfilled(shift.size)).collect();
    let mut rows: Vec<Vec<&mut [f32]>> = (0..shift.size[1]).map(|_| Vec::new()).collect();
    for grid in &mut resampled {
        rows.iter_mut().zip(grid.data.chunks_mut(width)).for_each(|(outs, row)| outs.push(row));
    }
    rows.into_par_iter().enumerate().with_min_len(ROWS_PER_TASK).for_each_init(
        || RowInverse::new(width),
        |inverse, (y, outs)| {
            vectorised(
                #[inline(always)]
                || {
                    unfolded_positions(shift.row(y), pixel, &mut inverse.positions);
                    inverse.find_sources();
                    for (grid, out) in grids.iter().zip(outs) {
                        inverse.resample(grid.row(y), edge, out);
                    }
                },
            )
        },
    );
    resampled
}

/// Where each sample of a row ends up, in pixels, with the first repeated a period on. The mean of the running maximum
/// from the left and minimum from the right never goes back, so a fold closes into a sharp crest.
#[inline(always)]
fn unfolded_positions(shift: &[f32], pixel: f64, positions: &mut [f64]) {
    let (width, period, per_metre) = (shift.len(), shift.len() as f64, 1.0 / pixel);
    let place = |x: usize, shift: f32| x as i32 as f64 + (f64::from(shift) * per_metre).clamp(-1e9, 1e9);
    for (x, (out, shift)) in positions.iter_mut().zip(shift).enumerate() {
        *out = place(x, *shift);
    }
    positions[width] = positions[0] + period;
    let mut in_order = true;
    for (here, next) in positions.iter().zip(&positions[1..]) {
        in_order &= here <= next;
    }
    if in_order {
        return;
    }
    let higher = |a: f64, b: f64| if a > b { a } else { b };
    let lower = |a: f64, b: f64| if a < b { a } else { b };
    let (mut highest, mut lowest) = (f64::MIN, f64::MAX);
    for &place in &positions[..width] {
        (highest, lowest) = (higher(highest, place), lower(lowest, place));
    }
    (highest, lowest) = (highest - period, lowest + period);
    for place in positions.iter_mut() {
        highest = higher(highest, *place);
        *place = 0.5 * highest;
    }
    for (x, (out, shift)) in positions.iter_mut().zip(shift).enumerate().rev() {
        lowest = lower(lowest, place(x, *shift));
        *out += 0.5 * lowest;
    }
    positions[width] = positions[0] + period;
}

/// The inverse of one row's displacement.
struct RowInverse {
    positions: Vec<f64>,
    /// For each sample, the first pixel after its place, counted from the first sample's.
    firsts: Vec<u32>,
    /// For each pixel, the sample that ends up just before it. The last entry takes those that no pixel follows.
    sources: Vec<u32>,
    /// For each pixel, how far on to the next sample it lies.
    shares: Vec<f32>,
    /// A row, with what lies beyond its ends.
    padded: Vec<f32>,
    /// For each pixel, the four samples around it.
    near: Vec<[f32; 4]>,
}

impl RowInverse {
    fn new(width: usize) -> Self {
        Self {
            positions: vec![0.0; width + 1],
            firsts: vec![0; width],
            sources: vec![0; width + 1],
            shares: vec![0.0; width],
            padded: vec![0.0; width + 3],
            near: vec![[0.0; 4]; width],
        }
    }

    /// Each sample marks the first pixel after it, and a running maximum fills the rest. A search would mispredict.
    #[inline(always)]
    fn find_sources(&mut self) {
        let (width, start) = (self.shares.len(), floor(self.positions[0]));
        let (positions, sources) = (&self.positions[..=width], &mut self.sources[..=width]);
        for (first, &place) in self.firsts.iter_mut().zip(positions) {
            let nearest = place + ROUNDER;
            let below = (nearest.to_bits() as u32).wrapping_sub(u32::from(nearest - ROUNDER > place));
            *first = below.wrapping_sub(start as u32);
        }
        sources.fill(0);
        for (sample, &first) in self.firsts.iter().enumerate() {
            sources[width.min(first as usize)] = sample as u32;
        }
        let (mut source, mut target) = (0, start as f64);
        for (marked, share) in sources.iter_mut().zip(&mut self.shares) {
            (source, target) = (source.max(*marked), target + 1.0);
            let (from, to) = (positions[source as usize], positions[source as usize + 1]);
            let gap = (to - from) as f32;
            let part = (target - from) as f32 / if gap > 1e-12 { gap } else { 1e-12 };
            (*marked, *share) = (source, if part < 1.0 { part } else { 1.0 });
        }
        let column = Edge::Wrap.index(start + 1, width);
        sources[..width].rotate_right(column);
        self.shares.rotate_right(column);
    }

    #[inline(always)]
    fn resample(&mut self, row: &[f32], edge: Edge, out: &mut [f32]) {
        let (width, padded) = (row.len(), &mut self.padded[..]);
        padded[1..=width].copy_from_slice(row);
        for index in [0, width + 1, width + 2] {
            padded[index] = row[edge.index(index as i64 - 1, width)];
        }
        for (near, &source) in self.near.iter_mut().zip(&self.sources) {
            near.copy_from_slice(&padded[source as usize..source as usize + 4]);
        }
        for ((out, near), share) in out.iter_mut().zip(&self.near).zip(&self.shares) {
            *out = catmull_rom(*near, *share);
        }
    }
}

/// Between the middle two of four samples.
#[inline(always)]
fn catmull_rom([a, b, c, d]: [f32; 4], share: f32) -> f32 {
    b + 0.5 * share * (c - a + share * (2.0 * a - 5.0 * b + 4.0 * c - d + share * (3.0 * (b - c) + d - a)))
}
