//! DDS of any format. The layers of an array are frames.

use std::path::Path;

use dds::{Channels, Decoder, ImageViewMut, Precision};

use super::{Depth, Header, Opened, buffered, unreadable};
use crate::error::Result;

pub fn open(path: &Path) -> Result<Opened<'_>> {
    let fail = move |error| unreadable(path, error);
    let mut decoder = Decoder::new(buffered(path)?).map_err(fail)?;
    let (size, color) = (decoder.main_size(), decoder.native_color());
    let layers = decoder.layout().texture_array().map_or(1, |array| array.len()).min(super::MAX_FRAMES + 1);
    let header = Header {
        size: [size.width as usize, size.height as usize],
        channels: match color.channels {
            Channels::Grayscale | Channels::Alpha => 1,
            Channels::Rgb => 3,
            Channels::Rgba => 4,
        },
        depth: match color.precision {
            Precision::U8 => Depth::U8,
            Precision::U16 => Depth::U16,
            Precision::F32 => Depth::F32,
        },
    };
    let frames = (0..layers).map(move |_| {
        let mut pixels = vec![0; header.size[0] * header.size[1] * header.channels * header.depth.bytes()];
        let image = ImageViewMut::new(&mut pixels, size, color).ok_or_else(|| unreadable(path, "no pixels"))?;
        decoder.read_surface(image).and_then(|()| decoder.skip_mipmaps()).map_err(fail)?;
        Ok(header.depth.decode(&pixels, header.size, header.channels))
    });
    Ok(Opened { header, delays: Box::new(move || Ok(vec![0.0; layers])), frames: Box::new(frames) })
}
