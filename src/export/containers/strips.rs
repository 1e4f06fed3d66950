//! A PNG's pixel data, compressed on all cores: strips of rows are deflated apart, and spliced into one zlib stream.

use std::io::{Result, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use rayon::prelude::*;

use crate::simd::vectorised;

/// Bytes of pixels that one task compresses. Each strip costs about 70 bytes more.
const STRIP: usize = 1 << 17;

/// Strips that are compressed while those before them are written.
const GROUP: usize = 32;

/// Adler-32's modulus.
const PRIME: u64 = 65_521;

/// How an image's rows are laid out.
#[derive(Clone, Copy)]
pub struct Rows {
    pub count: usize,
    pub bytes: usize,
    pub pixel_bytes: usize,
    /// Whether samples are 16 bits, in this processor's byte order.
    pub wide: bool,
    /// Whether to take time over making the file small.
    pub small: bool,
}

struct Strip {
    /// A zlib header, and blocks that end on a whole byte. Only the image's last strip has a block marked final.
    stream: Vec<u8>,
    /// The Adler-32 and length of what the blocks hold.
    checksum: u32,
    length: usize,
    is_last: bool,
}

pub struct Strips<F> {
    rows: Rows,
    /// The last row that was pushed.
    above: Vec<u8>,
    /// Rows that are still to come.
    remaining: usize,
    splicer: Splicer<F>,
}

impl<F: FnMut(&[u8]) -> Result<()> + Send> Strips<F> {
    /// `write` takes the stream, piece by piece.
    pub fn new(rows: Rows, write: F) -> Self {
        let splicer = Splicer { write, has_header: false, sums: [1, 0] };
        Self { rows, above: vec![0; rows.bytes], remaining: rows.count, splicer }
    }

    /// Takes the next whole rows. The stream ends with the image's last.
    pub fn push(&mut self, pixels: &[u8]) -> Result<()> {
        let Self { rows, above, remaining, splicer } = self;
        *remaining -= pixels.len() / rows.bytes;
        let strips: Vec<&[u8]> = pixels.chunks(STRIP.next_multiple_of(rows.bytes)).collect();
        let last_row = |strip: usize| &strips[strip][strips[strip].len() - rows.bytes..];
        let compress = |strip: usize| {
            let filtered = rows.filter(strips[strip], if strip == 0 { above } else { last_row(strip - 1) });
            let is_last = *remaining == 0 && strip + 1 == strips.len();
            if rows.small { Strip::small(&filtered, is_last) } else { Strip::quick(&filtered, is_last) }
        };
        let mut ready = Vec::new();
        for first in (0..strips.len()).step_by(GROUP) {
            let (written, next) = rayon::join(
                || ready.drain(..).try_for_each(|strip| splicer.add(strip)),
                || (first..strips.len().min(first + GROUP)).into_par_iter().with_max_len(1).map(compress).collect(),
            );
            ready = written.and(next)?;
        }
        if let Some(last) = strips.len().checked_sub(1) {
            above.copy_from_slice(last_row(last));
        }
        ready.into_iter().try_for_each(|strip| splicer.add(strip))
    }
}

impl Strip {
    /// Of a whole zlib stream.
    fn new(mut stream: Vec<u8>, length: usize, is_last: bool) -> Self {
        let checksum = stream.drain(stream.len() - 4..).fold(0, |sum, byte| sum << 8 | u32::from(byte));
        Self { stream, checksum, length, is_last }
    }

    fn small(bytes: &[u8], is_last: bool) -> Result<Self> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(bytes)?;
        if is_last {
            return Ok(Self::new(encoder.finish()?, bytes.len(), is_last));
        }
        encoder.flush()?;
        let flushed = encoder.get_ref().len();
        let mut strip = Self::new(encoder.finish()?, bytes.len(), is_last);
        strip.stream.truncate(flushed);
        Ok(strip)
    }

    /// fdeflate cannot flush, so this relies on what 0.3.7 writes: one block, whose last bit is 1.
    fn quick(bytes: &[u8], is_last: bool) -> Result<Self> {
        let mut compressor = fdeflate::Compressor::new(Vec::with_capacity(bytes.len()))?;
        compressor.write_data(bytes)?;
        let mut strip = Self::new(compressor.finish()?, bytes.len(), is_last);
        if !is_last {
            // The block is no longer final. An empty stored one follows, whose first three bits are 0.
            let stream = &mut strip.stream;
            stream[2] &= !1;
            if stream[stream.len() - 1].leading_zeros() < 3 {
                stream.push(0);
            }
            stream.extend([0, 0, 0xff, 0xff]);
        }
        Ok(strip)
    }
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

struct Splicer<F> {
    write: F,
    has_header: bool,
    /// Adler-32's two sums, of all so far.
    sums: [u64; 2],
}

impl<F: FnMut(&[u8]) -> Result<()>> Splicer<F> {
    fn add(&mut self, Strip { mut stream, checksum, length, is_last }: Strip) -> Result<()> {
        let ([first, second], carried) = ([checksum & 0xffff, checksum >> 16].map(u64::from), self.sums[0] + PRIME - 1);
        self.sums = [(carried + first) % PRIME, (self.sums[1] + second + length as u64 * carried) % PRIME];
        let header = if self.has_header { 2 } else { 0 };
        self.has_header = true;
        if is_last {
            stream.extend(((self.sums[1] << 16 | self.sums[0]) as u32).to_be_bytes());
        }
        (self.write)(&stream[header..])
    }
}
