//! Each scene turns its settings, its maps and a time into a list of passes.

mod lake;
mod pool;
mod sea;
mod sky;
pub mod tile;

use super::camera::Camera;
use super::gpu::{Gpu, Pass};
use super::kit::Kit;
use super::settings::SceneSettings;
use crate::grid::Size;

pub use lake::check_bodies;

/// What one frame is drawn from.
#[derive(Clone, Copy)]
pub struct Shot<'a> {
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
    lake: lake::Lake,
    sea: sea::Sea,
}

impl Scenes {
    pub fn passes(&mut self, shot: Shot, kit: &Kit) -> Vec<Pass> {
        let camera = camera(shot.settings, kit);
        match kit {
            Kit::Tile { shown, .. } => tile::passes(shot, shown),
            Kit::Pool { normal, caustics } => self.pool.passes(shot, normal, caustics),
            Kit::Lake { normals, caustics, named } => self.lake.passes(shot, camera, normals, caustics, named),
            Kit::Sea { bands, detail, caustics } => self.sea.passes(shot, camera, bands, detail, caustics),
        }
    }
}

pub fn camera(settings: &SceneSettings, kit: &Kit) -> Camera {
    Camera::of(
        &settings.camera,
        if let Kit::Sea { bands, .. } = kit { sea::home(settings, bands) } else { lake::home(settings) },
    )
}
