//! Draws the scene from a camera's mirror image, for the shader's `wb_mirrored_scene`.

use std::f32::consts::FRAC_PI_2;

use bevy::camera::{Exposure, RenderTarget, SubCameraView};
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::transform::helper::TransformHelper;

use super::water::Water;

const PIXELS: u32 = 1024;
/// The picture reaches this many times the eye's height. Flatter rays are found on the screen.
const REACH: f32 = 7.0;

/// The camera of a water's mirror. It is a child of none, and goes when its water does.
#[derive(Component)]
#[relationship(relationship_target = Mirrors)]
pub struct MirrorOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = MirrorOf, linked_spawn)]
pub struct Mirrors(Vec<Entity>);

/// A water's picture, and the shader's `wb_mirror_view`.
#[derive(Component, Default)]
pub struct Mirrored {
    pub picture: Option<Handle<Image>>,
    pub view: [Vec4; 2],
}

type Viewer = (Entity, &'static Camera, &'static Projection, &'static Exposure, Option<&'static EnvironmentMapLight>);
pub type IsViewer = (With<Camera3d>, Without<MirrorOf>);

pub fn follow(
    mut commands: Commands,
    mut waters: Query<(Entity, &Water, &mut Mirrored, Option<&Mirrors>)>,
    cameras: Query<Viewer, IsViewer>,
    transforms: TransformHelper,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let Some((viewer, _, projection, exposure, sky)) = cameras.iter().find(|(_, camera, ..)| camera.is_active) else {
        return Ok(());
    };
    for (entity, water, mut mirrored, own) in &mut waters {
        let placed = transforms.compute_global_transform(viewer)?;
        let (eye, origin) = (placed.translation(), Vec3::from(water.placement.translation));
        let rise = if water.mirror { eye.y - water.level_at(eye) } else { 0.0 };
        let (Projection::Perspective(lens), true) = (projection, rise > 0.05) else {
            mirrored.view = default();
            own.iter().flat_map(|own| own.iter()).for_each(|camera| commands.entity(camera).despawn());
            continue;
        };
        let crossing = |sample: i32| {
            let aside = IVec2::new(sample % 3 - 1, sample / 3 - 1).as_vec2() * Vec2::new(lens.aspect_ratio, 1.0);
            let ray = (placed.rotation() * (aside * (0.5 * lens.fov).tan()).extend(-1.0)).normalize();
            rise * (ray.xz() / (-ray.y).max(0.01)).clamp_length_max(REACH)
        };
        let window = (0..9).map(crossing).fold(Rect::EMPTY, |window, at| window.union_point(at));
        let (middle, side) = (window.center(), 1.2 * window.size().max_element());
        let full = (PIXELS as f32 * (2.0 * middle.abs().max_element() / side + 1.0)).ceil();
        let offset = 0.5 * (full - PIXELS as f32) + middle * Vec2::new(1.0, -1.0) * PIXELS as f32 / side;
        let part = SubCameraView { full_size: UVec2::splat(full as u32), offset, size: UVec2::splat(PIXELS) };
        let fov = 2.0 * (0.5 * side * full / PIXELS as f32).atan2(rise);
        let near_clip_plane = Vec4::new(0.0, 0.0, -1.0, -rise);
        let lens = PerspectiveProjection { fov, aspect_ratio: 1.0, near: rise, far: rise + lens.far, near_clip_plane };
        let blank = || images.add(Image::new_target_texture(PIXELS, PIXELS, TextureFormat::Rgba8UnormSrgb, None));
        let target = RenderTarget::from(mirrored.picture.get_or_insert_with(blank).clone());
        let camera = own.and_then(|own| own.iter().next()).unwrap_or_else(|| {
            let settings = Camera { order: -1000, clear_color: Color::NONE.into(), ..default() };
            commands.spawn((MirrorOf(entity), Camera3d::default(), settings, target, Tonemapping::None)).id()
        });
        let upward =
            Transform::from_translation(eye - 2.0 * rise * Vec3::Y).with_rotation(Quat::from_rotation_x(FRAC_PI_2));
        commands.entity(camera).insert((upward, Projection::from(lens), *exposure));
        commands.entity(camera).entry::<Camera>().and_modify(move |mut camera| camera.sub_camera_view = Some(part));
        sky.into_iter().for_each(|sky| _ = commands.entity(camera).insert_if_new(sky.clone()));
        let eye = eye - origin;
        mirrored.view = [eye.extend(eye.y - rise), (eye.xz() + middle).extend(side).extend(0.0)];
    }
    Ok(())
}
