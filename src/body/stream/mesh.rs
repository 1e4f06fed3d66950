//! The mesh of the streams. It has a vertex at each cell's centre, apart from open, level water, and reaches under the banks.

use std::collections::HashMap;

use glam::{DVec2, Vec2, Vec3, Vec3Swizzles};
use rayon::prelude::*;

use super::StreamTile;
use super::layout::Layout;
use crate::body::{BodyMaps, Mesh};
use crate::math::grid::{Size, smoothstep};

/// Squares along the side of a patch.
pub const PATCH: usize = 8;
/// `WB_MIST` in the shader.
const MIST: f32 = 8192.0;

/// Metres from the shore in which the ground is wet, as in the shader.
fn wet_width(cell: f64) -> f32 {
    (0.5 * cell).max(0.5) as f32
}

#[derive(Clone, Copy, PartialEq)]
enum Patch {
    Dry,
    Uneven,
    Level,
}

pub struct Patches<'a> {
    layout: &'a Layout,
    maps: &'a BodyMaps,
    size: Size,
    kinds: Vec<Patch>,
}

impl<'a> Patches<'a> {
    pub fn new(layout: &'a Layout, maps: &'a BodyMaps) -> Self {
        let size = maps.region.size.map(|side| side / PATCH - 1);
        let mut own = Self { layout, maps, size, kinds: Vec::new() };
        let kinds = (0..size[0] * size[1]).into_par_iter().map(|index| own.kind([index % size[0], index / size[0]]));
        own.kinds = kinds.collect();
        own
    }

    fn level(&self, [x, y]: Size) -> f32 {
        self.maps.level.as_ref().map_or(0.0, |level| level.at(x, y))
    }

    fn kind(&self, patch: Size) -> Patch {
        /// Metres.
        const LEVEL_WITHIN: f32 = 0.004;
        const OPEN_DEPTH: f32 = 0.5;
        let first = patch.map(|patch| patch * PATCH);
        let cells = || (0..=PATCH).flat_map(|y| (0..=PATCH).map(move |x| [first[0] + x, first[1] + y]));
        let is_open = |cell @ [x, y]: Size| {
            self.maps.depth.at(x, y) > OPEN_DEPTH
                && self.is_over_sea(cell)
                && (self.level(cell) - self.level(first)).abs() < LEVEL_WITHIN
        };
        if cells().all(is_open) {
            Patch::Level
        } else if patch[0].min(patch[1]) > 0 && cells().any(|cell| self.is_damp(cell)) {
            Patch::Uneven
        } else {
            Patch::Dry
        }
    }

    fn is_over_sea(&self, cell: Size) -> bool {
        self.layout.sea.is_none_or(|sea| f64::from(self.level(cell)) > sea + 0.005)
    }

    fn is_damp(&self, [x, y]: Size) -> bool {
        self.maps.shore.at(x, y) > -wet_width(self.layout.cell())
    }

    /// The patches with water. A trickle too thin to show still has one, at its spring.
    pub fn needed(&self) -> Vec<Size> {
        let (spring, width) = (self.maps.region.nearest(self.layout.springs[0].0), self.maps.region.size[0]);
        let all = (0..self.kinds.len()).map(|index| [index % self.size[0], index / self.size[0]]);
        all.filter(|patch| self.at(*patch) != Patch::Dry || *patch == [spring % width / PATCH, spring / width / PATCH])
            .collect()
    }

    fn at(&self, [x, y]: Size) -> Patch {
        if x < self.size[0] && y < self.size[1] { self.kinds[y * self.size[0] + x] } else { Patch::Dry }
    }

    /// Adds the triangles of some patches, relative to `centre`.
    pub fn add_to(&self, mesh: &mut Mesh, [first, end]: [Size; 2], centre: DVec2) {
        let mut known = HashMap::new();
        let patches = (first[1]..end[1]).flat_map(|y| (first[0]..end[0]).map(move |x| [x, y]));
        let mut corners: Vec<Size> = patches.flat_map(|patch| self.triangles(patch)).collect();
        if corners.is_empty() {
            // An engine takes no empty mesh, so a tile in the sea keeps one triangle, which is not drawn.
            corners = [[0, 0], [0, 1], [1, 0]].map(|step| [0, 1].map(|axis| first[axis] * PATCH + step[axis])).into();
        }
        for cell in corners {
            mesh.indices.push(*known.entry(cell).or_insert_with(|| {
                let flat = (self.maps.region.position(cell[0], cell[1]) - centre).as_vec2();
                mesh.positions.push(flat.extend(self.level(cell)).xzy());
                mesh.positions.len() as u32 - 1
            }));
        }
    }

    /// Their corners, anticlockwise from above.
    fn triangles(&self, patch @ [column, row]: Size) -> Vec<Size> {
        let cell = |x: usize, y: usize| [column * PATCH + x, row * PATCH + y];
        if self.at(patch) != Patch::Level {
            let squares = (0..PATCH * PATCH).map(|index| cell(index % PATCH, index / PATCH));
            return squares.filter_map(|square| self.square(square)).flatten().collect();
        }
        // A fan, which has every vertex of a neighbour that is not one.
        let neighbours =
            [[column.wrapping_sub(1), row], [column, row + 1], [column + 1, row], [column, row.wrapping_sub(1)]];
        let on_side =
            |side: usize, at: usize| [cell(0, at), cell(at, PATCH), cell(PATCH, PATCH - at), cell(PATCH - at, 0)][side];
        let of_side = |side: usize| {
            let step = if self.at(neighbours[side]) == Patch::Level { PATCH } else { 1 };
            (0..PATCH)
                .step_by(step)
                .flat_map(move |at| [cell(PATCH / 2, PATCH / 2), on_side(side, at), on_side(side, at + step)])
        };
        (0..4).flat_map(of_side).collect()
    }

    /// It is split along its higher diagonal, so that it stays over the ground however that is split.
    fn square(&self, [x, y]: Size) -> Option<[Size; 6]> {
        let corners @ [a, b, c, d] = [[x, y], [x, y + 1], [x + 1, y + 1], [x + 1, y]];
        let ([low, high], region) = (self.layout.terrain.bounds, self.maps.region);
        let is_on_terrain = (region.position(x, y) + 0.01 * region.pixel).cmpge(low).all()
            && (region.position(x + 1, y + 1) - 0.01 * region.pixel).cmple(high).all();
        let is_drawn = is_on_terrain && corners.iter().any(|cell| self.is_damp(*cell) && self.is_over_sea(*cell));
        let [at_a, at_b, at_c, at_d] = corners.map(|cell| self.level(cell));
        is_drawn.then_some(if at_a + at_c > at_b + at_d { [a, b, c, a, c, d] } else { [a, b, d, b, c, d] })
    }
}

/// Where each vertex of the whole mesh lies in the atlas of this size. The mesh is relative to `centre`.
pub fn texture_coordinates(mesh: &Mesh, centre: DVec2, tiles: &[StreamTile], cell: f64, size: Size) -> Vec<Vec2> {
    let (mut uvs, vector) =
        (vec![Vec2::ZERO; mesh.positions.len()], |pair: Size| DVec2::from(pair.map(|part| part as f64)));
    for tile in tiles {
        for index in mesh.indices[tile.indices[0]..tile.indices[1]].iter().map(|index| *index as usize) {
            let inside = (mesh.positions[index].xz().as_dvec2() + centre - DVec2::from(tile.origin)) / cell;
            uvs[index] = ((vector(tile.corner) + inside) / vector(size)).as_vec2();
        }
    }
    uvs
}

/// A tile's mesh as the material draws it. Where it is shallow it floats a little over the ground, so that it can wet the banks.
/// At the foot of a fall it has a triangle for each cloud of mist, whose y is its size less `MIST` times the corner's number.
pub fn for_material(mut mesh: Mesh, maps: &BodyMaps) -> Mesh {
    let (centre, cell, mut clouds) = (maps.region.centre(), maps.region.pixel.x, Vec::new());
    for position in &mut mesh.positions {
        let at = centre + position.xz().as_dvec2();
        let depth = maps.region.sample(&maps.depth, at);
        position.y += ((0.1 + 0.04 * cell) * smoothstep(0.5, 0.2, depth.into())) as f32;
        // A fall stands clear of a cliff, whose triangles in the engine are not ours.
        let rise = |step: DVec2| (maps.level_at(at + step) - maps.level_at(at - step)).abs();
        let steepness = 0.5 * rise(cell * DVec2::X).max(rise(cell * DVec2::Y)) / cell;
        position.y += (cell * smoothstep(0.5, 4.0, steepness) * smoothstep(0.0, 0.02, depth.into())) as f32;
        clouds.extend(mist(maps, at).map(|size| position.with_y(size)));
    }
    for cloud in clouds {
        mesh.indices.extend((0..3).map(|corner| mesh.positions.len() as u32 + corner));
        mesh.positions.extend([1.0, 2.0, 3.0].map(|corner| cloud - Vec3::Y * MIST * corner));
    }
    mesh
}

/// The metres of the cloud at a position where a fall lands.
fn mist(maps: &BodyMaps, position: DVec2) -> Option<f32> {
    let (current, region) = (maps.current.as_ref()?, maps.region);
    (region.sample(&current.foam, position) > 0.5 && region.sample(&maps.depth, position) > 0.05).then_some(())?;
    let way = Vec2::from(current.flow.each_ref().map(|map| region.sample(map, position))).try_normalize()?.as_dvec2();
    let above = |cells: f64| (maps.level_at(position + cells * region.pixel * way) - maps.level_at(position)) as f32;
    let (fallen, cell) = (above(-2.0), region.pixel.x as f32);
    (fallen > (1.5 * cell).max(1.0) && above(1.0) > -0.3 * cell).then(|| (0.8 * fallen.sqrt()).min(4.0))
}
