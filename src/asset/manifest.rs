//! The JSON file that says what a bake made and how to decode it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::BodyInfo;
use crate::error::{Error, Result};
use crate::export::output::{has_hash, hash_bytes, hash_of};
use crate::export::{Layout, MapInfo, Playback, Repetition, is_plain};
use crate::image::reader::MAX_SIDE;
use crate::image::texture::{Meaning, Sequence, mip_count};
use crate::maps::tileset::TilesetInfo;
use crate::params::{read_text, relative_path};
use crate::surface::Wave;
use crate::surface::bands::{Band, MAX_BANDS};

/// The newest version of the manifest's format. A manifest that a reader of format 1 would read rightly still says 1.
const FORMAT: u32 = 2;

/// The keys of a map that release 0.1 did not write.
const LATER_MAP_KEYS: [&str; 4] = ["size", "sequence", "meaning", "slope_variance"];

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
    /// Each map's files and encoding, by its name.
    pub maps: BTreeMap<String, MapInfo>,
    /// The lakes, and then the rivers, of a scene.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bodies: Vec<BodyInfo>,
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
            source: None,
            command: None,
            hashes: BTreeMap::new(),
            inputs: String::new(),
            seal: String::new(),
            surface: None,
            recipe: None,
        }
    }

    /// Reads and checks a manifest, without its textures.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let refuse = |problem: String| {
            Error::content(path, format!("not a waterbake manifest that this version reads: {problem}"))
        };
        let mut json: serde_json::Value =
            serde_json::from_str(&read_text(path, MAX_BYTES)?).map_err(|error| refuse(error.to_string()))?;
        if let Some(format) = json["format"].as_u64().filter(|format| *format > FORMAT.into()) {
            return Err(refuse(format!("its format is {format}; update waterbake")));
        }
        describe_maps(&mut json);
        let manifest: Self = serde_json::from_value(json).map_err(|error| refuse(format!("{error}; bake it again")))?;
        match manifest.fault() {
            Some(key) => Err(refuse(format!("`{key}` is out of range; bake it again"))),
            None => Ok(manifest),
        }
    }

    /// Whether a JSON file is meant to be a manifest, even a damaged one.
    #[cfg(feature = "cli")]
    pub(crate) fn is_meant(path: &Path) -> bool {
        let names_us = |text: String| {
            text.split_once("\"generator\"")
                .is_some_and(|(_, rest)| rest.trim_start_matches([':', ' ']).starts_with("\"waterbake"))
        };
        read_text(path, MAX_BYTES).is_ok_and(names_us) || !path.exists()
    }

    /// The first key whose value a reader could not trust.
    fn fault(&self) -> Option<String> {
        let side = |value: &usize| (1..=MAX_SIDE).contains(value);
        let first = |checks: &[(&'static str, bool)]| checks.iter().find(|(_, holds)| !holds).map(|(key, _)| *key);
        let is_playable = |band: &Band| {
            let numbers = [band.omega, band.drift[0], band.drift[1], band.slope_variance, band.frequency];
            [band.tile, band.wavenumber].iter().all(|number| (1e-9..1e12).contains(number))
                && numbers.iter().all(|number| number.abs() < 1e15)
        };
        let sheet = self.maps.get("tileset").map_or([0; 2], |map| map.size);
        let is_on_sheet =
            |corner: &[usize; 2]| corner.iter().zip(sheet).all(|(at, side)| at.saturating_add(self.size[0]) <= side);
        let mut tiles = self.tileset.iter().flat_map(|set| &set.tiles);
        let own = first(&[
            ("size", self.size.iter().all(side)),
            ("tile", self.tile.iter().all(|side| (1e-9..1e12).contains(side))),
            ("frames", (1..=4096).contains(&self.frames)),
            ("duration", (1e-9..1e12).contains(&self.duration)),
            ("maps", !self.maps.is_empty()),
            ("bands", self.bands.len() <= MAX_BANDS && self.bands.iter().all(is_playable)),
            ("bodies", self.bodies.iter().all(BodyInfo::is_sane)),
            ("tileset", tiles.all(|tile| tile.frames.len() == self.frames && tile.frames.iter().all(is_on_sheet))),
            ("surface", (0.0..=100.0).contains(&self.choppiness())),
        ]);
        let of_map = |(name, map): (String, &MapInfo)| {
            let count = self.image_count(map);
            let sane = map.size.iter().all(side)
                && side(&map.columns)
                && side(&map.rows)
                && map.gutter <= MAX_SIDE
                && map.stored_size().iter().all(side);
            let cells = if map.layout == Layout::Atlas { count..=usize::MAX } else { 1..=1 };
            let key = first(&[
                ("sequence", count > 0),
                ("files", map.files.len() == if map.layout == Layout::Frames { count } else { 1 }),
                ("files", map.files.iter().all(|file| is_plain(file))),
                ("columns", sane && cells.contains(&(map.columns * map.rows))),
                ("mips", sane && (1..=mip_count(map.stored_size())).contains(&map.mips)),
                ("scale", (1..=4).contains(&map.scale.len()) && map.scale.len() <= map.encoding.pixel().0),
                ("meaning", map.meaning.channels().is_none_or(|channels| channels == map.scale.len())),
                ("scale", map.scale.iter().all(|scale| scale.abs() < 1e15)),
                ("offset", map.offset.len() == map.scale.len() && map.offset.iter().all(|offset| offset.abs() < 1e15)),
            ]);
            key.map(|key| format!("maps.{name}.{key}"))
        };
        own.map(String::from).or_else(|| self.all_maps().find_map(of_map))
    }

    /// Its own maps and those of its bodies, each with its key.
    pub(crate) fn all_maps(&self) -> impl Iterator<Item = (String, &MapInfo)> {
        let of_bodies = self.bodies.iter().enumerate().flat_map(|(index, body)| {
            body.maps.iter().map(move |(name, info)| (crate::maps::body_map_key(index, name), info))
        });
        self.maps.iter().map(|(name, info)| (name.clone(), info)).chain(of_bodies)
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

    /// Every file that the manifest lists, if its name could be one that we wrote.
    pub(crate) fn own_files(&self) -> std::collections::BTreeSet<&str> {
        let listed = self.all_maps().flat_map(|(_, map)| &map.files).chain(self.hashes.keys()).chain(&self.sidecars);
        let is_own = |rest: &str| rest.starts_with('_') || [".tscn", ".tsx", ".prefab", ".prefab.meta"].contains(&rest);
        listed
            .map(String::as_str)
            .filter(|file| is_plain(file) && file.strip_prefix(&self.name).is_some_and(is_own))
            .collect()
    }

    /// The hash of a file as the bake wrote it, if it has not been edited before.
    pub(crate) fn written_hash(&self, file: &str) -> Option<&str> {
        self.hashes.get(file).or(self.unedited.get(file)).map(String::as_str)
    }

    /// A key of its recipe or scene.
    pub(crate) fn setting<T: serde::de::DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.recipe.as_ref()?.get(key)?.clone().try_into().ok()
    }

    /// Keeps an earlier bake's sidecars for as long as their textures stay, since they hold the textures' ids.
    pub(crate) fn adopt_sidecars(&mut self, old: &Self, folder: &Path) {
        let files = self.own_files();
        let stays = |sidecar: &&String| {
            let texture = sidecar.rsplit_once('.').map_or("", |(texture, _)| texture);
            files.contains(texture)
                && !files.contains(sidecar.as_str())
                && is_plain(sidecar)
                && folder.join(sidecar).is_file()
        };
        let kept: Vec<String> = old.sidecars.iter().filter(stays).cloned().collect();
        self.unedited.extend(kept.iter().filter_map(|file| Some((file.clone(), old.unedited.get(file)?.clone()))));
        self.sidecars.extend(kept);
    }

    /// Where its recipe file was, or would most likely be, if the manifest is in `folder`.
    pub(crate) fn source_path(&self, folder: &Path) -> PathBuf {
        folder.join(self.source.clone().unwrap_or_else(|| format!("../{}.toml", self.name).into()))
    }

    pub(crate) fn set_source(&mut self, recipe: &Path, folder: &Path) {
        self.source = Some(relative_path(recipe, folder))
            .filter(|source| *source != Path::new(&format!("../{}.toml", self.name)));
    }

    /// What is wrong with one of the listed files, if anything.
    pub(crate) fn damage(&self, folder: &Path, file: &str) -> Option<&'static str> {
        let path = folder.join(file);
        if !path.is_file() {
            return Some("missing");
        }
        self.hashes.get(file).filter(|hash| !has_hash(&path, &[hash])).map(|_| "altered")
    }

    fn own_hash(&self) -> String {
        let mut json = serde_json::to_value(Self {
            seal: String::new(),
            unedited: BTreeMap::new(),
            source: None,
            command: None,
            runtime: Vec::new(),
            ..self.clone()
        })
        .unwrap_or_default();
        if self.format == 1 {
            // Release 0.1 checks the seal too, over the keys that it knows.
            for map in json["maps"].as_object_mut().into_iter().flat_map(|maps| maps.values_mut()) {
                map.as_object_mut()
                    .into_iter()
                    .for_each(|map| map.retain(|key, _| !LATER_MAP_KEYS.contains(&key.as_str())));
            }
        }
        hash_bytes(format!("{json:#}\n").as_bytes())
    }

    pub(crate) fn seal(&mut self) {
        let is_plain_flipbook = |map: &MapInfo| {
            map.size == self.size && map.sequence != Sequence::Bands && self.image_count(map) == self.frames
        };
        self.format = if self.maps.values().all(is_plain_flipbook) && self.bodies.is_empty() { 1 } else { 2 };
        self.seal = self.own_hash();
    }

    pub(crate) fn is_sealed(&self) -> bool {
        self.seal == self.own_hash()
    }

    /// Whether the file that it was read from is sealed, and has no key that reading it dropped.
    pub(crate) fn is_all_of(&self, path: &Path) -> bool {
        fn holds(whole: &serde_json::Value, part: &serde_json::Value) -> bool {
            match part {
                serde_json::Value::Object(part) => {
                    part.iter().all(|(key, part)| whole.get(key).is_some_and(|whole| holds(whole, part)))
                }
                serde_json::Value::Array(part) => {
                    part.iter().enumerate().all(|(index, part)| holds(&whole[index], part))
                }
                _ => true,
            }
        }
        let stored = read_text(path, MAX_BYTES).ok().and_then(|text| serde_json::from_str(&text).ok());
        self.is_sealed() && stored.is_some_and(|stored| holds(&serde_json::to_value(self).unwrap_or_default(), &stored))
    }

    /// Fills in `inputs`. `settings` must hold all that decides the output besides these files.
    pub(crate) fn fingerprint(&mut self, settings: &str, files: &[PathBuf]) -> Result<()> {
        let hashes = files.iter().map(|file| hash_of(file)).collect::<Result<Vec<_>>>()?;
        self.inputs = hash_bytes(format!("{}\n{settings}\n{hashes:?}", self.generator).as_bytes());
        Ok(())
    }
}

/// Adds the keys that release 0.1 did not write to each map that lacks them. There, all maps had the bake's size and
/// frames, and the unit told what they meant.
fn describe_maps(manifest: &mut serde_json::Value) {
    let size = manifest["size"].clone();
    let sequence = if manifest["frames"] == 1 { Sequence::Still } else { Sequence::Frames };
    let maps = manifest.get_mut("maps").and_then(serde_json::Value::as_object_mut);
    for map in maps.into_iter().flat_map(|maps| maps.values_mut()) {
        let meaning = match (map["unit"].as_str(), map["scale"].as_array().map(Vec::len)) {
            _ if map["color"] == true => Meaning::Color,
            (_, Some(3)) if map["green"].is_string() => Meaning::Normal,
            (Some("m"), Some(1)) => Meaning::Height,
            (Some("m"), Some(3)) => Meaning::Displacement,
            (Some("light"), _) => Meaning::Light,
            (Some("cover"), _) => Meaning::Cover,
            _ => Meaning::Display,
        };
        if let Some(map) = map.as_object_mut() {
            map.entry("size").or_insert(size.clone());
            map.entry("sequence").or_insert(sequence.word().into());
            map.entry("meaning").or_insert(meaning.word().into());
        }
    }
}
