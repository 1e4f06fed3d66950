//! The material, which the plugin keeps in step with its `Water`.

use bevy::asset::uuid_handle;
use bevy::image::CompressedImageFormats;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError};
use bevy::shader::ShaderRef;

use super::body::Body;
use super::meshes::{HALF_SIDE, MAX_CELLS};
use super::water::MAX_SPLASHES;
use super::{Bake, Water, textures};

pub const SHADER: Handle<Shader> = uuid_handle!("6d1f0c7e-52a4-4b0e-9c35-8e7a3b41d2f9");
const SPLASH_SECONDS: f32 = 4.0;
/// The maps that each array can hold, in the order of the bindings. The first that the bake has is taken.
const ARRAYS: [&[&str]; 5] = [
    &["band_height", "height", "displacement"],
    &["band_slope", "normal", "normal2"],
    &["normal2", "normal"],
    &["foam"],
    &["caustics"],
];

/// `wb_Uniforms` in the shader. A field with no comment is that of the same name in `Water`, `Look` or `Bake`.
#[derive(Clone, Default, ShaderType)]
pub struct Uniforms {
    bands: [Vec4; 16],
    band_states: [Vec4; 16],
    /// Each splash's x and z, age and strength.
    splashes: [Vec4; MAX_SPLASHES],
    /// Each array's scale, with its channels in w, and its offset.
    decoding: [Vec4; 10],
    /// One lake's or river's constants.
    body: [Vec4; 8],
    foam_settings: Vec4,
    fine_variance: Vec4,
    coarse_variance: Vec4,
    /// A bounded surface's centre and x axis.
    placement: Vec4,
    /// A flipbook's duration and frames, and whether it loops and cross-fades.
    clock: Vec4,
    /// Half of a bounded surface's size, and its depth.
    extent: Vec3,
    level: f32,
    color: Vec3,
    clarity: f32,
    foam_color: Vec3,
    crest_foam: f32,
    /// The metres between the finest vertices, and the cells from the middle of an ocean's ring to its edge.
    grid: Vec2,
    tile: Vec2,
    /// Metres that a still has scrolled.
    scroll: Vec2,
    time: f32,
    wave_height: f32,
    reach: f32,
    choppiness: f32,
    /// The metres of a texel in the copy that queries read.
    query_texel: f32,
    green: f32,
    refraction: f32,
    caustics: f32,
    crest_glow: f32,
    edge_foam_width: f32,
    foam_pattern_size: f32,
    is_toon: u32,
    band_count: i32,
    caustics_band: i32,
    splash_count: i32,
    is_body: u32,
    reflects_banks: u32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct WaterMaterial {
    #[uniform(0)]
    pub uniforms: Uniforms,
    #[texture(1, dimension = "2d_array")]
    shape: Option<Handle<Image>>,
    #[texture(2, dimension = "2d_array")]
    normal: Option<Handle<Image>>,
    #[texture(3, dimension = "2d_array")]
    second_normal: Option<Handle<Image>>,
    #[texture(4, dimension = "2d_array")]
    foam: Option<Handle<Image>>,
    #[texture(5, dimension = "2d_array")]
    caustics: Option<Handle<Image>>,
    #[texture(6)]
    #[sampler(7)]
    lace: Handle<Image>,
    /// A lake's or river's flow, shore and foam.
    #[texture(8)]
    field: Option<Handle<Image>>,
}

fn find(bake: &'static Bake, names: &[&str]) -> Option<&'static super::bake::Map> {
    names.iter().find_map(|name| bake.maps.iter().find(|map| map.0 == *name))
}

impl WaterMaterial {
    pub fn new(bake: &'static Bake, images: &mut Assets<Image>, formats: CompressedImageFormats) -> Result<Self> {
        let mut handles = std::collections::HashMap::new();
        for (name, bytes, ..) in bake.maps.iter().filter(|map| map.0 != "lace") {
            handles.insert(*name, images.add(textures::array(bytes, formats)?));
        }
        let [shape, normal, second_normal, foam, caustics] =
            ARRAYS.map(|names| find(bake, names).map(|map| handles[map.0].clone()));
        let lace = images.add(textures::lace(find(bake, &["lace"]).map(|map| map.1), formats)?);
        Ok(Self { uniforms: default(), shape, normal, second_normal, foam, caustics, lace, field: None })
    }

    pub fn with_field(&self, field: Handle<Image>) -> Self {
        Self { field: Some(field), ..self.clone() }
    }
}

impl Material for WaterMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn reads_view_transmission_texture(&self) -> bool {
        true
    }

    /// The depth prepass must show what lies under the water.
    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    /// A crest that folds over shows its back.
    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.primitive.cull_mode = None;
        Ok(())
    }
}

/// The values, and zeros after them.
fn padded<T: Default, const LENGTH: usize>(values: impl IntoIterator<Item = T>) -> [T; LENGTH] {
    let mut values = values.into_iter().fuse();
    std::array::from_fn(|_| values.next().unwrap_or_default())
}

impl From<&Water> for Uniforms {
    fn from(water @ &Water { bake, look, time, wave_height, centre, axis, .. }: &Water) -> Self {
        let ring =
            |(position, start, strength): &(Vec2, f64, f32)| position.extend((time - start) as f32).extend(*strength);
        let rings: Vec<Vec4> =
            water.splashes.iter().map(ring).filter(|ring| (0.0..SPLASH_SECONDS).contains(&ring.z)).collect();
        let decoding = ARRAYS.map(|names| {
            find(bake, names).map_or([Vec4::ZERO; 2], |(_, _, scale, offset)| {
                let [scales, offsets] = [scale, offset].map(|values| Vec3::from_array(padded(values.iter().copied())));
                [scales.extend(scale.len() as f32), offsets.extend(0.0)]
            })
        });
        let size = if water.is_ocean() { Vec2::ZERO } else { water.size };
        Self {
            bands: padded(bake.bands.iter().map(|band| Vec4::from(*band))),
            band_states: padded((0..bake.bands.len()).map(|band| bake.band_state(band, time))),
            splash_count: rings.len() as i32,
            splashes: padded(rings),
            decoding: padded(decoding.into_iter().flatten()),
            foam_settings: bake.foam.into(),
            fine_variance: bake.lost_variance[0].into(),
            coarse_variance: bake.lost_variance[1].into(),
            placement: Vec4::new(centre.x, centre.z, axis.x, axis.y),
            clock: Vec4::new(bake.duration as f32, bake.layers as f32, bake.loops.into(), bake.cross_fades.into()),
            extent: (0.5 * size).extend(water.depth),
            level: centre.y,
            color: look.color.to_linear().to_vec3(),
            clarity: look.clarity,
            foam_color: look.foam_color.to_linear().to_vec3(),
            crest_foam: look.crest_foam,
            grid: Vec2::new(bake.spacing.max(size.max_element() / MAX_CELLS), HALF_SIDE as f32),
            tile: bake.tile.map(|side| side as f32).into(),
            scroll: bake.scrolled(time).as_vec2(),
            time: time.rem_euclid(bake.period) as f32,
            wave_height,
            reach: (wave_height * bake.reach).max(0.001),
            choppiness: bake.choppiness,
            query_texel: bake.tile[0] as f32 / bake.size[0] as f32,
            green: bake.green,
            refraction: look.refraction,
            caustics: look.caustics,
            crest_glow: look.crest_glow,
            edge_foam_width: look.edge_foam_width,
            foam_pattern_size: look.foam_pattern_size,
            is_toon: look.toon.into(),
            band_count: bake.bands.len() as i32,
            caustics_band: bake.caustics_band,
            reflects_banks: look.reflects_banks.into(),
            ..default()
        }
    }
}

impl Uniforms {
    pub fn of_body(water: &Water, body: &Body) -> Self {
        let centre = water.centre + water.heading() * Vec3::from(body.centre);
        Self {
            body: padded(body.uniforms.chunks(4).map(Vec4::from_slice)),
            placement: Vec4::new(centre.x, centre.z, water.axis.x, water.axis.y),
            extent: body.extent.into(),
            level: centre.y,
            is_body: 1,
            ..water.into()
        }
    }
}
