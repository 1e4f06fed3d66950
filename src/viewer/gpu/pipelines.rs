//! The handful of pipelines. All share one bind group.
//!
//! The lake and the sea rasterise a visibility buffer (Burns and Hunt, 2013), and shade it in compute passes. Each
//! pixel is then shaded once, and on every core of a data-centre GPU, which gives few cores to rasterising.

use glam::Vec3;
use wgpu::{ColorWrites, CompareFunction, Face, StencilOperation};

use super::targets::Attachment;
use super::{Gpu, RenderTarget, Vertex};

/// What the material is compiled for. A software rasteriser takes long to compile the parts that are not needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    /// What `wb_features` gives.
    pub features: i32,
    /// The flipbooks that the sea sums.
    pub cascades: usize,
    /// Whether the waves move the water sideways.
    pub shifts: bool,
}

/// A way to draw triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pipeline {
    Tile(Variant),
    PoolSprite,
    PoolSlice,
    PoolPresent,
    LandShadow,
    Land,
    LandMirrored,
    LakeStencil,
    LakeCover,
    SeaMesh(Variant),
}

/// A compute pass that fills one image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Compute {
    LakeBed,
    LakeReflection,
    LakeWater(Variant),
    LakePresent,
    SeaBed(Variant),
    SeaMask(Variant),
    SeaWater(Variant),
    SeaInland(Variant),
    SeaPresent,
}

macro_rules! shader {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../../../shaders/", $file, ".wgsl"))),+) };
}

const POOL: &str = shader!("viewer/common", "viewer/pool");
const WATER: &str =
    shader!("generated/core", "generated/material", "viewer/common", "viewer/environment", "viewer/water");
const TILE: &str = shader!("viewer/tile");
const LAKE: &str = shader!("viewer/visibility", "viewer/land", "viewer/lake");
const SEA: &str = shader!("viewer/terrain", "viewer/sea");

/// The side of a compute pass's workgroup, in pixels.
pub const GROUP: u32 = 8;

fn module(gpu: &Gpu, source: &str, Variant { features, cascades, shifts }: Variant) -> wgpu::ShaderModule {
    let emulates_anisotropy = gpu.emulates_anisotropy;
    // The viewer has one bind group.
    let water =
        if source == POOL { String::new() } else { WATER.replace("@group(3) @binding(0)", "@group(0) @binding(2)") };
    let source = format!(
        "const EMULATES_ANISOTROPY: bool = {emulates_anisotropy};\nconst GROUP: u32 = {GROUP};\n\
         const FEATURES: i32 = {features};\nconst CASCADES: i32 = {cascades};\nconst SHIFTS: bool = {shifts};\n{water}{source}"
    );
    gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    })
}

impl Compute {
    /// Its source, its entry point, and the image that it fills.
    fn stage(self) -> (&'static str, &'static str, Attachment) {
        match self {
            Self::LakeBed => (LAKE, "lake_bed", Attachment::Backdrop),
            Self::LakeReflection => (LAKE, "mirror", Attachment::Reflection),
            Self::LakeWater(_) => (LAKE, "shade", Attachment::Picture),
            Self::LakePresent => (LAKE, "present", Attachment::Output),
            Self::SeaBed(_) => (SEA, "sea_bed", Attachment::Backdrop),
            Self::SeaMask(_) => (SEA, "near_plane", Attachment::Mask),
            Self::SeaWater(_) => (SEA, "shade", Attachment::Picture),
            Self::SeaInland(_) => (SEA, "inland", Attachment::Picture),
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
                if let Self::LakeWater(variant)
                | Self::SeaBed(variant)
                | Self::SeaMask(variant)
                | Self::SeaInland(variant)
                | Self::SeaWater(variant) = self
                {
                    variant
                } else {
                    Variant::default()
                },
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
            Self::Tile(_) => (TILE, "screen", Some("tile")),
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
        let module = &module(
            gpu,
            source,
            if let Self::Tile(variant) | Self::SeaMesh(variant) = self { variant } else { Variant::default() },
        );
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
