//! The white water and the mist of a waterfall, in a stream or a drawn river.

use std::collections::HashSet;

use glam::{DVec2, Vec2, Vec3, Vec3Swizzles};

use super::{BodyMaps, Mesh};
use crate::math::filter::beside;
use crate::math::grid::{Grid, smoothstep};

/// `WB_MIST` in the shader.
const MIST: f32 = 8192.0;

/// A fall is white, and so is the water round its foot, the farther the higher it is. `wet` lists the pixels with a depth.
pub fn add_plunges(wet: &[usize], foam: &mut Grid, level: &Grid, depth: &Grid, pixel: f32) {
    /// Pixels.
    const FARTHEST: usize = 16;
    let [width, height] = level.size;
    for &at in wet {
        let above = beside(level.size, at).filter(|near| depth.data[*near] > 0.02);
        let fallen = above.map(|near| level.data[near] - level.data[at]).fold(0.0, f32::max);
        if fallen <= pixel {
            continue;
        }
        let radius = (0.7 + 1.3 * fallen.sqrt() / pixel).min(FARTHEST as f32);
        let around = |at: usize, side: usize| at.saturating_sub(radius as usize)..(at + radius as usize + 1).min(side);
        for (x, y) in around(at / width, height).flat_map(|y| around(at % width, width).map(move |x| (x, y))) {
            let (near, apart) = (y * width + x, (x.abs_diff(at % width) as f32).hypot(y.abs_diff(at / width) as f32));
            if depth.data[near] > 0.0 && level.data[near] < level.data[at] + 0.5 * pixel {
                foam.data[near] = foam.data[near].max(smoothstep(1.0, 0.2, (apart / radius).into()) as f32);
            }
        }
    }
}

/// Adds a triangle for each cloud of mist at the foot of a fall. Its y is its size, less `MIST` times the corner's number.
pub fn with_mist(mut mesh: Mesh, maps: &BodyMaps) -> Mesh {
    /// Metres between two clouds.
    const SPACING: f32 = 0.7;
    let mut taken = HashSet::new();
    let cloud = |position: &Vec3| Some(position.with_y(mist(maps, maps.region.centre() + position.xz().as_dvec2())?));
    let clouds: Vec<Vec3> = mesh.positions.iter().filter_map(cloud).collect();
    for cloud in clouds.into_iter().filter(|cloud| taken.insert((cloud.xz() / SPACING).floor().as_ivec2())) {
        mesh.indices.extend((0..3).map(|corner| mesh.positions.len() as u32 + corner));
        mesh.positions.extend([1.0, 2.0, 3.0].map(|corner| cloud - Vec3::Y * MIST * corner));
    }
    mesh
}

/// The metres of the cloud at a position where a fall lands.
fn mist(maps: &BodyMaps, position: DVec2) -> Option<f32> {
    let (current, region) = (maps.current.as_ref()?, maps.region);
    (region.sample(&current.foam, position) > 0.4 && region.sample(&maps.depth, position) > 0.05).then_some(())?;
    let way = Vec2::from(current.flow.each_ref().map(|map| region.sample(map, position))).try_normalize()?.as_dvec2();
    let stride = region.pixel.x.max(1.0);
    let above = |strides: f64| maps.level_at(position + strides * stride * way) - maps.level_at(position);
    let fallen = above(-2.0).max(above(-3.0));
    (fallen > 1.8 * stride && (-0.3..0.3).contains(&(above(1.0) / stride)))
        .then(|| (0.8 * fallen.sqrt()).min(4.0) as f32)
}
