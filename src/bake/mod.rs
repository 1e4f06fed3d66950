//! The pipeline: a recipe is planned, its bakers run, and their maps are kept in memory or written as files.

mod bakers;
#[cfg(feature = "cli")]
pub mod check;
mod file_set;
mod memory;
#[cfg(feature = "cli")]
pub mod pack;
mod pipeline;
mod plan;
mod warnings;
mod write;

#[cfg(feature = "cli")]
pub use memory::in_units;
#[cfg(feature = "viewer")]
pub use memory::{DEFAULT_LIMIT, check_memory};
pub use plan::Plan;
pub use write::Report;
