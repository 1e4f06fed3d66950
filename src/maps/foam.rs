//! Foam: born where the surface is squeezed, carried with the water, and fading at a steady rate.
//!
//! Cover is the greatest of all births less their age. That looks back one lifetime and no further, so the loop closes
//! exactly and a still frame has its trails.

use std::ops::Range;
use std::sync::Mutex;

use rayon::prelude::*;

use super::tone::ColorSettings;
use super::{Job, scaled_size};
use crate::control::lock;
use crate::error::Result;
use crate::grid::{Edge, Grid, Size, mix, smoothstep};
use crate::params::params;
use crate::surface::{Sampler, batch_length};

params! {
    /// The `foam` map.
    FoamSettings {
        /// Foam is born where choppiness squeezes the surface to less than this share of its area. More gives more foam.
        threshold: f64 = 0.6, [0, 2], slider [0.1, 1];
        /// How much further the surface must be squeezed for full cover.
        softness: f64 = 0.25, [0.001, 2], slider [0.02, 0.8];
        /// Seconds that full cover takes to fade away.
        lifetime: f64 = 1.5, [0, 3600], slider [0, 6];
        /// Colour, alpha and inversion for the foam. With any of them, the unit is `display`.
        color: ColorSettings = ColorSettings::default();
    }
}

/// Births are sampled this often in the fastest wave's period, or a moving crest would leave stripes.
const STEPS_A_PERIOD: f64 = 16.0;

/// Bounds the work between the frames of a long loop that has few.
const MAX_STEPS: f64 = 512.0;

/// Foam is soft, and needs no more samples a side than this.
const MAX_SIDE: f64 = 512.0;

impl FoamSettings {
    /// The size at which foam is followed; `detail` pixels across show all of the surface.
    pub fn grid(size: Size, detail: f64) -> Size {
        scaled_size(size, (detail / size[0] as f64).min(MAX_SIDE / size[0].max(size[1]) as f64).min(1.0))
    }
}

/// The foam on the water at rest positions, followed through time.
pub struct Trail<'a> {
    job: Job<'a>,
    settings: &'a FoamSettings,
    sampler: Sampler<'a>,
    steps_a_frame: i64,
    cover: Grid,
    /// The step that `cover` is at.
    step: i64,
}

impl<'a> Trail<'a> {
    pub fn new(job: Job<'a>, settings: &'a FoamSettings) -> Self {
        let sampler = Sampler::new(job.surface, FoamSettings::grid(job.size, job.detail));
        let steps_a_frame = ((STEPS_A_PERIOD * job.cycles).min(MAX_STEPS) / job.frames as f64).round().max(1.0) as i64;
        Self { job, settings, cover: Grid::zeros(sampler.size), sampler, steps_a_frame, step: i64::MIN / 2 }
    }

    /// The cover at each of the next frames.
    pub fn covers(&mut self, frames: Range<usize>) -> Result<Vec<Grid>> {
        let total = self.steps_a_frame * self.job.frames as i64;
        let fade = (self.job.duration / total as f64 / self.settings.lifetime).min(1.0);
        let memory = ((1.0 / fade).ceil() as i64 - 1).min(total - 1);
        let start = if self.job.loops { i64::MIN } else { 0 };
        let mut steps: Vec<i64> = Vec::new();
        for last in frames.clone().map(|frame| frame as i64 * self.steps_a_frame) {
            steps.extend((last - memory).max(steps.last().unwrap_or(&self.step) + 1).max(start)..=last);
        }
        let FoamSettings { threshold, softness, .. } = *self.settings;
        let mut covers = Vec::new();
        for steps in steps.chunks(batch_length(self.sampler.size)) {
            let phases: Vec<f64> = steps.iter().map(|step| step.rem_euclid(total) as f64 / total as f64).collect();
            let births = Mutex::new(vec![None; steps.len()]);
            self.job.each_started(&self.sampler, &phases, |index, started| {
                let born = self
                    .sampler
                    .area(started)
                    .map(|area| smoothstep(threshold, threshold - softness, area.into()) as f32);
                lock(&births)[index] = Some(born);
                Ok(())
            })?;
            for (&step, born) in steps.iter().zip(lock(&births).iter().flatten()) {
                let faded = ((step - self.step) as f64 * fade) as f32;
                self.cover.data.iter_mut().zip(&born.data).for_each(|(cover, born)| *cover = born.max(*cover - faded));
                self.step = step;
                if step >= 0 && step % self.steps_a_frame == 0 {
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
