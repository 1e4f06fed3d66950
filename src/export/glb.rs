//! One mesh as binary glTF 2.0.

use glam::{DVec3, Vec3};
use gltf::json::accessor::{ComponentType, GenericComponentType, Type};
use gltf::json::buffer::Target;
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, material};
use gltf::{Glb, Gltf, Semantic};

/// A mesh lies where it is in the world, unless it is farther out than single precision allows. Its node is then moved by a
/// multiple of this many metres.
const FAR: f64 = 4096.0;

/// Triangles that are anticlockwise from the front.
pub struct Model<'a> {
    pub name: &'a str,
    /// The position in the world that `positions` are relative to.
    pub origin: DVec3,
    pub positions: &'a [Vec3],
    pub normals: &'a [Vec3],
    /// One more attribute, with its two or three floats for each vertex.
    pub extra: (Semantic, &'a [f32]),
    pub indices: &'a [u32],
    /// Linear RGB.
    pub color: [f32; 3],
    pub roughness: f32,
    /// Whether to store it with x negated, for an importer that negates it again.
    pub is_mirrored: bool,
}

fn mirror(is_mirrored: bool) -> DVec3 {
    DVec3::new(if is_mirrored { -1.0 } else { 1.0 }, 1.0, 1.0)
}

pub fn encode(model: &Model) -> Vec<u8> {
    let (mirror, count, name) = (mirror(model.is_mirrored), model.positions.len(), Some(model.name.to_owned()));
    let translation = mirror * (model.origin / FAR).round() * FAR;
    let positions: Vec<Vec3> =
        model.positions.iter().map(|at| (mirror * (model.origin + at.as_dvec3()) - translation).as_vec3()).collect();
    let normals: Vec<Vec3> = model.normals.iter().map(|normal| mirror.as_vec3() * normal).collect();
    let mut indices = model.indices.to_vec();
    if model.is_mirrored {
        indices.reverse();
    }
    let (mut root, mut binary) = (json::Root::default(), Vec::<u8>::new());
    let buffer = root.push(json::Buffer {
        byte_length: 0usize.into(),
        name: None,
        uri: None,
        extensions: None,
        extras: Default::default(),
    });
    let mut add = |bytes: &[u8], count: usize, component: ComponentType, target: Target| {
        let view = root.push(json::buffer::View {
            buffer,
            byte_length: bytes.len().into(),
            byte_offset: Some(binary.len().into()),
            byte_stride: None,
            name: None,
            target: Some(Valid(target)),
            extensions: None,
            extras: Default::default(),
        });
        binary.extend(bytes);
        root.push(json::Accessor {
            buffer_view: Some(view),
            byte_offset: None,
            count: count.into(),
            component_type: Valid(GenericComponentType(component)),
            type_: Valid([Type::Scalar, Type::Vec2, Type::Vec3][(bytes.len() / 4 / count.max(1)).clamp(1, 3) - 1]),
            min: None,
            max: None,
            name: None,
            normalized: false,
            sparse: None,
            extensions: None,
            extras: Default::default(),
        })
    };
    let attributes = [
        (Semantic::Positions, bytemuck::cast_slice(&positions)),
        (Semantic::Normals, bytemuck::cast_slice(&normals)),
        model.extra.clone(),
    ];
    let attributes = attributes.map(|(kind, floats)| {
        (Valid(kind), add(bytemuck::cast_slice(floats), count, ComponentType::F32, Target::ArrayBuffer))
    });
    let indices = add(bytemuck::cast_slice(&indices), indices.len(), ComponentType::U32, Target::ElementArrayBuffer);
    let corner = |pick: fn(Vec3, Vec3) -> Vec3| {
        Some(positions.iter().copied().reduce(pick).unwrap_or_default().to_array().into())
    };
    (root.accessors[0].min, root.accessors[0].max) = (corner(Vec3::min), corner(Vec3::max));
    let pbr_metallic_roughness = material::PbrMetallicRoughness {
        base_color_factor: material::PbrBaseColorFactor(Vec3::from(model.color).extend(1.0).into()),
        metallic_factor: material::StrengthFactor(0.0),
        roughness_factor: material::StrengthFactor(model.roughness),
        ..Default::default()
    };
    let primitive = json::mesh::Primitive {
        attributes: attributes.into(),
        indices: Some(indices),
        material: Some(root.push(json::Material { name: name.clone(), pbr_metallic_roughness, ..Default::default() })),
        mode: Valid(json::mesh::Mode::Triangles),
        targets: None,
        extensions: None,
        extras: Default::default(),
    };
    let mesh = root.push(json::Mesh {
        name: name.clone(),
        primitives: vec![primitive],
        weights: None,
        extensions: None,
        extras: Default::default(),
    });
    let node = root.push(json::Node {
        name,
        mesh: Some(mesh),
        translation: Some(translation.as_vec3().into()),
        ..Default::default()
    });
    root.scene =
        Some(root.push(json::Scene { nodes: vec![node], name: None, extensions: None, extras: Default::default() }));
    (root.buffers[0].byte_length, root.asset.generator) = (binary.len().into(), Some("waterbake".into()));
    // The writer works out the length. Neither step can fail in memory.
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    Glb { header, json: root.to_vec().unwrap_or_default().into(), bin: Some(binary.into()) }
        .to_vec()
        .unwrap_or_default()
}

/// The positions, relative to `origin`, and the indices in a file that [`encode`] made.
pub fn decode(bytes: &[u8], origin: DVec3, is_mirrored: bool) -> Option<(Vec<Vec3>, Vec<u32>)> {
    let file = Gltf::from_slice(bytes).ok()?;
    let node = file.nodes().next()?;
    let (translation, primitive) =
        (Vec3::from(node.transform().decomposed().0).as_dvec3(), node.mesh()?.primitives().next()?);
    let reader = primitive.reader(|_| file.blob.as_deref());
    let position = |at: [f32; 3]| (mirror(is_mirrored) * (translation + Vec3::from(at).as_dvec3()) - origin).as_vec3();
    let mut indices: Vec<u32> = reader.read_indices()?.into_u32().collect();
    if is_mirrored {
        indices.reverse();
    }
    Some((reader.read_positions()?.map(position).collect(), indices))
}
