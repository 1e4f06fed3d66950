//! `NAME_tileset.tres`, and a scene with a layer that is ready to paint.

use super::resource::{References, numbers, root_node};
use super::tileset_merge;
use crate::engines::{Artifact, Export};
use crate::export::output::Owner;
use crate::manifest::Manifest;
use crate::maps::tileset::{TilesetInfo, TilesetKind};

/// `CanvasItem.TEXTURE_FILTER_NEAREST`.
const NEAREST: &str = "1";

pub fn artifacts<'a>(export: Export<'a>, set: &'a TilesetInfo) -> [Artifact<'a>; 2] {
    let (name, image) = (&export.manifest.name, &export.textures[0].info.files[0]);
    let file = move || format!("{name}_tileset.tres");
    let scene = move |_: &_| {
        let mut references = References::default();
        let properties = [("tile_set", references.add("TileSet", &file()))];
        references.file("gd_scene", &root_node(name, "TileMapLayer"), &properties)
    };
    [
        Artifact::text(file(), Owner::Merged, move |_, present| {
            let fresh = resource(export.manifest, set, image);
            let edited = present.filter(|present| present.is_edited);
            edited.and_then(|edited| tileset_merge::merged(edited, &fresh, export, image)).unwrap_or(fresh)
        }),
        Artifact::users(format!("{name}.tscn"), export, move |_| file(), scene),
    ]
}

fn resource(manifest: &Manifest, set: &TilesetInfo, image: &str) -> String {
    let (mut references, side, is_blob) = (References::default(), manifest.size[0], set.kind == TilesetKind::Blob);
    let square = |side: usize| numbers("Vector2i", &[side as f64; 2]);
    // A canvas texture brings its own filter, whatever the layer's or the project's is.
    let texture = [("diffuse_texture", references.add("Texture2D", image)), ("texture_filter", NEAREST.into())];
    let texture = references.embed("CanvasTexture", &texture);
    let own = [
        ("texture", texture),
        ("margins", square(set.gutter)),
        ("separation", square(2 * set.gutter)),
        ("texture_region_size", square(side)),
    ];
    let mut source: Vec<(String, String)> = own.map(|(key, value)| (key.into(), value)).into();
    for tile in &set.tiles {
        let [column, row] = set.place(tile.frames[0], side);
        let mut add =
            |key: &str, value: &dyn ToString| source.push((format!("{column}:{row}/{key}"), value.to_string()));
        add("animation_columns", &set.columns.min(manifest.frames));
        add("animation_speed", &format!("{:?}", (manifest.frames as f64 / manifest.duration) as f32));
        (0..manifest.frames).for_each(|frame| add(&format!("animation_frame_{frame}/duration"), &"1.0"));
        // Terrain 0 is water, and 1 is land. The brush changes a neighbour's corners but never its terrain, so a corner set
        // needs each tile as both, or some corners could not be made to agree.
        let terrains: &[u8] = match (tile.edges, tile.corners) {
            (Some(_), _) => &[0],
            (None, _) if is_blob => &[1],
            (None, [1, 1, 1, 1]) => &[0, 1],
            (None, _) => &[1, 0],
        };
        add("next_alternative_id", &terrains.len());
        for (alternative, terrain) in terrains.iter().enumerate() {
            let mut add = |key: &str, value: &dyn ToString| add(&format!("{alternative}{key}"), value);
            add("", &0);
            add("/terrain_set", &0);
            add("/terrain", terrain);
            add("/probability", &format!("{:?}", tile.weight as f32));
            let corners = ["top_left_corner", "top_right_corner", "bottom_left_corner", "bottom_right_corner"]
                .into_iter()
                .zip(tile.corners);
            let edges =
                ["top_side", "right_side", "bottom_side", "left_side"].into_iter().zip(tile.edges.unwrap_or_default());
            for (bit, is_water) in corners.chain(edges.filter(|_| is_blob)) {
                add(&format!("/terrains_peering_bit/{bit}"), &(1 - is_water));
            }
        }
    }
    let properties = [
        ("tile_size", square(side)),
        // It matches corners and sides, or corners alone.
        ("terrain_set_0/mode", u8::from(!is_blob).to_string()),
        ("terrain_set_0/terrain_0/name", "\"Water\"".into()),
        ("terrain_set_0/terrain_0/color", numbers("Color", &[0.14, 0.42, 0.72, 1.0])),
        ("terrain_set_0/terrain_1/name", "\"Land\"".into()),
        ("terrain_set_0/terrain_1/color", numbers("Color", &[0.42, 0.7, 0.3, 1.0])),
        ("sources/0", references.embed("TileSetAtlasSource", &source)),
    ];
    references.file("gd_resource type=\"TileSet\"", "resource", &properties)
}
