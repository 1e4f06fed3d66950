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

/// The last of these squared steps as a multiple of the largest other, in RMS terms.
pub fn join_ratio(steps: &[f64]) -> f64 {
    match steps.split_last() {
        Some((&join, inside)) if join > 0.0 => (join / inside.iter().copied().fold(join * 1e-6, f64::max)).sqrt(),
        _ => 0.0,
    }
}
