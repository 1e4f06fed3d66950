//! The user's own heightmap, or a sequence of them, as a layer.

use std::path::PathBuf;

use rayon::prelude::*;

use super::{LayerContext, LayerSummary, MeanSquares};
use crate::error::{Result, require};
use crate::image::reader;
use crate::image::seams;
use crate::image::texture::FrameBlend;
use crate::math::fft::{Spectrum, resized};
use crate::math::grid::{Edge, Grid};
use crate::params::params;

params! {
    /// An `image` layer.
    ImageSettings {
        /// The heightmap, or its frames in order: PNG, JPEG, TGA, TIFF or EXR. Paths are relative to the recipe.
        files: Vec<PathBuf> = Vec::new();
        /// Metres from black to white, or from 0 to 1 in a float image. Unset: a fiftieth of the tile's width.
        height: Option<f64> = None, [0, 100_000], slider [0.005, 2];
        /// Blurs the image by this σ, in its own pixels. Caustics from an 8-bit image need about 2.
        smooth: f64 = 0.0, [0, 1000], slider [0, 8];
    }
}

impl ImageSettings {
    pub(super) fn summary(&self, context: LayerContext) -> Result<LayerSummary> {
        require!(self.files.len() <= 4096, "files", "{} images is past the limit of 4096 frames", self.files.len());
        let [width, height] = reader::common_header(&self.files)?.size;
        // Decoding and mirroring need a few frames' worth more.
        let bytes = 4.0 * (width * height * (self.files.len() + 8)) as f64;
        Ok(LayerSummary {
            detail: width as f64 / context.tile[0],
            bytes,
            scratch_grids: 7.0,
            ..LayerSummary::default()
        })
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
        let read = |path: &PathBuf| Ok(reader::brightness(&reader::read(path)?));
        let frames: Vec<Grid> = settings.files.par_iter().map(read).collect::<Result<_>>()?;
        let seam = seams::measure(&frames).into_iter().fold(0.0, f64::max);
        let edge = Edge::of(seam <= seams::TOLERANCE);
        let warning = (edge == Edge::Clamp).then(|| {
            format!(
                "{} does not tile: the step across its edge is {seam:.1} times the largest inside. The maps will not tile either",
                settings.files[0].display()
            )
        });
        let mean = (frames.iter().map(Grid::mean).sum::<f64>() / frames.len() as f64) as f32;
        let metres = settings.height.unwrap_or(context.tile[0] / 50.0) as f32;
        // The clamp keeps a float image's wildest values from overflowing the maps.
        let convert = |frame: Grid| {
            resized(
                &frame.clone().map(|value| ((value - mean) * metres).clamp(-1e9, 1e9)),
                frame.size,
                settings.smooth,
                edge,
            )
        };
        Ok(Self { frames: frames.into_par_iter().map(convert).collect(), edge, warning })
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
