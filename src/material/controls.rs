//! The artist's controls. Each engine's uniforms and inspector, the WGSL and `docs/controls.md` are made from this table.
//!
//! A control is `wb_NAME` in `shaders/material`. This file imports nothing, since `tests/generated.rs` includes it.

pub struct Control {
    /// In snake case. Each engine spells it in its own style.
    pub name: &'static str,
    pub group: &'static str,
    pub help: &'static str,
    pub default: Value,
    /// For a number: its lowest and highest value, and its unit.
    pub range: [f64; 2],
    pub unit: &'static str,
    /// The feature of `shaders.rs` without which it has no effect.
    pub needs: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    /// sRGB from 0 to 1.
    Color([f64; 3]),
    Number(f64),
    Flag(bool),
}

impl Value {
    /// The first for a colour, the second for a number, and the third for a flag.
    pub fn by_kind<T>(self, [color, number, flag]: [T; 3]) -> T {
        match self {
            Self::Color(_) => color,
            Self::Number(_) => number,
            Self::Flag(_) => flag,
        }
    }

    /// A colour's three numbers, or else one and two zeros.
    pub fn numbers(self) -> [f64; 3] {
        match self {
            Self::Color(color) => color,
            Self::Number(number) => [number, 0.0, 0.0],
            Self::Flag(is_on) => [is_on.into(), 0.0, 0.0],
        }
    }
}

impl Control {
    const fn new(group: &'static str, name: &'static str, default: Value, help: &'static str) -> Self {
        Self { name, group, help, default, range: [0.0, 1.0], unit: "", needs: None }
    }

    /// A number that is 1 by default.
    const fn factor(group: &'static str, name: &'static str, most: f64, help: &'static str) -> Self {
        Self::new(group, name, Value::Number(1.0), help).within([0.0, most], "x")
    }

    const fn within(self, range: [f64; 2], unit: &'static str) -> Self {
        Self { range, unit, ..self }
    }

    const fn needs(self, feature: &'static str) -> Self {
        Self { needs: Some(feature), ..self }
    }
}

#[rustfmt::skip]
pub const CONTROLS: &[Control] = &[
    Control::new("water", "color", Value::Color([0.03, 0.29, 0.4]), "The colour of deep water. Lakes and rivers have their own, which it tints."),
    Control::new("water", "clarity", Value::Number(20.0), "Metres that one can see through it. Lakes and rivers have their own at 20.").within([0.1, 100.0], "m"),
    Control::factor("water", "refraction", 2.0, "How far the waves bend what lies under them."),
    Control::factor("water", "caustics", 2.0, "The contrast of the caustics."),
    Control::new("water", "gusts", Value::Number(0.0), "How much gusts roughen patches of the water, and leave others smooth."),
    Control::factor("water", "detail", 3.0, "The strength of the smaller copies of a flipbook's normal map.").needs("HAS_FLIPBOOK"),
    Control::new("water", "toon", Value::Flag(false), "Bands of colour and a crisp foam line."),
    Control::new("water", "reflects_banks", Value::Flag(true), "Whether lakes and rivers reflect their banks. Off is cheaper, and reflects only the sky.").needs("HAS_BODY"),
    Control::new("water", "reflects_things", Value::Flag(false), "Whether an ocean or a pool reflects what is on the screen as well as the sky. It can double the cost of a frame."),
    Control::factor("sunlight", "glint", 4.0, "The strength of the sun's highlight."),
    Control::factor("sunlight", "crest_glow", 4.0, "The light that shines through the crests."),
    Control::new("foam", "foam_color", Value::Color([0.95; 3]), "The foam's colour."),
    Control::factor("foam", "crest_foam", 3.0, "The foam on breaking crests."),
    Control::new("foam", "edge_foam_width", Value::Number(0.6), "Metres that foam reaches from whatever stands in the water.").within([0.0, 5.0], "m"),
    Control::new("foam", "foam_pattern_size", Value::Number(3.5), "Metres that the foam's pattern covers.").within([0.2, 20.0], "m"),
];
