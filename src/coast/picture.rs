//! A plan of a coast: the height of the swell, its crests and its surf.

use glam::Vec3;
use rayon::prelude::*;

use super::{Coast, Layout};
use crate::image::texture::Frame;
use crate::math::grid::Grid;
use crate::math::region::Region;

/// Pixels along the longer side.
const SIDE: f64 = 1200.0;

/// sRGB. The water runs from dark blue where it is calm, through turquoise at the open sea's height, to yellow at twice that.
pub fn plan_picture(coast: &Coast, layout: &Layout) -> Frame {
    const SEA: [Vec3; 3] = [Vec3::new(0.04, 0.1, 0.3), Vec3::new(0.1, 0.55, 0.65), Vec3::new(0.95, 0.85, 0.3)];
    const LAND: [Vec3; 2] = [Vec3::new(0.76, 0.71, 0.58), Vec3::new(0.33, 0.42, 0.27)];
    let [low, high] = layout.terrain.bounds;
    let pixel = glam::DVec2::splat((high - low).max_element() / SIDE);
    let region = Region {
        origin: low,
        pixel,
        size: ((high - low) / pixel).round().to_array().map(|side| side.max(1.0) as usize),
    };
    let color = |index: usize| {
        let position = region.position(index % region.size[0], index / region.size[0]);
        if coast.sample(0, position).x <= 0.0 {
            let [here, beside] = [position, position + pixel].map(|position| layout.terrain.height_at(position));
            let light = 1.0 + 0.3 * ((beside - here) / pixel.x as f32).tanh();
            return light * LAND[0].lerp(LAND[1], ((here - coast.level as f32) / 6.0).clamp(0.0, 1.0));
        }
        let (now, [first, second]) = (coast.swell(position, 0.0), [1, 2].map(|map| coast.sample(map, position)));
        let factors = [first.x.hypot(first.y), first.z.hypot(first.w), second.x.hypot(second.y)];
        let energy: f32 =
            coast.waves.iter().zip(factors).map(|(wave, factor)| (wave.amplitude as f32 * factor).powi(2)).sum();
        let share = (energy.sqrt() / layout.amplitude().max(1e-9) as f32).min(2.0);
        let water = if share < 1.0 { SEA[0].lerp(SEA[1], share) } else { SEA[1].lerp(SEA[2], share - 1.0) };
        let crests = 1.0 + 0.4 * (now.offset.z / (now.height + 1e-3)).clamp(-0.6, 0.6);
        (crests * water).lerp(Vec3::ONE, (now.foam + 0.15 * now.breaking).min(1.0))
    };
    let colors: Vec<Vec3> = (0..region.size[0] * region.size[1]).into_par_iter().map(color).collect();
    (0..3)
        .map(|channel| Grid { size: region.size, data: colors.iter().map(|color| color[channel]).collect() })
        .collect()
}
