//! Steps a damped wave equation with a periodic source, by the leapfrog scheme on a five-point stencil.
//!
//! Each tile is copied out with a halo, and takes several steps while it lies in the cache. The sums are the same however
//! the tiles are shared out.

use rayon::prelude::*;

use crate::math::grid::Size;
use crate::math::simd::vectorised;

/// The most steps that a tile takes at once.
pub const HALO: usize = 8;
/// A tile's cells with its halo, and without it.
const WHOLE: Size = [128, 80];
const TILE: Size = [WHOLE[0] - 2 * HALO, WHOLE[1] - 2 * HALO];
/// Heights start here. Round 0, those ahead of a wave would be denormal numbers, which are slow.
const REST: f32 = 1e-3;

type Row = [f32; WHOLE[0]];

/// A cell's next height is u + inertia·(u − its last) + gain·Σ face·(the neighbour's − u) + source·(cos, sin).
/// Each array is padded: [`Stepper::index`] finds a cell in it.
pub struct Stepper {
    size: Size,
    stride: usize,
    /// To the next cell along x, and along z.
    pub faces: [Vec<f32>; 2],
    pub gain: Vec<f32>,
    pub inertia: Vec<f32>,
    pub source: [Vec<f32>; 2],
    /// For each row of tiles, the first column of each that has work, and whether it has a source.
    tiles: Vec<Vec<(usize, bool)>>,
    /// The heights now and one step ago, and room for the next of both.
    heights: [Vec<f32>; 2],
    next: [Vec<f32>; 2],
}

impl Stepper {
    /// `work` says of the cell with an index whether it is stepped, and if so whether it has a source.
    pub fn new(size: Size, work: impl Fn(usize) -> Option<bool>) -> Self {
        let [stride, rows] = [0, 1].map(|axis| size[axis].next_multiple_of(TILE[axis]) + 2 * HALO);
        let filled = |value: f32| vec![value; stride * rows];
        let cells = |corner: Size, reach: usize| {
            let [columns, rows] = [0, 1]
                .map(|axis| corner[axis].saturating_sub(reach)..(corner[axis] + TILE[axis] + reach).min(size[axis]));
            rows.flat_map(move |y| columns.clone().map(move |x| y * size[0] + x)).filter_map(&work)
        };
        let tile = |corner: Size| {
            cells(corner, 0).next().map(|_| (corner[0], cells(corner, HALO).any(|has_source| has_source)))
        };
        let row = |top: usize| (0..size[0]).step_by(TILE[0]).filter_map(|left| tile([left, top])).collect();
        Self {
            size,
            stride,
            faces: [0.0; 2].map(filled),
            gain: filled(0.0),
            inertia: filled(0.0),
            source: [0.0; 2].map(filled),
            tiles: (0..size[1]).step_by(TILE[1]).map(row).collect(),
            heights: [REST; 2].map(filled),
            next: [REST; 2].map(filled),
        }
    }

    /// Where the cell with this index in the grid lies in the arrays.
    pub fn index(&self, cell: usize) -> usize {
        (cell / self.size[0] + HALO) * self.stride + cell % self.size[0] + HALO
    }

    pub fn heights(&self) -> &[f32] {
        &self.heights[0]
    }

    /// Takes a step for each of up to [`HALO`] weights of the source.
    pub fn advance(&mut self, weights: &[[f32; 2]]) {
        let mut next = std::mem::take(&mut self.next);
        let [now, before] =
            next.each_mut().map(|heights| heights[HALO * self.stride..].par_chunks_mut(TILE[1] * self.stride));
        now.zip(before).zip(&self.tiles).enumerate().for_each(|(band, ((now, before), tiles))| {
            let (mut own, mut outs) = ([(); 2].map(|()| vec![[0.0; WHOLE[0]]; WHOLE[1]]), [now, before]);
            for &(left, has_source) in tiles {
                let corner = band * TILE[1] * self.stride + left;
                for (own, all) in own.iter_mut().zip(&self.heights) {
                    own.iter_mut().enumerate().for_each(|(y, line)| *line = *row(all, corner + y * self.stride));
                }
                for (step, weight) in weights.iter().enumerate() {
                    let ([now, before], inset) = (&mut own, HALO + 1 + step - weights.len());
                    vectorised(
                        #[inline(always)]
                        || self.step(now, before, corner, inset, has_source.then_some(*weight)),
                    );
                    own.swap(0, 1);
                }
                for (out, own) in outs.iter_mut().zip(&own) {
                    for (out, line) in out.chunks_mut(self.stride).zip(&own[HALO..]) {
                        out[left + HALO..][..TILE[0]].copy_from_slice(&line[HALO..][..TILE[0]]);
                    }
                }
            }
        });
        self.next = std::mem::replace(&mut self.heights, next);
    }

    /// Writes the next heights over the last, in all but `inset` rows at each end. What is wrong in the halo spreads by a cell a step.
    #[inline(always)]
    fn step(&self, now: &[Row], before: &mut [Row], corner: usize, inset: usize, weight: Option<[f32; 2]>) {
        let flat = now.as_flattened();
        for (y, out) in before.iter_mut().enumerate().take(WHOLE[1] - inset).skip(inset) {
            let at = corner + y * self.stride;
            let (here, north, south) = (&now[y], &now[y - 1], &now[y + 1]);
            let (west, east) = (row(flat, y * WHOLE[0] - 1), row(flat, y * WHOLE[0] + 1));
            let (to_west, to_east) = (row(&self.faces[0], at - 1), row(&self.faces[0], at));
            let (to_north, to_south) = (row(&self.faces[1], at - self.stride), row(&self.faces[1], at));
            let (gain, inertia) = (row(&self.gain, at), row(&self.inertia, at));
            let mut next = *out;
            for x in 0..WHOLE[0] {
                let along_x = to_west[x] * (west[x] - here[x]) + to_east[x] * (east[x] - here[x]);
                let along_z = to_north[x] * (north[x] - here[x]) + to_south[x] * (south[x] - here[x]);
                next[x] = here[x] + inertia[x] * (here[x] - next[x]) + gain[x] * (along_x + along_z);
            }
            if let Some([cos, sin]) = weight {
                let (real, imaginary) = (row(&self.source[0], at), row(&self.source[1], at));
                for x in 0..WHOLE[0] {
                    next[x] += cos * real[x] + sin * imaginary[x];
                }
            }
            *out = next;
        }
    }
}

/// The padding keeps every row inside its array.
#[inline(always)]
fn row(values: &[f32], start: usize) -> &Row {
    values[start..].first_chunk().unwrap_or(&[0.0; WHOLE[0]])
}
