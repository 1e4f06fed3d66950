//! DDS, which keeps all mips of a slice together, and the BC blocks that it shares with KTX2.

use std::io::Write;

use dds::header::{Dx10Header, DxgiFormat, Header, ParseOptions};
use dds::{
    Channels, ColorFormat, CompressionQuality, DecodeOptions, EncodeOptions, ImageView, ImageViewMut, Precision,
};

use super::{Expected, TextureFile};
use crate::export::Encoding;
use crate::image::reader::Depth;
use crate::image::texture::{Frame, mip_size};
use crate::math::grid::Size;

fn dxgi_format(encoding: Encoding, srgb: bool) -> Option<DxgiFormat> {
    let format = match encoding {
        Encoding::R8 => DxgiFormat::R8_UNORM,
        Encoding::Rgba8 => DxgiFormat::R8G8B8A8_UNORM,
        Encoding::R16 => DxgiFormat::R16_UNORM,
        Encoding::Rgba16 => DxgiFormat::R16G16B16A16_UNORM,
        Encoding::R16F => DxgiFormat::R16_FLOAT,
        Encoding::Rgba16F => DxgiFormat::R16G16B16A16_FLOAT,
        Encoding::R32F => DxgiFormat::R32_FLOAT,
        Encoding::Rgba32F => DxgiFormat::R32G32B32A32_FLOAT,
        Encoding::Rg8 => DxgiFormat::R8G8_UNORM,
        Encoding::Rg16 => DxgiFormat::R16G16_UNORM,
        Encoding::Rg16F => DxgiFormat::R16G16_FLOAT,
        Encoding::Rg32F => DxgiFormat::R32G32_FLOAT,
        Encoding::Bc4 => DxgiFormat::BC4_UNORM,
        Encoding::Bc5 => DxgiFormat::BC5_UNORM,
        Encoding::Bc7 => DxgiFormat::BC7_UNORM,
        Encoding::Rgb8 | Encoding::Rgb16 | Encoding::Rgb16F | Encoding::Rgb32F => return None,
    };
    Some(if srgb { format.to_srgb() } else { format })
}

pub fn write(file: &TextureFile, writer: &mut impl Write) -> std::io::Result<()> {
    let format = dxgi_format(file.encoding, file.srgb).ok_or(std::io::ErrorKind::Unsupported)?;
    let header = Dx10Header::new_image(file.size[0] as u32, file.size[1] as u32, format)
        .with_array_size(file.slices.len() as u32);
    Header::Dx10(header).with_mipmap_count(file.slices[0].len() as u32).write(writer)?;
    file.slices.iter().flatten().try_for_each(|level| writer.write_all(level))
}

pub fn split(mut file: &[u8], expected: Expected) -> Option<Vec<Vec<Vec<u8>>>> {
    let header = Header::read(&mut file, &ParseOptions::default()).ok()?;
    let found =
        [header.width(), header.height(), header.array_size(), header.mipmap_count().get()].map(|count| count as usize);
    let Expected { size, encoding, slices, mips } = expected;
    if found != [size[0], size[1], slices, mips]
        || Some(header.dx10()?.dxgi_format.to_linear()) != dxgi_format(encoding, false)
    {
        return None;
    }
    let mut next = |level: usize| file.split_off(..encoding.bytes(mip_size(size, level))).map(<[u8]>::to_vec);
    (0..slices).map(|_| (0..mips).map(&mut next).collect()).collect()
}

/// The block format, and the layout of the pixels that go into it.
fn blocks(encoding: Encoding) -> Option<(dds::Format, ColorFormat)> {
    let (format, channels) = match encoding {
        Encoding::Bc4 => (dds::Format::BC4_UNORM, Channels::Grayscale),
        Encoding::Bc5 => (dds::Format::BC5_UNORM, Channels::Rgb),
        Encoding::Bc7 => (dds::Format::BC7_UNORM, Channels::Rgba),
        _ => return None,
    };
    Some((
        format,
        ColorFormat::new(channels, if encoding.pixel().1 == Depth::U8 { Precision::U8 } else { Precision::U16 }),
    ))
}

/// Turns pixels into blocks, if the encoding has them.
pub fn compress(pixels: Vec<u8>, size: Size, encoding: Encoding) -> std::io::Result<Vec<u8>> {
    let Some((format, color)) = blocks(encoding) else { return Ok(pixels) };
    let image = ImageView::new(&pixels, dds::Size::new(size[0] as u32, size[1] as u32), color)
        .ok_or(std::io::ErrorKind::InvalidInput)?;
    let mut options = EncodeOptions::default();
    options.quality = if encoding == Encoding::Bc7 { CompressionQuality::Fast } else { CompressionQuality::Normal };
    let mut bytes = Vec::with_capacity(encoding.bytes(size));
    dds::encode(&mut bytes, image, format, None, &options).map_err(std::io::Error::other)?;
    Ok(bytes)
}

pub fn decompress(mut bytes: &[u8], size: Size, encoding: Encoding) -> Option<Frame> {
    let (channels, depth) = encoding.pixel();
    let Some((format, color)) = blocks(encoding) else { return Some(depth.decode(bytes, size, channels)) };
    let mut pixels = vec![0; size[0] * size[1] * encoding.pixel_bytes()];
    let image = ImageViewMut::new(&mut pixels, dds::Size::new(size[0] as u32, size[1] as u32), color)?;
    dds::decode(&mut bytes, image, format, &DecodeOptions::default()).ok()?;
    Some(depth.decode(&pixels, size, channels))
}
