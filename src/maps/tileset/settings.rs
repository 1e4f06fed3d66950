//! The `[tileset]` table.

use std::path::PathBuf;

use crate::params::{Color, choice, params};

pub const DEFAULT_VARIANTS: u32 = 4;

choice! {
    /// Which tiles a terrain set has.
    TilesetKind {
        /// 16 tiles, by which of their corners are water.
        Corner = "corner",
        /// 47 tiles of water, by which of their eight neighbours are water, and one of land.
        Blob = "blob",
    }
}

choice! {
    /// How tiles are drawn.
    Brush { Pixel = "pixel", Toon = "toon", Painted = "painted" }
}

params! {
    /// The `tileset` map.
    TilesetSettings {
        /// `corner` has 16 tiles, by which corners are water. `blob` has 47, by which neighbours are, and land.
        /// Unset: for Godot and Tiled, that of the set that it replaces; else `blob` for Godot and `corner` for others.
        kind: Option<TilesetKind> = None;
        /// `pixel` has hard pixels in a few colours, `toon` flat colours with smooth edges, and `painted` soft blends.
        style: Brush = Brush::Pixel;
        /// Versions of each straight shore and of land. Open water has twice as many.
        variants: u32 = DEFAULT_VARIANTS, [1, 8];
        /// The width of the dry sand, relative to the others. Together they span the shore from land to deep water.
        beach_width: f64 = 2.0, [0, 10], slider [0, 4];
        /// The width of the sand that the waves run up and leave wet.
        wet_width: f64 = 1.5, [0, 10], slider [0, 4];
        /// The width of the foam at the water's edge.
        foam_width: f64 = 1.0, [0, 10], slider [0, 4];
        /// The width of the shallows.
        shallows_width: f64 = 4.0, [0, 10], slider [0, 8];
        /// How far the shore wanders from a straight line.
        roughness: f64 = 1.0, [0, 2];
        /// How many wavelets show on open water.
        wavelets: f64 = 1.0, [0, 4], slider [0, 3];
        /// The colour of deep water. Darker and lighter shades are made from each of these colours.
        deep: Color = Color([0x24, 0x6b, 0xb8, 0xff]);
        /// The colour of the shallows.
        shallow: Color = Color([0x52, 0xcb, 0xdc, 0xff]);
        /// The colour of the foam.
        foam: Color = Color([0xf4, 0xfd, 0xff, 0xff]);
        /// The colour of dry sand.
        sand: Color = Color([0xf2, 0xdb, 0x9e, 0xff]);
        /// The colour of the land. `"transparent"` lets your own ground show.
        land: Color = Color([0x6a, 0xb3, 0x4c, 0xff]);
        /// An image of one tile's size to use as the land, in place of that colour.
        land_tile: Option<PathBuf> = None;
        /// Colours to keep to. Each shade becomes the nearest that differs from the shades beside it.
        palette: Option<Vec<Color>> = None;
        /// The same from a `.hex` or `.gpl` file, or from an image's colours.
        palette_file: Option<PathBuf> = None;
    }
}

impl TilesetSettings {
    pub fn files_mut(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        self.land_tile.iter_mut().chain(&mut self.palette_file)
    }
}
