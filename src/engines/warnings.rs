//! Warnings about textures that an engine may not cope with. A remedy names only keys that this bake has.

use std::collections::BTreeSet;

use super::shader::Binding;
use super::{Engine, engine, material};
use crate::export::{Compress, Format, Layout, OutputSettings, TextureLayout};
use crate::image::reader::Depth;

/// What WebGL 2 and wgpu promise.
const MAX_LAYERS: usize = 256;

/// `tile` is the pixels along a tile's side, if the bake is a tile set.
pub fn warnings(output: &OutputSettings, textures: &[TextureLayout], tile: usize) -> Vec<String> {
    let Some(target) = output.target else { return Vec::new() };
    let all = textures.iter().flat_map(|texture| of_texture(engine(target), texture, output, tile)).flatten();
    all.map(|text| format!("{target}: {text}")).collect::<BTreeSet<_>>().into_iter().collect()
}

fn of_texture(
    engine: &dyn Engine,
    texture: &TextureLayout,
    output: &OutputSettings,
    tile: usize,
) -> [Option<String>; 7] {
    let (TextureLayout { info, format, .. }, count) = (texture, texture.map.count);
    let (is_array, imports) = (engine.shader_rules().binding(texture) == Binding::Array, engine.imports(texture));
    let is_copied = texture.map.body.is_some() && texture.query_size.is_some();
    let is_cut = *format == Format::Png && info.encoding.pixel().1 == Depth::U16 && engine.has_shaders() && !is_copied;
    let is_loose = info.layout == Layout::Frames && count > 1 && imports && !texture.is_sprite;
    let is_unused = material::is_surface(texture) && texture.map.body.is_none() && imports && !engine.binds(texture);
    let remedy = leave_out(output);
    [
        too_large(engine, texture, output, tile),
        (is_array && count > MAX_LAYERS).then(|| {
            format!("an array of {count} layers is past the {MAX_LAYERS} that every device takes; use {MAX_LAYERS} frames or fewer")
        }),
        (!imports).then(|| format!("its own importer may not read this {format} file; {remedy}")),
        is_cut.then(|| "a 16-bit PNG may be cut to 8 bits, and show steps; leave out `format`".into()),
        is_loose.then(|| "the shader reads a texture array, which you must build from the frames; leave out `layout`".into()),
        is_unused.then(|| format!("the water material cannot use this format or layout; {remedy}")),
        engine.warning(texture, output),
    ]
}

/// Advice to go back to the storage that the target picks.
fn leave_out(output: &OutputSettings) -> String {
    let keys = [
        ("`format`", output.format.is_some()),
        ("`layout`", output.layout.is_some()),
        ("`compress`", output.compress != Compress::None),
        ("`gutter`", output.gutter > 0),
        ("`origin`", output.origin.is_some()),
    ];
    format!("leave out {}", keys.iter().filter(|key| key.1).map(|key| key.0).collect::<Vec<_>>().join(" and "))
}

/// A scene warns about the maps of its lakes and rivers itself.
fn too_large(engine: &dyn Engine, texture: &TextureLayout, output: &OutputSettings, tile: usize) -> Option<String> {
    let (TextureLayout { info, map, .. }, limit, gutters) = (texture, engine.max_side(), 2 * output.gutter as usize);
    let [width, height] =
        if engine.shader_rules().binding(texture) == Binding::Array { info.size } else { info.stored_size() };
    let side = if map.is_sheet { tile } else { info.size[0].max(info.size[1]) };
    let fitting = ((side + gutters) * limit / width.max(height)).saturating_sub(gutters);
    let remedy = match map.name {
        "image" => format!("scale the frames down to {fitting} pixels a side"),
        "lace" => format!("use a `lace.size` of {fitting} or less"),
        _ => format!("use a size of {fitting} or less"),
    };
    (width.max(height) > limit && map.body.is_none())
        .then(|| format!("a texture of {width}x{height} is past the {limit} a side that every device takes; {remedy}"))
}
