//! A coast and its terrain on the GPU.

use std::sync::Arc;

use glam::DVec2;
use rayon::prelude::*;

use crate::body::land::painter;
use crate::coast::Coast;
use crate::image::texture::Meaning;
use crate::material::coast::stacked;
use crate::math::grid::Grid;
use crate::terrain::Terrain;
use crate::viewer::gpu::{Gpu, TextureArray};

/// Of the terrain's texture.
const LONGEST_SIDE: usize = 2048;

#[derive(Clone)]
pub struct CoastMaps {
    pub coast: Arc<Coast>,
    pub bed: TextureArray,
    pub swell: TextureArray,
    /// The terrain's colour, and its height over the sea, from corner to corner.
    pub land: TextureArray,
    /// Metres from the sea to the highest ground.
    pub summit: f64,
}

impl CoastMaps {
    pub fn new(gpu: &Gpu, coast: &Arc<Coast>, terrain: &Terrain) -> Self {
        let ([low, high], size) = (terrain.bounds, terrain.heights.size.map(|side| side.min(LONGEST_SIDE)));
        let (cell, paint) =
            ((high - low) / DVec2::from(size.map(|side| side as f64)), painter(terrain, Some(coast.level)));
        let texel = |index: usize| {
            let position = low + cell * (DVec2::new((index % size[0]) as f64, (index / size[0]) as f64) + 0.5);
            paint(position, cell).1.extend(terrain.height_at(position) - coast.level as f32)
        };
        let texels: Vec<_> = (0..size[0] * size[1]).into_par_iter().map(texel).collect();
        let land = (0..4).map(|channel| Grid { size, data: texels.iter().map(|texel| texel[channel]).collect() });
        let [bed, swell, land] = [coast.maps[0].clone(), stacked(coast), land.collect()]
            .map(|frame| TextureArray::still(gpu, frame, Meaning::Swell));
        Self { coast: coast.clone(), bed, swell, land, summit: f64::from(terrain.heights.bounds()[1]) - coast.level }
    }
}
