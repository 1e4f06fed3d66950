//! OpenEXR, read directly: `image` reads no file of one channel, which is how heights are stored.

use std::path::Path;

use exr::meta::MetaData;
use exr::meta::attribute::SampleType;
use exr::prelude::{ReadChannels, ReadLayers};

use super::{Depth, Header, Opened, unreadable};
use crate::error::{Error, Result};
use crate::math::grid::Grid;

/// One channel of a file, whose full name is `layer.name`.
struct Channel {
    layer: String,
    name: String,
    /// The index of its part, and its index in that part.
    place: [usize; 2],
}

impl Channel {
    fn full_name(&self) -> String {
        if self.layer.is_empty() { self.name.clone() } else { format!("{}.{}", self.layer, self.name) }
    }
}

/// `wanted` names a layer, a channel of the evident layer, or both.
pub fn open<'a>(path: &'a Path, wanted: Option<&str>) -> Result<Opened<'a>> {
    let parts = MetaData::read_from_file(path, false).map_err(|error| unreadable(path, error))?.headers;
    let mut all = Vec::new();
    for (part, header) in parts.iter().enumerate() {
        for (index, channel) in header.channels.list.iter().enumerate() {
            let full_name = channel.name.to_string();
            let part_name = header.own_attributes.layer_name.as_ref().map(ToString::to_string).unwrap_or_default();
            let (layer, name) = full_name.rsplit_once('.').unwrap_or((&part_name, &full_name));
            all.push(Channel { layer: layer.into(), name: name.into(), place: [part, index] });
        }
    }
    let chosen = choose(&all, wanted).ok_or_else(|| {
        let problem =
            wanted.map_or("has no evident picture".into(), |wanted| format!("has no layer or channel {wanted:?}"));
        let names: Vec<String> = all.iter().map(Channel::full_name).collect();
        let remedy = "name a layer or a channel with `layers.NAME.channel`, or --channel for `atlas` and `check`";
        Error::content(path, format!("{problem}; {remedy}. It holds {}", names.join(", ")))
    })?;
    let places: Vec<[usize; 2]> = chosen.iter().map(|channel| channel.place).collect();
    let halves = places.iter().all(|&[part, index]| parts[part].channels.list[index].sample_type == SampleType::F16);
    let size = parts[places[0][0]].layer_size;
    let header =
        Header { size: [size.0, size.1], channels: places.len(), depth: if halves { Depth::F16 } else { Depth::F32 } };
    Ok(Opened::still(header, move || {
        let reader = exr::prelude::read().no_deep_data().largest_resolution_level().all_channels().all_layers();
        let parts =
            reader.all_attributes().non_parallel().from_file(path).map_err(|error| unreadable(path, error))?.layer_data;
        let channels = places.iter().filter_map(|&[part, index]| parts.get(part)?.channel_data.list.get(index));
        Ok(channels
            .map(|channel| Grid { size: header.size, data: channel.sample_data.values_as_f32().collect() })
            .collect())
    }))
}

fn choose<'a>(all: &'a [Channel], wanted: Option<&str>) -> Option<Vec<&'a Channel>> {
    let of_layer = |layer: &str| -> Vec<&Channel> {
        all.iter().filter(|channel| channel.layer.eq_ignore_ascii_case(layer)).collect()
    };
    let Some(wanted) = wanted else { return picture(&of_layer(evident_layer(all)?)) };
    let named = all.iter().find(|channel| channel.full_name().eq_ignore_ascii_case(wanted)).or_else(|| {
        let letter = super::channel_index(wanted).map_or(wanted, |index| &"RGBA"[index..=index]);
        of_layer(evident_layer(all)?).into_iter().find(|channel| channel.name.eq_ignore_ascii_case(letter))
    });
    named.map(|channel| vec![channel]).or_else(|| picture(&of_layer(wanted)))
}

/// The only layer, or the one with no name, or the only one named as renderers name the finished picture.
fn evident_layer(all: &[Channel]) -> Option<&str> {
    let layers: std::collections::BTreeSet<&str> = all.iter().map(|channel| channel.layer.as_str()).collect();
    let is_final = |layer: &str| {
        ["combined", "rgba", "beauty"].contains(&layer.rsplit('.').next().unwrap_or("").to_lowercase().as_str())
    };
    let tests: [&dyn Fn(&str) -> bool; 3] = [&|_| true, &str::is_empty, &is_final];
    tests.into_iter().find_map(|test| only(layers.iter().copied().filter(|layer| test(layer))))
}

/// Which of a layer's channels make up grey, RGB or RGBA.
fn picture<'a>(layer: &[&'a Channel]) -> Option<Vec<&'a Channel>> {
    let find = |name: &str| layer.iter().copied().find(|channel| channel.name.eq_ignore_ascii_case(name));
    let colors = match [find("R"), find("G"), find("B")] {
        [Some(red), Some(green), Some(blue)] => vec![red, green, blue],
        // Two channels of data. Red stands in for the blue that they lack.
        [Some(red), Some(green), None] => vec![red, green, red],
        _ => {
            let luminance = find("Y").filter(|_| find("X").is_none());
            let others =
                layer.iter().copied().filter(|channel| layer.len() == 1 || !channel.name.eq_ignore_ascii_case("A"));
            vec![luminance.or_else(|| only(others))?]
        }
    };
    Some(match find("A").filter(|_| layer.len() > 1) {
        Some(alpha) => colors.into_iter().cycle().take(3).chain([alpha]).collect(),
        None => colors,
    })
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
