//! Widgets made from the parameter table.

use eframe::egui::{self, Ui};
use toml::{Table, Value};

use crate::params::{Color, Param, ValueType};

/// A key's parts, and its new value.
pub type Change = (Vec<String>, Value);

/// Shows a row for each of `params`, whose values are in `table`, which lies at `path`.
pub fn form<'a>(
    ui: &mut Ui,
    params: impl IntoIterator<Item = &'a Param>,
    table: &Table,
    path: &[String],
) -> Option<Change> {
    let mut change = None;
    for param in params {
        let (path, value) = ([path, &[param.key.to_owned()]].concat(), table.get(param.key));
        let changed = match (&param.value_type, value.and_then(Value::as_table)) {
            (ValueType::Table(params), Some(table)) => group(
                ui,
                param.key,
                &param.help,
                ["tile", "water", "caustics", "tileset", "ocean", "swell"].contains(&param.key),
                |ui| form(ui, params, table, &path),
            ),
            (ValueType::Kinds(kinds), Some(layers)) => layers.iter().fold(None, |change, (name, layer)| {
                let kind = kinds.iter().find(|(kind, _)| layer.get("kind").and_then(Value::as_str) == Some(kind));
                let (Some((kind, params)), Some(layer)) = (kind, layer.as_table()) else { return change };
                let path = [&path[..], std::slice::from_ref(name)].concat();
                group(ui, &format!("{name} ({kind})"), &param.help, true, |ui| form(ui, params, layer, &path))
                    .or(change)
            }),
            _ => ui
                .push_id(param.key, |ui| ui.horizontal(|ui| row(ui, param, value)).inner)
                .inner
                .map(|value| (path, value)),
        };
        change = changed.or(change);
    }
    change
}

pub fn group(
    ui: &mut Ui,
    title: &str,
    help: &str,
    open: bool,
    contents: impl FnOnce(&mut Ui) -> Option<Change>,
) -> Option<Change> {
    let response = egui::CollapsingHeader::new(title).default_open(open).show_unindented(ui, contents);
    response.header_response.on_hover_text(help);
    response.body_returned.flatten()
}

fn row(ui: &mut Ui, param: &Param, value: Option<&Value>) -> Option<Value> {
    let (mut is_set, can_be_off) =
        (value.is_some_and(|value| value.as_str() != Some("off")), matches!(param.value_type, ValueType::NumberOrOff));
    let optional = (param.default.is_none() && !matches!(param.value_type, ValueType::Text)) || can_be_off;
    let label = |ui: &mut Ui| {
        ui.set_min_width(LABEL);
        if optional { ui.checkbox(&mut is_set, param.key) } else { ui.label(param.key) }
            .on_hover_text(&param.help)
            .changed()
    };
    if ui
        .allocate_ui_with_layout(egui::vec2(LABEL, 18.0), egui::Layout::left_to_right(egui::Align::Center), label)
        .inner
    {
        return Some(if is_set {
            starting_value(&param.value_type, param)
        } else if can_be_off {
            "off".into()
        } else {
            "unset".into()
        });
    }
    let mut value = value.cloned().filter(|_| is_set || !optional).or((!optional).then(|| "".into()))?;
    widget(ui, &param.value_type, param, &mut value).then_some(value)
}

/// The width of a row's label, in points.
const LABEL: f32 = 108.0;

fn starting_value(value_type: &ValueType, param: &Param) -> Value {
    let middle = 0.5 * (param.slider[0] + param.slider[1]);
    match value_type {
        ValueType::Whole => (param.slider[0] as i64).into(),
        ValueType::Vector(length) => vec![middle; *length].into(),
        ValueType::Flag => true.into(),
        ValueType::Span => param.slider.to_vec().into(),
        ValueType::Choice(words) => words[0].into(),
        ValueType::Color => "#2a8fc8".into(),
        ValueType::List(_) => vec!["#0b3d66", "#3aa0c8", "#ffffff"].into(),
        _ => middle.round().max(middle.min(1.0)).into(),
    }
}

/// Returns whether the value changed.
fn widget(ui: &mut Ui, value_type: &ValueType, param: &Param, value: &mut Value) -> bool {
    let ([min, max], [low, high]) = (param.limits, param.slider);
    let is_wide = low > 0.0 && high >= 30.0 * low;
    match (value_type, value) {
        (_, Value::Float(number)) => ui
            .add(egui::Slider::new(number, low..=high).logarithmic(is_wide).clamping(egui::SliderClamping::Never))
            .changed(),
        (_, Value::Integer(number)) => ui
            .add(
                egui::Slider::new(number, low as i64..=high as i64)
                    .logarithmic(is_wide)
                    .clamping(egui::SliderClamping::Never),
            )
            .changed(),
        (_, Value::Boolean(flag)) => ui.checkbox(flag, "").changed(),
        (ValueType::Choice(words), Value::String(chosen)) => {
            let shown = chosen.clone();
            let options = |ui: &mut Ui| {
                words.iter().filter(|word| ui.selectable_value(chosen, (**word).to_owned(), **word).changed()).count()
                    > 0
            };
            egui::ComboBox::from_id_salt("choice").selected_text(shown).show_ui(ui, options).inner.unwrap_or(false)
        }
        (ValueType::Color, Value::String(text)) => {
            let mut rgba = Color::try_from(text.clone()).map_or([255; 4], |color| color.0);
            let changed = ui.color_edit_button_srgba_unmultiplied(&mut rgba).changed();
            *text = Color(rgba).into();
            changed
        }
        (_, Value::String(text)) => text_field(ui, text),
        (ValueType::List(item), Value::Array(items)) => list(ui, item, param, items),
        (_, Value::Array(numbers)) => numbers.iter_mut().fold(false, |changed, number| {
            let drag = match number {
                Value::Float(number) => Some(egui::DragValue::new(&mut *number).speed(0.02).max_decimals(3)),
                Value::Integer(number) => Some(egui::DragValue::new(number)),
                _ => None,
            };
            drag.is_some_and(|drag| ui.add(drag.range(min..=max)).changed()) || changed
        }),
        _ => false,
    }
}

/// Text is taken when it is finished, since half a path names no file.
fn text_field(ui: &mut Ui, text: &mut String) -> bool {
    let id = ui.next_auto_id();
    let mut typed = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_else(|| text.clone());
    let response = ui.add(egui::TextEdit::singleline(&mut typed).desired_width(150.0));
    // Asked first, since the context is locked while its data is borrowed.
    let has_focus = response.has_focus();
    ui.data_mut(|data| if has_focus { _ = data.insert_temp(id, typed.clone()) } else { data.remove::<String>(id) });
    response.lost_focus() && std::mem::replace(text, typed) != *text
}

fn list(ui: &mut Ui, item: &ValueType, param: &Param, items: &mut Vec<Value>) -> bool {
    let before = items.clone();
    ui.horizontal_wrapped(|ui| match item {
        ValueType::Choice(words) => {
            for word in words.iter().copied().map(Value::from) {
                if ui.selectable_label(items.contains(&word), word.as_str().unwrap_or("")).clicked() {
                    if items.contains(&word) { items.retain(|item| *item != word) } else { items.push(word) }
                }
            }
        }
        ValueType::Color => {
            items.iter_mut().for_each(|color| _ = widget(ui, item, param, color));
            items.extend(ui.small_button("+").clicked().then(|| "#ffffff".into()));
            if items.len() > 1 && ui.small_button("−").clicked() {
                items.pop();
            }
        }
        _ => _ = ui.weak(format!("{} in the file", items.len())),
    });
    *items != before
}
