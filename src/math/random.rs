//! Random values addressed by seed and index, so that the order of work cannot matter.

use std::f64::consts::TAU;

/// A place in a tree of random values.
#[derive(Clone, Copy, Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(0).at(seed.into())
    }

    /// The branch with this name.
    pub fn named(self, name: &str) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64_with_seed(name.as_bytes(), self.0))
    }

    /// The branch at this index, by the SplitMix64 finaliser.
    pub fn at(self, index: i64) -> Self {
        let mut bits = self.0.wrapping_add((index as u64).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ (bits >> 31))
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    /// Uniform in 0..1.
    pub fn unit(self, index: i64) -> f64 {
        (self.at(index).0 >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Uniform in -1..1.
    pub fn signed(self, index: i64) -> f64 {
        2.0 * self.unit(index) - 1.0
    }

    /// Bell-shaped with σ = 1, cut off at 3 so that no one outlier rules a bake.
    pub fn gaussian(self, index: i64) -> f64 {
        let draw = self.at(index);
        ((-2.0 * (1.0 - draw.unit(0)).ln()).sqrt() * (TAU * draw.unit(1)).cos()).clamp(-3.0, 3.0)
    }
}
