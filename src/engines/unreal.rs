//! Unreal Engine 5.

use super::Engine;
use super::language::Language;
use super::shader::{Binding, ShaderRules};
use crate::export::{Format, Green, OutputSettings, StorageRules, TextureLayout, image_format};
use crate::image::texture::Meaning;
use crate::maps::MapSpec;

pub struct Unreal;

impl StorageRules for Unreal {
    fn format(&self, map: &MapSpec, output: &OutputSettings) -> Format {
        match image_format(map, output, Format::Dds) {
            // Unreal takes a grey PNG for sRGB, and reads no sidecar that could say otherwise.
            Format::Png if matches!(map.tone.meaning(), Meaning::Light | Meaning::Cover) => Format::Exr,
            format => format,
        }
    }

    fn green(&self) -> Green {
        Green::Down
    }
}

impl Engine for Unreal {
    fn shader_rules(&self) -> ShaderRules {
        ShaderRules::new(Language::Hlsl, "ush")
    }

    fn compresses_normals(&self) -> bool {
        true
    }

    fn warning(&self, texture: &TextureLayout) -> Option<String> {
        let is_array = self.shader_rules().binding(texture) == Binding::Array;
        let [width, height] = if is_array { texture.info.size } else { texture.info.stored_size() };
        (!width.is_power_of_two() || !height.is_power_of_two()).then(|| {
            format!("a texture of {width}x{height} may get no mips; use powers of two for `size` and `frames`, and no gutter")
        })
    }
}
