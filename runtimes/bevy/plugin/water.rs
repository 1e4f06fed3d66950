//! The component that a game spawns and queries.

use bevy::math::{Affine3A, DVec2};
use bevy::prelude::*;

use super::bake::Bake;
use super::waves::Probe;

pub(super) const MAX_SPLASHES: usize = 32;
/// A coast's map holds no higher ground than this.
const INLAND: f32 = 2.9;

/// Baked water. Its height in the world is the water's level, and its waves move, turn and scale with it. Positions are the
/// world's, in metres.
///
/// Queries use the shader's clock and formula, and read nothing from the GPU.
#[derive(Component, Clone)]
#[require(Transform, Visibility)]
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
    /// Leaves out refraction and caustics, and has a coarser mesh. It is for phones and the web.
    pub low_quality: bool,
    /// Colour, clarity, foam and the toon look.
    pub look: Look,
    pub(super) bake: &'static Bake,
    /// The space of its waves, which has no tilt, and a pool's centre in that.
    pub(super) placement: Affine3A,
    pub(super) shift: Vec2,
    /// Each splash's position in its own space, the time at which it started, and its strength.
    pub(super) splashes: Vec<(Vec2, f64, f32)>,
}

/// A kind of value that a control can have.
trait Control {
    fn from_bake(numbers: &[f32]) -> Self;
    fn uniform(self) -> Vec4;
}

impl Control for Color {
    fn from_bake(numbers: &[f32]) -> Self {
        Self::srgb(numbers[0], numbers[1], numbers[2])
    }

    fn uniform(self) -> Vec4 {
        self.to_linear().to_vec4()
    }
}

impl Control for f32 {
    fn from_bake(numbers: &[f32]) -> Self {
        numbers[0]
    }

    fn uniform(self) -> Vec4 {
        Vec4::splat(self)
    }
}

impl Control for bool {
    fn from_bake(numbers: &[f32]) -> Self {
        numbers[0] > 0.5
    }

    fn uniform(self) -> Vec4 {
        Vec4::splat(self.into())
    }
}

macro_rules! look {
    ($($(#[$help:meta])* $name:ident: $kind:ty,)+) => {
        /// An artist's controls. 1 is usual for those with no unit.
        #[derive(Clone, Copy)]
        pub struct Look {
            $($(#[$help])* pub $name: $kind,)+
        }

        impl Look {
            fn of(bake: &Bake) -> Self {
                let mut numbers = bake.look.chunks(3);
                Self { $($name: Control::from_bake(numbers.next().unwrap_or(&[0.0; 3])),)+ }
            }

            pub(super) fn uniforms(&self) -> Vec<Vec4> {
                vec![$(self.$name.uniform(),)+]
            }
        }
    };
}
include!("look.rs");

impl Water {
    /// A scene's lakes and rivers, a pool if the bake is a flipbook with a small tile, and otherwise an ocean.
    pub fn new(bake: &'static Bake) -> Self {
        Self {
            size: Vec2::from_slice(bake.surface),
            depth: 5.0,
            wave_height: 1.0,
            time: 0.0,
            playing: true,
            low_quality: false,
            look: Look::of(bake),
            bake,
            placement: Affine3A::IDENTITY,
            shift: Vec2::ZERO,
            splashes: Vec::new(),
        }
    }

    /// The world's y of the surface. On land, that of the nearest lake or river.
    pub fn height_at(&self, x: f32, z: f32) -> f32 {
        self.placement.translation.y + self.placement.y_axis.y * self.probe(x, z).height()
    }

    /// The surface's unit normal.
    pub fn normal_at(&self, x: f32, z: f32) -> Vec3 {
        (self.placement.matrix3.inverse().transpose() * self.probe(x, z).normal()).normalize_or(Vec3::Y)
    }

    /// The water's velocity at the surface, in metres a second.
    pub fn velocity_at(&self, x: f32, z: f32) -> Vec3 {
        self.placement.transform_vector3(self.probe(x, z).velocity())
    }

    /// Whether a position is over this water, and not land or a rock, with no waves.
    pub fn is_over_water(&self, x: f32, z: f32) -> bool {
        let local = self.local(x, z);
        let is_inside = self.is_ocean() || (local.as_vec2() - self.shift).abs().cmple(0.5 * self.size).all();
        let is_inside = self.bake.coast().map_or(is_inside, |coast| coast.bed_at(local).x > 0.0);
        self.bake.body_at(local).map_or(is_inside, |body| body.shore(local) > 0.0)
    }

    /// Metres to the shore of the nearest lake or river: negative on land and in rocks. It is infinite for an ocean or a pool.
    pub fn shore_at(&self, x: f32, z: f32) -> f32 {
        let local = self.local(x, z);
        self.bake.body_at(local).map_or(f32::INFINITY, |body| self.placement.x_axis.length() * body.shore(local))
    }

    /// Whether a point is in or above this water, and not under its depth.
    pub fn contains(&self, point: Vec3) -> bool {
        self.nearly_contains(point, 0.0)
    }

    /// The same for a point that may lie `margin` metres into a bank or a rock.
    pub(super) fn nearly_contains(&self, Vec3 { x, y, z }: Vec3, margin: f32) -> bool {
        let local = self.local(x, z);
        let (bottom, is_over) = match (self.bake.body_at(local), self.bake.coast()) {
            (Some(body), _) => (body.level(local) - body.extent.z, self.shore_at(x, z) > -margin),
            (_, Some(coast)) => return coast.bed_at(local).x > -(self.wave_height * self.bake.reach).min(INLAND),
            _ => (if self.is_ocean() { f32::NEG_INFINITY } else { -self.depth }, self.is_over_water(x, z)),
        };
        y > self.placement.translation.y + self.placement.y_axis.y * bottom && is_over
    }

    /// Starts a ring of ripples, which changes the look and not the height. A strength of 1 suits a football.
    pub fn splash(&mut self, position: Vec3, strength: f32) {
        if strength > 0.0 {
            self.splashes.push((self.local(position.x, position.z).as_vec2(), self.time, strength));
        }
        if self.splashes.len() > MAX_SPLASHES {
            self.splashes.remove(0);
        }
    }

    pub(super) fn is_ocean(&self) -> bool {
        self.size.min_element() <= 0.0 || !self.bake.coasts.is_empty()
    }

    /// The world's y of its ocean at rest, if it has one.
    pub(super) fn sea_level(&self) -> Option<f32> {
        let level = self.bake.coast().map_or(0.0, |coast| coast.level);
        (self.is_ocean() && self.bake.has_open_water()).then(|| self.placement.transform_point3(Vec3::Y * level).y)
    }

    fn local(&self, x: f32, z: f32) -> DVec2 {
        (self.placement.matrix3.inverse() * (Vec3::new(x, 0.0, z) - Vec3::from(self.placement.translation)))
            .xz()
            .as_dvec2()
    }

    fn probe(&self, x: f32, z: f32) -> Probe {
        Probe::new(self.bake, self.local(x, z), self.time, self.wave_height)
    }
}
