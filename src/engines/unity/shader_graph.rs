//! Functions for Shader Graph's Custom Function node, which calls only those named `…_float` with `out` parameters.

use crate::engines::language::Type;
use crate::engines::material::Material;
use crate::engines::node;
use crate::engines::shader::Shader;
use crate::export::TextureLayout;
use crate::image::texture::{Meaning, Sequence};

fn parameter(name: &str, kind: Type) -> String {
    format!("UnityTexture2D{} {name}", if kind == Type::TextureArray { "Array" } else { "" })
}

fn argument(name: &str, _: Type) -> String {
    format!("{name}.tex, {name}.samplerstate")
}

/// A function for each map, and one for the whole surface if there is one.
pub fn source(shader: &Shader, material: Option<&Material>) -> String {
    let wrapper = |texture: &TextureLayout| {
        let (name, kind) = (shader.function_name(texture), shader.rules.texture_type(texture));
        let result = match texture.meaning() {
            Meaning::Height => "float",
            Meaning::Displacement | Meaning::Normal => "float3",
            _ => "float4",
        };
        let (map, arguments) = (parameter("Map", kind), argument("Map", kind));
        format!(
            "void {name}_float({map}, float2 Position, float Seconds, out {result} Out) {{\n    Out = {name}({arguments}, Position, Seconds);\n}}\n"
        )
    };
    let maps: String =
        shader.textures().filter(|texture| texture.map.sequence != Sequence::Bands).map(wrapper).collect();
    let surface = material.map(|material| {
        let macros = vec![
            ("NODE".into(), format!("{}_surface_float", shader.prefix)),
            ("GRAPH_MAPS".into(), node::listed(shader, material, parameter)),
            ("GRAPH_ARGUMENTS".into(), node::listed(shader, material, argument)),
        ];
        node::source(shader, material, include_str!("../../../runtimes/unity/node.hlsl"), macros)
    });
    format!("\n#ifdef UNITY_TEXTURE_INCLUDED\n{maps}#endif\n{}", surface.unwrap_or_default())
}
