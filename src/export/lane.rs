//! One map's way from raw frames to its files.

use std::sync::Mutex;

use super::preview::Preview;
use super::spool::{IN_MEMORY, Spool};
use super::stage::Stage;
use super::writer::Writer;
use super::{Manifest, MapInfo, Sheet};
use crate::control::{Meter, lock};
use crate::error::{Error, Result};
use crate::grid::Edge;
use crate::maps::Levels;
use crate::texture::{Frame, Meaning};

pub struct Lane<'a> {
    pub sheet: &'a Sheet,
    manifest: &'a Manifest,
    stage: &'a Stage,
    writer: Writer<'a>,
    preview: Option<Preview>,
    spool: Option<Spool>,
    levels: Mutex<Levels>,
}

impl<'a> Lane<'a> {
    pub fn new(sheet: &'a Sheet, manifest: &'a Manifest, stage: &'a Stage, preview: bool) -> Self {
        let waits = Self::waits(sheet, preview);
        Self {
            sheet,
            manifest,
            stage,
            writer: Writer::new(sheet, stage, manifest, waits),
            preview: preview.then(|| Preview::new(manifest, sheet)),
            spool: waits.then(|| Spool::new(sheet, stage.scratch())),
            levels: Mutex::default(),
        }
    }

    /// Whether frames are held back until all have been seen. A preview of light needs a white point.
    pub fn waits(sheet: &Sheet, preview: bool) -> bool {
        sheet.waits_for_range() || (preview && sheet.meaning() == Meaning::Light)
    }

    /// The most bytes held while frames arrive, apart from the `in_hand` that are being made, and after the last has.
    pub fn memory(sheet: &Sheet, manifest: &Manifest, preview: bool, in_hand: usize) -> [f64; 2] {
        let waits = Self::waits(sheet, preview);
        let previewed = if preview { Preview::new(manifest, sheet).memory() } else { 0.0 };
        let stored = previewed + Writer::memory(sheet, waits) as f64;
        let share_in_hand = in_hand as f64 / sheet.frames as f64;
        if !waits {
            return [stored * (1.0 - share_in_hand), stored];
        }
        let raw = sheet.raw_bytes() as f64;
        let spooled = if sheet.raw_bytes() <= IN_MEMORY { raw } else { 0.0 };
        let storing = (in_hand * sheet.storing_bytes()) as f64;
        [spooled * (1.0 - share_in_hand), spooled.max(raw * share_in_hand) + storing + stored]
    }

    pub fn accept(&self, index: usize, frame: Frame) -> Result<()> {
        let tone = &self.sheet.subject.tone;
        if tone.raw.is_shape() || tone.raw == Meaning::Light {
            let levels = Levels::of(&frame, tone.raw);
            lock(&self.levels).merge(levels);
        }
        match &self.spool {
            Some(spool) => spool.put(index, frame).map_err(Error::io("write to the folder", &self.stage.folder)),
            None => self.writer.put(index, self.graded(index, frame, tone.white(&Levels::default())), &self.sheet.info),
        }
    }

    /// The frame as it is stored, which the preview is also shown.
    fn graded(&self, index: usize, frame: Frame, white: f32) -> Frame {
        let frame = self.sheet.subject.tone.apply(frame, white);
        if let Some(preview) = &self.preview {
            preview.put(index, &frame, white, Edge::of(self.manifest.tiles));
        }
        frame
    }

    /// How the map is stored, and its white point, once all frames have been seen.
    fn range(&self) -> (MapInfo, f32) {
        let (levels, tone, mut info) = (lock(&self.levels).clone(), &self.sheet.subject.tone, self.sheet.info.clone());
        let (white, exact) = (tone.white(&levels), info.encoding.is_float());
        if tone.raw.is_shape() {
            let bounds: Vec<[f64; 2]> = levels.bounds.iter().map(|bounds| bounds.map(f64::from)).collect();
            if !exact {
                // Flat water has no range, but a scale must not be 0.
                info.scale =
                    bounds.iter().map(|[low, high]| if high - low > 1e-30 { high - low } else { 1.0 }).collect();
                info.offset = bounds.iter().map(|[low, _]| *low).collect();
            }
            info.bounds = Some(bounds);
        }
        if tone.raw == Meaning::Light {
            info.clipped = Some(if self.sheet.waits_for_range() { levels.share_from(white) } else { 0.0 });
            if tone.meaning() == Meaning::Light && !exact {
                info.scale.fill(white.into());
            }
        }
        (info, white)
    }

    /// Writes the map and its preview, with the frames that waited.
    pub fn finish(&self, workers: usize, meter: &Meter) -> Result<MapInfo> {
        let ((info, white), name) = (self.range(), Preview::file(self.manifest, self.sheet));
        let preview = || {
            self.preview
                .iter()
                .try_for_each(|preview| preview.write(&name, self.stage, self.manifest.duration, self.sheet.small))
        };
        if let Some(spool) = &self.spool {
            self.writer.write_all(&info, workers, |index| {
                meter.step()?;
                let frame = spool.take(index).map_err(Error::io("read from the folder", &self.stage.folder))?;
                Ok(self.graded(index, frame, white))
            })?;
            preview()?;
        } else {
            let (written, previewed) = rayon::join(|| self.writer.finish(), preview);
            written.and(previewed)?;
        }
        meter.step().map(|()| info)
    }
}
