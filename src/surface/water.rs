//! The surface at one moment, and where choppiness takes it.

use rayon::prelude::*;

use crate::grid::{Edge, Grid, floor};

/// Grids indexed by the water's rest position.
pub struct Water {
    /// Metres above the rest level.
    pub height: Grid,
    /// Metres along x and y; `None` without choppiness.
    pub shift: Option<[Grid; 2]>,
    /// A pixel's width and height in metres.
    pub pixel: [f64; 2],
    pub edge: Edge,
}

impl Water {
    /// The shift's derivatives: `[component][axis]`.
    pub fn strain(&self) -> Option<[[Grid; 2]; 2]> {
        Some(self.shift.as_ref()?.each_ref().map(|shift| shift.gradient(self.pixel, Edge::Wrap)))
    }

    /// The area that each bit of water covers, relative to rest. Below 0 it has folded over.
    pub fn area(&self) -> Grid {
        let Some([[mut area, xy], [yx, yy]]) = self.strain() else { return Grid::zeros(self.height.size).map(|_| 1.0) };
        for (((area, xy), yx), yy) in area.data.iter_mut().zip(&xy.data).zip(&yx.data).zip(&yy.data) {
            *area = (1.0 + *area) * (1.0 + yy) - xy * yx;
        }
        area
    }

    /// The share of the water that has folded over, judged from some of the rows.
    pub fn folded(&self) -> f64 {
        let (Some(shift), [width, height]) = (&self.shift, self.height.size) else { return 0.0 };
        let [per_x, per_y] = self.pixel.map(|pixel| 1.0 / pixel as f32);
        let folded_in = |y: usize| {
            let [[x, x_below], [y, y_below]] =
                shift.each_ref().map(|shift| [shift.row(y), shift.row((y + 1) % height)]);
            let area = |at: usize| {
                (1.0 + (x[at + 1] - x[at]) * per_x) * (1.0 + (y_below[at] - y[at]) * per_y)
                    - (x_below[at] - x[at]) * per_y * (y[at + 1] - y[at]) * per_x
            };
            (0..width - 1).filter(|&at| area(at) < 0.0).count()
        };
        let rows = (0..height).step_by(height.div_ceil(128));
        rows.clone().map(folded_in).sum::<usize>() as f64 / (rows.len() * (width - 1)) as f64
    }

    /// Re-indexes grids from the rest position to where the water ends up.
    ///
    /// The move is undone along the rows and then along the columns, each a one-dimensional inverse that cannot leave
    /// a hole.
    pub fn settle(&self, grids: &[&Grid]) -> Vec<Grid> {
        let Some([along_x, along_y]) = &self.shift else { return grids.iter().copied().cloned().collect() };
        let carried: Vec<&Grid> = [along_y].into_iter().chain(grids.iter().copied()).collect();
        let turned: Vec<Grid> = settle_rows(along_x, self.pixel[0], &carried, self.edge)
            .into_iter()
            .map(|grid| grid.transposed())
            .collect();
        let carried: Vec<&Grid> = turned[1..].iter().collect();
        settle_rows(&turned[0], self.pixel[1], &carried, self.edge).into_iter().map(|grid| grid.transposed()).collect()
    }
}

fn settle_rows(shift: &Grid, pixel: f64, grids: &[&Grid], edge: Edge) -> Vec<Grid> {
    let width = shift.size[0];
    let mut settled: Vec<Grid> = grids.iter().map(|_| Grid::zeros(shift.size)).collect();
    let mut rows: Vec<Vec<&mut [f32]>> = (0..shift.size[1]).map(|_| Vec::new()).collect();
    for grid in &mut settled {
        rows.iter_mut().zip(grid.data.chunks_mut(width)).for_each(|(outs, row)| outs.push(row));
    }
    let scratch = || (vec![0.0; width + 1], vec![(0, 0.0); width], vec![0.0; width + 3]);
    rows.into_par_iter().enumerate().with_min_len(16).for_each_init(scratch, |(places, sources, padded), (y, outs)| {
        unfolded_places(shift.row(y), pixel, places);
        invert(places, sources);
        for (grid, out) in grids.iter().zip(outs) {
            let row = grid.row(y);
            padded[1..=width].copy_from_slice(row);
            [0, width + 1, width + 2]
                .into_iter()
                .for_each(|index| padded[index] = row[edge.index(index as i64 - 1, width)]);
            for (out, &(source, share)) in out.iter_mut().zip(sources.iter()) {
                *out = catmull_rom(&padded[source as usize..][..4], share);
            }
        }
    });
    settled
}

/// Where each sample of a row ends up, in pixels, with the first repeated a period on. The mean of the running maximum
/// from the left and minimum from the right never goes back, so a fold closes into a sharp crest.
fn unfolded_places(shift: &[f32], pixel: f64, places: &mut [f64]) {
    let (period, per_metre) = (shift.len() as f64, 1.0 / pixel);
    let place = |x: usize| x as i32 as f64 + (f64::from(shift[x]) * per_metre).clamp(-1e9, 1e9);
    places.iter_mut().take(shift.len()).enumerate().for_each(|(x, out)| *out = place(x));
    places[shift.len()] = places[0] + period;
    if places.is_sorted() {
        return;
    }
    let mut highest = places.iter().copied().take(shift.len()).fold(f64::MIN, f64::max) - period;
    let mut lowest = places.iter().copied().take(shift.len()).fold(f64::MAX, f64::min) + period;
    for place in places.iter_mut() {
        highest = highest.max(*place);
        *place = 0.5 * highest;
    }
    for x in (0..shift.len()).rev() {
        lowest = lowest.min(place(x));
        places[x] += 0.5 * lowest;
    }
    places[shift.len()] = places[0] + period;
}

/// For each pixel, the sample that ends up just before it, and how far on to the next one it lies.
fn invert(places: &[f64], sources: &mut [(u32, f32)]) {
    let (width, first) = (sources.len(), floor(places[0]) + 1);
    let (mut source, mut column) = (0, Edge::Wrap.index(first, width));
    for target in (first..first + width as i64).map(|target| target as f64) {
        while source + 1 < width && places[source + 1] < target {
            source += 1;
        }
        let share = (target - places[source]) as f32 / ((places[source + 1] - places[source]) as f32).max(1e-12);
        sources[column] = (source as u32, share.min(1.0));
        column = if column + 1 == width { 0 } else { column + 1 };
    }
}

/// Between the middle two of four samples.
#[inline(always)]
fn catmull_rom(near: &[f32], share: f32) -> f32 {
    let [a, b, c, d] = [near[0], near[1], near[2], near[3]];
    b + 0.5 * share * (c - a + share * (2.0 * a - 5.0 * b + 4.0 * c - d + share * (3.0 * (b - c) + d - a)))
}
