//! Sunlight refracted through the surface onto a level floor.

use rayon::prelude::*;

use super::raster::{Floor, Landing};
use super::tone::ColorSettings;
use super::{Job, scaled_size};
use crate::fourier::Spectrum;
use crate::grid::{Grid, Size};
use crate::params::{choice, params};
use crate::surface::{BATCH, Surface, Water};
use crate::texture::Frame;

choice! {
    /// How caustics are made.
    Style { Traced = "traced", Lines = "lines" }
}

params! {
    /// The `caustics` map.
    CausticSettings {
        /// `traced` refracts light through the surface. `lines` draws the edges of its `voronoi` and `hex` layers.
        style: Style = Style::Traced;
        /// The floor's depth, relative to where this surface's lines just form. Unset: 1, unless `depth` is given.
        focus: Option<f64> = None, [0, 1000], slider [0.2, 3];
        /// The floor's depth in metres, in place of `focus`.
        depth: Option<f64> = None, [0, 100_000], slider [0.1, 20];
        /// Splits the colours: 0 is grey, 1 is real water, and more exaggerates.
        dispersion: f64 = 0.0, [0, 50], slider [0, 15];
        /// Softens the light by this σ, in pixels.
        blur: f64 = 0.6, [0, 1000], slider [0, 4];
        /// The fineness of the refracted mesh. 2 halves its spacing, and takes four times as long.
        quality: f64 = 1.0, [0.25, 8], slider [0.5, 3];
        /// The sun's height above the horizon, in degrees.
        sun_elevation: f64 = 90.0, [1, 90], slider [15, 90];
        /// Where the light travels, in degrees: 0 is right, 90 is down the image.
        sun_direction: f64 = 0.0, [-3600, 3600], slider [-180, 180];
        /// The sun's width in degrees, which blurs more the deeper the floor is. The real sun's is 0.53.
        sun_size: f64 = 0.0, [0, 45], slider [0, 3];
        /// The share of a frame's time that the shutter is open.
        motion_blur: f64 = 0.0, [0, 4], slider [0, 1];
        /// Stops brighter than a white point at the 99th percentile, for 8-bit and graded output.
        exposure: f64 = 0.0, [-16, 16], slider [-2, 2];
        /// The share of white at and below which the map is black.
        black: f64 = 0.0, [0, 0.99], slider [0, 0.5];
        /// Above 1 darkens the floor and brightens the lines; below 1 does the opposite.
        contrast: f64 = 1.0, [0.05, 20], slider [0.5, 3];
        /// For `lines`: their width, in cells. Unset: 0.04, unless `line_pixels` is given.
        line_width: Option<f64> = None, [0, 1], slider [0.005, 0.2];
        /// For `lines`: their width in pixels, in place of `line_width`.
        line_pixels: Option<f64> = None, [0, 1000], slider [0.5, 8];
        /// For `lines`: how far the cells' corners are rounded, in cells.
        rounding: f64 = 0.06, [0, 0.5], slider [0, 0.15];
        /// For `lines`: the brightness of the halo beside them.
        glow: f64 = 0.3, [0, 1];
        /// Colour, alpha and inversion for the caustics. With any of them, the unit is `display`.
        color: ColorSettings = ColorSettings::default();
    }
}

/// Water's index of refraction.
const INDEX: f64 = 1.333;

/// How the index of red, green and blue light differs from green's.
const SPREAD: [f64; 3] = [-0.004, 0.0, 0.005];

/// A small bake is traced through a mesh of up to this many squares a side, or its lines would be facetted.
const LEAST_MESH: f64 = 384.0;

impl CausticSettings {
    pub fn channels(&self) -> usize {
        if self.style == Style::Traced && self.dispersion > 0.0 { 3 } else { 1 }
    }

    /// The size at which the surface is sampled; `detail` pixels across show all of it.
    pub fn mesh(&self, size: Size, detail: f64) -> Size {
        let finer = (detail / size[0] as f64).min(LEAST_MESH / size[0].max(size[1]) as f64).max(1.0);
        scaled_size(size, finer * self.quality)
    }

    /// Metres from the rest level to the floor.
    pub fn floor_depth(&self, surface: &Surface) -> f64 {
        // Flat water has no focus, and any depth will do.
        let focal =
            || Some(1.0 / ((1.0 - 1.0 / INDEX) * surface.curvature())).filter(|depth| *depth < 1e12).unwrap_or(1.0);
        self.depth.unwrap_or_else(|| self.focus.unwrap_or(1.0) * focal())
    }

    /// The loop phases at which one frame is exposed.
    pub(super) fn exposures(&self, job: &Job, frame: usize) -> Vec<f64> {
        // A still is given the shutter of a film camera.
        let open = self.motion_blur / if job.frames > 1 { job.frames as f64 } else { 24.0 * job.duration };
        let count = if open > 0.0 { (96.0 * open * job.cycles).clamp(4.0, BATCH as f64) as u32 } else { 1 };
        (0..count).map(|index| job.phase(frame) + open * ((f64::from(index) + 0.5) / f64::from(count) - 0.5)).collect()
    }
}

pub struct Tracer {
    size: Size,
    pixels_per_metre: f64,
    depth: f64,
    /// Where sunlight travels: x, y and down.
    sun: [f32; 3],
    indices: Vec<f64>,
    /// Pixels.
    blur: f64,
}

impl Tracer {
    pub fn new(job: &Job, settings: &CausticSettings) -> Self {
        let (depth, pixels_per_metre) = (settings.floor_depth(job.surface), job.size[0] as f64 / job.surface.tile[0]);
        let (level, down) = (90.0 - settings.sun_elevation).to_radians().sin_cos();
        let (sin, cos) = settings.sun_direction.to_radians().sin_cos();
        let spread = if settings.channels() == 3 { &SPREAD[..] } else { &[0.0] };
        // Refraction narrows the sun's disc by the index, and a disc's σ is a quarter of its width.
        let penumbra = 0.25 * settings.sun_size.to_radians() / INDEX * depth * pixels_per_metre;
        Self {
            size: job.size,
            pixels_per_metre,
            depth,
            sun: [level * cos, level * sin, down].map(|part| part as f32),
            indices: spread.iter().map(|spread| INDEX + settings.dispersion * spread).collect(),
            blur: settings.blur.hypot(penumbra),
        }
    }

    /// The light of each colour, unblurred.
    pub fn trace(&self, water: &Water) -> Frame {
        let [mut slope_x, mut slope_y] = water.height.gradient(water.pixel, water.edge);
        let mut area = water.area();
        if let Some([[xx, xy], [yx, yy]]) = water.strain() {
            // The chain rule, from the rest position to where the water is. Folded water is hidden and gets no sun.
            for (index, area) in area.data.iter_mut().enumerate() {
                let (along_x, along_y, squeeze) = (slope_x.data[index], slope_y.data[index], area.max(0.05));
                slope_x.data[index] = ((1.0 + yy.data[index]) * along_x - yx.data[index] * along_y) / squeeze;
                slope_y.data[index] = ((1.0 + xx.data[index]) * along_y - xy.data[index] * along_x) / squeeze;
                *area = area.max(0.0);
            }
        }
        self.indices
            .par_iter()
            .map(|index| self.trace_colour(water, [&slope_x, &slope_y], &area, (1.0 / index) as f32))
            .collect()
    }

    fn trace_colour(&self, water: &Water, slope: [&Grid; 2], area: &Grid, bend: f32) -> Grid {
        let mesh @ [columns, rows] = water.height.size;
        let spacing = [0, 1].map(|axis| self.size[axis] as f64 / mesh[axis] as f64);
        let ([sun_x, sun_y, sun_down], depth) = (self.sun, self.depth as f32);
        let mut floor = Floor::new(self.size);
        floor.draw(mesh, |line, corners| {
            let y = line % rows;
            let inputs = slope[0].row(y).iter().zip(slope[1].row(y)).zip(water.height.row(y)).zip(area.row(y));
            for (corner, (((slope_x, slope_y), height), area)) in corners.iter_mut().zip(inputs) {
                // Snell's law. The normal into the water is (slope, 1) over its length.
                let per_length = 1.0 / (1.0 + slope_x * slope_x + slope_y * slope_y).sqrt();
                let facing = sun_x * slope_x + sun_y * slope_y + sun_down;
                let facing = if facing > 0.0 { facing } else { 0.0 };
                let cosine = facing * per_length;
                let turn = ((1.0 - bend * bend * (1.0 - cosine * cosine)).sqrt() - bend * cosine) * per_length;
                let fall = if depth + height > 0.0 { depth + height } else { 0.0 } / (bend * sun_down + turn);
                let (x, y) = (fall * (bend * sun_x + turn * slope_x), fall * (bend * sun_y + turn * slope_y));
                *corner = Landing { x: x.into(), y: y.into(), flux: (area * facing).into() };
            }
            if let Some([along_x, along_y]) = &water.shift {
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
        });
        floor.light(spacing[0] * spacing[1])
    }

    /// Blurs the light, and scales it to be relative to flat water.
    pub fn develop(&self, light: Frame) -> Frame {
        let develop = |mut light: Grid| {
            if self.blur > 0.0 {
                light = Spectrum::of(&light).blurred([self.blur; 2]).into_grid();
            }
            let mean = light.mean() as f32;
            light.map(|light| if mean > 0.0 { light.max(0.0) / mean } else { 1.0 })
        };
        light.into_iter().map(develop).collect()
    }
}
