//! Steps the springs' water until as much leaves as comes in, and keeps its mean over the last stretch, since eddies never settle.

use std::collections::BTreeMap;

use glam::DVec2;
use rayon::prelude::*;

use super::ground::Ground;
use super::scheme::{HALO, SIDE, STEPS, ZEROS, padded};
use super::wet_blocks::WetBlocks;
use crate::control::Progress;
use crate::error::Result;
use crate::math::filter::{beside, flooded};
use crate::math::grid::Grid;
use crate::math::region::Region;

/// Steps between two looks at the hollows, and between two samples.
const ROUND: usize = 64;
const SAMPLE: usize = 4;
/// The flow has settled when these shares of the discharge are all that is stored or released: in sum, and block by block.
const IMBALANCE: [f64; 2] = [0.006, 0.05];
/// Metres of water at which a hollow is filled.
const ARRIVED: f32 = 0.01;
/// A smaller hollow soon rises by itself.
const RESERVOIR_CELLS: usize = 200;

/// The mean flow in a box round the water. Lengths are metres.
pub struct Flow {
    pub region: Region,
    /// The column and row in the solver's grid of its first cell, which may lie outside that.
    pub corner: [isize; 2],
    /// The ground. Beyond the terrain it is that at its edge.
    pub bed: Grid,
    /// It is 0 where no spring's water is.
    pub depth: Grid,
    /// Square metres a second along x and z, at the cells' centres.
    pub flux: [Grid; 2],
    pub is_sea: Vec<bool>,
    /// If it did not settle, where it was changing most.
    pub restless: Option<DVec2>,
}

/// A large, full hollow. It would take hours to rise to the level at which all of its inflow spills, so that level is solved for.
struct Reservoir {
    hollow: usize,
    /// The faces round it: the cell before each, its axis, and 1 if it leads out or else -1.
    rim: Vec<(usize, usize, f32)>,
    /// Cubic metres a second from its own springs.
    springs: f32,
    /// The sum of its outflow over the samples before this round, and its last net inflow.
    sum: f32,
    net: f32,
    /// The share of a Newton step that it takes, which shrinks when it overshoots.
    gain: f32,
}

pub fn solve(ground: &Ground, progress: Progress) -> Result<Flow> {
    let (mut wet, span) = (WetBlocks::new(ground), ground.bed.size[0] + ground.bed.size[1]);
    ground.sources.keys().for_each(|index| *wet.depth_mut(*index) += ARRIVED);
    let (mut is_full, mut reservoirs) = (vec![false; ground.hollows.count()], Vec::<Reservoir>::new());
    let most_rounds = (40_000 + 200 * span) / ROUND;
    // In steps of one block. That is about two minutes on two cores, and more for a larger grid.
    let mut budget = 1.4e8 * (span as f64 / 4098.0).max(1.0).powi(2);
    let (mut rounds, mut before, mut left) = (0, f64::MAX, 1.0);
    loop {
        let (window, mut has_grown) = ((rounds / 6).max(6), false);
        for _ in 0..window {
            (0..ROUND).for_each(|step| wet.step(step % SAMPLE == 0));
            reservoirs.iter_mut().for_each(|reservoir| reservoir.adjust(ground, &mut wet));
            for hollow in reached_hollows(ground, &wet, &is_full) {
                is_full[hollow] = true;
                for index in ground.hollows.cells(hollow) {
                    let depth = wet.depth_mut(index);
                    *depth = depth.max(ground.still_depth(index));
                }
                if ground.hollows.cells(hollow).len() >= RESERVOIR_CELLS {
                    reservoirs.push(Reservoir::new(ground, hollow, &wet));
                    has_grown = true;
                }
            }
            budget -= (ROUND * wet.blocks.len()) as f64;
            let share = left * (ROUND as f64 / (1000 + 6 * span) as f64);
            left -= share;
            progress.advance(share)?;
        }
        rounds += window;
        let samples = (window * ROUND / SAMPLE) as f32;
        let (imbalance, worst) = balance(ground, &wet, samples);
        // One quiet stretch may be the turn of a surge.
        let (is_settled, was_calm) = (imbalance < 1.0, std::mem::replace(&mut before, imbalance) < 4.0);
        let has_ended = is_settled && was_calm && !has_grown;
        if has_ended || rounds > most_rounds || budget < 0.0 {
            progress.advance(left)?;
            return Ok(mean_flow(ground, &wet, samples, (!is_settled).then_some(worst)));
        }
        wet.blocks.par_iter_mut().for_each(|block| block.sums = [ZEROS; 3]);
        reservoirs.iter_mut().for_each(|reservoir| reservoir.sum = 0.0);
    }
}

/// The hollows that are not full, and that water has reached.
fn reached_hollows(ground: &Ground, wet: &WetBlocks, is_full: &[bool]) -> Vec<usize> {
    let of_block = |block: usize| {
        let hollows =
            wet.cells(block).filter(|(.., depth)| *depth > ARRIVED).filter_map(|(index, ..)| ground.hollows.of(index));
        hollows.filter(|hollow| !is_full[*hollow])
    };
    let mut hollows: Vec<usize> = (0..wet.blocks.len()).into_par_iter().flat_map_iter(of_block).collect();
    hollows.sort_unstable();
    hollows.dedup();
    hollows
}

/// The water that is being stored or released, as a share of what a settled flow may have, and where that is most.
fn balance(ground: &Ground, wet: &WetBlocks, samples: f32) -> (f64, DVec2) {
    let (layout, cell, count) = (ground.layout, ground.layout.cell(), wet.blocks.len());
    // Cubic metres a second, and a cell there. A hollow counts as one, since its sloshing is harmless.
    let mut gains: BTreeMap<usize, (f64, usize)> = BTreeMap::new();
    for (block, [_, along_x, along_z]) in wet.blocks.iter().map(|block| &block.sums).enumerate() {
        for (index, at, _) in wet.cells(block).filter(|(index, _, depth)| *depth > 0.0 && !ground.is_sea[*index]) {
            let loss = (along_x[at] - along_x[at - 1]) + (along_z[at] - along_z[at - STEPS[1]]);
            let rise = ground.sources.get(&index).copied().unwrap_or(0.0);
            let large =
                ground.hollows.of(index).filter(|hollow| ground.hollows.cells(*hollow).len() >= RESERVOIR_CELLS);
            let (gain, _) = gains.entry(large.map_or(block, |hollow| count + hollow)).or_insert((0.0, index));
            *gain += cell * (cell * f64::from(rise) - f64::from(loss / samples));
        }
    }
    let worst = gains.values().max_by(|a, b| a.0.abs().total_cmp(&b.0.abs())).map_or(0, |(_, index)| *index);
    let [net, gross] =
        [|gain| gain, f64::abs].map(|part| gains.values().map(|(gain, _)| part(*gain)).sum::<f64>().abs());
    // A brook beside a river must have arrived too.
    let least = layout.springs.iter().map(|(_, discharge)| *discharge).fold(f64::MAX, f64::min);
    let shares = [net / layout.discharge().min(40.0 * least), gross / layout.discharge()];
    let position = layout.region.position(worst % layout.region.size[0], worst / layout.region.size[0]);
    ((shares[0] / IMBALANCE[0]).max(shares[1] / IMBALANCE[1]), position)
}

impl Reservoir {
    fn new(ground: &Ground, hollow: usize, wet: &WetBlocks) -> Self {
        let faces = |index: usize| {
            let outside = beside(ground.bed.size, index).filter(move |near| ground.hollows.of(*near) != Some(hollow));
            outside.map(move |near| {
                (index.min(near), usize::from(index.abs_diff(near) > 1), if near > index { 1.0 } else { -1.0 })
            })
        };
        let own = ground.sources.iter().filter(|(index, _)| ground.hollows.of(**index) == Some(hollow));
        let springs = own.map(|(_, rise)| rise).sum::<f32>() * ground.layout.cell().powi(2) as f32;
        let rim = ground.hollows.cells(hollow).flat_map(faces).collect();
        let new = Self { hollow, rim, springs, sum: 0.0, net: 0.0, gain: 0.2 };
        Self { sum: new.outflow(wet), ..new }
    }

    /// The sum of the fluxes out of it, over all samples.
    fn outflow(&self, wet: &WetBlocks) -> f32 {
        let of_face = |(index, axis, sign): &(usize, usize, f32)| {
            wet.find(*index).map(|(block, [x, y])| sign * wet.blocks[block].sums[1 + axis][padded(x + HALO, y + HALO)])
        };
        self.rim.iter().filter_map(of_face).sum()
    }

    /// Raises all of it alike, which starts no sloshing.
    fn adjust(&mut self, ground: &Ground, wet: &mut WetBlocks) {
        let (cells, cell, sum) = (ground.hollows.cells(self.hollow), ground.layout.cell() as f32, self.outflow(wet));
        let net = self.springs - (sum - std::mem::replace(&mut self.sum, sum)) * cell / (ROUND / SAMPLE) as f32;
        let has_overshot = net * std::mem::replace(&mut self.net, net) < 0.0;
        self.gain = if has_overshot { (0.6 * self.gain).max(0.06) } else { (1.1 * self.gain).min(0.25) };
        // Over a weir, the discharge grows with the head to the power 1.5.
        let speeds = self.rim.iter().map(|(index, axis, sign)| (sign * wet.water(*index)[1 + axis]).max(0.0));
        let per_metre = 1.5 * cell * speeds.sum::<f32>() + 1e-9;
        let Some(middle) = cells.clone().nth(cells.len() / 2) else { return };
        let seconds = wet.find(middle).map_or(0.0, |(block, _)| ROUND as f32 * wet.blocks[block].seconds);
        let (by_itself, head) =
            (seconds / (cells.len() as f32 * cell * cell), wet.water(middle)[0] - ground.still_depth(middle));
        let most = 0.004 + 0.15 * head.max(0.0);
        let rise = (net * (self.gain / per_metre - by_itself).max(0.0)).clamp(-0.15 * head.max(0.0), most);
        for index in cells.filter(|_| rise.abs() > 1e-6) {
            let depth = wet.depth_mut(index);
            *depth = (*depth + rise).max(0.0);
        }
    }
}

fn mean_flow(ground: &Ground, wet: &WetBlocks, samples: f32, restless: Option<DVec2>) -> Flow {
    /// Cells round the water, for its banks and the margins of its tiles.
    const MARGIN: usize = 2 * SIDE;
    let (grid, width) = (ground.layout.region, ground.bed.size[0]);
    let corners = (0..wet.blocks.len())
        .filter_map(|block| wet.cells(block).next())
        .map(|(index, ..)| [index % width, index / width]);
    let (low, high) = corners.fold(([usize::MAX; 2], [0; 2]), |(low, high), at| {
        ([0, 1].map(|axis| low[axis].min(at[axis])), [0, 1].map(|axis| high[axis].max(at[axis])))
    });
    let (corner, size) =
        (low.map(|low| low as isize - MARGIN as isize), [0, 1].map(|axis| high[axis] - low[axis] + SIDE + 2 * MARGIN));
    let region =
        Region { origin: grid.origin + grid.pixel * DVec2::new(corner[0] as f64, corner[1] as f64), size, ..grid };
    let own = |index: usize| (index / width + MARGIN - low[1]) * size[0] + index % width + MARGIN - low[0];
    let ([mut depth, mut along_x, mut along_z], mut is_sea) =
        ([(); 3].map(|()| Grid::zeros(size)), vec![false; size[0] * size[1]]);
    for (block, [depths, fluxes @ ..]) in wet.blocks.iter().map(|block| &block.sums).enumerate() {
        for (index, at, _) in wet.cells(block) {
            let [x, z] = [0, 1].map(|axis| 0.5 * (fluxes[axis][at] + fluxes[axis][at - STEPS[axis]]) / samples);
            let (over_floor, flux) = (depths[at] / samples, x.hypot(z));
            // The sea is kept only where a stream moves it, and a film only where it runs.
            let is_wet = if ground.is_sea[index] { flux > 0.06 * over_floor } else { over_floor > 0.02 || flux > 1e-4 };
            if is_wet {
                let under_floor = if ground.is_sea[index] { 0.0 } else { ground.floor(index) - ground.bed.data[index] };
                (depth.data[own(index)], along_x.data[own(index)], along_z.data[own(index)]) =
                    (over_floor + under_floor, x, z);
            }
            is_sea[own(index)] = ground.is_sea[index];
        }
    }
    // What the first rush of water left behind is no part of the steady flow.
    let is_fed = flooded(size, ground.sources.keys().map(|index| own(*index)), |index| depth.data[index] > 0.0);
    for map in [&mut depth, &mut along_x, &mut along_z] {
        map.data.par_iter_mut().zip(&is_fed).filter(|(_, is_fed)| !**is_fed).for_each(|(value, _)| *value = 0.0);
    }
    let bed = Grid::from_fn(size, |x, y| {
        let index = grid.nearest(region.position(x, y));
        if ground.is_sea[index] { ground.floor(index) } else { ground.bed.data[index] }
    });
    Flow { region, corner, bed, depth, flux: [along_x, along_z], is_sea, restless }
}
