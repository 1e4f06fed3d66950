//! Outlines from a map that is positive in the water, by marching squares.

use std::collections::BTreeMap;

use glam::DVec2;

use super::outline::{Outline, Segment};
use crate::math::grid::Grid;
use crate::math::region::Region;

/// The line between the centres of two pixels: the first one's column and row, and whether the second lies below it.
type Link = (i64, i64, bool);

/// The links between which the contour crosses each square of four pixels. The squares start at this distance outside the map.
fn crossings(field: &Grid, outside: i64) -> Vec<[Link; 2]> {
    let ([width, height], mut found) = (field.size.map(|side| side as i64), Vec::new());
    for y in -outside..height - 1 + outside {
        for x in -outside..width - 1 + outside {
            let wet = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].map(|(x, y)| value(field, x, y) > 0.0);
            let sides = [(x, y, false), (x + 1, y, true), (x, y + 1, false), (x, y, true)];
            // Each run of wet corners is cut off by itself, so water that touches only at a corner is not joined.
            for start in (0..4).filter(|side| !wet[*side] && wet[(side + 1) % 4]) {
                let end = (start + 1..start + 4).find(|side| !wet[(side + 1) % 4]);
                found.extend(end.map(|end| [sides[start], sides[end % 4]]));
            }
        }
    }
    found
}

/// Beyond the map is land, which begins at the map's edge.
fn value(field: &Grid, x: i64, y: i64) -> f32 {
    let [column, row] = [x.clamp(0, field.size[0] as i64 - 1), y.clamp(0, field.size[1] as i64 - 1)];
    let nearest = field.at(column as usize, row as usize);
    if (column, row) == (x, y) { nearest } else { -nearest.abs() }
}

fn position(field: &Grid, region: Region, (x, y, is_down): Link) -> DVec2 {
    let (first, second) = (value(field, x, y), value(field, x + i64::from(!is_down), y + i64::from(is_down)));
    // The limits keep the points of two links apart.
    let share = f64::from(first / (first - second)).clamp(0.02, 0.98);
    region.origin
        + region.pixel * (DVec2::new(x as f64, y as f64) + 0.5 + share * if is_down { DVec2::Y } else { DVec2::X })
}

/// The shore inside the map, in no order.
pub fn segments(field: &Grid, region: Region) -> impl Iterator<Item = Segment> {
    crossings(field, 0).into_iter().map(move |[from, to]| (position(field, region, from), position(field, region, to)))
}

/// Closed outlines, which follow the map's edge where the water reaches it.
pub fn outlines(field: &Grid, region: Region) -> Vec<Outline> {
    let mut next: BTreeMap<Link, Link> = crossings(field, 1).into_iter().map(Into::into).collect();
    let mut outlines = Vec::new();
    while let Some((_, second)) = next.pop_first() {
        let links = std::iter::successors(Some(second), |link| next.remove(link));
        let outline = Outline(links.map(|link| position(field, region, link)).collect());
        outlines.push(outline.simplified(0.1 * region.pixel.min_element()));
    }
    outlines
}
