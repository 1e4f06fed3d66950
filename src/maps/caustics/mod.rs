//! The `caustics` map: sunlight refracted onto a floor, or the edges of cells drawn as lines.

mod lines;
mod raster;
mod tracer;

use super::baker::{Maximum, scaled_size};
use super::tone::ColorSettings;
use super::{Baker, Findings, Job, Map, MapSpec, Memory, ToneMapping};
use crate::control::for_each_bounded;
use crate::error::Result;
use crate::image::texture::{Frame, Meaning};
use crate::math::grid::{Size, grid_bytes};
use crate::params::{choice, params};
use crate::surface::{BATCH, PartialFrame, Sampler, SurfacePlan, batch_length};
use tracer::{Tracer, floor_depth};

choice! {
    /// How caustics are made.
    Style { Traced = "traced", Lines = "lines" }
}

params! {
    /// The `caustics` map.
    CausticSettings {
        /// `traced` refracts light through the surface. `lines` draws the edges of its `voronoi` and `hex` layers.
        style: Style = Style::Traced;
        /// The floor's depth, relative to where this surface's lines just form. Unset: 1, unless `depth` is given.
        focus: Option<f64> = None, [0, 1000], slider [0.2, 3];
        /// The floor's depth in metres, in place of `focus`.
        depth: Option<f64> = None, [0, 100_000], slider [0.1, 20];
        /// Splits the colours: 0 is grey, 1 is real water, and more exaggerates.
        dispersion: f64 = 0.0, [0, 50], slider [0, 15];
        /// Softens the light by this σ, in pixels.
        blur: f64 = 0.6, [0, 1000], slider [0, 4];
        /// The fineness of the refracted mesh. 2 halves its spacing, and takes four times as long.
        quality: f64 = 1.0, [0.25, 8], slider [0.5, 3];
        /// The sun's height above the horizon, in degrees.
        sun_elevation: f64 = 90.0, [1, 90], slider [15, 90];
        /// Where the light travels, in degrees: 0 is right, 90 is down the image.
        sun_direction: f64 = 0.0, [-3600, 3600], slider [-180, 180];
        /// The sun's width in degrees, which blurs more the deeper the floor is. The real sun's is 0.53.
        sun_size: f64 = 0.0, [0, 45], slider [0, 3];
        /// The share of a frame's time that the shutter is open.
        motion_blur: f64 = 0.0, [0, 4], slider [0, 1];
        /// Stops brighter than a white point at the 99th percentile, for 8-bit and graded output.
        exposure: f64 = 0.0, [-16, 16], slider [-2, 2];
        /// The share of white at and below which the map is black.
        black: f64 = 0.0, [0, 0.99], slider [0, 0.5];
        /// Above 1 darkens the floor and brightens the lines; below 1 does the opposite.
        contrast: f64 = 1.0, [0.05, 20], slider [0.5, 3];
        /// For `lines`: their width, in cells. Unset: 0.04, unless `line_pixels` is given.
        line_width: Option<f64> = None, [0, 1], slider [0.005, 0.2];
        /// For `lines`: their width in pixels, in place of `line_width`.
        line_pixels: Option<f64> = None, [0, 1000], slider [0.5, 8];
        /// For `lines`: how far the cells' corners are rounded, in cells.
        rounding: f64 = 0.06, [0, 0.5], slider [0, 0.15];
        /// For `lines`: the brightness of the halo beside them.
        glow: f64 = 0.3, [0, 1];
        /// Colour, alpha and inversion for the caustics. With any of them, the map is a picture and no longer a physical quantity.
        color: ColorSettings = ColorSettings::default();
    }
}

/// A small bake is traced through a mesh of up to this many squares a side, or its lines would be facetted.
const MIN_MESH_SIDE: f64 = 384.0;

impl CausticSettings {
    fn channels(&self) -> usize {
        if self.style == Style::Traced && self.dispersion > 0.0 { 3 } else { 1 }
    }
}

#[derive(Debug)]
pub struct CausticsBaker {
    pub settings: CausticSettings,
    pub size: Size,
    pub frames: usize,
}

impl Baker for CausticsBaker {
    fn maps(&self) -> Vec<MapSpec> {
        let CausticSettings { style, exposure, black, contrast, ref color, .. } = self.settings;
        let raw = if style == Style::Lines { Meaning::Display } else { Meaning::Light };
        let tone = ToneMapping::plain(raw, self.settings.channels()).graded(exposure, black, contrast).colored(color);
        vec![MapSpec::frames(Map::Caustics.word(), self.size, self.frames, tone)]
    }

    fn memory(&self, surface: &SurfacePlan) -> Memory {
        let colors = grid_bytes(self.size) * self.settings.channels() as f64;
        if self.settings.style == Style::Lines {
            let computing = 5.0 * grid_bytes(lines::drawing_size(self, surface));
            return Memory { shared: 0.0, computing, emitting: colors };
        }
        let mesh = self.mesh_size(surface);
        let state = grid_bytes(mesh) * if surface.is_choppy() { 9.0 } else { 4.0 };
        let exposures = if self.settings.motion_blur > 0.0 { surface.batch_bytes(mesh, BATCH) + colors } else { 0.0 };
        // The floor is in f64. With dispersion, an idle thread may trace another colour onto a second one.
        let floors = grid_bytes(self.size) * if self.settings.channels() > 1 { 3.0 } else { 2.0 };
        let floors = floors + if self.is_in_strips() { raster::Floor::strips_bytes(mesh, self.size) } else { 0.0 };
        Memory {
            shared: surface.sampler_bytes(mesh, self.frames),
            computing: (state + colors + floors).max(surface.scratch_bytes(mesh)) + exposures,
            emitting: 2.0 * colors,
        }
    }

    fn bake(&self, job: &Job) -> Result<Findings> {
        let progress = job.progress.part(1.0 / self.frames as f64);
        let emit = |frame: usize, planes: Frame| {
            (job.emit)(Map::Caustics.word(), frame, planes).and_then(|()| progress.advance(0.2))
        };
        if self.settings.style == Style::Lines {
            let draw = |frame: usize| vec![lines::draw(self, job, frame, progress.part(0.8))];
            for_each_bounded(self.frames, job.workers, |frame| emit(frame, draw(frame)))?;
            return Ok(Findings::default());
        }
        // Sampling and tracing each take this part of one exposure.
        let step = progress.part(0.4 / self.exposures(job.plan, 0).len() as f64);
        let tracer = Tracer::new(job.surface, self.size, &self.settings, self.is_in_strips());
        let (sampler, folded) = (Sampler::new(job.surface, self.mesh_size(job.plan)), Maximum::default());
        let trace = |partial: PartialFrame| {
            let state = sampler.finish(partial);
            folded.include(state.folded());
            tracer.trace(&state, step)
        };
        if self.settings.motion_blur > 0.0 {
            for_each_bounded(self.frames, job.workers, |frame| {
                let phases = self.exposures(job.plan, frame);
                let mut traces =
                    phases.chunks(batch_length(sampler.size)).flat_map(|phases| sampler.start(phases, step)).map(trace);
                let mut sum = traces.next().unwrap_or_default();
                traces.for_each(|next| sum.iter_mut().zip(&next).for_each(|(sum, next)| sum.add(next, 1.0)));
                emit(frame, tracer.blur_and_normalise(sum))
            })?;
        } else {
            for (first, phases) in job.batches(&sampler, self.frames) {
                job.for_each_phase(&sampler, &phases, step, |index, partial| {
                    emit(first + index, tracer.blur_and_normalise(trace(partial)))
                })?;
            }
        }
        let floor_depth = Some(floor_depth(&self.settings, job.surface));
        Ok(Findings { folded: folded.get(), floor_depth, ..Findings::default() })
    }
}

impl CausticsBaker {
    /// Strips cost some time, so they are for a large still, which has no other frames to fill the cores with.
    fn is_in_strips(&self) -> bool {
        self.frames == 1 && self.size[1] >= 1024 && self.settings.channels() == 1
    }

    /// The size at which the surface is sampled.
    fn mesh_size(&self, surface: &SurfacePlan) -> Size {
        let [width, height] = self.size.map(|side| side as f64);
        let finer = (surface.resolution() / width).min(MIN_MESH_SIDE / width.max(height)).max(1.0);
        scaled_size(self.size, finer * self.settings.quality)
    }

    /// The loop phases that are averaged into one frame.
    fn exposures(&self, surface: &SurfacePlan, frame: usize) -> Vec<f64> {
        // A still is exposed as one frame of a film at 24 frames a second.
        let frames = if self.frames > 1 { self.frames as f64 } else { 24.0 * surface.context.duration };
        let (open, phase) = (self.settings.motion_blur / frames, frame as f64 / self.frames as f64);
        let count = if open > 0.0 { (96.0 * open * surface.cycles()).clamp(4.0, BATCH as f64) as u32 } else { 1 };
        (0..count).map(|index| phase + open * ((f64::from(index) + 0.5) / f64::from(count) - 0.5)).collect()
    }
}
