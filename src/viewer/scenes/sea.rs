//! A mesh moved by the baked heights out to the horizon, and the view from under it.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{DVec3, Vec3};

use super::{Shot, sky};
use crate::params::Color;
use crate::viewer::camera::Camera;
use crate::viewer::gpu::{Effect, Geometry, Gpu, Inputs, Look, Pass, Pipeline, Slots, Target};
use crate::viewer::kit::{Band, MAX_BANDS, Map};
use crate::viewer::settings::SceneSettings;

const COLOR: Color = Color([0x08, 0x4a, 0x66, 0xff]);

/// The mesh is rings around the camera, each this much wider than the last: millimetres apart at the near plane, where
/// it must meet the mask, and metres apart far away.
const RING_GROWTH: f32 = 1.022;
const SPOKES: u32 = 320;

/// Metres a second at which an asset of one frame is scrolled.
const SCROLL: [f64; 2] = [0.35, 0.6];

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct Own {
    bands: [Look; MAX_BANDS],
    turned_bands: [Look; MAX_BANDS],
    detail: Look,
    caustics: [Look; 2],
    /// The coordinates of noise: in patches of a few tiles, and in metres.
    patches: Look,
    grain: Look,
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

fn reach(bands: &[Band]) -> f64 {
    bands.iter().map(|band| band.reach).sum()
}

pub fn home(settings: &SceneSettings, bands: &[Band]) -> Camera {
    let (level, height) = (DVec3::Y * settings.water.level, 1.6 + 1.7 * reach(bands));
    Camera { position: level + height * DVec3::new(0.0, 1.0, 4.5), target: level }
}

impl Sea {
    pub fn passes(&mut self, shot: Shot, camera: Camera, bands: &[Band], detail: &Map, caustics: &Map) -> Vec<Pass> {
        let (settings, origin) = (shot.settings, [camera.position.x, camera.position.z]);
        let look = |map: &Map, width: f64, degrees: f64, seconds: f64| {
            let scroll = if map.asset.manifest.frames == 1 { SCROLL.map(|speed| speed * seconds) } else { [0.0; 2] };
            map.at(seconds, Look::new(map.tile_of_width(width), degrees, origin, scroll))
        };
        let width = |map: &Map| map.asset.manifest.tile[0];
        // The shader's noise repeats every 64 cells.
        let noise = |cell: f64| Look::new([64.0 * cell; 2], 0.0, origin, [0.0; 2]);
        // Waves half as long have a period √2 times as short. The rates are round, so all loops meet again.
        let detail_width = 0.5 * width(detail).min(40.0);
        let mut own = Own {
            detail: Look { weight: settings.sea.detail as f32, ..look(detail, detail_width, -33.0, 1.5 * shot.time) },
            caustics: [(4.0, 0.0, 1.0), (6.3, 37.0, 0.75)].map(|(width, degrees, rate)| Look {
                weight: settings.water.caustics as f32,
                ..look(caustics, width, degrees, rate * shot.time)
            }),
            patches: noise(0.9 * width(&bands[0].shape)),
            grain: noise(1.0),
            color: sky::linear(settings.water.color.unwrap_or(COLOR)),
            depth: settings.sea.depth.max(9.0 * reach(bands)) as f32,
            visibility: settings.sea.visibility as f32,
            variety: settings.sea.variety as f32,
            reach: reach(bands).max(1e-3) as f32,
            tile: width(&bands[0].shape) as f32,
            ..Own::default()
        };
        let mut maps = Slots::default();
        for (index, Band { shape, slopes, .. }) in bands.iter().enumerate() {
            own.bands[index] = look(shape, width(shape), 0.0, shot.time);
            own.turned_bands[index] =
                look(shape, 1.27 * width(shape), 21.0, 0.875 * shot.time + 0.4 * shape.asset.manifest.duration);
            (maps[2 * index], maps[2 * index + 1]) = (shape.slot(), slopes.slot());
        }
        (maps[6], maps[7]) = (detail.slot(), caustics.slot());

        let view = sky::view(shot, camera, DVec3::new(origin[0], settings.water.level, origin[1]));
        let (inputs, mesh) = (Inputs::new(view, &own, maps), self.mesh.get_or_insert_with(|| rings(shot.gpu)));
        vec![
            Pass::fresh(Target::Depth, [inputs.draw(Pipeline::SeaMesh(bands.len()), mesh)]),
            inputs.effect(Effect::SeaMask(bands.len())),
            inputs.effect(Effect::SeaWater(bands.len())),
            inputs.effect(Effect::SeaPresent),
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
