// Water baked by waterbake, for Bevy 0.20. Make this file a module of your game.

#[allow(dead_code, reason = "a game needs only some of the queries")]
mod plugin;

#[allow(unused_imports, reason = "a game needs only some of the names")]
pub use plugin::{
    Bake, DryVolume, EnteredWater, ExitedWater, Forces, Hull, Look, Motion, SeenInWater, Shape, Wake, Water,
    WaterPlugin, WaterSystems,
};

fn shader() -> bevy::shader::Shader {
    let source = concat!(include_str!("imports.wesl"), include_str!("material.wgsl"));
    bevy::shader::Shader::from_wesl(source, "waterbake/material.wesl")
}
