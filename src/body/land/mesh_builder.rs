//! Flat-shaded solids, gathered into one mesh.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use crate::math::random::Random;

#[derive(Clone, Copy, Default)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// Linear RGB.
    pub color: Vec3,
    /// The height of the water that it lies in, or [`super::DRY`].
    pub water_level: f32,
}

#[derive(Default)]
pub struct MeshBuilder {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    /// What the next solid's vertices share: colour, and the level of the water it stands in.
    pub paint: Vertex,
}

impl MeshBuilder {
    fn quad(&mut self, corners: [Vec3; 4]) {
        let normal = (corners[2] - corners[0]).cross(corners[3] - corners[1]).normalize_or(Vec3::Y);
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| self.vertices.len() as u32 + corner));
        self.vertices.extend(corners.map(|position| Vertex { position, normal, ..self.paint }));
    }

    pub fn block(&mut self, centre: Vec3, size: Vec3, rotation: Quat) {
        for (axis, side) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            let [out, across, along] = [0, 1, 2].map(|step| 0.5 * size * Vec3::AXES[(axis + step) % 3]);
            self.quad(
                [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                    .map(|(a, b)| centre + rotation * (side * (out + a * across) + b * along)),
            );
        }
    }

    /// A solid of revolution. `profile` gives radius and height from the bottom up; `rough` shakes each corner.
    pub fn lathe(&mut self, base: Vec3, profile: &[(f32, f32)], sides: u32, rough: f32, random: Random) {
        let corner = |ring: usize, side: u32| {
            let (draw, (radius, height)) = (random.at(ring as i64).at((side % sides).into()), profile[ring]);
            let (sin, cos) = (TAU * (side as f32 / sides as f32 + random.unit(-1) as f32)).sin_cos();
            let shake = Vec3::from([0, 1, 2].map(|axis| draw.signed(axis) as f32));
            base + Vec3::new(radius * cos, height, -radius * sin) + rough * radius * shake
        };
        for (ring, side) in (1..profile.len()).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
            self.quad([corner(ring - 1, side), corner(ring - 1, side + 1), corner(ring, side + 1), corner(ring, side)]);
        }
    }
}
