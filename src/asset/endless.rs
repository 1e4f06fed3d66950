//! Plays endless water on the CPU, by the formulas of `shaders/core/bands.glsl`.

use std::f64::consts::TAU;

use glam::{DVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::Manifest;
use crate::image::texture::{Meaning, Texture};
use crate::math::grid::floor;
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

/// One band's maps with their channels interleaved, so that a look-up touches few cache lines.
#[derive(Clone)]
struct BandTexels {
    band: Band,
    heights: Vec<Vec2>,
    slopes: Vec<Vec4>,
}

/// A band at one moment.
#[derive(Clone, Copy, Default)]
struct BandState {
    texels_per_metre: f64,
    /// The texel coordinates of the origin.
    origin: DVec2,
    /// The cosine and sine of its phase.
    phasor: Vec2,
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
            BandTexels {
                band: band.clone(),
                heights: (0..side * side).map(|at| [0, 1].map(|channel| height[channel].data[at]).into()).collect(),
                slopes: (0..side * side).map(|at| [0, 1, 2, 3].map(|channel| slope[channel].data[at]).into()).collect(),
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
        let states = self.states(seconds);
        let rest = self.rest_position(position, &states);
        self.bands.iter().zip(&states).map(|(band, state)| self.band_height(band, state, rest)).sum()
    }

    /// Along x, along y and up.
    pub fn normal(&self, position: DVec2, seconds: f64) -> Vec3 {
        let states = self.states(seconds);
        let (rest, mut slope, mut compression) = (self.rest_position(position, &states), Vec2::ZERO, 0.0);
        for (band, state) in self.bands.iter().zip(&states) {
            slope += self.band_slope(band, state, rest);
            compression += band.band.wavenumber as f32 * self.band_height(band, state, rest);
        }
        (-slope).extend((1.0 - 0.75 * self.choppiness * compression).max(0.4)).normalize_or(Vec3::Z)
    }

    /// Metres a second along x, along y and up.
    pub fn velocity(&self, position: DVec2, seconds: f64) -> Vec3 {
        let rest = self.rest_position(position, &self.states(seconds));
        let [before, after] = [-VELOCITY_STEP, VELOCITY_STEP].map(|step| {
            let states = self.states(seconds.rem_euclid(PERIOD) + step);
            let height = self.bands.iter().zip(&states).map(|(band, state)| self.band_height(band, state, rest)).sum();
            self.shift(self.bands.len(), &states, rest).extend(height)
        });
        (after - before) / (2.0 * VELOCITY_STEP) as f32
    }

    fn states(&self, seconds: f64) -> States {
        let mut states = States::default();
        for (state, BandTexels { band, .. }) in states.iter_mut().zip(&self.bands) {
            let (cycles, texels_per_metre) = (band.omega / TAU * seconds, self.side as f64 / band.tile);
            let phasor = Vec2::from_angle((TAU * (cycles - floor(cycles) as f64)) as f32);
            *state = BandState {
                texels_per_metre,
                origin: -DVec2::from(band.drift) * seconds * texels_per_metre - 0.5,
                phasor,
            };
        }
        states
    }

    /// Where the water that is now at `position` lies at rest.
    fn rest_position(&self, position: DVec2, states: &States) -> DVec2 {
        let steps = if self.choppiness > 0.0 { INVERSE_STEPS } else { 0 };
        (0..steps).fold(position, |rest, _| position - self.shift(self.displacing, states, rest).as_dvec2())
    }

    /// The horizontal displacement by the first `count` bands.
    fn shift(&self, count: usize, states: &States, rest: DVec2) -> Vec2 {
        let shifts = self.bands[..count]
            .iter()
            .zip(states)
            .map(|(band, state)| self.band_slope(band, state, rest) / band.band.wavenumber as f32);
        self.choppiness * shifts.sum::<Vec2>()
    }

    fn band_height(&self, band: &BandTexels, state: &BandState, rest: DVec2) -> f32 {
        self.bilinear(&band.heights, state, rest).dot(state.phasor)
    }

    fn band_slope(&self, band: &BandTexels, state: &BandState, rest: DVec2) -> Vec2 {
        let slope = self.bilinear(&band.slopes, state, rest);
        slope.xy() * state.phasor.x + slope.zw() * state.phasor.y
    }

    #[inline(always)]
    fn bilinear<T>(&self, texels: &[T], state: &BandState, rest: DVec2) -> T
    where
        T: Copy + std::ops::Add<Output = T> + std::ops::Mul<f32, Output = T>,
    {
        let (place, side) = (rest * state.texels_per_metre + state.origin, self.side as i64);
        let axis = |place: f64| {
            let low = floor(place);
            // A division would take as long as all the rest.
            let first = if self.side.is_power_of_two() { low & (side - 1) } else { low.rem_euclid(side) } as usize;
            (first, if first + 1 == self.side { 0 } else { first + 1 }, ((place - low as f64) as f32).clamp(0.0, 1.0))
        };
        let ((left, right, across), (top, bottom, down)) = (axis(place.x), axis(place.y));
        let row = |y: usize| texels[y * self.side + left] * (1.0 - across) + texels[y * self.side + right] * across;
        row(top) * (1.0 - down) + row(bottom) * down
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
