//! Where a scene comes from, and how its edits go back to its file with the comments kept.

use std::path::{Path, PathBuf};

use toml::Value;
use toml_edit::{DocumentMut, Item, TableLike};

use super::source::free_path;
use crate::error::{Result, require};
use crate::export::output::replace_file;
use crate::params::{Document, MAX_BYTES, choose, has_extension, read_text, suggestion};
use crate::recipe::Recipe;
use crate::scene::{SceneKind, SceneSettings};

/// A scene as the flags give it.
#[derive(Clone)]
pub struct SceneSource {
    /// A kind of scene, or a file: a scene, or the manifest of its bake.
    pub name: Option<String>,
    /// Each `KEY=VALUE`.
    pub assignments: Vec<String>,
}

impl SceneSource {
    pub fn file(&self) -> Option<&Path> {
        self.name.as_deref().filter(|name| SceneKind::from_word(name).is_none()).map(Path::new)
    }

    pub fn load(&self, has_assets: bool) -> Result<SceneSettings> {
        let mut document = Document::default();
        match (self.file(), &self.name) {
            (Some(path), Some(name)) => {
                let is_file = path.extension().is_some() || path.exists();
                require!(is_file, "--scene", "{name:?} is unknown; {}", suggestion(name, SceneKind::WORDS));
                document = Recipe::open(path)?.document;
            }
            (_, Some(kind)) => document.set("scene", kind.as_str().into())?,
            (_, None) => {}
        }
        let unnamed = if has_assets { SceneKind::Tile } else { SceneKind::Sea };
        // The defaults go in first, so that `bodies.0.level` has a body to change.
        let mut changed = Document::default();
        changed.table = SceneSettings::resolve(&document, unnamed)?.to_table();
        self.assignments.iter().try_for_each(|assignment| changed.assign(assignment))?;
        let scene = SceneSettings::resolve(&changed, unnamed)?;
        check(&scene).map_err(|error| if self.assignments.is_empty() { document.locate(error) } else { error })?;
        Ok(scene)
    }
}

/// Only its flow shows whether a river is dammed.
fn check(scene: &SceneSettings) -> Result<()> {
    let terrain = scene.load_terrain()?;
    let site = scene.stream_layout(terrain.as_ref()).and_then(|_| scene.site(terrain.as_deref()))?;
    if scene.rivers.is_empty() { Ok(()) } else { site.bake(&site.coarse_regions(1e4), || Ok(())).map(drop) }
}

/// The scene with one key changed. Its bodies are not checked, so that an outline can pass through a bad shape.
pub fn edited(scene: &SceneSettings, key: &[String], value: Value) -> Result<SceneSettings> {
    let mut document = Document::default();
    document.table = scene.to_table();
    document.set_parts(&key.iter().map(String::as_str).collect::<Vec<_>>(), value)?;
    SceneSettings::resolve(&document, scene.kind())
}

/// The scene as it would be baked if it were saved to `path`.
pub fn recipe(scene: &SceneSettings, path: &Path) -> Result<Recipe> {
    let mut document = Document::parse("", Some(path))?;
    document.table = scene.to_table_in(path.parent().unwrap_or(Path::new("")));
    Ok(Recipe { document, ..Recipe::default() })
}

/// A scene file as it was when it was read or saved.
pub struct SceneFile {
    pub path: PathBuf,
    text: String,
}

impl SceneFile {
    pub fn read(path: &Path) -> Option<Self> {
        Some(Self {
            path: path.into(),
            text: read_text(path, MAX_BYTES).ok().filter(|_| !has_extension(path, "json"))?,
        })
    }

    /// Writes a scene to `path`, or to a new file beside it if `path` holds anything but the `known` file.
    ///
    /// Only the values that changed are rewritten. If a comment goes with one of them, the old file is moved to a backup, whose
    /// path is returned too.
    pub fn save(scene: &SceneSettings, path: &Path, known: Option<&Self>) -> Result<(Self, Option<PathBuf>)> {
        check(scene)?;
        let known = known.filter(|known| known.path == path).map(|known| known.text.as_str());
        let path = free_path(path, known);
        let folder = path.parent().unwrap_or(Path::new(""));
        let (old_text, new) = (known.unwrap_or(""), scene.to_table_in(folder));
        let meaning = |text: &str| {
            let document = Document::parse(text, Some(&path)).ok()?;
            // A scene with no kind of its own depends on the assets that are shown with it.
            let kind = if scene.kind() == SceneKind::Sea { SceneKind::Tile } else { SceneKind::Sea };
            Some(SceneSettings::resolve(&document, kind).ok()?.to_table_in(folder))
        };
        let updated = known.and_then(|text| {
            let (mut document, mut old) = (text.parse::<DocumentMut>().ok()?, meaning(text)?);
            if !scene.rivers.is_empty() && !scene.bodies.is_empty() && spelling(document.as_table(), "bodies").is_none()
            {
                old.remove("bodies");
            }
            update_table(document.as_table_mut(), &old, &new);
            Some(document.to_string()).filter(|text| meaning(text).as_ref() == Some(&new))
        });
        let text = updated.unwrap_or_else(|| new.to_string());
        let keeps_comments =
            old_text.lines().filter_map(|line| line.split_once("# ")).all(|(_, comment)| text.contains(comment));
        let backup = replace_file(&path, text.as_bytes(), |_| keeps_comments)?;
        Ok((Self { path, text }, backup))
    }
}

/// How a table spells a key.
fn spelling(table: &dyn TableLike, key: &str) -> Option<String> {
    table.iter().find(|(name, _)| choose(name, &[key]).is_some()).map(|(name, _)| name.to_owned())
}

/// Changes the text of a table that means `old` so that it means `new`.
fn update_table(table: &mut dyn TableLike, old: &toml::Table, new: &toml::Table) {
    for key in old.keys().filter(|key| !new.contains_key(*key)) {
        spelling(table, key).and_then(|name| table.remove(&name));
    }
    for (key, value) in new.iter().filter(|(key, value)| old.get(*key) != Some(value)) {
        let name = spelling(table, key).unwrap_or_else(|| key.clone());
        let item = table.entry(&name).or_insert(if value.is_table() { toml_edit::table() } else { Item::None });
        match (item, old.get(key), value) {
            (item, Some(Value::Table(old)), Value::Table(new)) if item.is_table_like() => {
                item.as_table_like_mut().into_iter().for_each(|inner| update_table(inner, old, new));
            }
            (Item::ArrayOfTables(tables), Some(Value::Array(old)), Value::Array(new)) if !new.is_empty() => {
                let updated = sources(old, new).zip(new.iter().filter_map(Value::as_table)).map(|(source, new)| {
                    let mut table = source.and_then(|index| tables.get(index)).cloned().unwrap_or_default();
                    update_table(
                        &mut table,
                        &source.and_then(|index| old[index].as_table()).cloned().unwrap_or_default(),
                        new,
                    );
                    table
                });
                *tables = updated.collect();
            }
            (Item::Value(typed), old, new) => update_value(typed, old, new),
            (item, _, new) => *item = fresh(new),
        }
    }
}

fn update_value(typed: &mut toml_edit::Value, old: Option<&Value>, new: &Value) {
    match (&mut *typed, old, new) {
        _ if old == Some(new) => {}
        (toml_edit::Value::Array(items), Some(Value::Array(old)), Value::Array(new)) if items.len() == old.len() => {
            let before = items.clone();
            items.clear();
            for (source, new) in sources(old, new).zip(new) {
                let mut item = source
                    .and_then(|index| before.get(index))
                    .cloned()
                    .unwrap_or(toml_edit::Value::from(0).decorated(" ", ""));
                update_value(&mut item, source.map(|index| &old[index]), new);
                items.push_formatted(item);
            }
        }
        _ => {
            if let Ok(mut value) = new.to_string().parse::<toml_edit::Value>() {
                *value.decor_mut() = typed.decor().clone();
                *typed = value;
            }
        }
    }
}

/// For each new item, the index of the old one that it stands for. The lists are matched from both ends, so that an item can be
/// added or removed between them.
fn sources(old: &[Value], new: &[Value]) -> impl Iterator<Item = Option<usize>> + use<> {
    let is_same = |(a, b): &(&Value, &Value)| a == b || (a.get("name").is_some() && a.get("name") == b.get("name"));
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
    let (old_end, new_end) = (old.len() - tail, new.len() - tail);
    (0..new.len()).map(move |index| {
        if index >= new_end { Some(index - new_end + old_end) } else { (index < old_end).then_some(index) }
    })
}

/// A value that the file did not have. A list of tables gets a header for each.
fn fresh(value: &Value) -> Item {
    let item = value.to_string().parse().map_or(Item::None, Item::Value);
    item.into_array_of_tables().map_or_else(|item| item, Item::ArrayOfTables)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(path: &Path) -> SceneSettings {
        SceneSource { name: Some(path.display().to_string()), assignments: Vec::new() }.load(true).unwrap()
    }

    #[test]
    fn a_saved_scene_loads_as_it_was_and_replaces_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let (image, path) = (folder.path().join("n.png"), folder.path().join("lake.toml"));
        let assignments = vec![
            format!("bodies.1.normal_1={}", image.display()),
            "bodies.0.skybox=Sunset".into(),
            "bodies.0.name=\"a \\\"b\\\"\"".into(),
        ];
        let scene = SceneSource { name: Some("lake".into()), assignments }.load(false).unwrap();
        let (saved, _) = SceneFile::save(&scene, &path, None).unwrap();
        assert!(matches!(SceneFile::save(&scene, &path, Some(&saved)), Ok((again, None)) if again.path == path));
        assert!(std::fs::read_to_string(&path).unwrap().contains("normal_1 = \"n.png\""));
        assert_eq!(load(&path), scene);
        std::fs::write(&path, "preset = 'sea'").unwrap();
        for (known, name) in [(Some(&saved), "lake-2.toml"), (None, "lake-3.toml")] {
            assert_eq!(SceneFile::save(&scene, &path, known).unwrap().0.path, folder.path().join(name));
        }
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "preset = 'sea'");
    }

    #[test]
    fn saving_keeps_comments_and_backs_up_a_file_that_loses_one() {
        let (folder, text) = (tempfile::tempdir().unwrap(), include_str!("../../examples/godot/recipes/river.toml"));
        let path = folder.path().join("a.toml");
        std::fs::write(&path, text).unwrap();
        let mut scene = load(&path);
        (scene.rivers[0].path[1][0], scene.rivers[0].depth, scene.sky.exposure) = (-12.5, vec![1.25], 1.0);
        scene.rivers[0].rocks.insert(1, [-11.0, -35.0, 0.25]);
        scene
            .bodies
            .insert(0, crate::body::Body { points: vec![[50.0, 0.0], [60.0, 0.0], [50.0, 9.0]], ..Default::default() });
        let (saved, backup) = SceneFile::save(&scene, &path, SceneFile::read(&path).as_ref()).unwrap();
        let changed = text.lines().filter(|line| !saved.text.contains(line)).count();
        assert!(backup.is_none() && changed == 3 && saved.text.contains("[-12.5, 1.9, -42]"), "{}", saved.text);
        assert_eq!(load(&path), scene);
        scene.rivers.clear();
        let (_, backup) = SceneFile::save(&scene, &path, Some(&saved)).unwrap();
        assert_eq!((std::fs::read_to_string(backup.unwrap()).unwrap(), load(&path)), (saved.text, scene));
    }
}
