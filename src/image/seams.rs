//! Measures whether frames tile and loop: the step across the join should be like the steps inside.

use crate::math::grid::{Edge, Grid};

/// The most that [`measure`] gives for frames that tile.
pub const SEAM_TOLERANCE: f64 = 1.4;
/// With fewer lines than this, the largest jump inside says too little about the next one.
const FEWEST_LINES: usize = 24;

/// Sums over one boundary between two lines of pixels.
#[derive(Clone, Copy, Default)]
struct Boundary {
    squared_steps: f64,
    /// By how much each step lies outside the range of the steps before and after it. A slope has none, however steep.
    /// Square roots are summed, so that many small jumps outweigh the few large ones of a bright line.
    root_jumps: f64,
}

impl Boundary {
    /// The boundary lies between the middle two pixels.
    fn include(&mut self, [a, b, c, d]: [f32; 4]) {
        let (before, step, after) = (b - a, c - b, d - c);
        self.squared_steps += f64::from(step).powi(2);
        let jump = (step - before.max(after)).max(before.min(after) - step).max(0.0);
        // A jump that is tiny beside its step cannot be seen, even if a smooth picture has no other.
        self.root_jumps += f64::from(jump.max(0.02 * step.abs()).sqrt());
    }
}

/// Along x and y: the step or the jump across the wrap, as a multiple of the largest between two lines inside.
pub fn measure<'a>(planes: impl IntoIterator<Item = &'a Grid>) -> [f64; 2] {
    let (mut columns, mut rows): (Vec<Boundary>, Vec<Boundary>) = Default::default();
    for plane in planes {
        let [width, height] = plane.size;
        columns.resize(width, Boundary::default());
        rows.resize(height, Boundary::default());
        let around =
            |index: usize, length: usize| [-1, 0, 1, 2].map(|step| Edge::Wrap.index(index as i64 + step, length));
        for (y, row) in rows.iter_mut().enumerate() {
            let lines = around(y, height).map(|y| plane.row(y));
            for (x, column) in columns.iter_mut().enumerate() {
                column.include(around(x, width).map(|x| lines[1][x]));
                row.include(lines.map(|line| line[x]));
            }
        }
    }
    [columns, rows].map(|boundaries| {
        let step = join_ratio(&boundaries.iter().map(|boundary| boundary.squared_steps).collect::<Vec<_>>());
        let jumps: Vec<f64> = boundaries.iter().map(|boundary| boundary.root_jumps.powi(4)).collect();
        if boundaries.len() < FEWEST_LINES { step } else { step.max(join_ratio(&jumps)) }
    })
}

/// The most that [`kinks`] gives for frames that tile.
#[cfg(feature = "cli")]
pub const KINK_TOLERANCE: f64 = 5.5;

/// Along x and y: by how many standard deviations the wrap has more kinks than the boundaries inside. A kink is a peak of
/// the fifth difference. Counting them finds a small crop even among bright lines, whose steps hide it from [`measure`].
#[cfg(feature = "cli")]
pub fn kinks<'a>(planes: impl IntoIterator<Item = &'a Grid>) -> [f64; 2] {
    /// Pixels to each side that a peak must outdo.
    const REACH: usize = 4;
    let count = |line: Vec<f32>, counts: &mut Vec<f64>| {
        let length = line.len();
        counts.resize(length, 0.0);
        let padded: Vec<f32> =
            line.iter().cycle().skip(length * (REACH + 2) - REACH - 2).take(length + 2 * REACH + 5).copied().collect();
        let fifth = |at: &[f32]| (at[5] - at[0] - 5.0 * (at[4] - at[1]) + 10.0 * (at[3] - at[2])).abs();
        let differences: Vec<f32> = padded.windows(6).map(fifth).collect();
        for (count, near) in counts.iter_mut().zip(differences.windows(2 * REACH + 1)) {
            *count += f64::from(near.iter().filter(|other| **other >= near[REACH]).count() == 1);
        }
    };
    let mut counts: [Vec<f64>; 2] = Default::default();
    for plane in planes {
        let [width, height] = plane.size;
        (0..height).for_each(|y| count(plane.row(y).to_vec(), &mut counts[0]));
        (0..width).for_each(|x| count((0..height).map(|y| plane.at(x, y)).collect(), &mut counts[1]));
    }
    counts.map(|counts| {
        let Some((wrap, others)) = counts.split_last().filter(|_| counts.len() >= 2 * FEWEST_LINES) else { return 0.0 };
        let inside = &others[REACH + 1..others.len() - REACH - 1];
        let mean = inside.iter().sum::<f64>() / inside.len() as f64;
        let variance = inside.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / inside.len() as f64;
        // A pattern of straight lines has other boundaries that stand out as much.
        if inside.iter().any(|count| count >= wrap) { 0.0 } else { (wrap - mean) / variance.max(mean).max(1.0).sqrt() }
    })
}

/// The last of these squared steps as a multiple of the largest other, in RMS terms.
pub fn join_ratio(steps: &[f64]) -> f64 {
    match steps.split_last() {
        Some((&join, inside)) if join > 0.0 => (join / inside.iter().copied().fold(join * 1e-6, f64::max)).sqrt(),
        _ => 0.0,
    }
}
