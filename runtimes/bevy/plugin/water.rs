//! The component that a game spawns and queries.

use bevy::math::{Affine3A, DVec2};
use bevy::prelude::*;

use super::bake::Bake;
use super::outline::{self, Shape};
use super::wakes::Wakes;
use super::waves::Probe;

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
    /// Its shape, if that is no rectangle.
    pub shape: Shape,
    /// Whether it shows from its sides too, as a tank does.
    pub walls: bool,
    /// How far a pool or pond reaches down.
    pub depth: f32,
    /// Scales the waves, from calm to rough.
    pub wave_height: f32,
    /// Metres a second, from 0 to 33. Endless water follows it, and starts with its bake's own.
    pub wind_speed: f32,
    /// From 0 to 1. It rings and dulls the surface.
    pub rain: f32,
    /// Draws the scene a second time, so that calm water reflects what is off the screen too.
    pub mirror: bool,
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
    pub(super) wakes: Wakes,
    /// A pool's outline unless it is a plain rectangle, and the shape, size and walls that it was found for.
    pub(super) edges: Vec<Vec4>,
    pub(super) shaped_for: (Shape, Vec2, bool),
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
            shape: default(),
            walls: false,
            depth: 5.0,
            wave_height: 1.0,
            wind_speed: bake.wind_speed,
            rain: 0.0,
            mirror: false,
            time: 0.0,
            playing: true,
            low_quality: false,
            look: Look::of(bake),
            bake,
            placement: Affine3A::IDENTITY,
            shift: Vec2::ZERO,
            wakes: default(),
            edges: Vec::new(),
            shaped_for: default(),
        }
    }

    /// The world's y of the surface. On land, that of the nearest lake or river.
    pub fn height_at(&self, x: f32, z: f32) -> f32 {
        self.height_under(x, z, None)
    }

    /// The same without the waves that a hull's own wake is making, given its middle.
    pub fn height_under(&self, x: f32, z: f32, hull: Option<Vec3>) -> f32 {
        self.height_of_waves(x, z) + self.height_of_wakes(Vec2::new(x, z), 0.0, hull)
    }

    /// The surface's unit normal.
    pub fn normal_at(&self, x: f32, z: f32) -> Vec3 {
        let normal = self.placement.matrix3.inverse().transpose() * self.probe(x, z).normal();
        let height = |aside: Vec2| self.height_of_wakes(Vec2::new(x, z) + 0.005 * aside, 0.0, None);
        let [east, south] = Vec2::AXES.map(|axis| 100.0 * (height(axis) - height(-axis)));
        (normal - normal.y * Vec3::new(east, 0.0, south)).normalize_or(Vec3::Y)
    }

    /// The water's velocity at the surface, in metres a second. Wakes add only to its y.
    pub fn velocity_at(&self, x: f32, z: f32) -> Vec3 {
        self.velocity_under(x, z, None)
    }

    pub(super) fn velocity_under(&self, x: f32, z: f32, hull: Option<Vec3>) -> Vec3 {
        let [before, after] = [-0.01, 0.01].map(|later| self.height_of_wakes(Vec2::new(x, z), later, hull));
        self.placement.transform_vector3(self.probe(x, z).velocity()) + 50.0 * (after - before) * Vec3::Y
    }

    /// Whether a position is over this water, and not land or a rock, with no waves.
    pub fn is_over_water(&self, x: f32, z: f32) -> bool {
        let local = self.local(x, z);
        let at = local.as_vec2() - self.shift;
        let is_in_outline = self.edges.is_empty() || outline::contains(&self.edges, at);
        let is_inside = self.is_ocean() || (at.abs().cmple(0.5 * self.size).all() && is_in_outline);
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
            (_, Some(coast)) => return coast.bed_at(local).x > -self.reach().min(INLAND),
            _ => (if self.is_ocean() { f32::NEG_INFINITY } else { -self.depth }, self.is_over_water(x, z)),
        };
        y > self.placement.translation.y + self.placement.y_axis.y * bottom && is_over
    }

    /// Starts a ring of ripples and a crown of spray. A strength of 1 suits a football.
    pub fn splash(&mut self, position: Vec3, strength: f32) {
        if strength > 0.0 {
            let at = position.with_y(self.height_of_waves(position.x, position.z));
            self.wakes.splash(at - Vec3::from(self.placement.translation), self.time, strength);
        }
    }

    pub(super) fn height_of_waves(&self, x: f32, z: f32) -> f32 {
        self.placement.translation.y + self.placement.y_axis.y * self.probe(x, z).height()
    }

    fn height_of_wakes(&self, at: Vec2, later: f64, hull: Option<Vec3>) -> f32 {
        let origin = self.placement.translation.xz();
        self.wakes.height(at - origin, self.time + later, hull.map(|hull| hull.xz() - origin))
    }

    /// The world's y of the water at rest.
    pub(super) fn level_at(&self, point: Vec3) -> f32 {
        let local = self.local(point.x, point.z);
        let level =
            self.bake.body_at(local).map(|body| body.level(local)).or(self.bake.coast().map(|coast| coast.level));
        self.placement.translation.y + self.placement.y_axis.y * level.unwrap_or(0.0)
    }

    /// Whether a point is within this many metres of the water.
    pub(super) fn is_near(&self, point: Vec3, metres: f32) -> bool {
        let beyond = ((self.local(point.x, point.z).as_vec2() - self.shift).abs() - 0.5 * self.size).max_element();
        (self.is_ocean() || beyond < metres)
            && (point.y - self.level_at(point)).max(-self.shore_at(point.x, point.z)) < metres
    }

    /// Metres from the level to the highest crest.
    pub(super) fn reach(&self) -> f32 {
        self.wave_height * (self.bake.reach + self.bake.weather(self.wind_speed, 5))
    }

    /// The shader's `wb_spindrift`.
    pub(super) fn spindrift(&self) -> Vec2 {
        [3, 4].map(|column| self.bake.weather(self.wind_speed, column)).into()
    }

    pub(super) fn has_spray(&self) -> bool {
        let is_blowing = self.sea_level().is_some() && self.spindrift() != Vec2::ZERO;
        !self.low_quality && (is_blowing || !self.bake.coasts.is_empty() || !self.wakes.splashes.is_empty())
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
        Probe::new(self.bake, self.local(x, z), self.time, self.wave_height, self.wind_speed)
    }
}
