//! Brings the files that a user may edit up to date, and finds out whether that loses an edit.

use std::cell::OnceCell;
use std::collections::HashMap;

use super::file_set::FileSet;
use super::ownership::{Existing, Reason};
use crate::engines::{Artifact, Baked, Present};
use crate::error::Result;
use crate::export::output::{Owner, has_hash, hash_bytes};
use crate::params::{decode_text, read_bytes};

/// The largest of the user's files that is read.
const MAX_BYTES: usize = 256 << 20;

/// What becomes of one such file.
pub struct Update {
    /// Its new bytes, unless it stays as it is. A file that is open in the engine is not touched without need.
    pub bytes: Option<Vec<u8>>,
    /// Its hash, if every byte of it will be ours.
    pub unedited: Option<String>,
    /// Why it needs a backup first, if it does.
    pub loss: Option<Reason>,
}

pub struct Editable<'a> {
    existing: &'a Existing<'a>,
    /// The earlier bake's editable files as it wrote them, by name.
    originals: OnceCell<HashMap<String, String>>,
}

impl<'a> Editable<'a> {
    pub fn new(existing: &'a Existing<'a>) -> Self {
        Self { existing, originals: OnceCell::new() }
    }

    pub fn update(&self, Artifact { name, owner, render }: &Artifact) -> Result<Update> {
        let (path, old) = (self.existing.folder.join(name), self.existing.manifest());
        let fresh = render(&path, None);
        if !path.exists() {
            return Ok(Update { unedited: Some(hash_bytes(&fresh)), bytes: Some(fresh), loss: None });
        }
        let stored = read_bytes(&path, MAX_BYTES)?;
        let old_hash = old.and_then(|old| old.written_hash(name));
        let is_edited = !old_hash.is_some_and(|hash| has_hash(&path, &[hash]));
        let (text, original) = (decode_text(&stored), if is_edited { self.original(name) } else { "" });
        let bytes = render(&path, Some(Present { text: &text, is_edited, original }));
        let is_changed = !text.lines().eq(String::from_utf8_lossy(&bytes).lines());
        let loses = is_edited && is_changed && (*owner == Owner::User || loses_a_line(&stored, &bytes, original));
        let is_listed = old_hash.is_some() || old.is_some_and(|old| old.sidecars.contains(name));
        let bytes_are_fresh = bytes == fresh;
        let lines_end_in_lf = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        Ok(Update {
            unedited: (!is_edited || bytes_are_fresh).then(|| hash_bytes(lines_end_in_lf.as_bytes())),
            bytes: is_changed.then_some(bytes),
            loss: loses.then_some(match (bytes_are_fresh, is_listed) {
                (false, _) => Reason::Overruled,
                (true, true) => Reason::Edited,
                (true, false) => Reason::Foreign,
            }),
        })
    }

    fn original(&self, name: &str) -> &str {
        let render_all = || {
            let Some(files) = self.existing.manifest().and_then(|old| FileSet::stored(old, self.existing.target()))
            else {
                return HashMap::new();
            };
            let text = |Artifact { name, render, .. }: Artifact| {
                let bytes = render(&self.existing.folder.join(&name), None);
                (name, String::from_utf8_lossy(&bytes).into_owned())
            };
            let unbaked = Baked::default();
            let artifacts = files.artifacts(&files.manifest, None, &unbaked).into_iter();
            artifacts.filter(|artifact| artifact.owner == Owner::Merged).map(text).collect()
        };
        self.originals.get_or_init(render_all).get(name).map_or("", String::as_str)
    }
}

/// Whether `new` lacks a line of `old` that a bake did not write. Indentation does not count.
fn loses_a_line(old: &[u8], new: &[u8], original: &str) -> bool {
    let mut surplus: HashMap<&[u8], i64> = HashMap::new();
    for (text, count) in [(old, 1), (new, -1)] {
        lines(text).for_each(|line| *surplus.entry(line).or_default() += count);
    }
    lines(original.as_bytes()).for_each(|line| _ = surplus.remove(line));
    surplus.values().any(|count| *count > 0)
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}
