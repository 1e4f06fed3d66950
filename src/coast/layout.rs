//! A coast that has been checked: its grid, and the waves of its open sea.

use std::f64::consts::TAU;
use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::OceanSettings;
use super::dispersion::{Dispersion, GRAVITY};
use crate::error::{Error, Result, require};
use crate::math::filter::edge;
use crate::math::region::Region;
use crate::terrain::Terrain;

pub const WAVE_COUNT: usize = 3;

/// Each wave's amplitude and frequency over the first one's, and its turn in spreads. The first outweighs the others together,
/// so the swell has no dead lulls, and they beat with it about every 9 and 6 waves.
const WAVES: [[f64; 3]; WAVE_COUNT] = [[1.0, 1.0, 0.0], [0.34, 0.888, 1.0], [0.26, 1.171, -0.8]];

/// Cells in the wavelength of deep water: for a small terrain, as a rule, and at least.
const CELLS_A_WAVE: [f64; 3] = [56.0, 40.0, 14.0];
/// The most cells at the default resolution. Their maps take 45 MiB on a GPU.
const USUAL_CELLS: f64 = 1.95e6;
const MAX_SIDE: usize = 4096;

/// One of the waves that make a coast's swell.
///
/// With its complex factor B from the maps, it raises the water at position p after t seconds by
/// amplitude · Re(B(p) · exp(i (wavevector · p − omega · t))), until it breaks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SwellWave {
    /// Metres, in the open sea.
    pub amplitude: f64,
    /// Radians a second.
    pub omega: f64,
    /// Radians a metre along x and z, in the open sea.
    pub wavevector: [f64; 2],
}

/// Lengths are metres.
#[derive(Debug)]
pub struct Layout {
    pub terrain: Arc<Terrain>,
    pub level: f64,
    /// The terrain and a margin round it, in square cells.
    pub region: Region,
    pub margin: f64,
    /// That of the open sea, which is the terrain's at its deepest edge.
    pub open_depth: f64,
    pub waves: [SwellWave; WAVE_COUNT],
    pub warnings: Vec<String>,
}

impl Layout {
    /// Each wave makes whole cycles in `period` seconds.
    pub fn new(terrain: Arc<Terrain>, ocean: &OceanSettings, level: f64, period: f64) -> Result<Self> {
        let (swell, [lowest, highest]) = (&ocean.swell, terrain.heights.bounds());
        require!(
            f64::from(lowest) < level,
            "ocean.level",
            "the terrain lies from {lowest} to {highest} m, and nowhere under the level of {level} m; raise it, or correct `terrain.heights`"
        );
        let rim = rim(&terrain, level);
        let deepest = rim.iter().map(|(_, depth)| *depth).fold(f64::MIN, f64::max);
        require!(
            deepest > 0.0,
            "ocean.level",
            "there is no open sea, since the terrain's edge is nowhere under {:.2} m; raise the level above that, or make this water a [[bodies]] table with a `level`",
            level - deepest
        );
        let deep_wavelength = GRAVITY * swell.period * swell.period / TAU;
        // At this height it would break in the open sea.
        let steepest = deep_wavelength / 7.0;
        require!(
            swell.height < steepest,
            "ocean.swell.height",
            "a swell of this period breaks at {steepest:.2} m; lower it, or raise `period`"
        );
        let open_depth = deepest.max(0.04 * deep_wavelength).max(2.5 * swell.height);
        let from_depths = -rim.iter().map(|(outward, depth)| outward * depth.max(0.0)).sum::<DVec2>();
        // A drop behind the land can be deeper than the sea before it.
        let to_land = side_of_land(&terrain, level);
        let towards_land = if from_depths.dot(to_land) < 0.0 { to_land } else { from_depths };
        let is_mainland = 10 * rim.iter().filter(|(_, depth)| *depth <= 0.0).count() > rim.len();
        let unset = if is_mainland { towards_land.to_angle().to_degrees() } else { 0.0 };
        let (direction, mut warnings) = (swell.direction.unwrap_or(unset), Vec::new());
        if is_mainland && DVec2::from_angle(direction.to_radians()).dot(towards_land.normalize_or_zero()) < -0.2 {
            warnings.push(format!("the swell comes from over the land, so little of it reaches the shore; use `ocean.swell.direction = {unset:.0}`"));
        }
        // The significant height is four standard deviations.
        let variance: f64 = WAVES.iter().map(|[share, ..]| 0.5 * share * share).sum();
        let wave = |index: usize| {
            let [share, frequency, turn] = WAVES[index];
            let omega = TAU * (frequency * period / swell.period).round() / period;
            let amplitude =
                if swell.regular { [0.5, 0.0, 0.0][index] } else { 0.25 * share / variance.sqrt() } * swell.height;
            let heading = DVec2::from_angle((direction + turn * swell.spread).to_radians());
            SwellWave { amplitude, omega, wavevector: (Dispersion::new(omega, open_depth).wavenumber * heading).into() }
        };
        let waves: [SwellWave; WAVE_COUNT] = std::array::from_fn(wave);
        let margin = 1.25 * TAU / DVec2::from(waves[0].wavevector).length();
        let region = region(terrain.bounds, margin, deep_wavelength, ocean)?;
        Ok(Self { terrain, level, region, margin, open_depth, waves, warnings })
    }

    pub fn cell(&self) -> f64 {
        self.region.pixel.x
    }

    /// The largest cells that carry its swell, for a quick first look.
    #[cfg(feature = "viewer")]
    pub fn draft_cell(&self) -> f64 {
        (0.95 * TAU * GRAVITY / self.waves[0].omega.powi(2) / CELLS_A_WAVE[2]).max(self.cell())
    }

    /// Of the main wave, in the open sea.
    pub fn wavelength(&self) -> f64 {
        TAU / DVec2::from(self.waves[0].wavevector).length()
    }

    /// That of one wave with the energy of all.
    pub fn amplitude(&self) -> f64 {
        self.waves.iter().map(|wave| wave.amplitude.powi(2)).sum::<f64>().sqrt()
    }

    /// The periods in which the swell crosses the grid once.
    pub fn crossing(&self) -> f64 {
        self.region.extent().length() / self.wavelength()
    }

    /// How far a position lies beyond the terrain along x and z. Inside it, that is negative.
    pub fn beyond(&self, position: DVec2) -> DVec2 {
        let [low, high] = self.terrain.bounds;
        (low - position).max(position - high)
    }
}

/// The sum of the offsets of the dry samples from the terrain's centre.
fn side_of_land(terrain: &Terrain, level: f64) -> DVec2 {
    let (width, centre) = (terrain.heights.size[0], terrain.region.centre());
    let dry = terrain.heights.data.iter().enumerate().filter(|(_, height)| f64::from(**height) >= level);
    dry.map(|(index, _)| terrain.region.position(index % width, index / width) - centre).sum()
}

/// For each sample on the terrain's edge: the direction out of it, and the depth.
fn rim(terrain: &Terrain, level: f64) -> Vec<(DVec2, f64)> {
    let [width, height] = terrain.heights.size;
    let outward = |at: usize, side: usize| f64::from(i8::from(at + 1 == side) - i8::from(at == 0));
    let sample = |index: usize| {
        let along = DVec2::new(terrain.region.pixel.y, terrain.region.pixel.x);
        (
            along * DVec2::new(outward(index % width, width), outward(index / width, height)),
            level - f64::from(terrain.heights.data[index]),
        )
    };
    edge(terrain.heights.size).map(sample).collect()
}

fn region([low, high]: [DVec2; 2], margin: f64, wavelength: f64, ocean: &OceanSettings) -> Result<Region> {
    let ([finest, usual, coarsest], extent) = (CELLS_A_WAVE.map(|cells| wavelength / cells), high - low + 2.0 * margin);
    let (by_side, by_area) =
        (extent.max_element() / (MAX_SIDE - 8) as f64, (extent.element_product() / USUAL_CELLS).sqrt());
    let unset = (extent.max_element() / 500.0).clamp(finest, usual).max(by_area).max(by_side);
    let (cell, up) = (ocean.resolution.unwrap_or(unset), |value: f64| (value * 100.0).ceil() / 100.0);
    if cell > coarsest {
        let period = (10.5 * ocean.swell.period * (cell / coarsest).sqrt()).ceil() / 10.0;
        let finer = format!("`ocean.resolution = {:.2}`", (coarsest * 100.0).floor() / 100.0);
        let remedies =
            [(period <= 30.0).then(|| format!("a period of {period} s")), (by_side < coarsest - 0.01).then_some(finer)];
        let remedies: Vec<String> = remedies.into_iter().flatten().chain(["a smaller terrain".into()]).collect();
        let problem = format!(
            "a swell of {wavelength:.1} m is too short for cells of {cell:.2} m; use {}",
            remedies.join(", or ")
        );
        return Err(Error::setting("ocean.swell.period", problem));
    }
    require!(
        cell >= by_side,
        "ocean.resolution",
        "the maps would be past the limit of {MAX_SIDE} cells a side; use {} or more",
        up(by_side)
    );
    let cells = (extent / cell).ceil() + 2.0;
    Ok(Region {
        origin: 0.5 * (low + high - cells * cell),
        pixel: DVec2::splat(cell),
        size: [cells.x as usize, cells.y as usize],
    })
}
