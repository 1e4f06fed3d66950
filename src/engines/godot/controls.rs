//! The controls as uniforms, which Godot's inspector shows with their help.

use super::resource::numbers;
use crate::engines::language::Language;
use crate::material::Look;
use crate::material::controls::{CONTROLS, Control, Value};

/// Godot's materials have the flag `toon` as a choice of this name.
const LOOK: &str = "look";

pub fn uniforms() -> String {
    let declared = |&Control { name, group, help, default, range: [low, high], needs, .. }: &Control| {
        let floats = |values: &[f64]| Language::Godot.floats(values);
        let (uniform, value) = match default {
            Value::Color(color) => {
                (format!("vec3 {name} : source_color = {}", floats(&color)), format!("wb_from_engine({name})"))
            }
            Value::Number(number) => {
                (format!("float {name} : hint_range({low:?}, {high:?}, 0.01) = {number:?}"), name.into())
            }
            Value::Flag(_) if name == "toon" => {
                (format!("int {LOOK} : hint_enum(\"Realistic\", \"Toon\") = 0"), format!("({LOOK} == 1)"))
            }
            Value::Flag(is_on) => (format!("bool {name} = {is_on}"), name.into()),
        };
        let shown = format!("group_uniforms {group};\n/** {help} */\nuniform {uniform};\n#define wb_{name} {value}\n");
        let Some(feature) = needs else { return shown };
        let constant = match default {
            Value::Color(color) => floats(&color),
            Value::Number(number) => floats(&[number]),
            Value::Flag(is_on) => is_on.to_string(),
        };
        format!("#if WATER_{feature}\n{shown}#else\n#define wb_{name} {constant}\n#endif\n")
    };
    CONTROLS.iter().map(declared).collect::<String>() + "group_uniforms;\n"
}

/// A material's properties for a look. Its colour is always among them, for scripts to read.
pub fn properties(look: &Look) -> Vec<(String, String)> {
    let property = |(control, value): (&Control, Value)| {
        let value = match value {
            Value::Color([red, green, blue]) => numbers("Color", &[red, green, blue, 1.0]),
            Value::Number(number) => number.to_string(),
            Value::Flag(is_on) => is_on.to_string(),
        };
        (format!("shader_parameter/{}", control.name), value)
    };
    look.values()
        .filter(|(control, value)| control.name == "color" || control.default != *value)
        .map(property)
        .collect()
}
