//! `NAME_water.EXT`: a copy of the core, and the functions that play this bake in a user's own shader.

use super::language::Language;
use super::shader::{Shader, ShaderRules};
use super::{Artifact, Export, band_shader};
use crate::export::output::Owner;

pub fn artifact(rules: ShaderRules, export: Export) -> Artifact {
    Artifact::text(rules.file_name(export.manifest), Owner::Bake, move |_, _| source(&Shader::new(rules, export), ""))
}

/// `more` is code for its end.
pub fn source(shader: &Shader, more: &str) -> String {
    let (language, prefix) = (shader.rules.language, &shader.prefix);
    let maps = |is_geometry: bool| -> String {
        let textures = shader.textures().filter(|texture| texture.meaning().is_geometry() == is_geometry);
        textures.map(|texture| shader.playback(texture) + &shader.decoder(texture)).collect()
    };
    let any_stage = shader.clock() + &maps(true) + &band_shader::source(shader).unwrap_or_default();
    let fragment = maps(false) + &shader.ripples().unwrap_or_default();
    let own = match language {
        Language::Glsl => format!("{any_stage}\n#ifndef WATER_VERTEX\n{fragment}#endif\n"),
        _ => any_stage + &fragment + more,
    };
    let source = format!(
        "// Written by waterbake, and replaced by each bake. Its functions start with {prefix}, and follow the core.\n\n{}\n\
         // `position` is the world's (x, z) in metres, with y up; `seconds` is the engine's clock.\n{own}",
        language.core()
    );
    match language {
        Language::Hlsl => format!("#ifndef {prefix}_included\n#define {prefix}_included\n{source}#endif\n"),
        // WGSL has no include guards, so each bake's copy of the core needs names of its own.
        Language::Wgsl => [" ", "("]
            .iter()
            .fold(source, |source, before| source.replace(&format!("{before}wb_"), &format!("{before}{prefix}_core_"))),
        Language::Glsl | Language::Godot => source,
    }
}
