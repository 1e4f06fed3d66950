//! Foam spawns where the Jacobian of the displacement is small (Tessendorf, "Simulating Ocean Water", 2001), moves with
//! the water, and fades at a steady rate:
//!
//! foam(t) = max over s ≤ t of spawn(s) − (t − s) / lifetime
//!
//! That depends on one lifetime of the past and no more, so the loop closes exactly and a still frame has its trails.

use std::ops::Range;
use std::sync::Mutex;

use rayon::prelude::*;

use super::Job;
use super::baker::scaled_size;
use super::tone::ColorSettings;
use crate::control::lock;
use crate::error::Result;
use crate::math::grid::{Edge, Grid, Size, grid_bytes, mix, smoothstep};
use crate::math::simd::vectorised;
use crate::params::params;
use crate::surface::{BATCH, Sampler, SurfacePlan, batch_length};

params! {
    /// The `foam` map.
    FoamSettings {
        /// Foam appears where choppiness squeezes the surface to less than this share of its area (the Jacobian). More gives more foam.
        threshold: f64 = 0.6, [0, 2], slider [0.1, 1];
        /// How much further the surface must be squeezed for full cover.
        softness: f64 = 0.25, [0.001, 2], slider [0.02, 0.8];
        /// Seconds that full cover takes to fade away.
        lifetime: f64 = 1.5, [0, 3600], slider [0, 6];
        /// Colour, alpha and inversion for the foam. With any of them, the map is a picture and no longer a physical quantity.
        color: ColorSettings = ColorSettings::default();
    }
}

/// Spawning is sampled this often in the fastest wave's period, or a moving crest would leave stripes.
const STEPS_PER_PERIOD: f64 = 16.0;

/// The most steps in a loop, unless it has more frames than this.
const MAX_STEPS: f64 = 512.0;

/// Foam is soft, and needs no more samples a side than this.
const MAX_SIDE: f64 = 512.0;

/// The size of the simulation's grid, for a map of this size.
fn simulated_size(surface: &SurfacePlan, size: Size) -> Size {
    scaled_size(size, (surface.resolution() / size[0] as f64).min(MAX_SIDE / size[0].max(size[1]) as f64).min(1.0))
}

/// The foam cover at the water's rest positions, stepped through time.
pub struct FoamSimulation<'a> {
    job: Job<'a>,
    settings: &'a FoamSettings,
    sampler: Sampler<'a>,
    frames: usize,
    steps_per_frame: i64,
    cover: Grid,
    /// The step that `cover` is at.
    step: i64,
}

impl<'a> FoamSimulation<'a> {
    pub fn new(job: Job<'a>, settings: &'a FoamSettings, size: Size, frames: usize) -> Self {
        let sampler = Sampler::new(job.surface, simulated_size(job.plan, size));
        let steps_per_frame =
            ((STEPS_PER_PERIOD * job.plan.cycles()).min(MAX_STEPS) / frames as f64).round().max(1.0) as i64;
        Self { job, settings, cover: Grid::zeros(sampler.size), sampler, frames, steps_per_frame, step: i64::MIN / 2 }
    }

    /// The bytes of a batch of steps, and of the covers of a batch of frames.
    pub fn memory(surface: &SurfacePlan, size: Size, frames: usize) -> f64 {
        let size = simulated_size(surface, size);
        surface.sampler_bytes(size, BATCH) + grid_bytes(size) * (BATCH + frames.min(BATCH)) as f64
    }

    /// Runs on to each of these frames, and returns the coverage there.
    pub fn simulate(&mut self, frames: Range<usize>) -> Result<Vec<Grid>> {
        let total = self.steps_per_frame * self.frames as i64;
        let fade = (self.job.plan.context.duration / total as f64 / self.settings.lifetime).min(1.0);
        let history = ((1.0 / fade).ceil() as i64 - 1).min(total - 1);
        let start = if self.job.plan.loops() { i64::MIN } else { 0 };
        let mut steps: Vec<i64> = Vec::new();
        for last in frames.clone().map(|frame| frame as i64 * self.steps_per_frame) {
            steps.extend((last - history).max(steps.last().unwrap_or(&self.step) + 1).max(start)..=last);
        }
        let FoamSettings { threshold, softness, .. } = *self.settings;
        let mut covers = Vec::new();
        let progress = self.job.progress.part(frames.len() as f64 / (self.frames * steps.len().max(1)) as f64);
        for steps in steps.chunks(batch_length(self.sampler.size)) {
            let phases: Vec<f64> = steps.iter().map(|step| step.rem_euclid(total) as f64 / total as f64).collect();
            let spawns = Mutex::new(vec![None; steps.len()]);
            self.job.for_each_phase(&self.sampler, &phases, progress, |index, partial| {
                let jacobian = self.sampler.jacobian(partial);
                let spawned = vectorised(
                    #[inline(always)]
                    || jacobian.map(|jacobian| smoothstep(threshold, threshold - softness, jacobian.into()) as f32),
                );
                lock(&spawns)[index] = Some(spawned);
                Ok(())
            })?;
            let spawns = std::mem::take(&mut *lock(&spawns));
            for (&step, spawned) in steps.iter().zip(spawns.iter().flatten()) {
                let faded = ((step - self.step) as f64 * fade) as f32;
                self.cover.rows_mut().for_each(|(y, row)| {
                    row.iter_mut().zip(spawned.row(y)).for_each(|(cover, spawned)| *cover = spawned.max(*cover - faded))
                });
                self.step = step;
                if step >= 0 && step % self.steps_per_frame == 0 {
                    covers.push(self.cover.clone());
                }
            }
        }
        Ok(covers)
    }
}

/// Bilinear, since anything sharper would ring around the foam's edges.
pub fn enlarged(cover: &Grid, size: Size) -> Grid {
    if cover.size == size {
        return cover.clone();
    }
    let [columns, rows] = [0, 1].map(|axis| {
        let taps = |index: usize| Edge::Wrap.between((index as f64 + 0.5) / size[axis] as f64, cover.size[axis]);
        (0..size[axis]).map(taps).collect::<Vec<_>>()
    });
    let mut large = Grid::unfilled(size);
    large.rows_mut().for_each(|(y, out)| {
        let ([above, below], down) = rows[y];
        let line: Vec<f32> =
            cover.row(above).iter().zip(cover.row(below)).map(|(above, below)| mix(*above, *below, down)).collect();
        out.iter_mut()
            .zip(&columns)
            .for_each(|(out, ([left, right], across))| *out = mix(line[*left], line[*right], *across));
    });
    large
}
