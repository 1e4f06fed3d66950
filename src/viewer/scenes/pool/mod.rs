//! 2D water with no depth buffer: slices of water and sprites, drawn back to front.

mod art;
mod simulation;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use super::FrameInput;
use crate::math::grid::Size;
use crate::params::Color;
use crate::scene::SceneSettings;
use crate::viewer::gpu::{Geometry, Inputs, Pass, Pipeline, Placement, RenderTarget, Slots, Vertex, View};
use crate::viewer::textures::GpuMap;
use art::{SpriteBatch, WALL, color};
use simulation::{EXTENT, PoolSimulation, SPACING};

const COLOR: Color = Color([0x2f, 0xb4, 0xe0, 0xff]);

/// Canvas pixels that are always in view.
const FRAME: Vec2 = Vec2::new(320.0, 180.0);

const PIXELS_A_METRE: f32 = 20.0;

/// The view is from the front and above, so what lies flat is squashed by this.
const FORESHORTENING: f64 = 0.6;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniforms {
    normals: [Placement; 2],
    caustics: Placement,
    color: Vec3,
    refraction: f32,
    /// Where the rim's corner lies on the canvas.
    corner: Vec2,
    canvas: Vec2,
    zoom: f32,
    width: f32,
    /// Pixels from the surface down to the floor.
    depth: f32,
    padding: f32,
}

#[derive(Default)]
pub struct Pool {
    simulation: Option<PoolSimulation>,
    /// What lies behind the water, and in front of it.
    scenery: Option<[Geometry; 2]>,
}

/// Window pixels for each canvas pixel, the canvas's size, and where the rim's corner lies on it.
fn framing(window: Size) -> (f32, Size, Vec2) {
    let window = Vec2::new(window[0] as f32, window[1] as f32);
    let fit = (window / FRAME).min_element().max(0.25);
    let zoom = if fit >= 2.0 { fit.floor() } else { fit };
    let canvas = (window / zoom).ceil().min(Vec2::splat(2048.0));
    (zoom, [canvas.x as usize, canvas.y as usize], (0.5 * (canvas - EXTENT) + Vec2::Y * 16.0).floor())
}

/// Pixels from the rim down to the surface.
fn drop_to_surface(settings: &SceneSettings) -> f32 {
    (9.0 - PIXELS_A_METRE * settings.water.level.clamp(-0.6, 0.2) as f32).round()
}

impl Pool {
    pub fn steer(&mut self, push: Vec2) {
        if let Some(simulation) =
            self.simulation.as_mut().filter(|simulation| push != Vec2::ZERO || simulation.steering.is_some())
        {
            simulation.steering = Some(push);
        }
    }

    /// Makes a ripple under a place in the window.
    pub fn click(&mut self, settings: &SceneSettings, window: Size, place: Vec2) {
        let (zoom, _, corner) = framing(window);
        let place = place / zoom - corner - Vec2::Y * drop_to_surface(settings);
        if let Some(simulation) =
            self.simulation.as_mut().filter(|_| place.cmpge(Vec2::ZERO).all() && place.cmple(EXTENT).all())
        {
            simulation.disturb(place, 14.0);
        }
    }

    pub fn passes(&mut self, frame: FrameInput, normal: &GpuMap, caustics: &GpuMap) -> Vec<Pass> {
        let (settings, (zoom, size, corner), surface) =
            (frame.settings, framing(frame.size), drop_to_surface(frame.settings));
        let simulation = PoolSimulation::at(self.simulation.take(), &settings.pool, frame.time);
        let flat = |map: &GpuMap, width: f64, speed: [f64; 2]| {
            let [width, height] = map.tile_of_width(width);
            map.at(
                frame.time,
                Placement::new([width, height * FORESHORTENING], 0.0, [0.0; 2], speed.map(|speed| speed * frame.time)),
            )
        };
        let uniforms = Uniforms {
            normals: [flat(normal, 260.0, [9.0, 3.0]), flat(normal, 370.0, [-7.0, 4.0])],
            caustics: Placement {
                weight: settings.water.caustics as f32,
                ..flat(caustics, (caustics.asset.manifest.size[0] as f64).clamp(48.0, 170.0), [0.0; 2])
            },
            color: Vec3::from_slice(&settings.water.color.unwrap_or(COLOR).unit()),
            refraction: settings.pool.refraction as f32,
            corner,
            canvas: Vec2::new(size[0] as f32, size[1] as f32),
            zoom,
            width: EXTENT.x,
            depth: WALL - surface,
            padding: 0.0,
        };
        let mut maps = Slots::default();
        (maps[0], maps[1]) = (normal.slot(), caustics.slot());
        let inputs = Inputs::new(View { show: settings.show as u32, ..View::default() }, &uniforms, maps);
        let batched = |draw: &dyn Fn(&mut SpriteBatch)| {
            let mut batch = SpriteBatch::default();
            draw(&mut batch);
            batch.finish(frame.gpu)
        };
        let behind = |batch: &mut SpriteBatch| {
            batch.basin();
            batch.ladder(232.0);
        };
        let [back, front] = self
            .scenery
            .get_or_insert_with(|| [batched(&behind), batched(&SpriteBatch::front)])
            .each_ref()
            .map(|mesh| inputs.draw(Pipeline::PoolSprite, mesh));

        let canvas = RenderTarget::Canvas(size);
        let mut passes = vec![Pass::fresh(canvas, [back])];
        let slices = simulation.ripples.height.size[1] - 1;
        for index in 0..slices {
            // What stands within this slice goes before it, to be covered by it and by the slices in front.
            let is_here = |depth: f32| ((depth / SPACING) as usize).min(slices - 1) == index;
            if is_here(simulation.figure.y) || simulation.particles.iter().any(|particle| is_here(particle.position.y))
            {
                let sprites = batched(&|batch| draw_sprites(batch, &simulation, surface, &is_here));
                passes.push(Pass::onto(canvas, [inputs.draw(Pipeline::PoolSprite, &sprites)]));
            }
            let water = batched(&|batch| draw_slice(batch, &simulation, surface, index));
            passes.extend([Pass::CopyBackdrop(size), Pass::onto(canvas, [inputs.draw(Pipeline::PoolSlice, &water)])]);
        }
        let collar = batched(&|batch| draw_collar(batch, &simulation, surface));
        passes.extend([
            Pass::onto(canvas, [inputs.draw(Pipeline::PoolSprite, &collar), front]),
            Pass::fresh(RenderTarget::Output, [inputs.draw(Pipeline::PoolPresent, &Geometry::Screen)]),
        ]);
        self.simulation = Some(simulation);
        passes
    }
}

/// The slices meet the figure at the back edge of the one that it stands in.
fn waterline(simulation: &PoolSimulation, surface: f32) -> Vec2 {
    let edge = Vec2::new(simulation.figure.x, (simulation.figure.y / SPACING).floor() * SPACING);
    edge + Vec2::Y * (surface - simulation.lift(edge))
}

fn draw_sprites(batch: &mut SpriteBatch, simulation: &PoolSimulation, surface: f32, is_here: &dyn Fn(f32) -> bool) {
    if is_here(simulation.figure.y) {
        let striding = simulation.velocity.length() > 5.0 && simulation.step.rem_euclid(28) < 14;
        batch.figure(simulation.figure + Vec2::Y * (WALL - 3.0), simulation.velocity.x < 0.0, striding);
    }
    for Vec3 { x, y, z: height } in
        simulation.particles.iter().map(|particle| particle.position).filter(|position| is_here(position.y))
    {
        let top = y + surface - height;
        if height > 0.0 {
            batch.rectangle([x, top - 4.0, 1.0 + (x as i32 % 2) as f32, 2.0], color(0xffffff));
        } else {
            batch.rectangle([x - 1.0, top, 3.0, 1.0], color(0xffffff) * 1.6);
            batch.rectangle([x, top - 1.0, 1.0, 3.0], color(0xffffff) * 1.6);
        }
    }
}

/// White water where the figure breaks the surface.
fn draw_collar(batch: &mut SpriteBatch, simulation: &PoolSimulation, surface: f32) {
    let Vec2 { x, y } = waterline(simulation, surface);
    for area in [[x - 7.0, y, 14.0, 1.0], [x - 10.0, y - 1.0, 3.0, 1.0], [x + 7.0, y - 1.0, 3.0, 1.0]] {
        batch.rectangle(area, Vec4::new(1.0, 1.0, 1.0, 0.8));
    }
}

/// The top of one slice: a strip between two rows of the ripple grid, each corner shaded by its tilt.
fn draw_slice(batch: &mut SpriteBatch, simulation: &PoolSimulation, surface: f32, index: usize) {
    let columns = simulation.ripples.height.size[0];
    let corner = |column: usize, row: usize| {
        let place = SPACING * Vec2::new(column as f32, row as f32);
        let tilt = Vec2::from(
            [Vec2::X, Vec2::Y]
                .map(|axis| simulation.lift(place + SPACING * axis) - simulation.lift(place - SPACING * axis)),
        ) / (2.0 * SPACING);
        let shade = 1.0 + (tilt.dot(Vec2::new(0.9, 1.3))).clamp(-0.22, 0.4);
        Vertex {
            position: (place + Vec2::Y * (surface - simulation.lift(place))).extend(place.y),
            normal: tilt.extend(0.0),
            color: Vec3::splat(shade).extend(1.0),
            ..Vertex::default()
        }
    };
    batch.grid(
        [columns as u32, 2],
        [index, index + 1].into_iter().flat_map(|row| (0..columns).map(move |column| corner(column, row))),
    );
}
