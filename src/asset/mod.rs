//! Baked water in memory, and looking it up on the CPU.

mod manifest;
mod reader;

use std::collections::BTreeMap;
use std::path::Path;

use crate::error::Result;
use crate::export::Playback;
use crate::image::texture::{FrameBlend, Texture};
use crate::math::grid::Edge;

pub use manifest::{Manifest, SurfaceInfo};
pub use reader::read_map;

/// The maps of one bake, decoded.
///
/// Positions are metres: x runs right and y down the image, and the tile repeats. Look-ups are bilinear, and pass
/// from frame to frame as the generated shaders do, so a boat that floats by them sits on the water that is drawn.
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
}

impl Asset {
    /// Reads a manifest and every map that it lists, in any format that waterbake writes.
    ///
    /// Each channel of each pixel takes four bytes, and no limit is set on their sum.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let (manifest, folder) = (Manifest::open(&path)?, path.as_ref().parent().unwrap_or(Path::new("")));
        let textures = manifest
            .maps
            .iter()
            .map(|(name, info)| Ok((name.clone(), read_map(folder, &manifest, info)?)))
            .collect::<Result<_>>()?;
        Ok(Self { manifest, textures, warnings: Vec::new() })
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

    /// Metres above the rest level at (`x`, `y`) after `seconds`; `None` without a `height` map.
    pub fn height(&self, x: f64, y: f64, seconds: f64) -> Option<f32> {
        self.values("height", [x, y], seconds).map(|[height]| height)
    }

    /// The unit normal along x, along y and up, at (`x`, `y`) after `seconds`; `None` without a `normal` map.
    pub fn normal(&self, x: f64, y: f64, seconds: f64) -> Option<[f32; 3]> {
        let [right, up_the_image, out] = self.values("normal", [x, y], seconds)?;
        let length = (right * right + up_the_image * up_the_image + out * out).sqrt().max(1e-12);
        Some([right / length, -up_the_image / length, out / length])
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
