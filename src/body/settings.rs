//! The keys of a lake and of a river.

use crate::params::{Color, params};

params! {
    /// A lake or pond: level water inside an outline, under a level on a terrain, or where a mask is white.
    Body {
        /// Shown in the editor and in errors, and part of its files' names.
        name: String = "body".into();
        /// The corners as [x, z] in metres, in either winding. The outline must not cross itself.
        points: Vec<[f64; 2]> = Vec::new(), [-1e9, 1e9];
        /// Whether a smooth curve passes through `points` and those of `islands`, in place of straight edges.
        smooth: bool = false;
        /// Outlines of land inside `points`.
        islands: Vec<Vec<[f64; 2]>> = Vec::new(), [-1e9, 1e9];
        /// A heightmap, in place of `points`. The water lies wherever it is under `level`, and has its true depth.
        terrain: Option<String> = None;
        /// The metres of the terrain's black and white, or of 0 and 1 in a float image.
        heights: [f64; 2] = [0.0, 1.0], [-1_000_000, 1_000_000];
        /// An image that is white where there is water, in place of `points`.
        mask: Option<String> = None;
        /// The world's [x, z] of the top left corner of `terrain` or `mask`.
        origin: [f64; 2] = [0.0; 2], [-1e9, 1e9];
        /// The metres along x and z that `terrain` or `mask` covers. Unset: a metre a pixel.
        extent: Option<[f64; 2]> = None, [0.001, 1e7];
        /// A point [x, z] in the one basin of `terrain` or `mask` to keep. Unset: all are kept. A body with no `points`, `terrain` or `mask` lies on the scene's terrain.
        basin: Option<[f64; 2]> = None, [-1e9, 1e9];
        /// Metres a pixel of its maps. Unset: the scene's.
        resolution: Option<f64> = None, [0.0001, 100_000], slider [0.02, 1];
        /// The surface's height in metres.
        level: f64 = 0.0, [-1_000_000, 1_000_000], slider [-3, 8];
        /// Metres of water far from the shore, unless `terrain` gives the depth.
        depth: f64 = 2.4, [0.05, 100], slider [0.3, 8];
        /// The colour of deep water.
        color: Color = Color([0x0b, 0x55, 0x60, 0xff]);
        /// How soon the colour hides the bed: 0 is clear, 1 opaque.
        opacity: f64 = 0.36, [0, 1];
        /// The first normal map: `lake`, `lake2`, `perlin`, or an image file with green up. Unset: that of `water.ripples`.
        normal_1: Option<String> = None;
        /// The second normal map.
        normal_2: Option<String> = None;
        /// Metres a second that the first map scrolls.
        speed_1: f64 = 0.16, [-1000, 1000], slider [-1, 1];
        /// Metres a second that the second map scrolls.
        speed_2: f64 = 0.11, [-1000, 1000], slider [-1, 1];
        /// Degrees that the first map, and its scrolling, are turned.
        rotation_1: f64 = 15.0, [-3600, 3600], slider [-180, 180];
        /// Degrees that the second map, and its scrolling, are turned.
        rotation_2: f64 = -50.0, [-3600, 3600], slider [-180, 180];
        /// Metres that the first map covers. The second covers 1.7 times as many.
        scale: f64 = 6.0, [0.01, 100_000], slider [1, 30];
        /// How far the normals shift the reflected banks and the bed.
        distortion: f64 = 0.3, [0, 1];
        /// The strength of the sun's highlights.
        specularity: f64 = 1.0, [0, 10], slider [0, 3];
        /// In the viewer, the sky that it reflects: `day`, `sunset`, `overcast`, or an equirectangular image. Unset: the scene's. An engine reflects its own sky.
        skybox: Option<String> = None;
        /// Whether cast shadows show on it.
        shadows: bool = true;
        /// The strength of the foam along the shore.
        foam: f64 = 0.7, [0, 1];
        /// Metres from the edge at which shore waves rise.
        foam_width: f64 = 1.5, [0.01, 1000], slider [0.2, 5];
        /// Metres a second at which they roll in.
        foam_speed: f64 = 0.22, [-100, 100], slider [0, 1];
    }
}

params! {
    /// A river.
    River {
        /// Shown in the editor and in errors, and part of its files' names.
        name: String = "river".into();
        /// Points as [x, level, z] in metres, from source to mouth. A smooth curve passes through them.
        path: Vec<[f64; 3]> = Vec::new(), [-1e9, 1e9];
        /// Metres from bank to bank: one number, or one for each point.
        width: Vec<f64> = vec![4.0], [-1e6, 1e6];
        /// Metres of water in midstream: one number, or one for each point.
        depth: Vec<f64> = vec![1.0], [-1e6, 1e6];
        /// Mean metres a second at the source.
        speed: f64 = 0.8, [0, 100], slider [0, 3];
        /// Round rocks as [x, z, radius] in metres.
        rocks: Vec<[f64; 3]> = Vec::new(), [-1e9, 1e9];
        /// Scales the foam that is born at rocks, narrows and drops.
        foam: f64 = 1.0, [0, 4], slider [0, 2];
        /// The colour of deep water. Unset: that of the lake that it ends or starts in, or a lake's default.
        color: Option<Color> = None;
        /// How soon the colour hides the bed: 0 is clear, 1 opaque. Unset: likewise.
        opacity: Option<f64> = None, [0, 1];
        /// Metres a pixel of its maps. Unset: the scene's.
        resolution: Option<f64> = None, [0.0001, 100_000], slider [0.02, 1];
    }
}

impl River {
    /// The look of a lake, with this river's own colour and opacity.
    pub fn look(&self, lake: Body) -> Body {
        Body { color: self.color.unwrap_or(lake.color), opacity: self.opacity.unwrap_or(lake.opacity), ..lake }
    }
}
