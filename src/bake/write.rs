//! Puts a bake's files in their folder: not at all if it is up to date, and otherwise all together, the manifest last.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::file_set::FileSet;
use crate::asset::Manifest;
use crate::control::Control;
use crate::error::{Error, Result, require};
use crate::export::output::{Owner, Transaction, lock_output_dir, remove_abandoned_staging};
use crate::params::read_text;

/// What a bake to disk did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The manifest as it now stands on disk.
    pub manifest: Manifest,
    /// The manifest's path.
    pub path: PathBuf,
    /// The files written, the manifest last. Empty if all were up to date.
    pub written: Vec<PathBuf>,
    /// What an earlier bake of this name left, and this one removed.
    pub removed: Vec<PathBuf>,
    /// Warnings, each with a suggested fix.
    pub warnings: Vec<String>,
}

impl FileSet {
    /// The report of a bake with nothing to do, if the folder already holds this set, whole.
    pub fn up_to_date(&self, folder: &Path, new: &Manifest) -> Option<Report> {
        let path = folder.join(self.manifest_file());
        let manifest =
            Manifest::open(&path).ok().filter(|old| old.inputs == new.inputs && old.generator == new.generator)?;
        let (mut files, listed) = (self.names(), manifest.own_files());
        files.pop();
        let whole = manifest.is_sealed()
            && files.par_iter().all(|file| listed.contains(file.as_str()) && manifest.damage(folder, file).is_none());
        whole.then(|| Report {
            manifest,
            path,
            written: Vec::new(),
            removed: remove_abandoned_staging(folder),
            warnings: Vec::new(),
        })
    }

    /// Adds the artifacts and the manifest to the staged textures, and moves all of them into place.
    pub fn commit(&self, transaction: &Transaction, mut manifest: Manifest) -> Result<Report> {
        let folder = &transaction.folder;
        let _lock = lock_output_dir(folder);
        let old = Manifest::open(folder.join(self.manifest_file())).ok().filter(|old| old.name == manifest.name);
        let mut sidecars = Vec::new();
        for artifact in self.artifacts(&manifest, old.as_ref()) {
            let (path, is_users) = (folder.join(&artifact.name), artifact.owner == Owner::User);
            let present = (is_users && path.exists()).then(|| read_text(&path, 1 << 20)).transpose()?;
            transaction.write_bytes(&artifact.name, &(artifact.render)(&path, present.as_deref()))?;
            sidecars.extend(is_users.then_some(artifact.name));
        }
        manifest.sidecars = sidecars;
        old.iter().for_each(|old| manifest.adopt_sidecars(old, folder));
        manifest.hashes = transaction.hashes();
        manifest.sidecars.iter().for_each(|sidecar| _ = manifest.hashes.remove(sidecar));
        manifest.seal();
        transaction.write_bytes(&self.manifest_file(), manifest.to_json().as_bytes())?;
        let mut files = self.names();
        files.pop();
        let mut written = files.iter().map(|file| transaction.publish(file)).collect::<Result<Vec<_>>>()?;
        // While the old manifest still lists them, so that a kill here forgets none.
        let removed = old.iter().flat_map(|old| self.remove_stale(folder, old, &manifest)).collect();
        let path = transaction.publish(&self.manifest_file())?;
        written.push(path.clone());
        Ok(Report { manifest, path, written, removed, warnings: Vec::new() })
    }

    fn input_paths(&self) -> std::collections::BTreeSet<PathBuf> {
        self.inputs.iter().filter_map(|input| input.canonicalize().ok()).collect()
    }

    pub fn check_overwrites(&self, folder: &Path, control: &Control) -> Result<()> {
        let inputs = self.input_paths();
        for path in self.names().iter().map(|file| folder.join(file)) {
            let is_input = path.canonicalize().is_ok_and(|path| inputs.contains(&path));
            require!(
                !is_input,
                "name",
                "{} is an input, and would be overwritten; choose another name or output folder",
                path.display()
            );
            if path.is_dir() {
                return Err(Error::content(
                    &path,
                    "is a folder, where a file must go; move it, or choose another name",
                ));
            }
        }
        let path = folder.join(self.manifest_file());
        // A damaged manifest is ours to repair, for as long as it bears our mark.
        let is_ours = |text: String| text.trim().is_empty() || text.contains("\"generator\": \"waterbake ");
        let foreign = path.exists() && Manifest::open(&path).is_err() && !read_text(&path, 64 << 20).is_ok_and(is_ours);
        if foreign && !control.force {
            return Err(Error::content(
                &path,
                "is not a waterbake manifest; choose another name or folder, or force the bake to replace it",
            ));
        }
        Ok(())
    }

    fn remove_stale(&self, folder: &Path, old: &Manifest, new: &Manifest) -> Vec<PathBuf> {
        let inputs = self.input_paths();
        let stale: Vec<PathBuf> = old
            .own_files()
            .difference(&new.own_files())
            .filter(|file| self.could_write(file))
            .map(|file| folder.join(file))
            .collect();
        let is_input = |path: &PathBuf| path.canonicalize().is_ok_and(|path| inputs.contains(&path));
        stale.into_iter().filter(|path| !is_input(path) && std::fs::remove_file(path).is_ok()).collect()
    }

    /// Whether some bake of this name writes a file so named. A manifest is not trusted to say so.
    fn could_write(&self, file: &str) -> bool {
        let rest = &file[self.manifest.name.len() + 1..];
        let (stem, extensions) = rest.split_once('.').unwrap_or((rest, ""));
        let (map, suffix) = stem.split_once('_').unwrap_or((stem, ""));
        let known_map = crate::maps::Map::WORDS.contains(&map) || map == "image";
        let known_suffix = suffix == "preview" || suffix.bytes().all(|byte| byte.is_ascii_digit());
        let format = extensions.strip_suffix(".import").or(extensions.strip_suffix(".meta")).unwrap_or(extensions);
        (known_map && known_suffix && crate::export::Format::WORDS.contains(&format)) || stem == "water"
    }
}
