//! Scene files: what the viewer shows, and the coast, lakes and rivers that a bake makes of them.

mod recipes;
mod settings;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::body::{Site, stream};
use crate::error::{Error, Result, require};
use crate::export::Target;
use crate::params::{Document, choose, relative_path};
use crate::terrain::Terrain;

pub use settings::*;

/// Whether a file's keys are a scene's, and not a recipe's.
pub fn is_scene(document: &Document) -> bool {
    ["bodies", "rivers", "scene", "land", "terrain", "ocean", "springs"]
        .iter()
        .any(|key| document.table.contains_key(*key))
}

impl SceneSettings {
    /// Checks the keys and fills in the defaults. `unnamed` is the kind of a scene that has no bodies and names none.
    pub fn resolve(document: &Document, unnamed: SceneKind) -> Result<Self> {
        let version = document.table.get("version").and_then(toml::Value::as_integer);
        if let Some(version) = version.filter(|version| *version > VERSION.into()) {
            let problem = format!("{version} is from a newer waterbake; update this one");
            return Err(document.locate(Error::setting("version", problem)));
        }
        let [has_bodies, has_rivers] = ["bodies", "rivers"].map(|key| document.table.contains_key(key));
        let mut scene: Self = document.resolve(&Self::params())?;
        let has_lakes = has_bodies || has_rivers;
        scene.scene.get_or_insert(if scene.is_on_terrain() {
            SceneKind::Sea
        } else if has_lakes {
            SceneKind::Lake
        } else {
            unnamed
        });
        if !has_bodies && (has_rivers || scene.terrain.is_some() || scene.is_on_terrain()) {
            scene.bodies.clear();
        }
        let folder = document.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        scene.move_images(|key, path| if document.is_overridden(key) { path.into() } else { folder.join(path) });
        Ok(scene)
    }

    /// Whether it has water that is solved on its terrain.
    pub fn is_on_terrain(&self) -> bool {
        self.ocean.is_some() || !self.springs.is_empty()
    }

    /// The world's y of its ocean.
    pub fn sea_level(&self) -> Option<f64> {
        self.ocean.as_ref().map(|ocean| ocean.level + self.water.level)
    }

    /// Reads its terrain.
    pub fn load_terrain(&self) -> Result<Option<Arc<Terrain>>> {
        require!(
            self.ocean.is_none() || self.terrain.is_some(),
            "ocean",
            "needs a [terrain] table with a `file`; for an open ocean, bake `--preset ocean --endless`"
        );
        require!(
            self.springs.is_empty() || self.terrain.is_some(),
            "springs",
            "need a [terrain] table with a `file`; with no terrain, draw the water as [[rivers]]"
        );
        let is_mirrored = self.output.target == Some(Target::Unity);
        self.terrain
            .as_ref()
            .map(|terrain| Terrain::load(terrain, self.sea_level(), is_mirrored).map(Arc::new))
            .transpose()
    }

    /// Checks the bodies and the rivers, and works out their shapes.
    pub fn site(&self, terrain: Option<&Terrain>) -> Result<Site> {
        Site::new(&self.bodies, &self.rivers, self.water.level, terrain, self.sea_level())
    }

    /// Checks the springs, if it has any.
    pub fn stream_layout(&self, terrain: Option<&Arc<Terrain>>) -> Result<Option<stream::Layout>> {
        let Some((terrain, ground)) = terrain.zip(self.terrain.as_ref()).filter(|_| !self.springs.is_empty()) else {
            return Ok(None);
        };
        let (own, resolution) = (self.streams.resolution, self.streams.resolution.or(self.resolution));
        let key = if own.is_none() && resolution.is_some() { "resolution" } else { "streams.resolution" };
        let settings = stream::StreamSettings { resolution, ..self.streams.clone() };
        stream::Layout::new(terrain.clone(), &self.springs, settings, key, self.sea_level(), ground.roughness).map(Some)
    }

    /// The terrains, masks, normal maps and recipes that a bake of it reads.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let normals = self.bodies.iter().flat_map(|body| [&body.normal_1, &body.normal_2]).flatten();
        let recipes = [&self.water.waves, &self.water.ripples].into_iter().flatten();
        let recipes = recipes.chain(self.ocean.as_ref().map(|ocean| &ocean.waves));
        let files = self.bodies.iter().flat_map(|body| [&body.terrain, &body.mask]).flatten();
        let files = files.chain(self.terrain.as_ref().map(|terrain| &terrain.file));
        let files = files.chain(normals.filter(|name| !BUILT_IN_NORMALS.contains(&name.as_str())));
        files.chain(recipes.filter(|name| recipes::is_file(name))).map(PathBuf::from).collect()
    }

    pub fn to_table(&self) -> toml::Table {
        // Every field is a number, text, a list or a table.
        toml::Table::try_from(self).unwrap_or_default()
    }

    /// As a table, with the paths of images relative to `folder`.
    pub fn to_table_in(&self, folder: &Path) -> toml::Table {
        let mut scene = self.clone();
        scene.move_images(|_, image| relative_path(image, folder));
        scene.to_table()
    }

    /// Changes the path of each image and recipe, given its key.
    fn move_images(&mut self, change: impl Fn(&str, &Path) -> PathBuf) {
        for (key, name) in [("water.waves", &mut self.water.waves), ("water.ripples", &mut self.water.ripples)] {
            name.take_if(|name| name.is_empty() || name.eq_ignore_ascii_case("none"));
            if let Some(file) = name.as_mut().filter(|name| recipes::is_file(name)) {
                *file = change(key, file.as_ref()).to_string_lossy().into_owned();
            }
        }
        let terrain = self.terrain.iter_mut().map(|terrain| ("terrain.file", &mut terrain.file));
        let waves = self.ocean.iter_mut().map(|ocean| ("ocean.waves", &mut ocean.waves));
        for (key, file) in
            terrain.filter(|(_, file)| !file.is_empty()).chain(waves.filter(|(_, name)| recipes::is_file(name)))
        {
            *file = change(key, file.as_ref()).to_string_lossy().into_owned();
        }
        for (index, body) in self.bodies.iter_mut().enumerate() {
            let images = [
                ("normal_1", &mut body.normal_1, BUILT_IN_NORMALS),
                ("normal_2", &mut body.normal_2, BUILT_IN_NORMALS),
                ("skybox", &mut body.skybox, Weather::WORDS),
                ("terrain", &mut body.terrain, &[]),
                ("mask", &mut body.mask, &[]),
            ];
            for (key, name, built_in) in images {
                let moved =
                    |name: &str| change(&format!("bodies.{index}.{key}"), name.as_ref()).to_string_lossy().into_owned();
                let given = name.take().filter(|name| !name.is_empty());
                *name = given.map(|name| choose(&name, built_in).map_or_else(|| moved(&name), String::from));
            }
        }
    }
}
