//! A mesh moved by the baked heights out to the horizon, and the view from under it.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, DVec3, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::material::{FIELD, HAS_MIRROR, LEVEL, Material, OWN};
use super::{FrameInput, sky};
use crate::body::Body;
use crate::material::Look;
use crate::material::body::stream_uniforms;
use crate::material::controls::Value;
use crate::scene::{SceneSettings, SeaSettings};
use crate::viewer::camera::Camera;
use crate::viewer::gpu::{Compute, Geometry, Gpu, Pass, Pipeline, Placement, RenderTarget};
use crate::viewer::textures::{LandMaps, WaterMaps};

/// The mesh is rings around the camera, each this much wider than the last: millimetres apart at the near plane, where
/// it must meet the mask, and metres apart far away.
const RING_GROWTH: f32 = 1.022;
const SPOKES: u32 = 320;

/// The material's node lies at the multiple of this many metres that is nearest the camera, which keeps its numbers small.
const NODE_STEP: f64 = 2048.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniforms {
    /// The coordinates of the floor's noise, which repeats every 64 m.
    grain: Placement,
    /// In x, the metres to the floor, and in y those up to a terrain's summit. In zw, the range of an inland water's level.
    depth: Vec4,
    /// The place of a terrain's middle, and half of its size.
    terrain: Vec4,
}

#[derive(Default)]
pub struct Sea {
    mesh: Option<Geometry>,
}

pub fn default_camera(settings: &SceneSettings, maps: &WaterMaps) -> Camera {
    if let Some(LandMaps { bounds: [low, high], level, summit, .. }) = &maps.land {
        // From over the sea that any swell comes from.
        let heading =
            maps.coast.as_ref().map_or(DVec2::NEG_Y, |maps| DVec2::from(maps.coast.waves[0].wavevector).normalize());
        let (middle, radius) = (low.midpoint(*high), 0.5 * (high - low).length());
        let position = (middle - 0.75 * radius * DVec2::from_angle(-0.6).rotate(heading))
            .extend(level + summit.max(0.0) + 0.25 * radius);
        return Camera { position: position.xzy(), target: middle.extend(*level).xzy() };
    }
    let (level, height) = (DVec3::Y * settings.water.level, 1.6 + 1.7 * settings.sea.wave_height * maps.reach());
    Camera { position: level + height * DVec3::new(0.0, 1.0, 4.5), target: level }
}

/// The controls that the scene's keys stand for.
fn look(SceneSettings { water, sea, .. }: &SceneSettings) -> Look {
    let numbers =
        [("clarity", sea.visibility), ("gusts", sea.variety), ("detail", sea.detail / SeaSettings::default().detail)];
    numbers.into_iter().fold(Look::sea(water), |look, (name, number)| look.with(name, Value::Number(number)))
}

impl Sea {
    pub fn passes(&mut self, frame: FrameInput, camera: Camera, maps: &WaterMaps) -> Vec<Pass> {
        let (settings, eye) = (frame.settings, camera.position.xz());
        let (node, reach) = ((eye / NODE_STEP).round() * NODE_STEP, settings.sea.wave_height * maps.reach());
        let mut material = Material::new(maps, &look(settings), node, frame.time, false);
        material.uniforms.origin = (node - eye).as_vec2().extend(0.0).xzy().extend(1.0);
        (material.uniforms.wave_height, material.uniforms.reach) =
            (settings.sea.wave_height as f32, reach.max(0.001) as f32);
        let depth = settings.sea.depth.max((9.0 * reach).max(40.0 * (reach - 0.3)));
        let (level, summit) = maps.land.as_ref().map_or((settings.water.level, 0.0), |maps| (maps.level, maps.summit));
        let grain = Placement::new([64.0; 2], 0.0, eye.into(), [0.0; 2]);
        let terrain = maps
            .land
            .as_ref()
            .map_or(Vec4::ZERO, |LandMaps { bounds: [low, high], .. }| bounds(low.midpoint(*high) - eye, high - low));
        let uniforms = Uniforms { grain, depth: Vec4::new(depth as f32, summit as f32, 0.0, 0.0), terrain };
        let view = sky::view(frame, camera, eye.extend(level).xzy());
        let (inputs, mesh) = (material.inputs(view, &uniforms), self.mesh.get_or_insert_with(|| rings(frame.gpu)));
        let has_sea = maps.land.is_none() || maps.coast.is_some();
        let mut passes = vec![
            Pass::fresh(
                RenderTarget::Depth,
                Vec::from_iter(has_sea.then(|| inputs.draw(Pipeline::SeaMesh(material.variant), mesh))),
            ),
            inputs.compute(Compute::SeaBed(material.variant)),
            inputs.compute(Compute::SeaMask(material.variant)),
            inputs.compute(Compute::SeaWater(material.variant)),
        ];
        if let Some((land, ripples)) = maps.land.as_ref().zip(maps.ripples.as_deref()) {
            let mut shared = Material::new(ripples, &Look::bodies(settings.water.caustics), node, frame.time, true);
            shared.variant.features &= !HAS_MIRROR;
            (shared.uniforms.origin, shared.uniforms.ocean) =
                (material.uniforms.origin, Vec2::new(0.0, maps.coast.is_some().into()));
            for water in &land.waters {
                let (mut own, cell) = (shared.clone(), water.region.pixel.x);
                let drawn = settings.bodies.get(water.body).cloned();
                let river = || Some(settings.rivers.get(water.body - settings.bodies.len())?.look(Body::default()));
                let (look, cell) = drawn.or_else(river).map_or((settings.streams.look(), cell), |look| (look, 0.0));
                own.uniforms.body = stream_uniforms(&look, cell);
                (own.uniforms.level, own.uniforms.bounds) =
                    ((water.level - level) as f32, bounds(water.region.centre() - node, water.region.extent()));
                [own.slots[FIELD], own.slots[LEVEL], own.slots[OWN]] =
                    water.maps.each_ref().map(|map| Some(map.view.clone()));
                let uniforms = Uniforms { depth: Vec4::new(0.0, 0.0, water.range[0], water.range[1]), ..uniforms };
                passes.push(own.inputs(view, &uniforms).compute(Compute::SeaInland(own.variant)));
            }
        }
        passes.into_iter().chain([inputs.compute(Compute::SeaPresent)]).collect()
    }
}

fn bounds(centre: DVec2, extent: DVec2) -> Vec4 {
    centre.extend(0.5 * extent.x).extend(0.5 * extent.y).as_vec4()
}

fn rings(gpu: &Gpu) -> Geometry {
    // Past a kilometre, waves are under a pixel high.
    let next =
        |radius: &f32| Some(radius * if *radius < 1000.0 { RING_GROWTH } else { 1.5 }).filter(|radius| *radius < 1e5);
    let radii: Vec<f32> = [0.0].into_iter().chain(std::iter::successors(Some(0.03), next)).collect();
    let corner = |radius: f32, spoke: u32| {
        let (sin, cos) = (TAU * (spoke % SPOKES) as f32 / SPOKES as f32).sin_cos();
        Vec3::new(radius * cos, 0.0, radius * sin)
    };
    let vertices: Vec<Vec3> =
        radii.iter().flat_map(|&radius| (0..=SPOKES).map(move |spoke| corner(radius, spoke))).collect();
    Geometry::mesh(gpu, &vertices, &Geometry::grid_indices(0, [SPOKES + 1, radii.len() as u32]).collect::<Vec<_>>())
}
