//! The meshes of the water's surface.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// Metres that an ocean reaches, at least.
const HORIZON: f32 = 40000.0;
/// Cells from the middle of an ocean's ring to its edge.
pub const HALF_SIDE: i32 = 40;
/// The most cells along a side of a bounded surface.
pub const MAX_CELLS: f32 = 256.0;

/// Nested square rings. A vertex holds its cell in x and z, and its ring in y.
pub fn ocean(spacing: f32) -> Mesh {
    let (side, mut vertices, mut indices) = (2 * HALF_SIDE as u32 + 1, Vec::new(), Vec::new());
    for ring in 0..=(HORIZON / (spacing * HALF_SIDE as f32)).log2().ceil() as i32 {
        let hole = if ring > 0 { HALF_SIDE } else { 0 };
        for (x, z) in (-HALF_SIDE..=HALF_SIDE).flat_map(|z| (-HALF_SIDE..=HALF_SIDE).map(move |x| (x, z))) {
            let at = vertices.len() as u32;
            vertices.push(IVec3::new(x, ring, z).as_vec3());
            if x.max(z) < HALF_SIDE && (2 * x + 1).abs().max((2 * z + 1).abs()) > hole {
                indices.extend([at, at + side + 1, at + 1, at, at + side, at + side + 1]);
            }
        }
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, vertices)
        .with_inserted_indices(Indices::U32(indices))
}

/// A rectangle whose vertices are this far apart, or farther if it is large.
pub fn bounded(size: Vec2, spacing: f32) -> Mesh {
    let cells = (size.max_element() / spacing).ceil().clamp(1.0, MAX_CELLS);
    Plane3d::new(Vec3::Y, 0.5 * size).mesh().subdivisions(cells as u32 - 1).build()
}
