//! Plans the packing of existing frames, which then takes the same path as a bake.

use std::path::PathBuf;

use super::Plan;
use super::file_set::FileSet;
use crate::error::{Result, require};
use crate::export::check_name;
use crate::image::clip::Clip;
use crate::image::reader::{Depth, Header, ReadOptions};
use crate::image::texture::Meaning;
use crate::manifest::Manifest;
use crate::maps::PackedImages;
use crate::math::random::Random;
use crate::recipe::Settings;
use crate::surface::{LayerContext, SurfacePlan};

/// Existing frames, and what the user says of them.
pub struct Frames {
    pub files: Vec<PathBuf>,
    pub options: ReadOptions,
    /// It decides how mips are filtered.
    pub meaning: Meaning,
    pub tiles: bool,
    pub loops: bool,
}

/// Of `settings`, only the name, tile, duration and output count.
pub fn plan(
    Frames { files, options, meaning: stated, tiles, loops }: Frames,
    settings: Settings,
    memory_limit: u64,
) -> Result<Plan> {
    let name = settings.name.clone().unwrap_or_default();
    check_name(&name)?;
    let clip = Clip::open(&files, options)?;
    let header @ Header { size, channels, depth } = clip.header;
    require!(stated != Meaning::Normal || channels >= 3, "content", "grey images cannot be normal maps");
    let (meaning, channels) = match stated {
        Meaning::Normal => (stated, 3),
        // GPUs have sRGB only for 8-bit colour.
        Meaning::Color if channels > 1 && depth == Depth::U8 => (stated, channels),
        _ => (Meaning::Display, channels),
    };
    let (tile, duration) = (
        [settings.tile, settings.tile * size[1] as f64 / size[0] as f64],
        settings.duration.or(clip.duration).unwrap_or(1.0),
    );
    let manifest = Manifest {
        tiles,
        loops,
        ..Manifest::new(&name, size, tile, clip.frames(), duration, settings.output.playback)
    };
    let flat = SurfacePlan::new(
        Default::default(),
        Default::default(),
        LayerContext { is_endless: false, tile, duration, random: Random::new(0) },
    )?;
    let baker = PackedImages { clip, header: Header { channels, ..header }, meaning };
    let mut plan = Plan::assemble(settings, flat, vec![std::sync::Arc::new(baker)], manifest, files, memory_limit)?;
    plan.warnings.splice(..0, losses(&plan.files, header, stated));
    Ok(Plan { is_packing: true, ..plan })
}

/// What the frames hold, or were said to hold, that the files will not.
fn losses(files: &FileSet, given: Header, stated: Meaning) -> Vec<String> {
    let texture = &files.textures[0];
    let halved = given.depth == Depth::U16 && texture.info.encoding.pixel().1 == Depth::F16;
    let losses = [
        (
            stated == Meaning::Normal && given.channels == 4,
            "a normal map has no alpha, so it is dropped; use --content data to keep it",
        ),
        (
            stated == Meaning::Color && texture.meaning() != stated,
            "only 8-bit RGB and RGBA can be sRGB, so these frames are packed as data",
        ),
        (halved, "16-bit frames become half floats, which keep 11 bits; leave out the target to keep all"),
    ];
    losses.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.into()).collect()
}
