//! Flat bodies of water in a landscape.

mod land;
mod outline;
mod shapes;

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, DVec3, Mat4, Quat, Vec3, Vec3Swizzles};

use super::{Shot, sky};
use crate::grid::Grid;
use crate::texture::Meaning;
use crate::viewer::camera::Camera;
use crate::viewer::gpu::{Draw, Flipbook, Geometry, Gpu, Look, Pass, Pipeline, Slots, Target, Vertex, View};
use crate::viewer::kit::Map;
use crate::viewer::settings::{Block, Body, LandSettings, SceneSettings, Weather};
use land::{DRY, Land};
use outline::Outline;
use shapes::Shapes;

pub use outline::check_bodies;

/// Samples a side of each body's map of distances to its shore.
const SHORE_SIDE: usize = 192;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct Own {
    normals: [Look; 2],
    caustics: [Look; 2],
    shore: Look,
    color: Vec3,
    opacity: f32,
    level: f32,
    /// Metres that `water.level` adds to every body.
    tide: f32,
    distortion: f32,
    specularity: f32,
    foam: f32,
    foam_width: f32,
    /// The shore waves' place in their cycle, from 0 to 1.
    foam_phase: f32,
    shadows: f32,
    has_skybox: u32,
    radius: f32,
    /// The highest surface of a body around the camera, or far below all.
    level_at_eye: f32,
    padding: f32,
}

/// What the meshes were built from.
type Layout = (Vec<(Vec<[f64; 2]>, f64, f64)>, Vec<Block>, LandSettings);

struct Meshes {
    layout: Layout,
    origin: DVec3,
    radius: f64,
    solids: Geometry,
    /// For each body: its triangles at level 0, and its distances to the shore.
    waters: Vec<(Geometry, Flipbook, Look)>,
}

#[derive(Default)]
pub struct Lake {
    meshes: Option<Meshes>,
}

/// The middle of all bodies, and the metres from there that hold them.
fn site(bodies: &[Body]) -> (DVec3, f64) {
    let [low, high] = Outline::bounds(&bodies.iter().map(Outline::of).collect::<Vec<_>>());
    let middle = low.midpoint(high);
    (
        DVec3::new(middle.x, bodies.first().map_or(0.0, |body| body.level), middle.y),
        (0.5 * (high - low).max_element()).max(2.0),
    )
}

pub fn home(settings: &SceneSettings) -> Camera {
    let (origin, radius) = site(&settings.bodies);
    Camera {
        position: origin + DVec3::Y * 1.5 + radius * DVec3::new(-0.05, 0.21, 1.04),
        target: origin + radius * DVec3::new(0.07, 0.06, -0.1),
    }
}

fn level_at(place: DVec3, settings: &SceneSettings) -> f64 {
    let around = settings.bodies.iter().filter(|body| Outline::of(body).distance(place.xz()) < 0.0);
    around.map(|body| body.level + settings.water.level).fold(-1e30, f64::max)
}

impl Meshes {
    fn new(gpu: &Gpu, settings: &SceneSettings, layout: Layout) -> Self {
        let (outlines, (origin, radius)) =
            (settings.bodies.iter().map(Outline::of).collect::<Vec<_>>(), site(&settings.bodies));
        let mut shapes = Shapes::default();
        if settings.land.visible {
            Land::new(&settings.bodies, &outlines, origin, radius, settings.land.seed).build(&mut shapes);
        }
        for block in &settings.boxes {
            let under = settings
                .bodies
                .iter()
                .zip(&outlines)
                .find(|(_, outline)| outline.distance(DVec3::from(block.position).xz()) < 0.0);
            let water_level = under.map_or(DRY, |(body, _)| (body.level - origin.y) as f32);
            shapes.paint = Vertex {
                water_level,
                color: sky::linear(block.color).extend(1.0),
                glow: u8::from(block.glows).into(),
                ..Vertex::default()
            };
            shapes.block(
                (DVec3::from(block.position) - origin).as_vec3(),
                DVec3::from(block.size).as_vec3(),
                Quat::IDENTITY,
            );
        }
        let water = |outline: &Outline| {
            let corner = |corner: &DVec2| Vertex {
                position: DVec3::new(corner.x - origin.x, 0.0, corner.y - origin.z).as_vec3(),
                ..Vertex::default()
            };
            let [low, high] = Outline::bounds([outline]);
            // With a margin, since the texture repeats.
            let (low, extent) = (low - 0.02 * (high - low), 1.04 * (high - low));
            let distances = Grid::from_fn([SHORE_SIDE; 2], |x, y| {
                -outline.distance(low + extent * (DVec2::new(x as f64, y as f64) + 0.5) / SHORE_SIDE as f64) as f32
            });
            (
                Geometry::mesh(gpu, &outline.0.iter().map(corner).collect::<Vec<_>>(), &outline.triangles()),
                Flipbook::still(gpu, vec![distances], Meaning::Height),
                Look::new(extent.into(), 0.0, (origin.xz() - low).into(), [0.0; 2]),
            )
        };
        Self {
            layout,
            origin,
            radius,
            solids: Geometry::mesh(gpu, &shapes.vertices, &shapes.indices),
            waters: outlines.iter().map(water).collect(),
        }
    }
}

impl Lake {
    pub fn passes(
        &mut self,
        shot: Shot,
        camera: Camera,
        normals: &[Map; 2],
        caustics: &Map,
        named: &BTreeMap<(String, bool), Flipbook>,
    ) -> Vec<Pass> {
        let settings = shot.settings;
        let layout = (
            settings.bodies.iter().map(|body| (body.points.clone(), body.level, body.depth)).collect(),
            settings.boxes.clone(),
            settings.land.clone(),
        );
        self.meshes.take_if(|meshes| meshes.layout != layout);
        let Meshes { origin, radius, solids, waters, .. } =
            &*self.meshes.get_or_insert_with(|| Meshes::new(shot.gpu, settings, layout));

        let mut view = sky::view(shot, camera, *origin);
        let reach = 2.2 * *radius as f32 + 10.0;
        let towards_the_sun = glam::camera::rh::view::look_at_mat4(
            view.sun,
            Vec3::ZERO,
            if view.sun.y > 0.99 { Vec3::Z } else { Vec3::Y },
        );
        view.shadow_from_world =
            glam::camera::rh::proj::directx::orthographic(-reach, reach, -reach, reach, -2.0 * reach, 2.0 * reach)
                * towards_the_sun;
        let light = |(width, degrees, rate): (f64, f64, f64)| {
            let look = Look::new(caustics.tile_of_width(width), degrees, origin.xz().into(), [0.05 * shot.time, 0.0]);
            Look { weight: settings.water.caustics as f32, ..caustics.at(rate * shot.time, look) }
        };
        let own = Own {
            caustics: [(3.6, 0.0, 1.0), (5.3, 140.0, 0.75)].map(light),
            tide: settings.water.level as f32,
            radius: reach,
            level_at_eye: (level_at(camera.position, settings) - origin.y) as f32,
            ..Own::default()
        };
        let mut maps = Slots::default();
        maps[7] = caustics.slot();

        let sky = Draw::new(Pipeline::LakeSky, view, &own, maps.clone());
        let from_the_sun = Draw {
            view: View { clip_from_world: view.shadow_from_world, ..view },
            ..sky.with(Pipeline::LandShadow, solids)
        };
        let mut passes = vec![
            Pass::fresh(Target::Shadow, [from_the_sun]),
            Pass::fresh(Target::Scene, [sky.with(Pipeline::Land, solids), sky.clone()]),
        ];
        // From the bottom up, so that a higher body is seen over a lower one.
        let mut bodies: Vec<_> = settings.bodies.iter().zip(waters).collect();
        bodies.sort_by(|a, b| a.0.level.total_cmp(&b.0.level));
        for (body, (triangles, shore, shore_look)) in bodies {
            let level = (body.level + settings.water.level - origin.y) as f32;
            let mut own = Own { shore: *shore_look, level, ..own }.of_body(body, shot.time);
            let scrolls = [
                (&body.normal_1, body.speed_1, body.rotation_1, 1.0),
                (&body.normal_2, body.speed_2, body.rotation_2, 1.7),
            ];
            for (index, (name, speed, degrees, scale)) in scrolls.into_iter().enumerate() {
                let (image, width) = (name.clone().and_then(|name| named.get(&(name, false))), scale * body.scale);
                let tile = image.map_or(normals[index].tile_of_width(width), |image| {
                    [width, width * f64::from(image.view.texture().height()) / f64::from(image.view.texture().width())]
                });
                let look = Look::new(tile, degrees, origin.xz().into(), [0.0, speed * shot.time]);
                (own.normals[index], maps[index]) = image
                    .map_or((normals[index].at(shot.time, look), normals[index].slot()), |image| {
                        (look, Some(image.view.clone()))
                    });
            }
            maps[2] = Some(shore.view.clone());
            maps[3] = body.skybox.clone().and_then(|name| named.get(&(name, true))).map(|skybox| skybox.view.clone());
            own.has_skybox = maps[3].is_some().into();

            let plain = Draw::new(Pipeline::LakeWater, view, &own, maps.clone());
            let moved = |view: View, world_from_mesh: Mat4| View {
                clip_from_world: view.clip_from_world * world_from_mesh,
                ..view
            };
            let (raise, mirror) = (
                Mat4::from_translation(Vec3::Y * level),
                Mat4::from_translation(Vec3::Y * 2.0 * level) * Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0)),
            );
            let weather = body.skybox.as_deref().and_then(Weather::from_word).unwrap_or(settings.sky.weather);
            let reflected = View { sunlight: view.sunlight, ..sky::in_weather(view, weather) };
            let stencil = Draw { view: moved(view, raise), ..plain.with(Pipeline::LakeStencil, triangles) };
            let mirrored = Draw { view: moved(view, mirror), ..plain.with(Pipeline::LandMirrored, solids) };
            let water = Draw { view: moved(reflected, raise), ..plain.with(Pipeline::LakeWater, triangles) };
            passes.extend([
                Pass::fresh(Target::Reflection, [stencil, mirrored]),
                Pass::CopyBackdrop(Target::Scene),
                Pass::onto(Target::Scene, [water]),
            ]);
        }
        passes.push(Pass::fresh(Target::Output, [sky.with(Pipeline::LakePresent, &Geometry::Screen)]));
        passes
    }
}

impl Own {
    fn of_body(self, body: &Body, seconds: f64) -> Self {
        Self {
            color: sky::linear(body.color),
            opacity: body.opacity as f32,
            distortion: body.distortion as f32,
            specularity: body.specularity as f32,
            foam: body.foam as f32,
            foam_width: body.foam_width as f32,
            foam_phase: (seconds * body.foam_speed / body.foam_width).rem_euclid(1.0) as f32,
            shadows: u8::from(body.shadows).into(),
            ..self
        }
    }
}
