//! A body's polygon: checked, triangulated, and measured from.

use glam::DVec2;

use crate::error::{Result, require};
use crate::viewer::settings::Body;

const MAX_BODIES: usize = 32;
const MAX_POINTS: usize = 2000;

/// Corners with no repeats.
#[derive(Clone)]
pub struct Outline(pub Vec<DVec2>);

pub fn check_bodies(bodies: &[Body]) -> Result<()> {
    require!(bodies.len() <= MAX_BODIES, "bodies", "{} bodies is past the limit of {MAX_BODIES}", bodies.len());
    for (index, body) in bodies.iter().enumerate() {
        let (key, name, outline) = (format!("bodies.{index}.points"), &body.name, Outline::of(body));
        require!(outline.0.len() >= 3, key, "body {name:?} has {} distinct points; give at least 3", outline.0.len());
        require!(outline.0.len() <= MAX_POINTS, key, "body {name:?} has over {MAX_POINTS} points; simplify it");
        let crossing = outline.crossing();
        let DVec2 { x, y } = crossing.unwrap_or_default();
        require!(
            crossing.is_none(),
            key,
            "the outline of body {name:?} crosses itself after the point [{x}, {y}]; move or reorder its points"
        );
        require!(!outline.triangles().is_empty(), key, "body {name:?} has no area; move a point off the line");
    }
    Ok(())
}

impl Outline {
    pub fn of(body: &Body) -> Self {
        let mut corners: Vec<DVec2> = body.points.iter().copied().map(DVec2::from).collect();
        corners.dedup();
        if corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        Self(corners)
    }

    pub fn edges(&self) -> impl Iterator<Item = (DVec2, DVec2)> + Clone {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// The start of an edge that meets one that is not its neighbour.
    fn crossing(&self) -> Option<DVec2> {
        let meet = |(a, b): (DVec2, DVec2), (c, d): (DVec2, DVec2)| {
            let straddles = |from: DVec2, to: DVec2, p: DVec2, q: DVec2| {
                (to - from).perp_dot(p - from) * (to - from).perp_dot(q - from) <= 0.0
            };
            a.min(b).cmple(c.max(d)).all()
                && c.min(d).cmple(a.max(b)).all()
                && straddles(a, b, c, d)
                && straddles(c, d, a, b)
        };
        let edges: Vec<_> = self.edges().collect();
        let crosses = |index: &usize| {
            edges[..edges.len() - usize::from(*index == 0)]
                .iter()
                .skip(index + 2)
                .any(|other| meet(edges[*index], *other))
        };
        (0..edges.len()).find(crosses).map(|index| edges[index].0)
    }

    pub fn triangles(&self) -> Vec<u32> {
        let mut indices = Vec::new();
        earcut::Earcut::new().earcut(self.0.iter().map(|corner| (*corner - self.0[0]).to_array()), &[], &mut indices);
        indices
    }

    /// The lowest and highest corner of the box around some outlines.
    pub fn bounds<'a>(outlines: impl IntoIterator<Item = &'a Self>) -> [DVec2; 2] {
        let boxes = outlines.into_iter().flat_map(|outline| &outline.0).map(|corner| [*corner; 2]);
        boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([DVec2::splat(-10.0), DVec2::splat(10.0)])
    }

    /// Metres to the nearest edge: negative inside.
    pub fn distance(&self, place: DVec2) -> f64 {
        let (mut nearest, mut inside) = (f64::MAX, false);
        for (a, b) in self.edges() {
            let (edge, way) = (b - a, place - a);
            nearest =
                nearest.min((way - edge * (way.dot(edge) / edge.length_squared()).clamp(0.0, 1.0)).length_squared());
            inside ^= (a.y > place.y) != (b.y > place.y) && (edge.perp_dot(way) > 0.0) == (edge.y > 0.0);
        }
        if inside { -nearest.sqrt() } else { nearest.sqrt() }
    }
}
