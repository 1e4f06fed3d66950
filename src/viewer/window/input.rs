//! What the mouse and the keys do in the picture.

use eframe::egui::{self, Key, PointerButton, Response};
use glam::Vec2;

use super::App;
use crate::math::grid::Size;
use crate::scene::SceneKind;
use crate::viewer::scenes::tile;
use crate::viewer::textures::{GpuMap, SceneMaps};

impl App {
    /// The keys that work in every scene.
    pub(super) fn shortcuts(&mut self, input: &egui::InputState) {
        self.playing ^= input.key_pressed(Key::Space);
        self.panel_open ^= input.key_pressed(Key::H);
        let editor = if self.scene.kind() == SceneKind::Sea { &mut self.springs.open } else { &mut self.editor.open };
        *editor ^= input.key_pressed(Key::B);
        for (key, kind) in [Key::Num1, Key::Num2, Key::Num3, Key::Num4].into_iter().zip(SceneKind::ALL) {
            if input.key_pressed(key) {
                self.choose_scene(*kind);
            }
        }
        if let Some(manifest) = self.scene_maps.as_ref().map(|scene_maps| &scene_maps.main_asset().manifest) {
            let frames = f64::from(input.key_pressed(Key::Period)) - f64::from(input.key_pressed(Key::Comma));
            if frames != 0.0 {
                let frame =
                    if manifest.bands.is_empty() { manifest.duration / manifest.frames as f64 } else { 1.0 / 30.0 };
                (self.playing, self.time) = (false, ((self.time / frame).round() + frames) * frame);
            }
        }
        if input.key_pressed(Key::R) {
            (self.scene.camera.position, self.scene.camera.target, self.scene.tile.zoom, self.scene.tile.pan) =
                (None, None, 1.0, [0.0; 2]);
        }
    }

    /// `size` is the picture's, in pixels.
    pub(super) fn steer(
        &mut self,
        response: &Response,
        input: &egui::InputState,
        typing: bool,
        scene_maps: &SceneMaps,
        size: Size,
    ) {
        let pixels = size[0] as f32 / response.rect.width().max(1.0);
        let pointer = response
            .hover_pos()
            .map(|place| (place - response.rect.min) * pixels)
            .map(|place| Vec2::new(place.x, place.y));
        let drag = Vec2::new(response.drag_delta().x, response.drag_delta().y);
        let zoom = if response.hovered() {
            f64::from((input.smooth_scroll_delta.y / 300.0).exp() * input.zoom_delta())
        } else {
            1.0
        };
        let axis = |less: &[Key], more: &[Key]| {
            let held = |keys: &[Key]| f32::from(!typing && keys.iter().any(|key| input.key_down(*key)));
            held(more) - held(less)
        };
        let push = Vec2::new(
            axis(&[Key::ArrowLeft, Key::A], &[Key::ArrowRight, Key::D]),
            axis(&[Key::ArrowUp, Key::W], &[Key::ArrowDown, Key::S]),
        );
        self.reading = None;
        match scene_maps {
            SceneMaps::Tile { shown, .. } => {
                self.inspect(shown, size, pointer, drag * pixels, response.dragged_by(PointerButton::Secondary), zoom)
            }
            SceneMaps::Pool { .. } => {
                self.scenes.pool.steer(push);
                if let Some(place) = pointer.filter(|_| response.clicked()) {
                    self.scenes.pool.click(&self.scene, size, place);
                }
            }
            SceneMaps::Lake { .. } | SceneMaps::Sea(_) => {
                let (mut camera, rise) = (self.scenes.camera(&self.scene, scene_maps), axis(&[Key::Q], &[Key::E]));
                let pace = input.stable_dt.min(0.1) * if input.modifiers.shift { 2.0 } else { 0.5 };
                camera.travel([push.x, rise, -push.y].map(|part| f64::from(part * pace)));
                camera.turn(
                    (0.004 * drag).as_dvec2().into(),
                    self.scene.camera.fly != response.dragged_by(PointerButton::Secondary),
                );
                camera.zoom(zoom);
                if push != Vec2::ZERO || rise != 0.0 || drag != Vec2::ZERO || zoom != 1.0 {
                    camera.store(&mut self.scene.camera);
                }
            }
        }
    }

    fn inspect(&mut self, map: &GpuMap, size: Size, pointer: Option<Vec2>, drag: Vec2, moves_light: bool, zoom: f64) {
        let (settings, Some(pointer)) = (&mut self.scene.tile, pointer.map(|pointer| pointer.as_dvec2())) else {
            return;
        };
        if moves_light {
            let way = (pointer - 0.5 * glam::DVec2::new(size[0] as f64, size[1] as f64)) / (0.5 * size[1] as f64);
            (settings.light_direction, settings.light_elevation) =
                (way.to_angle().to_degrees(), 90.0 - 85.0 * way.length().min(1.0));
            settings.lit = true;
            return;
        }
        // What was under the pointer stays under it.
        let grabbed = tile::under(settings, map, size, (pointer - drag.as_dvec2()).into());
        settings.zoom = (settings.zoom * zoom).clamp(0.01, 10_000.0);
        let now = tile::under(settings, map, size, pointer.into());
        settings.pan = [0, 1].map(|axis| (settings.pan[axis] + grabbed[axis] - now[axis]).clamp(-100.0, 100.0));
        self.reading = tile::reading(settings, map, grabbed, self.time);
    }
}
