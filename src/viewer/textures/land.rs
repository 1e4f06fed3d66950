//! A terrain on the GPU, with its coast and its inland water.

use std::sync::Arc;

use glam::{DVec2, Vec3};
use rayon::prelude::*;

use crate::asset::Asset;
use crate::body::BodyMaps;
use crate::body::land::painter;
use crate::coast::Coast;
use crate::export::Encoding;
use crate::image::texture::Meaning;
use crate::material::body::split_level;
use crate::material::coast::stacked;
use crate::math::grid::{Grid, Size};
use crate::math::region::Region;
use crate::terrain::{Terrain, land_color, plan};
use crate::viewer::gpu::{Gpu, TextureArray};

/// Of the terrain's texture.
const LONGEST_SIDE: usize = 2048;
/// Pixels along the longer side of its plan.
const PLAN_SIDE: f64 = 400.0;

#[derive(Clone)]
pub struct CoastMaps {
    pub coast: Arc<Coast>,
    pub bed: TextureArray,
    pub swell: TextureArray,
}

impl CoastMaps {
    pub fn new(gpu: &Gpu, coast: &Arc<Coast>) -> Self {
        let [bed, swell] =
            [coast.maps[0].clone(), stacked(coast)].map(|frame| TextureArray::still(gpu, frame, Meaning::Swell));
        Self { coast: coast.clone(), bed, swell }
    }
}

/// Lengths are metres.
#[derive(Clone)]
pub struct LandMaps {
    /// Its colour, and its height over `level`, from corner to corner.
    pub land: TextureArray,
    pub bounds: [DVec2; 2],
    /// The sea's, or else a level under all of it.
    pub level: f64,
    /// From there to the highest ground.
    pub summit: f64,
    /// Its lakes and rivers, or their tiles.
    pub waters: Vec<InlandWater>,
    /// The size and the RGB bytes of a plan of it all.
    pub plan: Arc<(Size, Vec<u8>)>,
}

#[derive(Clone)]
pub struct InlandWater {
    /// Its index among the manifest's bodies.
    pub body: usize,
    pub region: Region,
    pub level: f64,
    /// The lowest and highest of its surface, over that.
    pub range: [f32; 2],
    /// Its field, its level and its depth.
    pub maps: [TextureArray; 3],
}

impl LandMaps {
    pub fn new(gpu: &Gpu, asset: &Asset, terrain: &Terrain) -> Self {
        let (bounds @ [low, high], size) = (terrain.bounds, terrain.heights.size.map(|side| side.min(LONGEST_SIDE)));
        let (sea, [lowest, highest]) = (asset.waves.coast.as_ref().map(|coast| coast.level), terrain.heights.bounds());
        let (cell, paint) = ((high - low) / DVec2::from(size.map(|side| side as f64)), painter(terrain, sea));
        let level = sea.unwrap_or(f64::from(lowest) - 1.0);
        let texel = |index: usize| {
            let position = low + cell * (DVec2::new((index % size[0]) as f64, (index / size[0]) as f64) + 0.5);
            paint(position, cell).1.extend(terrain.height_at(position) - level as f32)
        };
        let texels: Vec<_> = (0..size[0] * size[1]).into_par_iter().map(texel).collect();
        let land = (0..4).map(|channel| Grid { size, data: texels.iter().map(|texel| texel[channel]).collect() });
        let owners =
            asset.manifest.bodies.iter().enumerate().flat_map(|(index, info)| vec![index; info.tiles.len().max(1)]);
        let waters = owners.zip(&asset.waves.bodies).map(|(body, maps)| InlandWater::new(gpu, body, maps)).collect();
        let land = TextureArray::still(gpu, land.collect(), Meaning::Swell);
        let picture = plan(terrain, PLAN_SIDE, |position, pixel| {
            let is_inland_water =
                asset.waves.bodies.iter().any(|body| f64::from(body.shore_at(position)) > -0.5 * pixel);
            let is_sea = asset.waves.coast.as_ref().is_some_and(|coast| coast.sample(0, position).x > 0.0);
            if is_inland_water || is_sea {
                Vec3::new(0.1, 0.4, 0.7)
            } else {
                land_color(terrain, position, pixel, level as f32)
            }
        });
        let plan = Arc::new((picture[0].size, Encoding::Rgb8.quantise(&picture, &[1.0; 4], &[0.0; 4])));
        Self { land, bounds, level, summit: f64::from(highest) - level, waters, plan }
    }
}

impl InlandWater {
    fn new(gpu: &Gpu, body: usize, maps: &BodyMaps) -> Self {
        let levels = maps.level.clone().unwrap_or_else(|| Grid::zeros([1, 1]));
        let frames = [maps.field(), split_level(levels.clone()), vec![maps.depth.clone()]];
        let textures = frames.map(|frame| TextureArray::still(gpu, frame, Meaning::Swell));
        Self { body, region: maps.region, level: maps.base_level, range: levels.bounds(), maps: textures }
    }
}
