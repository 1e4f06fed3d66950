//! Grids, Fourier transforms and random values. Nothing here knows about water.

pub mod buffer_pool;
pub mod fft;
pub mod filter;
pub mod grid;
pub mod poisson;
pub mod random;
pub mod region;
pub mod simd;
pub mod strip;
