//! Puts a bake's files in their folder: not at all if it is up to date, and otherwise all together, the manifest last.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::file_set::FileSet;
use super::ownership::{Existing, Reason};
use crate::asset::Manifest;
use crate::engines::Artifact;
use crate::error::{Error, Result, require};
use crate::export::output::{Owner, Transaction, has_hash, hash_bytes, lock_output_dir, remove_abandoned_staging};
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
            removed: remove_abandoned_staging(folder, |_| {}),
            warnings: Vec::new(),
        })
    }

    /// Adds the artifacts and the manifest to the staged textures, and moves all of them into place.
    ///
    /// `interrupted` has the hashes of files that a killed bake may have moved into place.
    pub fn commit(
        &self,
        transaction: &Transaction,
        mut manifest: Manifest,
        interrupted: &BTreeMap<String, String>,
    ) -> Result<Report> {
        let folder = &transaction.folder;
        let _lock = lock_output_dir(folder);
        let existing = Existing::survey(folder, self, &manifest);
        let mut displaced = self.stage_artifacts(transaction, &mut manifest, &existing)?;
        existing.earlier.iter().for_each(|earlier| manifest.adopt_sidecars(earlier, folder));
        manifest.hashes = transaction.hashes();
        manifest.sidecars.iter().for_each(|sidecar| _ = manifest.hashes.remove(sidecar));
        manifest.seal();
        transaction.write_bytes(&self.manifest_file(), manifest.to_json().as_bytes())?;

        let (stale, edited) = existing.stale(&manifest.own_files());
        displaced.extend(existing.in_the_way(&self.baked_names(), &[&transaction.hashes(), interrupted]));
        displaced.extend(edited);
        let warnings = existing.back_up(&displaced)?;

        let mut files = self.names();
        files.pop();
        let mut written = files.iter().map(|file| transaction.publish(file)).collect::<Result<Vec<_>>>()?;
        // While the old manifest still lists them, so that a kill here forgets none.
        let removed = stale.into_iter().filter(|path| std::fs::remove_file(path).is_ok()).collect();
        let path = transaction.publish(&self.manifest_file())?;
        written.push(path.clone());
        Ok(Report { manifest, path, written, removed, warnings })
    }

    /// Stages the artifacts, and lists the user's in the manifest. Returns those of the user's that must be backed up.
    fn stage_artifacts(
        &self,
        transaction: &Transaction,
        manifest: &mut Manifest,
        existing: &Existing,
    ) -> Result<Vec<(String, Reason)>> {
        let (mut sidecars, mut unedited, mut displaced) = (Vec::new(), BTreeMap::new(), Vec::new());
        let listed: BTreeSet<&String> = existing.manifest().iter().flat_map(|old| &old.sidecars).collect();
        for Artifact { name, owner, render } in self.artifacts(manifest, existing.manifest()) {
            let path = transaction.folder.join(&name);
            let present = (owner == Owner::User && path.exists()).then(|| read_text(&path, 1 << 20)).transpose()?;
            let bytes = render(&path, present.as_deref());
            transaction.write_bytes(&name, &bytes)?;
            if owner != Owner::User {
                continue;
            }
            let old_hash = existing.manifest().and_then(|old| old.unedited.get(&name));
            match present.filter(|_| !old_hash.is_some_and(|hash| has_hash(&path, &[hash]))) {
                None => _ = unedited.insert(name.clone(), hash_bytes(&bytes)),
                Some(text) => {
                    // A re-bake sets the few keys that must match the texture. Any other loss needs a backup.
                    let new = String::from_utf8_lossy(&bytes);
                    let kept: BTreeSet<&str> = new.lines().collect();
                    let lost = text.lines().filter(|line| !kept.contains(line)).count();
                    match listed.contains(&name) {
                        true if 2 * lost > text.lines().count() => displaced.push((name.clone(), Reason::Edited)),
                        false if lost > 0 => displaced.push((name.clone(), Reason::Foreign)),
                        _ => {}
                    }
                }
            }
            sidecars.push(name);
        }
        (manifest.sidecars, manifest.unedited) = (sidecars, unedited);
        Ok(displaced)
    }

    /// The files that every bake replaces.
    fn baked_names(&self) -> Vec<String> {
        let artifacts = self.artifacts(&self.manifest, None).into_iter();
        let others: BTreeSet<String> =
            artifacts.filter(|artifact| artifact.owner != Owner::Bake).map(|artifact| artifact.name).collect();
        self.names().into_iter().filter(|name| !others.contains(name)).collect()
    }

    /// The files that writing `manifest` would move to a backup, unless it gave them the bytes that they have.
    #[cfg(feature = "cli")]
    pub fn would_move(&self, folder: &Path, manifest: &Manifest) -> Vec<(String, Reason)> {
        let (existing, names) = (Existing::survey(folder, self, manifest), self.names());
        let mut kept: BTreeSet<&str> = names.iter().map(String::as_str).collect();
        let sidecars = existing.earlier.iter().flat_map(|earlier| &earlier.sidecars);
        let adopted =
            sidecars.filter(|sidecar| sidecar.rsplit_once('.').is_some_and(|(texture, _)| kept.contains(texture)));
        kept.extend(adopted.map(String::as_str).collect::<Vec<_>>());
        [existing.in_the_way(&self.baked_names(), &[]), existing.stale(&kept).1].concat()
    }

    /// Refuses to write over an input or a folder.
    pub fn check_overwrites(&self, folder: &Path) -> Result<()> {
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
        Ok(())
    }
}
