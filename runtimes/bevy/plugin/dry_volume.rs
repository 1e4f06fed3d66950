//! Convex volumes in which no water is drawn.

use bevy::math::Affine3A;
use bevy::prelude::*;
use bevy::transform::helper::TransformHelper;

use super::meshes::triangles_of;

/// The rows of the shader's `wb_dry`, and the most planes of a mesh.
const MAX_ROWS: usize = 256;
const MAX_PLANES: usize = 30;

/// No water is drawn in it: no surface, fog or caustics. It does not change what floats.
#[derive(Component, Clone, Default)]
#[require(Transform, Visibility, Convex)]
pub struct DryVolume {
    /// Its box in metres, which is centred on its entity.
    pub size: Vec3,
    /// Takes the place of the box. It counts as its convex hull; several volumes make any other shape.
    pub mesh: Option<Handle<Mesh>>,
}

/// The corners of a volume's box, its planes, and its place in the world. It has no planes until its mesh has loaded.
#[derive(Component, Default)]
pub struct Convex {
    corners: [Vec3; 2],
    planes: Vec<Vec4>,
    placed: Affine3A,
}

pub fn shape(
    mut volumes: Query<(Entity, Ref<DryVolume>, &mut Convex)>,
    meshes: Res<Assets<Mesh>>,
    transforms: TransformHelper,
) -> Result {
    for (entity, volume, mut convex) in &mut volumes {
        if volume.is_changed() || convex.planes.is_empty() {
            *convex = match &volume.mesh {
                Some(mesh) => triangles_of(&meshes, mesh).map(|triangles| Convex::hull(&triangles)).unwrap_or_default(),
                None => Convex::cuboid([-0.5 * volume.size.abs(), 0.5 * volume.size.abs()]),
            };
        }
        convex.placed = transforms.compute_global_transform(entity)?.affine();
    }
    Ok(())
}

/// The shader's `wb_dry`, the nearest to the eye first.
pub fn rows(mut volumes: Vec<&Convex>, origin: Vec3, eye: Vec3) -> Vec<Vec4> {
    let away = |volume: &Convex| eye.distance(volume.placed.translation.into());
    volumes.sort_by(|a, b| away(a).total_cmp(&away(b)));
    let mut rows = Vec::new();
    for Convex { corners: [low, high], planes, placed } in volumes.into_iter().filter(|own| !own.planes.is_empty()) {
        if rows.len() + 2 + planes.len() > MAX_ROWS {
            break;
        }
        let placed = Affine3A::from_translation(-origin) * *placed;
        let radius = 0.5 * (placed.matrix3.abs() * (high - low)).length();
        rows.extend([placed.transform_point3(low.midpoint(*high)).extend(radius), Vec4::X * planes.len() as f32]);
        rows.extend(planes.iter().map(|plane| {
            let normal = (placed.matrix3.inverse().transpose() * plane.xyz()).normalize_or_zero();
            normal.extend(normal.dot(placed.transform_point3(plane.xyz() * plane.w)))
        }));
    }
    rows
}

impl Convex {
    fn cuboid(corners @ [low, high]: [Vec3; 2]) -> Self {
        let planes = Vec3::AXES.map(|axis| [axis.extend(axis.dot(high)), -axis.extend(axis.dot(low))]).concat();
        Self { corners, planes, ..default() }
    }

    /// Adds the faces of the convex hull to its box, each time the one that lies deepest in the planes so far.
    fn hull(triangles: &[[Vec3; 3]]) -> Self {
        let corners = || triangles.iter().flatten().copied();
        let mut own = Self::cuboid([Vec3::min, Vec3::max].map(|pick| corners().reduce(pick).unwrap_or_default()));
        let slack = 0.002 * own.corners[0].distance(own.corners[1]);
        let face = |[a, b, c]: [Vec3; 3], sign: f32| {
            let (normal, middle) = (sign * (b - a).cross(c - a).try_normalize()?, (a + b + c) / 3.0);
            let farthest = corners().map(|corner| corner.dot(normal)).reduce(f32::max)?;
            let gap = farthest - middle.dot(normal);
            (gap < 5.0 * slack).then(|| (normal.extend(farthest), middle + gap * normal))
        };
        let some = triangles.iter().step_by(triangles.len().div_ceil(300).max(1));
        let faces: Vec<_> = some.flat_map(|triangle| [1.0, -1.0].map(|sign| face(*triangle, sign))).flatten().collect();
        while own.planes.len() < MAX_PLANES {
            let gap = |at: Vec3| own.planes.iter().map(|plane| plane.w - plane.xyz().dot(at)).fold(f32::MAX, f32::min);
            let gaps = faces.iter().map(|(plane, middle)| (gap(*middle), *plane)).filter(|(gap, _)| *gap >= slack);
            let Some((_, plane)) = gaps.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            own.planes.push(plane);
        }
        own
    }
}
