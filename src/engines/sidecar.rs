//! Import settings. A re-bake changes only the keys that must match the texture, so ids and the user's edits stay.

use std::path::Path;

use super::{Artifact, Export};
use crate::export::output::Owner;
use crate::export::{Playback, TextureLayout};
use crate::manifest::Manifest;

/// One sidecar for each of a texture's files. `edit` gets the sidecar's path and its present lines, and changes them.
pub fn sidecars<'a>(
    texture: &'a TextureLayout,
    extension: &'a str,
    edit: impl Fn(&Path, &mut Vec<String>) + Copy + 'a,
) -> impl Iterator<Item = Artifact<'a>> {
    texture.info.files.iter().map(move |file| {
        Artifact::text(format!("{file}.{extension}"), Owner::Merged, move |path, present| {
            let present = present.map(|present| present.text);
            let mut lines = present.unwrap_or("").lines().map(String::from).collect();
            edit(path, &mut lines);
            let end = if present.is_some_and(|text| text.contains("\r\n")) { "\r\n" } else { "\n" };
            lines.join(end) + end
        })
    })
}

/// Replaces the lines with a template unless one of them holds `mark`. Returns whether it did.
pub fn start_from(lines: &mut Vec<String>, mark: &str, template: &str) -> bool {
    let is_fresh = !lines.iter().any(|line| line.contains(mark));
    if is_fresh {
        *lines = template.lines().map(String::from).collect();
    }
    is_fresh
}

/// A setting that the user may edit in the engine.
#[derive(Clone, Copy)]
pub struct Flag {
    pub on: bool,
    /// Whether this bake asks for something else than the last did, which outranks such an edit.
    pub changed: bool,
}

/// How the textures are to be sampled.
#[derive(Clone, Copy)]
pub struct Sampling {
    pub mips: Flag,
    pub stepped: Flag,
    pub tiles: Flag,
}

impl Sampling {
    pub fn of(Export { manifest, output, earlier, .. }: Export) -> Self {
        let flag =
            |on: bool, before: &dyn Fn(&Manifest) -> bool| Flag { on, changed: earlier.map(before) == Some(!on) };
        let is_stepped = |manifest: &Manifest| manifest.playback == Playback::Stepped;
        let mips_key = |manifest: &Manifest| manifest.recipe.as_ref()?.get("output")?.get("mips")?.as_bool();
        let mips = flag(output.mips != Some(false), &|earlier| mips_key(earlier) != Some(false));
        Self {
            mips: Flag { changed: mips.changed || output.mips.is_some(), ..mips },
            stepped: flag(is_stepped(manifest), &is_stepped),
            tiles: flag(manifest.tiles, &|earlier| earlier.tiles),
        }
    }

    /// The map of a lake or river never tiles.
    pub fn for_texture(self, texture: &TextureLayout) -> Self {
        Self { tiles: if texture.map.body.is_some() { Flag { on: false, changed: false } } else { self.tiles }, ..self }
    }
}

/// Each key comes with its values for off and on.
pub fn set_flags(lines: &mut [String], flags: &[(&str, Flag, [&str; 2])], is_fresh: bool) {
    for (key, flag, values) in flags.iter().filter(|(_, flag, _)| is_fresh || flag.changed) {
        set_indented(lines, key, values[usize::from(flag.on)]);
    }
}

/// Changes the first `key: value` line, and says whether there was one.
pub fn set_indented(lines: &mut [String], key: &str, value: &str) -> bool {
    let line = lines.iter_mut().find(|line| line.trim_start().split_once(':').is_some_and(|(name, _)| name == key));
    line.map(|line| *line = format!("{}: {value}", line.split(':').next().unwrap_or(key))).is_some()
}
