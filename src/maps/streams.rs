//! The maps of a scene's streams, which are those of a river.

use std::sync::Arc;

use super::bodies::{emit_maps, map_specs};
use super::{Baker, Findings, Job, MapSpec, Memory};
use crate::body::stream::{Layout, Streams};
use crate::error::Result;
use crate::math::grid::{Size, grid_bytes};
use crate::surface::SurfacePlan;

#[derive(Clone, Debug)]
pub struct StreamsBaker {
    pub layout: Arc<Layout>,
    /// The body's index, and its part of its files' names.
    pub body: (usize, String),
    /// The size of the maps is not known until the flow is, so a bake solves that first.
    pub solved: Option<Arc<Streams>>,
}

impl StreamsBaker {
    /// Of the atlas, or else a guess at that.
    pub fn size(&self) -> Size {
        let guess = [(self.layout.likely_cells().sqrt() as usize).next_multiple_of(4); 2];
        self.solved.as_ref().map_or(guess, |solved| solved.maps.region.size)
    }
}

impl Baker for StreamsBaker {
    fn maps(&self) -> Vec<MapSpec> {
        map_specs(self.body.clone(), self.size(), true).collect()
    }

    fn memory(&self, _: &SurfacePlan) -> Memory {
        const BYTES_A_WET_CELL: f64 = 150.0;
        let Layout { region, terrain, .. } = &*self.layout;
        let grids = 16.0 * grid_bytes(region.size) + grid_bytes(terrain.heights.size);
        Memory { shared: grids + BYTES_A_WET_CELL * self.layout.likely_cells(), ..Memory::default() }
    }

    fn bake(&self, job: &Job) -> Result<Findings> {
        self.solved.iter().try_for_each(|solved| emit_maps(job, self.body.0, &solved.maps))?;
        let warnings = self.solved.iter().flat_map(|solved| solved.warnings.clone()).collect();
        Ok(Findings { streams: self.solved.clone(), warnings, ..Findings::default() })
    }
}
