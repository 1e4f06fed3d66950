//! The handful of pipelines. All share one bind group.
//!
//! The lake and the sea rasterise a visibility buffer (Burns and Hunt, 2013), and shade it in compute passes. Each
//! pixel is then shaded once, and on every core of a data-centre GPU, which gives few cores to rasterising.

use glam::Vec3;
use wgpu::{ColorWrites, CompareFunction, Face, StencilOperation};

use super::targets::Attachment;
use super::{Gpu, RenderTarget, Vertex};

/// A way to draw triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pipeline {
    Tile,
    PoolSprite,
    PoolSlice,
    PoolPresent,
    LandShadow,
    Land,
    LandMirrored,
    LakeStencil,
    LakeCover,
    /// For this many cascades, or for endless water if 0. A software rasteriser takes long to compile those that are not there.
    SeaMesh(usize),
}

/// A compute pass that fills one image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Compute {
    LakeBed,
    LakeReflection,
    LakeWater,
    LakePresent,
    SeaMask(usize),
    SeaWater(usize),
    SeaPresent,
}

macro_rules! shader {
    ($($file:literal),+) => {
        concat!(
            include_str!("../../../shaders/core/prelude.wgsl"),
            include_str!("../../../shaders/core/optics.wgsl"),
            include_str!("../../../shaders/core/foam.wgsl"),
            include_str!("../../../shaders/core/flow.wgsl"),
            include_str!("../../../shaders/core/bands.wgsl"),
            include_str!("../../../shaders/core/caustics.wgsl"),
            $(include_str!(concat!("../../../shaders/viewer/", $file, ".wgsl"))),+
        )
    };
}

const TILE: &str = shader!("common", "band_set", "tile");
const POOL: &str = shader!("common", "pool");
const LAKE: &str = shader!("common", "environment", "visibility", "land", "lake");
const SEA: &str = shader!("common", "environment", "band_set", "sea");

/// The side of a compute pass's workgroup, in pixels.
pub const GROUP: u32 = 8;

fn module(gpu: &Gpu, source: &str, cascades: usize) -> wgpu::ShaderModule {
    let emulates_anisotropy = gpu.emulates_anisotropy;
    let constants = format!(
        "const EMULATES_ANISOTROPY: bool = {emulates_anisotropy};\nconst CASCADES: i32 = {cascades};\nconst GROUP: u32 = {GROUP};\n"
    );
    gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl((constants + source).into()),
    })
}

impl Compute {
    /// Its source, its entry point, and the image that it fills.
    fn stage(self) -> (&'static str, &'static str, Attachment) {
        match self {
            Self::LakeBed => (LAKE, "lake_bed", Attachment::Backdrop),
            Self::LakeReflection => (LAKE, "mirror", Attachment::Reflection),
            Self::LakeWater => (LAKE, "water", Attachment::Picture),
            Self::LakePresent => (LAKE, "present", Attachment::Output),
            Self::SeaMask(_) => (SEA, "near_plane", Attachment::Mask),
            Self::SeaWater(_) => (SEA, "water", Attachment::Picture),
            Self::SeaPresent => (SEA, "present", Attachment::Output),
        }
    }

    pub(super) fn image(self) -> Attachment {
        self.stage().2
    }

    pub(super) fn build(self, gpu: &Gpu, layout: &wgpu::PipelineLayout) -> wgpu::ComputePipeline {
        let (source, entry, _) = self.stage();
        gpu.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some(&format!("{self:?}")),
            layout: Some(layout),
            module: &module(
                gpu,
                source,
                if let Self::SeaMask(cascades) | Self::SeaWater(cascades) = self { cascades } else { 0 },
            ),
            entry_point: Some(entry),
            compilation_options: Default::default(),
            cache: None,
        })
    }
}

impl Pipeline {
    /// Its source, and its vertex and fragment entry points.
    fn stages(self) -> (&'static str, &'static str, Option<&'static str>) {
        match self {
            Self::Tile => (TILE, "screen", Some("tile")),
            Self::PoolSprite => (POOL, "place", Some("sprite")),
            Self::PoolSlice => (POOL, "place", Some("slice")),
            Self::PoolPresent => (POOL, "screen", Some("present")),
            Self::LandShadow => (LAKE, "place", None),
            Self::Land | Self::LandMirrored => (LAKE, "place", Some("write_triangle_id")),
            Self::LakeStencil | Self::LakeCover => (LAKE, "place", Some("write_body_id")),
            Self::SeaMesh(_) => (SEA, "lift", None),
        }
    }

    fn is_water(self) -> bool {
        matches!(self, Self::LakeStencil | Self::LakeCover)
    }

    fn depth_stencil(self, image: Attachment) -> wgpu::DepthStencilState {
        let face = match self {
            Self::LakeStencil => wgpu::StencilFaceState { pass_op: StencilOperation::Replace, ..Default::default() },
            Self::LandMirrored => wgpu::StencilFaceState { compare: CompareFunction::Equal, ..Default::default() },
            _ => wgpu::StencilFaceState::IGNORE,
        };
        wgpu::DepthStencilState {
            format: image.format(),
            depth_write_enabled: Some(!self.is_water()),
            depth_compare: Some(if self == Self::LandShadow {
                CompareFunction::Less
            } else {
                CompareFunction::GreaterEqual
            }),
            stencil: wgpu::StencilState { front: face, back: face, read_mask: 1, write_mask: 1 },
            bias: wgpu::DepthBiasState::default(),
        }
    }

    pub(super) fn build(self, gpu: &Gpu, layout: &wgpu::PipelineLayout, target: RenderTarget) -> wgpu::RenderPipeline {
        let ((source, vertex, fragment), [color, depth]) = (self.stages(), target.images());
        let module = &module(gpu, source, if let Self::SeaMesh(cascades) = self { cascades } else { 0 });
        let attributes =
            wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32, 2 => Float32x3, 3 => Float32, 4 => Float32x4];
        let (stride, attributes) =
            if source == POOL { (size_of::<Vertex>(), &attributes[..]) } else { (size_of::<Vec3>(), &attributes[..1]) };
        let buffers = [Some(wgpu::VertexBufferLayout {
            array_stride: stride as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes,
        })];
        let targets = [color.map(|image| wgpu::ColorTargetState {
            format: image.format(),
            blend: (self == Self::PoolSprite).then_some(wgpu::BlendState::ALPHA_BLENDING),
            write_mask: if self.is_water() { ColorWrites::ALPHA } else { ColorWrites::ALL },
        })];
        let cull_mode = match self {
            Self::Land => Some(Face::Back),
            Self::LandMirrored => Some(Face::Front),
            _ => None,
        };
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(&format!("{self:?}")),
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                buffers: if vertex == "screen" { &[] } else { &buffers },
                compilation_options: Default::default(),
            },
            fragment: fragment.map(|entry| wgpu::FragmentState {
                module,
                entry_point: Some(entry),
                targets: &targets,
                compilation_options: Default::default(),
            }),
            primitive: wgpu::PrimitiveState { cull_mode, ..Default::default() },
            depth_stencil: depth.map(|image| self.depth_stencil(image)),
            multisample: wgpu::MultisampleState {
                count: color.or(depth).map_or(1, Attachment::samples),
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}
