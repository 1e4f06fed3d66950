//! Runs plain loops on the widest vectors that the processor has. Nothing is fused, so the results are the same on all.

/// 1.5·2⁵². Adding it rounds to a whole number, which then stands in the low bits. Unlike a cast, that vectorises.
pub const ROUNDER: f64 = 6_755_399_441_055_744.0;

/// `work`, and all that it calls in its loops, must be `#[inline(always)]`, or it is built for the oldest processor.
///
/// The `FnOnce` bound matters: given straight to `pulp`, a closure is called through a shim that is not inlined.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    pulp::Arch::new().dispatch(work)
}

/// Vectors that start on a cache line, since one that straddles two takes twice as long to load.
pub struct Aligned<const LANES: usize> {
    floats: Vec<f32>,
    used: std::ops::Range<usize>,
}

impl<const LANES: usize> Aligned<LANES> {
    pub fn zeros(length: usize) -> Self {
        const LINE: usize = 64;
        let floats = vec![0.0f32; length * LANES + LINE / 4];
        let start = floats.as_ptr().addr().wrapping_neg() % LINE / 4;
        Self { floats, used: start..start + length * LANES }
    }

    #[inline(always)]
    pub fn vectors(&self) -> &[[f32; LANES]] {
        self.floats[self.used.clone()].as_chunks().0
    }

    #[inline(always)]
    pub fn vectors_mut(&mut self) -> &mut [[f32; LANES]] {
        self.floats[self.used.clone()].as_chunks_mut().0
    }
}

impl<const LANES: usize> std::ops::Deref for Aligned<LANES> {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        &self.floats[self.used.clone()]
    }
}

impl<const LANES: usize> std::ops::DerefMut for Aligned<LANES> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.floats[self.used.clone()]
    }
}
