//! Voronoi and hexagonal cells as moving lenses.
//!
//! Height is the squared distance to the nearest site: each cell is a bowl that spreads light onto its edges.

use std::f64::consts::TAU;

use rayon::prelude::*;
use rustfft::num_complex::Complex64;

use super::lattice::{Lattice, Nearby, Pattern, SiteIndex};
use super::{LayerContext, LayerSummary, MeanSquares};
use crate::error::{Result, require};
use crate::math::fft::{Rows, Spectrum, fast_fft_length, nyquist_fade};
use crate::math::grid::{Grid, Size, grid_bytes};
use crate::math::random::Random;
use crate::math::simd::vectorised;
use crate::params::params;

params! {
    /// A `voronoi` or `hex` layer.
    CellSettings {
        /// The number of cells across the tile's width.
        cells: u32 = 6, [1, 1024], slider [1, 24];
        /// How far sites stray from a regular lattice, in cells. Unset: 1 for `voronoi`, 0 for `hex`.
        jitter: Option<f64> = None, [0, 1];
        /// Steps of Lloyd's relaxation, which evens out the cells' sizes.
        relax: u32 = 0, [0, 50], slider [0, 8];
        /// A cell's height over its width. About 0.5 suits an oblique view.
        squash: f64 = 1.0, [0.05, 20], slider [0.3, 2];
        /// The radius of the circle that each site travels, in cells.
        motion: f64 = 0.1, [0, 0.5], slider [0, 0.3];
        /// Laps of that circle in a loop.
        cycles: u32 = 1, [1, 512], slider [1, 8];
        /// How far the edges are bent, in cells.
        warp: f64 = 0.06, [0, 0.5], slider [0, 0.2];
        /// How round the crests between cells are, in cells.
        smooth: f64 = 0.12, [0.02, 1], slider [0.04, 0.3];
        /// The curvature of faint waves on top, as a share of the cells' own. They put veins inside the cells.
        ripples: f64 = 0.3, [0, 10], slider [0, 1];
        /// The layer's RMS slope.
        slope: f64 = 0.08, [0, 100], slider [0.01, 0.5];
    }
}

const MAX_CELLS: usize = 100_000;

impl CellSettings {
    fn lattice(&self, pattern: Pattern, tile: [f64; 2]) -> Lattice {
        Lattice::new(pattern, self.cells, tile[1] / tile[0] / self.squash)
    }

    pub(super) fn summary(&self, pattern: Pattern, context: LayerContext) -> Result<LayerSummary> {
        let lattice = self.lattice(pattern, context.tile);
        let count = lattice.counts[0] * lattice.counts[1];
        require!(
            count <= MAX_CELLS,
            "cells",
            "this tile would hold {count} cells, past the limit of {MAX_CELLS}; use fewer"
        );
        let shortest = context.tile[0] / f64::from(self.cells) * self.squash.min(1.0);
        let own @ [width, height] = own_size(&lattice);
        // The sites' buckets, and the few columns of the warp and the ripples.
        let scratch_bytes = 80.0 * count as f64 + 64.0 * lattice.extent[0].min(0.25 * width as f64) * height as f64;
        Ok(LayerSummary {
            shortest: Some(shortest),
            detail: 64.0 / shortest,
            cycles: self.cycles.into(),
            bytes: 16.0 * count as f64,
            building_bytes: 2.0 * grid_bytes(own) + scratch_bytes + 400.0 * count as f64,
            scratch_bytes,
            transformed: own,
            ..LayerSummary::default()
        })
    }
}

/// The lenses are drawn at a size of their own and resampled, so that they are the same in every bake.
fn own_size(lattice: &Lattice) -> Size {
    let per_cell = (4e6 / (lattice.extent[0] * lattice.extent[1])).sqrt().min(32.0);
    lattice.extent.map(|cells| fast_fft_length(cells * per_cell))
}

/// A sine across the tile that moves on a period each lap.
struct Sine {
    k: [i64; 2],
    phase: f64,
}

/// Sines of RMS 1 in all, in every direction, with about `frequency` periods a cell.
struct Sines(Vec<Sine>);

impl Sines {
    fn new(count: i64, frequency: f64, lattice: &Lattice, random: Random) -> Self {
        let sine = |index: i64| {
            let draw = random.at(index);
            let (sin, cos) = (TAU * (index as f64 + draw.unit(0)) / count as f64).sin_cos();
            let length = frequency * (1.0 + 0.35 * draw.signed(1));
            let k = [cos * lattice.extent[0], sin * lattice.extent[1]].map(|cells| (cells * length).round() as i64);
            Sine { k: if k == [0, 0] { [index % 2, 1 - index % 2] } else { k }, phase: draw.unit(2) }
        };
        Self((0..count).map(sine).collect())
    }

    fn add(&self, cycles: f64, rms: f64, spectrum: &mut Spectrum) {
        for Sine { k, phase } in &self.0 {
            let kept =
                nyquist_fade((k[0] as f64 / spectrum.size[0] as f64).hypot(k[1] as f64 / spectrum.size[1] as f64));
            let amplitude = kept * rms * (2.0 / self.0.len() as f64).sqrt();
            spectrum.add_wave(*k, Complex64::from_polar(amplitude, TAU * (phase - cycles)));
        }
    }
}

pub struct Cells {
    settings: CellSettings,
    lattice: Lattice,
    sites: Vec<[f64; 2]>,
    random: Random,
    warp: [Sines; 2],
    ripples: Sines,
    ripple_height: f64,
    gain: f64,
    pub(super) mean_squares: MeanSquares,
}

impl Cells {
    pub(super) fn new(settings: &CellSettings, pattern: Pattern, context: LayerContext) -> Self {
        let (lattice, random) = (settings.lattice(pattern, context.tile), context.random);
        let jitter = settings.jitter.unwrap_or(if pattern == Pattern::Hex { 0.0 } else { 1.0 });
        let sites =
            (0..settings.relax).fold(lattice.sites(jitter, random.named("sites")), |sites, _| lattice.relax(&sites));
        let mut cells = Self {
            settings: settings.clone(),
            lattice,
            sites,
            random: random.named("orbits"),
            warp: ["warp x", "warp y"].map(|name| Sines::new(12, 0.5, &lattice, random.named(name))),
            ripples: Sines::new(32, 1.5, &lattice, random.named("ripples")),
            ripple_height: 0.0,
            gain: 1.0,
            mean_squares: MeanSquares::default(),
        };
        let mut ripples = Spectrum::empty(own_size(&lattice));
        cells.ripples.add(0.0, 1.0, &mut ripples);
        let [lenses, ripples] =
            [cells.spectrum(0.0, usize::MAX), ripples].map(|spectrum| MeanSquares::of(&spectrum, context.tile));
        cells.ripple_height = settings.ripples * (lenses.curvature / ripples.curvature).sqrt();
        let both: MeanSquares = [lenses, ripples.scaled(cells.ripple_height)].into_iter().sum();
        cells.gain = both.gain_for(settings.slope);
        cells.mean_squares = both.scaled(cells.gain);
        cells
    }

    /// The tile's width and height, in cells.
    pub fn extent(&self) -> [f64; 2] {
        self.lattice.extent
    }

    fn sites_at(&self, cycles: f64) -> SiteIndex {
        self.lattice.index((0..).zip(&self.sites).map(|(index, site)| {
            let draw = self.random.at(index);
            let (sin, cos) = (TAU * (draw.unit(0) + cycles * draw.signed(1).signum())).sin_cos();
            [site[0] + self.settings.motion * cos, site[1] + self.settings.motion * sin]
        }))
    }

    /// The sites and the warp at loop phase `t`, for a grid of this size.
    fn moment(&self, size: Size, t: f64) -> Moment<'_> {
        let cycles = t * f64::from(self.settings.cycles);
        let warp = self.warp.each_ref().map(|sines| {
            let mut spectrum = Spectrum::empty(size);
            // Half of the bend stands still, or the edges would swim faster than the sites.
            sines.add(cycles, 0.35 * self.settings.warp, &mut spectrum);
            sines.add(0.0, 0.93 * self.settings.warp, &mut spectrum);
            spectrum.into_rows()
        });
        Moment { lattice: &self.lattice, size, sites: self.sites_at(cycles), warp }
    }

    /// For each pixel at loop phase `t`, `value` of the offsets in cells to the sites around it.
    pub fn draw(&self, size: Size, t: f64, value: impl Fn(&[[f32; 2]]) -> f32 + Sync) -> Grid {
        let (moment, mut grid) = (self.moment(size, t), Grid::unfilled(size));
        grid.rows_mut().for_each_init(|| moment.row_filler(&value), |fill, (y, row)| fill(y, row));
        grid
    }

    /// The first `columns` of the height's spectrum at loop phase `t`, before the gain.
    fn spectrum(&self, t: f64, columns: usize) -> Spectrum {
        let size = own_size(&self.lattice);
        let moment = self.moment(size, t);
        let sigma = [0, 1].map(|axis| self.settings.smooth * size[axis] as f64 / self.lattice.extent[axis]);
        let mut spectrum = Spectrum::of_rows(size, columns, || moment.bowl_filler()).blurred(sigma);
        spectrum.bins[0] = 0.0.into();
        self.ripples.add(t * f64::from(self.settings.cycles), self.ripple_height, &mut spectrum);
        spectrum
    }

    pub(super) fn add(&self, t: f64, gain: f64, spectrum: &mut Spectrum) {
        spectrum.add(&self.spectrum(t, spectrum.size[0] / 2 + 1), (gain * self.gain) as f32);
    }
}

/// The cells at one loop phase.
struct Moment<'a> {
    lattice: &'a Lattice,
    size: Size,
    sites: SiteIndex,
    /// How far each pixel is moved along x and y, in cells.
    warp: [Rows; 2],
}

impl Moment<'_> {
    /// A function that fills a row with each pixel's squared distance to the nearest site.
    fn bowl_filler(&self) -> impl FnMut(usize, &mut [f32]) {
        const RUN: usize = 64;
        let mut warp = self.warp.each_ref().map(|rows| (rows.reader(), vec![0.0; self.size[0].next_multiple_of(RUN)]));
        let pixel = [0, 1].map(|axis| self.lattice.extent[axis] / self.size[axis] as f64);
        move |y, row| {
            warp.iter_mut().for_each(|(read, line)| read(y, &mut line[..self.size[0]]));
            vectorised(
                #[inline(always)]
                || {
                    for (run, out) in row.chunks_mut(RUN).enumerate() {
                        let mut places = [0, 1].map(|axis| warp[axis].1.as_chunks::<RUN>().0[run]);
                        for (index, x) in places[0].iter_mut().enumerate() {
                            *x += index as i32 as f32 * pixel[0] as f32;
                        }
                        let origin = [((run * RUN) as f64 + 0.5) * pixel[0], (y as f64 + 0.5) * pixel[1]];
                        out.copy_from_slice(&self.sites.nearest_squared(origin, &places)[..out.len()]);
                    }
                },
            );
        }
    }

    /// A function that fills a row with `value` of each pixel's offsets to the sites around it.
    fn row_filler(&self, value: &impl Fn(&[[f32; 2]]) -> f32) -> impl FnMut(usize, &mut [f32]) {
        let mut warp = self.warp.each_ref().map(|rows| (rows.reader(), vec![0.0; self.size[0]]));
        let (mut nearby, mut offsets) = (Nearby::default(), Vec::new());
        move |y, row| {
            warp.iter_mut().for_each(|(read, line)| read(y, line));
            for (x, out) in row.iter_mut().enumerate() {
                let centre =
                    |axis: usize| ([x, y][axis] as f64 + 0.5) * self.lattice.extent[axis] / self.size[axis] as f64;
                offsets.clear();
                offsets.extend(
                    self.sites.around([0, 1].map(|axis| centre(axis) + f64::from(warp[axis].1[x])), &mut nearby),
                );
                *out = value(&offsets);
            }
        }
    }
}
