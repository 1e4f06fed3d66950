//! Unity.

use std::path::Path;

use super::language::Language;
use super::shader::{self, ShaderRules};
use super::sidecar::{Sampling, set_flags, set_indented, sidecars, start_from};
use super::{Artifact, Engine, Export};
use crate::export::{Format, Origin, StorageRules, TextureLayout};
use crate::image::texture::Meaning;

pub struct Unity;

impl StorageRules for Unity {
    /// Unity passes a DDS file's rows straight to the GPU.
    fn origin(&self, format: Format) -> Origin {
        if format == Format::Dds { Origin::Bottom } else { Origin::Top }
    }
}

impl Engine for Unity {
    fn shader_rules(&self) -> ShaderRules {
        let hlsl = ShaderRules::new(Language::Hlsl, "hlsl");
        ShaderRules { slices_atlases: true, flips_images: true, unpack_normal: Some("UnpackNormal"), ..hlsl }
    }

    fn artifacts<'a>(&self, export: Export<'a>) -> Vec<Artifact<'a>> {
        let (images, sampling) =
            (export.textures.iter().filter(|texture| texture.format.is_image()), Sampling::of(export));
        let metas = images.flat_map(|texture| {
            sidecars(texture, "meta", move |path, lines| edit_meta(path, lines, texture, sampling))
        });
        metas.chain([shader::artifact(self.shader_rules(), export)]).collect()
    }

    fn imports_with_mips(&self) -> bool {
        true
    }

    fn compresses_normals(&self) -> bool {
        true
    }

    fn warning(&self, texture: &TextureLayout) -> Option<String> {
        let warning = "most phones cannot read BC; without it, Unity compresses normals for each platform";
        texture.info.encoding.is_block().then(|| warning.into())
    }
}

fn edit_meta(path: &Path, lines: &mut Vec<String>, texture: &TextureLayout, sampling: Sampling) {
    let is_fresh = start_from(lines, "guid:", include_str!("../../shaders/unity/texture.meta"));
    if is_fresh {
        // From the path, so that one recipe baked into two folders of a project gets two ids.
        let guid =
            xxhash_rust::xxh3::xxh3_128(std::path::absolute(path).unwrap_or_default().as_os_str().as_encoded_bytes());
        // Unity picks a compression for each platform, which normals can take; data and pixel art cannot.
        let compressed = texture.meaning() == Meaning::Normal && !texture.info.encoding.is_float();
        set_indented(lines, "guid", &format!("{guid:032x}"));
        if !compressed {
            lines.iter_mut().for_each(|line| *line = line.replace("textureCompression: 1", "textureCompression: 0"));
        }
    }
    let is_array = Unity.shader_rules().slices(texture);
    let Sampling { mips, stepped, tiles } = sampling;
    let flags = [
        ("enableMipMap", mips, ["0", "1"]),
        ("filterMode", stepped, ["2", "0"]),
        ("wrapU", tiles, ["1", "0"]),
        ("wrapV", tiles, ["1", "0"]),
    ];
    set_flags(lines, &flags, is_fresh);
    let [columns, rows] = if is_array { [texture.info.columns, texture.info.rows] } else { [1, 1] };
    let mut required = vec![
        ("sRGBTexture", usize::from(texture.info.srgb)),
        ("nPOTScale", 0),
        ("textureShape", if is_array { 4 } else { 1 }),
        ("flipbookColumns", columns),
        ("flipbookRows", rows),
    ];
    required.extend((texture.meaning() == Meaning::Normal).then_some(("textureType", 1)));
    required.extend((texture.meaning() == Meaning::ComplexSlope).then_some(("alphaIsTransparency", 0)));
    // A cap below Unity's own of 2048 is the user's choice; any other must not shrink the atlas.
    let side = texture.info.stored_size().into_iter().fold(2048, usize::max).next_power_of_two();
    for line in lines.iter_mut() {
        if let Some((indent, cap)) = line.split_once("maxTextureSize: ")
            && cap.trim().parse().is_ok_and(|cap: usize| (2048..side).contains(&cap))
        {
            *line = format!("{indent}maxTextureSize: {side}");
        }
    }
    for (key, value) in required {
        if !set_indented(lines, key, &value.to_string()) && key != "sRGBTexture" {
            lines.push(format!("  {key}: {value}"));
        }
    }
}
