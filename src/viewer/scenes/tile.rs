//! One map, repeated, to inspect.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

use super::Shot;
use crate::export::Playback;
use crate::grid::{Edge, Size};
use crate::texture::Blend;
use crate::viewer::gpu::{Geometry, Inputs, Look, Pass, Pipeline, Slots, Target, View};
use crate::viewer::kit::Map;
use crate::viewer::settings::TileSettings;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Own {
    look: Look,
    light: Vec3,
    repeat: f32,
    /// Negative to let the GPU choose.
    mip: f32,
    lit: u32,
    nearest: u32,
    borders: u32,
}

/// Tiles for each pixel of the window, along x and y.
pub fn scale(settings: &TileSettings, map: &Map, window: Size) -> [f64; 2] {
    let size = map.asset.manifest.size;
    let fit = (size[0] as f64 / window[0] as f64).max(size[1] as f64 / window[1] as f64);
    size.map(|side| fit * f64::from(settings.repeat) / settings.zoom / side as f64)
}

/// The tile coordinates under a place in the window.
pub fn under(settings: &TileSettings, map: &Map, window: Size, place: [f64; 2]) -> [f64; 2] {
    let scale = scale(settings, map, window);
    [0, 1].map(|axis| {
        (place[axis] - 0.5 * window[axis] as f64) * scale[axis] + 0.5 * f64::from(settings.repeat) + settings.pan[axis]
    })
}

fn blend(settings: &TileSettings, map: &Map, seconds: f64) -> Blend {
    let manifest = &map.asset.manifest;
    let blend = Blend::at(seconds / manifest.duration, manifest.frames, manifest.loops);
    if settings.stepped.unwrap_or(manifest.playback == Playback::Stepped) {
        Blend { share: 0.0, ..blend }
    } else {
        blend
    }
}

/// The pixel at `uv` and its value in real units, if `uv` is on one of the copies.
pub fn reading(settings: &TileSettings, map: &Map, uv: [f64; 2], seconds: f64) -> Option<String> {
    let (texture, size, blend) =
        (&map.asset.textures[&map.name], map.asset.manifest.size, blend(settings, map, seconds));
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

pub fn passes(shot: Shot, map: &Map) -> Vec<Pass> {
    let settings = &shot.settings.tile;
    let [(rise, level), (down, right)] =
        [settings.light_elevation, settings.light_direction].map(|degrees| (degrees.to_radians() as f32).sin_cos());
    let origin = under(settings, map, shot.size, [0.0; 2]).map(|turns| turns as f32).into();
    let look = Look { origin, ..Look::new(scale(settings, map, shot.size).map(f64::recip), 0.0, [0.0; 2], [0.0; 2]) };
    let own = Own {
        look: map.flipbook.at(blend(settings, map, shot.time), look),
        light: Vec3::new(right * level, -down * level, rise),
        repeat: settings.repeat as f32,
        mip: settings.mip.map_or(-1.0, |mip| mip as f32),
        lit: shot.settings.lights_tile().into(),
        nearest: settings.nearest.unwrap_or(map.asset.manifest.playback == Playback::Stepped).into(),
        borders: settings.borders.into(),
    };
    let mut maps = Slots::default();
    maps[0] = map.slot();
    let view = View { show: shot.settings.show as u32, ..View::default() };
    vec![Pass::fresh(Target::Output, [Inputs::new(view, &own, maps).draw(Pipeline::Tile, &Geometry::Screen)])]
}
