//! The kinds of layer. Each has a file of its own, and this one dispatches to them.

mod cells;
mod circular;
mod image;
mod lattice;
mod linear;
mod ocean;
mod perlin;
mod ripple;
mod trochoid;
mod wave;

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use self::image::{ImageSettings, Images};
use super::band_grid::{BandGrid, BandWave};
use super::{GRAVITY, LayerContext, MeanSquares};
use crate::control::Progress;
use crate::error::{Error, Result};
use crate::math::fft::Spectrum;
use crate::math::grid::{Grid, Size};
use crate::params::{HasValueType, ValueType};
use cells::CellSettings;
use circular::CircularSettings;
use lattice::Pattern;
use linear::LinearSettings;
use ocean::{Ocean, OceanSettings};
use perlin::{Perlin, PerlinSettings};
use ripple::{RippleSettings, Ripples};

pub use cells::Cells;
pub(super) use circular::Rings;
pub(super) use linear::add as add_linear_waves;
pub(super) use ocean::Modes;
#[cfg(feature = "viewer")]
pub use ripple::RippleGrid;
pub(super) use trochoid::Trochoid;
pub use wave::Wave;

/// A layer as the recipe gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum LayerSettings {
    Circular(CircularSettings),
    Linear(LinearSettings),
    Perlin(PerlinSettings),
    Voronoi(CellSettings),
    Hex(CellSettings),
    Spectrum(OceanSettings),
    Ripple(RippleSettings),
    Image(ImageSettings),
}

impl HasValueType for BTreeMap<String, LayerSettings> {
    fn value_type() -> ValueType {
        ValueType::Kinds(vec![
            ("circular", CircularSettings::params()),
            ("linear", LinearSettings::params()),
            ("perlin", PerlinSettings::params()),
            ("voronoi", CellSettings::params()),
            ("hex", CellSettings::params()),
            ("spectrum", OceanSettings::params()),
            ("ripple", RippleSettings::params()),
            ("image", ImageSettings::params()),
        ])
    }
}

/// What can be told of a layer without building it.
#[derive(Clone, Copy, Debug, Default)]
pub struct LayerSummary {
    /// The shortest wavelength in metres that the layer is meant to show.
    pub shortest: Option<f64>,
    /// Samples a metre that resolve all of its shape.
    pub detail: f64,
    /// The highest frequency that matters, in hertz, if its speed is physical.
    pub frequency: f64,
    /// The most periods a loop, if its speed is set by the loop.
    pub cycles: f64,
    /// The period in seconds of the longest waves that matter, if the loop must hold them.
    pub slowest: f64,
    /// Whether it plays once instead of looping.
    pub plays_once: bool,
    /// Memory held for the whole bake.
    pub bytes: f64,
    /// Temporary memory while it is built.
    pub building_bytes: f64,
    /// The size of a grid of its own that is transformed for each frame, as far as the frame can show it.
    pub transformed: Size,
    /// Temporary memory while it is added to one frame: bytes, and grids of the frame's size.
    pub scratch_bytes: f64,
    pub scratch_grids: f64,
    /// Whether it is summed for a batch of frames at once.
    pub is_batched: bool,
    /// The columns of a spectrum for which a sampler keeps a table of its waves.
    pub spectrum_columns: f64,
}

impl LayerSettings {
    /// Also refuses what no one key's range can.
    pub fn summary(&self, context: LayerContext) -> Result<LayerSummary> {
        match self {
            Self::Circular(settings) => Ok(settings.summary(context)),
            Self::Linear(settings) => Ok(settings.summary(context)),
            Self::Perlin(settings) => Ok(settings.summary(context)),
            Self::Voronoi(settings) => settings.summary(Pattern::Voronoi, context),
            Self::Hex(settings) => settings.summary(Pattern::Hex, context),
            Self::Spectrum(settings) => Ocean::new(settings, context).summary(),
            Self::Ripple(settings) => settings.summary(context),
            Self::Image(settings) => settings.summary(context),
        }
    }

    /// The shortest and longest wavelength of its waves as endless water. Refuses a kind that has no waves.
    pub(super) fn band_range(&self, context: LayerContext) -> Result<[f64; 2]> {
        let instead = match self {
            Self::Spectrum(settings) => return Ok(Ocean::new(settings, context).band_range()),
            Self::Linear(settings) => return Ok(settings.band_range(context)),
            Self::Circular(settings) => return Ok(settings.band_range()),
            Self::Perlin(_) | Self::Image(_) => "a `spectrum` layer",
            Self::Voronoi(_) | Self::Hex(_) => "a `linear` layer with `spread = 180`",
            Self::Ripple(_) => "a `circular` layer",
        };
        let problem = format!(
            "this kind is not a sum of waves, so it cannot be endless; use {instead} instead, or bake a flipbook"
        );
        Err(Error::setting("kind", problem))
    }

    /// The shortest wavelength of a `spectrum` layer.
    pub(super) fn spectrum_shortest(&self) -> Option<f64> {
        if let Self::Spectrum(settings) = self { Some(settings.wavelength.0) } else { None }
    }

    /// Its waves in the band with this index. `extended` replaces a spectrum's shortest wavelength.
    pub(super) fn band_waves(
        &self,
        context: LayerContext,
        grid: BandGrid,
        index: i64,
        extended: Option<f64>,
    ) -> Vec<BandWave> {
        match self {
            Self::Spectrum(settings) => Ocean::new(settings, context).band_waves(grid, index, extended),
            Self::Linear(settings) => settings.band_waves(context, grid),
            Self::Circular(settings) => settings.band_waves(context, grid, index),
            _ => Vec::new(),
        }
    }

    /// The files that the layer reads.
    pub fn files(&self) -> &[PathBuf] {
        if let Self::Image(settings) = self { &settings.files } else { &[] }
    }

    pub(super) fn build(&self, context: LayerContext, progress: Progress) -> Result<Layer> {
        Ok(match self {
            Self::Circular(settings) => Layer::Circular(settings.waves(context).collect()),
            Self::Linear(settings) => Layer::Linear(settings.waves(context).collect()),
            Self::Perlin(settings) => Layer::Perlin(Perlin::new(settings, context)),
            Self::Voronoi(settings) => Layer::Cells(Cells::new(settings, Pattern::Voronoi, context)),
            Self::Hex(settings) => Layer::Cells(Cells::new(settings, Pattern::Hex, context)),
            Self::Spectrum(settings) => Layer::Ocean(Ocean::new(settings, context)),
            Self::Ripple(settings) => Layer::Ripples(Ripples::new(settings, context, progress)?),
            Self::Image(settings) => Layer::Images(Images::read(settings, context)?),
        })
    }
}

/// A layer ready to sample.
pub(super) enum Layer {
    Circular(Vec<Wave>),
    Linear(Vec<Wave>),
    Perlin(Perlin),
    Cells(Cells),
    Ocean(Ocean),
    Ripples(Ripples),
    Images(Images),
}

impl Layer {
    pub fn mean_squares(&self, tile: [f64; 2]) -> MeanSquares {
        match self {
            Self::Circular(waves) => circular::mean_squares(waves, tile),
            Self::Linear(waves) => linear::mean_squares(waves),
            Self::Perlin(perlin) => perlin.mean_squares,
            Self::Cells(cells) => cells.mean_squares,
            Self::Ocean(ocean) => ocean.mean_squares(),
            Self::Ripples(ripples) => ripples.mean_squares(tile),
            Self::Images(images) => images.mean_squares(tile),
        }
    }

    /// Adds the layer at loop phase `t`, to a grid of heights or to a spectrum, whichever suits it.
    ///
    /// Layers of waves add nothing here: the sampler prepares them for its size, and adds them itself.
    pub fn add(&self, t: f64, gain: f64, heights: &mut Option<Grid>, spectrum: &mut Spectrum, progress: Progress) {
        let size = spectrum.size;
        let flat = || Grid::empty_sum(size);
        match self {
            Self::Perlin(perlin) => return perlin.add(t, gain, heights.get_or_insert_with(flat), progress),
            Self::Ripples(ripples) => ripples.add(t, gain, heights.get_or_insert_with(flat)),
            Self::Images(images) => images.add(t, gain, heights.get_or_insert_with(flat)),
            Self::Cells(cells) => cells.add(t, gain, spectrum),
            Self::Circular(_) | Self::Linear(_) | Self::Ocean(_) => {}
        }
        progress.report(1.0);
    }

    pub fn tiles(&self) -> bool {
        match self {
            Self::Ripples(ripples) => ripples.tiles(),
            Self::Images(images) => images.tiles(),
            _ => true,
        }
    }

    pub fn warning(&self) -> Option<String> {
        if let Self::Images(images) = self { images.warning.clone() } else { None }
    }

    pub fn waves(&self) -> &[Wave] {
        if let Self::Circular(waves) | Self::Linear(waves) = self { waves } else { &[] }
    }
}
