//! The heights of wakes and splashes, by the formulas of the shader's `wb_leg` and `wb_ring`.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::body::smoothstep;

pub const GRAVITY: f32 = 9.81;
/// In units of the root of a length over gravity.
pub const WAKE_LIFE: f32 = 22.0;
pub const RING_LIFE: f32 = 40.0;

/// A leg's or a splash's two rows of `wb_wakes`.
pub type Rows = [Vec4; 2];

fn spectrum(radians: f32) -> f32 {
    radians.powf(1.5) * (-0.5 * radians * radians).exp()
}

pub fn height_at(at: Vec2, [motion, span]: Rows) -> f32 {
    let (offset, speed, [ended, began, beam, length]) = (at - motion.xy(), motion.zw().length(), span.to_array());
    if length == 0.0 {
        return began * ring(offset.length() / beam + 0.001, ended, beam);
    }
    let from_bow = (motion.zw() * Vec2::new(-1.0, 1.0) / speed).rotate(offset) + 0.42 * length * Vec2::X;
    let (unit, radius) = ((length / GRAVITY).sqrt(), (0.35 * beam).min(0.45 * speed * speed / GRAVITY));
    let share = |age: f32| smoothstep(0.8, 1.25, age / ended.max(1e-6)) - smoothstep(0.8, 1.25, age / began.max(1e-6));
    let (tip, longest) = ((from_bow.x + radius).max(0.001), GRAVITY / (speed * speed));
    let (inside, sharpness) = (1.0 - 8.0 * (from_bow.y / tip).powi(2), (0.204 * longest * tip).powf(0.667).max(1.6));
    let tail = (1.0 + 0.5 * sharpness * inside).clamp(0.0, 1.0);
    let spread = tip * inside.hypot(1.0 / sharpness).sqrt() + beam;
    let waves = |branch: f32| {
        let travelled = 0.5 * tip * (3.0 + branch * inside.max(0.0).sqrt());
        let (away, age) = ((tip - travelled).hypot(from_bow.y) + 1e-4, travelled / speed);
        let wavenumber = 0.25 * longest * (travelled / away).powi(2);
        let kept = share(age) * (1.0 - age / (WAKE_LIFE * unit)).max(0.0) * spectrum((wavenumber * radius).min(6.0));
        kept * (away * beam / (travelled * spread)).sqrt() * (wavenumber * away + branch * FRAC_PI_4).sin()
    };
    let heap = share(0.6 * unit) * (-4.0 * (from_bow / beam).length_squared()).exp();
    let wedge = 3.2 * tail * tail * smoothstep(0.0, 1.5 * radius, tip) * (waves(-1.0) + waves(1.0));
    smoothstep(0.05, 0.25, speed / (GRAVITY * unit)) * radius * (0.4 * heap + wedge)
}

/// `away` is in radii.
fn ring(away: f32, age: f32, radius: f32) -> f32 {
    let now = age * (GRAVITY / radius).sqrt();
    let radians = (0.25 * (now / away).powi(2)).min(6.0);
    let left = smoothstep(0.03, 0.12, radians) * (1.0 - now / RING_LIFE).max(0.0);
    -4.0 * radius * spectrum(radians) * left / (away + 1.0) * (radians * away).sin()
}
