//! The `view` command, which exists without the viewer too, and then says how to get it.

use anyhow::Result;

use super::args::View;
use crate::params::Param;

#[cfg(feature = "viewer")]
pub fn run(
    View { files, preset, endless, scene, set, time, size, show, screenshot, record, benchmark, watch, out }: View,
) -> Result<String> {
    use crate::viewer::{Options, SceneSource, Source};
    let files = crate::image::paths::expand_patterns(&files)?;
    let sources = files.iter().map(|file| Source::open(file)).chain(preset.iter().map(|name| Source::preset(name)));
    let sources = sources.map(|source| if endless { source?.into_endless() } else { source });
    let scene = SceneSource {
        name: scene,
        assignments: show.map(|show| format!("show={show}")).into_iter().chain(set).collect(),
    };
    crate::viewer::run(Options {
        sources: sources.collect::<crate::Result<_>>()?,
        scene,
        time,
        size,
        screenshot,
        record,
        benchmark,
        watch,
        out,
    })
}

#[cfg(feature = "viewer")]
pub fn scene_params() -> Result<Vec<Param>> {
    Ok(crate::viewer::SceneSettings::params())
}

#[cfg(not(feature = "viewer"))]
pub fn run(_: View) -> Result<String> {
    scene_params().map(|_| String::new())
}

#[cfg(not(feature = "viewer"))]
pub fn scene_params() -> Result<Vec<Param>> {
    anyhow::bail!(
        "this waterbake was built without the viewer; install it with default features, or bake with --preview"
    )
}
