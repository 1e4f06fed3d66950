//! A bake's constants in a shading language, and a one-line function for each map that joins them to the core.

use super::Export;
use super::language::Type::{Floats, Int};
use super::language::{Language, Type};
use crate::export::{Format, Green, Layout, Origin, Playback, TextureLayout};
use crate::image::texture::{Meaning, Sequence};
use crate::manifest::Manifest;

const POSITION: (&str, Type) = ("position", Floats(2));
const SECONDS: (&str, Type) = ("seconds", Floats(1));
const STEPS: (&str, Type) = ("steps", Floats(4));

/// What the shader must know of an engine.
#[derive(Clone, Copy)]
pub struct ShaderRules {
    pub language: Language,
    pub extension: &'static str,
    /// Whether its importer cuts a PNG or EXR atlas into a texture array.
    pub slices_atlases: bool,
    /// Whether its importer turns this texture upside down.
    pub flips: fn(&TextureLayout) -> bool,
    /// Whether its importer gives a PNG mips.
    pub makes_mips: bool,
    /// Its own function that unpacks a normal map's sample, if it has one that must be used.
    pub unpack_normal: Option<&'static str>,
}

/// What a shader is given for a map, once the engine has imported it.
#[derive(Clone, Copy, PartialEq)]
pub enum Binding {
    Still,
    Array,
    Atlas,
}

impl ShaderRules {
    pub const fn new(language: Language, extension: &'static str) -> Self {
        Self { language, extension, slices_atlases: false, flips: |_| false, makes_mips: true, unpack_normal: None }
    }

    pub fn binding(self, texture: &TextureLayout) -> Binding {
        match texture.info.layout {
            Layout::Array if texture.map.sequence == Sequence::Bands => Binding::Array,
            _ if texture.map.count == 1 && texture.info.gutter == 0 => Binding::Still,
            Layout::Atlas
                if texture.info.gutter == 0
                    && texture.format.is_image()
                    && self.slices_atlases
                    && !texture.is_sprite =>
            {
                Binding::Array
            }
            Layout::Atlas => Binding::Atlas,
            Layout::Array | Layout::Frames => Binding::Array,
        }
    }

    /// Whether the importer must cut this texture's one file into layers.
    pub fn slices(self, texture: &TextureLayout) -> bool {
        self.binding(texture) == Binding::Array && texture.info.files.len() == 1
    }

    pub fn texture_type(self, texture: &TextureLayout) -> Type {
        if self.binding(texture) == Binding::Array { Type::TextureArray } else { Type::Texture }
    }

    pub fn file_name(self, manifest: &Manifest) -> String {
        format!("{}_water.{}", manifest.name, self.extension)
    }
}

/// Only the name's ASCII letters and digits reach the code. A hash of it stands for any others, to keep names apart.
fn identifier(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let plain = ["water"].into_iter().chain(words).collect::<Vec<_>>().join("_").to_lowercase();
    let is_spelt_out = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_- ".contains(letter));
    if is_spelt_out { plain } else { format!("{plain}_x{:06x}", xxhash_rust::xxh3::xxh3_64(name.as_bytes()) >> 40) }
}

/// Writes one bake's shader.
pub struct Shader<'a> {
    pub rules: ShaderRules,
    pub export: Export<'a>,
    /// What the names in it start with.
    pub prefix: String,
}

impl<'a> Shader<'a> {
    pub fn new(rules: ShaderRules, export: Export<'a>) -> Self {
        Self { rules, export, prefix: identifier(&export.manifest.name) }
    }

    /// What the names of the wave bands' functions start with. In a scene, the plain names are those of its ripples.
    pub fn band_prefix(&self) -> String {
        self.prefix.clone() + if self.export.manifest.bodies.is_empty() { "" } else { "_bands" }
    }

    /// Raw terrain is no texture.
    pub fn textures(&self) -> impl Iterator<Item = &'a TextureLayout> + use<'a> {
        self.export.textures.iter().filter(|texture| texture.format != Format::Raw)
    }

    pub fn texture(&self, map: &str) -> Option<&'a TextureLayout> {
        self.textures().find(|texture| texture.map.name == map)
    }

    /// The two normal maps that scroll against each other. They are one map twice if there is no pair.
    pub fn normal_pair(&self) -> Option<[&'a TextureLayout; 2]> {
        let first = self.textures().find(|texture| texture.meaning() == Meaning::Normal)?;
        Some([first, self.texture("normal2").unwrap_or(first)])
    }

    /// The name of a map's function. Bevy's shader imports refuse a name that ends in a digit.
    pub fn function_name(&self, texture: &TextureLayout) -> String {
        format!("{}_{}", self.prefix, texture.map.name.replace("normal2", "second_normal"))
    }

    /// The metres that a map covers, as code. Lace has no size of its own, so its position counts tiles.
    pub fn tile_of(&self, texture: &TextureLayout) -> String {
        if texture.map.name == "lace" { "1.0".into() } else { format!("{}_tile", self.prefix) }
    }

    pub fn clock(&self) -> String {
        let (Manifest { tile, duration, frames, loops, playback, .. }, prefix) = (self.export.manifest, &self.prefix);
        let language = self.rules.language;
        let [loops, blends] = [*loops, *playback == Playback::Smooth].map(|flag| language.floats(&[flag.into()]));
        let moment = format!("wb_frame_blend(seconds, {prefix}_duration, {prefix}_frames, {loops}, {blends})");
        [
            language.constant(&format!("{prefix}_tile"), tile),
            language.constant(&format!("{prefix}_duration"), &[*duration]),
            language.constant(&format!("{prefix}_frames"), &[*frames as f64]),
            language.function(&format!("{prefix}_moment"), &[SECONDS], Floats(3), &moment),
        ]
        .concat()
    }

    /// A map's `wb_Flipbook`.
    fn flipbook(&self, texture: &TextureLayout) -> String {
        let (Export { manifest, output, .. }, info) = (self.export, &texture.info);
        let flipped = (self.rules.flips)(texture);
        let has_mips =
            info.mips > 1 || (texture.format == Format::Png && self.rules.makes_mips && output.mips != Some(false));
        let last_mip = if has_mips { (info.size[0] | info.size[1] | info.gutter).trailing_zeros() } else { 0 };
        let fields: [&[f64]; 8] = [
            &info.size.map(|side| side as f64),
            &[info.gutter as f64],
            &[info.columns as f64, info.rows as f64],
            &[last_mip.into()],
            &[flipped.into()],
            &[(flipped != (info.origin == Origin::Bottom)).into()],
            &[manifest.tiles.into()],
            &[(manifest.playback == Playback::Smooth).into()],
        ];
        self.rules.language.struct_constant(
            &format!("{}_flipbook", self.function_name(texture)),
            "wb_Flipbook",
            &fields,
        )
    }

    /// A map's constants, and its functions that return raw samples.
    pub fn playback(&self, texture: &TextureLayout) -> String {
        let (language, prefix, name) = (self.rules.language, &self.prefix, self.function_name(texture));
        let binding = match self.rules.binding(texture) {
            Binding::Still => "still",
            Binding::Array => "array",
            Binding::Atlas => "atlas",
        };
        let function = |suffix: &str, parameters: [(&str, Type); 3], arguments: &str| {
            let call =
                format!("wb_{binding}_{suffix}({}, {arguments}, {name}_flipbook)", language.texture_arguments("map"));
            let parameters = [&[("map", self.rules.texture_type(texture))], &parameters[..]].concat();
            language.function(&format!("{name}_{suffix}"), &parameters, Floats(4), &call)
        };
        let mut source = format!("\n{}", self.flipbook(texture));
        source += &function("frame", [("uv", Floats(2)), ("frame", Int), STEPS], "uv, frame, steps");
        if texture.map.sequence == Sequence::Bands {
            return source;
        }
        source
            + &function(
                "play",
                [POSITION, SECONDS, STEPS],
                &format!("position / {}, {prefix}_moment(seconds), steps", self.tile_of(texture)),
            )
    }

    /// The function that users call for a map.
    pub fn decoder(&self, texture: &TextureLayout) -> String {
        if texture.map.sequence == Sequence::Bands {
            return String::new();
        }
        let (language, name) = (self.rules.language, self.function_name(texture));
        let (info, is_geometry) = (&self.export.manifest.maps[texture.map.name], texture.meaning().is_geometry());
        let steps = if is_geometry {
            language.floats(&[0.0; 4])
        } else {
            format!("wb_gradients(position / {})", self.tile_of(texture))
        };
        let sample = format!("{name}_play({}, position, seconds, {steps})", language.texture_arguments("map"));
        let channels = info.scale.len();
        let metres = || {
            format!(
                "{} + {} * {sample}.{}",
                language.floats(&info.offset),
                language.floats(&info.scale),
                &"rgba"[..channels]
            )
        };
        let color = || format!("wb_decode_color({sample}, {}, {channels}.0)", language.floats(&info.scale[..1]));
        let (about, result, value) = match texture.meaning() {
            Meaning::Height => ("Metres above the rest level.", 1, metres()),
            Meaning::Displacement => ("Metres that the water at this rest position has moved.", 3, metres()),
            Meaning::Normal => ("The unit normal, with y up.", 3, self.decoded_normal(texture, &sample)),
            Meaning::Light => ("Light relative to flat water.", 4, color()),
            _ if texture.map.name == "lace" => {
                ("From 0 to 1, for wb_foam_lace. Here `position` counts tiles.", 4, color())
            }
            _ => ("From 0 to 1.", 4, color()),
        };
        let stage = if is_geometry { "Safe in any stage." } else { "For the fragment stage." };
        let parameters = [("map", self.rules.texture_type(texture)), POSITION, SECONDS];
        format!("// {about} {stage}\n{}", language.function(&name, &parameters, Floats(result), &value))
            + &self.variance(texture).unwrap_or_default()
    }

    /// An expression for the unit normal, from one for a normal map's sample.
    pub fn decoded_normal(&self, texture: &TextureLayout, sample: &str) -> String {
        let tilt = self
            .rules
            .unpack_normal
            .map_or(format!("{sample}.xy * 2.0 - 1.0"), |unpack| format!("{unpack}({sample}).xy"));
        format!("wb_decode_normal({tilt}, {})", if texture.info.green == Some(Green::Down) { "-1.0" } else { "1.0" })
    }

    /// The slope variance that a normal map loses in mips 1 to 4, and 5 to 8.
    pub fn lost_variances(&self, texture: &TextureLayout) -> Option<[[f64; 4]; 2]> {
        crate::material::lost_variances(&self.export.manifest.maps[texture.map.name].slope_variance)
    }

    /// For a normal map, an expression for the slope variance that its mips lose at these gradients.
    pub fn lost_variance(&self, texture: &TextureLayout, gradients: &str) -> Option<String> {
        let [fine, coarse] = self.lost_variances(texture)?.map(|levels| self.rules.language.floats(&levels));
        Some(format!("wb_mip_variance({gradients}, {}_flipbook.size, {fine}, {coarse})", self.function_name(texture)))
    }

    fn variance(&self, texture: &TextureLayout) -> Option<String> {
        let value = self.lost_variance(texture, &format!("wb_gradients(position / {}_tile)", self.prefix))?;
        let function = self.rules.language.function(
            &format!("{}_variance", self.function_name(texture)),
            &[POSITION],
            Floats(1),
            &value,
        );
        Some(format!(
            "// The slope variance that its mips lose here, for wb_roughness. For the fragment stage.\n{function}"
        ))
    }

    pub fn ripples(&self) -> Option<String> {
        let (language, prefix, [first, second]) = (self.rules.language, &self.prefix, self.normal_pair()?);
        let scrolled = |texture: &TextureLayout, parameter: &str, position: &str, tiles_a_minute: [f64; 2]| {
            let position =
                format!("wb_scrolled({position}, {} * {prefix}_tile, seconds)", language.floats(&tiles_a_minute));
            format!("{}({}, {position}, seconds)", self.function_name(texture), language.texture_arguments(parameter))
        };
        let normals = [
            scrolled(first, "first", "position", [1.0, 2.0]),
            scrolled(second, "second", "position * 0.62", [-1.0, 1.0]),
        ];
        let parameters =
            [("first", self.rules.texture_type(first)), ("second", self.rules.texture_type(second)), POSITION, SECONDS];
        Some(format!(
            "\n// Two normal maps scrolling against each other. For the fragment stage; scale `seconds` to change their speed.\n{}",
            language.function(
                &format!("{prefix}_ripples"),
                &parameters,
                Floats(3),
                &format!("wb_blend_normals({})", normals.join(", "))
            )
        ))
    }
}
