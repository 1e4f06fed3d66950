//! The maps of a coast, `bed`, `swell` and `swell2`, and the mesh of a terrain.

use std::sync::Arc;

use glam::DVec2;

use super::{Baker, Findings, Job, MapSpec, Memory, Place, ToneMapping};
use crate::body::land::terrain_mesh;
use crate::coast::{Bed, Coast, Layout, MAPS, Wind, coast_map, plan_picture, swell_maps};
use crate::error::Result;
use crate::image::texture::{Frame, Meaning};
use crate::math::grid::grid_bytes;
use crate::surface::SurfacePlan;
use crate::surface::bands::Band;
use crate::terrain::Terrain;

#[derive(Debug)]
pub struct CoastBaker {
    pub layout: Arc<Layout>,
    /// Makes the wave bands of the wind, by which the shelter goes.
    pub wind: Option<Box<dyn Baker>>,
    /// The swell's maps, if an earlier bake has solved them.
    pub solved: Option<[Frame; 2]>,
    pub draws_plan: bool,
}

impl Baker for CoastBaker {
    fn maps(&self) -> Vec<MapSpec> {
        let spec = |(name, meaning): (&'static str, Meaning)| MapSpec {
            body: Some((Place::Coast, "coast".into())),
            ..MapSpec::frames(name, self.layout.region.size, 1, ToneMapping::plain(meaning, 4))
        };
        let own = MAPS.into_iter().zip([Meaning::Seabed, Meaning::Swell, Meaning::Swell]).map(spec);
        own.chain(self.wind.iter().flat_map(|wind| wind.maps())).collect()
    }

    fn memory(&self, surface: &SurfacePlan) -> Memory {
        let (Layout { region, terrain, waves, .. }, wind) =
            (&*self.layout, self.wind.as_ref().map(|wind| wind.memory(surface)));
        let grids = 16 + 22 * waves.iter().filter(|wave| wave.amplitude > 0.0).count();
        let own = grids as f64 * grid_bytes(region.size) + 3.0 * grid_bytes(terrain.heights.size);
        Memory { shared: own + wind.map_or(0.0, |wind| wind.shared), ..wind.unwrap_or_default() }
    }

    fn bake(&self, job: &Job) -> Result<Findings> {
        let of_wind = self.wind.as_ref().map(|wind| wind.bake(&Job { progress: job.progress.part(0.03), ..*job }));
        let (findings, layout) = (of_wind.transpose()?.unwrap_or_default(), &*self.layout);
        let bed = Bed::new(layout);
        let [swell, swell2] = self.solved.clone().map_or_else(|| swell_maps(&bed, job.progress.part(0.94)), Ok)?;
        let maps = [coast_map(&bed, findings.bands.as_ref().and_then(|(bands, ..)| wind(bands))), swell, swell2];
        let coast = Coast {
            region: layout.region,
            terrain: layout.terrain.bounds,
            level: layout.level,
            waves: layout.waves,
            maps,
        };
        let sheet = self.draws_plan.then(|| plan_picture(&coast, layout));
        MAPS.into_iter().zip(coast.maps).try_for_each(|(name, frame)| (job.emit)(&Place::Coast.key(name), 0, frame))?;
        Ok(Findings { sheet, ..findings })
    }
}

fn wind(bands: &[Band]) -> Option<Wind> {
    let highest = bands.iter().max_by(|a, b| a.height_variance().total_cmp(&b.height_variance()))?;
    let direction =
        bands.iter().map(|band| band.height_variance() * DVec2::from(band.drift)).sum::<DVec2>().try_normalize()?;
    Some(Wind { direction, wavelength: (std::f64::consts::TAU / highest.wavenumber) as f32 })
}

/// Makes no map, only the mesh.
#[derive(Debug)]
pub struct LandBaker {
    pub terrain: Arc<Terrain>,
    /// The level of an ocean, which has beaches.
    pub sea: Option<f64>,
}

impl Baker for LandBaker {
    fn maps(&self) -> Vec<MapSpec> {
        Vec::new()
    }

    fn memory(&self, _: &SurfacePlan) -> Memory {
        Memory { shared: 70e6, ..Memory::default() }
    }

    fn bake(&self, _: &Job) -> Result<Findings> {
        Ok(Findings { land: Some(terrain_mesh(&self.terrain, self.sea)), ..Findings::default() })
    }
}
