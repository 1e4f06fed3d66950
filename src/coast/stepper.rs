//! Steps a damped wave equation with a periodic source, by the leapfrog scheme on a five-point stencil.
//!
//! Each tile streams through a ring of rows with its halo, and takes several steps while they lie in the cache. The sums are
//! the same however the tiles are shared out.

use pulp::{Arch, Simd, WithSimd};
use rayon::prelude::*;

use crate::math::grid::Size;
use crate::math::simd::Aligned;

/// The most steps that a tile takes at once.
pub const HALO: usize = 16;
/// A tile's cells with its halo, and without it.
const WHOLE: Size = [288, 128];
const TILE: Size = [WHOLE[0] - 2 * HALO, WHOLE[1] - 2 * HALO];
/// Heights start here. Round 0, those ahead of a wave would be denormal numbers, which are slow.
const REST: f32 = 1e-3;

/// The rows of a tile that are kept while it streams by.
const RING: usize = HALO + 2;

type Row = [f32; WHOLE[0]];

/// A cell's next height is u + inertia·(u − its last) + gain·Σ face·(the neighbour's − u) + source·(cos, sin).
/// Each array is padded: [`Stepper::index`] finds a cell in it.
pub struct Stepper {
    size: Size,
    stride: usize,
    /// To the next cell along x, and along z.
    pub faces: [Aligned<1>; 2],
    pub gain: Aligned<1>,
    pub inertia: Aligned<1>,
    pub source: [Aligned<1>; 2],
    /// For each row of tiles, the first column of each that has work, and whether it has a source.
    tiles: Vec<Vec<(usize, bool)>>,
    /// The heights now and one step ago, and room for the next of both.
    heights: [Aligned<1>; 2],
    next: [Aligned<1>; 2],
}

impl Stepper {
    /// `work` says of the cell with an index whether it is stepped, and if so whether it has a source.
    pub fn new(size: Size, work: impl Fn(usize) -> Option<bool>) -> Self {
        let [stride, rows] = [0, 1].map(|axis| size[axis].next_multiple_of(TILE[axis]) + 2 * HALO);
        let filled = |value: f32| {
            let mut values = Aligned::zeros(stride * rows);
            if value != 0.0 {
                values.fill(value);
            }
            values
        };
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
        let mut next = std::mem::replace(&mut self.next, [0; 2].map(Aligned::zeros));
        let [now, before] =
            next.each_mut().map(|heights| heights[HALO * self.stride..].par_chunks_mut(TILE[1] * self.stride));
        now.zip(before).enumerate().take(self.tiles.len()).for_each(|(index, (now, before))| {
            Arch::new().dispatch(Band { stepper: self, index, weights, outs: [now, before] });
        });
        self.next = std::mem::replace(&mut self.heights, next);
    }
}

/// The work on one row of tiles.
struct Band<'a> {
    stepper: &'a Stepper,
    index: usize,
    weights: &'a [[f32; 2]],
    outs: [&'a mut [f32]; 2],
}

impl WithSimd for Band<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self { stepper, index, weights, mut outs } = self;
        let mut room = [(); 2].map(|()| Aligned::<{ WHOLE[0] }>::zeros(RING + 2));
        let mut own = room.each_mut().map(Aligned::vectors_mut);
        let (steps, length) = (weights.len(), WHOLE[0] / S::F32_LANES);
        let [faces_x, faces_z, gain, inertia, real, imaginary] = [
            &stepper.faces[0],
            &stepper.faces[1],
            &stepper.gain,
            &stepper.inertia,
            &stepper.source[0],
            &stepper.source[1],
        ]
        .map(|all| &**all);
        // The spare row at each end is for the reads past a row's ends.
        let slot = |y: usize| 1 + y % RING;
        for &(left, has_source) in &stepper.tiles[index] {
            let start = |y: usize| (index * TILE[1] + y) * stepper.stride + left;
            for front in HALO - steps..WHOLE[1] - HALO + steps {
                own.iter_mut().zip(&stepper.heights).for_each(|(own, all)| own[slot(front)] = *row(all, start(front)));
                // Each step runs one row behind the last. What is wrong in the halo spreads by a cell a step.
                for (step, [cos, sin]) in weights.iter().enumerate().take((front + steps - HALO) / 2) {
                    let ([even, odd], y) = (&mut own, front - 1 - step);
                    let (now, before) = if step % 2 == 0 { (even, odd) } else { (odd, even) };
                    let (now, at, own) = (now.as_flattened(), start(y), slot(y) * WHOLE[0]);
                    let row = |values, start| &S::as_simd_f32s(row(values, start)).0[..length];
                    let (here, gain, inertia) = (row(now, own), row(gain, at), row(inertia, at));
                    let sides = [
                        (row(faces_x, at - 1), row(now, own - 1)),
                        (row(faces_x, at), row(now, own + 1)),
                        (row(faces_z, at - stepper.stride), row(now, slot(y - 1) * WHOLE[0])),
                        (row(faces_z, at), row(now, slot(y + 1) * WHOLE[0])),
                    ];
                    let out = &mut S::as_mut_simd_f32s(&mut before[slot(y)]).0[..length];
                    for x in 0..length {
                        let mut pull = simd.mul_f32s(sides[0].0[x], simd.sub_f32s(sides[0].1[x], here[x]));
                        for (face, beside) in &sides[1..] {
                            pull = simd.add_f32s(pull, simd.mul_f32s(face[x], simd.sub_f32s(beside[x], here[x])));
                        }
                        let coasting =
                            simd.add_f32s(here[x], simd.mul_f32s(inertia[x], simd.sub_f32s(here[x], out[x])));
                        out[x] = simd.add_f32s(coasting, simd.mul_f32s(gain[x], pull));
                    }
                    if has_source {
                        let (real, imaginary) = (row(real, at), row(imaginary, at));
                        let (cos, sin) = (simd.splat_f32s(*cos), simd.splat_f32s(*sin));
                        for x in 0..length {
                            out[x] = simd.add_f32s(
                                out[x],
                                simd.add_f32s(simd.mul_f32s(cos, real[x]), simd.mul_f32s(sin, imaginary[x])),
                            );
                        }
                    }
                }
                if let Some(done) = front.checked_sub(HALO + steps) {
                    for (which, out) in outs.iter_mut().enumerate() {
                        let line = &own[(which + steps) % 2][slot(done + HALO)];
                        out[done * stepper.stride + left + HALO..][..TILE[0]].copy_from_slice(&line[HALO..][..TILE[0]]);
                    }
                }
            }
        }
    }
}

/// The padding keeps every row inside its array.
#[inline(always)]
fn row(values: &[f32], start: usize) -> &Row {
    values[start..].first_chunk().unwrap_or(&[0.0; WHOLE[0]])
}
