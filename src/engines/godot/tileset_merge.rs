//! Carries a new bake into a tile set that the user has edited. Their collision, navigation and custom data stay.

use std::collections::{HashMap, HashSet};

use super::resource::{Section, parse, print};
use crate::engines::{Export, Present};
use crate::maps::tileset::TileInfo;

type Properties = Vec<(String, String)>;

/// The keys whose values are lists of points in a tile's pixels.
const OUTLINES: [&str; 4] = ["points", "vertices", "outlines", "polygon"];

/// `None` unless the file is a tile set that draws from `image`.
pub fn merged(present: Present, fresh: &str, Export { manifest, earlier, .. }: Export, image: &str) -> Option<String> {
    let (mut sections, fresh, original) = (parse(present.text)?, parse(fresh)?, parse(present.original)?);
    let (source, set) = (atlas_source(&sections, image)?, manifest.tileset.as_ref()?);
    let own = |sections: &[Section], index: Option<usize>| -> Properties {
        let properties = index.into_iter().flat_map(|index| &sections[index].properties);
        properties.filter(|(_, value)| !value.contains("Resource(")).cloned().collect()
    };
    let [mut before, after] = [&original, &fresh].map(|sections| own(sections, atlas_source(sections, image)));
    let old = earlier.and_then(|earlier| Some((earlier.tileset.as_ref()?, earlier.size[0])));
    let kept = old.filter(|(old, _)| old.kind == set.kind).map_or(0, |(old, _)| old.tiles.len());
    if old.is_some_and(|(old, _)| old.kind != set.kind) {
        for properties in [&mut sections[source].properties, &mut before] {
            properties.retain(|(key, _)| !key.contains(':'));
        }
    }
    apply_changes(&mut sections[source].properties, &before, &after);
    let prefix = |tile: &TileInfo| {
        let [column, row] = set.place(tile.frames[0], manifest.size[0]);
        format!("{column}:{row}/")
    };
    // The brush will pick a new variant too, so it needs the data of the first.
    for tile in set.tiles.iter().skip(kept).filter(|_| kept > 0) {
        let first = set.tiles.iter().find(|first| first.key() == (tile.corners, tile.edges, 0))?;
        copy_tile(&mut sections[source].properties, &prefix(first), &prefix(tile));
    }
    if let Some((_, side)) = old.filter(|(_, side)| *side != manifest.size[0]) {
        scale_outlines(&mut sections, source, manifest.size[0] as f64 / side as f64);
    }
    let [before, after] = [&original, &fresh].map(|sections| own(sections, sections.len().checked_sub(1)));
    apply_changes(&mut sections.last_mut()?.properties, &before, &after);
    let is_same = |(old, new): (&Section, &Section)| old.properties == new.properties;
    Some(if parse(present.text)?.iter().zip(&sections).all(is_same) { present.text.into() } else { print(&sections) })
}

/// The index of the section whose texture is `image`, directly or through a `CanvasTexture`.
fn atlas_source(sections: &[Section], image: &str) -> Option<usize> {
    let referred = |section: &Section, key: &str| {
        section.get(key).and_then(|value| sections.iter().find(|other| other.is_named_by(value)))
    };
    sections.iter().position(|section| {
        let texture =
            referred(section, "texture").map(|texture| referred(texture, "diffuse_texture").unwrap_or(texture));
        section.attribute("type") == Some("TileSetAtlasSource")
            && texture.and_then(|texture| texture.attribute("path")?.rsplit('/').next()) == Some(image)
    })
}

/// Sets, adds and removes only the keys that differ between two bakes. Godot reads keys in order, so a new one goes
/// after the key that it follows in `after`.
fn apply_changes(properties: &mut Properties, before: &Properties, after: &Properties) {
    let [before, new]: [HashMap<&String, &String>; 2] =
        [before, after].map(|list| list.iter().map(|(key, value)| (key, value)).collect());
    properties.retain(|(key, _)| new.contains_key(key) || !before.contains_key(key));
    let places: HashMap<String, usize> = properties.iter().map(|(key, _)| key.clone()).zip(1..).collect();
    // What to insert after each number of the present properties.
    let (mut insertions, mut place) = (vec![Properties::new(); properties.len() + 1], 0);
    for (key, value) in after {
        let is_changed = before.get(key) != Some(&value);
        match places.get(key) {
            Some(&found) => {
                place = found;
                if is_changed {
                    properties[found - 1].1 = value.clone();
                }
            }
            None if is_changed => insertions[place].push((key.clone(), value.clone())),
            None => {}
        }
    }
    let present = std::mem::take(properties).into_iter().map(Some).chain([None]);
    *properties = insertions.into_iter().zip(present).flat_map(|(new, old)| new.into_iter().chain(old)).collect();
}

/// Gives the tile whose keys start with `to` those of the tile `from` that it lacks.
fn copy_tile(properties: &mut Properties, from: &str, to: &str) {
    let present: HashSet<&String> = properties.iter().map(|(key, _)| key).collect();
    let copy = |(key, value): &(String, String)| Some((format!("{to}{}", key.strip_prefix(from)?), value.clone()));
    let copies: Properties = properties.iter().filter_map(copy).filter(|(key, _)| !present.contains(key)).collect();
    properties.extend(copies);
}

/// Scales the collision, navigation and occlusion polygons of one source's tiles.
fn scale_outlines(sections: &mut [Section], source: usize, scale: f64) {
    let values: Vec<String> = sections[source].properties.iter().map(|(_, value)| value.clone()).collect();
    let is_own = |(index, section): &(usize, &mut Section)| {
        *index == source || values.iter().any(|value| value.starts_with("Sub") && section.is_named_by(value))
    };
    let properties = sections.iter_mut().enumerate().filter(is_own).flat_map(|(_, section)| &mut section.properties);
    for (_, value) in properties.filter(|(key, _)| OUTLINES.contains(&key.rsplit('/').next().unwrap_or(key))) {
        let scaled = |part: &str| {
            let number = part.trim_end_matches([',', ')']);
            number.trim().parse().map_or(part.into(), |pixels: f64| {
                format!("{}{}{}", if part.starts_with(' ') { " " } else { "" }, scale * pixels, &part[number.len()..])
            })
        };
        *value = value.split_inclusive(['(', ',', ')']).map(scaled).collect::<Vec<String>>().concat();
    }
}
