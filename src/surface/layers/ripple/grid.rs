//! The ripple grid: points with a height and a vertical speed, pulled by their four neighbours.

use std::f64::consts::TAU;

use rayon::prelude::*;
use rustfft::num_complex::Complex64;

use crate::math::fft::{Spectrum, to_f32};
use crate::math::grid::{Edge, Grid, Size};

/// The state of the simulation. `Edge::Clamp` makes the edges reflect.
#[derive(Clone)]
pub struct RippleGrid {
    pub height: Grid,
    speed: Grid,
    stiffness: f32,
    damping: f32,
    edge: Edge,
}

type Matrix = [[f64; 2]; 2];

impl RippleGrid {
    /// Still water. A `stiffness` above 0.5 is unstable.
    pub fn new(size: Size, stiffness: f64, damping: f64, edge: Edge) -> Self {
        Self {
            height: Grid::zeros(size),
            speed: Grid::zeros(size),
            stiffness: stiffness as f32,
            damping: damping as f32,
            edge,
        }
    }

    pub fn step(&mut self) {
        let [width, rows] = self.height.size;
        let padded = || vec![0.0; width + 2];
        self.speed.rows_mut().for_each_init(padded, |padded, (y, speeds)| {
            let [above, row, below] = [-1, 0, 1].map(|step| self.height.row(self.edge.index(y as i64 + step, rows)));
            padded[1..=width].copy_from_slice(row);
            padded[0] = row[self.edge.index(-1, width)];
            padded[width + 1] = row[self.edge.index(width as i64, width)];
            for (((speed, near), above), below) in speeds.iter_mut().zip(padded.windows(3)).zip(above).zip(below) {
                *speed += self.stiffness * ((near[0] + near[2]) + (above + below) - 4.0 * near[1]);
            }
        });
        self.height.rows_mut().zip(self.speed.rows_mut()).for_each(|((_, heights), (_, speeds))| {
            for (height, speed) in heights.iter_mut().zip(speeds) {
                *height = (*height + *speed) * (1.0 - self.damping);
                // Dying ripples would end as denormal numbers, which are slow.
                for value in [height, speed] {
                    *value = if value.abs() < 1e-20 { 0.0 } else { *value };
                }
            }
        });
    }

    /// Presses a hollow `depth` deep, with a rim that holds the water pushed out. Places and radius are in points.
    pub fn splash(&mut self, centre: [f64; 2], radius: f64, depth: f64) {
        let size = self.height.size;
        let span = |axis: usize| {
            let reach = (4.0 * radius).min(size[axis] as f64);
            (centre[axis] - reach).ceil() as i64..=(centre[axis] + reach).floor() as i64
        };
        for (x, y) in span(1).flat_map(|y| span(0).map(move |x| (x, y))) {
            let [column, row] = [self.edge.index(x, size[0]), self.edge.index(y, size[1])];
            if self.edge == Edge::Wrap || [column as i64, row as i64] == [x, y] {
                let squared = ((x as f64 - centre[0]).powi(2) + (y as f64 - centre[1]).powi(2)) / (radius * radius);
                self.height.data[row * size[0] + column] -= (depth * (1.0 - squared) * (-squared).exp()) as f32;
            }
        }
    }

    /// Takes this as the state one loop of `steps` after stillness, and finds the state that the same loop returns to.
    ///
    /// The scheme is linear and each Fourier mode evolves alone by a 2×2 matrix M, so that state is (I − Mˢ)⁻¹ of this.
    pub fn close_loop(&mut self, steps: u32) {
        let size = self.height.size;
        let periodic =
            |grid: &Grid| if self.edge == Edge::Wrap { Spectrum::of(grid) } else { Spectrum::of(&grid.mirrored()) };
        let (mut heights, mut speeds) = (periodic(&self.height), periodic(&self.speed));
        let ([width, rows], kept) = (heights.size, f64::from(1.0 - self.damping));
        for (index, (height, speed)) in heights.bins.iter_mut().zip(&mut speeds.bins).enumerate() {
            let turns = [(index / rows) as f64 / width as f64, (index % rows) as f64 / rows as f64];
            let pull = f64::from(self.stiffness) * turns.iter().map(|turn| 2.0 - 2.0 * (TAU * turn).cos()).sum::<f64>();
            let [[a, b], [c, d]] = power([[kept * (1.0 - pull), kept], [-pull, 1.0]], steps);
            let [h, v] = [*height, *speed].map(|bin| Complex64::new(bin.re.into(), bin.im.into()));
            let determinant = (1.0 - a) * (1.0 - d) - b * c;
            // The mean level has no speed, which makes its matrix singular.
            (*height, *speed) = if index == 0 {
                (to_f32(h / (1.0 - a)), 0.0.into())
            } else {
                (to_f32(((1.0 - d) * h + b * v) / determinant), to_f32((c * h + (1.0 - a) * v) / determinant))
            };
        }
        [self.height, self.speed] = [heights, speeds].map(|spectrum| spectrum.into_grid().cropped([0, 0], size));
    }
}

fn power(matrix: Matrix, exponent: u32) -> Matrix {
    let times = |a: Matrix, b: Matrix| a.map(|row| [0, 1].map(|column| row[0] * b[0][column] + row[1] * b[1][column]));
    if exponent == 0 {
        return [[1.0, 0.0], [0.0, 1.0]];
    }
    let even = power(times(matrix, matrix), exponent / 2);
    if exponent % 2 == 1 { times(even, matrix) } else { even }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_follows_the_published_scheme() {
        let mut grid = RippleGrid::new([5, 5], 0.25, 0.01, Edge::Wrap);
        grid.height.data[0] = 1.0;
        grid.step();
        // The raised point loses 4K of its height; each neighbour, across the edges too, gains K.
        assert_eq!(grid.height.at(0, 0), 0.0);
        for (x, y) in [(1, 0), (0, 1), (4, 0), (0, 4)] {
            assert_eq!(grid.height.at(x, y), 0.25 * 0.99);
        }
    }

    #[test]
    fn a_closed_loop_returns_to_its_start() {
        for edge in [Edge::Wrap, Edge::Clamp] {
            let lap = |grid: &mut RippleGrid| {
                grid.splash([3.0, 11.5], 2.0, 1.0);
                (0..40).for_each(|_| grid.step());
            };
            let mut grid = RippleGrid::new([21, 16], 0.3, 0.002, edge);
            lap(&mut grid);
            grid.close_loop(40);
            let start = grid.height.clone();
            lap(&mut grid);
            grid.height.add(&start, -1.0);
            assert!(grid.height.mean_square() < 1e-8 * start.mean_square(), "{edge:?}");
        }
    }
}
