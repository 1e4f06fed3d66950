//! The water material, as far as it is the same in every engine and in the viewer: its shaders, controls, maps and
//! constants, and its surface on the CPU.

mod bands;
pub mod body;
pub mod coast;
pub mod controls;
mod look;
mod maps;
pub mod shaders;
pub mod waves;
mod weather;

pub use bands::BandConstants;
pub use look::Look;
pub use maps::{Features, Role, lost_variances};
pub use waves::Waves;
pub use weather::Weather;
