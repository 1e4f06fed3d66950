//! Packs existing frames, through the same exporter as a bake.

use std::path::{Path, PathBuf};

use crate::control::{Control, in_turns};
use crate::error::{Result, require};
use crate::export::{Findings, Manifest, Report, Set, Subject, check_name, engine_advice};
use crate::maps::Tone;
use crate::picture::{self, Depth};
use crate::plan::check_memory;
use crate::recipe::Settings;
use crate::texture::Meaning;

/// Frames in hand at once.
const WORKERS: usize = 4;

/// Frames that have passed every check and are ready to pack.
pub struct Pack {
    pub set: Set,
    meaning: Meaning,
}

impl Pack {
    /// Of `settings`, the name, tile, duration and output count. `meaning` says how mips are filtered.
    pub fn new(files: Vec<PathBuf>, settings: &Settings, meaning: Meaning, memory_limit: u64) -> Result<Self> {
        let name = settings.name.clone().unwrap_or_default();
        check_name(&name)?;
        require!(files.len() <= 4096, "", "{} images is past the limit of 4096 frames; pack fewer", files.len());
        let picture::Header { size, channels, depth } = picture::common_header(&files)?;
        require!(meaning != Meaning::Normal || channels >= 3, "content", "grey images cannot be normal maps");
        let (meaning, channels) = match meaning {
            Meaning::Normal => (meaning, 3),
            // GPUs have sRGB only for 8-bit colour.
            Meaning::Color if channels > 1 && depth == Depth::U8 => (meaning, channels),
            _ => (Meaning::Display, channels),
        };
        let tile = [settings.tile, settings.tile * size[1] as f64 / size[0] as f64];
        let manifest =
            Manifest::new(&name, size, tile, files.len(), settings.duration.unwrap_or(1.0), settings.output.playback);
        let subject = Subject { map: "image", tone: Tone::plain(meaning, channels), depth: Some(depth) };
        let pack = Self { set: Set::new(manifest, vec![subject], &settings.output, files)?, meaning };
        check_memory(pack.peak_memory(), memory_limit)?;
        Ok(pack)
    }

    pub fn peak_memory(&self) -> f64 {
        let sheet = &self.set.sheets[0];
        self.set.memory() + (2 * sheet.raw_bytes() / sheet.frames * sheet.frames.min(WORKERS)) as f64
    }

    pub fn write(mut self, folder: &Path, control: &Control) -> Result<Report> {
        let settings = format!("{}{:?}{:?}", self.set.manifest.to_json(), self.set.output, self.meaning);
        self.set.manifest.fingerprint(&settings, &self.set.inputs)?;
        if let Some(report) = (!control.force).then(|| self.set.up_to_date(folder)).flatten() {
            return Ok(report);
        }
        let (set, channels) = (&self.set, self.set.sheets[0].subject.tone.channels());
        set.write(folder, WORKERS, control, |accept| {
            in_turns(set.inputs.len(), WORKERS, |index| {
                let planes = picture::widen(picture::read(&set.inputs[index])?, channels).into_iter().take(channels);
                let decode = |plane: crate::grid::Grid| {
                    if self.meaning == Meaning::Normal { plane.map(|sample| 2.0 * sample - 1.0) } else { plane }
                };
                accept("image", index, planes.map(decode).collect())
            })?;
            Ok(Findings { warnings: engine_advice(set), ..Findings::default() })
        })
    }
}
