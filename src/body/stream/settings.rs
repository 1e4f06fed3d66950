//! The `[[springs]]` and `[streams]` tables.

use crate::body::Body;
use crate::params::{Color, params};

params! {
    /// A place where water comes out of the terrain.
    Spring {
        /// Its [x, z] in metres.
        position: Option<[f64; 2]> = None, [-1e9, 1e9];
        /// Cubic metres a second: 0.1 is a brook, 5 a small river and 100 a large one.
        discharge: f64 = 1.0, [-1e6, 1e6], slider [0.1, 20];
    }
}

params! {
    /// The streams and lakes of all springs.
    StreamSettings {
        /// The colour of deep water.
        color: Color = Color([0x12, 0x4f, 0x48, 0xff]);
        /// How soon the colour hides the bed: 0 is clear, 1 opaque.
        opacity: f64 = 0.3, [0, 1];
        /// Scales the foam that is born at rapids, jumps and falls.
        foam: f64 = 1.0, [0, 4], slider [0, 2];
        /// For a level with no ocean, such as an island in the sky: the world's y under which water is lost.
        floor: Option<f64> = None, [-1_000_000, 1_000_000];
        /// Metres a cell of the solver and of its maps. Unset: the scene's, or else the terrain's, halved once or twice for narrow streams.
        resolution: Option<f64> = None, [0.001, 1000], slider [0.25, 4];
    }
}

impl StreamSettings {
    /// The name of the body that holds them.
    pub const NAME: &str = "streams";

    /// As a lake's keys.
    pub fn look(&self) -> Body {
        Body { name: Self::NAME.into(), color: self.color, opacity: self.opacity, foam: 0.0, ..Body::default() }
    }
}
