//! Plans a tile set, and writes its preview.

use super::Plan;
use crate::asset::Manifest;
use crate::engines::Artifact;
use crate::error::{Result, require};
use crate::export::containers::write_animation;
use crate::export::output::Owner;
use crate::export::{Encoding, Format, Origin, Playback, Target};
use crate::image::texture::Frame;
use crate::maps::Map;
use crate::maps::tileset::{Island, TilesetBaker};
use crate::recipe::Settings;

const DEFAULT_SIDE: u32 = 32;
const DEFAULT_FRAMES: u32 = 8;
const DEFAULT_SECONDS: f64 = 1.6;

pub fn plan(mut settings: Settings, memory_limit: u64) -> Result<Plan> {
    require!(
        settings.maps.iter().all(|map| *map == Map::Tileset) && !settings.endless,
        "maps",
        "a tile set is baked alone; leave out the other maps, and `endless`"
    );
    let [width, height] = *settings.size.get_or_insert([DEFAULT_SIDE; 2]);
    require!(width == height, "size", "a tile is square; give one number, such as {DEFAULT_SIDE}");
    let (frames, output) = (*settings.frames.get_or_insert(DEFAULT_FRAMES) as usize, &settings.output);
    require!(
        output.origin != Some(Origin::Bottom),
        "output.origin",
        "a tile set is stored from the top; leave this out"
    );
    let columns = output.columns.map(|columns| columns as usize);
    require!(
        output.target != Some(Target::Godot)
            || columns.is_none_or(|columns| columns % frames == 0 || frames % columns == 0),
        "output.columns",
        "Godot needs a tile's frames in one block; give a number that divides {frames}, or a multiple of it"
    );
    require!(
        output.target != Some(Target::Godot) || output.format.is_none_or(|format| format == Format::Png),
        "output.format",
        "Godot's tile set needs a PNG; leave out the format"
    );
    let baker = TilesetBaker::new(&settings.tileset, width as usize, frames, columns, output.gutter as usize)?;
    settings.duration.get_or_insert(DEFAULT_SECONDS);
    settings.output.playback = Playback::Stepped;
    settings.output.mips = settings.output.mips.or(settings.output.target.map(|_| false));
    let (info, inputs) = (baker.info.clone(), settings.tileset.files_mut().map(|path| path.clone()).collect());
    let mut plan = Plan::with_baker(settings, Some(Box::new(baker)), memory_limit)?;
    (plan.files.manifest.tileset, plan.files.manifest.tiles, plan.files.inputs) = (Some(info), false, inputs);
    Ok(plan)
}

/// An animation of an island. `sheet` is there only once the bake has run.
pub fn preview<'a>(manifest: &'a Manifest, sheet: Option<&'a Frame>, small: bool) -> Option<Artifact<'a>> {
    let island = Island::new(manifest.tileset.as_ref()?, manifest.size[0], manifest.seed());
    Some(Artifact::bytes(format!("{}_tileset_preview.png", manifest.name), Owner::Bake, move || {
        let (mut bytes, frames) = (Vec::new(), sheet.map_or(0, |_| manifest.frames));
        let frame = |index: usize| {
            Encoding::Rgba8.quantise(&island.frame(sheet.map_or(&[], Vec::as_slice), index), &[1.0; 4], &[0.0; 4])
        };
        // Writing to memory fails only if there are no frames.
        let _ = write_animation(&mut bytes, island.size, 4, manifest.duration, small, (0..frames).map(frame));
        bytes
    }))
}
