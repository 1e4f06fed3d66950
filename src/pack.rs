//! Packs existing frames, through the same exporter as a bake.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::control::{Control, in_turns};
use crate::error::{Result, require};
use crate::export::{Findings, Manifest, Report, Set, Subject, check_name, output_advice};
use crate::maps::Tone;
use crate::picture::{self, Depth, Header};
use crate::plan::check_memory;
use crate::recipe::Settings;
use crate::texture::Meaning;

/// Frames in hand at once.
const WORKERS: usize = 4;

/// Frames that have passed every check and are ready to pack.
pub struct Pack {
    pub set: Set,
    pub warnings: Vec<String>,
    meaning: Meaning,
}

impl Pack {
    /// Of `settings`, the name, tile, duration and output count. `meaning` says how mips are filtered.
    pub fn new(files: Vec<PathBuf>, settings: &Settings, meaning: Meaning, memory_limit: u64) -> Result<Self> {
        let name = settings.name.clone().unwrap_or_default();
        check_name(&name)?;
        require!(files.len() <= 4096, "", "{} images is past the limit of 4096 frames; pack fewer", files.len());
        let header @ Header { size, channels, depth } = picture::common_header(&files)?;
        require!(meaning != Meaning::Normal || channels >= 3, "content", "grey images cannot be normal maps");
        let asked = meaning;
        let (meaning, channels) = match asked {
            Meaning::Normal => (meaning, 3),
            // GPUs have sRGB only for 8-bit colour.
            Meaning::Color if channels > 1 && depth == Depth::U8 => (meaning, channels),
            _ => (Meaning::Display, channels),
        };
        let tile = [settings.tile, settings.tile * size[1] as f64 / size[0] as f64];
        let manifest =
            Manifest::new(&name, size, tile, files.len(), settings.duration.unwrap_or(1.0), settings.output.playback);
        let subject = Subject { map: "image", tone: Tone::plain(meaning, channels), depth: Some(depth) };
        let set = Set::new(manifest, vec![subject], &settings.output, files)?;
        let pack = Self { warnings: [losses(&set, header, asked), output_advice(&set)].concat(), set, meaning };
        check_memory(pack.peak_memory(), memory_limit)?;
        Ok(pack)
    }

    pub fn peak_memory(&self) -> f64 {
        let sheet = &self.set.sheets[0];
        self.set.memory(0)[1] + (2 * sheet.raw_bytes() / sheet.frames * sheet.frames.min(WORKERS)) as f64
    }

    pub fn write(mut self, folder: &Path, control: &Control) -> Result<Report> {
        let settings = format!("{}{:?}{:?}", self.set.manifest.to_json(), self.set.output, self.meaning);
        self.set.manifest.fingerprint(&settings, &self.set.inputs)?;
        if let Some(report) = (!control.force).then(|| self.set.up_to_date(folder)).flatten() {
            return Ok(report);
        }
        let (set, channels) = (&self.set, self.set.sheets[0].subject.tone.channels());
        let (is_float, clamped) = (set.sheets[0].info.encoding.is_float(), AtomicBool::new(false));
        set.write(folder, WORKERS, control, |accept| {
            in_turns(set.inputs.len(), WORKERS, |index| {
                let planes = picture::widen(picture::read(&set.inputs[index])?, channels).into_iter().take(channels);
                let decode = |plane: crate::grid::Grid| {
                    let [low, high] = plane.bounds();
                    clamped.fetch_or(!is_float && (low < 0.0 || high > 1.0), Ordering::Relaxed);
                    if self.meaning == Meaning::Normal { plane.map(|sample| 2.0 * sample - 1.0) } else { plane }
                };
                accept("image", index, planes.map(decode).collect())
            })?;
            let warning = "values outside 0 to 1 were cut off, since this format holds no floats; use format exr";
            Ok(Findings {
                warnings: clamped.into_inner().then(|| warning.into()).into_iter().collect(),
                ..Findings::default()
            })
        })
    }
}

/// What the frames hold, or were said to hold, that the files will not.
fn losses(set: &Set, given: Header, asked: Meaning) -> Vec<String> {
    let sheet = &set.sheets[0];
    let halved = given.depth == Depth::U16 && sheet.info.encoding.pixel().1 == Depth::F16;
    let losses = [
        (
            asked == Meaning::Normal && given.channels == 4,
            "a normal map has no alpha, so it is dropped; use --content data to keep it",
        ),
        (
            asked == Meaning::Color && sheet.meaning() != asked,
            "only 8-bit RGB and RGBA can be sRGB, so these frames are packed as data",
        ),
        (halved, "16-bit frames become half floats, which keep 11 bits; leave out the target to keep all"),
    ];
    losses.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.into()).collect()
}
