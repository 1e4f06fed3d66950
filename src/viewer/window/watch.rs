//! Notices when files change.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::Watcher;

/// Editors save in several steps, so a change counts once this long has passed without another.
const QUIET: Duration = Duration::from_millis(120);

pub struct Watch {
    watcher: notify::RecommendedWatcher,
    events: Receiver<Vec<PathBuf>>,
    /// Each as its real folder and its name, which is how events name it.
    files: BTreeSet<PathBuf>,
    changed: BTreeSet<PathBuf>,
    last_change: Instant,
}

/// The paths under which events name a file: its own and, if it is a link, its target's.
pub fn real_paths(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let own = || Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?));
    own().into_iter().chain(path.canonicalize().ok())
}

impl Watch {
    pub fn new(wake: impl Fn() + Send + 'static) -> notify::Result<Self> {
        let (sender, events) = channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if let Some(event) = event.ok().filter(|event| !event.kind.is_access()) {
                let _ = sender.send(event.paths);
                wake();
            }
        })?;
        Ok(Self { watcher, events, files: BTreeSet::new(), changed: BTreeSet::new(), last_change: Instant::now() })
    }

    /// Watches the files' folders, since a safe save replaces a file.
    pub fn add(&mut self, files: impl IntoIterator<Item = PathBuf>) -> notify::Result<()> {
        for file in files.into_iter().flat_map(|file| real_paths(&file)) {
            if let Some(folder) = file.parent().filter(|_| self.files.insert(file.clone())) {
                self.watcher.watch(folder, notify::RecursiveMode::NonRecursive)?;
            }
        }
        Ok(())
    }

    /// The files whose changes have settled. `wake` is asked to call again if some have not.
    pub fn settled(&mut self, wake: impl Fn(Duration)) -> BTreeSet<PathBuf> {
        for path in self.events.try_iter().flatten().filter(|path| self.files.contains(path)) {
            self.changed.insert(path);
            self.last_change = Instant::now();
        }
        if self.changed.is_empty() || self.last_change.elapsed() > QUIET {
            return std::mem::take(&mut self.changed);
        }
        wake(QUIET);
        BTreeSet::new()
    }
}
