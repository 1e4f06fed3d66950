//! Cuts a body into rectangles that an engine can cull, and stores those in one atlas. Dry land then takes no room.

use std::collections::HashMap;

use glam::{DVec2, Vec2, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{BodyMaps, Current, Mesh};
use crate::math::grid::{Grid, Size};
use crate::math::region::Region;

/// Pixels along the side of a patch. A tile is made of whole patches, each of which runs from one pixel's centre to another's.
pub const PATCH: usize = 8;
/// Pixels that a tile's maps have round its patches. They repeat its neighbours'.
const MARGIN: usize = 4;
const MAX_TILES: usize = 64;
/// Patches along the longer side of a tile, unless that makes too many.
const LONGEST: usize = 48;

/// One rectangle of a body whose maps are an atlas. Lengths are metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BodyTile {
    /// The world's (x, z) of its top left corner.
    pub origin: [f64; 2],
    /// The side of a pixel.
    pub pixel: f64,
    /// Its width and height in pixels.
    pub size: [usize; 2],
    /// The pixel of its top left corner in the maps.
    pub corner: [usize; 2],
}

#[derive(Clone, Debug)]
pub struct Atlas {
    pub tiles: Vec<BodyTile>,
    /// The box round the tiles, with the atlas's size.
    pub region: Region,
}

/// The first column and row of some patches, and those after their last.
type Span = [Size; 2];

fn pixels([first, end]: Span) -> Size {
    [0, 1].map(|axis| (end[axis] - first[axis]) * PATCH + 2 * MARGIN)
}

fn vector(pair: Size) -> DVec2 {
    pair.map(|part| part as f64).into()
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

impl Atlas {
    /// For these patches of a region with square pixels. There must be one.
    pub fn new(whole: Region, mut patches: Vec<Size>) -> Self {
        let mut tries = (0..).map(|doubling| boxes(&mut patches, 2048 << doubling, LONGEST << (doubling / 3)).1);
        let spans = tries.find(|spans| spans.len() <= MAX_TILES).unwrap_or_default();
        let (corners, size) = shelved(&spans.iter().map(|span| pixels(*span)).collect::<Vec<_>>());
        let tile = |(span, corner): (Span, Size)| {
            let origin = whole.origin + whole.pixel * (vector(span[0]) * PATCH as f64 - MARGIN as f64);
            BodyTile { origin: origin.into(), pixel: whole.pixel.x, size: pixels(span), corner }
        };
        let tiles: Vec<BodyTile> = spans.into_iter().zip(corners).map(tile).collect();
        let corners = tiles.iter().map(BodyTile::region).flat_map(|own| [own.origin, own.origin + own.extent()]);
        let [low, high] = super::outline::bounds(corners);
        Self { tiles, region: Region { origin: low, pixel: (high - low) / vector(size), size } }
    }

    /// The maps of the whole region as this atlas, and its mesh relative to the atlas's centre.
    pub fn pack(&self, whole: &BodyMaps) -> BodyMaps {
        let packed = |map: &Grid| {
            let mut out = Grid::zeros(self.region.size);
            for tile in &self.tiles {
                let (own, [left, top]) = (tile.region(), tile.corner);
                for (x, y) in (0..own.size[1]).flat_map(|y| (0..own.size[0]).map(move |x| (x, y))) {
                    out.data[(top + y) * out.size[0] + left + x] = map.data[whole.region.nearest(own.position(x, y))];
                }
            }
            out
        };
        let mesh = whole.mesh.moved((whole.region.centre() - self.region.centre()).extend(0.0).xzy());
        BodyMaps { mesh, ..changed(whole, self.region, packed) }
    }
}

impl BodyTile {
    pub(crate) fn region(&self) -> Region {
        Region { origin: self.origin.into(), pixel: DVec2::splat(self.pixel), size: self.size }
    }

    /// The metres by which a position lies outside its patches.
    fn beyond(&self, position: DVec2) -> f64 {
        let region = self.region();
        let middle = region.centre() + 0.5 * region.pixel;
        ((position - middle).abs() - 0.5 * region.extent() + MARGIN as f64 * region.pixel).max_element()
    }

    /// Where a position lies in an atlas of this size, from 0 to 1.
    pub(crate) fn uv(&self, position: DVec2, size: Size) -> Vec2 {
        ((vector(self.corner) + (position - DVec2::from(self.origin)) / self.pixel) / vector(size)).as_vec2()
    }

    /// Its own maps.
    ///
    /// The highest body is the water at a position. The level sinks in the margin, so that there it is the neighbour.
    pub(crate) fn cut(&self, atlas: &BodyMaps) -> BodyMaps {
        const SINKING: [f32; MARGIN] = [100.0, 0.001, 0.0005, 0.0];
        let ([left, top], [width, height]) = (self.corner, self.size);
        let mut own = changed(atlas, self.region(), |map| Grid::from_fn(self.size, |x, y| map.at(left + x, top + y)));
        let base = own.level.as_ref().map_or(0.0, |level| level.at(width / 2, height / 2).round());
        let sunk = |level: Grid| {
            Grid::from_fn(self.size, |x, y| {
                let inside = x.min(y).min((width - 1 - x).min(height - 1 - y));
                let is_wet = own.shore.at(x, y) > -1.5 * self.pixel as f32;
                level.at(x, y) - base - if is_wet { SINKING[inside.min(MARGIN - 1)] } else { 0.0 }
            })
        };
        BodyMaps { base_level: own.base_level + f64::from(base), level: own.level.take().map(sunk), ..own }
    }
}

/// Gives each triangle to the tile that its middle lies in. All meshes are relative to `centre`.
pub fn split(all: &Mesh, centre: DVec2, tiles: &[BodyTile]) -> Vec<Mesh> {
    let (mut meshes, mut last) = (vec![(Mesh::default(), HashMap::new()); tiles.len()], 0);
    for triangle in all.indices.as_chunks::<3>().0 {
        let corners = triangle.iter().filter_map(|index| all.positions.get(*index as usize));
        let middle = centre + corners.map(|corner| corner.xz().as_dvec2()).sum::<DVec2>() / 3.0;
        if tiles[last].beyond(middle) > 0.0 {
            last = (0..tiles.len())
                .min_by(|a, b| tiles[*a].beyond(middle).total_cmp(&tiles[*b].beyond(middle)))
                .unwrap_or(0);
        }
        let (mesh, known) = &mut meshes[last];
        for index in triangle {
            mesh.indices.push(*known.entry(index).or_insert_with(|| {
                mesh.positions.push(all.positions.get(*index as usize).copied().unwrap_or_default());
                mesh.positions.len() as u32 - 1
            }));
        }
    }
    let at = |tile: &BodyTile| (tile.region().centre() - centre).as_vec2();
    meshes.into_iter().zip(tiles).map(|((mesh, _), tile)| mesh.or_speck(at(tile))).collect()
}
