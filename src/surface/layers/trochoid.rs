//! The profile of a Gerstner wave, p(u) = cos θ + q/2, where θ − q·sin θ = 2πu, as a sum of cosines.

use std::f64::consts::PI;

use crate::math::fft::nyquist_fade;

/// Harmonics weaker than this are left out. At the greatest sharpness about 180 remain.
const NEGLIGIBLE: f64 = 1e-6;

/// A profile is left whole if fading would take less than this share of its RMS: so faint a tail cannot be seen to
/// alias, and leaving it keeps heights true to the formula.
const FAINT_TAIL: f64 = 0.006;

pub struct Trochoid {
    /// The amplitude of cos(2πnu), from n = 1.
    amplitudes: Vec<f64>,
    /// From this many pixels a wavelength, no harmonic needs fading.
    whole_from: f64,
}

impl Trochoid {
    pub fn new(sharpness: f64) -> Self {
        // Bessel's integral, 2/n · J'ₙ(nq). The midpoint rule is exact for so smooth and periodic an integrand.
        let amplitude = |n: u32| {
            let points = 2 * n + 16;
            let term = |index: u32| {
                let theta = PI * (f64::from(index) + 0.5) / f64::from(points);
                theta.sin() * (f64::from(n) * (theta - sharpness * theta.sin())).sin()
            };
            2.0 / f64::from(n * points) * (0..points).map(term).sum::<f64>()
        };
        let mut profile =
            Self { amplitudes: (1..).map(amplitude).take_while(|a| *a > NEGLIGIBLE).collect(), whole_from: 0.0 };
        let allowed = FAINT_TAIL.powi(2) * 2.0 * profile.mean_square(0);
        let lost =
            |pixels: f64| profile.harmonics().map(|(n, a)| (a * (1.0 - nyquist_fade(n / pixels))).powi(2)).sum::<f64>();
        profile.whole_from = (3..1000).map(f64::from).find(|&pixels| lost(pixels) < allowed).unwrap_or(f64::MAX);
        profile
    }

    /// Each harmonic's number and amplitude.
    pub fn harmonics(&self) -> impl Iterator<Item = (f64, f64)> {
        (1..).map(f64::from).zip(self.amplitudes.iter().copied())
    }

    pub fn fundamental(&self) -> f64 {
        self.amplitudes[0]
    }

    pub fn is_whole_at(&self, pixels: f64) -> bool {
        pixels >= self.whole_from
    }

    /// The harmonics that a wavelength of so many pixels can show.
    pub fn visible(&self, pixels: f64) -> impl Iterator<Item = (f64, f64)> {
        let whole = self.is_whole_at(pixels);
        self.harmonics()
            .map(move |(n, a)| (n, if whole { a } else { a * nyquist_fade(n / pixels) }))
            .take_while(|(_, a)| *a > 0.0)
    }

    /// The mean square of a derivative by 2πu; order 0 is the profile itself.
    pub fn mean_square(&self, order: i32) -> f64 {
        self.harmonics().map(|(n, a)| 0.5 * (a * n.powi(order)).powi(2)).sum()
    }
}
