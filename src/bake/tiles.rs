//! Plans a tile set, and writes its preview.

use std::sync::Arc;

use super::Plan;
use crate::engines::{Artifact, engine};
use crate::error::{Result, require};
use crate::export::containers::write_animation;
use crate::export::output::Owner;
use crate::export::{Encoding, Format, Origin, OutputSettings, Playback, Target};
use crate::image::reader::MAX_SIDE;
use crate::image::texture::Frame;
use crate::manifest::Manifest;
use crate::maps::Map;
use crate::maps::tileset::{Cells, Island, TileInfo, TilesetBaker, TilesetInfo, TilesetKind};
use crate::recipe::Settings;

const DEFAULT_SIDE: u32 = 32;
const DEFAULT_FRAMES: u32 = 8;
const DEFAULT_SECONDS: f64 = 1.6;
/// Tiled knows a tile by the number of its first cell, so each gets this many cells whatever its frames.
const TILED_STRIDE: usize = DEFAULT_FRAMES as usize;

/// The plan again, with each tile where the `earlier` bake has it, so that maps painted with that stay right.
pub fn replan(planned: &Plan, earlier: &Manifest) -> Result<Option<Plan>> {
    let (Some(settings), Some(_)) = (&planned.tile_settings, &earlier.tileset) else { return Ok(None) };
    let mut plan = plan(Settings::clone(settings), Some(earlier), planned.memory_limit)?;
    (plan.files.source, plan.files.command) = (planned.files.source.clone(), planned.files.command.clone());
    Ok(Some(plan))
}

pub fn plan(mut settings: Settings, earlier: Option<&Manifest>, memory_limit: u64) -> Result<Plan> {
    let asked = settings.clone();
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
    // In corner mode, Godot's brush changes a corner only once all four cells around it are painted.
    let usual = if output.target == Some(Target::Godot) { TilesetKind::Blob } else { TilesetKind::Corner };
    let earlier = earlier.filter(|_| matches!(output.target, Some(Target::Godot | Target::Tiled)));
    let old_kind = earlier.and_then(|earlier| Some(earlier.tileset.as_ref()?.kind));
    let kind = *settings.tileset.kind.get_or_insert(old_kind.unwrap_or(usual));
    let info = arrange(&settings, kind, earlier.filter(|_| old_kind == Some(kind)))?;
    let baker = TilesetBaker::new(&settings.tileset, info, width as usize)?;
    settings.duration.get_or_insert(DEFAULT_SECONDS);
    settings.output.playback = Playback::Stepped;
    settings.output.mips = settings.output.mips.or(settings.output.target.map(|_| false));
    let (info, inputs) = (baker.info.clone(), settings.tileset.files_mut().map(|path| path.clone()).collect());
    let mut plan = Plan::with_bakers(settings, vec![std::sync::Arc::new(baker)], memory_limit)?;
    (plan.files.manifest.tileset, plan.files.manifest.tiles, plan.files.inputs) = (Some(info), false, inputs);
    plan.warnings.extend(old_kind.filter(|old| *old != kind).map(|old| {
        format!(
            "this replaces a {old} set with other tiles; paint its maps again, or bake with `--set tileset.kind={old}`"
        )
    }));
    Ok(Plan { tile_settings: Some(Arc::new(asked)), ..plan })
}

/// Lays out the tiles. `settings` has its size and frames.
fn arrange(settings: &Settings, kind: TilesetKind, earlier: Option<&Manifest>) -> Result<TilesetInfo> {
    let (output, frames) = (&settings.output, settings.frames.unwrap_or(1) as usize);
    let (side, gutter) = (settings.size.map_or(0, |size| size[0] as usize), output.gutter as usize);
    let old = earlier.and_then(|earlier| Some((earlier.tileset.as_ref()?, earlier.size[0])));
    let old_stride = old.and_then(|(set, side)| Some(set.cell(*set.tiles.get(1)?.frames.first()?, side)));
    let (old_stride, asked) = (old_stride.filter(|stride| *stride > 0), output.columns.map(|columns| columns as usize));
    let stride = match output.target {
        Some(Target::Tiled) => old_stride.unwrap_or(TILED_STRIDE),
        Some(Target::Godot) if asked.is_some() && asked == old.map(|(set, _)| set.columns) => {
            old_stride.unwrap_or(frames).max(frames)
        }
        _ => frames,
    };
    let with_columns = |columns: usize| {
        let cells = Cells { side, gutter, columns, frames, stride };
        TilesetInfo::new(kind, settings.tileset.variants, old.map_or(&[], |(set, _)| &set.tiles), cells)
    };
    let mut set = with_columns(asked.unwrap_or(stride));
    // Godot's maps name a tile by its row, so its rows are shared only in a set that could not be stored otherwise.
    let is_too_high = set.image_size(side)[1] > MAX_SIDE;
    let shares_rows = |target: &Target| *target == Target::Three || (*target == Target::Godot && is_too_high);
    if let Some(target) = output.target.filter(shares_rows).filter(|_| asked.is_none()) {
        let rows = (engine(target).max_side() / (side + 2 * gutter)).max(1);
        set = with_columns(stride * set.tiles.len().div_ceil(rows));
    }
    let was_for_godot =
        earlier.and_then(|earlier| earlier.setting::<OutputSettings>("output")?.target) == Some(Target::Godot);
    if let Some((old, old_side)) = old.filter(|_| was_for_godot && output.target == Some(Target::Godot)) {
        let stays = |(before, now): (&TileInfo, &TileInfo)| {
            old.place(before.frames[0], old_side) == set.place(now.frames[0], side)
        };
        require!(
            old.tiles.iter().zip(&set.tiles).all(stays),
            "output.columns",
            "this would move the tiles under every map painted with them; use `--columns {} --frames {}`, or start a new set with `--name {}-2`",
            old.columns,
            old_stride.unwrap_or(frames),
            settings.name.as_deref().unwrap_or_default()
        );
    }
    Ok(set)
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
