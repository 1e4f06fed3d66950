//! A river's maps and mesh.

mod channel;
mod course;
mod flow;
mod foam;
mod meetings;
mod network;
mod station;

pub use course::Course;
pub use meetings::LakeEnd;
pub use network::{faults, from_the_mouth, join};

use super::maps::Current;
use super::tiles::PATCH;
use super::{Atlas, BodyMaps, Mesh, contour, distance};
use crate::error::Result;
use crate::math::grid::{Grid, mix, smoothstep};
use crate::math::region::Region;
use channel::Channel;
use course::RUN_OUT_IN_LAKE;

/// The share of its width by which a river's mesh reaches over a lake's, so that no crack shows.
const OVERLAP: f64 = 0.1;

/// Its tiles, if they take under half of the pixels of a large region.
pub fn atlas(course: &Course, region: Region) -> Option<Atlas> {
    const LARGE: usize = 250_000;
    let pixels = region.size[0] * region.size[1];
    (pixels > LARGE && course.area() < 0.25 * region.extent().element_product()).then_some(())?;
    let patches =
        Region { pixel: region.pixel * PATCH as f64, size: region.size.map(|side| side.div_ceil(PATCH)), ..region };
    let near = |station: &station::Station| {
        let (middle, reach) = (station.position, 0.52 * station.width + 0.9 * patches.pixel.x);
        let around = patches.pixels_in([middle - reach, middle + reach]);
        around.filter(move |(x, y)| patches.position(*x, *y).distance(middle) < reach).map(<[usize; 2]>::from)
    };
    let needed: std::collections::BTreeSet<[usize; 2]> = course.stations.iter().flat_map(near).collect();
    Some(Atlas::new(region, needed.into_iter().collect()))
        .filter(|atlas| 2 * atlas.region.size[0] * atlas.region.size[1] < pixels)
}

/// `lakes` are those that it crosses, and `host` is the river that it flows into.
pub fn bake(course: &Course, region: Region, lakes: &[&BodyMaps], host: Option<&BodyMaps>) -> Result<BodyMaps> {
    let is_clear = |centre, radius: f64| lakes.iter().any(|lake| f64::from(lake.shore_at(centre)) > radius);
    let (mut channel, width) = (Channel::new(course, region, is_clear), course.least_width());
    let lakes: Vec<&BodyMaps> = lakes.iter().copied().chain(host).collect();
    let mut flow = flow::solve(course, &channel)?;
    let mut foam = foam::carry(course, &channel, &flow);
    let lake_shore = region.grid(|position| lakes.iter().map(|lake| lake.shore_at(position)).fold(-1e9, f32::max));
    let each_pixel = |value: &(dyn Fn(usize, glam::DVec2) -> f32 + Sync)| {
        Grid::from_fn(region.size, |x, y| value(y * region.size[0] + x, region.position(x, y)))
    };
    // Metres beyond the source and the mouth, which are cut off straight, and the widths there.
    let beyond_ends = |at: usize, position: glam::DVec2| {
        let distance = channel.of_stations(course, at, |station| station.distance);
        let [source, mouth] = course.ends;
        [(source, distance), (mouth, mouth.0.distance - distance)].map(|((end, outward), inside)| {
            (if inside < end.width { (position - end.position).dot(outward) } else { -1e9 }, end.width)
        })
    };
    // Each of these is positive in the water. An end at a lake runs on by a width, to be sure to reach it.
    let own = each_pixel(&|at, position| {
        let [source, mouth] = beyond_ends(at, position);
        let [at_source, at_mouth] =
            [(source, 0), (mouth, 1)].map(|((beyond, width), end)| course.lakes[end].map_or(0.0, |_| width) - beyond);
        // One at a river is round, so that it leaves no gap in a bend, and does not cross the far bank.
        let round = host.map_or(f64::MIN, |_| 0.5 * mouth.1 - position.distance(course.ends[1].0.position));
        channel.bank.data[at].min(at_source.min(at_mouth.max(round)) as f32)
    });
    let wet = each_pixel(&|at, _| own.data[at].max(lake_shore.data[at]).min(channel.rock.data[at]));
    let drawn =
        each_pixel(&|at, _| own.data[at].min((OVERLAP * width).max(2.0 * region.pixel.x) as f32 - lake_shore.data[at]));

    let distances = distance::to_segments(contour::segments(&wet, region), region);
    let shore = each_pixel(&|at, _| if wet.data[at] > 0.0 { distances.data[at] } else { -distances.data[at] });
    let depth = each_pixel(&|at, position| {
        let own = if own.data[at] > 0.0 {
            channel.of_stations(course, at, |station| station.depth) * channel.profile(at)
        } else {
            0.0
        };
        let deepest = || lakes.iter().map(|lake| lake.region.sample(&lake.depth, position)).fold(own as f32, f32::max);
        if wet.data[at] > 0.0 { deepest() } else { 0.0 }
    });
    // In a lake the current fades sideways, and beyond the path's end.
    let strength = each_pixel(&|at, position| {
        if wet.data[at] <= 0.0 || channel.bank.data[at] <= 0.0 {
            return 0.0;
        }
        let onward: f64 = beyond_ends(at, position)
            .map(|(beyond, width)| smoothstep(RUN_OUT_IN_LAKE * width, 0.0, beyond))
            .iter()
            .product();
        mix(
            1.0,
            onward as f32 * (1.0 - channel.across.data[at].powi(2)),
            smoothstep(0.0, width, lake_shore.data[at].into()) as f32,
        )
    });
    for map in flow.iter_mut().chain([&mut foam]) {
        map.data.iter_mut().zip(&strength.data).for_each(|(value, strength)| *value *= strength);
    }
    if let Some((host, Current { flow: [x, z], foam: theirs })) =
        host.and_then(|host| Some((host, host.current.as_ref()?)))
    {
        for (own, theirs) in flow.iter_mut().chain([&mut foam]).zip([x, z, theirs]) {
            *own = each_pixel(&|at, position| {
                let is_own = strength.data[at] > 0.0;
                let share = smoothstep(0.0, if is_own { 0.25 * width } else { 1e-6 }, host.shore_at(position).into());
                mix(own.data[at], host.region.sample(theirs, position), share as f32)
            });
        }
    }
    for lake in lakes {
        channel.level = each_pixel(&|at, position| {
            let nearness = smoothstep(-0.25 * width, 0.0, lake.shore_at(position).into());
            mix(channel.level.data[at], (lake.level_at(position) - course.mouth_level()) as f32, nearness as f32)
        });
    }
    let outlines = contour::outlines(&drawn, region);
    let max_area = (0.003 * width * width).max(course.area() / 50_000.0).max(2.0 * region.pixel.element_product());
    // A triangle must not reach out of its tile's maps.
    let max_area = atlas(course, region).map_or(max_area, |_| max_area.min(3.0 * region.pixel.element_product()));
    let mesh = Mesh::new(&outlines, region, Some(max_area), |position| region.sample(&channel.level, position));
    Ok(BodyMaps {
        region,
        base_level: course.mouth_level(),
        shore,
        depth,
        current: Some(Current { flow, foam }),
        level: Some(channel.level),
        outlines,
        mesh,
    })
}
