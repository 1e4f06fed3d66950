//! Reads a palette: a `.hex` or GIMP `.gpl` file, or the colours of an image.

use std::path::Path;

use super::reader;
use crate::error::{Error, Result};
use crate::params::{Color, read_text};

pub const MAX_COLORS: usize = 256;

/// Its distinct, opaque colours.
pub fn read(path: &Path) -> Result<Vec<Color>> {
    let mut colors: Vec<[u8; 4]> = if reader::is_image(path) { of_image(path)? } else { of_text(path)? };
    colors.retain(|color| color[3] == 255);
    colors.sort_unstable();
    colors.dedup();
    match colors.len() {
        0 => Err(Error::content(path, "holds no colours; give a .hex or .gpl palette, or an image of swatches")),
        count if count > MAX_COLORS => Err(Error::content(
            path,
            format!("has {count} colours; give a palette of up to {MAX_COLORS}, and not as JPEG"),
        )),
        _ => Ok(colors.into_iter().map(Color).collect()),
    }
}

fn of_image(path: &Path) -> Result<Vec<[u8; 4]>> {
    let frame = reader::widen(reader::read(path)?, 4);
    Ok((0..frame[0].data.len())
        .map(|at| std::array::from_fn(|channel| (255.0 * frame[channel].data[at]).round() as u8))
        .collect())
}

fn of_text(path: &Path) -> Result<Vec<[u8; 4]>> {
    let text = read_text(path, 1 << 20)?;
    let is_gimp = text.trim_start().starts_with("GIMP Palette");
    let is_note =
        |line: &str| is_gimp && !line.starts_with(|letter: char| letter.is_ascii_digit()) || line.starts_with(';');
    let color = |(number, line): (usize, &str)| {
        let levels = || {
            line.split_whitespace()
                .take(3)
                .map(|word| word.parse().ok())
                .chain([Some(255)])
                .collect::<Option<Vec<u8>>>()
        };
        let color = if is_gimp {
            levels().and_then(|levels| levels.try_into().ok())
        } else {
            Color::try_from(line.to_owned()).ok().map(|color| color.0)
        };
        let example = if is_gimp { "58 160 200" } else { "3aa0c8" };
        color.ok_or_else(|| {
            Error::content(path, format!("line {number} is not a colour; write one a line, such as {example}"))
        })
    };
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !is_note(line)).map(color).collect()
}
