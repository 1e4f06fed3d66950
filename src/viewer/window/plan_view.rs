//! The lakes and rivers from above, with handles on the selected one.

use eframe::egui::{self, Color32, Id, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};

use crate::body::River;
use crate::scene::SceneSettings;

#[derive(Default)]
pub struct PlanView {
    /// The part of the world that it shows. It holds still while a point is dragged.
    shown: Option<Rect>,
}

/// Maps the world's (x, z) to the screen.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub ui: &'a Ui,
    pub painter: &'a egui::Painter,
    /// The middle of the view, the position in the world there, and the points of the screen in a metre.
    pub middle: Pos2,
    pub centre: Pos2,
    pub scale: f32,
}

impl PlanView {
    /// `selected` counts the lakes, and then the rivers.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut SceneSettings, selected: usize) {
        let (response, painter) = ui.allocate_painter(vec2(300.0, 220.0), Sense::click());
        if !ui.input(|input| input.pointer.any_down()) {
            self.shown = None;
        }
        let shown = *self.shown.get_or_insert_with(|| {
            let paths = scene.rivers.iter().flat_map(|river| &river.path).map(|[x, _, z]| [*x, *z]);
            let corners = scene.bodies.iter().flat_map(|body| body.points.iter().copied()).chain(paths);
            Rect::from_points(&corners.map(|[x, z]| Pos2::new(x as f32, z as f32)).collect::<Vec<_>>())
        });
        let scale = (0.85 * response.rect.size() / shown.size().max(Vec2::splat(1.0))).min_elem();
        let canvas = Canvas { ui, painter: &painter, middle: response.rect.center(), centre: shown.center(), scale };
        let color = |index: usize| if index == selected { Color32::LIGHT_BLUE } else { Color32::GRAY };
        painter.rect_filled(response.rect, 4.0, Color32::from_rgb(38, 52, 36));
        for (index, body) in scene.bodies.iter_mut().enumerate() {
            for (ring, points) in [&mut body.points].into_iter().chain(&mut body.islands).enumerate() {
                painter.add(Shape::closed_line(
                    points.iter().map(|point| canvas.on_screen(*point)).collect(),
                    Stroke::new(1.5, color(index)),
                ));
                if index == selected {
                    canvas.handles(response.id.with(ring), points, [0, 1], 3);
                }
            }
        }
        for (index, river) in (scene.bodies.len()..).zip(&mut scene.rivers) {
            for (span, [a, b]) in river.path.array_windows().enumerate() {
                let width = river.width.get(span).or(river.width.first()).map_or(0.0, |width| *width as f32 * scale);
                let stroke = Stroke::new(width.max(1.5), color(index).gamma_multiply(0.5));
                painter.line_segment([a, b].map(|[x, _, z]| canvas.on_screen([*x, *z])), stroke);
            }
            river.rocks.iter().for_each(|[x, z, radius]| {
                _ = painter.circle_filled(canvas.on_screen([*x, *z]), 2.0 + *radius as f32 * scale, Color32::BROWN)
            });
            if index == selected {
                edit_points(river, |points| canvas.handles(response.id.with("path"), points, [0, 2], 2));
                canvas.handles(response.id.with("rocks"), &mut river.rocks, [0, 1], 0);
                if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.double_clicked()) {
                    let [x, z] = canvas.in_world(pointer);
                    river.rocks.push([x, z, rounded(0.12 * river.width.first().unwrap_or(&4.0))]);
                }
            }
        }
        ui.weak("Drag a point. Double-click it to add one, and right-click to remove it. Double-click a river to place a rock.");
    }
}

impl Canvas<'_> {
    fn on_screen(self, [x, z]: [f64; 2]) -> Pos2 {
        self.middle + (Pos2::new(x as f32, z as f32) - self.centre) * self.scale
    }

    pub fn in_world(self, pointer: Pos2) -> [f64; 2] {
        <[f32; 2]>::from(self.centre + (pointer - self.middle) / self.scale).map(|metres| rounded(metres.into()))
    }

    /// `axes` are the indices of x and z in an item. `least` items always stay.
    pub fn handles<const LENGTH: usize>(self, id: Id, items: &mut Vec<[f64; LENGTH]>, axes: [usize; 2], least: usize) {
        for index in 0..items.len() {
            let area = Rect::from_center_size(self.on_screen(axes.map(|axis| items[index][axis])), Vec2::splat(11.0));
            let handle = self.ui.interact(area, id.with(index), Sense::click_and_drag());
            let color = if handle.is_pointer_button_down_on() { Color32::GOLD } else { Color32::WHITE };
            self.painter.circle_filled(area.center(), if handle.hovered() { 5.0 } else { 3.0 }, color);
            if let Some(pointer) = handle.interact_pointer_pos().filter(|_| handle.drag_delta() != Vec2::ZERO) {
                [items[index][axes[0]], items[index][axes[1]]] = self.in_world(pointer);
            }
            if handle.double_clicked() {
                insert_after(items, index, least == 3);
            } else if handle.secondary_clicked() && items.len() > least {
                items.remove(index);
                break;
            }
        }
    }
}

/// To the millimetre, so that a saved file is readable.
fn rounded(metres: f64) -> f64 {
    (metres * 1000.0).round() / 1000.0
}

/// Adds an item halfway to the next. After the last of an open list, it goes on by half a step.
pub fn insert_after<const LENGTH: usize>(items: &mut Vec<[f64; LENGTH]>, index: usize, is_closed: bool) {
    let is_end = !is_closed && index + 1 == items.len();
    let (other, share) = if is_end { (index.saturating_sub(1), -0.5) } else { ((index + 1) % items.len(), 0.5) };
    items.insert(
        index + 1,
        std::array::from_fn(|axis| rounded(items[index][axis] + share * (items[other][axis] - items[index][axis]))),
    );
}

/// Lets `edit` change a river's points as x, level, z, width and depth, so that the three lists keep one length.
pub fn edit_points(river: &mut River, edit: impl FnOnce(&mut Vec<[f64; 5]>)) {
    let at = |values: &[f64], index: usize| values.get(index).or(values.first()).copied().unwrap_or(1.0);
    let old: Vec<_> = river
        .path
        .iter()
        .enumerate()
        .map(|(index, [x, y, z])| [*x, *y, *z, at(&river.width, index), at(&river.depth, index)])
        .collect();
    let mut points = old.clone();
    edit(&mut points);
    if points != old {
        river.path = points.iter().map(|[x, y, z, ..]| [*x, *y, *z]).collect();
        [river.width, river.depth] = [3, 4].map(|column| {
            let is_even = points.iter().all(|point| point[column] == points[0][column]);
            points.iter().map(|point| point[column]).take(if is_even { 1 } else { points.len() }).collect()
        });
    }
}
