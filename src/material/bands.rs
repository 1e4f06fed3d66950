//! The numbers that `shaders/core/bands.glsl` takes for a bake of endless water.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::manifest::Manifest;
use crate::maps::FoamSettings;
use crate::math::grid::smoothstep;
use crate::surface::bands::{Band, significant_height};

/// Radians a metre. Waves of about 1.3 m cast the caustics of endless water.
const CAUSTICS_WAVENUMBER: f64 = 5.0;

#[derive(Clone)]
pub struct BandConstants {
    /// Each band's tiles a metre, wavenumber, slope variance and share in the foam.
    pub bands: Vec<[f64; 4]>,
    /// Each band's whole tiles along x and y, and whole cycles, an hour.
    pub motions: Vec<[f64; 3]>,
    pub choppiness: f64,
    /// The foam's threshold, softness and lifetime, and the radians a second of the crests that make it.
    pub foam: [f64; 4],
    /// The number of bands, from the first, that make foam.
    pub foam_bands: usize,
    /// The band with the highest waves.
    pub peak: usize,
    /// The number of bands, from the first, after which the rest have under 1.5% of the significant wave height. Only
    /// these are high enough to move the others.
    pub displacing: usize,
    /// The first of the two bands that cast the caustics.
    pub caustics_band: usize,
}

impl BandConstants {
    pub fn of(manifest: &Manifest) -> Self {
        let height = |index: &usize| manifest.bands[*index].height_variance();
        let peak = (0..manifest.bands.len()).max_by(|a, b| height(a).total_cmp(&height(b))).unwrap_or(0);
        let foam_share = |band: &Band| foam_share(band.wavenumber, manifest.bands[peak].wavenumber);
        let weighted = |value: fn(&Band) -> f64| -> f64 {
            manifest.bands.iter().map(|band| foam_share(band).powi(2) * band.slope_variance * value(band)).sum()
        };
        let foam = manifest.foam.clone().or_else(|| manifest.setting("foam"));
        let FoamSettings { threshold, softness, lifetime, .. } = foam.unwrap_or_default();
        let (all, height) = (&manifest.bands, significant_height(&manifest.bands));
        let unlikeness = |index: &usize| (all[*index].wavenumber / CAUSTICS_WAVENUMBER).ln().abs();
        Self {
            bands: manifest
                .bands
                .iter()
                .map(|band| [1.0 / band.tile, band.wavenumber, band.slope_variance, foam_share(band)])
                .collect(),
            motions: manifest.bands.iter().map(Band::motion).collect(),
            choppiness: manifest.choppiness(),
            foam: [threshold, softness, lifetime, weighted(|band| band.frequency) / weighted(|_| 1.0).max(1e-30)],
            foam_bands: all.iter().filter(|band| foam_share(band) > 0.0).count(),
            peak,
            displacing: (1..all.len())
                .find(|count| significant_height(&all[*count..]) < 0.015 * height)
                .unwrap_or(all.len()),
            caustics_band: (0..all.len()).min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b))).unwrap_or(0),
        }
    }
}

/// How much waves of a wavenumber count for the foam. Ripples much shorter than the highest waves are steep, but too small to break.
pub fn foam_share(wavenumber: f64, peak: f64) -> f64 {
    (1.6 - 0.3 * (wavenumber / peak).log2()).clamp(0.0, 1.0)
}

/// `wb_waves_foam`. `squeeze` is the choppiness times the waves' `breaking`.
pub fn foam_cover(squeeze: DVec2, [threshold, softness, lifetime, frequency]: [f64; 4]) -> f64 {
    let spawned = |squeeze: f64| smoothstep(0.0, softness, threshold - 1.0 + squeeze);
    let cycles = (-squeeze.to_angle() / TAU).rem_euclid(1.0);
    let left = (1.0 - cycles * (TAU / (lifetime * frequency).max(0.001)).max(1.1)).max(0.0);
    spawned(squeeze.x).max(0.8 * spawned(squeeze.length()) * left)
}
