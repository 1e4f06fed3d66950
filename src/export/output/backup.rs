//! Backups of files that would otherwise be replaced or removed.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

/// Godot and Unity skip a folder whose name starts with a dot, and no engine imports a `.bak` file.
pub const BACKUP_FOLDER: &str = ".waterbake-backup";

/// Moves a file to the first free `NAME.N.bak` in the backup folder beside it, and returns that path.
pub fn back_up(path: &Path) -> Result<PathBuf> {
    let folder = path.with_file_name(BACKUP_FOLDER);
    let move_file = || {
        fs::create_dir_all(&folder)?;
        let mut number = 0u64;
        loop {
            number += 1;
            let mut name = path.file_name().unwrap_or_default().to_owned();
            name.push(format!(".{number}.bak"));
            let backup = folder.join(name);
            // Creating the file reserves its name, even against another process.
            match File::create_new(&backup).map(drop) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => {
                    created?;
                    fs::rename(path, &backup).inspect_err(|_| _ = fs::remove_file(&backup))?;
                    return Ok(backup);
                }
            }
        }
    };
    move_file().map_err(Error::io("back up", path))
}
