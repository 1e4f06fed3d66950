//! Plays a flipbook on the CPU, as `shaders/material/sources/flipbook.glsl` does.

use std::sync::Arc;

use glam::{DVec2, Vec2, Vec3};

use crate::export::Playback;
use crate::image::texture::{FrameBlend, Texture};
use crate::manifest::Manifest;
use crate::math::grid::Edge;
use crate::surface::bands::PERIOD;

/// Metres a second that a still scrolls, for each metre of its tile up to 12. A small tile is calmer water.
const SCROLL: DVec2 = DVec2::new(0.035, 0.06);

/// Where a flipbook lies at any time.
#[derive(Clone, Copy)]
pub struct Clock {
    /// Metres.
    pub tile: DVec2,
    /// Seconds a loop, and seconds after which everything repeats.
    pub duration: f64,
    pub period: f64,
    pub loops: bool,
    pub cross_fades: bool,
    /// Whole tiles that a still scrolls in a period.
    pub scroll: DVec2,
    pub wraps: bool,
}

impl Clock {
    pub fn of(manifest: &Manifest) -> Self {
        let (tile, duration) = (DVec2::from(manifest.tile), manifest.duration);
        let period = duration * (PERIOD / duration).ceil();
        let scroll =
            if manifest.frames == 1 { (SCROLL * tile.x.min(12.0) * period / tile).round() } else { DVec2::ZERO };
        let (loops, cross_fades) = (manifest.loops, manifest.playback == Playback::Smooth);
        Self { tile, duration, period, loops, cross_fades, scroll, wraps: manifest.tiles }
    }

    /// Metres that a still has scrolled.
    pub fn scrolled(&self, seconds: f64) -> DVec2 {
        self.tile * (self.scroll * seconds / self.period).fract_gl()
    }

    /// The frames of a map that show at this time.
    pub fn blend(&self, frames: usize, seconds: f64) -> FrameBlend {
        let blend = FrameBlend::at(seconds / self.duration, frames, self.loops);
        if self.cross_fades { blend } else { FrameBlend { share: 0.0, ..blend } }
    }

    /// Each channel of a map, and 0 for those that it lacks.
    pub fn sample<const CHANNELS: usize>(&self, map: &Texture, position: DVec2, seconds: f64) -> [f32; CHANNELS] {
        let (uv, blend) = ((position - self.scrolled(seconds)) / self.tile, self.blend(map.frames(), seconds));
        let value = |channel: usize| map.sample(channel, uv.into(), blend, Edge::of(self.wraps));
        std::array::from_fn(|channel| if channel < map.channels() { value(channel) } else { 0.0 })
    }
}

/// A height or a displacement.
#[derive(Clone)]
pub struct Flipbook {
    pub map: Arc<Texture>,
    pub clock: Clock,
}

impl Flipbook {
    pub fn shifts(&self) -> bool {
        self.map.channels() > 1
    }

    /// Along x, along z and up.
    pub fn offset(&self, rest: DVec2, seconds: f64) -> Vec3 {
        let [x, y, z] = self.clock.sample(&self.map, rest, seconds);
        if self.shifts() { Vec3::new(x, z, y) } else { Vec3::Z * x }
    }

    /// The slope of waves that are `scale` times as high, over one texel to each side.
    pub fn slope(&self, rest: DVec2, seconds: f64, scale: f32) -> Vec2 {
        let texel = self.clock.tile.x / self.map.size()[0] as f64;
        let [along_x, along_z] = DVec2::AXES.map(|axis| {
            let step = texel * axis;
            2.0 * step.as_vec2().extend(0.0)
                + scale * (self.offset(rest + step, seconds) - self.offset(rest - step, seconds))
        });
        let normal = along_x.cross(along_z).normalize_or(Vec3::Z);
        // A crest that folds over is taken as a steep one.
        -normal.truncate() / normal.z.max(0.1)
    }
}
