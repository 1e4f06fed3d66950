//! Refracts sunlight through the surface onto a level floor, by Snell's law.

use rayon::prelude::*;

use super::CausticSettings;
use super::raster::{Floor, FloorHit};
use crate::control::Progress;
use crate::image::texture::Frame;
use crate::math::fft::Spectrum;
use crate::math::grid::{Grid, Size};
use crate::surface::{Surface, SurfaceState};

/// Water's index of refraction.
const REFRACTIVE_INDEX: f64 = 1.333;

/// How the index of red, green and blue light differs from green's.
const DISPERSION: [f64; 3] = [-0.004, 0.0, 0.005];

/// Metres from the rest level to the floor.
pub fn floor_depth(settings: &CausticSettings, surface: &Surface) -> f64 {
    // Flat water has no focus, and any depth will do.
    let focal = || {
        Some(1.0 / ((1.0 - 1.0 / REFRACTIVE_INDEX) * surface.curvature())).filter(|depth| *depth < 1e12).unwrap_or(1.0)
    };
    settings.depth.unwrap_or_else(|| settings.focus.unwrap_or(1.0) * focal())
}

/// Traces frames of caustics.
pub struct Tracer {
    size: Size,
    pixels_per_metre: f64,
    depth: f64,
    /// Where sunlight travels: x, y and down.
    sun: [f32; 3],
    indices: Vec<f64>,
    /// Pixels.
    blur: f64,
    /// Whether one frame is spread over all cores.
    is_in_strips: bool,
}

impl Tracer {
    pub fn new(surface: &Surface, size: Size, settings: &CausticSettings, is_in_strips: bool) -> Self {
        let (depth, pixels_per_metre) = (floor_depth(settings, surface), size[0] as f64 / surface.tile[0]);
        let (level, down) = (90.0 - settings.sun_elevation).to_radians().sin_cos();
        let (sin, cos) = settings.sun_direction.to_radians().sin_cos();
        let spread = if settings.channels() == 3 { &DISPERSION[..] } else { &[0.0] };
        // Refraction narrows the sun's disc by the index, and a disc's σ is a quarter of its width.
        let penumbra = 0.25 * settings.sun_size.to_radians() / REFRACTIVE_INDEX * depth * pixels_per_metre;
        Self {
            size,
            pixels_per_metre,
            depth,
            sun: [level * cos, level * sin, down].map(|part| part as f32),
            indices: spread.iter().map(|spread| REFRACTIVE_INDEX + settings.dispersion * spread).collect(),
            blur: settings.blur.hypot(penumbra),
            is_in_strips,
        }
    }

    /// The light of each colour, unblurred.
    pub fn trace(&self, state: &SurfaceState, progress: Progress) -> Frame {
        let progress = progress.part(1.0 / self.indices.len() as f64);
        let [mut slope_x, mut slope_y] = state.height.gradient(state.pixel, state.edge);
        let mut jacobian = state.jacobian();
        if let Some([[xx, xy], [yx, yy]]) = state.strain() {
            // The chain rule, from the rest position to where the water is. Folded water is hidden and gets no sun.
            for (index, jacobian) in jacobian.data.iter_mut().enumerate() {
                let (along_x, along_y, squeeze) = (slope_x.data[index], slope_y.data[index], jacobian.max(0.05));
                slope_x.data[index] = ((1.0 + yy.data[index]) * along_x - yx.data[index] * along_y) / squeeze;
                slope_y.data[index] = ((1.0 + xx.data[index]) * along_y - xy.data[index] * along_x) / squeeze;
                *jacobian = jacobian.max(0.0);
            }
        }
        self.indices
            .par_iter()
            .map(|index| self.trace_colour(state, [&slope_x, &slope_y], &jacobian, (1.0 / index) as f32, progress))
            .collect()
    }

    fn trace_colour(
        &self,
        state: &SurfaceState,
        slope: [&Grid; 2],
        jacobian: &Grid,
        eta: f32,
        progress: Progress,
    ) -> Grid {
        let mesh @ [columns, rows] = state.height.size;
        let spacing = [0, 1].map(|axis| self.size[axis] as f64 / mesh[axis] as f64);
        let ([sun_x, sun_y, sun_down], depth) = (self.sun, self.depth as f32);
        let mut floor = Floor::new(self.size);
        let fill = |line: usize, corners: &mut [FloorHit]| {
            let y = line % rows;
            if line % 64 == 1 {
                progress.report(1.0 / (rows / 64 + 1) as f64);
            }
            let inputs = slope[0].row(y).iter().zip(slope[1].row(y)).zip(state.height.row(y)).zip(jacobian.row(y));
            for (corner, (((slope_x, slope_y), height), jacobian)) in corners.iter_mut().zip(inputs) {
                // Snell's law. The normal into the water is (slope, 1) over its length.
                let per_length = 1.0 / (1.0 + slope_x * slope_x + slope_y * slope_y).sqrt();
                let facing = sun_x * slope_x + sun_y * slope_y + sun_down;
                let facing = if facing > 0.0 { facing } else { 0.0 };
                let cos_theta_i = facing * per_length;
                // The refracted ray is eta · sun + (cos θt − eta · cos θi) · normal.
                let along_normal =
                    ((1.0 - eta * eta * (1.0 - cos_theta_i * cos_theta_i)).sqrt() - eta * cos_theta_i) * per_length;
                let hit_distance =
                    if depth + height > 0.0 { depth + height } else { 0.0 } / (eta * sun_down + along_normal);
                let (x, y) = (
                    hit_distance * (eta * sun_x + along_normal * slope_x),
                    hit_distance * (eta * sun_y + along_normal * slope_y),
                );
                *corner = FloorHit { x: x.into(), y: y.into(), flux: (jacobian * facing).into() };
            }
            if let Some([along_x, along_y]) = &state.shift {
                for ((corner, x), y) in corners.iter_mut().zip(along_x.row(y)).zip(along_y.row(y)) {
                    (corner.x, corner.y) = (corner.x + f64::from(*x), corner.y + f64::from(*y));
                }
            }
            corners[columns] = corners[0];
            for (column, corner) in (0..).zip(corners) {
                let pixels = |metres: f64| (metres * self.pixels_per_metre).clamp(-1e9, 1e9);
                corner.x = pixels(corner.x) + (f64::from(column) + 0.5) * spacing[0];
                corner.y = pixels(corner.y) + (line as f64 + 0.5) * spacing[1];
            }
        };
        if self.is_in_strips {
            floor.draw_in_strips(mesh, fill)
        } else {
            floor.draw(mesh, fill)
        }
        floor.light(spacing[0] * spacing[1])
    }

    /// Blurs the light, and scales it to be relative to flat water.
    pub fn blur_and_normalise(&self, light: Frame) -> Frame {
        let blur_and_normalise = |mut light: Grid| {
            if self.blur > 0.0 {
                light = Spectrum::of(&light).blurred([self.blur; 2]).into_grid();
            }
            // Sums of rows are added in order, so the mean does not depend on the number of threads.
            let sums: Vec<f64> =
                light.rows_mut().map(|(_, row)| row.iter().map(|light| f64::from(*light)).sum()).collect();
            let mean = (sums.iter().sum::<f64>() / light.data.len() as f64) as f32;
            light
                .rows_mut()
                .flat_map_iter(|(_, row)| row)
                .for_each(|light| *light = if mean > 0.0 { light.max(0.0) / mean } else { 1.0 });
            light
        };
        light.into_iter().map(blur_and_normalise).collect()
    }
}
