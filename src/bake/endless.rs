//! Turns a recipe's settings into those of endless water.

use crate::error::{Result, require};
use crate::maps::Map;
use crate::recipe::Settings;
use crate::surface::bands::{BandGrid, PERIOD};

const DEFAULT_SIDE: u32 = 128;

/// Sets the size, the timing and the maps. Returns warnings about the keys that no longer have an effect.
pub fn prepare(settings: &mut Settings) -> Result<Vec<String>> {
    let has_bands = settings.maps.iter().any(|map| matches!(map, Map::BandHeight | Map::BandSlope));
    require!(settings.endless || !has_bands, "maps", "band maps need `endless = true`, or --endless");
    if !settings.endless {
        return Ok(Vec::new());
    }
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
        |(what, _): (&str, bool)| format!("{what} is left out of endless water; leave it out, or bake a flipbook too");
    Ok(ineffective.into_iter().filter(|(_, applies)| *applies).map(warning).collect())
}

pub fn warnings(grids: &[BandGrid]) -> Option<String> {
    let warning =
        "the bands are too wide for their size, so their shortest waves fade out; raise `bands.count` or `size`";
    grids.iter().any(BandGrid::is_too_coarse).then(|| warning.into())
}
