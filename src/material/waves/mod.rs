//! The surface on the CPU, as the sum of its sources. Each engine's scripts must give the answers that this gives.

mod bands;
mod bodies;
mod flipbook;
mod probe;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::body::{BodyMaps, join};
use crate::coast::{self, Coast};
use crate::export::{Encoding, query_size};
use crate::image::texture::{Meaning, Texture};
use crate::manifest::{BodyInfo, Manifest};
use crate::maps::Place;
use crate::math::grid::Grid;
use crate::surface::bands::significant_height;
pub use bands::Bands;
pub use flipbook::{Clock, Flipbook};
pub use probe::Probe;

/// Fixed-point steps that undo the choppy displacement.
pub const INVERSE_STEPS: usize = 6;
/// Seconds before and after a moment, between which velocity is measured.
pub const VELOCITY_STEP: f64 = 0.01;

/// A bake's maps, by their keys.
pub type Textures = BTreeMap<String, Arc<Texture>>;

/// Lengths are metres.
#[derive(Clone)]
pub struct Waves {
    pub bands: Option<Bands>,
    pub flipbook: Option<Flipbook>,
    /// Each lake has taken in its rivers. A body with tiles has one of these for each.
    pub bodies: Vec<BodyMaps>,
    pub coast: Option<Arc<Coast>>,
    pub clock: Clock,
    foam: Option<Arc<Texture>>,
    /// From the level to the highest crest.
    pub reach: f64,
    /// Between the vertices that carry these waves.
    pub spacing: f64,
}

impl Waves {
    /// With `is_copied`, it reads what an engine's scripts read: half floats, and a large flipbook at a smaller mip level.
    pub fn new(manifest: &Manifest, textures: &Textures, is_copied: bool) -> Self {
        let halved = |plane: Grid| if is_copied { Encoding::R16F.as_stored(plane, 1.0, 0.0) } else { plane };
        let shape = |name: &str, meaning: Meaning| {
            let map = textures.get(name).filter(|map| map.meaning == meaning)?;
            if !is_copied {
                return Some(map.clone());
            }
            let size = query_size(meaning, map.size(), map.frames());
            let frames =
                map.frames.iter().map(|frame| frame.iter().map(|plane| halved(plane.averaged_to(size))).collect());
            Some(Arc::new(Texture { meaning, frames: frames.collect(), mips: Vec::new() }))
        };
        let band_maps = shape("band_height", Meaning::ComplexHeight).zip(shape("band_slope", Meaning::ComplexSlope));
        let (bands, clock) = (band_maps.and_then(|maps| Bands::new(manifest, maps.into())), Clock::of(manifest));
        let map = shape("height", Meaning::Height).or_else(|| shape("displacement", Meaning::Displacement));

        let of_body = |(index, info): (usize, &BodyInfo)| {
            let whole =
                bodies::stored(info, |map| Some(textures.get(&Place::Body(index).key(map))?.frames[0].clone()))?;
            Some(if info.tiles.is_empty() {
                vec![whole]
            } else {
                info.tiles.iter().map(|tile| tile.cut(&whole)).collect()
            })
        };
        let mut bodies: Vec<BodyMaps> = manifest.bodies.iter().enumerate().filter_map(of_body).flatten().collect();
        join(&mut bodies);
        for BodyMaps { shore, current, .. } in &mut bodies {
            let planes = current.iter_mut().flat_map(|current| &mut current.flow).chain([shore]);
            planes.for_each(|plane| *plane = halved(plane.clone()));
        }

        let coast = manifest.coast.as_ref().and_then(|info| {
            let map = |name: &str| {
                Some(textures.get(&Place::Coast.key(name))?.frames[0].iter().cloned().map(halved).collect())
            };
            let ([bed, swell, swell2], terrain) = (coast::MAPS.map(map), info.terrain.map(Into::into));
            Some(Arc::new(Coast {
                region: info.region(),
                terrain,
                level: info.level,
                waves: info.swell,
                maps: [bed?, swell?, swell2?],
            }))
        });

        let of_bands = bands
            .iter()
            .map(|_| significant_height(&manifest.bands))
            .map(|height| (0.85 * height, (0.13 * height).clamp(0.06, 0.25)));
        let of_flipbook = map.iter().map(|map| {
            let stored =
                manifest.maps.values().find(|info| info.meaning == map.meaning).and_then(|info| info.bounds.clone());
            let bounds = stored
                .unwrap_or_else(|| map.frames.iter().flatten().map(|plane| plane.bounds().map(f64::from)).collect());
            let reach = bounds.iter().flatten().fold(0.0, |reach: f64, bound| reach.max(bound.abs()));
            (reach, (clock.tile.x / map.size()[0] as f64).min((0.15 * reach).max(0.06)))
        });
        let (reach, spacing) =
            of_bands.chain(of_flipbook).reduce(|a, b| (a.0 + b.0, a.1.min(b.1))).unwrap_or((0.0, 4.0));
        // Breakers are seen from farther off than ripples, so a coast's rings have more cells, and larger ones.
        let (reach, spacing) = coast.as_ref().map_or((reach, spacing), |coast| {
            (reach + coast.reach(), 0.0025 * std::f64::consts::TAU / coast.deep_wavenumber())
        });
        Self {
            bands,
            flipbook: map.map(|map| Flipbook { map, clock }),
            bodies,
            coast,
            clock,
            foam: textures.get("foam").filter(|map| map.meaning == Meaning::Cover).cloned(),
            reach,
            // The rings of a mesh meet exactly only if their spacing is a power of two.
            spacing: spacing.clamp(0.03, 64.0).log2().round().exp2(),
        }
    }

    /// Whether any source moves the surface.
    pub fn has_shape(&self) -> bool {
        self.bands.is_some() || self.flipbook.is_some() || self.coast.is_some()
    }

    /// As in [`super::body::shelter`].
    pub fn shelter(&self, body: &BodyMaps) -> f64 {
        super::body::shelter(self.reach, self.has_shape() && self.coast.is_none() && body.level.is_none())
    }
}

impl std::fmt::Debug for Waves {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Waves(reach {} m, {} bodies)", self.reach, self.bodies.len())
    }
}
