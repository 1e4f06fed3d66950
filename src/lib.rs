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
// The command line and the viewer use parts of the core that the library alone does not.
#![cfg_attr(not(feature = "viewer"), allow(dead_code, unused_imports))]

mod asset;
pub mod build;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod continuity;
mod control;
mod error;
mod export;
mod fourier;
mod grid;
mod maps;
mod pack;
mod params;
mod picture;
mod plan;
mod random;
mod recipe;
mod simd;
mod spares;
mod surface;
mod texture;
#[cfg(feature = "viewer")]
mod viewer;

pub use asset::Asset;
pub use control::Control;
pub use error::{Error, Result};
pub use export::{Encoding, Green, Layout, Manifest, MapInfo, Origin, Playback, Report};
pub use plan::Plan;
pub use recipe::Recipe;
pub use texture::Texture;

/// The `waterbake` binary's `main`. Not part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
