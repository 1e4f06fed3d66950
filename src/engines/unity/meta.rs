//! Unity's `.meta` files, and the GUIDs in them by which its files refer to each other.

use std::path::Path;

use super::RULES;
use crate::engines::Artifact;
use crate::engines::sidecar::{Sampling, set_flags, set_indented, start_from};
use crate::export::output::Owner;
use crate::export::{Format, TextureLayout};
use crate::image::texture::Meaning;

const TEXTURE: &str = include_str!("../../../runtimes/unity/texture.meta");

/// A hash of a path from the project's `Assets` folder down, which is the same on every machine.
pub fn path_hash(path: &Path) -> u128 {
    let path = std::path::absolute(path).unwrap_or_default();
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    let start = parts.iter().rposition(|part| part.eq_ignore_ascii_case("Assets")).unwrap_or(0);
    xxhash_rust::xxh3::xxh3_128(parts[start..].join("/").as_bytes())
}

/// The GUID of the file `name` beside `path`: the one in its `.meta` file, or the one that a new `.meta` file gets.
pub fn guid(path: &Path, name: &str) -> String {
    let meta = path.with_file_name("").join(format!("{name}.meta"));
    let text = std::fs::read_to_string(&meta).unwrap_or_default();
    let present = text.lines().find_map(|line| line.strip_prefix("guid:")).map(str::trim);
    present.map_or_else(|| format!("{:032x}", path_hash(&meta)), String::from)
}

/// The `.meta` file of an artifact that is not one of the bake's textures. It is written once.
pub fn beside<'a>(artifact: &Artifact) -> Artifact<'a> {
    let native = |id: u32| format!("fileFormatVersion: 2\nguid: 0\nNativeFormatImporter:\n  mainObjectFileID: {id}\n");
    let template = match artifact.name.rsplit('.').next() {
        Some("png") => TEXTURE.into(),
        Some("mat") => native(2100000),
        Some("asset") => native(11400000),
        _ => "fileFormatVersion: 2\nguid: 0\n".into(),
    };
    let owner = if artifact.name.contains('/') { Owner::Project } else { Owner::User };
    Artifact::text(format!("{}.meta", artifact.name), owner, move |path, present| {
        let fresh = || template.replace("guid: 0", &format!("guid: {:032x}", path_hash(path)));
        present.map(|present| present.text).filter(|text| text.contains("guid:")).map_or_else(fresh, String::from)
    })
}

/// Sets the keys of a texture's `.meta` file.
pub fn edit(path: &Path, lines: &mut Vec<String>, texture: &TextureLayout, sampling: Sampling) {
    let is_dds = texture.format == Format::Dds;
    let is_fresh =
        start_from(lines, "guid:", if is_dds { include_str!("../../../runtimes/unity/dds.meta") } else { TEXTURE });
    if is_fresh {
        // Unity picks a compression for each platform, which normals can take; data and pixel art cannot.
        let compressed = texture.meaning() == Meaning::Normal && !texture.info.encoding.is_float();
        set_indented(lines, "guid", &format!("{:032x}", path_hash(path)));
        if !compressed {
            lines.iter_mut().for_each(|line| *line = line.replace("textureCompression: 1", "textureCompression: 0"));
        }
    }
    let is_array = RULES.slices(texture);
    let Sampling { mips, stepped, tiles } = sampling.for_texture(texture);
    let flags = [
        ("enableMipMap", mips, ["0", "1"]),
        ("filterMode", stepped, ["2", "0"]),
        ("wrapU", tiles, ["1", "0"]),
        ("wrapV", tiles, ["1", "0"]),
    ];
    set_flags(lines, &flags, is_fresh);
    if is_dds {
        set_indented(lines, "sRGBTexture", if texture.info.srgb { "1" } else { "0" });
        return;
    }
    let [columns, rows] = if is_array { [texture.info.columns, texture.info.rows] } else { [1, 1] };
    let mut required = vec![
        ("sRGBTexture", usize::from(texture.info.srgb)),
        ("nPOTScale", 0),
        ("textureShape", if is_array { 4 } else { 1 }),
        ("flipbookColumns", columns),
        ("flipbookRows", rows),
    ];
    required.extend((texture.meaning() == Meaning::Normal).then_some(("textureType", 1)));
    required.extend((texture.meaning().channels() == Some(4)).then_some(("alphaIsTransparency", 0)));
    // A cap below Unity's own of 2048 is the user's choice; any other must not shrink the atlas.
    let side = texture.info.stored_size().into_iter().fold(2048, usize::max).next_power_of_two();
    for line in lines.iter_mut() {
        if let Some((indent, cap)) = line.split_once("maxTextureSize: ")
            && cap.trim().parse().is_ok_and(|cap: usize| (2048..side).contains(&cap))
        {
            *line = format!("{indent}maxTextureSize: {side}");
        }
    }
    for (key, value) in required {
        if !set_indented(lines, key, &value.to_string()) && key != "sRGBTexture" {
            lines.push(format!("  {key}: {value}"));
        }
    }
}
