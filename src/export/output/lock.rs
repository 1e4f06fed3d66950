//! Keeps two bakes from changing one folder at once.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use same_file::Handle;

pub const LOCK_FILE: &str = ".waterbake-lock";

/// A locked file in the folder, since Windows cannot lock a folder itself. The file is removed with the lock.
pub struct OutputLock {
    path: PathBuf,
    _file: Handle,
}

impl Drop for OutputLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Waits for the lock. `None` if the folder is missing or read-only, or its file system has no locks.
pub fn lock_output_dir(folder: &Path) -> Option<OutputLock> {
    let (path, mut refusals) = (folder.join(LOCK_FILE), 0);
    loop {
        let file = match File::options().write(true).create(true).truncate(false).open(&path) {
            // Windows refuses to open a file for a moment while it is being removed.
            Err(error) if cfg!(windows) && error.kind() == ErrorKind::PermissionDenied && refusals < 50 => {
                refusals += 1;
                std::thread::sleep(Duration::from_millis(10));
                continue;
            }
            opened => opened.ok()?,
        };
        if file.lock().is_err() {
            let _ = fs::remove_file(&path);
            return None;
        }
        // The last holder may have removed the file while this bake waited for it.
        let file = Handle::from_file(file).ok()?;
        if Handle::from_path(&path).is_ok_and(|current| current == file) {
            return Some(OutputLock { path, _file: file });
        }
    }
}
