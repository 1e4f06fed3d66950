//! The map `lace`: a still pattern that turns a coverage into foam. Foam is the film between holes of many sizes.
//!
//! The histogram is flat, so `lace > 1 − coverage` covers that share of the tile.

use std::f64::consts::TAU;

use rayon::prelude::*;
use rustfft::num_complex::Complex64;

use super::{Baker, Findings, Job, Map, MapSpec, Memory, ToneMapping};
use crate::error::Result;
use crate::image::texture::Meaning;
use crate::math::fft::Spectrum;
use crate::math::grid::{Edge, Grid, Size, floor, grid_bytes};
use crate::math::random::Random;
use crate::params::params;
use crate::surface::SurfacePlan;

params! {
    /// The `lace` map.
    LaceSettings {
        /// Its width and height in pixels. Unset: the recipe's `size`, or 512 for endless water.
        size: Option<[u32; 2]> = None, [4, 16_384], slider [64, 2048];
        /// The number of the largest holes across the tile's width.
        holes: u32 = 6, [1, 64], slider [2, 16];
        /// How strongly smaller holes eat into the strands between the large ones.
        detail: f64 = 1.0, [0, 4], slider [0, 2];
        /// How far the holes are pulled out of shape.
        warp: f64 = 1.0, [0, 4], slider [0, 2];
    }
}

/// For each scale of holes: how many times finer than the largest it is, its weight, and the exponent of its profile.
const SCALES: [(f64, f32, f32); 4] = [(1.0, 1.0, 0.5), (2.5, 0.8, 0.6), (6.3, 0.48, 0.7), (15.0, 0.22, 1.0)];
/// For each octave of the warp: its periods in one of the largest holes, and its RMS in such holes.
const WARP: [(f64, f64); 3] = [(0.5, 0.075), (1.8, 0.014), (5.0, 0.003)];
/// The radius of the smooth minimum that rounds the holes, in cells.
const ROUNDING: f32 = 0.11;
/// A smaller map is drawn at least this wide and averaged down, or its finest holes would be noise.
const MIN_DRAWN_SIDE: usize = 256;

#[derive(Debug)]
pub struct LaceBaker {
    pub settings: LaceSettings,
    pub size: Size,
}

impl Baker for LaceBaker {
    fn maps(&self) -> Vec<MapSpec> {
        vec![MapSpec::frames(Map::Lace.word(), self.size, 1, ToneMapping::plain(Meaning::Cover, 1))]
    }

    fn memory(&self, _: &SurfacePlan) -> Memory {
        let sites: f64 = SCALES.iter().map(|scale| self.cells(scale.0).iter().product::<usize>() as f64).sum();
        Memory { shared: 12.0 * sites, computing: 4.0 * grid_bytes(self.drawn_size()), emitting: grid_bytes(self.size) }
    }

    fn bake(&self, job: &Job) -> Result<Findings> {
        let (size, random) = (self.drawn_size(), job.plan.context.random.named("lace"));
        let patterns: Vec<Holes> =
            (0..).zip(SCALES).map(|(index, scale)| Holes::new(self.cells(scale.0), random.at(index))).collect();
        let [mut depths, down] = [0, 1].map(|axis| self.warp(axis, random.named("warp").at(axis as i64)));
        depths.rows_mut().try_for_each(|(y, row)| {
            for (x, out) in row.iter_mut().enumerate() {
                let uv = [
                    (x as f64 + 0.5) / size[0] as f64 + f64::from(*out),
                    (y as f64 + 0.5) / size[1] as f64 + f64::from(down.at(x, y)),
                ];
                let depth = |(holes, (finer, weight, exponent)): (&Holes, (f64, f32, f32))| {
                    weight
                        * holes.depth(uv).powf(exponent)
                        * if finer > 1.0 { self.settings.detail as f32 } else { 1.0 }
                };
                *out = patterns.iter().zip(SCALES).map(depth).sum();
            }
            job.progress.advance(0.9 / size[1] as f64)
        })?;
        drop(down);
        (job.emit)(Map::Lace.word(), 0, vec![equalised(depths.averaged_to(self.size))]).map(|()| Findings::default())
    }
}

impl LaceBaker {
    fn drawn_size(&self) -> Size {
        self.size.map(|side| side * MIN_DRAWN_SIDE.div_ceil(self.size[0].max(self.size[1])))
    }

    /// Columns and rows of round holes that are `finer` times as small as the largest.
    fn cells(&self, finer: f64) -> Size {
        self.size.map(|side| {
            (f64::from(self.settings.holes) * finer * side as f64 / self.size[0] as f64).round().clamp(1.0, 2048.0)
                as usize
        })
    }

    /// How far each pixel is moved along one axis, in tiles.
    fn warp(&self, axis: usize, random: Random) -> Grid {
        const SINES: i64 = 10;
        let (mut spectrum, cells) = (Spectrum::empty(self.drawn_size()), self.cells(1.0).map(|count| count as f64));
        for ((octave, (periods, rms)), sine) in
            (0..).zip(WARP).flat_map(|octave| (0..SINES).map(move |sine| (octave, sine)))
        {
            let draw = random.at(octave).at(sine);
            let vector = Complex64::from_polar(
                periods * (1.0 + 0.35 * draw.signed(0)),
                TAU * (sine as f64 + draw.unit(1)) / SINES as f64,
            );
            let amplitude = self.settings.warp * rms / cells[axis] * (2.0 / SINES as f64).sqrt();
            spectrum.add_wave(
                [vector.re * cells[0], vector.im * cells[1]].map(|k| k.round() as i64),
                Complex64::from_polar(amplitude, TAU * draw.unit(2)),
            );
        }
        spectrum.into_grid()
    }
}

/// A periodic Voronoi diagram with one weighted site in each cell of a grid. The weights curve its walls.
struct Holes {
    cells: Size,
    /// Each site's x and y within its cell, and one over its radius.
    sites: Vec<[f32; 3]>,
}

impl Holes {
    fn new(cells: Size, random: Random) -> Self {
        let site =
            |draw: Random| [draw.unit(0), draw.unit(1), 1.0 / (1.0 + 0.35 * draw.signed(2))].map(|value| value as f32);
        Self { cells, sites: (0..cells[0] * cells[1]).map(|index| site(random.at(index as i64))).collect() }
    }

    /// A smooth distance to the nearest wall, in cells.
    fn depth(&self, uv: [f64; 2]) -> f32 {
        let place = [0, 1].map(|axis| uv[axis] * self.cells[axis] as f64);
        let [columns, rows] = [0, 1].map(|axis| {
            [-1, 0, 1, 2]
                .map(|step| floor(place[axis] - 0.5) + step)
                .map(|cell| (Edge::Wrap.index(cell, self.cells[axis]), (cell as f64 - place[axis]) as f32))
        });
        let distances: [f32; 16] = std::array::from_fn(|index| {
            let ((column, left), (row, top)) = (columns[index % 4], rows[index / 4]);
            let [x, y, per_radius] = self.sites[row * self.cells[0] + column];
            ((left + x).powi(2) + (top + y).powi(2)).sqrt() * per_radius
        });
        let nearest = distances.into_iter().fold(f32::MAX, f32::min);
        let others =
            distances.into_iter().map(|distance| (distance - nearest) / ROUNDING).filter(|excess| *excess > 0.0);
        // Sites this much farther than the nearest add nothing, and may lie outside the cells that were searched.
        let weight: f32 = others.filter(|excess| *excess < 10.0).map(|excess| (-excess).exp()).sum();
        (0.1 - ROUNDING * (weight + 0.001).ln()).max(0.0)
    }
}

/// Replaces each depth with its rank, from 0 in the deepest hole to 1 on the walls.
fn equalised(mut depths: Grid) -> Grid {
    let mut order: Vec<(f32, u32)> = depths.data.iter().copied().zip(0..).collect();
    order.par_sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    for (rank, (_, pixel)) in order.iter().enumerate() {
        depths.data[*pixel as usize] = ((rank as f64 + 0.5) / order.len() as f64) as f32;
    }
    depths
}
