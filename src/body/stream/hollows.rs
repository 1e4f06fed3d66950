//! The hollows of a terrain, each with the level at which it spills.
//! Barnes, Lehman and Mulla, "Priority-flood: an optimal depression-filling and watershed-labeling algorithm", 2014.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::math::filter::{beside, edge};
use crate::math::grid::Grid;

pub struct Hollows {
    /// Each cell's hollow, or `NONE`.
    labels: Vec<u32>,
    /// Each hollow's level in metres, and the end of its part of `cells`.
    ends: Vec<(f32, usize)>,
    cells: Vec<u32>,
}

const NONE: u32 = u32::MAX;

/// Whole numbers in the order of the floats.
fn rank(value: f32) -> i32 {
    let bits = value.to_bits().cast_signed();
    bits ^ (bits >> 31 & i32::MAX)
}

impl Hollows {
    /// Water leaves at the grid's edge, and into the cells that are sea, whose surface lies at `sea_level`.
    pub fn new(bed: &Grid, is_sea: &[bool], sea_level: f32) -> Self {
        let surface = |index: usize| if is_sea[index] { sea_level } else { bed.data[index] };
        let is_coast = |index: &usize| is_sea[*index] && beside(bed.size, *index).any(|near| !is_sea[near]);
        let outlets = edge(bed.size).filter(|index| !is_sea[*index]).chain((0..is_sea.len()).filter(is_coast));
        let (mut is_reached, mut rim) = (is_sea.to_vec(), BinaryHeap::new());
        for index in outlets {
            is_reached[index] = true;
            rim.push(Reverse((rank(surface(index)), index as u32)));
        }
        let mut own = Self { labels: vec![NONE; is_sea.len()], ends: Vec::new(), cells: Vec::new() };
        while let Some(Reverse((_, sill))) = rim.pop() {
            let (level, start) = (surface(sill as usize), own.cells.len());
            let (mut next, mut visited) = (Some(sill), start);
            while let Some(index) = next {
                for near in beside(bed.size, index as usize) {
                    if std::mem::replace(&mut is_reached[near], true) {
                    } else if bed.data[near] < level {
                        own.labels[near] = own.ends.len() as u32;
                        own.cells.push(near as u32);
                    } else {
                        rim.push(Reverse((rank(bed.data[near]), near as u32)));
                    }
                }
                next = own.cells.get(visited).copied();
                visited += 1;
            }
            own.ends.extend((own.cells.len() > start).then_some((level, own.cells.len())));
        }
        own
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// The hollow that a cell lies in.
    pub fn of(&self, index: usize) -> Option<usize> {
        (self.labels[index] != NONE).then_some(self.labels[index] as usize)
    }

    /// Metres.
    pub fn level(&self, hollow: usize) -> f32 {
        self.ends[hollow].0
    }

    pub fn cells(&self, hollow: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let start = hollow.checked_sub(1).map_or(0, |before| self.ends[before].1);
        self.cells[start..self.ends[hollow].1].iter().map(|index| *index as usize)
    }
}
