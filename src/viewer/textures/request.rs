//! What decides which maps a scene needs.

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
        let has_coast = scene.kind() == SceneKind::Sea && scene.ocean.is_some();
        Self {
            kind: scene.kind(),
            shown: (scene.tile.map.clone(), scene.lights_tile()),
            images: images.filter(|image| !image.1.is_empty()).collect(),
            recipes: SceneSettings {
                seed: scene.seed,
                terrain: scene.terrain.clone().filter(|_| has_coast),
                ocean: scene.ocean.clone().filter(|_| has_coast),
                bodies: Vec::new(),
                water: WaterSettings {
                    level: if has_coast { scene.water.level } else { 0.0 },
                    waves: scene.water.waves.clone(),
                    ripples: scene.water.ripples.clone(),
                    ..Default::default()
                },
                ..Default::default()
            },
        }
    }

    /// The sources that were given, and then the scene's coast if it shows one.
    pub fn with_coast(&self, given: &[Source]) -> Vec<Source> {
        let coast =
            |_| Source::Recipe { path: "coast.toml".into(), text: self.recipes.to_table().to_string(), on_disk: None };
        given.iter().cloned().chain(self.recipes.ocean.as_ref().map(coast)).collect()
    }
}
