//! What every baker provides, and what it is given.

use std::sync::{Arc, Mutex};

use glam::DVec3;

use super::ToneMapping;
use crate::body::land::MeshBuilder;
use crate::body::stream::Streams;
use crate::control::{Progress, for_each_bounded, lock};
use crate::error::Result;
use crate::image::reader::Depth;
use crate::image::texture::{Frame, Sequence};
use crate::math::fft::fast_fft_length;
use crate::math::grid::Size;
use crate::surface::bands::Band;
use crate::surface::{PartialFrame, Sampler, Surface, SurfacePlan};

/// Makes one map, or several that share their work.
pub trait Baker: std::fmt::Debug + Send + Sync + std::panic::RefUnwindSafe {
    /// Describes the maps that it makes.
    fn maps(&self) -> Vec<MapSpec>;

    /// Estimates the memory of its work on this surface.
    fn memory(&self, surface: &SurfacePlan) -> Memory;

    /// Hands every image of every map to `job.emit`.
    fn bake(&self, job: &Job) -> Result<Findings>;
}

/// A map's description of itself.
#[derive(Clone, Debug)]
pub struct MapSpec {
    pub name: &'static str,
    /// One image's width and height in pixels.
    pub size: Size,
    pub sequence: Sequence,
    /// The number of images.
    pub count: usize,
    /// The channels and their meaning, before and after grading.
    pub tone: ToneMapping,
    /// The bit depth to keep, for images that came from files, or that half floats are too coarse for.
    pub source_bit_depth: Option<Depth>,
    /// For a map that does not tile: the water that it covers, and its part of the file's name.
    pub body: Option<(Place, String)>,
    /// Whether its baker has laid it out in cells already, with their columns and gutter.
    pub is_sheet: bool,
}

impl MapSpec {
    /// A map with one image for each frame.
    pub fn frames(name: &'static str, size: Size, count: usize, tone: ToneMapping) -> Self {
        let sequence = if count == 1 { Sequence::Still } else { Sequence::Frames };
        Self { name, size, sequence, count, tone, source_bit_depth: None, body: None, is_sheet: false }
    }

    /// What tells it from every other map of a bake.
    pub fn key(&self) -> String {
        self.body.as_ref().map_or(self.name.into(), |(place, _)| place.key(self.name))
    }
}

/// The water that a map covers, if it lies somewhere in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// The lake or river with this index.
    Body(usize),
    Coast,
}

impl Place {
    /// The key of one of its maps.
    pub fn key(self, map: &str) -> String {
        match self {
            Self::Body(index) => format!("{index}/{map}"),
            Self::Coast => format!("coast/{map}"),
        }
    }
}

/// A baker's estimate of its own memory, in bytes.
#[derive(Clone, Copy, Default)]
pub struct Memory {
    /// Held however many frames are in progress.
    pub shared: f64,
    /// The most that one frame takes while it is computed.
    pub computing: f64,
    /// What one frame holds while its images are emitted.
    pub emitting: f64,
}

/// What a baker learns only by doing its work.
#[derive(Default)]
pub struct Findings {
    /// The largest share of the surface that folds over in any frame.
    pub folded: f64,
    /// Metres down to the floor that the caustics were traced onto.
    pub floor_depth: Option<f64>,
    /// The wave bands of endless water, the gain on their layers, and their choppiness.
    pub bands: Option<(Vec<Band>, f64, f64)>,
    pub site: Option<super::BakedSite>,
    pub streams: Option<Arc<Streams>>,
    /// A scene's land, and the position in the world that it is relative to.
    pub land: Option<(MeshBuilder, DVec3)>,
    /// A tile set's image, or the plan of a coast.
    pub sheet: Option<Frame>,
    pub warnings: Vec<String>,
}

/// Takes an image, given its map's key and its index. It may be called in any order and from any thread.
pub type Emit<'a> = &'a (dyn Fn(&str, usize, Frame) -> Result<()> + Sync);

/// What a baker works with.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub plan: &'a SurfacePlan,
    pub surface: &'a Surface,
    /// The most frames that may be in progress at once.
    pub workers: usize,
    pub progress: Progress<'a>,
    pub emit: Emit<'a>,
}

impl Job<'_> {
    /// Starts one batch of loop phases, and hands each to `work` to finish. `progress` is that of sampling one.
    pub(super) fn for_each_phase(
        &self,
        sampler: &Sampler,
        phases: &[f64],
        progress: Progress,
        work: impl Fn(usize, PartialFrame) -> Result<()> + Sync,
    ) -> Result<()> {
        let partials: Vec<_> =
            sampler.start(phases, progress).into_iter().map(|partial| Mutex::new(Some(partial))).collect();
        self.progress.advance(0.0)?;
        for_each_bounded(phases.len(), self.workers, |index| {
            let partial = lock(&partials[index]).take();
            partial.map_or(Ok(()), |partial| work(index, partial))
        })
    }

    /// Splits `frames` into the batches that a sampler starts together: each one's first frame, and its loop phases.
    pub(super) fn batches(&self, sampler: &Sampler, frames: usize) -> impl Iterator<Item = (usize, Vec<f64>)> {
        let length = sampler.batch(self.workers);
        let phases =
            move |first: usize| (first..frames).take(length).map(|frame| frame as f64 / frames as f64).collect();
        (0..frames).step_by(length).map(move |first| (first, phases(first)))
    }
}

/// `size` times `factor`, rounded up to lengths that the FFT is quick at.
pub(super) fn scaled_size(size: Size, factor: f64) -> Size {
    if factor == 1.0 { size } else { size.map(|side| fast_fft_length(side as f64 * factor)) }
}

/// The largest of the values that several threads have seen.
#[derive(Default)]
pub(super) struct Maximum(Mutex<f64>);

impl Maximum {
    pub fn include(&self, value: f64) {
        let mut largest = lock(&self.0);
        *largest = largest.max(value);
    }

    pub fn get(&self) -> f64 {
        *lock(&self.0)
    }
}
