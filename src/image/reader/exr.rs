//! OpenEXR, read directly: `image` reads no file of one channel, which is how heights are stored.

use std::path::Path;

use exr::meta::MetaData;
use exr::meta::attribute::SampleType;
use exr::prelude::{ReadChannels, ReadLayers};

use super::{Depth, Header, unreadable};
use crate::error::Result;
use crate::image::texture::Frame;
use crate::math::grid::{Grid, Size};

pub fn header(path: &Path) -> Result<Header> {
    let meta = MetaData::read_from_file(path, false).map_err(|error| unreadable(path, error))?;
    let layer = meta.headers.first().ok_or_else(|| unreadable(path, "no layers"))?;
    let channels = &layer.channels.list;
    let halves = channels.iter().all(|channel| channel.sample_type == SampleType::F16);
    Ok(Header {
        size: [layer.layer_size.0, layer.layer_size.1],
        channels: order(channels.iter().map(|channel| channel.name.to_string())).len(),
        depth: if halves { Depth::F16 } else { Depth::F32 },
    })
}

pub fn read(path: &Path, size: Size) -> Result<Frame> {
    let layers = exr::prelude::read().no_deep_data().largest_resolution_level().all_channels();
    let reader = layers.first_valid_layer().all_attributes().non_parallel();
    let channels = reader.from_file(path).map_err(|error| unreadable(path, error))?.layer_data.channel_data.list;
    let order = order(channels.iter().map(|channel| channel.name.to_string()));
    let planes = order.into_iter().filter_map(|index| channels.get(index));
    Ok(planes.map(|channel| Grid { size, data: channel.sample_data.values_as_f32().collect() }).collect())
}

/// Which of the channels make up grey, RGB or RGBA.
fn order(names: impl Iterator<Item = String>) -> Vec<usize> {
    let names: Vec<String> = names.map(|name| name.rsplit('.').next().unwrap_or("").to_uppercase()).collect();
    let find = |wanted: &str| names.iter().position(|name| name == wanted);
    let grey = find("Y").or(find("R")).unwrap_or(0);
    match (find("R").zip(find("G")).zip(find("B")), find("A")) {
        (Some(((red, green), blue)), alpha) => [red, green, blue].into_iter().chain(alpha).collect(),
        // Two channels of data. Red stands in for the blue that they lack.
        (None, None) if let Some((red, green)) = find("R").zip(find("G")) => vec![red, green, red],
        (None, Some(alpha)) if alpha != grey => vec![grey, grey, grey, alpha],
        (None, _) => vec![grey],
    }
}
