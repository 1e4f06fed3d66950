//! Turns a command's flags into recipes.

use std::path::{Path, PathBuf};

use super::args::{Output, Pattern, Shared};
use crate::error::{Error, Result, require};
use crate::image::paths::{expand_images, expand_patterns, files_in, sort_naturally};
use crate::image::reader::is_image;
use crate::maps::Map;
use crate::recipe::{Recipe, presets};
use crate::surface::LayerSettings;

const DEFAULT_FILE: &str = "waterbake.toml";

impl Output {
    /// `--set` comes last, so it wins.
    pub fn apply(&self, mut recipe: Recipe) -> Result<Recipe> {
        let on = |flag: bool| flag.then(|| "true".to_owned());
        recipe = set_given(
            recipe,
            &[
                ("name", &self.name),
                ("duration", &self.duration),
                ("output.target", &self.target),
                ("output.format", &self.format),
                ("output.layout", &self.layout),
                ("output.columns", &self.columns),
                ("output.aseprite", &on(self.aseprite)),
                ("output.sprite_frames", &on(self.sprite_frames)),
                ("output.gutter", &self.gutter),
                ("output.green", &self.green),
                ("output.compress", &self.compress),
                ("output.mips", &on(self.mips)),
                ("output.preview", &on(self.preview)),
            ],
        )?;
        self.set.iter().try_for_each(|assignment| recipe.document.assign(assignment))?;
        Ok(recipe)
    }
}

impl Shared {
    pub fn apply(&self, recipe: Recipe) -> Result<Recipe> {
        self.output.apply(set_given(
            recipe,
            &[
                ("size", &self.size),
                ("frames", &self.frames),
                ("seed", &self.seed),
                ("maps", &self.maps),
                ("endless", &self.endless.then(|| "true".into())),
            ],
        )?)
    }

    /// Whether a flag says which maps to bake.
    pub fn names_maps(&self) -> bool {
        let sets_maps = |assignment: &String| {
            ["maps", "endless"].iter().any(|key| assignment.trim().to_lowercase().starts_with(key))
        };
        self.maps.is_some() || self.endless || self.output.set.iter().any(sets_maps)
    }

    pub fn preset_or(&self, default: &str) -> Result<Recipe> {
        Recipe::preset(self.preset.as_deref().unwrap_or(default))
    }

    /// The start of a command that bakes one map: from images, or else from a preset.
    fn one_map(&self, command: &str, default: &str, from: &[PathBuf]) -> Result<Recipe> {
        if from.is_empty() {
            let recipe = self.preset_or(default)?;
            let Some(preset) = &self.preset else { return Ok(recipe) };
            return recipe.set("name", format!("{}-{command}", presets::find(preset)?.0));
        }
        let mut files = expand_images(from)?;
        sort_naturally(&mut files);
        let mut recipe = Recipe::new().set("name", format!("{}-{command}", name_of(&files)))?;
        if let Some(preset) = &self.preset {
            // The preset gives the look, and the images the surface.
            recipe = recipe.set("preset", preset)?.set("size", "unset")?.set("frames", "unset")?;
            for name in recipe.settings()?.layers.into_keys() {
                recipe = recipe.set(&format!("layers.{name}"), "off")?;
            }
        }
        recipe = recipe.set("layers.image.kind", "image")?.set("layers.image.files", &files)?;
        // Caustics come from curvature, in which the steps of 8 bits outweigh the picture.
        if command == "caustics" { recipe.set("layers.image.smooth", 2) } else { Ok(recipe) }
    }
}

fn set_given(recipe: Recipe, flags: &[(&str, &Option<String>)]) -> Result<Recipe> {
    flags.iter().try_fold(recipe, |recipe, (key, value)| match value {
        Some(value) => recipe.set(key, value),
        None => Ok(recipe),
    })
}

/// The first file's stem, less the frame number of a sequence.
pub fn name_of(files: &[PathBuf]) -> String {
    let stem = files[0].file_stem().unwrap_or_default().to_string_lossy();
    let stem = if files.len() > 1 {
        stem.trim_end_matches(|letter: char| letter.is_ascii_digit() || "_-. ".contains(letter))
    } else {
        &stem
    };
    if crate::export::check_name(stem).is_ok() { stem.into() } else { "frames".into() }
}

/// Refuses a preset that has no surface to make this command's map of.
pub fn check_has_waves(command: &str, recipe: &Recipe) -> Result<()> {
    let preset = recipe.document.table.get("preset").and_then(toml::Value::as_str).unwrap_or_default();
    let is_flat = recipe.settings()?.layers.is_empty() && Recipe::preset(preset)?.settings()?.layers.is_empty();
    require!(
        !is_flat,
        "--preset",
        "`{preset}` has no waves for `{command}`; use `--preset sea`, or bake its own map with `waterbake bake --preset {preset}`"
    );
    Ok(())
}

pub fn heightmap(shared: &Shared) -> Result<Recipe> {
    let recipe = shared.preset_or("sea")?;
    let has_height = recipe.settings()?.maps.contains(&Map::Height);
    shared.apply(if has_height { recipe } else { recipe.set("maps", [Map::Height, Map::Normal])? })
}

pub fn caustics(
    pattern: Option<Pattern>,
    style: &Option<String>,
    cells: Option<u32>,
    from: &[PathBuf],
    shared: &Shared,
) -> Result<Recipe> {
    let word = ["voronoi", "hex", "waves"][pattern.map_or(0, |pattern| pattern as usize)];
    let mut recipe =
        set_given(shared.one_map("caustics", word, from)?.set("maps", ["caustics"])?, &[("caustics.style", style)])?;
    let has_waves = recipe.settings()?.layers.values().any(|layer| matches!(layer, LayerSettings::Linear(_)));
    let mut repatterned =
        pattern.is_none() || shared.preset.is_none() || (pattern == Some(Pattern::Waves) && has_waves);
    let mut counted = cells.is_none();
    let settings = shared.apply(recipe.clone())?.settings()?;
    for (name, layer) in &recipe.settings()?.layers {
        let key = |key: &str| format!("layers.{name}.{key}");
        let has_cells = matches!(layer, LayerSettings::Voronoi(_) | LayerSettings::Hex(_));
        if has_cells && shared.preset.is_some() && matches!(pattern, Some(Pattern::Voronoi | Pattern::Hex)) {
            let mut table = toml::Table::try_from(layer).unwrap_or_default();
            table.insert("kind".into(), word.into());
            (recipe, repatterned) = (recipe.set(&format!("layers.{name}"), table)?, true);
        }
        if pattern == Some(Pattern::Waves) && has_waves && has_cells {
            recipe = recipe.set(&format!("layers.{name}"), "off")?;
            continue;
        }
        match (cells, layer) {
            (Some(cells), LayerSettings::Linear(_)) => {
                (recipe, counted) = (recipe.set(&key("wavelength"), settings.tile / f64::from(cells))?, true)
            }
            (Some(cells), _) if has_cells || matches!(layer, LayerSettings::Perlin(_)) => {
                (recipe, counted) = (recipe.set(&key("cells"), cells)?, true)
            }
            _ => {}
        }
    }
    require!(
        repatterned,
        "--pattern",
        "this preset has no layer that can become `{word}`; leave out --pattern or --preset"
    );
    require!(counted, "--cells", "this preset has no cells; change its layers with --set");
    shared.apply(recipe)
}

pub fn normals(from: &[PathBuf], pair: bool, shared: &Shared) -> Result<Recipe> {
    let recipe = shared.apply(shared.one_map("normals", "perlin", from)?.set("maps", ["normal"])?)?;
    let mut maps = recipe.settings()?.maps;
    maps.extend(pair.then_some(Map::Normal2));
    recipe.set("maps", maps)
}

/// Here the presets `tiles-pixel` and so on need no prefix.
pub fn tiles(
    kind: &Option<String>,
    land: &Option<String>,
    palette: &Option<String>,
    shared: &Shared,
) -> Result<Recipe> {
    let recipe = match &shared.preset {
        Some(name) => Recipe::preset(&format!("tiles-{name}")).or_else(|_| Recipe::preset(name))?,
        None => Recipe::preset("tiles-pixel")?.set("name", "tiles")?,
    };
    require!(
        recipe.settings()?.maps == [Map::Tileset],
        "--preset",
        "this preset has no tiles; use pixel, toon or painted"
    );
    let land_key =
        if land.as_ref().is_some_and(|land| is_image(land.as_ref())) { "tileset.land_tile" } else { "tileset.land" };
    shared.apply(set_given(recipe, &[("tileset.kind", kind), (land_key, land), ("tileset.palette_file", palette)])?)
}

pub fn files(paths: &[PathBuf], shared: &Shared) -> Result<Vec<Recipe>> {
    let default = [PathBuf::from(DEFAULT_FILE)];
    if paths.is_empty() && !default[0].exists() {
        let missing = || {
            Error::content(
                &default[0],
                format!("not found; name a recipe, or start one with: waterbake presets sea > {DEFAULT_FILE}"),
            )
        };
        return Ok(vec![shared.apply(Recipe::preset(shared.preset.as_deref().ok_or_else(missing)?)?)?]);
    }
    let mut files = Vec::new();
    for path in &expand_patterns(if paths.is_empty() { &default } else { paths })? {
        if let (false, Ok((name, _))) = (path.exists(), presets::find(&path.to_string_lossy())) {
            return Err(Error::content(path, format!("not found; for the preset, give --preset {name}")));
        }
        require!(
            !is_image(path),
            "",
            "{} is an image; give it to `normals --from` or `caustics --from`",
            path.display()
        );
        files.extend(if path.is_dir() { recipes_in(path)? } else { vec![path.clone()] });
    }
    let mut seen = std::collections::HashSet::new();
    files.retain(|file| seen.insert(file.canonicalize().unwrap_or_else(|_| file.clone())));
    files.iter().map(|file| shared.apply(set_given(Recipe::open(file)?, &[("preset", &shared.preset)])?)).collect()
}

/// The TOML files directly in a folder, apart from hidden ones and Cargo's.
fn recipes_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = files_in(folder, "toml")?;
    files.retain(|file| !file.ends_with("Cargo.toml"));
    if files.is_empty() { Err(Error::content(folder, "holds no .toml recipes")) } else { Ok(files) }
}
