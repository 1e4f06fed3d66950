//! A bake's textures and constants, as the `WATER_` macros that `shaders/material` and `shaders/core/node.hlsl` expect.

use super::{Material, Waves, uniform_name};
use crate::asset::BandConstants;
use crate::engines::language::Type::Floats;
use crate::engines::shader::Shader;
use crate::export::TextureLayout;
use crate::image::texture::Meaning;

/// A macro's name after `WATER_`, with its parameters, and its value.
pub type Macro = (String, String);

pub fn defines(macros: &[Macro]) -> String {
    macros.iter().map(|(name, value)| format!("#define WATER_{name} {value}\n")).collect()
}

/// What the engine's material includes after declaring the textures: the functions that play them, and the macros.
///
/// With `draws_copy`, the shape's textures are arrays that a script makes from the copy that queries read.
pub fn include(shader: &Shader, material: &Material, draws_copy: bool) -> String {
    let (language, prefix, waves) = (shader.rules.language, &shader.prefix, Waves::of(material));
    let is_copy = |texture: &TextureLayout| draws_copy && texture.meaning().is_geometry();
    let maps = || material.textures.iter().filter(|texture| texture.map.name != "lace");
    let mut source = shader.clock();
    source.extend(maps().filter(|texture| !is_copy(texture)).map(|texture| shader.playback(texture)));
    if draws_copy {
        let fields: [&[f64]; 8] =
            [&[1.0; 2], &[0.0], &[1.0; 2], &[0.0], &[0.0], &[0.0], &[1.0], &[waves.cross_fades.into()]];
        source += &language.struct_constant(&format!("{prefix}_copy"), "wb_Flipbook", &fields);
    }
    let macros = maps().flat_map(|texture| of_map(shader, texture, is_copy(texture)));
    let field = language.read("wb_field", "P", &language.floats(&[0.0; 4]));
    let macros = macros.chain(material.has_bodies().then(|| ("FIELD(P)".into(), field)));
    source + "\n" + &defines(&macros.chain([lace(shader)]).chain(constants(shader, material)).collect::<Vec<_>>())
}

pub fn lace(shader: &Shader) -> Macro {
    ("LACE(P, G)".into(), format!("({}.r)", shader.rules.language.read("wb_lace", "P", "G")))
}

pub fn of_map(shader: &Shader, texture: &TextureLayout, is_copy: bool) -> Vec<Macro> {
    let (language, prefix, map, name) =
        (shader.rules.language, &shader.prefix, texture.map.name, shader.function_name(texture));
    let (info, argument) = (&shader.export.manifest.maps[map], language.texture_arguments(&uniform_name(texture)));
    let decoded = |sample: &str| {
        let sample = format!("{sample}.{}", &"rgba"[..info.scale.len()]);
        if is_copy {
            sample
        } else {
            format!("{} + {} * {sample}", language.floats(&info.offset), language.floats(&info.scale))
        }
    };
    let [sample, band] = if is_copy {
        [
            format!("wb_array_play({argument}, (P) / {prefix}_tile, {prefix}_moment(T), G, {prefix}_copy)"),
            format!("wb_read_array({argument}, P, I, G)"),
        ]
    } else {
        [
            format!("{name}_play({argument}, P, T, G)"),
            format!("{name}_frame({argument}, wb_oriented(P, {name}_flipbook), I, G)"),
        ]
    };
    let played = |name: &str, value: String| (format!("{name}(P, T, G)"), format!("({value})"));
    match texture.meaning() {
        Meaning::ComplexHeight | Meaning::ComplexSlope => {
            vec![(format!("{}(P, I, G)", map.to_uppercase()), format!("({})", decoded(&band)))]
        }
        Meaning::Height => {
            vec![played("OFFSET", format!("{}(0.0, {}, 0.0)", language.type_name(Floats(3)), decoded(&sample)))]
        }
        Meaning::Displacement => vec![played("OFFSET", decoded(&sample))],
        Meaning::Light => vec![played("CAUSTICS", format!("{} * ({})", language.floats(&[1.0; 3]), decoded(&sample)))],
        Meaning::Normal => {
            let normal = shader.decoded_normal(texture, &sample);
            let [first, second] =
                shader.normal_pair().map_or([false; 2], |pair| pair.map(|other| other.map.name == map));
            let variance = shader.lost_variance(texture, "G").unwrap_or("0.0".into());
            let macros = [
                (first, played("NORMAL", normal.clone())),
                (first, ("VARIANCE(G)".into(), variance)),
                (second, played("SECOND_NORMAL", normal)),
            ];
            macros.into_iter().filter(|(applies, _)| *applies).map(|(_, definition)| definition).collect()
        }
        _ => vec![played("FOAM", decoded(&sample))],
    }
}

pub fn constants(shader: &Shader, material: &Material) -> Vec<Macro> {
    let (language, manifest) = (shader.rules.language, shader.export.manifest);
    let constants = if manifest.bands.is_empty() {
        let width = material.shape().find_map(|texture| texture.query_size).unwrap_or(manifest.size)[0];
        vec![
            ("TILE", format!("{}_tile", shader.prefix)),
            ("QUERY_TEXEL", language.floats(&[manifest.tile[0] / width as f64])),
        ]
    } else {
        let BandConstants { bands, choppiness, foam, .. } = BandConstants::of(manifest);
        vec![
            ("BAND_COUNT", bands.len().to_string()),
            ("FOAM_BANDS", bands.iter().filter(|band| band[3] > 0.0).count().to_string()),
            ("CAUSTICS_BAND", Waves::of(material).caustics_band().to_string()),
            ("CHOPPINESS", language.floats(&[choppiness])),
            ("FOAM_SETTINGS", language.floats(&foam)),
        ]
    };
    constants.into_iter().map(|(name, value)| (name.into(), value)).collect()
}
