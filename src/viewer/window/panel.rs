//! The side panel and the bar of playback.

use std::path::Path;

use eframe::egui::{self, Color32, Ui};

use super::App;
use super::form::{form, group};
use crate::recipe::Settings;
use crate::scene::{SceneKind, SceneSettings};
use crate::viewer::scene_file::{self, SceneFile, SceneSource};
use crate::viewer::textures::SceneMaps;

impl App {
    pub(super) fn panel(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            for kind in SceneKind::ALL {
                if ui.selectable_label(self.scene.kind() == *kind, kind.word()).clicked() {
                    self.choose_scene(*kind);
                }
            }
            if self.scene.kind() == SceneKind::Lake {
                ui.toggle_value(&mut self.editor.open, "Water Bodies…");
            } else if self.scene.kind() == SceneKind::Sea && self.scene.is_on_terrain() {
                ui.toggle_value(&mut self.springs.open, "Springs…");
            }
        });
        ui.separator();
        egui::ScrollArea::vertical().show(ui, |ui| {
            self.scene_form(ui);
            for index in 0..self.options.sources.len() {
                ui.push_id(index, |ui| self.recipe_form(ui, index));
            }
        });
    }

    fn scene_form(&mut self, ui: &mut Ui) {
        if let Some(SceneMaps::Tile { shown, choices, .. }) = &self.scene_maps {
            ui.horizontal_wrapped(|ui| {
                for choice in choices {
                    if ui
                        .selectable_label(choice == self.scene.tile.map.as_ref().unwrap_or(&shown.name), choice)
                        .clicked()
                    {
                        self.scene.tile.map = Some(choice.clone());
                    }
                }
            });
        }
        let keys: &[&str] = match self.scene.kind() {
            SceneKind::Tile => &["tile"],
            SceneKind::Pool => &["water", "pool"],
            SceneKind::Lake => &["show", "water", "camera", "sky", "land", "resolution", "output"],
            SceneKind::Sea if self.scene.is_on_terrain() => {
                &["show", "water", "camera", "sky", "sea", "ocean", "streams", "output"]
            }
            SceneKind::Sea => &["show", "water", "camera", "sky", "sea"],
        };
        let change = form(
            ui,
            SceneSettings::params().iter().filter(|param| keys.contains(&param.key)),
            &self.scene.to_table(),
            &[],
        );
        self.change_scene(change);
        ui.horizontal(|ui| {
            if ui.button("Save scene").clicked() {
                self.notice = Some(self.save_scene());
            }
            if ui.button("Load").clicked() {
                let loaded = SceneSource { name: Some(self.scene_file.clone()), assignments: Vec::new() }.load(false);
                self.scene_on_disk = loaded.as_ref().ok().and_then(|_| SceneFile::read(Path::new(&self.scene_file)));
                self.notice =
                    Some(loaded.map(|scene| self.scene = scene).map(|()| format!("Loaded {}", self.scene_file)));
            }
            let hint = format!("Writes the scene's water to {}", self.options.out.display());
            if (self.scene.kind() == SceneKind::Lake || self.scene.is_on_terrain())
                && ui.button("Bake").on_hover_text(hint).clicked()
            {
                let (context, plan) = (ui.ctx().clone(), scene_file::recipe(&self.scene, Path::new(&self.scene_file)));
                self.notice = Some(Ok("Baking…".into()));
                self.bakes.start(plan.and_then(|recipe| recipe.plan()), self.options.out.clone(), move || {
                    context.request_repaint()
                });
            }
            ui.text_edit_singleline(&mut self.scene_file);
        });
    }

    fn save_scene(&mut self) -> crate::Result<String> {
        let (saved, backup) = SceneFile::save(&self.scene, Path::new(&self.scene_file), self.scene_on_disk.as_ref())?;
        (self.scene_file, self.scene_on_disk) = (saved.path.display().to_string(), Some(saved));
        let kept = backup.map(|backup| format!("; the old file, with its comments, is {}", backup.display()));
        Ok(format!("Saved {}{}", self.scene_file, kept.unwrap_or_default()))
    }

    fn recipe_form(&mut self, ui: &mut Ui, index: usize) {
        let source = &mut self.options.sources[index];
        let Some(recipe) = source.recipe() else { return };
        ui.separator();
        ui.horizontal(|ui| {
            if ui.button("Save recipe").clicked() {
                self.notice = Some(source.save().map(|()| format!("Saved {}", source.path().display())));
            }
            if ui.button("Bake").on_hover_text(format!("Writes the files to {}", self.options.out.display())).clicked()
                && let Some(plan) = source.plan()
            {
                let (context, out) = (ui.ctx().clone(), self.options.out.clone());
                self.notice = Some(Ok("Baking…".into()));
                self.bakes.start(plan, out, move || context.request_repaint());
            }
            ui.strong(source.path().display().to_string());
        });
        let Ok(settings) = recipe.and_then(|recipe| recipe.settings()) else { return };
        let (table, params) = (toml::Table::try_from(&settings).unwrap_or_default(), Settings::params());
        let is_group = |key: &str| table.get(key).is_some_and(toml::Value::is_table);
        let applies = |key: &str| match key {
            "tileset" => settings.maps == [crate::maps::Map::Tileset],
            "surface" | "layers" => settings.maps != [crate::maps::Map::Tileset],
            "bands" => settings.endless,
            "foam" if settings.endless => true,
            _ => crate::maps::Map::from_word(key).is_none_or(|map| settings.maps.contains(&map)),
        };
        let general = group(ui, "general", "Size, time and maps.", false, |ui| {
            form(ui, params.iter().filter(|param| !is_group(param.key) && param.key != "preset"), &table, &[])
        });
        let Some((key, value)) =
            form(ui, params.iter().filter(|param| is_group(param.key) && applies(param.key)), &table, &[]).or(general)
        else {
            return;
        };
        // A value out of range would take the whole form away, so it is refused here.
        let mut edited = source.clone();
        edited.edit(
            &key,
            &if value.as_str() == Some("") {
                source.path().file_stem().unwrap_or_default().to_string_lossy().as_ref().into()
            } else {
                value
            },
        );
        match edited.recipe().map(|recipe| recipe?.settings()) {
            Some(Err(error)) => self.notice = Some(Err(error)),
            _ => (*source, self.notice) = (edited, None),
        }
    }

    pub(super) fn bar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            self.playing ^=
                ui.add_sized([50.0, 18.0], egui::Button::new(if self.playing { "Pause" } else { "Play" })).clicked();
            if let Some(manifest) = self.scene_maps.as_ref().map(|scene_maps| &scene_maps.main_asset().manifest) {
                let mut within = self.time.rem_euclid(manifest.duration);
                ui.spacing_mut().slider_width = 240.0;
                if ui
                    .add(
                        egui::Slider::new(&mut within, 0.0..=manifest.duration)
                            .clamping(egui::SliderClamping::Edits)
                            .fixed_decimals(2)
                            .suffix(" s"),
                    )
                    .changed()
                {
                    (self.playing, self.time) = (false, within);
                }
            }
            if self.is_loading {
                ui.spinner();
            }
            ui.monospace(self.reading.as_deref().unwrap_or(""));
        });
        let errors = [
            self.load_error.as_ref(),
            self.scenes.lake.error.as_ref(),
            self.notice.as_ref().and_then(|notice| notice.as_ref().err()),
        ];
        errors.into_iter().flatten().for_each(|error| _ = ui.colored_label(Color32::LIGHT_RED, error.to_string()));
        self.warnings.iter().for_each(|warning| _ = ui.colored_label(Color32::GOLD, warning));
        self.notice.iter().flatten().for_each(|notice| _ = ui.label(notice));
    }
}
