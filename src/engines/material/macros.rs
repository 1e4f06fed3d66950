//! A bake's textures and constants, as the `WATER_` macros that `shaders/material` and `shaders/core/node.hlsl` expect.

use super::{Material, uniform_name};
use crate::engines::language::Type::Floats;
use crate::engines::shader::Shader;
use crate::export::TextureLayout;
use crate::material::{BandConstants, Role};

/// A macro's name after `WATER_`, with its parameters, and its value.
pub type Macro = (String, String);

pub fn defines(macros: &[Macro]) -> String {
    macros.iter().map(|(name, value)| format!("#define WATER_{name} {value}\n")).collect()
}

/// What the material reads in place of a map that the bake lacks. It never runs, but must compile.
const STAND_INS: [(&str, &[f64]); 10] = [
    ("BAND_HEIGHT(P, I, G)", &[0.0; 2]),
    ("BAND_SLOPE(P, I, G)", &[0.0; 4]),
    ("OFFSET(P, T, G)", &[0.0; 3]),
    ("NORMAL(P, T, G)", &[0.0, 1.0, 0.0]),
    ("SECOND_NORMAL(P, T, G)", &[0.0, 1.0, 0.0]),
    ("VARIANCE(G)", &[0.0]),
    ("FOAM(P, T, G)", &[0.0]),
    ("CAUSTICS(P, T, G)", &[1.0; 3]),
    ("FIELD(P)", &[0.0; 4]),
    ("LEVEL(P)", &[0.0; 4]),
];

/// What the engine's material includes after declaring the textures: the functions that play them, and the macros.
///
/// The shape's textures are arrays that a script makes from the copy that queries read.
pub fn include(shader: &Shader, material: &Material) -> String {
    let (language, prefix, manifest) = (shader.rules.language, &shader.prefix, shader.export.manifest);
    let (mut source, mut macros) = (shader.clock(), constants(shader, material));
    for &(role, texture) in &material.maps {
        let is_copy = role.is_shape();
        if !is_copy && role != Role::Lace {
            source += &shader.playback(texture);
        }
        macros.extend(of_map(shader, role, texture, is_copy));
    }
    let cross_fades = manifest.playback == crate::export::Playback::Smooth;
    let fields: [&[f64]; 8] = [&[1.0; 2], &[0.0], &[1.0; 2], &[0.0], &[0.0], &[0.0], &[1.0], &[cross_fades.into()]];
    source += &language.struct_constant(&format!("{prefix}_copy"), "wb_Flipbook", &fields);
    if manifest.is_placed() {
        let read = |texture: &str| language.read(texture, "P", &language.floats(&[0.0; 4]));
        macros.extend([("FIELD(P)".into(), read("wb_field")), ("LEVEL(P)".into(), read("wb_level_map"))]);
    }
    let features = material.features().named().chain([("HAS_MIRROR", false)]);
    macros.extend(features.map(|(name, has)| (name.into(), has.to_string())));
    let stand_ins = STAND_INS.map(|(name, value)| (name.into(), language.floats(value)));
    for stand_in in stand_ins.into_iter().chain([lace(shader)]) {
        if macros.iter().all(|(name, _)| *name != stand_in.0) {
            macros.push(stand_in);
        }
    }
    source + "\n" + &defines(&macros)
}

fn lace(shader: &Shader) -> Macro {
    ("LACE(P, G)".into(), format!("({}.r)", shader.rules.language.read("wb_lace", "P", "G")))
}

/// Bands are read only from their copy.
pub fn of_map(shader: &Shader, role: Role, texture: &TextureLayout, is_copy: bool) -> Vec<Macro> {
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
    let sample = if is_copy {
        format!("wb_array_play({argument}, (P) / {prefix}_tile, {prefix}_moment(T), G, {prefix}_copy)")
    } else {
        format!("{name}_play({argument}, P, T, G)")
    };
    let played = |name: &str, value: String| (format!("{name}(P, T, G)"), format!("({value})"));
    match role {
        Role::BandHeight | Role::BandSlope => {
            // Its gradients are the same along both axes, and a GPU reads a given mip level sooner.
            let side = language.floats(&[texture.map.size[0].max(texture.map.size[1]) as f64]);
            let band = format!("wb_read_level({argument}, P, I, log2(max({side} * (G).x, 1.0)))");
            vec![(format!("{}(P, I, G)", map.to_uppercase()), format!("({})", decoded(&band)))]
        }
        Role::Height => {
            vec![played("OFFSET", format!("{}(0.0, {}, 0.0)", language.type_name(Floats(3)), decoded(&sample)))]
        }
        Role::Displacement => vec![played("OFFSET", decoded(&sample))],
        Role::Caustics => vec![played("CAUSTICS", format!("{} * ({})", language.floats(&[1.0; 3]), decoded(&sample)))],
        Role::Normal | Role::SecondNormal => {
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
        Role::Foam => vec![played("FOAM", decoded(&sample))],
        Role::Lace => vec![lace(shader)],
    }
}

pub fn constants(shader: &Shader, material: &Material) -> Vec<Macro> {
    /// Bands with a smaller share hold about 1% of the slope variance that makes whitecaps.
    const LEAST_FOAM_SHARE: f64 = 0.3;
    let (language, manifest) = (shader.rules.language, shader.export.manifest);
    let BandConstants { bands, choppiness, foam, peak, caustics_band, .. } = BandConstants::of(manifest);
    let constants = [
        ("TILE", format!("{}_tile", shader.prefix)),
        ("QUERY_TEXEL", language.floats(&[material.query_texel()])),
        ("BAND_COUNT", bands.len().to_string()),
        ("FOAMING_BANDS", bands.iter().filter(|band| band[3] > LEAST_FOAM_SHARE).count().to_string()),
        ("PEAK_BAND", peak.to_string()),
        ("CAUSTICS_BAND", caustics_band.to_string()),
        ("CHOPPINESS", language.floats(&[choppiness])),
        ("FOAM_SETTINGS", language.floats(&foam)),
    ];
    constants.into_iter().map(|(name, value)| (name.into(), value)).collect()
}
