//! The scripts and shaders that all bakes in a folder share. A newer set must keep older bakes working.

use crate::engines::{Artifact, Present};
use crate::export::output::{Owner, Signature};

pub const FOLDER: &str = "waterbake";
pub const LACE: &[u8] = include_bytes!("../../../shaders/material/lace.png");

/// The names and texts of files in a folder of `shaders`.
macro_rules! sources {
    ($folder:literal: $($name:literal),+) => {
        [$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $folder, "/", $name)))),+]
    };
}
pub(crate) use sources;

/// The files of `shaders/material`, without their extension, in the order that a shader needs them.
pub fn material_sources() -> [(&'static str, &'static str); 7] {
    sources!("material": "uniforms.glsl", "waves.glsl", "bodies.glsl", "caustics.glsl", "medium.glsl", "reflection.glsl", "shading.glsl")
        .map(|(name, text)| (name.trim_end_matches(".glsl"), text))
}

/// A text file in a language whose comments start with `comment`.
pub fn text<'a>(name: &str, comment: &'static str, text: impl Fn() -> String + 'a) -> Artifact<'a> {
    // A checkout on Windows may have changed the line endings.
    let render = move |_: &_, _: Option<Present>| text().replace('\r', "") + "\n";
    Artifact::text(format!("{FOLDER}/{name}"), Owner::Runtime(Signature::Line(comment)), render)
}

/// A source file, with `//` comments.
pub fn copy<'a>((name, source): (&str, &'static str)) -> Artifact<'a> {
    text(name, "//", || source.into())
}

pub fn lace<'a>() -> Artifact<'a> {
    Artifact::bytes(format!("{FOLDER}/lace.png"), Owner::Runtime(Signature::Png), || LACE.into())
}
