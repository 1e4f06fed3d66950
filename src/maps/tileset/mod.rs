//! The map `tileset`: an animated terrain set of shores for 2D games, in one image.

mod island;
mod marks;
mod paint;
mod settings;
mod shades;
mod shape;
mod sheet;

use glam::Vec4;
use rayon::prelude::*;

pub use island::Island;
pub use settings::{TilesetKind, TilesetSettings};
pub use shape::TileInfo;
pub use sheet::{Cells, TilesetInfo};

use super::{Baker, Findings, Job, Map, MapSpec, Memory, ToneMapping};
use crate::error::{Error, Result, require};
use crate::image::palette;
use crate::image::reader::{self, MAX_SIDE};
use crate::image::texture::{Frame, Meaning};
use crate::math::grid::{Grid, Size, grid_bytes};
use crate::params::Color;
use crate::surface::SurfacePlan;
use paint::{Bands, Painter};
use shades::Shades;

#[derive(Debug)]
pub struct TilesetBaker {
    settings: TilesetSettings,
    pub info: TilesetInfo,
    shades: Shades,
    land: Option<Vec<Vec4>>,
    /// A tile's side, and the image's size, in pixels.
    side: usize,
    size: Size,
    frames: usize,
}

impl TilesetBaker {
    /// `side` is a tile's, in pixels.
    pub fn new(settings: &TilesetSettings, info: TilesetInfo, side: usize) -> Result<Self> {
        check_bands(settings, info.kind, side)?;
        let (size @ [width, height], frames) = (info.image_size(side), info.tiles[0].frames.len());
        require!(
            width.max(height) <= MAX_SIDE,
            "size",
            "the image would be {width}x{height} pixels, past the limit of {MAX_SIDE} a side; lower `size`"
        );
        let palette = settings.palette_file.as_deref().map(palette::read).transpose()?.or(settings.palette.clone());
        let is_sized = |colors: &Vec<Color>| (2..=palette::MAX_COLORS).contains(&colors.len());
        require!(
            palette.as_ref().is_none_or(is_sized),
            "tileset.palette",
            "give 2 to {} colours, or leave the palette out",
            palette::MAX_COLORS
        );
        let land = settings.land_tile.as_deref().map(|path| land_tile(path, side)).transpose()?;
        let shades = Shades::new(settings, &palette.unwrap_or_default());
        Ok(Self { settings: settings.clone(), info, shades, land, side, size, frames })
    }
}

/// A band under a pixel wide would come and go along the shore.
fn check_bands(settings: &TilesetSettings, kind: TilesetKind, side: usize) -> Result<()> {
    let widths = Bands::widths(settings).into_iter().filter(|(_, width)| *width > 0.0);
    let Some((key, width)) = widths.min_by(|a, b| a.1.total_cmp(&b.1)) else {
        return Err(Error::setting("tileset.shallows_width", "all four widths are 0; raise one"));
    };
    let least = (1.0 / (width * shape::span(kind))).ceil();
    require!(
        side as f64 >= least,
        "size",
        "a tile of {side} pixels is too small for its bands; use a size of {least} or more, or widen `tileset.{key}` or set it to 0"
    );
    Ok(())
}

fn land_tile(path: &std::path::Path, side: usize) -> Result<Vec<Vec4>> {
    let [width, height] = reader::header(path)?.size;
    let name = path.display();
    require!(
        [width, height] == [side; 2],
        "tileset.land_tile",
        "{name} is {width}x{height} pixels, but a tile is {side}x{side}; give one tile of that size, or change `size`"
    );
    let frame = reader::widen(reader::read(path)?, 4);
    Ok((0..side * side).map(|at| Vec4::from_array(std::array::from_fn(|channel| frame[channel].data[at]))).collect())
}

impl Baker for TilesetBaker {
    fn maps(&self) -> Vec<MapSpec> {
        vec![MapSpec {
            is_sheet: true,
            ..MapSpec::frames(Map::Tileset.word(), self.size, 1, ToneMapping::plain(Meaning::Color, 4))
        }]
    }

    fn memory(&self, _: &SurfacePlan) -> Memory {
        // The image is kept for the preview, whose island is up to 10 by 6 tiles or 800 pixels wide.
        let (sheet, island) =
            (4.0 * grid_bytes(self.size), 6.0 * grid_bytes([10, 6].map(|tiles| tiles * self.side.max(80))));
        Memory { shared: sheet, computing: sheet.max(island), emitting: sheet }
    }

    fn bake(&self, job: &Job) -> Result<Findings> {
        let (random, side, gutter) = (job.plan.context.random.named("tileset"), self.side, self.info.gutter);
        let mut sheet: Frame = vec![Grid::zeros(self.size); 4];
        for tile in &self.info.tiles {
            let tile = &TileInfo { variant: tile.variant % tile.variant_count(self.settings.variants), ..tile.clone() };
            let own = random.named(&format!("{:?}{:?}{}", tile.corners, tile.edges, tile.variant));
            let painter = Painter {
                settings: &self.settings,
                shades: &self.shades,
                land: self.land.as_deref(),
                kind: self.info.kind,
                side,
                shared: random,
                own,
            };
            let frames: Vec<Vec<Vec4>> = (0..self.frames)
                .into_par_iter()
                .map(|frame| painter.paint(tile, frame as f64 / self.frames as f64))
                .collect();
            for (pixels, [left, top]) in frames.iter().zip(&tile.frames) {
                let (cell, inside) = (side + 2 * gutter, |at: usize| at.saturating_sub(gutter).min(side - 1));
                for (x, y) in (0..cell).flat_map(|y| (0..cell).map(move |x| (x, y))) {
                    let (at, color) =
                        ((top + y - gutter) * self.size[0] + left + x - gutter, pixels[inside(y) * side + inside(x)]);
                    sheet.iter_mut().zip(color.to_array()).for_each(|(plane, value)| plane.data[at] = value);
                }
            }
            job.progress.advance(1.0 / self.info.tiles.len() as f64)?;
        }
        (job.emit)(Map::Tileset.word(), 0, sheet.clone())?;
        Ok(Findings { sheet: Some(sheet), ..Findings::default() })
    }
}
