//! One file for each kind of container.

mod dds;
mod exr;
mod ktx2;
mod png;
mod png_data;
mod raw;

use std::path::Path;

use super::output::HashingWriter;
use super::{Encoding, Format};
use crate::error::{Error, Result};
use crate::image::reader;
use crate::image::texture::{Frame, mip_size};
use crate::math::grid::{Edge, Size};

pub use self::dds::compress;
pub use self::png::{SHORTEST_DELAY, write_animation, write_rows};

/// What one file holds.
pub struct TextureFile<'a> {
    pub size: Size,
    pub encoding: Encoding,
    pub srgb: bool,
    /// The bytes of each mip level of each slice.
    pub slices: &'a [Vec<Vec<u8>>],
    pub is_array: bool,
    /// For an array of frames: seconds a slice, and whether they loop.
    pub animation: Option<(f64, bool)>,
    pub small: bool,
    pub edge: Edge,
}

pub fn write(format: Format, file: &TextureFile, writer: &mut HashingWriter) -> std::io::Result<()> {
    match format {
        Format::Png => png::write(file, writer),
        Format::Exr => exr::write(file, writer.seekable()),
        Format::Ktx2 => ktx2::write(file, writer),
        Format::Dds => dds::write(file, writer),
        Format::Raw => raw::write(file, writer),
    }
}

/// What a manifest says that a file holds.
#[derive(Clone, Copy)]
pub struct Expected {
    pub size: Size,
    pub encoding: Encoding,
    pub slices: usize,
    pub mips: usize,
}

/// The samples of each mip level of each slice, as a GPU would return them.
pub fn read(path: &Path, expected: Expected) -> Result<Vec<Vec<Frame>>> {
    let unlike = || Error::content(path, "does not hold the image that its manifest describes; bake it again");
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let split = match Format::from_word(&extension) {
        Some(Format::Ktx2) => ktx2::split,
        Some(Format::Dds) => dds::split,
        Some(Format::Raw) => raw::split,
        _ if reader::header(path)?.size == expected.size && expected.slices * expected.mips == 1 => {
            return Ok(vec![vec![reader::read(path)?]]);
        }
        _ => return Err(unlike()),
    };
    let decode =
        |(level, bytes): (usize, Vec<u8>)| dds::decompress(&bytes, mip_size(expected.size, level), expected.encoding);
    let slices = split(&std::fs::read(path).map_err(Error::io("read", path))?, expected).ok_or_else(unlike)?;
    slices
        .into_iter()
        .map(|levels| levels.into_iter().enumerate().map(decode).collect())
        .collect::<Option<_>>()
        .ok_or_else(unlike)
}
