//! Godot 4.

mod controls;
mod flipbook_shader;
mod import;
mod pool_2d;
mod resource;
mod runtime;
mod scene;
mod sprite_frames;
mod tileset;
mod tileset_merge;

use super::language::Language;
use super::material::Material;
use super::shader::ShaderRules;
use super::sidecar::{Sampling, sidecars};
use super::{Artifact, Engine, Export};
use crate::export::output::Owner;
use crate::export::{Format, OutputSettings, StorageRules, TextureLayout, image_format};
use crate::image::texture::{Meaning, Sequence};
use crate::maps::MapSpec;

const RULES: ShaderRules = ShaderRules { slices_atlases: true, ..ShaderRules::new(Language::Godot, "gdshader") };

pub struct Godot;

impl StorageRules for Godot {
    /// Godot widens an EXR to RGBA, but keeps the format of a DDS. Flipbooks keep the file names that they were released with.
    fn format(&self, map: &MapSpec, output: &OutputSettings) -> Format {
        if map.sequence == Sequence::Bands { Format::Dds } else { image_format(map, output, Format::Dds) }
    }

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
            (export.all_textures().filter(|texture| texture.format.is_image()), Sampling::of(export).mips);
        let imports =
            images.flat_map(|texture| sidecars(texture, "import", move |_, lines| import::edit(lines, texture, mips)));
        if let Some(set) = &export.manifest.tileset {
            return imports.chain(tileset::artifacts(export, set)).collect();
        }
        let shader =
            Artifact::text(RULES.file_name(export.manifest), Owner::Bake, move |_, _| flipbook_shader::source(export));
        let sprites = export.textures.iter().filter(|texture| texture.is_sprite);
        let is_pattern = |texture: &&TextureLayout| {
            ["caustics", "image"].contains(&texture.map.name)
                && texture.meaning() != Meaning::Normal
                && self.binds(texture)
        };
        let scene = match (Material::of(self, export), export.textures.iter().find(is_pattern)) {
            (Some(material), _) => scene::artifacts(material),
            (None, pattern) => pattern.into_iter().flat_map(|texture| pool_2d::artifacts(export, texture)).collect(),
        };
        imports
            .chain([shader])
            .chain(sprites.map(|texture| sprite_frames::artifact(export.manifest, texture)))
            .chain(scene)
            .collect()
    }

    fn runtime(&self) -> Vec<Artifact<'static>> {
        runtime::spatial().chain(runtime::flat()).collect()
    }

    fn draws_query_maps(&self) -> bool {
        true
    }

    fn imported_pixel_bytes(&self, texture: &TextureLayout) -> usize {
        match (texture.format, texture.info.encoding.pixel()) {
            (Format::Exr, (_, depth)) => 4 * depth.bytes(),
            (_, (1, _)) => 1,
            _ => 4,
        }
    }

    fn imports_with_mips(&self) -> bool {
        true
    }
}
