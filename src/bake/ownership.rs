//! Decides what happens to the files already in the output folder. No bytes that waterbake did not write are destroyed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rayon::prelude::*;

use super::file_set::FileSet;
use crate::error::Result;
use crate::export::output::{back_up, has_hash};
use crate::export::{Target, TextureLayout};
use crate::manifest::Manifest;

/// Why a file is moved to a backup.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Foreign,
    Edited,
    Overruled,
    OtherBake,
}

impl std::fmt::Display for Reason {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::Foreign => "is in the way, and is not part of this bake",
            Self::Edited => "was edited",
            Self::Overruled => "was edited; a new copy keeps your edits, apart from lines that must match the bake",
            Self::OtherBake => "belongs to a different bake of this name",
        })
    }
}

/// What an output folder holds under a bake's name.
pub struct Existing<'a> {
    pub folder: &'a Path,
    files: &'a FileSet,
    /// The manifest of an earlier version of this bake.
    pub earlier: Option<Manifest>,
    /// The manifest of a different bake of the same name.
    other: Option<Manifest>,
}

impl<'a> Existing<'a> {
    /// `new` is the manifest that is about to be written.
    pub fn survey(folder: &'a Path, files: &'a FileSet, new: &Manifest) -> Self {
        let old = Manifest::open(folder.join(files.manifest_file())).ok().filter(|old| old.name == new.name);
        let is_earlier = old.as_ref().is_some_and(|old| is_same_bake(old, new, files, folder));
        let (earlier, other) = if is_earlier { (old, None) } else { (None, old) };
        Self { folder, files, earlier, other }
    }

    /// The manifest that is replaced, whichever bake it belongs to.
    pub fn manifest(&self) -> Option<&Manifest> {
        self.earlier.as_ref().or(self.other.as_ref())
    }

    /// The engine that the new bake is for.
    pub fn target(&self) -> Option<Target> {
        self.files.output.target
    }

    /// Which of these baked files exist and must be backed up. `expendable` gives more hashes that a file may have.
    pub fn in_the_way(&self, names: &[String], expendable: &[&BTreeMap<String, String>]) -> Vec<(String, Reason)> {
        let reason = |name: &String| {
            let (path, is_manifest) = (self.folder.join(name), *name == self.files.manifest_file());
            let lists = |manifest: &Manifest| is_manifest || manifest.hashes.contains_key(name);
            let known = expendable.iter().copied().chain(self.earlier.iter().map(|earlier| &earlier.hashes));
            let hashes: Vec<&str> = known.filter_map(|hashes| Some(hashes.get(name)?.as_str())).collect();
            let is_ours = has_hash(&path, &hashes)
                || (is_manifest && self.earlier.as_ref().is_some_and(|earlier| earlier.is_all_of(&path)));
            match (&self.earlier, &self.other) {
                _ if is_ours || path.symlink_metadata().is_err() || path.is_dir() => None,
                (Some(earlier), _) if lists(earlier) => Some(Reason::Edited),
                (_, Some(other)) if lists(other) => Some(Reason::OtherBake),
                _ => Some(Reason::Foreign),
            }
        };
        names.par_iter().filter_map(|name| Some((name.clone(), reason(name)?))).collect()
    }

    /// The earlier version's files that are not among `kept`: those to remove, and the edited ones to back up.
    pub fn stale(&self, kept: &BTreeSet<&str>) -> (Vec<String>, Vec<(String, Reason)>) {
        let (mut unchanged, mut edited, inputs) = (Vec::new(), Vec::new(), self.files.input_paths());
        let Some(earlier) = &self.earlier else { return (unchanged, edited) };
        // An edited manifest is not trusted to say which files are ours.
        let is_sealed = earlier.is_sealed();
        for &name in earlier.own_files().difference(kept) {
            let path = self.folder.join(name);
            if !path.is_file() || path.canonicalize().is_ok_and(|path| inputs.contains(&path)) {
                continue;
            }
            if earlier.written_hash(name).is_some_and(|hash| has_hash(&path, &[hash])) {
                unchanged.push(name.to_owned());
            } else if is_sealed {
                edited.push((name.to_owned(), Reason::Edited));
            }
        }
        (unchanged, edited)
    }

    /// Moves files to backups. Returns warnings that name each file and its backup.
    pub fn back_up(&self, files: &[(String, Reason)]) -> Result<Vec<String>> {
        const MAX_NAMED: usize = 8;
        let mut warnings = Vec::new();
        for (name, reason) in files {
            let path = self.folder.join(name);
            warnings.push(format!("{} {reason}; moved it to {}", path.display(), back_up(&path)?.display()));
        }
        if warnings.len() > MAX_NAMED + 1 {
            warnings.truncate(MAX_NAMED);
            warnings.push(format!("{} more files were moved to the same folder", files.len() - MAX_NAMED));
        }
        warnings.extend(self.other.iter().map(|other| {
            format!(
                "{} held a different bake named {:?}, whose files were kept; give each bake its own `name` or folder",
                self.folder.display(),
                other.name
            )
        }));
        Ok(warnings)
    }
}

/// Whether `new` is a new version of `old`, and not a different bake that has the same name.
fn is_same_bake(old: &Manifest, new: &Manifest, files: &FileSet, folder: &Path) -> bool {
    let [old_source, new_source] = [old, new].map(|manifest| manifest.source_path(folder).canonicalize().ok());
    if old_source.is_some() && (files.source.is_some() || old.source.is_some()) {
        return files.source.is_some() && old_source == new_source;
    }
    let drops_a_map = old.maps.keys().any(|map| files.textures.iter().all(|texture| texture.map.name != map));
    if drops_a_map && files.command.chose_maps && old.command != new.command {
        return false;
    }
    // With no recipe files to compare, versions of one bake have a map and a layer in common.
    let layers = |manifest: &Manifest| -> Option<BTreeSet<(String, String)>> {
        let layers = manifest.recipe.as_ref()?.get("layers")?.as_table()?;
        Some(layers.iter().map(|(name, layer)| (name.clone(), format!("{:?}", layer.get("kind")))).collect())
    };
    let shares_a_layer = match (layers(old), layers(new)) {
        (Some(old), Some(new)) => old.is_empty() || new.is_empty() || !old.is_disjoint(&new),
        (old, new) => old == new,
    };
    let shares_a_map = |texture: &TextureLayout| {
        // Wave bands take the place of a flipbook's height.
        let is_shape = texture.meaning().is_geometry() && old.maps.values().any(|map| map.meaning.is_geometry());
        is_shape || old.maps.contains_key(texture.map.name)
    };
    shares_a_layer && files.textures.iter().any(shares_a_map)
}
