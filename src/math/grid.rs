//! Arrays of samples at pixel centres, and what lies beyond their edges.

use rayon::prelude::*;

use crate::math::buffer_pool;
use crate::math::simd::vectorised;

/// Width and height in samples.
pub type Size = [usize; 2];

/// The bytes of one grid of this size.
pub fn grid_bytes(size: Size) -> f64 {
    4.0 * size[0] as f64 * size[1] as f64
}

/// Samples a parallel task should have at least, to be worth handing out.
const TASK: usize = 1 << 14;

/// The same for work that does little more than touch the samples.
pub const LARGE_TASK: usize = 1 << 20;

/// What a look-up finds beyond the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Wrap,
    Clamp,
}

impl Edge {
    pub fn of(tiles: bool) -> Self {
        if tiles { Self::Wrap } else { Self::Clamp }
    }

    /// The two of `length` samples on either side of a place from 0 to 1, and the second one's share.
    pub fn between(self, place: f64, length: usize) -> ([usize; 2], f32) {
        let position = (place * length as f64 - 0.5).clamp(-1e15, 1e15);
        let first = floor(position);
        ([first, first + 1].map(|index| self.index(index, length)), (position - first as f64) as f32)
    }

    /// The index within `0..length` that `index` stands for.
    #[inline]
    pub fn index(self, index: i64, length: usize) -> usize {
        match self {
            _ if (index as usize) < length => index as usize,
            Self::Wrap => index.rem_euclid(length as i64) as usize,
            Self::Clamp => index.clamp(0, length as i64 - 1) as usize,
        }
    }
}

/// One channel of an image, row by row from the top.
#[derive(Debug, PartialEq)]
pub struct Grid {
    pub size: Size,
    pub data: Vec<f32>,
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        let mut copy = Self::unfilled(self.size);
        copy.data.copy_from_slice(&self.data);
        copy
    }
}

impl Drop for Grid {
    fn drop(&mut self) {
        buffer_pool::recycle(std::mem::take(&mut self.data));
    }
}

impl Grid {
    /// For a caller that writes every sample. A debug build fills it with NaN, so that the tests see one that is missed.
    pub fn unfilled(size: Size) -> Self {
        let mut data = buffer_pool::take(size[0] * size[1]).unwrap_or_else(|| vec![0.0; size[0] * size[1]]);
        if cfg!(debug_assertions) {
            data.fill(f32::NAN);
        }
        Self { size, data }
    }

    pub fn filled(size: Size, value: f32) -> Self {
        let mut grid = Self::unfilled(size);
        grid.data.par_chunks_mut(LARGE_TASK).for_each(|samples| samples.fill(value));
        grid
    }

    pub fn zeros(size: Size) -> Self {
        Self::filled(size, 0.0)
    }

    /// Zeros to add to. Negative ones leave whatever is added as it is.
    pub fn empty_sum(size: Size) -> Self {
        Self::filled(size, -0.0)
    }

    pub fn from_fn(size: Size, value: impl Fn(usize, usize) -> f32 + Sync) -> Self {
        let mut grid = Self::unfilled(size);
        grid.rows_mut().for_each(|(y, row)| row.iter_mut().enumerate().for_each(|(x, out)| *out = value(x, y)));
        grid
    }

    pub fn row(&self, y: usize) -> &[f32] {
        &self.data[y * self.size[0]..][..self.size[0]]
    }

    /// The numbered rows, for parallel work.
    pub fn rows_mut(&mut self) -> impl IndexedParallelIterator<Item = (usize, &mut [f32])> {
        self.data.par_chunks_mut(self.size[0]).enumerate().with_min_len(TASK.div_ceil(self.size[0]))
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.data[y * self.size[0] + x]
    }

    #[inline(always)]
    pub fn map(mut self, change: impl Fn(f32) -> f32) -> Self {
        self.data.iter_mut().for_each(|value| *value = change(*value));
        self
    }

    pub fn add(&mut self, other: &Self, weight: f32) {
        self.data.iter_mut().zip(&other.data).for_each(|(value, other)| *value += weight * other);
    }

    pub fn mean(&self) -> f64 {
        self.data.iter().map(|&value| f64::from(value)).sum::<f64>() / self.data.len() as f64
    }

    pub fn mean_square(&self) -> f64 {
        self.data.iter().map(|&value| f64::from(value).powi(2)).sum::<f64>() / self.data.len() as f64
    }

    /// The lowest and highest sample.
    pub fn bounds(&self) -> [f32; 2] {
        // Many running pairs let the compiler use SIMD.
        const LANES: usize = 32;
        let (mut low, mut high) = ([f32::INFINITY; LANES], [f32::NEG_INFINITY; LANES]);
        let (whole, rest) = self.data.as_chunks::<LANES>();
        let mut last = [f32::NAN; LANES];
        last[..rest.len()].copy_from_slice(rest);
        vectorised(
            #[inline(always)]
            || {
                for chunks in [whole, &[last]] {
                    for chunk in chunks {
                        for ((low, high), &value) in low.iter_mut().zip(&mut high).zip(chunk) {
                            *low = if value < *low { value } else { *low };
                            *high = if value > *high { value } else { *high };
                        }
                    }
                }
            },
        );
        [low.into_iter().fold(f32::INFINITY, f32::min), high.into_iter().fold(f32::NEG_INFINITY, f32::max)]
    }

    /// Bilinear look-up as a GPU does it; the grid spans 0 to 1.
    pub fn sample(&self, uv: [f64; 2], edge: Edge) -> f32 {
        let [([x0, x1], across), ([y0, y1], down)] = [0, 1].map(|axis| edge.between(uv[axis], self.size[axis]));
        mix(mix(self.at(x0, y0), self.at(x1, y0), across), mix(self.at(x0, y1), self.at(x1, y1), across), down)
    }

    /// The rate of change along x and y, by fourth-order differences of samples `spacing` apart.
    pub fn gradient(&self, spacing: [f64; 2], edge: Edge) -> [Self; 2] {
        let (mut along_x, mut along_y) = (Self::unfilled(self.size), Self::unfilled(self.size));
        let rows = along_x.rows_mut().zip(along_y.rows_mut());
        rows.for_each(|((y, out_x), (_, out_y))| self.gradient_of_row(y, spacing, edge, [out_x, out_y]));
        [along_x, along_y]
    }

    pub fn gradient_of_row(&self, y: usize, spacing: [f64; 2], edge: Edge, [out_x, out_y]: [&mut [f32]; 2]) {
        let ([width, height], row) = (self.size, self.row(y));
        let [per_x, per_y] = spacing.map(|spacing| (1.0 / (12.0 * spacing)) as f32);
        for x in (0..width.min(2)).chain(width.saturating_sub(2)..width) {
            out_x[x] = per_x * difference([-2, -1, 1, 2].map(|step| row[edge.index(x as i64 + step, width)]));
        }
        if width > 4 {
            differences([0, 1, 3, 4].map(|first| &row[first..]), per_x, &mut out_x[2..]);
        }
        differences([-2, -1, 1, 2].map(|step| self.row(edge.index(y as i64 + step, height))), per_y, out_y);
    }

    /// Turns it upside down.
    pub fn flip(&mut self) {
        self.data = self.data.chunks(self.size[0]).rev().flatten().copied().collect();
    }

    /// The mean over each pixel of another size. The total is conserved, and a tile still tiles.
    pub fn averaged_to(&self, size: Size) -> Self {
        let [columns, rows] = [0, 1].map(|axis| overlaps(self.size[axis], size[axis]));
        let mut averaged = Self::unfilled(size);
        averaged.rows_mut().for_each(|(y, out)| {
            let mut line = vec![0.0; self.size[0]];
            for &(source, weight) in &rows[y] {
                line.iter_mut().zip(self.row(source)).for_each(|(sum, value)| *sum += weight * value);
            }
            for (out, column) in out.iter_mut().zip(&columns) {
                *out = column.iter().map(|&(source, weight)| weight * line[source]).sum();
            }
        });
        averaged
    }

    /// Twice as wide and high, with the three new quarters mirrored, so that any grid wraps without a step.
    pub fn mirrored(&self) -> Self {
        let [width, height] = self.size;
        Self::from_fn([2 * width, 2 * height], |x, y| self.at(x.min(2 * width - 1 - x), y.min(2 * height - 1 - y)))
    }

    pub fn cropped(&self, [left, top]: Size, size: Size) -> Self {
        let rows = (top..top + size[1]).flat_map(|y| &self.row(y)[left..left + size[0]]);
        Self { size, data: rows.copied().collect() }
    }
}

/// Twelve times the rate of change, from the samples two and one before a place, and one and two after.
#[inline(always)]
fn difference([a, b, c, d]: [f32; 4]) -> f32 {
    8.0 * (c - b) - (d - a)
}

fn differences([a, b, c, d]: [&[f32]; 4], scale: f32, out: &mut [f32]) {
    vectorised(
        #[inline(always)]
        || {
            for ((((out, a), b), c), d) in out.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                *out = scale * difference([*a, *b, *c, *d]);
            }
        },
    );
}

/// For each of `to` pixels, the ones of `from` pixels that it covers and their share of it.
fn overlaps(from: usize, to: usize) -> Vec<Vec<(usize, f32)>> {
    let shares = |target: usize| {
        let (start, end) = (target * from, (target + 1) * from);
        let share = |source: usize| (end.min((source + 1) * to) - start.max(source * to)) as f32 / from as f32;
        (start / to..end.div_ceil(to)).map(|source| (source, share(source))).collect()
    };
    (0..to).map(shares).collect()
}

/// `f64::floor` is a library call on baseline x86-64; this is not.
#[inline(always)]
pub fn floor(value: f64) -> i64 {
    let whole = value as i64;
    whole.saturating_sub(i64::from(whole as f64 > value))
}

#[inline(always)]
pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// 0 at `from`, 1 at `to`, and level at both.
#[inline(always)]
pub fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
