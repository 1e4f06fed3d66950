//! The `[ocean]` table.

use crate::params::params;

params! {
    /// The sea on the terrain. It fills what lies under its level and joins the terrain's edge.
    OceanSettings {
        /// The world's y of its surface at rest.
        level: f64 = 0.0, [-1_000_000, 1_000_000], slider [-5, 5];
        /// The wind's waves: a preset, a recipe file, or `none`.
        waves: String = "ocean".into();
        /// Metres a cell of the solver and of its maps. Unset: a 40th of the swell's wavelength, or more for a large terrain.
        resolution: Option<f64> = None, [0.001, 1000], slider [1, 8];
        /// The long waves that feel the seabed, as they are in the open sea.
        swell: SwellSettings = SwellSettings::default();
    }
}

params! {
    /// The swell.
    SwellSettings {
        /// The significant height in metres: the mean of the highest third.
        height: f64 = 1.2, [0, 30], slider [0, 4];
        /// Seconds from crest to crest.
        period: f64 = 8.0, [0.2, 30], slider [5, 16];
        /// The degrees that it travels towards: 0 is +x, 90 is +z. Unset: towards a mainland, or else 0.
        direction: Option<f64> = None, [-3600, 3600], slider [-180, 180];
        /// The degrees by which its lesser waves turn to either side.
        spread: f64 = 15.0, [0, 60], slider [0, 40];
        /// One period and one direction, with `height` from crest to trough.
        regular: bool = false;
    }
}
