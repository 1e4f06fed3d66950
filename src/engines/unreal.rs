//! Unreal Engine 5.

use super::language::Language;
use super::material::Material;
use super::shader::{Binding, Shader, ShaderRules};
use super::{Artifact, Engine, Export, functions, node};
use crate::export::output::Owner;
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

    fn artifacts<'a>(&self, export: Export<'a>) -> Vec<Artifact<'a>> {
        let (rules, material) = (self.shader_rules(), Material::of(self, export));
        vec![Artifact::text(rules.file_name(export.manifest), Owner::Bake, move |_, _| {
            let shader = Shader::new(rules, export);
            functions::source(
                &shader,
                &material.as_ref().map(|material| custom_node(&shader, material)).unwrap_or_default(),
            )
        })]
    }

    /// The user gives the node its textures, however they were made.
    fn binds(&self, texture: &TextureLayout) -> bool {
        texture.format != Format::Raw
    }

    fn compresses_normals(&self) -> bool {
        true
    }

    fn warning(&self, texture: &TextureLayout, output: &OutputSettings) -> Option<String> {
        if texture.info.encoding.is_block() {
            return Some("it refuses a block-compressed file; leave out `compress`, which Unreal does itself".into());
        }
        let is_array = self.shader_rules().binding(texture) == Binding::Array;
        let [width, height] = if is_array { texture.info.size } else { texture.info.stored_size() };
        // A tile set and the maps of a lake or river are drawn without mips.
        let wants_mips = output.mips != Some(false) && !texture.map.is_sheet && texture.map.body.is_none();
        (wants_mips && !(width.is_power_of_two() && height.is_power_of_two())).then(|| {
            format!("a texture of {width}x{height} may get no mips; make its sides and its number of frames powers of two, with no gutter, or use `--set output.mips=false`")
        })
    }
}

fn custom_node(shader: &Shader, material: &Material) -> String {
    let name = format!("{}_node", shader.prefix);
    let arguments = node::listed(shader, material, |map, _| shader.rules.language.texture_arguments(map));
    let inputs = node::listed(shader, material, |map, _| format!("{map}, {map}Sampler"));
    let code = format!(
        "// The Custom node's code:\n// return {name}({inputs}, Position, CameraPosition, Seconds, Scale, Normal, Roughness, Foam);\n"
    );
    let wrapper = include_str!("../../runtimes/unreal/node.ush").to_owned() + &code;
    node::source(shader, material, &wrapper, vec![("NODE".into(), name), ("ARGUMENTS".into(), arguments)])
}
