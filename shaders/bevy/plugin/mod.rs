//! The plugin, which runs each `Water`'s clock and draws it.

mod bake;
mod body;
mod material;
mod meshes;
mod textures;
mod water;

use bevy::camera::visibility::NoFrustumCulling;
use bevy::core_pipeline::prepass::DepthPrepass;
use bevy::image::CompressedImageFormatSupport;
use bevy::pbr::ScreenSpaceTransmission;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::settings::Backends;
use bevy::transform::helper::TransformHelper;

pub use bake::Bake;
use material::{SHADER, WaterMaterial};
pub use water::{Look, Water};

/// Add it after Bevy's own plugins. With no renderer, as on a server, it runs only the clock.
pub struct WaterPlugin;

/// The plugin's systems: in `PreUpdate` they advance the clock, and in `PostUpdate` they draw.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WaterSystems;

/// The size that an entity's mesh was made for.
#[derive(Component, PartialEq)]
struct MeshSize(Vec2);

/// The materials of an entity's lakes and rivers, each of which is a child of it.
#[derive(Component)]
struct BodyMaterials(Vec<Handle<WaterMaterial>>);

impl Plugin for WaterPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(PreUpdate, (advance, place).in_set(WaterSystems));
        if let Some(mut shaders) = app.world_mut().get_resource_mut::<Assets<Shader>>() {
            // Only an id that Bevy handed out can be refused.
            let _ = shaders.insert(&SHADER, super::shader());
            let draw = (place, add_materials, add_meshes, set_uniforms, set_body_uniforms, equip_cameras).chain();
            app.add_plugins(MaterialPlugin::<WaterMaterial>::default()).add_systems(
                PostUpdate,
                draw.in_set(WaterSystems).before(TransformSystems::Propagate).before(bevy::asset::AssetEventSystems),
            );
        }
    }
}

fn advance(time: Res<Time>, mut waters: Query<&mut Water>) {
    waters.iter_mut().filter(|water| water.playing).for_each(|mut water| water.time += time.delta_secs_f64());
}

fn place(transforms: TransformHelper, mut waters: Query<(Entity, &mut Water)>) -> Result {
    for (entity, mut water) in &mut waters {
        let transform = transforms.compute_global_transform(entity)?;
        water.centre = transform.translation();
        water.axis = transform.affine().x_axis.xz().normalize_or(Vec2::X);
    }
    Ok(())
}

fn add_materials(
    mut commands: Commands,
    waters: Query<(Entity, &Water), Added<Water>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<WaterMaterial>>,
    mut images: ResMut<Assets<Image>>,
    formats: Option<Res<CompressedImageFormatSupport>>,
) -> Result {
    for (entity, water) in &waters {
        let material =
            WaterMaterial::new(water.bake, &mut images, formats.as_ref().map(|formats| formats.0).unwrap_or_default())?;
        if water.bake.bodies.is_empty() {
            commands.entity(entity).insert(MeshMaterial3d(materials.add(material)));
            continue;
        }
        let spawn = |body: body::Body| {
            let handle = materials.add(material.with_field(images.add(body.image())));
            let place = Transform::from_translation(body.centre.into());
            commands.spawn((
                ChildOf(entity),
                place,
                Mesh3d(meshes.add(body.mesh())),
                MeshMaterial3d(handle.clone()),
                NoFrustumCulling,
            ));
            handle
        };
        let handles = water.bake.bodies().map(spawn).collect();
        commands.entity(entity).insert(BodyMaterials(handles));
    }
    Ok(())
}

fn add_meshes(
    mut commands: Commands,
    waters: Query<(Entity, &Water, Option<&MeshSize>)>,
    mut assets: ResMut<Assets<Mesh>>,
) {
    for (entity, water, _) in
        waters.iter().filter(|(_, water, built)| water.bake.bodies.is_empty() && *built != Some(&MeshSize(water.size)))
    {
        let spacing = water.bake.spacing;
        let mesh = if water.is_ocean() { meshes::ocean(spacing) } else { meshes::bounded(water.size, spacing) };
        commands.entity(entity).insert((Mesh3d(assets.add(mesh)), MeshSize(water.size)));
    }
}

fn set_uniforms(waters: Query<(&Water, &MeshMaterial3d<WaterMaterial>)>, mut materials: ResMut<Assets<WaterMaterial>>) {
    for (water, handle) in &waters {
        if let Some(mut material) = materials.get_mut(handle) {
            material.uniforms = water.into();
        }
    }
}

fn set_body_uniforms(waters: Query<(&Water, &BodyMaterials)>, mut materials: ResMut<Assets<WaterMaterial>>) {
    for (water, handles) in &waters {
        for (body, handle) in water.bake.bodies().zip(&handles.0) {
            if let Some(mut material) = materials.get_mut(handle) {
                material.uniforms = material::Uniforms::of_body(water, &body);
            }
        }
    }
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
