//! Tiled's XML for a tile set.

use xmltree::{Element, EmitterConfig, XMLNode};

use crate::export::TextureLayout;
use crate::manifest::Manifest;
use crate::maps::tileset::{TileInfo, TilesetInfo, TilesetKind};

fn element(name: &str, attributes: &[(&str, &dyn ToString)], children: impl IntoIterator<Item = Element>) -> Element {
    Element {
        attributes: attributes.iter().map(|(key, value)| ((*key).into(), value.to_string())).collect(),
        children: children.into_iter().map(XMLNode::Element).collect(),
        ..Element::new(name)
    }
}

/// In the layout that Tiled saves.
pub fn print(root: &Element) -> String {
    let mut bytes = Vec::new();
    let style = EmitterConfig::new().perform_indent(true).indent_string(" ").pad_self_closing(false);
    // Writing to memory cannot fail.
    let _ = root.write_with_config(&mut bytes, style);
    String::from_utf8_lossy(&bytes).into_owned() + "\n"
}

pub fn tileset(manifest: &Manifest, texture: &TextureLayout) -> Element {
    let (info, set) = (&texture.info, manifest.tileset.as_ref());
    let ([width, height], columns, gutter) =
        set.map_or((info.size, info.columns, info.gutter), |set| (manifest.size, set.columns, set.gutter));
    let animations: Vec<(Vec<usize>, f64)> = match set {
        Some(set) => {
            let cells = |tile: &TileInfo| tile.frames.iter().map(|corner| set.cell(*corner, width)).collect();
            set.tiles.iter().map(|tile| (cells(tile), tile.weight)).collect()
        }
        None => vec![((0..texture.map.count).collect(), 1.0)],
    };
    let tile = |(cells, weight): (Vec<usize>, f64)| {
        let milliseconds = (1000.0 * manifest.duration / cells.len() as f64).round().max(1.0);
        let frame = |cell: &usize| element("frame", &[("tileid", cell), ("duration", &milliseconds)], []);
        let animation = element("animation", &[], cells.iter().map(frame));
        element("tile", &[("id", &cells[0]), ("probability", &weight)], [animation])
    };
    let [image_width, image_height] = info.stored_size();
    let image = element("image", &[("source", &info.files[0]), ("width", &image_width), ("height", &image_height)], []);
    let attributes: [(&str, &dyn ToString); 8] = [
        ("version", &"1.8"),
        ("name", &manifest.name),
        ("tilewidth", &width),
        ("tileheight", &height),
        ("spacing", &(2 * gutter)),
        ("margin", &gutter),
        ("tilecount", &(columns * image_height / (height + 2 * gutter))),
        ("columns", &columns),
    ];
    let terrain = set.map(|set| element("wangsets", &[], [wang_set(set, width)]));
    element("tileset", &attributes, [image].into_iter().chain(animations.into_iter().map(tile)).chain(terrain))
}

fn wang_set(set: &TilesetInfo, side: usize) -> Element {
    let is_blob = set.kind == TilesetKind::Blob;
    let tile = |tile: &TileInfo| {
        // Colour 1 is water, 2 is land, and 0 is none. They run clockwise from the top edge.
        let [top_left, top_right, bottom_left, bottom_right] = tile.corners.map(|corner| 2 - corner);
        let [top, right, bottom, left] = tile.edges.unwrap_or_default().map(|edge| if is_blob { 2 - edge } else { 0 });
        let colors = [top, top_right, right, bottom_right, bottom, bottom_left, left, top_left];
        let id = colors.map(|color| color.to_string()).join(",");
        element("wangtile", &[("tileid", &set.cell(tile.frames[0], side)), ("wangid", &id)], [])
    };
    let colors = [("Water", "#246bb8"), ("Land", "#6ab34c")].map(|(name, color)| {
        element("wangcolor", &[("name", &name), ("color", &color), ("tile", &-1), ("probability", &1)], [])
    });
    // To Tiled, a pond of one cell would be a variant of the land.
    let tiles = set.tiles.iter().filter(|tile| tile.edges != Some([0; 4])).map(tile);
    let kind = if is_blob { "mixed" } else { "corner" };
    element("wangset", &[("name", &"Shore"), ("type", &kind), ("tile", &-1)], colors.into_iter().chain(tiles))
}
