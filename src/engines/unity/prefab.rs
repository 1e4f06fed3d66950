//! `NAME.prefab` and what it refers to.
//!
//! The prefab and its material are the user's, and refer only to files that every bake of this name writes.

use std::path::Path;

use serde_json::json;

use super::meta::{self, guid, path_hash};
use super::{RULES, controls};
use crate::engines::material::runtime::{self, FOLDER, sources};
use crate::engines::material::{Material, macros, uniform_name};
use crate::engines::shader::{Binding, Shader};
use crate::engines::{Artifact, Present};
use crate::export::output::Owner;
use crate::export::{Playback, TextureLayout};
use crate::material::Role;
use crate::material::shaders::{SHADING, SURFACE, UNIFORMS};

/// Fills in a template's `WATER_` words. The last value may hold such a word, since it is filled in last.
fn filled(template: &str, values: &[(&str, String)]) -> String {
    values.iter().fold(template.into(), |text, (word, value)| text.replace(&format!("WATER_{word}"), value))
}

pub fn artifacts<'a>(material: &Material<'a>) -> Vec<Artifact<'a>> {
    let (export, name) = (material.export, &material.export.manifest.name);
    let baked = |suffix: &str, render: fn(&Material, &Path) -> String| {
        let material = material.clone();
        Artifact::text(format!("{name}_{suffix}"), Owner::Bake, move |path, _| render(&material, path))
    };
    let users = |file: String, refers_to: String, render: fn(&Material, &Path) -> String| {
        let material = material.clone();
        Artifact::users(file, export, move |path| guid(path, &refers_to), move |path| render(&material, path))
    };
    let copied = material.clone();
    let mut artifacts = vec![
        users(format!("{name}.prefab"), format!("{name}_waves.asset"), prefab),
        users(format!("{name}_material.mat"), format!("{name}_surface.shader"), material_file),
        baked("surface.shader", shader),
        baked("waves.hlsl", include),
        baked("waves.asset", waves),
        Artifact::bytes(format!("{name}_waves.bytes"), Owner::Bake, move || copied.packed().bytes.clone()),
        Artifact::text(format!("{FOLDER}/Waterbake.asmdef"), Owner::Project, assembly),
    ];
    artifacts.extend(runtime());
    let metas: Vec<_> = artifacts.iter().map(meta::beside).collect();
    artifacts.into_iter().chain(metas).collect()
}

pub fn runtime<'a>() -> Vec<Artifact<'a>> {
    let scripts = sources!("unity": "Water.cs", "Bake.cs", "Waves.cs", "StoredMap.cs", "Body.cs", "Coast.cs", "Meshes.cs", "Pools.cs", "Submerged.cs", "SceneTextures.cs", "Buoyancy.cs", "Wake.cs", "Wakes.cs", "Track.cs", "Kelvin.cs", "DryVolume.cs", "Outline.cs", "Lamps.cs", "Mirror.cs");
    let [(_, inputs), (_, stages)] = sources!("unity": "inputs.hlsl", "stages.hlsl");
    let surface = move || [&controls::uniforms(), UNIFORMS, inputs, SURFACE, SHADING, stages].join("\n");
    let shaders = [
        runtime::text("core.hlsl", || RULES.language.open_core()),
        runtime::text("surface.hlsl", surface),
        runtime::lace(),
    ];
    scripts.map(runtime::copy).into_iter().chain(shaders).collect()
}

/// Each folder's scripts are an assembly with a name of its own, so that a project with two such folders compiles.
/// It tells the scripts whether the project has URP.
fn assembly(path: &Path, present: Option<Present>) -> String {
    if let Some(present) = present.filter(|present| present.text.contains("WATERBAKE_URP")) {
        return present.text.into();
    }
    let references = ["Unity.RenderPipelines.Core.Runtime", "Unity.RenderPipelines.Universal.Runtime"];
    let mut keys = present.and_then(|present| serde_json::from_str(present.text).ok()).unwrap_or_else(|| {
        let name = format!("Waterbake.Folder{:08x}", path_hash(path) as u32);
        serde_json::Map::from_iter([("name".into(), json!(name)), ("references".into(), json!(references))])
    });
    let ours = [("10.0", "WATERBAKE_URP"), ("17.0", "WATERBAKE_URP_17")].map(|(version, define)| {
        json!({ "name": "com.unity.render-pipelines.universal", "expression": version, "define": define })
    });
    let theirs = keys.get("versionDefines").and_then(|defines| defines.as_array().cloned()).unwrap_or_default();
    keys.shift_insert(0, "versionDefines".into(), json!([&ours[..], &theirs].concat()));
    format!("{:#}\n", json!(keys))
}

fn prefab(material: &Material, path: &Path) -> String {
    let (name, [width, length]) = (&material.export.manifest.name, material.look().pool_size.unwrap_or_default());
    let values = [
        ("SCRIPT", guid(path, &format!("{FOLDER}/Water.cs"))),
        ("MATERIAL", guid(path, &format!("{name}_material.mat"))),
        ("BAKE", guid(path, &format!("{name}_waves.asset"))),
        ("SIZE", format!("{{x: {width}, y: {length}}}")),
        ("NAME", json!(name).to_string()),
    ];
    filled(include_str!("../../../runtimes/unity/water.prefab"), &values)
}

fn material_file(material: &Material, path: &Path) -> String {
    let (name, [floats, colors]) = (&material.export.manifest.name, controls::saved(&material.look()));
    let values = [
        ("SHADER", guid(path, &format!("{name}_surface.shader"))),
        ("FLOATS", floats),
        ("COLORS", colors),
        ("NAME", json!(format!("{name}_material")).to_string()),
    ];
    filled(include_str!("../../../runtimes/unity/water.mat"), &values)
}

fn shader(material: &Material, _: &Path) -> String {
    let values = [
        ("NAME", Shader::new(RULES, material.export).prefix),
        ("PROPERTIES\n", controls::properties()),
        ("INCLUDE", format!("{}_waves.hlsl", material.export.manifest.name)),
    ];
    filled(include_str!("../../../runtimes/unity/surface.shader"), &values)
}

fn include(material: &Material, _: &Path) -> String {
    let manifest = material.export.manifest;
    let declared = |name: &str, is_array: bool, sampler: &str| {
        format!("Texture2D{} {name};\n#define {name}_sampler {sampler}\n", if is_array { "Array" } else { "" })
    };
    // Unity makes a sampler from the words in its name.
    let filter = if manifest.playback == Playback::Stepped { "point" } else { "trilinear" };
    let wrap = if manifest.tiles { "repeat" } else { "clamp" };
    let samplers = [
        format!("wb_shape_trilinear_{wrap}"),
        format!("wb_map_{filter}_{wrap}"),
        "wb_trilinear_repeat".into(),
        "wb_body_linear_clamp".into(),
    ];
    let [of_shape, of_map, of_lace, of_body] = samplers.map(|name| name + "_sampler");
    let maps = material.maps.iter().filter(|(role, _)| *role != Role::Lace).map(|(role, texture)| {
        let is_array = role.is_shape() || RULES.binding(texture) == Binding::Array;
        declared(&uniform_name(texture), is_array, if role.is_shape() { &of_shape } else { &of_map })
    });
    let body_maps = ["wb_field", "wb_level_map"].into_iter().filter(|_| manifest.is_placed());
    let maps: String = maps.chain(body_maps.map(|name| declared(name, false, &of_body))).collect();
    format!(
        "// Written by waterbake, and replaced by each bake.\n\nSamplerState {of_shape}, {of_map}, {of_lace}, {of_body};\n{maps}{}\n{}",
        declared("wb_lace", false, &of_lace),
        macros::include(&Shader::new(RULES, material.export), material)
    )
}

fn waves(material: &Material, path: &Path) -> String {
    let name = &material.export.manifest.name;
    let reference = |id: u32, file: &str| format!("{{fileID: {id}, guid: {}, type: 3}}", guid(path, file));
    let texture = |texture: &TextureLayout| {
        let id = if RULES.binding(texture) == Binding::Array { 18700000 } else { 2800000 };
        (uniform_name(texture), reference(id, &texture.info.files[0]))
    };
    let lace = material
        .texture(Role::Lace)
        .is_none()
        .then(|| ("wb_lace".into(), reference(2800000, &format!("{FOLDER}/lace.png"))));
    let (uniforms, textures) = material.details().map(texture).chain(lace).unzip();
    let list = |items: Vec<String>| {
        if items.is_empty() { "[]".into() } else { items.iter().map(|item| format!("\n  - {item}")).collect() }
    };
    let values = [
        ("SCRIPT", guid(path, &format!("{FOLDER}/Bake.cs"))),
        ("CONSTANTS", material.packed().json()),
        ("BYTES", reference(4900000, &format!("{name}_waves.bytes"))),
        ("UNIFORMS", list(uniforms)),
        ("TEXTURES", list(textures)),
        ("NAME", json!(format!("{name}_waves")).to_string()),
    ];
    filled(include_str!("../../../runtimes/unity/waves.asset"), &values)
}
