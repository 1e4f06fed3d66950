//! Plans the ocean of a scene, and takes over the swell that an earlier bake has solved.

use std::path::Path;
use std::sync::Arc;

use super::Plan;
use super::scene_sources::OtherBands;
use crate::asset::read_map;
use crate::coast::{Layout, MAPS, rounded};
use crate::engines::Artifact;
use crate::export::Encoding;
use crate::export::containers::write_animation;
use crate::export::output::{Owner, hash_bytes};
use crate::image::texture::Frame;
use crate::manifest::{CoastInfo, Manifest};
use crate::maps::{Baker, CoastBaker};

/// A scene's ocean, with the plan of its wind's waves.
#[derive(Clone, Debug)]
pub struct CoastPlan {
    pub layout: Arc<Layout>,
    pub wind: Option<Arc<Plan>>,
    pub draws_plan: bool,
    /// Whether the swell is taken from an earlier bake.
    pub is_solved: bool,
}

impl CoastPlan {
    pub fn baker(&self, solved: Option<[Frame; 2]>) -> Arc<dyn Baker> {
        let wind = self.wind.as_deref().map(|wind| Box::new(OtherBands(wind.clone())) as _);
        Arc::new(CoastBaker { layout: self.layout.clone(), wind, solved, draws_plan: self.draws_plan })
    }

    /// It has no maps until they are written.
    pub fn info(&self) -> CoastInfo {
        let Layout { terrain, level, region, waves, .. } = &*self.layout;
        let heights = hash_bytes(bytemuck::cast_slice(&terrain.heights.data));
        let solved = format!("{} {heights} {terrain:?} {level} {region:?} {waves:?}", env!("CARGO_PKG_VERSION"));
        CoastInfo {
            origin: region.origin.into(),
            cell: region.pixel.x,
            size: region.size,
            terrain: terrain.bounds.map(Into::into),
            level: *level,
            swell: *waves,
            maps: Default::default(),
            solved: hash_bytes(solved.as_bytes()),
        }
    }
}

/// The plan with the swell of `earlier`, if that is the same and its files are as they were written.
pub fn with_solved(plan: &Plan, earlier: &Manifest, folder: &Path) -> Option<Plan> {
    let (coast, stored) = (plan.coast.clone()?, earlier.coast.as_ref().filter(|_| earlier.is_sealed())?);
    let read = |name: &str| {
        let info = stored
            .maps
            .get(name)
            .filter(|info| info.files.iter().all(|file| earlier.damage(folder, file).is_none()))?;
        Some(read_map(folder, earlier, info).ok()?.frames.pop()?.into_iter().map(|plane| plane.map(rounded)).collect())
    };
    (stored.solved == plan.files.manifest.coast.as_ref()?.solved).then_some(())?;
    // The coast's baker is the first.
    let bakers =
        [coast.baker(Some([read(MAPS[1])?, read(MAPS[2])?]))].into_iter().chain(plan.bakers[1..].iter().cloned());
    Some(Plan { bakers: bakers.collect(), coast: Some(CoastPlan { is_solved: true, ..coast }), ..plan.clone() })
}

/// The plan of a coast or of streams, as `NAME_STEM_preview.png`. `picture` is there only once the bake has run.
pub fn preview<'a>(manifest: &Manifest, stem: &str, picture: Option<&'a Frame>, small: bool) -> Artifact<'a> {
    Artifact::bytes(format!("{}_{stem}_preview.png", manifest.name), Owner::Bake, move || {
        let mut bytes = Vec::new();
        if let Some(picture) = picture {
            let pixels = Encoding::Rgb8.quantise(picture, &[1.0; 4], &[0.0; 4]);
            // Writing to memory cannot fail.
            let _ = write_animation(&mut bytes, picture[0].size, 3, 1.0, small, [pixels].into_iter());
        }
        bytes
    })
}
