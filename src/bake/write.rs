//! Puts a bake's files in their folder: not at all if it is up to date, and otherwise all together, the manifest last.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::edits::Editable;
use super::file_set::FileSet;
use super::ownership::{Existing, Reason};
use crate::engines::Baked;
use crate::error::{Error, Result, require};
use crate::export::output::{
    Owner, Signature, Transaction, has_hash, hash_bytes, lock_output_dir, remove_abandoned_staging,
};
use crate::manifest::Manifest;

/// Files that go to a backup, each with the reason.
type Displaced = Vec<(String, Reason)>;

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
    /// The manifests of the older bakes whose generated files were written again, for the scripts that they share with it.
    pub refreshed: Vec<PathBuf>,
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
        let shared = self.shared_files();
        files.retain(|file| !shared.contains(file));
        let whole = manifest.is_sealed()
            && shared.iter().all(|file| folder.join(file).is_file())
            && files.par_iter().all(|file| listed.contains(file.as_str()) && manifest.damage(folder, file).is_none())
            && manifest.runtime_hash == self.runtime_hash()
            && self.has_runtime_in(folder);
        whole.then(|| Report {
            manifest,
            path,
            written: Vec::new(),
            removed: remove_abandoned_staging(folder, |_| {}),
            refreshed: Vec::new(),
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
        baked: &Baked,
        interrupted: &BTreeMap<String, String>,
    ) -> Result<Report> {
        let folder = &transaction.folder;
        let _lock = lock_output_dir(folder);
        let existing = Existing::survey(folder, self, &manifest);
        let mut displaced = self.stage_artifacts(transaction, &mut manifest, baked, &existing)?;
        displaced.extend(self.edited_runtime_files(folder));
        existing.earlier.iter().for_each(|earlier| manifest.adopt_sidecars(earlier, folder));
        // Those of stored textures stay.
        manifest.hashes.extend(transaction.hashes());
        for (name, owner) in self.artifact_owners() {
            if owner != Owner::Bake {
                manifest.hashes.remove(&name);
            }
        }
        (manifest.runtime, manifest.runtime_hash) = (self.shared_files(), self.runtime_hash());
        manifest.seal();
        transaction.write_bytes(&self.manifest_file(), manifest.to_json().as_bytes())?;

        let (stale, edited) = existing.stale(&manifest.own_files());
        let (mut replaced, staged) = (self.baked_names(), transaction.hashes());
        replaced.retain(|file| staged.contains_key(file));
        displaced.extend(existing.in_the_way(&replaced, &[&staged, interrupted]));
        displaced.extend(edited);
        let warnings = existing.back_up(&displaced)?;

        let mut files = self.names();
        files.pop();
        files.retain(|file| staged.contains_key(file));
        let mut written = files.iter().map(|file| transaction.publish(file)).collect::<Result<Vec<_>>>()?;
        // While the old manifest still lists them, so that a kill here forgets none.
        let removed =
            stale.iter().map(|file| folder.join(file)).filter(|path| std::fs::remove_file(path).is_ok()).collect();
        let path = transaction.publish(&self.manifest_file())?;
        written.push(path.clone());
        Ok(Report { manifest, path, written, removed, refreshed: Vec::new(), warnings })
    }

    /// Stages the artifacts, and lists the user's in the manifest. Returns those of the user's that must be backed up.
    fn stage_artifacts(
        &self,
        transaction: &Transaction,
        manifest: &mut Manifest,
        baked: &Baked,
        existing: &Existing,
    ) -> Result<Displaced> {
        let (mut sidecars, mut unedited, mut displaced) = (Vec::new(), BTreeMap::new(), Vec::new());
        let editable = Editable::new(existing);
        for artifact in self.artifacts(manifest, existing.manifest(), baked) {
            let (name, render) = (&artifact.name, || (artifact.render)(&transaction.folder.join(&artifact.name), None));
            let bytes = match artifact.owner {
                Owner::Bake => Some(render()),
                // An editor reloads a script that is written again, even while that runs.
                Owner::Runtime(signature) => Some(signature.sign(&render()))
                    .filter(|signed| !has_hash(&transaction.folder.join(name), &[&hash_bytes(signed)])),
                owner => {
                    let update = editable.update(&artifact)?;
                    displaced.extend(update.loss.map(|reason| (name.clone(), reason)));
                    if owner.is_sidecar() {
                        sidecars.push(name.clone());
                        unedited.extend(update.unedited.map(|hash| (name.clone(), hash)));
                    }
                    update.bytes
                }
            };
            bytes.map(|bytes| transaction.write_bytes(name, &bytes)).transpose()?;
        }
        (manifest.sidecars, manifest.unedited) = (sidecars, unedited);
        Ok(displaced)
    }

    fn edited_runtime_files(&self, folder: &Path) -> Displaced {
        let is_edited = |(name, signature): &(String, Signature)| {
            folder.join(name).symlink_metadata().is_ok() && !signature.is_on(&folder.join(name))
        };
        self.runtime_files().into_iter().filter(is_edited).map(|(name, _)| (name, Reason::Edited)).collect()
    }

    /// The files that every bake replaces.
    fn baked_names(&self) -> Vec<String> {
        let artifacts = self.artifact_owners().into_iter();
        let others: BTreeSet<String> =
            artifacts.filter(|(_, owner)| *owner != Owner::Bake).map(|(name, _)| name).collect();
        self.names().into_iter().filter(|name| !others.contains(name)).collect()
    }

    /// The files that writing `manifest` would remove, and those that it would move to a backup unless it gave them the
    /// bytes that they have.
    #[cfg(feature = "cli")]
    pub fn would_displace(&self, folder: &Path, manifest: &Manifest) -> Result<(Vec<String>, Displaced)> {
        let (existing, names) = (Existing::survey(folder, self, manifest), self.names());
        let mut kept: BTreeSet<&str> = names.iter().map(String::as_str).collect();
        let sidecars = existing.earlier.iter().flat_map(|earlier| &earlier.sidecars);
        let adopted =
            sidecars.filter(|sidecar| sidecar.rsplit_once('.').is_some_and(|(texture, _)| kept.contains(texture)));
        kept.extend(adopted.map(String::as_str).collect::<Vec<_>>());
        let ((removed, mut moved), editable) = (existing.stale(&kept), Editable::new(&existing));
        for artifact in self.artifacts(manifest, existing.manifest(), &Baked::default()) {
            if artifact.owner.is_sidecar() || artifact.owner == Owner::Project {
                moved.extend(editable.update(&artifact)?.loss.map(|reason| (artifact.name, reason)));
            }
        }
        moved.extend(existing.in_the_way(&self.baked_names(), &[]));
        moved.extend(self.edited_runtime_files(folder));
        Ok((removed, moved))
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
