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
    let to_vector = |point: Point2<f64>| DVec2::new(point.x, point.y);
    let is_water = |place: DVec2| outline.distance(place) < 0.0 && holes.iter().all(|hole| hole.distance(place) > 0.0);
    let faces = mesh.inner_faces().filter(|face| is_water(to_vector(face.center())));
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
