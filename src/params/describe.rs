//! The parameter table in words, as a JSON Schema, and as a reference page.

#[cfg(feature = "cli")]
use serde_json::{Map, Value, json};

#[cfg(feature = "cli")]
use super::Param;
use super::ValueType;

/// What a key accepts, to follow "give".
pub fn allowed(value_type: &ValueType, [min, max]: [f64; 2]) -> String {
    let range = if min == f64::MIN { String::new() } else { format!(" from {min} to {max}") };
    match value_type {
        ValueType::Number => format!("a number{range}"),
        ValueType::Whole => format!("a whole number{range}"),
        ValueType::NumberOrOff => format!("a number{range}, or \"off\""),
        ValueType::Span => format!("a number or [low, high], each{range}"),
        ValueType::Size => format!("a whole number or [width, height], each{range}"),
        ValueType::Vector(length) => format!("{length} numbers{range}"),
        ValueType::Flag => "true or false".into(),
        ValueType::Choice(words) => format!("one of {}", words.join(", ")),
        ValueType::Text => "text".into(),
        ValueType::Path => "a file's path".into(),
        ValueType::Color => "a CSS colour such as \"#3aa0c8\"".into(),
        ValueType::List(item) => format!("a list, each {}", allowed(item, [min, max])),
        ValueType::Table(_) => "a table of keys".into(),
        ValueType::Kinds(_) => "named tables, each with a `kind`".into(),
    }
}

/// The JSON Schema of a table.
#[cfg(feature = "cli")]
pub fn json_schema(params: &[Param]) -> Value {
    let property = |param: &Param| {
        let mut schema = type_schema(&param.value_type, param.limits);
        schema["description"] = param.help.as_str().into();
        if let Some(default) = param.default.as_ref().filter(|default| !default.is_table()) {
            schema["default"] = json!(default);
        }
        (param.key.to_owned(), schema)
    };
    json!({ "type": "object", "additionalProperties": false, "properties": params.iter().map(property).collect::<Map<_, _>>() })
}

#[cfg(feature = "cli")]
fn type_schema(value_type: &ValueType, [min, max]: [f64; 2]) -> Value {
    let ranged = |kind: &str| json!({ "type": kind, "minimum": min, "maximum": max });
    let array =
        |item: Value, length: usize| json!({ "type": "array", "items": item, "minItems": length, "maxItems": length });
    match value_type {
        ValueType::Number => ranged("number"),
        ValueType::Whole => ranged("integer"),
        ValueType::NumberOrOff => json!({ "anyOf": [ranged("number"), { "const": "off" }] }),
        ValueType::Span => json!({ "anyOf": [ranged("number"), array(ranged("number"), 2)] }),
        ValueType::Size => json!({ "anyOf": [ranged("integer"), array(ranged("integer"), 2)] }),
        ValueType::Vector(length) => array(ranged("number"), *length),
        ValueType::Flag => json!({ "type": "boolean" }),
        ValueType::Choice(words) => json!({ "enum": words }),
        ValueType::Text | ValueType::Path | ValueType::Color => json!({ "type": "string" }),
        ValueType::List(item) => {
            let item = type_schema(item, [min, max]);
            json!({ "anyOf": [{ "type": "array", "items": item }, item] })
        }
        ValueType::Table(params) => json_schema(params),
        ValueType::Kinds(kinds) => {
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
#[cfg(feature = "cli")]
pub fn reference(params: &[Param], path: &str) -> String {
    let mut rows = String::from("| Key | Default | Takes | Meaning |\n|---|---|---|---|\n");
    let mut sections = String::new();
    for param in params {
        let key = format!("{path}{}", param.key);
        let mut section = |title: String, params: &[Param], about: &str| {
            sections += &format!("\n## {title}\n\n{about}{}", reference(params, &format!("{key}.")));
        };
        let about = format!("{}\n\n", param.help);
        match &param.value_type {
            ValueType::Table(params) => section(format!("`[{key}]`"), params, &about),
            ValueType::List(item) if let ValueType::Table(params) = &**item => {
                section(format!("`[[{key}]]`"), params, &about)
            }
            ValueType::Kinds(kinds) => {
                for (index, (word, params)) in kinds.iter().enumerate() {
                    let title = format!("`[{key}.NAME]` with `kind = \"{word}\"`");
                    match kinds[..index].iter().find(|(_, other)| reference(other, "") == reference(params, "")) {
                        Some((twin, _)) => sections += &format!("\n## {title}\n\nThe same keys as `{twin}`.\n"),
                        None => sections += &format!("\n## {title}\n\n{}", reference(params, "")),
                    }
                }
            }
            value_type => {
                let default = param.default.as_ref().map_or("unset".into(), |default| format!("`{default}`"));
                rows += &format!(
                    "| `{}` | {default} | {} | {} |\n",
                    param.key,
                    allowed(value_type, param.limits),
                    param.help
                );
            }
        }
    }
    rows + &sections
}
