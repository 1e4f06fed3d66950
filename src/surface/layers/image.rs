//! The user's own heightmap, or a sequence of them, as a layer.

use std::path::PathBuf;

use super::{LayerContext, LayerSummary, MeanSquares};
use crate::error::Result;
use crate::image::clip::Clip;
use crate::image::reader::{self, Depth, ReadOptions};
use crate::image::seams;
use crate::image::texture::FrameBlend;
use crate::math::fft::{Spectrum, resized};
use crate::math::grid::{Edge, Grid};
use crate::params::params;

params! {
    /// An `image` layer.
    ImageSettings {
        /// The heightmap, or its frames in order: image files, folders of them, or patterns such as `frames/*.png`. Paths are
/// relative to the recipe.
        files: Vec<PathBuf> = Vec::new();
        /// Metres from black to white, or from 0 to 1 in a float image. Unset: a fiftieth of the tile's width, which an
        /// elevation model spans from its lowest point to its highest.
        height: Option<f64> = None, [0, 100_000], slider [0.005, 2];
        /// Blurs the image by this σ, in its own pixels. Caustics from an 8-bit image need about 2.
        smooth: f64 = 0.0, [0, 1000], slider [0, 8];
        /// The channel that holds the height: `red`, `green`, `blue` or `alpha`, or an EXR's layer or channel, such as
        /// `ViewLayer.Mist.Z`. Unset: the only one that varies, or else the brightness.
        channel: Option<String> = None;
        /// The width and height of headerless `.raw` or `.r16` terrain. Unset: it is square.
        raw_size: Option<[u32; 2]> = None, [1, 16_385], slider [16, 4097];
    }
}

impl ImageSettings {
    pub fn clip(&self) -> Result<Clip> {
        Clip::open(
            &self.files,
            ReadOptions {
                channel: self.channel.clone(),
                raw_size: self.raw_size.map(|size| size.map(|side| side as usize)),
                keeps_padding: false,
            },
        )
    }

    pub(super) fn summary(&self, context: LayerContext) -> Result<LayerSummary> {
        let clip = self.clip()?;
        let frame = crate::math::grid::grid_bytes(clip.header.size);
        // A frame that does not tile is mirrored to four times its size, and then transformed.
        let (bytes, scratch_bytes) = (frame * (clip.frames() + 12) as f64, 13.0 * frame);
        let detail = clip.header.size[0] as f64 / context.tile[0];
        Ok(LayerSummary { detail, bytes, scratch_bytes, scratch_grids: 10.0, ..LayerSummary::default() })
    }
}

pub struct Images {
    /// Metres above the mean of all frames.
    frames: Vec<Grid>,
    edge: Edge,
    pub warning: Option<String>,
}

impl Images {
    pub fn read(settings: &ImageSettings, context: LayerContext) -> Result<Self> {
        let clip = settings.clip()?;
        let frames = clip.read(|frame| reader::heights(&frame))?;
        let seam = seams::measure(&frames).into_iter().fold(0.0, f64::max);
        let edge = Edge::of(seam <= seams::SEAM_TOLERANCE);
        let warning = (edge == Edge::Clamp).then(|| {
            format!(
                "{} does not tile: the step across its edge is {seam:.1} times the largest inside. The maps will not tile either",
                settings.files[0].display()
            )
        });
        let mean = (frames.iter().map(Grid::mean).sum::<f64>() / frames.len() as f64) as f32;
        let metres =
            settings.height.unwrap_or_else(|| context.tile[0] / 50.0 / full_range(&frames, &clip, &settings.files))
                as f32;
        // The clamp keeps a float image's wildest values from overflowing the maps.
        let convert = |frame: Grid| {
            resized(
                &frame.clone().map(|value| ((value - mean) * metres).clamp(-1e9, 1e9)),
                frame.size,
                settings.smooth,
                edge,
            )
        };
        Ok(Self { frames: frames.into_iter().map(convert).collect(), edge, warning })
    }

    pub fn tiles(&self) -> bool {
        self.edge == Edge::Wrap
    }

    pub(super) fn mean_squares(&self, tile: [f64; 2]) -> MeanSquares {
        let of_frame = |frame: &Grid| match self.edge {
            Edge::Wrap => MeanSquares::of(&Spectrum::of(frame), tile),
            Edge::Clamp => MeanSquares::of(&Spectrum::of(&frame.mirrored()), tile.map(|side| 2.0 * side)),
        };
        self.frames.iter().map(of_frame).sum::<MeanSquares>().scaled((self.frames.len() as f64).sqrt().recip())
    }

    pub fn add(&self, t: f64, gain: f64, grid: &mut Grid) {
        let FrameBlend { frames: [from, to], share } = FrameBlend::at(t, self.frames.len(), true);
        let mut heights = self.frames[from].clone().map(|height| height * (1.0 - share));
        heights.add(&self.frames[to], share);
        grid.add(&resized(&heights, grid.size, 0.0, self.edge), gain as f32);
    }
}

/// The difference of values that stands for the one from black to white. In an elevation model, it is the relief.
fn full_range(frames: &[Grid], clip: &Clip, files: &[PathBuf]) -> f64 {
    /// Metres. A 16-bit image that is darker than this everywhere holds heights on Earth.
    const HIGHEST_PEAK: f32 = 9000.0;
    let bounds = frames.iter().map(Grid::bounds);
    let [low, high] = bounds.fold([f32::MAX, f32::MIN], |[low, high], [least, most]| [low.min(least), high.max(most)]);
    let is_elevation = high - low > 1.0
        || (clip.header.depth == Depth::U16 && high * 65535.0 < HIGHEST_PEAK)
        || reader::is_signed(&files[0]);
    if is_elevation && high > low { f64::from(high) - f64::from(low) } else { 1.0 }
}
