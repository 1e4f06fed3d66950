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

/// One section of a file that was read: its heading without the brackets, and its properties in order.
pub struct Section {
    pub heading: String,
    pub properties: Vec<(String, String)>,
}

impl Section {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.properties.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The text in the quotes after `name=` in its heading.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.heading.split_once(&format!(" {name}=\""))?.1.split('"').next()
    }

    /// Whether this value, such as `SubResource("2")`, refers to it.
    pub fn is_named_by(&self, value: &str) -> bool {
        let kind = if self.heading.starts_with("ext_resource") { "Ext" } else { "Sub" };
        self.attribute("id").is_some_and(|id| value == format!("{kind}Resource(\"{id}\")"))
    }
}

/// A file's sections. Comments are dropped, as Godot drops them. `None` if it is not in this format.
pub fn parse(text: &str) -> Option<Vec<Section>> {
    let (mut sections, mut statement) = (Vec::<Section>::new(), String::new());
    // A value goes on over lines for as long as a bracket or a string is open.
    let (mut depth, mut is_quoted, mut is_escaped) = (0, false, false);
    for line in text.lines() {
        if statement.is_empty() && (line.trim().is_empty() || line.trim_start().starts_with(';')) {
            continue;
        }
        for letter in line.chars() {
            match letter {
                _ if is_escaped => is_escaped = false,
                '\\' => is_escaped = true,
                '"' => is_quoted = !is_quoted,
                '(' | '[' | '{' if !is_quoted => depth += 1,
                ')' | ']' | '}' if !is_quoted => depth -= 1,
                _ => {}
            }
        }
        statement += line;
        if depth > 0 || is_quoted {
            statement.push('\n');
            continue;
        }
        let whole = std::mem::take(&mut statement);
        match whole.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(heading) => sections.push(Section { heading: heading.into(), properties: Vec::new() }),
            None => {
                let (key, value) = whole.split_once('=')?;
                sections.last_mut()?.properties.push((key.trim().into(), value.trim().into()));
            }
        }
    }
    statement.is_empty().then_some(sections)
}

pub fn print(sections: &[Section]) -> String {
    let text = |section: &Section| format!("[{}]\n{}", section.heading, lines(&section.properties));
    sections.iter().map(text).collect::<Vec<_>>().join("\n")
}
