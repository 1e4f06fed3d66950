//! The controls as a shader's properties, which Unity's inspector shows.

use crate::engines::material::camel_case;
use crate::material::Look;
use crate::material::controls::{CONTROLS, Control, Value};

fn property(name: &str) -> String {
    format!("_{}", camel_case(name, true))
}

/// The lines of a shader's `Properties`.
pub fn properties() -> String {
    let line = |(index, &Control { name, group, default, range: [low, high], unit, .. }): (usize, &Control)| {
        let header = if index > 0 && CONTROLS[index - 1].group == group {
            String::new()
        } else {
            format!("[Header({})] ", camel_case(group, true))
        };
        let (label, [red, green, blue]) = (name.replace('_', " "), default.numbers());
        let label = label[..1].to_uppercase() + &label[1..] + if unit == "m" { " in metres" } else { "" };
        let (mark, kind, value) = match default {
            Value::Color(_) => (
                if name == "color" { "[MainColor] " } else { "" },
                "Color".into(),
                format!("({red}, {green}, {blue}, 1)"),
            ),
            Value::Number(number) => ("", format!("Range({low}, {high})"), number.to_string()),
            Value::Flag(_) => ("[ToggleUI] ", "Float".into(), red.to_string()),
        };
        format!("        {header}{mark}{} (\"{label}\", {kind}) = {value}\n", property(name))
    };
    CONTROLS.iter().enumerate().map(line).collect()
}

pub fn uniforms() -> String {
    let declared = |&Control { name, default, .. }: &Control| {
        let (kind, reading) = default.by_kind([("float4", ".rgb"), ("float", ""), ("float", " > 0.5")]);
        format!("{kind} {0};\n#define wb_{name} ({0}{reading})\n", property(name))
    };
    CONTROLS.iter().map(declared).collect()
}

/// A material's lists of floats and of colours for a look.
pub fn saved(look: &Look) -> [String; 2] {
    [false, true].map(|wants_colors| {
        let item = |(control, value): (&Control, Value)| {
            let [red, green, blue] = value.numbers();
            let text =
                if wants_colors { format!("{{r: {red}, g: {green}, b: {blue}, a: 1}}") } else { red.to_string() };
            (matches!(value, Value::Color(_)) == wants_colors)
                .then(|| format!("\n    - {}: {text}", property(control.name)))
        };
        look.values().filter_map(item).collect()
    })
}
