//! Reads a map's files back into frames, as an engine would decode them.

use std::path::Path;

use rayon::prelude::*;

use super::containers::{self, Expected};
use super::sheet::extents;
use super::{Encoding, Green, Layout, Manifest, MapInfo, Origin};
use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::picture::widen;
use crate::texture::{Frame, Meaning, Texture, mip_count, mip_size};

pub fn read_map(folder: &Path, manifest: &Manifest, info: &MapInfo) -> Result<Texture> {
    let (size, layers) = (manifest.size, if info.layout == Layout::Array { manifest.frames } else { 1 });
    let expected = Expected { size: info.page(size), encoding: info.encoding, layers, mips: info.mips };
    let files =
        info.files.par_iter().map(|file| containers::read(&folder.join(file), expected)).collect::<Result<Vec<_>>>()?;
    let images: Vec<Vec<Frame>> = files.into_iter().flatten().collect();
    if images.iter().flatten().flatten().any(|plane| plane.data.iter().any(|sample| !sample.is_finite())) {
        return Err(Error::content(
            &folder.join(&info.files[0]),
            "holds pixels that are NaN or infinite; bake it again",
        ));
    }
    let frame = |level: usize, index: usize| {
        let [across, down] = extents(info, size, index, level).map(|extent| extent.frame);
        let planes = images[index % images.len()][level].iter().take(info.scale.len());
        // In an atlas of awkward size, a frame's mip can be a pixel off its own chain.
        let cut = planes.map(|plane| {
            plane.cropped([across.start, down.start], [across.len(), down.len()]).averaged_to(mip_size(size, level))
        });
        decode(widen(cut.collect(), info.scale.len()), info)
    };
    let mut levels = (0..info.mips.min(mip_count(size)))
        .map(|level| (0..manifest.frames).into_par_iter().map(|index| frame(level, index)).collect());
    Ok(Texture { meaning: info.meaning(), frames: levels.next().unwrap_or_default(), mips: levels.collect() })
}

fn decode(samples: Frame, info: &MapInfo) -> Frame {
    let ranges = info.scale.iter().zip(&info.offset);
    let mut frame: Frame = samples
        .into_iter()
        .zip(ranges)
        .map(|(plane, (scale, offset))| plane.map(|sample| *offset as f32 + *scale as f32 * sample))
        .collect();
    if info.origin == Origin::Bottom {
        frame.iter_mut().for_each(Grid::flip);
    }
    if let (Meaning::Normal, [right, up, out]) = (info.meaning(), &mut frame[..]) {
        if info.green == Some(Green::Down) {
            up.data.iter_mut().for_each(|up| *up = -*up);
        }
        if info.encoding == Encoding::Bc5 {
            *out = Grid::from_fn(up.size, |x, y| (1.0 - right.at(x, y).powi(2) - up.at(x, y).powi(2)).max(0.0).sqrt());
        }
    }
    frame
}
