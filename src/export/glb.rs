//! One mesh as binary glTF 2.0.

use glam::{DVec3, Vec3};
use serde_json::{Map, Value, json};

/// A mesh lies where it is in the world, unless it is farther out than single precision allows. Its node is then moved by a
/// multiple of this many metres.
const FAR: f64 = 4096.0;

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;

/// Triangles that are anticlockwise from the front.
pub struct Model<'a> {
    pub name: &'a str,
    /// The position in the world that `positions` are relative to.
    pub origin: DVec3,
    pub positions: &'a [Vec3],
    /// Each other attribute's name in glTF, and its two or three floats for each vertex.
    pub attributes: &'a [(&'a str, &'a [f32])],
    pub indices: &'a [u32],
    /// Linear RGB.
    pub color: [f32; 3],
    pub roughness: f64,
    /// Whether to store it with x negated, for an importer that negates it again.
    pub is_mirrored: bool,
}

pub fn encode(model: &Model) -> Vec<u8> {
    let mirror = DVec3::new(if model.is_mirrored { -1.0 } else { 1.0 }, 1.0, 1.0);
    let translation = mirror * (model.origin / FAR).round() * FAR;
    let positions: Vec<Vec3> =
        model.positions.iter().map(|at| (mirror * (model.origin + at.as_dvec3()) - translation).as_vec3()).collect();
    let (mut binary, mut views, mut accessors, mut attributes) = (Vec::new(), Vec::new(), Vec::new(), Map::new());
    let mut add = |words: &[u32], count: usize, component: u32, target: u32| {
        let kind = ["SCALAR", "VEC2", "VEC3"][(words.len() / count.max(1)).clamp(1, 3) - 1];
        accessors.push(json!({ "bufferView": views.len(), "componentType": component, "count": count, "type": kind }));
        views.push(json!({ "buffer": 0, "byteOffset": binary.len(), "byteLength": 4 * words.len(), "target": target }));
        binary.extend(words.iter().flat_map(|word| word.to_le_bytes()));
        views.len() - 1
    };
    for (name, floats) in [&("POSITION", bytemuck::cast_slice(&positions))].into_iter().chain(model.attributes) {
        let mut floats = floats.to_vec();
        if *name == "NORMAL" {
            floats.iter_mut().step_by(3).for_each(|x| *x *= mirror.x as f32);
        }
        attributes
            .insert((*name).into(), add(bytemuck::cast_slice(&floats), positions.len(), FLOAT, ARRAY_BUFFER).into());
    }
    let mut indices = model.indices.to_vec();
    if model.is_mirrored {
        indices.reverse();
    }
    let indices = add(&indices, model.indices.len(), UNSIGNED_INT, ELEMENT_ARRAY_BUFFER);
    for (key, pick) in [("min", Vec3::min as fn(Vec3, Vec3) -> Vec3), ("max", Vec3::max)] {
        accessors[0][key] = json!(positions.iter().copied().reduce(pick).unwrap_or_default().to_array());
    }
    let ([red, green, blue], name) = (model.color, model.name);
    let document: Value = json!({
        "asset": { "version": "2.0", "generator": "waterbake" },
        "scene": 0,
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "name": name, "mesh": 0, "translation": translation.to_array() }],
        "meshes": [{ "name": name, "primitives": [{ "attributes": attributes, "indices": indices, "material": 0 }] }],
        "materials": [{ "name": name, "pbrMetallicRoughness": {
            "baseColorFactor": [red, green, blue, 1.0], "metallicFactor": 0.0, "roughnessFactor": model.roughness,
        } }],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{ "byteLength": binary.len() }],
    });
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(28 + text.len() + binary.len()), word(text.len()), *b"JSON"];
    [header.as_flattened(), &text, &word(binary.len()), b"BIN\0", &binary].concat()
}
