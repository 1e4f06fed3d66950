//! The textures that passes draw into, made when first needed.

use std::collections::HashMap;

use wgpu::{TextureFormat, TextureUsages, TextureView};

use super::pipelines::{DEPTH, LIGHT, SAMPLES, SHADOW, SHOWN};
use super::{Gpu, Target};
use crate::grid::Size;

const SHADOW_SIDE: usize = 2048;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Image {
    /// The resolved scene, or the canvas.
    Picture,
    Backdrop,
    Reflection,
    Mask,
    Shadow,
    Output,
    SceneSamples,
    SceneDepth,
    ReflectionSamples,
    ReflectionDepth,
}

/// What one pass draws into.
pub struct Attachments {
    pub color: Option<TextureView>,
    pub resolve: Option<TextureView>,
    pub depth: Option<TextureView>,
}

#[derive(Default)]
pub struct Targets(HashMap<Image, TextureView>);

pub fn texture(gpu: &Gpu, size: Size, format: TextureFormat, samples: u32) -> TextureView {
    let plain = if samples == 1 && format != SHADOW {
        TextureUsages::COPY_SRC | TextureUsages::COPY_DST
    } else {
        TextureUsages::empty()
    };
    let readable = if samples == 1 { TextureUsages::TEXTURE_BINDING } else { TextureUsages::empty() };
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size[0] as u32, height: size[1] as u32, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: samples,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT | plain | readable,
        view_formats: &[],
    };
    gpu.device.create_texture(&descriptor).create_view(&Default::default())
}

impl Targets {
    pub fn existing(&self, image: Image) -> Option<&TextureView> {
        self.0.get(&image)
    }

    pub fn sized(&mut self, gpu: &Gpu, image: Image, size: Size) -> TextureView {
        let (format, samples) = match image {
            Image::Picture | Image::Backdrop | Image::Reflection | Image::Mask => (LIGHT, 1),
            Image::Shadow => (SHADOW, 1),
            Image::Output => (SHOWN, 1),
            Image::SceneSamples | Image::ReflectionSamples => (LIGHT, SAMPLES),
            Image::SceneDepth | Image::ReflectionDepth => (DEPTH, SAMPLES),
        };
        self.0.retain(|kept, view| {
            *kept != image || [view.texture().width(), view.texture().height()] == size.map(|side| side as u32)
        });
        self.0.entry(image).or_insert_with(|| texture(gpu, size, format, samples)).clone()
    }

    pub fn attachments(&mut self, gpu: &Gpu, target: Target, size: Size) -> Attachments {
        let (images, size) = match target {
            Target::Scene => ([Some(Image::SceneSamples), Some(Image::Picture), Some(Image::SceneDepth)], size),
            Target::Reflection => {
                ([Some(Image::ReflectionSamples), Some(Image::Reflection), Some(Image::ReflectionDepth)], size)
            }
            Target::Shadow => ([None, None, Some(Image::Shadow)], [SHADOW_SIDE; 2]),
            Target::Mask => ([Some(Image::Mask), None, None], size),
            Target::Canvas(size) => ([Some(Image::Picture), None, None], size),
            Target::Output => ([Some(Image::Output), None, None], size),
        };
        let [color, resolve, depth] = images.map(|image| image.map(|image| self.sized(gpu, image, size)));
        Attachments { color, resolve, depth }
    }
}
