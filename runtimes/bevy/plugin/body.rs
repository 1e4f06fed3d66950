//! One lake or river. Positions are in the space of the water's entity, and lengths are metres.

use bevy::math::{DVec2, DVec3, Vec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};

use super::stored_map::{Stored, StoredMap};

/// A river that is closer than this to a lake's level lies in that lake.
const SAME_LEVEL: f32 = 0.002;

/// The fields of a [`Body`], with the bytes at which its positions and its indices start, and at which those end.
pub type Constants =
    (&'static [f64], &'static [f32], f32, &'static [f32], &'static str, Stored, Stored, &'static [usize]);

#[derive(Clone, Copy)]
pub struct Body {
    /// The centre of its maps, at its level.
    pub centre: DVec3,
    /// Half of the width and length of its maps, and how far under its surface a point still lies in it.
    pub extent: Vec3,
    /// From the shore, in which waves die down. It is 0 if the body has none.
    pub shelter: f32,
    /// The shader's `body`.
    pub uniforms: &'static [f32],
    /// What the names of its own maps start with.
    pub prefix: &'static str,
    /// The flow along x and z, the distance to the shore, and the foam.
    pub field: StoredMap,
    /// The surface above the centre, as the sum of two channels.
    pub levels: StoredMap,
    /// Its positions and its indices.
    pub mesh: [&'static [u8]; 2],
}

impl Body {
    pub fn new(
        (centre, extent, shelter, uniforms, prefix, field, levels, mesh): Constants,
        data: &'static [u8],
    ) -> Self {
        let ([field, levels], mesh) = (
            [field, levels].map(|map| StoredMap::new(map, data)),
            [0, 1].map(|part| &data[mesh[part]..mesh[part + 1]]),
        );
        Self {
            centre: DVec3::from_slice(centre),
            extent: Vec3::from_slice(extent),
            shelter,
            uniforms,
            prefix,
            field,
            levels,
            mesh,
        }
    }

    /// The highest body at a position, or on land the nearest.
    pub fn at(bodies: impl Iterator<Item = Self>, position: DVec2) -> Option<Self> {
        let rank = |body: &Self| {
            (
                body.shore(position).min(0.0),
                body.level(position) - if body.levels.size[0] > 1 { SAME_LEVEL } else { 0.0 },
            )
        };
        bodies.reduce(|best, body| if rank(&body) > rank(&best) { body } else { best })
    }

    /// The distance to the shore: positive in the water, and negative on land.
    pub fn shore(&self, position: DVec2) -> f32 {
        let beyond = ((position - self.centre.xz()).as_vec2().abs() - self.extent.xy()).max(Vec2::ZERO).length();
        let inside = self.sample(&self.field, position).z;
        if beyond > 0.0 { inside.min(0.0) - beyond } else { inside }
    }

    pub fn level(&self, position: DVec2) -> f32 {
        self.centre.y as f32 + self.rise(position)
    }

    pub fn slope(&self, position: DVec2) -> Vec2 {
        let texel = 2.0 * self.extent.x / self.field.size[0] as f32;
        let steps = Vec2::AXES.map(|axis| (texel * axis).as_dvec2());
        Vec2::from(steps.map(|step| self.rise(position + step) - self.rise(position - step))) / (2.0 * texel)
    }

    pub fn velocity(&self, position: DVec2) -> Vec3 {
        let flow = self.sample(&self.field, position).xy();
        Vec3::new(flow.x, flow.dot(self.slope(position)), flow.y)
    }

    /// The share of the waves that reaches a position. They die down at the shore and in a current.
    pub fn exposure(&self, position: DVec2) -> f32 {
        let field = self.sample(&self.field, position);
        if self.shelter > 0.0 {
            smoothstep(0.0, self.shelter, field.z) * (1.0 - smoothstep(0.01, 0.12, field.xy().length()))
        } else {
            0.0
        }
    }

    fn rise(&self, position: DVec2) -> f32 {
        self.sample(&self.levels, position).element_sum()
    }

    fn sample(&self, map: &StoredMap, position: DVec2) -> Vec4 {
        map.sample(0, 0.5 + 0.5 * (position - self.centre.xz()) / self.extent.xy().as_dvec2())
    }
}

pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
