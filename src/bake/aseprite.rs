//! An atlas in the JSON that Aseprite exports, which Phaser and other 2D engines load.

use serde_json::{Map, Value, json};

use crate::engines::Artifact;
use crate::export::output::Owner;
use crate::export::{Format, Layout, TextureLayout};
use crate::image::texture::Sequence;
use crate::manifest::Manifest;
use crate::maps::tileset::TileInfo;

pub fn describes(TextureLayout { format, info, map, .. }: &TextureLayout) -> bool {
    *format == Format::Png && (map.is_sheet || (info.layout == Layout::Atlas && map.sequence == Sequence::Frames))
}

pub fn artifact<'a>(manifest: &'a Manifest, texture: &'a TextureLayout) -> Artifact<'a> {
    let name = format!("{}_{}.aseprite.json", manifest.name, texture.map.name);
    Artifact::bytes(name, Owner::Bake, move || format!("{:#}\n", document(manifest, texture)).into_bytes())
}

fn document(manifest: &Manifest, texture: &TextureLayout) -> Value {
    // Each animation's name, and its frames.
    let (animations, [width, height]): (Vec<(String, Vec<_>)>, _) = match &manifest.tileset {
        Some(set) => (set.tiles.iter().map(|tile| (tag(tile), tile.frames.clone())).collect(), manifest.size),
        None => (vec![(texture.map.name.into(), texture.frame_corners().collect())], texture.info.size),
    };
    let (mut frames, mut tags) = (Map::new(), Vec::new());
    // Durations are whole milliseconds, which still add up to the loop.
    let start = |frame: usize| (1000.0 * manifest.duration * frame as f64 / manifest.frames as f64).round() as u64;
    for (name, corners) in animations {
        tags.push(json!({ "name": name, "from": frames.len(), "to": frames.len() + corners.len() - 1, "direction": "forward" }));
        for (index, [x, y]) in corners.into_iter().enumerate() {
            let frame = json!({
                "frame": { "x": x, "y": y, "w": width, "h": height },
                "rotated": false,
                "trimmed": false,
                "spriteSourceSize": { "x": 0, "y": 0, "w": width, "h": height },
                "sourceSize": { "w": width, "h": height },
                "duration": (start(index + 1) - start(index)).max(1),
            });
            // Phaser finds a tag's frames by their numbers.
            frames.insert(frames.len().to_string(), frame);
        }
    }
    let ([w, h], image) = (texture.info.stored_size(), &texture.info.files[0]);
    let meta = json!({ "app": "waterbake", "image": image, "format": "RGBA8888", "size": { "w": w, "h": h }, "scale": "1", "frameTags": tags });
    json!({ "frames": frames, "meta": meta })
}

/// A tile's corners, any edges, and its variant, such as `0011-2`.
fn tag(tile: &TileInfo) -> String {
    let digits = |bits: &[u8; 4]| bits.map(|bit| bit.to_string()).concat() + "-";
    [tile.corners].iter().chain(&tile.edges).map(digits).collect::<String>() + &tile.variant.to_string()
}
