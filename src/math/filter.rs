//! Blurs, distances, floods and sweeps over a grid, each in a time that grows with its samples.

use glam::DVec2;
use rayon::prelude::*;

use super::grid::{Edge, Grid, Size, mix};

/// Changes every row, and then every column.
fn separably(grid: &Grid, change: impl Fn(&[f32], &mut [f32]) + Sync) -> Grid {
    let turned = |grid: &Grid| {
        let mut rows = Grid::unfilled(grid.size);
        rows.rows_mut().for_each(|(y, out)| change(grid.row(y), out));
        Grid::from_fn([grid.size[1], grid.size[0]], |x, y| rows.at(y, x))
    };
    turned(&turned(grid))
}

/// The mean over a square that reaches `radius` samples to each side. The edge repeats.
pub fn blurred(grid: &Grid, radius: usize) -> Grid {
    separably(grid, |row, out| {
        let at = |x: usize| f64::from(row[x.saturating_sub(radius).min(row.len() - 1)]);
        let mut sum: f64 = (0..2 * radius).map(at).sum();
        for (x, out) in out.iter_mut().enumerate() {
            sum += at(x + 2 * radius);
            *out = (sum / (2 * radius + 1) as f64) as f32;
            sum -= at(x);
        }
    })
}

/// The samples from each one to the nearest that is a seed. It is huge if there is none.
/// Felzenszwalb and Huttenlocher, "Distance Transforms of Sampled Functions", 2012.
pub fn distances(size: Size, is_seed: impl Fn(usize) -> bool + Sync) -> Grid {
    let seeds = Grid::from_fn(size, |x, y| if is_seed(y * size[0] + x) { 0.0 } else { 1e12 });
    let squares = separably(&seeds, |row, out| {
        let lifted = |x: usize| f64::from(row[x]) + (x * x) as f64;
        // The parabolas of the lower envelope, each with the place from which it is the lowest.
        let mut lowest: Vec<(usize, f64)> = Vec::new();
        for x in 0..row.len() {
            let crossing = |other: usize| (lifted(x) - lifted(other)) / (2 * (x - other)) as f64;
            while lowest.pop_if(|(other, start)| crossing(*other) <= *start).is_some() {}
            lowest.push((x, lowest.last().map_or(f64::NEG_INFINITY, |(other, _)| crossing(*other))));
        }
        let mut index = 0;
        for (x, out) in out.iter_mut().enumerate() {
            while lowest.get(index + 1).is_some_and(|(_, start)| *start < x as f64) {
                index += 1;
            }
            *out = row[lowest[index].0] + x.abs_diff(lowest[index].0).pow(2) as f32;
        }
    });
    squares.map(f32::sqrt)
}

/// The indices of the samples on a grid's edge.
pub fn edge([width, height]: Size) -> impl Iterator<Item = usize> {
    let (rows, columns) = ((0..width).map(move |x| [x, (height - 1) * width + x]), 1..height.max(1) - 1);
    rows.chain(columns.map(move |y| [y * width, y * width + width - 1])).flatten()
}

/// The indices of the up to four samples beside one.
pub fn beside([width, height]: Size, index: usize) -> impl Iterator<Item = usize> {
    let (x, y) = (index % width, index / width);
    let sides = [(x > 0, index.wrapping_sub(1)), (x + 1 < width, index + 1)];
    let ends = [(y > 0, index.wrapping_sub(width)), (y + 1 < height, index + width)];
    sides.into_iter().chain(ends).filter_map(|(is_inside, index)| is_inside.then_some(index))
}

/// Whether each sample can be reached from `starts` over open samples.
pub fn flooded(size: Size, starts: impl Iterator<Item = usize>, is_open: impl Fn(usize) -> bool) -> Vec<bool> {
    let (mut is_reached, mut front) =
        (vec![false; size[0] * size[1]], starts.collect::<std::collections::VecDeque<_>>());
    while let Some(index) = front.pop_front() {
        if is_open(index) && !std::mem::replace(&mut is_reached[index], true) {
            front.extend(beside(size, index).filter(|near| !is_reached[*near]));
        }
    }
    is_reached
}

/// Carries a value across a grid along a direction. `step` gives a sample's from its index, the value that arrives there, and
/// the samples that this has travelled. What enters the grid is `entering`.
pub fn swept(size: Size, direction: DVec2, entering: f32, step: impl Fn(usize, f32, f32) -> f32) -> Grid {
    let along = usize::from(direction.y.abs() > direction.x.abs());
    let (lines, length) = (size[along], size[1 - along]);
    let slant = direction[1 - along] / direction[along].abs();
    let (mut grid, mut before, travelled) = (Grid::unfilled(size), vec![entering; length], slant.hypot(1.0) as f32);
    for line in (0..lines).map(|line| if direction[along] > 0.0 { line } else { lines - 1 - line }) {
        let value = |place: usize| {
            let aside = if slant > 0.0 { place.wrapping_sub(1) } else { place + 1 };
            let arriving = mix(before[place], before.get(aside).copied().unwrap_or(entering), slant.abs() as f32);
            let index = if along == 0 { place * size[0] + line } else { line * size[0] + place };
            grid.data[index] = step(index, arriving, travelled);
            grid.data[index]
        };
        before = (0..length).map(value).collect();
    }
    grid
}

/// `sums` over `weights`. Where there is no weight, it goes on smoothly from coarser copies: the pull-push algorithm.
pub fn pulled_and_pushed(sums: &Grid, weights: &Grid) -> Grid {
    let (size, half) = (sums.size, sums.size.map(|side| side.div_ceil(2)));
    let coarse = if size == half {
        Grid::zeros(size)
    } else {
        pulled_and_pushed(&sums.averaged_to(half), &weights.averaged_to(half))
    };
    Grid::from_fn(size, |x, y| match weights.at(x, y) {
        weight if weight > 1e-12 => sums.at(x, y) / weight,
        _ => coarse.sample([(x as f64 + 0.5) / size[0] as f64, (y as f64 + 0.5) / size[1] as f64], Edge::Clamp),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_are_those_of_a_search_of_all_seeds() {
        let is_seed = |index: usize| index * 37 % 101 == 5;
        let found = distances([23, 31], is_seed);
        for (index, found) in found.data.iter().enumerate() {
            let apart =
                |seed: usize| ((seed % 23).abs_diff(index % 23) as f32).hypot((seed / 23).abs_diff(index / 23) as f32);
            assert!((found - (0..23 * 31).filter(|seed| is_seed(*seed)).map(apart).fold(1e9, f32::min)).abs() < 1e-4);
        }
    }
}
