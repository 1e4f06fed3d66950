//! The plugin, which runs each `Water`'s clock and draws it.

mod bake;
mod body;
mod buoyancy;
mod coast;
mod material;
mod meshes;
mod pools;
mod stored_map;
mod submerged;
mod textures;
mod water;
mod waves;

use bevy::camera::visibility::{NoFrustumCulling, VisibilitySystems};
use bevy::core_pipeline::prepass::DepthPrepass;
use bevy::image::CompressedImageFormatSupport;
use bevy::math::Affine3A;
use bevy::pbr::ScreenSpaceTransmission;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::settings::Backends;
use bevy::transform::helper::TransformHelper;

pub use bake::Bake;
pub use buoyancy::{Forces, Hull, Motion};
use material::{Coat, Pass, SHADER, WaterMaterial};
pub use submerged::SeenInWater;
use submerged::Submerged;
use textures::Textures;
pub use water::{Look, Water};

/// Add it after Bevy's own plugins. With no renderer, as on a server, it runs only the clock.
pub struct WaterPlugin;

/// The plugin's systems: in `PreUpdate` they advance the clock, and in `PostUpdate` they draw.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WaterSystems;

/// The children that draw a water, or each of its lakes and rivers, in each pass. They were made for this size and quality.
#[derive(Component)]
#[require(Submerged)]
struct Surfaces {
    made_for: (Vec2, bool),
    parts: Vec<(Entity, Handle<WaterMaterial>, Coat)>,
}

impl Plugin for WaterPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(PreUpdate, (advance, place).in_set(WaterSystems));
        if let Some(mut shaders) = app.world_mut().get_resource_mut::<Assets<Shader>>() {
            // Only an id that Bevy handed out can be refused.
            let _ = shaders.insert(&SHADER, super::shader());
            let draw = (place, add_textures, add_surfaces, submerged::find, set_uniforms, equip_cameras).chain();
            app.add_plugins(MaterialPlugin::<WaterMaterial>::default()).add_systems(
                PostUpdate,
                draw.in_set(WaterSystems)
                    .before(TransformSystems::Propagate)
                    .before(bevy::asset::AssetEventSystems)
                    .before(VisibilitySystems::VisibilityPropagate),
            );
        }
    }
}

fn advance(time: Res<Time>, mut waters: Query<&mut Water>) {
    waters.iter_mut().filter(|water| water.playing).for_each(|mut water| water.time += time.delta_secs_f64());
}

fn place(transforms: TransformHelper, mut waters: Query<(Entity, &mut Water)>) -> Result {
    for (entity, mut water) in &mut waters {
        let Affine3A { matrix3: axes, translation } = transforms.compute_global_transform(entity)?.affine();
        let [across, along] =
            [axes.x_axis, axes.z_axis].map(|axis| axis.with_y(0.0).normalize_or_zero() * axis.length());
        water.placement = Affine3A::from_cols(across, Vec3A::Y * axes.y_axis.length(), along, translation);
    }
    let all: Vec<&Water> = waters.iter().map(|(_, water)| water).collect();
    let shifts: Vec<Vec2> = all.iter().map(|water| pools::shift_of(water, &all)).collect();
    for ((_, mut water), shift) in waters.iter_mut().zip(shifts) {
        water.placement *= Affine3A::from_translation(-shift.extend(0.0).xzy());
        water.shift = shift;
    }
    Ok(())
}

fn add_textures(
    mut commands: Commands,
    waters: Query<(Entity, &Water), Added<Water>>,
    mut images: ResMut<Assets<Image>>,
    formats: Option<Res<CompressedImageFormatSupport>>,
) -> Result {
    let formats = formats.map(|formats| formats.0).unwrap_or_default();
    for (entity, water) in &waters {
        commands.entity(entity).insert(Textures::new(water.bake, &mut images, formats)?);
    }
    Ok(())
}

fn add_surfaces(
    mut commands: Commands,
    waters: Query<(Entity, &Water, &Textures, Option<&Surfaces>)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<WaterMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    for (entity, water, textures, old) in &waters {
        let made_for = (water.size, water.low_quality);
        if old.is_some_and(|old| old.made_for == made_for) {
            continue;
        }
        old.iter().flat_map(|old| &old.parts).for_each(|(part, ..)| commands.entity(*part).despawn());
        let mut parts = Vec::new();
        for body in water.bake.bodies().map(Some).chain(water.bake.has_open_water().then_some(None)) {
            let (mesh, grid) = meshes::of(water, body);
            let surface = WaterMaterial::new(water, body, grid, textures, &mut images);
            let (mesh, quad) = (meshes.add(mesh), meshes.add(Rectangle::from_length(2.0)));
            let of_quad = [Coat::Rest, Coat::Veil].map(|coat| (&quad, Pass { is_quad: true, coat }));
            let own = [Coat::Rest, Coat::Undercoat, Coat::Veil].map(|coat| (&mesh, Pass { is_quad: false, coat }));
            for (mesh, pass) in of_quad.into_iter().chain(own) {
                let material = materials.add(surface.for_pass(pass));
                let drawn = (Mesh3d(mesh.clone()), MeshMaterial3d(material.clone()), NoFrustumCulling);
                parts.push((commands.spawn((ChildOf(entity), drawn)).id(), material, pass.coat));
            }
        }
        commands.entity(entity).insert(Surfaces { made_for, parts });
    }
}

fn set_uniforms(
    waters: Query<(&Water, &Surfaces, &Submerged, &InheritedVisibility)>,
    mut visibilities: Query<&mut Visibility>,
    mut materials: ResMut<Assets<WaterMaterial>>,
) -> Result {
    let oceans = waters.iter().filter(|(.., shown)| shown.get()).filter_map(|(water, ..)| water.sea_level());
    let ocean = oceans.reduce(f32::max);
    for (water, surfaces, Submerged(things), _) in &waters {
        for (part, handle, coat) in &surfaces.parts {
            let is_drawn = *coat == Coat::Rest || !things.is_empty();
            visibilities.get_mut(*part)?.set_if_neq(if is_drawn { Visibility::Inherited } else { Visibility::Hidden });
            if let Some(mut material) = is_drawn.then(|| materials.get_mut(handle)).flatten() {
                material.update(water, ocean, things);
            }
        }
    }
    Ok(())
}

/// The water reads the colour of what lies behind it, and its depth. WebGL 2 cannot copy or read a depth buffer.
fn equip_cameras(
    mut commands: Commands,
    cameras: Query<Entity, Added<Camera3d>>,
    adapter: Option<Res<RenderAdapterInfo>>,
) {
    let reads_depth = adapter.is_some_and(|adapter| Backends::from(adapter.backend) != Backends::GL);
    for camera in &cameras {
        commands.entity(camera).insert_if_new(ScreenSpaceTransmission::default());
        if reads_depth {
            commands.entity(camera).insert_if_new(DepthPrepass);
        }
    }
}
