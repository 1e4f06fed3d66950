//! A terrain as a mesh, with the colours of sand, grass and rock.

use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};
use noise::core::perlin::perlin_2d;
use noise::permutationtable::PermutationTable;

use super::{DRY, MeshBuilder, Vertex};
use crate::math::grid::smoothstep;
use crate::terrain::Terrain;

/// Along a side.
const MOST_CELLS: usize = 512;

/// The mesh, and the position in the world that it is relative to. `sea` is the level of an ocean.
pub fn terrain_mesh(terrain: &Terrain, sea: Option<f64>) -> (MeshBuilder, DVec3) {
    let ([low, high], [across, down]) =
        (terrain.bounds, terrain.heights.size.map(|side| (side - 1).min(MOST_CELLS) as u32));
    let (origin, cell) = (low.extend(0.0).xzy(), (high - low) / DVec2::new(across.into(), down.into()));
    let (mut builder, paint) = (MeshBuilder::default(), painter(terrain, sea));
    for (x, z) in (0..=down).flat_map(|z| (0..=across).map(move |x| (x, z))) {
        let position = low + cell * DVec2::new(x.into(), z.into());
        let (normal, color) = paint(position, cell);
        let position = (position.extend(terrain.height_at(position).into()).xzy() - origin).as_vec3();
        builder.vertices.push(Vertex { position, normal, color, water_level: DRY });
        if x < across && z < down {
            builder
                .indices
                .extend([0, across + 1, 1, 1, across + 1, across + 2].map(|step| z * (across + 1) + x + step));
        }
    }
    (builder, origin)
}

/// Gives the normal and the linear colour at a position, for cells of some size.
pub fn painter(terrain: &Terrain, sea: Option<f64>) -> impl Fn(DVec2, DVec2) -> (Vec3, Vec3) {
    const SAND: Vec3 = Vec3::new(0.56, 0.46, 0.3);
    const GRASS: [Vec3; 2] = [Vec3::new(0.05, 0.12, 0.025), Vec3::new(0.15, 0.2, 0.05)];
    const ROCK: Vec3 = Vec3::new(0.16, 0.145, 0.13);
    let noise = PermutationTable::new(1);
    move |position, cell| {
        let rise = |step: DVec2| {
            (terrain.height_at(position + step) - terrain.height_at(position - step)) / (2.0 * step.length()) as f32
        };
        let normal = Vec3::new(-rise(cell * DVec2::X), 1.0, -rise(cell * DVec2::Y)).normalize();
        let [broad, fine] = [47.3, 7.7].map(|metres| perlin_2d((position / metres).to_array().into(), &noise));
        let above = sea.map_or(f64::MAX, |level| f64::from(terrain.height_at(position)) - level);
        let grass = GRASS[0].lerp(GRASS[1], (0.5 + 0.5 * broad + 0.25 * fine) as f32);
        let soil = (SAND * (1.0 + 0.05 * fine) as f32)
            .lerp(grass, smoothstep(2.2, 3.2, above + 0.9 * broad + 0.6 * fine) as f32);
        (
            normal,
            soil.lerp(
                ROCK * (1.0 + 0.45 * fine) as f32,
                smoothstep(0.93, 0.8, f64::from(normal.y) + 0.04 * fine) as f32,
            ),
        )
    }
}
