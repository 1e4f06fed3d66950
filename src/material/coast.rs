//! The numbers and textures that `shaders/material/sources/coast.glsl` takes.

use std::f64::consts::TAU;

use glam::{DVec2, DVec4, dvec4};

use crate::coast::{Coast, SwellWave};
use crate::image::texture::Frame;
use crate::math::grid::Grid;

/// `wb_body`, for a node at `origin` in the scene.
pub fn uniforms(coast: &Coast, origin: DVec2) -> [DVec4; 9] {
    let rectangle = |centre: DVec2, extent: DVec2| (centre - origin).extend(0.5 * extent.x).extend(0.5 * extent.y);
    let ([low, high], mut uniforms) = (coast.terrain, [DVec4::ZERO; 9]);
    uniforms[0] = rectangle(coast.region.centre(), coast.region.extent());
    uniforms[1] = rectangle(low.midpoint(high), high - low);
    uniforms[2] = dvec4(coast.deep_wavenumber(), coast.step(), 0.5 / coast.region.size[1] as f64, 0.0);
    for (index, wave) in coast.waves.iter().enumerate() {
        uniforms[3 + index] = wave_uniform(wave).into();
        uniforms[6][index] = (origin.dot(wave.wavevector.into()) / TAU).rem_euclid(1.0);
    }
    uniforms
}

/// Its cycles a metre along x and z, its amplitude, and its cycles a second.
pub fn wave_uniform(&SwellWave { amplitude, omega, wavevector: [x, z], .. }: &SwellWave) -> [f64; 4] {
    [x / TAU, z / TAU, amplitude, omega / TAU]
}

/// The swell's two maps, one above the other.
pub fn stacked(Coast { maps: [_, first, second], .. }: &Coast) -> Frame {
    let stack = |(upper, lower): (&Grid, &Grid)| Grid {
        size: [upper.size[0], 2 * upper.size[1]],
        data: [&upper.data[..], &lower.data].concat(),
    };
    first.iter().zip(second).map(stack).collect()
}
