//! Holds frames that must wait for the whole animation's range: in memory if few, else in temporary files.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::TextureLayout;
use crate::control::lock;
use crate::image::texture::Frame;
use crate::math::grid::{Grid, Size};

/// The most bytes of one map that wait in memory.
pub const IN_MEMORY: usize = 64 << 20;

pub enum FrameCache {
    Memory(Mutex<Vec<Frame>>),
    /// A file a frame, since threads that share a file wait for each other.
    Disk {
        stem: PathBuf,
        size: Size,
        channels: usize,
    },
}

impl FrameCache {
    /// Files that are never taken stay in `scratch`.
    pub fn new(texture: &TextureLayout, scratch: &Path) -> Self {
        if texture.raw_bytes() <= IN_MEMORY {
            return Self::Memory(Mutex::new(vec![Frame::new(); texture.map.count]));
        }
        // No output's name starts with a dot.
        let stem = scratch.join(format!(".{}", texture.map.key().replace('/', "-")));
        Self::Disk { stem, size: texture.map.size, channels: texture.map.tone.raw_channels() }
    }

    pub fn put(&self, index: usize, frame: Frame) -> std::io::Result<()> {
        match self {
            Self::Memory(frames) => lock(frames)[index] = frame,
            Self::Disk { stem, .. } => {
                let mut file = File::create(stem.with_extension(index.to_string()))?;
                frame.iter().try_for_each(|plane| file.write_all(bytemuck::cast_slice(&plane.data)))?;
            }
        }
        Ok(())
    }

    pub fn take(&self, index: usize) -> std::io::Result<Frame> {
        match self {
            Self::Memory(frames) => Ok(std::mem::take(&mut lock(frames)[index])),
            Self::Disk { stem, size, channels } => {
                let path = stem.with_extension(index.to_string());
                let mut frame: Frame = (0..*channels).map(|_| Grid::unfilled(*size)).collect();
                let mut file = File::open(&path)?;
                frame.iter_mut().try_for_each(|plane| file.read_exact(bytemuck::cast_slice_mut(&mut plane.data)))?;
                drop(file);
                fs::remove_file(path).map(|()| frame)
            }
        }
    }
}
