//! Bevy.

mod plugin;

use super::language::Language;
use super::material::Material;
use super::shader::ShaderRules;
use super::sidecar::{Sampling, set_flags, set_indented, sidecars, start_from};
use super::{Artifact, Engine, Export, functions};
use crate::export::{Encoding, Format, Layout, Origin, OutputSettings, StorageRules, TextureLayout};
use crate::image::reader::Depth;
use crate::image::texture::Meaning;
use crate::maps::MapSpec;

pub struct Bevy;

impl StorageRules for Bevy {
    fn format(&self, _: &MapSpec, _: &OutputSettings) -> Format {
        Format::Ktx2
    }

    fn prefers_arrays(&self) -> bool {
        true
    }

    /// Its loader refuses an EXR without R, G and B.
    fn needs_rgb_exr(&self) -> bool {
        true
    }

    /// Bevy takes 8-bit data for sRGB unless it is told otherwise, and cannot filter 16-bit integers everywhere.
    fn needs_float_data(&self) -> bool {
        true
    }
}

impl Engine for Bevy {
    fn shader_rules(&self) -> ShaderRules {
        ShaderRules { makes_mips: false, ..ShaderRules::new(Language::Wgsl, "wgsl") }
    }

    fn artifacts<'a>(&self, export: Export<'a>) -> Vec<Artifact<'a>> {
        let (textures, sampling) = (
            export.all_textures().filter(|texture| !matches!(texture.format, Format::Raw | Format::Exr)),
            Sampling::of(export),
        );
        let metas = textures.flat_map(|texture| {
            sidecars(texture, "meta", move |_, lines| edit_meta(lines, texture, sampling.for_texture(texture)))
        });
        // Bevy 0.19 imports WGSL, and 0.20 only WESL, of which WGSL is a subset.
        let shaders = ["wgsl", "wesl"]
            .map(|extension| functions::artifact(ShaderRules { extension, ..self.shader_rules() }, export));
        metas.chain(shaders).chain(Material::of(self, export).into_iter().flat_map(plugin::artifacts)).collect()
    }

    fn runtime(&self) -> Vec<Artifact<'static>> {
        plugin::runtime()
    }

    fn binds(&self, TextureLayout { format, info, map, .. }: &TextureLayout) -> bool {
        *format == Format::Ktx2
            && (info.layout == Layout::Array || map.count == 1)
            && info.gutter == 0
            && info.origin == Origin::Top
    }

    /// It loads an EXR as RGBA32F.
    fn imported_pixel_bytes(&self, texture: &TextureLayout) -> usize {
        match (texture.format, texture.info.encoding.pixel()) {
            (Format::Exr, _) => 16,
            (_, (1, Depth::U16)) => 2,
            (_, (_, depth)) => 4 * depth.bytes(),
        }
    }

    /// The plugin pads the bands' heights to four channels, and packs normals and caustics into half their bytes.
    fn drawn_bytes(&self, texture: &TextureLayout) -> usize {
        match (texture.meaning(), texture.info.encoding) {
            (Meaning::ComplexHeight, _) => 2 * texture.gpu_bytes(),
            (Meaning::Normal | Meaning::Light, Encoding::Rgba16F) => texture.gpu_bytes() / 2,
            _ => texture.gpu_bytes(),
        }
    }

    fn imports(&self, _: &TextureLayout) -> bool {
        true
    }

    fn warning(&self, texture: &TextureLayout, _: &OutputSettings) -> Option<String> {
        let warning = "an EXR needs Bevy's feature `exr`, and loads as 32-bit floats, which many GPUs cannot filter; leave out `format`";
        (texture.format == Format::Exr).then(|| warning.into())
    }
}

fn edit_meta(lines: &mut Vec<String>, texture: &TextureLayout, Sampling { stepped, tiles, .. }: Sampling) {
    let is_fresh = start_from(lines, "meta_format_version", include_str!("../../../runtimes/bevy/image.meta"));
    let wraps =
        ["address_mode_u", "address_mode_v", "address_mode_w"].map(|key| (key, tiles, ["ClampToEdge,", "Repeat,"]));
    set_flags(lines, &wraps, is_fresh);
    set_flags(lines, &[("mag_filter", stepped, ["Linear,", "Nearest,"])], is_fresh);
    set_indented(lines, "is_srgb", &format!("{},", texture.info.srgb));
}
