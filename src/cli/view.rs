//! The `view` command, which exists without the viewer too, and then says how to get it.

use anyhow::Result;

use super::args::View;

#[cfg(feature = "viewer")]
pub fn run(
    View { files, preset, endless, scene, set, time, size, show, screenshot, record, benchmark, watch, out }: View,
) -> Result<String> {
    use crate::viewer::{Options, SceneSource, Source};
    let mut files = crate::image::paths::expand_patterns(&files)?;
    let is_scene = |file: &std::path::PathBuf| {
        crate::Recipe::open(file).is_ok_and(|recipe| crate::scene::is_scene(&recipe.document))
    };
    let scene = scene.or_else(|| Some(files.remove(files.iter().position(is_scene)?).to_string_lossy().into_owned()));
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

#[cfg(not(feature = "viewer"))]
pub fn run(_: View) -> Result<String> {
    anyhow::bail!(
        "this waterbake was built without the viewer; install it with default features, or bake with --preview"
    )
}
