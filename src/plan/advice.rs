//! Warnings about a recipe that is valid but may disappoint.

use toml::Table;

use super::{FRAMES_A_PERIOD, Plan};
use crate::export::{Manifest, Playback, output_advice};
use crate::maps::{CausticSettings, Map, Style};
use crate::recipe::Settings;
use crate::surface::LayerSettings;
use crate::texture::Meaning;

/// Below this, cross-faded frames visibly pulse.
const FEWEST_FRAMES_A_PERIOD: f64 = 6.0;

/// As a share of the slowest wave's period.
const SHORTEST_LOOP: f64 = 0.75;

const FEWEST_PIXELS_A_WAVE: f64 = 4.0;

pub fn warnings(plan: &Plan) -> Vec<String> {
    let Manifest { size, tile, frames, duration, playback, .. } = plan.set.manifest;
    let layers = || plan.settings.layers.keys().zip(&plan.outlines);
    let mut warnings = Vec::new();

    let fastest = layers()
        .map(|(name, outline)| (name, plan.cycles(outline), outline.frequency))
        .max_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((name, cycles, frequency)) = fastest.filter(|_| frames > 1 && playback == Playback::Smooth)
        && (frames as f64) < FEWEST_FRAMES_A_PERIOD * cycles
    {
        let longest = frames as f64 / FRAMES_A_PERIOD / frequency;
        let can_shorten = frequency > 0.0
            && cycles > 1.0
            && plan.outlines.iter().all(|outline| longest >= SHORTEST_LOOP * outline.slowest);
        let or = if can_shorten { format!(", or a duration of at most {longest:.2} s") } else { String::new() };
        warnings.push(format!(
            "layer `{name}` gets only {:.1} frames a period, so it will pulse; use {} frames{or}",
            frames as f64 / cycles,
            (FRAMES_A_PERIOD * cycles).ceil()
        ));
    }
    let finest =
        layers().filter_map(|(name, outline)| Some((name, outline.shortest?))).min_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((name, shortest)) = finest
        && let pixels = shortest * size[0] as f64 / tile[0]
        && pixels < FEWEST_PIXELS_A_WAVE
    {
        warnings.push(format!(
            "the shortest waves of layer `{name}` are only {pixels:.1} pixels long, and fade out at 2; use a size of {} or more, or a smaller tile",
            (2.0 * FEWEST_PIXELS_A_WAVE * tile[0] / shortest).ceil()
        ));
    }
    for (name, outline) in layers().filter(|(_, outline)| frames > 1 && duration < SHORTEST_LOOP * outline.slowest) {
        warnings.push(format!(
            "the loop is too short for the longest waves of layer `{name}`, which will run fast; use a duration of {:.0} s or more, or a shorter `wavelength` band",
            outline.slowest.ceil()
        ));
    }
    if plan.settings.layers.is_empty() {
        warnings.push("the recipe has no layers, so the water is flat; add one, or start from a preset".into());
    }
    if plan.settings.maps.contains(&Map::Foam) && plan.settings.surface.choppiness == 0.0 {
        warnings.push("foam is born where choppiness squeezes the surface; set `surface.choppiness` to about 1".into());
    }
    warnings.extend(idle_keys(plan).into_iter().map(|(key, why)| format!("`{key}` has no effect {why}")));
    warnings.extend(output_advice(&plan.set));
    warnings
}

/// Keys that were changed from their defaults to no effect, each with the reason.
fn idle_keys(plan: &Plan) -> Vec<(String, &'static str)> {
    let Settings { caustics, foam, output, maps, layers, .. } = &plan.settings;
    let mut idle = Vec::new();
    let mut note = |key: &str, is_idle: bool, why: &'static str| idle.extend(is_idle.then(|| (key.to_owned(), why)));
    if let Some(sheet) = plan.set.sheets.iter().find(|sheet| sheet.subject.map == "caustics") {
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
        let exact = sheet.meaning() == Meaning::Light && sheet.info.encoding.is_float();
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
    for (name, layer) in layers {
        note(
            &format!("layers.{name}.fetch"),
            matches!(layer, LayerSettings::Spectrum(ocean) if ocean.has_idle_fetch()),
            "on a fully grown sea",
        );
    }
    idle
}
