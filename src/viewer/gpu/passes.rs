//! What a scene hands to the renderer. The `repr(C)` structs mirror `shaders/viewer/common.wgsl`.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec3, Vec4};

use super::{Compute, Geometry, Pipeline, RenderTarget};
use crate::math::grid::Size;

pub enum Pass {
    Draw {
        target: RenderTarget,
        clear: bool,
        draws: Vec<Draw>,
    },
    Compute(Compute, Box<Inputs>),
    /// Copies what the canvas holds so far, for the next draws to sample.
    CopyBackdrop(Size),
}

impl Pass {
    pub fn fresh(target: RenderTarget, draws: impl Into<Vec<Draw>>) -> Self {
        Self::Draw { target, clear: true, draws: draws.into() }
    }

    pub fn onto(target: RenderTarget, draws: impl Into<Vec<Draw>>) -> Self {
        Self::Draw { target, clear: false, draws: draws.into() }
    }
}

/// The texture arrays from binding 18 on. Each scene's shader names those that it uses.
pub type Slots = [Option<wgpu::TextureView>; 15];

/// What a shader reads, besides the images of earlier passes.
#[derive(Clone)]
pub struct Inputs {
    pub view: View,
    /// The bytes of the shader's `Uniforms`.
    pub uniforms: Vec<u8>,
    /// The bytes of the material's `water` and `playbacks`, if the shader has it.
    pub material: [Vec<u8>; 2],
    pub maps: Slots,
    /// The vertices of the triangles that the visibility buffer names.
    pub corners: Option<wgpu::Buffer>,
}

pub struct Draw {
    pub pipeline: Pipeline,
    pub geometry: Geometry,
    pub inputs: Inputs,
}

impl Inputs {
    pub fn new(view: View, uniforms: &impl Pod, maps: Slots) -> Self {
        Self {
            view,
            uniforms: bytemuck::bytes_of(uniforms).to_vec(),
            material: [vec![0; 16], vec![0; 16]],
            maps,
            corners: None,
        }
    }

    pub fn draw(&self, pipeline: Pipeline, geometry: &Geometry) -> Draw {
        Draw { pipeline, geometry: geometry.clone(), inputs: self.clone() }
    }

    pub fn compute(&self, compute: Compute) -> Pass {
        Pass::Compute(compute, Box::new(self.clone()))
    }

    pub fn projected(&self, clip_from_world: Mat4) -> Self {
        Self { view: View { clip_from_world, ..self.view }, ..self.clone() }
    }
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

/// How a texture lies on a plane at one moment.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Placement {
    /// Tiles a metre: the rows of a 2×2 matrix.
    pub basis: Vec4,
    /// The tile coordinates of the origin, wrapped in f64.
    pub origin: Vec2,
    pub layers: [u32; 2],
    pub share: f32,
    /// 0 for a map that is not there.
    pub weight: f32,
    pub padding: [f32; 2],
}

impl Placement {
    /// A still pattern of this size in metres, turned by `degrees` and scrolled by `travel` metres along its own axes.
    /// `origin` is where the shader's coordinates start.
    pub fn new(tile: [f64; 2], degrees: f64, origin: [f64; 2], travel: [f64; 2]) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let rows = [[cos, sin], [-sin, cos]];
        let start = [0, 1].map(|axis| {
            ((rows[axis][0] * origin[0] + rows[axis][1] * origin[1] - travel[axis]) / tile[axis]).rem_euclid(1.0) as f32
        });
        let basis = Vec4::from([0, 1, 2, 3].map(|index| (rows[index / 2][index % 2] / tile[index / 2]) as f32));
        Self { basis, origin: start.into(), weight: 1.0, ..Self::default() }
    }
}
