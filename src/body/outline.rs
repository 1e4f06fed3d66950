//! The polygons around water.

use glam::DVec2;

/// A straight line between two positions.
pub type Segment = (DVec2, DVec2);

/// The share of the way along a segment at which it is nearest to a position.
pub fn nearest_on((a, b): Segment, position: DVec2) -> f64 {
    ((position - a).dot(b - a) / a.distance_squared(b).max(1e-30)).clamp(0.0, 1.0)
}

pub fn distance_to((a, b): Segment, position: DVec2) -> f64 {
    a.lerp(b, nearest_on((a, b), position)).distance(position)
}

/// The lowest and highest corner of the box around some positions.
pub fn bounds(positions: impl Iterator<Item = DVec2>) -> [DVec2; 2] {
    let boxes = positions.map(|position| [position; 2]);
    boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([DVec2::splat(-10.0), DVec2::splat(10.0)])
}

/// The indices of two segments that meet, apart from those that `may_touch`. The lower index comes first.
pub fn crossing(segments: &[Segment], may_touch: impl Fn(usize, usize) -> bool) -> Option<[usize; 2]> {
    let straddles =
        |(from, to): Segment, (p, q): Segment| (to - from).perp_dot(p - from) * (to - from).perp_dot(q - from) <= 0.0;
    // A sweep along the longer side compares only the segments that overlap along it.
    let [low, high] = bounds(segments.iter().map(|segment| segment.0));
    let axis = (high - low).max_position();
    let mut boxes: Vec<_> = segments.iter().enumerate().map(|(index, (a, b))| (index, a.min(*b), a.max(*b))).collect();
    boxes.sort_by(|a, b| a.1[axis].total_cmp(&b.1[axis]));
    boxes.iter().enumerate().find_map(|(rank, &(index, low, high))| {
        let near = boxes[rank + 1..].iter().take_while(|other| other.1[axis] <= high[axis]);
        near.filter(|other| other.1.cmple(high).all() && low.cmple(other.2).all())
            .map(|other| [index.min(other.0), index.max(other.0)])
            .find(|&[a, b]| {
                !may_touch(a, b) && straddles(segments[a], segments[b]) && straddles(segments[b], segments[a])
            })
    })
}

/// Metres to the nearest of `outlines`: positive inside an odd number of them, and negative elsewhere.
pub fn signed_distance(outlines: &[Outline], position: DVec2) -> f64 {
    let nearest = outlines.iter().flat_map(Outline::edges).map(|edge| distance_to(edge, position)).fold(1e30, f64::min);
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

    /// Square metres: positive if the inside lies to the side of each edge that `perp` points to.
    pub fn signed_area(&self) -> f64 {
        0.5 * self.edges().map(|(a, b)| (a - self.0[0]).perp_dot(b - self.0[0])).sum::<f64>()
    }

    pub fn perimeter(&self) -> f64 {
        self.edges().map(|(a, b)| a.distance(b)).sum()
    }

    pub fn edges(&self) -> impl Iterator<Item = Segment> + Clone {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    pub fn contains(&self, position: DVec2) -> bool {
        let is_to_the_side = |(a, b): &Segment| {
            (a.y > position.y) != (b.y > position.y) && ((b - a).perp_dot(position - a) > 0.0) == (b.y > a.y)
        };
        self.edges().filter(is_to_the_side).count() % 2 == 1
    }

    /// With fewer corners, and no farther than `tolerance` metres from the old ones. Douglas and Peucker, 1973.
    pub fn simplified(&self, tolerance: f64) -> Self {
        // Short runs keep the time linear, and leave a small outline at least three corners.
        let (corners, run) = (&self.0, (self.0.len() / 3).clamp(1, 256));
        let mut spans: Vec<_> =
            (0..corners.len()).step_by(run).rev().map(|first| (first, corners.len().min(first + run))).collect();
        let mut kept = Vec::new();
        while let Some((first, end)) = spans.pop() {
            let errors = (first + 1..end)
                .map(|index| (index, distance_to((corners[first], corners[end % corners.len()]), corners[index])));
            match errors.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, error)| *error > tolerance) {
                Some((farthest, _)) => spans.extend([(farthest, end), (first, farthest)]),
                None => kept.push(corners[first]),
            }
        }
        Self(kept)
    }
}

/// Twice the area over the perimeter, in metres: a circle's radius, or a long strip's width. Holes wind the other way.
pub fn breadth(outlines: &[Outline]) -> f64 {
    2.0 * outlines.iter().map(Outline::signed_area).sum::<f64>().abs()
        / outlines.iter().map(Outline::perimeter).sum::<f64>()
}
