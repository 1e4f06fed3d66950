//! The land and the bodies on the GPU.

use glam::{DVec3, Quat, Vec3, Vec3Swizzles, Vec4};

use super::layout::Layout;
use crate::body::BodyMaps;
use crate::body::land::{self, DRY, Land, MeshBuilder};
use crate::image::texture::Meaning;
use crate::material::body;
use crate::scene::{Block, LandSettings, SceneSettings};
use crate::viewer::gpu::{ChunkedMesh, Geometry, Gpu, TextureArray, Vertex};
use crate::viewer::scenes::sky;

/// Places are relative to `origin`.
pub struct Meshes {
    built_from: (Vec<Block>, LandSettings),
    pub origin: DVec3,
    /// Metres from the origin that hold all bodies.
    pub radius: f64,
    pub solids: ChunkedMesh,
    pub waters: Vec<BodyMesh>,
}

/// One body, relative to its own level.
pub struct BodyMesh {
    /// A polygon around it.
    pub corners: Vec<Vec3>,
    pub triangles: Geometry,
    /// Its flow, shore and foam.
    pub field: TextureArray,
    /// A river's level, and the lowest and highest value of that.
    pub levels: Option<(TextureArray, [f32; 2])>,
    /// The centre of its maps, and half of their size.
    pub bounds: Vec4,
}

impl Meshes {
    pub fn new(gpu: &Gpu, settings: &SceneSettings, layout: &Layout) -> Self {
        let (land, mut builder) = (Land::new(&layout.site, &layout.maps, settings.land.seed), MeshBuilder::default());
        if settings.land.visible {
            land.build(&mut builder);
        }
        let (origin, mut glows) = (land.origin, vec![false; builder.vertices.len()]);
        for block in &settings.boxes {
            let water_level = layout.level_at(block.position.into()).map_or(DRY, |level| (level - origin.y) as f32);
            builder.paint = land::Vertex { water_level, color: sky::linear(block.color), ..Default::default() };
            builder.block(
                (DVec3::from(block.position) - origin).as_vec3(),
                DVec3::from(block.size).as_vec3(),
                Quat::IDENTITY,
            );
            glows.resize(builder.vertices.len(), block.glows);
        }
        let vertex = |(land::Vertex { position, normal, color, water_level }, glows): (land::Vertex, bool)| Vertex {
            position,
            normal,
            water_level,
            color: color.extend(1.0),
            glow: u8::from(glows).into(),
            ..Vertex::default()
        };
        let vertices: Vec<Vertex> = builder.vertices.into_iter().zip(glows).map(vertex).collect();
        Self {
            built_from: (settings.boxes.clone(), settings.land.clone()),
            origin,
            radius: land.radius,
            solids: ChunkedMesh::new(gpu, &vertices, &builder.indices),
            waters: layout.maps.iter().map(|maps| BodyMesh::new(gpu, maps, origin)).collect(),
        }
    }

    pub fn is_current(&self, settings: &SceneSettings) -> bool {
        self.built_from.0 == settings.boxes && self.built_from.1 == settings.land
    }
}

impl BodyMesh {
    fn new(gpu: &Gpu, maps: &BodyMaps, origin: DVec3) -> Self {
        let region = maps.region;
        let [centre, half] =
            [region.centre() - origin.xz(), 0.5 * region.extent()].map(|place| place.as_vec2().extend(0.0).xzy());
        let positions: Vec<Vec3> = maps.mesh.positions.iter().map(|position| centre + position).collect();
        Self {
            corners: [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(x, z)| centre + half * Vec3::new(x, 0.0, z))
                .into(),
            triangles: Geometry::mesh(gpu, &positions, &maps.mesh.indices),
            field: TextureArray::still(gpu, maps.field(), Meaning::Display),
            levels: maps.level.as_ref().map(|level| {
                (TextureArray::still(gpu, body::split_level(level.clone()), Meaning::Distance), level.bounds())
            }),
            bounds: Vec4::new(centre.x, centre.z, half.x, half.z),
        }
    }
}
