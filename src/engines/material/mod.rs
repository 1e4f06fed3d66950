//! What every engine's water material shares: which textures it reads, its constants, and its runtime files.

mod bodies;
pub mod macros;
pub mod runtime;
mod waves;

pub use waves::Waves;

use super::shader::Binding;
use super::{Engine, Export};
use crate::export::TextureLayout;
use crate::image::texture::Meaning;

/// Metres. A flipbook with a smaller tile starts as a pool, and any other bake as an ocean.
const LARGEST_POOL_TILE: f64 = 8.0;

/// The material of one bake in one engine.
#[derive(Clone)]
pub struct Material<'a> {
    pub export: Export<'a>,
    /// The textures that it reads.
    pub textures: Vec<&'a TextureLayout>,
}

impl<'a> Material<'a> {
    /// `None` unless the bake is a surface that the engine can bind.
    pub fn of(engine: &dyn Engine, export: Export<'a>) -> Option<Self> {
        let mut textures: Vec<_> = export.textures.iter().filter(|texture| engine.binds(texture)).collect();
        let has_height = textures.iter().any(|texture| texture.map.name == "height");
        textures.retain(|texture| match (texture.map.name, texture.meaning()) {
            ("displacement", _) => !has_height,
            ("lace", _) => engine.shader_rules().binding(texture) == Binding::Still,
            ("image", _) | (_, Meaning::Color | Meaning::Display) => false,
            _ => true,
        });
        textures.iter().any(|texture| is_surface(texture)).then_some(Self { export, textures })
    }

    pub fn texture(&self, map: &str) -> Option<&'a TextureLayout> {
        self.textures.iter().copied().find(|texture| texture.map.name == map)
    }

    /// The textures that give the surface its shape, and of which queries have a copy.
    pub fn shape(&self) -> impl Iterator<Item = &'a TextureLayout> {
        self.textures.iter().copied().filter(|texture| texture.meaning().is_geometry())
    }

    /// The other textures.
    pub fn details(&self) -> impl Iterator<Item = &'a TextureLayout> {
        self.textures.iter().copied().filter(|texture| !texture.meaning().is_geometry())
    }

    /// The copy of the shape as half floats, one map after another. For a scene, its bodies' meshes and maps.
    pub fn shape_bytes(&self) -> Vec<u8> {
        if let Some(site) = &self.export.baked.site {
            return bodies::bytes(site);
        }
        self.shape()
            .filter_map(|texture| self.export.baked.query_maps.get(texture.map.name))
            .flatten()
            .copied()
            .collect()
    }

    /// Whether it draws a scene's lakes and rivers.
    pub fn has_bodies(&self) -> bool {
        !self.export.manifest.bodies.is_empty()
    }

    /// The size in metres that the surface starts with, if it starts as a pool.
    pub fn pool_size(&self) -> Option<[f64; 2]> {
        let tile = self.export.manifest.tile;
        (tile[0] < LARGEST_POOL_TILE && self.texture("band_height").is_none() && !self.has_bodies())
            .then(|| tile.map(|side| 4.0 * side))
    }

    /// The colour (sRGB) and the width of the edge foam (metres) that it starts with.
    pub fn look(&self) -> ([f64; 3], f64) {
        if self.has_bodies() {
            ([1.0; 3], 0.15)
        } else if self.pool_size().is_some() {
            ([0.1, 0.58, 0.68], 0.05)
        } else {
            ([0.03, 0.29, 0.4], 0.6)
        }
    }
}

pub fn is_surface(texture: &TextureLayout) -> bool {
    is_surface_map(texture.map.name, texture.meaning())
}

pub fn is_surface_map(map: &str, meaning: Meaning) -> bool {
    map != "image" && (meaning.is_geometry() || meaning == Meaning::Normal)
}

/// The name of the uniform that holds a texture.
pub fn uniform_name(texture: &TextureLayout) -> String {
    if texture.map.name == "lace" { "wb_lace".into() } else { format!("{}_map", texture.map.name) }
}
