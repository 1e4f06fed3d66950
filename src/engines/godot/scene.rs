//! `NAME.tscn` and what it refers to.
//!
//! The scene and its material are the user's, and name only files that every bake of this name writes. All that depends on
//! the bake is in `NAME_waves.tres` and `NAME_waves.gdshaderinc`.

use super::resource::{References, bytes, numbers, quoted};
use super::{RULES, runtime, waves_include};
use crate::asset::endless::displacing_bands;
use crate::asset::{BandConstants, Manifest};
use crate::engines::shader::{Binding, Shader};
use crate::engines::{Artifact, Export};
use crate::export::output::Owner;
use crate::export::{Format, Layout, Playback, TextureLayout};
use crate::image::texture::Meaning;
use crate::surface::bands::{PERIOD, significant_height};

/// Each shader's name after the bake's, its property in the waves resource, its include, and whether it is of low quality.
const SHADERS: [(&str, Option<&str>, &str, bool); 4] = [
    ("surface", None, "surface", false),
    ("surface_low", Some("low_quality_shader"), "surface", true),
    ("underwater", Some("underwater_shader"), "underwater", false),
    ("underwater_low", Some("low_quality_underwater_shader"), "underwater", true),
];
/// Metres. A flipbook with a smaller tile starts as a pool, and any other bake as an ocean.
const LARGEST_POOL_TILE: f64 = 8.0;

/// Whether a scene can refer to this texture as one resource.
pub fn is_bindable(texture: &TextureLayout) -> bool {
    (texture.format.is_image() || texture.format == Format::Dds)
        && (texture.info.layout != Layout::Frames || texture.map.count == 1)
}

/// The textures that the material reads. There are none unless the bake is a surface.
pub fn bound_textures(textures: &[TextureLayout]) -> Vec<&TextureLayout> {
    let has_height = textures.iter().any(|texture| texture.map.name == "height" && is_bindable(texture));
    let is_read = |texture: &&TextureLayout| match (texture.map.name, texture.meaning()) {
        ("displacement", _) => !has_height,
        ("lace", _) => RULES.binding(texture) == Binding::Still,
        ("image", _) | (_, Meaning::Color | Meaning::Display) => false,
        _ => true,
    };
    let bound: Vec<_> = textures.iter().filter(|texture| is_bindable(texture)).filter(is_read).collect();
    if bound.iter().any(|texture| is_surface(texture)) { bound } else { Vec::new() }
}

pub fn is_surface(texture: &TextureLayout) -> bool {
    texture.map.name != "image" && (texture.meaning().is_geometry() || texture.meaning() == Meaning::Normal)
}

pub fn artifacts(export: Export<'_>) -> Vec<Artifact<'_>> {
    let (name, bound) = (&export.manifest.name, bound_textures(export.textures));
    if bound.is_empty() {
        return Vec::new();
    }
    let tile = export.manifest.tile;
    let is_pool =
        tile[0] < LARGEST_POOL_TILE && bound.iter().all(|texture| texture.meaning() != Meaning::ComplexHeight);
    let users = |file: String, mark: String, text: String| {
        let is_listed = export.earlier.is_some_and(|earlier| earlier.sidecars.contains(&file));
        // Someone else's file of this name is replaced, and so backed up.
        Artifact::text(file, Owner::User, move |_, present| {
            present.filter(|present| is_listed || present.contains(&mark)).unwrap_or(&text).into()
        })
    };
    let mut artifacts = vec![
        users(
            format!("{name}.tscn"),
            format!("{name}_waves.tres"),
            scene(name, is_pool.then(|| tile.map(|side| 4.0 * side))),
        ),
        users(format!("{name}_material.tres"), format!("{name}_surface.gdshader"), material(name, is_pool)),
        Artifact::text(format!("{name}_waves.tres"), Owner::Bake, move |_, _| waves(export)),
        Artifact::text(format!("{name}_waves.gdshaderinc"), Owner::Bake, move |_, _| {
            waves_include::source(&Shader::new(RULES, export))
        }),
    ];
    artifacts.extend(SHADERS.map(|(suffix, _, include, is_low)| {
        let quality = if is_low { "#define WATER_LOW_QUALITY\n" } else { "" };
        let text = format!("shader_type spatial;\n\n{quality}#include \"{name}_waves.gdshaderinc\"\n#include \"{}/{include}.gdshaderinc\"\n", runtime::FOLDER);
        Artifact::text(format!("{name}_{suffix}.gdshader"), Owner::Bake, move |_, _| text.clone())
    }));
    artifacts.extend(runtime::artifacts());
    artifacts
}

fn scene(name: &str, pool_size: Option<[f64; 2]>) -> String {
    let mut references = References::default();
    let mut properties = vec![
        ("script", references.add("Script", &format!("{}/water.gd", runtime::FOLDER))),
        ("material", references.add("Material", &format!("{name}_material.tres"))),
        ("waves", references.add("Resource", &format!("{name}_waves.tres"))),
    ];
    properties.extend(pool_size.map(|size| ("size", numbers("Vector2", &size))));
    references.file(
        "gd_scene",
        &format!("node name={} type=\"Node3D\"", quoted(&name.replace(['.', '@', '%'], "_"))),
        &properties,
    )
}

fn material(name: &str, is_pool: bool) -> String {
    let mut references = References::default();
    let color = if is_pool { [0.1, 0.58, 0.68, 1.0] } else { [0.03, 0.29, 0.4, 1.0] };
    let properties = [
        ("shader", references.add("Shader", &format!("{name}_surface.gdshader"))),
        ("shader_parameter/color", numbers("Color", &color)),
        ("shader_parameter/edge_foam_width", if is_pool { "0.05" } else { "0.6" }.into()),
    ];
    references.file("gd_resource type=\"ShaderMaterial\"", "resource", &properties)
}

fn waves(export @ Export { manifest, textures, .. }: Export) -> String {
    let (name, mut references) = (&manifest.name, References::default());
    let (script, own) =
        if manifest.bands.is_empty() { ("flipbook_waves", flipbook(export)) } else { ("band_waves", bands(export)) };
    let mut properties = vec![("script", references.add("Script", &format!("{}/{script}.gd", runtime::FOLDER)))];
    let entries = bound_textures(textures).into_iter().map(|texture| {
        let kind = if RULES.binding(texture) == Binding::Array { "TextureLayered" } else { "Texture2D" };
        let uniform = if texture.map.name == "lace" { "wb_lace".into() } else { format!("{}_map", texture.map.name) };
        format!("&\"{uniform}\": {}", references.add(kind, &texture.info.files[0]))
    });
    properties.push(("textures", format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))));
    for (suffix, property, ..) in SHADERS {
        properties.extend(
            property.map(|property| (property, references.add("Shader", &format!("{name}_{suffix}.gdshader")))),
        );
    }
    properties.extend(own);
    references.file("gd_resource type=\"Resource\"", "resource", &properties)
}

/// The rings of an ocean meet exactly only if their spacing is a power of two.
fn spacing(metres: f64) -> (&'static str, String) {
    ("spacing", metres.clamp(0.03, 64.0).log2().round().exp2().to_string())
}

fn bands(Export { manifest, query_maps, .. }: Export) -> Vec<(&'static str, String)> {
    let (constants, height) = (BandConstants::of(manifest), significant_height(&manifest.bands));
    let data = |map: &str| bytes(query_maps.get(map).map_or(&[], Vec::as_slice));
    vec![
        ("reach", (0.85 * height).to_string()),
        spacing((0.13 * height).max(0.06)),
        ("bands", numbers("PackedVector4Array", constants.bands.as_flattened())),
        ("motions", numbers("PackedVector3Array", constants.motions.as_flattened())),
        ("choppiness", constants.choppiness.to_string()),
        ("displacing", displacing_bands(&manifest.bands).to_string()),
        ("side", manifest.size[0].to_string()),
        ("height_data", data("band_height")),
        ("slope_data", data("band_slope")),
    ]
}

fn flipbook(Export { manifest, textures, query_maps, .. }: Export) -> Vec<(&'static str, String)> {
    let Manifest { tile, frames, duration, loops, playback, .. } = *manifest;
    let period = duration * (PERIOD / duration).ceil();
    // Metres a second, in whole tiles a period. A small tile is calmer water.
    let scroll = [(0.035, tile[0]), (0.06, tile[1])]
        .map(|(speed, side)| if frames == 1 { (speed * tile[0].min(12.0) * period / side).round() } else { 0.0 });
    let mut properties = vec![
        ("period", period.to_string()),
        ("tile", numbers("Vector2", &tile)),
        ("frames", frames.to_string()),
        ("duration", duration.to_string()),
        ("loops", loops.to_string()),
        ("cross_fades", (playback == Playback::Smooth).to_string()),
        ("scroll", numbers("Vector2", &scroll)),
    ];
    let shape = bound_textures(textures)
        .into_iter()
        .find_map(|texture| Some((texture, texture.query_size?, query_maps.get(texture.map.name)?)));
    let Some((texture, size, data)) = shape else { return [properties, vec![spacing(4.0)]].concat() };
    let reach = manifest.maps[texture.map.name]
        .bounds
        .iter()
        .flatten()
        .flatten()
        .fold(0.0, |reach: f64, bound| reach.max(bound.abs()));
    properties.extend([
        ("reach", reach.to_string()),
        spacing((tile[0] / size[0] as f64).min((0.15 * reach).max(0.06))),
        ("size", numbers("Vector2i", &size.map(|side| side as f64))),
        ("channels", texture.map.tone.channels().to_string()),
        ("data", bytes(data)),
    ]);
    properties
}
