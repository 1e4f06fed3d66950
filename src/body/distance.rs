//! Signed distances to an outline.

use glam::DVec2;

use super::Outline;
use crate::math::grid::{Grid, Size};

impl Outline {
    /// Metres to the nearest edge: negative inside.
    pub fn distance(&self, place: DVec2) -> f64 {
        let (mut nearest, mut inside) = (f64::MAX, false);
        for (a, b) in self.edges() {
            let (edge, way) = (b - a, place - a);
            nearest =
                nearest.min((way - edge * (way.dot(edge) / edge.length_squared()).clamp(0.0, 1.0)).length_squared());
            inside ^= (a.y > place.y) != (b.y > place.y) && (edge.perp_dot(way) > 0.0) == (edge.y > 0.0);
        }
        if inside { -nearest.sqrt() } else { nearest.sqrt() }
    }
}

/// Metres to the nearest shore: positive in the water, negative on land.
pub struct ShoreField {
    pub distances: Grid,
    /// The world position of the grid's top left corner, and the metres that it covers.
    pub origin: DVec2,
    pub extent: DVec2,
}

impl ShoreField {
    /// Covers the outline, and a margin of 2% of its size.
    pub fn new(outline: &Outline, size: Size) -> Self {
        let [low, high] = Outline::bounds([outline]);
        let (origin, extent) = (low - 0.02 * (high - low), 1.04 * (high - low));
        let pixel = extent / DVec2::new(size[0] as f64, size[1] as f64);
        let distance = |x: usize, y: usize| outline.distance(origin + pixel * (DVec2::new(x as f64, y as f64) + 0.5));
        Self { distances: Grid::from_fn(size, |x, y| -distance(x, y) as f32), origin, extent }
    }
}
