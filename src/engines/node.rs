//! The function for one node of a material graph, which gives all of the surface. It goes at the end of `NAME_water.EXT`.

use super::language::Type;
use super::material::macros::{self, Macro};
use super::material::{Material, uniform_name};
use super::shader::Shader;
use crate::export::TextureLayout;
use crate::material::Role;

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
    maps(shader, material).into_iter().map(item).collect::<Vec<_>>().join(", ")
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
    macros.extend(macros::constants(shader, material).into_iter().chain(more));
    // Another bake's file defines them again.
    let undefines: String =
        macros.iter().map(|(name, _)| format!("#undef WATER_{}\n", name.split('(').next().unwrap_or(name))).collect();
    format!("\n{}\n{}\n{wrapper}\n{undefines}", macros::defines(&macros), include_str!("../../shaders/core/node.hlsl"))
}
