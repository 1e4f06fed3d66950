//! Frames as a half-float texture array with a full mip chain.

use rayon::prelude::*;

use super::targets::LIGHT;
use super::{Gpu, Placement};
use crate::export::Encoding;
use crate::image::texture::{Frame, FrameBlend, Meaning, mip_count, mip_size};
use crate::math::grid::Size;

/// A larger array starts at a smaller mip.
const MAX_BYTES: usize = 1 << 30;

#[derive(Clone)]
pub struct TextureArray {
    pub view: wgpu::TextureView,
    /// One frame in this many has a layer, if the adapter allows too few.
    stride: usize,
}

impl TextureArray {
    /// `levels` gives a frame's largest mips, at least one. The rest are filtered as `meaning` says.
    pub fn new(
        gpu: &Gpu,
        size: Size,
        frames: usize,
        meaning: Meaning,
        levels: impl Fn(usize) -> Vec<Frame> + Sync,
    ) -> Self {
        let stride = frames.div_ceil(gpu.device.limits().max_texture_array_layers as usize);
        let layers = frames.div_ceil(stride);
        let fits = |size: Size| size[0].max(size[1]) <= gpu.max_side() && 8 * size[0] * size[1] * layers <= MAX_BYTES;
        let first = (0..mip_count(size)).find(|level| fits(mip_size(size, *level))).unwrap_or(0);
        let view = array(gpu, mip_size(size, first), layers, mip_count(size) - first);
        (0..layers).into_par_iter().for_each(|layer| {
            let mut chain = levels(layer * stride);
            while chain.len() < mip_count(size) {
                chain.push(meaning.downsample(&chain[chain.len() - 1], mip_size(size, chain.len())));
            }
            for (mip_level, frame) in (0..).zip(&chain[first..]) {
                let [width, height] = frame[0].size.map(|side| side as u32);
                gpu.queue.write_texture(
                    wgpu::TexelCopyTextureInfo {
                        mip_level,
                        origin: wgpu::Origin3d { x: 0, y: 0, z: layer as u32 },
                        ..view.texture().as_image_copy()
                    },
                    &Encoding::Rgba16F.quantise(frame, &[1.0; 4], &[0.0; 4]),
                    wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(8 * width), rows_per_image: None },
                    wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
                );
            }
        });
        Self { view, stride }
    }

    pub fn still(gpu: &Gpu, frame: Frame, meaning: Meaning) -> Self {
        Self::new(gpu, frame[0].size, 1, meaning, |_| vec![frame.clone()])
    }

    pub(super) fn blank(gpu: &Gpu) -> wgpu::TextureView {
        array(gpu, [1, 1], 1, 1)
    }

    /// `placement` at this moment of the animation.
    pub fn at(&self, blend: FrameBlend, placement: Placement) -> Placement {
        Placement { layers: blend.frames.map(|frame| (frame / self.stride) as u32), share: blend.share, ..placement }
    }
}

fn array(gpu: &Gpu, size: Size, layers: usize, mips: usize) -> wgpu::TextureView {
    let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size[0] as u32, height: size[1] as u32, depth_or_array_layers: layers as u32 },
        mip_level_count: mips as u32,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: LIGHT,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
    });
    texture.create_view(&wgpu::TextureViewDescriptor {
        dimension: Some(wgpu::TextureViewDimension::D2Array),
        ..Default::default()
    })
}
