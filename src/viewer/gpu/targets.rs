//! The textures that passes fill, made when first needed.

use std::collections::HashMap;

use wgpu::{TextureFormat, TextureUsages, TextureView};

use super::Gpu;
use crate::math::grid::Size;

pub const LIGHT: TextureFormat = TextureFormat::Rgba16Float;

const SHADOW_SIDE: usize = 2048;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Attachment {
    /// The water in linear light, or the canvas.
    Picture,
    /// What lies behind the water, with its distance in alpha.
    Backdrop,
    /// With its cover in alpha, and -1 outside the stencil.
    Reflection,
    /// Pixels by which the near plane is under water.
    Mask,
    Shadow,
    Output,
    /// For each pixel, the number of the land's triangle, and in alpha of the body over it.
    Visibility,
    VisibilityDepth,
    MirrorVisibility,
    MirrorDepth,
    /// The sea's, with four samples a pixel.
    Depth,
}

impl Attachment {
    pub fn format(self) -> TextureFormat {
        match self {
            Self::Picture | Self::Backdrop | Self::Reflection | Self::Mask => LIGHT,
            Self::Output | Self::Visibility | Self::MirrorVisibility => TextureFormat::Rgba8Unorm,
            Self::Shadow | Self::VisibilityDepth | Self::Depth => TextureFormat::Depth32Float,
            Self::MirrorDepth => TextureFormat::Depth24PlusStencil8,
        }
    }

    pub fn samples(self) -> u32 {
        if self == Self::Depth { 4 } else { 1 }
    }

    /// Its size in a picture of this size. Waves blur a reflection, so half will do.
    fn size(self, picture: Size) -> Size {
        match self {
            Self::Shadow => [SHADOW_SIDE; 2],
            Self::Reflection | Self::MirrorVisibility | Self::MirrorDepth => picture.map(|side| side.div_ceil(2)),
            _ => picture,
        }
    }

    pub fn create(self, gpu: &Gpu, size: Size) -> TextureView {
        let mut usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        if !self.format().has_depth_aspect() {
            usage |= TextureUsages::COPY_SRC | TextureUsages::COPY_DST | TextureUsages::STORAGE_BINDING;
        }
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size[0] as u32, height: size[1] as u32, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: self.samples(),
            dimension: wgpu::TextureDimension::D2,
            format: self.format(),
            usage,
            view_formats: &[],
        };
        gpu.device.create_texture(&descriptor).create_view(&Default::default())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum RenderTarget {
    /// Which triangle and which body each pixel shows.
    Visibility,
    /// The same in a body's mirror, with a stencil.
    Mirror,
    /// Only how far away each sample is.
    Depth,
    Shadow,
    /// A picture of this size with no depth buffer.
    Canvas(Size),
    /// What is shown.
    Output,
}

impl RenderTarget {
    /// Its colour and its depth.
    pub(super) fn images(self) -> [Option<Attachment>; 2] {
        match self {
            Self::Visibility => [Some(Attachment::Visibility), Some(Attachment::VisibilityDepth)],
            Self::Depth => [None, Some(Attachment::Depth)],
            Self::Mirror => [Some(Attachment::MirrorVisibility), Some(Attachment::MirrorDepth)],
            Self::Shadow => [None, Some(Attachment::Shadow)],
            Self::Canvas(_) => [Some(Attachment::Picture), None],
            Self::Output => [Some(Attachment::Output), None],
        }
    }
}

#[derive(Default)]
pub struct Targets(HashMap<Attachment, TextureView>);

impl Targets {
    pub fn existing(&self, image: Attachment) -> Option<&TextureView> {
        self.0.get(&image)
    }

    pub fn sized(&mut self, gpu: &Gpu, image: Attachment, picture: Size) -> TextureView {
        let size = image.size(picture);
        self.0.retain(|kept, view| {
            *kept != image || [view.texture().width(), view.texture().height()] == size.map(|side| side as u32)
        });
        self.0.entry(image).or_insert_with(|| image.create(gpu, size)).clone()
    }
}
