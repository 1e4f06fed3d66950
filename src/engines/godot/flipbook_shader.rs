//! `NAME_water.gdshader`: the bake's functions inside a plain material, which needs no other file.

use super::RULES;
use crate::engines::language::Type;
use crate::engines::shader::Shader;
use crate::engines::{Export, functions};
use crate::export::{Playback, TextureLayout};
use crate::image::texture::Meaning;

const SPATIAL: &str = include_str!("../../../runtimes/godot/flipbook_spatial.gdshader");
const CANVAS: &str = include_str!("../../../runtimes/godot/flipbook_canvas.gdshader");

/// A spatial shader for a surface, and a canvas item for a pattern that is coloured or alone.
pub fn source(export: Export) -> String {
    let shader = Shader::new(RULES, export);
    let is_picture = |texture: &&TextureLayout| {
        texture.map.name == "image" || (texture.map.name == "caustics" && texture.meaning() == Meaning::Color)
    };
    let has_surface =
        shader.normal_pair().is_some() || shader.textures().any(|texture| texture.meaning().is_geometry());
    let (main, macros) = match shader.textures().find(is_picture).or(shader.textures().next().filter(|_| !has_surface))
    {
        Some(texture) => (CANVAS, picture_macro(&shader, export, texture)),
        None => (SPATIAL, surface_macros(&shader, export)),
    };
    let uniforms: String =
        shader.textures().map(|texture| uniform(export, texture, RULES.texture_type(texture))).collect();
    let (shader_type, main) = main.split_once(';').unwrap_or_default();
    format!("{shader_type};\n\n{uniforms}\n{}\n{macros}{}", functions::source(&shader, ""), main)
}

pub fn uniform(Export { manifest, .. }: Export, texture: &TextureLayout, kind: Type) -> String {
    let kind = RULES.language.type_name(kind);
    let filter = if manifest.playback == Playback::Stepped { "filter_nearest" } else { "filter_linear_mipmap" };
    let repeat = if manifest.tiles { "repeat_enable" } else { "repeat_disable" };
    let color = if texture.info.srgb { ", source_color" } else { "" };
    format!("uniform {kind} {}_map : {filter}, {repeat}{color};\n", texture.map.name)
}

fn picture_macro(shader: &Shader, export: Export, texture: &TextureLayout) -> String {
    let (language, map) = (RULES.language, texture.map.name);
    let (size, white) = (texture.info.size.map(|side| side as f64), export.manifest.maps[map].scale[0]);
    let shown = match texture.meaning() {
        Meaning::Normal => ".xzyy".into(),
        _ => format!(" / {}", language.floats(&[white, white, white, 1.0])),
    };
    let position = format!("(pixel) / {} * {}", language.floats(&size), shader.tile_of(texture));
    format!("#define WATER_PICTURE(pixel) {}({map}_map, {position}, TIME){shown}", shader.function_name(texture))
}

fn surface_macros(shader: &Shader, export: Export) -> String {
    // A still normal map moves by scrolling, unless it must stay on its heightmap.
    let is_flat = !shader.textures().any(|texture| texture.meaning().is_geometry());
    let scrolled = shader.normal_pair().filter(|_| export.manifest.frames == 1 && is_flat);
    if shader.texture("band_height").is_some() {
        let waves = format!("{}_waves(band_height_map, band_slope_map, position, TIME", shader.band_prefix());
        return format!(
            "#define WATER_DISPLACEMENT(position) {0}_displacement({waves}, 0.0, 1.0))\n\
             #define WATER_NORMAL(position) {0}_normal({waves}, wb_footprint(dFdx(position), dFdy(position)), 1.0))",
            shader.band_prefix()
        );
    }
    let define = |map: &str| {
        let call = match scrolled.filter(|_| map == "normal") {
            Some([first, second]) => {
                format!("{}_ripples({}_map, {}_map", shader.prefix, first.map.name, second.map.name)
            }
            None => format!("{}({map}_map", shader.function_name(shader.texture(map)?)),
        };
        Some(format!("#define WATER_{}(position) {call}, position, TIME)", map.to_uppercase()))
    };
    ["displacement", "height", "normal", "caustics", "foam"]
        .into_iter()
        .filter_map(define)
        .collect::<Vec<_>>()
        .join("\n")
}
