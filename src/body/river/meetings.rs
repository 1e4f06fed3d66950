//! Where a river meets a lake, the sea or another river, and takes its level.

use std::ops::Range;

use rayon::prelude::*;

use super::station::Station;
use crate::body::Body;
use crate::body::outline::{Outline, bounds, signed_distance};
use crate::math::grid::smoothstep;

/// Where a river meets a lake.
#[derive(Clone, Copy, Debug)]
pub struct LakeEnd {
    /// The lake's index among the bodies.
    pub lake: usize,
    /// The station at the lake's shore.
    pub station: Station,
}

/// The warning for a river that was this many metres above other water.
pub fn bent(name: &str, verb: &str, step: f64, water: &str) -> Option<String> {
    let side = if step > 0.0 { "above" } else { "below" };
    (step.abs() > 0.5).then(|| {
        format!(
            "river {name:?} {verb} {:.1} m {side} {water}, and is bent to meet it; give it that level there",
            step.abs()
        )
    })
}

/// Gives some stations a level, and bends those within two widths of them to it. Returns how far the last was above that.
pub fn bend(stations: &mut [Station], inside: Range<usize>, level: f64) -> f64 {
    let (entry, exit) = (stations[inside.start], stations[inside.end - 1]);
    for (index, station) in stations.iter_mut().enumerate() {
        let edge = if index < inside.start { entry } else { exit };
        let nearness = smoothstep(2.0 * edge.width, 0.0, (station.distance - edge.distance).abs());
        station.level = if inside.contains(&index) { level } else { station.level + nearness * (level - edge.level) };
    }
    exit.level - level
}

fn touches(outlines: &[Outline], station: &Station) -> bool {
    signed_distance(outlines, station.position) > -0.5 * station.width
}

/// Gives it the level of each lake that it passes through. Returns those, each with the station there and its old height above it.
pub fn cross_lakes(stations: &mut [Station], lakes: &[(&[Outline], &Body)]) -> Vec<(usize, Station, f64)> {
    /// Metres. A river that is higher than this passes over the lake, as an aqueduct does.
    const HIGHEST: f64 = 3.0;
    let mut found = Vec::new();
    for (lake, (outlines, body)) in lakes.iter().enumerate() {
        let [low, high] = bounds(outlines.iter().flat_map(|outline| &outline.0).copied());
        let is_in = |station: &Station| {
            let is_near = station.position.cmpge(low).all() && station.position.cmple(high).all();
            is_near && outlines.iter().filter(|outline| outline.contains(station.position)).count() % 2 == 1
        };
        let (are_in, mut start): (Vec<bool>, usize) = (stations.par_iter().map(is_in).collect(), 0);
        for run in are_in.chunk_by(|a, b| a == b) {
            let (inside, middle) = (start..start + run.len(), stations[start + run.len() / 2]);
            start = inside.end;
            if run[0] && inside.start > 0 && inside.end < stations.len() && (middle.level - body.level).abs() < HIGHEST
            {
                bend(stations, inside, body.level);
                found.push((lake, middle, middle.level - body.level));
            }
        }
    }
    found
}

/// If the last station lies at or in a lake, gives the river the lake's level there. Returns where they meet, and the
/// metres by which the end was above the lake.
pub fn meet_lake(stations: &mut [Station], lakes: &[(&[Outline], &Body)]) -> Option<(LakeEnd, f64)> {
    let last = *stations.last()?;
    let step = |lake: usize| (last.level - lakes[lake].1.level).abs();
    let lake =
        (0..lakes.len()).filter(|lake| touches(lakes[*lake].0, &last)).min_by(|a, b| step(*a).total_cmp(&step(*b)))?;
    let shore = stations.iter().rposition(|station| !touches(lakes[lake].0, station)).map_or(0, |outside| outside + 1);
    let step = bend(stations, shore..stations.len(), lakes[lake].1.level);
    Some((LakeEnd { lake, station: stations[shore] }, step))
}
