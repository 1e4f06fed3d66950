//! A surface laid out for one grid size.

use rayon::prelude::*;
use rustfft::num_complex::Complex32;

use super::layers::{Layer, Modes, Rings, Trochoid, add_linear_waves};
use super::{Surface, SurfaceState, Wave, state};
use crate::control::Progress;
use crate::math::fft::Spectrum;
use crate::math::grid::{Grid, Size};

/// Frames whose circular waves are summed together, one to a SIMD lane.
pub const BATCH: usize = 16;

/// The part of a frame's sampling that its circular waves are taken to be, for the progress.
const RINGS_SHARE: f64 = 0.8;

/// How many frames' circular waves are summed at once: a whole batch of very large ones would take too much memory.
pub fn batch_length(size: Size) -> usize {
    if size[0] * size[1] <= 2048 * 2048 { BATCH } else { 1 }
}

/// A frame with its circular waves summed, and the rest still to do.
pub struct PartialFrame<'a> {
    progress: Progress<'a>,
    t: f64,
    heights: Option<Grid>,
}

pub struct Sampler<'a> {
    surface: &'a Surface,
    pub size: Size,
    rings: Option<Rings>,
    lines: Vec<(&'a [Wave], Trochoid)>,
    oceans: Vec<Modes>,
}

impl<'a> Sampler<'a> {
    pub fn new(surface: &'a Surface, size: Size) -> Self {
        let mut sampler = Self { surface, size, rings: None, lines: Vec::new(), oceans: Vec::new() };
        let pixel = sampler.pixel();
        for layer in &surface.layers {
            match layer {
                Layer::Circular(waves) => {
                    sampler.rings.get_or_insert_with(|| Rings::new(size, pixel)).include(waves, surface.gain)
                }
                Layer::Linear(waves) if !waves.is_empty() => {
                    sampler.lines.push((waves, Trochoid::new(waves[0].sharpness)))
                }
                Layer::Ocean(ocean) => sampler.oceans.push(ocean.modes(size, surface.gain)),
                _ => {}
            }
        }
        sampler
    }

    /// How many phases to start at once, if `workers` are to finish them.
    pub fn batch(&self, workers: usize) -> usize {
        match batch_length(self.size) {
            1 => workers,
            length => length,
        }
    }

    /// Does the work that frames can share. `progress` is that of one frame, from its start to its finish.
    pub fn start<'p>(&self, phases: &[f64], progress: Progress<'p>) -> Vec<PartialFrame<'p>> {
        let count = if self.rings.is_none() { 0 } else { phases.len() };
        let mut grids: Vec<Grid> = (0..count).into_par_iter().map(|_| Grid::empty_sum(self.size)).collect();
        if let Some(rings) = &self.rings {
            let length = batch_length(self.size);
            for (phases, grids) in phases.chunks(length).zip(grids.chunks_mut(length)) {
                let progress = progress.part(RINGS_SHARE * phases.len() as f64);
                if phases.len() == 1 {
                    rings.add::<1>(phases, grids, progress)
                } else {
                    rings.add::<BATCH>(phases, grids, progress)
                }
            }
        }
        let (mut grids, progress) =
            (grids.into_iter(), progress.part(if self.rings.is_some() { 1.0 - RINGS_SHARE } else { 1.0 }));
        phases.iter().map(|&t| PartialFrame { t, heights: grids.next(), progress }).collect()
    }

    pub fn finish(&self, partial: PartialFrame) -> SurfaceState {
        let (heights, spectrum) = self.sum(partial);
        let shift = self.shift(heights.as_ref(), &spectrum);
        let height = match heights {
            Some(heights) => spectrum.added_to(heights),
            None => spectrum.into_grid(),
        };
        SurfaceState { height, shift, pixel: self.pixel(), edge: self.surface.edge }
    }

    /// [`SurfaceState::jacobian`], without the cost of the heights.
    pub fn jacobian(&self, partial: PartialFrame) -> Grid {
        let (heights, spectrum) = self.sum(partial);
        state::jacobian(self.shift(heights.as_ref(), &spectrum).as_ref(), self.size, self.pixel())
    }

    fn pixel(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.surface.tile[axis] / self.size[axis] as f64)
    }

    /// The layers that are drawn on a grid, and those that are waves of a spectrum.
    fn sum(&self, PartialFrame { t, mut heights, progress }: PartialFrame) -> (Option<Grid>, Spectrum) {
        let (gain, pixel) = (self.surface.gain, self.pixel());
        let mut spectrum = Spectrum::empty(self.size);
        let progress = progress.part(1.0 / self.surface.layers.len().max(1) as f64);
        self.surface.layers.iter().for_each(|layer| layer.add(t, gain, &mut heights, &mut spectrum, progress));
        for (waves, profile) in &self.lines {
            add_linear_waves(waves, profile, t, pixel[0].max(pixel[1]), gain, &mut spectrum);
        }
        self.oceans.iter().for_each(|modes| modes.add(t, &mut spectrum));
        (heights, spectrum)
    }

    /// Metres that the water moves along each axis, towards the crests: the inverse transform of i·(k/|k|)·ĥ.
    fn shift(&self, heights: Option<&Grid>, spectrum: &Spectrum) -> Option<[Grid; 2]> {
        let Surface { tile, choppiness, .. } = *self.surface;
        if choppiness == 0.0 {
            return None;
        }
        let mut whole = heights.map(Spectrum::of);
        whole.iter_mut().for_each(|whole| whole.add(spectrum, 1.0));
        let (choppiness, aspect) = (choppiness as f32, (tile[0] / tile[1]) as f32);
        Some([true, false].map(|along_x| {
            whole.as_ref().unwrap_or(spectrum).filtered_grid(move |[kx, ky], bin| {
                let (kx, ky) = (kx as i32 as f32, ky as i32 as f32 * aspect);
                let share = choppiness * if along_x { kx } else { ky } / (kx * kx + ky * ky + 1e-20).sqrt();
                Complex32::new(-bin.im * share, bin.re * share)
            })
        }))
    }
}
