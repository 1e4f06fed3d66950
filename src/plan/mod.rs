//! A checked recipe with its cost: the only door to a bake.

mod advice;
mod bake;
mod memory;

use std::path::PathBuf;

use crate::error::{Result, require};
use crate::export::{Format, Manifest, Set, Subject, check_name};
use crate::maps::{Map, Style, Tone};
use crate::picture;
use crate::random::Random;
use crate::recipe::{Recipe, Settings};
use crate::surface::{Context, LayerSettings, Outline};
use crate::texture::Meaning;

pub use memory::{DEFAULT_LIMIT, check_memory, in_units};

const MAX_LAYERS: usize = 64;

/// Cross-fading keeps 92% of a wave that has this many frames a period.
const FRAMES_A_PERIOD: f64 = 8.0;

/// A recipe that has passed every check and is ready to bake.
#[derive(Clone, Debug)]
pub struct Plan {
    /// With name, size, frames and duration filled in.
    pub(crate) settings: Settings,
    pub(crate) set: Set,
    /// Each layer's, in the order of their names.
    outlines: Vec<Outline>,
    warnings: Vec<String>,
    memory_limit: u64,
}

impl Recipe {
    /// Checks every key and limit. Quick: nothing is baked, and of images only the headers are read.
    pub fn plan(&self) -> Result<Plan> {
        self.plan_within(DEFAULT_LIMIT)
    }

    /// Like [`Recipe::plan`], with a limit in bytes on the estimated peak memory in place of 4 GiB.
    pub fn plan_within(&self, memory_limit: u64) -> Result<Plan> {
        let mut plan = Plan::new(self.settings()?, memory_limit).map_err(|error| self.document.locate(error))?;
        // Only the recipe knows whether a focus is the user's or the preset's.
        let focused = self.document.table.get("caustics").is_some_and(|caustics| caustics.get("focus").is_some());
        if focused && plan.settings.caustics.style == Style::Lines {
            plan.warnings.push("`caustics.focus` has no effect on `lines`".into());
        }
        Ok(plan)
    }
}

impl Plan {
    pub(crate) fn new(mut settings: Settings, memory_limit: u64) -> Result<Self> {
        let name = settings.name.clone().unwrap_or_default();
        check_name(&name)?;
        require!(
            settings.layers.len() <= MAX_LAYERS,
            "layers",
            "{} layers is past the limit of {MAX_LAYERS}; use fewer",
            settings.layers.len()
        );
        require!(!settings.maps.is_empty(), "maps", "name at least one of: {}", Map::WORDS.join(", "));
        settings.maps.sort();
        settings.maps.dedup();
        let has_cells =
            settings.layers.values().any(|layer| matches!(layer, LayerSettings::Voronoi(_) | LayerSettings::Hex(_)));
        require!(
            has_cells || settings.caustics.style != Style::Lines || !settings.maps.contains(&Map::Caustics),
            "caustics.style",
            "`lines` draws the edges of cells; add a `voronoi` or `hex` layer, or use `traced`"
        );
        for (key, color) in [("caustics", &settings.caustics.color), ("foam", &settings.foam.color)] {
            for (list, colors) in [("ramp", &color.ramp), ("palette", &color.palette)] {
                require!(
                    colors.as_ref().is_none_or(|colors| (1..=256).contains(&colors.len())),
                    format!("{key}.color.{list}"),
                    "give 1 to 256 colours"
                );
            }
        }

        let (size, frames) = size_and_frames(&settings)?;
        let tile = [settings.tile, settings.tile * size[1] as f64 / size[0] as f64];
        let outline = |(name, layer): (&String, &LayerSettings), duration: f64| {
            let context = Context { tile, duration, random: Random::new(settings.seed) };
            layer.outline(context.of_layer(name)).map_err(|error| error.within(&format!("layers.{name}")))
        };
        let mut duration = settings.duration.unwrap_or(1.0);
        let mut outlines = settings.layers.iter().map(|layer| outline(layer, duration)).collect::<Result<Vec<_>>>()?;
        let fastest = outlines.iter().map(|outline| outline.frequency).fold(0.0, f64::max);
        if settings.duration.is_none() && frames > 1 && fastest > 0.0 {
            // A whole number of loops fits the hour at which engines wrap their clocks.
            duration = (3600.0 / (3600.0 * fastest * FRAMES_A_PERIOD / frames as f64).ceil()).max(0.0001);
            // Only a simulation's outline depends on the duration.
            for (layer, known) in settings.layers.iter().zip(&mut outlines) {
                if let LayerSettings::Ripple(_) = layer.1 {
                    *known = outline(layer, duration)?;
                }
            }
        }
        (settings.size, settings.frames, settings.duration) =
            (Some(size.map(|side| side as u32)), Some(frames as u32), Some(duration));

        let mut manifest = Manifest::new(&name, size, tile, frames, duration, settings.output.playback);
        manifest.loops = !outlines.iter().any(|outline| outline.plays_once);
        let subjects = settings
            .maps
            .iter()
            .map(|&map| Subject { map: map.word(), tone: tone_of(map, &settings), depth: None })
            .collect();
        let inputs = settings.layers.values().flat_map(LayerSettings::files).cloned().collect();
        let set = Set::new(manifest, subjects, &settings.output, inputs)?;
        let mut plan = Self { settings, set, outlines, warnings: Vec::new(), memory_limit };
        check_memory(plan.peak_memory() as f64, memory_limit)?;
        plan.warnings = advice::warnings(&plan);
        Ok(plan)
    }

    /// What the files' names start with.
    pub(crate) fn name(&self) -> &str {
        &self.set.manifest.name
    }

    /// The names of the files that [`Plan::write`] makes, the manifest last.
    pub fn files(&self) -> Vec<String> {
        self.set.files()
    }

    /// The images that the bake reads.
    pub(crate) fn inputs(&self) -> &[PathBuf] {
        &self.set.inputs
    }

    /// What may disappoint, each with its remedy. Baking can find more.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// An estimate in bytes of the most memory that [`Plan::write`] takes.
    pub fn peak_memory(&self) -> u64 {
        let working = memory::Working::of(self);
        let [arriving, arrived] = self.set.memory(working.workers.min(self.set.manifest.frames));
        (working.total() + arriving).max(working.storing() + arrived) as u64
    }

    /// The pixels across the tile that show all of the surface's shape.
    fn detail(&self) -> f64 {
        self.outlines.iter().map(|outline| outline.detail * self.settings.tile).fold(4.0, f64::max)
    }

    /// The most periods that a layer's waves have in a loop.
    fn cycles(&self, outline: &Outline) -> f64 {
        let physical = if outline.frequency > 0.0 {
            (outline.frequency * self.set.manifest.duration).round().max(1.0)
        } else {
            0.0
        };
        physical.max(outline.cycles)
    }
}

fn size_and_frames(settings: &Settings) -> Result<([usize; 2], usize)> {
    let images = settings.layers.values().map(LayerSettings::files).find(|files| !files.is_empty());
    let mut size = match (settings.size, images) {
        (Some(size), _) => size.map(|side| side as usize),
        (None, Some(files)) => picture::header(&files[0])?.size,
        (None, None) => [512; 2],
    };
    require!(size.iter().all(|side| *side >= 4), "size", "the image is under 4 pixels a side; give a `size`");
    if settings.output.format == Some(Format::Raw) {
        // Terrain's last row and column are added when it is written.
        size = size.map(|side| if (side - 1).is_power_of_two() { side - 1 } else { side });
    }
    Ok((size, settings.frames.map_or(images.map_or(1, <[_]>::len), |frames| frames as usize)))
}

fn tone_of(map: Map, settings: &Settings) -> Tone {
    match map {
        Map::Height => Tone::plain(Meaning::Height, 1),
        Map::Normal | Map::Normal2 => Tone::plain(Meaning::Normal, 3),
        Map::Caustics => Tone::caustics(&settings.caustics),
        Map::Displacement => Tone::plain(Meaning::Displacement, 3),
        Map::Foam => Tone::foam(&settings.foam),
    }
}
