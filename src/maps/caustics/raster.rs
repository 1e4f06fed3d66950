//! Spreads each triangle of a refracted mesh evenly over the pixels it lands on, by exact area.
//!
//! The light's density is constant in a triangle, so only its edges need drawing: each adds the change of density
//! across it, and a running sum along the row fills in the rest. Folds add up, and there is no sampling noise.

use std::sync::Mutex;

use rayon::prelude::*;

use crate::control::lock;
use crate::math::grid::{Edge, Grid, LARGE_TASK, Size, floor};
use crate::math::simd::ROUNDER;

/// Square pixels. A thinner triangle's density would swamp the sum's precision, so it lands as a point.
const MIN_AREA: f64 = 1e-6;

/// Pixels. A longer triangle is far out of focus and slow to draw, so it lands as a point.
const LONGEST_EDGE: f64 = 96.0;

const STRIP_ROWS: usize = 128;

/// Strips that are drawn before any is added to the floor. Several for each thread, so that few wait for the slowest.
fn strips_at_once() -> usize {
    (4 * rayon::current_num_threads()).min(32)
}

/// A corner of the mesh where it meets the floor.
#[derive(Clone, Copy, Default)]
pub struct FloorHit {
    /// In pixels, not wrapped.
    pub x: f64,
    pub y: f64,
    pub flux: f64,
}

#[inline(always)]
fn drawable_area([a, b, c]: [FloorHit; 3]) -> Option<f64> {
    let [ab_x, ab_y, ac_x, ac_y] = [b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y];
    let area = 0.5 * (ab_x * ac_y - ab_y * ac_x);
    (area.abs() > MIN_AREA && ab_x.abs() + ab_y.abs() + ac_x.abs() + ac_y.abs() < 2.0 * LONGEST_EDGE).then_some(area)
}

/// The pixel that holds a coordinate, and where it ends. On a border it is either neighbour, which draws the same.
#[inline(always)]
fn pixel_of(coordinate: f64) -> (i64, f64) {
    let rounded = (coordinate - 0.5) + ROUNDER;
    ((rounded.to_bits() as i32).into(), rounded - (ROUNDER - 1.0))
}

/// The floor, which wraps.
pub struct Floor {
    size: Size,
    /// The change of light from each pixel to the next.
    steps: Vec<f64>,
    /// What each row gains from edges that wrapped around.
    bases: Vec<f64>,
}

impl Floor {
    pub fn new(size: Size) -> Self {
        // Plain zeros come as untouched pages, and reading such a page before writing it faults twice.
        Self {
            size,
            steps: rayon::iter::repeat_n(-0.0, size[0] * size[1]).with_min_len(LARGE_TASK).collect(),
            bases: vec![0.0; size[1]],
        }
    }

    /// Makes it a dark floor of this size.
    fn clear(&mut self, size: Size) {
        self.size = size;
        for (values, length) in [(&mut self.steps, size[0] * size[1]), (&mut self.bases, size[1])] {
            values.clear();
            values.reserve_exact(length);
            values.resize(length, 0.0);
        }
    }

    /// Like [`Self::draw`], on all cores. Each strip of the mesh lands on a floor of its own that is just tall enough, and those
    /// are added in order, so the result does not depend on the number of threads.
    pub fn draw_in_strips(&mut self, [columns, rows]: Size, fill: impl Fn(usize, &mut [FloorHit]) + Sync) {
        let [width, height] = self.size;
        // Buffers are used again, since threads wait for each other to get fresh memory.
        let spare_hits = Mutex::new(Vec::new());
        let strip = |(first, (top, own)): (&usize, &mut (i64, Self))| {
            let count = STRIP_ROWS.min(rows - first);
            let mut hits: Vec<FloorHit> = lock(&spare_hits).pop().unwrap_or_default();
            hits.resize((count + 1) * (columns + 1), FloorHit::default());
            (*first..).zip(hits.chunks_mut(columns + 1)).for_each(|(line, hits)| fill(line, hits));
            let [low, high] = hits.iter().fold([f64::MAX, f64::MIN], |[low, high], hit| {
                [if hit.y < low { hit.y } else { low }, if hit.y > high { hit.y } else { high }]
            });
            *top = floor(low) - 1;
            own.clear([width, ((floor(high) - *top + 2) as usize).clamp(1, height)]);
            own.draw([columns, count], |line, corners| {
                for (corner, hit) in corners.iter_mut().zip(&hits[line * (columns + 1)..]) {
                    *corner = FloorHit { y: hit.y - *top as f64, ..*hit };
                }
            });
            lock(&spare_hits).push(hits);
        };
        let firsts: Vec<usize> = (0..rows).step_by(STRIP_ROWS).collect();
        let mut strips: Vec<(i64, Self)> = (0..strips_at_once()).map(|_| (0, Self::new([width, 0]))).collect();
        for firsts in firsts.chunks(strips.len()) {
            firsts.par_iter().zip(&mut strips).with_max_len(1).for_each(strip);
            self.steps.par_chunks_mut(width).zip(&mut self.bases).enumerate().for_each(|(y, (steps, base))| {
                for (top, own) in &strips[..firsts.len()] {
                    let row = Edge::Wrap.index(y as i64 - top, height);
                    if let Some(own_base) = own.bases.get(row) {
                        steps.iter_mut().zip(&own.steps[row * width..]).for_each(|(step, own)| *step += own);
                        *base += own_base;
                    }
                }
            });
        }
    }

    /// About the bytes that [`Self::draw_in_strips`] takes beside the floor. Light is taken to spread over a fifth of the floor.
    pub fn strips_bytes([columns, rows]: Size, [width, height]: Size) -> f64 {
        let strips = strips_at_once().min(rows.div_ceil(STRIP_ROWS));
        let hits = rayon::current_num_threads().min(strips) * size_of::<FloorHit>() * STRIP_ROWS * columns;
        (hits + strips * 8 * width * (STRIP_ROWS + height / 5)) as f64
    }

    /// Draws a mesh of `columns` × `rows` squares. `fill` gives each of its `rows + 1` lines of corners.
    pub fn draw(&mut self, [columns, rows]: Size, fill: impl Fn(usize, &mut [FloorHit])) {
        let (mut top, mut bottom) = (vec![FloorHit::default(); columns + 1], vec![FloorHit::default(); columns + 1]);
        // The density of the triangle above each of the top line's edges.
        let mut above = vec![0.0; columns];
        fill(0, &mut top);
        for row in 0..rows {
            fill(row + 1, &mut bottom);
            let mut left = 0.0;
            for ((top, bottom), above) in top.windows(2).zip(bottom.windows(2)).zip(&mut above) {
                let flux = top[0].flux + top[1].flux + bottom[0].flux + bottom[1].flux;
                let [upper, lower] =
                    self.densities([[top[0], top[1], bottom[0]], [top[1], bottom[1], bottom[0]]], flux);
                self.edge(top[0], top[1], upper - *above);
                self.edge(top[1], bottom[0], upper - lower);
                self.edge(bottom[0], top[0], upper - left);
                (*above, left) = (lower, lower);
            }
            self.edge(bottom[columns], top[columns], -left);
            std::mem::swap(&mut top, &mut bottom);
        }
        top.windows(2).zip(above).for_each(|(ends, above)| self.edge(ends[0], ends[1], -above));
    }

    /// Of a square's two triangles. Signed like their winding, so that a flipped one still adds light.
    #[inline(always)]
    fn densities(&mut self, [upper, lower]: [[FloorHit; 3]; 2], flux: f64) -> [f64; 2] {
        match (drawable_area(upper), drawable_area(lower)) {
            // Away from folds the two are alike, and one density for both spares drawing the diagonal.
            (Some(upper), Some(lower)) if 2.0 * (upper - lower).abs() < (upper + lower).abs() => {
                [2.0 * flux / (upper + lower); 2]
            }
            (upper_area, lower_area) => [(upper_area, upper), (lower_area, lower)].map(|(area, corners)| {
                area.map(|area| flux / area).unwrap_or_else(|| {
                    self.point(corners[0], flux);
                    0.0
                })
            }),
        }
    }

    #[cold]
    fn point(&mut self, at: FloorHit, flux: f64) {
        let (column, row) = (floor(at.x), Edge::Wrap.index(floor(at.y), self.size[1]));
        self.step(row, column, flux);
        self.step(row, column + 1, -flux);
    }

    #[inline(always)]
    fn edge(&mut self, from: FloorHit, to: FloorHit, change: f64) {
        if change == 0.0 || from.y == to.y {
            return;
        }
        let (top, bottom, change) = if from.y < to.y { (from, to, -change) } else { (to, from, change) };
        let ((mut row, mut border), mut x, mut y) = (pixel_of(top.y), top.x, top.y);
        let lean = (bottom.x - top.x) / (bottom.y - top.y);
        while bottom.y > border {
            let next_x = top.x + lean * (border - top.y);
            self.piece(row, x, next_x, change * (border - y));
            (row, x, y, border) = (row + 1, next_x, border, border + 1.0);
        }
        self.piece(row, x, bottom.x, change * (bottom.y - y));
    }

    /// The part of an edge within one row.
    #[inline(always)]
    fn piece(&mut self, row: i64, from: f64, to: f64, change: f64) {
        let row = Edge::Wrap.index(row, self.size[1]);
        let (mut x, end) = (if from < to { from } else { to }, if from > to { from } else { to });
        let ((mut column, mut border), mut rest) = (pixel_of(x), change);
        while end > border {
            let part = rest * (border - x) / (end - x);
            self.crossing(row, column, 0.5 * (border - x), part);
            (column, x, border, rest) = (column + 1, border, border + 1.0, rest - part);
        }
        self.crossing(row, column, border - 0.5 * (x + end), rest);
    }

    /// An edge through one pixel changes the `share` of it that lies to the right, and all later pixels.
    #[inline(always)]
    fn crossing(&mut self, row: usize, column: i64, share: f64, change: f64) {
        let width = self.size[0];
        if (column as usize) < width - 1 {
            let pair = &mut self.steps[row * width + column as usize..][..2];
            (pair[0], pair[1]) = (pair[0] + change * share, pair[1] + (change - change * share));
        } else {
            self.step(row, column, change * share);
            self.step(row, column + 1, change - change * share);
        }
    }

    /// At any column, wrapping.
    #[cold]
    fn step(&mut self, row: usize, column: i64, change: f64) {
        // Summed over all copies of the tile, a step n tiles to the right is one here, less n times its size.
        let width = self.size[0] as i64;
        self.steps[row * self.size[0] + column.rem_euclid(width) as usize] += change;
        self.bases[row] -= column.div_euclid(width) as f64 * change;
    }

    /// The light on each pixel, with the total flux scaled by `scale`.
    pub fn light(&self, scale: f64) -> Grid {
        let mut light = Grid::unfilled(self.size);
        light.rows_mut().for_each(|(y, out)| {
            let mut sum = self.bases[y];
            for (out, step) in out.iter_mut().zip(&self.steps[y * self.size[0]..]) {
                sum += step;
                *out = (sum * scale) as f32;
            }
        });
        light
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;

    #[test]
    fn strips_give_the_light_of_one_pass() {
        for scatter in [0.4, 9.0, 700.0] {
            let fill = |y: usize, line: &mut [FloorHit]| {
                for (x, corner) in line.iter_mut().enumerate() {
                    let draw = Random::new(1).at(x as i64 % 13).at(y as i64 % 300);
                    *corner = FloorHit {
                        x: x as f64 + draw.signed(0),
                        y: y as f64 - 77.7 + scatter * draw.signed(1),
                        flux: 0.125,
                    };
                }
            };
            let [mut whole, mut strips] = [0, 1].map(|_| Floor::new([13, 300]));
            whole.draw([13, 300], fill);
            strips.draw_in_strips([13, 300], fill);
            assert!(
                whole.light(1.0).data.iter().zip(&strips.light(1.0).data).all(|(a, b)| (a - b).abs() < 1e-4),
                "{scatter}"
            );
        }
    }

    #[test]
    fn a_tangled_mesh_far_off_the_tile_keeps_all_of_its_light() {
        for scatter in [0.0, 0.4, 5.0, 300.0] {
            let mut floor = Floor::new([13, 9]);
            floor.draw([13, 9], |y, line| {
                for (x, corner) in line.iter_mut().enumerate() {
                    let draw = Random::new(1).at(x as i64 % 13).at(y as i64 % 9);
                    let (x, y) =
                        (x as f64 - 40.3 + scatter * draw.signed(0), y as f64 + 77.7 + scatter * draw.signed(1));
                    *corner = FloorHit { x, y, flux: 0.125 };
                }
            });
            let light = floor.light(1.0);
            assert!((light.mean() - 1.0).abs() < 1e-6, "{scatter}: {}", light.mean());
            assert!(light.bounds()[0] > if scatter == 0.0 { 0.9999 } else { -1e-6 });
        }
    }
}
