//! The engines. Each module holds all of one engine's rules: formats, import settings, shaders and limits.

mod band_shader;
mod bevy;
mod functions;
mod godot;
mod language;
mod material;
mod node;
mod shader;
mod sidecar;
mod three;
mod tiled;
mod unity;
mod unreal;
mod warnings;

use std::cell::OnceCell;
use std::path::Path;

use crate::export::output::Owner;
use crate::export::{Format, Layout, OutputSettings, StorageRules, Target, TextureLayout};
use crate::image::texture::Meaning;
use crate::manifest::Manifest;
use crate::maps::BakedSite;
use crate::material::Role;
use crate::material::waves::Textures;
pub use material::is_surface;
pub use material::runtime::FOLDER as RUNTIME_FOLDER;
use shader::ShaderRules;
pub use warnings::warnings;

pub fn engine(target: Target) -> &'static dyn Engine {
    match target {
        Target::Godot => &godot::Godot,
        Target::Unity => &unity::Unity,
        Target::Unreal => &unreal::Unreal,
        Target::Bevy => &bevy::Bevy,
        Target::Three => &three::Three,
        Target::Tiled => &tiled::Tiled,
    }
}

pub trait Engine: StorageRules {
    fn shader_rules(&self) -> ShaderRules;

    /// The files that it needs beside the textures.
    fn artifacts<'a>(&self, export: Export<'a>) -> Vec<Artifact<'a>>;

    /// Every file of the runtime that its bakes may share. Each bake's artifacts hold those that it needs.
    fn runtime(&self) -> Vec<Artifact<'static>> {
        Vec::new()
    }

    /// Whether its water material can read this texture.
    fn binds(&self, texture: &TextureLayout) -> bool {
        self.imports(texture)
            && texture.format != Format::Raw
            && (texture.info.layout != Layout::Frames || texture.map.count == 1)
    }

    /// Whether its own importer reads this texture's container.
    fn imports(&self, texture: &TextureLayout) -> bool {
        texture.format != Format::Ktx2
    }

    /// Whether its import settings can ask it to make mips.
    fn imports_with_mips(&self) -> bool {
        false
    }

    /// The bytes that a pixel of a PNG or EXR takes on the GPU. Most importers widen it to RGBA.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command line reports GPU memory"))]
    fn imported_pixel_bytes(&self, texture: &TextureLayout) -> usize {
        match texture.format {
            Format::Exr => 8,
            _ if texture.meaning() == Meaning::Normal && self.compresses_normals() => 1,
            _ => 4,
        }
    }

    /// The bytes that a KTX2 or DDS file takes on the GPU, once its material has loaded it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command line reports GPU memory"))]
    fn drawn_bytes(&self, texture: &TextureLayout) -> usize {
        texture.gpu_bytes()
    }

    /// Whether its material draws the surface's shape from the copy that queries read.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command line reports GPU memory"))]
    fn draws_query_maps(&self) -> bool {
        false
    }

    /// Whether its importer compresses 8-bit normals to a byte a pixel.
    fn compresses_normals(&self) -> bool {
        false
    }

    /// Whether its shaders read maps as data, and not only as pictures.
    fn has_shaders(&self) -> bool {
        true
    }

    /// The longest side of a texture that all of its devices take.
    fn max_side(&self) -> usize {
        8192
    }

    /// A warning about a texture that applies to this engine alone.
    fn warning(&self, _: &TextureLayout, _: &OutputSettings) -> Option<String> {
        None
    }
}

/// What a bake makes besides its textures.
#[derive(Default)]
pub struct Baked {
    /// The copies of maps that an engine's scripts read.
    pub copies: Textures,
    /// Those, as the scripts take them.
    packed: OnceCell<material::Packed>,
    pub site: Option<BakedSite>,
    pub streams: Option<std::sync::Arc<crate::body::stream::Streams>>,
    /// As in [`crate::maps::Findings`].
    pub land: Option<(crate::body::land::MeshBuilder, glam::DVec3)>,
    pub sheet: Option<crate::image::texture::Frame>,
}

impl Baked {
    pub fn new(copies: Textures, site: Option<BakedSite>) -> Self {
        Self { copies, site, ..Self::default() }
    }
}

/// What an engine's files are made from.
#[derive(Clone, Copy)]
pub struct Export<'a> {
    /// It has no maps until the textures are written. Only an [`Artifact`]'s contents may depend on them.
    pub manifest: &'a Manifest,
    pub textures: &'a [TextureLayout],
    /// The maps of lakes, rivers and a coast, which are not among `textures`.
    pub body_textures: &'a [TextureLayout],
    pub output: &'a OutputSettings,
    /// The manifest that this bake replaces.
    pub earlier: Option<&'a Manifest>,
    /// Like the manifest's maps, this is filled only once the textures are written.
    pub baked: &'a Baked,
}

impl<'a> Export<'a> {
    fn all_textures(self) -> impl Iterator<Item = &'a TextureLayout> {
        self.textures.iter().chain(self.body_textures)
    }
}

/// A file that the user may edit, as it is found in the folder.
#[derive(Clone, Copy)]
pub struct Present<'a> {
    pub text: &'a str,
    /// Whether it differs from what a bake last wrote.
    pub is_edited: bool,
    /// What it was before any edit. It is empty if no earlier bake wrote it.
    pub original: &'a str,
}

/// Makes a file's bytes, given its path and what the user may have edited there.
type Render<'a> = Box<dyn Fn(&Path, Option<Present>) -> Vec<u8> + 'a>;

/// A file that is made in one piece once the textures are done, such as a shader or a mesh.
pub struct Artifact<'a> {
    pub name: String,
    pub owner: Owner,
    pub render: Render<'a>,
}

impl<'a> Artifact<'a> {
    fn text(name: String, owner: Owner, render: impl Fn(&Path, Option<Present>) -> String + 'a) -> Self {
        Self { name, owner, render: Box::new(move |path, present| render(path, present).into_bytes()) }
    }

    pub fn bytes(name: String, owner: Owner, render: impl Fn() -> Vec<u8> + 'a) -> Self {
        Self { name, owner, render: Box::new(move |_, _| render()) }
    }

    /// A file that is the user's once they have edited it. `mark` gives text that such a file always holds.
    ///
    /// Someone else's file of this name is replaced, and so backed up.
    fn users(
        name: String,
        export: Export,
        mark: impl Fn(&Path) -> String + 'a,
        render: impl Fn(&Path) -> String + 'a,
    ) -> Self {
        // The scene of a flat picture is of no use to a surface, nor a tile set's to either.
        let is_alike = |earlier: &Manifest| {
            let was_surface = earlier
                .maps
                .iter()
                .any(|(map, info)| matches!(Role::of(map, info.meaning), Ok(Some(role)) if role.is_surface()));
            let is_surface = export.manifest.coast.is_some() || export.textures.iter().any(is_surface);
            earlier.tileset.is_some() == export.manifest.tileset.is_some()
                && (was_surface || earlier.coast.is_some()) == is_surface
        };
        let is_listed = export.earlier.is_some_and(|earlier| earlier.sidecars.contains(&name) && is_alike(earlier));
        Self::text(name, Owner::User, move |path, present| {
            present
                .filter(|present| present.is_edited && (is_listed || present.text.contains(&mark(path))))
                .map_or_else(|| render(path), |present| present.text.into())
        })
    }
}
