//! A bake's maps as images.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageAddressMode, ImageSampler, ImageSamplerDescriptor, ImageType};
use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension,
};

use super::bake::Bake;
use super::stored_map::{StoredMap, widen};

/// What all surfaces of one water share.
#[derive(Component)]
pub struct Textures {
    pub arrays: HashMap<&'static str, Handle<Image>>,
    pub lace: Handle<Image>,
}

impl Textures {
    pub fn new(bake: &Bake, images: &mut Assets<Image>, formats: CompressedImageFormats) -> Result<Self> {
        let mut arrays = HashMap::new();
        for &(name, bytes, ..) in bake.maps.iter().filter(|map| !["wb_lace", "band_height_map"].contains(&map.0)) {
            let image = decode(bytes, "ktx2", formats)?;
            let image = match (name, bake.map("band_height_map")) {
                ("band_slope_map", Some(heights)) => stacked(image, &decode(heights.1, "ktx2", formats)?),
                ("displacement_map", _) => image,
                _ => narrowed(image),
            };
            arrays.insert(name, images.add(array(image)));
        }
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

/// The bytes of each mip level, with all of its layers.
fn levels(image: &Image) -> impl Iterator<Item = &[u8]> {
    let (descriptor, mut rest) = (&image.texture_descriptor, image.data.as_deref().unwrap_or_default());
    let (across, down) = descriptor.format.block_dimensions();
    (0..descriptor.mip_level_count).filter_map(|level| descriptor.mip_level_size(level)).map(move |size| {
        let blocks = size.width.div_ceil(across) * size.height.div_ceil(down) * size.depth_or_array_layers;
        rest.split_off(..(blocks * descriptor.format.block_copy_size(None).unwrap_or(0)) as usize).unwrap_or_default()
    })
}

/// The bands' slopes and then their heights, so that both take one binding.
fn stacked(mut slopes: Image, heights: &Image) -> Image {
    let mut data = Vec::new();
    for (slopes, heights) in levels(&slopes).zip(levels(heights)) {
        data.extend_from_slice(slopes);
        data.extend(heights.as_chunks::<4>().0.iter().flat_map(|texel| [*texel, [0; 4]]).flatten());
    }
    slopes.texture_descriptor.size.depth_or_array_layers *= 2;
    Image { data: Some(data), ..slopes }
}

/// Three half floats that are not negative, in half the bytes: 9 bits each, and 5 for an exponent that they share.
fn narrowed(mut image: Image) -> Image {
    let pack = |texel: &[u8; 8]| {
        let value = Vec3::from([0, 2, 4].map(|at| widen([texel[at], texel[at + 1]])));
        let exponent = ((value.max_element() * 512.0 / 511.5).log2().floor() + 1.0).clamp(-15.0, 16.0);
        let [red, green, blue] =
            (value * (9.0 - exponent).exp2()).to_array().map(|part| (part + 0.5).min(511.0) as u32);
        (red | green << 9 | blue << 18 | ((exponent + 15.0) as u32) << 27).to_le_bytes()
    };
    if image.texture_descriptor.format == TextureFormat::Rgba16Float {
        image.texture_descriptor.format = TextureFormat::Rgb9e5Ufloat;
        image.data = image.data.map(|data| data.as_chunks().0.iter().flat_map(pack).collect());
    }
    image
}

/// An image as an array, even if it has one layer.
fn array(mut image: Image) -> Image {
    let layers = image.texture_descriptor.size.depth_or_array_layers;
    // OpenGL would take one layer for a plain texture, and a multiple of six for cube maps, so it gets one more.
    if layers == 1 || layers.is_multiple_of(6) {
        let longer = levels(&image).flat_map(|level| [level, &level[..level.len() / layers as usize]]);
        image.data = Some(longer.collect::<Vec<_>>().concat());
        image.texture_descriptor.size.depth_or_array_layers += 1;
    }
    let view = TextureViewDescriptor { dimension: Some(TextureViewDimension::D2Array), ..default() };
    Image { texture_view_descriptor: Some(view), ..image }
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
