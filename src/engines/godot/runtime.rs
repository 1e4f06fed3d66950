//! The scripts and shader includes that all bakes in a folder share. A newer set must keep older bakes working.

use super::resource::bytes;
use crate::engines::Artifact;
use crate::engines::language::{BANDS, CAUSTICS, FOAM, Language, OPTICS, SAMPLING, SPLASH};
use crate::export::output::{Owner, Signature};

pub const FOLDER: &str = "waterbake";

macro_rules! sources {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../../shaders/godot/runtime/", $name)))),+] };
}

pub fn artifacts<'a>() -> impl Iterator<Item = Artifact<'a>> {
    let scripts = sources!(
        "water.gd",
        "water_view.gd",
        "meshes.gd",
        "buoyancy.gd",
        "waves.gd",
        "band_waves.gd",
        "flipbook_waves.gd"
    );
    let includes = sources!(
        "waves.gdshaderinc",
        "caustics.gdshaderinc",
        "medium.gdshaderinc",
        "shading.gdshaderinc",
        "surface.gdshaderinc",
        "underwater.gdshaderinc"
    );
    // A checkout on Windows may have changed the line endings.
    let copy = |comment: &'static str| {
        move |(name, text): (&str, &'static str)| artifact(name, comment, move || text.replace('\r', ""))
    };
    let core =
        artifact("core.gdshaderinc", "//", || Language::Godot.core(&[SAMPLING, OPTICS, FOAM, CAUSTICS, BANDS, SPLASH]));
    // It is the preset `foam` at 512 pixels, stored inside a resource so that it needs no import settings.
    let lace = artifact("lace.tres", ";", || {
        let png = bytes(include_bytes!("../../../shaders/godot/runtime/lace.png"));
        format!("[gd_resource type=\"Resource\" format=4]\n\n[resource]\nmetadata/png = {png}\n")
    });
    scripts.map(copy("#")).into_iter().chain(includes.map(copy("//"))).chain([core, lace])
}

fn artifact<'a>(name: &str, comment: &'static str, text: impl Fn() -> String + 'a) -> Artifact<'a> {
    Artifact::text(format!("{FOLDER}/{name}"), Owner::Runtime(Signature::Line(comment)), move |_, _| text() + "\n")
}
