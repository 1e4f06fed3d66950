//! Lays frames out in their files, with gutters and mips.

use std::sync::Mutex;

use rayon::prelude::*;

use super::containers::{self, TextureFile};
use super::map_info::Extent;
use super::output::Transaction;
use super::{Format, Green, Layout, MapInfo, Origin, Repetition, TextureLayout};
use crate::control::{for_each_bounded, lock};
use crate::error::{Error, Result};
use crate::image::texture::{Frame, Meaning, Sequence, mip_size, to_linear};
use crate::math::grid::{Edge, Grid};

/// The bytes of each mip level of one image.
type MipChain = Vec<Vec<u8>>;

pub struct TextureWriter<'a> {
    texture: &'a TextureLayout,
    transaction: &'a Transaction,
    /// The atlas or its current row, or the slices of the array.
    slices: Mutex<Vec<MipChain>>,
    /// Whether the atlas is written a row of frames at a time.
    by_rows: bool,
    /// Seconds.
    duration: f64,
    loops: bool,
    edge: Edge,
}

impl<'a> TextureWriter<'a> {
    /// `on_demand` says that the frames will be fetched by [`Self::write_all`], and not put.
    pub fn new(
        texture: &'a TextureLayout,
        transaction: &'a Transaction,
        repetition: Repetition,
        on_demand: bool,
    ) -> Self {
        let by_rows = Self::streams(texture, on_demand);
        let slices = match texture.info.layout {
            Layout::Atlas if by_rows => vec![vec![vec![0; texture.image_bytes() / texture.info.rows]]],
            Layout::Atlas => vec![(0..texture.info.mips).map(|level| blank(texture, level)).collect()],
            Layout::Array => vec![MipChain::new(); texture.map.count],
            Layout::Frames => Vec::new(),
        };
        let (duration, loops, edge) = (repetition.duration, repetition.loops, Edge::of(repetition.tiles));
        Self { texture, transaction, slices: Mutex::new(slices), by_rows, duration, loops, edge }
    }

    fn streams(texture: &TextureLayout, on_demand: bool) -> bool {
        on_demand && texture.format == Format::Png && texture.info.layout == Layout::Atlas
    }

    /// The most bytes that it holds.
    pub fn memory(texture: &TextureLayout, on_demand: bool) -> usize {
        let MapInfo { layout, gutter, rows, .. } = texture.info;
        match layout {
            // A gutter needs an image beside the frame, in each of two workers.
            Layout::Frames => usize::from(gutter > 0) * texture.map.count.min(2) * texture.image_bytes(),
            Layout::Atlas if Self::streams(texture, on_demand) => texture.image_bytes() / rows * rows.min(2),
            Layout::Atlas => texture.image_bytes(),
            Layout::Array => texture.gpu_bytes(),
        }
    }

    /// Fetches every frame, at most `workers` at a time, and writes the files.
    pub fn write_all(
        &self,
        info: &MapInfo,
        workers: usize,
        fetch: impl Fn(usize) -> Result<Frame> + Sync,
    ) -> Result<()> {
        let put_run = |first: usize, count: usize| {
            for_each_bounded(count, workers, |index| self.put(index, fetch(first + index)?, info))
        };
        if !self.by_rows {
            return put_run(0, self.texture.map.count).and_then(|()| self.finish());
        }
        // Writing leaves cores idle at times, so the next row is filled meanwhile.
        let (mut fill_result, mut completed_row) = (Ok(()), Vec::new());
        let written = self.transaction.write(&info.files[0], |writer| {
            containers::write_rows(&self.file(&[]), writer, |push| {
                for first in (0..self.texture.map.count).step_by(info.columns) {
                    let count = info.columns.min(self.texture.map.count - first);
                    if count < info.columns {
                        lock(&self.slices)[0][0].fill(0);
                    }
                    let pushed;
                    (pushed, fill_result) = rayon::join(|| push(&completed_row), || put_run(first, count));
                    pushed?;
                    if fill_result.is_err() {
                        return Err(std::io::ErrorKind::Other.into());
                    }
                    let row = &mut lock(&self.slices)[0][0];
                    if completed_row.is_empty() {
                        completed_row = vec![0; row.len()];
                    }
                    std::mem::swap(row, &mut completed_row);
                }
                push(&completed_row)
            })
        });
        fill_result.and(written)
    }

    /// Stores a frame by the scale and offset in `info`.
    pub fn put(&self, index: usize, frame: Frame, info: &MapInfo) -> Result<()> {
        let (meaning, mut own_mips) = (self.texture.meaning(), (info.layout != Layout::Atlas).then(MipChain::new));
        let base = self.flipped_and_clamped(frame, info);
        let mut smaller: Option<Frame> = None;
        for level in 0..info.mips {
            let extents = info.extents(index, level);
            if level > 0 {
                // Normals are averaged from the first level, since renormalised mips would bias the mean.
                let source = smaller.as_ref().filter(|_| meaning != Meaning::Normal).unwrap_or(&base);
                smaller = Some(meaning.downsample(source, [extents[0].frame.len(), extents[1].frame.len()]));
            }
            let frame = smaller.as_ref().unwrap_or(&base);
            let pixels = if meaning == Meaning::Color && !info.srgb {
                let linear = frame
                    .iter()
                    .enumerate()
                    .map(|(channel, plane)| if channel < 3 { plane.clone().map(to_linear) } else { plane.clone() });
                info.encoding.quantise(&linear.collect::<Frame>(), &info.scale, &info.offset)
            } else {
                info.encoding.quantise(frame, &info.scale, &info.offset)
            };
            match &mut own_mips {
                Some(chain) if info.gutter == 0 => chain.push(pixels),
                Some(chain) => self.paste(&pixels, &extents, level, chain.push_mut(blank(self.texture, level))),
                None => self.paste(&pixels, &extents, level, &mut lock(&self.slices)[0][level]),
            }
        }
        drop(base);
        match own_mips.map(|chain| self.compressed(chain)).transpose()? {
            Some(chain) if info.layout == Layout::Frames => self.write(&info.files[index], &[chain])?,
            Some(chain) => lock(&self.slices)[index] = chain,
            None => {}
        }
        Ok(())
    }

    /// Writes the file that holds all frames, if the layout has one.
    pub fn finish(&self) -> Result<()> {
        let mut slices = std::mem::take(&mut *lock(&self.slices));
        match self.texture.info.layout {
            Layout::Frames => return Ok(()),
            Layout::Atlas => slices[0] = self.compressed(std::mem::take(&mut slices[0]))?,
            Layout::Array => {}
        }
        self.write(&self.texture.info.files[0], &slices)
    }

    fn flipped_and_clamped(&self, mut frame: Frame, info: &MapInfo) -> Frame {
        if info.green == Some(Green::Down) {
            frame[1].data.iter_mut().for_each(|up| *up = -*up);
        }
        if self.texture.meaning() == Meaning::Light && !info.encoding.is_float() {
            // Clipping before the mips are made keeps them all equally bright.
            let (white, rows) = (info.scale[0] as f32, frame.par_iter_mut().flat_map(Grid::rows_mut));
            rows.for_each(|(_, row)| row.iter_mut().for_each(|light| *light = light.min(white)));
        }
        if info.origin == Origin::Bottom {
            frame.iter_mut().for_each(Grid::flip);
        }
        frame
    }

    /// Copies a frame into its cell, and fills the gutter with what lies beyond its edges.
    fn paste(&self, pixels: &[u8], [across, down]: &[Extent; 2], level: usize, image: &mut [u8]) {
        let bytes = self.texture.info.encoding.pixel_bytes();
        let image_width = mip_size(self.texture.info.stored_size(), level)[0];
        let source = |extent: &Extent, pixel: usize| {
            self.edge.index(pixel as i64 - extent.frame.start as i64, extent.frame.len())
        };
        for y in down.cell.clone() {
            let row = &pixels[source(down, y) * across.frame.len() * bytes..][..across.frame.len() * bytes];
            let out = &mut image[(y * image_width + across.cell.start) * bytes..][..across.cell.len() * bytes];
            if across.cell == across.frame {
                out.copy_from_slice(row);
            } else {
                across
                    .cell
                    .clone()
                    .zip(out.chunks_mut(bytes))
                    .for_each(|(x, out)| out.copy_from_slice(&row[source(across, x) * bytes..][..bytes]));
            }
        }
    }

    fn compressed(&self, chain: MipChain) -> Result<MipChain> {
        let (info, size) = (&self.texture.info, self.texture.info.stored_size());
        let levels = chain
            .into_iter()
            .enumerate()
            .map(|(level, pixels)| containers::compress(pixels, mip_size(size, level), info.encoding));
        levels.collect::<std::io::Result<_>>().map_err(Error::io("compress", info.files[0].as_ref()))
    }

    fn write(&self, name: &str, slices: &[MipChain]) -> Result<()> {
        self.transaction.write(name, |writer| containers::write(self.texture.format, &self.file(slices), writer))
    }

    fn file<'l>(&self, slices: &'l [MipChain]) -> TextureFile<'l> {
        let TextureLayout { info, map, small, .. } = self.texture;
        let animation = (info.sequence != Sequence::Bands).then_some((self.duration / map.count as f64, self.loops));
        TextureFile {
            size: info.stored_size(),
            encoding: info.encoding,
            srgb: info.srgb,
            slices,
            is_array: info.layout == Layout::Array,
            animation,
            small: *small,
            edge: self.edge,
        }
    }
}

fn blank(texture: &TextureLayout, level: usize) -> Vec<u8> {
    let [width, height] = mip_size(texture.info.stored_size(), level);
    vec![0; width * height * texture.info.encoding.pixel_bytes()]
}
