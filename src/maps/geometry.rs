//! Height, normals, displacement and foam. They share one pass over the surface, which is most of their cost.

use super::baker::Maximum;
use super::foam::{FoamSimulation, enlarged};
use super::{Baker, Findings, FoamSettings, Job, Map, MapSpec, Memory, NormalSettings, ToneMapping};
use crate::error::Result;
use crate::image::texture::Meaning;
use crate::math::grid::{Grid, Size, grid_bytes};
use crate::surface::{Sampler, SurfacePlan, SurfaceState};

/// Bakes any of `height`, `normal`, `displacement` and `foam`, or else `normal2` alone.
#[derive(Debug)]
pub struct GeometryBaker {
    pub maps: Vec<Map>,
    pub size: Size,
    pub frames: usize,
    pub normal: NormalSettings,
    pub foam: FoamSettings,
}

impl Baker for GeometryBaker {
    fn maps(&self) -> Vec<MapSpec> {
        let tone = |map: Map| match map {
            Map::Height => ToneMapping::plain(Meaning::Height, 1),
            Map::Displacement => ToneMapping::plain(Meaning::Displacement, 3),
            Map::Foam => ToneMapping::plain(Meaning::Cover, 1).colored(&self.foam.color),
            _ => ToneMapping::plain(Meaning::Normal, 3),
        };
        self.maps.iter().map(|&map| MapSpec::frames(map.word(), self.size, self.frames, tone(map))).collect()
    }

    fn memory(&self, surface: &SurfacePlan) -> Memory {
        // Each term counts grids of the frame's size.
        let [height, normal, displacement, foam, choppy, second] = [
            self.wants(Map::Height),
            self.normal_map().is_some(),
            self.wants(Map::Displacement),
            self.wants(Map::Foam),
            surface.is_choppy(),
            self.wants(Map::Normal2),
        ]
        .map(f64::from);
        let (grid, resampled) = (grid_bytes(self.size), height.max(normal).max(foam));
        let state = 1.0 + 2.0 * choppy.max(displacement);
        Memory {
            shared: surface.sampler_bytes(self.size, self.frames)
                + foam * FoamSimulation::memory(surface, self.size, self.frames)
                + second * surface.bytes(),
            computing: (grid * choppy * (6.0 + resampled + 3.0 * foam)).max(surface.scratch_bytes(self.size)),
            emitting: grid * (state + resampled + 3.0 * normal + foam),
        }
    }

    fn bake(&self, job: &Job) -> Result<Findings> {
        if self.wants(Map::Normal2) {
            let surface = &job.plan.build(job.plan.context.random.at(2), job.progress.part(0.0))?;
            return self.bake_frames(&Job { surface, ..*job }).map(|_| Findings::default());
        }
        self.bake_frames(job)
    }
}

impl GeometryBaker {
    fn wants(&self, map: Map) -> bool {
        self.maps.contains(&map)
    }

    fn normal_map(&self) -> Option<Map> {
        [Map::Normal, Map::Normal2].into_iter().find(|map| self.wants(*map))
    }

    fn bake_frames(&self, job: &Job) -> Result<Findings> {
        let (sampler, folded) = (Sampler::new(job.surface, self.size), Maximum::default());
        let foam_share = if self.wants(Map::Foam) { 0.3 } else { 0.0 };
        let progress = job.progress.part((1.0 - foam_share) / self.frames as f64);
        let mut foam = self.wants(Map::Foam).then(|| {
            FoamSimulation::new(
                Job { progress: job.progress.part(foam_share), ..*job },
                &self.foam,
                self.size,
                self.frames,
            )
        });
        for (first, phases) in job.batches(&sampler, self.frames) {
            let covers = foam.as_mut().map_or(Ok(Vec::new()), |foam| foam.simulate(first..first + phases.len()))?;
            job.for_each_phase(&sampler, &phases, progress.part(0.6), |index, partial| {
                let state = sampler.finish(partial);
                folded.include(state.folded());
                self.emit_frame(job, first + index, state, covers.get(index))?;
                progress.advance(0.4)
            })?;
        }
        Ok(Findings { folded: folded.get(), ..Findings::default() })
    }

    fn emit_frame(&self, job: &Job, frame: usize, state: SurfaceState, cover: Option<&Grid>) -> Result<()> {
        let emit = |map: Map, planes: Vec<Grid>| (job.emit)(map.word(), frame, planes);
        let cover = cover.map(|cover| enlarged(cover, self.size));
        let height = (self.wants(Map::Height) || self.normal_map().is_some()).then_some(&state.height);
        let at_rest: Vec<&Grid> = height.into_iter().chain(&cover).collect();
        let mut displaced = if at_rest.is_empty() { Vec::new() } else { state.resample_displaced(&at_rest) };
        if let Some(cover) = cover.and_then(|_| displaced.pop()) {
            emit(Map::Foam, vec![cover.map(|cover| cover.clamp(0.0, 1.0))])?;
        }
        if let Some(map) = self.normal_map() {
            emit(map, self.normal.frame(&displaced[0], state.pixel, state.edge))?;
        }
        if self.wants(Map::Height) {
            emit(Map::Height, displaced)?;
        }
        if self.wants(Map::Displacement) {
            let [along_x, along_y] = state.shift.unwrap_or_else(|| [Grid::zeros(self.size), Grid::zeros(self.size)]);
            emit(Map::Displacement, vec![along_x, state.height, along_y])?;
        }
        Ok(())
    }
}
