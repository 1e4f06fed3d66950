//! `NAME.tscn` and what it refers to.
//!
//! The scene and its material are the user's, and name only files that every bake of this name writes. All that depends on
//! the bake is in `NAME_waves.tres` and `NAME_waves.gdshaderinc`.

use std::io::Write;

use super::flipbook_shader::uniform;
use super::resource::{References, bytes, numbers, root_node};
use super::{RULES, controls, runtime};
use crate::engines::Artifact;
use crate::engines::language::Type;
use crate::engines::material::runtime::FOLDER;
use crate::engines::material::{Material, macros, uniform_name};
use crate::engines::shader::{Binding, Shader};
use crate::export::output::Owner;
use crate::material::{Look, Role};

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
        users(format!("{name}.tscn"), format!("{name}_waves.tres"), scene(name, material.look().pool_size)),
        users(
            format!("{name}_material.tres"),
            format!("{name}_surface.gdshader"),
            material_file(name, &material.look()),
        ),
        baked("tres", waves),
        baked("gdshaderinc", include),
    ];
    artifacts.extend(SHADERS.map(|(suffix, _, include, is_low)| {
        let text = format!("shader_type spatial;\n\n#define WATER_IS_LOW {is_low}\n#ifndef WATER_IS_PLAIN\n#define WATER_IS_PLAIN true\n#endif\n#include \"{name}_waves.gdshaderinc\"\n#include \"{FOLDER}/{include}.gdshaderinc\"\n");
        Artifact::text(format!("{name}_{suffix}.gdshader"), Owner::Bake, move |_, _| text.clone())
    }));
    artifacts
        .extend(export.manifest.land.iter().map(|file| users(format!("{name}_land.tscn"), file.clone(), land(file))));
    artifacts.extend(runtime::spatial());
    artifacts
}

/// The land's mesh, with a material that looks the same in every renderer.
fn land(file: &str) -> String {
    let mut references = References::default();
    let (mesh, shader) =
        (references.add("PackedScene", file), references.add("Shader", &format!("{FOLDER}/land.gdshader")));
    let material = references.embed("ShaderMaterial", &[("shader", shader)]);
    let nodes = format!("node name=\"Land\" instance={mesh}]\n\n[node name=\"land\" parent=\".\" index=\"0\"");
    references.file("gd_scene", &nodes, &[("material_override", material)])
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

fn material_file(name: &str, look: &Look) -> String {
    let (mut references, controls) = (References::default(), controls::properties(look));
    let mut properties = vec![("shader", references.add("Shader", &format!("{name}_surface.gdshader")))];
    properties.extend(controls.iter().map(|(key, value)| (key.as_str(), value.clone())));
    references.file("gd_resource type=\"ShaderMaterial\"", "resource", &properties)
}

fn include(material: &Material) -> String {
    /// Of WebGL 2's 16 texture units Godot leaves a material 9. The lace and the mirror take two of them.
    const LOW_QUALITY_MAPS: usize = 7;
    /// The maps that give up their units if there are more, in order. Low quality never reads the caustics.
    const SPARED: [Role; 2] = [Role::Caustics, Role::SecondNormal];
    let maps = material.maps.iter().filter(|(role, _)| *role != Role::Lace);
    let of_body = ["wb_field", "wb_level_map"].into_iter().filter(|_| material.export.manifest.is_placed());
    let of_body = of_body.map(|name| format!("uniform sampler2D {name} : filter_linear, repeat_disable;\n"));
    let excess = (maps.clone().count() + of_body.clone().count()).saturating_sub(LOW_QUALITY_MAPS);
    let declared = |&(role, texture): &(Role, _)| {
        let kind = if role.is_shape() { Type::TextureArray } else { RULES.texture_type(texture) };
        let own = uniform(material.export, texture, kind);
        if !SPARED.iter().take(excess).any(|spared| *spared == role) {
            return own;
        }
        format!("#if WATER_IS_LOW\n#define {} normal_map\n#else\n{own}#endif\n", uniform_name(texture))
    };
    let uniforms: String = maps.map(declared).chain(of_body).collect();
    format!(
        "// Written by waterbake, and replaced by each bake. Include it in your own shader for wb_water_caustics and wb_water_height.\n\n\
         #ifndef WATER_IS_LOW\n#define WATER_IS_LOW false\n#endif\n\
         #include \"{FOLDER}/core.gdshaderinc\"\n\ngroup_uniforms set_by_the_water_node;\n{uniforms}\
         uniform sampler2D wb_lace : filter_linear_mipmap, repeat_enable;\ngroup_uniforms;\n\n\
         {}\n#include \"{FOLDER}/water.gdshaderinc\"\n",
        macros::include(&Shader::new(RULES, material.export), material)
    )
}

fn waves(material: &Material) -> String {
    let (name, mut references, packed) = (&material.export.manifest.name, References::default(), material.packed());
    let mut properties = vec![("script", references.add("Script", &format!("{FOLDER}/waves.gd")))];
    let entries = material.details().map(|texture| {
        let kind = if RULES.binding(texture) == Binding::Array { "TextureLayered" } else { "Texture2D" };
        format!("&\"{}\": {}", uniform_name(texture), references.add(kind, &texture.info.files[0]))
    });
    properties.push(("textures", format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))));
    for (suffix, property, ..) in SHADERS {
        properties.extend(
            property.map(|property| (property, references.add("Shader", &format!("{name}_{suffix}.gdshader")))),
        );
    }
    // Most of a river's maps is land, which takes almost no room once it is compressed.
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let compressed = encoder.write_all(&packed.bytes).and_then(|()| encoder.finish()).unwrap_or_default();
    // Godot reads JSON as its own arrays and dictionaries.
    properties.extend([("constants", packed.json()), ("data", bytes(&compressed))]);
    references.file("gd_resource type=\"Resource\"", "resource", &properties)
}
