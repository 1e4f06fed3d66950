//! Checks values against their parameters, and brings each accepted spelling to one form.

use std::path::Path;

use toml::{Table, Value};

use super::describe::allowed;
use super::{Color, Param, ValueType};
use crate::error::{Error, Result};

/// Gives the folder that a key's relative paths start from.
pub type Folders<'a> = &'a dyn Fn(&str) -> &'a Path;

/// The one of `words` that `typed` spells, in any letter case.
pub fn choose<'a>(typed: &str, words: &[&'a str]) -> Option<&'a str> {
    let typed = typed.trim().replace(['_', ' ', '–'], "-");
    words.iter().copied().find(|word| word.replace('_', "-").eq_ignore_ascii_case(&typed))
}

/// A remedy for a word that is not among `words`.
pub fn suggestion(typed: &str, words: &[&str]) -> String {
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let likeness = |word: &&str| strsim::jaro_winkler(&typed, word);
    let nearest = words.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest.filter(|word| likeness(word) > 0.75) {
        Some(word) => format!("did you mean `{word}`?"),
        None => format!("use one of: {}", words.join(", ")),
    }
}

pub fn table(given: &Table, params: &[Param], path: &str, folders: Folders) -> Result<Table> {
    let mut validated = Table::new();
    for (name, given) in given {
        let key = if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
        let Some(param) = params.iter().find(|param| param.key == name) else {
            let keys: Vec<&str> = params.iter().map(|param| param.key).collect();
            let remedy = table_with_key(name, params)
                .map_or_else(|| suggestion(name, &keys), |home| format!("it belongs under {home}"));
            return Err(Error::setting(key, format!("unknown key; {remedy}")));
        };
        let unset = param.default.is_none() && !matches!(param.value_type, ValueType::Text) && is_word(given, "unset");
        if !unset {
            validated.insert(name.clone(), value(given, &param.value_type, param.limits, &key, folders)?);
        }
    }
    Ok(validated)
}

/// The inner table that has this key.
fn table_with_key(name: &str, params: &[Param]) -> Option<String> {
    let has = |params: &[Param]| params.iter().any(|param| param.key == name);
    params.iter().rev().find_map(|param| match &param.value_type {
        ValueType::Table(inner) if has(inner) => Some(format!("`{}`", param.key)),
        ValueType::Kinds(kinds) if kinds.iter().any(|(_, inner)| has(inner)) => Some(format!("`{}.NAME`", param.key)),
        _ => None,
    })
}

fn value(given: &Value, value_type: &ValueType, limits: [f64; 2], key: &str, folders: Folders) -> Result<Value> {
    let number = |given: &Value| {
        let number = match given {
            Value::String(text) => text.trim().parse().ok(),
            other => other.as_float().or(other.as_integer().map(|whole| whole as f64)),
        };
        number.filter(|number| (limits[0]..=limits[1]).contains(number))
    };
    let whole = |given: &Value| number(given).filter(|number| number.fract() == 0.0).map(|number| number as i64);
    let validated: Option<Value> = match value_type {
        ValueType::NumberOrOff if is_off(given) => Some("off".into()),
        ValueType::Number | ValueType::NumberOrOff => number(given).map(Value::from),
        ValueType::Whole => whole(given).map(Value::from),
        ValueType::Span => pair(&items(given, &[','])).and_then(|[low, high]| {
            let (low, high) = (number(low)?, number(high)?);
            (low <= high).then(|| vec![low, high].into())
        }),
        ValueType::Size => pair(&items(given, &['x', 'X', '×', ',']))
            .and_then(|[width, height]| Some(vec![whole(width)?, whole(height)?].into())),
        ValueType::Vector(length) => {
            let numbers: Option<Vec<f64>> = items(given, &[',']).iter().map(number).collect();
            numbers.filter(|numbers| numbers.len() == *length).map(Value::from)
        }
        ValueType::Flag if is_off(given) => Some(false.into()),
        ValueType::Flag => is_on(given).then_some(true.into()),
        ValueType::Choice(words) => given.as_str().map(|typed| word(typed, words, key)).transpose()?.map(Value::from),
        ValueType::Text => given.as_str().map(Value::from).or(given.as_integer().map(|whole| whole.to_string().into())),
        ValueType::Path => given.as_str().map(|path| folders(key).join(path).to_string_lossy().as_ref().into()),
        ValueType::Color => given
            .as_str()
            .and_then(|text| Color::try_from(text.to_owned()).ok())
            .map(|color| String::from(color).into()),
        ValueType::List(item) => {
            let separators: &[char] = if matches!(**item, ValueType::Path) { &[] } else { &[','] };
            let validate = |(index, given): (usize, &Value)| match **item {
                ValueType::Table(_) | ValueType::List(_) | ValueType::Vector(_) => {
                    value(given, item, limits, &format!("{key}.{index}"), folders)
                }
                _ => value(given, item, limits, key, folders),
            };
            Some(Value::Array(items(given, separators).iter().enumerate().map(validate).collect::<Result<_>>()?))
        }
        ValueType::Table(params) => {
            given.as_table().map(|given| table(given, params, key, folders)).transpose()?.map(Value::from)
        }
        ValueType::Kinds(kinds) => {
            given.as_table().map(|given| named(given, kinds, key, folders)).transpose()?.map(Value::from)
        }
    };
    validated.ok_or_else(|| {
        let shown: String = given.to_string().chars().take(60).collect();
        Error::setting(key, format!("{shown} is not allowed; give {}", allowed(value_type, limits)))
    })
}

fn named(given: &Table, kinds: &[(&'static str, Vec<Param>)], path: &str, folders: Folders) -> Result<Table> {
    let words: Vec<&str> = kinds.iter().map(|(word, _)| *word).collect();
    let mut validated = Table::new();
    for (name, entry) in given.iter().filter(|(_, entry)| !is_off(entry)) {
        let key = format!("{path}.{name}");
        let mut entry = entry.as_table().cloned().unwrap_or_default();
        let Some(Value::String(kind)) = entry.remove("kind") else {
            let others: Vec<&str> = given.keys().map(String::as_str).filter(|other| other != name).collect();
            let or_other = if others.is_empty() {
                String::new()
            } else {
                format!(". To change another, {}", suggestion(name, &others))
            };
            return Err(Error::setting(key, format!("needs a `kind`, one of: {}{or_other}", words.join(", "))));
        };
        let kind = word(&kind, &words, &format!("{key}.kind"))?;
        let params = kinds.iter().find(|(word, _)| *word == kind).map_or(&[][..], |(_, params)| params);
        let mut entry = table(&entry, params, &key, folders)?;
        entry.insert("kind".into(), kind.into());
        validated.insert(name.clone(), entry.into());
    }
    Ok(validated)
}

fn word<'a>(typed: &str, words: &[&'a str], key: &str) -> Result<&'a str> {
    choose(typed, words)
        .ok_or_else(|| Error::setting(key, format!("{typed:?} is unknown; {}", suggestion(typed, words))))
}

fn is_word(value: &Value, word: &str) -> bool {
    value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(word))
}

pub fn is_on(value: &Value) -> bool {
    value.as_bool() == Some(true) || is_word(value, "true") || is_word(value, "on")
}

fn is_off(value: &Value) -> bool {
    value.as_bool() == Some(false) || is_word(value, "off") || is_word(value, "false")
}

/// The items of an array, of text such as `height,normal`, or the one value given.
fn items(value: &Value, separators: &[char]) -> Vec<Value> {
    match value {
        Value::Array(items) => items.clone(),
        Value::String(text) if !separators.is_empty() => {
            text.trim_matches(['[', ']']).split(separators).map(|item| item.trim().into()).collect()
        }
        other => vec![other.clone()],
    }
}

fn pair(items: &[Value]) -> Option<[&Value; 2]> {
    match items {
        [both] => Some([both, both]),
        [first, second] => Some([first, second]),
        _ => None,
    }
}
