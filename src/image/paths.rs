//! Expands folders and wildcards, which the shells of Windows leave to the program.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

use crate::error::{Error, Result};

/// Sorts paths so that 2 comes before 10.
pub fn sort_naturally(paths: &mut [PathBuf]) {
    paths.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b)));
}

/// The longest start of a path that exists.
pub fn existing_part(path: &Path) -> &Path {
    path.ancestors().find(|start| start.exists()).unwrap_or(Path::new(""))
}

/// Replaces each pattern with what it matches, in natural order. A file that really has that name wins.
pub fn expand_patterns(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut expanded = Vec::new();
    for path in paths {
        let rest = path.strip_prefix(existing_part(path)).unwrap_or(path).to_string_lossy();
        if rest.contains(['*', '?', '[']) {
            let found = matches(existing_part(path), &rest);
            if found.is_empty() {
                return Err(Error::content(path, "matches no file; check the folder and the extension"));
            }
            expanded.extend(found);
        } else {
            expanded.push(path.clone());
        }
    }
    Ok(expanded)
}

/// Like [`expand_patterns`], and replaces each folder with the images directly in it.
pub fn expand_images(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut expanded = Vec::new();
    for path in paths {
        let mut found = if path.is_dir() { matches(path, "*") } else { expand_patterns(std::slice::from_ref(path))? };
        // `frames/*` also matches what engines and file managers put beside the images.
        found.retain(|file| file == path || (super::reader::is_image(file) && file.is_file()));
        if found.is_empty() {
            return Err(Error::content(path, "holds no images; name the files, or the folder that they are in"));
        }
        expanded.extend(found);
    }
    Ok(expanded)
}

fn matches(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let pattern = Path::new(&Pattern::escape(&folder.to_string_lossy())).join(pattern);
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let is_visible = |path: &PathBuf| !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let mut found: Vec<PathBuf> = glob::glob_with(&pattern.to_string_lossy(), options)
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_visible)
        .collect();
    sort_naturally(&mut found);
    found
}

/// The files with this extension directly in a folder, apart from hidden ones, in natural order.
pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let entries = entries.map_err(Error::io("read the folder", folder))?;
    let shown = entries.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<PathBuf> = shown.map(std::fs::DirEntry::path).collect();
    files.retain(|path| crate::params::has_extension(path, extension) && path.is_file());
    sort_naturally(&mut files);
    Ok(files)
}
