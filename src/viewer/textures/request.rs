//! What decides which maps a scene needs.

use crate::scene::{SceneKind, SceneSettings, WaterSettings, Weather};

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
        Self {
            kind: scene.kind(),
            shown: (scene.tile.map.clone(), scene.lights_tile()),
            images: images.filter(|image| !image.1.is_empty()).collect(),
            recipes: SceneSettings {
                seed: scene.seed,
                water: WaterSettings {
                    waves: scene.water.waves.clone(),
                    ripples: scene.water.ripples.clone(),
                    ..Default::default()
                },
                ..Default::default()
            },
        }
    }
}
