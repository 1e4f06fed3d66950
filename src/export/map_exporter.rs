//! Tone-maps, quantises and writes one map.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::frame_cache::{FrameCache, IN_MEMORY};
use super::output::Transaction;
use super::preview::Preview;
use super::texture_writer::TextureWriter;
use super::{MapInfo, Repetition, TextureLayout};
use crate::control::{Progress, lock};
use crate::error::{Error, Result};
use crate::image::texture::{Frame, Meaning, Texture};
use crate::maps::{ValueStats, lost_slope_variance};
use crate::math::grid::{Edge, Grid};

pub struct MapExporter<'a> {
    pub texture: &'a TextureLayout,
    repetition: Repetition,
    transaction: &'a Transaction,
    writer: TextureWriter<'a>,
    preview: Option<Preview>,
    cache: Option<FrameCache>,
    stats: Mutex<ValueStats>,
    /// The copy for an engine's scripts, by frame.
    query_frames: Mutex<BTreeMap<usize, Frame>>,
    /// For normals: what the mips of some frames lose, by frame.
    slope_variances: Mutex<BTreeMap<usize, Vec<f64>>>,
}

impl<'a> MapExporter<'a> {
    pub fn new(texture: &'a TextureLayout, repetition: Repetition, transaction: &'a Transaction) -> Self {
        let is_cached = Self::is_cached(texture);
        let repetition = Repetition { tiles: repetition.tiles && texture.map.body.is_none(), ..repetition };
        Self {
            texture,
            repetition,
            transaction,
            writer: TextureWriter::new(texture, transaction, repetition, is_cached),
            preview: Self::preview(texture, repetition),
            cache: is_cached.then(|| FrameCache::new(texture, transaction.scratch())),
            stats: Mutex::default(),
            query_frames: Mutex::default(),
            slope_variances: Mutex::default(),
        }
    }

    fn preview(texture: &TextureLayout, repetition: Repetition) -> Option<Preview> {
        texture.preview.as_ref().map(|_| Preview::new(texture, repetition))
    }

    /// Whether frames are held back until all have been seen. A preview of caustics needs their white point.
    pub fn is_cached(texture: &TextureLayout) -> bool {
        texture.waits_for_range() || (texture.preview.is_some() && texture.meaning() == Meaning::Light)
    }

    /// The peak bytes during the bake and during [`Self::finish`]. The first leaves out the frames `in_progress`.
    pub fn memory(texture: &TextureLayout, repetition: Repetition, in_progress: usize) -> [f64; 2] {
        let is_cached = Self::is_cached(texture);
        let previewed = Self::preview(texture, repetition).map_or(0.0, |preview| preview.memory());
        // The copy for scripts is held as floats twice, as halves, and then as text.
        let queried = texture
            .query_size
            .map_or(0, |[width, height]| 14 * width * height * texture.map.count * texture.map.tone.channels());
        let stored = previewed + queried as f64 + TextureWriter::memory(texture, is_cached) as f64;
        let share_in_progress = in_progress as f64 / texture.map.count as f64;
        if !is_cached {
            return [stored * (1.0 - share_in_progress), stored];
        }
        let raw = texture.raw_bytes() as f64;
        let cached = if texture.raw_bytes() <= IN_MEMORY { raw } else { 0.0 };
        let storing = (in_progress * texture.conversion_bytes()) as f64;
        [cached * (1.0 - share_in_progress), cached.max(raw * share_in_progress) + storing + stored]
    }

    /// The bytes that [`Self::accept`] takes beside the image that it is given.
    pub fn bytes_to_accept(texture: &TextureLayout) -> f64 {
        let own_cell = texture.image_bytes() / (texture.info.columns * texture.info.rows);
        if Self::is_cached(texture) { 0.0 } else { (texture.conversion_bytes() + own_cell) as f64 }
    }

    pub fn accept(&self, index: usize, frame: Frame) -> Result<()> {
        let tone = &self.texture.map.tone;
        if tone.raw.is_geometry() || tone.raw == Meaning::Light || self.texture.map.source_bit_depth.is_some() {
            let stats = ValueStats::of(&frame, tone.raw);
            lock(&self.stats).merge(stats);
        }
        // It changes little from frame to frame.
        if tone.raw == Meaning::Normal && index.is_multiple_of(16) {
            let lost = lost_slope_variance(&frame);
            lock(&self.slope_variances).insert(index, lost);
        }
        match &self.cache {
            Some(cache) => cache.put(index, frame).map_err(Error::io("write to the folder", &self.transaction.folder)),
            None => self.writer.put(
                index,
                self.tone_mapped(index, frame, tone.white(&ValueStats::default()), &self.texture.info),
                &self.texture.info,
            ),
        }
    }

    /// Tone-maps a frame, and gives the result to the preview and to the copy for scripts too.
    fn tone_mapped(&self, index: usize, frame: Frame, white: f32, info: &MapInfo) -> Frame {
        let frame = self.texture.map.tone.apply(frame, white);
        if let Some(size) = self.texture.query_size {
            // It is made from what the file holds, so that `Asset` can make the same.
            let copy = |(plane, (scale, offset)): (&Grid, (&f64, &f64))| {
                info.encoding.as_stored(plane.clone(), *scale, *offset).averaged_to(size)
            };
            let planes = frame.iter().zip(info.scale.iter().zip(&info.offset)).map(copy).collect();
            lock(&self.query_frames).insert(index, planes);
        }
        if let Some(preview) = &self.preview {
            preview.put(index, &frame, white, Edge::of(self.repetition.tiles));
        }
        frame
    }

    /// The copy for an engine's scripts, if they need one.
    pub fn take_copy(&self) -> Option<Texture> {
        let frames = std::mem::take(&mut *lock(&self.query_frames)).into_values().collect();
        self.texture.query_size.map(|_| Texture { meaning: self.texture.meaning(), frames, mips: Vec::new() })
    }

    /// Whether images that were read from files exceed the range of the encoding.
    pub fn clips_input(&self) -> bool {
        let TextureLayout { map, info, .. } = self.texture;
        let (lowest, highest) = (info.offset[0] as f32, (info.offset[0] + info.scale[0]) as f32);
        let is_outside = |[low, high]: &[f32; 2]| *low < lowest || *high > highest;
        map.source_bit_depth.is_some()
            && map.body.is_none()
            && !info.encoding.is_float()
            && lock(&self.stats).bounds.iter().any(is_outside)
    }

    /// How the map is stored, and its white point, once all frames have been seen.
    fn final_info(&self) -> (MapInfo, f32) {
        let (stats, tone, mut info) = (lock(&self.stats).clone(), &self.texture.map.tone, self.texture.info.clone());
        let (white, is_exact) = (tone.white(&stats), self.texture.is_exact);
        if tone.raw.is_geometry() {
            let bounds: Vec<[f64; 2]> = stats.bounds.iter().map(|bounds| bounds.map(f64::from)).collect();
            if !is_exact {
                // Flat water has no range, but a scale must not be 0.
                info.scale =
                    bounds.iter().map(|[low, high]| if high - low > 1e-30 { high - low } else { 1.0 }).collect();
                info.offset = bounds.iter().map(|[low, _]| *low).collect();
            }
            info.bounds = Some(bounds);
        }
        if tone.raw == Meaning::Light {
            info.clipped = Some(if self.texture.waits_for_range() { stats.share_from(white) } else { 0.0 });
            if tone.meaning() == Meaning::Light && !is_exact {
                info.scale.fill(white.into());
            }
        }
        let measured = lock(&self.slope_variances);
        let mean = |level: usize| measured.values().map(|lost| lost[level]).sum::<f64>() / measured.len() as f64;
        info.slope_variance = (0..measured.get(&0).map_or(0, Vec::len)).map(mean).collect();
        (info, white)
    }

    /// Writes the map and its preview, with the frames that waited.
    pub fn finish(&self, workers: usize, progress: Progress) -> Result<MapInfo> {
        let (info, white) = self.final_info();
        let preview = || {
            self.preview
                .iter()
                .zip(&self.texture.preview)
                .try_for_each(|(preview, name)| preview.write(name, self.transaction, self.texture.small))
        };
        if let Some(cache) = &self.cache {
            self.writer.write_all(&info, workers, |index| {
                progress.advance(0.9 / self.texture.map.count as f64)?;
                let frame = cache.take(index).map_err(Error::io("read from the folder", &self.transaction.folder))?;
                Ok(self.tone_mapped(index, frame, white, &info))
            })?;
            preview()?;
        } else {
            let (written, previewed) = rayon::join(|| self.writer.finish(), preview);
            written.and(previewed)?;
        }
        progress.advance(if self.cache.is_some() { 0.1 } else { 1.0 }).map(|()| info)
    }
}
