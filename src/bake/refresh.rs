//! Keeps the other bakes in a folder working when their runtime is replaced: their generated files are written again from
//! their manifests, textures and meshes. Nothing is baked, so no recipe or input is needed.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_set::FileSet;
use super::{Report, meshes};
use crate::asset::read_map;
use crate::body::Site;
use crate::engines::{Baked, RUNTIME_FOLDER, engine};
use crate::error::{Error, Result};
use crate::export::output::{Owner, Signature, Transaction};
use crate::image::paths::files_in;
use crate::image::texture::Texture;
use crate::manifest::Manifest;
use crate::maps::BakedSite;
use crate::material::Waves;
use crate::material::waves::Textures;
use crate::scene::SceneSettings;

/// Writes them again, and adds what that did to the report of the bake of `files`.
pub fn siblings(folder: &Path, files: &FileSet, report: &mut Report) -> Result<()> {
    let mut are_all_current = true;
    for (path, sibling) in outdated(folder, files) {
        match write_again(folder, &path, &sibling) {
            Ok(own) => {
                report.refreshed.push(path);
                report.warnings.extend(own.warnings);
            }
            Err(error) => {
                are_all_current = false;
                let about = "does not work with the new scripts in its folder, and could not be brought up to date";
                report.warnings.push(format!("{} {about}: {error}; bake its recipe again", path.display()));
            }
        }
    }
    if are_all_current {
        report.removed.extend(retired(folder, files).into_iter().filter(|path| std::fs::remove_file(path).is_ok()));
    }
    Ok(())
}

/// The other bakes that were written for another runtime of the same engine, each with its manifest's path.
pub fn outdated(folder: &Path, files: &FileSet) -> Vec<(PathBuf, FileSet)> {
    let (hash, shared) = (files.runtime_hash(), files.shared_files());
    let stored = |path: PathBuf| {
        let manifest = Manifest::open(&path).ok()?;
        // Packed frames do not say their target, but do say which files they share.
        let target = manifest
            .target()
            .or(files.output.target.filter(|_| manifest.runtime.iter().any(|file| shared.contains(file))));
        // Release 0.1 wrote nothing that needs a runtime.
        let is_outdated = manifest.runtime_hash != hash && !manifest.generator.starts_with("waterbake 0.1.");
        let is_sibling = manifest.name != files.manifest.name && target == files.output.target;
        let sibling = FileSet::stored(&manifest, target).filter(|_| is_outdated && is_sibling)?;
        let source = manifest.source_path(folder).canonicalize().ok();
        (path.ends_with(sibling.manifest_file()) && !sibling.runtime_files().is_empty())
            .then(|| (path, FileSet { source, ..sibling }))
    };
    let manifests = files_in(folder, "json").into_iter().flatten();
    manifests.filter(|_| !hash.is_empty()).filter_map(stored).collect()
}

/// The files of an earlier runtime of this engine that the present one does not have, and that nobody has edited.
pub fn retired(folder: &Path, files: &FileSet) -> Vec<PathBuf> {
    let target = files.output.target.filter(|_| !files.runtime_files().is_empty());
    let runtime = target.map_or(Vec::new(), |target| engine(target).runtime());
    let paths: BTreeSet<PathBuf> = runtime.iter().map(|artifact| folder.join(&artifact.name)).collect();
    let kinds: BTreeMap<&OsStr, Signature> = runtime
        .iter()
        .filter_map(|artifact| match artifact.owner {
            Owner::Runtime(signature) => Some((Path::new(&artifact.name).extension()?, signature)),
            _ => None,
        })
        .collect();
    let is_ours = |path: &PathBuf| {
        path.extension().and_then(|kind| kinds.get(kind)).is_some_and(|signature| signature.is_on(path))
    };
    let present =
        std::fs::read_dir(folder.join(RUNTIME_FOLDER)).into_iter().flatten().flatten().map(|entry| entry.path());
    present.filter(|path| !paths.contains(path)).filter(is_ours).collect::<BTreeSet<_>>().into_iter().collect()
}

fn write_again(folder: &Path, path: &Path, files: &FileSet) -> Result<Report> {
    let manifest = &files.manifest;
    if !manifest.is_all_of(path) {
        return Err(Error::content(path, "was edited"));
    }
    let mut copies = Textures::new();
    for texture in &files.textures {
        let Some(size) = texture.query_size else { continue };
        let Texture { meaning, frames, .. } = read_map(folder, manifest, &texture.info)?;
        let frames = frames.into_iter().map(|frame| meaning.downsample(&frame, size)).collect();
        copies.insert(texture.map.key(), Arc::new(Texture { meaning, frames, mips: Vec::new() }));
    }
    let site = (!manifest.bodies.is_empty()).then(|| stored_site(folder, path, manifest, &copies)).transpose()?;
    files.commit(&Transaction::new(folder)?, manifest.clone(), &Baked::new(copies, site), &BTreeMap::new())
}

fn stored_site(folder: &Path, path: &Path, manifest: &Manifest, copies: &Textures) -> Result<BakedSite> {
    let scene: SceneSettings =
        manifest.recipe.clone().unwrap_or_default().try_into().map_err(|error| Error::content(path, error))?;
    let site =
        Site::stored(&scene.bodies, &scene.rivers, scene.water.level, &Waves::new(manifest, copies, true).bodies)?;
    let meshes = manifest.bodies.iter().map(|body| meshes::read(folder, manifest, body)).collect::<Result<_>>()?;
    Ok(BakedSite { site: Arc::new(site), meshes })
}
