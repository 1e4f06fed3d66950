//! The shaders are written once, in a plain subset of WGSL, and reworded line by line for the C-like languages.

use crate::export::Target;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Wgsl,
    /// Godot's shading language too.
    Glsl,
    Hlsl,
}

/// WGSL, GLSL and HLSL.
const WORDS: [[&str; 3]; 11] = [
    ["f32", "float", "float"],
    ["i32", "int", "int"],
    ["vec2f", "vec2", "float2"],
    ["vec3f", "vec3", "float3"],
    ["vec4f", "vec4", "float4"],
    ["vec2i", "ivec2", "int2"],
    ["mix", "mix", "lerp"],
    ["fract", "fract", "frac"],
    ["dpdx", "dFdx", "ddx"],
    ["dpdy", "dFdy", "ddy"],
    ["sampler", "sampler", "SamplerState"],
];

impl Language {
    pub fn of(target: Target) -> Self {
        match target {
            Target::Bevy => Self::Wgsl,
            Target::Godot | Target::Three => Self::Glsl,
            Target::Unity | Target::Unreal => Self::Hlsl,
        }
    }

    pub fn texture_type(self, is_array: bool) -> &'static str {
        [["texture_2d<f32>", "sampler2D", "Texture2D"], ["texture_2d_array<f32>", "sampler2DArray", "Texture2DArray"]]
            [usize::from(is_array)][self as usize]
    }

    /// A texture's parameters, and the same as arguments. Only GLSL joins a texture and its sampler.
    pub fn texture(self, name: &str, is_array: bool) -> [String; 2] {
        let kind = self.texture_type(is_array);
        match self {
            Self::Glsl => [format!("{name}: {kind}"), name.into()],
            _ => [format!("{name}: {kind}, {name}_sampler: sampler"), format!("{name}, {name}_sampler")],
        }
    }

    /// Samples `map` at `at`, in layer `frame` if it is an array, filtered by `steps`.
    pub fn sample(self, is_array: bool) -> String {
        let place = if is_array { "vec3f(at, f32(frame))" } else { "at" };
        match self {
            Self::Wgsl => {
                format!(
                    "textureSampleGrad(map, map_sampler, at, {}steps.xy, steps.zw)",
                    if is_array { "frame, " } else { "" }
                )
            }
            Self::Glsl => format!("textureGrad(map, {place}, steps.xy, steps.zw)"),
            Self::Hlsl => format!("map.SampleGrad(map_sampler, {place}, steps.xy, steps.zw)"),
        }
    }

    /// Reads `texel` of `map` at the mip `mip`, unfiltered.
    pub fn fetch(self) -> &'static str {
        ["textureLoad(map, texel, mip)", "texelFetch(map, texel, mip)", "map.Load(int3(texel, mip))"][self as usize]
    }

    pub fn reword(self, source: &str) -> String {
        if self == Self::Wgsl {
            return source.into();
        }
        let word = |piece: &str| {
            let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
            WORDS.iter().find(|row| row[0] == word).map_or(word, |row| row[self as usize]).to_owned()
                + &piece[word.len()..]
        };
        let line = |line: &str| match line.trim_start().starts_with("//") {
            true => format!("{line}\n"),
            false => {
                self.declare(line)
                    .unwrap_or_else(|| line.into())
                    .split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_')
                    .map(word)
                    .collect::<String>()
                    + "\n"
            }
        };
        source.lines().map(line).collect()
    }

    /// A declaration with its types moved before its names; `None` for any other line.
    fn declare(self, line: &str) -> Option<String> {
        let swap = |typed: &str| typed.split_once(": ").map(|(name, kind)| format!("{kind} {name}"));
        let (indent, (keyword, rest)) =
            (&line[..line.len() - line.trim_start().len()], line.trim_start().split_once(' ')?);
        if keyword == "fn" {
            let ((name, parameters), result) = rest
                .strip_suffix(" {")?
                .split_once(") -> ")
                .and_then(|(head, result)| Some((head.split_once('(')?, result)))?;
            return Some(format!(
                "{result} {name}({}) {{",
                parameters.split(", ").filter_map(swap).collect::<Vec<_>>().join(", ")
            ));
        }
        let qualifier = match keyword {
            "let" => "",
            "const" if self == Self::Hlsl => "static const ",
            "const" => "const ",
            _ => return None,
        };
        let (typed, value) = rest.split_once(" = ")?;
        Some(format!("{indent}{qualifier}{} = {value}", swap(typed)?))
    }
}
