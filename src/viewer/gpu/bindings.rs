//! The one bind group, in the order of `shaders/viewer/common.wgsl`.

use wgpu::{
    BindingResource, BindingType, BufferUsages, SamplerBindingType, ShaderStages, TextureSampleType, TextureView,
    TextureViewDimension,
};

use super::targets::{Attachment, Targets};
use super::{Gpu, Inputs, Slots, TextureArray, Vertex};

const READ: [Attachment; 8] = [
    Attachment::Picture,
    Attachment::Backdrop,
    Attachment::Reflection,
    Attachment::Mask,
    Attachment::Shadow,
    Attachment::Visibility,
    Attachment::MirrorVisibility,
    Attachment::Depth,
];

/// A compute pass writes to the one of these that has its image's format.
const WRITTEN: [Attachment; 2] = [Attachment::Picture, Attachment::Output];

pub struct Bindings {
    pub layout: wgpu::BindGroupLayout,
    samplers: [wgpu::Sampler; 3],
    /// Stand-ins for what a pass does not use, or is filling.
    no_map: TextureView,
    unread: [TextureView; READ.len()],
    unwritten: [TextureView; WRITTEN.len()],
    no_corners: wgpu::Buffer,
}

impl Bindings {
    pub fn new(gpu: &Gpu) -> Self {
        let smooth = wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        };
        let repeating = wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            anisotropy_clamp: if gpu.emulates_anisotropy { 1 } else { 8 },
            ..smooth.clone()
        };
        let comparing = wgpu::SamplerDescriptor { compare: Some(wgpu::CompareFunction::LessEqual), ..smooth.clone() };
        Self {
            layout: layout(&gpu.device),
            samplers: [repeating, smooth, comparing].map(|sampler| gpu.device.create_sampler(&sampler)),
            no_map: TextureArray::blank(gpu),
            unread: READ.map(|image| image.create(gpu, [1, 1])),
            unwritten: WRITTEN.map(|image| image.create(gpu, [1, 1])),
            no_corners: gpu.buffer(bytemuck::bytes_of(&Vertex::default()), BufferUsages::STORAGE),
        }
    }

    /// `attached` is what a draw fills, and `written` what a compute pass does.
    pub fn group(
        &self,
        gpu: &Gpu,
        inputs: &Inputs,
        targets: &Targets,
        attached: [Option<Attachment>; 2],
        written: Option<Attachment>,
    ) -> wgpu::BindGroup {
        let uniforms = [bytemuck::bytes_of(&inputs.view), &inputs.uniforms, &inputs.material[0], &inputs.material[1]]
            .map(|bytes| gpu.buffer(bytes, BufferUsages::UNIFORM));
        let maps = inputs.maps.iter().map(|map| map.as_ref().unwrap_or(&self.no_map));
        let read = READ.into_iter().zip(&self.unread).map(|(image, blank)| {
            targets
                .existing(image)
                .filter(|_| !attached.contains(&Some(image)) && written != Some(image))
                .unwrap_or(blank)
        });
        let stored = WRITTEN.into_iter().zip(&self.unwritten).map(|(like, blank)| {
            written
                .filter(|image| image.format() == like.format())
                .and_then(|image| targets.existing(image))
                .unwrap_or(blank)
        });
        let resources = (uniforms.iter().map(wgpu::Buffer::as_entire_binding))
            .chain(read.chain(stored).map(BindingResource::TextureView))
            .chain([inputs.corners.as_ref().unwrap_or(&self.no_corners).as_entire_binding()])
            .chain(self.samplers.iter().map(BindingResource::Sampler))
            .chain(maps.map(BindingResource::TextureView));
        let entries: Vec<_> =
            (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
        gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &entries,
        })
    }
}

fn layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let buffer =
        |ty: wgpu::BufferBindingType| BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
    let read = |image: Attachment, view_dimension: TextureViewDimension| {
        let multisampled = image.samples() > 1;
        let float = TextureSampleType::Float { filterable: !multisampled };
        let sample_type = if image.format().has_depth_aspect() { TextureSampleType::Depth } else { float };
        BindingType::Texture { sample_type, view_dimension, multisampled }
    };
    let written = |image: Attachment| BindingType::StorageTexture {
        access: wgpu::StorageTextureAccess::WriteOnly,
        format: image.format(),
        view_dimension: TextureViewDimension::D2,
    };
    let types = [
        &[buffer(wgpu::BufferBindingType::Uniform); 4][..],
        &READ.map(|image| read(image, TextureViewDimension::D2)),
        &WRITTEN.map(written),
        &[buffer(wgpu::BufferBindingType::Storage { read_only: true })],
        &[BindingType::Sampler(SamplerBindingType::Filtering); 2],
        &[BindingType::Sampler(SamplerBindingType::Comparison)],
        &Slots::default().map(|_| read(Attachment::Picture, TextureViewDimension::D2Array)),
    ];
    let entry = |(binding, ty): (u32, BindingType)| {
        let drawing = if let BindingType::StorageTexture { .. } = ty {
            ShaderStages::NONE
        } else {
            ShaderStages::VERTEX_FRAGMENT
        };
        wgpu::BindGroupLayoutEntry { binding, visibility: drawing | ShaderStages::COMPUTE, ty, count: None }
    };
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &(0..).zip(types.concat()).map(entry).collect::<Vec<_>>(),
    })
}
