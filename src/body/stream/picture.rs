//! A plan of the streams: their depth, their streamlines and their white water.

use glam::{DVec2, Vec2, Vec3};

use super::layout::Layout;
use crate::body::BodyMaps;
use crate::image::texture::Frame;
use crate::math::random::Random;
use crate::terrain::{PREVIEW_SIDE, land_color, plan};

/// sRGB. The water runs from pale where it is shallow to dark blue at 3 m, and springs are red.
pub fn plan_picture(layout: &Layout, maps: &BodyMaps) -> Frame {
    const WATER: [Vec3; 2] = [Vec3::new(0.35, 0.7, 0.8), Vec3::new(0.05, 0.2, 0.5)];
    let (terrain, sea, random) = (&*layout.terrain, layout.sea.map_or(f32::MIN, |level| level as f32), Random::new(0));
    plan(terrain, PREVIEW_SIDE, |position, pixel| {
        let current = maps.current.as_ref().filter(|_| maps.shore_at(position) > -0.3 * pixel as f32);
        if layout.springs.iter().any(|(spring, _)| spring.distance(position) < 4.0 * pixel) {
            return Vec3::new(0.85, 0.15, 0.1);
        }
        let Some(current) = current else {
            return if terrain.height_at(position) < sea {
                WATER[1]
            } else {
                land_color(terrain, position, pixel, sea)
            };
        };
        // Noise that is smeared along the flow shows its lines.
        let (mut place, mut noise) = (position, 0.0);
        for _ in 0..12 {
            let [x, z] = (place / pixel).floor().to_array().map(|part| part as i64);
            noise += random.at(x).unit(z) as f32 - 0.5;
            let flow = Vec2::from(current.flow.each_ref().map(|map| maps.region.sample(map, place)));
            place -= pixel * DVec2::from(flow.normalize_or_zero());
        }
        let speed = Vec2::from(current.flow.each_ref().map(|map| maps.region.sample(map, position))).length();
        let water = WATER[0].lerp(WATER[1], (maps.region.sample(&maps.depth, position) / 3.0).min(1.0).sqrt());
        (water * (1.0 + 0.15 * noise * (4.0 * speed).min(1.0)))
            .lerp(Vec3::ONE, maps.region.sample(&current.foam, position))
    })
}
