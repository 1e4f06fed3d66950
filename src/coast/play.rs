//! Plays a coast on the CPU, by the formulas of `shaders/core/swell.glsl`.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::dispersion::GRAVITY;
use super::{SwellWave, WAVE_COUNT};
use crate::image::texture::Frame;
use crate::math::grid::mix;
use crate::math::region::Region;

/// Metres. The map holds no higher ground, and no water is drawn where it is this high.
pub const INLAND: f32 = 3.0;

/// Lengths are metres, and a position is the world's (x, z).
#[derive(Clone)]
pub struct Coast {
    pub region: Region,
    /// The terrain's lowest and highest corner.
    pub terrain: [DVec2; 2],
    pub level: f64,
    pub waves: [SwellWave; WAVE_COUNT],
    /// In the order of [`super::MAPS`].
    pub maps: [Frame; 3],
}

/// The swell at one rest position and moment. Vectors are along x, along z and up.
pub struct Swell {
    pub offset: Vec3,
    /// Metres a second at which the surf carries the water ashore.
    pub drift: Vec2,
    pub foam: f32,
    /// From 0 to 1.
    pub breaking: f32,
    /// From crest to trough.
    pub height: f32,
}

fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    crate::math::grid::smoothstep(from.into(), to.into(), value.into()) as f32
}

impl Coast {
    /// The texel of one of its maps.
    pub fn sample(&self, map: usize, position: DVec2) -> Vec4 {
        std::array::from_fn(|channel| self.region.sample(&self.maps[map][channel], position)).into()
    }

    /// The depth at rest, which is negative on land. It is `None` past the terrain.
    pub fn depth(&self, position: DVec2) -> Option<f32> {
        let is_inside = position.cmpge(self.terrain[0]).all() && position.cmple(self.terrain[1]).all();
        is_inside.then(|| self.sample(0, position).xz().element_sum())
    }

    /// The step over which a slope is taken.
    pub fn step(&self) -> f64 {
        0.25 * self.region.pixel.x
    }

    /// The main wave's radians a metre in deep water.
    pub fn deep_wavenumber(&self) -> f64 {
        self.waves[0].omega.powi(2) / GRAVITY
    }

    /// From the level to a high crest.
    pub fn reach(&self) -> f64 {
        1.2 * self.waves.iter().map(|wave| wave.amplitude).sum::<f64>()
    }

    pub fn swell(&self, rest: DVec2, seconds: f64) -> Swell {
        let [bed, first, second] = [0, 1, 2].map(|map| self.sample(map, rest));
        let wave = |(wave, factor): (&SwellWave, Vec2)| {
            let phase = (rest.dot(wave.wavevector.into()) - wave.omega * seconds).rem_euclid(std::f64::consts::TAU);
            wave.amplitude as f32 * Vec2::from_angle(phase as f32).rotate(factor)
        };
        let sum = self.waves.iter().zip([first.xy(), first.zw(), second.xy()]).map(wave).sum::<Vec2>() + 1e-6 * Vec2::X;
        let (heading, depth, unbroken, phasor) =
            (second.zw(), bed.x.max(0.001), 2.0 * sum.length(), sum.normalize_or(Vec2::X));
        let (ratio, height) = (unbroken / depth, unbroken.min(0.7 * depth));
        let (breaking, peaking) = (smoothstep(0.55, 0.8, ratio), (0.95 * ratio).min(0.72) * heading.length().min(1.0));
        let peaked = (phasor - peaking * Vec2::X) * (1.0 - peaking * peaking)
            / (1.0 - 2.0 * peaking * phasor.x + peaking * peaking);
        let profile = Vec2::from_angle(1.1 * smoothstep(0.35, 0.8, ratio)).rotate(peaked).x;
        let (age, runup) = ((-phasor.to_angle() / TAU).rem_euclid(1.0), 0.3 * unbroken);
        let swash = smoothstep(0.0, 0.28, age) * (1.0 - smoothstep(0.2, 1.0, age));
        let ashore = 1.0 - smoothstep(0.0, 1.5 * runup, depth);
        let orbit = (1.0 - peaking) / (self.deep_wavenumber() as f32 * depth).clamp(0.1, 1.0).sqrt();
        let shift = 0.5 * height * (0.45 * breaking * profile - orbit * phasor.y) * heading;
        let speed = breaking * (GRAVITY as f32 * (height + 0.3 * runup)).sqrt() * (0.12 + 0.35 * profile.max(0.0));
        let since = (age + 0.03).fract();
        let roller = smoothstep(0.0, 0.025, since) * (1.25 * (-7.0 * since).exp() + 0.4 * (1.0 - since));
        let foam = (breaking * (roller + 0.12) + bed.w * (0.48 + 0.32 * phasor.x)) * smoothstep(0.0, 0.5, unbroken);
        Swell {
            offset: shift.extend(mix(0.5 * height * profile, runup * (swash - 0.12), ashore)),
            drift: speed * heading,
            foam,
            breaking,
            height,
        }
    }

    /// The slope of the swell alone.
    pub fn slope(&self, rest: DVec2, seconds: f64) -> Vec2 {
        let (here, step) = (self.swell(rest, seconds).offset, self.step());
        let [along_x, along_z] = DVec2::AXES
            .map(|axis| (step * axis).as_vec2().extend(0.0) + self.swell(rest + step * axis, seconds).offset - here);
        let normal = along_x.cross(along_z).normalize_or(Vec3::Z);
        -normal.truncate() / normal.z.max(0.3)
    }
}
