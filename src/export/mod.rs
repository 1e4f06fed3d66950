//! From images of floats to texture files and back, and the safe writing of every file.

pub mod containers;
mod encoding;
mod frame_cache;
pub mod glb;
mod map_exporter;
mod map_info;
pub mod output;
mod preview;
mod settings;
mod texture_layout;
mod texture_writer;

pub use encoding::Encoding;
pub use map_exporter::MapExporter;
pub use map_info::{MapInfo, Repetition};
pub use settings::{
    Compress, Format, Green, Layout, Origin, OutputSettings, Playback, Target, check_name, is_plain,
    reserved_name_warning,
};
pub use texture_layout::{StorageRules, TextureLayout, image_format, query_size};
