//! Images as floats: textures, reading image files, and measuring seams.

pub mod clip;
pub mod palette;
pub mod paths;
pub mod reader;
pub mod seams;
pub mod texture;
