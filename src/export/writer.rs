//! Lays frames out in their files, with gutters and mips.

use std::sync::Mutex;

use super::containers::{self, Page};
use super::sheet::{Extent, extents};
use super::stage::Stage;
use super::{Format, Green, Layout, MapInfo, Origin, Sheet};
use crate::control::{in_turns, lock};
use crate::error::{Error, Result};
use crate::grid::Edge;
use crate::texture::{Frame, Meaning, mip_size, to_linear};

/// The bytes of each mip level of one image.
type Chain = Vec<Vec<u8>>;

pub struct Writer<'a> {
    sheet: &'a Sheet,
    stage: &'a Stage,
    /// The atlas or its row in hand, or the layers of the array.
    layers: Mutex<Vec<Chain>>,
    /// Whether the atlas is written a row of frames at a time.
    by_rows: bool,
    /// Seconds.
    duration: f64,
    loops: bool,
    edge: Edge,
}

impl<'a> Writer<'a> {
    /// `on_demand` says that the frames will be fetched by [`Self::write_all`], and not put.
    pub fn new(sheet: &'a Sheet, stage: &'a Stage, manifest: &super::Manifest, on_demand: bool) -> Self {
        let by_rows = Self::streams(sheet, on_demand);
        let layers = match sheet.info.layout {
            Layout::Atlas if by_rows => vec![vec![vec![0; sheet.page_bytes() / sheet.info.rows]]],
            Layout::Atlas => vec![blank(sheet)],
            Layout::Array => vec![Chain::new(); sheet.frames],
            Layout::Frames => Vec::new(),
        };
        let (duration, loops, edge) = (manifest.duration, manifest.loops, Edge::of(manifest.tiles));
        Self { sheet, stage, layers: Mutex::new(layers), by_rows, duration, loops, edge }
    }

    fn streams(sheet: &Sheet, on_demand: bool) -> bool {
        on_demand && sheet.format == Format::Png && sheet.info.layout == Layout::Atlas
    }

    /// The most bytes that it holds.
    pub fn memory(sheet: &Sheet, on_demand: bool) -> usize {
        let MapInfo { layout, gutter, rows, .. } = sheet.info;
        match layout {
            // A gutter needs a page beside the frame, in each of two workers.
            Layout::Frames => usize::from(gutter > 0) * sheet.frames.min(2) * sheet.page_bytes(),
            Layout::Atlas if Self::streams(sheet, on_demand) => sheet.page_bytes() / rows * rows.min(2),
            Layout::Atlas => sheet.page_bytes(),
            Layout::Array => sheet.gpu_bytes(),
        }
    }

    /// Fetches every frame, at most `workers` at a time, and writes the files.
    pub fn write_all(
        &self,
        info: &MapInfo,
        workers: usize,
        fetch: impl Fn(usize) -> Result<Frame> + Sync,
    ) -> Result<()> {
        let put_run =
            |first: usize, count: usize| in_turns(count, workers, |index| self.put(index, fetch(first + index)?, info));
        if !self.by_rows {
            return put_run(0, self.sheet.frames).and_then(|()| self.finish());
        }
        // Writing a file takes only one core, so the next row is filled meanwhile.
        let (mut filled, mut full_row) = (Ok(()), Vec::new());
        let written = self.stage.write(&info.files[0], |sink| {
            containers::write_rows(&self.page(&[]), sink, |push| {
                for first in (0..self.sheet.frames).step_by(info.columns) {
                    let count = info.columns.min(self.sheet.frames - first);
                    if count < info.columns {
                        lock(&self.layers)[0][0].fill(0);
                    }
                    let pushed;
                    (pushed, filled) = rayon::join(|| push(&full_row), || put_run(first, count));
                    pushed?;
                    if filled.is_err() {
                        return Err(std::io::ErrorKind::Other.into());
                    }
                    let row = &mut lock(&self.layers)[0][0];
                    if full_row.is_empty() {
                        full_row = vec![0; row.len()];
                    }
                    std::mem::swap(row, &mut full_row);
                }
                push(&full_row)
            })
        });
        filled.and(written)
    }

    /// Stores a frame by the scale and offset in `info`.
    pub fn put(&self, index: usize, frame: Frame, info: &MapInfo) -> Result<()> {
        let (meaning, mut own) = (self.sheet.meaning(), (info.layout != Layout::Atlas).then(|| blank(self.sheet)));
        let base = self.oriented(frame, info);
        let mut smaller: Option<Frame> = None;
        for level in 0..info.mips {
            let extents = extents(info, self.sheet.size, index, level);
            if level > 0 {
                // A normal's mips are unit vectors again, which would weigh wrongly in the next.
                let source = smaller.as_ref().filter(|_| meaning != Meaning::Normal).unwrap_or(&base);
                smaller = Some(meaning.shrink(source, [extents[0].frame.len(), extents[1].frame.len()]));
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
            match &mut own {
                Some(chain) if info.gutter == 0 => chain[level] = pixels,
                Some(chain) => self.paste(&pixels, &extents, level, &mut chain[level]),
                None => self.paste(&pixels, &extents, level, &mut lock(&self.layers)[0][level]),
            }
        }
        drop(base);
        match own.map(|chain| self.compressed(chain)).transpose()? {
            Some(chain) if info.layout == Layout::Frames => self.write(&info.files[index], &[chain])?,
            Some(chain) => lock(&self.layers)[index] = chain,
            None => {}
        }
        Ok(())
    }

    /// Writes the file that holds all frames, if the layout has one.
    pub fn finish(&self) -> Result<()> {
        let mut layers = std::mem::take(&mut *lock(&self.layers));
        match self.sheet.info.layout {
            Layout::Frames => return Ok(()),
            Layout::Atlas => layers[0] = self.compressed(std::mem::take(&mut layers[0]))?,
            Layout::Array => {}
        }
        self.write(&self.sheet.info.files[0], &layers)
    }

    fn oriented(&self, mut frame: Frame, info: &MapInfo) -> Frame {
        if info.green == Some(Green::Down) {
            frame[1].data.iter_mut().for_each(|up| *up = -*up);
        }
        if self.sheet.meaning() == Meaning::Light && !info.encoding.is_float() {
            // Clipping before the mips are made keeps them all equally bright.
            frame = frame.into_iter().map(|plane| plane.map(|light| light.min(info.scale[0] as f32))).collect();
        }
        if info.origin == Origin::Bottom {
            frame.iter_mut().for_each(crate::grid::Grid::flip);
        }
        frame
    }

    /// Copies a frame into its cell, and fills the gutter with what lies beyond its edges.
    fn paste(&self, pixels: &[u8], [across, down]: &[Extent; 2], level: usize, page: &mut [u8]) {
        let bytes = self.sheet.info.encoding.pixel_bytes();
        let page_width = mip_size(self.sheet.info.page(self.sheet.size), level)[0];
        let source = |extent: &Extent, pixel: usize| {
            self.edge.index(pixel as i64 - extent.frame.start as i64, extent.frame.len())
        };
        for y in down.cell.clone() {
            let row = &pixels[source(down, y) * across.frame.len() * bytes..][..across.frame.len() * bytes];
            let out = &mut page[(y * page_width + across.cell.start) * bytes..][..across.cell.len() * bytes];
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

    fn compressed(&self, chain: Chain) -> Result<Chain> {
        let (info, size) = (&self.sheet.info, self.sheet.info.page(self.sheet.size));
        let levels = chain
            .into_iter()
            .enumerate()
            .map(|(level, pixels)| containers::compress(pixels, mip_size(size, level), info.encoding));
        levels.collect::<std::io::Result<_>>().map_err(Error::io("compress", info.files[0].as_ref()))
    }

    fn write(&self, name: &str, layers: &[Chain]) -> Result<()> {
        self.stage.write(name, |sink| containers::write(self.sheet.format, &self.page(layers), sink))
    }

    fn page<'l>(&self, layers: &'l [Chain]) -> Page<'l> {
        let Sheet { info, size, frames, small, .. } = self.sheet;
        let animation = (info.layout == Layout::Array).then_some((self.duration / *frames as f64, self.loops));
        Page {
            size: info.page(*size),
            encoding: info.encoding,
            srgb: info.srgb,
            layers,
            animation,
            small: *small,
            edge: self.edge,
        }
    }
}

fn blank(sheet: &Sheet) -> Chain {
    let pixels = |level: usize| mip_size(sheet.info.page(sheet.size), level).iter().product::<usize>();
    (0..sheet.info.mips).map(|level| vec![0; pixels(level) * sheet.info.encoding.pixel_bytes()]).collect()
}
