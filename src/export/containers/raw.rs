//! Headerless little-endian 16-bit terrain. It has one more row and column than the tile, which repeat the first.

use std::io::Write;

use super::{Expected, TextureFile};
use crate::export::Encoding;

pub fn write(file: &TextureFile, writer: &mut impl Write) -> std::io::Result<()> {
    let (samples, side) = (file.slices[0][0].as_chunks::<2>().0, file.size[0]);
    let indices = || (0..=side as i64).map(|index| file.edge.index(index, side));
    let mut places = indices().flat_map(|y| indices().map(move |x| y * side + x));
    places.try_for_each(|place| writer.write_all(&u16::from_ne_bytes(samples[place]).to_le_bytes()))
}

pub fn split(
    file: &[u8],
    Expected { size: [width, height], encoding, slices, mips }: Expected,
) -> Option<Vec<Vec<Vec<u8>>>> {
    let fits = file.len() == 2 * (width + 1) * (height + 1) && encoding == Encoding::R16 && slices * mips == 1;
    let samples = file.as_chunks::<2>().0.chunks(width + 1).take(height).flat_map(|row| &row[..width]);
    fits.then(|| vec![vec![samples.flat_map(|sample| u16::from_le_bytes(*sample).to_ne_bytes()).collect()]])
}
