//! A landscape built around the bodies: beds, banks, hills, trees, rocks, reeds and a jetty.

mod ground;
mod mesh_builder;
mod placement;
mod props;
mod terrain;

use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};
use noise::core::perlin::perlin_3d;
use noise::permutationtable::PermutationTable;

pub use mesh_builder::{MeshBuilder, Vertex};
#[cfg(feature = "viewer")]
pub use terrain::painter;
pub use terrain::terrain_mesh;

use super::outline::bounds;
use super::{BodyMaps, Shape, Site};
use crate::math::grid::smoothstep;
use crate::math::random::Random;

/// The level of no water at all.
pub const DRY: f32 = -1e6;

/// Metres of [`Shape::breadth`].
const SMALL_BREADTH: f64 = 4.2;

pub struct Land<'a> {
    bodies: Vec<Water<'a>>,
    pub origin: DVec3,
    /// Metres from the origin that hold all bodies.
    pub radius: f64,
    hills: PermutationTable,
    random: Random,
}

/// A body that the land is shaped around.
#[derive(Clone, Copy)]
struct Water<'a> {
    shape: &'a Shape,
    maps: &'a BodyMaps,
    /// Of the shape, which is slow to work out.
    breadth: f64,
}

/// One place on the ground, relative to the origin.
#[derive(Clone, Copy)]
struct GroundPoint {
    position: Vec3,
    /// Metres to the nearest shore: negative in the water.
    shore: f32,
    /// The nearest body's level, and whether to keep this place clear, as by a river or a small pond.
    level: f32,
    is_bare: bool,
}

/// The middle of some bodies, and the metres from there that hold them.
pub fn surroundings(shapes: &[Shape]) -> (DVec3, f64) {
    let [low, high] = bounds(shapes.iter().flat_map(Shape::bounds));
    let (middle, level) = (low.midpoint(high), shapes.first().map_or(0.0, |shape| shape.body.level));
    (DVec3::new(middle.x, level, middle.y), (0.5 * (high - low).max_element()).max(2.0))
}

impl<'a> Land<'a> {
    /// `maps` are the site's, joined.
    pub fn new(site: &'a Site, maps: &'a [BodyMaps], seed: u32) -> Self {
        let (origin, radius) = surroundings(&site.shapes);
        let water = |(shape, maps): (&'a Shape, _)| Water { shape, maps, breadth: shape.breadth() };
        Self {
            bodies: site.shapes.iter().zip(maps).map(water).collect(),
            origin,
            radius,
            hills: PermutationTable::new(seed),
            random: Random::new(seed),
        }
    }

    /// Metres that the ground and its mountains are sized by. A small pond still gets a whole landscape.
    fn scale(&self) -> f64 {
        self.radius.max(20.0)
    }

    fn noise(&self, place: DVec2, metres: f64, octaves: i32) -> f64 {
        let octave = |octave: i32| {
            let at = place / metres * 2f64.powi(octave);
            perlin_3d([at.x, at.y, 0.37 + 3.1 * f64::from(octave)].into(), &self.hills) * 0.48f64.powi(octave)
        };
        (0..octaves).map(octave).sum()
    }

    fn ground_point(&self, place: DVec2) -> GroundPoint {
        let (mut height, mut total) = (0.0, 1e-30);
        let (mut nearest_shore, mut nearest_level, mut nearest_breadth) = (1e12, 0.0, 0.0);
        let mut is_at_river = false;
        for &Water { shape, maps, breadth } in &self.bodies {
            let position = place + self.origin.xz();
            let distance = -f64::from(maps.shore_at(position));
            let level = maps.level_at(position) - self.origin.y;
            // The ground rises through the surface a little inside the outline, which hides the mesh's edge.
            let inset = (0.06 * breadth).min(0.28);
            let out = distance + inset;
            let profile = if out < 0.0 {
                f64::from(maps.region.sample(&maps.depth, position)) * ((0.5 * out / inset).exp() - 1.0)
            } else {
                0.8 * (1.0 - (-out / 2.5).exp())
            };
            // Water outweighs the bank of another body, so that no bar forms across a river's mouth.
            let weight = (distance.max(0.0) + 0.02).powi(-2) * (1.0 - 100.0 * distance.min(0.0));
            (height, total) = (height + weight * (level + profile), total + weight);
            if distance < nearest_shore {
                (nearest_shore, nearest_level, nearest_breadth) = (distance, level, breadth);
            }
            is_at_river |= shape.course().is_some() && distance < 4.5 && (distance > -0.5 * breadth - 1.0);
        }
        let (shore, far) = (nearest_shore.min(1e7), place.length() / self.scale());
        let bumps = 0.22 * self.noise(place, 3.0, 2) * smoothstep(0.3, 4.0, shore.abs());
        let hills = (3.0 + 6.0 * self.noise(place, 34.0, 3)) * smoothstep(1.0, 32.0, shore);
        let ridges = 1.0 - self.noise(place, 9.0 * self.scale(), 3).hypot(0.05) * 1.35;
        let mountains = 2.3 * self.scale() * ridges.max(0.0).powi(3) * smoothstep(3.5, 12.0, far);
        let y = height / total + bumps + hills + mountains;
        GroundPoint {
            position: DVec3::new(place.x, y, place.y).as_vec3(),
            shore: shore as f32,
            level: nearest_level as f32,
            is_bare: is_at_river || nearest_breadth < SMALL_BREADTH,
        }
    }

    pub fn build(&self, builder: &mut MeshBuilder) {
        self.ground(builder);
        self.scatter(builder);
        self.boulders(builder);
        self.jetty(builder);
    }

    /// The ground's height at a place, both in the world's coordinates.
    #[cfg(feature = "viewer")]
    pub fn height(&self, place: DVec2) -> f64 {
        self.origin.y + f64::from(self.ground_point(place - self.origin.xz()).position.y)
    }
}
