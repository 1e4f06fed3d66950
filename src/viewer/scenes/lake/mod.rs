//! Lakes and rivers in a landscape.

mod layout;
mod meshes;
mod mirror;

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec3Swizzles};

use super::{FrameInput, sky};
use crate::body::Body;
use crate::error::Error;
use crate::scene::{SceneSettings, Weather};
use crate::viewer::camera::Camera;
use crate::viewer::gpu::{Compute, Inputs, Pass, Pipeline, Placement, RenderTarget, Slots, TextureArray, View};
use crate::viewer::textures::GpuMap;
use layout::{Layout, Shapes, shapes};
use meshes::Meshes;
use mirror::{SCREEN, mirrored, window_around};

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct Uniforms {
    normals: [Placement; 2],
    caustics: [Placement; 2],
    shore: Placement,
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
    /// This body's id in the visibility buffer, from 1.
    body: u32,
    /// The lowest and highest of a river's surface, relative to `level`.
    level_range: [f32; 2],
    /// Seconds, wrapped where the flow's cycles repeat.
    flow_time: f32,
    padding: f32,
}

#[derive(Default)]
pub struct Lake {
    /// The shapes that were last asked for, and the last that made sense, which are drawn.
    asked: Option<Shapes>,
    layout: Option<Layout>,
    /// Why the shapes that were last asked for are not drawn.
    pub error: Option<Error>,
    meshes: Option<Meshes>,
    /// The sun's view in the shadow map.
    shadowed: Option<Mat4>,
}

impl Lake {
    /// Brings the layout up to date with the settings.
    fn layout(&mut self, settings: &SceneSettings) -> &Layout {
        let wanted = shapes(settings);
        if self.asked.as_ref() != Some(&wanted) {
            self.error = Layout::new(&wanted)
                .map(|layout| (self.layout, self.meshes, self.shadowed) = (Some(layout), None, None))
                .err();
            self.asked = Some(wanted);
        }
        self.layout.get_or_insert_with(Layout::empty)
    }

    pub fn default_camera(&mut self, settings: &SceneSettings) -> Camera {
        self.layout(settings).default_camera(settings)
    }

    /// Call [`Self::default_camera`] first, with the same settings.
    pub fn passes(
        &mut self,
        frame: FrameInput,
        camera: Camera,
        normals: &[GpuMap; 2],
        [caustics, lace]: [&GpuMap; 2],
        named: &BTreeMap<(String, bool), TextureArray>,
    ) -> Vec<Pass> {
        let settings = frame.settings;
        if self.meshes.take_if(|meshes| !meshes.is_current(settings)).is_some() {
            self.shadowed = None;
        }
        let (shadowed, layout) = (&mut self.shadowed, &*self.layout.get_or_insert_with(Layout::empty));
        let Meshes { origin, radius, solids, waters, .. } =
            &*self.meshes.get_or_insert_with(|| Meshes::new(frame.gpu, settings, layout));

        let mut view = sky::view(frame, camera, *origin);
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
            let placement =
                Placement::new(caustics.tile_of_width(width), degrees, origin.xz().into(), [0.05 * frame.time, 0.0]);
            Placement { weight: settings.water.caustics as f32, ..caustics.at(rate * frame.time, placement) }
        };
        let uniforms = Uniforms {
            caustics: [(3.6, 0.0, 1.0), (5.3, 140.0, 0.75)].map(light),
            tide: settings.water.level as f32,
            radius: reach,
            level_at_eye: layout
                .level_at(camera.position)
                .map_or(-1e30, |level| level + settings.water.level - origin.y) as f32,
            flow_time: frame.time.rem_euclid(24.0) as f32,
            ..Uniforms::default()
        };
        let mut maps = Slots::default();
        (maps[7], maps[8]) = (caustics.slot(), lace.slot());

        let with = |uniforms: &Uniforms, maps: &Slots| Inputs {
            corners: Some(solids.vertices.clone()),
            ..Inputs::new(view, uniforms, maps.clone())
        };
        let land = with(&uniforms, &maps);
        let mut passes = Vec::new();
        // The land stands still, so its shadows change only with the sun.
        if shadowed.replace(view.shadow_from_world) != Some(view.shadow_from_world) {
            let casters = solids.within(view.shadow_from_world, SCREEN);
            passes.push(Pass::fresh(
                RenderTarget::Shadow,
                [land.projected(view.shadow_from_world).draw(Pipeline::LandShadow, &casters)],
            ));
        }
        let mut visibility = vec![land.draw(Pipeline::Land, &solids.within(view.clip_from_world, SCREEN))];
        let mut surfaces = Vec::new();
        // From the bottom up, so that a higher body is seen over a lower one.
        let mut bodies: Vec<_> =
            layout.site.shapes.iter().map(|shape| shape.body.level).zip(waters).enumerate().collect();
        bodies.sort_by(|a, b| a.1.0.total_cmp(&b.1.0));
        for (number, (index, (level, water))) in (1..).zip(bodies) {
            let (body, level) = (&layout.look(index, settings), (level + settings.water.level - origin.y) as f32);
            let raised = view.clip_from_world * Mat4::from_translation(Vec3::Y * level);
            let window = if water.levels.is_some() { Some(SCREEN) } else { window_around(&water.corners, raised) };
            let Some(window) = window else { continue };
            let mut uniforms =
                Uniforms { shore: water.placement, level, body: number, ..uniforms }.of_body(body, frame.time);
            let scrolls = [
                (&body.normal_1, body.speed_1, body.rotation_1, 1.0),
                (&body.normal_2, body.speed_2, body.rotation_2, 1.7),
            ];
            for (index, (name, speed, degrees, scale)) in scrolls.into_iter().enumerate() {
                let (image, width) = (name.clone().and_then(|name| named.get(&(name, false))), scale * body.scale);
                let tile = image.map_or(normals[index].tile_of_width(width), |image| {
                    [width, width * f64::from(image.view.texture().height()) / f64::from(image.view.texture().width())]
                });
                let placement = Placement::new(tile, degrees, origin.xz().into(), [0.0, speed * frame.time]);
                (uniforms.normals[index], maps[index]) = image
                    .map_or((normals[index].at(frame.time, placement), normals[index].slot()), |image| {
                        (placement, Some(image.view.clone()))
                    });
            }
            (maps[2], maps[4]) =
                (Some(water.field.view.clone()), water.levels.as_ref().map(|levels| levels.0.view.clone()));
            uniforms.level_range = water.levels.as_ref().map_or([0.0; 2], |levels| levels.1);
            maps[3] = body.skybox.clone().and_then(|name| named.get(&(name, true))).map(|skybox| skybox.view.clone());
            uniforms.has_skybox = maps[3].is_some().into();

            let (inputs, mirrored) = (with(&uniforms, &maps), mirrored(&view, level));
            let weather = body.skybox.as_deref().and_then(Weather::from_word).unwrap_or(settings.sky.weather);
            let under_its_sky =
                Inputs { view: View { sunlight: view.sunlight, ..sky::in_weather(view, weather) }, ..inputs.clone() };
            let stencil = inputs.projected(raised).draw(Pipeline::LakeStencil, &water.triangles);
            let reflected = inputs.projected(mirrored).draw(Pipeline::LandMirrored, &solids.within(mirrored, window));
            visibility.push(inputs.projected(raised).draw(Pipeline::LakeCover, &water.triangles));
            surfaces.extend([
                Pass::fresh(RenderTarget::Mirror, [stencil, reflected]),
                inputs.compute(Compute::LakeReflection),
                under_its_sky.compute(Compute::LakeWater),
            ]);
        }
        passes.extend([Pass::fresh(RenderTarget::Visibility, visibility), land.compute(Compute::LakeBed)]);
        passes.into_iter().chain(surfaces).chain([land.compute(Compute::LakePresent)]).collect()
    }
}

impl Uniforms {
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
