//! The terrain as the solver sees it.

use glam::DVec2;
use rayon::prelude::*;

use super::Layout;
use super::dispersion::{Dispersion, GRAVITY};
use super::play::INLAND;
use crate::math::filter::{beside, distances, edge, flooded, swept};
use crate::math::grid::Grid;

/// Wavelengths from any land, shoal or lee in which the swell is still solved.
const NEAR: f64 = 3.0;

/// Each grid has the layout's cells. Lengths are metres.
pub struct Bed<'a> {
    pub layout: &'a Layout,
    /// It is negative on land, and `-INLAND` in a hollow that the sea cannot reach. Past the terrain it is that at its edge.
    pub depth: Grid,
    /// Whether waves pass from each cell to the next along x, and along z.
    pub is_open: [Vec<bool>; 2],
    /// From 0 where the swell is solved to 1 where it is the open sea's. Between them it is absorbed, and sent in.
    pub sponge: Grid,
    /// Shallower water is taken as this deep, since the cells could not carry its waves.
    pub least_depth: f32,
    /// Shallower water near land absorbs the swell, as a beach does.
    pub beach_depth: f32,
}

impl<'a> Bed<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let (Layout { terrain, region, .. }, sea) = (layout, sea_depths(layout));
        let mut depth = region.grid(|position| terrain.region.sample(&sea, position));
        dry_the_rims(layout, &mut depth);
        let deep = layout.waves[0].omega.powi(2) / GRAVITY;
        // That leaves 6.6 cells in the shortest wave.
        let shortest = 0.95 / layout.cell();
        let least_depth = ((deep / shortest).atanh() / shortest) as f32;
        let beach_depth = (1.3 * least_depth).max(0.063 / deep as f32);
        let sponge = sponge(layout, &depth);
        let is_wet = |index: usize| depth.data[index] > 0.0 && sponge.data[index] < 1.0;
        let [width, height] = region.size;
        let is_open = [0, 1].map(|axis| {
            // A wall may be thinner than a cell.
            let parts = (layout.cell() / terrain.region.pixel[axis]).ceil().min(16.0);
            let is_open = |index: usize| {
                let (x, y) = (index % width, index / width);
                let between =
                    |part: usize| region.position(x, y) + DVec2::AXES[axis] * layout.cell() * part as f64 / parts;
                [x + 1 < width, y + 1 < height][axis]
                    && is_wet(index)
                    && is_wet(index + [1, width][axis])
                    && (1..parts as usize).all(|part| terrain.height_at(between(part)) < layout.level as f32)
            };
            (0..width * height).into_par_iter().map(is_open).collect()
        });
        Self { layout, depth, is_open, sponge, least_depth, beach_depth }
    }

    /// Whether the swell is solved in a cell.
    pub fn is_solved(&self, index: usize) -> bool {
        self.depth.data[index] > 0.0 && self.sponge.data[index] < 1.0
    }

    /// Of the cell with this index.
    pub fn position(&self, index: usize) -> DVec2 {
        let width = self.depth.size[0];
        self.layout.region.position(index % width, index / width)
    }

    /// Of a wave of this frequency in water of this depth, as far as the cells carry it.
    pub fn dispersion(&self, omega: f64, depth: f32) -> Dispersion {
        Dispersion::new(omega, f64::from(depth.max(self.least_depth)).min(self.layout.open_depth.max(1e3)))
    }
}

/// The depth at each of the terrain's own samples.
fn sea_depths(Layout { terrain, level, .. }: &Layout) -> Grid {
    let (heights, level) = (&terrain.heights, *level as f32);
    let is_sea = flooded(heights.size, edge(heights.size), |index| heights.data[index] < level);
    Grid::from_fn(heights.size, |x, y| match level - heights.at(x, y) {
        depth if depth > 0.0 && !is_sea[y * heights.size[0] + x] => -INLAND,
        depth => depth.max(-INLAND),
    })
}

/// Makes a hollow and the land round it inland, so that no sliver of sea is drawn in it.
fn dry_the_rims(layout: &Layout, depth: &mut Grid) {
    let (size, given) = (depth.size, depth.clone());
    let is_hollow = |index: usize| {
        let position = layout.region.position(index % size[0], index / size[0]);
        given.data[index] < 0.0 && layout.terrain.height_at(position) < layout.level as f32
    };
    let around = |index: usize| beside(size, index).flat_map(|near| beside(size, near).chain([near]));
    for index in (0..given.data.len()).filter(|index| is_hollow(*index)).flat_map(around) {
        if is_hollow(index) || beside(size, index).all(|near| given.data[near] < 0.0) {
            depth.data[index] = depth.data[index].min(if given.data[index] < 0.0 { -INLAND } else { f32::MAX });
        }
    }
}

fn sponge(layout: &Layout, depth: &Grid) -> Grid {
    let (omega, open) = (layout.waves[0].omega, DVec2::from(layout.waves[0].wavevector).length());
    // The depth at which the swell is half a percent shorter than in the open sea.
    let felt = ((omega * omega / GRAVITY / (1.005 * open)).atanh() / (1.005 * open)) as f32;
    let is_uneven = |index: usize| {
        depth.data[index] < felt
            || depth.data[index] > 1.03 * layout.open_depth as f32 && felt < 0.4 * layout.wavelength() as f32
    };
    let lee = |index: usize, arriving: f32, _| if is_uneven(index) { 1.0 } else { arriving };
    let lees = layout.waves.map(|wave| swept(depth.size, wave.wavevector.into(), 0.0, lee));
    let cells = distances(depth.size, |index| lees.iter().any(|lee| lee.data[index] > 0.1));
    Grid::from_fn(depth.size, |x, y| {
        let far = f64::from(cells.at(x, y)) * layout.cell() - NEAR * layout.wavelength();
        (layout.beyond(layout.region.position(x, y)).max_element().max(far) / layout.margin).clamp(0.0, 1.0) as f32
    })
}
