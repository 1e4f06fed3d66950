//! The files that are made from the shaders and the controls are current. With `WATERBAKE_UPDATE=1`, this writes them.

#[allow(dead_code, reason = "only the tables are needed")]
#[path = "../src/material/controls.rs"]
mod controls;
#[path = "../src/material/shaders.rs"]
mod shaders;

use std::path::Path;

use controls::{CONTROLS, Control, Value};
use naga::back::wgsl::{WriterFlags, write_string};
use naga::front::glsl::Frontend;
use naga::valid::{Capabilities, ValidationFlags, Validator};
use shaders::{CORE, FEATURES, SHADING, SURFACE, UNIFORMS};

const PRELUDE: &str = include_str!("../shaders/core/prelude.naga.glsl");
const HOST: &str = include_str!("../shaders/material/wgsl.glsl");
const NOTE: &str = "Made by docs/update.sh. Do not edit it.";

/// The functions, structs and variables of the WGSL for some GLSL.
fn translated(glsl: &str) -> Vec<String> {
    let source = format!("#version 450\n{PRELUDE}{glsl}\nvoid main() {{}}\n");
    let module = Frontend::default().parse(&naga::ShaderStage::Fragment.into(), &source);
    let module = module.unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module);
    let info = info.unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
    let wgsl = write_string(&module, &info, WriterFlags::empty()).unwrap().replace("\n\n    ", "\n    ");
    wgsl.split("\n\n").filter(|item| !item.contains("fn main")).map(|item| format!("{}\n", item.trim())).collect()
}

/// naga copies the whole block of uniforms before it reads one field. This reads the field alone.
fn without_copies(item: String) -> String {
    let copy = |line: &str| Some(line.trim().strip_prefix("let ")?.strip_suffix(" = water;")?.to_owned());
    let kept: String = item.lines().filter(|line| copy(line).is_none()).map(|line| format!("{line}\n")).collect();
    item.lines().filter_map(copy).fold(kept, |text, name| text.replace(&format!("{name}."), "water."))
}

/// An item's text up to the end of its name.
fn head(item: &str) -> &str {
    item.split(['(', '{']).next().unwrap()
}

/// Each uniform's type, name and length, the widest first, so that WGSL and C lay them out alike.
fn uniforms() -> Vec<(&'static str, &'static str, Option<usize>)> {
    let declared =
        UNIFORMS.lines().chain(HOST.lines()).filter_map(|line| line.strip_prefix("uniform ")?.split(';').next());
    let field = |text: &'static str| {
        let (kind, name) = text.split_once(" wb_").unwrap();
        let (name, length) = name.split_once('[').unwrap_or((name, ""));
        (kind, name, length.trim_end_matches(']').parse().ok())
    };
    let mut fields: Vec<_> = declared.map(field).chain([("vec4", "controls", Some(CONTROLS.len()))]).collect();
    fields.sort_by_key(|(kind, ..)| ["vec4", "vec2", "float", "int"].iter().position(|known| known == kind).unwrap());
    fields
}

fn material(surface: &str) -> String {
    let (mut block, mut macros) = (String::new(), String::new());
    for (kind, name, length) in uniforms() {
        block += &format!("{kind} {name}{};\n", length.map_or(String::new(), |length| format!("[{length}]")));
        macros += &format!("#define wb_{name} water.{name}\n");
    }
    for (index, Control { name, default, .. }) in CONTROLS.iter().enumerate() {
        macros +=
            &format!("#define wb_{name} (water.controls[{index}]{})\n", default.by_kind([".xyz", ".x", ".x > 0.5"]));
    }
    for (bit, name) in FEATURES.iter().enumerate() {
        macros += &format!("#define WATER_{name} ((wb_features() & {}) != 0)\n", 1 << bit);
    }
    let host: String =
        HOST.lines().filter(|line| !line.starts_with("uniform ")).map(|line| format!("{line}\n")).collect();
    let start = format!("{CORE}struct wb_Camera {{ vec3 position; }};\n{host}");
    let uniforms = format!("layout(set = 3, binding = 0) uniform wb_Uniforms {{\n{block}}} water;\n{macros}");
    let (given, all) = (translated(&start), translated(&format!("{start}{uniforms}{surface}{SHADING}")));
    let is_own =
        |item: &String| item.contains("struct wb_Camera") || given.iter().all(|other| head(other) != head(item));
    format!(
        "// {NOTE} It is shaders/material, and follows the core.\n\n{}",
        all.into_iter().filter(is_own).map(without_copies).collect::<Vec<_>>().join("\n")
    )
}

fn rust_uniforms() -> String {
    let (mut fields, mut words) = (String::new(), 0);
    for (kind, name, length) in uniforms() {
        let (kind, size) = match kind {
            "vec4" => ("Vec4", 4),
            "vec2" => ("Vec2", 2),
            "float" => ("f32", 1),
            _ => ("i32", 1),
        };
        words += size;
        fields += &format!("    {name}: {},\n", length.map_or(kind.into(), |length| format!("[{kind}; {length}]")));
    }
    fields.extend((words..usize::next_multiple_of(words, 4)).map(|word| format!("    padding_{}: i32,\n", word % 4)));
    format!(
        "// {NOTE} It is the WGSL's `wb_Uniforms`, for a macro that declares the struct.\nuniforms! {{\n{fields}}}\n"
    )
}

fn page() -> String {
    let row = |&Control { name, help, default, range: [low, high], unit, .. }: &Control| {
        let (default, range) = match default {
            Value::Color([red, green, blue]) => (format!("{red}, {green}, {blue}"), "sRGB".into()),
            Value::Number(number) => {
                (number.to_string(), format!("{low} to {high}{}", if unit == "m" { " m" } else { "" }))
            }
            Value::Flag(is_on) => (if is_on { "on" } else { "off" }.into(), String::new()),
        };
        format!("| `{name}` | {default} | {range} | {help} |\n")
    };
    format!(
        "# The material's controls\n\n\
         Every engine has these, in its own style: `crest_glow` in Godot's material and Bevy's `look`, `crestGlow` in three.js's `look`, and\n\
         `_CrestGlow` in Unity's material. Godot has `toon` as the choice `look`. A pool and a scene start with another colour and edge foam.\n\
         `docs/update.sh` makes this page.\n\n| Control | Default | Range | Meaning |\n|---|---|---|---|\n{}",
        CONTROLS.iter().map(row).collect::<String>()
    )
}

#[test]
fn the_generated_files_are_current() {
    let files = [
        ("shaders/generated/core.wgsl", format!("// {NOTE} It is shaders/core.\n\n{}", translated(CORE).join("\n"))),
        ("shaders/generated/material.wgsl", material(SURFACE)),
        ("shaders/generated/uniforms.rs", rust_uniforms()),
        ("docs/controls.md", page()),
    ];
    for (name, text) in &files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
        if std::env::var_os("WATERBAKE_UPDATE").is_some() {
            std::fs::write(&path, text).unwrap();
        }
        assert!(std::fs::read_to_string(&path).unwrap() == *text, "{name} is stale; run docs/update.sh");
    }
    assert!(material(&SURFACE.replace("0.62", "0.63")) != files[1].1);
}

/// In Godot's Forward+ and Mobile renderers, a function would read the control's uniform in its place.
#[test]
fn no_parameter_or_variable_has_a_controls_name() {
    let is_declared = |source: &str, name: &str| {
        let (kinds, ends) = (["float", "bool", "vec2", "vec3", "vec4"], [",", ")", " ="]);
        kinds.iter().any(|kind| ends.iter().any(|end| source.contains(&format!("{kind} {name}{end}"))))
    };
    let source = format!("{CORE}{SURFACE}{SHADING}");
    CONTROLS.iter().for_each(|control| assert!(!is_declared(&source, control.name), "{}", control.name));
    assert!(is_declared(&source, "footprint"));
}

#[test]
fn the_material_reads_every_control() {
    let source = format!("{SURFACE}{SHADING}");
    let words: Vec<&str> = source.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
    CONTROLS.iter().for_each(|control| assert!(words.contains(&&*format!("wb_{}", control.name)), "{}", control.name));
}
