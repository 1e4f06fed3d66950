//! A lake or river, as the manifest describes it.

use std::collections::BTreeMap;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::body::BodyTile;
use crate::body::stream::{FilledLake, Outlet};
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
    /// If there are any, its maps are an atlas of these rectangles of the world, and `origin` and `extent` are the box round them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tiles: Vec<BodyTile>,
    /// For the water of a scene's springs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub streams: Option<StreamsInfo>,
}

/// The streams and lakes of a scene's springs. Lengths are metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StreamsInfo {
    /// The side of a pixel.
    pub cell: f64,
    /// Where each spring's water ends up. One that was still spreading when the solver stopped has none.
    pub outlets: Vec<Option<Outlet>>,
    /// The hollows that they fill, the largest first.
    pub lakes: Vec<FilledLake>,
}

impl BodyInfo {
    pub(super) fn is_sane(&self) -> bool {
        let is_placed = self.origin.iter().chain([&self.level]).all(|number| number.abs() < 1e15);
        let is_in_atlas = |tile: &BodyTile| {
            let fits = |axis: usize| {
                tile.size[axis] > 0 && tile.corner[axis].saturating_add(tile.size[axis]) <= self.size[axis]
            };
            fits(0)
                && fits(1)
                && tile.origin.iter().all(|number| number.abs() < 1e15)
                && (1e-9..1e12).contains(&tile.pixel)
        };
        let has_tiles = self.tiles.len() <= 1024 && self.tiles.iter().all(is_in_atlas);
        is_placed && has_tiles && self.extent.iter().all(|side| (1e-9..1e15).contains(side)) && !self.size.contains(&0)
    }

    pub(crate) fn region(&self) -> Region {
        let pixel = DVec2::from(self.extent) / DVec2::from(self.size.map(|side| side as f64));
        Region { origin: self.origin.into(), pixel, size: self.size }
    }
}
