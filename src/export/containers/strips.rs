//! A PNG's pixel data, compressed on all cores: strips of rows are deflated apart, and spliced into one zlib stream.

use std::io::Result;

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
}

/// One zlib stream, and the length of what it holds.
struct Strip {
    stream: Vec<u8>,
    length: usize,
}

pub struct Strips<F> {
    rows: Rows,
    /// The last row that was pushed.
    above: Vec<u8>,
    splicer: Splicer<F>,
}

impl<F: FnMut(&[u8]) -> Result<()> + Send> Strips<F> {
    /// `write` takes the stream, piece by piece.
    pub fn new(rows: Rows, write: F) -> Self {
        let splicer = Splicer { write, done: 0, total: rows.count * (rows.bytes + 1), sums: [1, 0] };
        Self { rows, above: vec![0; rows.bytes], splicer }
    }

    /// Takes the next whole rows. The stream ends with the image's last.
    pub fn push(&mut self, pixels: &[u8]) -> Result<()> {
        let Self { rows, above, splicer } = self;
        let strips: Vec<&[u8]> = pixels.chunks(STRIP.next_multiple_of(rows.bytes)).collect();
        let mut aboves: Vec<&[u8]> = vec![above];
        aboves.extend(strips.iter().map(|strip| &strip[strip.len() - rows.bytes..]));
        let mut ready = Vec::new();
        for (strips, aboves) in strips.chunks(GROUP).zip(aboves.chunks(GROUP)) {
            let (written, next) = rayon::join(
                || ready.drain(..).try_for_each(|strip| splicer.add(strip)),
                || strips.par_iter().zip(aboves).map(|(strip, above)| rows.compress(strip, above)).collect(),
            );
            ready = written.and(next)?;
        }
        *above = aboves[strips.len()].to_vec();
        ready.into_iter().try_for_each(|strip| splicer.add(strip))
    }
}

impl Rows {
    fn compress(&self, pixels: &[u8], above: &[u8]) -> Result<Strip> {
        const PAETH: u8 = 4;
        let mut compressor = fdeflate::Compressor::new(Vec::with_capacity(pixels.len()))?;
        // Each starts with a pixel of zeros, which the filter sees to the left of the image.
        let (mut upper, mut lower) = (vec![0; self.pixel_bytes + self.bytes], vec![0; self.pixel_bytes + self.bytes]);
        let mut filtered = vec![PAETH; 1 + self.bytes];
        self.big_endian(above, &mut upper[self.pixel_bytes..]);
        for row in pixels.chunks(self.bytes) {
            vectorised(
                #[inline(always)]
                || {
                    self.big_endian(row, &mut lower[self.pixel_bytes..]);
                    self.paeth(&upper, &lower, &mut filtered[1..]);
                },
            );
            compressor.write_data(&filtered)?;
            std::mem::swap(&mut upper, &mut lower);
        }
        Ok(Strip { stream: compressor.finish()?, length: pixels.len() / self.bytes * filtered.len() })
    }

    #[inline(always)]
    pub fn big_endian(&self, row: &[u8], out: &mut [u8]) {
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
    /// Bytes of filtered rows.
    done: usize,
    total: usize,
    /// Adler-32's two sums, of all so far.
    sums: [u64; 2],
}

impl<F: FnMut(&[u8]) -> Result<()>> Splicer<F> {
    /// Relies on how fdeflate 0.3.7 writes: a header of two bytes, one block whose last bit is 1, and a checksum.
    fn add(&mut self, Strip { mut stream, length }: Strip) -> Result<()> {
        let checksum = stream.split_off(stream.len() - 4);
        let [second, first] = [0, 2].map(|at| u64::from(u16::from_be_bytes([checksum[at], checksum[at + 1]])));
        let carried = self.sums[0] + PRIME - 1;
        self.sums = [(carried + first) % PRIME, (self.sums[1] + second + length as u64 * carried) % PRIME];
        let start = if self.done == 0 { 0 } else { 2 };
        self.done += length;
        if self.done == self.total {
            stream.extend(((self.sums[1] << 16 | self.sums[0]) as u32).to_be_bytes());
        } else {
            // The block is no longer the last. An empty stored one follows, since that ends on a whole byte.
            stream[2] &= !1;
            if stream[stream.len() - 1].leading_zeros() < 3 {
                stream.push(0);
            }
            stream.extend([0, 0, 0xff, 0xff]);
        }
        (self.write)(&stream[start..])
    }
}
