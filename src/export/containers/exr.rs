//! OpenEXR. Uncompressed unless asked, since compression takes longer than the bake.

use std::io::{Seek, Write};

use exr::block::writer::ChunksWriter;
use exr::block::{BlockIndex, UncompressedBlock};
use exr::meta::BlockDescription;
use exr::meta::attribute::{ChannelDescription, LineOrder, SampleType};
use exr::meta::header::Header;
use exr::prelude::{Compression, Text};
use rayon::prelude::*;

use super::TextureFile;
use crate::image::reader::Depth;

/// Bytes of pixels that the cores share out between two writes.
const GROUP: usize = 1 << 21;

pub fn write(file: &TextureFile, writer: &mut (impl Write + Seek)) -> std::io::Result<()> {
    let ((channels, depth), [width, height]) = (file.encoding.pixel(), file.size);
    // The format sorts channels by name, which is our order reversed.
    let names = if channels == 1 { &["Y"][..] } else { &["A", "B", "G", "R"][4 - channels..] };
    let sample_type = if depth == Depth::F16 { SampleType::F16 } else { SampleType::F32 };
    let descriptions = names.iter().map(|name| ChannelDescription::named(*name, sample_type)).collect();
    let compression = if file.small { Compression::ZIP16 } else { Compression::Uncompressed };
    let mut header = Header::new(Text::from("water"), (width, height), descriptions).with_encoding(
        compression,
        BlockDescription::ScanLines,
        LineOrder::Increasing,
    );
    header.own_attributes.layer_name = None;
    let row_bytes = width * file.encoding.pixel_bytes();
    let block = |index: BlockIndex| {
        let rows = &file.slices[0][0][index.pixel_position.1 * row_bytes..][..index.pixel_size.1 * row_bytes];
        let mut data = vec![0; rows.len()];
        for (out, row) in data.chunks_mut(row_bytes).zip(rows.chunks(row_bytes)) {
            match (channels, depth) {
                (1, _) => out.copy_from_slice(row),
                (2, Depth::F16) => separate::<2, 2>(row, out),
                (2, _) => separate::<4, 2>(row, out),
                (3, Depth::F16) => separate::<2, 3>(row, out),
                (3, _) => separate::<4, 3>(row, out),
                (_, Depth::F16) => separate::<2, 4>(row, out),
                _ => separate::<4, 4>(row, out),
            }
        }
        UncompressedBlock { index, data }
    };
    let written = exr::block::write(writer, vec![header].into(), true, |meta, writer| {
        let blocks: Vec<(usize, BlockIndex)> = meta.enumerate_ordered_header_block_indices().collect();
        let block_bytes = row_bytes * compression.scan_lines_per_block();
        blocks.chunks(GROUP.div_ceil(block_bytes).max(rayon::current_num_threads())).try_for_each(|blocks| {
            let chunks = blocks.par_iter().map(|(_, index)| block(*index).compress_to_chunk(&meta.headers));
            let chunks = chunks.collect::<Result<Vec<_>, _>>()?;
            blocks.iter().zip(chunks).try_for_each(|((number, _), chunk)| writer.write_chunk(*number, chunk))
        })
    });
    written.map_err(|error| if let exr::error::Error::Io(error) = error { error } else { std::io::Error::other(error) })
}

/// A row is stored one channel after another.
fn separate<const BYTES: usize, const CHANNELS: usize>(row: &[u8], out: &mut [u8]) {
    let pixels = row.as_chunks::<BYTES>().0.as_chunks::<CHANNELS>().0;
    for (channel, line) in (0..CHANNELS).rev().zip(out.as_chunks_mut::<BYTES>().0.chunks_mut(pixels.len())) {
        line.iter_mut().zip(pixels).for_each(|(out, pixel)| *out = pixel[channel]);
    }
}
