//! Where assets come from, and how edits go back to their files.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, TableLike};

use crate::asset::Asset;
use crate::bake::{DEFAULT_LIMIT, Plan, in_units};
use crate::control::Control;
use crate::error::{Result, require};
use crate::export::output::replace_file;
use crate::image::paths::expand_images;
use crate::manifest::Manifest;
use crate::params::{ALTERNATIVES, Document, MAX_BYTES, choose, has_extension, read_text};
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
        let text = read_text(path, MAX_BYTES)?;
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
        Some(Document::parse(text, Some(path)).map(|document| Recipe { document, ..Recipe::default() }))
    }

    pub fn plan(&self) -> Option<Result<Plan>> {
        self.recipe().map(|recipe| recipe?.plan())
    }

    /// Its own file, and the images or maps that it names.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = vec![self.path().to_owned()];
        if let Some(Ok(settings)) = self.recipe().map(|recipe| recipe?.settings()) {
            files.extend(settings.tileset.land_tile.iter().chain(&settings.tileset.palette_file).cloned());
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
pub(super) fn free_path(path: &Path, known: Option<&str>) -> PathBuf {
    let is_free = |path: &Path| path.symlink_metadata().is_err();
    if is_free(path) || known.is_some_and(|known| read_text(path, MAX_BYTES).is_ok_and(|text| text == known)) {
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
}
