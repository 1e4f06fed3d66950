//! Reads the image files that artists bring.

mod common;
mod dds;
mod exr;
pub mod no_data;
mod raw;
mod tiff;

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use image::{ImageFormat, ImageReader};

pub use self::tiff::{Elevation, elevation, is_signed};
use crate::error::{Error, Result, require};
use crate::image::texture::Frame;
use crate::math::grid::{Grid, Size};
use crate::params::has_extension;

/// The most frames of any animation, read or written.
pub const MAX_FRAMES: usize = 4096;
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

/// What a user can say of a file that does not say it itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    /// One channel to take as grey, or a layer of an EXR.
    pub channel: Option<String>,
    /// The size of headerless terrain.
    pub raw_size: Option<Size>,
    /// Whether that keeps a last row and column that only repeat others.
    pub keeps_padding: bool,
}

/// A file of which only the header has been read.
pub struct Opened<'a> {
    pub header: Header,
    /// Finds the seconds for which each frame shows. They are 0 if the file has no timing.
    pub delays: Box<dyn FnOnce() -> Result<Vec<f64>> + 'a>,
    /// Each has 1, 3 or 4 channels: 0 to 1 from integers, the number itself from floats.
    pub frames: Box<dyn Iterator<Item = Result<Frame>> + 'a>,
}

impl<'a> Opened<'a> {
    fn still(header: Header, read: impl FnOnce() -> Result<Frame> + 'a) -> Self {
        Self { header, delays: Box::new(|| Ok(vec![0.0])), frames: Box::new(std::iter::once_with(read)) }
    }
}

fn is_raw(path: &Path) -> bool {
    has_extension(path, "raw") || has_extension(path, "r16")
}

/// Whether its extension is that of an image.
pub fn is_image(path: &Path) -> bool {
    is_raw(path) || ImageFormat::from_path(path).is_ok()
}

fn buffered(path: &Path) -> Result<BufReader<File>> {
    File::open(path).map(BufReader::new).map_err(Error::io("read", path))
}

fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::content(
        path,
        format!("not a whole PNG, JPEG, TGA, BMP, GIF, WebP, TIFF, DDS or EXR image ({cause}); export it again"),
    )
}

fn check_size(path: &Path, size @ [width, height]: Size) -> Result<()> {
    require!(
        size.iter().all(|side| (1..=MAX_SIDE).contains(side)),
        "",
        "{} is {width}x{height} pixels, past the limit of {MAX_SIDE} a side; scale it down",
        path.display()
    );
    Ok(())
}

fn channel_index(name: &str) -> Option<usize> {
    ["red", "green", "blue", "alpha"]
        .iter()
        .position(|word| word.eq_ignore_ascii_case(name) || word[..1].eq_ignore_ascii_case(name))
}

/// Reads the header, and refuses a size past the limit.
pub fn open<'a>(path: &'a Path, options: &ReadOptions) -> Result<Opened<'a>> {
    let format =
        ImageReader::open(path).and_then(ImageReader::with_guessed_format).map_err(Error::io("read", path))?.format();
    let mut wanted = options.channel.as_deref().filter(|name| !name.is_empty());
    let Opened { header, delays, frames } = match format {
        _ if is_raw(path) => raw::open(path, options)?,
        Some(ImageFormat::OpenExr) => exr::open(path, wanted.take())?,
        Some(ImageFormat::Dds) => dds::open(path)?,
        Some(ImageFormat::Tiff) if let Some(opened) = tiff::open(path)? => opened,
        Some(format) => common::open(path, format)?,
        None => return Err(unreadable(path, "its format is unknown")),
    };
    check_size(path, header.size)?;
    let channels = if header.channels == 2 { 4 } else { header.channels };
    let pick = |name: &str| {
        let choices = if channels == 4 { "red, green, blue or alpha" } else { "red, green or blue" };
        let index = channel_index(name).filter(|index| *index < channels.max(3));
        index
            .map(|index| index % channels)
            .ok_or_else(|| Error::content(path, format!("has no channel {name:?}; give {choices}")))
    };
    let picked = wanted.map(pick).transpose()?;
    let checked = move |frame: Result<Frame>| {
        let mut frame = frame?;
        if frame.len() != header.channels
            || frame.iter().any(|plane| plane.data.len() != header.size[0] * header.size[1])
        {
            return Err(unreadable(path, "its channels differ in size"));
        }
        if let [grey, _alpha] = &frame[..] {
            frame.splice(..0, [grey.clone(), grey.clone()]);
        }
        if let Some(index) = picked {
            frame = vec![frame.swap_remove(index)];
        }
        if frame.iter().any(|plane| plane.data.iter().any(|value| !value.is_finite())) {
            return Err(Error::content(
                path,
                "holds pixels that are NaN or infinite; replace them and export it again",
            ));
        }
        Ok(frame)
    };
    let header = Header { channels: picked.map_or(channels, |_| 1), ..header };
    Ok(Opened { header, delays, frames: Box::new(frames.map(checked)) })
}

pub fn header(path: &Path) -> Result<Header> {
    Ok(open(path, &ReadOptions::default())?.header)
}

/// A file's first frame.
pub fn read(path: &Path) -> Result<Frame> {
    open(path, &ReadOptions::default())?.frames.next().unwrap_or_else(|| Err(unreadable(path, "it has no frames")))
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

/// The heights in an image: the one channel that holds a picture, if the others are plain, or else its brightness.
pub fn heights(frame: &[Grid]) -> Grid {
    let varies = |plane: &&Grid| plane.data.iter().any(|value| *value != plane.data[0]);
    let (colors, alpha) = frame.split_at(frame.len().min(3));
    // A level frame of an animation must still come from the channel that the others do.
    let choices: [Vec<&Grid>; 3] = [
        colors.iter().filter(varies).collect(),
        alpha.iter().filter(varies).collect(),
        colors.iter().filter(|plane| plane.data[0] != 0.0).collect(),
    ];
    let telling = choices.into_iter().find(|planes| !planes.is_empty()).unwrap_or_default();
    match telling[..] {
        [first, ..] if telling.iter().all(|plane| *plane == first) => first.clone(),
        _ => brightness(frame),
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
