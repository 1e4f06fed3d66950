//! Maps of the signed distance to a shore, in a time that grows with their pixels.

use glam::{DVec2, Vec2};

use super::outline::{Outline, Segment, nearest_on};
use crate::math::grid::Grid;
use crate::math::region::Region;

/// Metres to the nearest of `outlines`: positive inside an odd number of them, and negative elsewhere.
pub fn to_outlines(outlines: &[Outline], region: Region) -> Grid {
    let [width, height] = region.size;
    let mut crossings = vec![Vec::new(); height];
    for (a, b) in outlines.iter().flat_map(Outline::edges) {
        let (a, b) = (region.to_pixels(a), region.to_pixels(b));
        let rows = a.y.min(b.y).ceil() as usize..(a.y.max(b.y).ceil() as usize).min(height);
        rows.for_each(|y| crossings[y].push(a.x + (b.x - a.x) * (y as f64 - a.y) / (b.y - a.y)));
    }
    let mut distances = to_segments(outlines.iter().flat_map(Outline::edges), region).map(|distance| -distance);
    for (row, mut crossings) in distances.data.chunks_mut(width).zip(crossings) {
        crossings.sort_by(f64::total_cmp);
        for span in crossings.as_chunks::<2>().0 {
            let [first, end] = span.map(|x| (x.ceil() as usize).min(width));
            row[first..end].iter_mut().for_each(|distance| *distance = -*distance);
        }
    }
    distances
}

/// Metres to the nearest segment. Pixels near one find its nearest point exactly, and two sweeps pass those points on.
/// Grevera, "The 'dead reckoning' signed distance transform", 2004.
pub fn to_segments(segments: impl Iterator<Item = Segment>, region: Region) -> Grid {
    const EXACT_PIXELS: f64 = 2.0;
    let [width, height] = region.size;
    // From each pixel to the nearest point found so far, in pixels.
    let mut offsets = vec![Vec2::splat(2.0 * (width + height) as f32); width * height];
    let keep_nearer = |best: &mut Vec2, offset: Vec2| {
        if offset.length_squared() < best.length_squared() {
            *best = offset;
        }
    };
    for (a, b) in segments {
        let pieces = (a.distance(b) / (4.0 * region.pixel.x)).ceil().max(1.0);
        for piece in 0..pieces as usize {
            let [from, to] = [piece, piece + 1].map(|index| a.lerp(b, index as f64 / pieces));
            let reach = EXACT_PIXELS * region.pixel;
            for (x, y) in region.pixels_in([from.min(to) - reach, from.max(to) + reach]) {
                let position: DVec2 = region.position(x, y);
                let offset = (a.lerp(b, nearest_on((a, b), position)) - position) / region.pixel;
                keep_nearer(&mut offsets[y * width + x], offset.as_vec2());
            }
        }
    }
    for sign in [1.0, -1.0] {
        for y in 0..height {
            let (before, rest) = offsets.split_at_mut(y * width);
            let (above, row) = (&before[before.len().saturating_sub(width)..], &mut rest[..width]);
            for x in 0..width {
                for (column, offset) in above.iter().enumerate().skip(x.saturating_sub(1)).take(3) {
                    keep_nearer(&mut row[x], *offset + sign * Vec2::new(column as f32 - x as f32, -1.0));
                }
                if x > 0 {
                    let offset = row[x - 1] - sign * Vec2::X;
                    keep_nearer(&mut row[x], offset);
                }
            }
            for x in (1..width).rev() {
                let offset = row[x] + sign * Vec2::X;
                keep_nearer(&mut row[x - 1], offset);
            }
        }
        // The second sweep runs from the last pixel to the first.
        offsets.reverse();
    }
    Grid::from_fn(region.size, |x, y| offsets[y * width + x].length() * region.pixel.x as f32)
}
