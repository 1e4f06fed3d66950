//! The files that a manifest lists, and the recipe that it came from.

use std::path::{Path, PathBuf};

use super::Manifest;
use crate::export::is_plain;
use crate::export::output::has_hash;
use crate::params::relative_path;

impl Manifest {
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
}
