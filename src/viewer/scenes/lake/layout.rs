//! The scene's lakes and rivers as shapes and coarse maps. They are worked out again only when they change.

use glam::{DVec3, Vec3Swizzles};

use crate::body::land::{Land, surroundings};
use crate::body::{Body, BodyMaps, River, Site, join};
use crate::error::Result;
use crate::scene::SceneSettings;
use crate::terrain::{Terrain, TerrainSettings};
use crate::viewer::camera::Camera;

/// Of all bodies' maps together.
const PIXELS: f64 = 300_000.0;

/// Levels are without `water.level`.
pub struct Layout {
    pub site: Site,
    pub maps: Vec<BodyMaps>,
}

/// The keys that decide a layout. Those of the look are left at their defaults.
pub type Shapes = (Vec<Body>, Vec<River>, Option<TerrainSettings>);

pub fn shapes(settings: &SceneSettings) -> Shapes {
    let shape = |body: &Body| {
        let Body { name, points, smooth, islands, terrain, heights, mask, origin, extent, basin, level, depth, .. } =
            body.clone();
        Body {
            name,
            points,
            smooth,
            islands,
            terrain,
            heights,
            mask,
            origin,
            extent,
            basin,
            level,
            depth,
            ..Body::default()
        }
    };
    let course = |river: &River| River { color: None, opacity: None, ..river.clone() };
    (
        settings.bodies.iter().map(shape).collect(),
        settings.rivers.iter().map(course).collect(),
        settings.terrain.clone(),
    )
}

impl Layout {
    pub fn new((bodies, rivers, terrain): &Shapes) -> Result<Self> {
        let terrain = terrain.as_ref().map(|terrain| Terrain::load(terrain, None, false)).transpose()?;
        let site = Site::new(bodies, rivers, 0.0, terrain.as_ref(), None)?;
        let mut maps = site.bake(&site.coarse_regions(PIXELS), || Ok(()))?;
        join(&mut maps);
        Ok(Self { site, maps })
    }

    pub fn empty() -> Self {
        Self { site: Site { shapes: Vec::new(), warnings: Vec::new() }, maps: Vec::new() }
    }

    /// The keys of the look of the body with this index. A river looks like the lake that it meets.
    pub fn look(&self, index: usize, settings: &SceneSettings) -> Body {
        let lakes = self.site.shapes.iter().filter(|shape| shape.course().is_none()).count();
        let lake = |index: usize| {
            settings.bodies.get(index).map(|body| Body { points: Vec::new(), islands: Vec::new(), ..body.clone() })
        };
        let Some(river) = index.checked_sub(lakes).and_then(|index| settings.rivers.get(index)) else {
            return lake(index).unwrap_or_default();
        };
        river.look(
            self.site.shapes[index]
                .course()
                .and_then(|course| course.lake_of_look())
                .and_then(lake)
                .unwrap_or_default(),
        )
    }

    /// The highest surface at a position, if it is over water.
    pub fn level_at(&self, position: DVec3) -> Option<f64> {
        let around = self.maps.iter().filter(|maps| maps.shore_at(position.xz()) > 0.0);
        around.map(|maps| maps.level_at(position.xz())).reduce(f64::max)
    }

    /// Looks over all bodies, or over the first if it would be lost among them, from high enough to clear the ground.
    pub fn default_camera(&self, settings: &SceneSettings) -> Camera {
        let shapes = &self.site.shapes;
        let (whole, first) = (surroundings(shapes), surroundings(shapes.get(..1).unwrap_or_default()));
        let (middle, radius) = if first.1 < 0.25 * whole.1 { first } else { whole };
        let mut position = middle + DVec3::Y * 1.5 + radius * DVec3::new(-0.05, 0.21, 1.04);
        let land = Land::new(&self.site, &self.maps, settings.land.seed);
        for share in (3..=10).map(|step| f64::from(step) / 10.0).filter(|_| settings.land.visible) {
            let clearance = land.height(first.0.lerp(position, share).xz()) + 1.5 * share - first.0.y;
            position.y = position.y.max(first.0.y + clearance / share);
        }
        Camera { position, target: middle + radius * DVec3::new(0.07, 0.06, -0.1) }
    }
}
