//! Plays endless water on the CPU, by the formulas of `shaders/core/bands.glsl`.

use std::f64::consts::TAU;

use glam::{DVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::Manifest;
use crate::image::texture::{Meaning, Texture};
use crate::math::grid::floor;
use crate::math::simd::ROUNDER;
use crate::surface::bands::{Band, MAX_BANDS, PERIOD, significant_height};

/// Fixed-point steps that undo the choppy displacement.
pub const INVERSE_STEPS: usize = 6;
/// Seconds before and after a moment, between which velocity is measured.
pub const VELOCITY_STEP: f64 = 0.01;

#[derive(Clone)]
pub struct Endless {
    bands: Vec<BandTexels>,
    side: usize,
    choppiness: f32,
    /// The number of bands, from the first, whose waves are high enough to move the others.
    displacing: usize,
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
struct BandState {
    texels_per_metre: f32,
    /// The position in texels, within the tile.
    place: Vec2,
    /// The cosine and sine of its phase.
    phasor: Vec2,
    /// Metres of horizontal displacement for a slope of 1.
    shift_per_slope: f32,
}

type States = [BandState; MAX_BANDS];

impl Endless {
    /// `None` unless these are the two maps of the manifest's bands.
    pub fn new(manifest: &Manifest, heights: &Texture, slopes: &Texture) -> Option<Self> {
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
            displacing: displacing_bands(&manifest.bands),
        })
    }

    pub fn height(&self, position: DVec2, seconds: f64) -> f32 {
        let states = self.states(position, seconds);
        self.total_height(&states, self.rest_offset(&states))
    }

    /// Along x, along y and up.
    pub fn normal(&self, position: DVec2, seconds: f64) -> Vec3 {
        let states = self.states(position, seconds);
        let (rest, mut slope, mut compression) = (self.rest_offset(&states), Vec2::ZERO, 0.0);
        for (band, state) in self.bands.iter().zip(&states) {
            slope += self.band_slope(band, state, rest);
            compression += band.band.wavenumber as f32 * self.band_height(band, state, rest);
        }
        (-slope).extend((1.0 - 0.75 * self.choppiness * compression).max(0.4)).normalize_or(Vec3::Z)
    }

    /// Metres a second along x, along y and up.
    pub fn velocity(&self, position: DVec2, seconds: f64) -> Vec3 {
        let rest = self.rest_offset(&self.states(position, seconds));
        let [before, after] = [-VELOCITY_STEP, VELOCITY_STEP].map(|step| {
            let states = self.states(position, seconds.rem_euclid(PERIOD) + step);
            self.shift(self.bands.len(), &states, rest).extend(self.total_height(&states, rest))
        });
        (after - before) / (2.0 * VELOCITY_STEP) as f32
    }

    fn states(&self, position: DVec2, seconds: f64) -> States {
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

    /// The offset to where the water that is now at the states' position lies at rest.
    fn rest_offset(&self, states: &States) -> Vec2 {
        let steps = if self.choppiness > 0.0 { INVERSE_STEPS } else { 0 };
        (0..steps).fold(Vec2::ZERO, |rest, _| -self.shift(self.displacing, states, rest))
    }

    /// The horizontal displacement by the first `count` bands.
    #[inline(always)]
    fn shift(&self, count: usize, states: &States, rest: Vec2) -> Vec2 {
        let bands = self.bands[..count].iter().zip(states);
        bands.map(|(band, state)| self.band_slope(band, state, rest) * state.shift_per_slope).sum()
    }

    fn total_height(&self, states: &States, rest: Vec2) -> f32 {
        self.bands.iter().zip(states).map(|(band, state)| self.band_height(band, state, rest)).sum()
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

/// The number of bands, from the first, after which the rest have under 1.5% of the significant wave height.
pub fn displacing_bands(bands: &[Band]) -> usize {
    (1..bands.len())
        .find(|count| significant_height(&bands[*count..]) < 0.015 * significant_height(bands))
        .unwrap_or(bands.len())
}

impl std::fmt::Debug for Endless {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Endless({} bands)", self.bands.len())
    }
}
