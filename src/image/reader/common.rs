//! The formats that the `image` crate reads, still and animated.

use std::path::Path;

use image::codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
use image::{AnimationDecoder, DynamicImage, Frames, ImageDecoder, ImageError, ImageFormat, ImageReader};
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Depth, Header, MAX_FRAMES, MAX_SIDE, Opened, buffered, unreadable};
use crate::error::{Error, Result};

pub fn open(path: &Path, format: ImageFormat) -> Result<Opened<'_>> {
    let fail = move |error| undecodable(path, error);
    let mut reader = ImageReader::with_format(buffered(path)?, format);
    // Sizes are checked against our own limits.
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(fail)?;
    let ((width, height), color) = (decoder.dimensions(), decoder.color_type());
    let depth = match color.bytes_per_pixel() / color.channel_count() {
        1 => Depth::U8,
        2 => Depth::U16,
        _ => Depth::F32,
    };
    let header = Header { size: [width as usize, height as usize], channels: color.channel_count().into(), depth };
    super::check_size(path, header.size)?;
    if let Some(frames) = animation(path, format)? {
        return Ok(animated(path, format, header, frames));
    }
    let orientation = decoder.orientation().map_err(fail)?;
    let is_turned = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
    let size = if is_turned { [header.size[1], header.size[0]] } else { header.size };
    Ok(Opened::still(Header { size, ..header }, move || {
        if format == ImageFormat::Jpeg {
            check_jpeg(path)?;
        }
        let mut image = DynamicImage::from_decoder(decoder).map_err(fail)?;
        image.apply_orientation(orientation);
        Ok(depth.decode(image.as_bytes(), size, header.channels))
    }))
}

fn animation(path: &Path, format: ImageFormat) -> Result<Option<Frames<'static>>> {
    let file = buffered(path)?;
    let frames = match format {
        ImageFormat::Gif => GifDecoder::new(file).map(|gif| Some(gif.into_frames())),
        ImageFormat::WebP => WebPDecoder::new(file).map(|webp| webp.has_animation().then(|| webp.into_frames())),
        ImageFormat::Png => {
            PngDecoder::new(file).and_then(|png| png.is_apng()?.then(|| Ok(png.apng()?.into_frames())).transpose())
        }
        _ => Ok(None),
    };
    frames.map_err(|error| undecodable(path, error))
}

fn animated<'a>(path: &'a Path, format: ImageFormat, header: Header, frames: Frames<'static>) -> Opened<'a> {
    let fail = move |error| undecodable(path, error);
    let delays = move || {
        let frames = animation(path, format)?.into_iter().flatten().take(MAX_FRAMES + 1);
        frames.map(|frame| Ok(std::time::Duration::from(frame.map_err(fail)?.delay()).as_secs_f64())).collect()
    };
    // Every frame comes as 8-bit RGBA, whatever the file holds.
    let kept: &[usize] = [&[0][..], &[0, 3], &[0, 1, 2], &[0, 1, 2, 3]][header.channels.clamp(1, 4) - 1];
    let frames = frames.map(move |frame| {
        let planes = Depth::U8.decode(frame.map_err(fail)?.buffer(), header.size, 4).into_iter().enumerate();
        Ok(planes.filter(|(channel, _)| kept.contains(channel)).map(|(_, plane)| plane).collect())
    });
    Opened { header, delays: Box::new(delays), frames: Box::new(frames) }
}

fn undecodable(path: &Path, error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(kind) => Error::content(
            path,
            format!("is a kind of image that cannot be read ({kind}); export it again as PNG or EXR"),
        ),
        error => unreadable(path, error),
    }
}

/// `image` fills the rest of a truncated JPEG with grey, and says nothing.
fn check_jpeg(path: &Path) -> Result<()> {
    let strict = DecoderOptions::default().set_strict_mode(true).set_max_width(MAX_SIDE).set_max_height(MAX_SIDE);
    zune_jpeg::JpegDecoder::new_with_options(buffered(path)?, strict)
        .decode()
        .map(drop)
        .map_err(|error| unreadable(path, error))
}
