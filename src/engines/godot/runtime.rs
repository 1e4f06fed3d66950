//! The scripts and shader includes that all bakes in a folder share.

use super::resource::bytes;
use crate::engines::Artifact;
use crate::engines::language::Language;
use crate::engines::material::runtime::{LACE, copy, material_sources, sources, text};

pub fn artifacts<'a>() -> impl Iterator<Item = Artifact<'a>> {
    let scripts = sources!("godot/runtime": "water.gd", "water_view.gd", "meshes.gd", "floats.gd", "buoyancy.gd", "body.gd", "waves.gd", "band_waves.gd", "flipbook_waves.gd");
    let includes = sources!("godot/runtime": "water.gdshaderinc", "inputs.gdshaderinc", "surface.gdshaderinc", "underwater.gdshaderinc");
    let shared = material_sources().map(|(name, source)| copy((&format!("{name}.gdshaderinc"), source)));
    let core = text("core.gdshaderinc", "//", || Language::Godot.core());
    // It is stored inside a resource, so that it needs no import settings.
    let lace = text("lace.tres", ";", || {
        format!("[gd_resource type=\"Resource\" format=4]\n\n[resource]\nmetadata/png = {}\n", bytes(LACE))
    });
    let scripts = scripts.map(|(name, source)| text(name, "#", || source.into()));
    scripts.into_iter().chain(includes.map(copy)).chain(shared).chain([core, lace])
}
