//! A PNG's pixel data: strips of rows are filtered and compressed on all cores, and joined into one zlib stream.

use std::io::{Result, Write};

use flate2::{Compress, Compression, FlushCompress};
use rayon::prelude::*;
use zlib_rs::adler32::{adler32, adler32_combine};

use crate::math::simd::vectorised;

/// Bytes of pixels that one task filters. The size is fixed, so that the file does not depend on the number of threads.
const STRIP: usize = 1 << 17;

/// Strips that are prepared while those before them are written.
const GROUP: usize = 32;

/// How an image's rows are laid out.
#[derive(Clone, Copy)]
pub struct Rows {
    pub bytes: usize,
    pub pixel_bytes: usize,
    /// Whether samples are 16 bits, in this processor's byte order.
    pub wide: bool,
}

/// Takes the next whole rows of an image.
pub type Push<'a> = &'a mut (dyn FnMut(&[u8]) -> Result<()> + Send);

/// Compresses each strip on a core of its own, into blocks that end on a byte, so that they can be joined.
pub fn write(
    layout: Rows,
    small: bool,
    mut out: impl Write + Send,
    rows: impl FnOnce(Push) -> Result<()>,
) -> Result<()> {
    const EMPTY_FINAL_BLOCK: [u8; 2] = [0x03, 0x00];
    out.write_all(&[0x78, if small { 0xda } else { 0x01 }])?;
    let (mut above, mut checksum) = (vec![0; layout.bytes], 1);
    let mut write = |(blocks, own_checksum, length): (Vec<u8>, u32, usize)| {
        checksum = adler32_combine(checksum, own_checksum, length as u64);
        out.write_all(&blocks)
    };
    rows(&mut |pixels| {
        let strips: Vec<&[u8]> = pixels.chunks(STRIP.next_multiple_of(layout.bytes)).collect();
        let last_row = |strip: usize| &strips[strip][strips[strip].len() - layout.bytes..];
        let deflate = |strip: usize| {
            let filtered = layout.filter(strips[strip], if strip == 0 { &above } else { last_row(strip - 1) });
            let deflated = if small { deflate_small(&filtered) } else { deflate_fast(&filtered) };
            deflated.map(|(blocks, checksum)| (blocks, checksum, filtered.len()))
        };
        let mut ready = Vec::new();
        for first in (0..strips.len()).step_by(GROUP) {
            let (written, next) = rayon::join(
                || ready.drain(..).try_for_each(&mut write),
                || (first..strips.len().min(first + GROUP)).into_par_iter().with_max_len(1).map(deflate).collect(),
            );
            ready = written.and(next)?;
        }
        if let Some(last) = strips.len().checked_sub(1) {
            above.copy_from_slice(last_row(last));
        }
        ready.into_iter().try_for_each(&mut write)
    })?;
    out.write_all(&[&EMPTY_FINAL_BLOCK[..], &checksum.to_be_bytes()].concat())?;
    out.flush()
}

/// Deflate blocks that end in a full flush, and the checksum of their data.
fn deflate_small(data: &[u8]) -> Result<(Vec<u8>, u32)> {
    // Deflate adds at most 5 bytes to each block, so this is room for all of it.
    let mut blocks = Vec::with_capacity(data.len() + data.len() / 8 + 1024);
    Compress::new(Compression::best(), false).compress_vec(data, &mut blocks, FlushCompress::Full)?;
    Ok((blocks, adler32(1, data)))
}

/// The same from fdeflate, which cannot flush. Its stream is a header of 2 bytes, one final block, and the checksum.
fn deflate_fast(data: &[u8]) -> Result<(Vec<u8>, u32)> {
    let mut compressor = fdeflate::Compressor::new(Vec::with_capacity(data.len() + data.len() / 2 + 128))?;
    compressor.write_data(data)?;
    let mut blocks = compressor.finish()?;
    let checksum = blocks.drain(blocks.len() - 4..).fold(0, |sum, byte| sum << 8 | u32::from(byte));
    blocks.drain(..2);
    blocks[0] &= !1;
    // A flush is an empty stored block: 3 zero bits, zeros up to a byte, and its length. The code that ends fdeflate's
    // block ends in a 1, so the zeros after that are free for those 3.
    if blocks[blocks.len() - 1].leading_zeros() < 3 {
        blocks.push(0);
    }
    blocks.extend([0, 0, 0xff, 0xff]);
    Ok((blocks, checksum))
}

impl Rows {
    fn filter(&self, pixels: &[u8], above: &[u8]) -> Vec<u8> {
        const PAETH: u8 = 4;
        let mut filtered = vec![PAETH; pixels.len() / self.bytes * (1 + self.bytes)];
        // Each starts with a pixel of zeros, which the filter sees to the left of the image.
        let (mut upper, mut lower) = (vec![0; self.pixel_bytes + self.bytes], vec![0; self.pixel_bytes + self.bytes]);
        vectorised(
            #[inline(always)]
            || {
                self.big_endian(above, &mut upper[self.pixel_bytes..]);
                for (row, out) in pixels.chunks(self.bytes).zip(filtered.chunks_mut(1 + self.bytes)) {
                    self.big_endian(row, &mut lower[self.pixel_bytes..]);
                    self.paeth(&upper, &lower, &mut out[1..]);
                    std::mem::swap(&mut upper, &mut lower);
                }
            },
        );
        filtered
    }

    #[inline(always)]
    fn big_endian(&self, row: &[u8], out: &mut [u8]) {
        if !self.wide {
            return out.copy_from_slice(row);
        }
        for (out, sample) in out.as_chunks_mut::<2>().0.iter_mut().zip(row.as_chunks::<2>().0) {
            *out = u16::from_ne_bytes(*sample).to_be_bytes();
        }
    }

    /// Each byte, less whichever of three neighbours is nearest to the plane through them.
    #[inline(always)]
    fn paeth(&self, upper: &[u8], lower: &[u8], out: &mut [u8]) {
        let [here, left, up, corner] =
            [&lower[self.pixel_bytes..], lower, &upper[self.pixel_bytes..], upper].map(|row| &row[..out.len()]);
        for (index, out) in out.iter_mut().enumerate() {
            let (left, up, corner) = (i16::from(left[index]), i16::from(up[index]), i16::from(corner[index]));
            let plane = left + up - corner;
            let (to_left, to_up, to_corner) = ((plane - left).abs(), (plane - up).abs(), (plane - corner).abs());
            let other = if to_up <= to_corner { up } else { corner };
            let nearest = if to_left <= to_up.min(to_corner) { left } else { other };
            *out = here[index].wrapping_sub(nearest as u8);
        }
    }
}
