//! A landscape built around the bodies: beds, banks, hills, trees, rocks, reeds and a jetty.

mod mesh_builder;
mod props;

use glam::{DVec2, DVec3, Quat, Vec3, Vec3Swizzles};
use noise::core::perlin::perlin_3d;
use noise::permutationtable::PermutationTable;
use rayon::prelude::*;

pub use mesh_builder::{MeshBuilder, Vertex};

use super::outline::{Outline, bounds};
use super::triangulate::delaunay;
use super::{BodyMaps, Mesh, Shape, Site};
use crate::math::grid::smoothstep;
use crate::math::random::Random;

/// Corners along each side of the ground.
const SIDE: u32 = 301;

/// The level of no water at all.
pub const DRY: f32 = -1e6;

/// Metres of [`Shape::breadth`].
const SMALL_BREADTH: f64 = 4.2;

pub struct Land<'a> {
    /// Each with its maps and its breadth.
    bodies: Vec<(&'a Shape, &'a BodyMaps, f64)>,
    pub origin: DVec3,
    /// Metres from the origin that hold all bodies.
    pub radius: f64,
    hills: PermutationTable,
    random: Random,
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
        Self {
            bodies: site.shapes.iter().zip(maps).map(|(shape, maps)| (shape, maps, shape.breadth())).collect(),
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
        let (mut height, mut total, mut nearest) = (0.0, 1e-30, (1e12, 0.0, 0.0));
        let mut is_at_river = false;
        for &(shape, maps, breadth) in &self.bodies {
            let position = place + self.origin.xz();
            let distance = -f64::from(maps.shore_at(position));
            let level = shape.body.level + f64::from(maps.level_at(position)) - self.origin.y;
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
            nearest = if distance < nearest.0 { (distance, level, breadth) } else { nearest };
            is_at_river |= shape.course().is_some() && distance < 4.5 && (distance > -0.5 * breadth - 1.0);
        }
        let (shore, far) = (nearest.0.min(1e7), place.length() / self.scale());
        let bumps = 0.22 * self.noise(place, 3.0, 2) * smoothstep(0.3, 4.0, shore.abs());
        let hills = (3.0 + 6.0 * self.noise(place, 34.0, 3)) * smoothstep(1.0, 32.0, shore);
        let ridges = 1.0 - self.noise(place, 9.0 * self.scale(), 3).hypot(0.05) * 1.35;
        let mountains = 2.3 * self.scale() * ridges.max(0.0).powi(3) * smoothstep(3.5, 12.0, far);
        let y = height / total + bumps + hills + mountains;
        GroundPoint {
            position: DVec3::new(place.x, y, place.y).as_vec3(),
            shore: shore as f32,
            level: nearest.1 as f32,
            is_bare: is_at_river || nearest.2 < SMALL_BREADTH,
        }
    }

    pub fn build(&self, builder: &mut MeshBuilder) {
        self.ground(builder);
        // A small scene gets fewer things, so that they stand no closer.
        let reach = 3.2 * self.radius + 20.0;
        for index in 0..(2600.0 * (reach / 90.0).min(1.0).powi(2)) as i64 {
            let draw = self.random.at(index);
            let place = DVec2::from_angle(std::f64::consts::TAU * draw.unit(0)) * reach * draw.unit(1).powf(0.85);
            let ground_point = self.ground_point(place);
            builder.paint = Vertex {
                water_level: if ground_point.shore < 0.0 { ground_point.level } else { DRY },
                ..Vertex::default()
            };
            let wooded = 0.3 + self.noise(place, 19.0, 1);
            match ground_point.shore {
                shore if ground_point.is_bare && shore < 1.8 => {}
                shore
                    if shore > if ground_point.is_bare { 4.5 } else { 1.8 }
                        && draw.unit(2) < wooded
                        && !self.blocks_the_view(place) =>
                {
                    props::tree(builder, ground_point.position, draw)
                }
                shore if (-1.5..-0.3).contains(&shore) && draw.unit(2) < 0.5 => {
                    props::reeds(builder, ground_point.position, draw)
                }
                shore if shore < 3.0 && draw.unit(2) > if shore > -2.5 { 0.55 } else { 0.87 } => {
                    props::rock(builder, ground_point.position, draw)
                }
                _ => {}
            }
        }
        for (shape, maps, _) in &self.bodies {
            for (index, &[x, z, radius]) in (0..).zip(shape.course().iter().flat_map(|course| &course.river.rocks)) {
                let level = shape.body.level + f64::from(maps.level_at(DVec2::new(x, z)));
                let waterline = (DVec3::new(x, level, z) - self.origin).as_vec3();
                builder.paint.water_level = waterline.y;
                props::boulder(builder, waterline, radius as f32, shape.body.depth as f32, self.random.at(-1 - index));
            }
        }
        if let Some((shape, maps, _)) =
            self.bodies.first().filter(|body| body.2 >= SMALL_BREADTH && body.0.course().is_none())
        {
            self.jetty(builder, &shape.body, maps);
        }
    }

    /// The ground's height at a place, both in the world's coordinates.
    #[cfg(feature = "viewer")]
    pub fn height(&self, place: DVec2) -> f64 {
        self.origin.y + f64::from(self.ground_point(place - self.origin.xz()).position.y)
    }

    /// The camera starts on the +z side, and should see each body.
    fn blocks_the_view(&self, place: DVec2) -> bool {
        let hides_water = (1..5).any(|step| {
            self.ground_point(place + (place - DVec2::Y * self.radius).normalize_or_zero() * 3.0 * f64::from(step))
                .shore
                < 0.0
        });
        hides_water || (place.y > 0.3 * self.radius && place.x.abs() < 0.75 * self.radius)
    }

    fn ground(&self, builder: &mut MeshBuilder) {
        // Even around the water, and ever coarser towards the mountains.
        let along = |index: u32| {
            let share = 2.0 * f64::from(index) / f64::from(SIDE - 1) - 1.0;
            self.scale() * (1.7 * share + 15.0 * share.powi(7))
        };
        let grid = (0..SIDE * SIDE).map(|index| DVec2::new(along(index % SIDE), along(index / SIDE)));
        let spacing = along(SIDE / 2 + 1);
        // The more shore there is, the farther apart its points lie.
        let shores = || {
            self.bodies
                .iter()
                .flat_map(|(_, maps, breadth)| maps.outlines.iter().map(move |outline| (outline, *breadth)))
        };
        let least_step = shores().map(|(outline, _)| outline.perimeter()).sum::<f64>() / 4000.0;
        let banks = shores().flat_map(|(outline, breadth)| bank_points(outline, breadth, [least_step, spacing]));
        let (places, indices) = delaunay(grid.chain(banks.map(|place| place - self.origin.xz())));
        let points: Vec<GroundPoint> = places.into_par_iter().map(|place| self.ground_point(place)).collect();
        let mesh = Mesh { positions: points.iter().map(|point| point.position).collect(), indices };
        let normals = mesh.normals();
        let first = builder.vertices.len() as u32;
        builder.indices.extend(mesh.indices.into_iter().map(|index| first + index));
        builder.vertices.extend(points.into_iter().zip(normals).map(|(point, normal)| {
            let water_level = if point.shore < 1.0 { point.level } else { DRY };
            Vertex { position: point.position, water_level, normal, color: self.ground_color(point, normal) }
        }));
    }

    fn ground_color(&self, ground_point: GroundPoint, normal: Vec3) -> Vec3 {
        let (place, above) =
            (ground_point.position.xz().as_dvec2(), f64::from(ground_point.position.y - ground_point.level));
        let (patches, scale) = (self.noise(place, 7.0, 3), self.scale());
        let blend = |from: Vec3, to: [f32; 3], share: f64| from.lerp(to.into(), share as f32);
        let grass = blend(Vec3::new(0.075, 0.15, 0.03), [0.2, 0.25, 0.055], smoothstep(-0.5, 0.6, patches));
        let forest = blend(grass, [0.03, 0.075, 0.035], smoothstep(2.5 * scale, 4.5 * scale, place.length()));
        let rock = blend(
            forest,
            [0.2, 0.19, 0.18],
            smoothstep(0.86, 0.72, normal.y.into()).max(smoothstep(0.9 * scale, 1.5 * scale, above)),
        );
        let snow = blend(rock, [0.8, 0.82, 0.86], smoothstep(1.45 * scale, 1.65 * scale, above + 8.0 * patches));
        let sand = blend(Vec3::new(0.47, 0.39, 0.25), [0.25, 0.27, 0.15], smoothstep(-0.4, -2.2, above + patches));
        sand.lerp(snow, smoothstep(0.5, 1.5, f64::from(ground_point.shore) + 1.2 * patches) as f32)
    }

    /// From the shore to the right of the camera, out over the water.
    fn jetty(&self, builder: &mut MeshBuilder, body: &super::Body, maps: &BodyMaps) {
        let wanted = self.origin.xz() + self.radius * DVec2::new(0.75, 0.3);
        let Some((a, b)) = maps.outlines.iter().flat_map(Outline::edges).min_by(|one, other| {
            one.0.midpoint(one.1).distance(wanted).total_cmp(&other.0.midpoint(other.1).distance(wanted))
        }) else {
            return;
        };
        let (start, across) = (a.midpoint(b), (b - a).normalize().perp());
        let inward = if maps.shore_at(start + across) > maps.shore_at(start - across) { across } else { -across };
        let (rotation, level) = (Quat::from_rotation_y(-inward.to_angle() as f32), (body.level - self.origin.y) as f32);
        for plank in
            (-5..32).take_while(|plank| *plank < 4 || maps.shore_at(start + inward * 0.3 * f64::from(plank + 3)) > 0.0)
        {
            let place = (start + inward * 0.3 * f64::from(plank) - self.origin.xz()).as_vec2();
            let (centre, shade) =
                (Vec3::new(place.x, level + 0.6, place.y), 0.75 + 0.5 * self.random.unit(plank.into()) as f32);
            builder.paint =
                Vertex { water_level: level, color: shade * Vec3::new(0.3, 0.19, 0.1), ..Vertex::default() };
            builder.block(centre, Vec3::new(0.26, 0.07, 1.7), rotation);
            for side in [-0.9, 0.9].into_iter().filter(|_| plank % 6 == 1) {
                builder.lathe(
                    centre + rotation * Vec3::Z * side,
                    &[(0.1, -body.depth as f32 - 1.0), (0.1, 0.45), (0.0, 0.47)],
                    7,
                    0.0,
                    self.random,
                );
            }
        }
    }
}

/// Places along both sides of a shore, at each distance that a grid of this spacing is too coarse for.
fn bank_points(outline: &Outline, breadth: f64, [least_step, spacing]: [f64; 2]) -> Vec<DVec2> {
    let distances = std::iter::successors(Some((0.1 * breadth).min(0.5)), |distance| Some(1.6 * distance));
    let mut points = Vec::new();
    for distance in distances.take_while(|distance| *distance < 1.5 * spacing).take(40) {
        let (step, mut walked) = (distance.max(least_step), 0.0);
        for (from, to) in outline.edges() {
            let (length, across) = (from.distance(to), distance * (to - from).normalize().perp());
            while walked < length {
                let place = from.lerp(to, walked / length);
                points.extend([place - across, place + across]);
                walked += step;
            }
            walked -= length;
        }
    }
    points
}
