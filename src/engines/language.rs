//! The shading languages: each one's source of the core, and its syntax for a constant and a one-line function.

use crate::material::shaders::CORE;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Glsl,
    Godot,
    Hlsl,
    Wgsl,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Int,
    /// One float, or a vector of two to four.
    Floats(usize),
    Texture,
    TextureArray,
    /// A struct of the core.
    Struct(&'static str),
}

impl Language {
    /// The core, with the prelude that it needs.
    pub fn core(self) -> String {
        let postlude = if self == Self::Hlsl { include_str!("../../shaders/core/postlude.hlsl") } else { "" };
        self.open_core() + postlude
    }

    /// The same for a shader that goes on in the core's style, so that HLSL keeps the GLSL names.
    pub fn open_core(self) -> String {
        let prelude = match self {
            Self::Glsl => include_str!("../../shaders/core/prelude.glsl"),
            Self::Godot => include_str!("../../shaders/core/prelude.gdshaderinc"),
            Self::Hlsl => include_str!("../../shaders/core/prelude.hlsl"),
            Self::Wgsl => return include_str!("../../shaders/generated/core.wgsl").into(),
        };
        format!("{prelude}\n{CORE}")
    }

    /// The core and the material, as WGSL.
    pub fn wgsl_material() -> String {
        [&Self::Wgsl.core(), include_str!("../../shaders/generated/material.wgsl")].join("\n")
    }

    pub fn type_name(self, kind: Type) -> String {
        let [glsl, hlsl, wgsl] = match kind {
            Type::Int => ["int", "int", "i32"].map(String::from),
            Type::Floats(1) => ["float", "float", "f32"].map(String::from),
            Type::Floats(count) => [format!("vec{count}"), format!("float{count}"), format!("vec{count}f")],
            Type::Texture => ["sampler2D", "Texture2D", "texture_2d<f32>"].map(String::from),
            Type::TextureArray => ["sampler2DArray", "Texture2DArray", "texture_2d_array<f32>"].map(String::from),
            Type::Struct(name) => [name; 3].map(String::from),
        };
        match self {
            Self::Glsl | Self::Godot => glsl,
            Self::Hlsl => hlsl,
            Self::Wgsl => wgsl,
        }
    }

    /// A literal of one float, or of a vector.
    pub fn floats(self, values: &[f64]) -> String {
        let texts = values.iter().map(|value| format!("{:?}", *value as f32));
        let list = texts.map(|text| if text.contains('.') { text } else { text.replacen('e', ".0e", 1) });
        let list = list.collect::<Vec<_>>().join(", ");
        if values.len() == 1 { list } else { format!("{}({list})", self.type_name(Type::Floats(values.len()))) }
    }

    /// Declares a float or a vector.
    pub fn constant(self, name: &str, values: &[f64]) -> String {
        self.declare(name, Type::Floats(values.len()), &self.floats(values))
    }

    /// Declares a struct whose fields are floats and vectors.
    pub fn struct_constant(self, name: &str, kind: &'static str, fields: &[&[f64]]) -> String {
        let fields = fields.iter().map(|field| self.floats(field)).collect::<Vec<_>>().join(", ");
        let value = if self == Self::Hlsl { format!("{{ {fields} }}") } else { format!("{kind}({fields})") };
        self.declare(name, Type::Struct(kind), &value)
    }

    fn declare(self, name: &str, kind: Type, value: &str) -> String {
        format!("{}const {} = {value};\n", if self == Self::Hlsl { "static " } else { "" }, self.typed(name, kind))
    }

    fn typed(self, name: &str, kind: Type) -> String {
        let kind = self.type_name(kind);
        if self == Self::Wgsl { format!("{name}: {kind}") } else { format!("{kind} {name}") }
    }

    /// A texture as the arguments of a call. HLSL and WGSL pass its sampler separately.
    pub fn texture_arguments(self, name: &str) -> String {
        if matches!(self, Self::Hlsl | Self::Wgsl) { format!("{name}, {name}_sampler") } else { name.into() }
    }

    /// An expression that reads a 2D texture. Godot lets a function take only textures of one filter and wrap, so it calls none.
    pub fn read(self, texture: &str, uv: &str, gradients: &str) -> String {
        match self {
            Self::Godot => format!("textureGrad({texture}, {uv}, ({gradients}).xy, ({gradients}).zw)"),
            _ => format!("wb_read_2d({}, {uv}, {gradients})", self.texture_arguments(texture)),
        }
    }

    /// A function that returns one expression.
    pub fn function(self, name: &str, parameters: &[(&str, Type)], result: Type, expression: &str) -> String {
        let parameter = |&(name, kind): &(&str, Type)| match (self, kind) {
            (Self::Hlsl, Type::Texture | Type::TextureArray) => {
                format!("{}, SamplerState {name}_sampler", self.typed(name, kind))
            }
            (Self::Wgsl, Type::Texture | Type::TextureArray) => {
                format!("{}, {name}_sampler: sampler", self.typed(name, kind))
            }
            _ => self.typed(name, kind),
        };
        let (parameters, result) =
            (parameters.iter().map(parameter).collect::<Vec<_>>().join(", "), self.type_name(result));
        let head = match self {
            Self::Wgsl => format!("fn {name}({parameters}) -> {result}"),
            _ => format!("{result} {name}({parameters})"),
        };
        format!("{head} {{\n    return {expression};\n}}\n")
    }
}
