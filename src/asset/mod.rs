//! Baked water in memory, and looking it up on the CPU.

mod reader;

use std::path::Path;
use std::sync::Arc;

use glam::{DVec2, Vec3};

use crate::error::Result;
use crate::export::Target;
use crate::image::texture::{Meaning, Texture};
use crate::manifest::Manifest;
use crate::maps::Place;
use crate::material::Waves;
use crate::material::waves::{Probe, Textures};

pub use reader::read_map;

/// The maps of one bake, decoded.
///
/// Positions are metres: x runs right and y down the image, and the tile repeats. Look-ups are bilinear, and pass
/// from frame to frame, and a still scrolls, as in the engines. So a boat that floats by them sits on the water that is drawn.
///
/// For a scene, x and y are the world's x and z. Heights are the world's, and on land there are none.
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
    pub(crate) textures: Textures,
    pub(crate) warnings: Vec<String>,
    pub(crate) waves: Waves,
    /// The same from the displacement, if there is a height too and no engine draws that alone.
    displaced: Option<Waves>,
}

impl Asset {
    /// Reads a manifest and every map that it lists, in any format that waterbake writes.
    ///
    /// Each channel of each pixel takes four bytes, and no limit is set on their sum.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let (manifest, folder) = (Manifest::open(&path)?, path.as_ref().parent().unwrap_or(Path::new("")));
        let textures = manifest
            .all_maps()
            .map(|(name, info)| Ok((name, Arc::new(read_map(folder, &manifest, info)?))))
            .collect::<Result<_>>()?;
        Ok(Self::new(manifest, textures, Vec::new()))
    }

    pub(crate) fn new(manifest: Manifest, textures: Textures, warnings: Vec<String>) -> Self {
        let is_copied = manifest.target().is_some_and(Target::has_runtime);
        let mut others = textures.clone();
        let has_both = !is_copied && others.remove("height").is_some() && others.contains_key("displacement");
        let displaced = has_both.then(|| Waves::new(&manifest, &others, false));
        Self { waves: Waves::new(&manifest, &textures, is_copied), displaced, manifest, textures, warnings }
    }

    /// Whether it is endless water with both of its maps.
    #[cfg(feature = "cli")]
    pub(crate) fn is_endless(&self) -> bool {
        self.waves.bands.is_some()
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
        self.textures.get(map).map(Arc::as_ref)
    }

    /// One of the maps of the first lake or river with this name, such as `shore`.
    pub fn body_texture(&self, body: &str, map: &str) -> Option<&Texture> {
        self.texture(&Place::Body(self.manifest.bodies.iter().position(|info| info.name == body)?).key(map))
    }

    /// Whether (`x`, `y`) lies in a scene's water at rest, and not on land or a rock. Water that tiles is everywhere.
    pub fn is_over_water(&self, x: f64, y: f64) -> bool {
        self.waves.at_rest(DVec2::new(finite(x), finite(y))).is_some()
    }

    /// Metres above the rest level at (`x`, `y`) after `seconds`; `None` with no height, displacement or wave bands.
    pub fn height(&self, x: f64, y: f64, seconds: f64) -> Option<f32> {
        probe(&self.waves, [x, y, seconds]).filter(Probe::has_height).map(|probe| probe.height() as f32)
    }

    /// The unit normal along x, along y and up. It is that of the surface's shape or, if there is none, of the `normal` map.
    pub fn normal(&self, x: f64, y: f64, seconds: f64) -> Option<[f32; 3]> {
        self.normal_of(&probe(&self.waves, [x, y, seconds])?, [x, y, seconds])
    }

    /// The velocity of the water at the surface above (`x`, `y`), in metres a second along x, along y and up.
    ///
    /// A flipbook needs `displacement` for that, and for an engine no `height` beside it. With `height` alone, it is how
    /// fast the surface rises. `None` with neither.
    pub fn velocity(&self, x: f64, y: f64, seconds: f64) -> Option<[f32; 3]> {
        let probe = probe(self.displaced.as_ref().unwrap_or(&self.waves), [x, y, seconds]);
        probe.filter(Probe::has_height).map(|probe| probe.velocity().into())
    }

    /// Metres of water at (`x`, `y`) in a scene's water at rest; `None` on land, and in an open ocean.
    pub fn depth(&self, x: f64, y: f64) -> Option<f32> {
        self.waves.at_rest(DVec2::new(finite(x), finite(y)))?
    }

    /// All that is known of the water above (`x`, `y`) after `seconds`; `None` on land. It is quicker than asking for each.
    pub fn sample(&self, x: f64, y: f64, seconds: f64) -> Option<Sample> {
        let probe = probe(&self.waves, [x, y, seconds])?;
        let velocity =
            || if self.displaced.is_some() { self.velocity(x, y, seconds) } else { Some(probe.velocity().into()) };
        Some(Sample {
            height: probe.has_height().then(|| probe.height()),
            depth: probe.depth(),
            normal: self.normal_of(&probe, [x, y, seconds]),
            velocity: probe.has_height().then(velocity).flatten(),
            foam: probe.foam(),
        })
    }

    fn normal_of(&self, probe: &Probe, at: [f64; 3]) -> Option<[f32; 3]> {
        if probe.has_height() {
            return Some(probe.normal().into());
        }
        let ([x, y, seconds], map) =
            (at.map(finite), self.texture("normal").filter(|map| map.meaning == Meaning::Normal)?);
        let [right, up_the_image, out] = self.waves.clock.sample(map, DVec2::new(x, y), seconds);
        Some(Vec3::new(right, -up_the_image, out).normalize_or(Vec3::Z).into())
    }
}

/// The water above one position at one moment. A value that the bake does not have is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// Metres, as in [`Asset::height`].
    pub height: Option<f64>,
    /// Metres from the surface to the bed.
    pub depth: Option<f32>,
    /// As in [`Asset::normal`].
    pub normal: Option<[f32; 3]>,
    /// Metres a second, as in [`Asset::velocity`].
    pub velocity: Option<[f32; 3]>,
    /// The coverage of the foam on crests and in a current, from 0 to 1.
    pub foam: Option<f32>,
}

fn probe(waves: &Waves, at: [f64; 3]) -> Option<Probe<'_>> {
    let [x, y, seconds] = at.map(finite);
    waves.probe(DVec2::new(x, y), seconds)
}

fn finite(value: f64) -> f64 {
    if value.abs() < 1e15 { value } else { 0.0 }
}
