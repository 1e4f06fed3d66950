//! Baked water in memory, and looking it up on the CPU.

mod band_constants;
mod bodies;
pub mod endless;
mod manifest;
mod reader;

use std::collections::BTreeMap;
use std::path::Path;

use endless::{Endless, VELOCITY_STEP};
use glam::DVec2;

use crate::error::Result;
use crate::export::Playback;
use crate::image::texture::{FrameBlend, Texture};
use crate::math::grid::Edge;

pub use band_constants::BandConstants;
pub use bodies::BodyInfo;
pub use manifest::{Manifest, SurfaceInfo};
pub use reader::read_map;

/// The maps of one bake, decoded.
///
/// Positions are metres: x runs right and y down the image, and the tile repeats. Look-ups are bilinear, and pass
/// from frame to frame as the generated shaders do, so a boat that floats by them sits on the water that is drawn.
///
/// For a scene's lakes and rivers, x and y are the world's x and z. Heights are the world's, and on land there are none.
///
/// ```
/// use waterbake::{Asset, Control, Recipe};
///
/// let folder = tempfile::tempdir()?;
/// let report = Recipe::preset("sea")?.set("size", 128)?.set("frames", 16)?.plan()?.write(&folder, &Control::new())?;
/// let sea = Asset::open(report.path)?;
/// let (here, next_tile) = (sea.height(1.0, 2.0, 0.3).unwrap(), sea.height(11.0, 2.0, 0.3).unwrap());
/// assert!((here - next_tile).abs() < 1e-6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Asset {
    pub(crate) manifest: Manifest,
    pub(crate) textures: BTreeMap<String, Texture>,
    pub(crate) warnings: Vec<String>,
    endless: Option<Endless>,
}

impl Asset {
    /// Reads a manifest and every map that it lists, in any format that waterbake writes.
    ///
    /// Each channel of each pixel takes four bytes, and no limit is set on their sum.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let (manifest, folder) = (Manifest::open(&path)?, path.as_ref().parent().unwrap_or(Path::new("")));
        let textures = manifest
            .all_maps()
            .map(|(name, info)| Ok((name, read_map(folder, &manifest, info)?)))
            .collect::<Result<_>>()?;
        Ok(Self::new(manifest, textures, Vec::new()))
    }

    pub(crate) fn new(manifest: Manifest, textures: BTreeMap<String, Texture>, warnings: Vec<String>) -> Self {
        let maps = textures.get("band_height").zip(textures.get("band_slope"));
        let endless = maps.and_then(|(heights, slopes)| Endless::new(&manifest, heights, slopes));
        Self { manifest, textures, warnings, endless }
    }

    /// Whether it is endless water with both of its maps.
    #[cfg(feature = "cli")]
    pub(crate) fn is_endless(&self) -> bool {
        self.endless.is_some()
    }

    /// Its size, tile, frames and duration. After a bake to memory there are no files, so `maps` is empty.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// Warnings from a bake to memory, each with a suggested fix.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// A map by its name, such as `height`.
    pub fn texture(&self, map: &str) -> Option<&Texture> {
        self.textures.get(map)
    }

    /// Metres above the rest level at (`x`, `y`) after `seconds`; `None` without a `height` map or wave bands.
    pub fn height(&self, x: f64, y: f64, seconds: f64) -> Option<f32> {
        if !self.manifest.bodies.is_empty() {
            return self.body_surface(x, y).map(|surface| surface.level as f32);
        }
        match &self.endless {
            Some(endless) => Some(endless.height(DVec2::new(finite(x), finite(y)), finite(seconds))),
            None => self.values("height", [x, y], seconds).map(|[height]| height),
        }
    }

    /// The unit normal along x, along y and up, at (`x`, `y`) after `seconds`; `None` without a `normal` map or
    /// wave bands.
    pub fn normal(&self, x: f64, y: f64, seconds: f64) -> Option<[f32; 3]> {
        if !self.manifest.bodies.is_empty() {
            return self.body_surface(x, y).map(|surface| surface.normal.into());
        }
        if let Some(endless) = &self.endless {
            return Some(endless.normal(DVec2::new(finite(x), finite(y)), finite(seconds)).into());
        }
        let [right, up_the_image, out] = self.values("normal", [x, y], seconds)?;
        let length = (right * right + up_the_image * up_the_image + out * out).sqrt().max(1e-12);
        Some([right / length, -up_the_image / length, out / length])
    }

    /// The velocity of the water at the surface above (`x`, `y`), in metres a second along x, along y and up.
    ///
    /// A flipbook needs `displacement` for that. With `height` alone, it is how fast the surface rises. `None` with neither.
    pub fn velocity(&self, x: f64, y: f64, seconds: f64) -> Option<[f32; 3]> {
        if !self.manifest.bodies.is_empty() {
            return self.body_surface(x, y).map(|surface| surface.velocity.into());
        }
        let (position, seconds) = (DVec2::new(finite(x), finite(y)), finite(seconds));
        if let Some(endless) = &self.endless {
            return Some(endless.velocity(position, seconds).into());
        }
        let displacement = |at: DVec2, seconds: f64| self.values::<3>("displacement", at.into(), seconds);
        let toward_rest = |rest: DVec2, _| {
            displacement(rest, seconds).map_or(position, |[x, _, y]| position - DVec2::new(x.into(), y.into()))
        };
        let rest = (0..endless::INVERSE_STEPS).fold(position, toward_rest);
        let moved =
            |seconds: f64| displacement(rest, seconds).or_else(|| Some([0.0, self.height(x, y, seconds)?, 0.0]));
        let step = VELOCITY_STEP.min(0.25 * self.manifest.duration / self.manifest.frames as f64);
        let (before, after) = (moved(seconds - step)?, moved(seconds + step)?);
        Some([0, 2, 1].map(|axis| (after[axis] - before[axis]) / (2.0 * step) as f32))
    }

    /// The frames of one of its textures that show after `seconds`.
    pub(crate) fn blend(&self, texture: &Texture, seconds: f64) -> FrameBlend {
        let blend = FrameBlend::at(seconds / self.manifest.duration, texture.frames(), self.manifest.loops);
        if self.manifest.playback == Playback::Stepped { FrameBlend { share: 0.0, ..blend } } else { blend }
    }

    fn values<const CHANNELS: usize>(&self, map: &str, position: [f64; 2], seconds: f64) -> Option<[f32; CHANNELS]> {
        let texture = self.texture(map).filter(|texture| texture.channels() >= CHANNELS)?;
        let uv = [0, 1]
            .map(|axis| position[axis] / self.manifest.tile[axis])
            .map(|turns| if turns.is_finite() { turns } else { 0.0 });
        Some(std::array::from_fn(|channel| {
            texture.sample(channel, uv, self.blend(texture, seconds), Edge::of(self.manifest.tiles))
        }))
    }
}

fn finite(value: f64) -> f64 {
    if value.abs() < 1e15 { value } else { 0.0 }
}
