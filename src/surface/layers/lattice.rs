//! The sites of a periodic Voronoi diagram, and a quick search among them. Lengths are in cells.

use voronoice::{BoundingBox, ClipBehavior, Point, VoronoiBuilder};

use crate::math::grid::{Edge, floor};
use crate::math::random::Random;

/// How far around a place, in whole cells, its nearest site and that site's neighbours can be.
const RANGE: i64 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Voronoi,
    Hex,
}

/// The shape of a periodic arrangement of cells.
#[derive(Clone, Copy)]
pub struct Lattice {
    pattern: Pattern,
    /// Columns and rows.
    pub counts: [usize; 2],
    /// Width and height.
    pub extent: [f64; 2],
}

impl Lattice {
    /// As many rows as suit a tile of this height over width; the cells stretch a little to fit.
    pub fn new(pattern: Pattern, columns: u32, aspect: f64) -> Self {
        // Hexagons need an even number of rows to repeat.
        let (pitch, multiple) = if pattern == Pattern::Hex { (0.75f64.sqrt(), 2.0) } else { (1.0, 1.0) };
        let rows = multiple * (f64::from(columns) * aspect / pitch / multiple).round().max(1.0);
        Self { pattern, counts: [columns as usize, rows as usize], extent: [columns.into(), rows * pitch] }
    }

    /// One site a cell, moved at random by up to `jitter` of the cell.
    pub fn sites(&self, jitter: f64, random: Random) -> Vec<[f64; 2]> {
        let [columns, rows] = self.counts;
        let site = |index: usize| {
            let (column, row, draw) = (index % columns, index / columns, random.at(index as i64));
            let indent = if self.pattern == Pattern::Hex { 0.5 * (row % 2) as f64 } else { 0.0 };
            // The whole lattice is offset too, so that no row of edges lies along the tile's border.
            let x = column as f64 + indent + random.unit(-1) + 0.5 * jitter * draw.signed(0);
            let y = row as f64 + random.unit(-2) + 0.5 * jitter * draw.signed(1);
            [x, y * self.extent[1] / rows as f64]
        };
        (0..columns * rows).map(site).collect()
    }

    fn wrap(&self, site: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| site[axis].rem_euclid(self.extent[axis]))
    }

    /// One step of Lloyd's relaxation: each site moves to its cell's centroid.
    pub fn relax(&self, sites: &[[f64; 2]]) -> Vec<[f64; 2]> {
        const MARGIN: f64 = 3.0;
        let mut points: Vec<Point> = sites.iter().map(|&site| self.wrap(site)).map(|[x, y]| Point { x, y }).collect();
        let [width, height] = self.extent;
        let [across, down] = self.extent.map(|side| (MARGIN / side).ceil() as i32);
        for shift in
            (-down..=down).flat_map(|y| (-across..=across).map(move |x| [x, y])).filter(|shift| *shift != [0, 0])
        {
            for index in 0..sites.len() {
                let (x, y) =
                    (points[index].x + f64::from(shift[0]) * width, points[index].y + f64::from(shift[1]) * height);
                if (-MARGIN..width + MARGIN).contains(&x) && (-MARGIN..height + MARGIN).contains(&y) {
                    points.push(Point { x, y });
                }
            }
        }
        let bounds =
            BoundingBox::new(Point { x: 0.5 * width, y: 0.5 * height }, width + 4.0 * MARGIN, height + 4.0 * MARGIN);
        let builder =
            VoronoiBuilder::default().set_sites(points).set_bounding_box(bounds).set_clip_behavior(ClipBehavior::None);
        let Some(diagram) = builder.build() else { return sites.to_vec() };
        let moved = |(index, &site): (usize, &[f64; 2])| {
            // A site on top of another has no cell.
            let has_cell = diagram.cells().get(index).is_some_and(|cell| cell.len() >= 3);
            let corners = has_cell
                .then(|| diagram.cell(index).iter_vertices().map(|point| [point.x, point.y]).collect::<Vec<_>>());
            corners.and_then(|corners| centroid(&corners)).unwrap_or(site)
        };
        sites.iter().enumerate().map(moved).collect()
    }

    fn bucket(&self, place: [f64; 2]) -> [i64; 2] {
        [0, 1].map(|axis| floor(place[axis] * self.counts[axis] as f64 / self.extent[axis]))
    }

    fn bucket_index(&self, [x, y]: [i64; 2]) -> usize {
        Edge::Wrap.index(y, self.counts[1]) * self.counts[0] + Edge::Wrap.index(x, self.counts[0])
    }

    pub fn index(&self, sites: impl Iterator<Item = [f64; 2]>) -> SiteIndex {
        let mut buckets = vec![Vec::new(); self.counts[0] * self.counts[1]];
        for site in sites {
            let bucket = self.bucket(site);
            buckets[self.bucket_index(bucket)].push(self.within(site, bucket));
        }
        SiteIndex { lattice: *self, buckets }
    }

    /// A place relative to a bucket's corner.
    fn within(&self, place: [f64; 2], bucket: [i64; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (place[axis] - bucket[axis] as f64 * self.extent[axis] / self.counts[axis] as f64) as f32)
    }
}

fn centroid(corners: &[[f64; 2]]) -> Option<[f64; 2]> {
    let (mut area, mut moment) = (0.0, [0.0; 2]);
    for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let cross = a[0] * b[1] - a[1] * b[0];
        area += cross;
        moment = [0, 1].map(|axis| moment[axis] + (a[axis] + b[axis]) * cross);
    }
    (area.abs() > 1e-6 && area.is_finite()).then(|| moment.map(|moment| moment / (3.0 * area)))
}

/// Sites sorted into one bucket a cell.
pub struct SiteIndex {
    lattice: Lattice,
    buckets: Vec<Vec<[f32; 2]>>,
}

/// The sites around one bucket. Neighbouring pixels share them, so they are gathered once.
#[derive(Default)]
pub struct Nearby {
    bucket: Option<[i64; 2]>,
    sites: Vec<[f32; 2]>,
}

impl SiteIndex {
    /// The squared distance to the nearest site, up to `RANGE` squared, for places close together. They are relative to `origin`.
    #[inline(always)]
    pub fn nearest_squared<const COUNT: usize>(&self, origin: [f64; 2], places: &[[f32; COUNT]; 2]) -> [f32; COUNT] {
        // Whole numbers have a minimum and a maximum that vectorise. Adding 1.5·2²³ rounds, and keeps the order in the bits.
        const ROUNDER: f32 = 12_582_912.0;
        const STEPS: f32 = 64.0;
        let (mut lowest, mut highest) = ([i32::MAX; 2], [i32::MIN; 2]);
        for axis in 0..2 {
            for place in &places[axis] {
                let steps = (place * STEPS + ROUNDER).to_bits() as i32 - ROUNDER.to_bits() as i32;
                (lowest[axis], highest[axis]) = (lowest[axis].min(steps), highest[axis].max(steps));
            }
        }
        let [low, high] = [lowest, highest]
            .map(|steps| self.lattice.bucket([0, 1].map(|axis| origin[axis] + f64::from(steps[axis] as f32 / STEPS))));
        let (mut least, pitch) = (
            [(RANGE * RANGE) as f32; COUNT],
            [0, 1].map(|axis| self.lattice.extent[axis] / self.lattice.counts[axis] as f64),
        );
        for y in low[1] - RANGE..=high[1] + RANGE {
            for x in low[0] - RANGE..=high[0] + RANGE {
                let corner = [(x as f64 * pitch[0] - origin[0]) as f32, (y as f64 * pitch[1] - origin[1]) as f32];
                for site in &self.buckets[self.lattice.bucket_index([x, y])] {
                    for index in 0..COUNT {
                        let (across, down) =
                            (corner[0] + site[0] - places[0][index], corner[1] + site[1] - places[1][index]);
                        let squared = across * across + down * down;
                        least[index] = if squared < least[index] { squared } else { least[index] };
                    }
                }
            }
        }
        least
    }

    /// The way from `place` to each site around it.
    pub fn around<'a>(
        &self,
        place: [f64; 2],
        nearby: &'a mut Nearby,
    ) -> impl Iterator<Item = [f32; 2]> + Clone + use<'a> {
        let bucket = self.lattice.bucket(place);
        if nearby.bucket != Some(bucket) {
            nearby.bucket = Some(bucket);
            nearby.sites.clear();
            for step in (-RANGE..=RANGE).flat_map(|y| (-RANGE..=RANGE).map(move |x| [x, y])) {
                let sites = &self.buckets[self.lattice.bucket_index([bucket[0] + step[0], bucket[1] + step[1]])];
                let back = self.lattice.within([0.0; 2], step);
                nearby.sites.extend(sites.iter().map(|site| [site[0] - back[0], site[1] - back[1]]));
            }
        }
        let [x, y] = self.lattice.within(place, bucket);
        nearby.sites.iter().map(move |site| [site[0] - x, site[1] - y])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn degenerate_sites_relax_to_finite_places() {
        let lattice = Lattice::new(Pattern::Voronoi, 2, 1.0);
        let cases: [&[[f64; 2]]; 4] = [
            &[[0.5, 0.5]],
            &[[0.5, 0.5], [1.5, 0.5]],
            &[[0.5, 0.5], [0.5, 0.5], [1.0, 1.2]],
            &[[0.2, 0.2], [0.7, 0.7], [1.5, 1.5]],
        ];
        for sites in cases {
            let relaxed = lattice.relax(sites);
            assert_eq!(relaxed.len(), sites.len());
            assert!(relaxed.iter().flatten().all(|value| value.abs() < 4.0), "{relaxed:?}");
        }
    }

    #[test]
    fn relaxing_evens_out_the_spacing() {
        let lattice = Lattice::new(Pattern::Voronoi, 8, 1.0);
        let closest = |sites: &[[f64; 2]]| {
            let pairs = sites
                .iter()
                .enumerate()
                .flat_map(|(i, a)| sites[..i].iter().map(move |b| (a[0] - b[0]).hypot(a[1] - b[1])));
            pairs.fold(f64::MAX, f64::min)
        };
        let sites = lattice.sites(1.0, Random::new(3));
        assert!(closest(&lattice.relax(&lattice.relax(&sites))) > 1.5 * closest(&sites));
    }
}
