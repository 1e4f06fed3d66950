//! An ocean on a terrain, by the formulas of swell.glsl. Positions are in the space of the water's entity.

use std::f32::consts::TAU;

use bevy::math::{DVec2, FloatExt, Vec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};

use super::body::{Body, smoothstep};
use super::stored_map::{Stored, StoredMap};

const GRAVITY: f32 = 9.81;
/// Metres into its bank up to which a lake or river is still the water, and not the ocean.
const BANK: f32 = 2.0;

/// The fields of a [`Coast`].
pub type Constants = (f32, &'static [f64], Stored, Stored);

#[derive(Clone, Copy)]
pub struct Coast {
    pub level: f32,
    /// The shader's `body`, as coast.glsl names it.
    pub uniforms: &'static [f64],
    /// The map of the bed, and the swell's two maps one above the other.
    pub bed: StoredMap,
    pub swell: StoredMap,
}

impl Coast {
    pub fn new((level, uniforms, bed, swell): Constants, data: &'static [u8]) -> Self {
        Self { level, uniforms, bed: StoredMap::new(bed, data), swell: StoredMap::new(swell, data) }
    }

    /// The depth at rest (x), and the cutoff of the wind's waves (y).
    pub fn bed_at(&self, position: DVec2) -> Vec4 {
        self.bed.sample(0, self.uv(position))
    }

    /// Whether the water at a position is the ocean, and not this lake or river.
    pub fn prevails(&self, body: &Body, position: DVec2) -> bool {
        body.shore(position) < -BANK || (body.level(position) < self.level + 0.02 && self.bed_at(position).x > 0.0)
    }

    /// Metres that a swell `scale` times as high has moved the water of a rest position, and the velocity at which the surf
    /// carries it.
    pub fn play(&self, rest: DVec2, seconds: f64, scale: f32) -> (Vec3, Vec3) {
        let (uv, edge) = (self.uv(rest), self.uniforms[10]);
        let [first, second] =
            [0.0, 0.5].map(|down| self.swell.sample(0, uv.with_y(0.5 * uv.y.clamp(edge, 1.0 - edge) + down)));
        let turned = |(factor, wave): (Vec2, &[f64])| {
            let cycles = (DVec2::from_slice(wave).dot(rest) - wave[3] * seconds).rem_euclid(1.0);
            scale * wave[2] as f32 * Vec2::from_angle(TAU * cycles as f32).rotate(factor)
        };
        let waves = [first.xy(), first.zw(), second.xy()].into_iter().zip(self.uniforms[12..].chunks(4));
        let (phasor, amplitude) = (waves.map(turned).sum::<Vec2>() + 1e-6 * Vec2::X).normalize_and_length();
        let (heading, depth) = (Vec3::new(second.z, 0.0, second.w), self.bed_at(rest).x.max(0.001));
        let ratio = 2.0 * amplitude / depth;
        let (height, breaking) = (depth * ratio.min(0.7), smoothstep(0.55, 0.8, ratio));
        let peaking = (0.95 * ratio).min(0.72) * heading.length().min(1.0);
        let peaked = phasor - peaking * Vec2::X;
        let turn = Vec2::from_angle(1.1 * smoothstep(0.35, 0.8, ratio));
        let profile = turn.rotate(peaked).x * (1.0 - peaking * peaking) / peaked.length_squared();
        let (age, runup) = ((-phasor.to_angle() / TAU).rem_euclid(1.0), 0.6 * amplitude);
        let swash = smoothstep(0.0, 0.28, age) * (1.0 - smoothstep(0.2, 1.0, age)) - 0.12;
        let lift = (runup * swash).lerp(0.5 * height * profile, smoothstep(0.0, 1.5 * runup, depth));
        let orbit = (1.0 - peaking) / (self.uniforms[8] as f32 * depth).clamp(0.1, 1.0).sqrt();
        let speed = (GRAVITY * (height + 0.3 * runup)).sqrt() * (0.12 + 0.35 * profile.max(0.0));
        let shift = 0.5 * height * (0.45 * breaking * profile - orbit * phasor.y);
        ((shift * heading).with_y(lift), breaking * speed * heading)
    }

    pub fn slope(&self, rest: DVec2, seconds: f64, scale: f32) -> Vec2 {
        let [here, along_x, along_z] = [Vec3::ZERO, Vec3::X, Vec3::Z].map(|axis| {
            let step = self.uniforms[9] as f32 * axis;
            step + self.play(rest + step.xz().as_dvec2(), seconds, scale).0
        });
        let normal = (along_z - here).cross(along_x - here).normalize_or(Vec3::Y);
        -normal.xz() / normal.y.max(0.3)
    }

    fn uv(&self, position: DVec2) -> DVec2 {
        0.5 + 0.5 * (position - DVec2::from_slice(self.uniforms)) / DVec2::from_slice(&self.uniforms[2..])
    }
}
