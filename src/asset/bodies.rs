//! The lakes and rivers of a baked scene, and looking them up on the CPU.

use std::collections::BTreeMap;

use glam::{DVec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::Asset;
use crate::body::Region;
use crate::export::MapInfo;
use crate::image::texture::Texture;
use crate::maps::body_map_key;

/// Metres. Bodies whose surfaces are closer than this are one water, as a river is with its lake.
const SAME_LEVEL: f64 = 0.05;

/// One lake or river of a [`Manifest`](crate::Manifest). Lengths are metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BodyInfo {
    /// Its name in the scene.
    pub name: String,
    /// Its glTF file, beside the manifest.
    pub mesh: String,
    /// The world's (x, z) of its maps' top left corner.
    pub origin: [f64; 2],
    /// The width and length that its maps cover.
    pub extent: [f64; 2],
    /// Its maps' width and height in pixels.
    pub size: [usize; 2],
    /// The world's y of a lake's surface, or of a river's mouth.
    pub level: f64,
    /// `shore` and `depth`, and a river's `flow`, `foam` and `level`.
    pub maps: BTreeMap<String, MapInfo>,
}

impl BodyInfo {
    pub(super) fn is_sane(&self) -> bool {
        let is_placed = self.origin.iter().chain([&self.level]).all(|number| number.abs() < 1e15);
        is_placed && self.extent.iter().all(|side| (1e-9..1e15).contains(side)) && !self.size.contains(&0)
    }

    fn region(&self) -> Region {
        let pixel = DVec2::from(self.extent) / DVec2::from(self.size.map(|side| side as f64));
        Region { origin: self.origin.into(), pixel, size: self.size }
    }
}

/// The water at one position.
pub(super) struct Surface {
    pub level: f64,
    pub normal: Vec3,
    pub velocity: Vec3,
    pub depth: f32,
}

impl Asset {
    /// One of the maps of the first lake or river with this name, such as `shore`.
    pub fn body_texture(&self, body: &str, map: &str) -> Option<&Texture> {
        self.texture(&body_map_key(self.manifest.bodies.iter().position(|info| info.name == body)?, map))
    }

    /// Whether (`x`, `y`) lies in a scene's lake or river, and not on land or a rock. Water that tiles is everywhere.
    pub fn is_over_water(&self, x: f64, y: f64) -> bool {
        self.manifest.bodies.is_empty() || self.body_surface(x, y).is_some()
    }

    /// Metres of water at (`x`, `y`) in a scene's lake or river; `None` elsewhere.
    pub fn depth(&self, x: f64, y: f64) -> Option<f32> {
        self.body_surface(x, y).map(|surface| surface.depth)
    }

    /// The highest water at a position. Vectors are along x, along y and up.
    pub(super) fn body_surface(&self, x: f64, y: f64) -> Option<Surface> {
        let (position, bodies) = (DVec2::new(super::finite(x), super::finite(y)), &self.manifest.bodies);
        let plane =
            |body: usize, map: &str, channel: usize| self.texture(&body_map_key(body, map))?.frames[0].get(channel);
        let sample = |body: usize, map: &str, channel: usize, at: DVec2| {
            plane(body, map, channel).map_or(0.0, |plane| bodies[body].region().sample(plane, at))
        };
        let is_wet = |body: &usize| {
            plane(*body, "shore", 0).is_some_and(|shore| bodies[*body].region().shore(shore, position) > 0.0)
        };
        let level = |body: &usize| bodies[*body].level + f64::from(sample(*body, "level", 0, position));
        let wet = || (0..bodies.len()).filter(is_wet);
        let top = wet().max_by(|a, b| level(a).total_cmp(&level(b)))?;
        let joined = || wet().filter(|body| level(body) > level(&top) - SAME_LEVEL);
        let flow: Vec2 = joined().map(|body| Vec2::from([0, 1].map(|axis| sample(body, "flow", axis, position)))).sum();
        let slope = Vec2::from([DVec2::X, DVec2::Y].map(|axis| {
            let step = axis * bodies[top].region().pixel;
            (sample(top, "level", 0, position + step) - sample(top, "level", 0, position - step))
                / (2.0 * step.length() as f32)
        }));
        let depth = joined().map(|body| sample(body, "depth", 0, position)).fold(0.0, f32::max);
        Some(Surface {
            level: level(&top),
            normal: (-slope).extend(1.0).normalize_or(Vec3::Z),
            velocity: flow.extend(flow.dot(slope)),
            depth,
        })
    }
}
