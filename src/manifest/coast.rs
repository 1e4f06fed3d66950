//! An ocean on a terrain, as the manifest describes it.

use std::collections::BTreeMap;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::coast::{MAPS, SwellWave, WAVE_COUNT};
use crate::export::MapInfo;
use crate::math::region::Region;

/// The coast of a [`Manifest`](crate::Manifest). Lengths are metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CoastInfo {
    /// The world's (x, z) of its maps' top left corner.
    pub origin: [f64; 2],
    /// The side of a pixel.
    pub cell: f64,
    /// Its maps' width and height in pixels.
    pub size: [usize; 2],
    /// The terrain's lowest and highest (x, z).
    pub terrain: [[f64; 2]; 2],
    /// The world's y of the ocean at rest.
    pub level: f64,
    /// The waves of its swell.
    pub swell: [SwellWave; WAVE_COUNT],
    /// `bed`, `swell` and `swell2`.
    pub maps: BTreeMap<String, MapInfo>,
    /// The hash of all that the swell's maps depend on.
    pub(crate) solved: String,
}

impl CoastInfo {
    pub(super) fn is_sane(&self) -> bool {
        let waves =
            self.swell.iter().flat_map(|wave| [wave.amplitude, wave.omega, wave.wavevector[0], wave.wavevector[1]]);
        let mut numbers = self.origin.into_iter().chain(self.terrain.concat()).chain([self.level]).chain(waves);
        let has = |name: &&str| self.maps.get(*name).is_some_and(|map| map.size == self.size && map.scale.len() == 4);
        numbers.all(|number| number.abs() < 1e12) && (1e-9..1e12).contains(&self.cell) && MAPS.iter().all(has)
    }

    pub(crate) fn region(&self) -> Region {
        Region { origin: self.origin.into(), pixel: DVec2::splat(self.cell), size: self.size }
    }
}
