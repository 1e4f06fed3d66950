//! What was asked for. A file, a flag and a slider all become the same overrides.

pub mod presets;
mod settings;

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::error::{Error, Result};
use crate::manifest::Manifest;
use crate::params::{Document, has_extension};

pub use settings::Settings;

/// A description of one water surface and the files to make of it.
///
/// Keys are those of a recipe file, and are checked by [`Recipe::plan`]. Later settings win: defaults, then the
/// preset, then the file, then [`Recipe::set`].
///
/// ```
/// use waterbake::Recipe;
///
/// let recipe = Recipe::new()
///     .set("size", [64, 32])?
///     .set("layers.swell.kind", "linear")?
///     .set("layers.swell.wavelength", 2.5)?
///     .set("surface.slope", 0.2)?;
/// assert_eq!(recipe.plan()?.files(), ["water_height.png", "water_normal.png", "water.json"]);
/// assert!(recipe.set("layers.swell.ratio", 3)?.plan().is_err());
/// # Ok::<(), waterbake::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    pub(crate) document: Document,
    pub(crate) command: Command,
}

/// The command that a recipe came from. Each has maps of its own, and its defaults must not remove another's.
#[derive(Clone, Debug, Default)]
pub struct Command {
    /// `None` for `bake` and for the library.
    pub name: Option<String>,
    /// Whether the maps are its defaults, and not the user's choice.
    pub chose_maps: bool,
}

impl Recipe {
    /// Flat water: the defaults, with no layers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from a built-in preset, such as `sea`.
    pub fn preset(name: &str) -> Result<Self> {
        Self::new().set("preset", presets::find(name)?.0)
    }

    /// Reads a recipe file, a scene file with lakes and rivers, or the recipe inside a `.json` manifest. Paths in it are relative to it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if !has_extension(path, "json") {
            return Ok(Self { document: Document::open(path)?, ..Self::default() });
        }
        let Manifest { recipe, command: name, .. } = Manifest::open(path)?;
        let table = recipe.ok_or_else(|| Error::content(path, "was packed from images, and holds no recipe"))?;
        let mut document = Document::parse("", Some(path))?;
        document.underlay(table)?;
        Ok(Self { document, command: Command { name, chose_maps: false } })
    }

    /// Reads a recipe from TOML text. Paths in it are relative to the working folder.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self { document: Document::parse(text, None)?, ..Self::default() })
    }

    /// Sets a dotted key, such as `surface.slope`, to a number, text, a flag or a list of them.
    pub fn set(mut self, key: &str, value: impl Serialize) -> Result<Self> {
        self.document.set(key, toml::Value::try_from(value).map_err(|error| Error::setting(key, error))?)?;
        Ok(self)
    }

    /// A preset's keys, less those that would get in the way of this recipe's own.
    fn preset_table(&self, text: &str) -> Result<toml::Table> {
        let (mut table, own) = (Document::parse(text, None)?.table, &self.document.table);
        if own.get("endless").is_some_and(crate::params::is_on) {
            table.retain(|key, _| !presets::FLIPBOOK_KEYS.contains(&key));
        }
        let layers = own.get("layers").and_then(toml::Value::as_table);
        if layers.is_some_and(|layers| layers.values().any(|layer| layer.get("wavelength").is_some())) {
            table.remove("bands");
        }
        Ok(table)
    }

    /// The recipe file that this is, or that this manifest was baked from.
    pub(crate) fn source(&self) -> Option<PathBuf> {
        let path = self.document.path.as_deref()?;
        let source = if has_extension(path, "json") {
            Manifest::open(path).ok()?.source_path(path.parent()?)
        } else {
            path.into()
        };
        source.canonicalize().ok()
    }

    /// Merges in the preset, checks every key and fills in the defaults and the name.
    pub(crate) fn settings(&self) -> Result<Settings> {
        let mut document = self.document.clone();
        let preset = document.table.get("preset").and_then(toml::Value::as_str).map(presets::find);
        let preset = preset.transpose().map_err(|error| document.locate(error))?;
        if let Some((_, text)) = preset {
            document.underlay(self.preset_table(text)?)?;
        }
        let mut settings: Settings = document.resolve(&Settings::params())?;
        if let Some(number) = settings.preset.take().filter(|_| preset.is_none()) {
            presets::find(&number).map_err(|error| document.locate(error))?;
        }
        let stem = document.path.as_deref().and_then(Path::file_stem).map(|stem| stem.to_string_lossy().into_owned());
        settings.name = settings.name.or(stem).or(Some(preset.map_or("water", |(name, _)| name).into()));
        Ok(settings)
    }
}
