//! The grey TIFFs that `image` does not read: floats, as terrain tools save them, and grey with alpha.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use tiff::ColorType::{Gray, Multiband};
use tiff::decoder::{Decoder, Limits};
use tiff::tags::{SampleFormat, Tag};

use super::{Depth, Header, unreadable};
use crate::error::Result;
use crate::image::texture::Frame;

pub struct GreyTiff {
    decoder: Decoder<BufReader<File>>,
    pub header: Header,
}

impl GreyTiff {
    /// `None` for any other file.
    pub fn open(path: &Path) -> Option<Self> {
        let mut decoder = Decoder::new(BufReader::new(File::open(path).ok()?)).ok()?.with_limits(Limits::unlimited());
        let formats = decoder.find_tag_unsigned_vec(Tag::SampleFormat).ok()?.unwrap_or_default();
        let format = formats.first().copied().map_or(Some(SampleFormat::Uint), SampleFormat::from_u16)?;
        let (channels, depth) = match (decoder.colortype().ok()?, format) {
            (Gray(16), SampleFormat::IEEEFP) => (1, Depth::F16),
            (Gray(32), SampleFormat::IEEEFP) => (1, Depth::F32),
            (Multiband { bit_depth: 8, num_samples: 2 }, SampleFormat::Uint) => (4, Depth::U8),
            (Multiband { bit_depth: 16, num_samples: 2 }, SampleFormat::Uint) => (4, Depth::U16),
            _ => return None,
        };
        let size = <[u32; 2]>::from(decoder.dimensions().ok()?).map(|side| side as usize);
        Some(Self { decoder, header: Header { size, channels, depth } })
    }

    /// Grey, and alpha if there is any.
    pub fn read(mut self, path: &Path) -> Result<Frame> {
        let Header { size, channels, depth } = self.header;
        let mut samples = self.decoder.read_image().map_err(|error| unreadable(path, error))?;
        Ok(depth.decode(samples.as_buffer(0).as_bytes(), size, channels.min(2)))
    }
}
