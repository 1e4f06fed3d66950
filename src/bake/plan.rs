//! A recipe that has been checked, with its bakers, its files and its cost. Every bake starts from one.

use std::path::PathBuf;
use std::sync::Arc;

use super::bakers::bakers;
use super::coast::CoastPlan;
use super::endless;
use super::file_set::FileSet;
use super::memory::{DEFAULT_LIMIT, SMALLER_BAKE, check_memory};
use super::warnings::{self, FRAMES_PER_PERIOD};
use crate::error::{Error, Result, require};
use crate::export::{Format, check_name};
use crate::image::clip::Clip;
use crate::manifest::Manifest;
use crate::maps::{Baker, Map, StreamsBaker, Style};
use crate::math::random::Random;
use crate::recipe::{Recipe, Settings};
use crate::scene::{SceneSettings, is_scene};
use crate::surface::bands::band_grids;
use crate::surface::{LayerContext, LayerSettings, SurfacePlan};

const MAX_LAYERS: usize = 64;

/// A recipe that has passed every check and is ready to bake.
#[derive(Clone, Debug)]
pub struct Plan {
    /// With name, size, frames and duration filled in.
    pub(crate) settings: Settings,
    pub(crate) files: FileSet,
    pub(super) surface: SurfacePlan,
    pub(super) bakers: Vec<Arc<dyn Baker>>,
    /// Whether it packs existing images, so that the manifest has no recipe and no surface.
    pub(super) is_packing: bool,
    /// The scene that it bakes, which the manifest holds in place of the recipe.
    pub(crate) scene: Option<Arc<SceneSettings>>,
    pub(crate) coast: Option<CoastPlan>,
    /// It has not solved them yet.
    pub(crate) streams: Option<StreamsBaker>,
    /// For a tile set, its settings as they were given. What they leave unset follows the set that it replaces.
    pub(super) tile_settings: Option<Arc<Settings>>,
    /// Whether its recipe gives nothing to make its maps of, as when a file was emptied by mistake.
    pub(super) names_no_water: bool,
    /// The folders in which images were looked for.
    pub(crate) searched: Vec<PathBuf>,
    /// What the summary says of its inputs.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command line prints a summary"))]
    pub(crate) notes: Vec<String>,
    pub(super) warnings: Vec<String>,
    pub(super) memory_limit: u64,
}

impl Recipe {
    /// Checks every key and limit. Quick: nothing is baked, and of images only the headers are read, apart from a
    /// scene's terrains and masks.
    pub fn plan(&self) -> Result<Plan> {
        self.plan_within(DEFAULT_LIMIT)
    }

    /// Like [`Recipe::plan`], with a limit in bytes on the estimated peak memory in place of 4 GiB.
    pub fn plan_within(&self, memory_limit: u64) -> Result<Plan> {
        let plan = if is_scene(&self.document) {
            super::scene::plan(&self.document, memory_limit)
        } else {
            Plan::new(self.settings()?, memory_limit)
        };
        let mut plan = plan.map_err(|error| self.document.locate(error))?;
        if !plan.settings.endless && self.document.is_overridden("bands.wavelength") {
            plan.warnings.push("`bands.wavelength` has no effect without `endless`".into());
        }
        (plan.files.source, plan.files.command) = (self.source(), self.command.clone());
        plan.names_no_water = match plan.scene {
            Some(_) => {
                !["bodies", "rivers", "ocean", "springs"].iter().any(|key| self.document.table.contains_key(*key))
            }
            None => plan.settings.is_flat(),
        };
        if let Some(path) =
            self.document.path.as_deref().filter(|_| plan.names_no_water && self.document.is_blank_file())
        {
            return Err(Error::content(path, "is empty; restore it, or start it with the line: preset = \"sea\""));
        }
        // Only the recipe knows whether a focus is the user's or the preset's.
        let focused = self.document.table.get("caustics").is_some_and(|caustics| caustics.get("focus").is_some());
        if focused && plan.settings.caustics.style == Style::Lines {
            plan.warnings.push("`caustics.focus` has no effect on `lines`".into());
        }
        Ok(plan)
    }
}

impl Plan {
    pub(crate) fn new(settings: Settings, memory_limit: u64) -> Result<Self> {
        if settings.maps.contains(&Map::Tileset) {
            super::tiles::plan(settings, None, memory_limit)
        } else {
            Self::with_bakers(settings, Vec::new(), memory_limit)
        }
    }

    /// `first` run before the recipe's own bakers.
    pub(super) fn with_bakers(mut settings: Settings, first: Vec<Arc<dyn Baker>>, memory_limit: u64) -> Result<Self> {
        let name = settings.name.clone().unwrap_or_default();
        check_name(&name)?;
        require!(
            settings.layers.len() <= MAX_LAYERS,
            "layers",
            "{} layers is past the limit of {MAX_LAYERS}; use fewer",
            settings.layers.len()
        );
        require!(!settings.maps.is_empty(), "maps", "name at least one of: {}", Map::WORDS.join(", "));
        let ineffective = endless::prepare(&mut settings)?;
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

        let searched = settings.expand_images()?;
        let clip = first_clip(&settings)?;
        let (size, frames) = size_and_frames(&settings, clip.as_ref())?;
        settings.duration = settings.duration.or(clip.and_then(|clip| clip.duration));
        let tile = [settings.tile, settings.tile * size[1] as f64 / size[0] as f64];
        let plan_surface = |duration: f64| {
            let context =
                LayerContext { is_endless: settings.endless, tile, duration, random: Random::new(settings.seed) };
            SurfacePlan::new(settings.surface.clone(), settings.layers.clone(), context)
        };
        let mut surface = plan_surface(settings.duration.unwrap_or(1.0))?;
        let fastest = surface.summaries.iter().map(|summary| summary.frequency).fold(0.0, f64::max);
        if settings.duration.is_none() && frames > 1 && fastest > 0.0 {
            // A whole number of loops fits the hour at which engines wrap their clocks.
            surface =
                plan_surface((3600.0 / (3600.0 * fastest * FRAMES_PER_PERIOD / frames as f64).ceil()).max(0.0001))?;
        }
        let duration = surface.context.duration;
        (settings.size, settings.frames, settings.duration) =
            (Some(size.map(|side| side as u32)), Some(frames as u32), Some(duration));

        let grids = if settings.endless { band_grids(&surface, &settings.bands, size[0])? } else { Vec::new() };
        let mut manifest = Manifest::new(
            &name,
            size,
            grids.first().map_or(tile, |grid| [grid.tile; 2]),
            frames,
            duration,
            settings.output.playback,
        );
        manifest.loops = surface.loops();
        let inputs = settings.layers.values().flat_map(LayerSettings::files).cloned().collect();
        let bakers =
            first.into_iter().chain(bakers(&settings, size, frames, &grids).into_iter().map(Arc::from)).collect();
        let mut plan = Self::assemble(settings, surface, bakers, manifest, inputs, memory_limit)?;
        plan.warnings.splice(
            ..0,
            warnings::of_recipe(&plan.settings, &plan.surface, &plan.files)
                .into_iter()
                .chain(ineffective)
                .chain(endless::warnings(&grids)),
        );
        Ok(Self { searched, ..plan })
    }

    /// Lays out the bakers' maps as files, and checks the memory that they need.
    pub(super) fn assemble(
        settings: Settings,
        surface: SurfacePlan,
        bakers: Vec<Arc<dyn Baker>>,
        manifest: Manifest,
        inputs: Vec<PathBuf>,
        memory_limit: u64,
    ) -> Result<Self> {
        let maps = bakers.iter().flat_map(|baker| baker.maps()).collect();
        let files = FileSet::new(manifest, maps, &settings.output, inputs)?;
        let warnings = warnings::of_output(&files);
        let plan = Self {
            settings,
            files,
            surface,
            bakers,
            is_packing: false,
            scene: None,
            coast: None,
            streams: None,
            tile_settings: None,
            names_no_water: false,
            searched: Vec::new(),
            notes: Vec::new(),
            warnings,
            memory_limit,
        };
        let is_packing = plan.files.textures.iter().any(|texture| texture.map.name == "image");
        check_memory(plan.peak_memory() as f64, memory_limit, if is_packing { "" } else { SMALLER_BAKE }).map(|()| plan)
    }

    /// What the files' names start with.
    pub(crate) fn name(&self) -> &str {
        &self.files.manifest.name
    }

    /// The names of the files that [`Plan::write`] makes, the manifest last.
    pub fn files(&self) -> Vec<String> {
        self.files.names()
    }

    /// The images that the bake reads.
    pub(crate) fn inputs(&self) -> &[PathBuf] {
        &self.files.inputs
    }

    /// Warnings, each with a suggested fix. Baking can find more.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// The first `image` layer's frames, which give the recipe its size and timing unless it has its own.
fn first_clip(settings: &Settings) -> Result<Option<Clip>> {
    let clips = settings.layers.iter().filter_map(|(name, layer)| match layer {
        LayerSettings::Image(image) => Some(image.clip().map_err(|error| error.within(&format!("layers.{name}")))),
        _ => None,
    });
    clips.take(1).last().transpose()
}

fn size_and_frames(settings: &Settings, clip: Option<&Clip>) -> Result<([usize; 2], usize)> {
    let mut size = settings
        .size
        .map(|size| size.map(|side| side as usize))
        .or(clip.map(|clip| clip.header.size))
        .unwrap_or([512; 2]);
    require!(size.iter().all(|side| *side >= 4), "size", "the image is under 4 pixels a side; give a `size`");
    if settings.output.format == Some(Format::Raw) {
        // Terrain's last row and column are added when it is written.
        size = size.map(|side| if (side - 1).is_power_of_two() { side - 1 } else { side });
    }
    Ok((size, settings.frames.map_or(clip.map_or(1, Clip::frames), |frames| frames as usize)))
}
