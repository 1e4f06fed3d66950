//! What a scene hands to the renderer. The `repr(C)` structs mirror `shaders/common.wgsl`.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec3, Vec4};

use super::{Gpu, Pipeline};
use crate::grid::Size;

pub enum Pass {
    Draw {
        target: Target,
        clear: bool,
        draws: Vec<Draw>,
    },
    /// Copies what the scene or the canvas holds so far, for the next draws to look through.
    CopyBackdrop(Target),
}

impl Pass {
    pub fn fresh(target: Target, draws: impl Into<Vec<Draw>>) -> Self {
        Self::Draw { target, clear: true, draws: draws.into() }
    }

    pub fn onto(target: Target, draws: impl Into<Vec<Draw>>) -> Self {
        Self::Draw { target, clear: false, draws: draws.into() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// Linear light, anti-aliased, with the distance from the eye in alpha.
    Scene,
    /// Like the scene, with cover in alpha, and -1 outside the stencil.
    Reflection,
    Shadow,
    /// Pixels by which the near plane is under water.
    Mask,
    /// A picture of this size with no depth buffer.
    Canvas(Size),
    /// What is shown.
    Output,
}

/// The textures `map_0` to `map_7`.
pub type Slots = [Option<wgpu::TextureView>; 8];

#[derive(Clone)]
pub struct Draw {
    pub pipeline: Pipeline,
    pub geometry: Geometry,
    pub view: View,
    /// The bytes of the shader's `own` uniform.
    pub own: Vec<u8>,
    pub maps: Slots,
}

impl Draw {
    /// A full-screen effect, from which other draws with the same inputs can be made.
    pub fn new(pipeline: Pipeline, view: View, own: &impl Pod, maps: Slots) -> Self {
        Self { pipeline, geometry: Geometry::Screen, view, own: bytemuck::bytes_of(own).to_vec(), maps }
    }

    pub fn with(&self, pipeline: Pipeline, geometry: &Geometry) -> Self {
        Self { pipeline, geometry: geometry.clone(), ..self.clone() }
    }
}

#[derive(Clone)]
pub enum Geometry {
    Screen,
    Mesh { vertices: wgpu::Buffer, indices: wgpu::Buffer, count: u32 },
}

impl Geometry {
    pub fn mesh(gpu: &Gpu, vertices: &[Vertex], indices: &[u32]) -> Self {
        let [vertices, indices_buffer] = [
            (bytemuck::cast_slice(vertices), wgpu::BufferUsages::VERTEX),
            (bytemuck::cast_slice(indices), wgpu::BufferUsages::INDEX),
        ]
        .map(|(bytes, usage)| gpu.buffer(bytes, usage));
        Self::Mesh { vertices, indices: indices_buffer, count: indices.len() as u32 }
    }

    /// The two triangles of each square in a grid of corners, numbered row by row from `first`.
    pub fn grid_indices(first: u32, [columns, rows]: [u32; 2]) -> impl Iterator<Item = u32> {
        let square = move |corner: u32| [0, columns, 1, 1, columns, columns + 1].map(|step| first + corner + step);
        (0..rows - 1).flat_map(move |row| (0..columns - 1).flat_map(move |column| square(row * columns + column)))
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    /// The height of the water that it lies in, if any.
    pub water_level: f32,
    pub normal: Vec3,
    /// The pool's share of caustics; in the lake, how much it shines by itself.
    pub glow: f32,
    pub color: Vec4,
}

/// The camera and the light.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct View {
    pub clip_from_world: Mat4,
    pub shadow_from_world: Mat4,
    pub eye: Vec3,
    pub near: f32,
    /// From the middle of the view to its right edge, one metre ahead.
    pub right: Vec3,
    pub width: f32,
    pub up: Vec3,
    pub height: f32,
    pub forward: Vec3,
    pub show: u32,
    pub sun: Vec3,
    pub exposure: f32,
    pub sunlight: Vec3,
    pub clouds: f32,
    pub zenith: Vec3,
    /// The clouds' place in their cycle, from 0 to 1.
    pub drift: f32,
    pub horizon: Vec3,
    pub padding: f32,
}

/// How a flipbook lies on a plane at one moment.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Look {
    /// Tiles a metre: the rows of a 2×2 matrix.
    pub basis: Vec4,
    /// The tile coordinates of the origin, wrapped in f64.
    pub origin: Vec2,
    pub layers: [u32; 2],
    /// The cosine and sine of its turn.
    pub turn: Vec2,
    pub share: f32,
    /// 0 for a map that is not there.
    pub weight: f32,
}

impl Look {
    /// A still pattern of this size in metres, turned by `degrees` and scrolled by `travel` metres along its own axes.
    /// `origin` is where the shader's coordinates start.
    pub fn new(tile: [f64; 2], degrees: f64, origin: [f64; 2], travel: [f64; 2]) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let rows = [[cos, sin], [-sin, cos]];
        let start = [0, 1].map(|axis| {
            ((rows[axis][0] * origin[0] + rows[axis][1] * origin[1] - travel[axis]) / tile[axis]).rem_euclid(1.0) as f32
        });
        let basis = Vec4::from([0, 1, 2, 3].map(|index| (rows[index / 2][index % 2] / tile[index / 2]) as f32));
        Self { basis, origin: start.into(), turn: Vec2::new(cos as f32, sin as f32), weight: 1.0, ..Self::default() }
    }
}
