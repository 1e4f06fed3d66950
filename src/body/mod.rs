//! Lakes and rivers: their outlines, their maps and meshes, and a landscape around them.

mod contour;
mod distance;
mod falls;
mod foam;
mod lake;
pub mod land;
mod maps;
mod outline;
mod river;
mod settings;
mod site;
pub mod stream;
mod tiles;
mod triangulate;

pub use falls::with_mist;
pub use maps::{BodyMaps, Current, Mesh, SAME_LEVEL, join};
pub use settings::{Body, River};
pub use site::{Shape, Site};
pub use tiles::{Atlas, BodyTile, split};
