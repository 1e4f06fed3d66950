//! KTX2, which keeps all slices of a mip together, and stores the smallest mip first but indexes the largest first.

use std::io::Write;

use ktx2::dfd::{Basic, Block};
use ktx2::{Format, Header, Index, LevelIndex};

use super::{Expected, TextureFile};
use crate::export::Encoding;
use crate::image::texture::mip_size;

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
        Encoding::Rg8 => Format::R8G8_UNORM,
        Encoding::Rg16 => Format::R16G16_UNORM,
        Encoding::Rg16F => Format::R16G16_SFLOAT,
        Encoding::Rg32F => Format::R32G32_SFLOAT,
        Encoding::Bc4 => Format::BC4_UNORM_BLOCK,
        Encoding::Bc5 => Format::BC5_UNORM_BLOCK,
        Encoding::Bc7 => Format::BC7_UNORM_BLOCK,
        Encoding::Rgb8 | Encoding::Rgb16 | Encoding::Rgb16F | Encoding::Rgb32F => return None,
    })
}

/// In the order of their keys, as the format demands.
fn key_values(file: &TextureFile) -> Vec<u8> {
    let animation = file.animation.filter(|_| file.is_array).map(|(seconds, loops)| {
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

pub fn write(file: &TextureFile, writer: &mut impl Write) -> std::io::Result<()> {
    let format = vulkan_format(file.encoding, file.srgb).ok_or(std::io::ErrorKind::Unsupported)?;
    let (basic, type_size) = Basic::from_format(format).map_err(std::io::Error::other)?;
    let block = Block::Basic(basic).to_vec();
    let descriptor = [&(block.len() as u32 + 4).to_le_bytes()[..], &block].concat();
    let (key_values, mips) = (key_values(file), file.slices[0].len());
    let descriptor_at = Header::LENGTH + mips * LevelIndex::LENGTH;
    let header = Header {
        format: Some(format),
        type_size,
        pixel_width: file.size[0] as u32,
        pixel_height: file.size[1] as u32,
        pixel_depth: 0,
        layer_count: if file.is_array { file.slices.len() as u32 } else { 0 },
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
    let alignment = file.encoding.bytes([1, 1]).max(4);
    let mut end = descriptor_at + descriptor.len() + key_values.len();
    let mut smallest_first = Vec::new();
    for level in (0..mips).rev() {
        let (start, length) = (end.next_multiple_of(alignment), file.slices.len() * file.slices[0][level].len());
        let index = LevelIndex {
            byte_offset: start as u64,
            byte_length: length as u64,
            uncompressed_byte_length: length as u64,
        };
        smallest_first.push((level, start - end, index));
        end = start + length;
    }
    writer.write_all(&header.as_bytes())?;
    smallest_first.iter().rev().try_for_each(|(_, _, index)| writer.write_all(&index.as_bytes()))?;
    writer.write_all(&[descriptor, key_values].concat())?;
    for (level, padding, _) in smallest_first {
        writer.write_all(&vec![0; padding])?;
        file.slices.iter().try_for_each(|slice| writer.write_all(&slice[level]))?;
    }
    Ok(())
}

pub fn split(bytes: &[u8], Expected { size, encoding, slices, mips }: Expected) -> Option<Vec<Vec<Vec<u8>>>> {
    let reader = ktx2::Reader::new(bytes).ok()?;
    let header = reader.header();
    let found = [header.pixel_width, header.pixel_height, header.layer_count.max(1), header.level_count]
        .map(|count| count as usize);
    let formats = [false, true].map(|srgb| vulkan_format(encoding, srgb));
    if found != [size[0], size[1], slices, mips]
        || !formats.contains(&header.format)
        || header.supercompression_scheme.is_some()
    {
        return None;
    }
    let part = |slice: usize, level: usize, data: &[u8]| {
        data.chunks_exact(encoding.bytes(mip_size(size, level))).nth(slice).map(<[u8]>::to_vec)
    };
    (0..slices)
        .map(|slice| reader.levels().enumerate().map(|(level, stored)| part(slice, level, stored.data)).collect())
        .collect()
}
