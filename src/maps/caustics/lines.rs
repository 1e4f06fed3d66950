//! Stylised caustics: the edges of the surface's cells, drawn as lines.

use super::{CausticsBaker, Job, scaled_size};
use crate::control::Progress;
use crate::math::grid::{Grid, Size};
use crate::surface::SurfacePlan;

/// How far the glow reaches, in cells.
const GLOW_REACH: f32 = 0.1;

/// The size at which lines are drawn. They are anti-aliased already, so only `quality` and cells of a few pixels need
/// more than the map's size.
pub fn drawing_size(CausticsBaker { settings, size, .. }: &CausticsBaker, surface: &SurfacePlan) -> Size {
    let finer = (surface.resolution() / 4.0 / size[0] as f64)
        .clamp(1.0, 4.0)
        .min((512.0 / size[0].max(size[1]) as f64).max(1.0));
    scaled_size(*size, if settings.color.palette.is_some() { 1.0 } else { finer } * settings.quality)
}

/// Brightness from 0 to 1. Each layer after the first is half as bright as the one before, as if deeper.
pub fn draw(baker: &CausticsBaker, job: &Job, frame: usize, progress: Progress) -> Grid {
    let (settings, size) = (&baker.settings, drawing_size(baker, job.plan));
    let (crisp, phases) = (settings.color.palette.is_some(), baker.exposures(job.plan, frame));
    let mut sum = Grid::zeros(size);
    for &t in &phases {
        let mut picture = Grid::zeros(size);
        for (order, cells) in (0..).zip(job.surface.cells()) {
            let cells_per_pixel = [0, 1].map(|axis| (cells.extent()[axis] / baker.size[axis] as f64) as f32);
            let cell = 1.0 / cells_per_pixel[0];
            let style = LineStyle {
                cells_per_pixel,
                half_width: 0.5
                    * settings
                        .line_pixels
                        .map_or(settings.line_width.unwrap_or(0.04) as f32 * cell, |pixels| pixels as f32),
                rounding: (settings.rounding as f32 * cell).max(1e-3),
                glow: settings.glow as f32,
                glow_reach: GLOW_REACH * cell,
                sample: if crisp { 1e-3 } else { baker.size[0] as f32 / size[0] as f32 },
                crisp,
            };
            let layer = cells.draw(size, t, |offsets| style.brightness(offsets));
            picture.data.iter_mut().zip(&layer.data).for_each(|(out, line)| *out = out.max(line * 0.5f32.powi(order)));
        }
        sum.add(&picture, 1.0 / phases.len() as f32);
        progress.report(1.0 / phases.len() as f64);
    }
    sum.averaged_to(baker.size)
}

/// Lengths are output pixels, so that squashed cells keep an even line.
struct LineStyle {
    cells_per_pixel: [f32; 2],
    half_width: f32,
    rounding: f32,
    glow: f32,
    glow_reach: f32,
    /// The width of one sample.
    sample: f32,
    /// For pixel art: distance is measured along a row or column, so that a line of one pixel has no doubled steps.
    crisp: bool,
}

impl LineStyle {
    fn brightness(&self, offsets: &[[f32; 2]]) -> f32 {
        let squared = |[x, y]: [f32; 2]| x * x + y * y;
        let nearest = offsets.iter().copied().min_by(|a, b| squared(*a).total_cmp(&squared(*b))).unwrap_or_default();
        // The distance to the nearest bisector, and a soft minimum of them all, which rounds the corners.
        let (mut least, mut weight) = (1e6f32, 0.0f32);
        for &offset in offsets.iter().filter(|offset| **offset != nearest) {
            let apart = [0, 1].map(|axis| (offset[axis] - nearest[axis]) * self.cells_per_pixel[axis]);
            let across = if self.crisp { apart[0].abs().max(apart[1].abs()) } else { squared(apart).sqrt() };
            let distance = 0.5 * (squared(offset) - squared(nearest)) / across.max(1e-12);
            let excess = (distance - least) / self.rounding;
            if excess < 0.0 {
                (least, weight) = (distance, 1.0 + weight * excess.exp());
            } else if excess < 8.0 {
                weight += (-excess).exp();
            }
        }
        let outside = least - self.rounding * weight.max(1.0).ln() - self.half_width;
        // A line thinner than a sample ends again within it.
        let within = |distance: f32| (0.5 - distance / self.sample).clamp(0.0, 1.0);
        let cover = within(outside) - within(least + self.half_width);
        cover + (1.0 - cover) * self.glow * (-outside.max(0.0) / self.glow_reach).exp()
    }
}
