//! What each release promised still holds: its stored files open, and the names that programs use still work.
//!
//! The folder `0.1` was written by release 0.1 (manifest format 1, scene version 1). `0.2` has what release 0.2 added
//! (manifest format 2, and scenes with rivers). Never regenerate or edit them.

mod api;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod format_2;
mod names;
mod runtimes;

use common::{Project, repository};

/// A working folder with a copy of everything that release 0.1 stored.
fn stored() -> Project {
    stored_by("0.1")
}

fn stored_by(release: &str) -> Project {
    fn copy(project: &Project, release: &str, folder: &str) {
        for entry in
            std::fs::read_dir(repository("tests/released").join(release).join(folder)).unwrap().map(Result::unwrap)
        {
            let name = format!("{folder}/{}", entry.file_name().to_str().unwrap());
            match std::fs::read(entry.path()) {
                Ok(bytes) => project.write(&name, bytes),
                Err(_) => copy(project, release, &name),
            }
        }
    }
    let project = Project::new();
    copy(&project, release, ".");
    project
}
