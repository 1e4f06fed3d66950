//! The JSON file that says what a bake made and how to decode it.

mod body;
mod coast;
mod files;
mod read;
mod seal;

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[cfg(feature = "cli")]
use crate::export::Layout;
use crate::export::{MapInfo, OutputSettings, Playback, Repetition, Target};
use crate::image::texture::Sequence;
use crate::maps::tileset::TilesetInfo;
use crate::maps::{FoamSettings, Place};
use crate::surface::bands::Band;
use crate::surface::{Wave, strongest_wind};
pub use body::{BodyInfo, StreamsInfo};
pub use coast::CoastInfo;

/// The newest version of the manifest's format. A manifest says the oldest version whose reader would read it rightly.
const FORMAT: u32 = 3;

const MAX_BYTES: usize = 64 << 20;

/// What a bake made: the contents of `NAME.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Manifest {
    pub(crate) format: u32,
    pub(crate) generator: String,
    /// What the files' names start with.
    pub name: String,
    /// A frame's width and height in pixels, without a gutter.
    pub size: [usize; 2],
    /// The tile's width and height in metres.
    pub tile: [f64; 2],
    /// The number of frames.
    pub frames: usize,
    /// Seconds from the first frame until it comes again.
    pub duration: f64,
    /// Whether a frame repeats without a seam.
    pub tiles: bool,
    /// Whether the last frame leads into the first.
    pub loops: bool,
    /// Whether frames are cross-faded.
    #[serde(default = "smooth")]
    pub playback: Playback,
    /// The wave bands of endless water, the longest waves first. Empty for a flipbook.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bands: Vec<Band>,
    /// The foam of a scene's wave bands. A recipe holds its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) foam: Option<FoamSettings>,
    /// The metres a second of the wind that raised them, likewise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) wind: Option<f64>,
    /// Each map's files and encoding, by its name.
    pub maps: BTreeMap<String, MapInfo>,
    /// The lakes, the rivers, and then the streams of a scene.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bodies: Vec<BodyInfo>,
    /// The ocean on a scene's terrain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coast: Option<CoastInfo>,
    /// The glTF file of a scene's landscape, if that was baked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub land: Option<String>,
    /// The tiles of a tile set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tileset: Option<TilesetInfo>,
    /// Files that the engine and the user may edit, which have no hash.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) sidecars: Vec<String>,
    /// The hashes of the sidecars that nobody has edited since they were written.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) unedited: BTreeMap<String, String>,
    /// The files that it shares with the other bakes in its folder.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) runtime: Vec<String>,
    /// The hash of the runtime that its generated files were written for.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) runtime_hash: String,
    /// The recipe file, relative to the manifest. It is left out if there is none, or if it is `../NAME.toml`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) source: Option<PathBuf>,
    /// The command whose defaults chose the maps, unless that was `bake`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) command: Option<String>,
    /// Every other file.
    #[serde(default)]
    pub(crate) hashes: BTreeMap<String, String>,
    /// The hash of the recipe, the files it reads and the generator.
    #[serde(default)]
    pub(crate) inputs: String,
    /// The hash of the manifest without this key, by which an edit is noticed.
    #[serde(default)]
    pub(crate) seal: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) surface: Option<SurfaceInfo>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) recipe: Option<toml::Table>,
}

fn smooth() -> Playback {
    Playback::Smooth
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SurfaceInfo {
    pub gain: f64,
    /// For endless water, whose choppiness is applied as it is played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub choppiness: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waves: Option<Vec<Wave>>,
}

impl Manifest {
    /// With no maps yet, tiling and looping.
    pub(crate) fn new(
        name: &str,
        size: [usize; 2],
        tile: [f64; 2],
        frames: usize,
        duration: f64,
        playback: Playback,
    ) -> Self {
        Self {
            format: 1,
            bands: Vec::new(),
            bodies: Vec::new(),
            coast: None,
            land: None,
            tileset: None,
            generator: concat!("waterbake ", env!("CARGO_PKG_VERSION")).into(),
            name: name.into(),
            size,
            tile,
            frames,
            duration,
            tiles: true,
            loops: true,
            playback,
            maps: BTreeMap::new(),
            sidecars: Vec::new(),
            unedited: BTreeMap::new(),
            runtime: Vec::new(),
            runtime_hash: String::new(),
            foam: None,
            wind: None,
            source: None,
            command: None,
            hashes: BTreeMap::new(),
            inputs: String::new(),
            seal: String::new(),
            surface: None,
            recipe: None,
        }
    }

    /// The maps of its bodies and its coast.
    pub(crate) fn placed_maps(&self) -> impl Iterator<Item = (Place, &String, &MapInfo)> {
        let of_bodies = self.bodies.iter().enumerate().map(|(index, body)| (Place::Body(index), &body.maps));
        let places = of_bodies.chain(self.coast.iter().map(|coast| (Place::Coast, &coast.maps)));
        places.flat_map(|(place, maps)| maps.iter().map(move |(name, info)| (place, name, info)))
    }

    /// Those and its own, each with its key.
    pub(crate) fn all_maps(&self) -> impl Iterator<Item = (String, &MapInfo)> {
        let placed = self.placed_maps().map(|(place, name, info)| (place.key(name), info));
        self.maps.iter().map(|(name, info)| (name.clone(), info)).chain(placed)
    }

    /// The map with this key.
    pub(crate) fn map(&self, key: &str) -> Option<&MapInfo> {
        self.all_maps().find(|(own, _)| own == key).map(|(_, info)| info)
    }

    /// Lists a map that has been written.
    pub(crate) fn add_map(&mut self, place: Option<Place>, name: &str, info: MapInfo) {
        let maps = match (place, &mut self.coast) {
            (Some(Place::Body(index)), _) => &mut self.bodies[index].maps,
            (Some(Place::Coast), Some(coast)) => &mut coast.maps,
            _ => &mut self.maps,
        };
        maps.insert(name.into(), info);
    }

    /// The water of its springs.
    pub(crate) fn streams(&self) -> Option<(&BodyInfo, &StreamsInfo)> {
        self.bodies.last().and_then(|body| Some((body, body.streams.as_ref()?)))
    }

    /// Whether any of its water has maps of its own place.
    pub(crate) fn is_placed(&self) -> bool {
        !self.bodies.is_empty() || self.coast.is_some()
    }

    /// The number of images in one of its maps.
    pub(crate) fn image_count(&self, info: &MapInfo) -> usize {
        match info.sequence {
            Sequence::Still => 1,
            Sequence::Frames => self.frames,
            Sequence::Bands => self.bands.len(),
        }
    }

    /// The seed of its recipe.
    pub(crate) fn seed(&self) -> u32 {
        self.setting("seed").unwrap_or(0)
    }

    /// The engine that it was baked for.
    pub(crate) fn target(&self) -> Option<Target> {
        self.setting::<OutputSettings>("output")?.target
    }

    /// The choppiness of endless water.
    pub(crate) fn choppiness(&self) -> f64 {
        self.surface.as_ref().and_then(|surface| surface.choppiness).unwrap_or(0.0)
    }

    pub(crate) fn repetition(&self) -> Repetition {
        Repetition { tile: self.tile, tiles: self.tiles, duration: self.duration, loops: self.loops }
    }

    /// The text of `NAME.json`.
    pub(crate) fn to_json(&self) -> String {
        // Every key is text, so this cannot fail.
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The most bytes that reading one of its maps takes: an atlas is held whole while its frames are cut out.
    #[cfg(feature = "cli")]
    pub(crate) fn reading_memory(&self, info: &MapInfo) -> f64 {
        let copies =
            if info.layout == Layout::Frames { 1.0 } else { 2.0 } * if info.mips > 1 { 4.0 / 3.0 } else { 1.0 };
        copies * 4.0 * (info.size[0] * info.size[1]) as f64 * (self.image_count(info) * info.scale.len()) as f64
    }

    /// A key of its recipe or scene.
    pub(crate) fn setting<T: serde::de::DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.recipe.as_ref()?.get(key)?.clone().try_into().ok()
    }

    /// The metres a second of the wind that raised its wave bands, if its recipe gave one.
    pub(crate) fn wind_speed(&self) -> Option<f64> {
        self.wind.or_else(|| strongest_wind(&self.setting("layers")?)).filter(|speed| speed.is_finite())
    }
}
