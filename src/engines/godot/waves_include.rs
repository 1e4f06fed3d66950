//! `NAME_waves.gdshaderinc`: a bake's textures and constants, as the macros that the shared includes expect.

use super::flipbook_shader::uniform;
use super::{RULES, runtime, scene};
use crate::asset::BandConstants;
use crate::engines::shader::Shader;
use crate::export::{Green, TextureLayout};
use crate::image::texture::Meaning;

/// Radians a metre. Waves of about 1.3 m bend the caustics of endless water.
const CAUSTICS_WAVENUMBER: f64 = 5.0;

pub fn source(shader: &Shader) -> String {
    let mut textures = scene::bound_textures(shader.export.textures);
    textures.retain(|texture| texture.map.name != "lace");
    let uniforms: String = textures.iter().map(|texture| uniform(shader.export, texture)).collect();
    let playback: String = textures.iter().map(|texture| shader.playback(texture)).collect();
    let macros = textures.iter().flat_map(|texture| map_macros(shader, texture)).chain(constants(shader, &textures));
    let macros: String = macros.map(|(name, value)| format!("#define WATER_{name} ({value})\n")).collect();
    let include = |file: &str| format!("#include \"{}/{file}.gdshaderinc\"\n", runtime::FOLDER);
    format!(
        "// Written by waterbake, and replaced by each bake. Include it in your own shader for wb_water_caustics and wb_water_height.\n\n\
         {}\ngroup_uniforms set_by_the_water_node;\n{uniforms}group_uniforms;\n\n{}{playback}\n{macros}\n{}{}",
        include("core"),
        shader.clock(),
        include("waves"),
        include("caustics")
    )
}

fn map_macros(shader: &Shader, texture: &TextureLayout) -> Vec<(String, String)> {
    let (language, map, name) = (RULES.language, texture.map.name, shader.function_name(texture));
    let info = &shader.export.manifest.maps[map];
    let decoded = |sample: &str| {
        format!(
            "{} + {} * {sample}.{}",
            language.floats(&info.offset),
            language.floats(&info.scale),
            &"rgba"[..info.scale.len()]
        )
    };
    let sample = format!("{name}_play({map}_map, P, T, G)");
    let played = |name: &str, value: String| (format!("{name}(P, T, G)"), value);
    match texture.meaning() {
        Meaning::ComplexHeight | Meaning::ComplexSlope => {
            let sample = format!("{name}_frame({map}_map, wb_oriented(P, {name}_flipbook), I, G)");
            vec![(format!("{}(P, I, G)", map.to_uppercase()), decoded(&sample))]
        }
        Meaning::Height => vec![played("OFFSET", format!("vec3(0.0, {}, 0.0)", decoded(&sample)))],
        Meaning::Displacement => vec![played("OFFSET", decoded(&sample))],
        Meaning::Light => vec![played("CAUSTICS", format!("vec3({})", decoded(&sample)))],
        Meaning::Normal => {
            let normal = format!(
                "wb_decode_normal({sample}.xy * 2.0 - 1.0, {})",
                if info.green == Some(Green::Down) { "-1.0" } else { "1.0" }
            );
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

fn constants(shader: &Shader, textures: &[&TextureLayout]) -> Vec<(String, String)> {
    let (language, manifest) = (RULES.language, shader.export.manifest);
    let constants = if manifest.bands.is_empty() {
        let width = textures.iter().find_map(|texture| texture.query_size).unwrap_or(manifest.size)[0];
        vec![
            ("TILE", format!("{}_tile", shader.prefix)),
            ("QUERY_TEXEL", language.floats(&[manifest.tile[0] / width as f64])),
        ]
    } else {
        let BandConstants { bands, choppiness, foam, .. } = BandConstants::of(manifest);
        let unlikeness = |index: &usize| (bands[*index][1] / CAUSTICS_WAVENUMBER).ln().abs();
        vec![
            ("BAND_COUNT", bands.len().to_string()),
            ("FOAM_BANDS", bands.iter().filter(|band| band[3] > 0.0).count().to_string()),
            (
                "CAUSTICS_BAND",
                (0..bands.len()).min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b))).unwrap_or(0).to_string(),
            ),
            ("CHOPPINESS", language.floats(&[choppiness])),
            ("FOAM_SETTINGS", language.floats(&foam)),
        ]
    };
    constants.into_iter().map(|(name, value)| (name.into(), value)).collect()
}
