//! The parameter table in words, as a JSON Schema, and as a reference page.

use serde_json::{Map, Value, json};

use super::{Param, Shape};

/// What a key accepts, to follow "give".
pub fn allowed(shape: &Shape, [min, max]: [f64; 2]) -> String {
    let range = if min == f64::MIN { String::new() } else { format!(" from {min} to {max}") };
    match shape {
        Shape::Number => format!("a number{range}"),
        Shape::Whole => format!("a whole number{range}"),
        Shape::NumberOrOff => format!("a number{range}, or \"off\""),
        Shape::Span => format!("a number or [low, high], each{range}"),
        Shape::Size => format!("a whole number or [width, height], each{range}"),
        Shape::Vector(length) => format!("{length} numbers{range}"),
        Shape::Flag => "true or false".into(),
        Shape::Choice(words) => format!("one of {}", words.join(", ")),
        Shape::Text => "text".into(),
        Shape::Path => "a file's path".into(),
        Shape::Color => "a CSS colour such as \"#3aa0c8\"".into(),
        Shape::List(item) => format!("a list, each {}", allowed(item, [min, max])),
        Shape::Table(_) => "a table of keys".into(),
        Shape::Kinds(_) => "named tables, each with a `kind`".into(),
    }
}

/// The JSON Schema of a table.
pub fn json_schema(params: &[Param]) -> Value {
    let property = |param: &Param| {
        let mut schema = shape_schema(&param.shape, param.limits);
        schema["description"] = param.help.as_str().into();
        if let Some(default) = param.default.as_ref().filter(|default| !default.is_table()) {
            schema["default"] = json!(default);
        }
        (param.key.to_owned(), schema)
    };
    json!({ "type": "object", "additionalProperties": false, "properties": params.iter().map(property).collect::<Map<_, _>>() })
}

fn shape_schema(shape: &Shape, [min, max]: [f64; 2]) -> Value {
    let ranged = |kind: &str| json!({ "type": kind, "minimum": min, "maximum": max });
    let array =
        |item: Value, length: usize| json!({ "type": "array", "items": item, "minItems": length, "maxItems": length });
    match shape {
        Shape::Number => ranged("number"),
        Shape::Whole => ranged("integer"),
        Shape::NumberOrOff => json!({ "anyOf": [ranged("number"), { "const": "off" }] }),
        Shape::Span => json!({ "anyOf": [ranged("number"), array(ranged("number"), 2)] }),
        Shape::Size => json!({ "anyOf": [ranged("integer"), array(ranged("integer"), 2)] }),
        Shape::Vector(length) => array(ranged("number"), *length),
        Shape::Flag => json!({ "type": "boolean" }),
        Shape::Choice(words) => json!({ "enum": words }),
        Shape::Text | Shape::Path | Shape::Color => json!({ "type": "string" }),
        Shape::List(item) => {
            let item = shape_schema(item, [min, max]);
            json!({ "anyOf": [{ "type": "array", "items": item }, item] })
        }
        Shape::Table(params) => json_schema(params),
        Shape::Kinds(kinds) => {
            // `kind` is not required: a table may only change one of a preset's.
            let kind = |(word, params): &(&str, Vec<Param>)| {
                let mut schema = json_schema(params);
                schema["properties"]["kind"] = json!({ "const": word });
                schema
            };
            let choices: Vec<Value> = kinds.iter().map(kind).chain([json!({ "const": "off" })]).collect();
            json!({ "type": "object", "additionalProperties": { "anyOf": choices } })
        }
    }
}

/// Markdown tables of every key under `path`.
pub fn reference(params: &[Param], path: &str) -> String {
    let mut rows = String::from("| Key | Default | Takes | Meaning |\n|---|---|---|---|\n");
    let mut sections = String::new();
    for param in params {
        let key = format!("{path}{}", param.key);
        let mut section = |title: String, params: &[Param], about: &str| {
            sections += &format!("\n## {title}\n\n{about}{}", reference(params, &format!("{key}.")));
        };
        let about = format!("{}\n\n", param.help);
        match &param.shape {
            Shape::Table(params) => section(format!("`[{key}]`"), params, &about),
            Shape::List(item) if let Shape::Table(params) = &**item => section(format!("`[[{key}]]`"), params, &about),
            Shape::Kinds(kinds) => {
                for (index, (word, params)) in kinds.iter().enumerate() {
                    let title = format!("`[{key}.NAME]` with `kind = \"{word}\"`");
                    match kinds[..index].iter().find(|(_, other)| reference(other, "") == reference(params, "")) {
                        Some((twin, _)) => sections += &format!("\n## {title}\n\nThe same keys as `{twin}`.\n"),
                        None => sections += &format!("\n## {title}\n\n{}", reference(params, "")),
                    }
                }
            }
            shape => {
                let default = param.default.as_ref().map_or("unset".into(), |default| format!("`{default}`"));
                rows +=
                    &format!("| `{}` | {default} | {} | {} |\n", param.key, allowed(shape, param.limits), param.help);
            }
        }
    }
    rows + &sections
}
