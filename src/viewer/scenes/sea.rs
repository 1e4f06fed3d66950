//! A mesh moved by the baked heights out to the horizon, and the view from under it.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, DVec3, Vec3, Vec3Swizzles, Vec4};

use super::material::Material;
use super::{FrameInput, sky};
use crate::material::Look;
use crate::material::controls::Value;
use crate::scene::{SceneSettings, SeaSettings};
use crate::viewer::camera::Camera;
use crate::viewer::gpu::{Compute, Geometry, Gpu, Pass, Pipeline, Placement, RenderTarget};
use crate::viewer::textures::{CoastMaps, WaterMaps};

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
    /// In x, the metres to the floor, and in y those up to a terrain's summit.
    depth: Vec4,
}

#[derive(Default)]
pub struct Sea {
    mesh: Option<Geometry>,
}

pub fn default_camera(settings: &SceneSettings, maps: &WaterMaps) -> Camera {
    if let Some(CoastMaps { coast, summit, .. }) = &maps.coast {
        // From over the sea that the swell comes from.
        let ([low, high], heading) = (coast.terrain, DVec2::from(coast.waves[0].wavevector).normalize());
        let (middle, radius) = (low.midpoint(high), 0.5 * (high - low).length());
        let position = (middle - 0.75 * radius * DVec2::from_angle(-0.6).rotate(heading))
            .extend(coast.level + summit.max(0.0) + 0.25 * radius);
        return Camera { position: position.xzy(), target: middle.extend(coast.level).xzy() };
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
        let (level, summit) =
            maps.coast.as_ref().map_or((settings.water.level, 0.0), |maps| (maps.coast.level, maps.summit));
        let grain = Placement::new([64.0; 2], 0.0, eye.into(), [0.0; 2]);
        let uniforms = Uniforms { grain, depth: Vec4::new(depth as f32, summit as f32, 0.0, 0.0) };
        let inputs = material.inputs(sky::view(frame, camera, eye.extend(level).xzy()), &uniforms);
        let mesh = self.mesh.get_or_insert_with(|| rings(frame.gpu));
        vec![
            Pass::fresh(RenderTarget::Depth, [inputs.draw(Pipeline::SeaMesh(material.variant), mesh)]),
            inputs.compute(Compute::SeaBed(material.variant)),
            inputs.compute(Compute::SeaMask(material.variant)),
            inputs.compute(Compute::SeaWater(material.variant)),
            inputs.compute(Compute::SeaPresent),
        ]
    }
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
