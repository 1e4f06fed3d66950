//! Each scene turns its settings, its maps and a time into a list of passes.

mod lake;
mod material;
mod pool;
mod sea;
mod sky;
pub mod tile;

use super::camera::Camera;
use super::gpu::{Gpu, Pass};
use super::textures::SceneMaps;
use crate::math::grid::Size;
use crate::scene::SceneSettings;

/// What one frame is drawn from.
#[derive(Clone, Copy)]
pub struct FrameInput<'a> {
    pub gpu: &'a Gpu,
    pub settings: &'a SceneSettings,
    /// Seconds.
    pub time: f64,
    pub size: Size,
}

/// What scenes keep between frames: meshes, and the pool's simulation.
#[derive(Default)]
pub struct Scenes {
    pub pool: pool::Pool,
    pub lake: lake::Lake,
    sea: sea::Sea,
}

impl Scenes {
    pub fn passes(&mut self, frame: FrameInput, scene_maps: &SceneMaps) -> Vec<Pass> {
        let camera = self.camera(frame.settings, scene_maps);
        match scene_maps {
            SceneMaps::Tile { shown, bands, .. } => tile::passes(frame, shown, bands.as_ref()),
            SceneMaps::Pool { normal, caustics } => self.pool.passes(frame, normal, caustics),
            SceneMaps::Lake { maps, named } => self.lake.passes(frame, camera, maps, named),
            SceneMaps::Sea(maps) => self.sea.passes(frame, camera, maps),
        }
    }

    pub fn camera(&mut self, settings: &SceneSettings, scene_maps: &SceneMaps) -> Camera {
        let default = match scene_maps {
            SceneMaps::Sea(maps) => sea::default_camera(settings, maps),
            SceneMaps::Lake { .. } => self.lake.default_camera(settings),
            // The flat scenes have no camera.
            SceneMaps::Tile { .. } | SceneMaps::Pool { .. } => {
                Camera { position: glam::DVec3::Z, target: glam::DVec3::ZERO }
            }
        };
        Camera::of(&settings.camera, default)
    }
}
