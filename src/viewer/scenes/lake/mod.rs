//! Lakes and rivers in a landscape.

mod layout;
mod meshes;
mod mirror;

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec3Swizzles};

use super::material::{FIELD, LEVEL, Material, NORMALS, OWN};
use super::{FrameInput, sky};
use crate::error::Error;
use crate::material::{Look, body};
use crate::scene::{SceneSettings, Weather};
use crate::viewer::camera::Camera;
use crate::viewer::gpu::{Compute, Inputs, Pass, Pipeline, RenderTarget, TextureArray, View};
use crate::viewer::textures::WaterMaps;
use layout::{Layout, Shapes, shapes};
use meshes::Meshes;
use mirror::{SCREEN, mirrored, window_around};

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct Uniforms {
    /// Metres that `water.level` adds to every body.
    tide: f32,
    radius: f32,
    /// The highest surface of a body around the camera, or far below all.
    level_at_eye: f32,
    /// This body's id in the visibility buffer, from 1.
    body: u32,
    /// The lowest and highest of its surface, relative to its level.
    level_range: [f32; 2],
    has_skybox: u32,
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
        maps: &WaterMaps,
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
        let uniforms = Uniforms {
            tide: settings.water.level as f32,
            radius: reach,
            level_at_eye: layout
                .level_at(camera.position)
                .map_or(-1e30, |level| level + settings.water.level - origin.y) as f32,
            ..Uniforms::default()
        };
        let shared = Material::new(maps, &Look::bodies(settings.water.caustics), origin.xz(), frame.time, true);
        let with = |uniforms: &Uniforms, material: &Material| Inputs {
            corners: Some(solids.vertices.clone()),
            ..material.inputs(view, uniforms)
        };
        let land = with(&uniforms, &shared);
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
            let (mut material, shelter) =
                (shared.clone(), body::shelter(maps.reach(), maps.has_shape() && water.levels.is_none()));
            let own = body::uniforms(
                index,
                &layout.site.shapes[index],
                |index| layout.look(index, settings),
                shelter,
                origin.xz(),
            );
            (material.uniforms.body, material.uniforms.level, material.uniforms.bounds) = (own, level, water.bounds);
            material.set_still(FIELD, &water.field.view);
            water.levels.iter().for_each(|levels| material.set_still(LEVEL, &levels.0.view));
            let image =
                |name: &Option<String>, is_sky: bool| named.get(&(name.clone()?, is_sky)).map(|image| &image.view);
            for (slot, name) in NORMALS.into_iter().zip([&body.normal_1, &body.normal_2]) {
                image(name, false).into_iter().for_each(|view| material.set_still(slot, view));
            }
            material.slots[OWN] = image(&body.skybox, true).cloned();
            let waves = [-1.5, 1.5].map(|reaches| reaches * maps.reach() as f32);
            let level_range = water.levels.as_ref().map_or(waves, |levels| levels.1);
            let uniforms =
                Uniforms { body: number, level_range, has_skybox: material.slots[OWN].is_some().into(), ..uniforms };

            let (inputs, mirrored) = (with(&uniforms, &material), mirrored(&view, level));
            let weather = body.skybox.as_deref().and_then(Weather::from_word).unwrap_or(settings.sky.weather);
            let under_its_sky =
                Inputs { view: View { sunlight: view.sunlight, ..sky::in_weather(view, weather) }, ..inputs.clone() };
            let stencil = inputs.projected(raised).draw(Pipeline::LakeStencil, &water.triangles);
            let reflected = inputs.projected(mirrored).draw(Pipeline::LandMirrored, &solids.within(mirrored, window));
            visibility.push(inputs.projected(raised).draw(Pipeline::LakeCover, &water.triangles));
            surfaces.extend([
                Pass::fresh(RenderTarget::Mirror, [stencil, reflected]),
                inputs.compute(Compute::LakeReflection),
                under_its_sky.compute(Compute::LakeWater(material.variant)),
            ]);
        }
        passes.extend([Pass::fresh(RenderTarget::Visibility, visibility), land.compute(Compute::LakeBed)]);
        passes.into_iter().chain(surfaces).chain([land.compute(Compute::LakePresent)]).collect()
    }
}
