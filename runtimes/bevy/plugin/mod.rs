//! The plugin, which runs each `Water`'s clock and draws it.

mod bake;
mod body;
mod buoyancy;
mod coast;
mod dry_volume;
mod hulls;
mod kelvin;
mod lamps;
mod material;
mod meshes;
mod mirror;
mod outline;
mod pools;
mod stored_map;
mod submerged;
mod textures;
mod track;
mod wakes;
mod water;
mod waves;

use bevy::camera::Exposure;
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
use dry_volume::Convex;
pub use dry_volume::DryVolume;
pub use hulls::{EnteredWater, ExitedWater};
use material::{Coat, Pass, SHADER, Surroundings, WaterMaterial};
use mirror::{IsViewer, Mirrored};
pub use outline::Shape;
pub use submerged::SeenInWater;
use submerged::Submerged;
use textures::Textures;
pub use wakes::Wake;
pub use water::{Look, Water};

/// Add it after Bevy's own plugins. With no renderer, as on a server, it runs only the clock and the wakes.
pub struct WaterPlugin;

/// The plugin's systems: in `PreUpdate` they advance the clock, and in `PostUpdate` they draw.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WaterSystems;

/// The children that draw a water, or each of its lakes and rivers, in each pass. They were made for this shape and quality.
#[derive(Component)]
#[require(Submerged, Mirrored)]
struct Surfaces {
    made_for: ((Shape, Vec2, bool), bool),
    /// It has the material of the first surface.
    spray: Entity,
    parts: Vec<(Entity, Handle<WaterMaterial>, Coat)>,
}

impl Plugin for WaterPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(PreUpdate, (advance, shape, place).chain().in_set(WaterSystems));
        let follow = (shape, place, hulls::follow_wakes, hulls::notice_entries).chain();
        app.add_message::<EnteredWater>().add_message::<ExitedWater>();
        app.add_systems(PostUpdate, follow.in_set(WaterSystems).before(TransformSystems::Propagate));
        if let Some(mut shaders) = app.world_mut().get_resource_mut::<Assets<Shader>>() {
            // Only an id that Bevy handed out can be refused.
            let _ = shaders.insert(&SHADER, super::shader());
            let look_around = (submerged::find, dry_volume::shape, mirror::follow);
            let draw = (add_textures, add_surfaces, look_around, set_uniforms, equip_cameras).chain();
            app.add_plugins(MaterialPlugin::<WaterMaterial>::default()).add_systems(
                PostUpdate,
                draw.in_set(WaterSystems)
                    .after(hulls::notice_entries)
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

fn shape(mut waters: Query<&mut Water>, meshes: Option<Res<Assets<Mesh>>>) {
    for mut water in waters.iter_mut().filter(|water| water.bake.bodies.is_empty() && water.bake.coasts.is_empty()) {
        if (&water.shape, water.size, water.walls) == (&water.shaped_for.0, water.shaped_for.1, water.shaped_for.2) {
            continue;
        }
        let loaded = |mesh| meshes::triangles_of(meshes.as_deref()?, mesh);
        let edges = match &water.shape {
            Shape::Outline(points) => Some(outline::of_points(points)),
            Shape::Mesh(mesh) => loaded(mesh).map(|triangles| outline::of_triangles(&triangles)),
            shape if water.is_ocean() || (*shape == Shape::Rectangle && !water.walls) => Some(Vec::new()),
            shape => Some(outline::of_size(water.size, *shape == Shape::Round)),
        };
        let Some(edges) = edges else { continue };
        if matches!(water.shape, Shape::Outline(_) | Shape::Mesh(_)) {
            water.size = outline::size_of(&edges).max(Vec2::splat(0.01));
        }
        (water.edges, water.shaped_for) = (edges, (water.shape.clone(), water.size, water.walls));
    }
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
        let made_for = ((water.shaped_for.0.clone(), water.size, water.walls), water.low_quality);
        if old.is_some_and(|old| old.made_for == made_for) {
            continue;
        }
        old.iter().flat_map(|old| &old.parts).for_each(|(part, ..)| commands.entity(*part).despawn());
        old.iter().for_each(|old| commands.entity(old.spray).despawn());
        let mut parts = Vec::new();
        for body in water.bake.has_open_water().then_some(None).into_iter().chain(water.bake.bodies().map(Some)) {
            let (mesh, grid) = meshes::of(water, body);
            let surface = WaterMaterial::new(water, body, grid, textures, &mut images);
            let (mesh, quad) = (meshes.add(mesh), meshes.add(Rectangle::from_length(2.0)));
            let of_quad = [Coat::Rest, Coat::Veil].map(|coat| (&quad, Pass { is_quad: true, coat }));
            let own = [Coat::Rest, Coat::Undercoat, Coat::Veil].map(|coat| (&mesh, Pass { is_quad: false, coat }));
            for (mesh, pass) in own.into_iter().chain(of_quad) {
                let material = materials.add(surface.for_pass(pass));
                let drawn = (Mesh3d(mesh.clone()), MeshMaterial3d(material.clone()), NoFrustumCulling);
                parts.push((commands.spawn((ChildOf(entity), drawn)).id(), material, pass.coat));
            }
        }
        let drawn = (Mesh3d(meshes.add(meshes::spray())), MeshMaterial3d(parts[0].1.clone()), NoFrustumCulling);
        let spray = commands.spawn((ChildOf(entity), drawn, Visibility::Hidden)).id();
        commands.entity(entity).insert(Surfaces { made_for, spray, parts });
    }
}

fn set_uniforms(
    waters: Query<(&Water, &Surfaces, &Submerged, &Mirrored, &InheritedVisibility)>,
    cameras: Query<(&Camera, &GlobalTransform, &Exposure), IsViewer>,
    volumes: Query<(&Convex, &InheritedVisibility)>,
    lamps: Query<lamps::Lamp>,
    mut visibilities: Query<&mut Visibility>,
    mut materials: ResMut<Assets<WaterMaterial>>,
) -> Result {
    let oceans = waters.iter().filter(|(.., shown)| shown.get()).filter_map(|(water, ..)| water.sea_level());
    let ocean = oceans.reduce(f32::max);
    let viewer = cameras.iter().find(|(camera, ..)| camera.is_active);
    let (eye, exposure) = viewer.map(|(_, at, exposure)| (at.translation(), exposure.exposure())).unwrap_or_default();
    let visibility = |is_drawn: bool| if is_drawn { Visibility::Inherited } else { Visibility::Hidden };
    for (water, surfaces, Submerged(things), mirrored, _) in &waters {
        let origin = Vec3::from(water.placement.translation);
        let shown = volumes.iter().filter(|(_, shown)| shown.get()).map(|(volume, _)| volume).collect();
        let (wakes, dry) = (water.wakes.rows(water.time, (eye - origin).xz()), dry_volume::rows(shown, origin, eye));
        let around =
            Surroundings { ocean, things, wakes, dry, lamps: lamps::rows(&lamps, water, eye, exposure), mirrored };
        visibilities.get_mut(surfaces.spray)?.set_if_neq(visibility(water.has_spray()));
        for (part, handle, coat) in &surfaces.parts {
            let is_drawn = *coat == Coat::Rest || !things.is_empty();
            visibilities.get_mut(*part)?.set_if_neq(visibility(is_drawn));
            if let Some(mut material) = is_drawn.then(|| materials.get_mut(handle)).flatten() {
                material.update(water, &around);
            }
        }
    }
    Ok(())
}

/// The water reads the colour of what lies behind it, and its depth. WebGL 2 cannot copy or read a depth buffer.
fn equip_cameras(
    mut commands: Commands,
    cameras: Query<Entity, (Added<Camera3d>, IsViewer)>,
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
