//! A level's ground, from a heightmap or a mesh.

mod heightmap;
mod mesh;
mod picture;
mod repair;
mod settings;

use std::path::{Path, PathBuf};

use glam::DVec2;

use crate::error::{Error, Result, require};
use crate::math::grid::Grid;
use crate::math::region::Region;
use crate::params::has_extension;
pub use picture::{PREVIEW_SIDE, land_color, plan};
pub use settings::TerrainSettings;

/// Samples along a side.
const MAX_SIDE: usize = 8193;
/// Metres.
const MAX_HEIGHT: f32 = 1e6;

/// Lengths are metres, and a position is the world's (x, z).
pub struct Terrain {
    /// Its samples are the centres of this region's pixels.
    pub region: Region,
    /// Its lowest and highest corner.
    pub bounds: [DVec2; 2],
    pub heights: Grid,
    /// The files that it was read from.
    pub files: Vec<PathBuf>,
    /// What was made up or assumed, for the summary.
    pub notes: Vec<String>,
}

impl Terrain {
    /// `sea` is the level of an ocean. `is_mirrored` negates a mesh's x, as Unity's importers do.
    pub fn load(settings: &TerrainSettings, sea: Option<f64>, is_mirrored: bool) -> Result<Self> {
        require!(!settings.file.is_empty(), "terrain.file", "name a heightmap or a glTF mesh");
        let path = Path::new(&settings.file);
        let is_mesh = has_extension(path, "glb") || has_extension(path, "gltf");
        let read = if is_mesh { mesh::read(path, settings, is_mirrored) } else { heightmap::read(path, settings) };
        let (mut terrain, step) = read.map_err(|error| match error {
            Error::Setting { .. } => error.within("terrain"),
            error => Error::setting("terrain.file", error),
        })?;
        let [low, high] = terrain.heights.bounds();
        require!(
            low <= high,
            "terrain.file",
            "{} has no heights, only NaN or no-data; export it again",
            path.display()
        );
        require!(
            low.abs().max(high.abs()) <= MAX_HEIGHT,
            "terrain.file",
            "{} lies from {low:e} to {high:e} m, past the limit of {MAX_HEIGHT} m; set `heights`, or export it in metres",
            path.display()
        );
        repair::all(&mut terrain, step, sea.map(|level| level as f32));
        Ok(terrain)
    }

    /// Beyond the terrain it is the height at its edge.
    pub fn height_at(&self, position: DVec2) -> f32 {
        self.region.sample(&self.heights, position)
    }
}

impl std::fmt::Debug for Terrain {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Terrain({:?})", self.region)
    }
}
