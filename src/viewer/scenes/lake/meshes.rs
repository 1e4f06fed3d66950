//! The land and the bodies on the GPU. They are built again only when their shape changes.

use glam::{DVec2, DVec3, Quat, Vec3, Vec3Swizzles};

use super::land::{DRY, Land};
use super::outline::Outline;
use super::shapes::Shapes;
use crate::grid::Grid;
use crate::texture::Meaning;
use crate::viewer::gpu::{Flipbook, Geometry, Gpu, Look, Solids, Vertex};
use crate::viewer::scenes::sky;
use crate::viewer::settings::{Block, Body, LandSettings, SceneSettings};

/// Samples a side of each body's map of distances to its shore.
const SHORE_SIDE: usize = 192;

/// What the meshes were built from.
type Layout = (Vec<(Vec<[f64; 2]>, f64, f64)>, Vec<Block>, LandSettings);

/// Places are relative to `origin`.
pub struct Meshes {
    layout: Layout,
    pub origin: DVec3,
    /// Metres from the origin that hold all bodies.
    pub radius: f64,
    pub solids: Solids,
    pub waters: Vec<Water>,
}

/// One body, at level 0.
pub struct Water {
    pub corners: Vec<Vec3>,
    pub triangles: Geometry,
    /// Metres to the shore.
    pub shore: Flipbook,
    pub shore_look: Look,
}

/// The middle of all bodies, and the metres from there that hold them.
pub fn site(bodies: &[Body]) -> (DVec3, f64) {
    let [low, high] = Outline::bounds(&bodies.iter().map(Outline::of).collect::<Vec<_>>());
    let middle = low.midpoint(high);
    (
        DVec3::new(middle.x, bodies.first().map_or(0.0, |body| body.level), middle.y),
        (0.5 * (high - low).max_element()).max(2.0),
    )
}

fn layout_of(settings: &SceneSettings) -> Layout {
    let bodies = settings.bodies.iter().map(|body| (body.points.clone(), body.level, body.depth));
    (bodies.collect(), settings.boxes.clone(), settings.land.clone())
}

impl Meshes {
    pub fn new(gpu: &Gpu, settings: &SceneSettings) -> Self {
        let (outlines, (origin, radius)) =
            (settings.bodies.iter().map(Outline::of).collect::<Vec<_>>(), site(&settings.bodies));
        let mut shapes = Shapes::default();
        if settings.land.visible {
            Land::new(&settings.bodies, &outlines, origin, radius, settings.land.seed).build(&mut shapes);
        }
        for block in &settings.boxes {
            let under = settings
                .bodies
                .iter()
                .zip(&outlines)
                .find(|(_, outline)| outline.distance(DVec3::from(block.position).xz()) < 0.0);
            let water_level = under.map_or(DRY, |(body, _)| (body.level - origin.y) as f32);
            shapes.paint = Vertex {
                water_level,
                color: sky::linear(block.color).extend(1.0),
                glow: u8::from(block.glows).into(),
                ..Vertex::default()
            };
            shapes.block(
                (DVec3::from(block.position) - origin).as_vec3(),
                DVec3::from(block.size).as_vec3(),
                Quat::IDENTITY,
            );
        }
        Self {
            layout: layout_of(settings),
            origin,
            radius,
            solids: Solids::new(gpu, &shapes.vertices, &shapes.indices),
            waters: outlines.iter().map(|outline| Water::new(gpu, outline, origin.xz())).collect(),
        }
    }

    pub fn fit(&self, settings: &SceneSettings) -> bool {
        self.layout == layout_of(settings)
    }
}

impl Water {
    fn new(gpu: &Gpu, outline: &Outline, origin: DVec2) -> Self {
        let corners: Vec<Vec3> =
            outline.0.iter().map(|corner| (*corner - origin).as_vec2().extend(0.0).xzy()).collect();

        let [low, high] = Outline::bounds([outline]);
        // With a margin, since the texture repeats.
        let (low, extent) = (low - 0.02 * (high - low), 1.04 * (high - low));
        let distances = Grid::from_fn([SHORE_SIDE; 2], |x, y| {
            -outline.distance(low + extent * (DVec2::new(x as f64, y as f64) + 0.5) / SHORE_SIDE as f64) as f32
        });
        Self {
            triangles: Geometry::mesh(gpu, &corners, &outline.triangles()),
            corners,
            shore: Flipbook::still(gpu, vec![distances], Meaning::Height),
            shore_look: Look::new(extent.into(), 0.0, (origin - low).into(), [0.0; 2]),
        }
    }
}
