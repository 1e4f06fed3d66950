//! Shows baked assets in motion. Its sea and lakes are drawn with the material that the engines get.

mod camera;
mod gpu;
mod headless;
mod loader;
mod scene_file;
mod scenes;
mod source;
mod textures;
mod window;

use std::path::PathBuf;

use anyhow::Result;

use crate::math::grid::Size;
use crate::scene::{SceneKind, Show};

pub use scene_file::SceneSource;
pub use source::Source;

/// What to show, and where.
pub struct Options {
    pub sources: Vec<Source>,
    pub scene: SceneSource,
    /// Seconds.
    pub time: f64,
    pub size: Size,
    pub screenshot: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub benchmark: bool,
    pub watch: bool,
    /// Where the Bake button writes.
    pub out: PathBuf,
}

impl Options {
    /// Every file that the picture depends on.
    fn files(&self, map_request: &textures::MapRequest) -> Vec<PathBuf> {
        let images = map_request.images.iter().map(|image| image.1.clone().into());
        let recipes = map_request.recipes.inputs();
        images
            .chain(recipes)
            .chain(self.scene.file().map(Into::into))
            .chain(self.sources.iter().flat_map(Source::files))
            .collect()
    }
}

/// Opens the window, or renders without one. Returns what there is to print.
pub fn run(options: Options) -> Result<String> {
    let scene = options.scene.load(!options.sources.is_empty())?;
    if scene.show == Show::Reflection && matches!(scene.kind(), SceneKind::Tile | SceneKind::Pool) {
        eprintln!("warning: `show = reflection` has no effect on the {}; use --scene lake or sea", scene.kind());
    }
    if options.screenshot.is_some() || options.record.is_some() || options.benchmark {
        headless::run(&options, &scene)
    } else {
        window::run(options, scene)
    }
}
