//! One map, repeated, to inspect.

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec3, Vec4};

use super::FrameInput;
use super::material::{Material, OWN};
use crate::export::Playback;
use crate::image::texture::FrameBlend;
use crate::material::Look;
use crate::math::grid::{Edge, Size};
use crate::scene::TileSettings;
use crate::viewer::gpu::{Geometry, Pass, Pipeline, Placement, RenderTarget, View};
use crate::viewer::textures::{GpuMap, WaterMaps};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniforms {
    placement: Placement,
    light: Vec3,
    repeat: f32,
    /// Negative to let the GPU choose.
    mip: f32,
    lit: u32,
    nearest: u32,
    borders: u32,
    /// For endless water: the metres of one copy, the metres that are shown as white, and whether slopes are shown.
    endless: Vec4,
}

/// Tiles for each pixel of the window, along x and y.
pub fn scale(settings: &TileSettings, map: &GpuMap, window: Size) -> [f64; 2] {
    let size = map.asset.textures[&map.name].size();
    let fit = (size[0] as f64 / window[0] as f64).max(size[1] as f64 / window[1] as f64);
    size.map(|side| fit * f64::from(settings.repeat) / settings.zoom / side as f64)
}

/// The tile coordinates under a place in the window.
pub fn under(settings: &TileSettings, map: &GpuMap, window: Size, place: [f64; 2]) -> [f64; 2] {
    let scale = scale(settings, map, window);
    [0, 1].map(|axis| {
        (place[axis] - 0.5 * window[axis] as f64) * scale[axis] + 0.5 * f64::from(settings.repeat) + settings.pan[axis]
    })
}

fn blend(settings: &TileSettings, map: &GpuMap, seconds: f64) -> FrameBlend {
    let manifest = &map.asset.manifest;
    let blend = FrameBlend::at(seconds / manifest.duration, map.asset.textures[&map.name].frames(), manifest.loops);
    if settings.stepped.unwrap_or(manifest.playback == Playback::Stepped) {
        FrameBlend { share: 0.0, ..blend }
    } else {
        blend
    }
}

/// The pixel at `uv` and its value in real units, if `uv` is on one of the copies.
pub fn reading(settings: &TileSettings, map: &GpuMap, uv: [f64; 2], seconds: f64) -> Option<String> {
    let (texture, size, blend) =
        (&map.asset.textures[&map.name], map.asset.textures[&map.name].size(), blend(settings, map, seconds));
    if map.asset.is_endless() && texture.meaning.is_geometry() {
        let [x, y] = uv.map(|copies| copies * endless_side(map));
        return map.asset.height(x, y, seconds).map(|height| format!("({x:.2} m, {y:.2} m): {height:.4} m"));
    }
    let pixel = [0, 1].map(|axis| (uv[axis].fract() * size[axis] as f64).floor());
    let centre = [0, 1].map(|axis| (pixel[axis] + 0.5) / size[axis] as f64);
    let values: Vec<String> = (0..texture.channels())
        .map(|channel| format!("{:.4}", texture.sample(channel, centre, blend, Edge::Wrap)))
        .collect();
    let on_a_copy = uv.iter().all(|turns| (0.0..f64::from(settings.repeat)).contains(turns));
    on_a_copy.then(|| {
        format!(
            "({}, {}) frame {}: {} {}",
            pixel[0],
            pixel[1],
            blend.frames[0],
            values.join(", "),
            texture.meaning.unit()
        )
    })
}

/// The metres of endless water that are shown as one copy.
fn endless_side(map: &GpuMap) -> f64 {
    map.asset.manifest.bands.first().map_or(1.0, |band| band.wavelength[1])
}

pub fn passes(frame: FrameInput, map: &GpuMap, bands: Option<&WaterMaps>) -> Vec<Pass> {
    let settings = &frame.settings.tile;
    let [(rise, level), (down, right)] =
        [settings.light_elevation, settings.light_direction].map(|degrees| (degrees.to_radians() as f32).sin_cos());
    let origin = under(settings, map, frame.size, [0.0; 2]).map(|turns| turns as f32).into();
    let placement = Placement {
        origin,
        ..Placement::new(scale(settings, map, frame.size).map(f64::recip), 0.0, [0.0; 2], [0.0; 2])
    };
    let uniforms = Uniforms {
        endless: bands.map_or(Vec4::ZERO, |bands| {
            Vec4::new(
                endless_side(map) as f32,
                bands.reach().max(1e-9) as f32,
                f32::from(map.name == "band_slope"),
                0.0,
            )
        }),
        placement: map.array.at(blend(settings, map, frame.time), placement),
        light: Vec3::new(right * level, -down * level, rise),
        repeat: settings.repeat as f32,
        mip: settings.mip.map_or(-1.0, |mip| mip as f32),
        lit: frame.settings.lights_tile().into(),
        nearest: settings.nearest.unwrap_or(map.asset.manifest.playback == Playback::Stepped).into(),
        borders: settings.borders.into(),
    };
    let flat = WaterMaps::flat(map);
    let mut material = Material::new(bands.unwrap_or(&flat), &Look::ocean(), DVec2::ZERO, frame.time, false);
    material.slots[OWN] = map.slot();
    let inputs = material.inputs(View { show: frame.settings.show as u32, ..View::default() }, &uniforms);
    vec![Pass::fresh(RenderTarget::Output, [inputs.draw(Pipeline::Tile(material.variant), &Geometry::Screen)])]
}
