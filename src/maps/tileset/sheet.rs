//! Where each tile's frames lie in the image.

use serde::{Deserialize, Serialize};

use super::settings::TilesetKind;
use super::shape::{self, TileInfo};
use crate::math::grid::Size;

/// The tiles in the map `tileset` of a [`Manifest`](crate::Manifest), whose `size` is then one tile's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TilesetInfo {
    /// Which tiles it has.
    pub kind: TilesetKind,
    /// The image's cells across.
    pub columns: usize,
    /// Pixels around each cell that repeat its edge.
    pub gutter: usize,
    /// Every tile, variants too.
    pub tiles: Vec<TileInfo>,
}

/// How the image is divided. Cells are numbered row by row.
#[derive(Clone, Copy)]
pub struct Cells {
    /// Pixels along a tile's side, and around it.
    pub side: usize,
    pub gutter: usize,
    pub columns: usize,
    pub frames: usize,
    /// Cells from one tile's first frame to the next's. Frames past this many lie after the last tile.
    pub stride: usize,
}

impl TilesetInfo {
    /// The `earlier` tiles keep their order.
    pub(crate) fn new(kind: TilesetKind, variants: u32, earlier: &[TileInfo], cells: Cells) -> Self {
        let (mut tiles, Cells { side, gutter, columns, frames, stride }) =
            (shape::tiles(kind, variants, earlier), cells);
        let end = tiles.len() * stride;
        for (index, tile) in tiles.iter_mut().enumerate() {
            let cell = |frame: usize| match frame.checked_sub(stride) {
                None => index * stride + frame,
                Some(extra) => end + index * (frames - stride) + extra,
            };
            let corner = |cell: usize| [cell % columns, cell / columns].map(|at| at * (side + 2 * gutter) + gutter);
            tile.frames = (0..frames).map(cell).map(corner).collect();
        }
        Self { kind, columns, gutter, tiles }
    }

    /// The column and row of the cell at a frame's top left pixel, if a tile has this many pixels a side.
    pub(crate) fn place(&self, corner: [usize; 2], side: usize) -> [usize; 2] {
        corner.map(|pixel| pixel / (side + 2 * self.gutter))
    }

    /// That cell's number.
    pub(crate) fn cell(&self, corner: [usize; 2], side: usize) -> usize {
        let [column, row] = self.place(corner, side);
        row * self.columns + column
    }

    /// Pixels.
    pub(crate) fn image_size(&self, side: usize) -> Size {
        let last_row = self.tiles.iter().flat_map(|tile| &tile.frames).map(|corner| self.place(*corner, side)[1]).max();
        [self.columns, last_row.unwrap_or(0) + 1].map(|cells| cells * (side + 2 * self.gutter))
    }
}
