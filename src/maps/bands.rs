//! The maps `band_height` and `band_slope`: one image for each wave band of endless water.

use super::{Baker, Findings, Job, Map, MapSpec, Memory, ToneMapping};
use crate::control::for_each_bounded;
use crate::error::Result;
use crate::image::texture::{Meaning, Sequence};
use crate::math::grid::grid_bytes;
use crate::surface::SurfacePlan;
use crate::surface::bands::{BandField, BandGrid};

#[derive(Debug)]
pub struct BandBaker {
    /// Never empty; all of one size.
    pub grids: Vec<BandGrid>,
}

impl Baker for BandBaker {
    fn maps(&self) -> Vec<MapSpec> {
        let spec = |map: Map, meaning: Meaning, channels: usize| MapSpec {
            sequence: Sequence::Bands,
            ..MapSpec::frames(
                map.word(),
                [self.grids[0].side; 2],
                self.grids.len(),
                ToneMapping::plain(meaning, channels),
            )
        };
        vec![spec(Map::BandHeight, Meaning::ComplexHeight, 2), spec(Map::BandSlope, Meaning::ComplexSlope, 4)]
    }

    fn memory(&self, surface: &SurfacePlan) -> Memory {
        // A bin is four grids' worth of bytes. A list of waves is eight for each layer, and may have doubled as it grew.
        let grid = grid_bytes([self.grids[0].side; 2]);
        Memory {
            shared: grid * (4 * self.grids.len() + 16 * surface.layers.len()) as f64,
            computing: 8.0 * grid,
            emitting: 4.0 * grid,
        }
    }

    fn bake(&self, job: &Job) -> Result<Findings> {
        let (fields, gain) = BandField::all(job.plan, &self.grids, job.progress.part(0.5))?;
        for_each_bounded(fields.len(), job.workers, |index| {
            (job.emit)(Map::BandHeight.word(), index, fields[index].planes(None).into())?;
            let [[real_x, imaginary_x], [real_y, imaginary_y]] = [0, 1].map(|axis| fields[index].planes(Some(axis)));
            (job.emit)(Map::BandSlope.word(), index, vec![real_x, real_y, imaginary_x, imaginary_y])?;
            job.progress.advance(0.5 / fields.len() as f64)
        })?;
        Ok(Findings {
            bands: Some((fields.into_iter().map(|field| field.band).collect(), gain, job.plan.settings.choppiness)),
            ..Findings::default()
        })
    }
}
