//! The terrain as the solver sees it: its bed, where water comes out of it, and where that leaves.

use std::collections::BTreeMap;

use super::hollows::Hollows;
use super::layout::{Layout, usual_depth, usual_width};
use super::scheme::Exit;
use crate::math::filter::{beside, distances, edge, flooded};
use crate::math::grid::Grid;

/// Cells from the shore at which the sea's level is fixed, however shallow it is.
const ESTUARY: f32 = 8.0;

/// Each list has the layout's cells. Lengths are metres.
pub struct Ground<'a> {
    pub layout: &'a Layout,
    pub bed: Grid,
    pub hollows: Hollows,
    pub is_sea: Vec<bool>,
    /// Whether the level there is the sea's, whatever flows in.
    pub is_held: Vec<bool>,
    /// The metres a second by which springs raise the water of a cell.
    pub sources: BTreeMap<usize, f32>,
    /// Lakes and the sea are solved as no deeper than this, since deep water would shorten the time step for nothing.
    deepest: f32,
}

impl<'a> Ground<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let bed = layout.region.grid(|position| layout.terrain.height_at(position));
        let (level, usual) =
            (layout.sea.map_or(f32::MIN, |level| level as f32), usual_depth(layout.discharge()) as f32);
        let is_low = |index: usize| bed.data[index] < level;
        // Water is lost under a floor as it is in a sea, but also where that does not reach the edge.
        let is_sea = match layout.settings.floor {
            Some(_) => (0..bed.data.len()).map(is_low).collect(),
            None => flooded(bed.size, edge(bed.size), is_low),
        };
        let offshore = layout.sea.map(|_| distances(bed.size, |index| !is_sea[index]));
        let is_held = |index: usize| {
            let is_far = offshore.as_ref().is_some_and(|offshore| offshore.data[index] > ESTUARY);
            is_sea[index] && (is_far || level - bed.data[index] > usual)
        };
        let is_held = (0..is_sea.len()).map(is_held).collect();
        let (hollows, deepest) = (Hollows::new(&bed, &is_sea, level), (2.0 * usual).max(1.0));
        let mut ground = Self { layout, bed, hollows, is_sea, is_held, sources: BTreeMap::new(), deepest };
        (0..layout.springs.len()).for_each(|spring| ground.add_spring(spring));
        ground
    }

    /// Spreads it over the low ground round it, so that it wells up gently and on one side of a ridge.
    fn add_spring(&mut self, spring: usize) {
        let (region, (position, discharge)) = (self.layout.region, self.layout.springs[spring]);
        let (first, width) = (region.nearest(position), region.size[0]);
        let (radius, highest) =
            (0.25 * usual_width(discharge), self.bed.data[first] + 0.5 * usual_depth(discharge) as f32);
        let (mut cells, mut visited) = (vec![first], 0);
        let mut seen = std::collections::HashSet::from([first]);
        while let Some(&index) = cells.get(visited) {
            let is_near = |near: usize| region.position(near % width, near / width).distance(position) < radius;
            let is_low = |near: usize| self.bed.data[near] < highest && !self.is_sea[near];
            cells.extend(
                beside(region.size, index).filter(|near| is_near(*near) && is_low(*near) && seen.insert(*near)),
            );
            visited += 1;
        }
        let rate = discharge / (cells.len() as f64 * region.pixel.element_product());
        cells.into_iter().for_each(|index| *self.sources.entry(index).or_default() += rate as f32);
    }

    /// The level of a cell's hollow or of the sea.
    pub fn still_level(&self, index: usize) -> Option<f32> {
        let sea = self.layout.sea.filter(|_| self.is_sea[index]).map(|level| level as f32);
        sea.or_else(|| Some(self.hollows.level(self.hollows.of(index)?)))
    }

    /// The bed that is solved on.
    pub fn floor(&self, index: usize) -> f32 {
        self.bed.data[index].max(self.still_level(index).map_or(f32::MIN, |level| level - self.deepest))
    }

    /// The depth over that floor when a cell's hollow is full.
    pub fn still_depth(&self, index: usize) -> f32 {
        self.still_level(index).map_or(0.0, |level| level - self.floor(index))
    }

    /// How water leaves a cell on the grid's edge, along an axis. `sign` is 1 at its high end, and -1 at its low one.
    pub fn exit(&self, index: usize, axis: usize, sign: isize) -> Option<Exit> {
        const LEAST_SLOPE: f64 = 1e-4;
        let (Layout { region, springs, roughness, .. }, width) = (self.layout, self.bed.size[0]);
        let cells = (self.bed.size[axis] - 1).min(8);
        let inland = index.wrapping_add_signed(-sign * (cells * [1, width][axis]) as isize);
        let slope = f64::from(self.bed.data[inland] - self.bed.data[index]) / (cells as f64 * self.layout.cell());
        // A spring near the edge stands for a river that comes down from beyond it, and must not leak back.
        let is_upstream_of = |(position, discharge): &(glam::DVec2, f64)| {
            let (at, reach) = (region.nearest(*position), 20.0 * usual_width(*discharge));
            let level = self.still_level(at).unwrap_or(self.bed.data[at]);
            self.bed.data[index] > level && region.position(index % width, index / width).distance(*position) < reach
        };
        if self.is_held[index] || springs.iter().any(is_upstream_of) {
            return None;
        }
        Some(Exit { manning: if slope > LEAST_SLOPE { (slope.sqrt() / roughness) as f32 } else { f32::INFINITY } })
    }
}
