//! Straight-crested Gerstner (trochoidal) waves. Each harmonic of each is one bin of the spectrum.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use rustfft::num_complex::Complex64;

use super::trochoid::Trochoid;
use super::wave::{self, Form, Wave};
use super::{BandGrid, BandWave, LayerContext, LayerSummary, MeanSquares};
use crate::math::fft::Spectrum;
use crate::math::grid::Edge;
use crate::math::random::Random;
use crate::params::params;

params! {
    /// A `linear` layer.
    LinearSettings {
        /// The number of waves.
        count: u32 = 20, [0, 100_000], slider [1, 200];
        /// The most frequent wavelength in metres. Each wave snaps to a whole number of crests across the tile.
        wavelength: f64 = 1.8, [0.0001, 1_000_000], slider [0.05, 20];
        /// The spread of wavelengths: the standard deviation of their logarithm.
        variation: f64 = 0.35, [0, 3], slider [0, 1];
        /// Where the waves travel, in degrees: 0 is right, 90 is down the image.
        direction: f64 = 0.0, [-3600, 3600], slider [-180, 180];
        /// The half-angle around `direction`, in degrees.
        spread: f64 = 25.0, [0, 180];
        /// Wavelength over crest-to-trough height. Real waves break below 7.
        ratio: f64 = 7.0, [7, 1_000_000_000], slider [7, 200];
        /// 0 is a sine; more points the crests and flattens the troughs.
        sharpness: f64 = 0.6, [0, 0.9];
    }
}

impl LinearSettings {
    pub(super) fn waves(&self, context: LayerContext) -> impl Iterator<Item = Wave> {
        (0..self.count).map(move |index| {
            let random = context.random.at(index.into());
            let (wanted, (sin, cos)) = self.unsnapped(random);
            let exact = [cos * context.tile[0] / wanted, sin * context.tile[1] / wanted];
            let mut k = exact.map(|crests| crests.round() as i64);
            if k == [0, 0] {
                let axis = usize::from(exact[1].abs() > exact[0].abs());
                k[axis] = exact[axis].signum() as i64;
            }
            let wavelength = 1.0 / (k[0] as f64 / context.tile[0]).hypot(k[1] as f64 / context.tile[1]);
            Wave {
                form: Form::Linear { k },
                wavelength,
                height: wavelength / self.ratio,
                sharpness: self.sharpness,
                cycles: context.cycles(wave::frequency(wavelength)),
                phase: random.unit(2),
            }
        })
    }

    /// One wave's length, and the sine and cosine of its direction, before it is snapped to a tile.
    fn unsnapped(&self, random: Random) -> (f64, (f64, f64)) {
        (
            self.wavelength * (self.variation * random.gaussian(0)).exp(),
            (self.direction + self.spread * random.signed(1)).to_radians().sin_cos(),
        )
    }

    pub(super) fn band_range(&self, context: LayerContext) -> [f64; 2] {
        let lengths = (0..self.count).map(|index| self.unsnapped(context.random.at(index.into())).0);
        lengths.fold([f64::MAX, 0.0], |[low, high], length| [low.min(0.99 * length), high.max(1.01 * length)])
    }

    /// Each wave is one bin. Its higher harmonics are left out, since choppiness sharpens the crests again.
    pub(super) fn band_waves(&self, context: LayerContext, grid: BandGrid) -> Vec<BandWave> {
        let fundamental = Trochoid::new(self.sharpness).fundamental();
        let wave = |index: u32| {
            let random = context.random.at(index.into());
            let (length, (sin, cos)) = self.unsnapped(random);
            let [x, y] = [cos, sin].map(|part| Edge::Wrap.index((part * grid.tile / length).round() as i64, grid.side));
            let (bin, is_resolved) = (y * grid.side + x, 2.0 * grid.tile < length * grid.side as f64);
            let amplitude = Complex64::from_polar(0.5 * fundamental * length / self.ratio, TAU * random.unit(2));
            (grid.holds(length) && is_resolved).then(|| BandWave {
                bin,
                amplitude,
                omega: wave::omega(grid.wave_vector(bin).length()),
            })
        };
        (0..self.count).filter_map(wave).collect()
    }

    pub(super) fn summary(&self, context: LayerContext) -> LayerSummary {
        let shortest = self.waves(context).map(|wave| wave.wavelength).reduce(f64::min);
        shortest.map_or_else(LayerSummary::default, |shortest| wave::summary(shortest, self.count))
    }
}

/// Adds one layer's waves at loop phase `t`. `pixel` is the longer side of a pixel in metres.
pub fn add(waves: &[Wave], profile: &Trochoid, t: f64, pixel: f64, gain: f64, spectrum: &mut Spectrum) {
    for wave in waves {
        let Form::Linear { k } = wave.form else { continue };
        let phasor = Complex64::cis(TAU * (wave.phase - wave.advance(t)));
        let mut harmonic = Complex64::from(0.5 * wave.height * gain);
        for (n, amplitude) in profile.visible(wave.wavelength / pixel) {
            harmonic *= phasor;
            spectrum.add_wave(k.map(|k| k * n as i64), harmonic * amplitude);
        }
    }
}

pub(super) fn mean_squares(waves: &[Wave]) -> MeanSquares {
    let Some(first) = waves.first() else { return MeanSquares::default() };
    let profile = Trochoid::new(first.sharpness);
    // Waves that snapped to the same crests stay in phase, so they add as phasors.
    let mut groups: BTreeMap<[i64; 2], Vec<&Wave>> = BTreeMap::new();
    for wave in waves {
        if let Form::Linear { k } = wave.form {
            groups.entry(k).or_default().push(wave);
        }
    }
    let harmonic = |group: &[&Wave], (n, amplitude): (f64, f64)| {
        let sum: Complex64 =
            group.iter().map(|wave| Complex64::from_polar(0.5 * wave.height, TAU * n * wave.phase)).sum();
        let k_squared = (TAU * n / group[0].wavelength).powi(2);
        let slope = 0.5 * sum.norm_sqr() * amplitude * amplitude * k_squared;
        MeanSquares { slope, curvature: slope * k_squared }
    };
    groups.values().flat_map(|group| profile.harmonics().map(|term| harmonic(group, term))).sum()
}
