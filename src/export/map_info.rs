//! How one map is stored, as the manifest describes it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Encoding, Green, Layout, Origin};
use crate::image::texture::{Meaning, Sequence, mip_size};
use crate::math::grid::Size;

/// One map of a [`Manifest`](crate::Manifest). For each channel, value = offset + scale × the sample that a GPU returns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MapInfo {
    /// File names, beside the manifest: one, or one a frame.
    pub files: Vec<String>,
    /// One image's width and height in pixels, without a gutter.
    pub size: [usize; 2],
    /// What the images are.
    pub sequence: Sequence,
    /// What the numbers are.
    pub meaning: Meaning,
    /// How frames are laid out in the files.
    pub layout: Layout,
    /// The atlas's cells across; 1 in other layouts.
    pub columns: usize,
    /// The atlas's cells down; 1 in other layouts.
    pub rows: usize,
    /// Pixels around each frame, on each side.
    pub gutter: usize,
    /// Which edge of a frame its first row is.
    pub origin: Origin,
    /// The number of mip levels in each file.
    pub mips: usize,
    /// The pixel format.
    pub encoding: Encoding,
    /// For each channel that holds data.
    pub scale: Vec<f64>,
    /// For each channel that holds data.
    pub offset: Vec<f64>,
    /// `m`, `m/s`, `vector`, `light`, `cover`, `slope` or `display`.
    pub unit: String,
    /// Whether the channels are a colour rather than data.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub color: bool,
    /// Whether that colour is stored as sRGB. In floats it is linear.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub srgb: bool,
    /// For normals: which way green points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub green: Option<Green>,
    /// For height and displacement: each channel's lowest and highest value, in metres.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bounds: Option<Vec<[f64; 2]>>,
    /// For traced caustics: the floor's depth in metres.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth: Option<f64>,
    /// For traced caustics: the share of pixels at white.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clipped: Option<f64>,
    /// For normals: the slope variance that each level of a full mip chain averages away, to be added as roughness.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub slope_variance: Vec<f64>,
}

impl MapInfo {
    /// The size of one stored image: the atlas, or one frame with its gutter.
    pub(crate) fn stored_size(&self) -> Size {
        [self.columns * (self.size[0] + 2 * self.gutter), self.rows * (self.size[1] + 2 * self.gutter)]
    }

    /// Where a frame lies in a mip level. Each pixel belongs to the cell that holds its centre, so no two frames mix.
    pub(crate) fn extents(&self, frame: usize, level: usize) -> [Extent; 2] {
        let stored = self.stored_size();
        let place = [frame % self.columns, frame / self.columns % self.rows];
        [0, 1].map(|axis| {
            let side = mip_size(stored, level)[axis];
            let scaled = |pixel: usize| (2 * pixel * side + stored[axis] - 1) / (2 * stored[axis]);
            let start = place[axis] * (self.size[axis] + 2 * self.gutter);
            let first = scaled(start + self.gutter).min(side - 1);
            Extent {
                cell: scaled(start)..scaled(start + self.size[axis] + 2 * self.gutter),
                frame: first..scaled(start + self.gutter + self.size[axis]).max(first + 1),
            }
        })
    }
}

/// Along one axis of one mip level: the pixels of a frame's cell, and those of the frame within it.
pub struct Extent {
    pub cell: Range<usize>,
    pub frame: Range<usize>,
}

/// How a bake repeats in space and time.
#[derive(Clone, Copy)]
pub struct Repetition {
    /// Width and height in metres.
    pub tile: [f64; 2],
    pub tiles: bool,
    /// Seconds.
    pub duration: f64,
    pub loops: bool,
}
