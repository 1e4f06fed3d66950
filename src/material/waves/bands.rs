//! Plays endless water on the CPU, by the formulas of `shaders/core/bands.glsl`.

use std::f64::consts::TAU;
use std::sync::Arc;

use glam::{DVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use crate::image::texture::{Meaning, Texture};
use crate::manifest::Manifest;
use crate::material::bands::{BandConstants, foam_cover};
use crate::math::grid::{floor, smoothstep};
use crate::math::simd::ROUNDER;
use crate::surface::bands::{Band, MAX_BANDS};

#[derive(Clone)]
pub struct Bands {
    /// `band_height` and `band_slope`.
    pub maps: [Arc<Texture>; 2],
    pub constants: BandConstants,
    bands: Vec<BandTexels>,
    side: usize,
    choppiness: f32,
}

/// One band's maps with their channels interleaved, so that a look-up touches few cache lines. Each has one more row and
/// column than the band, copied from its first, so that a look-up wraps only once.
#[derive(Clone)]
struct BandTexels {
    band: Band,
    heights: Vec<Vec2>,
    slopes: Vec<Vec4>,
}

/// A band at one position and moment. Positions near it are offsets in metres, for which f32 is enough.
#[derive(Clone, Copy, Default)]
pub struct BandState {
    texels_per_metre: f32,
    /// The position in texels, within the tile.
    place: Vec2,
    /// The cosine and sine of its phase.
    phasor: Vec2,
    /// Metres of horizontal displacement for a slope of 1.
    shift_per_slope: f32,
}

pub type States = [BandState; MAX_BANDS];

impl Bands {
    /// `None` unless these are the two maps of the manifest's bands.
    pub fn new(manifest: &Manifest, maps: [Arc<Texture>; 2]) -> Option<Self> {
        let [heights, slopes] = &maps;
        let [side, _] = heights.size();
        let fits = |map: &Texture, meaning: Meaning| {
            map.meaning == meaning && map.size() == [side; 2] && map.frames() == manifest.bands.len()
        };
        let texels = |(index, band): (usize, &Band)| {
            let (height, slope) = (&heights.frames[index], &slopes.frames[index]);
            let padded = || (0..=side).flat_map(|y| (0..=side).map(move |x| y % side * side + x % side));
            BandTexels {
                band: band.clone(),
                heights: padded().map(|at| [0, 1].map(|channel| height[channel].data[at]).into()).collect(),
                slopes: padded().map(|at| [0, 1, 2, 3].map(|channel| slope[channel].data[at]).into()).collect(),
            }
        };
        (fits(heights, Meaning::ComplexHeight) && fits(slopes, Meaning::ComplexSlope)).then(|| Self {
            bands: manifest.bands.iter().enumerate().map(texels).collect(),
            side,
            choppiness: manifest.choppiness() as f32,
            constants: BandConstants::of(manifest),
            maps: maps.clone(),
        })
    }

    pub fn states(&self, position: DVec2, seconds: f64) -> States {
        let fraction = |value: f64| (value - floor(value) as f64).clamp(0.0, 1.0) as f32;
        let mut states = States::default();
        for (state, BandTexels { band, .. }) in states.iter_mut().zip(&self.bands) {
            let tiles = (position - DVec2::from(band.drift) * seconds) / band.tile;
            *state = BandState {
                texels_per_metre: self.side as f32 / band.tile as f32,
                place: Vec2::new(fraction(tiles.x), fraction(tiles.y)) * self.side as f32 - 0.5,
                phasor: Vec2::from_angle(TAU as f32 * fraction(band.omega / TAU * seconds)),
                shift_per_slope: self.choppiness / band.wavenumber as f32,
            };
        }
        states
    }

    /// The same states, in which the bands with a wavenumber under `cutoff` have died down.
    pub fn sheltered(&self, mut states: States, cutoff: f32) -> States {
        for (state, BandTexels { band, .. }) in states.iter_mut().zip(&self.bands) {
            state.phasor *= smoothstep(0.5, 1.5, band.wavenumber / (f64::from(cutoff) + 1e-6)) as f32;
        }
        states
    }

    /// The horizontal displacement by the bands that are high enough to move the others.
    #[inline(always)]
    pub fn shift(&self, states: &States, rest: Vec2) -> Vec2 {
        self.shift_by(self.constants.displacing, states, rest)
    }

    pub fn height(&self, states: &States, rest: Vec2) -> f32 {
        self.bands.iter().zip(states).map(|(band, state)| self.band_height(band, state, rest)).sum()
    }

    /// Along x, along z and up.
    pub fn offset(&self, states: &States, rest: Vec2) -> Vec3 {
        self.shift_by(self.bands.len(), states, rest).extend(self.height(states, rest))
    }

    /// The slope of waves that are `scale` times as high.
    pub fn slope(&self, states: &States, rest: Vec2, scale: f32) -> Vec2 {
        let (mut slope, mut compression) = (Vec2::ZERO, 0.0);
        for (band, state) in self.bands.iter().zip(states) {
            slope += self.band_slope(band, state, rest);
            compression += band.band.wavenumber as f32 * self.band_height(band, state, rest);
        }
        scale * slope / (1.0 - 0.75 * self.choppiness * scale * compression).max(0.4)
    }

    /// The foam's coverage, as in `wb_waves_foam`.
    pub fn foam(&self, states: &States, rest: Vec2, scale: f32) -> f32 {
        let breaking = |((band, state), [_, wavenumber, _, share]): ((&BandTexels, &BandState), &[f64; 4])| {
            let height = self.bilinear(&band.heights, state, rest);
            share * wavenumber * Vec2::new(height.dot(state.phasor), state.phasor.perp_dot(height)).as_dvec2()
        };
        let bands = self.bands.iter().zip(states).zip(&self.constants.bands).take(self.constants.foam_bands);
        let squeeze = self.constants.choppiness * f64::from(scale) * bands.map(breaking).sum::<DVec2>();
        foam_cover(squeeze, self.constants.foam) as f32
    }

    #[inline(always)]
    fn shift_by(&self, count: usize, states: &States, rest: Vec2) -> Vec2 {
        let bands = self.bands[..count].iter().zip(states);
        bands.map(|(band, state)| self.band_slope(band, state, rest) * state.shift_per_slope).sum()
    }

    #[inline(always)]
    fn band_height(&self, band: &BandTexels, state: &BandState, rest: Vec2) -> f32 {
        self.bilinear(&band.heights, state, rest).dot(state.phasor)
    }

    #[inline(always)]
    fn band_slope(&self, band: &BandTexels, state: &BandState, rest: Vec2) -> Vec2 {
        let slope = self.bilinear(&band.slopes, state, rest);
        slope.xy() * state.phasor.x + slope.zw() * state.phasor.y
    }

    #[inline(always)]
    fn bilinear<T>(&self, texels: &[T], state: &BandState, rest: Vec2) -> T
    where
        T: Copy + std::ops::Add<Output = T> + std::ops::Mul<f32, Output = T>,
    {
        let (place, side) = (state.place + rest * state.texels_per_metre, self.side as i32);
        let axis = |place: f32| {
            let rounded = f64::from(place) - 0.5 + ROUNDER;
            let low = rounded.to_bits() as i32;
            // A division would take as long as all the rest.
            let first = if self.side.is_power_of_two() { low & (side - 1) } else { low.rem_euclid(side) };
            (first as usize, place - (rounded - ROUNDER) as f32)
        };
        let ((left, across), (top, down)) = (axis(place.x), axis(place.y));
        let row = |y: usize| {
            let pair = &texels[y * (self.side + 1) + left..][..2];
            pair[0] * (1.0 - across) + pair[1] * across
        };
        row(top) * (1.0 - down) + row(top + 1) * down
    }
}
