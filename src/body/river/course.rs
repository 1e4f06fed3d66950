//! A river's centre line, as it runs among the scene's other water.

use glam::DVec2;

use super::meetings::{LakeEnd, bend, bent, cross_lakes, meet_lake};
use super::station::{STATIONS_A_WIDTH, Station, part_banks, place, points, smooth_curve};
use crate::body::outline::{Outline, bounds, crossing};
use crate::body::{Body, River};
use crate::error::{Error, Result};
use crate::terrain::Terrain;

/// Widths that the channel runs on straight beyond an end, so that the flow there is even. In a lake, it fades out over more.
const RUN_OUT: f64 = 0.5;
pub const RUN_OUT_IN_LAKE: f64 = 3.0;

#[derive(Debug)]
pub struct Course {
    pub river: River,
    /// They include the run-out beyond each end.
    pub stations: Vec<Station>,
    /// The source and the mouth, each with the unit vector that points out of the river.
    pub ends: [(Station, DVec2); 2],
    pub lakes: [Option<LakeEnd>; 2],
    /// The indices of all lakes that it starts in, ends in or passes through.
    pub crossed: Vec<usize>,
    /// The index among the rivers of the one that it flows into.
    pub host: Option<usize>,
}

impl Course {
    /// `tide` is added to every level. The keys in errors are the river's own.
    pub fn new(
        river: &River,
        tide: f64,
        lakes: &[(&[Outline], &Body)],
        sea: Option<(&Terrain, f64)>,
        warnings: &mut Vec<String>,
    ) -> Result<Self> {
        let (name, points) = (&river.name, points(river, tide)?);
        let place = |station: &Station| place(river, station);
        let mut stations = smooth_curve(&points).ok_or_else(|| {
            Error::setting(
                "path",
                format!("river {name:?} is too long for its width; widen it, or split it into several"),
            )
        })?;
        let segments: Vec<_> = stations.array_windows().map(|[a, b]| (a.position, b.position)).collect();
        if let Some([a, b]) = crossing(&segments, |a, b| b == a + 1) {
            let problem = format!(
                "river {name:?} crosses itself after {} and {}; move a point",
                place(&stations[a]),
                place(&stations[b])
            );
            return Err(Error::setting("path", problem));
        }
        if let Some(station) = part_banks(&mut stations) {
            let problem =
                format!("river {name:?} runs into itself after {}; move a point, or narrow it there", place(&station));
            return Err(Error::setting("path", problem));
        }
        let mut crossed = Vec::new();
        for (lake, entry, step) in cross_lakes(&mut stations, lakes) {
            crossed.push(lake);
            warnings.extend(bent(
                name,
                &format!("passes {}", place(&entry)),
                step,
                &format!("lake {:?}", lakes[lake].1.name),
            ));
        }
        let in_sea = |(terrain, level): (&Terrain, f64)| {
            let shore =
                stations.iter().rposition(|station| f64::from(terrain.height_at(station.position)) >= level)? + 1;
            (shore < stations.len()).then_some((shore, level))
        };
        // One that is drawn to go under the sea is cut off by that.
        if let Some((shore, level)) =
            sea.and_then(in_sea).filter(|(_, level)| stations[stations.len() - 1].level > *level)
        {
            let inside = shore..stations.len();
            warnings.extend(bent(name, "ends", bend(&mut stations, inside, level), "the sea"));
        }
        // Each pass deals with the last station, and then turns the list round.
        let mut pass = |verb: &str| {
            stations.reverse();
            let lake = meet_lake(&mut stations, lakes).map(|(end, step)| {
                warnings.extend(bent(name, verb, step, &format!("lake {:?}", lakes[end.lake].1.name)));
                crossed.push(end.lake);
                end
            });
            (run_out(&mut stations, if lake.is_some() { RUN_OUT_IN_LAKE } else { RUN_OUT }), lake)
        };
        let ((source, source_lake), (mouth, mouth_lake)) = (pass("starts"), pass("ends"));
        crossed.sort_unstable();
        crossed.dedup();
        let (ends, lakes) = ([source, mouth], [source_lake, mouth_lake]);
        Ok(Self { river: river.clone(), stations, ends, lakes, crossed, host: None })
    }

    /// The index of the lake whose look it takes: the one that it ends in, or else the one that it starts in.
    pub fn lake_of_look(&self) -> Option<usize> {
        self.lakes[1].or(self.lakes[0]).map(|end| end.lake)
    }

    pub fn mouth_level(&self) -> f64 {
        self.ends[1].0.level
    }

    pub fn bounds(&self) -> [DVec2; 2] {
        bounds(self.stations.iter().flat_map(|station| [-0.5, 0.5].map(|side| station.position + side * station.width)))
    }

    pub fn least_width(&self) -> f64 {
        self.stations.iter().map(|station| station.width).fold(f64::MAX, f64::min)
    }

    /// Metres: the radius of its smallest rock, within limits that its width sets.
    pub fn finest_detail(&self) -> f64 {
        self.river
            .rocks
            .iter()
            .map(|rock| rock[2])
            .fold(self.least_width() / 4.0, f64::min)
            .max(self.least_width() / 12.0)
    }

    /// Square metres of its channel.
    pub fn area(&self) -> f64 {
        self.stations.array_windows().map(|[a, b]| a.width * (b.distance - a.distance)).sum()
    }
}

/// Adds stations straight on from the last one, for this many widths. Returns that one, and the direction.
fn run_out(stations: &mut Vec<Station>, widths: f64) -> (Station, DVec2) {
    let (before, last) = (stations[stations.len() - 2], stations[stations.len() - 1]);
    let (direction, sign) =
        ((last.position - before.position).normalize_or(DVec2::X), (last.distance - before.distance).signum());
    let lengths = (1..=(widths * STATIONS_A_WIDTH) as u32).map(|step| f64::from(step) * last.width / STATIONS_A_WIDTH);
    stations.extend(lengths.map(|length| Station {
        position: last.position + length * direction,
        distance: last.distance + sign * length,
        ..last
    }));
    (last, direction)
}
