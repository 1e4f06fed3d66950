//! The numbers that `shaders/core/bands.glsl` takes for a bake of endless water.

use super::Manifest;
use crate::maps::FoamSettings;
use crate::surface::bands::Band;

pub struct BandConstants {
    /// Each band's tiles a metre, wavenumber, slope variance and share in the foam.
    pub bands: Vec<[f64; 4]>,
    /// Each band's whole tiles along x and y, and whole cycles, an hour.
    pub motions: Vec<[f64; 3]>,
    pub choppiness: f64,
    /// The foam's threshold, softness and lifetime, and the radians a second of the crests that make it.
    pub foam: [f64; 4],
}

impl BandConstants {
    pub fn of(manifest: &Manifest) -> Self {
        let highest = manifest.bands.iter().max_by(|a, b| a.height_variance().total_cmp(&b.height_variance()));
        // Ripples much shorter than the highest waves are steep, but too small to break.
        let foam_share = |band: &Band| {
            (1.6 - 0.3 * (band.wavenumber / highest.map_or(1.0, |peak| peak.wavenumber)).log2()).clamp(0.0, 1.0)
        };
        let weighted = |value: fn(&Band) -> f64| -> f64 {
            manifest.bands.iter().map(|band| foam_share(band).powi(2) * band.slope_variance * value(band)).sum()
        };
        let FoamSettings { threshold, softness, lifetime, .. } = manifest.setting("foam").unwrap_or_default();
        Self {
            bands: manifest
                .bands
                .iter()
                .map(|band| [1.0 / band.tile, band.wavenumber, band.slope_variance, foam_share(band)])
                .collect(),
            motions: manifest.bands.iter().map(Band::motion).collect(),
            choppiness: manifest.choppiness(),
            foam: [threshold, softness, lifetime, weighted(|band| band.frequency) / weighted(|_| 1.0).max(1e-30)],
        }
    }
}
