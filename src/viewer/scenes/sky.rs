//! The camera and the light that the lake and the sea share.

use glam::{DVec3, Vec3};

use super::FrameInput;
use crate::image::texture::to_linear;
use crate::params::Color;
use crate::scene::Weather;
use crate::viewer::camera::Camera;
use crate::viewer::gpu::View;

/// Seconds until the clouds are back where they were. It divides a day.
const CLOUD_CYCLE: f64 = 7200.0;

pub fn linear(color: Color) -> Vec3 {
    Vec3::from_slice(&color.unit().map(to_linear))
}

/// The shader's coordinates start at `origin`.
pub fn view(frame: FrameInput, camera: Camera, origin: DVec3) -> View {
    let (settings, [width, height]) = (frame.settings, frame.size.map(|side| side as f32));
    let ([right, up, forward], half_height) = (camera.axes(), (0.5 * settings.camera.fov).to_radians().tan() as f32);
    let own_elevation = if settings.sky.weather == Weather::Sunset { 6.0 } else { 33.0 };
    let (rise, level) = settings.sky.sun_elevation.unwrap_or(own_elevation).to_radians().sin_cos();
    let (east, north) = settings.sky.sun_azimuth.to_radians().sin_cos();
    let view = View {
        clip_from_world: camera.clip_from_world(origin, &settings.camera, width / height),
        eye: (camera.position - origin).as_vec3(),
        near: settings.camera.near as f32,
        right: right * half_height * width / height,
        up: up * half_height,
        forward,
        width,
        height,
        show: settings.show as u32,
        sun: DVec3::new(east * level, rise, -north * level).as_vec3(),
        exposure: settings.sky.exposure.exp2() as f32,
        drift: (frame.time / CLOUD_CYCLE).rem_euclid(1.0) as f32,
        ..View::default()
    };
    in_weather(view, settings.sky.weather)
}

pub fn in_weather(view: View, weather: Weather) -> View {
    let (sunlight, zenith, horizon, clouds) = match weather {
        Weather::Day => ([2.9, 2.65, 2.25], [0.07, 0.2, 0.56], [0.55, 0.72, 0.92], 0.42),
        Weather::Sunset => ([3.2, 1.45, 0.5], [0.06, 0.1, 0.27], [0.95, 0.48, 0.3], 0.45),
        Weather::Overcast => ([0.3, 0.3, 0.3], [0.36, 0.41, 0.48], [0.6, 0.65, 0.7], 0.9),
    };
    View { sunlight: sunlight.into(), zenith: zenith.into(), horizon: horizon.into(), clouds, ..view }
}
