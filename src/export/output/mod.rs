//! Safe writing: files are made in a hidden folder, and moved into place only when all are whole.

mod backup;
mod hashing;
mod lock;
mod signature;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::TempDir;

use crate::control::lock;
use crate::error::{Error, Result};

pub use backup::back_up;
pub use hashing::{HashingWriter, has_hash, hash_bytes, hash_of};
pub use lock::lock_output_dir;
pub use signature::Signature;

const PREFIX: &str = ".waterbake-stage-";

/// A file in each staging folder, which is locked while its bake runs. No output's name starts with a dot.
const IN_USE: &str = ".claim";

pub struct Transaction {
    pub folder: PathBuf,
    // Before `staging`, so that it is closed before its folder is removed.
    _in_use: File,
    staging: TempDir,
    hashes: Mutex<BTreeMap<String, String>>,
}

impl Transaction {
    pub fn new(folder: &Path) -> Result<Self> {
        let create = || {
            fs::create_dir_all(folder)?;
            let _lock = lock_output_dir(folder);
            let staging = tempfile::Builder::new().prefix(PREFIX).tempdir_in(folder)?;
            let in_use = File::create(staging.path().join(IN_USE))?;
            // Where there are no locks, `remove_abandoned_staging` leaves every transaction alone.
            let _ = in_use.lock();
            Ok(Self { folder: folder.into(), _in_use: in_use, staging, hashes: Mutex::default() })
        };
        create().map_err(Error::io("write to the folder", folder))
    }

    pub fn scratch(&self) -> &Path {
        self.staging.path()
    }

    pub fn write(&self, name: &str, contents: impl FnOnce(&mut HashingWriter) -> std::io::Result<()>) -> Result<()> {
        let path = self.scratch().join(name);
        let write = || {
            if name.contains('/') {
                path.parent().map(fs::create_dir_all).transpose()?;
            }
            let mut writer = HashingWriter::create(&path)?;
            contents(&mut writer)?;
            writer.finish()
        };
        let known = write().map_err(Error::io("write", &self.folder.join(name)))?;
        let hash = known.map_or_else(|| hash_of(&path), Ok)?;
        lock(&self.hashes).insert(name.into(), hash);
        Ok(())
    }

    pub fn write_bytes(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.write(name, |writer| writer.write_all(bytes))
    }

    /// Of the files written so far.
    pub fn hashes(&self) -> BTreeMap<String, String> {
        lock(&self.hashes).clone()
    }

    /// Moves a file into place, in one step.
    pub fn publish(&self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        let subfolder = path.parent().filter(|_| name.contains('/'));
        subfolder.map_or(Ok(()), |subfolder| {
            fs::create_dir_all(subfolder).map_err(Error::io("make the folder", subfolder))
        })?;
        fs::rename(self.scratch().join(name), &path).map_err(Error::io("replace", &path))?;
        Ok(path)
    }
}

/// Removes the staging folders of bakes that were killed, and returns their paths. `inspect` sees each one first.
pub fn remove_abandoned_staging(folder: &Path, mut inspect: impl FnMut(&Path)) -> Vec<PathBuf> {
    let is_staging = |entry: &fs::DirEntry| {
        entry.file_name().to_string_lossy().starts_with(PREFIX) && entry.file_type().is_ok_and(|kind| kind.is_dir())
    };
    let mut found: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().filter(is_staging).map(|entry| entry.path()).collect();
    // Taking the lock changes the folder's timestamp, so a clean folder is left alone.
    let _lock = (!found.is_empty() || folder.join(lock::LOCK_FILE).exists()).then(|| lock_output_dir(folder));
    found.retain(|staging| match File::open(staging.join(IN_USE)).map(|in_use| in_use.try_lock().is_ok()) {
        Ok(false) => false,
        Ok(true) => {
            inspect(staging);
            fs::remove_dir_all(staging).is_ok()
        }
        // The bake was killed before it made its lock file, so the folder is empty.
        Err(_) => fs::remove_dir(staging).is_ok(),
    });
    found
}

/// Writes one file, whole or not at all. A link to it stays a link, and it keeps its permissions.
///
/// A file that is there already is moved to a backup unless `is_expendable` says so of it. Returns that backup.
pub fn replace_file(path: &Path, bytes: &[u8], is_expendable: impl FnOnce(&Path) -> bool) -> Result<Option<PathBuf>> {
    let path = &if path.is_symlink() { path.canonicalize().map_err(Error::io("follow", path))? } else { path.into() };
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let transaction = Transaction::new(folder)?;
    let staged = transaction.scratch().join("file");
    fs::write(&staged, bytes).map_err(Error::io("write", path))?;
    let mut backup = None;
    if let Some(old) = path.metadata().ok().filter(fs::Metadata::is_file) {
        fs::set_permissions(&staged, old.permissions()).map_err(Error::io("write", path))?;
        backup = (!is_expendable(path)).then(|| back_up(path)).transpose()?;
    }
    fs::rename(&staged, path).map_err(Error::io("write", path)).map(|()| backup)
}

/// Signs and writes a file that no manifest lists. Returns a warning if another file had to make way.
pub fn write_signed(path: &Path, bytes: &[u8], signature: Signature) -> Result<Option<String>> {
    let signed = signature.sign(bytes);
    if path.is_file() && fs::read(path).is_ok_and(|old| old == signed) {
        return Ok(None);
    }
    let warning = |backup: PathBuf| {
        format!("{} was edited, or not written by waterbake; moved it to {}", path.display(), backup.display())
    };
    Ok(replace_file(path, &signed, |old| signature.is_on(old))?.map(warning))
}

/// Who may change a file after it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    /// Every bake replaces it.
    Bake,
    /// The user and the engine may edit it, and it then stays as it is.
    User,
    /// Likewise, but each bake sets the few keys in it that must match the textures.
    Merged,
    /// All bakes in the folder share it, and each replaces it. No manifest lists it, so it is signed.
    Runtime(Signature),
    /// All bakes in the folder share it, and the engine may edit it. A bake only adds what it lacks.
    Project,
}

impl Owner {
    /// Whether the manifest lists such a file among those that may be edited.
    pub fn is_sidecar(self) -> bool {
        matches!(self, Self::User | Self::Merged)
    }
}
