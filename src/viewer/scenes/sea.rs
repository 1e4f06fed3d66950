//! A mesh moved by the baked heights out to the horizon, and the view from under it.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{DVec3, Vec3};

use super::band_set::BandSet;
use super::{FrameInput, sky};
use crate::math::grid::smoothstep;
use crate::params::Color;
use crate::scene::SceneSettings;
use crate::viewer::camera::Camera;
use crate::viewer::gpu::{Compute, Geometry, Gpu, Inputs, Pass, Pipeline, Placement, RenderTarget, Slots};
use crate::viewer::textures::{Cascade, GpuMap, MAX_CASCADES};

const COLOR: Color = Color([0x08, 0x4a, 0x66, 0xff]);

/// The mesh is rings around the camera, each this much wider than the last: millimetres apart at the near plane, where
/// it must meet the mask, and metres apart far away.
const RING_GROWTH: f32 = 1.022;
const SPOKES: u32 = 320;

/// Metres a second at which an asset of one frame is scrolled.
const SCROLL: [f64; 2] = [0.35, 0.6];

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct Uniforms {
    band_set: BandSet,
    cascades: [Placement; MAX_CASCADES],
    rotated_cascades: [Placement; MAX_CASCADES],
    detail: [Placement; 2],
    caustics: [Placement; 2],
    /// The coordinates of noise: in patches of a few tiles, and in metres.
    patches: Placement,
    grain: Placement,
    color: Vec3,
    depth: f32,
    visibility: f32,
    variety: f32,
    reach: f32,
    tile: f32,
}

#[derive(Default)]
pub struct Sea {
    mesh: Option<Geometry>,
}

fn reach(settings: &SceneSettings, cascades: &[Cascade]) -> f64 {
    settings.sea.wave_height * cascades.iter().map(|cascade| cascade.reach).sum::<f64>()
}

pub fn default_camera(settings: &SceneSettings, cascades: &[Cascade]) -> Camera {
    let (level, height) = (DVec3::Y * settings.water.level, 1.6 + 1.7 * reach(settings, cascades));
    Camera { position: level + height * DVec3::new(0.0, 1.0, 4.5), target: level }
}

impl Sea {
    pub fn passes(
        &mut self,
        frame: FrameInput,
        camera: Camera,
        cascades: &[Cascade],
        detail: &GpuMap,
        [caustics, lace]: [&GpuMap; 2],
    ) -> Vec<Pass> {
        let (settings, origin) = (frame.settings, [camera.position.x, camera.position.z]);
        let placement = |map: &GpuMap, width: f64, degrees: f64, seconds: f64| {
            let scroll = if map.asset.manifest.frames == 1 { SCROLL.map(|speed| speed * seconds) } else { [0.0; 2] };
            map.at(seconds, Placement::new(map.tile_of_width(width), degrees, origin, scroll))
        };
        let width = |map: &GpuMap| map.asset.manifest.tile[0];
        // The shader's noise repeats every 64 cells.
        let noise = |cell: f64| Placement::new([64.0 * cell; 2], 0.0, origin, [0.0; 2]);
        // Waves half as long have a period √2 times as short. The rates are round, so all loops meet again.
        let detail_width = 0.5 * width(detail).min(40.0);
        let (main, reach) = (&cascades[0].shape.asset, reach(settings, cascades));
        let count = if main.is_endless() { 0 } else { cascades.len() };
        let mut uniforms = Uniforms {
            band_set: BandSet::new(&main.manifest, origin.into(), frame.time, settings.sea.wave_height),
            // A large tile holds no ripples, so its normal map is laid on once more, small enough to stand for them.
            detail: [(1.0, -33.0, 1.5, 1.0), (0.23, 26.0, 3.0, 1.2 * smoothstep(5.0, 15.0, detail_width))].map(
                |(scale, degrees, rate, weight)| Placement {
                    weight: (weight * settings.sea.detail) as f32,
                    ..placement(detail, scale * detail_width, degrees, rate * frame.time)
                },
            ),
            caustics: [(4.0, 0.0, 1.0), (6.3, 37.0, 0.75)].map(|(width, degrees, rate)| Placement {
                weight: settings.water.caustics as f32,
                ..placement(caustics, width, degrees, rate * frame.time)
            }),
            patches: noise(if count == 0 { 30.0 } else { 0.9 * width(&cascades[0].shape) }),
            grain: noise(1.0),
            color: sky::linear(settings.water.color.unwrap_or(COLOR)),
            depth: settings.sea.depth.max((9.0 * reach).max(40.0 * (reach - 0.3))) as f32,
            visibility: settings.sea.visibility as f32,
            variety: settings.sea.variety as f32,
            reach: reach.max(1e-3) as f32,
            tile: width(&cascades[0].shape) as f32,
            ..Uniforms::default()
        };
        let mut maps = Slots::default();
        for (index, Cascade { shape, slopes, .. }) in cascades.iter().enumerate() {
            uniforms.cascades[index] = placement(shape, width(shape), 0.0, frame.time);
            uniforms.rotated_cascades[index] =
                placement(shape, 1.27 * width(shape), 21.0, 0.875 * frame.time + 0.4 * shape.asset.manifest.duration);
            (maps[2 * index], maps[2 * index + 1]) = (shape.slot(), slopes.slot());
        }
        (maps[6], maps[7], maps[8]) = (detail.slot(), caustics.slot(), lace.slot());

        let view = sky::view(frame, camera, DVec3::new(origin[0], settings.water.level, origin[1]));
        let (inputs, mesh) = (Inputs::new(view, &uniforms, maps), self.mesh.get_or_insert_with(|| rings(frame.gpu)));
        vec![
            Pass::fresh(RenderTarget::Depth, [inputs.draw(Pipeline::SeaMesh(count), mesh)]),
            inputs.compute(Compute::SeaMask(count)),
            inputs.compute(Compute::SeaWater(count)),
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
