//! The ground's mesh and its colours.

use glam::{DVec2, Vec3, Vec3Swizzles};
use rayon::prelude::*;

use super::{DRY, GroundPoint, Land, MeshBuilder, Vertex};
use crate::body::Mesh;
use crate::body::outline::Outline;
use crate::body::triangulate::delaunay;
use crate::math::grid::smoothstep;

/// Corners along each side of the ground.
const SIDE: u32 = 301;

impl Land<'_> {
    pub(super) fn ground(&self, builder: &mut MeshBuilder) {
        // Even around the water, and ever coarser towards the mountains.
        let along = |index: u32| {
            let share = 2.0 * f64::from(index) / f64::from(SIDE - 1) - 1.0;
            self.scale() * (1.7 * share + 15.0 * share.powi(7))
        };
        let grid = (0..SIDE * SIDE).map(|index| DVec2::new(along(index % SIDE), along(index / SIDE)));
        let spacing = along(SIDE / 2 + 1);
        // The more shore there is, the farther apart its points lie.
        let shores =
            || self.bodies.iter().flat_map(|body| body.maps.outlines.iter().map(|outline| (outline, body.breadth)));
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
