//! A landscape built around the bodies: beds, banks, hills, trees, rocks, reeds and a jetty.

use glam::{DVec2, DVec3, Quat, Vec3, Vec3Swizzles};
use noise::core::perlin::perlin_3d;
use noise::permutationtable::PermutationTable;
use rayon::prelude::*;

use super::mesh_builder::MeshBuilder;
use crate::body::{Outline, delaunay};
use crate::math::grid::smoothstep;
use crate::math::random::Random;
use crate::viewer::gpu::Vertex;
use crate::viewer::settings::Body;

/// Corners along each side of the ground.
const SIDE: u32 = 301;

/// The level of no water at all.
pub const DRY: f32 = -1e6;

/// Metres of [`Outline::breadth`].
const SMALL_BREADTH: f64 = 4.2;

pub struct Land<'a> {
    /// Each with its outline and that outline's breadth.
    bodies: Vec<(&'a Body, &'a Outline, f64)>,
    origin: DVec3,
    /// Metres from the origin that hold all bodies.
    radius: f64,
    hills: PermutationTable,
    random: Random,
}

/// One place on the ground, relative to the origin.
#[derive(Clone, Copy)]
struct GroundPoint {
    position: Vec3,
    /// Metres to the nearest shore: negative in the water.
    shore: f32,
    /// The nearest body's level, and whether it is too small for rocks, reeds and a jetty.
    level: f32,
    is_small: bool,
}

impl<'a> Land<'a> {
    pub fn new(bodies: &'a [Body], outlines: &'a [Outline], origin: DVec3, radius: f64, seed: u32) -> Self {
        Self {
            bodies: bodies.iter().zip(outlines).map(|(body, outline)| (body, outline, outline.breadth())).collect(),
            origin,
            radius,
            hills: PermutationTable::new(seed),
            random: Random::new(seed),
        }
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
        for &(body, outline, breadth) in &self.bodies {
            let (distance, level) = (outline.distance(place + self.origin.xz()), body.level - self.origin.y);
            // The ground rises through the surface a little inside the outline, which hides the polygon's edge.
            let out = distance + (0.06 * breadth).min(0.28);
            let profile = if out < 0.0 {
                body.depth * ((out / (2.0 * body.depth + 1.0).min(1.3 * breadth)).exp() - 1.0)
            } else {
                0.8 * (1.0 - (-out / 2.5).exp())
            };
            let weight = (distance.max(0.0) + 0.02).powi(-2);
            (height, total) = (height + weight * (level + profile), total + weight);
            nearest = if distance < nearest.0 { (distance, level, breadth) } else { nearest };
        }
        let (shore, far) = (nearest.0.min(1e7), place.length() / self.radius.max(20.0));
        let bumps = 0.22 * self.noise(place, 3.0, 2) * smoothstep(0.3, 4.0, shore.abs());
        let hills = (3.0 + 6.0 * self.noise(place, 34.0, 3)) * smoothstep(1.0, 32.0, shore);
        let ridges = 1.0 - self.noise(place, 9.0 * self.radius.max(20.0), 3).hypot(0.05) * 1.35;
        let mountains = 2.3 * self.radius.max(20.0) * ridges.max(0.0).powi(3) * smoothstep(3.5, 12.0, far);
        let y = height / total + bumps + hills + mountains;
        GroundPoint {
            position: DVec3::new(place.x, y, place.y).as_vec3(),
            shore: shore as f32,
            level: nearest.1 as f32,
            is_small: nearest.2 < SMALL_BREADTH,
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
                shore if ground_point.is_small && shore < 1.8 => {}
                shore if shore > 1.8 && draw.unit(2) < wooded && !self.blocks_the_view(place) => {
                    tree(builder, ground_point, draw)
                }
                shore if (-1.5..-0.3).contains(&shore) && draw.unit(2) < 0.5 => reeds(builder, ground_point, draw),
                shore if shore < 3.0 && draw.unit(2) > if shore > -2.5 { 0.55 } else { 0.87 } => {
                    rock(builder, ground_point, draw)
                }
                _ => {}
            }
        }
        if let Some((body, outline, _)) = self.bodies.first().filter(|body| body.2 >= SMALL_BREADTH) {
            self.jetty(builder, body, outline);
        }
    }

    /// The ground's height at a place, both in the world's coordinates.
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
            self.radius.max(20.0) * (1.7 * share + 15.0 * share.powi(7))
        };
        let grid = (0..SIDE * SIDE).map(|index| DVec2::new(along(index % SIDE), along(index / SIDE)));
        let spacing = along(SIDE / 2 + 1);
        let banks = self.bodies.iter().flat_map(|&(_, outline, breadth)| bank_points(outline, breadth, spacing));
        let (places, mut indices) = delaunay(grid.chain(banks.map(|place| place - self.origin.xz())));
        // Anticlockwise in x and z is clockwise from above.
        indices.reverse();
        let points: Vec<GroundPoint> = places.into_par_iter().map(|place| self.ground_point(place)).collect();
        let mut normals = vec![Vec3::ZERO; points.len()];
        for triangle in indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| points[index as usize].position);
            triangle.iter().for_each(|index| normals[*index as usize] += (b - a).cross(c - a));
        }
        let first = builder.vertices.len() as u32;
        builder.indices.extend(indices.into_iter().map(|index| first + index));
        builder.vertices.extend(points.into_iter().zip(normals).map(|(point, normal)| {
            let (normal, water_level) =
                (normal.normalize_or(Vec3::Y), if point.shore < 1.0 { point.level } else { DRY });
            Vertex {
                position: point.position,
                water_level,
                normal,
                color: self.ground_color(point, normal).extend(1.0),
                ..Vertex::default()
            }
        }));
    }

    fn ground_color(&self, ground_point: GroundPoint, normal: Vec3) -> Vec3 {
        let (place, above) =
            (ground_point.position.xz().as_dvec2(), f64::from(ground_point.position.y - ground_point.level));
        let (patches, scale) = (self.noise(place, 7.0, 3), self.radius.max(20.0));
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
    fn jetty(&self, builder: &mut MeshBuilder, body: &Body, outline: &Outline) {
        let wanted = self.origin.xz() + self.radius * DVec2::new(0.75, 0.3);
        let Some((a, b)) = outline.edges().min_by(|one, other| {
            one.0.midpoint(one.1).distance(wanted).total_cmp(&other.0.midpoint(other.1).distance(wanted))
        }) else {
            return;
        };
        let (start, across) = (a.midpoint(b), (b - a).normalize().perp());
        let inward = if outline.distance(start + 0.05 * across) < 0.0 { across } else { -across };
        let (rotation, level) = (Quat::from_rotation_y(-inward.to_angle() as f32), (body.level - self.origin.y) as f32);
        for plank in (-5..32)
            .take_while(|plank| *plank < 4 || outline.distance(start + inward * 0.3 * f64::from(plank + 3)) < 0.0)
        {
            let place = (start + inward * 0.3 * f64::from(plank) - self.origin.xz()).as_vec2();
            let (centre, shade) =
                (Vec3::new(place.x, level + 0.6, place.y), 0.75 + 0.5 * self.random.unit(plank.into()) as f32);
            builder.paint = Vertex {
                water_level: level,
                color: (shade * Vec3::new(0.3, 0.19, 0.1)).extend(1.0),
                ..Vertex::default()
            };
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
fn bank_points(outline: &Outline, breadth: f64, spacing: f64) -> Vec<DVec2> {
    const MAX_POINTS_A_RING: f64 = 1000.0;
    let (nearest, perimeter) = ((0.1 * breadth).min(0.5), outline.perimeter());
    let distances = std::iter::successors(Some(nearest), |distance| Some(1.6 * distance))
        .take_while(|distance| *distance < 1.5 * spacing);
    let mut points = Vec::new();
    for (distance, (from, to)) in
        distances.take(40).flat_map(|distance| outline.edges().map(move |edge| (distance, edge)))
    {
        let count = (from.distance(to) / distance.max(perimeter / MAX_POINTS_A_RING)).ceil();
        let across = distance * (to - from).normalize().perp();
        let along = (0..=count as u32).map(|index| from.lerp(to, f64::from(index) / count));
        points.extend(along.flat_map(|place| [place - across, place + across]));
    }
    points
}

fn tree(builder: &mut MeshBuilder, ground_point: GroundPoint, draw: Random) {
    let size = 0.7 + 0.8 * draw.unit(3) as f32;
    let scaled = |profile: &[(f32, f32)]| {
        profile.iter().map(|(radius, height)| (size * radius, size * height)).collect::<Vec<_>>()
    };
    builder.paint.color = Vec3::new(0.1, 0.06, 0.035).extend(1.0);
    builder.lathe(ground_point.position, &scaled(&[(0.17, -0.5), (0.1, 2.2)]), 5, 0.0, draw);
    if draw.unit(4) < 0.78 {
        builder.paint.color =
            Vec3::new(0.025, 0.085, 0.04).lerp(Vec3::new(0.07, 0.15, 0.04), draw.unit(5) as f32).extend(1.0);
        for tier in 0..5u8 {
            let (radius, height) = (1.35 - 0.23 * f32::from(tier), 0.9 + 0.8 * f32::from(tier));
            builder.lathe(
                ground_point.position,
                &scaled(&[(0.0, height + 0.2), (radius, height), (0.0, height + 1.6)]),
                8,
                0.15,
                draw.at(tier.into()),
            );
        }
    } else {
        builder.paint.color =
            Vec3::new(0.16, 0.27, 0.04).lerp(Vec3::new(0.55, 0.24, 0.03), draw.unit(5).powi(2) as f32).extend(1.0);
        for clump in (6..11).map(|clump| draw.at(clump)) {
            let offset = size * Vec3::from([0, 1, 2].map(|axis| 0.75 * clump.signed(axis) as f32));
            builder.lathe(
                ground_point.position + offset,
                &scaled(&[(0.0, 1.9), (0.75, 2.2), (0.95, 2.8), (0.6, 3.4), (0.0, 3.6)]),
                7,
                0.16,
                clump,
            );
        }
    }
}

fn rock(builder: &mut MeshBuilder, ground_point: GroundPoint, draw: Random) {
    let size = 0.25 + 1.1 * draw.unit(3).powi(3) as f32;
    builder.paint.color = (Vec3::new(0.25, 0.24, 0.225) * (0.7 + 0.6 * draw.unit(4) as f32)).extend(1.0);
    builder.lathe(
        ground_point.position,
        &[(0.8, -0.5), (1.0, 0.2), (0.65, 0.8), (0.0, 1.0)].map(|(radius, height)| (size * radius, size * height)),
        6,
        0.22,
        draw,
    );
}

fn reeds(builder: &mut MeshBuilder, ground_point: GroundPoint, draw: Random) {
    for blade in (0..22).map(|blade| draw.at(blade + 10)) {
        let base = ground_point.position + 0.55 * Vec3::new(blade.signed(0) as f32, -0.3, blade.signed(1) as f32);
        builder.paint.color =
            Vec3::new(0.13, 0.22, 0.04).lerp(Vec3::new(0.36, 0.33, 0.1), blade.unit(2) as f32).extend(1.0);
        builder.lathe(base, &[(0.025, 0.0), (0.022, 0.8), (0.0, 1.1 + 0.7 * blade.unit(3) as f32)], 3, 1.5, blade);
    }
}
