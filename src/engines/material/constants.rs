//! What an engine's scripts need to play a bake and answer queries: constants, and one block of bytes.

use glam::{DVec2, DVec4, Vec3Swizzles, Vec4};
use serde::Serialize;

use crate::body::{BodyMaps, Mesh, split, stream, with_mist};
use crate::coast::Coast;
use crate::export::Encoding;
use crate::image::reader::Depth;
use crate::image::texture::Frame;
use crate::manifest::Manifest;
use crate::maps::BakedSite;
use crate::material::{Waves, Weather, body, coast};
use crate::math::grid::Grid;

pub struct Packed {
    pub constants: Constants,
    pub bytes: Vec<u8>,
}

/// Lengths are metres, and times seconds. Lists of numbers are flat, since Unity's JSON reader takes no nested ones.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Constants {
    /// As in [`Waves`] and its clock.
    reach: f64,
    spacing: f64,
    /// From the middle of a ring of the mesh to its edge.
    cells: usize,
    period: f64,
    tile: [f64; 2],
    duration: f64,
    loops: bool,
    cross_fades: bool,
    scroll: [f64; 2],
    /// A flipbook's height or displacement.
    shape: Stored,
    /// The maps of wave bands, and their numbers in each wind.
    heights: Stored,
    slopes: Stored,
    #[serde(flatten)]
    weather: Weather,
    choppiness: f64,
    displacing: usize,
    bodies: Vec<BodyConstants>,
    /// None or one, since Unity's JSON reader has no null.
    coasts: Vec<CoastConstants>,
    /// The length of the bytes.
    length: usize,
}

/// A map in the bytes, as 1, 2 or 4 half floats a texel. One that the bake lacks has no layers.
#[derive(Default, Serialize)]
struct Stored {
    size: [usize; 2],
    layers: usize,
    channels: usize,
    wraps: bool,
    /// Its first byte.
    start: usize,
}

#[derive(Serialize)]
struct BodyConstants {
    /// The centre of its maps, at its level.
    centre: [f64; 3],
    /// Half of the width and length of its maps, and how far under its surface a point still lies in it.
    extent: [f64; 3],
    /// As in [`Waves::shelter`]. Where it is not 0, the body is drawn on rings and not on its own mesh.
    shelter: f64,
    /// `wb_body`.
    uniforms: Vec<f32>,
    /// What the names of its own textures start with.
    prefix: String,
    /// The flow along x and z, the distance to the shore, and the foam.
    field: Stored,
    /// The surface above the centre, as the sum of both channels. A lake's is one texel.
    level: Stored,
    /// The bytes at which the mesh's positions (three floats each) and its indices start, and at which those end.
    mesh: [usize; 3],
}

#[derive(Serialize)]
struct CoastConstants {
    level: f64,
    /// `wb_body`.
    uniforms: Vec<f64>,
    /// The map `bed`, and `swell` above `swell2`.
    bed: Stored,
    swell: Stored,
}

pub fn body_prefix(index: usize) -> String {
    format!("body{index}_")
}

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    /// Returns where they start, which is at a multiple of 4.
    fn add(&mut self, bytes: &[u8]) -> usize {
        let start = self.0.len();
        self.0.extend(bytes);
        self.0.resize(self.0.len().next_multiple_of(4), 0);
        start
    }

    fn copy(&mut self, frames: &[Frame], wraps: bool) -> Stored {
        // WebGL and Unity have no texture of three half floats.
        let channels = frames[0].len().next_power_of_two();
        let halves = |frame: &Frame| Encoding::plain(channels, Depth::F16).quantise(frame, &[1.0; 4], &[0.0; 4]);
        let start = self.add(&frames.iter().flat_map(halves).collect::<Vec<u8>>());
        Stored { size: frames[0][0].size, layers: frames.len(), channels, wraps, start }
    }

    fn body(&mut self, index: usize, maps: &BodyMaps, mesh: &Mesh, uniforms: [Vec4; 9], shelter: f64) -> BodyConstants {
        let (centre, half) = (maps.region.centre(), 0.5 * maps.region.extent());
        BodyConstants {
            centre: [centre.x, maps.base_level, centre.y],
            extent: [half.x, half.y, f64::from(maps.depth.bounds()[1]) + 1.0],
            shelter,
            uniforms: uniforms.iter().flat_map(Vec4::to_array).collect(),
            prefix: body_prefix(index),
            field: self.copy(&[maps.field()], false),
            level: self.copy(&[body::split_level(maps.level.clone().unwrap_or_else(|| Grid::zeros([1, 1])))], false),
            mesh: [
                self.add(bytemuck::cast_slice(&mesh.positions)),
                self.add(bytemuck::cast_slice(&mesh.indices)),
                self.0.len(),
            ],
        }
    }
}

impl Packed {
    pub fn new(manifest: &Manifest, waves: &Waves, site: Option<&BakedSite>) -> Self {
        let Waves { clock, bands, flipbook, coast, .. } = waves;
        let mut bytes = Bytes::default();
        let shape = flipbook.as_ref().map(|flipbook| bytes.copy(&flipbook.map.frames, clock.wraps)).unwrap_or_default();
        let [heights, slopes] = bands
            .as_ref()
            .map(|bands| bands.maps.each_ref().map(|map| bytes.copy(&map.frames, true)))
            .unwrap_or_default();
        let mut bodies = Vec::new();
        if let Some(BakedSite { site, meshes, .. }) = site {
            let mut parts = waves.bodies.iter();
            for (index, (info, whole)) in manifest.bodies.iter().zip(meshes).enumerate() {
                let centre = info.region().centre().extend(info.level);
                let own = if info.tiles.is_empty() {
                    vec![whole.clone()]
                } else {
                    split(whole, centre.truncate(), &info.tiles)
                };
                for (mesh, maps) in own.iter().zip(&mut parts) {
                    let (shelter, look) = (waves.shelter(maps), |index: usize| site.shapes[index].body.clone());
                    let mesh = mesh.moved((centre - maps.region.centre().extend(maps.base_level)).xzy());
                    let (mut uniforms, mesh) = match site.shapes.get(index) {
                        Some(shape) => (body::uniforms(index, shape, look, shelter, DVec2::ZERO), mesh),
                        None => (
                            body::stream_uniforms(&body::streams_look(manifest), maps.region.pixel.x),
                            stream::lifted(mesh, maps),
                        ),
                    };
                    let is_inland =
                        |coast: &Coast| maps.level.is_none() && coast.sample(0, maps.region.centre()).x < 0.0;
                    uniforms[3].w = coast.as_deref().is_some_and(is_inland).into();
                    let mesh = if maps.level.is_some() { with_mist(mesh, maps) } else { mesh };
                    bodies.push(bytes.body(index, maps, &mesh, uniforms, shelter));
                }
            }
        }
        let of_coast = |own: &Coast| CoastConstants {
            level: own.level,
            uniforms: coast::uniforms(own, DVec2::ZERO).iter().flat_map(DVec4::to_array).collect(),
            bed: bytes.copy(&own.maps[..1], false),
            swell: bytes.copy(&[coast::stacked(own)], false),
        };
        let coasts = coast.as_deref().map(of_coast).into_iter().collect();
        let of_bands = bands.as_ref().map(|bands| &bands.constants);
        let constants = Constants {
            reach: waves.reach,
            spacing: waves.spacing,
            cells: if coast.is_some() { 48 } else { 24 },
            period: clock.period,
            tile: clock.tile.into(),
            duration: clock.duration,
            loops: clock.loops,
            cross_fades: clock.cross_fades,
            scroll: clock.scroll.into(),
            shape,
            heights,
            slopes,
            weather: of_bands.map(|bands| Weather::of(manifest, bands)).unwrap_or_default(),
            choppiness: of_bands.map_or(0.0, |bands| bands.choppiness),
            displacing: of_bands.map_or(0, |bands| bands.displacing),
            bodies,
            coasts,
            length: bytes.0.len(),
        };
        Self { constants, bytes: bytes.0 }
    }

    pub fn json(&self) -> String {
        // It has no map, so this cannot fail.
        serde_json::to_string(&self.constants).unwrap_or_default()
    }
}
