//! The "Springs…" editor: a plan of the terrain and its water, on which springs are placed and dragged.

use eframe::egui::{self, Color32, ColorImage, Pos2, Rect, Sense, TextureHandle, Ui, Vec2};
use glam::DVec2;

use super::plan_view::Canvas;
use crate::body::stream::Spring;
use crate::scene::SceneSettings;
use crate::viewer::textures::LandMaps;

/// Points of the screen along the plan's longer side.
const SIDE: f32 = 320.0;

#[derive(Default)]
pub struct Editor {
    pub open: bool,
    /// The plan, and the texture of the land that it was made with.
    plan: Option<(TextureHandle, wgpu::TextureView)>,
}

impl Editor {
    pub fn show(&mut self, context: &egui::Context, scene: &mut SceneSettings, land: &LandMaps) {
        let Self { open, plan } = self;
        plan.take_if(|(_, made_with)| *made_with != land.land.view);
        egui::Window::new("Springs").open(open).default_pos([20.0, 20.0]).default_width(SIDE).show(context, |ui| {
            let image = || ColorImage::from_rgb(land.plan.0, &land.plan.1);
            let load = || (context.load_texture("plan", image(), Default::default()), land.land.view.clone());
            on_plan(ui, &mut scene.springs, plan.get_or_insert_with(load).0.id(), land.bounds);
            ui.weak("Drag a spring. Double-click the land to place one, and right-click one to remove it.");
            for (index, spring) in scene.springs.iter_mut().enumerate() {
                let slider = egui::Slider::new(&mut spring.discharge, 0.05..=200.0).logarithmic(true).suffix(" m³/s");
                ui.add(slider.clamping(egui::SliderClamping::Edits).text(format!("spring {index}")));
            }
        });
    }
}

fn on_plan(ui: &mut Ui, springs: &mut Vec<Spring>, picture: egui::TextureId, [low, high]: [DVec2; 2]) {
    let [extent, centre] = [high - low, low.midpoint(high)].map(|pair| Vec2::from(pair.as_vec2().to_array()));
    let scale = SIDE / extent.max_elem();
    let (response, painter) = ui.allocate_painter(scale * extent, Sense::click());
    painter.image(picture, response.rect, Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)), Color32::WHITE);
    let canvas = Canvas { ui, painter: &painter, middle: response.rect.center(), centre: centre.to_pos2(), scale };
    let as_item = |spring: &Spring| spring.position.map(|[x, z]| [x, z, spring.discharge]);
    let mut items: Vec<[f64; 3]> = springs.iter().filter_map(as_item).collect();
    // The last one stays, since without it the scene may have no water.
    canvas.handles(response.id.with("springs"), &mut items, [0, 1], 1);
    let placed = response.interact_pointer_pos().filter(|_| response.double_clicked());
    items.extend(placed.map(|pointer| canvas.in_world(pointer)).map(|[x, z]| [x, z, Spring::default().discharge]));
    let as_spring =
        |[x, z, discharge]: [f64; 3]| Spring { position: Some(DVec2::new(x, z).clamp(low, high).into()), discharge };
    *springs = items.into_iter().map(as_spring).collect();
}
