//! PNG, with no gamma or colour-profile chunk: engines must not convert data.

use std::io::{BufWriter, Write};

use png::{BitDepth, ColorType, Compression, Encoder};

use super::TextureFile;
use super::png_data::{self, Push, Rows};
use crate::image::reader::Depth;
use crate::math::grid::Size;

fn encoder<W: Write>(writer: W, size: Size, channels: usize) -> Encoder<'static, W> {
    let mut encoder = Encoder::new(writer, size[0] as u32, size[1] as u32);
    encoder.set_color(match channels {
        1 => ColorType::Grayscale,
        3 => ColorType::Rgb,
        _ => ColorType::Rgba,
    });
    encoder
}

/// Writes each piece that it is given as a chunk of pixel data.
struct DataChunks<'a, W: Write>(&'a mut png::Writer<W>);

impl<W: Write> Write for DataChunks<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.write_chunk(png::chunk::IDAT, bytes)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

pub fn write(file: &TextureFile, writer: impl Write + Send) -> std::io::Result<()> {
    write_rows(file, writer, |push| push(&file.slices[0][0]))
}

/// Takes the pixels from `rows`, not from the file.
pub fn write_rows(
    file: &TextureFile,
    writer: impl Write + Send,
    rows: impl FnOnce(Push) -> std::io::Result<()>,
) -> std::io::Result<()> {
    let (channels, depth) = file.encoding.pixel();
    let mut encoder = encoder(writer, file.size, channels);
    encoder.set_depth(if depth == Depth::U8 { BitDepth::Eight } else { BitDepth::Sixteen });
    let (mut writer, pixel_bytes) = (encoder.write_header()?, file.encoding.pixel_bytes());
    let layout = Rows { bytes: file.size[0] * pixel_bytes, pixel_bytes, wide: depth != Depth::U8 };
    let chunks = BufWriter::with_capacity(1 << 16, DataChunks(&mut writer));
    png_data::write(layout, file.small, chunks, rows)?;
    Ok(writer.finish()?)
}

/// Seconds. Browsers show a frame of 10 ms or less for 100 ms.
pub const SHORTEST_DELAY: f64 = 0.016;

/// An 8-bit animated PNG that plays `frames` in `duration` seconds, for ever.
pub fn write_animation(
    writer: impl Write,
    size: Size,
    channels: usize,
    duration: f64,
    small: bool,
    frames: impl ExactSizeIterator<Item = Vec<u8>>,
) -> std::io::Result<()> {
    let mut encoder = encoder(writer, size, channels);
    encoder.set_compression(if small { Compression::High } else { Compression::Fast });
    if frames.len() > 1 {
        let seconds = (duration / frames.len() as f64).max(SHORTEST_DELAY);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::Encoding;
    use crate::math::grid::Edge;
    use crate::math::random::Random;

    /// Reads the zlib stream to its checksum, which a PNG decoder need not reach.
    fn inflate(file: &[u8]) -> std::io::Result<u64> {
        let (mut rest, mut stream) = (&file[8..], Vec::<u8>::new());
        while let Some((length, chunk)) = rest.split_first_chunk() {
            let end = 4 + u32::from_be_bytes(*length) as usize;
            stream.extend(chunk[..end].strip_prefix(b"IDAT").unwrap_or_default());
            rest = &chunk[end + 4..];
        }
        std::io::copy(&mut flate2::read::ZlibDecoder::new(&stream[..]), &mut std::io::sink())
    }

    fn decode(file: &[u8]) -> Result<Vec<u8>, png::DecodingError> {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info()?;
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).and_then(|_| reader.finish()).map(|()| pixels)
    }

    #[test]
    fn strips_decode_to_their_pixels_however_the_rows_arrive() {
        for (encoding, size, rows_a_push, small) in [
            (Encoding::R8, [1, 1], 1, false),
            (Encoding::R8, [5, 9], 1, true),
            (Encoding::Rgb16, [300, 200], 150, true),
            (Encoding::Rgba8, [7, 200], 1, false),
            (Encoding::Rgb8, [333, 500], 499, false),
            (Encoding::R16, [1500, 1600], 1600, false),
            (Encoding::Rgba16, [16_384, 5], 2, false),
        ] {
            let row = size[0] * encoding.pixel_bytes();
            // Noise of many widths, and runs of zeros.
            let byte = |index: usize| (Random::new(1).unit(index as i64) * (index / 97 % 9).pow(3) as f64) as u8;
            let (pixels, mut file): (Vec<u8>, _) = ((0..row * size[1]).map(byte).collect(), Vec::new());
            let texture = TextureFile {
                size,
                encoding,
                srgb: false,
                slices: &[],
                is_array: false,
                animation: None,
                small,
                edge: Edge::Wrap,
            };
            write_rows(&texture, &mut file, |push| pixels.chunks(row * rows_a_push).try_for_each(push)).unwrap();
            let mut decoded = decode(&file).unwrap();
            if encoding.pixel().1 == Depth::U16 {
                decoded.as_chunks_mut().0.iter_mut().for_each(|pair| *pair = u16::from_be_bytes(*pair).to_ne_bytes());
            }
            assert!(decoded == pixels && inflate(&file).is_ok(), "{encoding}");
            // The stream's checksum ends before its chunk's own, and the last chunk.
            let last = file.len() - 17;
            file[last] ^= 1;
            assert!(inflate(&file).is_err(), "{encoding}");
        }
    }
}
