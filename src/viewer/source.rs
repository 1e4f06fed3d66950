//! Where assets and scenes come from, and how edits go back to their files.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, TableLike};

use super::settings::{SceneKind, SceneSettings, VERSION, check_bodies};
use crate::asset::Asset;
use crate::asset::Manifest;
use crate::bake::{DEFAULT_LIMIT, Plan, in_units};
use crate::control::Control;
use crate::error::{Error, Result, require};
use crate::export::output::replace_file;
use crate::image::paths::expand_images;
use crate::params::{ALTERNATIVES, Document, choose, has_extension, read_text, relative_path, suggestion};
use crate::recipe::{Recipe, presets};

/// An asset that was given.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Manifest(PathBuf),
    /// Edits change the text itself, so that saving keeps its comments.
    Recipe {
        path: PathBuf,
        text: String,
        /// The file's text when it was last read or saved. A preset has no file.
        on_disk: Option<String>,
    },
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        if has_extension(path, "json") {
            return Ok(Self::Manifest(path.into()));
        }
        require!(
            !crate::image::reader::is_image(path),
            "",
            "{} is an image; give its manifest, which `waterbake atlas` can make",
            path.display()
        );
        let text = read_text(path, 1 << 20)?;
        Ok(Self::Recipe { path: path.into(), on_disk: Some(text.clone()), text })
    }

    pub fn preset(name: &str) -> Result<Self> {
        let (name, text) = presets::find(name)?;
        Ok(Self::Recipe { path: format!("{name}.toml").into(), text: text.into(), on_disk: None })
    }

    /// The same recipe as endless water.
    pub fn into_endless(mut self) -> Result<Self> {
        require!(
            self.recipe().is_some(),
            "--endless",
            "{} is baked already; give a recipe or a preset",
            self.path().display()
        );
        if let Self::Recipe { text, on_disk: None, .. } = &mut self {
            let is_kept = |line: &&str| !presets::FLIPBOOK_KEYS.iter().any(|key| line.starts_with(&format!("{key} =")));
            *text = text.split_inclusive('\n').filter(is_kept).collect();
        }
        self.edit(&["endless".into()], &true.into());
        Ok(self)
    }

    pub fn path(&self) -> &Path {
        let (Self::Manifest(path) | Self::Recipe { path, .. }) = self;
        path
    }

    pub fn recipe(&self) -> Option<Result<Recipe>> {
        let Self::Recipe { path, text, .. } = self else { return None };
        Some(Document::parse(text, Some(path)).map(|document| Recipe { document }))
    }

    pub fn plan(&self) -> Option<Result<Plan>> {
        self.recipe().map(|recipe| recipe?.plan())
    }

    /// Its own file, and the images or maps that it names.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = vec![self.path().to_owned()];
        if let Some(Ok(settings)) = self.recipe().map(|recipe| recipe?.settings()) {
            let named = settings.layers.values().flat_map(|layer| layer.files());
            files.extend(named.flat_map(|path| expand_images(std::slice::from_ref(path)).unwrap_or_default()));
        } else if let Ok(manifest) = Manifest::open(self.path()) {
            files.extend(manifest.own_files().into_iter().map(|file| self.path().with_file_name(file)));
        }
        files
    }

    /// Reads or bakes it whole.
    pub fn asset(&self, control: &Control) -> Result<Asset> {
        if let Some(plan) = self.plan() {
            return plan?.bake(control);
        }
        let manifest = Manifest::open(self.path())?;
        let bytes: f64 = manifest.maps.values().map(|info| manifest.reading_memory(info)).sum();
        require!(
            bytes <= 2.0 * DEFAULT_LIMIT as f64,
            "",
            "{} needs {} to show; bake it smaller, or with fewer frames",
            self.path().display(),
            in_units(bytes)
        );
        Asset::open(self.path())
    }

    /// Sets one key in a recipe's text.
    pub fn edit(&mut self, key: &[String], value: &toml::Value) {
        if let Self::Recipe { text, .. } = self
            && let (Ok(mut document), Ok(value)) = (text.parse::<DocumentMut>(), value.to_string().parse())
        {
            set_in(document.as_table_mut(), key, value, false);
            *text = document.to_string();
        }
    }

    /// Writes a recipe to its file, or to a new one beside it if that holds anything but what was read.
    pub fn save(&mut self) -> Result<()> {
        if let Self::Recipe { path, text, on_disk } = self {
            *path = free_path(path, on_disk.as_deref());
            replace_file(path, text.as_bytes(), |_| true)?;
            *on_disk = Some(text.clone());
        }
        Ok(())
    }
}

/// `path` if it is free or still holds `known`, and else the first free name with a number added.
fn free_path(path: &Path, known: Option<&str>) -> PathBuf {
    let is_free = |path: &Path| path.symlink_metadata().is_err();
    if is_free(path) || known.is_some_and(|known| read_text(path, 1 << 20).is_ok_and(|text| text == known)) {
        return path.into();
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    (2u64..)
        .map(|number| path.with_file_name(format!("{stem}-{number}.toml")))
        .find(|path| is_free(path))
        .unwrap_or_default()
}

fn set_in(table: &mut dyn TableLike, key: &[String], mut value: toml_edit::Value, is_name: bool) {
    let Some((first, rest)) = key.split_first() else { return };
    let spelt = |table: &dyn TableLike, key: &str| {
        table
            .iter()
            .map(|(name, _)| name)
            .find(|name| *name == key || (!is_name && choose(name, &[key]).is_some()))
            .unwrap_or(key)
            .to_owned()
    };
    if rest.is_empty() {
        for alternative in ALTERNATIVES
            .iter()
            .filter(|alternatives| alternatives.contains(&first.as_str()))
            .flatten()
            .filter(|alternative| *alternative != first)
        {
            let name = spelt(table, alternative);
            let above = table.key(&name).map(|key| key.leaf_decor().clone());
            // The new key takes over the comments of the one that it replaces.
            if let (Some(above), Some(old)) = (above, table.remove(&name)) {
                table.entry_format(&toml_edit::Key::new(first).with_leaf_decor(above)).or_insert(old);
            }
        }
    }
    let mut fresh = toml_edit::Table::new();
    fresh.set_implicit(true);
    let item = table.entry(&spelt(table, first)).or_insert(Item::Table(fresh));
    if rest.is_empty() {
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
    } else if let Some(inner) = item.as_table_like_mut() {
        set_in(inner, rest, value, first == "layers");
    }
}

/// A scene as the flags give it.
#[derive(Clone)]
pub struct SceneSource {
    /// A kind of scene, or a file.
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
                require!(
                    path.extension().is_some() || path.exists(),
                    "--scene",
                    "{name:?} is unknown; {}",
                    suggestion(name, SceneKind::WORDS)
                );
                document = Document::open(path)?;
            }
            (_, Some(kind)) => document.set("scene", kind.as_str().into())?,
            (_, None) => {}
        }
        if let Some(version) =
            document.table.get("version").and_then(toml::Value::as_integer).filter(|version| *version > VERSION.into())
        {
            return Err(document
                .locate(Error::setting("version", format!("{version} is from a newer waterbake; update this one"))));
        }
        let unnamed = if document.table.contains_key("bodies") {
            SceneKind::Lake
        } else if has_assets {
            SceneKind::Tile
        } else {
            SceneKind::Sea
        };
        // The defaults go in first, so that `bodies.0.level` has a body to change.
        document.underlay(table_of(&SceneSettings { scene: Some(unnamed), ..SceneSettings::default() }))?;
        let folder = self.file().and_then(Path::parent).unwrap_or(Path::new(""));
        let mut scene: SceneSettings = document.resolve(&SceneSettings::params())?;
        move_images(&mut scene, |path| folder.join(path));
        document.table = table_of(&scene);
        self.assignments.iter().try_for_each(|assignment| document.assign(assignment))?;
        checked(&document)
    }
}

fn checked(document: &Document) -> Result<SceneSettings> {
    let scene: SceneSettings = document.resolve(&SceneSettings::params())?;
    check_bodies(&scene.bodies).map_err(|error| document.locate(error))?;
    Ok(scene)
}

pub fn table_of(scene: &SceneSettings) -> toml::Table {
    toml::Table::try_from(scene).unwrap_or_default()
}

/// The scene with one key changed. Its bodies are not checked, so that an outline can pass through a bad shape.
pub fn edited(scene: &SceneSettings, key: &[String], value: toml::Value) -> Result<SceneSettings> {
    let mut document = Document::default();
    document.table = table_of(scene);
    document.set_parts(&key.iter().map(String::as_str).collect::<Vec<_>>(), value)?;
    document.resolve(&SceneSettings::params())
}

fn move_images(scene: &mut SceneSettings, change: impl Fn(&Path) -> PathBuf) {
    for (name, built_in) in scene.bodies.iter_mut().flat_map(|body| body.images_mut()) {
        *name = name.take().filter(|name| !name.is_empty()).map(|name| {
            choose(&name, built_in).map_or_else(|| change(name.as_ref()).to_string_lossy().into_owned(), String::from)
        });
    }
}

/// A scene file as it was when it was read or saved.
pub struct SceneFile {
    pub path: PathBuf,
    text: String,
}

impl SceneFile {
    pub fn read(path: &Path) -> Option<Self> {
        Some(Self { path: path.into(), text: read_text(path, 1 << 20).ok()? })
    }

    /// Writes a scene to `path`, or to a new file beside it if `path` holds anything but the `known` file.
    ///
    /// Comments and layout are not kept, so a file that was typed by hand is moved to a backup, whose path is returned too.
    pub fn save(scene: &SceneSettings, path: &Path, known: Option<&Self>) -> Result<(Self, Option<PathBuf>)> {
        check_bodies(&scene.bodies)?;
        let known = known.filter(|known| known.path == path).map(|known| known.text.as_str());
        let (mut scene, path) = (scene.clone(), free_path(path, known));
        move_images(&mut scene, |image| relative_path(image, path.parent().unwrap_or(Path::new(""))));
        let text = table_of(&scene).to_string();
        let is_generated = |old: &str| old.parse::<toml::Table>().is_ok_and(|table| table.to_string() == old);
        let backup = replace_file(&path, text.as_bytes(), |_| known.is_some_and(is_generated))?;
        Ok((Self { path, text }, backup))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_keeps_the_comments_and_replaces_an_alternative() {
        let text = "preset = 'hex' # mine\n[Caustics]\n# above\nFocus = 2 # beside\nblur = 1 # soft\n".to_owned();
        let mut source = Source::Recipe { path: "a.toml".into(), text, on_disk: None };
        for (key, value) in [("caustics.depth", 3.0), ("caustics.blur", 2.0), ("layers.cells.warp", 0.25)] {
            source.edit(&key.split('.').map(String::from).collect::<Vec<_>>(), &value.into());
        }
        let caustics = source.plan().unwrap().unwrap().settings.caustics;
        assert_eq!((caustics.focus, caustics.depth, caustics.blur), (None, Some(3.0), 2.0));
        assert!(
            matches!(source, Source::Recipe { text, .. } if ["# mine", "# above\ndepth = 3.0 # beside", "2.0 # soft", "warp = 0.25"].iter().all(|part| text.contains(part)))
        );
    }

    #[test]
    fn saving_never_replaces_edits_made_elsewhere() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.toml");
        std::fs::write(&path, "seed = 1").unwrap();
        let mut source = Source::open(&path).unwrap();
        source.edit(&["seed".into()], &2.into());
        #[cfg(unix)]
        std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o640)).unwrap();
        let permissions = path.metadata().unwrap().permissions();
        source.save().unwrap();
        assert_eq!(path.metadata().unwrap().permissions(), permissions);
        assert_eq!(std::fs::read_to_string(&path).unwrap().trim(), "seed = 2");
        std::fs::write(&path, "seed = 3").unwrap();
        source.save().unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "seed = 3");
        assert_eq!(source.path(), folder.path().join("a-2.toml"));
    }

    #[test]
    fn a_saved_scene_loads_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let (image, path) = (folder.path().join("n.png"), folder.path().join("lake.toml"));
        let assignments = vec![
            format!("bodies.1.normal_1={}", image.display()),
            "bodies.0.skybox=Sunset".into(),
            "bodies.0.name=\"a \\\"b\\\"\"".into(),
        ];
        let mut scene = SceneSource { name: Some("lake".into()), assignments }.load(false).unwrap();
        move_images(&mut scene, Path::to_owned);
        let (saved, _) = SceneFile::save(&scene, &path, None).unwrap();
        assert!(matches!(SceneFile::save(&scene, &path, Some(&saved)), Ok((again, None)) if again.path == path));
        assert!(std::fs::read_to_string(&path).unwrap().contains("normal_1 = \"n.png\""));
        assert_eq!(
            SceneSource { name: Some(path.display().to_string()), assignments: Vec::new() }.load(true).unwrap(),
            scene
        );
        std::fs::write(&path, "preset = 'sea'").unwrap();
        for (known, name) in [(Some(&saved), "lake-2.toml"), (None, "lake-3.toml")] {
            assert_eq!(SceneFile::save(&scene, &path, known).unwrap().0.path, folder.path().join(name));
        }
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "preset = 'sea'");
        std::fs::write(&path, "# mine").unwrap();
        let (_, backup) = SceneFile::save(&scene, &path, SceneFile::read(&path).as_ref()).unwrap();
        assert_eq!(std::fs::read_to_string(backup.unwrap()).unwrap(), "# mine");
    }
}
