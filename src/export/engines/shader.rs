//! A shader that plays this bake, with its constants written in.

use super::language::Language;
use super::{Held, held};
use crate::export::{Format, Green, Manifest, MapInfo, Origin, Playback, Set, Sheet, Target};
use crate::texture::Meaning;

/// Replaces each `$key`, the longest keys first, since one may start with another.
pub fn fill(template: &str, values: &[(&str, String)]) -> String {
    let mut values: Vec<_> = values.iter().collect();
    values.sort_by_key(|(key, _)| std::cmp::Reverse(key.len()));
    values.into_iter().fold(template.replace('\r', ""), |text, (key, value)| text.replace(&format!("${key}"), value))
}

fn vector(values: &[f64]) -> String {
    let numbers = values
        .iter()
        .map(|value| format!("{:?}", *value as f32))
        .map(|text| if text.contains('.') { text } else { text.replacen('e', ".0e", 1) });
    let numbers = numbers.collect::<Vec<_>>().join(", ");
    if values.len() == 1 { numbers } else { format!("vec{}f({numbers})", values.len()) }
}

/// Only the name's ASCII letters and digits reach the code. A hash of it stands for any others, to keep names apart.
fn identifier(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let plain = ["water"].into_iter().chain(words).collect::<Vec<_>>().join("_").to_lowercase();
    let is_spelt_out = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_- ".contains(letter));
    if is_spelt_out { plain } else { format!("{plain}_x{:06x}", xxhash_rust::xxh3::xxh3_64(name.as_bytes()) >> 40) }
}

struct Writer<'a> {
    target: Target,
    language: Language,
    set: &'a Set,
    manifest: &'a Manifest,
    name: String,
}

pub fn text(target: Target, set: &Set, manifest: &Manifest) -> String {
    let writer = Writer { target, language: Language::of(target), set, manifest, name: identifier(&manifest.name) };
    let (shapes, shaded): (Vec<&Sheet>, Vec<&Sheet>) = writer.sheets().partition(|sheet| sheet.meaning().is_shape());
    let maps = |sheets: Vec<&Sheet>| sheets.into_iter().map(|sheet| writer.map(sheet)).collect::<String>();
    let (any_stage, fragment) = (writer.clock() + &maps(shapes), maps(shaded) + &writer.ripples().unwrap_or_default());
    let source = match target {
        // GLSL refuses derivatives in a vertex shader, even if they are never called.
        Target::Three => {
            format!("precision highp sampler2DArray;\n{any_stage}\n#ifndef WATER_VERTEX{fragment}#endif\n")
        }
        Target::Godot => writer.godot(any_stage + &fragment),
        Target::Unity | Target::Unreal => {
            format!("#ifndef $name_included\n#define $name_included\n{any_stage}{fragment}#endif\n")
        }
        Target::Bevy => any_stage + &fragment,
    };
    writer.language.reword(&fill(&source, &[("name", writer.name.clone())]))
}

impl<'a> Writer<'a> {
    /// Raw terrain is no texture.
    fn sheets(&self) -> impl Iterator<Item = &'a Sheet> + use<'a> {
        self.set.sheets.iter().filter(|sheet| sheet.format != Format::Raw)
    }

    fn sheet(&self, map: &str) -> Option<&'a Sheet> {
        self.sheets().find(|sheet| sheet.subject.map == map)
    }

    fn is_array(&self, sheet: &Sheet) -> bool {
        held(sheet, self.target) == Held::Array
    }

    /// Bevy's shader imports refuse a name that ends in a digit.
    fn function(&self, sheet: &Sheet) -> String {
        format!("{}_{}", self.name, sheet.subject.map.replace("normal2", "second_normal"))
    }

    fn size(&self) -> String {
        vector(&self.manifest.size.map(|side| side as f64))
    }

    fn clock(&self) -> String {
        let Manifest { tile, duration, frames, loops, playback, .. } = self.manifest;
        let pick = |flag: bool, yes: &str, no: &str| if flag { yes } else { no }.to_owned();
        fill(
            include_str!("templates/clock.wgsl"),
            &[
                ("tile", vector(tile)),
                ("duration", vector(&[*duration])),
                ("frames", vector(&[*frames as f64])),
                (
                    "next",
                    pick(
                        *loops,
                        "(first + 1.0) * step(first + 1.5, $name_frames)",
                        "min(first + 1.0, $name_frames - 1.0)",
                    ),
                ),
                ("share", pick(*playback == Playback::Smooth, "now - first", "0.0")),
            ],
        )
    }

    fn map(&self, sheet: &Sheet) -> String {
        let (info, held, is_array) =
            (&self.manifest.maps[sheet.subject.map], held(sheet, self.target), self.is_array(sheet));
        // These engines turn an image over as they import it.
        let turned =
            matches!(self.target, Target::Unity | Target::Three) && matches!(sheet.format, Format::Png | Format::Exr);
        let (cell, gutter) = (sheet.size.map(|side| (side + 2 * info.gutter) as f64), info.gutter as f64);
        let has_mips = info.mips > 1
            || (sheet.format == Format::Png && self.target != Target::Bevy && self.set.output.mips != Some(false));
        // Below this level, a texel would straddle two cells.
        let deepest = if has_mips { (sheet.size[0] | sheet.size[1] | info.gutter).trailing_zeros() } else { 0 };
        let frame = |which: &str| format!("$map_frame($arguments, uv, i32(moment.{which}), steps)");
        let smooth = self.manifest.playback == Playback::Smooth;
        let body = [
            if held == Held::Atlas {
                include_str!("templates/atlas.wgsl")
            } else {
                include_str!("templates/whole.wgsl")
            },
            &fill(
                include_str!("templates/play.wgsl"),
                &[(
                    "played",
                    if smooth && sheet.frames > 1 {
                        format!("mix({}, {}, moment.z)", frame("x"), frame("y"))
                    } else {
                        frame("x")
                    },
                )],
            ),
            &self.decoder(sheet, info),
        ];
        let [texture, arguments] = self.language.texture("map", is_array);
        fill(
            &body.concat(),
            &[
                ("map", self.function(sheet)),
                ("texture", texture),
                ("arguments", arguments),
                ("size", self.size()),
                ("sample", self.language.sample(is_array)),
                ("fetch", self.language.fetch().into()),
                (
                    "uv",
                    format!(
                        "position / $name_tile{}",
                        if turned != (info.origin == Origin::Bottom) {
                            " * vec2f(1.0, -1.0) + vec2f(0.0, 1.0)"
                        } else {
                            ""
                        }
                    ),
                ),
                (
                    "place",
                    if info.gutter == 0 {
                        "uv".into()
                    } else {
                        format!("(fract(uv) * {} + {gutter:?}) / {}", self.size(), vector(&cell))
                    },
                ),
                ("cell", vector(&cell)),
                ("gutter", vector(&[gutter])),
                ("columns", vector(&[info.columns as f64])),
                ("row", if turned { format!("{}.0 - row", info.rows - 1) } else { "row".into() }),
                ("deepest", vector(&[deepest.into()])),
                ("filter", if smooth { "at - low" } else { "floor(at - low + 0.5)" }.into()),
                (
                    "inside",
                    if self.manifest.tiles {
                        "pixel - size * floor((pixel + 0.5) / size)"
                    } else {
                        "clamp(pixel, size * 0.0, size - 1.0)"
                    }
                    .into(),
                ),
            ],
        )
    }

    /// The function that users call.
    fn decoder(&self, sheet: &Sheet, info: &MapInfo) -> String {
        let (scale, is_grey) = (vector(&info.scale[..1]), info.scale.len() == 1);
        let (about, result, decode) = match sheet.meaning() {
            Meaning::Height => ("Metres above the rest level.", "f32", String::new()),
            Meaning::Displacement => ("Metres that the water at this rest position has moved.", "vec3f", String::new()),
            Meaning::Normal => {
                let unpacked =
                    if self.target == Target::Unity { "UnpackNormal(value).xy" } else { "value.xy * 2.0 - 1.0" };
                let along_z = if info.green == Some(Green::Down) { "tilt.y" } else { "-tilt.y" };
                let lines = format!(
                    "    let tilt: vec2f = {unpacked};\n    return normalize(vec3f(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.01)), {along_z}));"
                );
                ("The unit normal, with y up.", "vec3f", lines)
            }
            meaning => {
                let about = if meaning == Meaning::Light { "Light relative to flat water." } else { "From 0 to 1." };
                (
                    about,
                    "vec4f",
                    format!(
                        "    return vec4f({scale} * value.{}, {});",
                        if is_grey { "rrr" } else { "rgb" },
                        if info.scale.len() == 4 { "value.a" } else { "1.0" }
                    ),
                )
            }
        };
        let template = if decode.is_empty() {
            include_str!("templates/vertex.wgsl")
        } else {
            include_str!("templates/fragment.wgsl")
        };
        let channels = if is_grey { "r" } else { "rgb" };
        fill(
            template,
            &[
                ("about", about.into()),
                ("result", result.into()),
                ("decode", decode),
                ("scale", vector(&info.scale)),
                ("offset", vector(&info.offset)),
                ("channels", channels.into()),
            ],
        )
    }

    fn normals(&self) -> Option<[&'a Sheet; 2]> {
        let first = self.sheets().find(|sheet| sheet.meaning() == Meaning::Normal)?;
        Some([first, self.sheet("normal2").unwrap_or(first)])
    }

    fn ripples(&self) -> Option<String> {
        let sheets = self.normals()?;
        let [first, second] =
            [0, 1].map(|index| self.language.texture(["first", "second"][index], self.is_array(sheets[index])));
        let call = |index: usize, arguments: &str| format!("{}({arguments}", self.function(sheets[index]));
        let values = [
            ("textures", format!("{}, {}", first[0], second[0])),
            ("first", call(0, &first[1])),
            ("second", call(1, &second[1])),
        ];
        Some(fill(include_str!("templates/ripples.wgsl"), &values))
    }

    /// A whole material: spatial for a surface, and a canvas item for a pattern that is coloured or alone.
    fn godot(&self, functions: String) -> String {
        let is_picture = |sheet: &&Sheet| {
            sheet.subject.map == "image" || (sheet.subject.map == "caustics" && sheet.meaning() == Meaning::Color)
        };
        let picture = self.sheets().find(is_picture);
        let is_surface = picture.is_none()
            && (self.normals().is_some()
                || self.sheets().any(|sheet| sheet.meaning().is_shape())
                || self.sheets().count() == 0);
        let uniform = |sheet: &Sheet| format!("{}_map", sheet.subject.map);
        let declare = |sheet: &Sheet| {
            let filter =
                if self.manifest.playback == Playback::Stepped { "filter_nearest" } else { "filter_linear_mipmap" };
            let (repeat, color) = (
                if self.manifest.tiles { "enable" } else { "disable" },
                if sheet.info.srgb { ", source_color" } else { "" },
            );
            format!(
                "uniform {} {} : {filter}, repeat_{repeat}{color};\n",
                self.language.texture_type(self.is_array(sheet)),
                uniform(sheet)
            )
        };
        let call = |map: &str| {
            self.sheet(map).map(|sheet| format!("{}({}, world.xz, TIME)", self.function(sheet), uniform(sheet)))
        };
        let main = match picture.or(self.sheets().next()).filter(|_| !is_surface) {
            Some(sheet) => {
                let (result, white) = (sheet.meaning(), vector(&self.manifest.maps[sheet.subject.map].scale[..1]));
                let shown =
                    if result == Meaning::Normal { ".xzyy".into() } else { format!(" / vec4(vec3({white}), 1.0)") };
                fill(
                    include_str!("templates/canvas.gdshader"),
                    &[
                        ("map", self.function(sheet)),
                        ("uniform", uniform(sheet)),
                        ("size", self.size()),
                        ("white", shown),
                    ],
                )
            }
            None => {
                let lift = call("displacement")
                    .map(|shift| format!("    world += {shift};\n"))
                    .or(call("height").map(|height| format!("    world.y += {height};\n")));
                // A still normal map moves by scrolling, unless it must stay on its heightmap.
                let scrolled = self.normals().filter(|_| self.manifest.frames == 1 && lift.is_none());
                let normal = scrolled
                    .map(|[first, second]| {
                        format!("$name_ripples({}, {}, world.xz, TIME)", uniform(first), uniform(second))
                    })
                    .or(call("normal"));
                let shade = [
                    normal.map(|normal| format!("    NORMAL = (VIEW_MATRIX * vec4({normal}, 0.0)).xyz;\n")),
                    call("caustics").map(|light| format!("    ALBEDO *= 0.6 + 0.4 * {light}.rgb;\n")),
                    call("foam").map(|foam| {
                        format!("    vec4 foam = {foam};\n    ALBEDO = mix(ALBEDO, vec3(1.0), foam.g * foam.a);\n")
                    }),
                ];
                fill(
                    include_str!("templates/spatial.gdshader"),
                    &[("lift", lift.unwrap_or_default()), ("shade", shade.into_iter().flatten().collect())],
                )
            }
        };
        format!(
            "shader_type {};\n\n{}\n{functions}{main}",
            if is_surface { "spatial" } else { "canvas_item" },
            self.sheets().map(declare).collect::<String>()
        )
    }
}
