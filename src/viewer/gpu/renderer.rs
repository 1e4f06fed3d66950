//! Runs a list of passes.

use std::collections::HashMap;

use anyhow::{Context, Result};
use wgpu::{BindingResource, LoadOp, Operations, StoreOp, TextureView};

use super::pipelines::{self, LIGHT, SHADOW};
use super::targets::{Attachments, Image, Targets, texture};
use super::{Draw, Flipbook, Geometry, Gpu, Pass, Pipeline, Target};
use crate::grid::Size;

pub struct Renderer {
    pub gpu: Gpu,
    bindings: wgpu::BindGroupLayout,
    layout: wgpu::PipelineLayout,
    pipelines: HashMap<Pipeline, wgpu::RenderPipeline>,
    targets: Targets,
    samplers: [wgpu::Sampler; 3],
    /// Stand-ins for a flipbook, an image and a shadow map that a draw does not use, or is drawing into.
    blanks: [TextureView; 3],
    clock: Option<wgpu::QuerySet>,
}

impl Renderer {
    pub fn new(gpu: Gpu) -> Self {
        let (device, bindings) = (&gpu.device, pipelines::bindings(&gpu.device));
        let smooth = wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        };
        let repeating = wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            anisotropy_clamp: if gpu.filters_by_hand { 1 } else { 8 },
            ..smooth.clone()
        };
        let comparing = wgpu::SamplerDescriptor { compare: Some(wgpu::CompareFunction::LessEqual), ..smooth.clone() };
        let clock = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
        Self {
            layout: device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&bindings)],
                ..Default::default()
            }),
            bindings,
            pipelines: HashMap::new(),
            targets: Targets::default(),
            samplers: [repeating, smooth, comparing].map(|sampler| device.create_sampler(&sampler)),
            blanks: [Flipbook::blank(&gpu), texture(&gpu, [1, 1], LIGHT, 1), texture(&gpu, [1, 1], SHADOW, 1)],
            clock: device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| device.create_query_set(&clock)),
            gpu,
        }
    }

    /// The size that is drawn for a window of this size: at least a pixel, and within the adapter's limit.
    pub fn drawable(&self, size: Size) -> Size {
        let longest = size[0].max(size[1]).max(self.gpu.max_side());
        size.map(|side| (side * self.gpu.max_side() / longest).max(1))
    }

    /// Returns the output. `size` must be drawable.
    pub fn render(&mut self, passes: &[Pass], size: Size) -> TextureView {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        for (index, pass) in passes.iter().enumerate() {
            match *pass {
                Pass::Draw { target, clear, ref draws } => {
                    self.draw(&mut encoder, target, clear, draws, size, [index == 0, index + 1 == passes.len()])
                }
                Pass::CopyBackdrop(target) => {
                    let size = if let Target::Canvas(size) = target { size } else { size };
                    let [from, to] =
                        [Image::Picture, Image::Backdrop].map(|image| self.targets.sized(&self.gpu, image, size));
                    encoder.copy_texture_to_texture(
                        from.texture().as_image_copy(),
                        to.texture().as_image_copy(),
                        to.texture().size(),
                    );
                }
            }
        }
        self.gpu.queue.submit([encoder.finish()]);
        self.targets.sized(&self.gpu, Image::Output, size)
    }

    fn draw(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: Target,
        clear: bool,
        draws: &[Draw],
        size: Size,
        [is_first, is_last]: [bool; 2],
    ) {
        fn start<T>(clear: bool, value: T) -> Operations<T> {
            Operations { load: if clear { LoadOp::Clear(value) } else { LoadOp::Load }, store: StoreOp::Store }
        }
        let attachments = self.targets.attachments(&self.gpu, target, size);
        let color = attachments.color.as_ref().map(|view| wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: attachments.resolve.as_ref(),
            ops: start(
                clear,
                wgpu::Color { a: if target == Target::Reflection { -1.0 } else { 1.0 }, ..wgpu::Color::BLACK },
            ),
        });
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &color.map(Some).into_iter().collect::<Vec<_>>(),
            depth_stencil_attachment: attachments.depth.as_ref().map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(start(clear, if target == Target::Shadow { 1.0 } else { 0.0 })),
                stencil_ops: (target != Target::Shadow).then(|| start(clear, 0)),
            }),
            timestamp_writes: self.clock.as_ref().filter(|_| is_first || is_last).map(|query_set| {
                wgpu::RenderPassTimestampWrites {
                    query_set,
                    beginning_of_pass_write_index: is_first.then_some(0),
                    end_of_pass_write_index: is_last.then_some(1),
                }
            }),
            ..Default::default()
        });
        pass.set_stencil_reference(1);
        for draw in draws.iter().filter(|draw| !matches!(draw.geometry, Geometry::Mesh { count: 0, .. })) {
            pass.set_bind_group(0, &self.bind(draw, &attachments), &[]);
            pass.set_pipeline(
                self.pipelines
                    .entry(draw.pipeline)
                    .or_insert_with(|| draw.pipeline.build(&self.gpu, &self.layout, target)),
            );
            match &draw.geometry {
                Geometry::Screen => pass.draw(0..3, 0..1),
                Geometry::Mesh { vertices, indices, count } => {
                    pass.set_vertex_buffer(0, vertices.slice(..));
                    pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
                    pass.draw_indexed(0..*count, 0, 0..1);
                }
            }
        }
    }

    fn bind(&self, draw: &Draw, Attachments { color, resolve, depth }: &Attachments) -> wgpu::BindGroup {
        let uniforms = [bytemuck::bytes_of(&draw.view), &draw.own]
            .map(|bytes| self.gpu.buffer(bytes, wgpu::BufferUsages::UNIFORM));
        let readable = |image: Image| {
            let idle = self
                .targets
                .existing(image)
                .filter(|view| ![color, resolve, depth].iter().any(|drawn| drawn.as_ref() == Some(view)));
            idle.unwrap_or(&self.blanks[if image == Image::Shadow { 2 } else { 1 }])
        };
        let maps = draw.maps.iter().map(|map| map.as_ref().unwrap_or(&self.blanks[0]));
        let textures =
            maps.chain([Image::Picture, Image::Backdrop, Image::Reflection, Image::Mask, Image::Shadow].map(readable));
        let resources = uniforms
            .iter()
            .map(wgpu::Buffer::as_entire_binding)
            .chain(textures.map(BindingResource::TextureView))
            .chain(self.samplers.iter().map(BindingResource::Sampler));
        let entries: Vec<_> =
            (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
        self.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.bindings,
            entries: &entries,
        })
    }

    /// The output's pixels, as RGB.
    pub fn read(&self, output: &TextureView) -> Result<Vec<u8>> {
        let (texture, row) = (output.texture(), 4 * output.texture().width());
        let padded = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let bytes = self.gpu.read_back(padded as usize * texture.height() as usize, |encoder, buffer| {
            let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(padded), rows_per_image: None };
            encoder.copy_texture_to_buffer(
                texture.as_image_copy(),
                wgpu::TexelCopyBufferInfo { buffer, layout },
                texture.size(),
            );
        })?;
        Ok(bytes
            .chunks(padded as usize)
            .flat_map(|line| line[..row as usize].chunks(4))
            .flat_map(|pixel| &pixel[..3])
            .copied()
            .collect())
    }

    /// The milliseconds that the GPU spent on the last frame.
    pub fn last_frame_time(&self) -> Result<f64> {
        let clock = self.clock.as_ref().context("this adapter has no timestamp queries")?;
        let resolved = self.gpu.buffer(&[0; 16], wgpu::BufferUsages::QUERY_RESOLVE | wgpu::BufferUsages::COPY_SRC);
        let bytes = self.gpu.read_back(16, |encoder, buffer| {
            encoder.resolve_query_set(clock, 0..2, &resolved, 0);
            encoder.copy_buffer_to_buffer(&resolved, 0, buffer, 0, 16);
        })?;
        let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(&bytes);
        Ok(end.wrapping_sub(start) as f64 * f64::from(self.gpu.queue.get_timestamp_period()) / 1e6)
    }
}
