//! One renderer for every scene, in the window or without one.

mod bindings;
mod mesh;
mod passes;
mod pipelines;
mod renderer;
mod targets;
mod upload;

use anyhow::{Context, Result};

pub use mesh::{ChunkedMesh, Geometry, Vertex};
pub use passes::{Draw, Inputs, Pass, Placement, Slots, View};
pub use pipelines::{Compute, Pipeline, Variant};
pub use renderer::Renderer;
pub use targets::RenderTarget;
pub use upload::TextureArray;

pub const NO_GPU: &str =
    "no graphics adapter was found. Install a Vulkan driver (Mesa has one that needs no GPU), or bake with --preview";

#[derive(Clone)]
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub name: String,
    /// Mesa's software rasteriser takes minutes over an anisotropic look-up at the horizon, so there shaders do their own.
    emulates_anisotropy: bool,
}

impl Gpu {
    pub fn adapter() -> Result<wgpu::Adapter> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        pollster::block_on(instance.request_adapter(&options)).ok().context(NO_GPU)
    }

    /// All that the adapter can do, since flipbooks have many layers.
    pub fn descriptor(adapter: &wgpu::Adapter) -> wgpu::DeviceDescriptor<'static> {
        wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            ..Default::default()
        }
    }

    pub fn headless() -> Result<Self> {
        let adapter = Self::adapter()?;
        let (device, queue) =
            pollster::block_on(adapter.request_device(&Self::descriptor(&adapter))).context(NO_GPU)?;
        Ok(Self::new(&adapter, device, queue))
    }

    pub fn new(adapter: &wgpu::Adapter, device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let info = adapter.get_info();
        Self { device, queue, name: info.name, emulates_anisotropy: info.device_type == wgpu::DeviceType::Cpu }
    }

    /// The longest side of a picture. Past 8192, its multisampled targets take gigabytes.
    pub fn max_side(&self) -> usize {
        self.device.limits().max_texture_dimension_2d.min(8192) as usize
    }

    pub fn buffer(&self, contents: &[u8], usage: wgpu::BufferUsages) -> wgpu::Buffer {
        wgpu::util::DeviceExt::create_buffer_init(
            &self.device,
            &wgpu::util::BufferInitDescriptor { label: None, contents, usage },
        )
    }

    /// Runs `copy` into a fresh buffer of this many bytes, and waits for them.
    fn read_back(&self, bytes: usize, copy: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer)) -> Result<Vec<u8>> {
        let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: bytes as u64,
            usage,
            mapped_at_creation: false,
        });
        let mut encoder = self.device.create_command_encoder(&Default::default());
        copy(&mut encoder, &buffer);
        self.queue.submit([encoder.finish()]);
        // A failure shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(buffer.get_mapped_range(..)?.to_vec())
    }
}
