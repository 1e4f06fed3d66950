//! The land and the bodies on the GPU. They are built again only when their shape changes.

use glam::{DVec2, DVec3, Quat, Vec3, Vec3Swizzles};

use super::land::{DRY, Land};
use super::mesh_builder::MeshBuilder;
use crate::body::{Outline, ShoreField, triangulate};
use crate::image::texture::Meaning;
use crate::viewer::gpu::{ChunkedMesh, Geometry, Gpu, Placement, TextureArray, Vertex};
use crate::viewer::scenes::sky;
use crate::viewer::settings::{Block, Body, LandSettings, SceneSettings};

/// Samples a side of each body's map of distances to its shore.
const SHORE_SIDE: usize = 192;

/// What the meshes were built from.
type BuildInputs = (Vec<(Vec<[f64; 2]>, f64, f64)>, Vec<Block>, LandSettings);

/// Places are relative to `origin`.
pub struct Meshes {
    built_from: BuildInputs,
    pub origin: DVec3,
    /// Metres from the origin that hold all bodies.
    pub radius: f64,
    pub solids: ChunkedMesh,
    pub waters: Vec<BodyMesh>,
}

/// One body, at level 0.
pub struct BodyMesh {
    pub corners: Vec<Vec3>,
    pub triangles: Geometry,
    /// Metres to the shore.
    pub shore: TextureArray,
    pub shore_placement: Placement,
}

/// The middle of all bodies, and the metres from there that hold them.
pub fn site(bodies: &[Body]) -> (DVec3, f64) {
    let [low, high] = Outline::bounds(&bodies.iter().map(Body::outline).collect::<Vec<_>>());
    let middle = low.midpoint(high);
    (
        DVec3::new(middle.x, bodies.first().map_or(0.0, |body| body.level), middle.y),
        (0.5 * (high - low).max_element()).max(2.0),
    )
}

fn build_inputs(settings: &SceneSettings) -> BuildInputs {
    let bodies = settings.bodies.iter().map(|body| (body.points.clone(), body.level, body.depth));
    (bodies.collect(), settings.boxes.clone(), settings.land.clone())
}

impl Meshes {
    pub fn new(gpu: &Gpu, settings: &SceneSettings) -> Self {
        let (outlines, (origin, radius)) =
            (settings.bodies.iter().map(Body::outline).collect::<Vec<_>>(), site(&settings.bodies));
        let mut builder = MeshBuilder::default();
        if settings.land.visible {
            Land::new(&settings.bodies, &outlines, origin, radius, settings.land.seed).build(&mut builder);
        }
        for block in &settings.boxes {
            let under = settings
                .bodies
                .iter()
                .zip(&outlines)
                .find(|(_, outline)| outline.distance(DVec3::from(block.position).xz()) < 0.0);
            let water_level = under.map_or(DRY, |(body, _)| (body.level - origin.y) as f32);
            builder.paint = Vertex {
                water_level,
                color: sky::linear(block.color).extend(1.0),
                glow: u8::from(block.glows).into(),
                ..Vertex::default()
            };
            builder.block(
                (DVec3::from(block.position) - origin).as_vec3(),
                DVec3::from(block.size).as_vec3(),
                Quat::IDENTITY,
            );
        }
        Self {
            built_from: build_inputs(settings),
            origin,
            radius,
            solids: ChunkedMesh::new(gpu, &builder.vertices, &builder.indices),
            waters: outlines.iter().map(|outline| BodyMesh::new(gpu, outline, origin.xz())).collect(),
        }
    }

    pub fn is_current(&self, settings: &SceneSettings) -> bool {
        self.built_from == build_inputs(settings)
    }
}

impl BodyMesh {
    fn new(gpu: &Gpu, outline: &Outline, origin: DVec2) -> Self {
        let place = |corner: &DVec2| (*corner - origin).as_vec2().extend(0.0).xzy();
        let ((vertices, indices), shore) = (triangulate(outline, &[]), ShoreField::new(outline, [SHORE_SIDE; 2]));
        Self {
            corners: outline.0.iter().map(place).collect(),
            triangles: Geometry::mesh(gpu, &vertices.iter().map(place).collect::<Vec<_>>(), &indices),
            shore: TextureArray::still(gpu, vec![shore.distances], Meaning::Height),
            shore_placement: Placement::new(shore.extent.into(), 0.0, (origin - shore.origin).into(), [0.0; 2]),
        }
    }
}
