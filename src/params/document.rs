//! Settings as they were given: a file, then overrides, merged and deserialised once.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};
use toml::{Table, Value};

use super::{Param, validate};
use crate::error::{Error, Result, require};

/// Of a scene, whose outlines may be long.
pub const MAX_BYTES: usize = 32 << 20;
const MAX_ITEMS: usize = 50_000;
const MAX_RECIPE_BYTES: usize = 1 << 20;

/// The one table whose keys are the user's names, and so keep their spelling.
const NAMED: &str = "layers";

/// Keys of one table that say the same thing two ways: a later one replaces the other.
pub const ALTERNATIVES: [[&str; 2]; 4] =
    [["focus", "depth"], ["ramp", "palette"], ["line_width", "line_pixels"], ["palette", "palette_file"]];

/// Reads a text file of at most `limit` bytes.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    Ok(decode_text(&read_bytes(path, limit)?))
}

/// As UTF-8, or as a byte-order mark says.
pub fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Reads a file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(Error::io("read", path))?;
    require!(
        bytes.len() <= limit,
        "",
        "{} is larger than the limit of {} MiB; is it the right file?",
        path.display(),
        limit >> 20
    );
    Ok(bytes)
}

/// Unchecked settings, and where they came from.
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub table: Table,
    /// The file, if there was one.
    pub path: Option<PathBuf>,
    text: String,
    /// Keys set after the file was read. Errors in them have no line.
    overridden: Vec<String>,
}

impl Document {
    pub fn open(path: &Path) -> Result<Self> {
        Self::parse(&read_text(path, MAX_BYTES)?, Some(path))
    }

    pub fn parse(text: &str, path: Option<&Path>) -> Result<Self> {
        let limit = if ["bodies", "rivers"].iter().any(|key| text.to_ascii_lowercase().contains(key)) {
            MAX_BYTES
        } else {
            MAX_RECIPE_BYTES
        };
        let name = path.map_or("the text".into(), Path::to_string_lossy);
        require!(
            text.len() <= limit,
            "",
            "{name} is larger than the limit of {} MiB; is it the right file?",
            limit >> 20
        );
        let mut document = Self { path: path.map(Path::to_owned), text: text.into(), ..Self::default() };
        if let Some(start) = overlong_list(text) {
            let line = document.line_at(start);
            return Err(Error::setting(
                "",
                format!("{name}:{line}: the list has over {MAX_ITEMS} points; simplify it"),
            ));
        }
        let table: Table = text.parse().map_err(|error: toml::de::Error| {
            let start = error.span().map_or(0, |span| span.start);
            let line: String =
                text.lines().nth(document.line_at(start) - 1).unwrap_or("").trim().chars().take(80).collect();
            let problem = format!(
                "not valid TOML: {}, in `{}`",
                error.message(),
                line.escape_debug().to_string().replace("\\\"", "\"")
            );
            Error::Setting { place: document.place(Some(start)), key: String::new(), problem }
        })?;
        merge(&mut document.table, table, "").map_err(|error| document.locate(error))?;
        Ok(document)
    }

    /// Slides `base` in beneath what is here.
    pub fn underlay(&mut self, mut base: Table) -> Result<()> {
        merge(&mut base, std::mem::take(&mut self.table), "")?;
        self.table = base;
        Ok(())
    }

    /// Sets a dotted key. A number in it picks an item of a list.
    pub fn set(&mut self, key: &str, value: Value) -> Result<()> {
        let parts: Vec<&str> = key.split('.').map(|part| part.trim().trim_matches('"')).collect();
        require!(parts.len() <= 8 && !parts.contains(&""), key, "not a key; write one such as `surface.slope`");
        self.set_parts(&parts, value)
    }

    /// Like [`Self::set`], for keys whose parts may hold dots.
    pub fn set_parts(&mut self, parts: &[&str], value: Value) -> Result<()> {
        let Some((first, rest)) = parts.split_first() else { return Ok(()) };
        self.overridden.push(spelling(&parts.join("."), ""));
        let nested =
            rest.iter().rev().fold(value, |value, part| Table::from_iter([((*part).to_owned(), value)]).into());
        merge(&mut self.table, Table::from_iter([((*first).to_owned(), nested)]), "")
    }

    /// Applies `KEY=VALUE`. A value that is not TOML is taken as text, so words need no quotes.
    #[cfg(feature = "cli")]
    pub fn assign(&mut self, assignment: &str) -> Result<()> {
        let Some((key, text)) = assignment.split_once('=') else {
            return Err(Error::setting(assignment, "give KEY=VALUE, such as surface.slope=0.2"));
        };
        self.set(key, text.trim().parse().unwrap_or_else(|_| text.trim().into()))
    }

    /// Checks every key against `params`, and fills in the defaults.
    pub fn resolve<T: DeserializeOwned>(&self, params: &[Param]) -> Result<T> {
        let here = Path::new("");
        let folder = self.path.as_deref().and_then(Path::parent).unwrap_or(here);
        let folders = |key: &str| if self.is_overridden(key) { here } else { folder };
        let table = validate::table(&self.table, params, "", &folders).map_err(|error| self.locate(error))?;
        table.try_into().map_err(|error: toml::de::Error| Error::setting("", error.message()))
    }

    /// Adds the file and line to an error about a key.
    pub fn locate(&self, mut error: Error) -> Error {
        if let Error::Setting { place, key, .. } = &mut error
            && place.is_empty()
            && !self.is_overridden(key)
        {
            let root = DeTable::parse(&self.text).map(|root| DeValue::Table(root.into_inner()));
            *place = self.place(root.ok().and_then(|root| offset_of(&root, key)));
        }
        error
    }

    /// Whether it is a file that sets no key.
    pub fn is_blank_file(&self) -> bool {
        self.path.as_deref().is_some_and(|path| !has_extension(path, "json"))
            && self.text.parse::<Table>().is_ok_and(|table| table.is_empty())
    }

    pub fn is_overridden(&self, key: &str) -> bool {
        let key = spelling(key, "") + ".";
        self.overridden.iter().any(|set| key.starts_with(&format!("{set}.")))
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    fn place(&self, offset: Option<usize>) -> String {
        match (&self.path, offset.map(|offset| self.line_at(offset))) {
            (Some(path), Some(line)) => format!("{}:{line}", path.display()),
            (Some(path), None) => path.display().to_string(),
            (None, Some(line)) => format!("line {line}"),
            (None, None) => String::new(),
        }
    }
}

/// Where the text spells as much of a dotted key as it has.
fn offset_of(value: &DeValue, key: &str) -> Option<usize> {
    let (first, rest) = key.split_once('.').unwrap_or((key, ""));
    let (offset, inner) = match value {
        DeValue::Array(items) => items.get(first.parse::<usize>().ok()?).map(|item| (item.span().start, item))?,
        other => other
            .as_table()?
            .iter()
            .find(|(name, _)| spelling(name.get_ref(), "") == spelling(first, ""))
            .map(|(name, inner)| (name.span().start, inner))?,
    };
    offset_of(inner.get_ref(), rest).or(Some(offset))
}

fn spelling(key: &str, parent: &str) -> String {
    if parent == NAMED { key.into() } else { key.to_lowercase().replace('-', "_") }
}

fn merge(base: &mut Table, over: Table, path: &str) -> Result<()> {
    let mut seen: std::collections::HashSet<String> = Default::default();
    for (name, value) in over {
        let name = spelling(&name, path);
        let key = if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
        require!(seen.insert(name.clone()), key, "is given twice, in different spellings; keep one");
        for alternative in ALTERNATIVES
            .iter()
            .filter(|alternatives| path != NAMED && alternatives.contains(&name.as_str()))
            .flatten()
            .filter(|alternative| **alternative != name)
        {
            require!(!seen.contains(*alternative), key, "cannot be given with `{alternative}`; keep one");
            base.remove(*alternative);
        }
        merge_value(base.entry(name).or_insert(false.into()), value, &key)?;
    }
    Ok(())
}

fn merge_value(base: &mut Value, over: Value, key: &str) -> Result<()> {
    match (base, over) {
        (Value::Array(items), Value::Table(changes)) => {
            for (index, change) in changes {
                let (key, count) = (format!("{key}.{index}"), items.len());
                let item = index.parse().ok().and_then(|index: usize| items.get_mut(index));
                merge_value(
                    item.ok_or_else(|| Error::setting(&key, format!("the list has {count} items, numbered from 0")))?,
                    change,
                    &key,
                )?;
            }
        }
        (Value::Table(base), Value::Table(over)) => {
            // A table given anew as another kind shares no keys with the old one.
            let kind = |table: &Table| table.get("kind").and_then(Value::as_str).map(str::to_lowercase);
            if over.len() > 1 && kind(&over).is_some_and(|new| Some(new) != kind(base)) {
                base.clear();
            }
            merge(base, over, key)?;
        }
        (base, over @ Value::Table(_)) => {
            *base = Table::new().into();
            merge_value(base, over, key)?;
        }
        (base, Value::Array(items)) => {
            // The keys of tables in a list may be spelt in any way too.
            let spelt = |(index, item): (usize, Value)| {
                let mut merged = false.into();
                if item.is_table() {
                    merge_value(&mut merged, item, &format!("{key}.{index}")).map(|()| merged)
                } else {
                    Ok(item)
                }
            };
            *base = Value::Array(items.into_iter().enumerate().map(spelt).collect::<Result<_>>()?);
        }
        (base, over) => *base = over,
    }
    Ok(())
}

/// `path` as seen from `folder`, with forward slashes, so that it can be stored in a file there.
pub fn relative_path(path: &Path, folder: &Path) -> PathBuf {
    // Links are resolved as far as the path exists, since `..` leads out of where a link points.
    let real = |path: &Path| {
        let path = std::path::absolute(Path::new(".").join(path)).ok()?;
        path.ancestors().find_map(|start| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?)))
    };
    let relative = real(path).zip(real(folder)).and_then(|(path, folder)| pathdiff::diff_paths(path, folder));
    relative.as_deref().unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").into()
}

/// In any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Where a list starts that holds too many others. Parsing it would take a hundred times its bytes.
fn overlong_list(text: &str) -> Option<usize> {
    let (mut start, mut count) = (0, 0);
    // Only a key ends one list and starts the next.
    for (at, mark) in text.match_indices(['=', '[']) {
        (start, count) = if mark == "=" { (at, 0) } else { (start, count + 1) };
        if count > 2 * MAX_ITEMS {
            return Some(start);
        }
    }
    None
}
