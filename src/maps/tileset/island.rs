//! A random island laid from a set's tiles, to judge the set by.

use super::shape::within_edges;
use super::{TileInfo, TilesetInfo, TilesetKind};
use crate::image::texture::Frame;
use crate::math::grid::{Grid, Size};
use crate::math::random::Random;

pub struct Island<'a> {
    /// Row by row. A set that lacks a tile leaves a gap.
    tiles: Vec<Option<&'a TileInfo>>,
    columns: usize,
    /// A tile's side in pixels.
    side: usize,
    /// Pixels.
    pub size: Size,
}

impl<'a> Island<'a> {
    pub fn new(set: &'a TilesetInfo, side: usize, seed: u32) -> Self {
        let (random, columns) = (Random::new(seed).named("island"), (800 / side).clamp(10, 24));
        let rows = columns * 2 / 3;
        let is_water = |x: i64, y: i64| {
            let [east, south] = [(x, columns), (y, rows)].map(|(at, count)| 2.0 * at as f64 / count as f64 - 1.0);
            let wave = |index: i64| {
                (7.0 * (random.signed(index) * east + random.signed(index + 10) * south)
                    + 6.0 * random.unit(index + 20))
                .sin()
            };
            let is_inland = (2..columns as i64 - 1).contains(&x) && (2..rows as i64 - 1).contains(&y);
            u8::from(!is_inland || east.hypot(south) + 0.11 * (0..5).map(wave).sum::<f64>() > 0.62)
        };
        let tile = |index: usize| {
            let (x, y) = ((index % columns) as i64, (index / columns) as i64);
            let around = |steps: [(i64, i64); 4]| steps.map(|(right, down)| is_water(x + right, y + down));
            let wanted = match set.kind {
                TilesetKind::Corner => (around([(0, 0), (1, 0), (0, 1), (1, 1)]), None),
                TilesetKind::Blob if is_water(x, y) == 0 => ([0; 4], None),
                TilesetKind::Blob => {
                    let edges = Some(around([(0, -1), (1, 0), (0, 1), (-1, 0)]));
                    (within_edges(around([(-1, -1), (1, -1), (-1, 1), (1, 1)]), edges), edges)
                }
            };
            let (mut fitting, mut left) =
                (set.tiles.iter().filter(|tile| (tile.corners, tile.edges) == wanted), random.at(x).unit(y));
            fitting.find(|tile| {
                left -= tile.weight;
                left < 1e-9
            })
        };
        Self { tiles: (0..columns * rows).map(tile).collect(), columns, side, size: [columns * side, rows * side] }
    }

    /// One frame of it, cut from the set's image.
    pub fn frame(&self, sheet: &[Grid], frame: usize) -> Frame {
        let plane = |plane: &Grid| {
            Grid::from_fn(self.size, |x, y| {
                let corner = self.tiles[y / self.side * self.columns + x / self.side].map(|tile| tile.frames[frame]);
                corner.map_or(0.0, |[left, top]| plane.at(left + x % self.side, top + y % self.side))
            })
        };
        sheet.iter().map(plane).collect()
    }
}
