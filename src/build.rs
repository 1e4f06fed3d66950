//! Bakes from a build script.
//!
//! ```no_run
//! // In `main` of build.rs:
//! waterbake::build::recipe("water/sea.toml");
//! ```
//!
//! ```text
//! // In the game:
//! mod sea {
//!     include!(concat!(env!("OUT_DIR"), "/sea.rs"));
//! }
//! let heights: &[u8] = sea::height::BYTES;
//! ```
//!
//! [`recipe`] and [`preset`] print any error for cargo and end the script. [`bake`] returns it.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use crate::bake::Report;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::export::MapInfo;
use crate::export::output::{Signature, write_signed};
use crate::manifest::Manifest;
use crate::recipe::Recipe;

const SLOW: &str =
    "waterbake was compiled unoptimised, which makes baking many times slower. Add this to your workspace's Cargo.toml:
[profile.dev.build-override]
opt-level = 3
[profile.release.build-override]
opt-level = 3";

/// Bakes a recipe file, given relative to the package, as [`bake`] does. An error fails the build.
pub fn recipe(path: impl AsRef<Path>) -> Report {
    or_fail(Recipe::open(path).and_then(|recipe| bake(&recipe)))
}

/// Bakes a built-in preset as [`bake`] does. An error fails the build.
pub fn preset(name: &str) -> Report {
    or_fail(Recipe::preset(name).and_then(|recipe| bake(&recipe)))
}

/// Bakes into `OUT_DIR` on `NUM_JOBS` threads, and writes `NAME.rs` there with the bytes and constants.
///
/// It tells cargo to run the script again when the recipe or an image that it names changes, and passes on warnings.
pub fn bake(recipe: &Recipe) -> Result<Report> {
    let folder = std::env::var_os("OUT_DIR").map(PathBuf::from);
    let folder = folder
        .ok_or_else(|| Error::setting("OUT_DIR", "is not set; call this from a build script, or use `Plan::write`"))?;
    let plan = recipe.plan()?;
    // With no such line at all, cargo would run the script again on any change in the package.
    println!("cargo::rerun-if-env-changed=OUT_DIR");
    for path in recipe.document.path.iter().chain(plan.inputs()).chain(&plan.searched) {
        println!("cargo::rerun-if-changed={}", path.display().to_string().replace(['\n', '\r'], "?"));
    }
    if cfg!(unoptimised) {
        static WARNED: std::sync::Once = std::sync::Once::new();
        WARNED.call_once(|| tell_cargo("warning", SLOW));
    }
    let threads = std::env::var("NUM_JOBS").ok().and_then(|jobs| jobs.parse().ok()).unwrap_or(0);
    let report = plan.write(&folder, &Control::new().threads(threads))?;
    report.warnings.iter().for_each(|warning| tell_cargo("warning", &format!("{}: {warning}", plan.name())));
    let (path, source) = (folder.join(format!("{}.rs", plan.name())), source(&report.manifest));
    // An unchanged file is not touched, since a new timestamp would make cargo compile the game again.
    write_signed(&path, source.as_bytes(), Signature::Line("//"))?
        .iter()
        .for_each(|warning| tell_cargo("warning", warning));
    Ok(report)
}

fn or_fail(result: Result<Report>) -> Report {
    result.unwrap_or_else(|error| {
        tell_cargo("error", &error.to_string());
        eprintln!("error: {error}");
        std::process::exit(1)
    })
}

/// Line by line, so that no text can pass for an instruction.
fn tell_cargo(level: &str, text: &str) {
    text.split(['\n', '\r']).for_each(|line| println!("cargo::{level}={line}"));
}

/// The name appears only in string literals, so any name gives valid Rust.
fn source(manifest: &Manifest) -> String {
    let Manifest { name, size, tile, frames, duration, tiles, loops, .. } = manifest;
    let mut source = String::new();
    source += &constants(
        "",
        &[
            ("The asset's name.", "NAME: &str", format!("{name:?}")),
            ("The manifest, as JSON.", "MANIFEST: &str", format!("include_str!({:?})", format!("{name}.json"))),
            ("A frame's width and height in pixels.", "SIZE: [u32; 2]", format!("{size:?}")),
            ("The tile's width and height in metres.", "TILE: [f32; 2]", floats(tile)),
            ("The number of frames.", "FRAMES: u32", frames.to_string()),
            ("Seconds a loop.", "DURATION: f32", format!("{:?}", *duration as f32)),
            ("Whether a frame repeats without a seam.", "TILES: bool", tiles.to_string()),
            ("Whether the last frame leads into the first.", "LOOPS: bool", loops.to_string()),
        ],
    );
    for (map, MapInfo { files, columns, rows, gutter, scale, offset, .. }) in &manifest.maps {
        let bytes: Vec<String> = files.iter().map(|file| format!("include_bytes!({file:?})")).collect();
        let items = constants(
            "    ",
            &[
                ("Each file's bytes: one, or one a frame.", "FILES: &[&[u8]]", format!("&[{}]", bytes.join(", "))),
                ("The first file's bytes.", "BYTES: &[u8]", "FILES[0]".into()),
                ("The atlas's cells across.", "COLUMNS: u32", columns.to_string()),
                ("The atlas's cells down.", "ROWS: u32", rows.to_string()),
                ("Pixels around each frame.", "GUTTER: u32", gutter.to_string()),
                (
                    "For each channel, value = offset + scale × sample.",
                    &format!("SCALE: [f32; {}]", scale.len()),
                    floats(scale),
                ),
                (
                    "For each channel, value = offset + scale × sample.",
                    &format!("OFFSET: [f32; {}]", offset.len()),
                    floats(offset),
                ),
            ],
        );
        let _ = write!(source, "\n/// The `{map}` map.\npub mod {map} {{{items}}}\n");
    }
    source
}

fn constants(indent: &str, items: &[(&str, &str, String)]) -> String {
    let item = |(about, name, value): &(&str, &str, String)| {
        format!(
            "\n{indent}/// {about}\n{indent}#[allow(dead_code, clippy::approx_constant)]\n{indent}pub const {name} = {value};\n"
        )
    };
    items.iter().map(item).collect()
}

fn floats(values: &[f64]) -> String {
    format!("{:?}", values.iter().map(|value| *value as f32).collect::<Vec<_>>())
}
