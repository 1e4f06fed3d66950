//! A bake's maps as images.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageAddressMode, ImageSampler, ImageSamplerDescriptor, ImageType};
use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension,
};

use super::bake::Bake;
use super::stored_map::StoredMap;

/// What all surfaces of one water share.
#[derive(Component)]
pub struct Textures {
    pub arrays: HashMap<&'static str, Handle<Image>>,
    pub lace: Handle<Image>,
}

impl Textures {
    pub fn new(bake: &Bake, images: &mut Assets<Image>, formats: CompressedImageFormats) -> Result<Self> {
        let maps = bake.maps.iter().filter(|map| map.0 != "wb_lace");
        let arrays = maps.map(|map| Ok((map.0, images.add(array(map.1, formats)?)))).collect::<Result<_>>()?;
        Ok(Self { arrays, lace: images.add(lace(bake.map("wb_lace").map(|map| map.1), formats)?) })
    }
}

/// One of a body's or a coast's two maps.
pub fn plain(map: StoredMap) -> Image {
    let size = Extent3d { width: map.size[0] as u32, height: map.size[1] as u32, depth_or_array_layers: 1 };
    let format = if map.channels == 2 { TextureFormat::Rg16Float } else { TextureFormat::Rgba16Float };
    Image::new(size, TextureDimension::D2, map.bytes.to_vec(), format, RenderAssetUsages::RENDER_WORLD)
}

fn decode(bytes: &[u8], extension: &str, formats: CompressedImageFormats) -> Result<Image> {
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    let (sampler, usage) = (ImageSampler::Descriptor(sampler), RenderAssetUsages::RENDER_WORLD);
    Ok(Image::from_buffer(bytes, ImageType::Extension(extension), formats, false, sampler, usage)?)
}

/// A KTX2 file as an array, even if it has one layer.
fn array(bytes: &[u8], formats: CompressedImageFormats) -> Result<Image> {
    let view = TextureViewDescriptor { dimension: Some(TextureViewDimension::D2Array), ..default() };
    let mut image = Image { texture_view_descriptor: Some(view), ..decode(bytes, "ktx2", formats)? };
    let layers = image.texture_descriptor.size.depth_or_array_layers;
    // OpenGL would take one layer for a plain texture, and a multiple of six for cube maps, so it gets one more.
    if layers == 1 || layers.is_multiple_of(6) {
        let (descriptor, data) = (&mut image.texture_descriptor, image.data.take().unwrap_or_default());
        let ((across, down), mut rest) = (descriptor.format.block_dimensions(), &data[..]);
        let levels = (0..descriptor.mip_level_count).filter_map(|level| descriptor.mip_level_size(level)).map(|size| {
            let blocks = size.width.div_ceil(across) * size.height.div_ceil(down);
            let layer = (blocks * descriptor.format.block_copy_size(None).unwrap_or(0)) as usize;
            let level = rest.split_off(..layer * layers as usize).unwrap_or_default();
            [level, &level[..layer.min(level.len())]].concat()
        });
        image.data = Some(levels.flatten().collect());
        descriptor.size.depth_or_array_layers += 1;
    }
    Ok(image)
}

/// The bake's own lace if it has one, and otherwise the usual one.
fn lace(baked: Option<&[u8]>, formats: CompressedImageFormats) -> Result<Image> {
    if let Some(bytes) = baked {
        return decode(bytes, "ktx2", formats);
    }
    let png = decode(include_bytes!("../lace.png"), "png", formats)?;
    let (side, pixels) = (png.width() as usize, png.data.unwrap_or_default());
    // Bevy makes no mips for a PNG.
    let top: Vec<u8> = pixels.iter().step_by(pixels.len() / (side * side)).copied().collect();
    let halved = |level: &Vec<u8>| {
        let side = level.len().isqrt();
        let mean =
            |at: usize| ([0, 1, side, side + 1].map(|step| u32::from(level[at + step])).iter().sum::<u32>() + 2) / 4;
        let corners = (0..level.len()).filter(|at| (at % side).is_multiple_of(2) && (at / side).is_multiple_of(2));
        (side > 1).then(|| corners.map(|at| mean(at) as u8).collect())
    };
    let levels: Vec<Vec<u8>> = std::iter::successors(Some(top), halved).collect();
    let size = Extent3d { width: side as u32, height: side as u32, depth_or_array_layers: 1 };
    let mut image = Image::new_uninit(size, TextureDimension::D2, TextureFormat::R8Unorm, png.asset_usage);
    image.texture_descriptor.mip_level_count = levels.len() as u32;
    Ok(Image { data: Some(levels.concat()), sampler: png.sampler, ..image })
}
