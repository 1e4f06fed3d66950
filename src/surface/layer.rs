//! The closed set of layer kinds.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::cells::{CellSettings, Cells};
use super::circular::{self, CircularSettings};
use super::image::{ImageSettings, Images};
use super::lattice::Pattern;
use super::linear::{self, LinearSettings};
use super::ocean::{Ocean, OceanSettings};
use super::perlin::{Perlin, PerlinSettings};
use super::ripple::{RippleSettings, Ripples};
use super::{Context, Roughness, Wave};
use crate::error::Result;
use crate::params::{Shape, Shaped};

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

impl Shaped for BTreeMap<String, LayerSettings> {
    fn shape() -> Shape {
        Shape::Kinds(vec![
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
pub struct Outline {
    /// The shortest wavelength in metres that the layer is meant to show.
    pub shortest: Option<f64>,
    /// Samples a metre that show all of its shape.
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
}

impl LayerSettings {
    /// Also refuses what no one key's range can.
    pub fn outline(&self, context: Context) -> Result<Outline> {
        match self {
            Self::Circular(settings) => Ok(settings.outline(context)),
            Self::Linear(settings) => Ok(settings.outline(context)),
            Self::Perlin(settings) => Ok(settings.outline(context)),
            Self::Voronoi(settings) => settings.outline(Pattern::Voronoi, context),
            Self::Hex(settings) => settings.outline(Pattern::Hex, context),
            Self::Spectrum(settings) => Ocean::new(settings, context).outline(),
            Self::Ripple(settings) => settings.outline(context),
            Self::Image(settings) => settings.outline(context),
        }
    }

    /// The files that the layer reads.
    pub fn files(&self) -> &[PathBuf] {
        if let Self::Image(settings) = self { &settings.files } else { &[] }
    }

    pub(super) fn build(&self, context: Context) -> Result<Layer> {
        Ok(match self {
            Self::Circular(settings) => Layer::Circular(settings.waves(context).collect()),
            Self::Linear(settings) => Layer::Linear(settings.waves(context).collect()),
            Self::Perlin(settings) => Layer::Perlin(Perlin::new(settings, context)),
            Self::Voronoi(settings) => Layer::Cells(Cells::new(settings, Pattern::Voronoi, context)),
            Self::Hex(settings) => Layer::Cells(Cells::new(settings, Pattern::Hex, context)),
            Self::Spectrum(settings) => Layer::Ocean(Ocean::new(settings, context)),
            Self::Ripple(settings) => Layer::Ripples(Ripples::new(settings, context)),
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
    pub fn roughness(&self, tile: [f64; 2]) -> Roughness {
        match self {
            Self::Circular(waves) => circular::roughness(waves, tile),
            Self::Linear(waves) => linear::roughness(waves),
            Self::Perlin(perlin) => perlin.roughness,
            Self::Cells(cells) => cells.roughness,
            Self::Ocean(ocean) => ocean.roughness(),
            Self::Ripples(ripples) => ripples.roughness(tile),
            Self::Images(images) => images.roughness(tile),
        }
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
