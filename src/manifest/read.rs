//! Reads a manifest of any release, and refuses one that a reader could not trust.

use std::path::Path;

use super::{BodyInfo, CoastInfo, FORMAT, MAX_BYTES, Manifest};
use crate::error::{Error, Result};
use crate::export::{Layout, MapInfo, is_plain};
use crate::image::reader::MAX_SIDE;
use crate::image::texture::{Meaning, Sequence, mip_count};
use crate::params::read_text;
use crate::surface::bands::{Band, MAX_BANDS};

impl Manifest {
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
            ("coast", self.coast.iter().all(CoastInfo::is_sane)),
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
