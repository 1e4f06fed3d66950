//! A terrain from above, for the plans of a coast and of streams. Colours are sRGB.

use glam::{DVec2, Vec3};
use rayon::prelude::*;

use super::Terrain;
use crate::image::texture::Frame;
use crate::math::grid::Grid;
use crate::math::region::Region;

/// Pixels along the longer side of a preview.
pub const PREVIEW_SIDE: f64 = 1200.0;

/// It is `side` pixels long. `color` is given each pixel's position, and its side in metres.
pub fn plan(terrain: &Terrain, side: f64, color: impl Fn(DVec2, f64) -> Vec3 + Sync) -> Frame {
    let [low, high] = terrain.bounds;
    let pixel = (high - low).max_element() / side;
    let size = ((high - low) / pixel).round().to_array().map(|side| side.max(1.0) as usize);
    let region = Region { origin: low, pixel: DVec2::splat(pixel), size };
    let own = |index: usize| color(region.position(index % size[0], index / size[0]), pixel);
    let colors: Vec<Vec3> = (0..size[0] * size[1]).into_par_iter().map(own).collect();
    (0..3).map(|channel| Grid { size, data: colors.iter().map(|color| color[channel]).collect() }).collect()
}

/// Shaded relief, which is sand near the level `sea`.
pub fn land_color(terrain: &Terrain, position: DVec2, pixel: f64, sea: f32) -> Vec3 {
    const LAND: [Vec3; 2] = [Vec3::new(0.76, 0.71, 0.58), Vec3::new(0.33, 0.42, 0.27)];
    let [here, beside] = [position, position + pixel].map(|position| terrain.height_at(position));
    let light = 1.0 + 0.3 * ((beside - here) / pixel as f32).tanh();
    light * LAND[0].lerp(LAND[1], ((here - sea) / 6.0).clamp(0.0, 1.0))
}
