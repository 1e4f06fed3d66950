//! The forces that float a hull, for any physics library.

use bevy::prelude::*;

use super::water::Water;

/// Metres into a bank or a rock at which a probe is pushed back as hard as gravity pulls it.
const FENDER: f32 = 0.3;
/// Kilograms in a cubic metre of water.
const DENSITY: f32 = 1000.0;
/// The most that the water lifts beyond the body's weight, in units of that.
const MOST_LIFT: f32 = 4.0;

/// The water that an entity with a `Hull` was in at the last frame, and its y.
#[derive(Component, Default)]
pub struct Afloat {
    pub water: Option<Entity>,
    pub height: Option<f32>,
}

/// A box that floats. As a component, it gets splashes and the messages `EnteredWater` and `ExitedWater`.
#[derive(Component, Clone, Copy)]
#[require(Transform, Afloat)]
pub struct Hull {
    /// Its width, height and length in metres.
    pub size: Vec3,
    /// Metres that its bottom lies under still water, whatever its mass.
    pub draught: f32,
    /// The cubic metres that all of it displaces. If it is not 0, this and the mass decide the draught, and more than a
    /// tonne for each sinks it.
    pub volume: f32,
    /// Probes across and along it. A long boat in short waves needs more.
    pub probes: UVec2,
    /// How soon bobbing dies down. At 1 it does not overshoot.
    pub damping: f32,
    /// How soon it takes on the water's sideways speed, per second.
    pub drag: f32,
    /// More drag across it, along its own x, so that it goes where it points.
    pub keel: f32,
    /// Whether it splashes when it hits the water.
    pub splashes: bool,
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
        Self {
            size: Vec3::ONE,
            draught: 0.4,
            volume: 0.0,
            keel: 0.0,
            splashes: true,
            probes: UVec2::splat(2),
            damping: 0.45,
            drag: 1.0,
            gravity: 9.81,
        }
    }
}

impl Hull {
    /// The forces of the highest water that it is in, for a physics step of this many seconds.
    pub fn forces<'a>(&self, waters: impl IntoIterator<Item = &'a Water>, body: Motion, seconds: f32) -> Forces {
        let (Vec3 { x, z, .. }, margin, mut sum) =
            (body.position, 0.5 * self.size.xz().max_element() + FENDER, Forces::default());
        let around = waters.into_iter().filter(|water| water.nearly_contains(body.position, margin));
        let Some(water) = around.max_by(|a, b| a.height_at(x, z).total_cmp(&b.height_at(x, z))) else { return sum };
        let (count, flow) = (self.probes.max(UVec2::splat(2)), water.velocity_under(x, z, Some(body.position)));
        let displacing = self.size.y * body.mass / (DENSITY * self.volume);
        let depth = if self.volume > 0.0 { displacing } else { self.draught.min(self.size.y) };
        // A stiffer spring, or a stronger damper, would overshoot within one step.
        let (depth, most) =
            (depth.max((4.0 * self.gravity * seconds * seconds).max(0.02).min(0.8 * self.size.y)), 0.25 / seconds);
        let damper = 2.0 * self.damping * (self.gravity / depth).sqrt();
        let resistance = Vec3::splat(self.drag).with_y(damper).min(Vec3::splat(most));
        let fastest = 0.7 * (self.gravity * self.size.y).sqrt();
        // Probes alone could straddle a rock, and hold the hull on it.
        let aground = 2.0 * off_shore(water, body.position);
        for index in 0..count.element_product() {
            let share = UVec2::new(index % count.x, index / count.x).as_vec2() / (count - 1).as_vec2() - 0.5;
            let arm = body.rotation * (0.7 * self.size * Vec3::new(share.x, 0.0, share.y));
            let probe = body.position + arm;
            let under = water.height_under(probe.x, probe.z, Some(body.position)) - probe.y + 0.5 * self.size.y;
            let slip = flow - body.velocity - body.angular_velocity.cross(arm);
            // Each probe stands for a column of the hull. Its lift beyond the weight ends as it rises fast, so that no hull
            // is flung out.
            let excess = (under.max(0.0).min(self.size.y) / depth - 1.0).min(MOST_LIFT);
            let excess = excess.min(0.5 * fastest / (self.gravity * seconds));
            let lift = 1.0 + excess * if excess > 0.0 { (1.0 + slip.y / fastest).clamp(0.0, 1.0) } else { 1.0 };
            let held = slip * resistance + self.keel.min(most) * slip.project_onto(body.rotation * Vec3::X);
            let wet = (under / depth.min(self.size.y)).clamp(0.0, 1.0);
            let sideways = wet * (held + self.gravity * (aground + off_shore(water, probe)));
            let push = (self.gravity * lift * Vec3::Y + sideways) * body.mass / count.element_product() as f32;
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
