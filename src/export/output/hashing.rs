//! The hashes by which a changed file is noticed.

use std::fs::File;
use std::io::{BufWriter, Read, Result, Write};
use std::path::Path;

use xxhash_rust::xxh3::Xxh3;

use crate::error::Error;

/// A file that is hashed as it is written.
pub struct HashingWriter {
    file: BufWriter<File>,
    /// Of all bytes so far, unless the container may go back to change some.
    hasher: Option<Xxh3>,
}

impl HashingWriter {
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

impl Write for HashingWriter {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        let written = self.file.write(bytes)?;
        self.hasher.iter_mut().for_each(|hasher| hasher.update(&bytes[..written]));
        Ok(written)
    }

    fn flush(&mut self) -> Result<()> {
        self.file.flush()
    }
}

pub fn hash_bytes(bytes: &[u8]) -> String {
    format!("xxh128:{:032x}", xxhash_rust::xxh3::xxh3_128(bytes))
}

pub fn hash_of(path: &Path) -> crate::Result<String> {
    let read = || {
        let (mut file, mut hasher, mut buffer) = (File::open(path)?, Xxh3::new(), vec![0; 1 << 16]);
        loop {
            match file.read(&mut buffer)? {
                0 => return Ok(hash_text(&hasher)),
                length => hasher.update(&buffer[..length]),
            }
        }
    };
    read().map_err(Error::io("read", path))
}

fn hash_text(hasher: &Xxh3) -> String {
    format!("xxh128:{:032x}", hasher.digest128())
}

/// Whether a file has one of these hashes. Line endings do not count, since Git converts them on Windows.
pub fn has_hash(path: &Path, hashes: &[&str]) -> bool {
    const MAX_TEXT_BYTES: u64 = 16 << 20;
    let is_listed = |hash: String| hashes.contains(&hash.as_str());
    let as_text = || std::fs::read_to_string(path).map(|text| hash_bytes(text.replace("\r\n", "\n").as_bytes()));
    let Some(file) = path.metadata().ok().filter(|file| file.is_file() && !hashes.is_empty()) else { return false };
    hash_of(path).is_ok_and(is_listed) || (file.len() <= MAX_TEXT_BYTES && as_text().is_ok_and(is_listed))
}
