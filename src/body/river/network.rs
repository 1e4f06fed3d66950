//! Rivers that flow into each other, and what is left wrong with each once all have met.

use super::course::Course;
use super::meetings::{bend, bent};
use super::station::{FULLNESS, Station, place};
use crate::math::grid::smoothstep;

/// Metres a second: the most that a river is given, unless its source is nearly as fast.
const FASTEST: f64 = 6.0;

impl Course {
    pub fn fastest(&self) -> f64 {
        FASTEST.max(1.5 * self.river.speed)
    }

    /// Its station that is nearest to another river's, if their water meets there.
    fn beside(&self, other: &Station) -> Option<Station> {
        let gap = |own: &Station| own.position.distance(other.position) - 0.5 * own.width - 0.3 * other.width;
        let on_path = self.stations.iter().filter(|own| (0.0..=self.ends[1].0.distance).contains(&own.distance));
        on_path.min_by(|a, b| gap(a).total_cmp(&gap(b))).filter(|own| gap(own) < 0.0).copied()
    }
}

/// Lets each river that ends at another flow into it, at that one's level. The other carries the water of both from there on.
pub fn join(courses: &mut [Course], warnings: &mut Vec<String>) {
    for index in 0..courses.len() {
        let mouth = courses[index].ends[1].0;
        let leads_back =
            |host: usize| std::iter::successors(Some(host), |host| courses[*host].host).any(|river| river == index);
        let meeting = |host: usize| {
            let station = courses[host].beside(&mouth).filter(|_| !leads_back(host))?;
            (station.distance < courses[host].ends[1].0.distance - station.width).then_some(host)
        };
        courses[index].host = (0..courses.len()).filter(|_| courses[index].lakes[1].is_none()).find_map(meeting);
    }
    let order = from_the_mouth(&courses.iter().collect::<Vec<_>>());
    let pairs: Vec<[usize; 2]> = order.into_iter().filter_map(|index| Some([index, courses[index].host?])).collect();
    for &pair in &pairs {
        let Ok([own, host]) = courses.get_disjoint_mut(pair) else { continue };
        let Some(meeting) = host.beside(&own.ends[1].0) else { continue };
        let on_path = own.stations.partition_point(|station| station.distance <= own.ends[1].0.distance);
        let bank = own.stations[..on_path]
            .iter()
            .rposition(|station| host.beside(station).is_none())
            .map_or(0, |outside| outside + 1);
        // End to end, it keeps its own slope to the last.
        let inside =
            if meeting.distance < meeting.width { on_path - 1 } else { bank.min(on_path - 1) }..own.stations.len();
        let step = bend(&mut own.stations, inside, meeting.level);
        own.ends[1].0.level = meeting.level;
        warnings.extend(bent(&own.river.name, "ends", step, &format!("river {:?}", host.river.name)));
    }
    for &pair in pairs.iter().rev() {
        let Ok([own, host]) = courses.get_disjoint_mut(pair) else { continue };
        let added = own.stations[own.stations.len() - 1].discharge;
        // A river that starts there has its speed from the scene.
        let Some(meeting) = host.beside(&own.ends[1].0).filter(|meeting| meeting.distance > meeting.width) else {
            continue;
        };
        let reach = own.ends[1].0.width;
        host.stations.iter_mut().for_each(|station| {
            station.discharge += added * smoothstep(-reach, reach, station.distance - meeting.distance)
        });
    }
}

/// The rivers' indices, each after that of the one which it flows into.
pub fn from_the_mouth(courses: &[&Course]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..courses.len()).collect();
    order.sort_by_key(|index| std::iter::successors(Some(*index), |river| courses[*river].host).count());
    order
}

/// Warnings, if its surface rises or it cannot pass its water.
pub fn faults(course @ Course { river, stations, .. }: &Course) -> impl Iterator<Item = String> {
    let rises = stations.iter().scan(f64::MAX, |lowest, station| {
        *lowest = lowest.min(station.level);
        Some((station.level - *lowest, station))
    });
    let highest = rises.reduce(|best, next| if next.0 > best.0 { next } else { best }).filter(|(rise, _)| *rise > 0.01);
    let uphill = highest.map(|(rise, station)| {
        let (name, place) = (&river.name, place(river, station));
        format!("river {name:?} runs uphill by {rise:.2} m to {place}; list its path from source to mouth, with falling levels that meet its lakes'")
    });
    let speed = |station: &Station| {
        let chord = |[x, z, radius]: &[f64; 3]| {
            2.0 * (radius * radius - station.position.distance_squared([*x, *z].into())).max(0.0).sqrt()
        };
        let open = (station.width - river.rocks.iter().map(chord).fold(0.0, f64::max)).max(0.02 * station.width);
        station.discharge / (FULLNESS * open * station.depth)
    };
    let in_a_bed =
        stations.iter().filter(|station| course.lakes[1].is_none_or(|end| station.distance <= end.station.distance));
    let narrowest = in_a_bed.map(|station| (speed(station), station)).max_by(|a, b| a.0.total_cmp(&b.0));
    let choked = narrowest.filter(|(speed, _)| *speed > course.fastest()).map(|(speed, station)| {
        let (name, [x, z], most) = (&river.name, station.position.to_array(), course.fastest());
        format!("river {name:?} would need {speed:.0} m/s to pass [{x:.1}, {z:.1}], and is held to {most}; widen or deepen it there, or lower its `speed`")
    });
    uphill.into_iter().chain(choked)
}
