//! The meshes of the water's surface.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::body::Body;
use super::water::Water;

/// Metres that an ocean reaches, at least.
const HORIZON: f32 = 40000.0;
/// The most cells along a side of a bounded surface.
const MAX_CELLS: f32 = 256.0;
/// Along a side of the grid of spray.
const SPRAY_CELLS: i32 = 64;

/// The mesh of a water or of one of its bodies, and the shader's `grid` for it.
pub fn of(water: &Water, body: Option<Body>) -> (Mesh, Vec2) {
    let coarseness = if water.low_quality { 2 } else { 1 };
    let (spacing, half_side) = (coarseness as f32 * water.bake.spacing, water.bake.cells / coarseness);
    let has_spray = body.is_none() && !water.bake.coasts.is_empty() && !water.low_quality;
    let rings = |reach: f32| (rings(spacing, half_side, reach, has_spray), Vec2::new(spacing, half_side as f32));
    match body {
        Some(body) if body.shelter > 0.0 => rings(2.0 * body.extent.xy().max_element()),
        Some(Body { mesh: [positions, indices], .. }) => {
            let floats: Vec<f32> = positions.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
            let indices = indices.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
            (triangles(floats.chunks(3).map(Vec3::from_slice).collect(), indices), Vec2::X * spacing)
        }
        None if water.is_ocean() => rings(HORIZON),
        None => {
            let cells = (water.size.max_element() / spacing).ceil().clamp(1.0, MAX_CELLS);
            let plane = Plane3d::new(Vec3::Y, 0.5 * water.size).mesh().subdivisions(cells as u32 - 1).build();
            (plane, Vec2::X * spacing.max(water.size.max_element() / MAX_CELLS))
        }
    }
}

/// Nested square rings. A vertex holds its cell in x and z, and its ring in y. The triangles for spray hold a cell
/// of their own grid, and -1 less their corner.
fn rings(spacing: f32, half_side: i32, reach: f32, has_spray: bool) -> Mesh {
    let (side, mut vertices, mut indices) = (2 * half_side as u32 + 1, Vec::new(), Vec::new());
    for ring in 0..=(reach / (spacing * half_side as f32)).log2().ceil().max(0.0) as i32 {
        let hole = if ring > 0 { half_side } else { 0 };
        for (x, z) in (-half_side..=half_side).flat_map(|z| (-half_side..=half_side).map(move |x| (x, z))) {
            let at = vertices.len() as u32;
            vertices.push(IVec3::new(x, ring, z).as_vec3());
            if x.max(z) < half_side && (2 * x + 1).abs().max((2 * z + 1).abs()) > hole {
                indices.extend([at, at + side + 1, at + 1, at, at + side, at + side + 1]);
            }
        }
    }
    for vertex in (0..3 * SPRAY_CELLS * SPRAY_CELLS).filter(|_| has_spray) {
        let cell = IVec2::new(vertex / 3 % SPRAY_CELLS, vertex / 3 / SPRAY_CELLS) - SPRAY_CELLS / 2;
        indices.push(vertices.len() as u32);
        vertices.push(IVec3::new(cell.x, -1 - vertex % 3, cell.y).as_vec3());
    }
    triangles(vertices, indices)
}

fn triangles(vertices: Vec<Vec3>, indices: Vec<u32>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, vertices)
        .with_inserted_indices(Indices::U32(indices))
}
