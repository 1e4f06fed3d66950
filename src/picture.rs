//! Reads the image files that artists bring.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use exr::prelude::{ReadChannels, ReadLayers};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::error::{Error, Result, require};
use crate::grid::{Grid, Size};
use crate::texture::Frame;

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

/// Reads only the header, and refuses a size past the limit.
pub fn header(path: &Path) -> Result<Header> {
    let reader = open(path)?;
    let (size, channels, depth) = if reader.format() == Some(ImageFormat::OpenExr) {
        // `image` reads no EXR of one channel, which is how heights are stored.
        let meta = exr::meta::MetaData::read_from_file(path, false).map_err(|error| unreadable(path, error))?;
        let layer = meta.headers.first().ok_or_else(|| unreadable(path, "no layers"))?;
        let channels = &layer.channels.list;
        let halves = channels.iter().all(|channel| channel.sample_type == exr::meta::attribute::SampleType::F16);
        let order = exr_order(channels.iter().map(|channel| channel.name.to_string()));
        ([layer.layer_size.0, layer.layer_size.1], order.len(), if halves { Depth::F16 } else { Depth::F32 })
    } else {
        let mut decoder = reader.into_decoder().map_err(|error| unreadable(path, error))?;
        let ((width, height), color) = (decoder.dimensions(), decoder.color_type());
        use image::metadata::Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let turned = matches!(decoder.orientation(), Ok(Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH));
        let size = if turned { [height, width] } else { [width, height] }.map(|side| side as usize);
        (size, if color.has_alpha() { 4 } else { color.channel_count().into() }, depth_of(color))
    };
    let [width, height] = size;
    require!(
        size.iter().all(|side| (1..=MAX_SIDE).contains(side)),
        "",
        "{} is {width}x{height} pixels, past the limit of {MAX_SIDE} a side; scale it down",
        path.display()
    );
    Ok(Header { size, channels, depth })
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

/// Which of an EXR's channels make up grey, RGB or RGBA.
fn exr_order(names: impl Iterator<Item = String>) -> Vec<usize> {
    let names: Vec<String> = names.map(|name| name.rsplit('.').next().unwrap_or("").to_uppercase()).collect();
    let find = |wanted: &str| names.iter().position(|name| name == wanted);
    let grey = find("Y").or(find("R")).unwrap_or(0);
    match (find("R").zip(find("G")).zip(find("B")), find("A")) {
        (Some(((red, green), blue)), alpha) => [red, green, blue].into_iter().chain(alpha).collect(),
        (None, Some(alpha)) if alpha != grey => vec![grey, grey, grey, alpha],
        (None, _) => vec![grey],
    }
}

/// Reads an image as 1, 3 or 4 channels: 0 to 1 from integers, the number itself from floats.
pub fn read(path: &Path) -> Result<Frame> {
    let Header { size, .. } = header(path)?;
    let reader = open(path)?;
    let frame: Frame = if reader.format() == Some(ImageFormat::OpenExr) {
        let layers = exr::prelude::read().no_deep_data().largest_resolution_level().all_channels();
        let image = layers
            .first_valid_layer()
            .all_attributes()
            .non_parallel()
            .from_file(path)
            .map_err(|error| unreadable(path, error))?;
        let channels = image.layer_data.channel_data.list;
        let order = exr_order(channels.iter().map(|channel| channel.name.to_string()));
        let planes = order.into_iter().filter_map(|index| channels.get(index));
        planes.map(|channel| Grid { size, data: channel.sample_data.values_as_f32().collect() }).collect()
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
            .map_err(|error| unreadable(path, error))?;
        match &depth_of(image.color()).decode(image.as_bytes(), size, image.color().channel_count().into())[..] {
            [grey, alpha] => vec![grey.clone(), grey.clone(), grey.clone(), alpha.clone()],
            planes => planes.to_vec(),
        }
    };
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
