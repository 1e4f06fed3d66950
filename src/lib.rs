//! Bakes water for games: tileable, looping caustics, normal maps, heightmaps, displacement and foam.
//!
//! A [`Recipe`] describes one surface. [`Recipe::plan`] checks it, and the [`Plan`] bakes it to files with a
//! [`Manifest`], or to an [`Asset`] in memory. [`build`] does all of that in one call from a build script.
//!
//! ```
//! use waterbake::{Control, Recipe};
//!
//! let folder = tempfile::tempdir()?;
//! let plan = Recipe::preset("pool")?.set("size", 64)?.set("maps", ["caustics"])?.plan()?;
//! let report = plan.write(&folder, &Control::new())?;
//! assert_eq!(report.manifest.maps["caustics"].files, ["pool_caustics.png"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With `default-features = false`, nothing of the command line or the viewer is built.

#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod asset;
mod bake;
mod body;
pub mod build;
#[cfg(feature = "cli")]
mod cli;
mod coast;
mod control;
mod engines;
mod error;
mod export;
mod image;
mod manifest;
mod maps;
mod material;
mod math;
mod params;
mod recipe;
mod scene;
mod surface;
mod terrain;
#[cfg(feature = "viewer")]
mod viewer;

pub use crate::image::texture::{Meaning, Sequence, Texture};
pub use asset::{Asset, Sample};
pub use bake::{Plan, Report};
pub use body::BodyTile;
pub use body::stream::{FilledLake, Outlet};
pub use coast::SwellWave;
pub use control::Control;
pub use error::{Error, Result};
pub use export::{Encoding, Green, Layout, MapInfo, Origin, Playback};
pub use manifest::{BodyInfo, CoastInfo, Manifest, StreamsInfo};
pub use maps::tileset::{TileInfo, TilesetInfo, TilesetKind};
pub use recipe::Recipe;
pub use surface::bands::Band;

/// The `waterbake` binary's `main`. Not part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
