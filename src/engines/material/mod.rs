//! What every engine's water material shares: which textures it reads, its constants, and its runtime files.

mod constants;
pub mod macros;
pub mod runtime;

pub use constants::Packed;

use super::shader::Binding;
use super::{Engine, Export};
use crate::export::TextureLayout;
use crate::image::texture::Meaning;
use crate::maps::Place;
use crate::material::{Features, Look, Role, Waves};

/// The material of one bake in one engine.
#[derive(Clone)]
pub struct Material<'a> {
    pub export: Export<'a>,
    /// The textures that it reads, each with its role.
    pub maps: Vec<(Role, &'a TextureLayout)>,
}

impl<'a> Material<'a> {
    /// `None` unless the bake is a surface that the engine can bind.
    pub fn of(engine: &dyn Engine, export: Export<'a>) -> Option<Self> {
        let bound = export.textures.iter().filter(|texture| engine.binds(texture));
        let mut maps: Vec<_> = bound.filter_map(|texture| Some((role(texture)?, texture))).collect();
        let has_height = maps.iter().any(|(role, _)| *role == Role::Height);
        maps.retain(|(role, texture)| match role {
            Role::Displacement => !has_height,
            Role::Lace => engine.shader_rules().binding(texture) == Binding::Still,
            _ => true,
        });
        (export.manifest.coast.is_some() || maps.iter().any(|(role, _)| role.is_surface()))
            .then_some(Self { export, maps })
    }

    pub fn texture(&self, wanted: Role) -> Option<&'a TextureLayout> {
        self.maps.iter().find(|(role, _)| *role == wanted).map(|(_, texture)| *texture)
    }

    /// The textures that do not give the surface its shape, and then the normal maps that bodies have of their own.
    pub fn details(&self) -> impl Iterator<Item = &'a TextureLayout> {
        let own = self.export.body_textures.iter().filter(|texture| texture.meaning() == Meaning::Normal);
        self.maps.iter().filter(|(role, _)| !role.is_shape()).map(|(_, texture)| *texture).chain(own)
    }

    /// The textures that give the surface its shape, and of which queries have a copy.
    pub fn shape(&self) -> impl Iterator<Item = &'a TextureLayout> {
        self.maps.iter().filter(|(role, _)| role.is_shape()).map(|(_, texture)| *texture)
    }

    pub fn features(&self) -> Features {
        let manifest = self.export.manifest;
        Features::new(|role| self.texture(role).is_some(), !manifest.bodies.is_empty(), manifest.coast.is_some())
    }

    /// The metres of a texel in the copy of a flipbook's shape.
    pub fn query_texel(&self) -> f64 {
        let (shape, manifest) = (self.texture(Role::Height).or(self.texture(Role::Displacement)), self.export.manifest);
        manifest.tile[0] / shape.and_then(|texture| texture.query_size).unwrap_or(manifest.size)[0] as f64
    }

    pub fn look(&self) -> Look {
        Look::of(self.export.manifest, self.texture(Role::BandHeight).is_some())
    }

    /// The constants and bytes for its scripts. They are whole only once the textures are written.
    pub fn packed(&self) -> &'a Packed {
        let Export { manifest, baked, .. } = self.export;
        baked.packed.get_or_init(|| {
            let mut copies = baked.copies.clone();
            copies.retain(|key, _| {
                self.shape().chain(self.export.body_textures).any(|texture| texture.map.key() == *key)
            });
            Packed::new(manifest, &Waves::new(manifest, &copies, true), baked.site.as_ref())
        })
    }
}

fn role(texture: &TextureLayout) -> Option<Role> {
    // A plan has refused any map that is not known.
    Role::of(texture.map.name, texture.meaning()).ok().flatten()
}

pub fn is_surface(texture: &TextureLayout) -> bool {
    role(texture).is_some_and(Role::is_surface)
}

/// The name of the uniform that holds a texture. For a body's own, it follows the body's prefix.
pub fn uniform_name(texture: &TextureLayout) -> String {
    let prefix = match texture.map.body {
        Some((Place::Body(index), _)) => constants::body_prefix(index),
        _ => String::new(),
    };
    if texture.map.name == "lace" { "wb_lace".into() } else { format!("{prefix}{}_map", texture.map.name) }
}

/// A control's name as `crestGlow`, or as `CrestGlow`.
pub fn camel_case(name: &str, starts_high: bool) -> String {
    let word = |(index, word): (usize, &str)| {
        if index > 0 || starts_high { word[..1].to_uppercase() + &word[1..] } else { word.into() }
    };
    name.split('_').enumerate().map(word).collect()
}
