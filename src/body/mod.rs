//! The shapes of bodies of water: outlines, distances to their shores, and triangles that fill them.

mod distance;
mod outline;
mod triangulate;

pub use outline::Outline;
#[cfg(feature = "viewer")]
pub use {
    distance::ShoreField,
    triangulate::{delaunay, triangulate},
};
