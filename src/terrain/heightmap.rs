//! A terrain from an image.

use std::path::Path;

use glam::DVec2;

use super::settings::Samples;
use super::{MAX_SIDE, Terrain, TerrainSettings};
use crate::error::{Error, Result, require};
use crate::image::reader::{self, Depth, Elevation, ReadOptions};
use crate::math::region::Region;

/// The terrain, with NaN where it has no data, and the metres between the heights that its file can hold.
pub fn read(path: &Path, settings: &TerrainSettings) -> Result<(Terrain, f32)> {
    let Elevation { samples, range: [black, white], is_unsigned, is_whole, scale } = numbers(path, settings)?;
    require!(
        settings.heights.is_some() || !is_unsigned,
        "heights",
        "{} holds no metres; add those of its black and white under [terrain], such as: heights = [-20, 80]",
        path.display()
    );
    let [low, high] = settings.heights.map_or([black, white], |heights| heights.map(|height| height as f32));
    require!(low != high, "heights", "black and white are at one height; give two, such as [-20, 80]");
    let metres = (high - low) / (white - black);
    // An 8-bit image that was saved with 16 bits has the same terraces.
    let is_widened = white == 65535.0 && samples.data.iter().all(|sample| sample % 257.0 == 0.0);
    let step = if is_whole { metres.abs() * if is_widened { 257.0 } else { 1.0 } } else { 0.0 };
    let heights =
        if settings.heights.is_some() { samples.map(|sample| low + (sample - black) * metres) } else { samples };

    let (size, mut notes) = (heights.size, Vec::new());
    let inset = if settings.samples == Samples::Centres { 0.0 } else { 0.5 };
    let cells = DVec2::new(size[0] as f64, size[1] as f64) - 2.0 * inset;
    let own = scale.filter(|(scale, is_metres)| *is_metres && scale.iter().all(|side| (1e-3..1e4).contains(side)));
    if scale.is_some() && own.is_none() && settings.extent.is_none() {
        notes.push(
            "The terrain's scale is not in metres, so a sample is taken as one. `terrain.extent` sets its size.".into(),
        );
    }
    let pixel =
        settings.extent.map_or(own.map_or(DVec2::ONE, |(scale, _)| scale.into()), |extent| DVec2::from(extent) / cells);
    let origin = DVec2::from(settings.origin.unwrap_or_default());
    let (region, bounds) = (Region { origin: origin - inset * pixel, pixel, size }, [origin, origin + cells * pixel]);
    Ok((Terrain { region, bounds, heights, files: vec![path.into()], notes }, step))
}

fn numbers(path: &Path, settings: &TerrainSettings) -> Result<Elevation> {
    let raw_size = settings.raw_size.map(|size| size.map(|side| side as usize));
    let mut opened = reader::open(path, &ReadOptions { raw_size, keeps_padding: true, channel: None })?;
    let [width, height] = opened.header.size;
    require!(
        width.min(height) >= 2 && width.max(height) <= MAX_SIDE,
        "file",
        "{} is {width}x{height} samples; give it from 2 to {MAX_SIDE} a side",
        path.display()
    );
    if let Some(elevation) = reader::elevation(path)? {
        return Ok(elevation);
    }
    let frame = opened.frames.next().unwrap_or_else(|| Err(Error::content(path, "has no image; export it again")))?;
    let (is_whole, white) =
        (!opened.header.depth.is_float(), if opened.header.depth == Depth::U8 { 255.0 } else { 65535.0 });
    let samples = reader::heights(&frame).map(|sample| if is_whole { (sample * white).round() } else { sample });
    Ok(Elevation {
        samples,
        range: [0.0, if is_whole { white } else { 1.0 }],
        is_unsigned: is_whole,
        is_whole,
        scale: None,
    })
}
