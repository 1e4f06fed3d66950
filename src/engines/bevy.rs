//! Bevy.

use super::language::Language;
use super::material::runtime::{self, sources};
use super::material::{Material, Waves};
use super::shader::{self, Shader, ShaderRules};
use super::sidecar::{Sampling, set_flags, set_indented, sidecars, start_from};
use super::{Artifact, Engine, Export};
use crate::asset::BandConstants;
use crate::export::output::Owner;
use crate::export::{Format, Green, Layout, Origin, OutputSettings, StorageRules, TextureLayout};
use crate::image::reader::Depth;
use crate::maps::MapSpec;

pub struct Bevy;

impl StorageRules for Bevy {
    fn format(&self, _: &MapSpec, _: &OutputSettings) -> Format {
        Format::Ktx2
    }

    fn prefers_arrays(&self) -> bool {
        true
    }

    fn needs_query_maps(&self) -> bool {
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
            .map(|extension| shader::artifact(ShaderRules { extension, ..self.shader_rules() }, export));
        metas.chain(shaders).chain(Material::of(self, export).into_iter().flat_map(plugin)).collect()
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

    fn imports(&self, _: &TextureLayout) -> bool {
        true
    }

    fn warning(&self, texture: &TextureLayout, _: &OutputSettings) -> Option<String> {
        let warning = "an EXR needs Bevy's feature `exr`, and loads as 32-bit floats, which many GPUs cannot filter; leave out `format`";
        (texture.format == Format::Exr).then(|| warning.into())
    }
}

fn edit_meta(lines: &mut Vec<String>, texture: &TextureLayout, Sampling { stepped, tiles, .. }: Sampling) {
    let is_fresh = start_from(lines, "meta_format_version", include_str!("../../shaders/bevy/image.meta"));
    let wraps =
        ["address_mode_u", "address_mode_v", "address_mode_w"].map(|key| (key, tiles, ["ClampToEdge,", "Repeat,"]));
    set_flags(lines, &wraps, is_fresh);
    set_flags(lines, &[("mag_filter", stepped, ["Linear,", "Nearest,"])], is_fresh);
    set_indented(lines, "is_srgb", &format!("{},", texture.info.srgb));
}

fn plugin(material: Material<'_>) -> Vec<Artifact<'_>> {
    let (name, copied) = (&material.export.manifest.name, material.clone());
    let shader = || {
        Language::Wgsl.core()
            + &sources!("bevy": "waves.wgsl", "bodies.wgsl", "surface.wgsl").map(|(_, text)| text).join("\n")
    };
    let files = sources!("bevy": "bevy_0_19.rs", "bevy_0_20.rs", "imports.wgsl", "imports.wesl", "plugin/mod.rs", "plugin/bake.rs", "plugin/body.rs", "plugin/material.rs", "plugin/meshes.rs", "plugin/textures.rs", "plugin/water.rs");
    let others = [
        Artifact::text(format!("{name}_waves.rs"), Owner::Bake, move |_, _| constants(&material)),
        Artifact::bytes(format!("{name}_waves.bin"), Owner::Bake, move || copied.shape_bytes()),
        runtime::text("material.wgsl", "//", shader),
        runtime::lace(),
    ];
    others.into_iter().chain(files.map(runtime::copy)).collect()
}

/// `NAME_waves.rs`: an expression of the plugin's type `Bake`.
fn constants(material: &Material) -> String {
    let (manifest, waves) = (material.export.manifest, Waves::of(material));
    let singles = |values: &[f64]| format!("{:?}", values.iter().map(|value| *value as f32).collect::<Vec<_>>());
    let map = |texture: &&TextureLayout| {
        let (name, info) = (texture.map.name, &manifest.maps[texture.map.name]);
        format!(
            "        ({name:?}, include_bytes!({:?}), &{}, &{}),\n",
            info.files[0],
            singles(&info.scale),
            singles(&info.offset)
        )
    };
    let mut fields = vec![
        ("maps", format!("&[\n{}    ]", material.textures.iter().map(map).collect::<String>())),
        ("shape", format!("include_bytes!({:?})", format!("{}_waves.bin", manifest.name))),
        ("size", format!("{:?}", waves.size)),
        ("layers", waves.layers.to_string()),
        ("channels", format!("&{:?}", waves.channels)),
        ("reach", format!("{:?}", waves.reach as f32)),
        ("spacing", format!("{:?}", waves.spacing as f32)),
        ("period", format!("{:?}", waves.period)),
        ("surface", singles(&material.pool_size().unwrap_or_default())),
    ];
    let bodies = waves.bodies.iter().map(|body| {
        format!(
            "({}, {}, {:?}, &{:?}, {:?})",
            singles(&body.centre),
            singles(&body.extent),
            body.size,
            body.uniforms,
            body.offsets
        )
    });
    fields.push(("bodies", format!("&[{}]", bodies.collect::<Vec<_>>().join(", "))));
    if waves.bands.is_empty() {
        let shader = Shader::new(Bevy.shader_rules(), material.export);
        let normal = shader.normal_pair().map(|[first, _]| first);
        let lost = normal.and_then(|normal| shader.lost_variances(normal)).unwrap_or_default();
        fields.extend([
            ("tile", format!("{:?}", waves.tile)),
            ("duration", format!("{:?}", waves.duration)),
            ("loops", waves.loops.to_string()),
            ("cross_fades", waves.cross_fades.to_string()),
            ("scroll", format!("{:?}", waves.scroll)),
            (
                "green",
                if normal.is_some_and(|normal| normal.info.green == Some(Green::Down)) { "-1.0" } else { "1.0" }.into(),
            ),
            ("lost_variance", format!("[{}, {}]", singles(&lost[0]), singles(&lost[1]))),
        ]);
    } else {
        let BandConstants { bands, motions, choppiness, foam } = BandConstants::of(manifest);
        fields.extend([
            ("bands", format!("&[{}]", bands.iter().map(|band| singles(band)).collect::<Vec<_>>().join(", "))),
            ("motions", format!("&{motions:?}")),
            ("choppiness", format!("{:?}", choppiness as f32)),
            ("foam", singles(&foam)),
            ("caustics_band", waves.caustics_band().to_string()),
        ]);
    }
    let fields: String = fields.iter().map(|(key, value)| format!("    {key}: {value},\n")).collect();
    format!(
        "// Written by waterbake, and replaced by each bake. Include it where the plugin's `Bake` is in scope.\nBake {{\n{fields}    ..Bake::FLAT\n}}\n"
    )
}
