//! The mesh of the streams. It has a vertex at each cell's centre, apart from open, level water, and reaches under the banks.

use std::collections::HashMap;

use glam::{DVec2, Vec3Swizzles};
use rayon::prelude::*;

use super::layout::Layout;
use crate::body::tiles::PATCH;
use crate::body::{BodyMaps, Mesh};
use crate::math::grid::{Size, smoothstep};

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
                && self.maps.shore.at(x, y) > 0.0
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

    pub fn mesh(&self) -> Mesh {
        let (mut mesh, mut known, region) = (Mesh::default(), HashMap::new(), self.maps.region);
        for cell in self.needed().into_iter().flat_map(|patch| self.triangles(patch)) {
            mesh.indices.push(*known.entry(cell).or_insert_with(|| {
                let flat = (region.position(cell[0], cell[1]) - region.centre()).as_vec2();
                mesh.positions.push(flat.extend(self.level(cell)).xzy());
                mesh.positions.len() as u32 - 1
            }));
        }
        mesh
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

/// A tile's mesh as the material draws it. Where it is shallow it floats a little over the ground, so that it can wet the banks.
pub fn lifted(mut mesh: Mesh, maps: &BodyMaps) -> Mesh {
    let (centre, cell) = (maps.region.centre(), maps.region.pixel.x);
    for position in &mut mesh.positions {
        let at = centre + position.xz().as_dvec2();
        let depth = if maps.shore_at(at) > 0.0 { maps.region.sample(&maps.depth, at).into() } else { 0.0 };
        // A fall stands clear of a cliff, whose triangles in the engine are not ours.
        let around = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].map(|step| at + cell * step);
        let wet = around.into_iter().filter(|near| maps.shore_at(*near) > 0.0);
        let fallen = wet.map(|near| maps.level_at(near) - maps.level_at(at)).fold(0.0, f64::max);
        let clearance = (0.4 * (fallen - 0.5 * cell)).clamp(0.0, cell) * smoothstep(0.0, 0.02, depth);
        position.y += ((0.1 + 0.04 * cell) * smoothstep(0.5, 0.2, depth) + clearance) as f32;
    }
    mesh
}
