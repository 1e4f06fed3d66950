//! A plan of a coast: the height of the swell, its crests and its surf.

use glam::Vec3;

use super::{Coast, Layout};
use crate::image::texture::Frame;
use crate::terrain::{PREVIEW_SIDE, land_color, plan};

/// sRGB. The water runs from dark blue where it is calm, through turquoise at the open sea's height, to yellow at twice that.
pub fn plan_picture(coast: &Coast, layout: &Layout) -> Frame {
    const SEA: [Vec3; 3] = [Vec3::new(0.04, 0.1, 0.3), Vec3::new(0.1, 0.55, 0.65), Vec3::new(0.95, 0.85, 0.3)];
    plan(&layout.terrain, PREVIEW_SIDE, |position, pixel| {
        if coast.sample(0, position).x <= 0.0 {
            return land_color(&layout.terrain, position, pixel, coast.level as f32);
        }
        let (now, [first, second]) = (coast.swell(position, 0.0), [1, 2].map(|map| coast.sample(map, position)));
        let factors = [first.x.hypot(first.y), first.z.hypot(first.w), second.x.hypot(second.y)];
        let energy: f32 =
            coast.waves.iter().zip(factors).map(|(wave, factor)| (wave.amplitude as f32 * factor).powi(2)).sum();
        let share = (energy.sqrt() / layout.amplitude().max(1e-9) as f32).min(2.0);
        let water = if share < 1.0 { SEA[0].lerp(SEA[1], share) } else { SEA[1].lerp(SEA[2], share - 1.0) };
        let crests = 1.0 + 0.4 * (now.offset.z / (now.height + 1e-3)).clamp(-0.6, 0.6);
        (crests * water).lerp(Vec3::ONE, (now.foam + 0.15 * now.breaking).min(1.0))
    })
}
