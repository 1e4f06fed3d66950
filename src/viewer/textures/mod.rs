//! Gathers the maps that a scene needs, from the assets given or else from presets.

mod land;
mod maps;
mod packing;
mod request;
mod store;

use std::path::Path;
use std::sync::Arc;

use super::gpu::{Gpu, TextureArray};
use crate::asset::Asset;
use crate::bake::scene_sources::{normal_map, refusal};
use crate::error::{Error, Result, require};
use crate::image::texture::{Meaning, Texture};
use crate::manifest::Manifest;
use crate::maps::lost_slope_variance;
use crate::maps::tileset::Island;
use crate::material::lost_variances;
use crate::params::{choose, suggestion};
use crate::recipe::Recipe;
use crate::scene::{BUILT_IN_NORMALS, SceneKind, Weather};
pub use land::{CoastMaps, LandMaps};
pub use maps::{GpuMap, SceneMaps, WaterMaps};
use packing::Packing;
pub use request::MapRequest;
use store::Store;

/// The sea sums at most this many assets.
const MAX_CASCADES: usize = 3;

const SEA: &str = "preset = 'sea'\nsize = 384\nframes = 48";
const OCEAN: &str = "preset = 'ocean'\nendless = true";
const LACE: &str = "preset = 'foam'\nsize = 512";
const CAUSTICS: &str = "preset = 'voronoi'\nframes = 16\nduration = 2";
const PERLIN: &str = "preset = 'perlin'\nsize = 256";

/// Prepares the maps of scenes.
pub struct SceneTextures {
    store: Store,
}

impl SceneTextures {
    pub fn new(gpu: Gpu) -> Self {
        Self { store: Store::new(gpu) }
    }

    pub fn prepare(&mut self, given: &[Arc<Asset>], map_request: &MapRequest) -> Result<SceneMaps> {
        self.store.keep_only(given);
        let scene_maps = match map_request.kind {
            SceneKind::Tile => self.tile(given, map_request)?,
            SceneKind::Pool => SceneMaps::Pool {
                normal: self.find_or_bake(given, "normal", PERLIN, Packing::Plain)?,
                caustics: self.find_or_bake(given, "caustics", CAUSTICS, Packing::Light)?,
            },
            SceneKind::Lake => self.lake(given, map_request)?,
            SceneKind::Sea => SceneMaps::Sea(match self.on_terrain(given, map_request)? {
                Some(maps) => maps,
                None => self.sea(given)?,
            }),
        };
        // Uploads wait in staging buffers until something is submitted.
        self.store.gpu.queue.submit([]);
        Ok(scene_maps)
    }

    fn built_in(&mut self, recipe: &str) -> Result<Arc<Asset>> {
        self.store.bake(Recipe::parse(recipe)?.settings()?)
    }

    /// The map of the first asset that has one of this name.
    fn find(&mut self, assets: &[Arc<Asset>], name: &str, packing: Packing) -> Option<GpuMap> {
        assets.iter().find(|asset| asset.texture(name).is_some()).map(|asset| self.store.upload(asset, name, packing))
    }

    fn find_or_bake(&mut self, given: &[Arc<Asset>], name: &str, recipe: &str, packing: Packing) -> Result<GpuMap> {
        let baked = |this: &mut Self| this.built_in(recipe).map(|asset| this.store.upload(&asset, name, packing));
        self.find(given, name, packing).map_or_else(|| baked(self), Ok)
    }

    fn bands(&mut self, asset: &Arc<Asset>) -> WaterMaps {
        let bands = ["band_height", "band_slope"].map(|name| self.store.upload(asset, name, Packing::Plain));
        let mut maps = WaterMaps::flat(&bands[0]);
        maps.bands = Some(bands);
        maps
    }

    /// The shapes of `shaped` with their foam, and these normal maps. There must be one or the other.
    fn flipbooks(&mut self, shaped: &[Arc<Asset>], normals: Vec<GpuMap>) -> WaterMaps {
        let shape = |asset: &Arc<Asset>| Some(self.store.upload(asset, packing::shape_of(asset)?, Packing::Shape));
        let shapes: Vec<GpuMap> = shaped.iter().filter_map(shape).collect();
        let mut maps = WaterMaps::flat(shapes.first().unwrap_or_else(|| &normals[0]));
        if let Some(first) = normals.first() {
            maps.lost_variances = lost_variances(&lost_slope_variance(&first.texture().frames[0])).unwrap_or_default();
            maps.second_normal =
                self.find(std::slice::from_ref(&first.asset), "normal2", Packing::Plain).or(Some(first.clone()));
        }
        (maps.foam, maps.shapes, maps.normals) = (self.find(shaped, "foam", Packing::Cover), shapes, normals);
        maps
    }

    fn tile(
        &mut self,
        given: &[Arc<Asset>],
        MapRequest { shown: (wanted, lit), .. }: &MapRequest,
    ) -> Result<SceneMaps> {
        let mut assets: Vec<Arc<Asset>> =
            given.iter().flat_map(|asset| island_of(asset).into_iter().chain([asset.clone()])).collect();
        if assets.is_empty() {
            assets.push(self.built_in(
                if wanted.as_deref().is_none_or(|map| map.eq_ignore_ascii_case("caustics")) { CAUSTICS } else { SEA },
            )?);
        }
        let mut maps: Vec<(String, &Arc<Asset>, &String)> = Vec::new();
        for asset in &assets {
            let mut names: Vec<&String> = asset.textures.keys().collect();
            names.sort_by_key(|name| (*name == "lace", crate::maps::Map::from_word(name)));
            for name in names {
                let taken = maps.iter().any(|map| map.0 == *name);
                maps.push((if taken { format!("{}/{name}", asset.manifest.name) } else { name.clone() }, asset, name));
            }
        }
        let choices: Vec<&str> = maps.iter().map(|map| map.0.as_str()).collect();
        let chosen = wanted.as_deref().map_or(Some(choices[0]), |wanted| choose(wanted, &choices));
        let unknown = || {
            Error::setting(
                "tile.map",
                format!("no asset has it; {}", suggestion(wanted.as_deref().unwrap_or(""), &choices)),
            )
        };
        let (_, asset, name) = maps.iter().find(|map| Some(map.0.as_str()) == chosen).ok_or_else(unknown)?;
        let bands = (asset.is_endless() && name.starts_with("band_")).then(|| self.bands(asset));
        let packing = if *lit { Packing::Relief } else { Packing::Display };
        let shown = self.store.upload(asset, name, if bands.is_some() { Packing::Plain } else { packing });
        Ok(SceneMaps::Tile { shown, bands, choices: choices.into_iter().map(String::from).collect() })
    }

    /// The maps that a bake of the scene has, apart from those that were given.
    fn lake(&mut self, given: &[Arc<Asset>], MapRequest { images, recipes, .. }: &MapRequest) -> Result<SceneMaps> {
        let ripples = self.store.bake(recipes.ripples()?)?;
        let assets = [given, std::slice::from_ref(&ripples)].concat();
        let normal = self.find(&assets, "normal", Packing::Plain);
        let mut maps = self.flipbooks(&[ripples], normal.into_iter().collect());
        (maps.caustics, maps.lace) =
            (self.find(&assets, "caustics", Packing::Light), self.find(&assets, "lace", Packing::Plain));
        if let Some(waves) = recipes.waves()? {
            let asset = self.store.bake(waves)?;
            maps.bands = self.bands(&asset).bands;
        }
        let named = images.iter().map(|(body, name, is_sky)| {
            let image = if *is_sky {
                packing::sky(&self.store.gpu, Path::new(name)).map_err(|error| refusal(body, error, Weather::WORDS))?
            } else {
                let frame = normal_map(name, maps.normals[0].texture().size())
                    .map_err(|error| refusal(body, error, BUILT_IN_NORMALS))?;
                TextureArray::still(&self.store.gpu, frame, Meaning::Normal)
            };
            Ok(((name.clone(), *is_sky), image))
        });
        Ok(SceneMaps::Lake { named: named.collect::<Result<_>>()?, maps })
    }

    /// The water on a scene's terrain is the last asset.
    fn on_terrain(
        &mut self,
        given: &[Arc<Asset>],
        MapRequest { recipes, .. }: &MapRequest,
    ) -> Result<Option<WaterMaps>> {
        let baked = given.last().filter(|asset| asset.manifest.is_placed());
        let Some((asset, terrain)) = baked.zip(recipes.load_terrain()?) else { return Ok(None) };
        let (lace, own) = (self.find_or_bake(given, "lace", LACE, Packing::Plain)?, std::slice::from_ref(asset));
        let mut maps = if asset.waves.bands.is_some() { self.bands(asset) } else { WaterMaps::flat(&lace) };
        (maps.lace, maps.caustics) = (Some(lace), self.find(given, "caustics", Packing::Light));
        if let Some(normal) = self.find(own, "normal", Packing::Plain) {
            let (lace, caustics) = (maps.lace.clone(), maps.caustics.clone());
            let mut ripples = self.flipbooks(&[], vec![normal]);
            (ripples.lace, ripples.caustics) = (lace, caustics);
            maps.ripples = Some(Box::new(ripples));
        }
        maps.coast = asset.waves.coast.as_ref().map(|coast| CoastMaps::new(&self.store.gpu, coast));
        maps.land = Some(LandMaps::new(&self.store.gpu, asset, &terrain));
        Ok(Some(maps))
    }

    fn sea(&mut self, given: &[Arc<Asset>]) -> Result<WaterMaps> {
        // A surface's shape always comes from one bake, so no preset fills in a part of it.
        let mut shaped: Vec<Arc<Asset>> =
            given.iter().filter(|asset| asset.is_endless() || packing::shape_of(asset).is_some()).cloned().collect();
        require!(
            shaped.len() <= MAX_CASCADES,
            "",
            "the sea sums at most {MAX_CASCADES} heightmaps, but {} were given",
            shaped.len()
        );
        if shaped.is_empty() {
            // A normal map that was given is shown on a flipbook.
            let has_normals = given.iter().any(|asset| asset.texture("normal").is_some());
            shaped.push(self.built_in(if has_normals { SEA } else { OCEAN })?);
        }
        let mut maps = if let Some(endless) = shaped.iter().find(|asset| asset.is_endless()) {
            require!(
                shaped.len() == 1,
                "",
                "endless water has waves of every size already; give it without other heightmaps"
            );
            self.bands(endless)
        } else {
            shaped.sort_by(|a, b| b.manifest.tile[0].total_cmp(&a.manifest.tile[0]));
            let mut with_normals: Vec<_> = given.iter().filter(|asset| asset.texture("normal").is_some()).collect();
            with_normals.sort_by(|a, b| b.manifest.tile[0].total_cmp(&a.manifest.tile[0]));
            let normals = with_normals
                .into_iter()
                .take(MAX_CASCADES)
                .map(|asset| self.store.upload(asset, "normal", Packing::Plain))
                .collect();
            self.flipbooks(&shaped, normals)
        };
        // Wave bands make caustics of their own.
        maps.caustics = match maps.bands {
            Some(_) => self.find(given, "caustics", Packing::Light),
            None => Some(self.find_or_bake(given, "caustics", CAUSTICS, Packing::Light)?),
        };
        maps.lace = Some(self.find_or_bake(given, "lace", LACE, Packing::Plain)?);
        Ok(maps)
    }
}

/// For a tile set: a random island that is laid from it, as a flipbook.
fn island_of(asset: &Asset) -> Option<Arc<Asset>> {
    let (manifest, sheet) = (&asset.manifest, asset.texture("tileset")?);
    let island = Island::new(manifest.tileset.as_ref()?, manifest.size[0], manifest.seed());
    let frames = (0..manifest.frames).map(|frame| island.frame(&sheet.frames[0], frame)).collect();
    let textures = [("island".into(), Arc::new(Texture { meaning: sheet.meaning, frames, mips: Vec::new() }))].into();
    Some(Arc::new(Asset::new(
        Manifest { size: island.size, tiles: true, tileset: None, ..manifest.clone() },
        textures,
        Vec::new(),
    )))
}
