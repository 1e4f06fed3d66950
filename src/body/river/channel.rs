//! A river's channel on a grid: each pixel's place along and across it.

use glam::DVec2;

use super::course::Course;
use super::station::Station;
use crate::body::outline::nearest_on;
use crate::math::filter::pulled_and_pushed;
use crate::math::grid::{Grid, smoothstep};
use crate::math::region::Region;

/// Far from the channel, in a map of metres to its banks or rocks.
const FAR: f32 = 1e9;

/// Each map is valid in the channel and a few pixels beyond it. Lengths are metres.
pub struct Channel {
    pub region: Region,
    /// To the nearest bank: positive between them.
    pub bank: Grid,
    /// From -1 at one bank to 1 at the other.
    pub across: Grid,
    /// The index of the nearest station, with a fraction.
    pub along: Grid,
    /// The surface above the mouth. It alone is valid everywhere.
    pub level: Grid,
    /// To the nearest rock: negative inside it.
    pub rock: Grid,
    /// The same for the rocks that the water has to pass.
    pub obstacle: Grid,
    /// How far the water is slowed by a rock beside it or upstream, from 0 to 1.
    pub shelter: Grid,
}

impl Channel {
    /// A rock that `is_clear` says lies in the open water of a lake stands in nobody's way.
    pub fn new(course: &Course, region: Region, is_clear: impl Fn(DVec2, f64) -> bool) -> Self {
        let (mut bank, width) = (Grid::filled(region.size, -FAR), region.size[0]);
        let [mut across, mut along, mut levels, mut weights] = std::array::from_fn(|_| Grid::zeros(region.size));
        for (index, [a, b]) in course.stations.array_windows().enumerate() {
            let (reach, length) = (0.62 * a.width.max(b.width) + 3.0 * region.pixel.x, b.distance - a.distance);
            for (x, y) in region.pixels_in([a.position.min(b.position) - reach, a.position.max(b.position) + reach]) {
                let (at, position) = (y * width + x, region.position(x, y));
                let share = nearest_on((a.position, b.position), position);
                let (distance, half) = (
                    position.distance(a.position.lerp(b.position, share)),
                    0.5 * (a.width + share * (b.width - a.width)),
                );
                if distance >= reach {
                    continue;
                }
                if (half - distance) as f32 > bank.data[at] {
                    let side = (b.position - a.position).perp_dot(position - a.position);
                    (bank.data[at], across.data[at]) =
                        ((half - distance) as f32, (distance / half).copysign(side) as f32);
                    along.data[at] = (index as f64 + share) as f32;
                }
                // The nearest station's level alone would have a step on the inside of a tight bend.
                let weight =
                    length / half * (1.0 - distance / reach).powi(2) / ((distance / half).powi(2) + 0.1).powi(3);
                levels.data[at] += (weight * (a.level + share * (b.level - a.level) - course.mouth_level())) as f32;
                weights.data[at] += weight as f32;
            }
        }
        let (rock, shelter) = (Grid::filled(region.size, FAR), Grid::zeros(region.size));
        let mut channel = Self {
            region,
            bank,
            across,
            along,
            level: pulled_and_pushed(&levels, &weights),
            rock,
            obstacle: Grid::zeros([1, 1]),
            shelter,
        };
        let rocks = course.river.rocks.iter().map(|[x, z, radius]| (DVec2::new(*x, *z), *radius));
        let (clear, in_the_way): (Vec<_>, Vec<_>) = rocks.partition(|(centre, radius)| is_clear(*centre, *radius));
        in_the_way.into_iter().for_each(|(centre, radius)| channel.add_rock(course, centre, radius));
        channel.obstacle = channel.rock.clone();
        clear.into_iter().for_each(|(centre, radius)| channel.add_rock(course, centre, radius));
        channel
    }

    fn add_rock(&mut self, course: &Course, centre: DVec2, radius: f64) {
        const WAKE_RADII: f64 = 5.0;
        let (region, index) = (self.region, self.region.sample(&self.along, centre) as usize);
        let [a, b] = [0, 1].map(|step| course.stations[index.min(course.stations.len() - 2) + step].position);
        let (downstream, reach) = ((b - a).normalize_or(DVec2::X), WAKE_RADII * radius + 3.0 * region.pixel.x);
        for (x, y) in region.pixels_in([centre - reach, centre + reach]) {
            let (at, offset) = (y * region.size[0] + x, (region.position(x, y) - centre) / radius);
            let (behind, aside) = (offset.dot(downstream), offset.perp_dot(downstream).abs());
            let wake = smoothstep(0.0, 1.0, behind) * smoothstep(WAKE_RADII, 1.0, behind) * smoothstep(1.2, 0.3, aside);
            self.rock.data[at] = self.rock.data[at].min(((offset.length() - 1.0) * radius) as f32);
            self.shelter.data[at] =
                self.shelter.data[at].max((0.6 * wake).max(0.4 * smoothstep(1.4, 1.0, offset.length())) as f32);
        }
    }

    /// A value of the stations at a pixel, which is given by its index.
    pub fn of_stations(&self, course: &Course, at: usize, value: impl Fn(&Station) -> f64) -> f64 {
        let along = f64::from(self.along.data[at]);
        let index = (along as usize).min(course.stations.len() - 2);
        let [a, b] = [index, index + 1].map(|index| value(&course.stations[index]));
        a + (along - index as f64) * (b - a)
    }

    /// The depth at a pixel, as a share of that in midstream. Its mean is [`FULLNESS`](super::station::FULLNESS).
    pub fn profile(&self, at: usize) -> f64 {
        (1.0 - f64::from(self.across.data[at]).powi(4)).max(0.0)
    }
}
