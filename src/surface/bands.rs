//! Endless water: the layers' waves are split by wavelength into bands, and each band becomes one complex field Z.
//!
//! Inside a band the dispersion relation is linearised, ω(k) ≈ omega + drift · k. The band's height at time t is then
//! Re(Z(p − drift·t) · e^(−i·omega·t)), so one texture read animates it.

use std::f64::consts::TAU;

use glam::{DMat3, DVec2, DVec3};
use rustfft::num_complex::Complex64;
use serde::{Deserialize, Serialize};

pub use super::band_grid::BandGrid;
use super::band_grid::BandWave;
use super::recurrence::{self, Motion};
use super::{LayerSettings, SurfacePlan};
use crate::control::Progress;
use crate::error::{Error, Result, require};
use crate::math::fft::{complex_fft, nyquist_fade, signed};
use crate::math::grid::Grid;
use crate::math::random::Random;
use crate::params::{NumberOrOff, Span, params};

/// Seconds after which endless water repeats. Godot's and Bevy's shader clocks wrap then.
pub const PERIOD: f64 = 3600.0;
pub const MAX_BANDS: usize = 16;

params! {
    /// The wave bands of `endless` water.
    BandSettings {
        /// The number of bands. More give truer wave speeds, and cost a shader more texture reads.
        count: u32 = 8, [1, MAX_BANDS], slider [3, 12];
        /// The shortest and longest wavelength to bake, in metres. The finest `spectrum` layer is extended down to
        /// the shortest. Unset: the range of the layers.
        wavelength: Option<Span> = None, [0.0001, 1_000_000], slider [0.02, 1000];
    }
}

/// One wave band of endless water.
///
/// With Z from the map `band_height`, its height at rest position p after t seconds is
/// Re Z(q)·cos(omega·t) + Im Z(q)·sin(omega·t), where q = (p − drift·t) / tile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Band {
    /// The side of its square tile, in metres.
    pub tile: f64,
    /// Its shortest and longest wavelength, in metres.
    pub wavelength: [f64; 2],
    /// Radians a second.
    pub omega: f64,
    /// Metres a second along x and image y: the group velocity.
    pub drift: [f64; 2],
    /// Radians a metre: its RMS slope over its RMS height.
    pub wavenumber: f64,
    /// The mean square of its slope, over both axes.
    pub slope_variance: f64,
    /// Radians a second at which its crests pass a fixed point, on average.
    #[serde(default)]
    pub frequency: f64,
}

impl Band {
    /// Square metres.
    pub(crate) fn height_variance(&self) -> f64 {
        self.slope_variance / (self.wavenumber * self.wavenumber)
    }

    /// The same waves in deep water, if they were this many times as long.
    pub(crate) fn scaled(&self, scale: f64) -> Self {
        Self {
            tile: self.tile * scale,
            wavelength: self.wavelength.map(|metres| metres * scale),
            omega: self.omega / scale.sqrt(),
            drift: self.drift.map(|speed| speed * scale.sqrt()),
            wavenumber: self.wavenumber / scale,
            slope_variance: self.slope_variance,
            frequency: self.frequency / scale.sqrt(),
        }
    }

    /// Whole tiles along x and y, and whole cycles, in [`PERIOD`].
    pub(crate) fn motion(&self) -> [f64; 3] {
        [self.drift[0] / self.tile, self.drift[1] / self.tile, self.omega / TAU].map(|rate| (rate * PERIOD).round())
    }
}

/// The significant wave height in metres: four standard deviations of the height.
pub fn significant_height(bands: &[Band]) -> f64 {
    4.0 * bands.iter().map(Band::height_variance).sum::<f64>().sqrt()
}

/// Splits the range of wavelengths into bands of equal ratio, the longest first.
pub fn band_grids(surface: &SurfacePlan, settings: &BandSettings, side: usize) -> Result<Vec<BandGrid>> {
    let mut range = [f64::MAX, 0.0];
    for (name, layer) in &surface.layers {
        let own = layer
            .band_range(surface.context.of_layer(name))
            .map_err(|error| error.within(&format!("layers.{name}")))?;
        range = [range[0].min(own[0]), own[1].max(range[1])];
    }
    if let Some(Span(shortest, longest)) = settings.wavelength {
        require!(
            shortest < longest,
            "bands.wavelength",
            "give [shortest, longest], with the first less than the second"
        );
        range = [shortest, longest];
    }
    if range[0] >= range[1] {
        return Err(Error::setting("endless", "there are no waves; add a `spectrum`, `linear` or `circular` layer"));
    }
    let edge = |index: u32| range[1] * (range[0] / range[1]).powf(f64::from(index) / f64::from(settings.count));
    let grid = |index: u32| {
        let ([shortest, longest], texels) = ([edge(index + 1), edge(index)], side as f64);
        // A larger image is shared between more texels a wave and more waves a tile.
        let tile = (shortest * (texels * 128.0).sqrt() / 7.0).min(shortest * texels / 4.0);
        let tile = tile.max((4.0 * longest).min(shortest * texels / 2.5)).max(1.5 * longest);
        // Tiles of unrelated sizes never line up, even if the bands' ratio is a round number.
        BandGrid {
            side,
            tile: tile * (1.0 + 0.04 * Random::new(0).signed(index.into())),
            wavelength: [shortest, longest],
        }
    };
    Ok((0..settings.count).map(grid).collect())
}

/// A band's waves as the bins of one spectrum.
pub struct BandField {
    pub band: Band,
    grid: BandGrid,
    bins: Vec<Complex64>,
}

impl BandField {
    /// Every band, scaled by the gain that `surface.slope` asks for. Returns that gain too.
    pub fn all(surface: &SurfacePlan, grids: &[BandGrid], progress: Progress) -> Result<(Vec<Self>, f64)> {
        let shortest = grids[grids.len() - 1].wavelength[0];
        let field = |(index, grid): (i64, &BandGrid)| {
            progress.advance(1.0 / grids.len() as f64).map(|()| Self::new(surface, *grid, index, shortest))
        };
        let mut fields = (0..).zip(grids).map(field).collect::<Result<Vec<_>>>()?;
        let rms_slope = fields.iter().map(|field| field.band.slope_variance).sum::<f64>().sqrt();
        let gain = match surface.settings.slope {
            NumberOrOff::Number(slope) if slope < rms_slope => slope / rms_slope,
            _ => 1.0,
        };
        for field in &mut fields {
            field.bins.iter_mut().for_each(|bin| *bin *= gain);
            field.band.slope_variance *= gain * gain;
        }
        let mut motions: Vec<Motion> = fields.iter().map(|field| field.motion((gain * rms_slope).powi(2))).collect();
        recurrence::spread(&mut motions);
        for (Self { band, .. }, motion) in fields.iter_mut().zip(motions) {
            band.omega = motion.cycles as f64 * TAU / PERIOD;
            band.drift = motion.drift.to_array().map(|tiles| tiles as f64 * band.tile / PERIOD);
        }
        Ok((fields, gain))
    }

    /// `total` is the slope variance of all bands.
    fn motion(&self, total: f64) -> Motion {
        let [x, y, cycles] = self.band.motion().map(|turns| turns as i64);
        let wave = |(bin, wave): (usize, &Complex64)| {
            let crests = [bin % self.grid.side, bin / self.grid.side].map(|index| signed(index, self.grid.side));
            (crests.into(), 0.5 * wave.norm_sqr() * self.grid.wave_vector(bin).length_squared() / total.max(1e-24))
        };
        let waves = self.bins.iter().enumerate().filter(|(_, wave)| **wave != Complex64::ZERO).map(wave).collect();
        Motion { drift: [x, y].into(), cycles, waves }
    }

    fn new(surface: &SurfacePlan, grid: BandGrid, index: i64, shortest: f64) -> Self {
        let finest = surface.layers.values().filter_map(LayerSettings::spectrum_shortest).fold(f64::MAX, f64::min);
        let (mut bins, mut waves) = (vec![Complex64::ZERO; grid.side * grid.side], Vec::new());
        for (name, layer) in &surface.layers {
            let extended = (layer.spectrum_shortest() == Some(finest)).then_some(shortest.min(finest));
            waves.extend(layer.band_waves(surface.context.of_layer(name), grid, index, extended));
        }
        for wave in &mut waves {
            wave.amplitude *= nyquist_fade(grid.wave_vector(wave.bin).length() / TAU * grid.tile / grid.side as f64);
            bins[wave.bin] += wave.amplitude;
        }
        let variance = |power: i32| -> f64 {
            bins.iter()
                .enumerate()
                .filter(|(_, wave)| **wave != Complex64::ZERO)
                .map(|(bin, wave)| 0.5 * wave.norm_sqr() * grid.wave_vector(bin).length_squared().powi(power))
                .sum()
        };
        let (slope_variance, middle) = (variance(1), TAU / (grid.wavelength[0] * grid.wavelength[1]).sqrt());
        let wavenumber = if slope_variance > 1e-24 { (slope_variance / variance(0)).sqrt() } else { middle };
        let (omega, drift, frequency) = fit_dispersion(&waves, grid, wavenumber, index);
        let whole = |rate: f64, unit: f64| (rate * PERIOD / unit).round() * unit / PERIOD;
        let (omega, drift) = (whole(omega, TAU), drift.to_array().map(|speed| whole(speed, grid.tile)));
        let band =
            Band { tile: grid.tile, wavelength: grid.wavelength, omega, drift, wavenumber, slope_variance, frequency };
        Self { band, grid, bins }
    }

    /// The real and imaginary part of Z or, given an axis, of its derivative along that.
    pub fn planes(&self, axis: Option<usize>) -> [Grid; 2] {
        let (side, half_texel) = (self.grid.side, 0.5 * self.grid.tile / self.grid.side as f64);
        let mut field = self.bins.clone();
        for (bin, wave) in field.iter_mut().enumerate().filter(|(_, wave)| **wave != Complex64::ZERO) {
            let k = self.grid.wave_vector(bin);
            let factor = axis.map_or(Complex64::ONE, |axis| Complex64::I * k[axis]);
            *wave = *wave * factor * Complex64::cis(half_texel * (k.x + k.y));
        }
        complex_fft(&mut field, side, rustfft::FftDirection::Inverse);
        [Complex64::ONE, -Complex64::I]
            .map(|part| Grid::from_fn([side; 2], |x, y| (field[y * side + x] * part).re.clamp(-1e9, 1e9) as f32))
    }
}

/// The omega and drift with the least squared error of wave speed, weighted by slope energy; and the mean frequency.
fn fit_dispersion(waves: &[BandWave], grid: BandGrid, wavenumber: f64, index: i64) -> (f64, DVec2, f64) {
    /// Radians. Each band's fallback direction is turned by this from the last one's.
    const GOLDEN_ANGLE: f64 = 2.399_963;
    let energy = |wave: &BandWave| wave.amplitude.norm_sqr() * grid.wave_vector(wave.bin).length_squared();
    let total: f64 = waves.iter().map(energy).sum();
    if total < 1e-24 {
        return (0.0, DVec2::ZERO, 0.0);
    }
    let frequency = waves.iter().map(|wave| energy(wave) * wave.omega).sum::<f64>() / total;
    // The normal equations for (drift x, drift y, omega), in units of the mean wavenumber and frequency.
    let (mut matrix, mut target) = (DMat3::ZERO, DVec3::ZERO);
    for wave in waves.iter().filter(|wave| wave.omega > 0.0) {
        let (row, weight) =
            ((grid.wave_vector(wave.bin) / wavenumber).extend(1.0) * frequency / wave.omega, energy(wave) / total);
        matrix += DMat3::from_cols(row * row.x, row * row.y, row * row.z) * weight;
        target += row * weight;
    }
    // A band of one or two waves does not fix all three.
    let mut drift = ((matrix + DMat3::from_diagonal(DVec3::new(1e-4, 1e-4, 0.0))).inverse() * target).truncate();
    // Waves from all sides have no net drift, and would repeat every period. A little drift hides that.
    if drift.length() < 0.05 {
        drift = 0.05 * DVec2::from_angle(GOLDEN_ANGLE * index as f64);
    }
    let omega = (target.z - matrix.z_axis.truncate().dot(drift)) / matrix.z_axis.z;
    (omega * frequency, drift * frequency / wavenumber, frequency)
}
