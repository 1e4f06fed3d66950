//! Godot's `.import` files.

use super::RULES;
use crate::engines::sidecar::Flag;
use crate::export::TextureLayout;
use crate::image::texture::Meaning;

pub fn edit(lines: &mut Vec<String>, texture: &TextureLayout, mips: Flag) {
    let is_array = RULES.slices(texture);
    let [importer, kind] =
        if is_array { ["2d_array_texture", "CompressedTexture2DArray"] } else { ["texture", "CompressedTexture2D"] };
    let (is_float, is_normal) = (texture.info.encoding.is_float(), texture.meaning() == Meaning::Normal);
    let mut set = |section: &str, key: &str, value: String, is_required: bool| {
        let start = lines.iter().position(|line| line.trim() == section).unwrap_or_else(|| {
            lines.extend([section.to_owned(), String::new()]);
            lines.len() - 2
        });
        let length = lines[start + 1..].iter().take_while(|line| !line.starts_with('[')).count();
        let known = lines[start + 1..][..length]
            .iter()
            .position(|line| line.split_once('=').is_some_and(|(name, _)| name.trim() == key));
        match known {
            Some(index) if is_required => lines[start + 1 + index] = format!("{key}={value}"),
            Some(_) => {}
            None => lines.insert(start + 1, format!("{key}={value}")),
        }
    };
    set("[remap]", "type", format!("{kind:?}"), true);
    set("[remap]", "importer", format!("{importer:?}"), true);
    // 0 is lossless, but only for 8 bits; 3 is uncompressed.
    set("[params]", "compress/mode", if is_float { "3" } else { "0" }.into(), is_float);
    set("[params]", "mipmaps/generate", mips.on.to_string(), mips.changed);
    if texture.meaning().channels() == Some(4) && !is_array {
        // Its alpha is data, not opacity.
        set("[params]", "process/fix_alpha_border", "false".into(), true);
    }
    if is_array {
        set("[params]", "compress/channel_pack", if is_normal { "2" } else { "0" }.into(), false);
        set("[params]", "slices/vertical", texture.info.rows.to_string(), true);
        set("[params]", "slices/horizontal", texture.info.columns.to_string(), true);
    } else {
        // Or Godot would compress it on its first use in 3D.
        set("[params]", "detect_3d/compress_to", "0".into(), false);
        set("[params]", "compress/normal_map", if is_normal { "1" } else { "2" }.into(), false);
    }
}
