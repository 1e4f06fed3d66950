//! The component that a game spawns and queries.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

use super::Bake;

pub(super) const MAX_SPLASHES: usize = 32;
/// Seconds before and after a moment, between which velocity is measured.
const VELOCITY_STEP: f64 = 0.01;

/// Baked water. Its height in the world is the water's level. Positions are the world's, in metres.
///
/// Queries use the shader's clock and formula, and read nothing from the GPU.
#[derive(Component, Clone)]
#[require(Transform, Visibility, NoFrustumCulling)]
pub struct Water {
    /// The width and length of a pool or pond. Zero is an ocean that reaches the horizon.
    pub size: Vec2,
    /// How far a pool or pond reaches down.
    pub depth: f32,
    /// Scales the waves, from calm to rough.
    pub wave_height: f32,
    /// The water's clock in seconds.
    pub time: f64,
    /// Whether the clock advances by itself.
    pub playing: bool,
    /// Colour, clarity, foam and the toon look.
    pub look: Look,
    pub(super) bake: &'static Bake,
    /// Water is level and has its true size, however the entity is tilted or scaled.
    pub(super) centre: Vec3,
    pub(super) axis: Vec2,
    /// Each splash's position, the time at which it started, and its strength.
    pub(super) splashes: Vec<(Vec2, f64, f32)>,
}

/// An artist's controls. 1 is usual for those with no unit.
#[derive(Clone, Copy)]
pub struct Look {
    /// The colour of deep water. Lakes and rivers have their own, which it tints.
    pub color: Color,
    /// Metres that one can see through it. Lakes and rivers have their own at 20.
    pub clarity: f32,
    /// How far the waves bend what lies under them.
    pub refraction: f32,
    /// The contrast of the caustics.
    pub caustics: f32,
    /// The light that shines through the crests.
    pub crest_glow: f32,
    /// The foam's colour.
    pub foam_color: Color,
    /// The foam on breaking crests.
    pub crest_foam: f32,
    /// Metres that foam reaches from whatever stands in the water.
    pub edge_foam_width: f32,
    /// Metres that the foam's pattern covers.
    pub foam_pattern_size: f32,
    /// Whether lakes and rivers reflect their banks. Off is cheaper.
    pub reflects_banks: bool,
    /// Bands of colour and a crisp foam line.
    pub toon: bool,
}

impl Water {
    /// A scene's lakes and rivers, a pool if the bake is a flipbook with a small tile, and otherwise an ocean.
    pub fn new(bake: &'static Bake) -> Self {
        let is_pool = bake.surface[0] > 0.0;
        let look = Look {
            color: if is_pool { Color::srgb(0.1, 0.58, 0.68) } else { Color::srgb(0.03, 0.29, 0.4) },
            clarity: 20.0,
            refraction: 1.0,
            caustics: 1.0,
            crest_glow: 1.0,
            foam_color: Color::srgb(0.95, 0.95, 0.95),
            crest_foam: 1.0,
            edge_foam_width: if is_pool { 0.05 } else { 0.6 },
            foam_pattern_size: 3.5,
            reflects_banks: true,
            toon: false,
        };
        let look =
            if bake.bodies.is_empty() { look } else { Look { color: Color::WHITE, edge_foam_width: 0.15, ..look } };
        Self {
            size: bake.surface.into(),
            depth: 5.0,
            wave_height: 1.0,
            time: 0.0,
            playing: true,
            look,
            bake,
            centre: Vec3::ZERO,
            axis: Vec2::X,
            splashes: Vec::new(),
        }
    }

    /// The world's y of the surface. On land, that of the nearest lake or river.
    pub fn height_at(&self, x: f32, z: f32) -> f32 {
        if let Some(body) = self.bake.body_at(self.local(x, z)) {
            return self.centre.y + body.level(self.local(x, z));
        }
        self.centre.y + self.wave_height * self.bake.offset(self.rest(x, z), self.time).y
    }

    /// The surface's unit normal.
    pub fn normal_at(&self, x: f32, z: f32) -> Vec3 {
        if let Some(body) = self.bake.body_at(self.local(x, z)) {
            return self.heading() * body.normal(self.local(x, z));
        }
        self.bake.normal(self.rest(x, z), self.time, self.wave_height)
    }

    /// The water's velocity at the surface, in metres a second.
    pub fn velocity_at(&self, x: f32, z: f32) -> Vec3 {
        if let Some(body) = self.bake.body_at(self.local(x, z)) {
            return self.heading() * body.velocity(self.local(x, z));
        }
        let rest = self.rest(x, z);
        let [before, after] = [-VELOCITY_STEP, VELOCITY_STEP].map(|step| self.bake.offset(rest, self.time + step));
        self.wave_height * (after - before) / (2.0 * VELOCITY_STEP as f32)
    }

    /// Whether a position is over this water, and not land or a rock. An ocean is everywhere.
    pub fn is_over_water(&self, x: f32, z: f32) -> bool {
        let local = self.local(x, z);
        self.bake
            .body_at(local)
            .map_or(self.is_ocean() || local.abs().cmple(0.5 * self.size).all(), |body| body.shore(local) > 0.0)
    }

    /// Whether a point is in or above this water, and not under its depth.
    pub fn contains(&self, Vec3 { x, y, z }: Vec3) -> bool {
        let bottom = match self.bake.body_at(self.local(x, z)) {
            Some(body) => body.level(self.local(x, z)) - body.extent[2],
            None if self.is_ocean() => f32::MIN,
            None => -self.depth,
        };
        y - self.centre.y > bottom && self.is_over_water(x, z)
    }

    /// Starts a ring of ripples, which changes the look and not the height. A strength of 1 suits a football.
    pub fn splash(&mut self, position: Vec3, strength: f32) {
        if strength > 0.0 {
            self.splashes.push((position.xz(), self.time, strength));
        }
        if self.splashes.len() > MAX_SPLASHES {
            self.splashes.remove(0);
        }
    }

    pub(super) fn is_ocean(&self) -> bool {
        self.size.min_element() <= 0.0
    }

    pub(super) fn heading(&self) -> Quat {
        Quat::from_rotation_y(-self.axis.to_angle())
    }

    fn local(&self, x: f32, z: f32) -> Vec2 {
        (self.heading().inverse() * (Vec3::new(x, 0.0, z) - self.centre)).xz()
    }

    fn rest(&self, x: f32, z: f32) -> Vec2 {
        self.bake.rest_position(Vec2::new(x, z), self.time, self.wave_height)
    }
}
