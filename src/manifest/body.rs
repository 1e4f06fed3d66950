//! A lake or river, as the manifest describes it.

use std::collections::BTreeMap;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::export::MapInfo;
use crate::math::region::Region;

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
    /// `shore` and `depth`, a river's `flow`, `foam` and `level`, and `normal` and `normal2` if it has its own.
    pub maps: BTreeMap<String, MapInfo>,
}

impl BodyInfo {
    pub(super) fn is_sane(&self) -> bool {
        let is_placed = self.origin.iter().chain([&self.level]).all(|number| number.abs() < 1e15);
        is_placed && self.extent.iter().all(|side| (1e-9..1e15).contains(side)) && !self.size.contains(&0)
    }

    pub(crate) fn region(&self) -> Region {
        let pixel = DVec2::from(self.extent) / DVec2::from(self.size.map(|side| side as f64));
        Region { origin: self.origin.into(), pixel, size: self.size }
    }
}
