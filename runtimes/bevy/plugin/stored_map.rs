//! One map in a bake's bytes, for queries.

use bevy::math::{DVec2, Vec4};

/// A map's width and height in texels, its bands or frames, its half floats a texel, whether it repeats, and its first byte.
/// A map that the bake lacks has no layers.
pub type Stored = (&'static [usize], usize, usize, bool, usize);

#[derive(Clone, Copy)]
pub struct StoredMap {
    pub size: [usize; 2],
    pub layers: usize,
    pub channels: usize,
    pub bytes: &'static [u8],
    wraps: bool,
}

impl StoredMap {
    pub fn new((size, layers, channels, wraps, start): Stored, data: &'static [u8]) -> Self {
        let bytes = &data[start..][..2 * size[0] * size[1] * layers * channels];
        Self { size: [size[0], size[1]], layers, channels, bytes, wraps }
    }

    /// A bilinear look-up.
    pub fn sample(&self, layer: usize, uv: DVec2) -> Vec4 {
        let [width, height] = self.size;
        let texel = |x: usize, y: usize| {
            let first = self.channels * ((layer * height + y % height) * width + x % width);
            let halves = &self.bytes.as_chunks::<2>().0[first..first + self.channels];
            Vec4::from_array(std::array::from_fn(|channel| halves.get(channel).map_or(0.0, |half| widen(*half))))
        };
        let size = DVec2::new(width as f64, height as f64);
        let place = if self.wraps {
            (uv.fract_gl() + 1.0) * size - 0.5
        } else {
            (uv * size - 0.5).clamp(DVec2::ZERO, size - 1.0)
        };
        let (x, y, share) = (place.x as usize, place.y as usize, place.fract().as_vec2());
        texel(x, y).lerp(texel(x + 1, y), share.x).lerp(texel(x, y + 1).lerp(texel(x + 1, y + 1), share.x), share.y)
    }
}

/// A finite half float as a whole one. Bevy does not export the crate that it uses for this.
pub fn widen(half: [u8; 2]) -> f32 {
    let bits = u32::from(u16::from_le_bytes(half));
    f32::from_bits((bits & 0x8000) << 16 | (bits & 0x7fff) << 13) * 2f32.powi(112)
}
