//! One file for each kind of container.

mod dds;
mod exr;
mod ktx2;
mod png;
mod raw;
mod strips;

use std::path::Path;

use super::sink::Sink;
use super::{Encoding, Format};
use crate::error::{Error, Result};
use crate::grid::{Edge, Size};
use crate::picture;
use crate::texture::{Frame, mip_size};

pub use self::dds::compress;
pub use self::png::{write_animation, write_rows};

/// What one file holds.
pub struct Page<'a> {
    pub size: Size,
    pub encoding: Encoding,
    pub srgb: bool,
    /// The bytes of each mip level of each layer.
    pub layers: &'a [Vec<Vec<u8>>],
    /// For an array: seconds a layer, and whether they loop.
    pub animation: Option<(f64, bool)>,
    pub small: bool,
    pub edge: Edge,
}

pub fn write(format: Format, page: &Page, sink: &mut Sink) -> std::io::Result<()> {
    match format {
        Format::Png => png::write(page, sink),
        Format::Exr => exr::write(page, sink.seekable()),
        Format::Ktx2 => ktx2::write(page, sink),
        Format::Dds => dds::write(page, sink),
        Format::Raw => raw::write(page, sink),
    }
}

/// What a manifest says that a file holds.
#[derive(Clone, Copy)]
pub struct Expected {
    pub size: Size,
    pub encoding: Encoding,
    pub layers: usize,
    pub mips: usize,
}

/// The samples of each mip level of each layer, as a GPU would return them.
pub fn read(path: &Path, expected: Expected) -> Result<Vec<Vec<Frame>>> {
    let unlike = || Error::content(path, "does not hold the image that its manifest describes; bake it again");
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let split = match Format::from_word(&extension) {
        Some(Format::Ktx2) => ktx2::split,
        Some(Format::Dds) => dds::split,
        Some(Format::Raw) => raw::split,
        _ if picture::header(path)?.size == expected.size && expected.layers * expected.mips == 1 => {
            return Ok(vec![vec![picture::read(path)?]]);
        }
        _ => return Err(unlike()),
    };
    let decode =
        |(level, bytes): (usize, Vec<u8>)| dds::decompress(&bytes, mip_size(expected.size, level), expected.encoding);
    let layers = split(&std::fs::read(path).map_err(Error::io("read", path))?, expected).ok_or_else(unlike)?;
    layers
        .into_iter()
        .map(|levels| levels.into_iter().enumerate().map(decode).collect())
        .collect::<Option<_>>()
        .ok_or_else(unlike)
}
