//! Pixel formats, and the one place where floats are quantised.

use half::slice::HalfFloatSliceExt;
use rayon::prelude::*;

use crate::image::reader::Depth;
use crate::math::grid::{Grid, LARGE_TASK};
use crate::math::simd::vectorised;
use crate::params::choice;

choice! {
    /// How a map's pixels are stored. A number is bits a channel; `f` marks floats.
    Encoding {
        /// Grey, 8 bits.
        R8 = "r8",
        /// RGB, 8 bits.
        Rgb8 = "rgb8",
        /// RGBA, 8 bits.
        Rgba8 = "rgba8",
        /// Grey, 16 bits.
        R16 = "r16",
        /// RGB, 16 bits.
        Rgb16 = "rgb16",
        /// RGBA, 16 bits.
        Rgba16 = "rgba16",
        /// Grey half floats.
        R16F = "r16f",
        /// RGB half floats.
        Rgb16F = "rgb16f",
        /// RGBA half floats.
        Rgba16F = "rgba16f",
        /// Grey floats.
        R32F = "r32f",
        /// RGB floats.
        Rgb32F = "rgb32f",
        /// RGBA floats.
        Rgba32F = "rgba32f",
        /// Grey blocks.
        Bc4 = "bc4",
        /// Red and green blocks. A normal's third part is √(1 − x² − y²).
        Bc5 = "bc5",
        /// RGBA blocks.
        Bc7 = "bc7",
        /// Red and green, 8 bits.
        Rg8 = "rg8",
        /// Red and green, 16 bits.
        Rg16 = "rg16",
        /// Red and green half floats.
        Rg16F = "rg16f",
        /// Red and green floats.
        Rg32F = "rg32f",
    }
}

impl Encoding {
    /// The uncompressed encoding with 1 to 4 channels of this depth.
    pub(crate) fn plain(channels: usize, depth: Depth) -> Self {
        let by_channels = match depth {
            Depth::U8 => [Self::R8, Self::Rg8, Self::Rgb8, Self::Rgba8],
            Depth::U16 => [Self::R16, Self::Rg16, Self::Rgb16, Self::Rgba16],
            Depth::F16 => [Self::R16F, Self::Rg16F, Self::Rgb16F, Self::Rgba16F],
            Depth::F32 => [Self::R32F, Self::Rg32F, Self::Rgb32F, Self::Rgba32F],
        };
        by_channels[channels.clamp(1, 4) - 1]
    }

    pub(crate) fn is_block(self) -> bool {
        matches!(self, Self::Bc4 | Self::Bc5 | Self::Bc7)
    }

    /// The channels and depth of the pixels, before any compression into blocks.
    pub(crate) fn pixel(self) -> (usize, Depth) {
        let channels = match self {
            Self::R8 | Self::R16 | Self::R16F | Self::R32F | Self::Bc4 => 1,
            Self::Rg8 | Self::Rg16 | Self::Rg16F | Self::Rg32F => 2,
            Self::Rgb8 | Self::Rgb16 | Self::Rgb16F | Self::Rgb32F | Self::Bc5 => 3,
            Self::Rgba8 | Self::Rgba16 | Self::Rgba16F | Self::Rgba32F | Self::Bc7 => 4,
        };
        let depth = match self {
            Self::R8 | Self::Rg8 | Self::Rgb8 | Self::Rgba8 | Self::Bc7 => Depth::U8,
            Self::R16 | Self::Rg16 | Self::Rgb16 | Self::Rgba16 | Self::Bc4 | Self::Bc5 => Depth::U16,
            Self::R16F | Self::Rg16F | Self::Rgb16F | Self::Rgba16F => Depth::F16,
            Self::R32F | Self::Rg32F | Self::Rgb32F | Self::Rgba32F => Depth::F32,
        };
        (channels, depth)
    }

    pub(crate) fn is_float(self) -> bool {
        self.pixel().1.is_float()
    }

    pub(crate) fn pixel_bytes(self) -> usize {
        self.pixel().0 * self.pixel().1.bytes()
    }

    /// The bytes of one stored image.
    pub(crate) fn bytes(self, [width, height]: [usize; 2]) -> usize {
        let blocks = width.div_ceil(4) * height.div_ceil(4);
        match self {
            Self::Bc4 => 8 * blocks,
            Self::Bc5 | Self::Bc7 => 16 * blocks,
            plain => width * height * plain.pixel_bytes(),
        }
    }

    /// A plane as it reads back from this encoding, apart from any compression into blocks.
    pub(crate) fn as_stored(self, plane: Grid, scale: f64, offset: f64) -> Grid {
        let (depth, per_scale, scale, offset) = (self.pixel().1, (1.0 / scale) as f32, scale as f32, offset as f32);
        let rounded = |sample: f32| match depth {
            Depth::U8 => f32::from(level(sample, 255.0) as u8) / 255.0,
            Depth::U16 => f32::from(level(sample, 65535.0) as u16) / 65535.0,
            Depth::F16 => half::f16::from_f32(sample.clamp(-65504.0, 65504.0)).to_f32(),
            Depth::F32 => sample,
        };
        plane.map(|value| offset + scale * rounded((value - offset) * per_scale))
    }

    /// Interleaved native-endian pixels of (value − offset) / scale. A channel that the frame lacks is 1.
    pub(crate) fn quantise(self, frame: &[Grid], scale: &[f64], offset: &[f64]) -> Vec<u8> {
        let (channels, depth) = self.pixel();
        let mut bytes = vec![0; frame[0].data.len() * self.pixel_bytes()];
        bytes.par_chunks_mut(LARGE_TASK * self.pixel_bytes()).enumerate().for_each(|(task, out)| {
            let planes: Vec<&[f32]> = frame.iter().map(|plane| &plane.data[task * LARGE_TASK..]).collect();
            vectorised(
                #[inline(always)]
                || match channels {
                    1 => quantise_into::<1>(&planes, scale, offset, depth, out),
                    2 => quantise_into::<2>(&planes, scale, offset, depth, out),
                    3 => quantise_into::<3>(&planes, scale, offset, depth, out),
                    _ => quantise_into::<4>(&planes, scale, offset, depth, out),
                },
            )
        });
        bytes
    }
}

#[inline(always)]
fn quantise_into<const CHANNELS: usize>(
    frame: &[&[f32]],
    scale: &[f64],
    offset: &[f64],
    depth: Depth,
    bytes: &mut [u8],
) {
    const RUN: usize = 512;
    let (mut planes, mut pixels) = ([[1.0f32; RUN]; CHANNELS], [[0.0; CHANNELS]; RUN]);
    let mut halves = [[half::f16::ZERO; CHANNELS]; RUN];
    let (mut narrow, mut wide) = ([[0u8; CHANNELS]; RUN], [[0u16; CHANNELS]; RUN]);
    for (first, out) in (0..).step_by(RUN).zip(bytes.chunks_mut(RUN * CHANNELS * depth.bytes())) {
        for (channel, (samples, plane)) in planes.iter_mut().zip(frame).enumerate() {
            let (per_scale, offset) = ((1.0 / scale[channel]) as f32, offset[channel] as f32);
            for (sample, value) in samples.iter_mut().zip(&plane[first..]) {
                *sample = (value - offset) * per_scale;
            }
        }
        for (index, pixel) in pixels.iter_mut().enumerate() {
            for (sample, plane) in pixel.iter_mut().zip(&planes) {
                *sample = plane[index];
            }
        }
        let samples = pixels.as_flattened_mut();
        let run: &[u8] = match depth {
            Depth::U8 => {
                for (out, sample) in narrow.as_flattened_mut().iter_mut().zip(samples) {
                    *out = level(*sample, 255.0) as u8;
                }
                narrow.as_flattened()
            }
            Depth::U16 => {
                for (out, sample) in wide.as_flattened_mut().iter_mut().zip(samples) {
                    *out = level(*sample, 65535.0) as u16;
                }
                bytemuck::cast_slice(wide.as_flattened())
            }
            Depth::F16 => {
                for sample in samples.iter_mut() {
                    *sample = sample.clamp(-65504.0, 65504.0);
                }
                halves.as_flattened_mut().convert_from_f32_slice(samples);
                bytemuck::cast_slice(halves.as_flattened())
            }
            Depth::F32 => bytemuck::cast_slice(samples),
        };
        out.copy_from_slice(&run[..out.len()]);
    }
}

/// The nearest of `top + 1` levels, in the low bits. Adding 2²³ rounds; a cast would not vectorise.
#[inline(always)]
fn level(sample: f32, top: f32) -> u32 {
    (sample.clamp(0.0, 1.0) * top + 8_388_608.0).to_bits()
}
