//! From the mean flow to the maps of all streams: their level with its waterfalls, their shore, their current and their foam.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use rayon::prelude::*;

use super::layout::Layout;
use super::solve::Flow;
use crate::body::{BodyMaps, Current, contour, distance, falls, foam};
use crate::math::filter::{beside, pulled_and_pushed};
use crate::math::grid::{Grid, smoothstep};

const GRAVITY: f32 = 9.81;
/// Metres by which the level stays under dry ground, so that no edge floats.
const BURIED: f32 = 0.02;

/// Their level is the world's y, and they have no mesh.
pub fn finish(layout: &Layout, flow: Flow) -> BodyMaps {
    let Flow { region, bed, depth, flux, is_sea, .. } = flow;
    let (size, cell) = (region.size, layout.cell() as f32);
    let per_cell = |value: &(dyn Fn(usize) -> f32 + Sync)| Grid::from_fn(size, |x, y| value(y * size[0] + x));
    let wet: Vec<usize> = (0..depth.data.len()).into_par_iter().filter(|at| depth.data[*at] > 0.0).collect();
    // In the sea the current fades to nothing where it is no longer kept.
    let velocity = [0, 1].map(|axis| {
        per_cell(&|at| {
            let own = Vec2::new(flux[0].data[at], flux[1].data[at]) / depth.data[at].max(1e-3);
            own[axis] * if is_sea[at] { smoothstep(0.06, 0.2, own.length().into()) as f32 } else { 1.0 }
        })
    });
    drop(flux);
    let velocity = velocity.map(|own| sharpened(own, &wet, &depth));
    let sea = layout.sea.unwrap_or(0.0) as f32;
    let surface = |at: usize| if is_sea[at] && depth.data[at] == 0.0 { sea } else { bed.data[at] + depth.data[at] };
    let mut level = per_cell(&surface);
    let mut foam = born_foam(&wet, &level, &depth, &velocity, cell);
    add_waterfalls(&wet, &mut level, &depth, &velocity, cell);
    falls::add_plunges(&wet, &mut foam, &level, &depth, cell);
    let mut foam = foam.map(|foam| (layout.settings.foam as f32 * foam).min(1.0));

    let weights = per_cell(&|at| f32::from(depth.data[at] > 0.0));
    let far = pulled_and_pushed(&per_cell(&|at| weights.data[at] * level.data[at]), &weights);
    let onward = Grid::from_fn(size, |x, y| match weights.at(x, y) {
        0.0 => on_bank(&level, &weights, [x, y]).unwrap_or(far.at(x, y)),
        _ => level.at(x, y),
    });
    let under_ground = |at: usize| if is_sea[at] { sea } else { onward.data[at].min(bed.data[at] - BURIED) };
    let level = per_cell(&|at| if depth.data[at] > 0.0 { level.data[at] } else { under_ground(at) });
    // The depth and the flux of the water beside a dry cell.
    let beside_bank = |at: usize| {
        let near = || beside(size, at).filter(|near| depth.data[*near] > 0.0);
        let sums = near().map(|near| depth.data[near] * Vec3::new(1.0, velocity[0].data[near], velocity[1].data[near]));
        sums.sum::<Vec3>() / near().count().max(1) as f32
    };
    let banks: BTreeMap<usize, Vec3> = wet
        .iter()
        .flat_map(|at| beside(size, *at))
        .filter(|at| depth.data[*at] == 0.0)
        .map(|at| (at, beside_bank(at)))
        .collect();
    let mut wetness = per_cell(&|at| {
        if depth.data[at] > 0.0 { depth.data[at] } else { (level.data[at] - bed.data[at]).min(-BURIED) }
    });
    // The shore lies no nearer than a wet cell's edge. Bilinear look-ups up to it then add up to the solver's discharge.
    let (mut depth, mut velocity) = (depth, velocity);
    for (at, water) in banks {
        wetness.data[at] = wetness.data[at].max(-water.x);
        depth.data[at] = wetness.data[at].powi(2) / water.x;
        (velocity[0].data[at], velocity[1].data[at]) = (water.y / water.x, water.z / water.x);
    }
    let distances = distance::to_segments(contour::segments(&wetness, region), region);
    let shore = per_cell(&|at| distances.data[at].copysign(wetness.data[at]));

    let mut order = wet;
    order.par_sort_by(|a, b| level.data[*b].total_cmp(&level.data[*a]));
    order.retain(|at| velocity[0].data[*at].hypot(velocity[1].data[*at]) > 0.02);
    foam::carry_downstream(&mut foam, region, &velocity, &order);
    let (outlines, mesh) = Default::default();
    let current = Some(Current { flow: velocity, foam });
    BodyMaps { region, base_level: 0.0, shore, depth, current, level: Some(level), outlines, mesh }
}

/// Between two cells, the product of a bilinear depth and speed falls short of their discharge by a sixth of the product of their
/// steps. This makes up for that.
fn sharpened(mut speeds: Grid, wet: &[usize], depth: &Grid) -> Grid {
    let gain = |at: usize| {
        let near = beside(depth.size, at).filter(|near| depth.data[*near] > 0.0);
        let step = |near: usize| (depth.data[near] - depth.data[at]) / (depth.data[near] + depth.data[at]);
        near.map(|near| step(near) * (speeds.data[near] - speeds.data[at]) / 6.0).sum::<f32>()
    };
    let gains: Vec<f32> = wet.par_iter().map(|at| gain(*at)).collect();
    wet.iter().zip(gains).for_each(|(at, gain)| speeds.data[*at] += gain);
    speeds
}

/// The mean level of the nearest water, if there is some within two cells.
fn on_bank(level: &Grid, weights: &Grid, [x, y]: [usize; 2]) -> Option<f32> {
    let (mut sum, mut total) = (0.0, 0.0);
    for row in y.saturating_sub(2)..(y + 3).min(level.size[1]) {
        let columns = x.saturating_sub(2)..(x + 3).min(level.size[0]);
        for column in columns.filter(|column| weights.at(*column, row) > 0.0) {
            let weight = ((column.abs_diff(x).pow(2) + row.abs_diff(y).pow(2)) as f64).powi(-3);
            (sum, total) = (sum + weight * f64::from(level.at(column, row)), total + weight);
        }
    }
    (total > 0.0).then(|| (sum / total) as f32)
}

fn ramp(from: f64, to: f64, value: f32) -> f32 {
    smoothstep(from, to, value.into()) as f32
}

/// Coverage from 0 to 1: where the water falls, shoots, jumps or shears.
fn born_foam(wet: &[usize], level: &Grid, depth: &Grid, velocity: &[Grid; 2], cell: f32) -> Grid {
    let (mut foam, steps) = (Grid::zeros(level.size), [1, level.size[0]]);
    let flow = |at: usize| Vec2::new(velocity[0].data[at], velocity[1].data[at]);
    for &at in wet {
        // The change of a value over a metre, from the neighbours that are wet.
        let gradient = |value: &dyn Fn(usize) -> f32| {
            Vec2::from(steps.map(|step| {
                let [before, after] = [at - step, at + step].map(|near| if depth.data[near] > 0.0 { near } else { at });
                (value(after) - value(before)) / (cell * ((after - before) / step).max(1) as f32)
            }))
        };
        let (speed, way) = (flow(at).length(), flow(at).normalize_or_zero());
        let (faster, slope) = (gradient(&|at| flow(at).length()), -gradient(&|at| level.data[at]).dot(way));
        let froude = speed / (GRAVITY * depth.data[at]).sqrt();
        let falling = ramp(0.06, 0.8, slope) * ramp(0.3, 1.5, speed);
        let shooting = 0.4 * ramp(0.8, 1.8, froude) * ramp(0.8, 2.8, speed);
        let jumping = 0.9 * ramp(0.25, 2.5, -speed * faster.dot(way)) * ramp(0.5, 1.5, speed);
        let shearing = 0.25 * ramp(0.3, 1.5, faster.perp_dot(way).abs()) * ramp(0.5, 2.0, speed);
        // A film traps no air.
        foam.data[at] = falling.max(shooting).max(jumping).max(shearing) * ramp(0.005, 0.04, depth.data[at]);
    }
    foam
}

/// Water leaves a lip at its own speed, and falls on a parabola until it meets the stream again.
fn add_waterfalls(wet: &[usize], level: &mut Grid, depth: &Grid, velocity: &[Grid; 2], cell: f32) {
    let (solved, width) = (level.clone(), level.size[0]);
    for &lip in wet {
        let flow = Vec2::new(velocity[0].data[lip], velocity[1].data[lip]);
        let (start, way) = (Vec2::new((lip % width) as f32, (lip / width) as f32), flow.normalize_or_zero());
        for step in (1..).take_while(|_| flow.length() > 0.3) {
            let offset = (way * step as f32 / way.abs().max_element()).round();
            let (at, metres) =
                ((start.y + offset.y) as usize * width + (start.x + offset.x) as usize, cell * offset.dot(way));
            // The face of a lip lies half a cell on. A sheet falls at least as steeply as one in two, which no flow in a bed does for long.
            let fall = (0.5 * GRAVITY * ((metres - 0.5 * cell) / flow.length()).powi(2)).max(0.5 * metres);
            if depth.data[at] == 0.0 || solved.data[lip] - fall <= solved.data[at] {
                break;
            }
            level.data[at] = level.data[at].max(solved.data[lip] - fall);
        }
    }
}
