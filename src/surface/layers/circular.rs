//! Gerstner (trochoidal) waves that spread in rings.
//!
//! A pixel's distance and envelope are the same in every frame. So they are worked out once for a batch of frames, and
//! the profile is read for the whole batch with one vector load from a table that has a lane for each frame.

use std::f64::consts::TAU;

use rayon::prelude::*;
use rustfft::num_complex::Complex64;

use super::trochoid::Trochoid;
use super::wave::{self, Form, Wave};
use super::{BandGrid, BandWave, LayerContext, LayerSummary, MeanSquares};
use crate::control::Progress;
use crate::math::fft::{Spectrum, complex_fft};
use crate::math::grid::{Edge, Grid, Size, floor, smoothstep};
use crate::math::simd::{Aligned, vectorised};
use crate::params::{Span, params};

params! {
    /// A `circular` layer.
    CircularSettings {
        /// The number of waves, each around its own random centre.
        count: u32 = 250, [0, 100_000], slider [1, 1000];
        /// The shortest and longest wavelength in metres.
        wavelength: Span = Span(0.2, 0.4), [0.0001, 1_000_000], slider [0.02, 4];
        /// How far a wave spreads, in wavelengths: 4 looks like rain, 8 like wind. At most half the tile.
        reach: f64 = 8.0, [0.5, 10_000], slider [2, 20];
        /// Wavelength over crest-to-trough height. Real waves break below 7.
        ratio: f64 = 7.0, [7, 1_000_000_000], slider [7, 200];
        /// 0 is a sine; more points the crests and flattens the troughs.
        sharpness: f64 = 0.6, [0, 0.9];
    }
}

/// Rows that one task fills.
const ROWS_PER_TASK: usize = 8;

/// Pixels whose table positions are worked out together.
const RUN: usize = 64;

/// Tables held at once. Only very long loops have more distinct speeds.
const MAX_TABLES: usize = 64;

impl CircularSettings {
    pub(super) fn waves(&self, context: LayerContext) -> impl Iterator<Item = Wave> {
        let (Span(shortest, longest), [width, height]) = (self.wavelength, context.tile);
        (0..self.count).map(move |index| {
            let random = context.random.at(index.into());
            let wavelength = shortest + (longest - shortest) * random.unit(0);
            // Any further and a wave would meet its own copy, in a crease.
            let reach = (self.reach * wavelength).min(0.5 * width.min(height));
            Wave {
                form: Form::Circular { center: [width * random.unit(1), height * random.unit(2)], reach },
                wavelength,
                height: wavelength / self.ratio,
                sharpness: self.sharpness,
                cycles: context.cycles(wave::frequency(wavelength)),
                phase: random.unit(3),
            }
        })
    }

    pub(super) fn band_range(&self) -> [f64; 2] {
        if self.count == 0 { [f64::MAX, 0.0] } else { [0.99 * self.wavelength.0, 1.01 * self.wavelength.1] }
    }

    /// A fixed number of rings stands for those in the band, with the same energy for each square metre.
    pub(super) fn band_waves(&self, context: LayerContext, grid: BandGrid, index: i64) -> Vec<BandWave> {
        const RINGS: usize = 24;
        let members: Vec<Wave> = self.waves(context).filter(|wave| grid.holds(wave.wavelength)).collect();
        if members.is_empty() {
            return Vec::new();
        }
        let (side, texel, fundamental) =
            (grid.side, grid.tile / grid.side as f64, Trochoid::new(self.sharpness).fundamental());
        let mut field = vec![Complex64::ZERO; side * side];
        for ring in 0..RINGS {
            let (wave, random) =
                (&members[ring * members.len() / RINGS], context.random.named("bands").at(index).at(ring as i64));
            let Form::Circular { reach: own_reach, .. } = wave.form else { continue };
            let reach = own_reach.min(0.75 * grid.tile);
            let rings_a_tile = members.len() as f64 * grid.tile * grid.tile / (context.tile[0] * context.tile[1]);
            let amplitude = 0.5 * fundamental * wave.height * (rings_a_tile / RINGS as f64).sqrt() * own_reach / reach;
            let centre = [0, 1].map(|axis| side as f64 * random.unit(axis));
            let span =
                |axis: usize| (centre[axis] - reach / texel).ceil() as i64..=(centre[axis] + reach / texel) as i64;
            for (x, y) in span(1).flat_map(|y| span(0).map(move |x| (x, y))) {
                let r = texel * ((x as f64 - centre[0]).powi(2) + (y as f64 - centre[1]).powi(2)).sqrt();
                if r < reach && wave.wavelength > 2.0 * texel {
                    field[Edge::Wrap.index(y, side) * side + Edge::Wrap.index(x, side)] += Complex64::from_polar(
                        amplitude * envelope(r, reach, wave.wavelength),
                        TAU * (r / wave.wavelength + random.unit(2)),
                    );
                }
            }
        }
        complex_fft(&mut field, side, rustfft::FftDirection::Forward);
        let wave = |(bin, sum): (usize, Complex64)| BandWave {
            bin,
            amplitude: sum / (side * side) as f64,
            omega: wave::omega(grid.wave_vector(bin).length()),
        };
        field.into_iter().enumerate().skip(1).map(wave).collect()
    }

    pub(super) fn summary(&self, context: LayerContext) -> LayerSummary {
        let shortest = self.waves(context).map(|wave| wave.wavelength).reduce(f64::min);
        shortest.map_or_else(LayerSummary::default, |shortest| LayerSummary {
            is_batched: true,
            ..wave::summary(shortest, self.count)
        })
    }
}

/// A ring's height at radius `r`, relative to its full height.
fn envelope(r: f64, reach: f64, wavelength: f64) -> f64 {
    (1.0 - (r / reach).powi(2)).powi(2) * smoothstep(0.0, 0.5 * wavelength, r)
}

/// Integrates each wave outwards from its centre, averaged over time.
pub(super) fn mean_squares(waves: &[Wave], tile: [f64; 2]) -> MeanSquares {
    const RINGS: u32 = 48;
    let Some(first) = waves.first() else { return MeanSquares::default() };
    let profile = Trochoid::new(first.sharpness);
    let [level, rise, bend] = [0, 1, 2].map(|order| profile.mean_square(order));
    let ring = |wave: &Wave, index: u32| {
        let Form::Circular { reach, .. } = wave.form else { return MeanSquares::default() };
        let (step, k) = (reach / f64::from(RINGS), TAU / wave.wavelength);
        let r = (f64::from(index) + 0.5) * step;
        let [inner, here, outer] = [r - 0.25 * step, r, r + 0.25 * step].map(|r| envelope(r, reach, wave.wavelength));
        let (first, second) = (2.0 * (outer - inner) / step, 16.0 * (outer - 2.0 * here + inner) / (step * step));
        let curvature = bend * (k * k * here).powi(2)
            + rise * k * k * ((2.0 * first + here / r).powi(2) - 2.0 * here * (second + first / r))
            + level * (second + first / r).powi(2);
        let share = TAU * r * step / (tile[0] * tile[1]);
        MeanSquares { slope: rise * (k * here).powi(2) + level * first * first, curvature }
            .scaled(0.5 * wave.height * share.sqrt())
    };
    waves.iter().flat_map(|wave| (0..RINGS).map(|index| ring(wave, index))).sum()
}

/// One wave, in the units of a grid's columns.
struct Ring {
    center: [f32; 2],
    reach: f32,
    amplitude: f32,
    /// Table entries a pixel, and at the centre.
    stride: f32,
    start: f32,
    /// One over the radius at which the wave has risen from its calm centre.
    rise: f32,
}

/// Waves that can share a table: they have one profile and one speed.
struct Group {
    /// One period; the length is a power of two.
    profile: Vec<f32>,
    cycles: u64,
    rings: Vec<Ring>,
}

/// The waves of all layers, laid out for a grid size.
pub struct Rings {
    size: Size,
    /// A pixel's width and height in metres.
    pixel: [f64; 2],
    groups: Vec<Group>,
}

impl Rings {
    pub fn new(size: Size, pixel: [f64; 2]) -> Self {
        Self { size, pixel, groups: Vec::new() }
    }

    /// Takes one layer's waves.
    pub fn include(&mut self, waves: &[Wave], gain: f64) {
        let pixel = self.pixel;
        let trochoid = Trochoid::new(waves.first().map_or(0.0, |wave| wave.sharpness));
        // Pixels a wavelength, in steps of 1/32 octave where that decides the fade, else of an octave.
        let class = |wave: &Wave| {
            let pixels = wave.wavelength / pixel[0].max(pixel[1]);
            if trochoid.is_whole_at(pixels) {
                32 * pixels.log2().ceil() as i32
            } else {
                (32.0 * pixels.log2()).floor() as i32
            }
        };
        let mut sorted: Vec<(i32, &Wave)> =
            waves.iter().map(|wave| (class(wave), wave)).filter(|(class, _)| *class > 32).collect();
        sorted.sort_by_key(|(class, wave)| (*class, wave.cycles));
        let group = |members: &[(i32, &Wave)]| {
            let pixels = (f64::from(members[0].0) / 32.0).exp2();
            // Several entries a pixel keep the curvature smooth enough for caustics.
            let entries = ((4.0 * pixels).min(4096.0) as usize).next_power_of_two().max(256);
            let mut spectrum = Spectrum::empty([entries, 1]);
            for (n, amplitude) in trochoid.visible(pixels) {
                // Entries lie at whole steps, not at pixel centres.
                spectrum.add_wave([n as i64, 0], Complex64::from_polar(amplitude, -0.5 * TAU * n / entries as f64));
            }
            let ring = |(_, wave): &(i32, &Wave)| {
                let Form::Circular { center, reach } = wave.form else { return None };
                Some(Ring {
                    center: [0, 1].map(|axis| (center[axis] / pixel[axis] - 0.5) as f32),
                    reach: (reach / pixel[0]) as f32,
                    amplitude: (0.5 * wave.height * gain) as f32,
                    stride: (entries as f64 * pixel[0] / wave.wavelength) as f32,
                    start: (entries as f64 * wave.phase) as f32,
                    rise: (2.0 * pixel[0] / wave.wavelength) as f32,
                })
            };
            Group {
                profile: spectrum.into_grid().data.clone(),
                cycles: members[0].1.cycles,
                rings: members.iter().filter_map(ring).collect(),
            }
        };
        self.groups.extend(sorted.chunk_by(|a, b| (a.0, a.1.cycles) == (b.0, b.1.cycles)).map(group));
    }

    /// Adds the waves to at most `LANES` grids, each at its loop phase.
    pub fn add<const LANES: usize>(&self, phases: &[f64], grids: &mut [Grid], progress: Progress) {
        let width = self.size[0];
        for groups in self.groups.chunks(MAX_TABLES) {
            let tables: Vec<Aligned<LANES>> = groups.par_iter().map(|group| group.table(phases)).collect();
            let mut tasks: Vec<Vec<&mut [f32]>> =
                (0..self.size[1].div_ceil(ROWS_PER_TASK)).map(|_| Vec::new()).collect();
            for grid in grids.iter_mut() {
                tasks
                    .iter_mut()
                    .zip(grid.data.chunks_mut(ROWS_PER_TASK * width))
                    .for_each(|(task_rows, rows)| task_rows.push(rows));
            }
            let share = groups.len() as f64 / (self.groups.len() * tasks.len()) as f64;
            // A cancelled bake stops here, and its caller throws the frames away.
            let _ = tasks.into_par_iter().with_max_len(1).enumerate().try_for_each(|(index, mut task_rows)| {
                vectorised(
                    #[inline(always)]
                    || self.add_rows(groups, &tables, index * ROWS_PER_TASK, &mut task_rows),
                );
                progress.advance(share)
            });
        }
    }

    #[inline(always)]
    fn add_rows<const LANES: usize>(
        &self,
        groups: &[Group],
        tables: &[Aligned<LANES>],
        top: usize,
        task_rows: &mut [&mut [f32]],
    ) {
        let ([width, height], aspect) = (self.size, (self.pixel[1] / self.pixel[0]) as f32);
        let distance = |ring: &Ring, y: f32| {
            let apart = (y - ring.center[1]).abs();
            apart.min((height as f32 - apart).abs()) * aspect
        };
        let (middle, margin) = (top as f32 + 0.5 * ROWS_PER_TASK as f32, 0.5 * ROWS_PER_TASK as f32 * aspect);
        let all = groups
            .iter()
            .zip(tables)
            .flat_map(|(group, table)| group.rings.iter().map(move |ring| (ring, table.vectors())));
        let near: Vec<(&Ring, &[[f32; LANES]])> =
            all.filter(|(ring, _)| distance(ring, middle) < ring.reach + margin).collect();
        let mut sums = Aligned::zeros(width);
        let sums = sums.vectors_mut();
        for row in 0..ROWS_PER_TASK.min(height - top) {
            sums.fill([0.0; LANES]);
            for &(ring, table) in &near {
                let down = distance(ring, (top + row) as f32);
                if down >= ring.reach {
                    continue;
                }
                let half_chord = (ring.reach * ring.reach - down * down).sqrt();
                let mut x = floor((ring.center[0] - half_chord).into()) + 1;
                let end = floor((ring.center[0] + half_chord).into()) + 1;
                while x < end {
                    let column = Edge::Wrap.index(x, width);
                    let length = RUN.min((end - x) as usize).min(width - column);
                    ring.add_run(table, [x as f32 - ring.center[0], down], &mut sums[column..column + length]);
                    x += length as i64;
                }
            }
            for (first, sums) in (row * width..).step_by(RUN).zip(sums.chunks(RUN)) {
                for (lane, rows) in task_rows.iter_mut().enumerate().take(LANES) {
                    rows[first..].iter_mut().zip(sums).for_each(|(out, sum)| *out += sum[lane]);
                }
            }
        }
    }
}

impl Group {
    /// The profile with each lane moved on to its phase, and the first entry repeated at the end.
    fn table<const LANES: usize>(&self, phases: &[f64]) -> Aligned<LANES> {
        let entries = self.profile.len();
        let mut table = Aligned::zeros(entries + 1);
        for (lane, t) in phases.iter().enumerate() {
            let shift = (-(self.cycles as f64) * t).rem_euclid(1.0) * entries as f64;
            for (index, entry) in (shift as usize..).zip(table.vectors_mut()) {
                let [from, to] = [index, index + 1].map(|index| self.profile[index & (entries - 1)]);
                entry[lane] = crate::math::grid::mix(from, to, shift.fract() as f32);
            }
        }
        table
    }
}

impl Ring {
    /// Adds the wave to a run of pixels, the first of which is at `offset` from the centre.
    #[inline(always)]
    fn add_run<const LANES: usize>(&self, table: &[[f32; LANES]], offset: [f32; 2], sums: &mut [[f32; LANES]]) {
        // Adding 1.5·2²³ rounds to a whole number, which then stands in the low bits. A cast would not vectorise.
        const ROUNDER: f32 = 12_582_912.0;
        let mask = table.len() - 2;
        // Sliced by the mask, so that no index needs a check.
        let (froms, tos) = (&table[..mask + 1], &table[1..][..mask + 1]);
        let per_reach_squared = 1.0 / (self.reach * self.reach);
        let (mut entries, mut below, mut above) = ([0u32; RUN], [0f32; RUN], [0f32; RUN]);
        for index in 0..RUN {
            let across = offset[0] + index as i32 as f32;
            let r_squared = across * across + offset[1] * offset[1];
            let r = r_squared.sqrt();
            let fall = 1.0 - r_squared * per_reach_squared;
            let rise = if r * self.rise < 1.0 { r * self.rise } else { 1.0 };
            let envelope = self.amplitude * fall * fall * rise * rise * (3.0 - 2.0 * rise);
            let position = r * self.stride + self.start;
            let rounded = (position - 0.5) + ROUNDER;
            entries[index] = rounded.to_bits();
            above[index] = envelope * (position - (rounded - ROUNDER));
            below[index] = envelope - above[index];
        }
        for (((sum, entry), below), above) in sums.iter_mut().zip(&entries).zip(&below).zip(&above) {
            let (from, to, mut after) = (froms[*entry as usize & mask], tos[*entry as usize & mask], *sum);
            for lane in 0..LANES {
                after[lane] += below * from[lane] + above * to[lane];
            }
            *sum = after;
        }
    }
}
