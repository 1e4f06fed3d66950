//! Measures whether frames tile and loop: the step across the join should be like the steps inside.

use crate::math::grid::Grid;

/// A join's step may be this many times the largest step inside.
pub const TOLERANCE: f64 = 1.4;

/// The step across the wrap along x and y, as a multiple of the largest step between neighbouring lines inside.
pub fn measure<'a>(planes: impl IntoIterator<Item = &'a Grid>) -> [f64; 2] {
    let (mut columns, mut rows): (Vec<f64>, Vec<f64>) = Default::default();
    for plane in planes {
        let [width, height] = plane.size;
        columns.resize(width, 0.0);
        rows.resize(height, 0.0);
        for (y, total) in rows.iter_mut().enumerate() {
            let row = plane.row(y);
            let next = row[1..].iter().chain(&row[..1]);
            columns.iter_mut().zip(row.iter().zip(next)).for_each(|(total, (a, b))| *total += f64::from(a - b).powi(2));
            *total += squared_difference(row, plane.row((y + 1) % height));
        }
    }
    [join_ratio(&columns), join_ratio(&rows)]
}

pub fn squared_difference(a: &[f32], b: &[f32]) -> f64 {
    a.iter().zip(b).map(|(a, b)| f64::from(a - b).powi(2)).sum()
}

/// The last of these squared steps as a multiple of the largest other, in RMS terms.
pub fn join_ratio(steps: &[f64]) -> f64 {
    match steps.split_last() {
        Some((&join, inside)) if join > 0.0 => (join / inside.iter().copied().fold(join * 1e-6, f64::max)).sqrt(),
        _ => 0.0,
    }
}
