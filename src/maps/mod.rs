//! Maps, each derived from the one surface.

mod caustics;
mod foam;
mod lines;
mod normal;
mod raster;
mod tone;

use std::sync::Mutex;

use crate::control::{Control, in_turns, lock};
use crate::error::Result;
use crate::fourier::quick_length;
use crate::grid::{Grid, Size};
use crate::params::choice;
use crate::surface::{Sampler, Started, Surface, batch_length};
use crate::texture::Frame;

pub use caustics::{CausticSettings, Style};
pub use foam::FoamSettings;
pub use normal::{NormalSettings, from_height as normals_of};
pub use tone::{Levels, Tone};

choice! {
    /// A map that a recipe can ask for.
    Map {
        Height = "height",
        Normal = "normal",
        Normal2 = "normal2",
        Caustics = "caustics",
        Displacement = "displacement",
        Foam = "foam",
    }
}

/// Takes each finished frame of each map, in any order and from any thread.
pub type Emit<'a> = &'a (dyn Fn(Map, usize, Frame) -> Result<()> + Sync);

/// What all maps of one bake share.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub surface: &'a Surface,
    pub size: Size,
    pub frames: usize,
    /// Seconds.
    pub duration: f64,
    pub loops: bool,
    /// The pixels across the tile that show all of the surface's shape.
    pub detail: f64,
    /// The most periods that any wave has in a loop.
    pub cycles: f64,
    /// Frames in hand at once.
    pub workers: usize,
    pub control: &'a Control,
}

/// `size` times `factor`, in lengths that transform quickly.
pub fn scaled_size(size: Size, factor: f64) -> Size {
    if factor == 1.0 { size } else { size.map(|side| quick_length(side as f64 * factor)) }
}

impl Job<'_> {
    fn phase(&self, frame: usize) -> f64 {
        frame as f64 / self.frames as f64
    }

    /// The frames in the runs that a sampler starts together: the first of each, and their phases.
    fn batches(&self, sampler: &Sampler) -> impl Iterator<Item = (usize, Vec<f64>)> {
        let length = sampler.batch(self.workers);
        let phases = move |first: usize| (first..self.frames).take(length).map(|frame| self.phase(frame)).collect();
        (0..self.frames).step_by(length).map(move |first| (first, phases(first)))
    }

    /// Starts one batch of phases, and hands each to `work` to finish.
    fn each_started(
        &self,
        sampler: &Sampler,
        phases: &[f64],
        work: impl Fn(usize, Started) -> Result<()> + Sync,
    ) -> Result<()> {
        self.control.check()?;
        let started: Vec<_> = sampler.start(phases).into_iter().map(|started| Mutex::new(Some(started))).collect();
        in_turns(phases.len(), self.workers, |index| {
            let started = lock(&started[index]).take();
            started.map_or(Ok(()), |started| work(index, started))
        })
    }

    /// Makes the maps that describe the surface itself. Returns the largest share of it that folds over.
    pub fn shapes(&self, maps: &[Map], normal: &NormalSettings, foam: &FoamSettings, emit: Emit) -> Result<f64> {
        let wants = |map: Map| maps.contains(&map);
        let normal_map = maps.iter().copied().find(|map| matches!(map, Map::Normal | Map::Normal2));
        let sampler = Sampler::new(self.surface, self.size);
        let mut trail = wants(Map::Foam).then(|| foam::Trail::new(*self, foam));
        let folded = Mutex::new(0.0f64);
        for (first, phases) in self.batches(&sampler) {
            let frames = first..first + phases.len();
            let trails: Vec<Grid> = trail.as_mut().map_or(Ok(Vec::new()), |trail| trail.covers(frames))?;
            self.each_started(&sampler, &phases, |index, started| {
                let (frame, water) = (first + index, sampler.finish(started));
                note_largest(&folded, water.folded());
                let cover = trails.get(index).map(|trail| foam::enlarged(trail, self.size));
                let wanted = (wants(Map::Height) || normal_map.is_some()).then_some(&water.height);
                let moved: Vec<&Grid> = wanted.into_iter().chain(&cover).collect();
                let mut settled = if moved.is_empty() { Vec::new() } else { water.settle(&moved) };
                if let Some(cover) = cover.and_then(|_| settled.pop()) {
                    emit(Map::Foam, frame, vec![cover.map(|cover| cover.clamp(0.0, 1.0))])?;
                }
                if let Some(map) = normal_map {
                    emit(map, frame, normal.frame(&settled[0], water.pixel, water.edge))?;
                }
                if wants(Map::Height) {
                    emit(Map::Height, frame, settled)?;
                }
                if wants(Map::Displacement) {
                    let [along_x, along_y] =
                        water.shift.unwrap_or_else(|| [Grid::zeros(self.size), Grid::zeros(self.size)]);
                    emit(Map::Displacement, frame, vec![along_x, water.height, along_y])?;
                }
                Ok(())
            })?;
        }
        Ok(*lock(&folded))
    }

    /// Makes the caustics. Returns the largest share of the surface that folds over.
    pub fn caustics(&self, settings: &CausticSettings, emit: Emit) -> Result<f64> {
        let emit = |frame: usize, planes: Frame| emit(Map::Caustics, frame, planes);
        if settings.style == Style::Lines {
            in_turns(self.frames, self.workers, |frame| emit(frame, vec![lines::draw(self, settings, frame)]))?;
            return Ok(0.0);
        }
        let tracer = caustics::Tracer::new(self, settings);
        let sampler = Sampler::new(self.surface, settings.mesh(self.size, self.detail));
        let folded = Mutex::new(0.0f64);
        let trace = |started: Started| {
            let water = sampler.finish(started);
            note_largest(&folded, water.folded());
            tracer.trace(&water)
        };
        if settings.motion_blur > 0.0 {
            in_turns(self.frames, self.workers, |frame| {
                let phases = settings.exposures(self, frame);
                let started = phases.chunks(batch_length(sampler.size)).flat_map(|phases| sampler.start(phases));
                let mut traces = started.map(trace);
                let mut sum = traces.next().unwrap_or_default();
                traces.for_each(|next| sum.iter_mut().zip(&next).for_each(|(sum, next)| sum.add(next, 1.0)));
                emit(frame, tracer.develop(sum))
            })?;
        } else {
            for (first, phases) in self.batches(&sampler) {
                self.each_started(&sampler, &phases, |index, started| {
                    emit(first + index, tracer.develop(trace(started)))
                })?;
            }
        }
        Ok(*lock(&folded))
    }
}

fn note_largest(largest: &Mutex<f64>, value: f64) {
    let mut largest = lock(largest);
    *largest = largest.max(value);
}
