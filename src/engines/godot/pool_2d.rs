//! `NAME.tscn` for a bake that is a flat pattern: a 2D pool that sprites wade in.

use super::flipbook_shader::uniform;
use super::resource::{References, root_node};
use super::{RULES, runtime};
use crate::engines::material::runtime::FOLDER;
use crate::engines::shader::{Binding, Shader};
use crate::engines::{Artifact, Export, Present, functions};
use crate::export::output::Owner;
use crate::export::{Playback, TextureLayout};
use crate::image::texture::Meaning;

pub fn artifacts<'a>(export: Export<'a>, texture: &'a TextureLayout) -> [Artifact<'a>; 6] {
    let name = &export.manifest.name;
    let file = move || format!("{name}_pool.tres");
    let scene = move |_: &_| {
        let mut references = References::default();
        let properties = [
            ("script", references.add("Script", &format!("{FOLDER}/water_2d.gd"))),
            ("pattern", references.add("Material", &file())),
        ];
        references.file("gd_scene", &root_node(name, "Node2D"), &properties)
    };
    let material = move |_: &_, _: Option<Present>| {
        let (mut references, manifest) = (References::default(), export.manifest);
        let kind = if RULES.binding(texture) == Binding::Array { "TextureLayered" } else { "Texture2D" };
        let map = format!("shader_parameter/{}_map", texture.map.name);
        let properties = [
            ("shader", references.add("Shader", &format!("{name}_pool.gdshader"))),
            (&map, references.add(kind, &texture.info.files[0])),
            ("metadata/floor", references.add("Shader", &format!("{name}_pool_floor.gdshader"))),
            ("metadata/period", format!("{:?}", manifest.duration)),
        ];
        references.file("gd_resource type=\"ShaderMaterial\"", "resource", &properties)
    };
    let [script, include] = runtime::flat();
    [
        Artifact::users(format!("{name}.tscn"), export, move |_| file(), scene),
        Artifact::text(file(), Owner::Bake, material),
        Artifact::text(format!("{name}_pool.gdshader"), Owner::Bake, move |_, _| shader(export, texture, false)),
        Artifact::text(format!("{name}_pool_floor.gdshader"), Owner::Bake, move |_, _| shader(export, texture, true)),
        script,
        include,
    ]
}

fn shader(export: Export, texture: &TextureLayout, is_floor: bool) -> String {
    let (shader, language) = (Shader::new(RULES, export), RULES.language);
    let (size, function) = (language.floats(&texture.info.size.map(|side| side as f64)), shader.function_name(texture));
    let flags = [
        ("FLOOR", is_floor),
        ("COLORED", texture.meaning() == Meaning::Color),
        ("LIGHT", texture.meaning() == Meaning::Light),
        ("STEPPED", export.manifest.playback == Playback::Stepped),
    ];
    let flags: String = flags.iter().filter(|flag| flag.1).map(|(flag, _)| format!("#define WATER_{flag}\n")).collect();
    // A 2D shader is given colours as they are stored.
    let uniform = uniform(export, texture, RULES.texture_type(texture)).replace(", source_color", "");
    format!(
        "shader_type canvas_item;\n\n{uniform}\n{}\n{flags}#define WATER_PATTERN(P, T) {function}({}_map, (P) / {size} * {}, T)\n\n#include \"{FOLDER}/water_2d.gdshaderinc\"\n",
        functions::source(&shader, ""),
        texture.map.name,
        shader.tile_of(texture)
    )
}
