//! The `[terrain]` table.

use crate::params::{choice, params};

choice! {
    /// Where a heightmap's samples lie.
    Samples { Corners = "corners", Centres = "centres" }
}

params! {
    /// The ground.
    TerrainSettings {
        /// A heightmap in any format that waterbake reads, or a glTF mesh.
        file: String = String::new();
        /// The metres of black and white. Floats and signed integers are metres already, and need none.
        heights: Option<[f64; 2]> = None, [-1_000_000, 1_000_000];
        /// The world's [x, z] of the first sample. Unset: [0, 0].
        origin: Option<[f64; 2]> = None, [-1_000_000, 1_000_000];
        /// The metres along x and z from the first sample to the last. Unset: a GeoTIFF's own scale if that is in metres, else a metre a sample.
        extent: Option<[f64; 2]> = None, [0.001, 1e7];
        /// Manning's n, for the water of springs: 0.015 is concrete, 0.035 a natural bed and 0.07 boulders or brush.
        roughness: f64 = 0.035, [0, 1], slider [0.01, 0.1];
        /// `corners` is as in every engine's terrain. With `centres`, `origin` and `extent` are those of the image's outer edges.
        samples: Samples = Samples::Corners;
        /// The width and height of a `.raw` or `.r16` file. Unset: it is square.
        raw_size: Option<[u32; 2]> = None, [2, 16_385];
    }
}
