//! Safe writing: files are made in a hidden folder, and moved into place only when all are whole.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::TempDir;

use super::manifest::hash_of;
use super::sink::Sink;
use crate::control::lock;
use crate::error::{Error, Result};

const PREFIX: &str = ".waterbake-stage-";

/// Locked for as long as its stage's bake lives. No output's name starts with a dot.
const CLAIM: &str = ".claim";

pub struct Stage {
    pub folder: PathBuf,
    // Before `temporary`, so that it is closed before its folder is removed.
    _claim: File,
    temporary: TempDir,
    hashes: Mutex<BTreeMap<String, String>>,
}

impl Stage {
    pub fn new(folder: &Path) -> Result<Self> {
        let create = || {
            fs::create_dir_all(folder)?;
            let _turn = take_turn(folder);
            let temporary = tempfile::Builder::new().prefix(PREFIX).tempdir_in(folder)?;
            let claim = File::create(temporary.path().join(CLAIM))?;
            // Where there are no locks, `sweep` leaves every stage alone.
            let _ = claim.lock();
            Ok(Self { folder: folder.into(), _claim: claim, temporary, hashes: Mutex::default() })
        };
        create().map_err(Error::io("write to the folder", folder))
    }

    pub fn scratch(&self) -> &Path {
        self.temporary.path()
    }

    pub fn write(&self, name: &str, contents: impl FnOnce(&mut Sink) -> std::io::Result<()>) -> Result<()> {
        let path = self.scratch().join(name);
        let write = || {
            let mut sink = Sink::create(&path)?;
            contents(&mut sink)?;
            sink.finish()
        };
        let known = write().map_err(Error::io("write", &self.folder.join(name)))?;
        let hash = known.map_or_else(|| hash_of(&path), Ok)?;
        lock(&self.hashes).insert(name.into(), hash);
        Ok(())
    }

    pub fn write_text(&self, name: &str, text: &str) -> Result<()> {
        self.write(name, |sink| sink.write_all(text.as_bytes()))
    }

    /// Of the files written so far.
    pub fn hashes(&self) -> BTreeMap<String, String> {
        lock(&self.hashes).clone()
    }

    /// Moves a file into place, in one step.
    pub fn publish(&self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::rename(self.scratch().join(name), &path).map_err(Error::io("replace", &path))?;
        Ok(path)
    }
}

/// Keeps other bakes from changing the folder while the result is held, on systems that can lock a folder.
pub fn take_turn(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|folder| folder.lock().is_ok())
}

/// Removes the stages of bakes that were killed, and returns their paths.
pub fn sweep(folder: &Path) -> Vec<PathBuf> {
    let _turn = take_turn(folder);
    let is_stage = |entry: &fs::DirEntry| {
        entry.file_name().to_string_lossy().starts_with(PREFIX) && entry.file_type().is_ok_and(|kind| kind.is_dir())
    };
    let remove = |stage: &PathBuf| match File::open(stage.join(CLAIM)).map(|claim| claim.try_lock().is_ok()) {
        Ok(abandoned) => abandoned && fs::remove_dir_all(stage).is_ok(),
        // Killed before it made its claim, so it is empty.
        Err(_) => fs::remove_dir(stage).is_ok(),
    };
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_stage)
        .map(|entry| entry.path())
        .filter(remove)
        .collect()
}

/// Writes one file, whole or not at all. A link to it stays a link.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let path = &if path.is_symlink() { path.canonicalize().map_err(Error::io("follow", path))? } else { path.into() };
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let stage = Stage::new(folder)?;
    let staged = stage.scratch().join("file");
    fs::write(&staged, bytes).and_then(|()| fs::rename(&staged, path)).map_err(Error::io("write", path))
}
