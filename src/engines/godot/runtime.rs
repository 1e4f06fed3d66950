//! The scripts and shader includes that all bakes in a folder share.

use super::controls;
use super::resource::bytes;
use crate::engines::Artifact;
use crate::engines::language::Language;
use crate::engines::material::runtime::{LACE, copy, sources, text};
use crate::material::shaders::{SHADING, SURFACE, UNIFORMS};

pub fn spatial<'a>() -> impl Iterator<Item = Artifact<'a>> {
    let scripts = sources!("godot": "water.gd", "water_view.gd", "views.gd", "submerged.gd", "pools.gd", "meshes.gd", "buoyancy.gd", "waves.gd", "stored_map.gd", "bands.gd", "flipbook.gd", "body.gd", "coast.gd", "wake.gd", "wakes.gd", "track.gd", "kelvin.gd", "dry_volume.gd", "outline.gd", "lamps.gd", "mirror.gd", "savings.gd", "sky_map.gd", "variants.gd");
    let baker = sources!("godot": "baker.gd", "spring.gd", "baker_gizmo.gd", "baker_ground.gd", "baker_recipe.gd", "baker_inputs.gd", "baker_result.gd");
    let [(program, finder)] = sources!("godot": "baker_program.gd");
    let includes = sources!("godot": "water.gdshaderinc", "view.gdshaderinc", "inputs.gdshaderinc", "surface.gdshaderinc", "underwater.gdshaderinc", "land.gdshader", "sky_map.gdshader", "sky_map.gdshaderinc");
    let material =
        [("uniforms.gdshaderinc", UNIFORMS), ("sources.gdshaderinc", SURFACE), ("shading.gdshaderinc", SHADING)];
    // It is stored inside a resource, so that it needs no import settings.
    let lace = || format!("[gd_resource type=\"Resource\" format=4]\n\n[resource]\nmetadata/png = {}\n", bytes(LACE));
    let generated = [
        text("core.gdshaderinc", || Language::Godot.core()),
        text("controls.gdshaderinc", controls::uniforms),
        text("lace.tres", lace),
        text(program, || finder.replace("WATER_VERSION", env!("CARGO_PKG_VERSION"))),
    ];
    scripts.into_iter().chain(baker).chain(includes).chain(material).map(copy).chain(generated)
}

pub fn flat<'a>() -> [Artifact<'a>; 2] {
    sources!("godot": "water_2d.gd", "water_2d.gdshaderinc").map(copy)
}
