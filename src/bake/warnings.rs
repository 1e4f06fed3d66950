//! Warnings about a recipe that is valid but may disappoint.

use toml::Table;

use super::aseprite;
use super::file_set::FileSet;
use crate::engines::{self, engine};
use crate::export::{Format, Layout, Playback, reserved_name_warning};
use crate::image::texture::Meaning;
use crate::manifest::Manifest;
use crate::maps::tileset::TilesetKind;
use crate::maps::{CausticSettings, Map, Style};
use crate::recipe::Settings;
use crate::surface::bands::BandSettings;
use crate::surface::{LayerSettings, SurfacePlan};

/// Cross-fading keeps 92% of a wave that has this many frames a period.
pub(super) const FRAMES_PER_PERIOD: f64 = 8.0;

/// Below this, cross-faded frames visibly pulse.
const FEWEST_FRAMES_PER_PERIOD: f64 = 6.0;

/// As a share of the slowest wave's period.
const SHORTEST_LOOP: f64 = 0.75;

const FEWEST_PIXELS_PER_WAVE: f64 = 4.0;

pub fn of_recipe(settings: &Settings, surface: &SurfacePlan, files: &FileSet) -> Vec<String> {
    let Manifest { size, tile, frames, duration, playback, .. } = files.manifest;
    // Wave bands have no frames, and tiles of their own.
    let layers = || settings.layers.keys().zip(&surface.summaries).filter(|_| !settings.endless);
    let mut warnings = Vec::new();

    let fastest = layers()
        .map(|(name, summary)| (name, surface.cycles_of(summary), summary.frequency))
        .max_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((name, cycles, frequency)) = fastest.filter(|_| frames > 1 && playback == Playback::Smooth)
        && (frames as f64) < FEWEST_FRAMES_PER_PERIOD * cycles
    {
        let longest = frames as f64 / FRAMES_PER_PERIOD / frequency;
        let can_shorten = frequency > 0.0
            && cycles > 1.0
            && surface.summaries.iter().all(|summary| longest >= SHORTEST_LOOP * summary.slowest);
        let or = if can_shorten { format!(", or a duration of at most {longest:.2} s") } else { String::new() };
        warnings.push(format!(
            "layer `{name}` gets only {:.1} frames a period, so it will pulse; use {} frames{or}",
            frames as f64 / cycles,
            (FRAMES_PER_PERIOD * cycles).ceil()
        ));
    }
    let finest =
        layers().filter_map(|(name, summary)| Some((name, summary.shortest?))).min_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((name, shortest)) = finest
        && let pixels = shortest * size[0] as f64 / tile[0]
        && pixels < FEWEST_PIXELS_PER_WAVE
    {
        warnings.push(format!(
            "the shortest waves of layer `{name}` are only {pixels:.1} pixels long, and fade out at 2; use a size of {} or more, or a smaller tile",
            (2.0 * FEWEST_PIXELS_PER_WAVE * tile[0] / shortest).ceil()
        ));
    }
    for (name, summary) in layers().filter(|(_, summary)| frames > 1 && duration < SHORTEST_LOOP * summary.slowest) {
        warnings.push(format!(
            "the loop is too short for the longest waves of layer `{name}`, which will run fast; use a duration of {:.0} s or more, or a shorter `wavelength` band",
            summary.slowest.ceil()
        ));
    }
    if settings.is_flat() {
        warnings.push("the recipe has no layers, so the water is flat; add one, or use `--preset sea`".into());
    }
    if settings.maps.contains(&Map::Foam) && settings.surface.choppiness == 0.0 {
        warnings.push("foam appears where choppiness squeezes the surface; set `surface.choppiness` to about 1".into());
    }
    warnings
        .extend(ineffective_keys(settings, files).into_iter().map(|(key, why)| format!("`{key}` has no effect {why}")));

    warnings
}

/// Keys that were changed from their defaults to no effect, each with the reason.
fn ineffective_keys(settings: &Settings, files: &FileSet) -> Vec<(String, &'static str)> {
    let Settings { caustics, foam, output, maps, layers, .. } = settings;
    let mut ineffective = Vec::new();
    let mut note =
        |key: &str, applies: bool, why: &'static str| ineffective.extend(applies.then(|| (key.to_owned(), why)));
    if let Some(texture) = files.textures.iter().find(|texture| texture.map.name == "caustics") {
        let [given, default] =
            [caustics, &CausticSettings::default()].map(|settings| Table::try_from(settings).unwrap_or_default());
        let (keys, why): (&[&str], _) = match caustics.style {
            Style::Traced => (&["line_width", "line_pixels", "rounding", "glow"], "unless `caustics.style` is `lines`"),
            Style::Lines => {
                (&["depth", "dispersion", "blur", "sun_elevation", "sun_direction", "sun_size"], "on `lines`")
            }
        };
        keys.iter().for_each(|key| note(&format!("caustics.{key}"), given.get(*key) != default.get(*key), why));
        let overhead = caustics.style == Style::Traced && caustics.sun_elevation == 90.0;
        note(
            "caustics.sun_direction",
            overhead && caustics.sun_direction != 0.0,
            "while `caustics.sun_elevation` is 90",
        );
        let exact = texture.meaning() == Meaning::Light && texture.info.encoding.is_float();
        note(
            "caustics.exposure",
            exact && caustics.exposure != 0.0 && !output.preview,
            "on a float format, which stores the light itself",
        );
    }
    for (map, color) in [(Map::Caustics, &caustics.color), (Map::Foam, &foam.color)] {
        note(
            &format!("{map}.color.dither"),
            maps.contains(&map) && color.dither > 0.0 && !color.is_stepped(),
            "without a palette or hard alpha",
        );
    }
    note(
        "normal2",
        maps.contains(&Map::Normal2)
            && maps.contains(&Map::Normal)
            && layers.values().all(|layer| !layer.files().is_empty()),
        "on images alone, which give the same normals twice",
    );
    note(
        "bands.count",
        !settings.endless && settings.bands.count != BandSettings::default().count,
        "without `endless`",
    );
    note("lace", !maps.contains(&Map::Lace) && settings.lace != Default::default(), "unless `maps` has `lace`");
    let has_tiles = maps.contains(&Map::Tileset);
    // Every manifest of release 0.2 names this kind.
    let mut tileset = settings.tileset.clone();
    tileset.kind.take_if(|kind| *kind == TilesetKind::Corner);
    note("tileset", !has_tiles && tileset != Default::default(), "unless `maps` is `tileset`");
    note("layers", has_tiles && !layers.is_empty(), "on a tile set");
    for (name, layer) in layers {
        note(
            &format!("layers.{name}.fetch"),
            matches!(layer, LayerSettings::Spectrum(ocean) if ocean.ignores_fetch()),
            "on a fully grown sea",
        );
    }
    ineffective
}

/// Warnings about the `[output]` keys, for a bake and for packed frames alike.
pub fn of_output(FileSet { manifest, output, textures, .. }: &FileSet) -> Vec<String> {
    let has = |is: fn(Format) -> bool| textures.iter().any(|texture| is(texture.format));
    let can_have_mips =
        has(Format::is_for_gpu) || output.target.is_some_and(|target| engine(target).imports_with_mips());
    let has_normals = textures.iter().any(|texture| texture.info.green.is_some());
    let has_atlas = textures.iter().any(|texture| texture.info.layout == Layout::Atlas || texture.map.is_sheet);
    let has_sprites = textures.iter().any(|texture| texture.is_sprite);
    let ineffective = [
        (output.columns.is_some() && !has_atlas, "columns", "except on an atlas"),
        (output.aseprite && !textures.iter().any(aseprite::describes), "aseprite", "except on a PNG atlas of frames"),
        (output.sprite_frames && !has_sprites, "sprite_frames", "except on PNG frames for the target `godot`"),
        (output.green.is_some() && !has_normals, "green", "without a normal map"),
        (output.small && !output.preview && !has(Format::is_image), "small", "except on PNG and EXR"),
        (
            output.mips == Some(true) && !can_have_mips,
            "mips",
            "on this format, since no import setting of this target can ask for them",
        ),
    ];
    let ineffective = ineffective.into_iter().filter(|(applies, ..)| *applies);
    let of_engine = engines::warnings(output, textures, manifest.size[0]);
    ineffective
        .map(|(_, key, why)| format!("`output.{key}` has no effect {why}"))
        .chain(of_engine)
        .chain(reserved_name_warning(&manifest.name))
        .collect()
}
