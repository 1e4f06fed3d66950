//! Caustics the plain way: a grid of rays in each pixel, each added to the pixel it lands on, in f32 on one thread.

use crate::common::slopes;

pub struct Scene {
    /// Height and the two slopes.
    fields: Vec<[f32; 3]>,
    side: usize,
    tile: f32,
    depth: f32,
}

impl Scene {
    pub fn new(heights: &[f64], side: usize, tile: f64, depth: f64) -> Self {
        let [along_x, along_y] = slopes(heights, [side; 2], tile / side as f64);
        Self {
            fields: (0..heights.len())
                .map(|at| [heights[at], along_x[at], along_y[at]].map(|value| value as f32))
                .collect(),
            side,
            tile: tile as f32,
            depth: depth as f32,
        }
    }

    /// Bilinear; `u` and `v` run from 0 to 1. The side is a power of two.
    fn at(&self, u: f32, v: f32) -> [f32; 3] {
        let [x, y] = [u, v].map(|turns| (turns + 1.0) * self.side as f32 - 0.5);
        let (across, down) = (x - (x as u32) as f32, y - (y as u32) as f32);
        let corner = |right: usize, below: usize| {
            self.fields[((y as usize + below) & (self.side - 1)) * self.side + ((x as usize + right) & (self.side - 1))]
        };
        let [a, b, c, d] = [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)];
        [0, 1, 2].map(|field| {
            (a[field] + (b[field] - a[field]) * across) * (1.0 - down)
                + (c[field] + (d[field] - c[field]) * across) * down
        })
    }

    /// With `rays` × `rays` a pixel, and waterbake's default blur. `size` is a power of two.
    pub fn trace(&self, size: usize, rays: usize) -> Vec<f64> {
        let (mut light, count, bend) = (vec![0.0; size * size], size * rays, 1.0 / 1.333);
        for (row, column) in (0..count).flat_map(|row| (0..count).map(move |column| (row, column))) {
            let [u, v] = [column, row].map(|index| (index as f32 + 0.5) / count as f32);
            let [height, slope_x, slope_y] = self.at(u, v);
            let cosine = 1.0 / (1.0 + slope_x * slope_x + slope_y * slope_y).sqrt();
            let turn = ((1.0 - bend * bend * (1.0 - cosine * cosine)).sqrt() - bend * cosine) * cosine;
            let reach = (self.depth + height) * turn / (bend + turn) / self.tile;
            let [x, y] = [u + reach * slope_x, v + reach * slope_y]
                .map(|turns| ((turns + 1.0) * size as f32) as usize & (size - 1));
            light[y * size + x] += 1.0 / (rays * rays) as f32;
        }
        let taps = [-2.0, -1.0, 0.0, 1.0, 2.0].map(|pixels: f32| (-0.5 * (pixels / 0.6).powi(2)).exp());
        let total: f32 = taps.iter().sum();
        // Each pass blurs along the rows and transposes.
        let pass = |light: Vec<f32>| -> Vec<f32> {
            let blurred = |at: usize| {
                (0..5)
                    .map(|tap| {
                        taps[tap] * light[(at & (size - 1)) * size + ((at / size + size + tap - 2) & (size - 1))]
                    })
                    .sum::<f32>()
                    / total
            };
            (0..size * size).map(blurred).collect()
        };
        pass(pass(light)).into_iter().map(f64::from).collect()
    }
}
