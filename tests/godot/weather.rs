//! Wind and rain.

use serde_json::json;

use crate::boats::job;
use crate::common::*;
use crate::pictures::{channel, draw};
use crate::queries::numbers;
use crate::{FORWARD, Game, HEADLESS, OCEAN, scene};

#[test]
fn the_sea_grows_smoothly_with_the_wind_and_less_wind_gives_shorter_waves() {
    let Some(game) = Game::new(&[OCEAN]) else { return };
    let heights = |wind: f64, step: f64| {
        let places: Vec<_> =
            (0..900).map(|at| [f64::from(at % 30) * 173.0 + step, f64::from(at / 30) * 191.0]).collect();
        let keys = json!({ "wave_height": 1, "set": { "wind_speed": wind }, "places": places });
        numbers(&game.run(HEADLESS, &[job("heights", keys)]).into()).remove(0)
    };
    let own = heights(9.0, 0.0);
    for wind in [3.0, 20.0] {
        let (here, scale) = (heights(wind, 0.0), (wind / 9.0f64).powi(2));
        // A sea of one age is as high and as long as the square of its wind.
        let [higher, rougher] = [
            deviation(&here) / deviation(&own) / scale,
            distance(&here, &heights(wind, 2.0 * scale)) / distance(&own, &heights(9.0, 2.0)) / scale,
        ];
        println!("{wind} m/s: {higher:.2} of the height, and {rougher:.2} of the change over a share of a wavelength");
        assert!((higher - 1.0).abs() < 0.1 && (rougher - 1.0).abs() < 0.15);
        assert!(distance(&here, &heights(1.01 * wind, 0.0)) < 0.1 * deviation(&here));
    }
    assert!(rms(&heights(0.0, 0.0)) < 1e-4);
}

#[test]
fn whitecaps_cover_what_monahan_observed_and_rain_rings_the_surface() {
    let Some(game) = Game::new(&[OCEAN, "--preset storm --endless"]) else { return };
    let shader = |name: &str| {
        let code = "render_mode unshaded;\nvoid fragment() {\nvec2 at = (INV_VIEW_MATRIX * vec4(VERTEX, 1.0)).xz;\n\
                    ALBEDO = vec3(wb_bands_surface(wb_Sample(at, at, 0.01, 1.0), 1.0, 0.0).foam);\n}\n";
        format!("shader_type spatial;\n#include \"res://art/water/{name}_waves.gdshaderinc\"\n{code}")
    };
    // At its own 9 m/s, the ocean has the foam of its recipe.
    for (name, winds) in [("ocean", &[6.0, 14.0, 20.0, 26.0][..]), ("storm", &[14.0, 26.0])] {
        game.project.write("whitecaps.gdshader", shader(name));
        let jobs: Vec<_> = winds
            .iter()
            .map(|wind| job("whitecaps", json!({ "scene": scene(name), "set": { "wind_speed": wind } })))
            .collect();
        for (wind, cover) in winds.iter().zip(game.run(FORWARD, &jobs)) {
            let share = cover.as_f64().unwrap() / (3.84e-6 * f64::powf(*wind, 3.41));
            println!("{name} at {wind} m/s: {cover} is white, which is {share:.2} of the observed");
            assert!((0.7..1.3).contains(&share));
        }
    }
    let view = |rain: f64| {
        (
            "ocean",
            json!({ "eye": [0, 0.8, 0], "ahead": [-0.2, -1, -0.3], "floor": -0.6, "set": { "wind_speed": 0, "rain": rain } }),
        )
    };
    let pictures = draw(&game, FORWARD, &[view(0.0), view(1.0)]);
    let [dry, wet] = [0, 1].map(|index| channel(&pictures[index], 1, 20..220));
    assert!(distance(&wet[1..], &wet[..19_999]) > 0.05 + 4.0 * distance(&dry[1..], &dry[..19_999]));
}
