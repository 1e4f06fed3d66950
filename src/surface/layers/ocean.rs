//! A wind sea from a measured wave spectrum: one sine for each wave vector that fits the tile.
//!
//! Tessendorf, "Simulating Ocean Water", 2001, with the spectra in Horvath, "Empirical Directional Wave Spectra for
//! Computer Graphics", 2015.

use std::f64::consts::{PI, TAU};

use rayon::prelude::*;
use rustfft::num_complex::{Complex32, Complex64};

use super::{BandGrid, BandWave, GRAVITY, LayerContext, LayerSummary, MeanSquares};
use crate::error::{Result, require};
use crate::math::fft::{Spectrum, nyquist_fade, to_f32};
use crate::math::grid::Size;
use crate::params::{Span, choice, params};

choice! {
    /// A formula for how wave energy is spread over frequency.
    Model { Phillips = "phillips", PiersonMoskowitz = "pierson-moskowitz", Jonswap = "jonswap", Tma = "tma" }
}

params! {
    /// A `spectrum` layer.
    OceanSettings {
        /// `phillips` and `pierson-moskowitz` are fully grown seas, `jonswap` one still growing over `fetch`, and `tma`
        /// that in water of finite `depth`.
        model: Model = Model::Jonswap;
        /// The wind's speed in metres a second, 10 m above the water.
        wind: f64 = 6.0, [0.1, 100], slider [1, 30];
        /// Where the waves travel, in degrees: 0 is right, 90 is down the image.
        direction: f64 = 0.0, [-3600, 3600], slider [-180, 180];
        /// Metres of open water that the wind has crossed, for `jonswap` and `tma`.
        fetch: f64 = 5000.0, [1, 10_000_000], slider [100, 200_000];
        /// The water's depth in metres. Shallow water slows long waves, and with `tma` lowers them.
        depth: f64 = 100.0, [0.01, 100_000], slider [0.5, 200];
        /// The angle from `direction`, in degrees, at which waves have half the energy. 180 is all directions alike.
        spread: f64 = 45.0, [2, 180];
        /// Lines the long waves up into parallel crests.
        swell: f64 = 0.0, [0, 1];
        /// The band of wavelengths to keep, in metres: above the first, up to the second.
        wavelength: Span = Span(0.05, 10_000.0), [0.0001, 1_000_000], slider [0.02, 1000];
    }
}

impl OceanSettings {
    /// Whether `fetch` was changed for a model that has none.
    pub fn ignores_fetch(&self) -> bool {
        matches!(self.model, Model::Phillips | Model::PiersonMoskowitz) && self.fetch != Self::default().fetch
    }
}

/// Surface tension over density, in m³/s².
const TENSION: f64 = 7.4e-5;

/// Phillips' constant for a saturated sea.
const SATURATION: f64 = 0.0081;

/// The share of the height's variance at each end of the spectrum that does not decide the loop's timing.
const MINOR_SHARE: f64 = 0.03;

pub struct Ocean {
    settings: OceanSettings,
    context: LayerContext,
    /// Radians a second.
    peak: f64,
    /// The exponent s of the directional spread cos²ˢ(θ/2).
    narrowness: f64,
    alpha: f64,
}

impl Ocean {
    pub fn new(settings: &OceanSettings, context: LayerContext) -> Self {
        let OceanSettings { wind, fetch, .. } = *settings;
        let (alpha, peak) = match settings.model {
            Model::Phillips => (SATURATION, 0.8f64.powf(0.25) * GRAVITY / wind),
            // Their wind was measured at 19.5 m, where it is 2.6% faster.
            Model::PiersonMoskowitz => (SATURATION, 0.877 * GRAVITY / (1.026 * wind)),
            Model::Jonswap | Model::Tma => (
                0.076 * (wind * wind / (fetch * GRAVITY)).powf(0.22),
                22.0 * (GRAVITY * GRAVITY / (wind * fetch)).cbrt(),
            ),
        };
        let narrowness = if settings.spread < 180.0 {
            0.5 * 0.5f64.ln() / (0.5 * settings.spread).to_radians().cos().ln()
        } else {
            0.0
        };
        Self { settings: settings.clone(), context, peak, narrowness, alpha }
    }

    /// Radians a second at wave number `k`, and the group velocity.
    fn dispersion(&self, k: f64) -> (f64, f64) {
        let (restoring, tanh_kd) = (GRAVITY * k + TENSION * k * k * k, (k * self.settings.depth).tanh());
        let omega = (restoring * tanh_kd).sqrt();
        let rate =
            (GRAVITY + 3.0 * TENSION * k * k) * tanh_kd + restoring * self.settings.depth * (1.0 - tanh_kd * tanh_kd);
        (omega, rate / (2.0 * omega))
    }

    /// The height's variance for each unit of wave number, over all directions, and the frequency there.
    fn density(&self, k: f64) -> (f64, f64) {
        let (omega, group_velocity) = self.dispersion(k);
        let mut energy = self.alpha * GRAVITY * GRAVITY / omega.powi(5) * (-1.25 * (self.peak / omega).powi(4)).exp();
        if matches!(self.settings.model, Model::Jonswap | Model::Tma) {
            let width = if omega <= self.peak { 0.07 } else { 0.09 };
            energy *= 3.3f64.powf((-0.5 * ((omega / self.peak - 1.0) / width).powi(2)).exp());
        }
        if self.settings.model == Model::Tma {
            // Thompson and Vincent's fit to Kitaigorodskii's depth factor.
            let depth = (omega * (self.settings.depth / GRAVITY).sqrt()).min(2.0);
            energy *= if depth <= 1.0 { 0.5 * depth * depth } else { 1.0 - 0.5 * (2.0 - depth).powi(2) };
        }
        (energy * group_velocity, omega)
    }

    /// The share of the energy for each radian, at an angle from the wind with this cosine.
    fn spreading(&self, omega: f64, cosine: f64) -> f64 {
        let s = self.narrowness + 32.0 * (self.peak / omega).tanh() * self.settings.swell.powi(2);
        // Γ(s + 1) / Γ(s + ½), to within 0.1%.
        let gamma_ratio = (s + 0.25 + 1.0 / (32.0 * s + 14.64)).sqrt();
        (0.5 + 0.5 * cosine).max(0.0).powf(s) * gamma_ratio / (2.0 * PI.sqrt())
    }

    /// Thin rings of the band that the tile can hold: wave number and variance.
    fn rings(&self) -> Vec<(f64, f64)> {
        const RINGS: u32 = 512;
        let Span(shortest, longest) = self.settings.wavelength;
        let low = TAU / longest.min(self.context.tile[0].max(self.context.tile[1]));
        let step = (TAU / shortest / low).ln().max(0.0) / f64::from(RINGS);
        let ks = (0..RINGS).map(|ring| low * (step * (f64::from(ring) + 0.5)).exp());
        ks.map(|k| (k, self.density(k).0 * k * step)).collect()
    }

    pub(super) fn mean_squares(&self) -> MeanSquares {
        self.rings()
            .into_iter()
            .map(|(k, variance)| MeanSquares { slope: variance * k * k, curvature: variance * k.powi(4) })
            .sum()
    }

    pub fn summary(&self) -> Result<LayerSummary> {
        let (Span(shortest, longest), side) =
            (self.settings.wavelength, self.context.tile[0].max(self.context.tile[1]));
        require!(
            shortest < if self.context.is_endless { longest } else { longest.min(side) },
            "wavelength",
            "the band holds no wave that fits a tile of {side} m; give [shortest, longest]"
        );
        let rings = self.rings();
        let total: f64 = rings.iter().map(|ring| ring.1).sum();
        let k_at = |share: f64| {
            let mut below = 0.0;
            let reached = rings.iter().find(|ring| {
                below += ring.1;
                below >= share * total
            });
            reached.map_or(TAU / shortest, |ring| ring.0)
        };
        let (long, short) = (k_at(MINOR_SHARE), k_at(1.0 - MINOR_SHARE));
        Ok(LayerSummary {
            shortest: Some(TAU / short),
            detail: 6.0 / shortest,
            frequency: self.dispersion(short).0 / TAU,
            spectrum_columns: self.context.tile[0] / shortest,
            slowest: TAU / self.dispersion(long).0,
            ..LayerSummary::default()
        })
    }

    /// Its own range, less the long waves that hold almost no energy.
    pub(super) fn band_range(&self) -> [f64; 2] {
        let Span(shortest, longest) = self.settings.wavelength;
        // In deep water, 0.1% of the energy is in waves over 2.3 times the length of the peak's.
        [shortest, longest.min((2.3 * TAU * GRAVITY / self.peak.powi(2)).max(4.0 * shortest))]
    }

    pub(super) fn band_waves(&self, grid: BandGrid, index: i64, extended: Option<f64>) -> Vec<BandWave> {
        let (Span(shortest, longest), random) =
            (self.settings.wavelength, self.context.random.named("bands").at(index));
        let wind = glam::DVec2::from_angle(self.settings.direction.to_radians());
        let wave = |bin: usize| {
            let (vector, per_bin) = (grid.wave_vector(bin), TAU / grid.tile);
            let k = Some(vector.length())
                .filter(|k| grid.holds(TAU / k) && (extended.unwrap_or(shortest)..=longest).contains(&(TAU / k)))?;
            let (density, omega) = self.density(k);
            let variance = density / k * per_bin * per_bin * self.spreading(omega, vector.dot(wind) / k);
            Some(BandWave {
                bin,
                amplitude: Complex64::from_polar((2.0 * variance).sqrt(), TAU * random.unit(bin as i64)),
                omega,
            })
        };
        grid.bins().filter_map(wave).collect()
    }

    /// The waves that a grid of this size can show. Each is seeded by its wave vector, so every size has the same sea.
    pub fn modes(&self, size: Size, gain: f64) -> Modes {
        let LayerContext { tile, random, .. } = self.context;
        let Span(shortest, longest) = self.settings.wavelength;
        let (sin, cos) = self.settings.direction.to_radians().sin_cos();
        let layout = Spectrum::empty(size);
        let mode = |kx: i64, ky: i64| {
            let crests = [kx as f64 / tile[0], ky as f64 / tile[1]];
            let per_metre = (crests[0] * crests[0] + crests[1] * crests[1]).sqrt();
            let kept = nyquist_fade((kx as f64 / size[0] as f64).hypot(ky as f64 / size[1] as f64));
            if kept == 0.0 || per_metre * shortest >= 1.0 || per_metre * longest < 1.0 {
                return Mode::default();
            }
            let k = TAU * per_metre;
            let (density, omega) = self.density(k);
            let variance = density / k * TAU * TAU / (tile[0] * tile[1]);
            let [with, against] = [1, -1].map(|sign| {
                let cosine = sign as f64 * (crests[0] * cos + crests[1] * sin) / per_metre;
                let amplitude = gain * kept * (2.0 * variance * self.spreading(omega, cosine)).sqrt();
                // Fainter waves would leave denormal numbers, which are slow.
                let amplitude = if amplitude < 1e-15 { 0.0 } else { amplitude };
                Complex64::from_polar(0.5 * amplitude, TAU * random.at(sign * kx).unit(sign * ky))
            });
            let centre = Spectrum::to_pixel_centre(size, [kx, ky]);
            let cycles = self.context.cycles(omega / TAU).min(u16::MAX.into()) as u16;
            Mode { with: to_f32(with * centre), against: to_f32(against.conj() * centre), cycles }
        };
        let columns = (size[0] / 2).min((tile[0] / shortest) as usize) + 1;
        let modes: Vec<Mode> = (0..columns * size[1])
            .into_par_iter()
            .map(|index| mode((index / size[1]) as i64, layout.ky(index % size[1])))
            .collect();
        Modes { fastest: modes.iter().map(|mode| mode.cycles).max().unwrap_or(0), modes }
    }
}

/// The two waves in one bin: along its wave vector, and against it.
#[derive(Clone, Copy, Default)]
struct Mode {
    with: Complex32,
    against: Complex32,
    cycles: u16,
}

/// An ocean laid out like a [`Spectrum`]'s bins.
pub struct Modes {
    modes: Vec<Mode>,
    fastest: u16,
}

impl Modes {
    pub fn add(&self, t: f64, spectrum: &mut Spectrum) {
        let phasors: Vec<Complex32> =
            (0..=self.fastest).map(|cycles| to_f32(Complex64::cis(-TAU * f64::from(cycles) * t))).collect();
        spectrum.widen(self.modes.len() / spectrum.size[1] - 1);
        for (bin, mode) in spectrum.bins.iter_mut().zip(&self.modes) {
            let phasor = phasors[usize::from(mode.cycles)];
            *bin += mode.with * phasor + mode.against * phasor.conj();
        }
    }
}
