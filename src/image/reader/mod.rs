//! Reads the image files that artists bring.

mod exr;
mod grey_tiff;

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::error::{Error, Result, require};
use crate::image::texture::Frame;
use crate::math::grid::{Grid, Size};
use grey_tiff::GreyTiff;

/// The longest side of any image, read or written.
pub const MAX_SIDE: usize = 16_384;

/// How one channel of one pixel is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    U8,
    U16,
    F16,
    F32,
}

impl Depth {
    pub fn bytes(self) -> usize {
        match self {
            Self::U8 => 1,
            Self::U16 | Self::F16 => 2,
            Self::F32 => 4,
        }
    }

    pub fn is_float(self) -> bool {
        self >= Self::F16
    }

    /// Splits interleaved native-endian pixels into the values that a GPU would sample.
    pub fn decode(self, bytes: &[u8], size: Size, channels: usize) -> Frame {
        let plane = |channel: usize| {
            let pixels = bytes.chunks_exact(channels * self.bytes()).map(|pixel| &pixel[channel * self.bytes()..]);
            let data = match self {
                Self::U8 => pixels.map(|at| f32::from(at[0]) / 255.0).collect(),
                Self::U16 => pixels.map(|at| f32::from(u16::from_ne_bytes([at[0], at[1]])) / 65535.0).collect(),
                Self::F16 => pixels.map(|at| half::f16::from_ne_bytes([at[0], at[1]]).to_f32()).collect(),
                Self::F32 => pixels.map(|at| f32::from_ne_bytes([at[0], at[1], at[2], at[3]])).collect(),
            };
            Grid { size, data }
        };
        (0..channels).map(plane).collect()
    }
}

/// What an image's header says. Grey with alpha counts as four channels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Header {
    pub size: Size,
    pub channels: usize,
    pub depth: Depth,
}

fn open(path: &Path) -> Result<ImageReader<BufReader<File>>> {
    let mut reader =
        ImageReader::open(path).and_then(ImageReader::with_guessed_format).map_err(Error::io("read", path))?;
    // Sizes are checked against our own limits.
    reader.no_limits();
    Ok(reader)
}

fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::content(path, format!("not a whole PNG, JPEG, TGA, TIFF or EXR image ({cause}); export it again"))
}

fn undecodable(path: &Path, error: image::ImageError) -> Error {
    match error {
        image::ImageError::Unsupported(kind) if ImageFormat::from_path(path).is_ok() => Error::content(
            path,
            format!("is a kind of image that cannot be read ({kind}); export it again as PNG or EXR"),
        ),
        error => unreadable(path, error),
    }
}

/// Reads only the header, and refuses a size past the limit.
pub fn header(path: &Path) -> Result<Header> {
    let reader = open(path)?;
    let header = if reader.format() == Some(ImageFormat::OpenExr) {
        exr::header(path)?
    } else if let Some(tiff) = GreyTiff::open(path) {
        tiff.header
    } else {
        let mut decoder = reader.into_decoder().map_err(|error| undecodable(path, error))?;
        let ((width, height), color) = (decoder.dimensions(), decoder.color_type());
        use image::metadata::Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let turned = matches!(decoder.orientation(), Ok(Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH));
        let size = if turned { [height, width] } else { [width, height] }.map(|side| side as usize);
        Header {
            size,
            channels: if color.has_alpha() { 4 } else { color.channel_count().into() },
            depth: depth_of(color),
        }
    };
    let [width, height] = header.size;
    require!(
        header.size.iter().all(|side| (1..=MAX_SIDE).contains(side)),
        "",
        "{} is {width}x{height} pixels, past the limit of {MAX_SIDE} a side; scale it down",
        path.display()
    );
    Ok(header)
}

/// The headers of a frame sequence, which must agree in size; the result can hold any of the frames.
pub fn common_header(paths: &[std::path::PathBuf]) -> Result<Header> {
    let first = paths.first().ok_or_else(|| Error::setting("files", "name at least one image"))?;
    let mut common = header(first)?;
    for path in &paths[1..] {
        let Header { size, channels, depth } = header(path)?;
        if size != common.size {
            let ([width, height], [wanted_width, wanted_height]) = (size, common.size);
            let problem = format!(
                "is {width}x{height} pixels, but {} is {wanted_width}x{wanted_height}; all frames must have one size",
                first.display()
            );
            return Err(Error::content(path, problem));
        }
        common = Header { size, channels: channels.max(common.channels), depth: depth.max(common.depth) };
    }
    Ok(common)
}

fn depth_of(color: image::ColorType) -> Depth {
    match color.bytes_per_pixel() / color.channel_count() {
        1 => Depth::U8,
        2 => Depth::U16,
        _ => Depth::F32,
    }
}

/// `image` fills the rest of a truncated JPEG with grey, and says nothing.
fn check_jpeg(path: &Path) -> Result<()> {
    let strict = DecoderOptions::default().set_strict_mode(true).set_max_width(MAX_SIDE).set_max_height(MAX_SIDE);
    let file = BufReader::new(File::open(path).map_err(Error::io("read", path))?);
    zune_jpeg::JpegDecoder::new_with_options(file, strict).decode().map(drop).map_err(|error| unreadable(path, error))
}

/// Reads an image as 1, 3 or 4 channels: 0 to 1 from integers, the number itself from floats.
pub fn read(path: &Path) -> Result<Frame> {
    let Header { size, .. } = header(path)?;
    let reader = open(path)?;
    if reader.format() == Some(ImageFormat::Jpeg) {
        check_jpeg(path)?;
    }
    let mut frame = if reader.format() == Some(ImageFormat::OpenExr) {
        exr::read(path, size)?
    } else if let Some(tiff) = GreyTiff::open(path) {
        tiff.read(path)?
    } else {
        let decode = |mut decoder: Box<dyn ImageDecoder>| {
            let orientation = decoder.orientation()?;
            let mut image = DynamicImage::from_decoder(decoder)?;
            image.apply_orientation(orientation);
            Ok(image)
        };
        let image = reader
            .into_decoder()
            .and_then(|decoder| decode(Box::new(decoder)))
            .map_err(|error| undecodable(path, error))?;
        depth_of(image.color()).decode(image.as_bytes(), size, image.color().channel_count().into())
    };
    if let [grey, _alpha] = &frame[..] {
        frame.splice(..0, [grey.clone(), grey.clone()]);
    }
    if frame.is_empty() || frame.iter().any(|plane| plane.data.len() != size[0] * size[1]) {
        return Err(unreadable(path, "its channels differ in size"));
    }
    if frame.iter().any(|plane| plane.data.iter().any(|value| !value.is_finite())) {
        return Err(Error::content(path, "holds pixels that are NaN or infinite; replace them and export it again"));
    }
    Ok(frame)
}

/// Rec. 709 brightness, written so that grey saved as RGB keeps its exact value.
pub fn brightness(frame: &[Grid]) -> Grid {
    match frame {
        [red, green, blue, ..] => Grid::from_fn(green.size, |x, y| {
            let green = green.at(x, y);
            green + 0.2126 * (red.at(x, y) - green) + 0.0722 * (blue.at(x, y) - green)
        }),
        _ => frame[0].clone(),
    }
}

/// Gives a frame more channels: grey becomes RGB, and alpha is opaque.
pub fn widen(mut frame: Frame, channels: usize) -> Frame {
    while frame.len() < channels {
        let first = frame[0].clone();
        frame.push(if frame.len() == 3 { first.map(|_| 1.0) } else { first });
    }
    frame
}

/// Sorts paths so that 2 comes before 10.
pub fn sort_naturally(paths: &mut [std::path::PathBuf]) {
    paths.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b)));
}
