//! The map `image`: frames that already exist as image files.

use super::{Baker, Findings, Job, MapSpec, Memory, ToneMapping};
use crate::error::Result;
use crate::image::clip::Clip;
use crate::image::reader::{self, Header};
use crate::image::texture::Meaning;
use crate::math::grid::{Grid, grid_bytes};
use crate::surface::SurfacePlan;

const NAME: &str = "image";

#[derive(Debug)]
pub struct PackedImages {
    pub clip: Clip,
    /// Its channels are those that are kept.
    pub header: Header,
    pub meaning: Meaning,
}

impl Baker for PackedImages {
    fn maps(&self) -> Vec<MapSpec> {
        let Header { size, channels, depth } = self.header;
        let frames = MapSpec::frames(NAME, size, self.clip.frames(), ToneMapping::plain(self.meaning, channels));
        vec![MapSpec { source_bit_depth: Some(depth), ..frames }]
    }

    fn memory(&self, _: &SurfacePlan) -> Memory {
        let frame = grid_bytes(self.header.size) * self.header.channels as f64;
        Memory { shared: 0.0, computing: 2.0 * frame, emitting: frame }
    }

    fn bake(&self, job: &Job) -> Result<Findings> {
        let channels = self.header.channels;
        let decode = |plane: Grid| {
            if self.meaning == Meaning::Normal { plane.map(|sample| 2.0 * sample - 1.0) } else { plane }
        };
        self.clip.for_each_frame(job.workers, |index, frame| {
            let planes = reader::widen(frame, channels).into_iter().take(channels);
            (job.emit)(NAME, index, planes.map(decode).collect())?;
            job.progress.advance(1.0 / self.clip.frames() as f64)
        })?;
        Ok(Findings::default())
    }
}
