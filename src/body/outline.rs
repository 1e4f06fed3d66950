//! The polygons around water.

use geo::{Area, Contains, Coord, Distance, Euclidean, Intersects, Length, Line, LineString, Polygon, Simplify};
use glam::DVec2;

/// A straight line between two positions.
pub type Segment = (DVec2, DVec2);

/// The share of the way along a segment at which it is nearest to a position.
pub fn nearest_on((a, b): Segment, position: DVec2) -> f64 {
    ((position - a).dot(b - a) / a.distance_squared(b).max(1e-30)).clamp(0.0, 1.0)
}

fn coord(position: DVec2) -> Coord {
    position.to_array().into()
}

fn line((from, to): Segment) -> Line {
    Line::new(coord(from), coord(to))
}

/// The lowest and highest corner of the box around some positions.
pub fn bounds(positions: impl Iterator<Item = DVec2>) -> [DVec2; 2] {
    let boxes = positions.map(|position| [position; 2]);
    boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([DVec2::splat(-10.0), DVec2::splat(10.0)])
}

/// The indices of two segments that meet, apart from those that `may_touch`. The lower index comes first.
pub fn crossing(segments: &[Segment], may_touch: impl Fn(usize, usize) -> bool) -> Option<[usize; 2]> {
    // A sweep along the longer side compares only the segments that overlap along it.
    let [low, high] = bounds(segments.iter().map(|segment| segment.0));
    let axis = (high - low).max_position();
    let mut boxes: Vec<_> = segments.iter().enumerate().map(|(index, (a, b))| (index, a.min(*b), a.max(*b))).collect();
    boxes.sort_by(|a, b| a.1[axis].total_cmp(&b.1[axis]));
    boxes.iter().enumerate().find_map(|(rank, &(index, low, high))| {
        let near = boxes[rank + 1..].iter().take_while(|other| other.1[axis] <= high[axis]);
        near.filter(|other| other.1.cmple(high).all() && low.cmple(other.2).all())
            .map(|other| [index.min(other.0), index.max(other.0)])
            .find(|&[a, b]| !may_touch(a, b) && line(segments[a]).intersects(&line(segments[b])))
    })
}

/// Metres to the nearest of `outlines`: positive inside an odd number of them, and negative elsewhere.
pub fn signed_distance(outlines: &[Outline], position: DVec2) -> f64 {
    let nearest = outlines
        .iter()
        .flat_map(Outline::edges)
        .map(|edge| Euclidean.distance(coord(position), &line(edge)))
        .fold(1e30, f64::min);
    if outlines.iter().filter(|outline| outline.contains(position)).count() % 2 == 1 { nearest } else { -nearest }
}

/// A closed polygon: its corners in metres, in either winding, with no repeats.
#[derive(Clone, Debug)]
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

    fn polygon(&self) -> Polygon {
        Polygon::new(self.0.iter().copied().map(coord).collect(), Vec::new())
    }

    /// Square metres: positive if the inside lies to the side of each edge that `perp` points to.
    pub fn signed_area(&self) -> f64 {
        self.polygon().signed_area()
    }

    pub fn perimeter(&self) -> f64 {
        Euclidean.length(self.polygon().exterior())
    }

    pub fn edges(&self) -> impl Iterator<Item = Segment> + Clone {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    pub fn contains(&self, position: DVec2) -> bool {
        self.polygon().contains(&coord(position))
    }

    /// With fewer corners, and no farther than `tolerance` metres from the old ones.
    pub fn simplified(&self, tolerance: f64) -> Self {
        // Short runs keep the time linear, and leave a small outline at least three corners.
        let (corners, run) = (&self.0, (self.0.len() / 3).clamp(1, 256));
        let kept = |first: usize| {
            let line: LineString =
                (first..=corners.len().min(first + run)).map(|index| coord(corners[index % corners.len()])).collect();
            let mut kept = line.simplify(tolerance).0;
            kept.pop();
            kept.into_iter().map(|Coord { x, y }| DVec2::new(x, y))
        };
        Self((0..corners.len()).step_by(run).flat_map(kept).collect())
    }
}

/// Twice the area over the perimeter, in metres: a circle's radius, or a long strip's width. Holes wind the other way.
pub fn breadth(outlines: &[Outline]) -> f64 {
    2.0 * outlines.iter().map(Outline::signed_area).sum::<f64>().abs()
        / outlines.iter().map(Outline::perimeter).sum::<f64>()
}
