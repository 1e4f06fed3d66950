//! Holds frames that must wait for the whole animation's range: in memory if few, else in a temporary file.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Mutex;

use super::Sheet;
use crate::control::lock;
use crate::grid::{Grid, Size};
use crate::texture::Frame;

/// The most bytes of one map that wait in memory.
pub const IN_MEMORY: usize = 64 << 20;

pub enum Spool {
    Memory(Mutex<Vec<Frame>>),
    Disk { file: Mutex<File>, size: Size, channels: usize },
}

impl Spool {
    pub fn new(sheet: &Sheet, folder: &Path) -> std::io::Result<Self> {
        Ok(if sheet.raw_bytes() <= IN_MEMORY {
            Self::Memory(Mutex::new(vec![Frame::new(); sheet.frames]))
        } else {
            Self::Disk {
                file: Mutex::new(tempfile::tempfile_in(folder)?),
                size: sheet.size,
                channels: sheet.subject.tone.raw_channels(),
            }
        })
    }

    pub fn put(&self, index: usize, frame: Frame) -> std::io::Result<()> {
        match self {
            Self::Memory(frames) => lock(frames)[index] = frame,
            Self::Disk { file, size, channels } => {
                let mut file = lock(file);
                file.seek(start_of(index, *size, *channels))?;
                frame.iter().try_for_each(|plane| file.write_all(bytemuck::cast_slice(&plane.data)))?;
            }
        }
        Ok(())
    }

    pub fn take(&self, index: usize) -> std::io::Result<Frame> {
        match self {
            Self::Memory(frames) => Ok(std::mem::take(&mut lock(frames)[index])),
            Self::Disk { file, size, channels } => {
                let mut frame: Frame = (0..*channels).map(|_| Grid::zeros(*size)).collect();
                let mut file = lock(file);
                file.seek(start_of(index, *size, *channels))?;
                frame.iter_mut().try_for_each(|plane| file.read_exact(bytemuck::cast_slice_mut(&mut plane.data)))?;
                Ok(frame)
            }
        }
    }
}

fn start_of(index: usize, size: Size, channels: usize) -> SeekFrom {
    SeekFrom::Start(index as u64 * (4 * size[0] * size[1] * channels) as u64)
}
