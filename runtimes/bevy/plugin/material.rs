//! The material, which the plugin keeps in step with its `Water`.

use bevy::asset::uuid_handle;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError};
use bevy::shader::ShaderRef;

use super::body::Body;
use super::mirror::Mirrored;
use super::outline;
use super::textures::{self, Textures};
use super::water::Water;

pub const SHADER: Handle<Shader> = uuid_handle!("6d1f0c7e-52a4-4b0e-9c35-8e7a3b41d2f9");
/// The bit of `wb_features` for low quality.
const IS_LOW: i32 = 128;
/// The maps that each array can hold, in the order of their numbers in the shader. The first that the bake has is taken.
const ARRAYS: [&[&str]; 7] = [
    &["band_height_map"],
    &["band_slope_map"],
    &["height_map", "displacement_map"],
    &["normal_map", "normal2_map"],
    &["normal2_map", "normal_map"],
    &["foam_map"],
    &["caustics_map"],
];

/// As `Default`, which long arrays lack.
trait Zero {
    const ZERO: Self;
}

macro_rules! zero {
    ($($kind:ty = $zero:expr),+) => { $(impl Zero for $kind { const ZERO: Self = $zero; })+ };
}
zero!(i32 = 0, f32 = 0.0, Vec2 = Vec2::ZERO, Vec4 = Vec4::ZERO);

impl<const LENGTH: usize> Zero for [Vec4; LENGTH] {
    const ZERO: Self = [Vec4::ZERO; LENGTH];
}

macro_rules! uniforms {
    ($($name:ident: $kind:ty,)+) => {
        #[derive(Clone, ShaderType)]
        struct Uniforms {
            $($name: $kind,)+
        }

        impl Default for Uniforms {
            fn default() -> Self {
                Self { $($name: Zero::ZERO,)+ }
            }
        }
    };
}
include!("uniforms.rs");

/// `Playback` in surface.wgsl.
#[derive(Clone, Default, ShaderType)]
struct Playback {
    scales: [Vec4; 7],
    offsets: [Vec4; 7],
    clock: Vec4,
    features: IVec4,
}

/// Where a transparent thing lies in the water, that is drawn twice: before the thing with no depth, and after it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Coat {
    #[default]
    Rest = 1,
    Undercoat,
    Veil,
}

/// What a material draws.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pass {
    /// Whether that is the quad that shows the view from under water, and not the surface.
    pub is_quad: bool,
    pub coat: Coat,
}

impl From<&WaterMaterial> for Pass {
    fn from(material: &WaterMaterial) -> Self {
        material.pass
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(Pass)]
pub struct WaterMaterial {
    pass: Pass,
    #[uniform(0)]
    uniforms: Uniforms,
    #[uniform(1)]
    playback: Playback,
    // A browser may allow a stage only 16 textures, of which Bevy takes up to 7.
    #[texture(2, dimension = "2d_array")]
    bands_or_foam: Option<Handle<Image>>,
    #[texture(3, dimension = "2d_array")]
    shape: Option<Handle<Image>>,
    #[texture(4, dimension = "2d_array")]
    normal: Option<Handle<Image>>,
    #[texture(5, dimension = "2d_array")]
    second_normal_or_foam: Option<Handle<Image>>,
    #[texture(6, dimension = "2d_array")]
    caustics: Option<Handle<Image>>,
    #[texture(7)]
    #[sampler(8)]
    lace: Handle<Image>,
    #[texture(9)]
    field: Option<Handle<Image>>,
    #[texture(10)]
    level: Option<Handle<Image>>,
    #[texture(11)]
    mirror: Option<Handle<Image>>,
}

/// What a water takes notice of in one frame. The lists are the shader's rows.
pub struct Surroundings<'a> {
    /// The level of the highest ocean.
    pub ocean: Option<f32>,
    pub things: &'a [[Vec4; 4]],
    pub wakes: Vec<Vec4>,
    pub dry: Vec<Vec4>,
    pub lamps: Vec<Vec4>,
    pub mirrored: &'a Mirrored,
}

/// The values, and zeros after them.
fn padded<T: Default, const LENGTH: usize>(values: impl IntoIterator<Item = T>) -> [T; LENGTH] {
    let mut values = values.into_iter().fuse();
    std::array::from_fn(|_| values.next().unwrap_or_default())
}

impl WaterMaterial {
    /// For a water or one of its bodies, on a mesh with this `grid`.
    pub fn new(water: &Water, body: Option<Body>, grid: Vec2, textures: &Textures, images: &mut Assets<Image>) -> Self {
        let bake = water.bake;
        let own = |name: &str| bake.map(&format!("{}{name}", body?.prefix));
        let maps = ARRAYS.map(|names| names.iter().find_map(|name| own(name).or(bake.map(name))));
        let [_, bands, shape, normal, second_normal, foam, caustics] =
            maps.map(|map| textures.arrays.get(map?.0).cloned());
        let vector = |values: &[f32]| Vec4::from_array(padded(values.iter().copied()));
        // One bit for each map that has one channel.
        let greys =
            maps.iter().rev().fold(0, |bits, map| 2 * bits + i32::from(map.is_some_and(|map| map.2.len() == 1)));
        let playback = Playback {
            scales: maps.map(|map| map.map_or(Vec4::ZERO, |map| vector(map.2))),
            offsets: maps.map(|map| map.map_or(Vec4::ZERO, |map| vector(map.3))),
            clock: Vec4::new(bake.duration as f32, bake.frames as f32, bake.loops.into(), bake.cross_fades.into()),
            features: IVec4::new(bake.features | if water.low_quality { IS_LOW } else { 0 }, greys, 0, 0),
        };
        let coast = bake.coast().filter(|_| body.is_none());
        let open = coast.map_or((Vec3::ZERO, 0.5 * water.size), |coast| (Vec3::Y * coast.level, Vec2::ZERO));
        let narrowed =
            |values: &'static [f64]| values.chunks(4).map(|four| bevy::math::DVec4::from_slice(four).as_vec4());
        let of_body = body.iter().flat_map(|body| body.uniforms.chunks(4)).map(Vec4::from_slice);
        let (centre, half) = body.map_or(open, |body| (body.centre.as_vec3(), body.extent.xy()));
        let edges = outline::rows(&water.edges);
        let uniforms = Uniforms {
            walls: (water.walls && !edges.is_empty()).into(),
            outline_rows: edges.len() as i32,
            outline: padded(edges),
            bands: padded(narrowed(bake.bands)),
            body: padded(of_body.chain(coast.iter().flat_map(|coast| narrowed(coast.uniforms)))),
            bounds: if half.min_element() > 0.0 { Vec4::new(centre.x, centre.z, half.x, half.y) } else { Vec4::ZERO },
            level: centre.y,
            depth: body.map_or(0.0, |body| body.extent.z),
            grid,
            foam_settings: Vec4::from_slice(bake.foam),
            fine_variance: Vec4::from_slice(bake.lost_variance),
            coarse_variance: Vec4::from_slice(&bake.lost_variance[4..]),
            normal_size: Vec2::new(bake.size[0] as f32, bake.size[1] as f32),
            tile: Vec2::new(bake.tile[0] as f32, bake.tile[1] as f32),
            query_texel: bake.query_texel,
            choppiness: bake.choppiness,
            band_count: bake.slopes.1 as i32,
            peak_band: bake.peak as i32,
            caustics_band: bake.caustics_band,
            ..default()
        };
        let own = body.map(|body| [body.field, body.levels]).or(coast.map(|coast| [coast.bed, coast.swell]));
        let [field, level] = [0, 1].map(|index| own.map(|maps| images.add(textures::plain(maps[index]))));
        let lace = textures.lace.clone();
        Self {
            pass: Pass::default(),
            uniforms,
            playback,
            second_normal_or_foam: bands.clone().and(foam.clone()).or(second_normal),
            bands_or_foam: bands.or(foam),
            shape,
            normal,
            caustics,
            lace,
            field,
            level,
            mirror: None,
        }
    }

    pub fn for_pass(&self, pass: Pass) -> Self {
        let features = self.playback.features.with_z(pass.is_quad.into()).with_w(pass.coat as i32);
        Self { pass, playback: Playback { features, ..self.playback }, ..self.clone() }
    }

    /// Sets what may change in any frame.
    pub fn update(&mut self, water: &Water, around: &Surroundings) {
        let &Water { bake, time, wave_height, wind_speed, placement, .. } = water;
        let Surroundings { ocean, things, wakes, dry, lamps, mirrored } = around;
        self.mirror.clone_from(&mirrored.picture);
        self.uniforms = Uniforms {
            band_states: padded(bake.band_states(time, wind_speed)),
            wind: Vec3::from([0, 1, 2].map(|column| bake.weather(wind_speed, column))).extend(0.0),
            spindrift: water.spindrift(),
            rain: Vec2::new(water.rain.clamp(0.0, 1.0), time.rem_euclid(600.0) as f32),
            wakes: padded(wakes.iter().copied()),
            wake_rows: wakes.len() as i32,
            dry: padded(dry.iter().copied()),
            dry_rows: dry.len() as i32,
            lamps: padded(lamps.iter().copied()),
            lamp_rows: lamps.len() as i32,
            mirror_view: mirrored.view,
            thing_count: things.len() as i32,
            things: padded(things.concat()),
            controls: padded(water.look.uniforms()),
            origin: placement.translation.extend(placement.y_axis.y),
            axes: Vec4::new(placement.x_axis.x, placement.x_axis.z, placement.z_axis.x, placement.z_axis.z),
            bounds: self.uniforms.bounds.with_xy(if bake.bodies.is_empty() {
                water.shift
            } else {
                self.uniforms.bounds.xy()
            }),
            ocean: ocean.map_or(Vec2::ZERO, |level| Vec2::new(level, 1.0)),
            scroll: bake.scrolled(time).as_vec2(),
            depth: if bake.bodies.is_empty() { water.depth } else { self.uniforms.depth },
            time: time.rem_euclid(bake.period) as f32,
            wave_height,
            reach: water.reach().max(0.001),
            ..self.uniforms
        };
    }

    fn is_low(&self) -> bool {
        self.playback.features.x & IS_LOW != 0
    }
}

impl Material for WaterMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.is_low() || self.pass.coat == Coat::Veil { AlphaMode::Blend } else { AlphaMode::Opaque }
    }

    /// The quad is sorted first, and then the surface, before the game's own transparent things. The veils come last.
    fn depth_bias(&self) -> f32 {
        match self.pass {
            Pass { coat: Coat::Veil, .. } => 1e6,
            Pass { is_quad: true, .. } => -3e6,
            Pass { coat: Coat::Rest, .. } => -2e6,
            Pass { coat: Coat::Undercoat, .. } => -1e6,
        }
    }

    fn reads_view_transmission_texture(&self) -> bool {
        !self.is_low()
    }

    /// The depth prepass must show what lies under the water.
    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    /// The surface is seen from below too, and a wave hides those behind it even when it is blended.
    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.primitive.cull_mode = None;
        if let Some(depth) = &mut descriptor.depth_stencil {
            depth.depth_write_enabled = (key.bind_group_data == Pass::default()).into();
        }
        Ok(())
    }
}
