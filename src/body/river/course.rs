//! A river's centre line: a smooth curve through its path, as closely spaced stations.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::body::outline::{Outline, bounds, crossing, signed_distance};
use crate::body::{Body, River};
use crate::error::{Error, Result, require};
use crate::math::grid::smoothstep;

const MAX_POINTS: usize = 10_000;
const MAX_ROCKS: usize = 10_000;
const MAX_STATIONS: f64 = 200_000.0;
const STATIONS_A_WIDTH: f64 = 8.0;
/// Widths that the channel runs on straight beyond an end, so that the flow there is even. In a lake, it fades out over more.
const RUN_OUT: f64 = 0.5;
pub const RUN_OUT_IN_LAKE: f64 = 3.0;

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
    point: usize,
}

/// Where a river meets a lake.
#[derive(Clone, Copy, Debug)]
pub struct LakeEnd {
    /// The lake's index among the bodies.
    pub lake: usize,
    /// The station at the lake's shore.
    pub station: Station,
}

#[derive(Debug)]
pub struct Course {
    pub river: River,
    /// They include the run-out beyond each end.
    pub stations: Vec<Station>,
    /// The source and the mouth, each with the unit vector that points out of the river.
    pub ends: [(Station, DVec2); 2],
    pub lakes: [Option<LakeEnd>; 2],
}

impl Course {
    /// `tide` is added to every level. The keys in errors are the river's own.
    pub fn new(river: &River, tide: f64, lakes: &[(&[Outline], &Body)], warnings: &mut Vec<String>) -> Result<Self> {
        let (name, points) = (&river.name, points(river, tide)?);
        let place = |station: &Station| format!("point {} {:?}", station.point, river.path[station.point]);
        if let Some([before, after]) = points.array_windows().find(|[before, after]| after.level > before.level + 1e-9)
        {
            let rise = (after.level - before.level) as f32;
            warnings.push(format!(
                "river {name:?} runs uphill by {rise} m to {}; list its path from source to mouth, with falling levels",
                place(after)
            ));
        }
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
        // Each pass deals with the last station, and then turns the list round.
        let mut pass = |verb: &str| {
            stations.reverse();
            let lake = meet_lake(&mut stations, lakes).map(|(end, step)| {
                if step.abs() > 0.5 {
                    warnings.push(format!(
                        "river {name:?} {verb} {:.1} m {} lake {:?}, and is bent to meet it; give that end the lake's level",
                        step.abs(), if step > 0.0 { "above" } else { "below" }, lakes[end.lake].1.name
                    ));
                }
                end
            });
            (run_out(&mut stations, if lake.is_some() { RUN_OUT_IN_LAKE } else { RUN_OUT }), lake)
        };
        let ((source, source_lake), (mouth, mouth_lake)) = (pass("starts"), pass("ends"));
        Ok(Self { river: river.clone(), stations, ends: [source, mouth], lakes: [source_lake, mouth_lake] })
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
        self.river.width.iter().copied().fold(f64::MAX, f64::min)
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

/// The path's distinct points, checked.
fn points(River { name, path, width, depth, rocks, .. }: &River, tide: f64) -> Result<Vec<Station>> {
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
    let station = |(point, [x, level, z]): (usize, &[f64; 3])| {
        let [width, depth] = [width, depth].map(|values| values[point % values.len()]);
        Station { position: DVec2::new(*x, *z), level: level + tide, width, depth, distance: 0.0, point }
    };
    let mut points: Vec<Station> = path.iter().enumerate().map(station).collect();
    points.dedup_by(|a, b| a.position.distance(b.position) < 1e-4);
    let found = path.first().map_or("no points".into(), |point| format!("only the point {point:?}"));
    require!(points.len() >= 2, "path", "river {name:?} has {found}; give at least 2, as [x, level, z]");
    Ok(points)
}

/// Positions follow a centripetal Catmull-Rom spline, which has no loop within a span. Levels, widths and depths follow a
/// monotone cubic (Fritsch and Butland, 1984), which never overshoots. `None` if that takes too many stations.
fn smooth_curve(points: &[Station]) -> Option<Vec<Station>> {
    let values = |index: usize| DVec3::new(points[index].level, points[index].width, points[index].depth);
    let chord = |span: usize| points[span].position.distance(points[span + 1].position);
    let count =
        |span: usize| (STATIONS_A_WIDTH * chord(span) / points[span].width.min(points[span + 1].width)).ceil().max(2.0);
    let spans = 0..points.len() - 1;
    if spans.clone().map(count).sum::<f64>() > MAX_STATIONS {
        return None;
    }
    // The position's rate of change with the spline's parameter, and the other values' with distance.
    let rates = |index: usize| {
        let [(before, a, p), (after, b, q)] = [index.saturating_sub(1), index.min(spans.end - 1)].map(|span| {
            let (step, interval) = (points[span + 1].position - points[span].position, chord(span).sqrt());
            (interval, step / interval, (values(span + 1) - values(span)) / chord(span))
        });
        (
            (a * after + b * before) / (before + after),
            DVec3::select((p * q).cmpgt(DVec3::ZERO), 2.0 * p * q / (p + q), DVec3::ZERO),
        )
    };
    let mut stations = vec![points[0]];
    for span in spans.clone() {
        let [(start_way, start_rates), (end_way, end_rates)] = [span, span + 1].map(rates);
        for share in (1..=count(span) as usize).map(|step| step as f64 / count(span)) {
            let (eased, [leaving, arriving]) =
                (smoothstep(0.0, 1.0, share), [1.0 - share, -share].map(|factor| factor * share * (1.0 - share)));
            let position = points[span].position.lerp(points[span + 1].position, eased)
                + chord(span).sqrt() * (leaving * start_way + arriving * end_way);
            let value = values(span).lerp(values(span + 1), eased)
                + chord(span) * (leaving * start_rates + arriving * end_rates);
            let (last, [width, depth]) = (stations[stations.len() - 1], value.yz().into());
            let distance = last.distance + last.position.distance(position);
            stations.push(Station { position, level: value.x, width, depth, distance, point: points[span].point });
        }
    }
    Some(stations)
}

/// If the last station lies at or in a lake, gives the river the lake's level there. Returns where they meet, and the
/// metres by which the end was above the lake.
fn meet_lake(stations: &mut [Station], lakes: &[(&[Outline], &Body)]) -> Option<(LakeEnd, f64)> {
    let touches =
        |lake: usize, station: &Station| signed_distance(lakes[lake].0, station.position) > -0.5 * station.width;
    let last = *stations.last()?;
    let step = |lake: usize| last.level - lakes[lake].1.level;
    let lake = (0..lakes.len())
        .filter(|lake| touches(*lake, &last))
        .min_by(|a, b| step(*a).abs().total_cmp(&step(*b).abs()))?;
    let shore = stations.iter().rposition(|station| !touches(lake, station)).map_or(0, |outside| outside + 1);
    let (entry, level) = (stations[shore], lakes[lake].1.level);
    for (index, station) in stations.iter_mut().enumerate() {
        let nearness = smoothstep(2.0 * entry.width, 0.0, (station.distance - entry.distance).abs());
        station.level = if index >= shore { level } else { station.level + nearness * (level - entry.level) };
    }
    Some((LakeEnd { lake, station: stations[shore] }, step(lake)))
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
