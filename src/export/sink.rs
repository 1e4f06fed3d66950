//! A file that is hashed as it is written.

use std::fs::File;
use std::io::{BufWriter, Result, Write};
use std::path::Path;

use xxhash_rust::xxh3::Xxh3;

use super::manifest::hash_text;

/// Where a container writes.
pub struct Sink {
    file: BufWriter<File>,
    /// Of all bytes so far, unless the container may go back to change some.
    hasher: Option<Xxh3>,
}

impl Sink {
    pub fn create(path: &Path) -> Result<Self> {
        Ok(Self { file: BufWriter::with_capacity(1 << 18, File::create(path)?), hasher: Some(Xxh3::new()) })
    }

    /// The file itself, for a container that does not write in order.
    pub fn seekable(&mut self) -> &mut BufWriter<File> {
        self.hasher = None;
        &mut self.file
    }

    /// Closes the file, and returns its hash if that is known without reading it.
    pub fn finish(mut self) -> Result<Option<String>> {
        self.file.flush().map(|()| self.hasher.as_ref().map(hash_text))
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        let written = self.file.write(bytes)?;
        self.hasher.iter_mut().for_each(|hasher| hasher.update(&bytes[..written]));
        Ok(written)
    }

    fn flush(&mut self) -> Result<()> {
        self.file.flush()
    }
}
