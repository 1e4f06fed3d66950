//! The recipes of a scene's waves and ripples.

use super::SceneSettings;
use crate::error::{Error, Result, require};
use crate::maps::Map;
use crate::recipe::{Recipe, Settings};

const RIPPLES: &str = "preset = 'lake'
layers.ripples.wavelength = [0.16, 1.4]
caustics = { focus = 0.9, blur = 1.5 }";

/// Whether a name is a file's, and not a preset's.
pub fn is_file(name: &str) -> bool {
    name.contains(['.', '/', '\\'])
}

impl SceneSettings {
    /// The flipbook that every body reads. It has the recipe's own maps, and all that a body needs.
    pub fn ripples(&self) -> Result<Settings> {
        let mut settings = self.recipe("water.ripples", self.water.ripples.as_deref(), false)?;
        require!(!settings.endless, "water.ripples", "is endless water; give that as `water.waves`");
        settings.maps.extend([Map::Normal, Map::Normal2, Map::Caustics, Map::Lace]);
        Ok(settings)
    }

    /// The foam lace, which is all that a coast with no bodies needs beside its own maps.
    pub fn lace(&self) -> Result<Settings> {
        let settings = Recipe::parse("preset = 'foam'\nsize = 512")?.settings()?;
        Ok(Settings { name: self.name.clone(), seed: self.seed, ..settings })
    }

    /// The wave bands on its ocean or else on its lakes, if it has any.
    pub fn waves(&self) -> Result<Option<Settings>> {
        let name = self.ocean.as_ref().map_or(self.water.waves.as_deref(), |ocean| Some(&ocean.waves));
        let bands = |name: &str| {
            Ok(Settings { maps: vec![Map::BandHeight], ..self.recipe(self.waves_key(), Some(name), true)? })
        };
        name.filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("none")).map(bands).transpose()
    }

    pub fn waves_key(&self) -> &'static str {
        if self.ocean.is_some() { "ocean.waves" } else { "water.waves" }
    }

    fn recipe(&self, key: &str, name: Option<&str>, is_endless: bool) -> Result<Settings> {
        let settings = || {
            let recipe = match name {
                Some(name) if is_file(name) => Recipe::open(name)?,
                Some(name) => Recipe::preset(name)?,
                None => Recipe::parse(RIPPLES)?,
            };
            if is_endless { recipe.set("endless", true)? } else { recipe }.settings()
        };
        let settings = settings().map_err(|error| Error::setting(key, error))?;
        require!(
            !settings.is_flat() && !settings.maps.contains(&Map::Tileset),
            key,
            "has no waves; use a preset such as `calm`"
        );
        let seed = settings.seed.wrapping_add(self.seed);
        Ok(Settings { name: self.name.clone().or(settings.name), seed, output: Default::default(), ..settings })
    }
}
