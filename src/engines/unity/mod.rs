//! Unity, with the Universal Render Pipeline.

mod controls;
mod meta;
mod prefab;
mod shader_graph;

use super::language::Language;
use super::material::Material;
use super::shader::{Binding, Shader, ShaderRules};
use super::sidecar::{Sampling, sidecars};
use super::{Artifact, Engine, Export, functions};
use crate::export::output::Owner;
use crate::export::{Encoding, Format, Layout, Origin, OutputSettings, StorageRules, TextureLayout};

const RULES: ShaderRules = ShaderRules {
    slices_atlases: true,
    // Its importer turns every file upside down, except for BC7 blocks.
    flips: |texture| texture.format != Format::Ktx2 && texture.info.encoding != Encoding::Bc7,
    unpack_normal: Some("UnpackNormal"),
    ..ShaderRules::new(Language::Hlsl, "hlsl")
};

pub struct Unity;

impl StorageRules for Unity {
    /// So that BC7 ends up the same way round as everything that the importer flips.
    fn origin(&self, format: Format, encoding: Encoding) -> Origin {
        if format == Format::Dds && encoding == Encoding::Bc7 { Origin::Bottom } else { Origin::Top }
    }

    /// A project in Gamma colour space clamps an EXR's negative values.
    fn needs_unsigned_exr(&self) -> bool {
        true
    }
}

impl Engine for Unity {
    fn shader_rules(&self) -> ShaderRules {
        RULES
    }

    fn artifacts<'a>(&self, export: Export<'a>) -> Vec<Artifact<'a>> {
        let (sampling, material) = (Sampling::of(export), Material::of(self, export));
        let textures =
            export.all_textures().filter(|texture| texture.format.is_image() || texture.format == Format::Dds);
        let metas = textures.flat_map(|texture| {
            sidecars(texture, "meta", move |path, lines| meta::edit(path, lines, texture, sampling))
        });
        let others: Vec<_> = material.iter().flat_map(prefab::artifacts).collect();
        let shader = Artifact::text(RULES.file_name(export.manifest), Owner::Bake, move |_, _| {
            let shader = Shader::new(RULES, export);
            functions::source(&shader, &shader_graph::source(&shader, material.as_ref()))
        });
        metas.chain([shader]).chain(others).collect()
    }

    fn runtime(&self) -> Vec<Artifact<'static>> {
        prefab::runtime()
    }

    fn imports(&self, texture: &TextureLayout) -> bool {
        texture.format != Format::Ktx2 && (texture.format != Format::Dds || texture.info.layout != Layout::Array)
    }

    fn draws_query_maps(&self) -> bool {
        true
    }

    /// The shape is drawn from its copy, whatever its own file is.
    fn binds(&self, texture: &TextureLayout) -> bool {
        let is_one_texture = RULES.binding(texture) != Binding::Array || texture.info.layout == Layout::Atlas;
        texture.format != Format::Raw && (texture.meaning().is_geometry() || (self.imports(texture) && is_one_texture))
    }

    fn imports_with_mips(&self) -> bool {
        true
    }

    fn compresses_normals(&self) -> bool {
        true
    }

    fn warning(&self, texture: &TextureLayout, _: &OutputSettings) -> Option<String> {
        let warning = "most phones cannot read BC; leave out `compress` and `format`, and Unity compresses normals for each platform";
        texture.info.encoding.is_block().then(|| warning.into())
    }
}
