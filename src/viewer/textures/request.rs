//! What decides which maps a scene needs.

use crate::body::stream::StreamSettings;
use crate::scene::{SceneKind, SceneSettings, WaterSettings, Weather};
use crate::viewer::Source;

/// The maps that a scene needs. They are loaded again only when this changes.
#[derive(Clone, PartialEq)]
pub struct MapRequest {
    pub kind: SceneKind,
    /// The tile scene's map, and whether it is lit.
    pub(super) shown: (Option<String>, bool),
    /// Each body's name, and a normal map or (if true) a skybox that it names.
    pub images: Vec<(String, String, bool)>,
    /// A scene with only the keys that its recipes depend on.
    pub recipes: SceneSettings,
}

impl MapRequest {
    pub fn of(scene: &SceneSettings) -> Self {
        let bodies = scene.bodies.iter().filter(|_| scene.kind() == SceneKind::Lake);
        let images = bodies.flat_map(|body| {
            let skybox = body.skybox.iter().filter(|name| Weather::from_word(name).is_none()).map(|name| (name, true));
            body.normal_1
                .iter()
                .chain(&body.normal_2)
                .map(|name| (name, false))
                .chain(skybox)
                .map(|(name, is_sky)| (body.name.clone(), name.clone(), is_sky))
        });
        let has_land = scene.kind() == SceneKind::Sea && scene.is_on_terrain();
        Self {
            kind: scene.kind(),
            shown: (scene.tile.map.clone(), scene.lights_tile()),
            images: images.filter(|image| !image.1.is_empty()).collect(),
            recipes: SceneSettings {
                seed: scene.seed,
                terrain: scene.terrain.clone().filter(|_| has_land),
                ocean: scene.ocean.clone().filter(|_| has_land),
                springs: only_on_land(&scene.springs, has_land),
                streams: StreamSettings {
                    resolution: scene.streams.resolution,
                    foam: scene.streams.foam,
                    ..Default::default()
                },
                resolution: scene.resolution.filter(|_| has_land),
                bodies: only_on_land(&scene.bodies, has_land),
                rivers: only_on_land(&scene.rivers, has_land),
                water: WaterSettings {
                    level: if has_land { scene.water.level } else { 0.0 },
                    waves: scene.water.waves.clone(),
                    ripples: scene.water.ripples.clone(),
                    ..Default::default()
                },
                ..Default::default()
            },
        }
    }

    /// The sources that were given, and then the water on the scene's terrain if it shows that.
    pub fn with_coast(&self, given: &[Source]) -> Vec<Source> {
        let coast =
            || Source::Recipe { path: "coast.toml".into(), text: self.recipes.to_table().to_string(), on_disk: None };
        given.iter().cloned().chain(self.recipes.is_on_terrain().then(coast)).collect()
    }
}

fn only_on_land<T: Clone>(list: &[T], has_land: bool) -> Vec<T> {
    if has_land { list.to_vec() } else { Vec::new() }
}
