//! The pipeline: a recipe is planned, its bakers run, and their maps are kept in memory or written as files.

mod aseprite;
mod bakers;
#[cfg(feature = "cli")]
pub mod check;
mod coast;
mod edits;
mod endless;
mod estimate;
mod file_set;
#[cfg(feature = "cli")]
pub mod init;
mod memory;
mod meshes;
mod ownership;
#[cfg(feature = "cli")]
pub mod pack;
mod pipeline;
mod plan;
pub mod refresh;
mod scene;
pub mod scene_sources;
mod streams;
mod tiles;
mod warnings;
mod write;

#[cfg(feature = "cli")]
pub use file_set::FileSet;
#[cfg(feature = "viewer")]
pub use memory::DEFAULT_LIMIT;
#[cfg(feature = "cli")]
pub use memory::in_units;
pub use plan::Plan;
pub use write::Report;
