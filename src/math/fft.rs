//! Two-dimensional Fourier transforms of periodic grids.

use std::f64::consts::PI;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;
use realfft::RealFftPlanner;
use rustfft::FftPlanner;
use rustfft::num_complex::{Complex32, Complex64};

use crate::math::grid::{Edge, Grid, LARGE_TASK, Size, smoothstep};
use crate::math::simd::vectorised;

/// Rows or columns that one task transforms, and gathers from the other layout together.
const BLOCK: usize = 16;

type Planners = (RealFftPlanner<f32>, FftPlanner<f32>, FftPlanner<f64>);

/// Planning costs more than a small transform, and the planners remember their plans.
fn planners() -> MutexGuard<'static, Planners> {
    static PLANNERS: LazyLock<Mutex<Planners>> =
        LazyLock::new(|| Mutex::new((RealFftPlanner::new(), FftPlanner::new(), FftPlanner::new())));
    PLANNERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The share to keep of detail with this many cycles a pixel: all of it, down to just above two pixels.
pub fn nyquist_fade(cycles_per_pixel: f64) -> f64 {
    smoothstep(0.5, 0.45, cycles_per_pixel)
}

/// The waves of a real grid. Wave numbers count whole cycles across the grid.
#[derive(Clone)]
pub struct Spectrum {
    pub size: Size,
    /// One column of `size[1]` bins for each kx from 0 up. Missing columns are zero and cost nothing.
    pub bins: Vec<Complex32>,
}

impl Spectrum {
    pub fn empty(size: Size) -> Self {
        Self { size, bins: Vec::new() }
    }

    pub fn of(grid: &Grid) -> Self {
        Self::of_rows(grid.size, usize::MAX, || |y: usize, row: &mut [f32]| row.copy_from_slice(grid.row(y)))
    }

    /// The first `columns` of the spectrum of a grid that is never held whole. `filler` makes a function that fills a row.
    pub fn of_rows<F: FnMut(usize, &mut [f32])>(
        size @ [width, height]: Size,
        columns: usize,
        filler: impl Fn() -> F + Sync,
    ) -> Self {
        let columns = columns.min(width / 2 + 1);
        let across = planners().0.plan_fft_forward(width);
        let down = planners().1.plan_fft_forward(height);
        let mut scratch_grid = Grid::unfilled([2 * columns, height]);
        let rows: &mut [Complex32] = bytemuck::cast_slice_mut(&mut scratch_grid.data);
        rows.par_chunks_mut(columns * BLOCK).enumerate().for_each(|(block, out)| {
            let (mut line, mut bins, mut scratch) =
                (across.make_input_vec(), across.make_output_vec(), across.make_scratch_vec());
            let mut fill = filler();
            for (y, out) in (block * BLOCK..).zip(out.chunks_mut(columns)) {
                fill(y, &mut line);
                // Fails only on buffers of the wrong length.
                let _ = across.process_with_scratch(&mut line, &mut bins, &mut scratch);
                out.copy_from_slice(&bins[..columns]);
            }
        });
        let scale = 1.0 / (width * height) as f32;
        let mut bins: Vec<_> =
            rayon::iter::repeat_n(Complex32::ZERO, columns * height).with_min_len(LARGE_TASK).collect();
        bins.par_chunks_mut(height * BLOCK).enumerate().for_each(|(block, out)| {
            for (y, row) in rows.chunks(columns).enumerate() {
                out.chunks_mut(height).zip(&row[block * BLOCK..]).for_each(|(column, bin)| column[y] = bin * scale);
            }
            down.process(out);
        });
        Self { size, bins }
    }

    pub fn into_grid(self) -> Grid {
        let Rows(Self { size, bins }) = self.into_rows();
        invert_rows(&bins, Grid::unfilled(size), |_, new| new)
    }

    /// The sum of its grid and another of the same size.
    pub fn added_to(self, grid: Grid) -> Grid {
        if self.bins.is_empty() { grid } else { invert_rows(&self.into_rows().0.bins, grid, |old, new| old + new) }
    }

    /// Its grid, to be read a row at a time. That takes little memory if the spectrum has few columns.
    pub fn into_rows(mut self) -> Rows {
        let down = planners().1.plan_fft_inverse(self.size[1]);
        self.bins.par_chunks_mut(self.size[1] * BLOCK).for_each(|columns| down.process(columns));
        Rows(self)
    }

    /// The grid of [`Self::filtered`], with no copy of the spectrum made first.
    pub fn filtered_grid(&self, change: impl Fn([i64; 2], Complex32) -> Complex32 + Sync) -> Grid {
        let height = self.size[1];
        let down = planners().1.plan_fft_inverse(height);
        let mut scratch_grid = Grid::unfilled([2 * height, self.bins.len() / height]);
        let columns: &mut [Complex32] = bytemuck::cast_slice_mut(&mut scratch_grid.data);
        let blocks = columns.par_chunks_mut(height * BLOCK).zip(self.bins.par_chunks(height * BLOCK));
        blocks.enumerate().for_each(|(block, (columns, bins))| {
            columns.copy_from_slice(bins);
            filter(columns, height, block * BLOCK, &change);
            down.process(columns);
        });
        invert_rows(columns, Grid::unfilled(self.size), |_, new| new)
    }

    /// The signed wave number of a place in a column.
    pub fn ky(&self, index: usize) -> i64 {
        signed(index, self.size[1])
    }

    /// Makes room for wave numbers up to `kx`.
    pub fn widen(&mut self, kx: usize) {
        let length = self.bins.len().max((kx + 1) * self.size[1]);
        self.bins.resize(length, Complex32::ZERO);
    }

    /// The factor that moves a wave's origin from the tile's corner to the first pixel's centre.
    pub fn to_pixel_centre(size: Size, [kx, ky]: [i64; 2]) -> Complex64 {
        Complex64::cis(PI * (kx as f64 / size[0] as f64 + ky as f64 / size[1] as f64))
    }

    /// Adds Re(`wave` · e^(2πi k·x)), with x from 0 to 1 across the tile.
    pub fn add_wave(&mut self, k: [i64; 2], wave: Complex64) {
        let half = 0.5 * wave * Self::to_pixel_centre(self.size, k);
        for (sign, bin) in [(1, half), (-1, half.conj())] {
            let [x, y] = [0, 1].map(|axis| Edge::Wrap.index(sign * k[axis], self.size[axis]));
            if x <= self.size[0] / 2 {
                self.widen(x);
                self.bins[x * self.size[1] + y] += to_f32(bin);
            }
        }
    }

    /// Adds `weight` times a spectrum of any size, less the detail that this one cannot hold.
    pub fn add(&mut self, other: &Self, weight: f32) {
        let height = self.size[1];
        let columns = other.bins.len() / other.size[1];
        if other.size == self.size {
            self.widen(columns.max(1) - 1);
            self.bins.iter_mut().zip(&other.bins).for_each(|(bin, other)| *bin += other * weight);
            return;
        }
        let (to, from) = (self.size, other.size);
        let factor = |axis: usize, k: i64| {
            let cycles = k.abs() as f64;
            let kept = if to[axis] < from[axis] { nyquist_fade(cycles / to[axis] as f64) } else { 1.0 };
            // The two-pixel wave of the source has no known phase.
            let kept = if 2.0 * cycles == from[axis] as f64 { 0.0 } else { kept };
            to_f32(kept * Complex64::cis(PI * k as f64 * (1.0 / to[axis] as f64 - 1.0 / from[axis] as f64)))
        };
        let rows: Vec<(usize, Complex32)> =
            (0..from[1]).map(|y| other.ky(y)).map(|ky| (Edge::Wrap.index(ky, height), factor(1, ky))).collect();
        self.widen(columns.clamp(1, to[0] / 2 + 1) - 1);
        for (kx, (column, source)) in self.bins.chunks_mut(height).zip(other.bins.chunks(from[1])).enumerate() {
            let across = factor(0, kx as i64) * weight;
            source.iter().zip(&rows).for_each(|(bin, &(y, down))| column[y] += bin * across * down);
        }
    }

    /// Changes each bin, given its wave numbers.
    pub fn filtered(mut self, change: impl Fn([i64; 2], Complex32) -> Complex32 + Sync) -> Self {
        let height = self.size[1];
        let blocks = self.bins.par_chunks_mut(height * BLOCK).enumerate();
        blocks.for_each(|(block, columns)| filter(columns, height, block * BLOCK, &change));
        self
    }

    /// A Gaussian blur; `sigma` is in pixels along each axis.
    pub fn blurred(self, sigma: [f64; 2]) -> Self {
        let [across, down] = [0, 1].map(|axis| gaussian_response(sigma[axis], self.size[axis]));
        self.filtered(|[kx, ky], bin| bin * (across[kx as usize] * down[ky.unsigned_abs() as usize]))
    }

    /// Sums each wave's mean square height times `weight` of its wave numbers.
    pub fn power(&self, weight: impl Fn([i64; 2]) -> f64) -> f64 {
        let term = |(index, bin): (usize, &Complex32)| {
            let kx = index / self.size[1];
            let twins = if kx == 0 || 2 * kx == self.size[0] { 1.0 } else { 2.0 };
            let square = f64::from(bin.re).powi(2) + f64::from(bin.im).powi(2);
            twins * square * weight([kx as i64, self.ky(index % self.size[1])])
        };
        self.bins.iter().enumerate().map(term).sum()
    }
}

/// A spectrum whose columns have been inverted.
pub struct Rows(Spectrum);

impl Rows {
    /// A function that fills a row of the grid.
    pub fn reader(&self) -> impl FnMut(usize, &mut [f32]) + use<'_> {
        let across = planners().0.plan_fft_inverse(self.0.size[0]);
        let (mut bins, mut scratch) = (across.make_input_vec(), across.make_scratch_vec());
        move |y, out| {
            bins.fill(Complex32::ZERO);
            bins.iter_mut().zip(self.0.bins.chunks(self.0.size[1])).for_each(|(bin, column)| *bin = column[y]);
            let _ = across.process_with_scratch(&mut bins, out, &mut scratch);
        }
    }
}

/// Changes the bins of whole columns, from wave number `first` on.
fn filter(columns: &mut [Complex32], height: usize, first: usize, change: impl Fn([i64; 2], Complex32) -> Complex32) {
    vectorised(
        #[inline(always)]
        || {
            for (kx, column) in (first as i64..).zip(columns.chunks_mut(height)) {
                // Two loops, so that neither has a branch.
                let (positive, negative) = column.split_at_mut(height / 2 + 1);
                for (first_ky, half) in [(0, positive), ((height / 2 + 1) as i32 - height as i32, negative)] {
                    for (y, bin) in half.iter_mut().enumerate() {
                        *bin = change([kx, i64::from(first_ky + y as i32)], *bin);
                    }
                }
            }
        },
    );
}

/// The second half of an inverse transform, whose columns are done. `combine` takes a sample of `grid` and the result there.
///
/// Two real rows are the real and the imaginary part of one complex transform, which is quicker than two real ones.
fn invert_rows(columns: &[Complex32], mut grid: Grid, combine: impl Fn(f32, f32) -> f32 + Sync) -> Grid {
    let [width, height] = grid.size;
    let across = planners().1.plan_fft_inverse(width);
    // The padding keeps the lines from sharing cache sets.
    let stride = width + 8;
    let lengths = [stride * BLOCK / 2, width, across.get_immutable_scratch_len()];
    let buffers = || lengths.map(|length| vec![Complex32::ZERO; length]);
    grid.data.par_chunks_mut(width * BLOCK).enumerate().for_each_init(
        buffers,
        |[lines, pair, scratch], (block, out)| {
            for (kx, column) in columns.chunks(height).enumerate() {
                let is_own_mirror = kx == 0 || 2 * kx == width;
                for (line, bins) in lines.chunks_exact_mut(stride).zip(column[block * BLOCK..].chunks(2)) {
                    let (upper, lower) = (bins[0], bins.get(1).copied().unwrap_or_default());
                    if is_own_mirror {
                        line[kx] = Complex32::new(upper.re, lower.re);
                    } else {
                        line[kx] = Complex32::new(upper.re - lower.im, upper.im + lower.re);
                        line[width - kx] = Complex32::new(upper.re + lower.im, lower.re - upper.im);
                    }
                }
            }
            for (line, rows) in lines.chunks(stride).zip(out.chunks_mut(2 * width)) {
                across.process_immutable_with_scratch(&line[..width], pair, scratch);
                let (upper, lower) = rows.split_at_mut(width);
                vectorised(
                    #[inline(always)]
                    || {
                        for (out, both) in upper.iter_mut().zip(pair.iter()) {
                            *out = combine(*out, both.re);
                        }
                        for (out, both) in lower.iter_mut().zip(pair.iter()) {
                            *out = combine(*out, both.im);
                        }
                    },
                );
            }
        },
    );
    grid
}

/// Transforms a square of complex numbers in place, without scaling it.
pub fn complex_fft(square: &mut [Complex64], side: usize, direction: rustfft::FftDirection) {
    let fft = planners().2.plan_fft(side, direction);
    let mut scratch = vec![Complex64::ZERO; fft.get_inplace_scratch_len()];
    for _axis in 0..2 {
        for row in square.chunks_mut(side).filter(|row| row.iter().any(|bin| *bin != Complex64::ZERO)) {
            fft.process_with_scratch(row, &mut scratch);
        }
        (0..side).for_each(|y| (0..y).for_each(|x| square.swap(y * side + x, x * side + y)));
    }
}

pub fn to_f32(value: Complex64) -> Complex32 {
    Complex32::new(value.re as f32, value.im as f32)
}

#[inline(always)]
pub fn signed(index: usize, length: usize) -> i64 {
    index as i64 - if 2 * index > length { length as i64 } else { 0 }
}

/// How much of each wave number a sampled Gaussian keeps. Sampling it first avoids ringing at small σ.
fn gaussian_response(sigma: f64, length: usize) -> Vec<f32> {
    let taps = |frequency: f64| {
        let tap = |x: f64| (-0.5 * (x / sigma.max(1e-3)).powi(2)).exp() * (2.0 * PI * frequency * x).cos();
        1.0 + 2.0 * (1..=8).map(|x| tap(x.into())).sum::<f64>()
    };
    let total = taps(0.0);
    let response = |frequency: f64| {
        if sigma < 1.5 { taps(frequency) / total } else { (-2.0 * (PI * sigma * frequency).powi(2)).exp() }
    };
    // Tiny factors would leave denormal numbers, which are slow.
    (0..=length / 2)
        .map(|k| response(k as f64 / length as f64) as f32)
        .map(|r| if r < 1e-12 { 0.0 } else { r })
        .collect()
}

/// The same picture at another size, blurred by `sigma` of its own pixels.
pub fn resized(grid: &Grid, size: Size, sigma: f64, edge: Edge) -> Grid {
    if grid.size == size && sigma == 0.0 {
        return grid.clone();
    }
    if edge == Edge::Clamp {
        return resized(&grid.mirrored(), size.map(|side| 2 * side), sigma, Edge::Wrap).cropped([0, 0], size);
    }
    let mut spectrum = Spectrum::empty(size);
    spectrum.add(&Spectrum::of(grid).blurred([sigma; 2]), 1.0);
    spectrum.into_grid()
}

/// The least even length from `at_least` up whose transform is quick.
pub fn fast_fft_length(at_least: f64) -> usize {
    let least = at_least.ceil().max(4.0) as usize;
    [2, 6, 10].into_iter().map(|factor| factor * least.div_ceil(factor).next_power_of_two()).min().unwrap_or(least)
}
