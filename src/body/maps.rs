//! What is baked for one body.

use glam::{DVec2, DVec3, Vec2, Vec3, Vec3Swizzles};

use super::outline::Outline;
use super::triangulate::triangulate;
use crate::math::grid::Grid;
use crate::math::region::Region;

/// Metres. A river that is closer than this to a lake's level lies in that lake.
pub const SAME_LEVEL: f64 = 0.002;

/// A body's maps and mesh. Lengths are metres.
#[derive(Clone)]
pub struct BodyMaps {
    pub region: Region,
    /// The world's y of a lake's surface, or of a river's mouth.
    pub base_level: f64,
    /// To the nearest shore: positive in the water, and negative on land.
    pub shore: Grid,
    pub depth: Grid,
    pub current: Option<Current>,
    /// A river's surface above `base_level`. It goes on smoothly over the land.
    pub level: Option<Grid>,
    /// The edges of the mesh.
    pub outlines: Vec<Outline>,
    pub mesh: Mesh,
}

/// The maps of moving water.
#[derive(Clone)]
pub struct Current {
    /// Metres a second along x and z.
    pub flow: [Grid; 2],
    /// Coverage from 0 to 1.
    pub foam: Grid,
}

/// Triangles that are anticlockwise from above, relative to the centre of the body's maps and to its level.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub positions: Vec<Vec3>,
    pub indices: Vec<u32>,
}

impl Mesh {
    /// `level` gives the height at a position in the world.
    pub(super) fn new(
        outlines: &[Outline],
        region: Region,
        max_area: Option<f64>,
        level: impl Fn(DVec2) -> f32,
    ) -> Self {
        let (corners, indices) = triangulate(outlines, region.centre(), max_area);
        let position = |corner: DVec2| Vec3::new(corner.x as f32, level(corner + region.centre()), corner.y as f32);
        Self { positions: corners.into_iter().map(position).collect(), indices }.or_speck(Vec2::ZERO)
    }

    /// No engine takes an empty mesh, so that gets one triangle at this x and z, which is too small to see.
    pub(super) fn or_speck(self, at: Vec2) -> Self {
        let corners = [Vec2::ZERO, Vec2::Y, Vec2::X].map(|corner| (at + 0.001 * corner).extend(0.0).xzy());
        if self.indices.is_empty() { Self { positions: corners.into(), indices: vec![0, 1, 2] } } else { self }
    }

    pub fn moved(&self, shift: DVec3) -> Self {
        let positions = self.positions.iter().map(|position| (position.as_dvec3() + shift).as_vec3());
        Self { positions: positions.collect(), indices: self.indices.clone() }
    }

    /// Each vertex's unit normal.
    pub fn normals(&self) -> Vec<Vec3> {
        let mut sums = vec![Vec3::ZERO; self.positions.len()];
        for triangle in self.indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| self.positions[index as usize]);
            triangle.iter().for_each(|index| sums[*index as usize] += (b - a).cross(c - a));
        }
        sums.into_iter().map(|sum| sum.normalize_or(Vec3::Y)).collect()
    }
}

impl BodyMaps {
    pub fn shore_at(&self, position: DVec2) -> f32 {
        self.region.shore(&self.shore, position)
    }

    /// The world's y of its surface at rest.
    pub fn level_at(&self, position: DVec2) -> f64 {
        self.base_level + self.level.as_ref().map_or(0.0, |level| self.region.sample(level, position).into())
    }

    /// What a material reads: the flow along x and z, the shore and the foam.
    pub fn field(&self) -> Vec<Grid> {
        let still = || std::array::from_fn(|_| Grid::zeros(self.region.size));
        let [x, z, foam] = self.current.clone().map_or_else(still, |Current { flow: [x, z], foam }| [x, z, foam]);
        vec![x, z, self.shore.clone(), foam]
    }

    /// Opens a river's bank where another flows into it, and takes in the water that lies outside its own.
    pub(super) fn adopt(&mut self, tributary: &Self) {
        const STEP: f64 = 0.3;
        let (region, other) = (self.region, tributary.region);
        for (column, row) in region.pixels_in([other.origin, other.origin + other.extent()]) {
            let (at, position) = (row * region.size[0] + column, region.position(column, row));
            let (sample, level) = (|map: &Grid| other.sample(map, position), tributary.level_at(position));
            let is_outside = self.shore.data[at] <= 0.0;
            if sample(&tributary.shore) <= self.shore.data[at] || (level - self.level_at(position)).abs() > STEP {
                continue;
            }
            self.shore.data[at] = sample(&tributary.shore);
            self.depth.data[at] = self.depth.data[at].max(sample(&tributary.depth));
            if let (Some(own), Some(theirs), Some(levels), true) =
                (&mut self.current, &tributary.current, &mut self.level, is_outside)
            {
                own.flow.iter_mut().zip(&theirs.flow).for_each(|(own, theirs)| own.data[at] = sample(theirs));
                // It lies a little under the tributary, which is then the water there.
                (own.foam.data[at], levels.data[at]) =
                    (sample(&theirs.foam), (level - self.base_level - SAME_LEVEL) as f32);
            }
        }
    }

    /// Opens a lake's shore at a river's mouth, and takes in the river's current, so that both look alike where they overlap.
    fn take_in(&mut self, river: &Self) {
        // Just outside the shore, a river is already this many metres off the lake's level.
        const STEP: f64 = 0.05;
        let (Some(Current { flow: [x, z], foam }), region) = (&river.current, self.region) else { return };
        for (column, row) in region.pixels_in([river.region.origin, river.region.origin + river.region.extent()]) {
            let (at, position) = (row * region.size[0] + column, region.position(column, row));
            // The current goes on past the opened shore, so that filtering does not thin it there.
            let pixels_inland = -f64::from(self.shore.data[at]) / region.pixel.x;
            if pixels_inland > 3.5 || (river.level_at(position) - self.base_level).abs() > STEP {
                continue;
            }
            let (zeros, sample) = (|| Grid::zeros(region.size), |map: &Grid| river.region.sample(map, position));
            let Current { flow: [own_x, own_z], foam: own_foam } =
                self.current.get_or_insert_with(|| Current { flow: [zeros(), zeros()], foam: zeros() });
            let shore = (pixels_inland <= 2.0).then_some((&mut self.shore, &river.shore));
            for (own, map) in [(&mut self.depth, &river.depth), (own_foam, foam)].into_iter().chain(shore) {
                own.data[at] = own.data[at].max(sample(map));
            }
            // The tiles of a river overlap, so the stronger current is taken, and not the sum.
            if sample(x).hypot(sample(z)) > own_x.data[at].hypot(own_z.data[at]) {
                (own_x.data[at], own_z.data[at]) = (sample(x), sample(z));
            }
        }
    }
}

/// Gives each lake the currents of the rivers that lie in it, as a material needs them. The lakes come first.
pub fn join(bodies: &mut [BodyMaps]) {
    let (lakes, rivers) = bodies.split_at_mut(bodies.partition_point(|body| body.level.is_none()));
    lakes.iter_mut().for_each(|lake| rivers.iter().for_each(|river| lake.take_in(river)));
}
