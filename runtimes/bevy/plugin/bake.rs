//! One bake's constants and bytes.

use bevy::math::{DVec2, Vec3};

use super::body::{self, Body};
use super::coast::{self, Coast};
use super::stored_map::Stored;

/// A map's name, its KTX2 file, and each channel's scale and offset.
pub type Map = (&'static str, &'static [u8], &'static [f32], &'static [f32]);

/// What `NAME_waves.rs` holds. Lengths are metres, and times seconds.
#[derive(Clone, Copy)]
pub struct Bake {
    pub maps: &'static [Map],
    /// The copies of maps that queries read and the meshes of bodies, and their length.
    pub data: &'static [u8],
    pub length: usize,
    /// What the shader's `wb_features` gives.
    pub features: i32,
    /// The size of the surface and three numbers for each control, to start with.
    pub surface: &'static [f32],
    pub look: &'static [f32],
    /// From the level to the highest crest.
    pub reach: f32,
    /// Between the vertices that carry these waves.
    pub spacing: f32,
    /// From the middle of a ring of the mesh to its edge.
    pub cells: i32,
    /// After this long everything repeats.
    pub period: f64,
    /// A flipbook's width and height, in metres and in texels.
    pub tile: &'static [f64],
    pub size: &'static [usize],
    pub frames: usize,
    pub duration: f64,
    pub loops: bool,
    pub cross_fades: bool,
    /// Whole tiles that a still scrolls in a period.
    pub scroll: &'static [f64],
    /// Its height or displacement, and the side of a texel in that.
    pub shape: Stored,
    pub query_texel: f32,
    /// The slope variance that its normal map loses in mips 1 to 8.
    pub lost_variance: &'static [f32],
    /// The maps of wave bands.
    pub heights: Stored,
    pub slopes: Stored,
    /// Each band's tiles a metre, wavenumber, slope variance and share in the foam.
    pub bands: &'static [f64],
    /// Each band's whole tiles along x and z, and whole cycles, in an hour.
    pub motions: &'static [f64],
    /// The band of which the last three are copies.
    pub peak: usize,
    /// Metres a second: the bake's own wind, and from one row of `winds` to the next.
    pub wind_speed: f32,
    pub wind_step: f32,
    /// Each row has a gain for each band, `wb_wind`, `wb_spindrift`, and how much higher its crests reach.
    pub winds: &'static [f32],
    pub choppiness: f32,
    pub foam: &'static [f32],
    /// The number of bands, from the first, that move the others.
    pub displacing: usize,
    /// The first of the two bands that cast the caustics.
    pub caustics_band: i32,
    /// The lakes and rivers of a scene.
    pub bodies: &'static [body::Constants],
    /// None, or its ocean on a terrain.
    pub coasts: &'static [coast::Constants],
}

impl Bake {
    pub(super) fn bodies(&self) -> impl Iterator<Item = Body> {
        self.bodies.iter().map(|constants| Body::new(*constants, self.data))
    }

    pub(super) fn coast(&self) -> Option<Coast> {
        self.coasts.first().map(|constants| Coast::new(*constants, self.data))
    }

    /// The highest lake or river at a position, or on land the nearest. An ocean or a pool has none.
    pub(super) fn body_at(&self, position: DVec2) -> Option<Body> {
        Body::at(self.bodies(), position)
            .filter(|body| !self.coast().is_some_and(|coast| coast.prevails(body, position)))
    }

    /// The flow of a river, also where it runs on into the ocean.
    pub(super) fn current(&self, position: DVec2) -> Vec3 {
        let river = Body::at(self.bodies(), position).filter(|river| river.shore(position) > 0.0);
        river.map_or(Vec3::ZERO, |river| river.velocity(position).with_y(0.0))
    }

    /// One column of `winds` at a wind speed, counted from after the gains.
    pub(super) fn weather(&self, wind: f32, column: isize) -> f32 {
        let width = self.bands.len() / 4 + 6;
        let row = (wind / self.wind_step).min((self.winds.len() / width) as f32 - 1.0).max(0.0);
        let at = |row: f32| self.winds.get((row as usize * width + width - 6).wrapping_add_signed(column));
        at(row).zip(at(row.ceil())).map_or(0.0, |(low, high)| low + (high - low) * row.fract())
    }

    /// Whether it has a surface that is no lake or river.
    pub(super) fn has_open_water(&self) -> bool {
        self.bodies.is_empty() || !self.coasts.is_empty()
    }

    pub(super) fn map(&self, name: &str) -> Option<&'static Map> {
        self.maps.iter().find(|map| map.0 == name)
    }
}
