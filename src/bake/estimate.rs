//! Adds up the estimates of a plan's bakers and exporters, and decides how many frames to work on at once.

use super::Plan;
use crate::export::{MapExporter, TextureLayout};
use crate::maps::{Baker, Memory};

/// The bytes of the program itself.
const BASE: f64 = 9e6;

/// No more frames are in progress than fit in these bytes, however many cores there are. Idle cores help within a frame.
const WORKERS_BUDGET: f64 = 256e6;

/// Where a bake's maps go.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Memory,
    Files,
}

impl Plan {
    /// An estimate in bytes of the most memory that [`Plan::write`] takes.
    pub fn peak_memory(&self) -> u64 {
        self.peak_bytes(Destination::Files, self.workers(Destination::Files)) as u64
    }

    /// The number of frames to work on at once: one for each thread, or fewer if they would take too much memory.
    pub(super) fn workers(&self, destination: Destination) -> usize {
        let frame = self.bakers.iter().map(|baker| self.frame_bytes(&**baker)).fold(1.0, f64::max);
        let most = ((WORKERS_BUDGET / frame) as usize).max(2).min(rayon::current_num_threads());
        (1..=most).rev().find(|&workers| self.peak_bytes(destination, workers) <= self.memory_limit as f64).unwrap_or(1)
    }

    pub(super) fn peak_bytes(&self, destination: Destination, workers: usize) -> f64 {
        let baking = |baker: &dyn Baker| {
            let at_once = baker.maps().iter().map(|map| map.count.min(workers)).max().unwrap_or(1);
            baker.memory(&self.surface).shared + at_once as f64 * self.frame_bytes(baker)
        };
        let baking = self.bakers.iter().map(|baker| baking(&**baker)).fold(self.surface.building_bytes(), f64::max);
        let [while_baking, afterwards] = self.files.textures.iter().fold([0.0; 2], |[during, after], texture| {
            let own = match destination {
                Destination::Memory => [texture.graded_bytes() as f64; 2],
                Destination::Files => {
                    MapExporter::memory(texture, self.files.manifest.repetition(), workers.min(texture.map.count))
                }
            };
            [during + own[0], after + own[1]]
        });
        BASE + self.surface.bytes() + (baking + while_baking).max(afterwards)
    }

    /// The most bytes that one of a baker's frames takes, until it is stored.
    fn frame_bytes(&self, baker: &dyn Baker) -> f64 {
        let (Memory { computing, emitting, .. }, maps) = (baker.memory(&self.surface), baker.maps());
        let is_own = |texture: &&TextureLayout| {
            maps.iter().any(|map| map.name == texture.map.name && map.body == texture.map.body)
        };
        let storing = self.files.textures.iter().filter(is_own).map(MapExporter::bytes_to_accept).fold(0.0, f64::max);
        computing.max(emitting + storing)
    }
}
