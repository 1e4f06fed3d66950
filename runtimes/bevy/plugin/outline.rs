//! The shape of a pool, as edges from xy to zw. They all wind one way, and holes the other.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use bevy::prelude::*;

/// The rows of the shader's `wb_outline`.
const MAX_ROWS: usize = 128;
const ROUND_EDGES: u8 = 64;

/// The shape of a pool or pond.
#[derive(Clone, Default, PartialEq)]
pub enum Shape {
    /// Of the water's size.
    #[default]
    Rectangle,
    /// The ellipse of that size.
    Round,
    /// Its corners, as x and z in metres. They set the size.
    Outline(Vec<Vec2>),
    /// A mesh, whose triangles that face up set the shape and the size.
    Mesh(Handle<Mesh>),
}

pub fn of_points(points: &[Vec2]) -> Vec<Vec4> {
    let edge = |(start, end): (&Vec2, &Vec2)| start.extend(end.x).extend(end.y);
    let edges: Vec<Vec4> = points.iter().zip(points.iter().cycle().skip(1)).map(edge).collect();
    let area: f32 = edges.iter().map(|edge| edge.xy().perp_dot(edge.zw())).sum();
    edges.into_iter().map(|edge| if area < 0.0 { edge.zwxy() } else { edge }).collect()
}

/// An ellipse or a rectangle.
pub fn of_size(size: Vec2, is_round: bool) -> Vec<Vec4> {
    let count = if is_round { ROUND_EDGES } else { 4 };
    let toward = |step: f32| Vec2::from_angle(TAU * step / f32::from(count));
    let corner = |at: u8| 0.5 * size * if is_round { toward(at.into()) } else { toward(f32::from(at) + 0.5).signum() };
    of_points(&(0..count).map(corner).collect::<Vec<_>>())
}

/// The rim of the triangles that face up. An edge that two of them share cancels out.
pub fn of_triangles(triangles: &[[Vec3; 3]]) -> Vec<Vec4> {
    let mut rim = BTreeSet::new();
    for [a, b, c] in triangles.iter().filter(|[a, b, c]| (b - a).cross(c - a).normalize_or_zero().y > 0.01) {
        for side in [[b, a], [c, b], [a, c]] {
            let [start, end] = side.map(|corner| (1000.0 * corner.xz()).round().as_ivec2().to_array());
            if !rim.remove(&[end, start]) {
                rim.insert([start, end]);
            }
        }
    }
    rim.iter().map(|edge| IVec4::from_slice(edge.as_flattened()).as_vec4() / 1000.0).collect()
}

/// The size of the least rectangle round them whose centre is the origin.
pub fn size_of(edges: &[Vec4]) -> Vec2 {
    edges.iter().fold(Vec2::ZERO, |size, edge| size.max(2.0 * edge.xy().abs()))
}

/// The x at which each edge that crosses the first z does so, and then its x at the other two.
fn crossings(edges: &[Vec4], zs: Vec3) -> impl Iterator<Item = Vec3> {
    let crossing = edges.iter().filter(move |edge| (edge.y > zs.x) != (edge.w > zs.x));
    crossing.map(move |edge| edge.x + (zs - edge.y) * (edge.z - edge.x) / (edge.w - edge.y))
}

pub fn contains(edges: &[Vec4], at: Vec2) -> bool {
    crossings(edges, Vec3::splat(at.y)).filter(|xs| xs.x > at.x).count() % 2 == 1
}

/// For the shader. Their ends are moved to an ever coarser grid, until few enough have a length.
pub fn rows(edges: &[Vec4]) -> Vec<Vec4> {
    let (mut rows, mut cell) = (edges.to_vec(), 0.01);
    while rows.len() > MAX_ROWS && cell < 1e9 {
        rows = edges.iter().map(|edge| (edge / cell).round() * cell).filter(|edge| edge.xy() != edge.zw()).collect();
        cell *= 1.3;
    }
    rows
}

/// The quads of a grid of this spacing, cut to the outline. Walls reach down to a y of -1.
pub fn quads(edges: &[Vec4], spacing: f32, has_walls: bool) -> Vec<[Vec3; 4]> {
    let half = (0.5 * size_of(edges).y / spacing) as i32;
    let mut lines: Vec<f32> =
        (-half..=half).map(|row| row as f32 * spacing).chain(edges.iter().map(|edge| edge.y)).collect();
    lines.sort_by(f32::total_cmp);
    lines.dedup();
    let mut quads = Vec::new();
    for zs in lines.windows(2) {
        let mut sides: Vec<Vec3> = crossings(edges, Vec3::new(zs[0].midpoint(zs[1]), zs[0], zs[1])).collect();
        sides.sort_by(|a, b| a.x.total_cmp(&b.x));
        for [left, right] in sides.as_chunks().0.iter().map(|pair: &[Vec3; 2]| pair.map(|side| side.yz())) {
            for column in (left.min_element() / spacing).floor() as i32..(right.max_element() / spacing).ceil() as i32 {
                let x = |end: usize, step: i32| ((column + step) as f32 * spacing).max(left[end]).min(right[end]);
                quads.push([(0, 0), (0, 1), (1, 0), (1, 1)].map(|(end, step)| Vec3::new(x(end, step), 0.0, zs[end])));
            }
        }
    }
    for edge in edges.iter().filter(|_| has_walls) {
        let count = (edge.xy().distance(edge.zw()) / spacing).ceil();
        let corner = |(part, y): (u32, f32)| edge.xy().lerp(edge.zw(), part as f32 / count).extend(y).xzy();
        quads.extend((0..count as u32).map(|at| [(at + 1, 0.0), (at, 0.0), (at + 1, -1.0), (at, -1.0)].map(corner)));
    }
    quads
}
