//! What each release promised still holds: its stored files open, and the names that programs use still work.
//!
//! The folder `0.1` was written by release 0.1 (manifest format 1, scene version 1). Never regenerate or edit it.

mod api;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod names;

use common::{Project, repository};

/// A working folder with a copy of everything that release 0.1 stored.
fn stored() -> Project {
    fn copy(project: &Project, folder: &str) {
        for entry in std::fs::read_dir(repository("tests/released/0.1").join(folder)).unwrap().map(Result::unwrap) {
            let name = format!("{folder}/{}", entry.file_name().to_str().unwrap());
            match std::fs::read(entry.path()) {
                Ok(bytes) => project.write(&name, bytes),
                Err(_) => copy(project, &name),
            }
        }
    }
    let project = Project::new();
    copy(&project, ".");
    project
}
