//! Tiled, the map editor.

use super::language::Language;
use super::shader::ShaderRules;
use super::{Artifact, Engine, Export};
use crate::asset::Manifest;
use crate::export::output::Owner;
use crate::export::{Format, Layout, OutputSettings, StorageRules, TextureLayout};
use crate::maps::MapSpec;
use crate::maps::tileset::{TileInfo, TilesetInfo, TilesetKind};

pub struct Tiled;

impl StorageRules for Tiled {
    fn format(&self, _: &MapSpec, _: &OutputSettings) -> Format {
        Format::Png
    }
}

impl Engine for Tiled {
    /// It has no shaders. These rules only say that an atlas stays an atlas.
    fn shader_rules(&self) -> ShaderRules {
        ShaderRules { makes_mips: false, ..ShaderRules::new(Language::Glsl, "glsl") }
    }

    /// A tile set with its terrain, or else one animated tile of the map that is most like a picture.
    fn artifacts<'a>(&self, export: Export<'a>) -> Vec<Artifact<'a>> {
        let textures = || export.textures.iter().filter(|texture| self.imports(texture));
        let picture = textures().find(|texture| texture.map.name == "caustics").or(textures().next());
        let name = format!("{}.tsx", export.manifest.name);
        picture
            .map(|texture| Artifact::text(name, Owner::Bake, move |_, _| source(export.manifest, texture)))
            .into_iter()
            .collect()
    }

    fn imports(&self, texture: &TextureLayout) -> bool {
        texture.format == Format::Png && texture.info.files.len() == 1 && texture.info.layout != Layout::Array
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn source(manifest: &Manifest, texture: &TextureLayout) -> String {
    let (info, set) = (&texture.info, manifest.tileset.as_ref());
    let ([width, height], columns, gutter, frames) = match set {
        Some(set) => (manifest.size, set.columns, set.gutter, manifest.frames),
        None => (info.size, info.columns, info.gutter, texture.map.count),
    };
    let ([image_width, image_height], name, image) =
        (info.stored_size(), escaped(&manifest.name), escaped(&info.files[0]));
    let (count, spacing) = (columns * image_height / (height + 2 * gutter), 2 * gutter);
    let milliseconds = (1000.0 * manifest.duration / frames as f64).round().max(1.0);
    let weights = set.map_or(vec![1.0], |set| set.tiles.iter().map(|tile| tile.weight).collect());
    let tile = |(index, weight): (usize, f64)| {
        let frame = |id: usize| format!("   <frame tileid=\"{id}\" duration=\"{milliseconds}\"/>\n");
        let animation: String = (index * frames..(index + 1) * frames).map(frame).collect();
        format!(
            " <tile id=\"{}\" probability=\"{weight}\">\n  <animation>\n{animation}  </animation>\n </tile>\n",
            index * frames
        )
    };
    let tiles: String = weights.into_iter().enumerate().map(tile).collect();
    let terrain = set.map(|set| wang_set(set, frames)).unwrap_or_default();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="{name}" tilewidth="{width}" tileheight="{height}" spacing="{spacing}" margin="{gutter}" tilecount="{count}" columns="{columns}">
 <image source="{image}" width="{image_width}" height="{image_height}"/>
{tiles}{terrain}</tileset>
"#
    )
}

fn wang_set(set: &TilesetInfo, frames: usize) -> String {
    let is_blob = set.kind == TilesetKind::Blob;
    let tile = |(index, tile): (usize, &TileInfo)| {
        // Colour 1 is water, 2 is land, and 0 is none. They run clockwise from the top edge.
        let [top_left, top_right, bottom_left, bottom_right] = tile.corners.map(|corner| 2 - corner);
        let [top, right, bottom, left] = tile.edges.unwrap_or_default().map(|edge| if is_blob { 2 - edge } else { 0 });
        let id = [top, top_right, right, bottom_right, bottom, bottom_left, left, top_left]
            .map(|color| color.to_string())
            .join(",");
        // To Tiled, a pond of one cell would be a variant of the land.
        (tile.edges != Some([0; 4])).then(|| format!("   <wangtile tileid=\"{}\" wangid=\"{id}\"/>\n", index * frames))
    };
    let (tiles, kind) =
        (set.tiles.iter().enumerate().filter_map(tile).collect::<String>(), if is_blob { "mixed" } else { "corner" });
    format!(
        r##" <wangsets>
  <wangset name="Shore" type="{kind}" tile="-1">
   <wangcolor name="Water" color="#246bb8" tile="-1" probability="1"/>
   <wangcolor name="Land" color="#6ab34c" tile="-1" probability="1"/>
{tiles}  </wangset>
 </wangsets>
"##
    )
}
