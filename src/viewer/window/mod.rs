//! The window: the picture, a panel to tune it, and a bar to play it.

mod bakes;
mod bodies;
mod form;
mod input;
mod panel;
mod plan_view;
mod size_limit;
mod springs;
mod watch;

use std::rc::Rc;
use std::sync::Arc;

use anyhow::Context;
use eframe::egui::{self, Ui};
use eframe::egui_wgpu::{RenderState, WgpuSetup};
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

use super::gpu::{Gpu, NO_GPU, Renderer};
use super::loader::{Loaded, Loader};
use super::scene_file::{SceneFile, edited};
use super::scenes::{FrameInput, Scenes};
use super::textures::{MapRequest, SceneMaps, WaterMaps};
use super::{Options, Source};
use crate::error::{Error, Result};
use crate::manifest::Manifest;
use crate::math::grid::Size;
use crate::scene::{SceneKind, SceneSettings};
use bakes::Bakes;
use watch::{Watch, real_paths};

struct App {
    options: Options,
    scene: SceneSettings,
    scene_file: String,
    /// The scene file that was last read or saved.
    scene_on_disk: Option<SceneFile>,
    time: f64,
    playing: bool,

    loader: Loader,
    requested: Option<(Vec<Source>, MapRequest, u32)>,
    /// Counts changes to the watched files.
    reload_count: u32,
    watch: Option<Watch>,
    scene_maps: Option<SceneMaps>,
    is_loading: bool,

    state: RenderState,
    renderer: Renderer,
    scenes: Scenes,
    texture: Option<egui::TextureId>,
    /// What the texture shows, so that a paused picture is not drawn again for each move of the pointer.
    drawn: Option<(SceneSettings, f64, Size)>,

    panel_open: bool,
    editor: bodies::Editor,
    springs: springs::Editor,
    reading: Option<String>,
    warnings: Vec<String>,
    load_error: Option<Error>,
    /// The outcome of the last button.
    notice: Option<Result<String>>,
    bakes: Rc<Bakes>,
}

/// Returns what there is to print.
pub fn run(options: Options, scene: SceneSettings) -> anyhow::Result<String> {
    // A mistake is reported before a window opens, unless the user means to mend it while watching.
    for source in options.sources.iter().filter(|_| !options.watch) {
        source.plan().map_or_else(|| Manifest::open(source.path()).map(drop), |plan| plan.map(drop))?;
    }
    let max_side = Gpu::adapter()?.limits().max_texture_dimension_2d;
    let size = options.size.map(|side| side.min(4096) as f32);
    let mut native = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default().with_inner_size(size),
        dithering: false,
        ..Default::default()
    };
    if let WgpuSetup::CreateNew(setup) = &mut native.wgpu_options.wgpu_setup {
        setup.device_descriptor = Arc::new(Gpu::descriptor);
    }
    let mut event_loop = winit::event_loop::EventLoop::with_user_event().build().map_err(no_window)?;
    let (bakes, mut started) = (Rc::new(Bakes::new()), Err(no_window("the graphics adapter cannot draw to it")));
    let window = &std::cell::OnceCell::new();
    let create = |creation: &eframe::CreationContext| {
        if let Some(opened) = creation.winit_window() {
            opened.set_max_inner_size(Some(winit::dpi::PhysicalSize::new(max_side, max_side)));
            let _ = window.set(Arc::downgrade(opened));
        }
        let app = App::new(creation, options, scene, bakes.clone());
        started = app.as_ref().map(drop).map_err(|error| anyhow::anyhow!("{error:#}"));
        Ok(Box::new(app?) as Box<dyn eframe::App>)
    };
    let app = eframe::create_native("waterbake", native, Box::new(create), &event_loop);
    let ended = event_loop.run_app_on_demand(&mut size_limit::SizeLimit { app, window, max_side });
    let said = bakes.finish();
    started.and(ended.map_err(no_window))?;
    Ok(said?)
}

fn no_window(cause: impl std::fmt::Display) -> anyhow::Error {
    // The window system puts a place in its source before the cause.
    let cause = cause.to_string();
    let cause = cause.rsplit(": ").next().unwrap_or_default().trim_end_matches('.');
    anyhow::anyhow!(
        "cannot open a window; with no display, use --screenshot or --record, or bake with --preview ({cause})"
    )
}

impl App {
    fn new(
        creation: &eframe::CreationContext,
        options: Options,
        scene: SceneSettings,
        bakes: Rc<Bakes>,
    ) -> anyhow::Result<Self> {
        let state = creation.wgpu_render_state.clone().context(NO_GPU)?;
        let gpu = Gpu::new(&state.adapter, state.device.clone(), state.queue.clone());
        // wgpu would panic, and unsaved edits would be lost.
        gpu.device.on_uncaptured_error(Arc::new(|error| eprintln!("warning: {error}")));
        let context = creation.egui_ctx.clone();
        context.set_theme(egui::Theme::Dark);
        let wake = move || context.request_repaint();
        Ok(Self {
            scene,
            scene_file: options
                .scene
                .file()
                .filter(|path| !crate::params::has_extension(path, "json"))
                .map_or("scene.toml".into(), |path| path.display().to_string()),
            scene_on_disk: options.scene.file().and_then(SceneFile::read),
            time: options.time,
            playing: true,
            loader: Loader::start(gpu.clone(), wake.clone()),
            requested: None,
            reload_count: 0,
            watch: options.watch.then(|| Watch::new(wake)).transpose().context("cannot watch files")?,
            scene_maps: None,
            is_loading: true,
            state,
            renderer: Renderer::new(gpu),
            scenes: Scenes::default(),
            texture: None,
            drawn: None,
            panel_open: true,
            editor: bodies::Editor::default(),
            springs: springs::Editor::default(),
            reading: None,
            warnings: Vec::new(),
            load_error: None,
            notice: None,
            bakes,
            options,
        })
    }

    fn choose_scene(&mut self, kind: SceneKind) {
        if kind != self.scene.kind() {
            (self.scene.scene, self.scene.camera.position, self.scene.camera.target) = (Some(kind), None, None);
        }
    }

    fn change_scene(&mut self, change: Option<form::Change>) {
        if let Some((key, value)) = change {
            self.notice = edited(&self.scene, &key, value).map(|scene| self.scene = scene).err().map(Err);
        }
    }

    fn reload_changed_files(&mut self, context: &egui::Context) -> Result<()> {
        let changed = self
            .watch
            .as_mut()
            .map(|watch| watch.settled(|delay| context.request_repaint_after(delay)))
            .unwrap_or_default();
        let has_changed = |path: &std::path::Path| real_paths(path).any(|path| changed.contains(&path));
        if changed.is_empty() {
            return Ok(());
        }
        (self.reload_count, self.notice) = (self.reload_count + 1, None);
        for source in self.options.sources.iter_mut().filter(|source| has_changed(source.path())) {
            *source = Source::open(source.path())?;
        }
        if self.options.scene.file().is_some_and(has_changed) {
            self.scene = self.options.scene.load(!self.options.sources.is_empty())?;
            self.scene_on_disk = self.options.scene.file().and_then(SceneFile::read);
        }
        Ok(())
    }

    fn keep_loaded(&mut self) {
        let wanted = (self.options.sources.clone(), MapRequest::of(&self.scene), self.reload_count);
        if self.requested.as_ref() != Some(&wanted) {
            let files = if self.watch.is_some() { self.options.files(&wanted.1) } else { Vec::new() };
            if let Some(Err(error)) = self.watch.as_mut().map(|watch| watch.add(files)) {
                self.notice = Some(Err(Error::setting("--watch", error)));
            }
            self.loader.request(wanted.0.clone(), wanted.1.clone(), wanted.2);
            (self.requested, self.is_loading) = (Some(wanted), true);
        }
        for result in self.loader.results.try_iter() {
            match result {
                Ok(Loaded { scene_maps, warnings, is_draft }) => {
                    (self.scene_maps, self.drawn, self.is_loading, self.load_error) =
                        (Some(scene_maps), None, is_draft, None);
                    // Warnings that came and went with each move of a slider would resize the picture.
                    self.warnings = if is_draft { std::mem::take(&mut self.warnings) } else { warnings };
                }
                Err(error) => (self.is_loading, self.load_error) = (false, Some(error)),
            }
        }
        self.notice = self.bakes.latest_outcome().or(self.notice.take());
    }

    fn picture(&mut self, ui: &mut Ui, input: &egui::InputState, typing: bool) {
        let (area, response) =
            ui.allocate_exact_size(ui.available_size().max(egui::Vec2::ZERO), egui::Sense::click_and_drag());
        let Some(scene_maps) = self.scene_maps.clone() else { return };
        let size = self
            .renderer
            .drawable([area.width(), area.height()].map(|points| (points * ui.pixels_per_point()).round() as usize));
        self.steer(&response, input, typing, &scene_maps, size);
        let wanted = (self.scene.clone(), self.time, size);
        // The pool has state of its own, which a click changes.
        if self.drawn.as_ref() != Some(&wanted) || self.scene.kind() == SceneKind::Pool {
            self.draw(&wanted.0, size, &scene_maps);
            self.drawn = Some(wanted);
            // The bar above was laid out before this picture could find a fault in the shapes.
            ui.ctx().request_repaint();
        }
        if let Some(texture) = self.texture {
            let whole = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
            ui.painter().image(texture, area, whole, egui::Color32::WHITE);
        }
    }

    fn draw(&mut self, settings: &SceneSettings, size: Size, scene_maps: &SceneMaps) {
        let passes =
            self.scenes.passes(FrameInput { gpu: &self.renderer.gpu, settings, time: self.time, size }, scene_maps);
        let output = self.renderer.render(&passes, size);
        let (mut painter, device, filter) = (self.state.renderer.write(), &self.state.device, wgpu::FilterMode::Linear);
        match self.texture {
            Some(texture) => painter.update_egui_texture_from_wgpu_texture(device, &output, filter, texture),
            None => self.texture = Some(painter.register_native_texture(device, &output, filter)),
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let (context, input) = (ui.ctx().clone(), ui.input(Clone::clone));
        let typing = context.egui_wants_keyboard_input();
        if !typing {
            self.shortcuts(&input);
        }
        if self.playing {
            self.time += f64::from(input.stable_dt.min(0.5));
        }
        if self.playing || !input.keys_down.is_empty() {
            context.request_repaint();
        }
        if let Err(error) = self.reload_changed_files(&context) {
            self.notice = Some(Err(error));
        }
        if self.panel_open {
            egui::Panel::right("panel").exact_size(320.0).resizable(false).show(ui, |ui| self.panel(ui));
            egui::Panel::bottom("bar").show(ui, |ui| self.bar(ui));
        }
        if self.scene.kind() == SceneKind::Lake {
            let change = self.editor.show(&context, &mut self.scene);
            self.change_scene(change);
        } else if let Some(SceneMaps::Sea(WaterMaps { land: Some(land), .. })) = &self.scene_maps {
            self.springs.show(&context, &mut self.scene, land);
        }
        let had_error = self.load_error.is_some();
        self.keep_loaded();
        if had_error != self.load_error.is_some() || self.is_loading {
            context.request_repaint_after(std::time::Duration::from_millis(100));
        }
        egui::CentralPanel::no_frame().show(ui, |ui| self.picture(ui, &input, typing));
    }
}
