//! Import settings. A re-bake changes only the keys that must match the texture, so ids and the user's edits stay.

use std::path::Path;

use super::shader::fill;
use super::{Held, held};
use crate::export::{Format, Manifest, Playback, Set, Sheet, Target};
use crate::texture::Meaning;

pub fn extension(target: Target, format: Format) -> Option<&'static str> {
    match (target, format) {
        (Target::Godot, Format::Png | Format::Exr) => Some("import"),
        (Target::Unity, Format::Png | Format::Exr)
        | (Target::Bevy, Format::Png | Format::Exr | Format::Ktx2 | Format::Dds) => Some("meta"),
        _ => None,
    }
}

/// A setting that the user may edit in the engine.
#[derive(Clone, Copy)]
struct Flag {
    on: bool,
    /// Whether this bake asks for something else than the last did, which outranks such an edit.
    changed: bool,
}

/// How the textures are to be sampled.
#[derive(Clone, Copy)]
pub struct Sampling {
    mips: Flag,
    stepped: Flag,
    tiles: Flag,
}

impl Sampling {
    pub fn of(set: &Set, earlier: Option<&Manifest>) -> Self {
        let flag =
            |on: bool, before: &dyn Fn(&Manifest) -> bool| Flag { on, changed: earlier.map(before) == Some(!on) };
        let is_stepped = |manifest: &Manifest| manifest.playback == Playback::Stepped;
        let mips_key = |manifest: &Manifest| manifest.recipe.as_ref()?.get("output")?.get("mips")?.as_bool();
        let mips = flag(set.output.mips != Some(false), &|earlier| mips_key(earlier) != Some(false));
        Self {
            mips: Flag { changed: mips.changed || set.output.mips.is_some(), ..mips },
            stepped: flag(is_stepped(&set.manifest), &is_stepped),
            tiles: flag(set.manifest.tiles, &|earlier| earlier.tiles),
        }
    }
}

pub fn text(target: Target, sheet: &Sheet, sampling: Sampling, path: &Path, old: Option<&str>) -> String {
    // Each of many files holds one frame, and is no array by itself.
    let is_array = held(sheet, target) == Held::Array && sheet.info.files.len() == 1;
    let lines = |mark: &str| Some(old.filter(|old| old.contains(mark))?.lines().map(String::from).collect());
    let edited = match target {
        Target::Godot => godot(lines("").unwrap_or_default(), sheet, is_array, sampling.mips),
        Target::Unity => unity(lines("guid:"), sheet, is_array, sampling, path),
        _ => bevy(lines("meta_format_version"), sheet, sampling),
    };
    let end = if old.is_some_and(|old| old.contains("\r\n")) { "\r\n" } else { "\n" };
    edited.join(end) + end
}

fn godot(mut lines: Vec<String>, sheet: &Sheet, is_array: bool, mips: Flag) -> Vec<String> {
    let [importer, kind] =
        if is_array { ["2d_array_texture", "CompressedTexture2DArray"] } else { ["texture", "CompressedTexture2D"] };
    let (is_float, is_normal) = (sheet.info.encoding.is_float(), sheet.meaning() == Meaning::Normal);
    let mut set = |section: &str, key: &str, value: String, must: bool| {
        let start = lines.iter().position(|line| line.trim() == section).unwrap_or_else(|| {
            lines.extend([section.to_owned(), String::new()]);
            lines.len() - 2
        });
        let length = lines[start + 1..].iter().take_while(|line| !line.starts_with('[')).count();
        let known = lines[start + 1..][..length]
            .iter()
            .position(|line| line.split_once('=').is_some_and(|(name, _)| name.trim() == key));
        match known {
            Some(index) if must => lines[start + 1 + index] = format!("{key}={value}"),
            Some(_) => {}
            None => lines.insert(start + 1, format!("{key}={value}")),
        }
    };
    set("[remap]", "type", format!("{kind:?}"), true);
    set("[remap]", "importer", format!("{importer:?}"), true);
    // 0 is lossless, but only for 8 bits; 3 is uncompressed.
    set("[params]", "compress/mode", if is_float { "3" } else { "0" }.into(), is_float);
    set("[params]", "mipmaps/generate", mips.on.to_string(), mips.changed);
    if is_array {
        set("[params]", "compress/channel_pack", if is_normal { "2" } else { "0" }.into(), false);
        set("[params]", "slices/vertical", sheet.info.rows.to_string(), true);
        set("[params]", "slices/horizontal", sheet.info.columns.to_string(), true);
    } else {
        // Or Godot would compress it on its first use in 3D.
        set("[params]", "detect_3d/compress_to", "0".into(), false);
        set("[params]", "compress/normal_map", if is_normal { "1" } else { "2" }.into(), false);
    }
    lines
}

fn unity(old: Option<Vec<String>>, sheet: &Sheet, is_array: bool, sampling: Sampling, path: &Path) -> Vec<String> {
    let is_fresh = old.is_none();
    let mut lines = old.unwrap_or_else(|| {
        // From the path, so that one recipe baked into two folders of a project gets two ids.
        let guid =
            xxhash_rust::xxh3::xxh3_128(std::path::absolute(path).unwrap_or_default().as_os_str().as_encoded_bytes());
        // Unity picks a compression for each platform, which normals can take; data and pixel art cannot.
        let compressed = sheet.meaning() == Meaning::Normal && !sheet.info.encoding.is_float();
        let values = [("guid", format!("{guid:032x}")), ("compression", u8::from(compressed).to_string())];
        fill(include_str!("templates/unity.meta"), &values).lines().map(String::from).collect()
    });
    let Sampling { mips, stepped, tiles } = sampling;
    let flags = [
        ("enableMipMap", mips, ["0", "1"]),
        ("filterMode", stepped, ["2", "0"]),
        ("wrapU", tiles, ["1", "0"]),
        ("wrapV", tiles, ["1", "0"]),
    ];
    set_flags(&mut lines, &flags, is_fresh);
    let [columns, rows] = if is_array { [sheet.info.columns, sheet.info.rows] } else { [1, 1] };
    let mut musts = vec![
        ("sRGBTexture", usize::from(sheet.info.srgb)),
        ("nPOTScale", 0),
        ("textureShape", if is_array { 4 } else { 1 }),
        ("flipbookColumns", columns),
        ("flipbookRows", rows),
    ];
    musts.extend((sheet.meaning() == Meaning::Normal).then_some(("textureType", 1)));
    // A cap below Unity's own of 2048 is the user's choice; any other must not shrink the atlas.
    let side = sheet.info.page(sheet.size).into_iter().fold(2048, usize::max).next_power_of_two();
    for line in &mut lines {
        if let Some((indent, cap)) = line.split_once("maxTextureSize: ")
            && cap.trim().parse().is_ok_and(|cap: usize| (2048..side).contains(&cap))
        {
            *line = format!("{indent}maxTextureSize: {side}");
        }
    }
    for (key, value) in musts {
        if !set_indented(&mut lines, key, &value.to_string()) && key != "sRGBTexture" {
            lines.push(format!("  {key}: {value}"));
        }
    }
    lines
}

fn bevy(old: Option<Vec<String>>, sheet: &Sheet, Sampling { stepped, tiles, .. }: Sampling) -> Vec<String> {
    let is_fresh = old.is_none();
    let mut lines = old.unwrap_or_else(|| include_str!("templates/bevy.meta").lines().map(String::from).collect());
    let wraps =
        ["address_mode_u", "address_mode_v", "address_mode_w"].map(|key| (key, tiles, ["ClampToEdge,", "Repeat,"]));
    set_flags(&mut lines, &wraps, is_fresh);
    set_flags(&mut lines, &[("mag_filter", stepped, ["Linear,", "Nearest,"])], is_fresh);
    set_indented(&mut lines, "is_srgb", &format!("{},", sheet.info.srgb));
    lines
}

/// Each key comes with its values for off and on.
fn set_flags(lines: &mut [String], flags: &[(&str, Flag, [&str; 2])], is_fresh: bool) {
    for (key, flag, values) in flags.iter().filter(|(_, flag, _)| is_fresh || flag.changed) {
        set_indented(lines, key, values[usize::from(flag.on)]);
    }
}

/// Changes the first `key: value` line, and says whether there was one.
fn set_indented(lines: &mut [String], key: &str, value: &str) -> bool {
    let line = lines.iter_mut().find(|line| line.trim_start().split_once(':').is_some_and(|(name, _)| name == key));
    line.map(|line| *line = format!("{}: {value}", line.split(':').next().unwrap_or(key))).is_some()
}
