//! The maps, each made by a [`Baker`] from the one surface.

mod baker;
mod bands;
mod bodies;
mod caustics;
mod coast;
mod foam;
mod geometry;
mod lace;
mod normal;
#[cfg(feature = "cli")]
mod packed;
mod streams;
pub mod tileset;
mod tone;

use crate::params::choice;

pub use baker::{Baker, Emit, Findings, Job, MapSpec, Memory, Place};
pub use bands::BandBaker;
pub use bodies::{BakedSite, BodiesBaker};
pub use caustics::{CausticSettings, CausticsBaker, Style};
pub use coast::{CoastBaker, LandBaker};
pub use foam::FoamSettings;
pub use geometry::GeometryBaker;
pub use lace::{LaceBaker, LaceSettings};
pub use normal::{NormalSettings, from_height as normals_of, lost_slope_variance};
#[cfg(feature = "cli")]
pub use packed::PackedImages;
pub use streams::StreamsBaker;
pub use tone::{ToneMapping, ValueStats};

choice! {
    /// A map that a recipe can ask for.
    Map {
        Height = "height",
        Normal = "normal",
        Normal2 = "normal2",
        Caustics = "caustics",
        Displacement = "displacement",
        Foam = "foam",
        Lace = "lace",
        BandHeight = "band_height",
        BandSlope = "band_slope",
        Tileset = "tileset",
    }
}

/// The name of any map that a manifest can list, if this is one.
pub fn map_name(name: &str) -> Option<&'static str> {
    let others = bodies::MAPS.map(|map| map.0).into_iter().chain(crate::coast::MAPS).chain(["image"]);
    Map::WORDS.iter().copied().chain(others).find(|known| *known == name)
}
