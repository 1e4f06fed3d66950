//! The water material at one moment, as `shaders/viewer/water.wgsl` takes it.

use std::f64::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, DVec4, Vec2, Vec4};

use crate::image::texture::to_linear;
use crate::material::controls::Value;
use crate::material::{Features, Look, Role};
use crate::viewer::gpu::{Inputs, Slots, Variant, View};
use crate::viewer::textures::{CoastMaps, GpuMap, WaterMaps};

/// The indices of some maps among the slots. Any other has the number that the material gives it.
pub const NORMALS: [usize; 2] = [3, 4];
pub const FIELD: usize = 8;
pub const LEVEL: usize = 9;
/// The slot that a scene has for itself.
pub const OWN: usize = 14;
/// The bit of `wb_features` for a mirror.
pub const HAS_MIRROR: i32 = 256;

macro_rules! uniforms {
    ($($name:ident: $kind:ty,)+) => {
        #[repr(C)]
        #[derive(Clone, Copy, Pod, Zeroable)]
        pub struct Uniforms {
            $(pub $name: $kind,)+
        }
    };
}
include!("../../../shaders/generated/uniforms.rs");

/// How one map lies and plays. The maps may come from several bakes.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Playback {
    /// Its texture coordinates are a position times the first, plus the second.
    tiles_a_metre: Vec2,
    shift: Vec2,
    /// Its duration and frames, and whether it loops and cross-fades.
    clock: Vec4,
    /// In x, the seconds by which its clock is ahead of the material's.
    phase: Vec4,
}

#[derive(Clone)]
pub struct Material {
    pub uniforms: Uniforms,
    pub slots: Slots,
    pub variant: Variant,
    playbacks: [Playback; OWN],
}

impl Material {
    /// An ocean whose node lies at the shader's origin. That is at `origin` among the waves, which are worked out there in f64.
    pub fn new(maps: &WaterMaps, look: &Look, origin: DVec2, seconds: f64, has_body: bool) -> Self {
        let (clock, mut uniforms) = (maps.main_asset().waves.clock, Uniforms::zeroed());
        let (time, scroll) = (seconds.rem_euclid(clock.period), clock.scrolled(seconds));
        (uniforms.time, uniforms.scroll, uniforms.tile) = (time as f32, scroll.as_vec2(), clock.tile.as_vec2());
        (uniforms.origin, uniforms.axes) = (Vec4::W, Vec4::new(1.0, 0.0, 0.0, 1.0));
        (uniforms.wave_height, uniforms.reach) = (1.0, maps.reach().max(0.001) as f32);
        [uniforms.fine_variance, uniforms.coarse_variance] =
            maps.lost_variances.map(|levels| DVec4::from(levels).as_vec4());
        let size = |map: &GpuMap| Vec2::from(map.texture().size().map(|side| side as f32));
        uniforms.normal_size = maps.normals.first().map_or(Vec2::ONE, size);
        uniforms.query_texel = maps
            .shapes
            .iter()
            .map(|map| map.asset.manifest.tile[0] as f32 / size(map).x)
            .fold(uniforms.tile.x, f32::min);
        for (uniform, (_, value)) in uniforms.controls.iter_mut().zip(look.values()) {
            let numbers = value.numbers().map(|number| number as f32);
            *uniform = glam::Vec3::from(if let Value::Color(_) = value { numbers.map(to_linear) } else { numbers })
                .extend(0.0);
        }
        if let Some((asset, bands)) =
            maps.bands.as_ref().and_then(|[map, _]| Some((&map.asset, &map.asset.waves.bands.as_ref()?.constants)))
        {
            (uniforms.foam_settings, uniforms.choppiness) =
                (DVec4::from(bands.foam).as_vec4(), bands.choppiness as f32);
            [uniforms.band_count, uniforms.caustics_band] =
                [bands.bands.len(), bands.caustics_band].map(|count| count as i32);
            for (index, band) in asset.manifest.bands.iter().enumerate() {
                let drift = ((DVec2::from(band.drift) * seconds - origin) / band.tile).rem_euclid(DVec2::ONE);
                let (sin, cos) = (band.omega * seconds).rem_euclid(TAU).sin_cos();
                uniforms.bands[index] = DVec4::from(bands.bands[index]).as_vec4();
                uniforms.band_states[index] = drift.extend(cos).extend(sin).as_vec4();
            }
        }
        let bands = |index: usize| maps.bands.as_ref().map(|maps| &maps[index]);
        let (shape, normal) = (|index: usize| maps.shapes.get(index), |index: usize| maps.normals.get(index));
        let (second, foam, caustics) = (maps.second_normal.as_ref(), maps.foam.as_ref(), maps.caustics.as_ref());
        let in_slots = [
            bands(0),
            bands(1),
            shape(0),
            normal(0),
            second,
            foam,
            caustics,
            maps.lace.as_ref(),
            None,
            None,
            shape(1),
            normal(1),
            shape(2),
            normal(2),
        ];
        let still =
            Playback { tiles_a_metre: uniforms.tile.recip(), shift: Vec2::ZERO, clock: Vec4::ONE, phase: Vec4::ZERO };
        let playback = |(slot, map): (usize, Option<&GpuMap>)| {
            let Some((map, own)) = map.map(|map| (map, map.asset.waves.clock)) else { return still };
            let layers = map.array.view.texture().depth_or_array_layers() as f32;
            let (clock, phase) = (
                Vec4::new(own.duration as f32, layers, own.loops.into(), own.cross_fades.into()),
                (seconds - time).rem_euclid(own.duration),
            );
            let timed = Playback { clock, phase: Vec4::X * phase as f32, ..still };
            // A body lays its normal maps out in the material's own tiles.
            if has_body && NORMALS.contains(&slot) {
                return timed;
            }
            let shift = ((origin + scroll - own.scrolled(seconds)) / own.tile).fract_gl().as_vec2();
            Playback { tiles_a_metre: own.tile.recip().as_vec2(), shift, ..timed }
        };
        let has = |role: Role| match role {
            Role::BandHeight => maps.bands.is_some(),
            Role::Height => !maps.shapes.is_empty(),
            Role::Normal => !maps.normals.is_empty(),
            role => role == Role::Caustics && caustics.is_some(),
        };
        let variant = Variant {
            features: Features::new(has, has_body, maps.coast.is_some()).bits() | if has_body { HAS_MIRROR } else { 0 },
            cascades: maps.shapes.len(),
            shifts: maps.bands.is_some()
                || maps.coast.is_some()
                || maps.shapes.iter().any(|map| map.name == "displacement"),
        };
        let mut slots: Slots = std::array::from_fn(|slot| in_slots.get(slot).copied().flatten().and_then(GpuMap::slot));
        if let Some(CoastMaps { coast, bed, swell }) = &maps.coast {
            uniforms.body = crate::material::coast::uniforms(coast, origin).map(|uniform| uniform.as_vec4());
            [slots[FIELD], slots[LEVEL]] = [bed, swell].map(|map| Some(map.view.clone()));
        }
        slots[OWN] = maps.land.as_ref().map(|maps| maps.land.view.clone());
        Self { uniforms, slots, variant, playbacks: std::array::from_fn(|slot| playback((slot, in_slots[slot]))) }
    }

    /// Puts a still in a slot.
    pub fn set_still(&mut self, slot: usize, view: &wgpu::TextureView) {
        (self.slots[slot], self.playbacks[slot].clock) = (Some(view.clone()), Vec4::ONE);
    }

    pub fn inputs(&self, view: View, uniforms: &impl Pod) -> Inputs {
        let material = [bytemuck::bytes_of(&self.uniforms).into(), bytemuck::bytes_of(&self.playbacks).into()];
        Inputs { material, ..Inputs::new(view, uniforms, self.slots.clone()) }
    }
}
