//! Normals, from the slope of the height as it ships.

use rayon::prelude::*;

use crate::image::texture::{Frame, mip_count, mip_size};
use crate::math::fft::Spectrum;
use crate::math::grid::{Edge, Grid, smoothstep};
use crate::math::simd::vectorised;
use crate::params::params;

params! {
    /// The `normal` and `normal2` maps.
    NormalSettings {
        /// Leaves out waves longer than this many metres, for when a mesh carries them. Unset keeps all.
        longest: Option<f64> = None, [0.0001, 1_000_000], slider [0.1, 10];
    }
}

impl NormalSettings {
    pub(super) fn frame(&self, height: &Grid, pixel: [f64; 2], edge: Edge) -> Frame {
        let Some(swell) = self.left_out(height, pixel, edge) else { return from_height(height, pixel, edge) };
        let mut short = swell.map(|swell| -swell);
        short.add(height, 1.0);
        from_height(&short, pixel, edge)
    }

    /// The heights of the waves that are too long for the normal map, if any are.
    pub fn left_out(&self, height: &Grid, pixel: [f64; 2], edge: Edge) -> Option<Grid> {
        let longest = self.longest?;
        let spectrum = if edge == Edge::Wrap { Spectrum::of(height) } else { Spectrum::of(&height.mirrored()) };
        let per_wave = [0, 1].map(|axis| longest / (pixel[axis] * spectrum.size[axis] as f64));
        // A short fade rings less than a cut.
        let long = spectrum.filtered(|[kx, ky], bin| {
            bin * smoothstep(1.0, 0.8, (kx as f64 * per_wave[0]).powi(2) + (ky as f64 * per_wave[1]).powi(2)) as f32
        });
        Some(long.into_grid().cropped([0, 0], height.size))
    }
}

/// Unit vectors: right, up the image, out of the water. `pixel` is in the height's unit.
pub fn from_height(height: &Grid, pixel: [f64; 2], edge: Edge) -> Frame {
    let [mut right, mut up, mut out] = [height.size; 3].map(Grid::unfilled);
    right.rows_mut().zip(up.rows_mut()).zip(out.rows_mut()).for_each(|(((y, right), (_, up)), (_, out))| {
        height.gradient_of_row(y, pixel, edge, [right, up]);
        vectorised(
            #[inline(always)]
            || {
                for ((right, up), out) in right.iter_mut().zip(up).zip(out) {
                    *out = 1.0 / (1.0 + *right * *right + *up * *up).sqrt();
                    // The image's y runs down, so its slope already has the sign of "up".
                    (*right, *up) = (-*right * *out, *up * *out);
                }
            },
        );
    });
    vec![right, up, out]
}

/// For each mip level of a frame of normals, the variance of the slopes that it averages away.
pub fn lost_slope_variance(normals: &[Grid]) -> Vec<f64> {
    let (size, mut lost) = (normals[0].size, vec![0.0; mip_count(normals[0].size)]);
    for part in &normals[..2] {
        let mut slopes = part.clone();
        slopes.data.iter_mut().zip(&normals[2].data).for_each(|(slope, out)| *slope /= out.max(0.2));
        let whole = slopes.mean_square();
        for (level, lost) in lost.iter_mut().enumerate().skip(1) {
            slopes = slopes.averaged_to(mip_size(size, level));
            *lost += (whole - slopes.mean_square()).max(0.0);
        }
    }
    lost
}
