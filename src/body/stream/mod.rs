//! The streams that run from springs over a terrain, and the lakes that they fill: the steady state of the shallow-water equations.

mod fates;
mod ground;
mod hollows;
mod layout;
mod maps;
mod mesh;
mod picture;
mod scheme;
mod settings;
mod solve;
mod wet_blocks;

use glam::DVec2;

pub use fates::{FilledLake, Outlet};
pub use layout::Layout;
pub use mesh::lifted;
pub use settings::{Spring, StreamSettings};

use crate::body::{Atlas, BodyMaps, BodyTile};
use crate::control::Progress;
use crate::error::{Result, require};
use crate::image::reader::MAX_SIDE;
use crate::image::texture::Frame;

/// All the water of a scene's springs.
pub struct Streams {
    /// The maps are an atlas of the tiles, and the region is the box round those, with the atlas's size.
    pub maps: BodyMaps,
    pub tiles: Vec<BodyTile>,
    /// One for each spring.
    pub outlets: Vec<Option<Outlet>>,
    pub lakes: Vec<FilledLake>,
    pub plan: Option<Frame>,
    pub warnings: Vec<String>,
}

impl Streams {
    pub fn solve(layout: &Layout, draws_plan: bool, progress: Progress) -> Result<Self> {
        let ground = ground::Ground::new(layout);
        progress.advance(0.03)?;
        let flow = solve::solve(&ground, progress.part(0.9))?;
        let (outlets, lakes) = (fates::outlets(&ground, &flow), fates::lakes(&ground, &flow));
        let warnings = flow.restless.map(|place| unsettled(place, &outlets)).into_iter();
        let warnings = warnings.chain(fates::flood_warning(layout, &lakes)).collect();
        let mut whole = maps::finish(layout, flow);
        progress.advance(0.04)?;
        let plan = draws_plan.then(|| picture::plan_picture(layout, &whole));
        let patches = mesh::Patches::new(layout, &whole);
        let (atlas, mesh) = (Atlas::new(whole.region, patches.needed()), patches.mesh());
        let [width, height] = atlas.region.size;
        require!(
            width.max(height) <= MAX_SIDE,
            "streams.resolution",
            "the streams' maps would be {width}x{height} pixels, past the limit of {MAX_SIDE} a side; use {} or more",
            2.0 * layout.cell()
        );
        whole.mesh = mesh;
        let (maps, tiles) = (atlas.pack(&whole), atlas.tiles);
        progress.advance(0.03).map(|()| Self { maps, tiles, outlets, lakes, plan, warnings })
    }
}

impl std::fmt::Debug for Streams {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Streams({} tiles)", self.tiles.len())
    }
}

fn unsettled(DVec2 { x, y }: DVec2, outlets: &[Option<Outlet>]) -> String {
    let state = if outlets.contains(&None) { "is still spreading" } else { "has not settled" };
    format!(
        "the springs' water {state} near [{x:.0}, {y:.0}], and is baked as it was by then; give the ground a slope or a channel there, or use a coarser `streams.resolution`"
    )
}
