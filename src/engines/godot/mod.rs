//! Godot 4.

mod flipbook_shader;
mod import;

use super::language::Language;
use super::shader::ShaderRules;
use super::sidecar::{Sampling, sidecars};
use super::{Artifact, Engine, Export};
use crate::export::StorageRules;
use crate::export::output::Owner;

const RULES: ShaderRules = ShaderRules { slices_atlases: true, ..ShaderRules::new(Language::Godot, "gdshader") };

pub struct Godot;

impl StorageRules for Godot {
    fn prefers_arrays(&self) -> bool {
        true
    }
}

impl Engine for Godot {
    fn shader_rules(&self) -> ShaderRules {
        RULES
    }

    fn artifacts<'a>(&self, export: Export<'a>) -> Vec<Artifact<'a>> {
        let (images, mips) =
            (export.textures.iter().filter(|texture| texture.format.is_image()), Sampling::of(export).mips);
        let imports =
            images.flat_map(|texture| sidecars(texture, "import", move |_, lines| import::edit(lines, texture, mips)));
        let shader =
            Artifact::text(RULES.file_name(export.manifest), Owner::Bake, move |_, _| flipbook_shader::source(export));
        imports.chain([shader]).collect()
    }

    fn imports_with_mips(&self) -> bool {
        true
    }
}
