//! Cuts the streams into rectangles that an engine can cull, and stores those in one atlas. Dry land takes no room.

use glam::{DVec2, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::mesh::{PATCH, Patches};
use crate::body::{BodyMaps, Current, Mesh};
use crate::error::{Result, require};
use crate::image::reader::MAX_SIDE;
use crate::math::grid::{Grid, Size};
use crate::math::region::Region;

/// Pixels that a tile's maps have round its mesh. They repeat its neighbours'.
const MARGIN: usize = 4;
const MAX_TILES: usize = 64;
/// Patches along the longer side of a tile, unless that makes too many.
const LONGEST: usize = 48;

/// One rectangle of a scene's streams.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StreamTile {
    /// The world's (x, z) of its top left corner, in metres.
    pub origin: [f64; 2],
    /// Its width and height in pixels.
    pub size: [usize; 2],
    /// The pixel of its top left corner in the maps.
    pub corner: [usize; 2],
    /// The first of its indices in the mesh, and the one after its last.
    pub indices: [usize; 2],
}

/// The first column and row of some patches, and those after their last.
type Span = [Size; 2];

fn pixels([first, end]: Span) -> Size {
    [0, 1].map(|axis| (end[axis] - first[axis]) * PATCH + 2 * MARGIN)
}

/// The cheapest boxes round these patches that halving finds, if each costs `overhead` pixels more than its area.
fn boxes(patches: &mut [Size], overhead: usize, longest: usize) -> (usize, Vec<Span>) {
    let ends = |axis: usize| patches.iter().map(move |patch| patch[axis]);
    let span = [[0, 1].map(|axis| ends(axis).min().unwrap_or(0)), [0, 1].map(|axis| ends(axis).max().unwrap_or(0) + 1)];
    let ([width, height], whole) = (pixels(span), vec![span]);
    let (axis, cost) = (usize::from(height > width), width * height + overhead);
    let length = span[1][axis] - span[0][axis];
    if length == 1 || (length <= longest && width * height < overhead) {
        return (cost, whole);
    }
    patches.sort_unstable_by_key(|patch| patch[axis]);
    let (low, high) = patches.split_at_mut(patches.partition_point(|patch| patch[axis] < span[0][axis] + length / 2));
    let [(low_cost, low), (high_cost, high)] = [low, high].map(|half| boxes(half, overhead, longest));
    if length <= longest && cost <= low_cost + high_cost {
        (cost, whole)
    } else {
        (low_cost + high_cost, [low, high].concat())
    }
}

/// Puts them on shelves, the tallest first. Returns each one's corner, and the atlas's size.
fn shelved(sizes: &[Size]) -> (Vec<Size>, Size) {
    let area: usize = sizes.iter().map(|[width, height]| width * height).sum();
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|index| std::cmp::Reverse(sizes[*index][1]));
    let on_shelves = |longest: usize| {
        let (mut corners, mut at, mut whole) = (vec![[0; 2]; sizes.len()], [0; 2], [0; 2]);
        for &index in &order {
            at = if at[0] + sizes[index][0] > longest { [0, whole[1]] } else { at };
            corners[index] = at;
            whole = [0, 1].map(|axis| whole[axis].max(at[axis] + sizes[index][axis]));
            at[0] += sizes[index][0];
        }
        (corners, whole)
    };
    let tries = (8..=16).map(|tenths| on_shelves(area.isqrt() * tenths / 10));
    tries.min_by_key(|(_, [width, height])| width * height).unwrap_or_default()
}

/// Each of a body's maps, changed alike.
fn changed(maps: &BodyMaps, region: Region, change: impl Fn(&Grid) -> Grid) -> BodyMaps {
    let current = |Current { flow, foam }: &Current| Current { flow: flow.each_ref().map(&change), foam: change(foam) };
    let (shore, depth, level) = (change(&maps.shore), change(&maps.depth), maps.level.as_ref().map(&change));
    let (current, base_level) = (maps.current.as_ref().map(current), maps.base_level);
    BodyMaps { region, base_level, shore, depth, current, level, outlines: Vec::new(), mesh: Mesh::default() }
}

/// The atlas with the mesh of all tiles, and those tiles.
pub fn pack(layout: &Layout, whole: &BodyMaps) -> Result<(BodyMaps, Vec<StreamTile>)> {
    let patches = Patches::new(layout, whole);
    let mut needed = patches.needed();
    let tries = (0..).map(|doubling| boxes(&mut needed, 2048 << doubling, LONGEST << (doubling / 3)).1);
    let spans = { tries }.find(|spans| spans.len() <= MAX_TILES).unwrap_or_default();
    let (corners, size @ [width, height]) = shelved(&spans.iter().map(|span| pixels(*span)).collect::<Vec<_>>());
    require!(
        width.max(height) <= MAX_SIDE,
        "streams.resolution",
        "the streams' maps would be {width}x{height} pixels, past the limit of {MAX_SIDE} a side; use {} or more",
        2.0 * layout.cell()
    );
    let first = |span: &Span| span[0].map(|patch| (patch * PATCH).saturating_sub(MARGIN));
    let origin = |span: &Span| whole.region.position(first(span)[0], first(span)[1]) - 0.5 * whole.region.pixel;
    let far_corner =
        |span: &Span| origin(span) + whole.region.pixel * DVec2::from(pixels(*span).map(|side| side as f64));
    let low = spans.iter().map(origin).fold(DVec2::MAX, DVec2::min);
    let extent = spans.iter().map(far_corner).fold(DVec2::MIN, DVec2::max) - low;
    let region = Region { origin: low, pixel: extent / DVec2::new(width as f64, height as f64), size };
    let mut atlas = changed(whole, region, |map| {
        let mut out = Grid::zeros(size);
        for (span, corner) in spans.iter().zip(&corners) {
            let ([x, y], [columns, rows]) = (first(span), pixels(*span));
            for row in 0..rows {
                out.data[(corner[1] + row) * width + corner[0]..][..columns]
                    .copy_from_slice(&map.row(y + row)[x..][..columns]);
            }
        }
        out
    });
    let mut tiles = Vec::new();
    for (span, corner) in spans.iter().zip(corners) {
        let start = atlas.mesh.indices.len();
        patches.add_to(&mut atlas.mesh, *span, region.centre());
        let indices = [start, atlas.mesh.indices.len()];
        tiles.push(StreamTile { origin: origin(span).into(), size: pixels(*span), corner, indices });
    }
    Ok((atlas, tiles))
}

impl StreamTile {
    pub(crate) fn region(&self, cell: f64) -> Region {
        Region { origin: self.origin.into(), pixel: DVec2::splat(cell), size: self.size }
    }

    /// Its part of the mesh of the atlas, for its own maps.
    pub(crate) fn mesh(&self, all: &Mesh, centre: DVec2, own: &BodyMaps) -> Mesh {
        let indices = all.indices.get(self.indices[0]..self.indices[1]).unwrap_or_default();
        let [first, last] =
            [indices.iter().min(), indices.iter().max()].map(|index| index.map_or(0, |index| *index as usize));
        let shift = (centre - own.region.centre()).extend(-own.base_level).xzy();
        let positions = all.positions.get(first..=last).unwrap_or_default().iter();
        Mesh {
            positions: positions.map(|position| (position.as_dvec3() + shift).as_vec3()).collect(),
            indices: indices.iter().map(|index| index - first as u32).collect(),
        }
    }
}

/// One tile's own maps.
///
/// The highest body is the water at a position. The level sinks in the margin, so that there it is the neighbour.
pub fn cut(atlas: &BodyMaps, tile: &StreamTile, cell: f64) -> BodyMaps {
    const SINKING: [f32; MARGIN] = [100.0, 0.001, 0.0005, 0.0];
    let ([left, top], [width, height]) = (tile.corner, tile.size);
    let mut own = changed(atlas, tile.region(cell), |map| Grid::from_fn(tile.size, |x, y| map.at(left + x, top + y)));
    let base = own.level.as_ref().map_or(0.0, |level| level.at(width / 2, height / 2).round());
    let sunk = |level: Grid| {
        Grid::from_fn(tile.size, |x, y| {
            let inside = x.min(y).min((width - 1 - x).min(height - 1 - y));
            let is_wet = own.shore.at(x, y) > -1.5 * cell as f32;
            level.at(x, y) - base - if is_wet { SINKING[inside.min(MARGIN - 1)] } else { 0.0 }
        })
    };
    BodyMaps { base_level: own.base_level + f64::from(base), level: own.level.take().map(sunk), ..own }
}
