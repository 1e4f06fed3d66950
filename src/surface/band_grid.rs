//! The grid of one wave band, and the waves that a layer puts on it.

use std::f64::consts::TAU;

use glam::DVec2;
use rustfft::num_complex::Complex64;

use crate::math::fft::signed;

/// One band's grid, before it has waves.
#[derive(Clone, Copy, Debug)]
pub struct BandGrid {
    /// Texels a side.
    pub side: usize,
    /// Metres a side.
    pub tile: f64,
    /// It holds waves from the first of these lengths up to, but not including, the second.
    pub wavelength: [f64; 2],
}

impl BandGrid {
    pub fn holds(&self, wavelength: f64) -> bool {
        (self.wavelength[0]..self.wavelength[1]).contains(&wavelength)
    }

    /// Whether its shortest waves have too few texels, and fade out.
    pub fn is_too_coarse(&self) -> bool {
        self.wavelength[0] * self.side as f64 / self.tile < 2.3
    }

    /// The bins of its spectrum that may hold a wave of the band, in order. Most do not.
    pub fn bins(&self) -> impl Iterator<Item = usize> {
        let (side, highest) = (self.side, (self.tile / self.wavelength[0]).ceil() as i64);
        let indices = (0..side).filter(move |index| signed(*index, side).abs() <= highest);
        indices.clone().flat_map(move |y| indices.clone().map(move |x| y * side + x))
    }

    /// The wave vector of one bin of its spectrum, in radians a metre.
    pub fn wave_vector(&self, bin: usize) -> DVec2 {
        DVec2::from([bin % self.side, bin / self.side].map(|index| signed(index, self.side) as f64)) * TAU / self.tile
    }
}

/// The wave Re(amplitude · e^(i(k·p − omega·t))), whose k is that of a bin.
pub struct BandWave {
    pub bin: usize,
    pub amplitude: Complex64,
    pub omega: f64,
}
