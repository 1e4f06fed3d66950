//! A surface before it is built: its settings, and what can be estimated from them.

use std::collections::BTreeMap;

use super::{LayerContext, LayerSettings, LayerSummary, Surface, SurfaceSettings, batch_length};
use crate::control::Progress;
use crate::error::Result;
use crate::math::grid::{Size, grid_bytes};
use crate::math::random::Random;

/// The checked settings of a surface.
#[derive(Clone, Debug)]
pub struct SurfacePlan {
    pub settings: SurfaceSettings,
    pub layers: BTreeMap<String, LayerSettings>,
    pub context: LayerContext,
    /// One for each layer, in the order of their names.
    pub summaries: Vec<LayerSummary>,
}

impl SurfacePlan {
    pub fn new(
        settings: SurfaceSettings,
        layers: BTreeMap<String, LayerSettings>,
        context: LayerContext,
    ) -> Result<Self> {
        let summary = |(name, layer): (&String, &LayerSettings)| {
            layer.summary(context.of_layer(name)).map_err(|error| error.within(&format!("layers.{name}")))
        };
        let summaries = layers.iter().map(summary).collect::<Result<_>>()?;
        Ok(Self { settings, layers, context, summaries })
    }

    /// Builds the surface from these random values.
    pub fn build(&self, random: Random, progress: Progress) -> Result<Surface> {
        Surface::new(&self.settings, &self.layers, LayerContext { random, ..self.context }, progress)
    }

    pub fn is_choppy(&self) -> bool {
        self.settings.choppiness > 0.0
    }

    /// Whether the last frame leads into the first.
    pub fn loops(&self) -> bool {
        !self.summaries.iter().any(|summary| summary.plays_once)
    }

    /// The pixels across the tile that resolve the whole surface.
    pub fn resolution(&self) -> f64 {
        self.summaries.iter().map(|summary| summary.detail * self.context.tile[0]).fold(4.0, f64::max)
    }

    /// The most periods that one layer's waves have in a loop.
    pub fn cycles_of(&self, summary: &LayerSummary) -> f64 {
        let physical = if summary.frequency > 0.0 { self.context.cycles(summary.frequency) as f64 } else { 0.0 };
        physical.max(summary.cycles)
    }

    /// The most periods that any wave has in a loop.
    pub fn cycles(&self) -> f64 {
        self.summaries.iter().map(|summary| self.cycles_of(summary)).fold(1.0, f64::max)
    }

    /// The bytes that the built surface holds.
    pub fn bytes(&self) -> f64 {
        self.summaries.iter().map(|summary| summary.bytes).sum()
    }

    /// The most temporary bytes that building it takes.
    pub fn building_bytes(&self) -> f64 {
        self.summaries.iter().map(|summary| summary.building_bytes).fold(0.0, f64::max)
    }

    /// The bytes that a sampler of this size holds apart from the frame being finished: its tables of ocean waves, and
    /// the rest of a batch of `frames`.
    pub fn sampler_bytes(&self, size: Size, frames: usize) -> f64 {
        let columns = |summary: &LayerSummary| (summary.spectrum_columns / size[0] as f64).min(0.5);
        self.batch_bytes(size, frames) + 5.0 * grid_bytes(size) * self.summaries.iter().map(columns).sum::<f64>()
    }

    /// The bytes of the frames that wait in a batch while one is finished.
    pub fn batch_bytes(&self, size: Size, frames: usize) -> f64 {
        let is_batched = self.summaries.iter().any(|summary| summary.is_batched);
        if is_batched { grid_bytes(size) * (batch_length(size).min(frames) - 1) as f64 } else { 0.0 }
    }

    /// The most temporary bytes that one layer takes while it is added to a frame of this size.
    pub fn scratch_bytes(&self, size: Size) -> f64 {
        let scratch = |summary @ &LayerSummary { transformed: [width, height], .. }: &LayerSummary| {
            let transform = 2.0 * grid_bytes([width.min(size[0]), height]);
            summary.scratch_bytes + summary.scratch_grids * grid_bytes(size) + transform
        };
        self.summaries.iter().map(scratch).fold(0.0, f64::max)
    }
}
