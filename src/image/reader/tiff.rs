//! The TIFFs that `image` does not read: several pages, terrain as signed integers or floats, and grey with alpha.

use std::path::Path;

use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::{SampleFormat, Tag};

use super::{Depth, Header, Opened, buffered, no_data, unreadable};
use crate::error::{Error, Result};
use crate::image::texture::Frame;
use crate::math::grid::Grid;

type Tiff = Decoder<std::io::BufReader<std::fs::File>>;

/// `None` for a file that is left to `image`.
pub fn open(path: &Path) -> Result<Option<Opened<'_>>> {
    let fail = move |error| unreadable(path, error);
    let mut decoder = Decoder::new(buffered(path)?).map_err(fail)?;
    let (first, mut pages) = (page_header(&mut decoder), vec![0]);
    for index in 1.. {
        if !decoder.more_images() {
            break;
        }
        decoder.next_image().map_err(fail)?;
        // Bit 0 marks a smaller copy, and bit 2 a mask.
        if decoder.find_tag_unsigned::<u32>(Tag::NewSubfileType).map_err(fail)?.unwrap_or(0) & 0b101 == 0 {
            if first.is_none() || page_header(&mut decoder) != first {
                return Err(Error::content(
                    path,
                    "has pages of differing or unusual formats; save each frame as a PNG",
                ));
            }
            pages.push(index);
        }
    }
    let is_for_image =
        || pages.len() == 1 && buffered(path).is_ok_and(|file| image::codecs::tiff::TiffDecoder::new(file).is_ok());
    let Some(header) = first.filter(|_| !is_for_image()) else { return Ok(None) };
    let (mut decoder, delays) = (decoder.with_limits(Limits::unlimited()), vec![0.0; pages.len()]);
    let frames = pages
        .into_iter()
        .map(move |page| decoder.seek_to_image(page).and_then(|()| read_page(&mut decoder, header)).map_err(fail));
    Ok(Some(Opened { header, delays: Box::new(|| Ok(delays)), frames: Box::new(frames) }))
}

/// Whether a file is a TIFF of signed integers, which only an elevation model is.
pub fn is_signed(path: &Path) -> bool {
    let decoder = buffered(path).ok().and_then(|file| Decoder::new(file).ok());
    decoder.and_then(|mut decoder| sample_format(&mut decoder)) == Some(SampleFormat::Int)
}

fn sample_format(decoder: &mut Tiff) -> Option<SampleFormat> {
    SampleFormat::from_u16(*decoder.find_tag_unsigned_vec(Tag::SampleFormat).ok()??.first()?)
}

fn page_header(decoder: &mut Tiff) -> Option<Header> {
    let is_float = sample_format(decoder) == Some(SampleFormat::IEEEFP);
    let (channels, bits) = match decoder.colortype().ok()? {
        ColorType::Gray(bits) => (1, bits),
        ColorType::GrayA(bits) => (2, bits),
        ColorType::RGB(bits) => (3, bits),
        ColorType::RGBA(bits) => (4, bits),
        ColorType::Multiband { bit_depth, num_samples: samples @ 1..=2 } => (samples.into(), bit_depth),
        _ => return None,
    };
    let depth = match (bits, is_float) {
        (8, false) => Depth::U8,
        (16, false) => Depth::U16,
        (16, true) => Depth::F16,
        (32 | 64, _) => Depth::F32,
        _ => return None,
    };
    Some(Header { size: <[u32; 2]>::from(decoder.dimensions().ok()?).map(|side| side as usize), channels, depth })
}

/// An elevation model, as a TIFF of one channel holds it.
pub struct Elevation {
    /// The file's own numbers, and NaN where it has no data.
    pub samples: Grid,
    /// The numbers that are black and white.
    pub range: [f32; 2],
    pub is_unsigned: bool,
    pub is_whole: bool,
    /// A GeoTIFF's distance between samples along x and y, and whether that is in metres.
    pub scale: Option<([f64; 2], bool)>,
}

/// `None` for any other file.
pub fn elevation(path: &Path) -> Result<Option<Elevation>> {
    const MODEL_TYPE: u16 = 1024;
    const GEOGRAPHIC: u16 = 2;
    const LINEAR_UNITS: u16 = 3076;
    const METRE: u16 = 9001;
    let Ok(decoder) = Decoder::new(buffered(path)?) else { return Ok(None) };
    let mut decoder = decoder.with_limits(Limits::unlimited());
    let Some(header) = page_header(&mut decoder).filter(|header| header.channels == 1) else { return Ok(None) };
    let (mut planes, range) = read_numbers(&mut decoder, header).map_err(|error| unreadable(path, error))?;
    let samples = planes.pop().filter(|plane| plane.data.len() == header.size[0] * header.size[1]);
    let keys = decoder.get_tag_u16_vec(Tag::GeoKeyDirectoryTag).unwrap_or_default();
    let key = |id: u16| keys.chunks_exact(4).skip(1).find(|key| key[0] == id).map(|key| key[3]);
    let is_metres = key(MODEL_TYPE) != Some(GEOGRAPHIC) && key(LINEAR_UNITS).is_none_or(|unit| unit == METRE);
    let scale = decoder.get_tag_f64_vec(Tag::ModelPixelScaleTag).ok().and_then(|scale| scale.first_chunk().copied());
    let format = sample_format(&mut decoder).unwrap_or(SampleFormat::Uint);
    Ok(Some(Elevation {
        samples: samples.ok_or_else(|| unreadable(path, "it is cut off"))?,
        range,
        is_unsigned: format == SampleFormat::Uint,
        is_whole: format != SampleFormat::IEEEFP,
        scale: scale.map(|scale| (scale.map(f64::abs), is_metres)),
    }))
}

fn read_page(decoder: &mut Tiff, header: Header) -> tiff::TiffResult<Frame> {
    let (planes, [black, white]) = read_numbers(decoder, header)?;
    let scaled = |mut plane: Grid| {
        if header.channels == 1 && plane.data.len() == header.size[0] * header.size[1] {
            no_data::fill(&mut plane);
        }
        plane.map(|sample| (sample - black) / (white - black))
    };
    Ok(planes.into_iter().map(scaled).collect())
}

/// The page's own numbers, and those that are black and white.
fn read_numbers(decoder: &mut Tiff, Header { size, channels, .. }: Header) -> tiff::TiffResult<(Frame, [f32; 2])> {
    fn numbers<T: Into<f64>>(samples: Vec<T>) -> Vec<f32> {
        samples.into_iter().map(|sample| sample.into() as f32).collect()
    }
    let mut buffer = DecodingResult::U8(Vec::new());
    let is_planar = decoder.read_image_to_buffer(&mut buffer)?.planes > 1;
    // Small integers run from black at the lowest that they can hold to white at the highest. Others are heights.
    let (samples, range) = match buffer {
        DecodingResult::U8(samples) => (numbers(samples), [0.0, 255.0]),
        DecodingResult::U16(samples) => (numbers(samples), [0.0, 65535.0]),
        DecodingResult::U32(samples) => (numbers(samples), [0.0, 1.0]),
        DecodingResult::I8(samples) => (numbers(samples), [-128.0, 127.0]),
        DecodingResult::I16(samples) => (numbers(samples), [-32768.0, 32767.0]),
        DecodingResult::I32(samples) => (numbers(samples), [0.0, 1.0]),
        DecodingResult::F16(samples) => (numbers(samples), [0.0, 1.0]),
        DecodingResult::F32(samples) => (samples, [0.0, 1.0]),
        DecodingResult::F64(samples) => (numbers(samples), [0.0, 1.0]),
        DecodingResult::U64(samples) => (samples.into_iter().map(|sample| sample as f32).collect(), [0.0, 1.0]),
        DecodingResult::I64(samples) => (samples.into_iter().map(|sample| sample as f32).collect(), [0.0, 1.0]),
    };
    let declared = decoder.get_tag_ascii_string(Tag::GdalNodata).ok().and_then(|text| text.trim().parse().ok());
    let pixels = size[0] * size[1];
    let plane = |channel: usize| {
        let (first, step) = if is_planar { (channel * pixels, 1) } else { (channel, samples.len() / pixels) };
        let mut plane =
            Grid { size, data: samples.iter().skip(first).step_by(step.max(1)).take(pixels).copied().collect() };
        if channels == 1 {
            no_data::mark(&mut plane, declared);
        }
        plane
    };
    Ok(((0..channels).map(plane).collect(), range))
}
