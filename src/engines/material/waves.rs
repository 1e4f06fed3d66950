//! The constants with which an engine's script plays a bake and answers queries.

use serde::Serialize;

use super::Material;
use super::bodies::{self, BodyConstants};
use crate::asset::{BandConstants, Manifest};
use crate::export::Playback;
use crate::surface::bands::{PERIOD, significant_height};

/// Radians a metre. Waves of about 1.3 m bend the caustics of endless water.
const CAUSTICS_WAVENUMBER: f64 = 5.0;

/// Lengths are metres, and times seconds. Lists of numbers are flat, since Unity's JSON reader takes no nested ones.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Waves {
    /// From the level to the highest crest.
    pub reach: f64,
    /// Between the vertices that carry these waves.
    pub spacing: f64,
    /// After this long everything repeats.
    pub period: f64,
    /// The copy of the shape: its texels, its bands or frames, and the channels of each of its maps.
    pub size: [usize; 2],
    pub layers: usize,
    pub channels: Vec<usize>,
    /// As in [`BandConstants`].
    pub bands: Vec<f64>,
    pub motions: Vec<f64>,
    pub choppiness: f64,
    pub tile: [f64; 2],
    pub duration: f64,
    pub loops: bool,
    pub cross_fades: bool,
    /// Whole tiles that a still scrolls in a period.
    pub scroll: [f64; 2],
    /// The lakes and rivers of a scene.
    pub bodies: Vec<BodyConstants>,
}

impl Waves {
    pub fn of(material: &Material) -> Self {
        let manifest @ Manifest { tile, frames, duration, loops, playback, .. } = material.export.manifest;
        let BandConstants { bands, motions, choppiness, .. } = BandConstants::of(manifest);
        let shape = material.shape().next();
        let size = shape.and_then(|texture| texture.query_size).unwrap_or([1, 1]);
        let (reach, spacing, period) = if bands.is_empty() {
            let bounds = shape.and_then(|texture| manifest.maps.get(texture.map.name)?.bounds.as_ref());
            let reach = bounds.into_iter().flatten().flatten().fold(0.0, |reach: f64, bound| reach.max(bound.abs()));
            let spacing = shape.map_or(4.0, |_| (tile[0] / size[0] as f64).min((0.15 * reach).max(0.06)));
            (reach, spacing, duration * (PERIOD / duration).ceil())
        } else {
            let height = significant_height(&manifest.bands);
            (0.85 * height, (0.13 * height).max(0.06), PERIOD)
        };
        // Metres a second, in whole tiles a period. A small tile is calmer water.
        let scroll = [(0.035, tile[0]), (0.06, tile[1])]
            .map(|(speed, side)| if *frames == 1 { (speed * tile[0].min(12.0) * period / side).round() } else { 0.0 });
        Self {
            reach,
            // The rings of an ocean meet exactly only if their spacing is a power of two.
            spacing: spacing.clamp(0.03, 64.0).log2().round().exp2(),
            period,
            size,
            layers: if bands.is_empty() { *frames } else { bands.len() },
            channels: material.shape().map(|texture| texture.map.tone.channels()).collect(),
            bands: bands.concat(),
            motions: motions.concat(),
            choppiness,
            tile: *tile,
            duration: *duration,
            loops: *loops,
            cross_fades: *playback == Playback::Smooth,
            scroll,
            bodies: material.export.baked.site.as_ref().map(bodies::constants).unwrap_or_default(),
        }
    }

    /// The band whose slope bends the caustics.
    pub fn caustics_band(&self) -> usize {
        let unlikeness = |index: &usize| (self.bands[4 * index + 1] / CAUSTICS_WAVENUMBER).ln().abs();
        (0..self.bands.len() / 4).min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b))).unwrap_or(0)
    }

    pub fn to_json(&self) -> String {
        // It has no map, so this cannot fail.
        serde_json::to_string(self).unwrap_or_default()
    }
}
