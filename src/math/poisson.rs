//! Solves ∇·(k∇u) = 0 on a graph of grid cells, in a time that grows with their number.
//!
//! Conjugate gradients, preconditioned by multigrid that merges the cells in squares of four.
//! Braess, "Towards algebraic multigrid for elliptic problems of second order", 1995.

use std::collections::HashMap;

/// Merged cells are too stiff, so their correction is scaled up.
const OVERCORRECTION: f64 = 1.7;
const TOLERANCE: f64 = 1e-6;
const MAX_ITERATIONS: usize = 200;

/// Unknowns that are tied to each other and to fixed values, each tie with a weight.
#[derive(Default)]
pub struct System {
    cells: Vec<[u32; 2]>,
    ties: Vec<([u32; 2], f64)>,
    /// For each unknown, the sum of the weights of its ties to fixed values, and the weighted sum of those values.
    fixed_weights: Vec<f64>,
    sources: Vec<f64>,
}

/// One level of the multigrid. Each unknown's ties are a run of `neighbours`.
struct Level {
    starts: Vec<usize>,
    neighbours: Vec<(u32, f64)>,
    diagonal: Vec<f64>,
    /// Each unknown's index in the next coarser level.
    parents: Vec<u32>,
}

impl System {
    /// Adds an unknown that lies in this cell of the grid, and returns its index.
    pub fn add(&mut self, cell: [u32; 2]) -> u32 {
        self.cells.push(cell);
        // An unknown with no path to a fixed value must still have a solution.
        self.fixed_weights.push(1e-12);
        self.sources.push(0.0);
        self.cells.len() as u32 - 1
    }

    pub fn tie(&mut self, a: u32, b: u32, weight: f64) {
        if a != b {
            self.ties.push(([a.min(b), a.max(b)], weight));
        }
    }

    pub fn tie_to_value(&mut self, unknown: u32, value: f64, weight: f64) {
        self.fixed_weights[unknown as usize] += weight;
        self.sources[unknown as usize] += weight * value;
    }

    pub fn solve(mut self) -> Vec<f64> {
        let (mut residual, mut levels) = (std::mem::take(&mut self.sources), Vec::new());
        while levels.is_empty() || self.cells.len() > 1 {
            let level;
            (level, self) = self.coarsened();
            levels.push(level);
        }
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let (mut solution, mut direction) = (vec![0.0; residual.len()], cycle(&levels, &residual));
        let first = dot(&residual, &direction);
        let mut error = first;
        for _ in 0..MAX_ITERATIONS {
            if error <= TOLERANCE * TOLERANCE * first {
                break;
            }
            let applied: Vec<f64> = (0..direction.len()).map(|index| levels[0].apply(&direction, index)).collect();
            let step = error / dot(&direction, &applied);
            solution.iter_mut().zip(&direction).for_each(|(value, direction)| *value += step * direction);
            residual.iter_mut().zip(applied).for_each(|(value, applied)| *value -= step * applied);
            let correction = cycle(&levels, &residual);
            let last = std::mem::replace(&mut error, dot(&residual, &correction));
            direction
                .iter_mut()
                .zip(correction)
                .for_each(|(value, correction)| *value = correction + error / last * *value);
        }
        solution
    }

    /// This system as a level, and the next coarser system.
    fn coarsened(mut self) -> (Level, Self) {
        let (mut coarse, mut merged) = (Self::default(), HashMap::new());
        let parent =
            |cell: &[u32; 2]| *merged.entry(cell.map(|at| at / 2)).or_insert_with_key(|cell| coarse.add(*cell));
        let parents: Vec<u32> = self.cells.iter().map(parent).collect();
        parents.iter().zip(&self.fixed_weights).for_each(|(parent, weight)| coarse.tie_to_value(*parent, 0.0, *weight));
        self.ties.sort_by_key(|tie| tie.0);
        let mut directed = Vec::new();
        for run in self.ties.chunk_by(|a, b| a.0 == b.0) {
            let ([a, b], weight) = (run[0].0, run.iter().map(|tie| tie.1).sum());
            coarse.tie(parents[a as usize], parents[b as usize], weight);
            directed.extend([(a, b, weight), (b, a, weight)]);
        }
        directed.sort_by_key(|tie| tie.0);
        let (mut starts, mut diagonal) = (vec![0; parents.len() + 1], self.fixed_weights);
        for (from, _, weight) in &directed {
            starts[*from as usize + 1] += 1;
            diagonal[*from as usize] += weight;
        }
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let neighbours = directed.into_iter().map(|(_, to, weight)| (to, weight)).collect();
        (Level { starts, neighbours, diagonal, parents }, coarse)
    }
}

impl Level {
    /// One row of the matrix times `values`.
    fn apply(&self, values: &[f64], index: usize) -> f64 {
        let ties = &self.neighbours[self.starts[index]..self.starts[index + 1]];
        self.diagonal[index] * values[index]
            - ties.iter().map(|(other, weight)| weight * values[*other as usize]).sum::<f64>()
    }

    /// A Gauss-Seidel sweep.
    fn relax(&self, values: &mut [f64], sources: &[f64], order: impl Iterator<Item = usize>) {
        order.for_each(|index| values[index] += (sources[index] - self.apply(values, index)) / self.diagonal[index]);
    }
}

/// A symmetric V-cycle: a rough solution for these sources.
fn cycle(levels: &[Level], sources: &[f64]) -> Vec<f64> {
    let mut values = vec![0.0; sources.len()];
    let Some((level, coarser)) = levels.split_first() else { return values };
    level.relax(&mut values, sources, 0..sources.len());
    if let Some(next) = coarser.first() {
        let mut residual = vec![0.0; next.diagonal.len()];
        for (index, parent) in level.parents.iter().enumerate() {
            residual[*parent as usize] += sources[index] - level.apply(&values, index);
        }
        let correction = cycle(coarser, &residual);
        values
            .iter_mut()
            .zip(&level.parents)
            .for_each(|(value, parent)| *value += OVERCORRECTION * correction[*parent as usize]);
    }
    level.relax(&mut values, sources, (0..sources.len()).rev());
    values
}
