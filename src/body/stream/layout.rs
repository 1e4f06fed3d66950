//! Springs that have been checked, and the grid that their water is solved on.

use std::sync::Arc;

use glam::DVec2;

use super::{Spring, StreamSettings};
use crate::error::{Error, Result, require};
use crate::math::filter::{edge, flooded};
use crate::math::region::Region;
use crate::terrain::Terrain;

const MAX_SPRINGS: usize = 256;
/// Cells along a side: at most, and at most if they are finer than the terrain's by default.
const MAX_SIDE: f64 = 8193.0;
const USUAL_SIDE: f64 = 2049.0;
/// Cubic metres a second.
const LEAST_DISCHARGE: f64 = 1e-4;

/// Lengths are metres.
#[derive(Debug)]
pub struct Layout {
    pub terrain: Arc<Terrain>,
    /// Its cells are square, and their centres reach from edge to edge of the terrain.
    pub region: Region,
    /// Each one's position, and its cubic metres a second.
    pub springs: Vec<(DVec2, f64)>,
    /// The level of the ocean.
    pub sea: Option<f64>,
    /// Manning's n.
    pub roughness: f64,
    pub settings: StreamSettings,
}

/// The metres that a natural river of this discharge is wide. Leopold and Maddock, "The hydraulic geometry of stream channels", 1953.
pub fn usual_width(discharge: f64) -> f64 {
    4.0 * discharge.sqrt()
}

/// And the metres that it is deep.
pub fn usual_depth(discharge: f64) -> f64 {
    0.35 * discharge.powf(0.4)
}

impl Layout {
    /// `key` is the one that gave `settings` its resolution.
    pub fn new(
        terrain: Arc<Terrain>,
        springs: &[Spring],
        settings: StreamSettings,
        key: &str,
        sea: Option<f64>,
        roughness: f64,
    ) -> Result<Self> {
        let count = springs.len();
        require!(count <= MAX_SPRINGS, "springs", "{count} springs is past the limit of {MAX_SPRINGS}; merge some");
        require!(sea.and(settings.floor).is_none(), "streams.floor", "the ocean takes the water already; leave it out");
        let is_sea = sea.map(|level| {
            let heights = &terrain.heights;
            flooded(heights.size, edge(heights.size), |index| f64::from(heights.data[index]) < level)
        });
        let checked = |(index, spring)| {
            check(spring, &terrain, sea.zip(is_sea.as_deref()))
                .map_err(|error| error.within(&format!("springs.{index}")))
        };
        let springs: Vec<(DVec2, f64)> = springs.iter().enumerate().map(checked).collect::<Result<_>>()?;
        let is_lost = |floor: f64| springs.iter().position(|(at, _)| f64::from(terrain.height_at(*at)) < floor);
        if let Some(index) = settings.floor.and_then(is_lost) {
            return Err(Error::setting(
                format!("springs.{index}.position"),
                "it is over a drop; move it onto the ground",
            ));
        }
        let extent = terrain.bounds[1] - terrain.bounds[0];
        let finest = extent.max_element() / (MAX_SIDE - 1.0);
        let widest = usual_width(springs.iter().map(|(_, discharge)| *discharge).fold(0.0, f64::max));
        let halved = |cell: f64| {
            let is_small = extent.element_product().sqrt() < 0.5 * cell * USUAL_SIDE;
            if widest < 3.0 * cell && is_small { 0.5 * cell } else { cell }
        };
        let cell = settings.resolution.unwrap_or(halved(halved(terrain.region.pixel.min_element())).max(finest));
        let up = (finest * 1000.0).ceil() / 1000.0;
        require!(
            cell >= finest,
            key,
            "the streams would be past the limit of {MAX_SIDE} cells a side; use {up} or more"
        );
        let cells = (extent / cell + 1e-6).floor() + 1.0;
        let most = (extent.min_element() * 500.0).floor() / 1000.0;
        require!(cells.min_element() >= 3.0, key, "the terrain would be under 3 cells wide; use {most} or less");
        let origin = terrain.bounds[0] + 0.5 * (extent - cells * cell);
        let region = Region { origin, pixel: DVec2::splat(cell), size: [cells.x as usize, cells.y as usize] };
        Ok(Self { terrain, region, springs, sea: sea.or(settings.floor), roughness, settings })
    }

    pub fn cell(&self) -> f64 {
        self.region.pixel.x
    }

    /// Larger cells, for a quick first look.
    #[cfg(feature = "viewer")]
    pub fn draft_cell(&self) -> f64 {
        let [long, short] = [DVec2::max_element, DVec2::min_element].map(|side| side(self.region.extent()));
        (long / 384.0).min(short / 8.0).max(self.cell())
    }

    /// Of all springs together, in cubic metres a second.
    pub fn discharge(&self) -> f64 {
        self.springs.iter().map(|(_, discharge)| discharge).sum()
    }

    /// A guess at the cells that will be stored: each stream runs half way across the terrain.
    pub fn likely_cells(&self) -> f64 {
        let [width, height] = self.region.size.map(|side| side as f64);
        let across = |(_, discharge): &(DVec2, f64)| 48.0 + 2.0 * usual_width(*discharge) / self.cell();
        (0.5 * width.max(height) * self.springs.iter().map(across).sum::<f64>()).min((width + 16.0) * (height + 16.0))
    }

    /// About how long the solver takes on one core.
    #[cfg(feature = "cli")]
    pub fn seconds(&self) -> f64 {
        const SECONDS_A_CELL_STEP: f64 = 2.5e-9;
        let [width, height] = self.region.size.map(|side| side as f64);
        SECONDS_A_CELL_STEP * self.likely_cells() * (1000.0 + 8.0 * (width + height)) + 3e-7 * width * height
    }
}

/// `sea` is the ocean's level, and whether it covers each of the terrain's samples.
fn check(spring: &Spring, terrain: &Terrain, sea: Option<(f64, &[bool])>) -> Result<(DVec2, f64)> {
    let missing = || Error::setting("position", "a spring needs one; add the line: position = [x, z]");
    let (position @ DVec2 { x, y }, discharge) = (spring.position.ok_or_else(missing)?.into(), spring.discharge);
    require!(
        discharge >= LEAST_DISCHARGE,
        "discharge",
        "{discharge} is no flow; give the cubic metres a second that come out, at least {LEAST_DISCHARGE}"
    );
    let [low, high] = terrain.bounds;
    require!(
        position.cmpge(low).all() && position.cmple(high).all(),
        "position",
        "[{x}, {y}] is off the terrain, which lies from {low} to {high}; move it, or correct `terrain.origin` and `extent`"
    );
    if let Some((level, is_sea)) = sea {
        let under = level - f64::from(terrain.height_at(position));
        require!(
            under <= 0.0 || !is_sea[terrain.region.nearest(position)],
            "position",
            "[{x}, {y}] is {under:.2} m under the sea; move it onto the land"
        );
    }
    Ok((position, discharge))
}
