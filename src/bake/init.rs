//! Writes Godot's runtime folder alone, so that its baker can make the first bake.

use std::path::Path;

use super::{Report, refresh};
use crate::engines::Baked;
use crate::error::Result;
use crate::export::output::{Owner, write_signed};
use crate::recipe::Recipe;

/// It is that of any 3D bake. The bakes that are in the folder are brought up to date with it.
pub fn godot(folder: &Path) -> Result<Report> {
    let plan = Recipe::preset("ocean")?.set("endless", true)?.set("output.target", "godot")?.plan()?;
    let mut files = plan.files.clone();
    // No bake has this name, so each counts as a sibling.
    files.manifest.name.clear();
    let (written, removed, refreshed, warnings) = Default::default();
    let mut report =
        Report { manifest: files.manifest.clone(), path: folder.into(), written, removed, refreshed, warnings };
    for artifact in files.artifacts(&files.manifest, None, &Baked::default()) {
        if let Owner::Runtime(signature) = artifact.owner {
            let path = folder.join(&artifact.name);
            report.warnings.extend(write_signed(&path, &(artifact.render)(&path, None), signature)?);
        }
    }
    refresh::siblings(folder, &files, &mut report)?;
    Ok(report)
}
