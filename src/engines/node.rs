//! The function for one node of a material graph, which gives all of the surface. It goes at the end of `NAME_water.EXT`.

use super::language::Type;
use super::material::macros::{self, Macro};
use super::material::{Material, uniform_name};
use super::shader::Shader;
use crate::export::TextureLayout;
use crate::maps::Place;
use crate::material::Role;
use crate::material::coast::wave_uniform;

/// The maps that the node takes, in order. With wave bands, it takes no flipbook.
fn maps<'a>(shader: &Shader<'a>, material: &Material<'a>) -> Vec<(Role, &'a TextureLayout)> {
    let first_normal = shader.normal_pair().map(|[first, _]| first.map.name);
    let is_read = |(role, texture): &(Role, &TextureLayout)| match role {
        Role::BandHeight | Role::BandSlope | Role::Lace => true,
        _ if material.texture(Role::BandHeight).is_some() => false,
        Role::Normal | Role::SecondNormal => first_normal == Some(texture.map.name),
        role => *role != Role::Caustics,
    };
    material.maps.iter().copied().filter(is_read).collect()
}

/// Some text for each of those textures, from its name and type, as a list.
pub fn listed(shader: &Shader, material: &Material, text: impl Fn(&str, Type) -> String) -> String {
    let item = |(_, texture): (Role, &TextureLayout)| text(&uniform_name(texture), shader.rules.texture_type(texture));
    let of_coast = coast_maps(shader).map(|texture| text(&uniform_name(texture), Type::Texture));
    maps(shader, material).into_iter().map(item).chain(of_coast).collect::<Vec<_>>().join(", ")
}

/// An engine with a runtime draws a coast with that, and its node has only the wind's waves.
fn coast_maps<'a>(shader: &Shader<'a>) -> impl Iterator<Item = &'a TextureLayout> + use<'a> {
    let is_coast =
        |texture: &&TextureLayout| matches!(texture.map.body, Some((Place::Coast, _))) && texture.query_size.is_none();
    shader.export.body_textures.iter().filter(is_coast)
}

/// The macros that read a coast's maps and give its constants.
fn coast_macros(shader: &Shader) -> Vec<Macro> {
    let (language, manifest) = (shader.rules.language, shader.export.manifest);
    let Some(coast) = manifest.coast.as_ref().filter(|_| coast_maps(shader).count() > 0) else { return Vec::new() };
    let (origin, extent) = (language.floats(&coast.origin), language.floats(&coast.region().extent().to_array()));
    let [low, high] =
        [0.5, -0.5].map(|half| language.floats(&coast.size.map(|side| (half / side as f64).rem_euclid(1.0))));
    let read = |texture: &TextureLayout| {
        let info = manifest.map(&texture.map.key()).unwrap_or(&texture.info);
        let sample =
            language.read(&uniform_name(texture), &format!("clamp((P - {origin}) / {extent}, {low}, {high})"), "0.0");
        let value = format!("({} + {} * {sample})", language.floats(&info.offset), language.floats(&info.scale));
        (format!("{}(P)", texture.map.name.to_uppercase()), value)
    };
    let waves = coast.swell.iter().map(|wave| language.floats(&wave_uniform(wave))).collect::<Vec<_>>().join(", ");
    let constants = [
        ("SWELL_WAVES", waves),
        ("LEVEL", language.floats(&[coast.level])),
        ("STEP", language.floats(&[0.25 * coast.cell])),
    ];
    coast_maps(shader).map(read).chain(constants.map(|(name, value)| (name.into(), value))).collect()
}

/// `PREFIX_surface`, and the engine's own `wrapper` of it, which needs the macros in `more`.
pub fn source(shader: &Shader, material: &Material, wrapper: &str, more: Vec<Macro>) -> String {
    let (language, prefix) = (shader.rules.language, &shader.prefix);
    let parameters = listed(shader, material, |name, kind| {
        format!("{} {name}, SamplerState {name}_sampler", language.type_name(kind))
    });
    let mut macros = vec![("SURFACE".into(), format!("{prefix}_surface")), ("MAPS".into(), parameters)];
    for (role, texture) in maps(shader, material) {
        match role {
            Role::BandHeight => {
                let maps =
                    ["band_height_map", "band_slope_map"].map(|name| language.texture_arguments(name)).join(", ");
                macros
                    .push(("WAVES(P, T, F, S)".into(), format!("{}_waves({maps}, P, T, F, S)", shader.band_prefix())));
            }
            Role::BandSlope => {}
            _ => macros.extend(macros::of_map(shader, role, texture, false)),
        }
    }
    macros.extend(macros::constants(shader, material).into_iter().chain(coast_macros(shader)).chain(more));
    macros.push(("COAST".into(), format!("{prefix}_swell")));
    // Another bake's file defines them again.
    let undefines: String =
        macros.iter().map(|(name, _)| format!("#undef WATER_{}\n", name.split('(').next().unwrap_or(name))).collect();
    format!("\n{}\n{}\n{wrapper}\n{undefines}", macros::defines(&macros), include_str!("../../shaders/core/node.hlsl"))
}
