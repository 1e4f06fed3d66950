//! One Gerstner wave, as the manifest lists it.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::{GRAVITY, LayerSummary};

/// A Gerstner wave. Lengths are metres, before the surface's gain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wave {
    #[serde(flatten)]
    pub form: Form,
    pub wavelength: f64,
    /// From crest to trough.
    pub height: f64,
    pub sharpness: f64,
    /// Whole periods a loop.
    pub cycles: u64,
    /// In periods.
    pub phase: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Form {
    Circular { center: [f64; 2], reach: f64 },
    Linear { k: [i64; 2] },
}

impl Wave {
    /// How far the wave has moved on at loop phase `t`, in periods from 0 to 1.
    pub(super) fn advance(&self, t: f64) -> f64 {
        (self.cycles as f64 * t).rem_euclid(1.0)
    }
}

/// Hertz, in deep water.
pub fn frequency(wavelength: f64) -> f64 {
    (GRAVITY / (TAU * wavelength)).sqrt()
}

/// Radians a second in deep water, at this many radians a metre.
pub fn omega(wavenumber: f64) -> f64 {
    (GRAVITY * wavenumber).sqrt()
}

/// The summary of `count` waves, the shortest of which is given.
pub fn summary(shortest: f64, count: u32) -> LayerSummary {
    LayerSummary {
        shortest: Some(shortest),
        detail: 16.0 / shortest,
        frequency: frequency(shortest),
        bytes: f64::from(count) * 2.0 * size_of::<Wave>() as f64,
        ..LayerSummary::default()
    }
}
