//! Reads a map's files back into frames, as an engine would decode them.

use std::path::Path;

use rayon::prelude::*;

use crate::error::{Error, Result};
use crate::export::containers::{self, Expected};
use crate::export::{Encoding, Green, Layout, MapInfo, Origin};
use crate::image::reader::widen;
use crate::image::texture::{Frame, Meaning, Texture, mip_count, mip_size, to_srgb};
use crate::manifest::Manifest;
use crate::math::grid::Grid;

pub fn read_map(folder: &Path, manifest: &Manifest, info: &MapInfo) -> Result<Texture> {
    let size = info.size;
    let slices = if info.layout == Layout::Array { manifest.image_count(info) } else { 1 };
    let expected = Expected { size: info.stored_size(), encoding: info.encoding, slices, mips: info.mips };
    let frame = |samples: &[Frame], index: usize| -> Vec<Frame> {
        let level = |(level, planes): (usize, &Frame)| {
            let [across, down] = info.extents(index, level).map(|extent| extent.frame);
            // In an atlas of awkward size, a frame's mip can be a pixel off its own chain.
            let cut = planes.iter().take(info.scale.len()).map(|plane| {
                plane.cropped([across.start, down.start], [across.len(), down.len()]).averaged_to(mip_size(size, level))
            });
            decode(widen(cut.collect(), info.scale.len()), info)
        };
        samples.iter().take(mip_count(size)).enumerate().map(level).collect()
    };
    let frames_in = |file: &String| {
        let path = folder.join(file);
        let images = containers::read(&path, expected)?;
        if images.iter().flatten().flatten().any(|plane| plane.data.iter().any(|sample| !sample.is_finite())) {
            return Err(Error::content(&path, "holds pixels that are NaN or infinite; bake it again"));
        }
        let count = manifest.image_count(info) / info.files.len();
        Ok((0..count).into_par_iter().map(|index| frame(&images[index % images.len()], index)).collect())
    };
    let files: Vec<Vec<Vec<Frame>>> = info.files.par_iter().map(frames_in).collect::<Result<_>>()?;
    let mut levels = vec![Vec::new(); info.mips.min(mip_count(size))];
    for chain in files.into_iter().flatten() {
        levels.iter_mut().zip(chain).for_each(|(level, frame)| level.push(frame));
    }
    Ok(Texture { meaning: info.meaning, frames: levels.remove(0), mips: levels })
}

fn decode(samples: Frame, info: &MapInfo) -> Frame {
    let ranges = info.scale.iter().zip(&info.offset);
    let mut frame: Frame = samples
        .into_iter()
        .zip(ranges)
        .map(|(plane, (scale, offset))| plane.map(|sample| *offset as f32 + *scale as f32 * sample))
        .collect();
    if info.color && !info.srgb {
        frame.iter_mut().take(3).flat_map(|plane| &mut plane.data).for_each(|light| *light = to_srgb(*light));
    }
    if info.origin == Origin::Bottom {
        frame.iter_mut().for_each(Grid::flip);
    }
    if let (Meaning::Normal, [right, up, out]) = (info.meaning, &mut frame[..]) {
        if info.green == Some(Green::Down) {
            up.data.iter_mut().for_each(|up| *up = -*up);
        }
        if info.encoding == Encoding::Bc5 {
            *out = Grid::from_fn(up.size, |x, y| (1.0 - right.at(x, y).powi(2) - up.at(x, y).powi(2)).max(0.0).sqrt());
        }
    }
    frame
}
