//! Fills outlines by a constrained Delaunay triangulation.

use std::collections::HashSet;

use glam::DVec2;
use spade::{AngleLimit, ConstrainedDelaunayTriangulation, Point2, RefinementParameters, Triangulation};

use super::outline::Outline;

/// The corners, and the triangles' indices. Triangles are anticlockwise from above.
pub type Triangles = (Vec<DVec2>, Vec<u32>);

fn point(position: DVec2) -> Point2<f64> {
    spade::mitigate_underflow(Point2::new(position.x, position.y))
}

/// Fills what lies inside an odd number of `outlines`, which must not cross. Corners are relative to `origin`.
///
/// With `max_area` in square metres, it adds corners until the triangles are that small and none is a sliver.
pub fn triangulate(outlines: &[Outline], origin: DVec2, max_area: Option<f64>) -> Triangles {
    let (mut corners, mut edges) = (Vec::new(), Vec::new());
    for Outline(own) in outlines {
        edges.extend((0..own.len()).map(|index| [index, (index + 1) % own.len()].map(|end| corners.len() + end)));
        corners.extend(own.iter().map(|corner| point(*corner - origin)));
    }
    let mut mesh =
        ConstrainedDelaunayTriangulation::<Point2<f64>>::try_bulk_load_cdt(corners, edges, |_| {}).unwrap_or_default();
    let inside = RefinementParameters::new().exclude_outer_faces(true);
    let area: f64 = outlines.iter().map(|outline| outline.signed_area().abs()).sum();
    let refined = mesh.refine(match max_area {
        Some(max_area) => inside
            .with_angle_limit(AngleLimit::from_deg(15.0))
            .with_max_allowed_area(max_area)
            .with_max_additional_vertices(10 * mesh.num_vertices() + (4.0 * area / max_area) as usize),
        None => {
            inside.with_angle_limit(AngleLimit::from_deg(0.0)).keep_constraint_edges().with_max_additional_vertices(0)
        }
    });
    let outside: HashSet<usize> = refined.excluded_faces.iter().map(|face| face.index()).collect();
    indexed(&mesh, |face| !outside.contains(&face))
}

/// The Delaunay triangulation of the distinct positions.
pub fn delaunay(positions: impl Iterator<Item = DVec2>) -> Triangles {
    let points = positions.filter(|position| position.is_finite()).map(point);
    indexed(&spade::DelaunayTriangulation::<Point2<f64>>::bulk_load(points.collect()).unwrap_or_default(), |_| true)
}

/// The corners, and the triangles whose indices pass `keep`.
fn indexed(mesh: &impl Triangulation<Vertex = Point2<f64>>, keep: impl Fn(usize) -> bool) -> Triangles {
    let faces = mesh.inner_faces().filter(|face| keep(face.fix().index()));
    let mut indices: Vec<u32> =
        faces.flat_map(|face| face.vertices().map(|vertex| vertex.fix().index() as u32)).collect();
    // Anticlockwise in x and z is clockwise from above.
    indices.reverse();
    (mesh.vertices().map(|vertex| DVec2::new(vertex.position().x, vertex.position().y)).collect(), indices)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn triangles_cover_a_concave_outline_less_its_hole() {
        let outline = Outline::new(&[[0.0, 0.0], [0.0, 6.0], [3.0, 6.0], [3.0, 3.0], [8.0, 3.0], [8.0, 0.0]]);
        let hole = Outline::new(&[[1.0, 1.0], [2.0, 1.0], [2.0, 3.0], [1.0, 3.0]]);
        for (outlines, max_area, expected) in [
            (vec![outline.clone()], None, 33.0),
            (vec![outline.clone(), hole.clone()], None, 31.0),
            (vec![outline, hole], Some(0.25), 31.0),
        ] {
            let (corners, indices) = triangulate(&outlines, DVec2::ZERO, max_area);
            let triangles =
                indices.as_chunks::<3>().0.iter().map(|triangle| triangle.map(|index| corners[index as usize]));
            assert!((triangles.map(|[a, b, c]| 0.5 * (c - a).perp_dot(b - a)).sum::<f64>() - expected).abs() < 1e-9);
        }
    }
}
