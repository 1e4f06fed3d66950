//! PNG, with no gamma or colour-profile chunk: engines must not convert data.

use std::io::Write;

use png::{BitDepth, ColorType, Compression, Encoder};

use super::Page;
use crate::grid::Size;
use crate::picture::Depth;

fn encoder<W: Write>(sink: W, size: Size, channels: usize) -> Encoder<'static, W> {
    let mut encoder = Encoder::new(sink, size[0] as u32, size[1] as u32);
    encoder.set_color(match channels {
        1 => ColorType::Grayscale,
        3 => ColorType::Rgb,
        _ => ColorType::Rgba,
    });
    encoder.set_compression(Compression::Fast);
    encoder
}

/// Encodes the next rows of an image.
pub type Push<'a> = &'a mut (dyn FnMut(&[u8]) -> std::io::Result<()> + Send);

pub fn write(page: &Page, sink: impl Write + Send) -> std::io::Result<()> {
    write_rows(page, sink, |push| push(&page.layers[0][0]))
}

/// Takes the pixels from `rows`, not from the page.
pub fn write_rows(
    page: &Page,
    sink: impl Write + Send,
    rows: impl FnOnce(Push) -> std::io::Result<()>,
) -> std::io::Result<()> {
    let (channels, depth) = page.encoding.pixel();
    let mut encoder = encoder(sink, page.size, channels);
    encoder.set_depth(if depth == Depth::U8 { BitDepth::Eight } else { BitDepth::Sixteen });
    if page.small {
        encoder.set_compression(Compression::High);
    }
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 18)?;
    let mut big_endian = vec![0; page.size[0] * page.encoding.pixel_bytes()];
    rows(&mut |rows| {
        rows.chunks(big_endian.len()).try_for_each(|row| {
            if depth == Depth::U8 {
                return stream.write_all(row);
            }
            let pairs = big_endian.as_chunks_mut::<2>().0.iter_mut().zip(row.as_chunks::<2>().0);
            pairs.for_each(|(out, sample)| *out = u16::from_ne_bytes(*sample).to_be_bytes());
            stream.write_all(&big_endian)
        })
    })?;
    stream.finish()?;
    Ok(writer.finish()?)
}

/// An 8-bit animated PNG that plays `frames` in `duration` seconds, for ever.
pub fn write_animation(
    sink: impl Write,
    size: Size,
    channels: usize,
    duration: f64,
    small: bool,
    frames: impl ExactSizeIterator<Item = Vec<u8>>,
) -> std::io::Result<()> {
    let mut encoder = encoder(sink, size, channels);
    if small {
        encoder.set_compression(Compression::High);
    }
    if frames.len() > 1 {
        let seconds = duration / frames.len() as f64;
        let per_second = (60_000.0 / seconds.max(1.0)).max(1.0) as u16;
        encoder.set_animated(frames.len() as u32, 0)?;
        encoder.set_frame_delay((seconds * f64::from(per_second)).round().max(1.0) as u16, per_second)?;
    }
    let mut writer = encoder.write_header()?;
    for frame in frames {
        writer.write_image_data(&frame)?;
    }
    Ok(writer.finish()?)
}
