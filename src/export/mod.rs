//! From frames of floats to files and a manifest, and back.

mod advice;
mod containers;
mod encoding;
mod engines;
mod lane;
mod manifest;
mod preview;
mod reader;
mod set;
mod settings;
mod sheet;
mod sink;
mod spool;
mod stage;
mod writer;

pub use advice::output_advice;
pub use containers::write_animation;
pub use encoding::Encoding;
pub use manifest::{Manifest, MapInfo, SurfaceInfo};
pub use reader::read_map;
pub use set::{Accept, Findings, Report, Set};
pub use settings::{Compress, Format, Green, Layout, Origin, OutputSettings, Playback, Target, check_name};
pub use sheet::{Sheet, Subject};
pub use stage::replace_file;
