//! Gathers the maps that a scene needs, from the assets given or else from presets, and puts them on the GPU.

mod packing;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::gpu::{Gpu, Placement, TextureArray};
use crate::asset::{Asset, Manifest};
use crate::control::Control;
use crate::error::{Error, Result, require};
use crate::image::texture::Texture;
use crate::maps::tileset::Island;
use crate::params::{choose, suggestion};
use crate::recipe::Recipe;
use crate::scene::{BUILT_IN_NORMALS, SceneKind, SceneSettings, Weather};
use crate::surface::bands::significant_height;
use packing::Packing;

/// The sea sums at most this many assets.
pub const MAX_CASCADES: usize = 3;

/// The maps that a scene needs. They are loaded again only when this changes.
#[derive(Clone, PartialEq)]
pub struct MapRequest {
    pub kind: SceneKind,
    /// The tile scene's map, and whether it is lit.
    shown: (Option<String>, bool),
    /// Each body's name, and a normal map or (if true) a skybox that it names.
    pub images: Vec<(String, String, bool)>,
}

impl MapRequest {
    pub fn of(scene: &SceneSettings) -> Self {
        let bodies = scene.bodies.iter().filter(|_| scene.kind() == SceneKind::Lake);
        let images = bodies.flat_map(|body| {
            let skybox = body.skybox.iter().filter(|name| Weather::from_word(name).is_none()).map(|name| (name, true));
            body.normal_1
                .iter()
                .chain(&body.normal_2)
                .map(|name| (name, false))
                .chain(skybox)
                .map(|(name, is_sky)| (body.name.clone(), name.clone(), is_sky))
        });
        Self {
            kind: scene.kind(),
            shown: (scene.tile.map.clone(), scene.lights_tile()),
            images: images.filter(|image| !image.1.is_empty()).collect(),
        }
    }
}

/// One map of one asset, on the GPU.
#[derive(Clone)]
pub struct GpuMap {
    pub asset: Arc<Asset>,
    pub name: String,
    pub array: TextureArray,
    packing: Packing,
}

impl GpuMap {
    pub fn slot(&self) -> Option<wgpu::TextureView> {
        Some(self.array.view.clone())
    }

    /// `placement` after this many seconds of the animation.
    pub fn at(&self, seconds: f64, placement: Placement) -> Placement {
        self.array.at(self.asset.blend(&self.asset.textures[&self.name], seconds), placement)
    }

    /// The tile's size when its width is this.
    pub fn tile_of_width(&self, width: f64) -> [f64; 2] {
        let [own_width, own_height] = self.asset.manifest.tile;
        [width, width * own_height / own_width]
    }
}

/// One bake's part of the sea. For endless water, its maps are `band_height` and `band_slope` as they are.
#[derive(Clone)]
pub struct Cascade {
    /// Shift along x, height, and shift along y.
    pub shape: GpuMap,
    /// Slope along x and y, its square, whose mips tell how rough distant water is, and foam.
    pub slopes: GpuMap,
    /// Metres from the rest level to the highest crest or lowest trough.
    pub reach: f64,
}

/// A scene's maps.
#[derive(Clone)]
pub enum SceneMaps {
    /// `choices` are the names that `tile.map` can take.
    Tile {
        shown: GpuMap,
        choices: Vec<String>,
        /// Both maps of endless water, if `shown` is one of them.
        bands: Option<Cascade>,
    },
    Pool {
        normal: GpuMap,
        caustics: GpuMap,
    },
    Lake {
        normals: [GpuMap; 2],
        caustics: GpuMap,
        lace: GpuMap,
        named: BTreeMap<(String, bool), TextureArray>,
    },
    Sea {
        cascades: Vec<Cascade>,
        detail: GpuMap,
        lace: GpuMap,
        caustics: GpuMap,
    },
}

impl SceneMaps {
    /// The asset whose loop the scene plays.
    pub fn main_asset(&self) -> &Asset {
        match self {
            Self::Tile { shown: map, .. } | Self::Pool { caustics: map, .. } | Self::Lake { caustics: map, .. } => {
                &map.asset
            }
            Self::Sea { cascades, .. } => &cascades[0].shape.asset,
        }
    }
}

/// Prepares the maps of scenes, and remembers what it has baked and uploaded.
pub struct SceneTextures {
    gpu: Gpu,
    built_in: BTreeMap<&'static str, Arc<Asset>>,
    uploaded: Vec<GpuMap>,
}

const SEA: &str = "preset = 'sea'\nsize = 384\nframes = 48\nnormal.longest = 0.5";
const OCEAN: &str = "preset = 'ocean'\nendless = true";
const LACE: &str = "preset = 'foam'\nsize = 512";
const CAUSTICS: &str = "preset = 'voronoi'\nframes = 16\nduration = 2";
const LAKE: &str = "preset = 'lake'";
const PERLIN: &str = "preset = 'perlin'\nsize = 256";

impl SceneTextures {
    pub fn new(gpu: Gpu) -> Self {
        Self { gpu, built_in: BTreeMap::new(), uploaded: Vec::new() }
    }

    pub fn prepare(&mut self, given: &[Arc<Asset>], map_request: &MapRequest) -> Result<SceneMaps> {
        self.uploaded
            .retain(|map| given.iter().chain(self.built_in.values()).any(|asset| Arc::ptr_eq(asset, &map.asset)));
        let scene_maps = match map_request.kind {
            SceneKind::Tile => self.tile(given, map_request)?,
            SceneKind::Pool => SceneMaps::Pool {
                normal: self.find(given, &["normal"], PERLIN, Packing::Plain)?,
                caustics: self.caustics(given)?,
            },
            SceneKind::Lake => SceneMaps::Lake {
                normals: [
                    self.find(given, &["normal"], LAKE, Packing::Plain)?,
                    self.find(given, &["normal2", "normal"], LAKE, Packing::Plain)?,
                ],
                caustics: self.caustics(given)?,
                lace: self.lace(given)?,
                named: map_request
                    .images
                    .iter()
                    .map(|(body, name, is_sky)| Ok(((name.clone(), *is_sky), self.named(body, name, *is_sky)?)))
                    .collect::<Result<_>>()?,
            },
            SceneKind::Sea => self.sea(given)?,
        };
        // Uploads wait in staging buffers until something is submitted.
        self.gpu.queue.submit([]);
        Ok(scene_maps)
    }

    fn built_in(&mut self, recipe: &'static str) -> Result<Arc<Asset>> {
        if !self.built_in.contains_key(recipe) {
            self.built_in.insert(recipe, Arc::new(Recipe::parse(recipe)?.plan()?.bake(&Control::new())?));
        }
        Ok(self.built_in[recipe].clone())
    }

    fn upload(&mut self, asset: &Arc<Asset>, name: &str, packing: Packing) -> GpuMap {
        let known = self
            .uploaded
            .iter()
            .find(|map| Arc::ptr_eq(&map.asset, asset) && map.name == name && map.packing == packing);
        known.cloned().unwrap_or_else(|| {
            let map = GpuMap {
                asset: asset.clone(),
                name: name.into(),
                array: packing.upload(&self.gpu, asset, name),
                packing,
            };
            self.uploaded.push(map.clone());
            map
        })
    }

    /// The first of `names` that an asset has, or else the first from a built-in recipe.
    fn find(&mut self, given: &[Arc<Asset>], names: &[&str], recipe: &'static str, packing: Packing) -> Result<GpuMap> {
        let found = names
            .iter()
            .find_map(|name| Some((given.iter().find(|asset| asset.texture(name).is_some())?.clone(), *name)));
        let (asset, name) = found.map_or_else(|| self.built_in(recipe).map(|asset| (asset, names[0])), Ok)?;
        Ok(self.upload(&asset, name, packing))
    }

    fn caustics(&mut self, given: &[Arc<Asset>]) -> Result<GpuMap> {
        self.find(given, &["caustics"], CAUSTICS, Packing::Light)
    }

    fn lace(&mut self, given: &[Arc<Asset>]) -> Result<GpuMap> {
        self.find(given, &["lace"], LACE, Packing::Plain)
    }

    fn bands(&mut self, asset: &Arc<Asset>) -> Cascade {
        let [shape, slopes] = ["band_height", "band_slope"].map(|name| self.upload(asset, name, Packing::Plain));
        Cascade { shape, slopes, reach: 0.85 * significant_height(&asset.manifest.bands) }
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
        let shown = self.upload(asset, name, if bands.is_some() { Packing::Plain } else { packing });
        Ok(SceneMaps::Tile { shown, bands, choices: choices.into_iter().map(String::from).collect() })
    }

    fn sea(&mut self, given: &[Arc<Asset>]) -> Result<SceneMaps> {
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
            // A normal map that was given is shown as detail, which only a flipbook has.
            let has_normals = given.iter().any(|asset| asset.texture("normal").is_some());
            shaped.push(self.built_in(if has_normals { SEA } else { OCEAN })?);
        }
        let (caustics, lace) = (self.caustics(given)?, self.lace(given)?);
        if let Some(endless) = shaped.iter().find(|asset| asset.is_endless()) {
            require!(
                shaped.len() == 1,
                "",
                "endless water has waves of every size already; give it without other heightmaps"
            );
            let bands = self.bands(endless);
            return Ok(SceneMaps::Sea { detail: bands.slopes.clone(), cascades: vec![bands], caustics, lace });
        }
        shaped.sort_by(|a, b| b.manifest.tile[0].total_cmp(&a.manifest.tile[0]));
        let cascade = |asset: &Arc<Asset>| {
            let (name, channel) = packing::shape_of(asset).unwrap_or_default();
            let reach = asset.textures[name]
                .frames
                .iter()
                .flat_map(|frame| frame[channel].bounds())
                .fold(0.0, |reach: f32, bound| reach.max(bound.abs()));
            Cascade {
                shape: self.upload(asset, name, Packing::Shape),
                slopes: self.upload(asset, name, Packing::Slopes),
                reach: reach.into(),
            }
        };
        let cascades = shaped.iter().map(cascade).collect();
        let mut finest_first = given.to_vec();
        finest_first.sort_by(|a, b| a.manifest.tile[0].total_cmp(&b.manifest.tile[0]));
        Ok(SceneMaps::Sea {
            cascades,
            detail: self.find(&finest_first, &["normal"], SEA, Packing::Ripples)?,
            caustics,
            lace,
        })
    }

    fn named(&mut self, body: &str, name: &str, is_sky: bool) -> Result<TextureArray> {
        if let Some(word) = choose(name, BUILT_IN_NORMALS).filter(|_| !is_sky) {
            let map = if word == "lake2" { "normal2" } else { "normal" };
            return Ok(self.find(&[], &[map], if word == "perlin" { PERLIN } else { LAKE }, Packing::Plain)?.array);
        }
        let built_in = if is_sky { Weather::WORDS } else { BUILT_IN_NORMALS }.join(", ");
        packing::image(&self.gpu, Path::new(name), is_sky).map_err(|error| {
            Error::setting("", format!("body {body:?}: {error}. Name an image file, or one of: {built_in}"))
        })
    }
}

/// For a tile set: a random island that is laid from it, as a flipbook.
fn island_of(asset: &Asset) -> Option<Arc<Asset>> {
    let (manifest, sheet) = (&asset.manifest, asset.texture("tileset")?);
    let island = Island::new(manifest.tileset.as_ref()?, manifest.size[0], manifest.seed());
    let frames = (0..manifest.frames).map(|frame| island.frame(&sheet.frames[0], frame)).collect();
    let textures = [("island".into(), Texture { meaning: sheet.meaning, frames, mips: Vec::new() })].into();
    Some(Arc::new(Asset::new(
        Manifest { size: island.size, tiles: true, tileset: None, ..manifest.clone() },
        textures,
        Vec::new(),
    )))
}
