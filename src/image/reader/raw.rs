//! Headerless terrain: little-endian 16-bit heights, row by row.

use std::path::Path;

use super::{Depth, Header, MAX_SIDE, Opened, ReadOptions};
use crate::error::{Error, Result};
use crate::math::grid::Grid;

pub fn open<'a>(
    path: &'a Path,
    &ReadOptions { raw_size: size, keeps_padding, .. }: &ReadOptions,
) -> Result<Opened<'a>> {
    let length = path.metadata().map_err(Error::io("read", path))?.len() as usize;
    let [width, height] = size.unwrap_or([(length / 2).isqrt(); 2]);
    if 2 * width * height != length || length == 0 || width.max(height) > MAX_SIDE + 1 {
        let shape = size.map_or("a square".into(), |_| format!("{width}x{height}"));
        let remedy = "give its width and height with `layers.NAME.raw_size` or `terrain.raw_size`, or --raw-size for `atlas` and `check`";
        return Err(Error::content(path, format!("its {length} bytes are not {shape} of 16-bit heights; {remedy}")));
    }
    let bytes = std::fs::read(path).map_err(Error::io("read", path))?;
    let at = move |x: usize, y: usize| {
        bytes.as_chunks().0.get(y * width + x).map_or(0.0, |sample| f32::from(u16::from_le_bytes(*sample)) / 65535.0)
    };
    // Engines want 2ⁿ+1 a side, so a tile is written with a copy of its first row and column, or else of its last.
    let last = width - 1;
    let repeats =
        |line: usize| (0..width).all(|along| at(last, along) == at(line, along) && at(along, last) == at(along, line));
    let is_padded = width == height && last.is_power_of_two() && (repeats(0) || repeats(last - 1));
    let size = if is_padded && !keeps_padding { [last; 2] } else { [width, height] };
    Ok(Opened::still(Header { size, channels: 1, depth: Depth::U16 }, move || Ok(vec![Grid::from_fn(size, at)])))
}
