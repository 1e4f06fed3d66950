//! Finds the transparent things in each water, for its veils.

use bevy::camera::primitives::Aabb;
use bevy::ecs::query::QueryItem;
use bevy::math::Affine3A;
use bevy::prelude::*;
use bevy::transform::helper::TransformHelper;

use super::mirror::IsViewer;
use super::water::Water;

const MAX_THINGS: usize = 16;
/// Metres. Anything larger is taken for a sky or a layer of cloud.
const LARGEST: f32 = 64.0;

/// Lets a transparent thing with an `Aabb` show in the water. One with a `StandardMaterial` needs no marker.
#[derive(Component, Clone, Copy, Default)]
pub struct SeenInWater;

/// The rows of the shader's `wb_things`.
#[derive(Component, Default)]
pub struct Submerged(pub Vec<[Vec4; 4]>);

type Thing = (
    Entity,
    &'static Aabb,
    &'static InheritedVisibility,
    Option<&'static MeshMaterial3d<StandardMaterial>>,
    Has<SeenInWater>,
);

pub fn find(
    mut waters: Query<(&Water, &mut Submerged)>,
    things: Query<Thing>,
    cameras: Query<(&Camera, &GlobalTransform), IsViewer>,
    materials: Res<Assets<StandardMaterial>>,
    transforms: TransformHelper,
) {
    let blends = |material: &StandardMaterial| {
        !matches!(material.alpha_mode, AlphaMode::Opaque | AlphaMode::Mask(_) | AlphaMode::AlphaToCoverage)
    };
    // It takes a cube from -1 to 1 to the thing's box in the world.
    let box_of = |(entity, bounds, shown, material, is_marked): QueryItem<Thing>| {
        let is_transparent = is_marked || material.and_then(|material| materials.get(material)).is_some_and(blends);
        let half = bounds.half_extents + 0.02 * bounds.half_extents.max_element() + 0.001;
        let own = Affine3A::from_scale_rotation_translation(half.into(), Quat::IDENTITY, bounds.center.into());
        (is_transparent && shown.get())
            .then(|| Some(transforms.compute_global_transform(entity).ok()?.affine() * own))?
    };
    let eye = cameras.iter().find(|(camera, _)| camera.is_active).map_or(Vec3A::ZERO, |(_, at)| at.translation_vec3a());
    let mut boxes: Vec<Affine3A> = things.iter().filter_map(box_of).collect();
    boxes.sort_by(|a, b| eye.distance(a.translation).total_cmp(&eye.distance(b.translation)));
    for (water, mut submerged) in &mut waters {
        submerged.0 = boxes.iter().take(4 * MAX_THINGS).filter_map(|own| rows(water, *own)).take(MAX_THINGS).collect();
    }
}

/// It has none unless it reaches into the water.
fn rows(water: &Water, own: Affine3A) -> Option<[Vec4; 4]> {
    let (middle, half) = (Vec3::from(own.translation), own.matrix3.abs() * Vec3::ONE);
    let is_in = water.contains(middle) && middle.y - half.y < water.height_at(middle.x, middle.z);
    let inward = Mat4::from(Affine3A { translation: own.translation - water.placement.translation, ..own }.inverse());
    (is_in && 2.0 * half.max_element() <= LARGEST && inward.is_finite())
        .then(|| [inward.row(0), inward.row(1), inward.row(2), Vec4::ZERO])
}
