//! Where each spring's water ends up, and the lakes that it fills on its way.

use serde::{Deserialize, Serialize};

use super::ground::Ground;
use super::layout::Layout;
use super::solve::Flow;
use crate::math::filter::beside;

/// Where a spring's water leaves the land.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outlet {
    /// The world's (x, z) in metres.
    pub position: [f64; 2],
    /// Whether it enters the ocean there, and does not run over the terrain's edge.
    pub is_sea: bool,
}

/// A hollow that the springs have filled.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FilledLake {
    /// The world's (x, z) of a point in its middle, in metres.
    pub position: [f64; 2],
    /// The world's y of its surface.
    pub level: f64,
    /// Square metres.
    pub area: f64,
}

/// Visits the cells that can be reached from one, and that no earlier call has visited.
fn spread(flow: &Flow, start: usize, is_seen: &mut [bool], joins: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut cells = Vec::from_iter((!std::mem::replace(&mut is_seen[start], true)).then_some(start));
    let mut visited = 0;
    while let Some(&index) = cells.get(visited) {
        let open = beside(flow.depth.size, index).filter(|near| flow.depth.data[*near] > 0.0 && joins(index, *near));
        cells.extend(open.filter(|near| !std::mem::replace(&mut is_seen[*near], true)));
        visited += 1;
    }
    cells
}

fn position(flow: &Flow, index: usize) -> glam::DVec2 {
    flow.region.position(index % flow.region.size[0], index / flow.region.size[0])
}

/// For each spring, the strongest outflow of the water that it is part of.
pub fn outlets(ground: &Ground, flow: &Flow) -> Vec<Option<Outlet>> {
    let (grid, width) = (ground.bed.size, flow.region.size[0]);
    let outflow = |index: usize| {
        let cell = [index % width, index / width];
        let over_edge = |axis: usize| match cell[axis].wrapping_add_signed(flow.corner[axis]) {
            0 => -flow.flux[axis].data[index],
            last if last + 1 == grid[axis] => flow.flux[axis].data[index],
            _ => 0.0,
        };
        let flux = flow.flux[0].data[index].hypot(flow.flux[1].data[index]);
        if flow.is_sea[index] { flux } else { over_edge(0).max(over_edge(1)) }
    };
    let (mut is_seen, mut found) = (vec![false; flow.is_sea.len()], Vec::new());
    let starts: Vec<usize> = ground.layout.springs.iter().map(|(position, _)| flow.region.nearest(*position)).collect();
    for start in &starts {
        let cells = spread(flow, *start, &mut is_seen, |from, _| !flow.is_sea[from]);
        let strongest =
            cells.iter().filter(|index| outflow(**index) > 0.0).max_by(|a, b| outflow(**a).total_cmp(&outflow(**b)));
        let outlet =
            strongest.map(|index| Outlet { position: position(flow, *index).into(), is_sea: flow.is_sea[*index] });
        found.extend(cells.into_iter().filter(|index| starts.contains(index)).map(|index| (index, outlet)));
    }
    starts.iter().map(|start| found.iter().find(|(index, _)| index == start).and_then(|(_, outlet)| *outlet)).collect()
}

/// The largest first. A pool in a stream's bed is none.
pub fn lakes(ground: &Ground, flow: &Flow) -> Vec<FilledLake> {
    const LEAST_CELLS: usize = 64;
    const LEAST_DEPTH: f32 = 0.3;
    const LEVEL_WITHIN: f32 = 0.03;
    let (region, mut is_seen) = (ground.layout.region, vec![false; flow.is_sea.len()]);
    let level = |index: usize| flow.bed.data[index] + flow.depth.data[index];
    let lake = |hollow: usize| {
        let place = |index: usize| region.position(index % region.size[0], index / region.size[0]);
        let mut own: Vec<usize> = ground.hollows.cells(hollow).map(|index| flow.region.nearest(place(index))).collect();
        let is_deep = |index: &usize| ground.hollows.level(hollow) - flow.bed.data[*index] > LEAST_DEPTH;
        own.retain(|index| flow.depth.data[*index] > 0.0 && is_deep(index));
        own.sort_by(|a, b| level(*a).total_cmp(&level(*b)));
        let start = *own.get(own.len() / 2)?;
        let cells = spread(flow, start, &mut is_seen, |_, to| {
            (level(to) - level(start)).abs() < LEVEL_WITHIN && !flow.is_sea[to]
        });
        let middle = cells.iter().map(|index| position(flow, *index)).sum::<glam::DVec2>() / cells.len() as f64;
        let position = cells
            .iter()
            .map(|index| position(flow, *index))
            .min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)))?;
        let area = cells.len() as f64 * region.pixel.element_product();
        (cells.len() >= LEAST_CELLS).then(|| FilledLake { position: position.into(), level: level(start).into(), area })
    };
    let large = (0..ground.hollows.count()).filter(|hollow| ground.hollows.cells(*hollow).len() >= LEAST_CELLS);
    let mut lakes: Vec<FilledLake> = large.filter_map(lake).collect();
    lakes.sort_by(|a, b| b.area.total_cmp(&a.area));
    lakes
}

pub fn flood_warning(layout: &Layout, lakes: &[FilledLake]) -> Option<String> {
    const MUCH: f64 = 0.25;
    let &FilledLake { position: [x, z], level, area } = lakes.first()?;
    let share = area / layout.region.extent().element_product();
    (share > MUCH).then(|| {
        format!(
            "the springs flood {:.0}% of the terrain: the hollow at [{x:.0}, {z:.0}] spills only as a lake of {:.2} ha at a level of {level:.2} m; cut an outlet in its rim, or move the spring",
            100.0 * share,
            area / 1e4
        )
    })
}
