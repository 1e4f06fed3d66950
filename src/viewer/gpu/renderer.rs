//! Runs a list of passes.

use std::collections::HashMap;

use anyhow::{Context, Result};
use wgpu::{LoadOp, Operations, StoreOp, TextureView};

use super::bindings::Bindings;
use super::pipelines::GROUP;
use super::targets::{Attachment, Targets};
use super::{Compute, Draw, Geometry, Gpu, Inputs, Pass, Pipeline, RenderTarget};
use crate::math::grid::Size;

pub struct Renderer {
    pub gpu: Gpu,
    bindings: Bindings,
    layout: wgpu::PipelineLayout,
    pipelines: HashMap<Pipeline, wgpu::RenderPipeline>,
    compute_pipelines: HashMap<Compute, wgpu::ComputePipeline>,
    targets: Targets,
    clock: Option<wgpu::QuerySet>,
}

/// The timestamps that a pass writes as it begins and ends, if any.
type Stamps = [Option<u32>; 2];

impl Renderer {
    pub fn new(gpu: Gpu) -> Self {
        let (device, bindings) = (&gpu.device, Bindings::new(&gpu));
        let clock = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
        Self {
            layout: device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&bindings.layout)],
                ..Default::default()
            }),
            bindings,
            pipelines: HashMap::new(),
            compute_pipelines: HashMap::new(),
            targets: Targets::default(),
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
            let stamps = [(index == 0).then_some(0), (index + 1 == passes.len()).then_some(1)];
            match *pass {
                Pass::Draw { target, clear, ref draws } => self.draw(&mut encoder, target, clear, draws, size, stamps),
                Pass::Compute(compute, ref inputs) => self.compute(&mut encoder, compute, inputs, size, stamps),
                Pass::CopyBackdrop(size) => {
                    let [from, to] = [Attachment::Picture, Attachment::Backdrop]
                        .map(|image| self.targets.sized(&self.gpu, image, size));
                    encoder.copy_texture_to_texture(
                        from.texture().as_image_copy(),
                        to.texture().as_image_copy(),
                        to.texture().size(),
                    );
                }
            }
        }
        self.gpu.queue.submit([encoder.finish()]);
        self.targets.sized(&self.gpu, Attachment::Output, size)
    }

    fn draw(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: RenderTarget,
        clear: bool,
        draws: &[Draw],
        size: Size,
        stamps: Stamps,
    ) {
        fn start<T>(clear: bool, value: T) -> Operations<T> {
            Operations { load: if clear { LoadOp::Clear(value) } else { LoadOp::Load }, store: StoreOp::Store }
        }
        let size = if let RenderTarget::Canvas(size) = target { size } else { size };
        let [color, depth] = target.images().map(|image| image.map(|image| self.targets.sized(&self.gpu, image, size)));
        let color = color.as_ref().map(|view| wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops: start(clear, if depth.is_some() { wgpu::Color::TRANSPARENT } else { wgpu::Color::BLACK }),
        });
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &color.map(Some).into_iter().collect::<Vec<_>>(),
            depth_stencil_attachment: depth.as_ref().map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(start(clear, if target == RenderTarget::Shadow { 1.0 } else { 0.0 })),
                stencil_ops: (target == RenderTarget::Mirror).then(|| start(clear, 0)),
            }),
            timestamp_writes: self.clock.as_ref().filter(|_| stamps != [None; 2]).map(|query_set| {
                wgpu::RenderPassTimestampWrites {
                    query_set,
                    beginning_of_pass_write_index: stamps[0],
                    end_of_pass_write_index: stamps[1],
                }
            }),
            ..Default::default()
        });
        pass.set_stencil_reference(1);
        for draw in
            draws.iter().filter(|draw| !matches!(&draw.geometry, Geometry::Mesh { ranges, .. } if ranges.is_empty()))
        {
            pass.set_bind_group(
                0,
                &self.bindings.group(&self.gpu, &draw.inputs, &self.targets, target.images(), None),
                &[],
            );
            pass.set_pipeline(
                self.pipelines
                    .entry(draw.pipeline)
                    .or_insert_with(|| draw.pipeline.build(&self.gpu, &self.layout, target)),
            );
            match &draw.geometry {
                Geometry::Screen => pass.draw(0..3, 0..1),
                Geometry::Mesh { vertices, indices, ranges } => {
                    pass.set_vertex_buffer(0, vertices.slice(..));
                    pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
                    ranges.iter().for_each(|range| pass.draw_indexed(range.clone(), 0, 0..1));
                }
            }
        }
    }

    fn compute(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        compute: Compute,
        inputs: &Inputs,
        size: Size,
        stamps: Stamps,
    ) {
        let filled = self.targets.sized(&self.gpu, compute.image(), size).texture().size();
        let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor {
            label: None,
            timestamp_writes: self.clock.as_ref().filter(|_| stamps != [None; 2]).map(|query_set| {
                wgpu::ComputePassTimestampWrites {
                    query_set,
                    beginning_of_pass_write_index: stamps[0],
                    end_of_pass_write_index: stamps[1],
                }
            }),
        });
        pass.set_bind_group(
            0,
            &self.bindings.group(&self.gpu, inputs, &self.targets, [None; 2], Some(compute.image())),
            &[],
        );
        pass.set_pipeline(
            self.compute_pipelines.entry(compute).or_insert_with(|| compute.build(&self.gpu, &self.layout)),
        );
        pass.dispatch_workgroups(filled.width.div_ceil(GROUP), filled.height.div_ceil(GROUP), 1);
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
