//! From the solved fields to the maps `swell` and `swell2`.
//!
//! A game breaks the waves itself, so that it can scale them. In the surf the maps therefore hold the height that a wave
//! would have if it had not broken, and on land that of the nearest water.

use glam::Vec2;
use rayon::prelude::*;
use rustfft::num_complex::Complex32;

use super::solve::{Field, plane_wave, solve};
use super::{Bed, WAVE_COUNT};
use crate::control::Progress;
use crate::error::Result;
use crate::image::texture::Frame;
use crate::math::filter::{blurred, distances};
use crate::math::grid::{Grid, smoothstep};

/// The steps in which the maps are stored. Any container holds them exactly, so a later bake can take them over.
const STEPS: f32 = 256.0;

/// A value as the maps hold it.
pub fn rounded(value: f32) -> f32 {
    (value.clamp(-8.0, 8.0) * STEPS).round() / STEPS + 0.0
}

/// Each wave's complex factor on the open sea's, and then the heading.
pub fn swell_maps(bed: &Bed, progress: Progress) -> Result<[Frame; 2]> {
    let mut fields = solve(bed, progress.part(0.9))?;
    let mut headings = headings(bed, &fields);
    let gains = unbroken_gains(bed, &fields, &headings);
    fields.iter_mut().for_each(|field| field.iter_mut().zip(&gains.data).for_each(|(height, gain)| *height *= gain));
    progress.advance(0.05)?;
    carry_ashore(bed, &mut fields, &mut headings);
    let (size, waves) = (bed.depth.size, &bed.layout.waves);
    let plane = |value: &(dyn Fn(usize) -> f32 + Sync), open: f32| {
        Grid::from_fn(size, |x, y| {
            let (index, share) = (y * size[0] + x, smoothstep(0.0, 1.0, bed.sponge.at(x, y).into()) as f32);
            rounded(if share < 1.0 { value(index) * (1.0 - share) + open * share } else { open })
        })
    };
    let mut planes = Frame::new();
    for (wave, field) in waves.iter().zip(&fields) {
        let factor = |index: usize| {
            if wave.amplitude > 0.0 { field[index] * plane_wave(bed, wave, index).conj() } else { Complex32::ONE }
        };
        planes.extend([plane(&|index| factor(index).re, 1.0), plane(&|index| factor(index).im, 0.0)]);
    }
    let open = glam::DVec2::from(waves[0].wavevector).normalize().as_vec2();
    planes.extend([0, 1].map(|axis| plane(&|index| headings[index][axis], open[axis])));
    let second = planes.split_off(2 * (WAVE_COUNT - 1));
    progress.advance(0.05).map(|()| [planes, second])
}

/// A sum over the waves, each weighted by its energy in the open sea.
fn weighted(bed: &Bed, fields: &[Field], value: impl Fn(&Field) -> f32) -> f32 {
    bed.layout.waves.iter().zip(fields).map(|(wave, field)| wave.amplitude.powi(2) as f32 * value(field)).sum()
}

/// The way that the energy flows in each cell. Its length falls from 1 to 0 where the waves stand.
fn headings(bed: &Bed, fields: &[Field]) -> Vec<Vec2> {
    let size = bed.depth.size;
    let flux = |axis: usize| {
        let over_face =
            |index: usize| weighted(bed, fields, |field| (field[index].conj() * field[index + [1, size[0]][axis]]).im);
        blurred(
            &Grid::from_fn(
                size,
                |x, y| if bed.is_open[axis][y * size[0] + x] { over_face(y * size[0] + x) } else { 0.0 },
            ),
            1,
        )
    };
    let most = |x: usize, y: usize| {
        let (index, omega) = (y * size[0] + x, bed.layout.waves[0].omega);
        let turn = || (bed.dispersion(omega, bed.depth.data[index]).wavenumber * bed.layout.cell()).sin() as f32;
        if bed.is_solved(index) { turn() * weighted(bed, fields, |field| field[index].norm_sqr()) } else { 0.0 }
    };
    let ([along_x, along_z], most) = ([0, 1].map(flux), blurred(&Grid::from_fn(size, most), 1));
    let heading = |((x, z), most): ((&f32, &f32), &f32)| {
        let flux = Vec2::new(*x, *z);
        flux.normalize_or_zero() * smoothstep(0.1, 0.55, (flux.length() / (most + 1e-20)).into()) as f32
    };
    along_x.data.par_iter().zip(&along_z.data).zip(&most.data).map(heading).collect()
}

/// The factor that gives each cell of the surf the height with which its wave broke, grown by Green's law.
fn unbroken_gains(bed: &Bed, fields: &[Field], headings: &[Vec2]) -> Grid {
    const MOST_GAIN: f32 = 500.0;
    let size = bed.depth.size;
    let height = |index: usize| {
        if bed.is_solved(index) { 2.0 * weighted(bed, fields, |field| field[index].norm_sqr()).sqrt() } else { 0.0 }
    };
    let heights = Grid::from_fn(size, |x, y| height(y * size[0] + x));
    let depth = |index: usize| bed.depth.data[index].max(bed.least_depth);
    let surf = |index: usize| {
        let on_beach = 1.0 - smoothstep(0.8, 1.1, (bed.depth.data[index] / bed.beach_depth).into());
        if bed.is_solved(index) {
            smoothstep(0.42, 0.55, (heights.data[index] / depth(index)).into()).max(on_beach) as f32
        } else {
            0.0
        }
    };
    // What broke farther out than this many cells has become a new, smaller wave.
    let memory = (1.5 * bed.layout.wavelength() / bed.layout.cell()) as f32;
    let unbroken = |x: usize, y: usize| {
        let (start, mut place, mut way) = (y * size[0] + x, Vec2::new(x as f32, y as f32), Vec2::ZERO);
        let (mut index, mut best) = (start, heights.data[start]);
        for step in 1..(2.0 * memory) as usize {
            if surf(index) < 0.02 {
                break;
            }
            let [offshore_x, offshore_z] =
                [(1, x + 1 < size[0] && x > 0), (size[0], y + 1 < size[1] && y > 0)].map(|(stride, is_inside)| {
                    if is_inside && step == 1 {
                        bed.depth.data[start + stride] - bed.depth.data[start - stride]
                    } else {
                        0.0
                    }
                });
            way = (0.3 * Vec2::new(offshore_x, offshore_z).normalize_or_zero() + way - headings[index])
                .normalize_or_zero();
            place += way;
            let [column, row] = [0, 1].map(|axis| (place[axis].round() as usize).min(size[axis] - 1));
            index = row * size[0] + column;
            best = best.max(
                heights.data[index]
                    * (depth(index) / depth(start)).min(8.0).powf(0.25)
                    * (-(step as f32) / memory).exp(),
            );
        }
        best
    };
    let (wanted, water) = (
        blurred(&Grid::from_fn(size, unbroken), 1),
        blurred(&Grid::from_fn(size, |x, y| bed.is_solved(y * size[0] + x).into()), 1),
    );
    Grid::from_fn(size, |x, y| {
        let gain = wanted.at(x, y) / (water.at(x, y) * heights.at(x, y) + 1e-9);
        1.0 + surf(y * size[0] + x) * (gain.clamp(1.0, MOST_GAIN) - 1.0)
    })
}

/// Gives each cell of the land near the sea the waves of its neighbours that are nearer, a little later. They fade inland.
fn carry_ashore(bed: &Bed, fields: &mut [Field], headings: &mut [Vec2]) {
    /// Radians of delay for each cell.
    const DELAY: f32 = 0.3;
    let ([width, height], reach) =
        (bed.depth.size, (0.2 * bed.layout.wavelength() / bed.layout.cell()).max(4.0) as f32);
    let inland = distances(bed.depth.size, |index| bed.depth.data[index] > 0.0);
    let mut cells: Vec<usize> = (0..inland.data.len()).filter(|index| inland.data[*index] > 0.0).collect();
    for &index in &cells {
        fields.iter_mut().for_each(|field| field[index] = Complex32::ZERO);
        headings[index] = Vec2::ZERO;
    }
    cells.retain(|index| inland.data[*index] < reach);
    cells.sort_by(|a, b| inland.data[*a].total_cmp(&inland.data[*b]));
    let fade = |index: usize| 1.0 - smoothstep(0.4, 1.0, (inland.data[index] / reach).into()) as f32;
    for index in cells {
        let around = |at: usize, side: usize| at.saturating_sub(1)..(at + 2).min(side);
        let around =
            around(index / width, height).flat_map(|y| around(index % width, width).map(move |x| y * width + x));
        let nearer: Vec<usize> = around.filter(|near| inland.data[*near] < inland.data[index]).collect();
        let carried = |near: usize| {
            Complex32::from_polar(fade(index) / fade(near), DELAY * (inland.data[index] - inland.data[near]))
        };
        for field in fields.iter_mut() {
            let (sum, size) = nearer
                .iter()
                .map(|near| field[*near] * carried(*near))
                .fold((Complex32::ZERO, 0.0), |(sum, size), one| (sum + one, size + one.norm()));
            field[index] = Complex32::from_polar(size / nearer.len().max(1) as f32, sum.arg());
        }
        headings[index] = nearer.iter().map(|near| headings[*near]).sum::<Vec2>() / nearer.len().max(1) as f32;
    }
}
