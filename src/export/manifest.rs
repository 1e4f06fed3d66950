//! The JSON file that says what a bake made and how to decode it.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::settings::is_plain;
use super::{Encoding, Green, Layout, Origin, Playback};
use crate::error::{Error, Result};
use crate::params::read_text;
use crate::picture::MAX_SIDE;
use crate::surface::Wave;
use crate::texture::{Meaning, mip_count};

/// The version of the manifest's format.
const FORMAT: u32 = 1;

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
    /// Each map's files and encoding, by its name.
    pub maps: BTreeMap<String, MapInfo>,
    /// Files that the engine and the user may edit, which have no hash.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) sidecars: Vec<String>,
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

/// One map of a [`Manifest`]. For each channel, value = offset + scale × the sample that a GPU returns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MapInfo {
    /// File names, beside the manifest: one, or one a frame.
    pub files: Vec<String>,
    /// How frames are laid out in the files.
    pub layout: Layout,
    /// The atlas's cells across; 1 in other layouts.
    pub columns: usize,
    /// The atlas's cells down; 1 in other layouts.
    pub rows: usize,
    /// Pixels around each frame, on each side.
    pub gutter: usize,
    /// Which edge of a frame its first row is.
    pub origin: Origin,
    /// The number of mip levels in each file.
    pub mips: usize,
    /// The pixel format.
    pub encoding: Encoding,
    /// For each channel that holds data.
    pub scale: Vec<f64>,
    /// For each channel that holds data.
    pub offset: Vec<f64>,
    /// `m`, `vector`, `light`, `cover` or `display`.
    pub unit: String,
    /// Whether the channels are a colour rather than data.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub color: bool,
    /// Whether that colour is stored as sRGB. In floats it is linear.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub srgb: bool,
    /// For normals: which way green points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub green: Option<Green>,
    /// For height and displacement: each channel's lowest and highest value, in metres.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bounds: Option<Vec<[f64; 2]>>,
    /// For traced caustics: the floor's depth in metres.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth: Option<f64>,
    /// For traced caustics: the share of pixels at white.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clipped: Option<f64>,
}

impl MapInfo {
    pub(crate) fn meaning(&self) -> Meaning {
        match (self.unit.as_str(), self.scale.len()) {
            _ if self.color => Meaning::Color,
            (_, 3) if self.green.is_some() => Meaning::Normal,
            ("m", 1) => Meaning::Height,
            ("m", 3) => Meaning::Displacement,
            ("light", _) => Meaning::Light,
            ("cover", _) => Meaning::Cover,
            _ => Meaning::Display,
        }
    }

    /// The size of one stored image, for frames of this size.
    pub(crate) fn page(&self, size: [usize; 2]) -> [usize; 2] {
        [self.columns * (size[0] + 2 * self.gutter), self.rows * (size[1] + 2 * self.gutter)]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SurfaceInfo {
    pub gain: f64,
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
            format: FORMAT,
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
        let json: serde_json::Value =
            serde_json::from_str(&read_text(path, MAX_BYTES)?).map_err(|error| refuse(error.to_string()))?;
        if let Some(format) = json["format"].as_u64().filter(|format| *format > FORMAT.into()) {
            return Err(refuse(format!("its format is {format}; update waterbake")));
        }
        let manifest: Self = serde_json::from_value(json).map_err(|error| refuse(format!("{error}; bake it again")))?;
        match manifest.fault() {
            Some(key) => Err(refuse(format!("`{key}` is out of range; bake it again"))),
            None => Ok(manifest),
        }
    }

    /// The first key whose value a reader could not trust.
    fn fault(&self) -> Option<String> {
        let side = |value: &usize| (1..=MAX_SIDE).contains(value);
        let first = |checks: &[(&'static str, bool)]| checks.iter().find(|(_, holds)| !holds).map(|(key, _)| *key);
        let own = first(&[
            ("size", self.size.iter().all(side)),
            ("tile", self.tile.iter().all(|side| (1e-9..1e12).contains(side))),
            ("frames", (1..=4096).contains(&self.frames)),
            ("duration", (1e-9..1e12).contains(&self.duration)),
            ("maps", !self.maps.is_empty()),
        ]);
        let of_map = |(name, map): (&String, &MapInfo)| {
            let sane =
                side(&map.columns) && side(&map.rows) && map.gutter <= MAX_SIDE && map.page(self.size).iter().all(side);
            let cells = if map.layout == Layout::Atlas { self.frames..=usize::MAX } else { 1..=1 };
            let key = first(&[
                ("files", map.files.len() == if map.layout == Layout::Frames { self.frames } else { 1 }),
                ("files", map.files.iter().all(|file| is_plain(file))),
                ("columns", sane && cells.contains(&(map.columns * map.rows))),
                ("mips", sane && (1..=mip_count(map.page(self.size))).contains(&map.mips)),
                ("scale", [1, 3, 4].contains(&map.scale.len()) && map.scale.len() <= map.encoding.pixel().0),
                ("scale", map.scale.iter().all(|scale| scale.abs() < 1e15)),
                ("offset", map.offset.len() == map.scale.len() && map.offset.iter().all(|offset| offset.abs() < 1e15)),
            ]);
            key.map(|key| format!("maps.{name}.{key}"))
        };
        own.map(String::from).or_else(|| self.maps.iter().find_map(of_map))
    }

    /// The text of `NAME.json`.
    pub(crate) fn to_json(&self) -> String {
        // Every key is text, so this cannot fail.
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The most bytes that reading one of its maps takes: an atlas is held whole while its frames are cut out.
    pub(crate) fn reading_memory(&self, info: &MapInfo) -> f64 {
        let copies =
            if info.layout == Layout::Frames { 1.0 } else { 2.0 } * if info.mips > 1 { 4.0 / 3.0 } else { 1.0 };
        copies * 4.0 * (self.size[0] * self.size[1]) as f64 * (self.frames * info.scale.len()) as f64
    }

    /// Every file that the manifest lists, if its name could be one that we wrote.
    pub(crate) fn own_files(&self) -> std::collections::BTreeSet<&str> {
        let listed = self.maps.values().flat_map(|map| &map.files).chain(self.hashes.keys()).chain(&self.sidecars);
        let prefix = format!("{}_", self.name);
        listed.map(String::as_str).filter(|file| is_plain(file) && file.starts_with(&prefix)).collect()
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
        self.sidecars.extend(kept);
    }

    /// What is wrong with one of the listed files, if anything.
    pub(crate) fn damage(&self, folder: &Path, file: &str) -> Option<&'static str> {
        let path = folder.join(file);
        if !path.is_file() {
            return Some("missing");
        }
        self.hashes.get(file).filter(|hash| hash_of(&path).ok().as_ref() != Some(hash)).map(|_| "altered")
    }

    fn own_hash(&self) -> String {
        hash_bytes(Self { seal: String::new(), ..self.clone() }.to_json().as_bytes())
    }

    pub(crate) fn seal(&mut self) {
        self.seal = self.own_hash();
    }

    pub(crate) fn is_sealed(&self) -> bool {
        self.seal == self.own_hash()
    }

    /// Fills in `inputs`. `settings` must hold all that decides the output besides these files.
    pub(crate) fn fingerprint(&mut self, settings: &str, files: &[std::path::PathBuf]) -> Result<()> {
        let hashes = files.iter().map(|file| hash_of(file)).collect::<Result<Vec<_>>>()?;
        self.inputs = hash_bytes(format!("{}\n{settings}\n{hashes:?}", self.generator).as_bytes());
        Ok(())
    }
}

fn hash_bytes(bytes: &[u8]) -> String {
    format!("xxh128:{:032x}", xxhash_rust::xxh3::xxh3_128(bytes))
}

pub fn hash_of(path: &Path) -> Result<String> {
    let read = || {
        let (mut file, mut hasher, mut buffer) = (std::fs::File::open(path)?, Xxh3::new(), vec![0; 1 << 16]);
        loop {
            match file.read(&mut buffer)? {
                0 => return Ok(hash_text(&hasher)),
                length => hasher.update(&buffer[..length]),
            }
        }
    };
    read().map_err(Error::io("read", path))
}

pub fn hash_text(hasher: &Xxh3) -> String {
    format!("xxh128:{:032x}", hasher.digest128())
}
