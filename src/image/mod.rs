//! Images as floats: textures, reading image files, and measuring seams.

pub mod reader;
pub mod seams;
pub mod texture;
