//! An ocean on a terrain. The swell is solved with the mild-slope equation, and kept as maps that a shader plays.

mod bed;
mod dispersion;
mod incident;
mod layout;
mod picture;
mod play;
mod settings;
mod shelter;
mod solve;
mod stepper;
mod surf;

pub use bed::Bed;
pub use layout::{Layout, SwellWave, WAVE_COUNT};
pub use picture::plan_picture;
pub use play::{Coast, INLAND};
pub use settings::OceanSettings;
pub use shelter::{Wind, coast_map};
pub use surf::{rounded, swell_maps};

/// The maps of a coast. Each has four channels.
pub const MAPS: [&str; 3] = ["bed", "swell", "swell2"];
