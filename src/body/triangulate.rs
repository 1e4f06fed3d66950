//! Fills a polygon with holes by a constrained Delaunay triangulation.

use glam::DVec2;
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

use super::Outline;

/// The corners and the triangles' indices of the area inside `outline` and outside every hole.
pub fn triangulate(outline: &Outline, holes: &[Outline]) -> (Vec<DVec2>, Vec<u32>) {
    let mut mesh = ConstrainedDelaunayTriangulation::<Point2<f64>>::new();
    for (from, to) in [outline].into_iter().chain(holes).flat_map(Outline::edges) {
        let ends = [from, to].map(|end| mesh.insert(spade::mitigate_underflow(Point2::new(end.x, end.y))));
        if let [Ok(from), Ok(to)] = ends {
            mesh.try_add_constraint(from, to);
        }
    }
    indexed(&mesh, |place| outline.distance(place) < 0.0 && holes.iter().all(|hole| hole.distance(place) > 0.0))
}

/// The distinct points, and the anticlockwise triangles of their Delaunay triangulation.
pub fn delaunay(points: impl Iterator<Item = DVec2>) -> (Vec<DVec2>, Vec<u32>) {
    let points =
        points.filter(|point| point.is_finite()).map(|point| spade::mitigate_underflow(Point2::new(point.x, point.y)));
    indexed(&spade::DelaunayTriangulation::<Point2<f64>>::bulk_load(points.collect()).unwrap_or_default(), |_| true)
}

/// The corners, and the triangles whose centres pass `keep`.
fn indexed(mesh: &impl Triangulation<Vertex = Point2<f64>>, keep: impl Fn(DVec2) -> bool) -> (Vec<DVec2>, Vec<u32>) {
    let to_vector = |point: Point2<f64>| DVec2::new(point.x, point.y);
    let faces = mesh.inner_faces().filter(|face| keep(to_vector(face.center())));
    let indices = faces.flat_map(|face| face.vertices().map(|vertex| vertex.fix().index() as u32)).collect();
    (mesh.vertices().map(|vertex| to_vector(vertex.position())).collect(), indices)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn triangles_cover_a_concave_outline_less_its_hole() {
        let outline = Outline::new(&[[0.0, 0.0], [0.0, 6.0], [3.0, 6.0], [3.0, 3.0], [8.0, 3.0], [8.0, 0.0]]);
        let hole = Outline::new(&[[1.0, 1.0], [2.0, 1.0], [2.0, 3.0], [1.0, 3.0]]);
        for (holes, expected) in [(&[][..], 33.0), (&[hole], 31.0)] {
            let (corners, indices) = triangulate(&outline, holes);
            let triangles =
                indices.as_chunks::<3>().0.iter().map(|triangle| triangle.map(|index| corners[index as usize]));
            assert_eq!(triangles.map(|[a, b, c]| 0.5 * (b - a).perp_dot(c - a).abs()).sum::<f64>(), expected);
        }
    }
}
