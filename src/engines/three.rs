//! three.js.

use super::Engine;
use super::language::Language;
use super::shader::{Binding, ShaderRules};
use crate::export::{Compress, Format, OutputSettings, StorageRules, TextureLayout, image_format};
use crate::maps::MapSpec;

pub struct Three;

impl StorageRules for Three {
    fn format(&self, map: &MapSpec, output: &OutputSettings) -> Format {
        // Its DDS loader reads none of our block formats.
        image_format(map, output, if output.compress == Compress::Bc { Format::Ktx2 } else { Format::Dds })
    }
}

impl Engine for Three {
    fn shader_rules(&self) -> ShaderRules {
        ShaderRules { flips_images: true, ..ShaderRules::new(Language::Glsl, "glsl") }
    }

    fn imports(&self, texture: &TextureLayout) -> bool {
        match texture.format {
            Format::Dds => false,
            Format::Ktx2 => self.shader_rules().binding(texture) != Binding::Array,
            _ => true,
        }
    }

    /// What WebGL 2 promises.
    fn max_side(&self) -> usize {
        2048
    }
}
