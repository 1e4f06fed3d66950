//! The glTF files of a scene's bodies and of its landscape.

use glam::{DVec3, Vec2, Vec3, Vec3Swizzles};

use crate::asset::Manifest;
use crate::body::land::MeshBuilder;
use crate::engines::Artifact;
use crate::export::Target;
use crate::export::glb::{self, Model};
use crate::export::output::Owner;
use crate::image::texture::to_linear;
use crate::maps::{BakedBody, BakedSite};

/// `site` is there only once the bake has run.
pub fn artifacts<'a>(
    manifest: &'a Manifest,
    site: Option<&'a BakedSite>,
    target: Option<Target>,
) -> impl Iterator<Item = Artifact<'a>> {
    let bodies = manifest.bodies.iter().enumerate().map(move |(index, info)| {
        Artifact::bytes(info.mesh.clone(), Owner::Bake, move || {
            site.and_then(|site| site.bodies().nth(index)).map(|body| water(body, target)).unwrap_or_default()
        })
    });
    let land = manifest.land.iter().map(move |file| {
        Artifact::bytes(file.clone(), Owner::Bake, move || {
            site.and_then(|site| site.land.as_ref()).map(|baked| land(baked, target)).unwrap_or_default()
        })
    });
    bodies.chain(land)
}

/// Unity is left-handed, and its glTF importers negate x.
fn is_mirrored(target: Option<Target>) -> bool {
    target == Some(Target::Unity)
}

/// Its texture coordinates address the body's maps.
fn water((shape, maps): BakedBody, target: Option<Target>) -> Vec<u8> {
    let (centre, extent, [red, green, blue, _]) =
        (maps.region.centre(), maps.region.extent().as_vec2(), shape.body.color.unit());
    let uvs: Vec<Vec2> = maps.mesh.positions.iter().map(|position| position.xz() / extent + 0.5).collect();
    glb::encode(&Model {
        name: &shape.body.name,
        origin: DVec3::new(centre.x, shape.body.level, centre.y),
        positions: &maps.mesh.positions,
        attributes: &[
            ("NORMAL", bytemuck::cast_slice(&maps.mesh.normals())),
            ("TEXCOORD_0", bytemuck::cast_slice(&uvs)),
        ],
        indices: &maps.mesh.indices,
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
        attributes: &[("NORMAL", bytemuck::cast_slice(&normals)), ("COLOR_0", bytemuck::cast_slice(&colors))],
        indices: &builder.indices,
        color: [1.0; 3],
        roughness: 1.0,
        is_mirrored: is_mirrored(target),
    })
}
