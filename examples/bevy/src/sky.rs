//! A clear sky, as a background and as the environment that the water reflects. A game would load a cube map.

use bevy::asset::RenderAssetUsages;
use bevy::light::Skybox;
use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension,
};

const SIDE: u32 = 128;
/// Candela a square metre, which Bevy's default exposure shows as white.
const BRIGHTNESS: f32 = 1000.0;

/// For a camera.
pub fn components(images: &mut Assets<Image>) -> impl Bundle {
    let (zenith, horizon) = (Color::srgb(0.3, 0.5, 0.79), Color::srgb(0.76, 0.86, 0.96));
    let texel = |index: u32| {
        let place = (UVec2::new(index % SIDE, index / SIDE % SIDE).as_vec2() + 0.5) * 2.0 / SIDE as f32 - 1.0;
        // Faces 2 and 3 are the top and the bottom.
        let rise = if index / (SIDE * SIDE) / 2 == 1 { 1.0 } else { place.y.abs() } / place.extend(1.0).length();
        Srgba::from(zenith.to_linear().mix(&horizon.to_linear(), (1.0 - rise).powi(5))).to_u8_array()
    };
    let size = Extent3d { width: SIDE, height: SIDE, depth_or_array_layers: 6 };
    let pixels = (0..6 * SIDE * SIDE).flat_map(texel).collect();
    let mut image =
        Image::new(size, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::Cube), ..default() });
    let sky = images.add(image);
    (
        Skybox { image: Some(sky.clone()), brightness: BRIGHTNESS, ..default() },
        EnvironmentMapLight { diffuse_map: sky.clone(), specular_map: sky, intensity: BRIGHTNESS, ..default() },
    )
}
