//! From a river's path to closely spaced stations on a smooth curve.

use std::collections::HashMap;

use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};

use crate::body::River;
use crate::body::outline::{on_spline, spline_rate};
use crate::error::{Result, require};
use crate::math::grid::smoothstep;

/// The share of a cross-section's width times its midstream depth that is water.
pub const FULLNESS: f64 = 0.8;
const MAX_POINTS: usize = 10_000;
const MAX_ROCKS: usize = 10_000;
const MAX_STATIONS: f64 = 200_000.0;
/// Metres. A point that lies less than this under the last is the same point.
const LEAST_FALL: f64 = 0.05;
pub const STATIONS_A_WIDTH: f64 = 8.0;

/// One cross-section. Lengths are metres.
#[derive(Clone, Copy, Debug)]
pub struct Station {
    pub position: DVec2,
    pub level: f64,
    pub width: f64,
    pub depth: f64,
    /// From the source, along the centre line.
    pub distance: f64,
    /// The index of the last point of the path at or before it.
    pub point: usize,
    /// Cubic metres a second.
    pub discharge: f64,
}

/// The point of a river's path before a station, for a message.
pub fn place(river: &River, station: &Station) -> String {
    format!("point {} {:?}", station.point, river.path[station.point])
}

/// The path's distinct points, checked.
pub fn points(River { name, path, width, depth, rocks, speed, .. }: &River, tide: f64) -> Result<Vec<Station>> {
    require!(path.len() <= MAX_POINTS, "path", "river {name:?} has over {MAX_POINTS} points; simplify it");
    require!(rocks.len() <= MAX_ROCKS, "rocks", "river {name:?} has over {MAX_ROCKS} rocks; use fewer");
    for (key, values) in [("width", width), ("depth", depth)] {
        let (count, points) = (values.len(), path.len());
        require!(
            count == 1 || count == points.max(1),
            key,
            "river {name:?} has {points} points, but {count} numbers for its {key}; give one number, or one for each point"
        );
        for (index, (value, point)) in values.iter().zip(path).enumerate() {
            require!(
                *value >= 0.001,
                key,
                "river {name:?} has a {key} of {value} at point {index} {point:?}; give at least 0.001 m"
            );
        }
    }
    for (index, rock) in rocks.iter().enumerate() {
        require!(
            rock[2] > 0.0,
            format!("rocks.{index}"),
            "rock {index} {rock:?} of river {name:?} has no size; give [x, z, radius], with a radius above 0"
        );
    }
    let discharge = speed * FULLNESS * width[0] * depth[0];
    let station = |(point, [x, level, z]): (usize, &[f64; 3])| {
        let [width, depth] = [width, depth].map(|values| values[point % values.len()]);
        Station { position: DVec2::new(*x, *z), level: level + tide, width, depth, distance: 0.0, point, discharge }
    };
    let mut points: Vec<Station> = path.iter().enumerate().map(station).collect();
    let is_at = |a: &Station, b: &Station| a.position.distance(b.position) < 0.05 * b.width;
    points.dedup_by(|a, b| is_at(a, b) && b.level - a.level < LEAST_FALL);
    // A point under the last is the foot of a fall, which the water reaches a little farther on.
    for foot in 1..points.len() {
        let (lip, next) = (points[foot - 1], points[foot..].iter().find(|next| !is_at(next, &points[foot - 1])));
        let before = points[..foot].iter().rfind(|before| !is_at(before, &lip));
        let onward =
            next.map(|next| next.position - lip.position).or(before.map(|before| lip.position - before.position));
        if is_at(&points[foot], &lip) {
            let flight = speed.max(1.0) * (2.0 * (lip.level - points[foot].level).max(0.0) / 9.81).sqrt();
            points[foot].position =
                lip.position + (0.4 * onward.unwrap_or_default()).clamp_length_max(flight.max(0.1 * lip.width));
        }
    }
    points.dedup_by(|a, b| a.position.distance(b.position) < 1e-4);
    let found = path.first().map_or("no points".into(), |point| format!("only the point {point:?}"));
    require!(points.len() >= 2, "path", "river {name:?} has {found}; give at least 2, as [x, level, z]");
    Ok(points)
}

/// Positions follow a centripetal Catmull-Rom spline, which has no loop within a span. Levels, widths and depths follow a
/// monotone cubic (Fritsch and Butland, 1984), which never overshoots. `None` if that takes too many stations.
pub fn smooth_curve(points: &[Station]) -> Option<Vec<Station>> {
    let values = |index: usize| DVec3::new(points[index].level, points[index].width, points[index].depth);
    let chord = |span: usize| points[span].position.distance(points[span + 1].position);
    let count = |span: usize| {
        (STATIONS_A_WIDTH * chord(span) / points[span].width.min(points[span + 1].width))
            .ceil()
            .max(if (points[span].level - points[span + 1].level).abs() > chord(span) { 8.0 } else { 2.0 })
    };
    let spans = 0..points.len() - 1;
    if spans.clone().map(count).sum::<f64>() > MAX_STATIONS {
        return None;
    }
    // The position's rate of change with the spline's parameter, and the other values' with distance.
    let rates = |index: usize| {
        let [p, q] = [index.saturating_sub(1), index.min(spans.end - 1)]
            .map(|span| (values(span + 1) - values(span)) / chord(span));
        let around = [index.saturating_sub(1), index, (index + 1).min(spans.end)].map(|index| points[index].position);
        (spline_rate(around), DVec3::select((p * q).cmpgt(DVec3::ZERO), 2.0 * p * q / (p + q), DVec3::ZERO))
    };
    let mut stations = vec![points[0]];
    for span in spans.clone() {
        let [(start_way, start_rates), (end_way, end_rates)] = [span, span + 1].map(rates);
        for share in (1..=count(span) as usize).map(|step| step as f64 / count(span)) {
            let (eased, [leaving, arriving]) =
                (smoothstep(0.0, 1.0, share), [1.0 - share, -share].map(|factor| factor * share * (1.0 - share)));
            let position = on_spline((points[span].position, points[span + 1].position), [start_way, end_way], share);
            let value = values(span).lerp(values(span + 1), eased)
                + chord(span) * (leaving * start_rates + arriving * end_rates);
            let (last, [width, depth]) = (stations[stations.len() - 1], value.yz().into());
            let distance = last.distance + last.position.distance(position);
            stations.push(Station {
                position,
                level: value.x,
                width,
                depth,
                distance,
                ..points[span + usize::from(share == 1.0)]
            });
        }
    }
    Some(stations)
}

/// Narrows it where its banks would overlap, as in a hairpin. Returns a station at which that leaves too little.
pub fn part_banks(stations: &mut [Station]) -> Option<Station> {
    /// The most of the way between two reaches that is water.
    const WATER: f64 = 0.75;
    let (given, side) = (stations.to_vec(), stations.iter().map(|station| station.width).fold(0.0, f64::max));
    let cell = |station: &Station| (station.position / side).floor().as_i64vec2();
    // Stations that lie closer than this add nothing.
    let (mut sparse, mut cells) = (given.clone(), HashMap::<_, Vec<_>>::new());
    sparse.dedup_by(|next, kept| next.distance - kept.distance < side / 16.0);
    sparse.iter().for_each(|station| cells.entry(cell(station)).or_default().push(station));
    for (station, own) in stations.iter_mut().zip(&given) {
        let around = (0..9).filter_map(|near| cells.get(&(cell(own) + I64Vec2::new(near % 3 - 1, near / 3 - 1))));
        for other in around.flatten() {
            let (apart, along) = (own.position.distance(other.position), (own.distance - other.distance).abs());
            let mean = 0.5 * (own.width + other.width);
            if along > 2.0 * mean && along > 2.0 * apart && apart < mean {
                station.width = station.width.min(own.width * WATER * apart / mean);
            }
        }
    }
    let squeezed =
        given.iter().zip(&*stations).find(|(given, now)| now.width < 0.25 * given.width).map(|(given, _)| *given);
    // It narrows gently on the way there.
    let is_narrowed: Vec<bool> = given.iter().zip(&*stations).map(|(given, now)| now.width < given.width).collect();
    for order in [Vec::from_iter(0..given.len()), (0..given.len()).rev().collect()] {
        let mut most = f64::INFINITY;
        for [before, index] in order.array_windows().copied() {
            most = if is_narrowed[before] { stations[before].width } else { most };
            most += 0.15 * (given[index].distance - given[before].distance).abs();
            stations[index].width = stations[index].width.min(most);
        }
    }
    squeezed
}
