//! A camera that orbits or flies. It lives in f64, and the GPU sees only places relative to a nearby origin.

use glam::{DVec3, Mat4, Vec3};

use crate::scene::CameraSettings;

#[derive(Clone, Copy)]
pub struct Camera {
    pub position: DVec3,
    pub target: DVec3,
}

impl Camera {
    /// As the settings say, and else like `default_camera`.
    pub fn of(settings: &CameraSettings, default_camera: Self) -> Self {
        let position = settings.position.map_or(default_camera.position, DVec3::from);
        let target = settings.target.map(DVec3::from).filter(|target| target.distance(position) > 1e-6);
        Self { position, target: target.unwrap_or(position + default_camera.target - default_camera.position) }
    }

    pub fn store(self, settings: &mut CameraSettings) {
        (settings.position, settings.target) = (Some(self.position.into()), Some(self.target.into()));
    }

    /// Unit vectors: right, up and forward.
    pub fn axes(self) -> [Vec3; 3] {
        let forward = (self.target - self.position).normalize_or(DVec3::NEG_Z);
        let right = forward.cross(DVec3::Y).normalize_or(DVec3::X);
        [right, right.cross(forward), forward].map(|axis| axis.as_vec3())
    }

    /// Depth is reversed: 1 at the near plane, 0 at infinity.
    pub fn clip_from_world(self, origin: DVec3, settings: &CameraSettings, aspect: f32) -> Mat4 {
        let [right, up, forward] = self.axes();
        let view_from_world = Mat4::from_mat3(glam::Mat3::from_cols(right, up, -forward).transpose())
            * Mat4::from_translation((origin - self.position).as_vec3());
        glam::camera::rh::proj::directx::perspective_infinite_reverse(
            settings.fov.to_radians() as f32,
            aspect,
            settings.near as f32,
        ) * view_from_world
    }

    /// Turns the view right and down by these radians: about the camera when flying, else about the target.
    pub fn turn(&mut self, [right, down]: [f64; 2], fly: bool) {
        let way = self.target - self.position;
        let (yaw, pitch) = (way.z.atan2(way.x) + right, ((way.y / way.length()).asin() - down).clamp(-1.55, 1.55));
        let way = way.length() * DVec3::new(yaw.cos() * pitch.cos(), pitch.sin(), yaw.sin() * pitch.cos());
        if fly { self.target = self.position + way } else { self.position = self.target - way }
    }

    /// Moves right, up and forward by these shares of the distance to the target.
    pub fn travel(&mut self, [right, up, forward]: [f64; 3]) {
        let axes = self.axes().map(|axis| axis.as_dvec3());
        let step = self.position.distance(self.target) * (right * axes[0] + up * DVec3::Y + forward * axes[2]);
        (self.position, self.target) = (self.position + step, self.target + step);
    }

    pub fn zoom(&mut self, factor: f64) {
        self.position = self.target + ((self.position - self.target) / factor).clamp_length(0.05, 5000.0);
    }
}
