//! The recipes that are built in.

use crate::error::{Error, Result};
use crate::params::{choose, suggestion};

macro_rules! presets {
    ($($name:literal),*) => {
        /// Each preset's name and text. The text's first line says what it is.
        pub const PRESETS: &[(&str, &str)] = &[$(($name, include_str!(concat!("../../presets/", $name, ".toml")))),*];
    };
}

presets!(
    "sea",
    "calm",
    "lake",
    "pool",
    "ocean",
    "storm",
    "river",
    "voronoi",
    "hex",
    "waves",
    "toon",
    "pixel",
    "perlin",
    "ripple",
    "rain",
    "foam",
    "tiles-pixel",
    "tiles-toon",
    "tiles-painted"
);

/// A preset's keys that describe its flipbook, and are left out when it is baked as endless water.
pub const FLIPBOOK_KEYS: [&str; 3] = ["size", "frames", "duration"];

/// The name and text of a preset, spelt in any letter case.
pub fn find(typed: &str) -> Result<(&'static str, &'static str)> {
    let names: Vec<&str> = PRESETS.iter().map(|(name, _)| *name).collect();
    let preset = choose(typed, &names).and_then(|name| PRESETS.iter().find(|preset| preset.0 == name));
    preset
        .copied()
        .ok_or_else(|| Error::setting("preset", format!("{typed:?} is unknown; {}", suggestion(typed, &names))))
}
