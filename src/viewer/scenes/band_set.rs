//! Endless water at one moment, as `shaders/viewer/band_set.wgsl` takes it.

use std::f64::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, DVec4, Vec4};

use crate::asset::endless::displacing_bands;
use crate::asset::{BandConstants, Manifest};
use crate::surface::bands::MAX_BANDS;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct BandSet {
    bands: [Vec4; MAX_BANDS],
    states: [Vec4; MAX_BANDS],
    foam: Vec4,
    count: i32,
    displacing: i32,
    choppiness: f32,
    scale: f32,
}

impl BandSet {
    /// The shader's positions start at `origin`, and the waves are `scale` times as high as they were baked.
    pub fn new(manifest: &Manifest, origin: DVec2, seconds: f64, scale: f64) -> Self {
        let constants = BandConstants::of(manifest);
        let mut set = Self {
            foam: DVec4::from(constants.foam).as_vec4(),
            count: manifest.bands.len() as i32,
            displacing: displacing_bands(&manifest.bands) as i32,
            choppiness: constants.choppiness as f32,
            scale: scale as f32,
            ..Self::default()
        };
        for (index, band) in manifest.bands.iter().enumerate() {
            let drift = ((DVec2::from(band.drift) * seconds - origin) / band.tile).rem_euclid(DVec2::ONE);
            let (sin, cos) = (band.omega * seconds).rem_euclid(TAU).sin_cos();
            (set.bands[index], set.states[index]) =
                (DVec4::from(constants.bands[index]).as_vec4(), drift.extend(cos).extend(sin).as_vec4());
        }
        set
    }
}
