//! The files of `shaders/core` and `shaders/material`, in the order that a shader needs them.
//!
//! This file imports nothing, since `tests/generated.rs` includes it.

macro_rules! joined {
    ($folder:literal: $($name:literal),+) => {
        concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $folder, "/", $name, ".glsl")), "\n"),+)
    };
}

pub const CORE: &str = joined!("core": "sampling", "optics", "foam", "caustics", "bands", "splash", "flow", "swell");

pub const UNIFORMS: &str = joined!("material": "uniforms");

/// The part that needs no camera and no control, which any stage and a user's own shader can call.
pub const SURFACE: &str = joined!("material": "node", "extent", "sources/bands", "sources/flipbook", "sources/body", "sources/coast", "sources/wakes", "surface", "spray", "mesh", "caustics");

pub const SHADING: &str = joined!("material": "medium", "lamps", "fragment", "surf", "stream", "rain", "pixel", "reflection", "lighting", "underwater", "shading", "veil");

/// What a bake has, as macros after `WATER_` that are true or false. In WGSL they are the bits of one number.
pub const FEATURES: [&str; 7] =
    ["HAS_BANDS", "HAS_FLIPBOOK", "HAS_OFFSET", "HAS_NORMAL", "HAS_CAUSTICS", "HAS_BODY", "HAS_COAST"];
