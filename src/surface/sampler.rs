//! A surface laid out for one grid size.

use rayon::prelude::*;
use rustfft::num_complex::Complex32;

use super::circular::Rings;
use super::layer::Layer;
use super::ocean::Modes;
use super::trochoid::Trochoid;
use super::{Surface, Water, Wave, linear};
use crate::fourier::Spectrum;
use crate::grid::{Grid, Size};

/// Frames whose circular waves are summed together, one to a SIMD lane.
pub const BATCH: usize = 16;

/// How many frames to start at once: a whole batch of very large ones would take too much memory.
pub fn batch_length(size: Size) -> usize {
    if size[0] * size[1] <= 2048 * 2048 { BATCH } else { 1 }
}

/// A frame with its circular waves summed, and the rest still to do.
pub struct Started {
    t: f64,
    heights: Option<Grid>,
}

pub struct Sampler<'a> {
    surface: &'a Surface,
    pub size: Size,
    rings: Vec<Rings>,
    lines: Vec<(&'a [Wave], Trochoid)>,
    oceans: Vec<Modes>,
}

impl<'a> Sampler<'a> {
    pub fn new(surface: &'a Surface, size: Size) -> Self {
        let mut sampler = Self { surface, size, rings: Vec::new(), lines: Vec::new(), oceans: Vec::new() };
        for layer in &surface.layers {
            match layer {
                Layer::Circular(waves) => sampler.rings.push(Rings::new(waves, size, surface.tile, surface.gain)),
                Layer::Linear(waves) if !waves.is_empty() => {
                    sampler.lines.push((waves, Trochoid::new(waves[0].sharpness)))
                }
                Layer::Ocean(ocean) => sampler.oceans.push(ocean.modes(size, surface.gain)),
                _ => {}
            }
        }
        sampler
    }

    /// Does the work that frames can share, for at most [`BATCH`] loop phases.
    pub fn start(&self, phases: &[f64]) -> Vec<Started> {
        let count = if self.rings.is_empty() { 0 } else { phases.len() };
        let mut grids: Vec<Grid> = (0..count).into_par_iter().map(|_| Grid::empty_sum(self.size)).collect();
        for rings in &self.rings {
            if count == 1 { rings.add::<1>(phases, &mut grids) } else { rings.add::<BATCH>(phases, &mut grids) }
        }
        let mut grids = grids.into_iter();
        phases.iter().map(|&t| Started { t, heights: grids.next() }).collect()
    }

    pub fn finish(&self, Started { t, mut heights }: Started) -> Water {
        let Surface { tile, gain, edge, choppiness, .. } = *self.surface;
        let pixel = [0, 1].map(|axis| tile[axis] / self.size[axis] as f64);
        let mut spectrum = Spectrum::empty(self.size);
        let flat = || Grid::empty_sum(self.size);
        for layer in &self.surface.layers {
            match layer {
                Layer::Perlin(perlin) => perlin.add(t, gain, heights.get_or_insert_with(flat)),
                Layer::Ripples(ripples) => ripples.add(t, gain, heights.get_or_insert_with(flat)),
                Layer::Images(images) => images.add(t, gain, heights.get_or_insert_with(flat)),
                Layer::Cells(cells) => cells.add(t, gain, &mut spectrum),
                Layer::Circular(_) | Layer::Linear(_) | Layer::Ocean(_) => {}
            }
        }
        for (waves, profile) in &self.lines {
            linear::add(waves, profile, t, pixel[0].max(pixel[1]), gain, &mut spectrum);
        }
        self.oceans.iter().for_each(|modes| modes.add(t, &mut spectrum));

        let shift = (choppiness > 0.0).then(|| {
            let mut whole = heights.as_ref().map_or_else(|| Spectrum::empty(self.size), Spectrum::of);
            whole.add(&spectrum, 1.0);
            [0, 1].map(|axis| self.shift(&whole, axis))
        });
        let height = match heights {
            Some(heights) if spectrum.bins.is_empty() => heights,
            Some(mut heights) => {
                heights.add(&spectrum.into_grid(), 1.0);
                heights
            }
            None => spectrum.into_grid(),
        };
        Water { height, shift, pixel, edge }
    }

    /// Metres that the water moves along one axis, towards the crests: the inverse transform of i·(k/|k|)·ĥ.
    fn shift(&self, heights: &Spectrum, axis: usize) -> Grid {
        let (choppiness, aspect) =
            (self.surface.choppiness as f32, (self.surface.tile[0] / self.surface.tile[1]) as f32);
        let pulled = heights.filtered(|[kx, ky], bin| {
            let k = [kx as i32 as f32, ky as i32 as f32 * aspect];
            let share = choppiness * k[axis] / (k[0] * k[0] + k[1] * k[1] + 1e-20).sqrt();
            Complex32::new(-bin.im * share, bin.re * share)
        });
        pulled.into_grid()
    }
}
