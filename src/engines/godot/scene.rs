//! `NAME.tscn` and what it refers to.
//!
//! The scene and its material are the user's, and name only files that every bake of this name writes. All that depends on
//! the bake is in `NAME_waves.tres` and `NAME_waves.gdshaderinc`.

use std::io::Write;

use super::flipbook_shader::uniform;
use super::resource::{References, bytes, numbers, root_node};
use super::{RULES, runtime};
use crate::asset::endless::displacing_bands;
use crate::engines::Artifact;
use crate::engines::material::runtime::FOLDER;
use crate::engines::material::{Material, Waves, macros, uniform_name};
use crate::engines::shader::{Binding, Shader};
use crate::export::output::Owner;

/// Each shader's name after the bake's, its property in the waves resource, its include, and whether it is of low quality.
const SHADERS: [(&str, Option<&str>, &str, bool); 4] = [
    ("surface", None, "surface", false),
    ("surface_low", Some("low_quality_shader"), "surface", true),
    ("underwater", Some("underwater_shader"), "underwater", false),
    ("underwater_low", Some("low_quality_underwater_shader"), "underwater", true),
];

pub fn artifacts(material: Material<'_>) -> Vec<Artifact<'_>> {
    let (export, name) = (material.export, &material.export.manifest.name);
    let users = |file: String, mark: String, text: String| {
        Artifact::users(file, export, move |_| mark.clone(), move |_| text.clone())
    };
    let baked = |extension: &str, render: fn(&Material) -> String| {
        let material = material.clone();
        Artifact::text(format!("{name}_waves.{extension}"), Owner::Bake, move |_, _| render(&material))
    };
    let mut artifacts = vec![
        users(format!("{name}.tscn"), format!("{name}_waves.tres"), scene(name, material.pool_size())),
        users(format!("{name}_material.tres"), format!("{name}_surface.gdshader"), controls(name, material.look())),
        baked("tres", waves),
        baked("gdshaderinc", include),
    ];
    artifacts.extend(SHADERS.map(|(suffix, _, include, is_low)| {
        let quality = if is_low { "#define WATER_LOW_QUALITY\n" } else { "" };
        let text = format!("shader_type spatial;\n\n{quality}#include \"{name}_waves.gdshaderinc\"\n#include \"{FOLDER}/{include}.gdshaderinc\"\n");
        Artifact::text(format!("{name}_{suffix}.gdshader"), Owner::Bake, move |_, _| text.clone())
    }));
    artifacts.extend(runtime::artifacts());
    artifacts
}

fn scene(name: &str, pool_size: Option<[f64; 2]>) -> String {
    let mut references = References::default();
    let mut properties = vec![
        ("script", references.add("Script", &format!("{FOLDER}/water.gd"))),
        ("material", references.add("Material", &format!("{name}_material.tres"))),
        ("waves", references.add("Resource", &format!("{name}_waves.tres"))),
    ];
    properties.extend(pool_size.map(|size| ("size", numbers("Vector2", &size))));
    references.file("gd_scene", &root_node(name, "Node3D"), &properties)
}

fn controls(name: &str, ([red, green, blue], edge_foam_width): ([f64; 3], f64)) -> String {
    let mut references = References::default();
    let properties = [
        ("shader", references.add("Shader", &format!("{name}_surface.gdshader"))),
        ("shader_parameter/color", numbers("Color", &[red, green, blue, 1.0])),
        ("shader_parameter/edge_foam_width", edge_foam_width.to_string()),
    ];
    references.file("gd_resource type=\"ShaderMaterial\"", "resource", &properties)
}

fn include(material: &Material) -> String {
    let maps = material.textures.iter().filter(|texture| texture.map.name != "lace");
    let field = material.has_bodies().then(|| "uniform sampler2D wb_field : filter_linear, repeat_disable;\n".into());
    let uniforms: String = maps.map(|texture| uniform(material.export, texture)).chain(field).collect();
    format!(
        "// Written by waterbake, and replaced by each bake. Include it in your own shader for wb_water_caustics and wb_water_height.\n\n\
         #include \"{FOLDER}/core.gdshaderinc\"\n\ngroup_uniforms set_by_the_water_node;\n{uniforms}\
         uniform sampler2D wb_lace : filter_linear_mipmap, repeat_enable;\ngroup_uniforms;\n\n\
         {}\n#include \"{FOLDER}/water.gdshaderinc\"\n",
        macros::include(&Shader::new(RULES, material.export), material, false)
    )
}

fn waves(material: &Material) -> String {
    let (name, mut references, waves) = (&material.export.manifest.name, References::default(), Waves::of(material));
    let (script, own) = if waves.bands.is_empty() {
        ("flipbook_waves", flipbook(material, &waves))
    } else {
        ("band_waves", bands(material, &waves))
    };
    let mut properties = vec![("script", references.add("Script", &format!("{FOLDER}/{script}.gd")))];
    let entries = material.textures.iter().map(|texture| {
        let kind = if RULES.binding(texture) == Binding::Array { "TextureLayered" } else { "Texture2D" };
        format!("&\"{}\": {}", uniform_name(texture), references.add(kind, &texture.info.files[0]))
    });
    properties.push(("textures", format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))));
    for (suffix, property, ..) in SHADERS {
        properties.extend(
            property.map(|property| (property, references.add("Shader", &format!("{name}_{suffix}.gdshader")))),
        );
    }
    properties.extend(
        [("reach", waves.reach), ("spacing", waves.spacing), ("period", waves.period)]
            .map(|(key, value)| (key, value.to_string())),
    );
    properties.extend(own);
    references.file("gd_resource type=\"Resource\"", "resource", &properties)
}

fn bands(material: &Material, waves: &Waves) -> Vec<(&'static str, String)> {
    let data = |map: &str| bytes(material.export.baked.query_maps.get(map).map_or(&[], Vec::as_slice));
    vec![
        ("bands", numbers("PackedVector4Array", &waves.bands)),
        ("motions", numbers("PackedVector3Array", &waves.motions)),
        ("choppiness", waves.choppiness.to_string()),
        ("displacing", displacing_bands(&material.export.manifest.bands).to_string()),
        ("side", waves.size[0].to_string()),
        ("height_data", data("band_height")),
        ("slope_data", data("band_slope")),
    ]
}

fn flipbook(material: &Material, waves: &Waves) -> Vec<(&'static str, String)> {
    let mut properties = vec![
        ("tile", numbers("Vector2", &waves.tile)),
        ("frames", waves.layers.to_string()),
        ("duration", waves.duration.to_string()),
        ("loops", waves.loops.to_string()),
        ("cross_fades", waves.cross_fades.to_string()),
        ("scroll", numbers("Vector2", &waves.scroll)),
    ];
    if material.has_bodies() {
        // Most of a river's maps is land, which takes almost no room once it is compressed.
        let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
        let compressed = encoder.write_all(&material.shape_bytes()).and_then(|()| encoder.finish()).unwrap_or_default();
        // Godot reads JSON as its own arrays and dictionaries.
        properties.extend([
            ("body_constants", serde_json::json!(waves.bodies).to_string()),
            ("body_data", bytes(&compressed)),
        ]);
    }
    if let [channels] = waves.channels[..] {
        properties.extend([
            ("size", numbers("Vector2i", &waves.size.map(|side| side as f64))),
            ("channels", channels.to_string()),
            ("data", bytes(&material.shape_bytes())),
        ]);
    }
    properties
}
