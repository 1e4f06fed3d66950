//! The maps of lakes and rivers: `shore`, `depth`, and a river's `flow`, `foam` and `level`. It makes their meshes too.

use std::sync::Arc;

use super::{Baker, Findings, Job, MapSpec, Memory, Place, ToneMapping};
use crate::body::land::{Land, MeshBuilder};
use crate::body::{Atlas, BodyMaps, Mesh, Shape, Site, join};
use crate::error::Result;
use crate::image::reader::Depth;
use crate::image::texture::Meaning;
use crate::math::grid::{Size, grid_bytes};
use crate::math::region::Region;
use crate::surface::SurfacePlan;

/// Each map's name, meaning and channels. A lake has the first two.
pub const MAPS: [(&str, Meaning, usize); 5] = [
    ("shore", Meaning::Distance, 1),
    ("depth", Meaning::Distance, 1),
    ("flow", Meaning::Velocity, 2),
    ("foam", Meaning::Cover, 1),
    ("level", Meaning::Distance, 1),
];

/// A half float holds a distance to within a pixel for up to this many pixels.
const HALF_FLOAT_PIXELS: usize = 2048;

#[derive(Debug)]
pub struct BodiesBaker {
    pub site: Arc<Site>,
    pub regions: Vec<Region>,
    /// For each river that is stored in tiles.
    pub atlases: Vec<Option<Atlas>>,
    /// Each body's part of its files' names.
    pub stems: Vec<String>,
    /// The seed of the landscape, if that is baked too.
    pub land: Option<u32>,
}

/// What is made besides the textures.
pub struct BakedSite {
    pub site: Arc<Site>,
    /// One for each of its shapes, and then that of any streams.
    pub meshes: Vec<Mesh>,
}

/// For the body with this index and this part of its files' names.
pub(super) fn map_specs((index, stem): (usize, String), size: Size, flows: bool) -> impl Iterator<Item = MapSpec> {
    MAPS.into_iter().take(if flows { 5 } else { 2 }).map(move |(name, meaning, channels)| {
        let is_precise = name == "level" || (name == "shore" && size[0].min(size[1]) > HALF_FLOAT_PIXELS);
        let still = MapSpec::frames(name, size, 1, ToneMapping::plain(meaning, channels));
        let body = Some((Place::Body(index), stem.clone()));
        MapSpec { body, source_bit_depth: is_precise.then_some(Depth::F32), ..still }
    })
}

pub(super) fn emit_maps(
    job: &Job,
    index: usize,
    BodyMaps { shore, depth, current, level, .. }: &BodyMaps,
) -> Result<()> {
    let of_river = current.iter().zip(level).flat_map(|(current, level)| {
        [&current.flow[..], std::slice::from_ref(&current.foam), std::slice::from_ref(level)]
    });
    let mut maps = [shore, depth].map(std::slice::from_ref).into_iter().chain(of_river).zip(MAPS);
    maps.try_for_each(|(planes, (name, ..))| (job.emit)(&Place::Body(index).key(name), 0, planes.to_vec()))
}

impl Baker for BodiesBaker {
    fn maps(&self) -> Vec<MapSpec> {
        let of_body = |(index, shape): (usize, &Shape)| {
            let region = self.atlases[index].as_ref().map_or(self.regions[index], |atlas| atlas.region);
            map_specs((index, self.stems[index].clone()), region.size, shape.course().is_some())
        };
        self.site.shapes.iter().enumerate().flat_map(of_body).collect()
    }

    fn memory(&self, _: &SurfacePlan) -> Memory {
        const SOLVER_BYTES_A_PIXEL: f64 = 260.0;
        const LAND_BYTES: f64 = 90e6;
        let of_body = |(shape, region): (&Shape, &Region)| match shape.course() {
            Some(course) => {
                20.0 * grid_bytes(region.size) + SOLVER_BYTES_A_PIXEL * course.area() / region.pixel.element_product()
            }
            None => 12.0 * grid_bytes(region.size),
        };
        let bodies: f64 = self.site.shapes.iter().zip(&self.regions).map(of_body).sum();
        Memory { shared: bodies + self.land.map_or(0.0, |_| LAND_BYTES), ..Memory::default() }
    }

    fn bake(&self, job: &Job) -> Result<Findings> {
        let share = 0.5 / self.regions.len() as f64;
        let mut maps = self.site.bake(&self.regions, || job.progress.advance(share))?;
        let mut meshes = Vec::new();
        for (index, (maps, atlas)) in maps.iter().zip(&self.atlases).enumerate() {
            let packed = atlas.as_ref().map(|atlas| atlas.pack(maps));
            emit_maps(job, index, packed.as_ref().unwrap_or(maps))?;
            meshes.push(packed.map_or_else(|| maps.mesh.clone(), |packed| packed.mesh));
            job.progress.advance(share)?;
        }
        join(&mut maps);
        let land = self.land.map(|seed| {
            let (land, mut builder) = (Land::new(&self.site, &maps, seed), MeshBuilder::default());
            land.build(&mut builder);
            (builder, land.origin)
        });
        Ok(Findings { site: Some(BakedSite { site: self.site.clone(), meshes }), land, ..Findings::default() })
    }
}
