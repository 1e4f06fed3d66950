//! The "Water Bodies…" editor.

use eframe::egui::{self, Ui};

use super::form::{Change, form};
use super::plan_view::{PlanView, insert_after};
use crate::body::{Body, River};
use crate::scene::SceneSettings;

/// Keys that the plan and the lists of points edit.
const DRAWN: [&str; 5] = ["points", "islands", "path", "width", "rocks"];

#[derive(Default)]
pub struct Editor {
    pub open: bool,
    /// Among the lakes, and then the rivers.
    selected: usize,
    plan: PlanView,
}

impl Editor {
    /// Changes the lists and the shapes in place, and returns any change of a property.
    pub fn show(&mut self, context: &egui::Context, scene: &mut SceneSettings) -> Option<Change> {
        let mut open = self.open;
        let window = egui::Window::new("Water Bodies")
            .open(&mut open)
            .default_pos([20.0, 20.0])
            .default_size([330.0, 600.0])
            .vscroll(true);
        let change = window.show(context, |ui| {
            self.list(ui, scene);
            self.selected = self.selected.min((scene.bodies.len() + scene.rivers.len()).checked_sub(1)?);
            self.plan.show(ui, scene, self.selected);
            let (key, index, params, table) = match self.selected.checked_sub(scene.bodies.len()) {
                None => (
                    "bodies",
                    self.selected,
                    Body::params(),
                    toml::Table::try_from(lake(ui, &mut scene.bodies[self.selected])),
                ),
                Some(index) => {
                    ("rivers", index, River::params(), toml::Table::try_from(river(ui, &mut scene.rivers[index])))
                }
            };
            let is_listed = |name: &str| !DRAWN.contains(&name) && (key, name) != ("rivers", "depth");
            form(
                ui,
                params.iter().filter(|param| is_listed(param.key)),
                &table.unwrap_or_default(),
                &[key.into(), index.to_string()],
            )
        });
        self.open = open;
        change?.inner?
    }

    fn list(&mut self, ui: &mut Ui, SceneSettings { bodies, rivers, .. }: &mut SceneSettings) {
        ui.horizontal_wrapped(|ui| {
            let corners = bodies.iter().flat_map(|body| body.points.iter().copied());
            let corners = corners.chain(rivers.iter().flat_map(|river| &river.path).map(|[x, _, z]| [*x, *z]));
            let [left, top] =
                corners.max_by(|a, b| a[0].total_cmp(&b[0])).map_or([0.0; 2], |[x, z]| [x + 4.0, z - 4.0]);
            if ui.button("Add lake").clicked() {
                let points = [[0.0, 0.0], [8.0, 0.0], [8.0, 8.0], [0.0, 8.0]].map(|[x, z]| [left + x, top + z]).into();
                self.selected = bodies.len();
                bodies.push(Body { name: format!("body {}", bodies.len() + 1), points, ..Body::default() });
            }
            if ui.button("Add river").clicked() {
                let path = vec![[left + 4.0, 0.6, top - 12.0], [left + 6.0, 0.3, top], [left + 4.0, 0.0, top + 12.0]];
                self.selected = bodies.len() + rivers.len();
                rivers.push(River { name: format!("river {}", rivers.len() + 1), path, ..River::default() });
            }
            if ui.add_enabled(self.selected < bodies.len() + rivers.len(), egui::Button::new("Remove")).clicked() {
                match self.selected.checked_sub(bodies.len()) {
                    None => drop(bodies.remove(self.selected)),
                    Some(index) => drop(rivers.remove(index)),
                }
            }
            ui.separator();
            let names = bodies.iter().map(|body| &body.name).chain(rivers.iter().map(|river| &river.name));
            names.enumerate().for_each(|(index, name)| _ = ui.selectable_value(&mut self.selected, index, name));
        });
    }
}

fn lake<'a>(ui: &mut Ui, body: &'a mut Body) -> &'a Body {
    ui.horizontal(|ui| {
        if !body.points.is_empty() && ui.button("Add island").clicked() {
            let [x, z] =
                [0, 1].map(|axis| body.points.iter().map(|point| point[axis]).sum::<f64>() / body.points.len() as f64);
            body.islands.push(vec![[x - 1.5, z - 1.5], [x + 1.5, z - 1.5], [x + 1.5, z + 1.5], [x - 1.5, z + 1.5]]);
        }
        if !body.islands.is_empty() && ui.button("Remove last island").clicked() {
            body.islands.pop();
        }
    });
    ui.collapsing("points", |ui| rows(ui, &mut body.points, ["x ", "z "], 3));
    body
}

fn river<'a>(ui: &mut Ui, river: &'a mut River) -> &'a River {
    ui.collapsing("points, widths and depths", |ui| {
        super::plan_view::edit_points(river, |points| rows(ui, points, ["x ", "y ", "z ", "w ", "d "], 2))
    });
    ui.collapsing("rocks", |ui| rows(ui, &mut river.rocks, ["x ", "z ", "radius "], 0));
    river
}

/// A row of numbers for each item. `least` items always stay.
fn rows<const LENGTH: usize>(ui: &mut Ui, items: &mut Vec<[f64; LENGTH]>, labels: [&str; LENGTH], least: usize) {
    let mut index = 0;
    while index < items.len() {
        ui.horizontal(|ui| {
            for (value, label) in items[index].iter_mut().zip(labels) {
                ui.add(egui::DragValue::new(value).prefix(label).speed(0.05).range(-1e9..=1e9));
            }
            if ui.small_button("+").clicked() {
                insert_after(items, index, least == 3);
            } else if items.len() > least && ui.small_button("−").clicked() {
                items.remove(index);
            }
        });
        index += 1;
    }
}
