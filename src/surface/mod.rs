//! The water at a loop phase. Layers add into it, and maps read from it.

mod band_grid;
pub mod bands;
mod layers;
mod plan;
mod recurrence;
mod resample;
mod sampler;
mod state;

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::sync::OnceLock;

use crate::control::Progress;
use crate::error::Result;
use crate::math::fft::Spectrum;
use crate::math::grid::Edge;
use crate::math::random::Random;
use crate::params::{NumberOrOff, params};

use layers::Layer;
#[cfg(feature = "viewer")]
pub use layers::RippleGrid;
pub use layers::{Cells, LayerSettings, LayerSummary, Wave};
pub use plan::SurfacePlan;
pub use sampler::{BATCH, PartialFrame, Sampler, batch_length};
pub use state::SurfaceState;

/// Metres a second squared.
const GRAVITY: f64 = 9.81;

/// The manifest lists no waves if there are more than this.
const MAX_LISTED_WAVES: usize = 2000;

params! {
    /// What applies to the sum of the layers.
    SurfaceSettings {
        /// Scales the sum down to this RMS slope, by one gain of at most 1. `"off"` keeps the layers' true heights.
        slope: NumberOrOff = NumberOrOff::Off, [0, 100], slider [0.01, 0.6];
        /// Displaces the water sideways towards the crests, which sharpens them, as in Tessendorf's choppy waves. 0 is off.
        choppiness: f64 = 0.0, [0, 100], slider [0, 2.5];
    }
}

/// What a layer needs to know of the recipe. It has no pixel size: the water does not depend on one.
#[derive(Clone, Copy, Debug)]
pub struct LayerContext {
    /// Width and height in metres.
    pub tile: [f64; 2],
    /// Seconds a loop.
    pub duration: f64,
    pub random: Random,
    /// Whether it is baked as wave bands, whose waves need not fit the tile.
    pub is_endless: bool,
}

impl LayerContext {
    /// The context of the layer with this name.
    pub fn of_layer(self, name: &str) -> Self {
        Self { random: self.random.named(name), ..self }
    }

    /// Whole periods a loop for a wave of this many hertz.
    fn cycles(self, frequency: f64) -> u64 {
        (frequency * self.duration).round().max(1.0) as u64
    }
}

/// The mean squares of slope and of curvature (∇²h, per metre). Those of unrelated layers add.
#[derive(Clone, Copy, Debug, Default)]
struct MeanSquares {
    slope: f64,
    curvature: f64,
}

impl MeanSquares {
    fn of(spectrum: &Spectrum, tile: [f64; 2]) -> Self {
        let k_squared = |[kx, ky]: [i64; 2]| (TAU * kx as f64 / tile[0]).powi(2) + (TAU * ky as f64 / tile[1]).powi(2);
        Self { slope: spectrum.power(k_squared), curvature: spectrum.power(|k| k_squared(k).powi(2)) }
    }

    /// Of the same water with heights `gain` times as large.
    fn scaled(self, gain: f64) -> Self {
        Self { slope: self.slope * gain * gain, curvature: self.curvature * gain * gain }
    }

    /// The gain that gives this RMS slope; 0 for flat water.
    fn gain_for(self, slope: f64) -> f64 {
        if self.slope > 0.0 { slope / self.slope.sqrt() } else { 0.0 }
    }
}

impl std::iter::Sum for MeanSquares {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |a, b| Self { slope: a.slope + b.slope, curvature: a.curvature + b.curvature })
    }
}

/// One body of water, at any size and phase.
pub struct Surface {
    /// Width and height in metres.
    pub tile: [f64; 2],
    /// The factor on the sum of the layers.
    pub gain: f64,
    pub edge: Edge,
    pub warnings: Vec<String>,
    choppiness: f64,
    layers: Vec<Layer>,
    mean_squares: OnceLock<MeanSquares>,
}

impl Surface {
    pub fn new(
        settings: &SurfaceSettings,
        layers: &BTreeMap<String, LayerSettings>,
        context: LayerContext,
        progress: Progress,
    ) -> Result<Self> {
        let progress = progress.part(1.0 / layers.len().max(1) as f64);
        let layers = layers
            .iter()
            .map(|(name, layer)| layer.build(context.of_layer(name), progress))
            .collect::<Result<Vec<_>>>()?;
        let mut surface = Self {
            tile: context.tile,
            gain: 1.0,
            edge: Edge::of(layers.iter().all(Layer::tiles)),
            warnings: layers.iter().filter_map(Layer::warning).collect(),
            choppiness: settings.choppiness,
            layers,
            mean_squares: OnceLock::new(),
        };
        if let NumberOrOff::Number(slope) = settings.slope
            && surface.mean_squares().slope > 0.0
        {
            surface.gain = surface.mean_squares().gain_for(slope).min(1.0);
        }
        Ok(surface)
    }

    fn mean_squares(&self) -> MeanSquares {
        *self.mean_squares.get_or_init(|| self.layers.iter().map(|layer| layer.mean_squares(self.tile)).sum())
    }

    /// RMS(∇²h) per metre, after the gain and before choppiness.
    pub fn curvature(&self) -> f64 {
        self.gain * self.mean_squares().curvature.sqrt()
    }

    /// The Gerstner waves, if there are few enough to list.
    pub fn listed_waves(&self) -> Option<Vec<Wave>> {
        let waves: Vec<Wave> = self.layers.iter().flat_map(Layer::waves).take(MAX_LISTED_WAVES + 1).cloned().collect();
        (waves.len() <= MAX_LISTED_WAVES).then_some(waves)
    }

    /// The layers made of cells.
    pub fn cells(&self) -> impl Iterator<Item = &Cells> {
        self.layers.iter().filter_map(|layer| if let Layer::Cells(cells) = layer { Some(cells) } else { None })
    }
}

/// The metres a second of the strongest wind among some layers, if one of them is a spectrum.
pub fn strongest_wind(layers: &std::collections::BTreeMap<String, LayerSettings>) -> Option<f64> {
    let wind = |layer: &LayerSettings| if let LayerSettings::Spectrum(sea) = layer { Some(sea.wind) } else { None };
    layers.values().filter_map(wind).reduce(f64::max)
}
