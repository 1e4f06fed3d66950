//! A river's foam: born at rocks, narrows and drops, and carried downstream while it fades.

use glam::DVec2;

use super::channel::Channel;
use super::course::Course;
use super::station::{FULLNESS, Station};
use crate::body::falls::add_plunges;
use crate::body::foam::carry_downstream;
use crate::math::grid::{Grid, smoothstep};

/// Widths after which water that has sped up counts as settled.
const SETTLING_WIDTHS: f64 = 4.0;

/// Coverage from 0 to 1.
pub fn carry(course: &Course, channel: &Channel, flow: &[Grid; 2]) -> Grid {
    let (region, churns) = (channel.region, churns(course));
    let velocity = |at: usize| DVec2::new(flow[0].data[at].into(), flow[1].data[at].into());
    let mut water: Vec<usize> = (0..channel.bank.data.len()).filter(|at| velocity(*at) != DVec2::ZERO).collect();
    water.sort_by(|a, b| channel.along.data[*a].total_cmp(&channel.along.data[*b]));
    let mut foam = Grid::zeros(region.size);
    for &at in &water {
        let (speed, churn) = churns[channel.along.data[at] as usize];
        let at_rock = smoothstep(0.0, 0.9, speed)
            * smoothstep(0.12 + 0.2 * speed.min(2.0) + region.pixel.x, 0.0, channel.rock.data[at].into());
        foam.data[at] =
            (course.river.foam * (0.9 * at_rock).max(churn * (0.35 + 0.65 * channel.profile(at)))).min(1.0) as f32;
    }
    let (mut plunges, pixel) = (Grid::zeros(region.size), region.pixel.x as f32);
    add_plunges(&water, &mut plunges, &channel.level, &channel.bank, pixel);
    water
        .iter()
        .for_each(|at| foam.data[*at] = foam.data[*at].max((course.river.foam as f32 * plunges.data[*at]).min(1.0)));
    carry_downstream(&mut foam, region, flow, &water);
    foam
}

/// At each station: the mean speed, and the foam that is born where the water falls steeply or has just sped up.
fn churns(course: &Course) -> Vec<(f64, f64)> {
    let mut settled = course.river.speed;
    let churn = |[a, b]: &[Station; 2]| {
        let (speed, length) = (a.discharge / (FULLNESS * a.width * a.depth), (b.distance - a.distance).max(1e-9));
        settled = speed.min(settled + (speed - settled) * length / (SETTLING_WIDTHS * a.width));
        let in_narrows = 0.55 * smoothstep(1.1, 1.9, speed / settled.max(1e-9)) * smoothstep(0.2, 1.5, speed);
        (speed, in_narrows.max(0.75 * smoothstep(0.04, 0.25, (a.level - b.level) / length)))
    };
    course.stations.array_windows().map(churn).chain([(0.0, 0.0)]).collect()
}
