//! A scene file's keys.

use crate::body::stream::{Spring, StreamSettings};
use crate::body::{Body, River};
use crate::coast::OceanSettings;
use crate::export::OutputSettings;
use crate::params::{Color, choice, params};
use crate::terrain::TerrainSettings;

/// The version of the scene format.
pub const VERSION: u32 = 1;

choice! {
    /// A way to show water.
    SceneKind { Tile = "tile", Pool = "pool", Lake = "lake", Sea = "sea" }
}

choice! {
    /// A stage of the picture.
    Show { Final = "final", Mask = "mask", Reflection = "reflection", Normals = "normals" }
}

choice! {
    /// A built-in sky.
    Weather { Day = "day", Sunset = "sunset", Overcast = "overcast" }
}

params! {
    /// A scene with its defaults filled in.
    SceneSettings {
        /// The version of this format.
        version: u32 = VERSION, [1, VERSION];
        /// Unset: `sea` for a file with an ocean or springs, `lake` for one with bodies or rivers, `tile` when assets are given, else `sea`.
        scene: Option<SceneKind> = None;
        /// `mask` is white where the camera is under water. `reflection` and `normals` show those terms alone.
        show: Show = Show::Final;
        /// What the baked files' names start with. Unset: the scene file's name.
        name: Option<String> = None;
        /// Metres a pixel of the baked maps. Unset: 0.25, finer for a pond or a brook, and coarser for a large body.
        resolution: Option<f64> = None, [0.0001, 100_000], slider [0.02, 1];
        /// The random seed of the baked ripples, caustics and lace.
        seed: u32 = 0, [0, u32::MAX], slider [0, 100];
        /// The water of `pool`, `lake` and `sea`.
        water: WaterSettings = WaterSettings::default();
        /// The camera of `lake` and `sea`. The world's y is up; a tile's y runs along the world's z.
        camera: CameraSettings = CameraSettings::default();
        /// The light of `lake` and `sea`.
        sky: SkySettings = SkySettings::default();
        /// The `tile` scene.
        tile: TileSettings = TileSettings::default();
        /// The `pool` scene.
        pool: PoolSettings = PoolSettings::default();
        /// The `sea` scene.
        sea: SeaSettings = SeaSettings::default();
        /// The landscape of `lake`, which forms around the bodies.
        land: LandSettings = LandSettings::default();
        /// The level's ground, for the ocean, for springs and for bodies that have no shape of their own.
        terrain: Option<TerrainSettings> = None;
        /// The sea round the terrain. It fills what lies under its level and joins the terrain's edge.
        ocean: Option<OceanSettings> = None;
        /// Where water comes out of the terrain. It runs downhill, fills each hollow on its way, and leaves by the ocean or the terrain's edge.
        springs: Vec<Spring> = Vec::new();
        /// The water of the springs.
        streams: StreamSettings = StreamSettings::default();
        /// The lakes and ponds of `lake`. With no bodies, rivers or terrain given, there are a lake and a pond above it.
        bodies: Vec<Body> = default_bodies();
        /// The rivers of `lake`.
        rivers: Vec<River> = Vec::new();
        /// Boxes of your own in `lake`, to judge scale and reflections by.
        boxes: Vec<Block> = Vec::new();
        /// The baked files. A key left unset follows `target`, if there is one.
        output: OutputSettings = OutputSettings::default();
    }
}

params! {
    /// The water.
    WaterSettings {
        /// Metres. The sea's rest level; in `lake`, added to every body's; in `pool`, from -0.6 (low) to 0.2 (full).
        level: f64 = 0.0, [-1_000_000, 1_000_000], slider [-1, 1];
        /// The colour of the pool, the sea or a coast's ocean. Unset: each has its own.
        color: Option<Color> = None;
        /// The strength of the caustics.
        caustics: f64 = 1.0, [0, 4], slider [0, 2];
        /// Endless waves on the lakes: a preset, or a recipe file. They die down at the shore. Unset: lakes are level.
        waves: Option<String> = None;
        /// The ripples and caustics of lakes and rivers: a preset, or a recipe file. Its height moves the lakes too. Unset: small ripples.
        ripples: Option<String> = None;
    }
}

params! {
    /// The camera.
    CameraSettings {
        /// Metres. Unset: a place that suits the scene.
        position: Option<[f64; 3]> = None, [-1e9, 1e9];
        /// The point looked at, and orbited.
        target: Option<[f64; 3]> = None, [-1e9, 1e9];
        /// The vertical field of view, in degrees.
        fov: f64 = 50.0, [1, 150], slider [20, 100];
        /// Metres to the near plane, where the waterline is found.
        near: f64 = 0.25, [0.01, 100], slider [0.05, 2];
        /// Dragging turns the camera on the spot, instead of orbiting.
        fly: bool = false;
    }
}

params! {
    /// The sky.
    SkySettings {
        /// Its colours and clouds.
        weather: Weather = Weather::Day;
        /// The sun's height in degrees. Unset: it suits the weather.
        sun_elevation: Option<f64> = None, [1, 90];
        /// Where the sun stands, in degrees: 0 is towards -z, 90 towards +x.
        sun_azimuth: f64 = 24.0, [-3600, 3600], slider [-180, 180];
        /// Stops brighter.
        exposure: f64 = 0.0, [-10, 10], slider [-2, 2];
    }
}

params! {
    /// The `tile` scene.
    TileSettings {
        /// The map to show. Unset: the first one given.
        map: Option<String> = None;
        /// Copies along each side.
        repeat: u32 = 2, [1, 8];
        /// Shades the map as a surface, instead of showing its values.
        lit: bool = false;
        /// Where the light stands, in degrees: 0 is right, 90 is down the image.
        light_direction: f64 = -135.0, [-3600, 3600], slider [-180, 180];
        /// The light's height in degrees.
        light_elevation: f64 = 40.0, [1, 90];
        /// Holds each frame instead of cross-fading. Unset: as the asset says.
        stepped: Option<bool> = None;
        /// Shows pixels as squares. Unset: for stepped assets.
        nearest: Option<bool> = None;
        /// Marks the tiles' borders.
        borders: bool = false;
        /// Shows only this mip level. Unset: the GPU chooses.
        mip: Option<u32> = None, [0, 14], slider [0, 10];
        /// At 1, all copies fit the window.
        zoom: f64 = 1.0, [0.01, 10_000], slider [0.25, 16];
        /// Tiles from the middle of the copies to the middle of the window.
        pan: [f64; 2] = [0.0; 2], [-100, 100];
    }
}

params! {
    /// The `pool` scene.
    PoolSettings {
        /// Pixels by which the normal map bends what lies under water.
        refraction: f64 = 2.5, [0, 8];
        /// K of the ripple grid. The scheme blows up above 0.5.
        stiffness: f64 = 0.12, [0.0001, 0.5], slider [0.02, 0.5];
        /// R of the ripple grid: the share of the way back to rest in each of 60 steps a second.
        damping: f64 = 0.02, [0.005, 0.9], slider [0.005, 0.1];
        /// Ripples leave at one side and come in at the other, instead of reflecting.
        wrap: bool = false;
        /// Holds the figure at this share of the pool's width and depth. Unset: it wades along its path.
        figure: Option<[f64; 2]> = None, [0, 1];
    }
}

params! {
    /// The `sea` scene.
    SeaSettings {
        /// Metres to the floor, or more if the waves need it.
        depth: f64 = 6.0, [0.1, 10_000], slider [1, 40];
        /// Metres that one can see under water.
        visibility: f64 = 22.0, [0.1, 1000], slider [3, 60];
        /// Scales the waves' height, as a game can while it runs.
        wave_height: f64 = 1.0, [0, 10], slider [0, 2];
        /// For a flipbook, the strength of the normal map's smaller copies.
        detail: f64 = 0.6, [0, 4], slider [0, 1.5];
        /// How much gusts roughen patches of the water, and leave others smooth.
        variety: f64 = 1.0, [0, 1];
    }
}

params! {
    /// The landscape.
    LandSettings {
        /// Without it, only the water and your boxes are drawn.
        visible: bool = true;
        /// Also bakes it, or else the scene's terrain, as `NAME_land.glb`, to try the water in an engine at once.
        export: bool = false;
        /// Picks the hills, and where trees and rocks stand.
        seed: u32 = 1, [0, u32::MAX], slider [0, 100];
    }
}

params! {
    /// A box.
    Block {
        /// Its centre, in metres.
        position: [f64; 3] = [0.0; 3], [-1e9, 1e9];
        /// Its sides, in metres.
        size: [f64; 3] = [1.0; 3], [0.001, 10_000];
        /// Its colour.
        color: Color = Color([0xc8, 0x40, 0x30, 0xff]);
        /// Shines by itself, whatever the light.
        glows: bool = false;
    }
}

fn default_bodies() -> Vec<Body> {
    let outline = |corners: &[[i8; 2]]| {
        // Cutting each corner rounds the outline, and leaves few enough points to edit.
        let cut = |(a, b): (&[i8; 2], &[i8; 2])| {
            [0.25, 0.75].map(|share| [0, 1].map(|axis| f64::from(a[axis]) + share * f64::from(b[axis] - a[axis])))
        };
        corners.iter().zip(corners.iter().cycle().skip(1)).flat_map(cut).collect()
    };
    let lake = [
        [-21, 8],
        [-19, -3],
        [-10, -5],
        [-5, -1],
        [-2, -4],
        [-6, -12],
        [-1, -21],
        [11, -22],
        [20, -12],
        [16, -2],
        [20, 8],
        [11, 18],
        [-3, 21],
        [-14, 18],
    ];
    let pond = [[-24, -14], [-22, -23], [-14, -25], [-11, -18], [-15, -11]];
    vec![
        Body { name: "lake".into(), points: outline(&lake), ..Body::default() },
        Body {
            name: "pond".into(),
            points: outline(&pond),
            level: 1.7,
            depth: 1.2,
            color: Color([0x24, 0x5c, 0x38, 0xff]),
            opacity: 0.45,
            distortion: 0.15,
            foam: 0.3,
            foam_width: 0.8,
            ..Body::default()
        },
    ]
}

#[cfg(feature = "viewer")]
impl SceneSettings {
    pub fn kind(&self) -> SceneKind {
        self.scene.unwrap_or(SceneKind::Sea)
    }

    /// Whether the tile is drawn from its normals.
    pub fn lights_tile(&self) -> bool {
        self.tile.lit || self.show == Show::Normals
    }
}

pub const BUILT_IN_NORMALS: &[&str] = &["lake", "lake2", "perlin"];
