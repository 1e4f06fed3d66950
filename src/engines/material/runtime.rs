//! The scripts and shaders that all bakes in a folder share. When they change, those bakes' generated files are written again.

use crate::engines::{Artifact, Present};
use crate::export::output::{Owner, Signature};

pub const FOLDER: &str = "waterbake";
pub const LACE: &[u8] = include_bytes!("../../../shaders/material/lace.png");

/// The names and texts of files in a folder of `runtimes`.
macro_rules! sources {
    ($folder:literal: $($name:literal),+) => {
        [$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/runtimes/", $folder, "/", $name)))),+]
    };
}
pub(crate) use sources;

/// A text file, which is signed in a comment of its language.
pub fn text<'a>(name: &str, text: impl Fn() -> String + 'a) -> Artifact<'a> {
    let comment = match name.rsplit('.').next() {
        Some("gd") => "#",
        Some("tres") => ";",
        _ => "//",
    };
    let render = move |_: &_, _: Option<Present>| text() + "\n";
    Artifact::text(format!("{FOLDER}/{name}"), Owner::Runtime(Signature::Line(comment)), render)
}

pub fn copy<'a>((name, source): (&str, &'static str)) -> Artifact<'a> {
    text(name, || source.into())
}

pub fn lace<'a>() -> Artifact<'a> {
    Artifact::bytes(format!("{FOLDER}/lace.png"), Owner::Runtime(Signature::Png), || LACE.into())
}
