//! The handful of pipelines. All share one bind group.

use wgpu::{CompareFunction, StencilOperation, TextureFormat};

use super::{Gpu, Target, Vertex};

pub const LIGHT: TextureFormat = TextureFormat::Rgba16Float;
pub const SHOWN: TextureFormat = TextureFormat::Rgba8Unorm;
pub const DEPTH: TextureFormat = TextureFormat::Depth24PlusStencil8;
pub const SHADOW: TextureFormat = TextureFormat::Depth32Float;
pub const SAMPLES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pipeline {
    Tile,
    PoolSprite,
    PoolSlice,
    PoolPresent,
    LandShadow,
    Land,
    LandMirrored,
    LakeSky,
    LakeStencil,
    LakeWater,
    LakePresent,
    /// For this many bands. A software rasteriser takes long to compile those that are not there.
    SeaMask(usize),
    SeaWater(usize),
    SeaBeyond,
    SeaPresent,
}

macro_rules! shader {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../shaders/", $file, ".wgsl"))),+) };
}

impl Pipeline {
    /// Its source, and its vertex and fragment entry points.
    fn stages(self) -> (&'static str, &'static str, Option<&'static str>) {
        let (pool, lake, sea) =
            (shader!("common", "pool"), shader!("common", "optics", "lake"), shader!("common", "optics", "sea"));
        match self {
            Self::Tile => (shader!("common", "tile"), "screen", Some("tile")),
            Self::PoolSprite => (pool, "place", Some("sprite")),
            Self::PoolSlice => (pool, "place", Some("slice")),
            Self::PoolPresent => (pool, "screen", Some("present")),
            Self::LandShadow => (lake, "place", None),
            Self::Land => (lake, "place", Some("land")),
            Self::LandMirrored => (lake, "place", Some("mirrored_land")),
            Self::LakeSky => (lake, "screen", Some("backdrop_sky")),
            Self::LakeStencil => (lake, "place", Some("nothing_yet")),
            Self::LakeWater => (lake, "place", Some("water")),
            Self::LakePresent => (lake, "screen", Some("present")),
            Self::SeaMask(_) => (sea, "screen", Some("near_plane")),
            Self::SeaWater(_) => (sea, "lift", Some("water")),
            Self::SeaBeyond => (sea, "screen", Some("beyond")),
            Self::SeaPresent => (sea, "screen", Some("present")),
        }
    }

    fn depth_stencil(self, target: Target) -> Option<wgpu::DepthStencilState> {
        let (format, compare) = match target {
            Target::Shadow => (SHADOW, CompareFunction::Less),
            Target::Scene | Target::Reflection if self == Self::LakeStencil => (DEPTH, CompareFunction::Always),
            Target::Scene | Target::Reflection => (DEPTH, CompareFunction::GreaterEqual),
            _ => return None,
        };
        let face = match self {
            Self::LakeStencil => wgpu::StencilFaceState { pass_op: StencilOperation::Replace, ..Default::default() },
            Self::LandMirrored => wgpu::StencilFaceState { compare: CompareFunction::Equal, ..Default::default() },
            _ => wgpu::StencilFaceState::IGNORE,
        };
        Some(wgpu::DepthStencilState {
            format,
            depth_write_enabled: Some(self != Self::LakeStencil),
            depth_compare: Some(compare),
            stencil: wgpu::StencilState { front: face, back: face, read_mask: 1, write_mask: 1 },
            bias: wgpu::DepthBiasState::default(),
        })
    }

    pub(super) fn build(self, gpu: &Gpu, layout: &wgpu::PipelineLayout, target: Target) -> wgpu::RenderPipeline {
        let ((source, vertex, fragment), label) = (self.stages(), format!("{self:?}"));
        let bands = if let Self::SeaMask(bands) | Self::SeaWater(bands) = self { bands } else { 0 };
        let (device, source) = (
            &gpu.device,
            format!("const FILTERS_BY_HAND: bool = {};\nconst BANDS: i32 = {bands};\n{source}", gpu.filters_by_hand),
        );
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(&label),
            source: wgpu::ShaderSource::Wgsl(source.into()),
        });
        let attributes =
            wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32, 2 => Float32x3, 3 => Float32, 4 => Float32x4];
        let buffers = [Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Vertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &attributes,
        })];
        let targets = [Some(wgpu::ColorTargetState {
            format: if target == Target::Output { SHOWN } else { LIGHT },
            blend: (self == Self::PoolSprite).then_some(wgpu::BlendState::ALPHA_BLENDING),
            write_mask: wgpu::ColorWrites::ALL,
        })];
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(&label),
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
            primitive: wgpu::PrimitiveState::default(),
            depth_stencil: self.depth_stencil(target),
            multisample: wgpu::MultisampleState {
                count: if matches!(target, Target::Scene | Target::Reflection) { SAMPLES } else { 1 },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}

/// The bindings of `shaders/common.wgsl`, in order.
pub(super) fn bindings(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    use wgpu::{BindingType, SamplerBindingType, TextureSampleType, TextureViewDimension};
    let uniform =
        BindingType::Buffer { ty: wgpu::BufferBindingType::Uniform, has_dynamic_offset: false, min_binding_size: None };
    let texture = |sample_type: TextureSampleType, view_dimension: TextureViewDimension| BindingType::Texture {
        sample_type,
        view_dimension,
        multisampled: false,
    };
    let float = TextureSampleType::Float { filterable: true };
    let types = [
        &[uniform; 2][..],
        &[texture(float, TextureViewDimension::D2Array); 8],
        &[texture(float, TextureViewDimension::D2); 4],
        &[texture(TextureSampleType::Depth, TextureViewDimension::D2)],
        &[BindingType::Sampler(SamplerBindingType::Filtering); 2],
        &[BindingType::Sampler(SamplerBindingType::Comparison)],
    ];
    let entry = |(binding, ty): (u32, BindingType)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        ty,
        count: None,
    };
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &(0..).zip(types.concat()).map(entry).collect::<Vec<_>>(),
    })
}
