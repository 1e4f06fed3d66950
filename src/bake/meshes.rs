//! The glTF files of a scene's bodies and of its landscape.

use std::path::Path;

use glam::{DVec3, Vec2, Vec3, Vec3Swizzles};
use gltf::Semantic;

use crate::body::land::MeshBuilder;
use crate::body::{Body, Mesh, split};
use crate::engines::{Artifact, Baked};
use crate::error::{Error, Result};
use crate::export::Target;
use crate::export::glb::{self, Model};
use crate::export::output::Owner;
use crate::image::texture::to_linear;
use crate::manifest::{BodyInfo, Manifest};
use crate::maps::BakedSite;
use crate::material::body::streams_look;

/// `baked` is filled only once the bake has run.
pub fn artifacts<'a>(
    manifest: &'a Manifest,
    baked: &'a Baked,
    target: Option<Target>,
) -> impl Iterator<Item = Artifact<'a>> {
    let bodies = manifest.bodies.iter().enumerate().map(move |(index, info)| {
        Artifact::bytes(info.mesh.clone(), Owner::Bake, move || {
            let encoded = |baked: &BakedSite| {
                let look =
                    baked.site.shapes.get(index).map_or_else(|| streams_look(manifest), |shape| shape.body.clone());
                water(info, &look, &baked.meshes[index], target)
            };
            baked.site.as_ref().map(encoded).unwrap_or_default()
        })
    });
    let land = manifest.land.iter().map(move |file| {
        Artifact::bytes(file.clone(), Owner::Bake, move || {
            baked.land.as_ref().map(|baked| land(baked, target)).unwrap_or_default()
        })
    });
    bodies.chain(land)
}

/// Unity is left-handed, and its glTF importers negate x.
fn is_mirrored(target: Option<Target>) -> bool {
    target == Some(Target::Unity)
}

/// The position in the world that a body's mesh is relative to.
fn centre(info: &BodyInfo) -> DVec3 {
    info.region().centre().extend(info.level).xzy()
}

/// A body's mesh, from the file that an earlier bake wrote.
pub fn read(folder: &Path, manifest: &Manifest, info: &BodyInfo) -> Result<Mesh> {
    let path = folder.join(&info.mesh);
    if let Some(damage) = manifest.damage(folder, &info.mesh) {
        return Err(Error::content(&path, format!("is {damage}")));
    }
    // Release 0.2 mirrored none.
    let is_mirrored = is_mirrored(manifest.target()) && !manifest.generator.starts_with("waterbake 0.2.");
    let decoded = glb::decode(&std::fs::read(&path).map_err(Error::io("read", &path))?, centre(info), is_mirrored);
    decoded
        .map(|(positions, indices)| Mesh { positions, indices })
        .ok_or_else(|| Error::content(&path, "holds no mesh"))
}

/// Its texture coordinates address the body's maps.
fn water(info: &BodyInfo, body: &Body, whole: &Mesh, target: Option<Target>) -> Vec<u8> {
    let (extent, [red, green, blue, _]) = (info.region().extent().as_vec2(), body.color.unit());
    let (mut mesh, mut normals) = (whole.clone(), whole.normals());
    let mut uvs: Vec<Vec2> = mesh.positions.iter().map(|position| position.xz() / extent + 0.5).collect();
    if !info.tiles.is_empty() {
        // Two tiles share no vertex, since they lie apart in the maps.
        (mesh, normals, uvs) = Default::default();
        for (own, tile) in split(whole, info.region().centre(), &info.tiles).into_iter().zip(&info.tiles) {
            uvs.extend(own.positions.iter().map(|at| tile.uv(info.region().centre() + at.xz().as_dvec2(), info.size)));
            normals.extend(own.normals());
            mesh.indices.extend(own.indices.iter().map(|index| index + mesh.positions.len() as u32));
            mesh.positions.extend(own.positions);
        }
    }
    glb::encode(&Model {
        name: &body.name,
        origin: centre(info),
        positions: &mesh.positions,
        normals: &normals,
        extra: (Semantic::TexCoords(0), bytemuck::cast_slice(&uvs)),
        indices: &mesh.indices,
        color: [red, green, blue].map(to_linear),
        roughness: 0.1,
        is_mirrored: is_mirrored(target),
    })
}

fn land((builder, origin): &(MeshBuilder, DVec3), target: Option<Target>) -> Vec<u8> {
    let vertices = || builder.vertices.iter();
    let (positions, normals): (Vec<Vec3>, Vec<Vec3>) =
        vertices().map(|vertex| (vertex.position, vertex.normal)).unzip();
    let colors: Vec<Vec3> = vertices().map(|vertex| vertex.color).collect();
    glb::encode(&Model {
        // Godot gives a mesh with this suffix a collider.
        name: if target == Some(Target::Godot) { "land-col" } else { "land" },
        origin: *origin,
        positions: &positions,
        normals: &normals,
        extra: (Semantic::Colors(0), bytemuck::cast_slice(&colors)),
        indices: &builder.indices,
        color: [1.0; 3],
        roughness: 1.0,
        is_mirrored: is_mirrored(target),
    })
}
