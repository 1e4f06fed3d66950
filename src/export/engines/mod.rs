//! What an engine needs beside the textures: import settings, a shader, and warnings about its limits.

mod language;
mod shader;
mod sidecar;

use super::stage::Stage;
use super::{Format, Layout, Manifest, Set, Sheet, Target};
use crate::error::Result;
use crate::params::read_text;
use crate::picture::Depth;
use sidecar::Sampling;

/// The layers that WebGL 2 and wgpu promise.
const SAFE_LAYERS: usize = 256;

/// How an engine holds a map once it is imported.
#[derive(Clone, Copy, PartialEq)]
enum Held {
    Still,
    Array,
    Atlas,
}

fn held(sheet: &Sheet, target: Target) -> Held {
    let (info, imported) = (&sheet.info, matches!(sheet.format, Format::Png | Format::Exr));
    match info.layout {
        Layout::Atlas
            if sheet.frames > 1 && info.gutter == 0 && imported && matches!(target, Target::Godot | Target::Unity) =>
        {
            Held::Array
        }
        _ if sheet.frames == 1 && info.gutter == 0 => Held::Still,
        Layout::Atlas => Held::Atlas,
        Layout::Array | Layout::Frames => Held::Array,
    }
}

fn shader_suffix(target: Target) -> &'static str {
    match target {
        Target::Godot => "water.gdshader",
        Target::Unity => "water.hlsl",
        Target::Unreal => "water.ush",
        Target::Bevy => "water.wgsl",
        Target::Three => "water.glsl",
    }
}

/// Whether this, after `NAME_`, is a shader of ours.
pub fn is_shader(suffix: &str) -> bool {
    Target::ALL.iter().any(|target| shader_suffix(*target) == suffix)
}

fn shader_file(set: &Set, target: Target) -> String {
    format!("{}_{}", set.manifest.name, shader_suffix(target))
}

fn sidecars(set: &Set, target: Target) -> impl Iterator<Item = (&Sheet, String)> {
    let of_sheet = move |sheet: &'_ Sheet| sidecar::extension(target, sheet.format);
    set.sheets.iter().flat_map(move |sheet| {
        sheet.info.files.iter().filter_map(move |file| Some((sheet, format!("{file}.{}", of_sheet(sheet)?))))
    })
}

pub fn files(set: &Set) -> Vec<String> {
    set.output
        .target
        .into_iter()
        .flat_map(|target| sidecars(set, target).map(|(_, file)| file).chain([shader_file(set, target)]))
        .collect()
}

/// Stages the shader and the sidecars, and lists the sidecars in the manifest.
pub fn write(set: &Set, manifest: &mut Manifest, earlier: Option<&Manifest>, stage: &Stage) -> Result<()> {
    let Some(target) = set.output.target else { return Ok(()) };
    for (sheet, file) in sidecars(set, target) {
        let path = stage.folder.join(&file);
        let old = path.exists().then(|| read_text(&path, 1 << 20)).transpose()?;
        stage.write_text(&file, &sidecar::text(target, sheet, Sampling::of(set, earlier), &path, old.as_deref()))?;
        manifest.sidecars.push(file);
    }
    stage.write_text(&shader_file(set, target), &shader::text(target, set, manifest))
}

/// Whether a sidecar can have the engine make mips.
pub fn asks_for_mips(set: &Set) -> bool {
    matches!(set.output.target, Some(Target::Godot | Target::Unity))
}

pub fn advice(set: &Set) -> Vec<String> {
    let Some(target) = set.output.target else { return Vec::new() };
    let mut advice: Vec<String> = set
        .sheets
        .iter()
        .flat_map(|sheet| advice_on(sheet, target))
        .flatten()
        .map(|text| format!("{target}: {text}"))
        .collect();
    advice.sort();
    advice.dedup();
    advice
}

fn advice_on(sheet: &Sheet, target: Target) -> [Option<String>; 7] {
    let (Sheet { info, format, frames, size, .. }, is_array) = (sheet, held(sheet, target) == Held::Array);
    let [width, height] = if is_array { *size } else { info.page(*size) };
    let safe_side = if target == Target::Three { 2048 } else { 8192 };
    let unreadable = match (target, format) {
        (Target::Godot | Target::Unity | Target::Unreal, Format::Ktx2) => true,
        (Target::Three, Format::Dds) => true,
        (Target::Three, Format::Ktx2) => is_array,
        _ => false,
    };
    [
        (width.max(height) > safe_side).then(|| format!("a texture of {width}x{height} is past the {safe_side} a side that every device takes; lower `size` or `frames`")),
        (is_array && *frames > SAFE_LAYERS).then(|| format!("an array of {frames} layers is past the {SAFE_LAYERS} that every device takes; lower `frames`")),
        (target == Target::Unity && info.encoding.is_block()).then(|| "most phones cannot read BC; without it, Unity compresses normals for each platform".into()),
        unreadable.then(|| format!("its own importer may not read this {format} file; leave out the format, layout and compression")),
        (*format == Format::Png && info.encoding.pixel().1 == Depth::U16).then(|| "a 16-bit PNG may be cut to 8 bits, and show steps; leave out the format".into()),
        (info.layout == Layout::Frames && *frames > 1).then(|| "the shader reads a texture array, which you must build from the frames; layout `atlas` needs no such step".into()),
        (target == Target::Unreal && !(width.is_power_of_two() && height.is_power_of_two()))
            .then(|| format!("a texture of {width}x{height} may get no mips; use powers of two for `size` and `frames`, and no gutter")),
    ]
}
