//! Berkhoff's mild-slope equation, ∇·(p ∇A) + k² p (1 + i·damping) A = 0 with p = c·c_g, for each wave of the swell.
//!
//! Its wave equation is stepped in time until the pattern stands still. That needs no matrix, and lets the speed and the
//! breaking follow the waves' own height on the way.

use std::f64::consts::TAU;

use rayon::prelude::*;
use rustfft::num_complex::Complex32;

use super::dispersion::{GRAVITY, stiffness};
use super::incident::Incident;
use super::stepper::{HALO, Stepper};
use super::{Bed, SwellWave};
use crate::control::Progress;
use crate::error::{Result, require};
use crate::math::filter::distances;
use crate::math::grid::smoothstep;

/// Periods between two looks at the waves' height.
const ROUND: usize = 2;
/// A wave has settled when all but this share of the cells change by under `SETTLED` of the main one's amplitude in a round.
const RESTLESS: f64 = 0.005;
const SETTLED: f32 = 0.015;
/// Damping rates over the frequency, at the end of the sponge and at a beach's waterline.
const SPONGE: f32 = 2.2;
const BEACH: f32 = 1.5;
/// The admittance of a cliff, which then reflects 85% of the height.
const CLIFF: f32 = 0.08;

/// A wave's complex height in each cell, for an amplitude of 1 in the open sea.
pub type Field = Vec<Complex32>;

/// What all waves share in one solved cell.
struct Cell {
    index: usize,
    /// Metres, and no less than half of what the cells carry.
    depth: f32,
    stiffening: [f32; 2],
    /// Per second, without any breaking.
    damping: f32,
    /// Metres: that of one wave with the energy of all, as the last rounds found it.
    amplitude: f32,
    /// Rounds since the swell arrived.
    age: f32,
}

/// One wave on its way to a steady state. Its lists follow the solved cells.
struct Wave {
    stepper: Stepper,
    amplitude: f32,
    omega: f64,
    /// Steps in a quarter of its period, and all that it has taken.
    quarter: usize,
    steps: usize,
    /// Each cell's place in the stepper, its gain with no damping or stiffness, and the most that is stable.
    cells: Vec<(usize, f32, f32)>,
    sponge: Vec<SpongeCell>,
    heights: Vec<Complex32>,
    is_settled: bool,
}

/// A cell that draws one wave towards the incident wave.
struct SpongeCell {
    /// Its place in the stepper.
    at: usize,
    incident: Complex32,
    /// The incident wave's sum over its faces.
    pull: Complex32,
    /// Per second.
    damping: f32,
    /// From 0 to 1: how much of the incident wave's own error the source makes up for.
    exactness: f32,
}

/// The field of each wave. One with no height has that of the open sea.
pub fn solve(bed: &Bed, progress: Progress) -> Result<Vec<Field>> {
    let (layout, mut cells) = (bed.layout, cells(bed));
    let moving = layout.waves.par_iter().filter(|wave| wave.amplitude > 0.0 && !cells.is_empty());
    let mut waves: Vec<Wave> = moving.map(|wave| Wave::new(bed, &cells, *wave)).collect();
    let open = bed.dispersion(layout.waves[0].omega, layout.open_depth as f32).stiffening();
    let open = stiffness(open, layout.amplitude() as f32, layout.open_depth as f32);
    let (expected, mut left) = (expected_periods(layout) / ROUND as f64, 1.0);
    for _ in 0..if waves.is_empty() { 0 } else { (2.0 * expected) as usize } {
        // Each cell's damping, and the factor on its squared speed.
        let media: Vec<[f32; 2]> = cells.par_iter().map(|cell| cell.medium(open)).collect();
        let restless = waves.par_iter_mut().filter(|wave| !wave.is_settled);
        restless.try_for_each(|wave| wave.run(&media, layout.waves[0].amplitude as f32, progress))?;
        cells.par_iter_mut().enumerate().for_each(|(at, cell)| {
            let energy: f32 = waves.iter().map(|wave| wave.amplitude.powi(2) * wave.heights[at].norm_sqr()).sum();
            cell.observe(energy.sqrt(), layout.amplitude() as f32);
        });
        let is_finite = cells.par_iter().all(|cell| cell.amplitude.is_finite());
        require!(is_finite, "ocean.resolution", "the swell cannot be solved on these cells; try another size");
        let share = (0.9 / expected).min(0.2 * left);
        left -= share;
        progress.advance(share)?;
        if waves.iter().all(|wave| wave.is_settled) {
            break;
        }
    }
    progress.advance(left)?;
    let field = |(index, open): (usize, &SwellWave)| {
        let mut field: Field =
            (0..bed.depth.data.len()).into_par_iter().map(|cell| plane_wave(bed, open, cell)).collect();
        waves
            .get(index)
            .into_iter()
            .flat_map(|wave| cells.iter().zip(&wave.heights))
            .for_each(|(cell, height)| field[cell.index] = *height);
        field
    };
    Ok(layout.waves.iter().enumerate().map(field).collect())
}

/// The swell crosses the grid, and its reflections cross it again.
fn expected_periods(layout: &super::Layout) -> f64 {
    12.0 + 1.6 * layout.crossing()
}

impl super::Layout {
    /// About how long the solver takes on one core, if it has to solve every cell of the sea.
    #[cfg(feature = "cli")]
    pub fn seconds(&self) -> f64 {
        const SECONDS_A_CELL_STEP: f64 = 1.7e-9;
        let heights = &self.terrain.heights.data;
        let sea =
            heights.iter().filter(|height| f64::from(**height) < self.level).count() as f64 / heights.len() as f64;
        let steps = 1.6 * self.wavelength() / self.cell() * expected_periods(self);
        let waves = self.waves.iter().filter(|wave| wave.amplitude > 0.0).count() as f64;
        SECONDS_A_CELL_STEP * (0.3 + 0.7 * sea) * (self.region.size[0] * self.region.size[1]) as f64 * steps * waves
    }
}

/// The open sea's wave in a cell.
pub fn plane_wave(bed: &Bed, wave: &SwellWave, cell: usize) -> Complex32 {
    Complex32::cis(bed.position(cell).dot(wave.wavevector.into()).rem_euclid(TAU) as f32)
}

fn cells(bed: &Bed) -> Vec<Cell> {
    let (omega, width) = (bed.layout.waves[0].omega, bed.depth.size[0]);
    // A beach absorbs over about two wavelengths. Over more, too little would be left to time the swash by.
    let beach_cells = (1.8 * TAU / bed.dispersion(omega, 0.5 * bed.beach_depth).wavenumber / bed.layout.cell()) as f32;
    let offshore = distances(bed.depth.size, |index| bed.depth.data[index] <= 0.0);
    let cell = |index: usize| {
        let (depth, sponge) = (bed.depth.data[index], bed.sponge.data[index]);
        let beach = 1.0 - (depth / bed.beach_depth).max(offshore.data[index] / beach_cells).min(1.0);
        let dispersion = bed.dispersion(omega, depth);
        let faces = [(0, index), (1, index), (0, index.wrapping_sub(1)), (1, index.wrapping_sub(width))];
        let walls = faces.iter().filter(|(axis, face)| bed.is_open[*axis].get(*face) != Some(&true)).count() as f32;
        let absorbed = SPONGE * sponge * sponge + BEACH * beach * beach;
        let damping = absorbed * omega as f32 + CLIFF * walls * (dispersion.phase_speed / bed.layout.cell()) as f32;
        let (depth, amplitude) = (depth.max(0.5 * bed.least_depth), bed.layout.amplitude() as f32);
        Cell { index, depth, stiffening: dispersion.stiffening(), damping, amplitude, age: 0.0 }
    };
    (0..bed.depth.data.len()).into_par_iter().filter(|index| bed.is_solved(*index)).map(cell).collect()
}

impl Cell {
    /// It follows the waves ever more slowly. Over a long shallow stretch, their height and their speed would else chase each other.
    fn observe(&mut self, amplitude: f32, in_the_open: f32) {
        self.age += f32::from(self.age > 0.0 || amplitude > 0.05 * in_the_open);
        self.amplitude += 0.5 * (amplitude - self.amplitude) / (1.0 + self.age / 6.0);
    }

    /// A broken wave loses energy until it is stable again. Dally, Dean and Dalrymple, "Wave height variation across beaches of
    /// arbitrary profile", 1985. `open` is the stiffness of the open sea, where the waves keep their linear speed.
    fn medium(&self, open: f32) -> [f32; 2] {
        const STABLE: f32 = 0.45;
        // A line through their curve. A steeper onset would reflect.
        let decay = (0.4 * (2.0 * self.amplitude / self.depth - STABLE)).clamp(0.0, 0.2);
        [
            self.damping + decay * (GRAVITY as f32 / self.depth).sqrt(),
            stiffness(self.stiffening, self.amplitude, self.depth) / open,
        ]
    }
}

impl Wave {
    fn new(bed: &Bed, cells: &[Cell], wave: SwellWave) -> Self {
        let (size, cell) = (bed.depth.size, bed.layout.cell());
        let mut stepper = Stepper::new(size, |index| bed.is_solved(index).then(|| bed.sponge.data[index] > 0.0));
        // p and k², each with what makes up for the stencil's error.
        let coefficients = |own: &Cell| {
            let dispersion = bed.dispersion(wave.omega, own.depth);
            let square = (dispersion.wavenumber * cell).powi(2);
            [dispersion.phase_speed * dispersion.group_speed / (1.0 - square / 8.0), square * (1.0 - square / 16.0)]
                .map(|value| value as f32)
        };
        let (coefficients, mut conductance): (Vec<[f32; 2]>, _) =
            (cells.par_iter().map(coefficients).collect(), vec![0.0; size[0] * size[1]]);
        cells.iter().zip(&coefficients).for_each(|(own, [p, _])| conductance[own.index] = *p);
        for (axis, own) in
            cells.iter().flat_map(|own| [(0, own.index), (1, own.index)]).filter(|(axis, own)| bed.is_open[*axis][*own])
        {
            let (here, next, at) = (conductance[own], conductance[own + [1, size[0]][axis]], stepper.index(own));
            stepper.faces[axis][at] = 2.0 * here * next / (here + next);
        }
        let faces = |index: usize| {
            let steps = [(0, 1), (1, size[0])].into_iter();
            let both = steps.flat_map(move |(axis, step)| {
                [(axis, index, index + step), (axis, index.wrapping_sub(step), index.wrapping_sub(step))]
            });
            both.filter(|(axis, face, _)| bed.is_open[*axis].get(*face) == Some(&true))
                .map(|(axis, face, other)| (stepper.faces[axis][stepper.index(face)], other))
        };
        // Courant's limit for the longest waves, with room for high ones to run faster.
        let least = coefficients.iter().map(|[_, square]| *square).fold(f32::MAX, f32::min);
        let quarter = (0.25 * TAU / (0.65 * f64::from(least).sqrt())).ceil();
        let turn = (2.0 * (0.125 * TAU / quarter).sin()).powi(2) as f32;
        let constants = |(own, [p, square]): (&Cell, &[f32; 2])| {
            // A cell between rocks may have no open face.
            let conductance = faces(own.index).map(|(face, _)| face).sum::<f32>().max(1e-9);
            (stepper.index(own.index), turn / (square * p), 1.98 / conductance)
        };
        let incident = Incident::new(bed, wave);
        let forced = |own: &Cell| {
            let (here, sponge) = (incident.at(own.index), bed.sponge.data[own.index]);
            SpongeCell {
                at: stepper.index(own.index),
                incident: here,
                pull: faces(own.index).map(|(face, other)| face * (incident.at(other) - here)).sum(),
                damping: SPONGE * sponge * sponge * bed.layout.waves[0].omega as f32,
                exactness: smoothstep(0.4, 0.9, sponge.into()) as f32,
            }
        };
        Self {
            amplitude: wave.amplitude as f32,
            omega: wave.omega,
            quarter: quarter as usize,
            steps: 0,
            cells: cells.par_iter().zip(&coefficients).map(constants).collect(),
            sponge: cells.par_iter().filter(|own| bed.sponge.data[own.index] > 0.0).map(forced).collect(),
            heights: vec![Complex32::ZERO; cells.len()],
            stepper,
            is_settled: false,
        }
    }

    /// Runs one round. `main` is the main wave's amplitude.
    fn run(&mut self, media: &[[f32; 2]], main: f32, progress: Progress) -> Result<()> {
        let angle = 0.25 * TAU / self.quarter as f64;
        let (Stepper { gain, inertia, source, .. }, half_step) = (&mut self.stepper, (0.5 * angle / self.omega) as f32);
        for (&(at, usual, most), [damping, stiffness]) in self.cells.iter().zip(media) {
            let kept = 1.0 / (1.0 + damping * half_step);
            (gain[at], inertia[at]) = (kept * (usual * stiffness).min(most), 2.0 * kept - 1.0);
        }
        // At the sponge's far end the incident wave is made exact, so that the wall there sends nothing in. Nearer, that would
        // send in a wave from each corner, where those of two edges meet.
        let later = Complex32::cis(-angle as f32) - 1.0;
        for &SpongeCell { at, incident, pull, damping, exactness } in &self.sponge {
            let exact = incident * (later + inertia[at] * later.conj()) - gain[at] * pull;
            let drawn = incident * (later - later.conj()) * 0.5 * (1.0 + inertia[at]) * damping * half_step;
            let sent = drawn + exactness * (exact - drawn);
            (source[0][at], source[1][at]) = (sent.re, sent.im);
        }
        let mut heights = vec![Complex32::ZERO; self.cells.len()];
        for quarter in 1..=4 * ROUND {
            // The source rises over two periods, so that it sends out no other frequencies.
            let weight = |step: usize| {
                let (phase, rise) = (step as f64 * angle, smoothstep(0.0, 2.0 * TAU, step as f64 * angle));
                [phase.cos(), phase.sin()].map(|part| (rise * part) as f32)
            };
            let weights: Vec<[f32; 2]> = (self.steps..self.steps + self.quarter).map(weight).collect();
            weights
                .chunks(self.quarter.div_ceil(self.quarter.div_ceil(HALO)))
                .for_each(|weights| self.stepper.advance(weights));
            self.steps += self.quarter;
            progress.advance(0.0)?;
            if quarter > 4 * (ROUND - 1) {
                let (turn, now) = (0.5 * Complex32::I.powu(quarter as u32), self.stepper.heights());
                heights.iter_mut().zip(&self.cells).for_each(|(sum, (at, ..))| *sum += turn * now[*at]);
            }
        }
        let (before, least) =
            (std::mem::replace(&mut self.heights, heights), (SETTLED * main / self.amplitude).powi(2));
        let restless =
            self.heights.iter().zip(&before).filter(|(now, before)| (*now - *before).norm_sqr() > least).count();
        self.is_settled = self.steps > 12 * ROUND * self.quarter && (restless as f64) < RESTLESS * before.len() as f64;
        Ok(())
    }
}
