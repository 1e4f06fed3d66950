//! The polygon around a body of water.

use glam::DVec2;

const MAX_POINTS: usize = 2000;

/// A closed polygon: its corners in metres, in either winding, with no repeats.
#[derive(Clone)]
pub struct Outline(pub Vec<DVec2>);

impl Outline {
    pub fn new(points: &[[f64; 2]]) -> Self {
        let mut corners: Vec<DVec2> = points.iter().copied().map(DVec2::from).collect();
        corners.dedup();
        if corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        Self(corners)
    }

    /// Why it cannot be the outline of a body, if it cannot, and the remedy.
    pub fn fault(&self) -> Option<String> {
        match self.0.len() {
            count @ ..3 => Some(format!("has {count} distinct points; give at least 3")),
            count if count > MAX_POINTS => Some(format!("has over {MAX_POINTS} points; simplify it")),
            _ if let Some(DVec2 { x, y }) = self.crossing() => {
                Some(format!("crosses itself after the point [{x}, {y}]; move or reorder its points"))
            }
            _ => (self.signed_area() == 0.0).then(|| "has no area; move a point off the line".into()),
        }
    }

    /// Square metres: positive if the inside lies to the side of each edge that `perp` points to.
    pub fn signed_area(&self) -> f64 {
        0.5 * self.edges().map(|(a, b)| (a - self.0[0]).perp_dot(b - self.0[0])).sum::<f64>()
    }

    pub fn perimeter(&self) -> f64 {
        self.edges().map(|(a, b)| a.distance(b)).sum()
    }

    /// Twice its area over its perimeter, in metres: a circle's radius, or a long strip's width.
    pub fn breadth(&self) -> f64 {
        2.0 * self.signed_area().abs() / self.perimeter()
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

    /// The lowest and highest corner of the box around some outlines.
    pub fn bounds<'a>(outlines: impl IntoIterator<Item = &'a Self>) -> [DVec2; 2] {
        let boxes = outlines.into_iter().flat_map(|outline| &outline.0).map(|corner| [*corner; 2]);
        boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([DVec2::splat(-10.0), DVec2::splat(10.0)])
    }
}
