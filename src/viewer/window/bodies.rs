//! The "Water Bodies…" editor.

use eframe::egui::{self, Color32, Pos2, Rect, Sense, Stroke, Ui, vec2};

use super::form::{Change, form};
use crate::viewer::settings::Body;

#[derive(Default)]
pub struct Editor {
    pub open: bool,
    selected: usize,
    /// The part of the world that the plan shows. It holds still while a point is dragged.
    shown: Option<Rect>,
}

impl Editor {
    /// Changes the list and the outlines in place, and returns any change of a property.
    pub fn show(&mut self, context: &egui::Context, bodies: &mut Vec<Body>) -> Option<Change> {
        let mut open = self.open;
        let window = egui::Window::new("Water Bodies")
            .open(&mut open)
            .default_pos([20.0, 20.0])
            .default_size([330.0, 600.0])
            .vscroll(true);
        let change = window.show(context, |ui| {
            self.list(ui, bodies);
            self.selected = self.selected.min(bodies.len().checked_sub(1)?);
            self.plan(ui, bodies);
            let body = &mut bodies[self.selected];
            ui.collapsing("points", |ui| points(ui, &mut body.points));
            let (params, table) = (Body::params(), toml::Table::try_from(body).unwrap_or_default());
            form(
                ui,
                params.iter().filter(|param| param.key != "points"),
                &table,
                &["bodies".into(), self.selected.to_string()],
            )
        });
        self.open = open;
        change?.inner?
    }

    fn list(&mut self, ui: &mut Ui, bodies: &mut Vec<Body>) {
        ui.horizontal_wrapped(|ui| {
            if ui.button("Add").clicked() {
                let corners = bodies.iter().flat_map(|body| &body.points);
                let [left, top] =
                    corners.copied().max_by(|a, b| a[0].total_cmp(&b[0])).map_or([0.0; 2], |[x, z]| [x + 4.0, z - 4.0]);
                let points = [[0.0, 0.0], [8.0, 0.0], [8.0, 8.0], [0.0, 8.0]].map(|[x, z]| [left + x, top + z]).into();
                self.selected = bodies.len();
                bodies.push(Body { name: format!("body {}", bodies.len() + 1), points, ..Body::default() });
            }
            if ui.add_enabled(self.selected < bodies.len(), egui::Button::new("Remove")).clicked() {
                bodies.remove(self.selected);
            }
            ui.separator();
            bodies
                .iter()
                .enumerate()
                .for_each(|(index, body)| _ = ui.selectable_value(&mut self.selected, index, &body.name));
        });
    }

    /// The bodies from above, with handles on the selected one.
    fn plan(&mut self, ui: &mut Ui, bodies: &mut [Body]) {
        let (response, painter) = ui.allocate_painter(vec2(300.0, 220.0), Sense::hover());
        let (area, place) = (response.rect, |[x, z]: [f64; 2]| Pos2::new(x as f32, z as f32));
        if !ui.input(|input| input.pointer.any_down()) {
            self.shown = None;
        }
        let shown = *self.shown.get_or_insert_with(|| {
            Rect::from_points(
                &bodies.iter().flat_map(|body| body.points.iter().copied().map(place)).collect::<Vec<_>>(),
            )
        });
        let scale = (0.85 * area.size() / shown.size().max(vec2(1.0, 1.0))).min_elem();
        let on_screen = |point: [f64; 2]| area.center() + (place(point) - shown.center()) * scale;
        painter.rect_filled(area, 4.0, Color32::from_rgb(38, 52, 36));
        for (index, body) in bodies.iter().enumerate() {
            let color = if index == self.selected { Color32::LIGHT_BLUE } else { Color32::GRAY };
            painter.add(egui::Shape::closed_line(
                body.points.iter().copied().map(on_screen).collect(),
                Stroke::new(1.5, color),
            ));
        }
        let points = &mut bodies[self.selected].points;
        for index in 0..points.len() {
            let handle = ui.interact(
                Rect::from_center_size(on_screen(points[index]), vec2(11.0, 11.0)),
                response.id.with(index),
                Sense::click_and_drag(),
            );
            painter.circle_filled(handle.rect.center(), if handle.hovered() { 5.0 } else { 3.0 }, Color32::WHITE);
            points[index] = [0, 1].map(|axis| points[index][axis] + f64::from(handle.drag_delta()[axis] / scale));
            if handle.double_clicked() {
                split_edge(points, index);
            } else if handle.secondary_clicked() && points.len() > 3 {
                points.remove(index);
                break;
            }
        }
        ui.weak("Drag a point. Double-click adds one, right-click removes.");
    }
}

fn split_edge(points: &mut Vec<[f64; 2]>, index: usize) {
    let (here, next) = (points[index], points[(index + 1) % points.len()]);
    points.insert(index + 1, [0, 1].map(|axis| 0.5 * (here[axis] + next[axis])));
}

fn points(ui: &mut Ui, points: &mut Vec<[f64; 2]>) {
    let mut index = 0;
    while index < points.len() {
        ui.horizontal(|ui| {
            for (value, axis) in points[index].iter_mut().zip(["x ", "z "]) {
                ui.add(egui::DragValue::new(value).prefix(axis).speed(0.05).range(-1e9..=1e9));
            }
            if ui.small_button("+").clicked() {
                split_edge(points, index);
            } else if points.len() > 3 && ui.small_button("−").clicked() {
                points.remove(index);
            }
        });
        index += 1;
    }
}
