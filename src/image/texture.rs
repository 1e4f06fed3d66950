//! Frames of floats that know their meaning, and no file format.

use crate::math::grid::{Edge, Grid, Size, mix};
use crate::params::choice;

/// One picture: a grid for each channel.
pub type Frame = Vec<Grid>;

choice! {
    /// What a map's numbers are. Quantising, mip filtering and the green direction follow from it.
    Meaning {
        /// Metres above the rest level.
        Height = "height",
        /// A unit vector: right, up the image, out of the water.
        Normal = "normal",
        /// Light relative to flat water.
        Light = "light",
        /// Metres along x, up, and along image y.
        Displacement = "displacement",
        /// Cover from 0 to 1.
        Cover = "cover",
        /// Numbers with no physical unit.
        Display = "display",
        /// sRGB colour, with straight alpha if there is a fourth channel.
        Color = "color",
        /// A wave band's complex height in metres: its real and imaginary part.
        ComplexHeight = "complex_height",
        /// The gradient of a complex height: the real part along x and image y, then the imaginary part.
        ComplexSlope = "complex_slope",
        /// Metres: to a lake's or river's shore, down to its bed, or up to its surface.
        Distance = "distance",
        /// Metres a second along x and image y.
        Velocity = "velocity",
        /// A coast's depth in metres, the wavenumber under which the wind's waves die down, more depth, and its rocks.
        Seabed = "seabed",
        /// Two pairs of plain numbers: the complex factors on a coast's waves, or its heading.
        Swell = "swell",
    }
}

choice! {
    /// What the images of a map are.
    Sequence {
        /// One image.
        Still = "still",
        /// The frames of an animation.
        Frames = "frames",
        /// One image for each wave band, the longest waves first.
        Bands = "bands",
    }
}

impl Meaning {
    /// The manifest's word for the unit.
    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::Height | Self::Displacement | Self::ComplexHeight | Self::Distance | Self::Seabed => "m",
            Self::Swell => "factor",
            Self::Velocity => "m/s",
            Self::ComplexSlope => "slope",
            Self::Normal => "vector",
            Self::Light => "light",
            Self::Cover => "cover",
            Self::Display | Self::Color => "display",
        }
    }

    /// The number of channels, if the meaning fixes it.
    pub(crate) fn channels(self) -> Option<usize> {
        match self {
            Self::Height | Self::Distance => Some(1),
            Self::ComplexHeight | Self::Velocity => Some(2),
            Self::Normal | Self::Displacement => Some(3),
            Self::ComplexSlope | Self::Seabed | Self::Swell => Some(4),
            Self::Light | Self::Cover | Self::Display | Self::Color => None,
        }
    }

    /// Whether it describes the shape or motion of the water, for which eight bits are too few.
    pub(crate) fn is_geometry(self) -> bool {
        !matches!(self, Self::Normal | Self::Light | Self::Cover | Self::Display | Self::Color)
    }

    /// A smaller copy of a frame: normals average as vectors, colours as light weighted by alpha.
    pub(crate) fn downsample(self, frame: &[Grid], size: Size) -> Frame {
        let average = |frame: &[Grid]| frame.iter().map(|plane| plane.averaged_to(size)).collect::<Frame>();
        let mut small;
        if self == Self::Color {
            let mut light = frame.to_vec();
            let cover = |frame: &[Grid], index: usize| frame.get(3).map_or(1.0, |alpha| alpha.data[index] + 1e-4);
            for plane in light.iter_mut().take(3) {
                plane
                    .data
                    .iter_mut()
                    .enumerate()
                    .for_each(|(index, value)| *value = to_linear(*value) * cover(frame, index));
            }
            small = average(&light);
            let (colors, alpha) = small.split_at_mut(frame.len().min(3));
            let cover = |index: usize| alpha.first().map_or(1.0, |alpha| alpha.data[index] + 1e-4);
            for plane in colors {
                plane.data.iter_mut().enumerate().for_each(|(index, value)| *value = to_srgb(*value / cover(index)));
            }
        } else {
            small = average(frame);
        }
        if let (Self::Normal, [x, y, z]) = (self, &mut small[..]) {
            for ((x, y), z) in x.data.iter_mut().zip(&mut y.data).zip(&mut z.data) {
                let length = (*x * *x + *y * *y + *z * *z).sqrt().max(1e-12);
                (*x, *y, *z) = (*x / length, *y / length, *z / length);
            }
        }
        small
    }
}

pub fn to_linear(srgb: f32) -> f32 {
    if srgb <= 0.04045 { srgb / 12.92 } else { ((srgb + 0.055) / 1.055).powf(2.4) }
}

pub fn to_srgb(linear: f32) -> f32 {
    if linear <= 0.003_130_8 { linear * 12.92 } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 }
}

/// The number of levels in a full mip chain.
pub fn mip_count(size: Size) -> usize {
    size[0].max(size[1]).max(1).ilog2() as usize + 1
}

pub fn mip_size(size: Size, level: usize) -> Size {
    size.map(|side| (side >> level).max(1))
}

/// One map's frames, in real units.
///
/// Heights and displacements are metres. Normals are unit vectors whose second channel points up the image, whichever
/// way the file stores it. Caustics are light relative to flat water, and foam is cover from 0 to 1. Graded and
/// coloured maps run from 0 to 1, and colour is sRGB.
#[derive(Clone)]
pub struct Texture {
    pub(crate) meaning: Meaning,
    /// Never empty; all of one size and channel count.
    pub(crate) frames: Vec<Frame>,
    /// The levels below the first, if the files held any: each has every frame.
    #[cfg_attr(not(feature = "viewer"), expect(dead_code))]
    pub(crate) mips: Vec<Vec<Frame>>,
}

impl Texture {
    /// A frame's width and height in pixels.
    pub fn size(&self) -> [usize; 2] {
        self.frames[0][0].size
    }

    /// The number of frames.
    pub fn frames(&self) -> usize {
        self.frames.len()
    }

    /// The number of channels, 1 to 4.
    pub fn channels(&self) -> usize {
        self.frames[0].len()
    }

    /// One channel of one frame, row by row from the top; `None` if there is no such frame or channel.
    pub fn plane(&self, frame: usize, channel: usize) -> Option<&[f32]> {
        Some(&self.frames.get(frame)?.get(channel)?.data)
    }

    /// A channel at `uv`, between two frames.
    pub(crate) fn sample(&self, channel: usize, uv: [f64; 2], blend: FrameBlend, edge: Edge) -> f32 {
        let [from, to] = blend.frames.map(|frame| self.frames[frame][channel].sample(uv, edge));
        mix(from, to, blend.share)
    }
}

impl std::fmt::Debug for Texture {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Texture({:?}, {:?} x {} frames)", self.meaning, self.size(), self.frames())
    }
}

/// A moment of a flipbook: two frames, and the second one's share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameBlend {
    pub frames: [usize; 2],
    pub share: f32,
}

impl FrameBlend {
    /// At `phase` turns of the animation. One that does not loop holds its last frame until it starts again.
    pub fn at(phase: f64, count: usize, loops: bool) -> Self {
        let position = if phase.is_finite() { phase.rem_euclid(1.0) * count as f64 } else { 0.0 };
        // Without the nudge, f/N·N can fall just short of f.
        let first = ((position + 1e-9) as usize).min(count - 1);
        let share = position - first as f64;
        Self {
            frames: [first, Edge::of(loops).index(first as i64 + 1, count)],
            share: if share < 1e-9 { 0.0 } else { share as f32 },
        }
    }
}
