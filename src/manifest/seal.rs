//! The hashes by which a bake knows that its manifest is unedited, and that its inputs are the same.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{MAX_BYTES, Manifest};
use crate::error::Result;
use crate::export::MapInfo;
use crate::export::output::{hash_bytes, hash_of};
use crate::image::texture::Sequence;
use crate::params::read_text;

/// The keys of a map that release 0.1 did not write.
const LATER_MAP_KEYS: [&str; 4] = ["size", "sequence", "meaning", "slope_variance"];

impl Manifest {
    fn own_hash(&self) -> String {
        let mut json = serde_json::to_value(Self {
            seal: String::new(),
            unedited: BTreeMap::new(),
            source: None,
            command: None,
            runtime: Vec::new(),
            runtime_hash: String::new(),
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
        self.format = match self.bodies.is_empty() {
            _ if self.coast.is_some() || self.bodies.iter().any(|body| !body.tiles.is_empty()) => 3,
            true if self.maps.values().all(is_plain_flipbook) => 1,
            // A reader of format 2 takes a lake for level.
            false if self.maps.values().any(|map| map.meaning.is_geometry()) => 3,
            _ => 2,
        };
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
