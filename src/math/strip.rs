//! A few neighbouring columns of a grid, copied out so that each can be worked on as a slice.

use glam::Mat4;

/// Columns in a strip.
pub const STRIP_WIDTH: usize = 32;

/// Four rows of a strip.
type Rows = [[f32; STRIP_WIDTH]; 4];

pub struct Strip {
    height: usize,
    /// Entries from one column to the next. The padding keeps the columns from sharing cache sets.
    stride: usize,
    samples: Vec<[f32; 4]>,
}

impl Strip {
    pub fn new(height: usize) -> Self {
        let stride = height.div_ceil(4) + 4;
        Self { height, stride, samples: vec![[0.0; 4]; stride * STRIP_WIDTH] }
    }

    #[inline(always)]
    pub fn column(&mut self, x: usize) -> &mut [f32] {
        &mut self.samples[x * self.stride..].as_flattened_mut()[..self.height]
    }

    /// Copies in the strip's part of each row, which may be narrower than the strip.
    #[inline(always)]
    pub fn read<'a>(&mut self, piece: impl Fn(usize) -> &'a [f32]) {
        let mut rows: Rows = [[0.0; STRIP_WIDTH]; 4];
        for top in (0..self.height).step_by(4) {
            for (row, y) in rows.iter_mut().zip(top..self.height) {
                copy(piece(y), row);
            }
            for left in (0..STRIP_WIDTH).step_by(4) {
                let square = transposed([0, 1, 2, 3].map(|y| rows[y].as_chunks().0[left / 4]));
                for (x, column) in (left..).zip(square) {
                    self.samples[x * self.stride + top / 4] = column;
                }
            }
        }
    }

    /// Copies it back to the strip's part of each row.
    #[inline(always)]
    pub fn write(&self, pieces: &mut [&mut [f32]]) {
        let mut rows: Rows = [[0.0; STRIP_WIDTH]; 4];
        for (entry, pieces) in pieces.chunks_mut(4).enumerate() {
            for left in (0..STRIP_WIDTH).step_by(4) {
                let square = transposed([0, 1, 2, 3].map(|x| self.samples[(left + x) * self.stride + entry]));
                for (row, part) in rows.iter_mut().zip(square) {
                    row.as_chunks_mut().0[left / 4] = part;
                }
            }
            for (row, piece) in rows.iter().zip(pieces) {
                copy(row, piece);
            }
        }
    }
}

#[inline(always)]
fn transposed(square: [[f32; 4]; 4]) -> [[f32; 4]; 4] {
    Mat4::from_cols_array_2d(&square).transpose().to_cols_array_2d()
}

/// As much as both hold. A copy of a known length needs no call.
#[inline(always)]
fn copy(from: &[f32], to: &mut [f32]) {
    match from.len().min(to.len()) {
        STRIP_WIDTH => to[..STRIP_WIDTH].copy_from_slice(&from[..STRIP_WIDTH]),
        length => to[..length].copy_from_slice(&from[..length]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_read_and_written_at_any_size() {
        for [width, height] in [[1, 1], [5, 7], [STRIP_WIDTH, 8], [STRIP_WIDTH, 13]] {
            let mut samples: Vec<f32> = (0..width * height).map(|index| index as f32).collect();
            let mut strip = Strip::new(height);
            strip.read(|y| &samples[y * width..][..width]);
            for x in 0..width {
                assert!(strip.column(x).iter().eq(samples[x..].iter().step_by(width)));
                strip.column(x).iter_mut().for_each(|sample| *sample = -*sample);
            }
            strip.write(&mut samples.chunks_mut(width).collect::<Vec<_>>());
            assert!(samples.iter().enumerate().all(|(index, sample)| *sample == -(index as f32)));
        }
    }
}
