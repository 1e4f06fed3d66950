//! The meshes of the water's surface.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::body::Body;
use super::outline;
use super::water::Water;

/// Metres that an ocean reaches, at least.
const HORIZON: f32 = 40000.0;
/// The most cells along a side of a bounded surface.
const MAX_CELLS: f32 = 256.0;
/// Along a side of the grid of spray, and the clouds of a splash.
const SPRAY_CELLS: i32 = 64;
const SPLASH_CLOUDS: i32 = 12;

/// The mesh of a water or of one of its bodies, and the shader's `grid` for it.
pub fn of(water: &Water, body: Option<Body>) -> (Mesh, Vec2) {
    let coarseness = if water.low_quality { 2 } else { 1 };
    let (spacing, half_side) = (coarseness as f32 * water.bake.spacing, water.bake.cells / coarseness);
    let rings = |reach: f32| (rings(spacing, half_side, reach), Vec2::new(spacing, half_side as f32));
    match body {
        Some(body) if body.shelter > 0.0 => rings(2.0 * body.extent.xy().max_element()),
        Some(Body { mesh: [positions, indices], .. }) => {
            let floats: Vec<f32> = positions.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
            let indices = indices.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
            (triangles(floats.chunks(3).map(Vec3::from_slice).collect(), indices), Vec2::X * spacing)
        }
        None if water.is_ocean() => rings(HORIZON),
        None if !water.edges.is_empty() => {
            let cell = water.size.max_element() / MAX_CELLS;
            let quads = outline::quads(&water.edges, spacing.max(2.0 * cell), water.walls);
            let indices = (0..quads.len() as u32).flat_map(|quad| [0, 3, 1, 0, 2, 3].map(|corner| 4 * quad + corner));
            (triangles(quads.concat(), indices.collect()), Vec2::X * spacing.max(cell))
        }
        None => {
            let cells = (water.size.max_element() / spacing).ceil().clamp(1.0, MAX_CELLS);
            let plane = Plane3d::new(Vec3::Y, 0.5 * water.size).mesh().subdivisions(cells as u32 - 1).build();
            (plane, Vec2::X * spacing.max(water.size.max_element() / MAX_CELLS))
        }
    }
}

/// Nested square rings. A vertex holds its cell in x and z, and its ring in y.
fn rings(spacing: f32, half_side: i32, reach: f32) -> Mesh {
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
    triangles(vertices, indices)
}

/// A triangle for each cloud of drops, as the shader's `wb_cloud_vertex` takes them.
pub fn spray() -> Mesh {
    let count = 3 * SPRAY_CELLS * (SPRAY_CELLS + SPLASH_CLOUDS);
    let cell = |at: i32| IVec2::new(at % SPRAY_CELLS, at / SPRAY_CELLS) - SPRAY_CELLS / 2;
    let vertex = |at: i32| cell(at / 3).extend(8192 * (1 + at % 3)).xzy().as_vec3();
    triangles((0..count).map(vertex).collect(), (0..count as u32).collect())
}

/// Those of a user's mesh, once it has loaded.
pub fn triangles_of(meshes: &Assets<Mesh>, handle: &Handle<Mesh>) -> Option<Vec<[Vec3; 3]>> {
    let mut mesh = meshes.get(handle)?.clone();
    if mesh.try_indices_option().ok()?.is_none() {
        mesh.insert_indices(Indices::U32((0..mesh.count_vertices() as u32).collect()));
    }
    Some(mesh.triangles().ok()?.map(|triangle| triangle.vertices).collect())
}

fn triangles(vertices: Vec<Vec3>, indices: Vec<u32>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, vertices)
        .with_inserted_indices(Indices::U32(indices))
}
