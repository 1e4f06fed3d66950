//! Turns a recipe's settings into those of endless water.

use crate::error::{Result, require};
use crate::export::Format;
use crate::manifest::Manifest;
use crate::maps::Map;
use crate::recipe::Settings;
use crate::surface::bands::{BandGrid, PERIOD, significant_height};

const DEFAULT_SIDE: u32 = 128;

/// Sets the size, the timing and the maps. Returns warnings about the keys that no longer have an effect.
pub fn prepare(settings: &mut Settings) -> Result<Vec<String>> {
    let has_bands = settings.maps.iter().any(|map| matches!(map, Map::BandHeight | Map::BandSlope));
    require!(settings.endless || !has_bands, "maps", "band maps need `endless = true`, or --endless");
    if !settings.endless {
        return Ok(Vec::new());
    }
    require!(
        settings.output.format != Some(Format::Raw),
        "output.format",
        "raw terrain cannot hold wave bands; use another format"
    );
    let [width, height] = *settings.size.get_or_insert([DEFAULT_SIDE; 2]);
    require!(width == height, "size", "a wave band is square; give one number, such as {DEFAULT_SIDE}");
    let ineffective = [
        ("`frames`", settings.frames.is_some_and(|frames| frames != 1)),
        ("`duration`", settings.duration.is_some_and(|duration| duration != PERIOD)),
        ("`normal.longest`", settings.normal.longest.is_some()),
        ("`foam.color`", settings.foam.color != Default::default()),
        ("the map `caustics`", settings.maps.contains(&Map::Caustics)),
        ("the map `normal2`", settings.maps.contains(&Map::Normal2)),
    ];
    (settings.frames, settings.duration) = (Some(1), Some(PERIOD));
    // The bands give the height, normals, displacement and foam as they are played.
    settings.maps.retain(|map| *map == Map::Lace);
    settings.maps.extend([Map::BandHeight, Map::BandSlope]);
    let warning =
        |(what, _): (&str, bool)| format!("{what} is left out of endless water; remove it, or bake a flipbook too");
    Ok(ineffective.into_iter().filter(|(_, applies)| *applies).map(warning).collect())
}

pub fn warnings(grids: &[BandGrid]) -> Option<String> {
    let warning =
        "the bands are too wide for their size, so their shortest waves fade out; raise `bands.count` or `size`";
    grids.iter().any(BandGrid::is_too_coarse).then(|| warning.into())
}

/// A warning about bands that were written, if they hold no waves or too few levels.
pub fn stored_warning(manifest: &Manifest) -> Option<String> {
    let heights = manifest.maps.get("band_height")?;
    let step = if heights.encoding.is_float() { 0.0 } else { heights.scale[0] / 65535.0 };
    if significant_height(&manifest.bands) < 1e-6 {
        return Some("the layers have no waves within `bands.wavelength`, so the water is flat; widen it".into());
    }
    let is_terraced =
        manifest.bands.iter().any(|band| band.slope_variance > 1e-6 && band.height_variance().sqrt() < 4.0 * step);
    is_terraced
        .then(|| "16 bits are too few for the shortest waves beside the longest; use format exr, ktx2 or dds".into())
}
