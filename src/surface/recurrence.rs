//! Keeps endless water from looking as it did minutes before.
//!
//! A band comes back when it has drifted a whole tile, and the water does when several bands come back at once. Every wave
//! makes whole cycles in a period, so the slopes' autocorrelation is the Fourier transform of a histogram of those cycles.

use glam::{DVec2, I64Vec2};
use rustfft::FftPlanner;
use rustfft::num_complex::Complex32;

use crate::math::random::Random;

/// The moments of a period at which the correlation is known.
const MOMENTS: usize = 1 << 18;
/// As shares of the period: the lags that a player could notice. Before the first, long waves are still the same waves.
const LAGS: std::ops::Range<f64> = 5.0 / 3600.0..600.0 / 3600.0;
/// The correlation above which other motions are tried.
const NOTICEABLE: f32 = 0.2;
const TRIES_A_BAND: i64 = 24;

/// One band, in whole tiles and cycles a period.
pub struct Motion {
    pub drift: I64Vec2,
    pub cycles: i64,
    /// Each wave's crests across the tile, and its share of the slope variance of all bands.
    pub waves: Vec<(I64Vec2, f64)>,
}

/// Turns the bands' drifts a little, until no lag is noticeable or no try helps. Each band keeps its mean frequency.
pub fn spread(bands: &mut [Motion]) {
    let fft = FftPlanner::new().plan_fft_forward(MOMENTS);
    let correlation = |bands: &[Motion]| -> Vec<f32> {
        let mut histogram = vec![Complex32::ZERO; MOMENTS];
        for band in bands {
            for (crests, share) in &band.waves {
                let cycles = band.cycles.wrapping_add(band.drift.wrapping_mul(*crests).element_sum());
                histogram[cycles as usize % MOMENTS].re += *share as f32;
            }
        }
        fft.process(&mut histogram);
        let [first, end] = [LAGS.start, LAGS.end].map(|lag| (lag * MOMENTS as f64) as usize);
        histogram[first..end].iter().map(|sum| sum.re).collect()
    };
    let excess = |total: &[f32]| total.iter().map(|value| (value - NOTICEABLE).max(0.0).powi(2)).sum::<f32>();
    let mut total = correlation(bands);
    let mut known: Vec<Option<Vec<f32>>> = vec![None; bands.len()];
    let count = bands.len();
    for (attempt, index) in (0..TRIES_A_BAND).flat_map(|attempt| (0..count).map(move |index| (attempt, index))) {
        if excess(&total) == 0.0 {
            return;
        }
        let tried = turned(&bands[index], Random::new(0).at(attempt).at(index as i64));
        let new = correlation(std::slice::from_ref(&tried));
        let old = known[index].get_or_insert_with(|| correlation(&bands[index..=index]));
        let changed: Vec<f32> =
            total.iter().zip(old.iter().zip(&new)).map(|(all, (old, new))| all - old + new).collect();
        if excess(&changed) < 0.9 * excess(&total) {
            (bands[index], total, *old) = (tried, changed, new);
        }
    }
}

/// Up to 7 degrees to either side, and 2% faster or slower.
fn turned(band: &Motion, random: Random) -> Motion {
    let turn = DVec2::from_angle(0.12 * random.signed(0)) * (1.0 + 0.02 * random.signed(1));
    let drift = turn.rotate(band.drift.as_dvec2()).round().as_i64vec2();
    let total: f64 = band.waves.iter().map(|(_, share)| share).sum();
    let mean: DVec2 = band.waves.iter().map(|(crests, share)| crests.as_dvec2() * share / total).sum();
    let cycles = band.cycles - (drift - band.drift).as_dvec2().dot(mean).round() as i64;
    Motion { drift, cycles, waves: band.waves.clone() }
}
