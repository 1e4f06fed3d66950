//! The engines. Each module holds all of one engine's rules: formats, import settings, shaders and limits.

mod band_shader;
mod bevy;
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

use std::path::Path;

use crate::asset::Manifest;
use crate::export::output::Owner;
use crate::export::{Format, Layout, OutputSettings, StorageRules, Target, TextureLayout};
use crate::image::reader::Depth;
use crate::image::texture::Meaning;
use crate::maps::BakedSite;
use shader::{Binding, ShaderRules};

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

    /// Whether its material draws the surface's shape from the copy that queries read.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command line reports GPU memory"))]
    fn draws_query_maps(&self) -> bool {
        false
    }

    /// Whether its importer compresses 8-bit normals to a byte a pixel.
    fn compresses_normals(&self) -> bool {
        false
    }

    /// The longest side of a texture that all of its devices take.
    fn max_side(&self) -> usize {
        8192
    }

    /// A warning about a texture that applies to this engine alone.
    fn warning(&self, _: &TextureLayout) -> Option<String> {
        None
    }
}

/// What a bake makes besides its textures.
#[derive(Default)]
pub struct Baked {
    /// Copies of the surface's shape for an engine's scripts: all images of a map as interleaved half floats, by its name.
    pub query_maps: std::collections::BTreeMap<&'static str, Vec<u8>>,
    pub site: Option<BakedSite>,
    /// A tile set's image.
    pub sheet: Option<crate::image::texture::Frame>,
}

/// What an engine's files are made from.
#[derive(Clone, Copy)]
pub struct Export<'a> {
    /// It has no maps until the textures are written. Only an [`Artifact`]'s contents may depend on them.
    pub manifest: &'a Manifest,
    pub textures: &'a [TextureLayout],
    /// The maps of lakes and rivers, which are not among `textures`.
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

/// Makes a file's bytes, given its path and, for a file that the user owns, its present text.
type Render<'a> = Box<dyn Fn(&Path, Option<&str>) -> Vec<u8> + 'a>;

/// A file that is made in one piece once the textures are done, such as a shader or a mesh.
pub struct Artifact<'a> {
    pub name: String,
    pub owner: Owner,
    pub render: Render<'a>,
}

impl<'a> Artifact<'a> {
    fn text(name: String, owner: Owner, render: impl Fn(&Path, Option<&str>) -> String + 'a) -> Self {
        Self { name, owner, render: Box::new(move |path, present| render(path, present).into_bytes()) }
    }

    pub fn bytes(name: String, owner: Owner, render: impl Fn() -> Vec<u8> + 'a) -> Self {
        Self { name, owner, render: Box::new(move |_, _| render()) }
    }

    /// A file that is written once, and is then the user's. `mark` gives text that such a file always holds.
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
            let was_surface = earlier.maps.iter().any(|(map, info)| material::is_surface_map(map, info.meaning));
            earlier.tileset.is_some() == export.manifest.tileset.is_some()
                && was_surface == export.textures.iter().any(material::is_surface)
        };
        let is_listed = export.earlier.is_some_and(|earlier| earlier.sidecars.contains(&name) && is_alike(earlier));
        Self::text(name, Owner::User, move |path, present| {
            present
                .filter(|present| is_listed || present.contains(&mark(path)))
                .map_or_else(|| render(path), String::from)
        })
    }
}

/// Warnings about textures that the target may not cope with.
pub fn warnings(target: Target, textures: &[TextureLayout]) -> Vec<String> {
    let all = textures.iter().flat_map(|texture| texture_warnings(engine(target), texture)).flatten();
    all.map(|text| format!("{target}: {text}")).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

fn texture_warnings(engine: &dyn Engine, texture: &TextureLayout) -> [Option<String>; 7] {
    // What WebGL 2 and wgpu promise.
    const MAX_LAYERS: usize = 256;
    let (TextureLayout { info, format, .. }, count, max_side) = (texture, texture.map.count, engine.max_side());
    let is_array = engine.shader_rules().binding(texture) == Binding::Array;
    let [width, height] = if is_array { info.size } else { info.stored_size() };
    [
        (width.max(height) > max_side).then(|| format!("a texture of {width}x{height} is past the {max_side} a side that every device takes; lower `size` or `frames`")),
        (is_array && count > MAX_LAYERS).then(|| format!("an array of {count} layers is past the {MAX_LAYERS} that every device takes; lower `frames`")),
        (!engine.imports(texture)).then(|| format!("its own importer may not read this {format} file; leave out the format, layout and compression")),
        (*format == Format::Png && info.encoding.pixel().1 == Depth::U16).then(|| "a 16-bit PNG may be cut to 8 bits, and show steps; leave out the format".into()),
        (info.layout == Layout::Frames && count > 1 && engine.imports(texture) && !texture.is_sprite).then(|| "the shader reads a texture array, which you must build from the frames; layout `atlas` needs no such step".into()),
        (material::is_surface(texture) && texture.map.body.is_none() && engine.imports(texture) && !engine.binds(texture)).then(|| "the water material cannot use this format or layout; leave out the format, layout, gutter and origin".into()),
        engine.warning(texture),
    ]
}
