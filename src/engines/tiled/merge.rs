//! Carries a new bake into a tile set that the user has edited. Their collision shapes, classes and properties stay.

use xmltree::{Element, XMLNode};

use super::tsx::print;
use crate::engines::{Export, Present};
use crate::maps::tileset::TileInfo;

/// `None` unless the file is a tile set of the image that the earlier bake or this one wrote.
pub fn merged(present: Present, fresh: &Element, Export { manifest, earlier, .. }: Export) -> Option<String> {
    let found = Element::parse(present.text.as_bytes()).ok()?;
    let mut original = Element::parse(present.original.as_bytes()).unwrap_or_else(|_| Element::new("tileset"));
    let image = |root: &Element| root.get_child("image")?.attributes.get("source").cloned();
    image(&found).filter(|source| [image(&original), image(fresh)].contains(&Some(source.clone())))?;
    let mut root = found.clone();
    let sets = earlier.and_then(|earlier| earlier.tileset.as_ref()).zip(manifest.tileset.as_ref());
    if sets.is_some_and(|(old, new)| old.kind != new.kind) {
        for root in [&mut root, &mut original] {
            root.children.retain(|node| node.as_element().is_none_or(|child| child.name != "tile"));
        }
    }
    if let Some((old, new)) = sets.filter(|(old, new)| old.kind == new.kind) {
        // The brush will pick a new variant too, so it starts as a copy of the first.
        let id = |tile: &TileInfo| new.cell(tile.frames[0], manifest.size[0]).to_string();
        for tile in new.tiles.iter().skip(old.tiles.len()) {
            let first = new.tiles.iter().find(|first| first.key() == (tile.corners, tile.edges, 0))?;
            let is_first = |child: &&Element| child.name == "tile" && child.attributes.get("id") == Some(&id(first));
            if let Some(mut copy) = children(&found).find(is_first).cloned() {
                copy.attributes.insert("id".into(), id(tile));
                copy.take_child("animation");
                insert(&mut root, copy);
            }
        }
    }
    let width = |root: &Element| root.attributes.get("tilewidth")?.parse::<f64>().ok();
    if let Some(scale) = width(fresh).zip(width(&found)).map(|(new, old)| new / old).filter(|scale| *scale != 1.0) {
        scale_shapes(&mut root, scale);
    }
    apply_changes(&mut root, &original, fresh);
    Some(if root == found { present.text.into() } else { print(&root) })
}

fn children(parent: &Element) -> impl Iterator<Item = &Element> {
    parent.children.iter().filter_map(XMLNode::as_element)
}

/// What tells an element from its siblings. Of wang sets and colours, ours are the first, whatever the user names them.
fn keys(parent: &Element) -> Vec<Option<(String, String)>> {
    let mut counts = std::collections::HashMap::new();
    let key = |node: &XMLNode| {
        let child = node.as_element()?;
        let count = counts.entry(child.name.clone()).and_modify(|count| *count += 1).or_insert(0);
        let id = child.attributes.get("id").or(child.attributes.get("tileid"));
        Some((child.name.clone(), id.cloned().unwrap_or_else(|| count.to_string())))
    };
    parent.children.iter().map(key).collect()
}

/// Adds a child after the last of its name.
fn insert(parent: &mut Element, child: Element) {
    let last = parent.children.iter().rposition(|node| node.as_element().is_some_and(|other| other.name == child.name));
    parent.children.insert(last.map_or(parent.children.len(), |last| last + 1), XMLNode::Element(child));
}

/// Changes only the attributes and children that differ between two bakes.
fn apply_changes(element: &mut Element, before: &Element, after: &Element) {
    for (key, value) in after.attributes.iter().filter(|(key, value)| before.attributes.get(*key) != Some(value)) {
        element.attributes.insert(key.clone(), value.clone());
    }
    if element.name == "animation" {
        if before.children != after.children {
            element.children.clone_from(&after.children);
        }
        return;
    }
    let (old_keys, new_keys, mut own_keys) = (keys(before), keys(after), keys(element).into_iter());
    element.children.retain(|_| own_keys.next().is_some_and(|key| new_keys.contains(&key) || !old_keys.contains(&key)));
    for (key, new) in new_keys.iter().zip(children(after)) {
        let old = old_keys.iter().zip(children(before)).find(|(old_key, _)| *old_key == key).map(|(_, old)| old);
        let own = keys(element).iter().position(|own_key| own_key == key);
        match own.and_then(|index| element.children[index].as_mut_element()) {
            Some(own) => apply_changes(own, old.unwrap_or(&Element::new(&new.name)), new),
            None if old != Some(new) => insert(element, new.clone()),
            None => {}
        }
    }
}

/// Scales the collision shapes under an element, which are in pixels.
fn scale_shapes(element: &mut Element, scale: f64) {
    if ["object", "polygon", "polyline"].contains(&element.name.as_str()) {
        let lengths = element.attributes.iter_mut();
        for (_, value) in lengths.filter(|(key, _)| ["x", "y", "width", "height", "points"].contains(&key.as_str())) {
            let scaled = |part: &str| {
                let number = part.trim_end_matches([',', ' ']);
                number.parse().map_or(part.into(), |pixels: f64| format!("{}{}", scale * pixels, &part[number.len()..]))
            };
            *value = value.split_inclusive([',', ' ']).map(scaled).collect::<Vec<String>>().concat();
        }
    }
    element.children.iter_mut().filter_map(XMLNode::as_mut_element).for_each(|child| scale_shapes(child, scale));
}
