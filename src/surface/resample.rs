//! Re-indexes grids along their rows or columns, from the water's rest position to where it ends up.

use rayon::prelude::*;

use crate::math::grid::{Edge, Grid, floor};
use crate::math::simd::{ROUNDER, vectorised};
use crate::math::strip::{STRIP_WIDTH, Strip};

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
        || LineInverse::new(width),
        |inverse, (y, outs)| {
            vectorised(
                #[inline(always)]
                || {
                    inverse.find_sources(shift.row(y), pixel);
                    for (grid, out) in grids.iter().zip(outs) {
                        inverse.load(grid.row(y), edge);
                        inverse.resample(out);
                    }
                },
            )
        },
    );
    resampled
}

/// The same along the columns, in place.
pub fn resample_columns(shift: &Grid, pixel: f64, grids: &mut [Grid], edge: Edge) {
    let ([width, height], count) = (shift.size, grids.len());
    // For each strip of columns, its part of every row of every grid.
    let mut tasks: Vec<Vec<&mut [f32]>> =
        (0..width.div_ceil(STRIP_WIDTH)).map(|_| Vec::with_capacity(count * height)).collect();
    for row in grids.iter_mut().flat_map(|grid| grid.data.chunks_mut(width)) {
        tasks.iter_mut().zip(row.chunks_mut(STRIP_WIDTH)).for_each(|(pieces, piece)| pieces.push(piece));
    }
    let buffers =
        || (LineInverse::new(height), Strip::new(height), Vec::from_iter((0..count).map(|_| Strip::new(height))));
    tasks.into_par_iter().enumerate().for_each_init(buffers, |(inverse, shifts, strips), (task, mut pieces)| {
        let left = task * STRIP_WIDTH;
        vectorised(
            #[inline(always)]
            || {
                shifts.read(|y| &shift.row(y)[left..]);
                for (strip, pieces) in strips.iter_mut().zip(pieces.chunks(height)) {
                    strip.read(|y| pieces[y]);
                }
                for x in 0..STRIP_WIDTH.min(width - left) {
                    inverse.find_sources(shifts.column(x), pixel);
                    for strip in strips.iter_mut() {
                        inverse.load(strip.column(x), edge);
                        inverse.resample(strip.column(x));
                    }
                }
                for (strip, pieces) in strips.iter().zip(pieces.chunks_mut(height)) {
                    strip.write(pieces);
                }
            },
        )
    });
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

/// The inverse of the displacement along one row or column.
struct LineInverse {
    positions: Vec<f64>,
    /// For each sample, the first pixel after its place, counted from the first sample's.
    firsts: Vec<u32>,
    /// For each pixel, the sample that ends up just before it. The last entry takes those that no pixel follows.
    sources: Vec<u32>,
    /// For each pixel, where that sample and the next end up.
    spans: Vec<[f64; 2]>,
    /// For each pixel, how far on to the next sample it lies.
    shares: Vec<f32>,
    /// A row, with what lies beyond its ends.
    padded: Vec<f32>,
    /// For each pixel, the four samples around it.
    near: Vec<[f32; 4]>,
}

impl LineInverse {
    fn new(width: usize) -> Self {
        Self {
            positions: vec![0.0; width + 1],
            firsts: vec![0; width],
            sources: vec![0; width + 1],
            spans: vec![[0.0; 2]; width],
            shares: vec![0.0; width],
            padded: vec![0.0; width + 3],
            near: vec![[0.0; 4]; width],
        }
    }

    /// Each sample marks the first pixel after it, and a running maximum fills the rest. A search would mispredict.
    #[inline(always)]
    fn find_sources(&mut self, shift: &[f32], pixel: f64) {
        unfolded_positions(shift, pixel, &mut self.positions);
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
        let mut source = 0;
        for (marked, span) in sources.iter_mut().zip(&mut self.spans) {
            source = source.max(*marked);
            *marked = source;
            span.copy_from_slice(&positions[source as usize..source as usize + 2]);
        }
        // Apart from the loop above, so that the division vectorises.
        let first_target = (start + 1) as f64;
        for (x, (share, [from, to])) in self.shares.iter_mut().zip(&self.spans).enumerate() {
            let gap = (to - from) as f32;
            let part = (first_target + f64::from(x as i32) - from) as f32 / if gap > 1e-12 { gap } else { 1e-12 };
            *share = if part < 1.0 { part } else { 1.0 };
        }
        let column = Edge::Wrap.index(start + 1, width);
        sources[..width].rotate_right(column);
        self.shares.rotate_right(column);
    }

    #[inline(always)]
    fn load(&mut self, row: &[f32], edge: Edge) {
        let (width, padded) = (row.len(), &mut self.padded[..]);
        padded[1..=width].copy_from_slice(row);
        for index in [0, width + 1, width + 2] {
            padded[index] = row[edge.index(index as i64 - 1, width)];
        }
    }

    /// Of the row that was loaded last.
    #[inline(always)]
    fn resample(&mut self, out: &mut [f32]) {
        let padded = &self.padded[..];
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
