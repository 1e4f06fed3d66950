//! Estimates a bake's peak memory, by counting the grids that are alive at once.

use super::Plan;
use crate::error::{Result, require};
use crate::grid::Size;
use crate::maps::{FoamSettings, Map, Style};
use crate::surface::{LayerSettings, batch_length};

pub const DEFAULT_LIMIT: u64 = 4 << 30;

/// The program itself.
const BASE: f64 = 9e6;

/// No more frames are taken in hand than fit in this, however many cores there are. Idle cores help within a frame.
const WORKERS_BUDGET: f64 = 256e6;

pub fn check_memory(bytes: f64, limit: u64) -> Result<()> {
    require!(
        bytes <= limit as f64,
        "",
        "this needs about {}, past the memory limit of {}; lower `size` or `frames`, use layout `frames`, or raise --memory-limit",
        in_units(bytes),
        in_units(limit as f64)
    );
    Ok(())
}

/// Bytes, for people.
pub fn in_units(bytes: f64) -> String {
    let power = ((bytes.max(1.0).log2() / 10.0) as usize).min(4);
    format!(
        "{:.*} {}",
        usize::from(power > 0),
        bytes / 1024f64.powi(power as i32),
        ["B", "KiB", "MiB", "GiB", "TiB"][power]
    )
}

/// The memory that making frames takes, apart from storing them.
pub struct Working {
    shared: f64,
    in_hand: f64,
    /// What lasts until the files are written.
    layers: f64,
    /// Frames in hand at once.
    pub workers: usize,
}

impl Working {
    pub fn of(plan: &Plan) -> Self {
        let (settings, size, frames) = (&plan.settings, plan.set.manifest.size, plan.set.manifest.frames);
        let grid = |size: Size| 4.0 * size[0] as f64 * size[1] as f64;
        let count = |flag: bool| f64::from(u8::from(flag));
        let wants = |map: Map| count(settings.maps.contains(&map));
        let layers = |is: fn(&LayerSettings) -> bool| settings.layers.values().filter(|layer| is(layer)).count() as f64;
        let rings = layers(|layer| matches!(layer, LayerSettings::Circular(_))).min(1.0);
        let resampled = layers(|layer| matches!(layer, LayerSettings::Ripple(_) | LayerSettings::Image(_))).min(1.0);
        let choppy = count(settings.surface.choppiness > 0.0);
        // A batch of summed rings, and each ocean's table of modes.
        let sampler = |size: Size, frames: usize| {
            let columns = |layer: &LayerSettings| {
                if let LayerSettings::Spectrum(ocean) = layer {
                    (settings.tile / ocean.wavelength.0 / size[0] as f64).min(0.5)
                } else {
                    0.0
                }
            };
            grid(size)
                * (rings * (batch_length(size).min(frames) - 1) as f64
                    + 5.0 * settings.layers.values().map(columns).sum::<f64>())
        };
        // Of a map that is stored as it is made, with the frame's place in its file.
        let storing = |caustics: bool| {
            let sheets = plan.set.sheets.iter().filter(|sheet| !sheet.waits_for_range());
            let own = sheets.filter(|sheet| (sheet.subject.map == Map::Caustics.word()) == caustics);
            own.map(|sheet| sheet.storing_bytes() + sheet.page_bytes() / (sheet.info.columns * sheet.info.rows))
                .fold(0, usize::max) as f64
        };
        let (mut shared, mut per_frame) = (0.0f64, 0.0f64);
        if settings.maps != [Map::Caustics] {
            let normals = wants(Map::Normal).max(wants(Map::Normal2));
            let settled = wants(Map::Height).max(normals).max(wants(Map::Foam));
            let water = 1.0 + 2.0 * choppy.max(wants(Map::Displacement));
            let made = grid(size) * (water + settled + 3.0 * normals + wants(Map::Foam)) + storing(false);
            let settling = choppy * (6.0 + settled + 3.0 * wants(Map::Foam));
            per_frame = made.max(grid(size) * settling.max(7.0 * resampled));
            let trail = FoamSettings::grid(size, plan.detail());
            shared = sampler(size, frames)
                + wants(Map::Foam) * (sampler(trail, 16) + grid(trail) * (16 + frames.min(16)) as f64);
        }
        if settings.maps.contains(&Map::Caustics) {
            let (caustics, mesh) = (&settings.caustics, settings.caustics.mesh(size, plan.detail()));
            let blurred = count(caustics.motion_blur > 0.0);
            let colours = grid(size) * caustics.channels() as f64;
            let tracing = grid(mesh) * ((4.0 + 5.0 * choppy).max(7.0 * resampled) + 15.0 * rings * blurred)
                + colours * (1.0 + blurred)
                + 2.0 * grid(size);
            per_frame = per_frame.max(if caustics.style == Style::Lines { 5.0 * grid(mesh) } else { tracing });
            per_frame = per_frame.max(2.0 * colours + storing(true));
            shared = shared.max(sampler(mesh, frames));
        }
        let workers = ((WORKERS_BUDGET / per_frame) as usize).max(2).min(rayon::current_num_threads());
        let layers: f64 = plan.outlines.iter().map(|outline| outline.bytes).sum();
        let at_once = workers.min(frames) as f64;
        // Idle threads trace a frame's other colours, each onto a floor of its own.
        let other_colours = wants(Map::Caustics) * (settings.caustics.channels() - 1) as f64 * at_once;
        let helped = other_colours.min(rayon::current_num_threads() as f64 - at_once);
        Self { shared: shared + layers, in_hand: per_frame * at_once + grid(size) * helped, layers, workers }
    }

    /// What is left once all frames are made.
    pub fn storing(&self) -> f64 {
        BASE + self.layers
    }

    pub fn total(&self) -> f64 {
        BASE + self.shared + self.in_hand
    }
}
