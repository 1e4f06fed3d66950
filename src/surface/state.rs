//! The surface at one moment, and where choppiness takes it.

use rayon::prelude::*;

use super::resample::{resample_columns, resample_rows};
use crate::math::grid::{Edge, Grid, Size};

/// Grids indexed by the water's rest position.
pub struct SurfaceState {
    /// Metres above the rest level.
    pub height: Grid,
    /// Metres along x and y; `None` without choppiness.
    pub shift: Option<[Grid; 2]>,
    /// A pixel's width and height in metres.
    pub pixel: [f64; 2],
    pub edge: Edge,
}

impl SurfaceState {
    /// The displacement's derivatives: `[component][axis]`.
    pub fn strain(&self) -> Option<[[Grid; 2]; 2]> {
        Some(self.shift.as_ref()?.each_ref().map(|shift| shift.gradient(self.pixel, Edge::Wrap)))
    }

    /// The Jacobian determinant of the displacement: an area of water relative to its area at rest. Below 0 it has folded.
    pub fn jacobian(&self) -> Grid {
        jacobian(self.shift.as_ref(), self.height.size, self.pixel)
    }

    /// The share of the water that has folded over, judged from some of the rows.
    pub fn folded(&self) -> f64 {
        let (Some(shift), [width, height]) = (&self.shift, self.height.size) else { return 0.0 };
        let [per_x, per_y] = self.pixel.map(|pixel| 1.0 / pixel as f32);
        let folded_in = |y: usize| {
            let [[x, x_below], [y, y_below]] =
                shift.each_ref().map(|shift| [shift.row(y), shift.row((y + 1) % height)]);
            let jacobian = |at: usize| {
                (1.0 + (x[at + 1] - x[at]) * per_x) * (1.0 + (y_below[at] - y[at]) * per_y)
                    - (x_below[at] - x[at]) * per_y * (y[at + 1] - y[at]) * per_x
            };
            (0..width - 1).filter(|&at| jacobian(at) < 0.0).count()
        };
        let rows = (0..height).step_by(height.div_ceil(128));
        rows.clone().map(folded_in).sum::<usize>() as f64 / (rows.len() * (width - 1)) as f64
    }

    /// Re-indexes grids from the rest position to where the water ends up.
    ///
    /// The move is undone along the rows and then along the columns, each a one-dimensional inverse that cannot leave
    /// a hole.
    pub fn resample_displaced(&self, grids: &[&Grid]) -> Vec<Grid> {
        let Some([along_x, along_y]) = &self.shift else { return grids.iter().copied().cloned().collect() };
        let carried: Vec<&Grid> = [along_y].into_iter().chain(grids.iter().copied()).collect();
        let mut resampled = resample_rows(along_x, self.pixel[0], &carried, self.edge);
        let along_y = resampled.remove(0);
        resample_columns(&along_y, self.pixel[1], &mut resampled, self.edge);
        resampled
    }
}

pub(super) fn jacobian(shift: Option<&[Grid; 2]>, size: Size, pixel: [f64; 2]) -> Grid {
    let Some([along_x, along_y]) = shift else { return Grid::filled(size, 1.0) };
    let mut jacobian = Grid::unfilled(size);
    let rows = || [(); 3].map(|()| vec![0.0; size[0]]);
    jacobian.rows_mut().for_each_init(rows, |[xy, yx, yy], (y, jacobian)| {
        along_x.gradient_of_row(y, pixel, Edge::Wrap, [jacobian, xy]);
        along_y.gradient_of_row(y, pixel, Edge::Wrap, [yx, yy]);
        for (((jacobian, xy), yx), yy) in jacobian.iter_mut().zip(&*xy).zip(&*yx).zip(&*yy) {
            *jacobian = (1.0 + *jacobian) * (1.0 + yy) - xy * yx;
        }
    });
    jacobian
}
