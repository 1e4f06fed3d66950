//! KTX2, which keeps all layers of a mip together, and stores the smallest mip first but indexes the largest first.

use std::io::Write;

use ktx2::dfd::{Basic, Block};
use ktx2::{Format, Header, Index, LevelIndex};

use super::{Expected, Page};
use crate::export::Encoding;
use crate::texture::mip_size;

fn vulkan_format(encoding: Encoding, srgb: bool) -> Option<Format> {
    Some(match encoding {
        Encoding::Rgba8 if srgb => Format::R8G8B8A8_SRGB,
        Encoding::Bc7 if srgb => Format::BC7_SRGB_BLOCK,
        Encoding::R8 => Format::R8_UNORM,
        Encoding::Rgba8 => Format::R8G8B8A8_UNORM,
        Encoding::R16 => Format::R16_UNORM,
        Encoding::Rgba16 => Format::R16G16B16A16_UNORM,
        Encoding::R16F => Format::R16_SFLOAT,
        Encoding::Rgba16F => Format::R16G16B16A16_SFLOAT,
        Encoding::R32F => Format::R32_SFLOAT,
        Encoding::Rgba32F => Format::R32G32B32A32_SFLOAT,
        Encoding::Bc4 => Format::BC4_UNORM_BLOCK,
        Encoding::Bc5 => Format::BC5_UNORM_BLOCK,
        Encoding::Bc7 => Format::BC7_UNORM_BLOCK,
        Encoding::Rgb8 | Encoding::Rgb16 | Encoding::Rgb16F | Encoding::Rgb32F => return None,
    })
}

/// In the order of their keys, as the format demands.
fn key_values(page: &Page) -> Vec<u8> {
    let animation = page.animation.map(|(seconds, loops)| {
        // A frame's length in ticks, ticks a second, and plays, where 0 is for ever.
        [(seconds * 1e5).round().max(1.0) as u32, 100_000, u32::from(!loops)].map(u32::to_le_bytes).concat()
    });
    let writer = concat!("waterbake ", env!("CARGO_PKG_VERSION"), "\0").as_bytes().to_vec();
    let mut bytes = Vec::new();
    for (key, value) in animation.map(|value| ("KTXanimData\0", value)).into_iter().chain([("KTXwriter\0", writer)]) {
        bytes.extend(((key.len() + value.len()) as u32).to_le_bytes());
        bytes.extend(key.bytes().chain(value));
        bytes.resize(bytes.len().next_multiple_of(4), 0);
    }
    bytes
}

pub fn write(page: &Page, sink: &mut impl Write) -> std::io::Result<()> {
    let format = vulkan_format(page.encoding, page.srgb).ok_or(std::io::ErrorKind::Unsupported)?;
    let (basic, type_size) = Basic::from_format(format).map_err(std::io::Error::other)?;
    let block = Block::Basic(basic).to_vec();
    let descriptor = [&(block.len() as u32 + 4).to_le_bytes()[..], &block].concat();
    let (key_values, mips) = (key_values(page), page.layers[0].len());
    let descriptor_at = Header::LENGTH + mips * LevelIndex::LENGTH;
    let header = Header {
        format: Some(format),
        type_size,
        pixel_width: page.size[0] as u32,
        pixel_height: page.size[1] as u32,
        pixel_depth: 0,
        layer_count: if page.animation.is_some() { page.layers.len() as u32 } else { 0 },
        face_count: 1,
        level_count: mips as u32,
        supercompression_scheme: None,
        index: Index {
            dfd_byte_offset: descriptor_at as u32,
            dfd_byte_length: descriptor.len() as u32,
            kvd_byte_offset: (descriptor_at + descriptor.len()) as u32,
            kvd_byte_length: key_values.len() as u32,
            sgd_byte_offset: 0,
            sgd_byte_length: 0,
        },
    };
    // Levels align to the least common multiple of a block's bytes and 4; all of ours are powers of two.
    let alignment = page.encoding.bytes([1, 1]).max(4);
    let mut end = descriptor_at + descriptor.len() + key_values.len();
    let mut smallest_first = Vec::new();
    for level in (0..mips).rev() {
        let (start, length) = (end.next_multiple_of(alignment), page.layers.len() * page.layers[0][level].len());
        let index = LevelIndex {
            byte_offset: start as u64,
            byte_length: length as u64,
            uncompressed_byte_length: length as u64,
        };
        smallest_first.push((level, start - end, index));
        end = start + length;
    }
    sink.write_all(&header.as_bytes())?;
    smallest_first.iter().rev().try_for_each(|(_, _, index)| sink.write_all(&index.as_bytes()))?;
    sink.write_all(&[descriptor, key_values].concat())?;
    for (level, padding, _) in smallest_first {
        sink.write_all(&vec![0; padding])?;
        page.layers.iter().try_for_each(|layer| sink.write_all(&layer[level]))?;
    }
    Ok(())
}

pub fn split(file: &[u8], Expected { size, encoding, layers, mips }: Expected) -> Option<Vec<Vec<Vec<u8>>>> {
    let reader = ktx2::Reader::new(file).ok()?;
    let header = reader.header();
    let found = [header.pixel_width, header.pixel_height, header.layer_count.max(1), header.level_count]
        .map(|count| count as usize);
    let formats = [false, true].map(|srgb| vulkan_format(encoding, srgb));
    if found != [size[0], size[1], layers, mips]
        || !formats.contains(&header.format)
        || header.supercompression_scheme.is_some()
    {
        return None;
    }
    let part = |layer: usize, level: usize, data: &[u8]| {
        data.chunks_exact(encoding.bytes(mip_size(size, level))).nth(layer).map(<[u8]>::to_vec)
    };
    (0..layers)
        .map(|layer| reader.levels().enumerate().map(|(level, stored)| part(layer, level, stored.data)).collect())
        .collect()
}
