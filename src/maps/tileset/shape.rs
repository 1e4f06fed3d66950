//! Which tiles a set has, and where the shore lies in each.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::settings::{DEFAULT_VARIANTS, TilesetKind};

/// The share of a blob tile that the shore spans, from its land to its deep water. A channel of one cell then still holds water.
const BLOB_SPAN: f64 = 0.8;
/// How far out from the land the middle of a pond of one cell counts as lying.
const POND_MIDDLE: f64 = 0.8;
/// The exponent of the norm that rounds a corner. A little under 2 makes diagonal coasts straighter.
const ROUNDNESS: f64 = 1.7;

const CORNERS: [DVec2; 4] = [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE];

/// One tile of a [`TilesetInfo`](super::TilesetInfo). In each list, 1 is water and 0 is land.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TileInfo {
    /// Top left, top right, bottom left and bottom right.
    pub corners: [u8; 4],
    /// For a blob set's water: the neighbours above, to the right, below and to the left. Its land has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edges: Option<[u8; 4]>,
    /// Tiles that differ only in this number can stand in for each other.
    pub variant: u32,
    /// How often to pick it among those, from 0 to 1. At 0, it is kept only for maps that already hold it.
    pub weight: f64,
    /// The top left pixel of each frame.
    pub frames: Vec<[usize; 2]>,
}

impl TileInfo {
    /// What tells it from every other tile of its set.
    pub(crate) fn key(&self) -> ([u8; 4], Option<[u8; 4]>, u32) {
        (self.corners, self.edges, self.variant)
    }

    /// The number of its variants that a brush picks from, if the key `variants` is this.
    pub(super) fn variant_count(&self, variants: u32) -> u32 {
        match self.corners {
            [1, 1, 1, 1] => 2 * variants,
            [0, 0, 0, 0] if self.edges.is_none() => variants,
            [1, 1, 0, 0] | [0, 0, 1, 1] | [1, 0, 1, 0] | [0, 1, 0, 1] if self.edges != Some([1; 4]) => variants,
            _ => 1,
        }
    }

    fn weight_among(&self, variants: u32) -> f64 {
        // Half of the land is its first variant, which has the least grass.
        let is_land = self.corners == [0; 4] && self.edges.is_none() && variants > 1;
        match self.variant {
            variant if variant >= self.variant_count(variants) => 0.0,
            0 if is_land => 0.5,
            _ if is_land => 0.5 / f64::from(variants - 1),
            _ => 1.0 / f64::from(self.variant_count(variants)),
        }
    }
}

/// Every tile, with no frames yet, in an order that more variants only add to.
///
/// A painted map may hold any of the `earlier` tiles and of the default variants, so those stay, with a weight of 0.
pub fn tiles(kind: TilesetKind, variants: u32, earlier: &[TileInfo]) -> Vec<TileInfo> {
    let bits = |number: u8| [3, 2, 1, 0].map(|bit| number >> bit & 1);
    let tile = |corners: [u8; 4], edges: Option<[u8; 4]>| TileInfo {
        corners,
        edges,
        variant: 0,
        weight: 1.0,
        frames: Vec::new(),
    };
    let blobs = (0..=255).map(|number| tile(bits(number & 15), Some(bits(number >> 4))));
    let firsts: Vec<TileInfo> = match kind {
        TilesetKind::Corner => (0..16).map(|number| tile(bits(number), None)).collect(),
        TilesetKind::Blob => [tile([0; 4], None)]
            .into_iter()
            .chain(blobs.filter(|tile| tile.corners == within_edges(tile.corners, tile.edges)))
            .collect(),
    };
    let up_to = |level: u32| {
        firsts
            .iter()
            .flat_map(move |tile| (1..tile.variant_count(level)).map(|variant| TileInfo { variant, ..tile.clone() }))
    };
    let others = (DEFAULT_VARIANTS..=variants.max(DEFAULT_VARIANTS)).flat_map(up_to);
    let mut seen = std::collections::HashSet::new();
    let all = earlier.iter().chain(&firsts).cloned().chain(others).filter(|tile| seen.insert(tile.key()));
    all.map(|tile| TileInfo { weight: tile.weight_among(variants), ..tile }).collect()
}

/// A blob tile's corner is water only if the neighbours on both sides of it are too.
pub fn within_edges(corners: [u8; 4], edges: Option<[u8; 4]>) -> [u8; 4] {
    let [top, right, bottom, left] = edges.unwrap_or([1; 4]);
    let sides = [top & left, top & right, bottom & left, bottom & right];
    std::array::from_fn(|corner| corners[corner] & sides[corner])
}

/// The share of a tile that the shore spans.
pub fn span(kind: TilesetKind) -> f64 {
    if kind == TilesetKind::Blob { BLOB_SPAN } else { 1.0 }
}

fn length(offset: DVec2) -> f64 {
    offset.abs().powf(ROUNDNESS).element_sum().powf(1.0 / ROUNDNESS)
}

impl TileInfo {
    /// How far out from the land a place in the tile is: 0 on land, and 1 in deep water.
    ///
    /// On an edge it depends only on what the tiles on both sides share, so they match.
    pub(super) fn offshore(&self, place: DVec2) -> f64 {
        let nearest = |wanted: u8| {
            let corners = CORNERS.into_iter().zip(self.corners).filter(|(_, corner)| *corner == wanted);
            corners.map(|(corner, _)| length(place - corner)).fold(1.0, f64::min)
        };
        // A pond of one cell meets no other water, so its shore can be steep enough to leave room for some.
        if self.edges == Some([0; 4]) {
            return (1.0 - (2.0 * place.distance(DVec2::splat(0.5))).powi(2)).max(0.0) * POND_MIDDLE;
        }
        if let Some([top, right, bottom, left]) = self.edges.map(|edges| edges.map(f64::from)) {
            let to_sides =
                DVec2::new((place.x + left).min(1.0 - place.x + right), (place.y + top).min(1.0 - place.y + bottom));
            return (nearest(0) / BLOB_SPAN).min(1.0 - length((1.0 - to_sides / BLOB_SPAN).max(DVec2::ZERO))).max(0.0);
        }
        match self.corners {
            [0, 0, 1, 1] => place.y,
            [1, 1, 0, 0] => 1.0 - place.y,
            [0, 1, 0, 1] => place.x,
            [1, 0, 1, 0] => 1.0 - place.x,
            corners if corners.iter().sum::<u8>() < 2 => 1.0 - nearest(1),
            _ => nearest(0),
        }
    }
}
