//! Godot's text format for scenes and resources.

use std::fmt::Display;

use base64::Engine;

/// The files that a scene or resource refers to. Paths are relative, so that it works in any folder of any project.
#[derive(Default)]
pub struct References(Vec<String>);

impl References {
    /// Adds a file, and returns the value that stands for it.
    pub fn add(&mut self, kind: &str, path: &str) -> String {
        let id = self.0.len() + 1;
        self.0.push(format!("[ext_resource type=\"{kind}\" path={} id=\"{id}\"]\n", quoted(path)));
        format!("ExtResource(\"{id}\")")
    }

    /// Adds a resource that lies in the file itself, after all that it refers to. Returns the value that stands for it.
    pub fn embed(&mut self, kind: &str, properties: &[(impl Display, String)]) -> String {
        let id = self.0.len() + 1;
        self.0.push(format!("\n[sub_resource type=\"{kind}\" id=\"{id}\"]\n{}", lines(properties)));
        format!("SubResource(\"{id}\")")
    }

    /// A whole file: its header, these references, and one section with its properties.
    pub fn file(self, header: &str, section: &str, properties: &[(&str, String)]) -> String {
        format!("[{header} format=4]\n\n{}\n[{section}]\n{}", self.0.concat(), lines(properties))
    }
}

fn lines(properties: &[(impl Display, String)]) -> String {
    properties.iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
}

/// The section of a scene's root.
pub fn root_node(name: &str, kind: &str) -> String {
    format!("node name={} type=\"{kind}\"", quoted(&name.replace(['.', '@', '%'], "_")))
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// A vector, a colour or a packed array.
pub fn numbers(kind: &str, values: &[f64]) -> String {
    format!("{kind}({})", values.iter().map(f64::to_string).collect::<Vec<_>>().join(", "))
}

pub fn bytes(data: &[u8]) -> String {
    format!("PackedByteArray(\"{}\")", base64::engine::general_purpose::STANDARD.encode(data))
}
