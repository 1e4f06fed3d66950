//! The forces that float a hull, for any physics library.

use bevy::prelude::*;

use super::water::Water;

/// Metres into a bank or a rock at which a probe is pushed back as hard as gravity pulls it.
const FENDER: f32 = 0.3;

/// A box that floats.
#[derive(Component, Clone, Copy)]
pub struct Hull {
    /// Its width, height and length in metres.
    pub size: Vec3,
    /// Metres that its bottom lies under still water, whatever its mass.
    pub draught: f32,
    /// Probes across and along it. A long boat in short waves needs more.
    pub probes: UVec2,
    /// How soon bobbing dies down. At 1 it does not overshoot.
    pub damping: f32,
    /// How soon it takes on the water's sideways speed, per second.
    pub drag: f32,
    /// That of the physics library, in m/s².
    pub gravity: f32,
}

/// A rigid body whose centre of mass is the middle of its hull, in the world's axes.
#[derive(Clone, Copy, Default)]
pub struct Motion {
    /// Kilograms.
    pub mass: f32,
    /// Metres.
    pub position: Vec3,
    /// From the hull's axes to the world's.
    pub rotation: Quat,
    /// Metres a second.
    pub velocity: Vec3,
    /// Radians a second.
    pub angular_velocity: Vec3,
}

/// What the water does to a hull. Gravity is not in it.
#[derive(Clone, Copy, Default)]
pub struct Forces {
    /// Newtons, at the centre of mass.
    pub force: Vec3,
    /// Newton metres.
    pub torque: Vec3,
}

impl Default for Hull {
    fn default() -> Self {
        Self { size: Vec3::ONE, draught: 0.4, probes: UVec2::splat(2), damping: 0.45, drag: 1.0, gravity: 9.81 }
    }
}

impl Hull {
    /// The forces of the highest water that it is in, for a physics step of this many seconds.
    pub fn forces<'a>(&self, waters: impl IntoIterator<Item = &'a Water>, body: Motion, seconds: f32) -> Forces {
        let (Vec3 { x, z, .. }, margin, mut sum) =
            (body.position, 0.5 * self.size.xz().max_element() + FENDER, Forces::default());
        let around = waters.into_iter().filter(|water| water.nearly_contains(body.position, margin));
        let Some(water) = around.max_by(|a, b| a.height_at(x, z).total_cmp(&b.height_at(x, z))) else { return sum };
        let (count, depth, flow) =
            (self.probes.max(UVec2::splat(2)), self.draught.min(self.size.y), water.velocity_at(x, z));
        // A stronger damper would overshoot within one step.
        let resistance =
            Vec3::splat(self.drag).with_y((2.0 * self.damping * (self.gravity / depth).sqrt()).min(0.25 / seconds));
        // Probes alone could straddle a rock, and hold the hull on it.
        let aground = 2.0 * off_shore(water, body.position);
        for index in 0..count.element_product() {
            let share = UVec2::new(index % count.x, index / count.x).as_vec2() / (count - 1).as_vec2() - 0.5;
            let arm = body.rotation * (0.7 * self.size * Vec3::new(share.x, 0.0, share.y));
            let probe = body.position + arm;
            // Each probe stands for a column of the hull. At 1, it displaces its share of the mass.
            let immersion =
                (water.height_at(probe.x, probe.z) - probe.y + 0.5 * self.size.y).max(0.0).min(self.size.y) / depth;
            let slip = flow - body.velocity - body.angular_velocity.cross(arm);
            let sideways =
                immersion.min(1.0) * (slip * resistance + self.gravity * (aground + off_shore(water, probe)));
            let push = (self.gravity * immersion * Vec3::Y + sideways) * body.mass / count.element_product() as f32;
            sum = Forces { force: sum.force + push, torque: sum.torque + arm.cross(push) };
        }
        sum
    }
}

/// The push on a probe that is in a bank or a rock, in units of gravity.
fn off_shore(water: &Water, Vec3 { x, z, .. }: Vec3) -> Vec3 {
    let shore = water.shore_at(x, z);
    if shore >= 0.0 {
        return Vec3::ZERO;
    }
    Vec3::new(water.shore_at(x + 0.1, z) - shore, 0.0, water.shore_at(x, z + 0.1) - shore).normalize_or_zero()
        * (-shore / FENDER).min(1.0)
}
