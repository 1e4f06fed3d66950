//! Import settings. A re-bake changes only the keys that must match the texture, so ids and the user's edits stay.

use std::path::Path;

use super::shader::fill;
use super::{Held, held};
use crate::export::{Format, Playback, Set, Sheet, Target};
use crate::texture::Meaning;

pub fn extension(target: Target, format: Format) -> Option<&'static str> {
    match (target, format) {
        (Target::Godot, Format::Png | Format::Exr) => Some("import"),
        (Target::Unity, Format::Png | Format::Exr)
        | (Target::Bevy, Format::Png | Format::Exr | Format::Ktx2 | Format::Dds) => Some("meta"),
        _ => None,
    }
}

pub fn text(target: Target, sheet: &Sheet, set: &Set, path: &Path, old: Option<&str>) -> String {
    // Each of many files holds one frame, and is no array by itself.
    let is_array = held(sheet, target) == Held::Array && sheet.info.files.len() == 1;
    let (mips, stepped, tiles) =
        (set.output.mips != Some(false), set.manifest.playback == Playback::Stepped, set.manifest.tiles);
    let lines = |old: Option<&str>, fresh: String| {
        old.map_or(fresh, String::from).lines().map(String::from).collect::<Vec<_>>()
    };
    let edited = match target {
        Target::Godot => godot(lines(old, String::new()), sheet, is_array, mips),
        Target::Unity => {
            // From the path, so that one recipe baked into two folders of a project gets two ids.
            let guid = xxhash_rust::xxh3::xxh3_128(
                std::path::absolute(path).unwrap_or_default().as_os_str().as_encoded_bytes(),
            );
            let side = sheet.info.page(sheet.size).into_iter().fold(2048, usize::max).next_power_of_two();
            // Unity picks a compression for each platform, which normals can take; data and pixel art cannot.
            let compressed = sheet.meaning() == Meaning::Normal && !sheet.info.encoding.is_float();
            let flags = [("mips", mips), ("wrap", !tiles), ("compression", compressed)]
                .map(|(key, flag)| (key, u8::from(flag).to_string()));
            let fresh = fill(
                include_str!("templates/unity.meta"),
                &[
                    &flags[..],
                    &[
                        ("guid", format!("{guid:032x}")),
                        ("side", side.to_string()),
                        ("filter", if stepped { "0" } else { "2" }.into()),
                    ],
                ]
                .concat(),
            );
            unity(lines(old.filter(|old| old.contains("guid:")), fresh), sheet, is_array, side)
        }
        _ => {
            let words = [
                ("wrap", if tiles { "Repeat" } else { "ClampToEdge" }),
                ("filter", if stepped { "Nearest" } else { "Linear" }),
            ];
            let mut lines = lines(
                old.filter(|old| old.contains("meta_format_version")),
                fill(include_str!("templates/bevy.meta"), &words.map(|(key, word)| (key, word.into()))),
            );
            set_indented(&mut lines, "is_srgb", &format!("{},", sheet.info.srgb));
            lines
        }
    };
    let end = if old.is_some_and(|old| old.contains("\r\n")) { "\r\n" } else { "\n" };
    edited.join(end) + end
}

fn godot(mut lines: Vec<String>, sheet: &Sheet, is_array: bool, mips: bool) -> Vec<String> {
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
    set("[params]", "mipmaps/generate", mips.to_string(), false);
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

fn unity(mut lines: Vec<String>, sheet: &Sheet, is_array: bool, side: usize) -> Vec<String> {
    let [columns, rows] = if is_array { [sheet.info.columns, sheet.info.rows] } else { [1, 1] };
    let mut musts = vec![
        ("sRGBTexture", usize::from(sheet.info.srgb)),
        ("nPOTScale", 0),
        ("textureShape", if is_array { 4 } else { 1 }),
        ("flipbookColumns", columns),
        ("flipbookRows", rows),
    ];
    musts.extend((sheet.meaning() == Meaning::Normal).then_some(("textureType", 1)));
    // A cap below 2048 is the user's choice; Unity's own of 2048 would shrink a larger atlas.
    for line in lines.iter_mut().filter(|line| line.trim() == "maxTextureSize: 2048") {
        *line = line.replace("2048", &side.to_string());
    }
    for (key, value) in musts {
        if !set_indented(&mut lines, key, &value.to_string()) && key != "sRGBTexture" {
            lines.push(format!("  {key}: {value}"));
        }
    }
    lines
}

/// Changes the first `key: value` line, and says whether there was one.
fn set_indented(lines: &mut [String], key: &str, value: &str) -> bool {
    let line = lines.iter_mut().find(|line| line.trim_start().split_once(':').is_some_and(|(name, _)| name == key));
    line.map(|line| *line = format!("{}: {value}", line.split(':').next().unwrap_or(key))).is_some()
}
