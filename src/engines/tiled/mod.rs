//! Tiled, the map editor.

mod merge;
mod tsx;

use super::language::Language;
use super::shader::ShaderRules;
use super::{Artifact, Engine, Export};
use crate::export::output::Owner;
use crate::export::{Format, Layout, OutputSettings, StorageRules, TextureLayout};
use crate::maps::MapSpec;

pub struct Tiled;

impl StorageRules for Tiled {
    fn format(&self, _: &MapSpec, _: &OutputSettings) -> Format {
        Format::Png
    }
}

impl Engine for Tiled {
    /// It has no shaders. These rules only say that an atlas stays an atlas.
    fn shader_rules(&self) -> ShaderRules {
        ShaderRules { makes_mips: false, ..ShaderRules::new(Language::Glsl, "glsl") }
    }

    /// A tile set with its terrain, or else one animated tile of the map that is most like a picture.
    fn artifacts<'a>(&self, export: Export<'a>) -> Vec<Artifact<'a>> {
        let textures = || export.textures.iter().filter(|texture| self.imports(texture));
        let picture = textures().find(|texture| texture.map.name == "caustics").or(textures().next());
        let name = format!("{}.tsx", export.manifest.name);
        let artifact = |texture: &'a TextureLayout| {
            Artifact::text(name, Owner::Merged, move |_, present| {
                let fresh = tsx::tileset(export.manifest, texture);
                let edited = present.filter(|present| present.is_edited);
                edited.and_then(|edited| merge::merged(edited, &fresh, export)).unwrap_or_else(|| tsx::print(&fresh))
            })
        };
        picture.map(artifact).into_iter().collect()
    }

    fn has_shaders(&self) -> bool {
        false
    }

    fn imports(&self, texture: &TextureLayout) -> bool {
        texture.format == Format::Png && texture.info.files.len() == 1 && texture.info.layout != Layout::Array
    }
}
