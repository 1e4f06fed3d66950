//! The polygons around water.

use geo::{
    Area, BooleanOps, Contains, Coord, Distance, Euclidean, Intersects, Length, Line, LineString, MultiPolygon, OpType,
    Polygon, Simplify,
};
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

    /// A centripetal Catmull-Rom spline through its corners, with this many edges between two.
    pub fn smoothed(&self, edges: usize) -> Self {
        let corner = |index: usize| self.0[index % self.0.len()];
        let span = |first: usize| {
            let [start, end] = [0, 1].map(|step| spline_rate([0, 1, 2].map(|next| corner(first + step + next))));
            let ends = (corner(first + 1), corner(first + 2));
            (0..edges).map(move |step| on_spline(ends, [start, end], step as f64 / edges as f64))
        };
        Self((0..self.0.len()).flat_map(span).collect())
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

/// The rate of change of a centripetal Catmull-Rom spline, which has no loop within a span, at the middle one of three points.
/// At an end, the first or the last is that point again.
pub fn spline_rate([before, here, after]: [DVec2; 3]) -> DVec2 {
    let [back, on] = [here - before, after - here].map(|step| (step.length().sqrt(), step / step.length().sqrt()));
    match (back.0 > 0.0, on.0 > 0.0) {
        (true, true) => (back.1 * on.0 + on.1 * back.0) / (back.0 + on.0),
        (true, false) => back.1,
        _ => on.1,
    }
}

/// The position at a share of the way along one span of that spline, from the rates at its ends.
pub fn on_spline((from, to): Segment, [leaving, arriving]: [DVec2; 2], share: f64) -> DVec2 {
    let bulge = share * (1.0 - share) * ((1.0 - share) * leaving - share * arriving);
    from.lerp(to, share * share * (3.0 - 2.0 * share)) + from.distance(to).sqrt() * bulge
}

/// The union, the difference or the overlap of two waters, each of which lies inside an odd number of its outlines.
pub fn combined(first: &[Outline], second: &[Outline], operation: OpType) -> Vec<Outline> {
    let [first, second] = [first, second].map(|outlines| MultiPolygon(outlines.iter().map(Outline::polygon).collect()));
    let outline = |ring: &LineString, is_water: bool| {
        let mut outline = Outline::new(&ring.coords().map(|at| [at.x, at.y]).collect::<Vec<_>>());
        if (outline.signed_area() > 0.0) != is_water {
            outline.0.reverse();
        }
        outline
    };
    let rings = |part: &Polygon| {
        let islands = part.interiors().iter().map(|ring| outline(ring, false));
        [outline(part.exterior(), true)].into_iter().chain(islands).collect::<Vec<_>>()
    };
    first.boolean_op(&second, operation).iter().flat_map(rings).collect()
}
