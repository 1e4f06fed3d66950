//! The function for one node of a material graph, which gives all of the surface. It goes at the end of `NAME_water.EXT`.

use super::language::Type;
use super::material::macros::{self, Macro};
use super::material::{Material, uniform_name};
use super::shader::Shader;
use crate::export::TextureLayout;
use crate::image::texture::Meaning;

/// The textures that the node takes, in order.
pub fn textures<'a>(shader: &Shader<'a>, material: &Material<'a>) -> Vec<&'a TextureLayout> {
    let first_normal = shader.normal_pair().map(|[first, _]| first.map.name);
    let is_read = |texture: &&TextureLayout| match texture.meaning() {
        Meaning::Normal => first_normal == Some(texture.map.name),
        meaning => meaning != Meaning::Light,
    };
    material.textures.iter().copied().filter(is_read).collect()
}

/// Some text for each of those textures, from its name and type, as a list.
pub fn listed(shader: &Shader, material: &Material, text: impl Fn(&str, Type) -> String) -> String {
    let item = |texture: &TextureLayout| text(&uniform_name(texture), shader.rules.texture_type(texture));
    textures(shader, material).into_iter().map(item).collect::<Vec<_>>().join(", ")
}

/// `PREFIX_surface`, and the engine's own `wrapper` of it, which needs the macros in `more`.
pub fn source(shader: &Shader, material: &Material, wrapper: &str, more: Vec<Macro>) -> String {
    let (language, prefix) = (shader.rules.language, &shader.prefix);
    let parameters = listed(shader, material, |name, kind| {
        format!("{} {name}, SamplerState {name}_sampler", language.type_name(kind))
    });
    let mut macros = vec![("SURFACE".into(), format!("{prefix}_surface")), ("MAPS".into(), parameters)];
    for texture in textures(shader, material) {
        match texture.map.name {
            "lace" => macros.push(macros::lace(shader)),
            "band_height" => {
                let maps =
                    ["band_height_map", "band_slope_map"].map(|name| language.texture_arguments(name)).join(", ");
                macros.push(("WAVES(P, T, F, S)".into(), format!("{prefix}_waves({maps}, P, T, F, S)")));
            }
            "band_slope" => {}
            _ => macros.extend(macros::of_map(shader, texture, false)),
        }
    }
    macros.extend(macros::constants(shader, material).into_iter().chain(more));
    // Another bake's file defines them again.
    let undefines: String =
        macros.iter().map(|(name, _)| format!("#undef WATER_{}\n", name.split('(').next().unwrap_or(name))).collect();
    format!("\n{}\n{}\n{wrapper}\n{undefines}", macros::defines(&macros), include_str!("../../shaders/core/node.hlsl"))
        .replace('\r', "")
}
