//! The rectangle of the world that a map covers.

use glam::DVec2;

use crate::math::grid::{Edge, Grid, Size};

/// Pixels of land that a map has around its water.
const MARGIN: f64 = 6.0;

/// Lengths are metres, and a position is the world's (x, z).
#[derive(Clone, Copy, Debug)]
pub struct Region {
    /// The top left corner.
    pub origin: DVec2,
    /// A pixel's width and height.
    pub pixel: DVec2,
    pub size: Size,
}

impl Region {
    /// Covers a box and a margin with square pixels. Its sides are multiples of 4, as block compression needs.
    pub fn around([low, high]: [DVec2; 2], pixel: f64) -> Self {
        let first = (low / pixel - MARGIN).floor();
        let size = (((high / pixel + MARGIN - first) / 4.0).ceil() * 4.0).min(DVec2::splat(1e9));
        Self { origin: first * pixel, pixel: DVec2::splat(pixel), size: [size.x as usize, size.y as usize] }
    }

    pub fn extent(&self) -> DVec2 {
        self.pixel * DVec2::new(self.size[0] as f64, self.size[1] as f64)
    }

    pub fn centre(&self) -> DVec2 {
        self.origin + 0.5 * self.extent()
    }

    /// The centre of a pixel.
    pub fn position(&self, x: usize, y: usize) -> DVec2 {
        self.origin + self.pixel * DVec2::new(x as f64 + 0.5, y as f64 + 0.5)
    }

    /// A position in pixels, where a whole number is a pixel's centre.
    pub fn to_pixels(self, position: DVec2) -> DVec2 {
        (position - self.origin) / self.pixel - 0.5
    }

    /// The index of the pixel that is nearest to a position.
    pub fn nearest(&self, position: DVec2) -> usize {
        let [x, y] = [0, 1].map(|axis| (self.to_pixels(position)[axis].round() as usize).min(self.size[axis] - 1));
        y * self.size[0] + x
    }

    /// The pixels whose centres lie in a box.
    pub fn pixels_in(&self, [low, high]: [DVec2; 2]) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (first, end) = (self.to_pixels(low).ceil(), self.to_pixels(high).floor() + 1.0);
        let [columns, rows] = [0, 1].map(|axis| first[axis] as usize..(end[axis] as usize).min(self.size[axis]));
        rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    pub fn grid(&self, value: impl Fn(DVec2) -> f32 + Sync) -> Grid {
        Grid::from_fn(self.size, |x, y| value(self.position(x, y)))
    }

    /// A bilinear look-up, which repeats the map's edge beyond it.
    pub fn sample(&self, map: &Grid, position: DVec2) -> f32 {
        map.sample(((position - self.origin) / self.extent()).into(), Edge::Clamp)
    }

    /// A look-up in a map of distances to the shore. All that lies beyond the map is land.
    pub fn shore(&self, map: &Grid, position: DVec2) -> f32 {
        let beyond = ((position - self.centre()).abs() - 0.5 * self.extent()).max(DVec2::ZERO).length() as f32;
        let inside = self.sample(map, position);
        if beyond > 0.0 { inside.min(0.0) - beyond } else { inside }
    }
}
