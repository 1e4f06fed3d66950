//! Pools of one bake that touch show the waves of the first of them, so that they join up.

use bevy::prelude::*;

use super::water::Water;

/// Metres by which two edges may miss each other.
const SLACK: f32 = 0.01;

/// A pool's centre in the space of its waves. `waters` holds it too, and each has its own placement.
pub fn shift_of(pool: &Water, waters: &[&Water]) -> Vec2 {
    let area = |other: &&Water| {
        let placed = pool.placement.inverse() * other.placement;
        let is_alike = std::ptr::eq(other.bake, pool.bake) && placed.matrix3.abs_diff_eq(Mat3A::IDENTITY, 1e-5);
        let is_beside = is_alike && !other.is_ocean() && placed.translation.y.abs() < SLACK;
        is_beside.then(|| Rect::from_center_size(placed.translation.xz(), other.size + SLACK))
    };
    let areas: Vec<Rect> = waters.iter().filter_map(area).collect();
    let touches = |area: &Rect| areas.iter().filter(|other| !other.intersect(*area).is_empty()).count() > 1;
    let first = area(&pool).filter(touches).and_then(|_| areas.iter().copied().find(touches));
    first.map_or(Vec2::ZERO, |area| -area.center())
}
