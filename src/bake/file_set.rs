//! The files that a bake writes: textures, an engine's artifacts, and the manifest.

use std::path::{Path, PathBuf};

use super::aseprite;
use crate::engines::{Artifact, Baked, Export, engine};
use crate::error::{Result, require};
use crate::export::output::{Owner, Signature, has_hash, hash_bytes};
use crate::export::{Format, MapInfo, OutputSettings, StorageRules, Target, TextureLayout};
use crate::manifest::Manifest;
use crate::maps::{Map, MapSpec, ToneMapping, map_name};
use crate::material::Role;
use crate::recipe::Command;

#[derive(Clone, Debug)]
pub struct FileSet {
    /// It has no maps until they are written.
    pub manifest: Manifest,
    pub textures: Vec<TextureLayout>,
    pub output: OutputSettings,
    /// The images that it is made from.
    pub inputs: Vec<PathBuf>,
    /// The recipe file, if there is one.
    pub source: Option<PathBuf>,
    pub command: Command,
    /// Whether its textures, meshes and previews are in the folder already, so that only the engine's files are made.
    pub is_stored: bool,
}

impl FileSet {
    pub fn new(
        manifest: Manifest,
        mut maps: Vec<MapSpec>,
        output: &OutputSettings,
        inputs: Vec<PathBuf>,
    ) -> Result<Self> {
        maps.sort_by_key(|map| (map.body.clone(), Map::from_word(map.name)));
        for map in maps.iter().filter(|map| output.target.is_some() && map.body.is_none()) {
            Role::of(map.name, map.tone.meaning())?;
        }
        let rules = output.target.map(|target| engine(target) as &dyn StorageRules);
        let textures = maps
            .into_iter()
            .map(|map| TextureLayout::new(map, &manifest.name, output, rules))
            .collect::<Result<Vec<_>>>()?;
        require!(
            output.format != Some(Format::Raw) || textures.iter().any(|texture| texture.format == Format::Raw),
            "output.format",
            "raw holds only a grey height; add `height` to `maps`, or use another format"
        );
        Ok(Self {
            manifest,
            textures,
            output: output.clone(),
            inputs,
            source: None,
            command: Command::default(),
            is_stored: false,
        })
    }

    /// The files of a bake that was written before. Packed frames do not record their target, and take `target`.
    pub fn stored(manifest: &Manifest, target: Option<Target>) -> Option<Self> {
        let output = manifest.setting("output").unwrap_or(OutputSettings { target, ..OutputSettings::default() });
        let placed = manifest.placed_maps().map(|(place, name, info)| ((name, info), Some((place, String::new()))));
        let layout = |((name, info), body): ((&String, &MapInfo), _)| {
            let still =
                MapSpec::frames(map_name(name)?, info.size, 1, ToneMapping::plain(info.meaning, info.scale.len()));
            let (count, is_sheet) = (manifest.image_count(info), manifest.tileset.is_some());
            let map = MapSpec { count, sequence: info.sequence, body, is_sheet, ..still };
            TextureLayout::stored(map, info.clone(), &output, output.target.map(|target| engine(target) as _))
        };
        let maps = manifest.maps.iter().map(|map| (map, None)).chain(placed);
        let mut textures: Vec<TextureLayout> = maps.map(layout).collect::<Option<_>>()?;
        textures.sort_by_key(|texture| (texture.map.body.clone(), Map::from_word(texture.map.name)));
        let (inputs, command) = Default::default();
        Some(Self { manifest: manifest.clone(), textures, output, inputs, source: None, command, is_stored: true })
    }

    /// The bytes that a texture takes on the GPU, once the target engine has imported it.
    #[cfg(feature = "cli")]
    pub fn gpu_bytes_of(&self, texture: &TextureLayout) -> usize {
        let Some(engine) = self.output.target.map(engine) else { return texture.gpu_bytes() };
        if let Some([width, height]) = texture.query_size.filter(|_| texture.map.body.is_some()) {
            // The material reads a body's field and each map of a coast as four half floats, and a river's level as two.
            return width
                * height
                * match texture.map.name {
                    "shore" | "bed" | "swell" | "swell2" => 8,
                    "level" => 4,
                    _ => 0,
                };
        }
        if let Some([width, height]) = texture.query_size.filter(|_| engine.draws_query_maps()) {
            let channels = texture.map.tone.channels().next_power_of_two();
            return 2 * channels * width * height * texture.map.count * 4 / 3;
        }
        if !texture.format.is_image() {
            let is_drawn = engine.binds(texture) && self.textures.iter().any(crate::engines::is_surface);
            return if is_drawn { engine.drawn_bytes(texture) } else { texture.gpu_bytes() };
        }
        let rules = engine.shader_rules();
        let has_mips = self.output.mips != Some(false)
            && rules.makes_mips
            && (texture.format == Format::Png || engine.imports_with_mips());
        let pixels = texture.info.stored_size().iter().product::<usize>() * texture.info.files.len();
        pixels * engine.imported_pixel_bytes(texture) * if has_mips { 4 } else { 3 } / 3
    }

    #[cfg(feature = "cli")]
    pub fn gpu_bytes(&self) -> usize {
        self.textures.iter().map(|texture| self.gpu_bytes_of(texture)).sum()
    }

    /// The real paths of the inputs.
    pub fn input_paths(&self) -> std::collections::BTreeSet<PathBuf> {
        self.inputs.iter().filter_map(|input| input.canonicalize().ok()).collect()
    }

    pub fn manifest_file(&self) -> String {
        format!("{}.json", self.manifest.name)
    }

    /// The files besides the textures for `manifest`, which replaces `earlier`.
    pub fn artifacts<'a>(
        &'a self,
        manifest: &'a Manifest,
        earlier: Option<&'a Manifest>,
        baked: &'a Baked,
    ) -> Vec<Artifact<'a>> {
        let (textures, body_textures) = self.split_textures();
        let export = Export { manifest, textures, body_textures, output: &self.output, earlier, baked };
        let of_engine = self.output.target.into_iter().flat_map(|target| engine(target).artifacts(export));
        if self.is_stored {
            return of_engine.collect();
        }
        let (sheet, small) = (baked.sheet.as_ref(), self.output.small);
        let of_coast = manifest.coast.as_ref().map(|_| super::coast::preview(manifest, "coast", sheet, small));
        let plan = baked.streams.as_ref().and_then(|streams| streams.plan.as_ref());
        let of_streams = manifest.streams().map(|_| super::coast::preview(manifest, "streams", plan, small));
        let previews = [super::tiles::preview(manifest, sheet, small), of_coast, of_streams].into_iter().flatten();
        let described = textures.iter().filter(|texture| self.output.aseprite && aseprite::describes(texture));
        let described = described.map(|texture| aseprite::artifact(manifest, texture));
        super::meshes::artifacts(manifest, baked, self.output.target)
            .chain(previews.filter(|_| self.output.preview))
            .chain(described)
            .chain(of_engine)
            .collect()
    }

    /// The textures that tile, and those of lakes, rivers and a coast.
    fn split_textures(&self) -> (&[TextureLayout], &[TextureLayout]) {
        self.textures.split_at(self.textures.partition_point(|texture| texture.map.body.is_none()))
    }

    /// Each artifact's name and owner.
    pub fn artifact_owners(&self) -> Vec<(String, Owner)> {
        self.artifacts(&self.manifest, None, &Baked::default())
            .into_iter()
            .map(|artifact| (artifact.name, artifact.owner))
            .collect()
    }

    /// The files that other bakes in the folder write too.
    pub fn shared_files(&self) -> Vec<String> {
        let owners = self.artifact_owners().into_iter();
        owners.filter(|(_, owner)| matches!(owner, Owner::Runtime(_) | Owner::Project)).map(|(name, _)| name).collect()
    }

    /// The runtime files, each with the way that it is signed.
    pub fn runtime_files(&self) -> Vec<(String, Signature)> {
        let signed = |(name, owner): (String, Owner)| {
            if let Owner::Runtime(signature) = owner { Some((name, signature)) } else { None }
        };
        self.artifact_owners().into_iter().filter_map(signed).collect()
    }

    /// The hash of its engine's whole runtime. It is empty if it shares no files.
    pub fn runtime_hash(&self) -> String {
        let runtime =
            self.output.target.filter(|_| !self.runtime_files().is_empty()).map(|target| engine(target).runtime());
        let bytes = |artifact: &Artifact| (artifact.render)(Path::new(""), None);
        runtime.map_or(String::new(), |runtime| hash_bytes(&runtime.iter().flat_map(bytes).collect::<Vec<u8>>()))
    }

    /// Whether the folder holds the runtime files that it needs, as this version writes them.
    pub fn has_runtime_in(&self, folder: &Path) -> bool {
        let is_there = |Artifact { name, owner, render }: &Artifact| match owner {
            Owner::Runtime(signature) => {
                has_hash(&folder.join(name), &[&hash_bytes(&signature.sign(&render(folder, None)))])
            }
            _ => true,
        };
        self.artifacts(&self.manifest, None, &Baked::default()).iter().all(is_there)
    }

    /// Every file's name, the manifest last.
    pub fn names(&self) -> Vec<String> {
        let maps = self.textures.iter().flat_map(|texture| texture.info.files.iter().cloned());
        let previews = self.textures.iter().filter_map(|texture| texture.preview.clone());
        let artifacts = self.artifact_owners().into_iter().map(|(name, _)| name);
        maps.chain(previews).chain(artifacts).chain([self.manifest_file()]).collect()
    }
}
