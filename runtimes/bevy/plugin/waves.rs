//! A bake's surface on the CPU, as the sum of its sources. Positions are in the space of the water's entity.

use std::f64::consts::TAU;

use bevy::math::{DVec2, Vec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};

use super::bake::Bake;
use super::body::{Body, smoothstep};
use super::coast::Coast;
use super::stored_map::StoredMap;

/// Fixed-point steps that undo the choppy displacement.
const INVERSE_STEPS: usize = 6;
/// Seconds before and after a moment, between which velocity is measured.
const VELOCITY_STEP: f64 = 0.01;
/// Seconds after which wave bands repeat.
const BAND_PERIOD: f64 = 3600.0;

/// The water above one position at one moment.
#[derive(Clone, Copy)]
pub struct Probe {
    bake: &'static Bake,
    body: Option<Body>,
    coast: Option<Coast>,
    position: DVec2,
    seconds: f64,
    /// Where that water lies at rest.
    rest: DVec2,
    wave_height: f32,
    wind: f32,
}

impl Probe {
    pub fn new(bake: &'static Bake, position: DVec2, seconds: f64, wave_height: f32, wind: f32) -> Self {
        let body = bake.body_at(position);
        let coast = bake.coast().filter(|_| body.is_none());
        let step =
            |probe: Self, _| Self { rest: position - probe.moved(0.0, bake.displacing).0.xz().as_dvec2(), ..probe };
        (0..INVERSE_STEPS).fold(Self { bake, body, coast, position, seconds, rest: position, wave_height, wind }, step)
    }

    pub fn height(&self) -> f32 {
        let level = self.body.map(|body| body.level(self.position)).or(self.coast.map(|coast| coast.level));
        self.moved(0.0, usize::MAX).0.y + level.unwrap_or(0.0)
    }

    pub fn normal(&self) -> Vec3 {
        let (Self { bake, rest, seconds, .. }, (scale, cutoff)) = (*self, self.shelter());
        let squeezed = |(wave, wavenumber): (Vec3, f32)| scale * wave.with_y(bake.choppiness * wavenumber * wave.y);
        let bands: Vec3 = bake.band_waves(rest, seconds, self.wind, cutoff, usize::MAX).map(squeezed).sum();
        let mut slope = bands.xz() / (1.0 - 0.75 * bands.y).max(0.4)
            + self.body.map_or(Vec2::ZERO, |body| body.slope(self.position))
            + self.coast.map_or(Vec2::ZERO, |coast| coast.slope(rest, seconds, self.wave_height));
        if bake.shape.1 > 0 {
            let [along_z, along_x] = [Vec3::Z, Vec3::X].map(|axis| {
                let step = (bake.query_texel * axis.xz()).as_dvec2();
                2.0 * bake.query_texel * axis
                    + scale * (bake.flipbook(rest + step, seconds) - bake.flipbook(rest - step, seconds))
            });
            let normal = along_z.cross(along_x).normalize_or(Vec3::Y);
            slope -= normal.xz() / normal.y.max(0.1);
        }
        Vec3::new(-slope.x, 1.0, -slope.y).normalize_or(Vec3::Y)
    }

    pub fn velocity(&self) -> Vec3 {
        let current = self.body.map_or_else(|| self.bake.current(self.position), |body| body.velocity(self.position));
        let [before, after] = [-VELOCITY_STEP, VELOCITY_STEP].map(|later| self.moved(later, usize::MAX));
        current + (after.0 - before.0) / (2.0 * VELOCITY_STEP as f32) + before.1.midpoint(after.1)
    }

    /// The scale of the flipbook and the bands here, and the wavenumber under which bands are left out.
    fn shelter(&self) -> (f32, f32) {
        let exposure = self.body.map_or(1.0, |body| body.exposure(self.rest));
        (self.wave_height * exposure, self.coast.map_or(0.0, |coast| coast.bed_at(self.rest).y))
    }

    /// How far the swell, the flipbook and the first bands have moved the water, and the surf's drift.
    fn moved(&self, later: f64, bands: usize) -> (Vec3, Vec3) {
        let (Self { bake, rest, .. }, seconds, (scale, cutoff)) = (*self, self.seconds + later, self.shelter());
        let shifted = |(wave, wavenumber): (Vec3, f32)| (wave * bake.choppiness / wavenumber).with_y(wave.y);
        let waves: Vec3 = bake.band_waves(rest, seconds, self.wind, cutoff, bands).map(shifted).sum();
        let (swell, drift) = self.coast.map(|coast| coast.play(rest, seconds, self.wave_height)).unwrap_or_default();
        (swell + scale * (bake.flipbook(rest, seconds) + waves), drift)
    }
}

impl Bake {
    /// Each band's drift in tiles, and the cosine and sine of its phase, times its gain in a wind.
    pub(super) fn band_states(&self, seconds: f64, wind: f32) -> impl Iterator<Item = Vec4> {
        self.motions.as_chunks::<3>().0.iter().zip(-(self.bands.len() as isize / 4)..).map(move |(motion, column)| {
            let [x, z, cycles] = motion.map(|turns| (turns * seconds / BAND_PERIOD).rem_euclid(1.0));
            let phasor = self.weather(wind, column) * DVec2::from_angle(TAU * cycles).as_vec2();
            Vec4::new(x as f32, z as f32, phasor.x, phasor.y)
        })
    }

    /// How far a still has scrolled.
    pub(super) fn scrolled(&self, seconds: f64) -> DVec2 {
        DVec2::from_slice(self.tile) * (DVec2::from_slice(self.scroll) * seconds / self.period).fract_gl()
    }

    fn flipbook(&self, rest: DVec2, seconds: f64) -> Vec3 {
        let map = StoredMap::new(self.shape, self.data);
        let Some(last) = map.layers.checked_sub(1) else { return Vec3::ZERO };
        let uv = (rest - self.scrolled(seconds)) / DVec2::from_slice(self.tile);
        let now = (seconds / self.duration).rem_euclid(1.0) * map.layers as f64;
        let first = ((now + 1e-9) as usize).min(last);
        let next = if self.loops { (first + 1) % map.layers } else { (first + 1).min(last) };
        let share = if self.cross_fades { (now - first as f64) as f32 } else { 0.0 };
        let texel = map.sample(first, uv).lerp(map.sample(next, uv), share);
        if map.channels == 1 { Vec3::Y * texel.x } else { texel.xyz() }
    }

    /// The slope (x and z) and height (y) of the first bands and of the long ones, each with its wavenumber.
    fn band_waves(
        &self,
        rest: DVec2,
        seconds: f64,
        wind: f32,
        cutoff: f32,
        count: usize,
    ) -> impl Iterator<Item = (Vec3, f32)> {
        let (maps, own) = ([self.heights, self.slopes].map(|map| StoredMap::new(map, self.data)), self.slopes.1);
        let all = self.band_states(seconds, wind).zip(self.bands.chunks(4)).enumerate();
        let present =
            all.filter(move |(index, (state, _))| (*index < count || *index >= own) && state.zw() != Vec2::ZERO);
        present.map(move |(index, (state, band))| {
            let layer = if index < own { index } else { self.peak };
            let [heights, slopes] = maps.map(|map| map.sample(layer, rest * band[0] - state.xy().as_dvec2()));
            let slope = slopes.xy() * state.z + slopes.zw() * state.w;
            let height = heights.xy().dot(state.zw()) * (self.bands[4 * layer] / band[0]) as f32;
            (
                smoothstep(0.5, 1.5, band[1] as f32 / (cutoff + 1e-6)) * Vec3::new(slope.x, height, slope.y),
                band[1] as f32,
            )
        })
    }
}
