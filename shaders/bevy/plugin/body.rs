//! One lake or river. Positions are in the space of the water's entity, and lengths are metres.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::bake::{Bake, widen};

/// What `NAME_waves.rs` holds of one lake or river.
#[derive(Clone, Copy)]
pub struct Body {
    /// The centre of its maps, at its level.
    pub centre: [f32; 3],
    /// Half of the width and length of its maps, and how far under its surface a point still lies in it.
    pub extent: [f32; 3],
    /// Its maps' width and height in texels.
    pub size: [usize; 2],
    /// The shader's `body`.
    pub uniforms: &'static [f32],
    /// The mesh's positions and indices, a river's levels, and the field of flow, shore and foam.
    parts: [&'static [u8]; 4],
}

/// The centre, extent, size and uniforms of a [`Body`], and where its parts start in the bake's bytes.
pub type Stored = ([f32; 3], [f32; 3], [usize; 2], &'static [f32], [usize; 5]);

impl Bake {
    pub(super) fn bodies(&self) -> impl Iterator<Item = Body> {
        self.bodies.iter().map(|&(centre, extent, size, uniforms, offsets)| Body {
            centre,
            extent,
            size,
            uniforms,
            parts: std::array::from_fn(|part| &self.shape[offsets[part]..offsets[part + 1]]),
        })
    }

    /// The highest body at a position, or on land the nearest.
    pub(super) fn body_at(&self, position: Vec2) -> Option<Body> {
        let rank = |body: &Body| (body.shore(position).min(0.0), body.level(position));
        self.bodies().reduce(|best, body| if rank(&body) > rank(&best) { body } else { best })
    }
}

impl Body {
    pub fn mesh(&self) -> Mesh {
        let floats: Vec<f32> = self.parts[0].as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, floats.as_chunks::<3>().0.to_vec())
            .with_inserted_indices(Indices::U32(
                self.parts[1].as_chunks().0.iter().copied().map(u32::from_le_bytes).collect(),
            ))
    }

    pub fn image(&self) -> Image {
        let size = Extent3d { width: self.size[0] as u32, height: self.size[1] as u32, depth_or_array_layers: 1 };
        Image::new(
            size,
            TextureDimension::D2,
            self.parts[3].to_vec(),
            TextureFormat::Rgba16Float,
            RenderAssetUsages::RENDER_WORLD,
        )
    }

    /// The distance to the shore: positive in the water, and negative on land.
    pub fn shore(&self, position: Vec2) -> f32 {
        let beyond =
            ((position - Vec3::from(self.centre).xz()).abs() - Vec2::from_slice(&self.extent)).max(Vec2::ZERO).length();
        if beyond > 0.0 { self.field(position, 2).min(0.0) - beyond } else { self.field(position, 2) }
    }

    pub fn level(&self, position: Vec2) -> f32 {
        self.centre[1]
            + self.sample(position, |texel| {
                self.parts[2].as_chunks().0.get(texel).copied().map_or(0.0, f32::from_le_bytes)
            })
    }

    pub fn normal(&self, position: Vec2) -> Vec3 {
        let step = 2.0 * self.extent[0] / self.size[0] as f32;
        let [x, z] = Vec2::AXES.map(|axis| self.level(position - step * axis) - self.level(position + step * axis));
        Vec3::new(x, 2.0 * step, z).normalize_or(Vec3::Y)
    }

    pub fn velocity(&self, position: Vec2) -> Vec3 {
        let (flow, normal) = (Vec3::new(self.field(position, 0), 0.0, self.field(position, 1)), self.normal(position));
        flow.with_y(-flow.dot(normal) / normal.y)
    }

    fn field(&self, position: Vec2, channel: usize) -> f32 {
        self.sample(position, |texel| widen(self.parts[3].as_chunks().0[4 * texel + channel]))
    }

    /// A bilinear look-up.
    fn sample(&self, position: Vec2, read: impl Fn(usize) -> f32) -> f32 {
        let size = Vec2::from(self.size.map(|side| side as f32));
        let place =
            0.5 * (((position - Vec3::from(self.centre).xz()) / Vec2::from_slice(&self.extent) + 1.0) * size - 1.0);
        let low = place.floor().clamp(Vec2::ZERO, size - 2.0);
        let (first, share) =
            (low.y as usize * self.size[0] + low.x as usize, (place - low).clamp(Vec2::ZERO, Vec2::ONE));
        let [upper, lower] = [first, first + self.size[0]].map(|at| read(at).lerp(read(at + 1), share.x));
        upper.lerp(lower, share.y)
    }
}
