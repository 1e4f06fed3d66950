//! A river's flow, from a stream function ψ with ∇·(∇ψ / conveyance) = 0.
//!
//! ψ is 0 on one bank, 1 on the other, and one unknown constant on each rock. The velocity is the curl of ψ over the depth,
//! so the discharge is the same through every cross-section, and no water crosses a bank. Conveyance is the depth times a
//! factor that slows the water by banks and rocks. Banks lie between pixels, as in Gibou, Fedkiw, Cheng and Kang, 2002.

use super::channel::Channel;
use super::course::Course;
use crate::error::{Error, Result};
use crate::math::grid::Grid;
use crate::math::poisson::System;

/// The share of the midstream depth below which the bed counts as no shallower.
const SHALLOWEST: f64 = 0.2;

/// What ψ is at a pixel.
#[derive(Clone, Copy, PartialEq)]
enum Cell {
    /// Beyond an end, where water comes and goes freely.
    Open,
    /// A bank, or a rock that touches it. ψ is 0 or 1.
    Bank(bool),
    Rock(u32),
    Water(u32),
}

/// Metres a second along x and z. It is 0 on land and in rocks.
pub fn solve(course: &Course, channel: &Channel) -> Result<[Grid; 2]> {
    let (mut system, size) = (System::default(), channel.region.size);
    let cells = classify(course, channel, &mut system)?;
    let depth =
        |at: usize| channel.of_stations(course, at, |station| station.depth) * channel.profile(at).max(SHALLOWEST);
    let conveyance = |at: usize| {
        let from_banks = (1.0 - f64::from(channel.across.data[at]).powi(2)).max(0.0).sqrt();
        depth(at) * (0.15 + 0.85 * from_banks) * (1.0 - f64::from(channel.shelter.data[at]))
    };
    // The share of the way from a pixel of water to its neighbour that is water.
    let wet_share = |from: usize, to: usize| {
        let [here, there] = [from, to].map(|at| channel.bank.data[at].min(channel.obstacle.data[at]));
        if there < 0.0 { f64::from(here / (here - there)).max(0.05) } else { 1.0 }
    };
    // The region's margin is land, so all water has four neighbours.
    let water = || {
        cells
            .iter()
            .enumerate()
            .filter_map(|(at, cell)| if let Cell::Water(own) = cell { Some((at, *own)) } else { None })
    };
    for (at, own) in water() {
        for next in [at - 1, at + 1, at - size[0], at + size[0]] {
            let to_edge = || 1.0 / (conveyance(at) * wet_share(at, next));
            match cells[next] {
                Cell::Water(other) if next > at => system.tie(own, other, 2.0 / (conveyance(at) + conveyance(next))),
                Cell::Rock(other) => system.tie(own, other, to_edge()),
                Cell::Bank(side) => system.tie_to_value(own, side.into(), to_edge()),
                Cell::Water(_) | Cell::Open => {}
            }
        }
    }
    let solution = system.solve();
    let mut flow = [Grid::zeros(size), Grid::zeros(size)];
    for (at, own) in water() {
        let toward = |next: usize| match cells[next] {
            Cell::Open => (solution[own as usize], 0.0),
            Cell::Bank(side) => (side.into(), wet_share(at, next)),
            Cell::Rock(other) | Cell::Water(other) => (solution[other as usize], wet_share(at, next)),
        };
        let discharge = channel.of_stations(course, at, |station| station.discharge);
        let [along_x, along_z] = [1, size[0]].map(|step| {
            let ((before, back), (after, on)) = (toward(at - step), toward(at + step));
            (after - before) / (back + on).max(0.5) * discharge / (channel.region.pixel.x * depth(at))
        });
        [flow[0].data[at], flow[1].data[at]] =
            glam::dvec2(along_z, -along_x).clamp_length_max(course.fastest()).as_vec2().into();
    }
    Ok(flow)
}

/// Gives each pixel of water an unknown, and each group of rocks that touch one between them.
fn classify(course: &Course, channel: &Channel, system: &mut System) -> Result<Vec<Cell>> {
    let (region, last) = (channel.region, (course.stations.len() - 1) as f32);
    let cell_of = |at: usize| [at % region.size[0], at / region.size[0]];
    let is_rock = |at: usize| channel.obstacle.data[at] <= 0.0;
    let classified = |at: usize| match channel.along.data[at] {
        along if along <= 0.0 || along >= last => Cell::Open,
        _ if channel.bank.data[at] <= 0.0 => Cell::Bank(channel.across.data[at] > 0.0),
        _ if is_rock(at) => Cell::Rock(u32::MAX),
        _ => Cell::Water(system.add(cell_of(at).map(|at| at as u32))),
    };
    let mut cells: Vec<Cell> = (0..channel.bank.data.len()).map(classified).collect();
    for first in 0..cells.len() {
        if cells[first] != Cell::Rock(u32::MAX) {
            continue;
        }
        let (mut group, mut touches, mut visited) = (vec![first], [false; 2], 0);
        cells[first] = Cell::Open;
        while let Some(&at) = group.get(visited) {
            for next in [at - region.size[0], at, at + region.size[0]].into_iter().flat_map(|row| row - 1..=row + 1) {
                match cells[next] {
                    Cell::Bank(side) if channel.bank.data[next] <= 0.0 => touches[usize::from(side)] = true,
                    Cell::Rock(u32::MAX) => {
                        cells[next] = Cell::Open;
                        group.push(next);
                    }
                    _ => {}
                }
            }
            visited += 1;
        }
        let cell = match touches {
            [true, true] => return Err(dam(course, region.position(cell_of(first)[0], cell_of(first)[1]))),
            [false, false] => Cell::Rock(system.add(cell_of(first).map(|at| at as u32))),
            [_, side] => Cell::Bank(side),
        };
        group.into_iter().for_each(|at| cells[at] = cell);
    }
    Ok(cells)
}

fn dam(course: &Course, position: glam::DVec2) -> Error {
    let (river, gap) = (&course.river, |[x, z, radius]: &[f64; 3]| position.distance([*x, *z].into()) - radius);
    let index =
        (0..river.rocks.len()).min_by(|a, b| gap(&river.rocks[*a]).total_cmp(&gap(&river.rocks[*b]))).unwrap_or(0);
    let problem = format!(
        "rock {index} {:?} dams river {:?}, alone or with those that it touches; leave a gap of 2 pixels of `resolution` or more",
        river.rocks[index], river.name
    );
    Error::setting(format!("rocks.{index}"), problem)
}
