//! What Godot draws. The background is magenta, and the floor is a grey `StandardMaterial3D`.

use image::RgbImage;
use serde_json::{Value, json};

use crate::common::*;
use crate::{COMPATIBILITY, FORWARD, Game, MOBILE, OCEAN, POOL, scene};

/// Each view is a scene's name, and keys for `driver.gd` that replace the defaults.
pub fn draw(game: &Game, renderer: &str, views: &[(&str, Value)]) -> Vec<RgbImage> {
    let job = |(index, (name, keys)): (usize, &(&str, Value))| {
        let mut job = json!({ "do": "render", "scene": scene(name), "file": format!("res://shots/{index}.png"), "eye": [0, 3, 3], "ahead": [0, -1, -1] });
        job.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
        job
    };
    game.project.write("shots/.gdignore", "");
    game.run(renderer, &views.iter().enumerate().map(job).collect::<Vec<_>>());
    (0..views.len()).map(|index| game.project.image(&format!("shots/{index}.png")).to_rgb8()).collect()
}

pub fn channel(picture: &RgbImage, channel: usize, rows: std::ops::Range<u32>) -> Vec<f64> {
    rows.flat_map(|y| (110..210).map(move |x| f64::from(picture[(x, y)][channel]))).collect()
}

fn background(picture: &RgbImage, rows: std::ops::Range<u32>) -> usize {
    picture.enumerate_pixels().filter(|(_, y, pixel)| rows.contains(y) && pixel[0] > 240 && pixel[1] < 15).count()
}

#[test]
fn every_kind_of_bake_draws_water_alike_in_every_renderer() {
    let bakes = [
        OCEAN,
        POOL,
        "--preset storm --name flip --size 64 --frames 4",
        "--preset lake --size 64",
        "--preset calm --name 1.å#' --size 64 --maps height",
        "--preset sea --endless --size 64 --format exr --gutter 2 --maps lace --set lace.size=32",
    ];
    let Some(game) = Game::new(&[&bakes[..], &["--preset pixel"]].concat()) else { return };
    let names = ["ocean", "pool", "flip", "lake", "1.å#'", "sea"];
    let mut views = names.map(|name| (name, json!({ "floor": -4 }))).to_vec();
    views.extend([json!({ "quality": 1, "floor": -1 }), json!({ "look": 1, "floor": -1 })].map(|keys| ("ocean", keys)));
    let [forward, compatibility, mobile] =
        [(FORWARD, 8), (COMPATIBILITY, 8), (MOBILE, 2)].map(|(renderer, count)| draw(&game, renderer, &views[..count]));
    for (index, picture) in [&compatibility, &mobile].into_iter().flat_map(|pictures| pictures.iter().enumerate()) {
        let [red, green, blue] = [0, 1, 2].map(|which| channel(picture, which, 90..170));
        assert!(mean(&blue) > mean(&red) + 20.0 && deviation(&green) > 0.5, "{:?}", views[index]);
        let unlikeness = distance(&green, &channel(&forward[index], 1, 90..170));
        assert!(unlikeness < 12.0, "{:?}: {unlikeness}", views[index]);
    }
    assert!(distance(&channel(&forward[6], 1, 90..170), &channel(&forward[7], 1, 90..170)) > 5.0);
    let released = names
        .iter()
        .chain(&["pixel"])
        .map(|name| json!({ "do": "compile", "shader": format!("res://art/water/{name}_water.gdshader") }));
    assert!(game.run(COMPATIBILITY, &released.collect::<Vec<_>>()).iter().all(|uniforms| uniforms.as_u64() > Some(1)));
}

#[test]
fn a_broken_shader_is_noticed() {
    let Some(game) = Game::new(&[OCEAN]) else { return };
    game.project.write("art/water/waterbake/shading.gdshaderinc", "broken");
    let failure = std::panic::catch_unwind(|| draw(&game, COMPATIBILITY, &[("ocean", json!({}))])).unwrap_err();
    assert!(failure.downcast_ref::<String>().unwrap().contains("SHADER ERROR"));
}

#[test]
fn an_ocean_reaches_the_horizon_with_no_cracks_and_its_waterline_has_no_gap() {
    let Some(game) = Game::new(&[OCEAN]) else { return };
    let level = |eye: [f64; 3]| ("ocean", json!({ "eye": eye, "ahead": [1, 0, -3] }));
    let half_under = |rise: f64| ("ocean", json!({ "eye": [0, rise, 0], "ahead": [0, 0, -1], "at_the_surface": true }));
    let views = [
        level([0.3, 2.0, 0.0]),
        level([10_000.4, 90.0, -7_000.7]),
        half_under(-0.01),
        half_under(0.0),
        half_under(0.01),
    ];
    for renderer in [COMPATIBILITY, FORWARD] {
        for (picture, view) in draw(&game, renderer, &views).iter().zip(&views) {
            // Under water a view upwards may hold no background, but a view downwards never does.
            assert_eq!(background(picture, 121..240), 0, "{view:?} with {renderer}");
            assert!(view.1["at_the_surface"] == true || background(picture, 0..110) == 320 * 110);
        }
    }
}

#[test]
fn caustics_fall_under_water_only_and_sixteen_splashes_show() {
    let Some(game) = Game::new(&[POOL]) else { return };
    game.project.write(
        "floor.gdshader",
        "shader_type spatial;\n#include \"res://art/water/pool_waves.gdshaderinc\"\nvoid fragment() {\n\
         ALBEDO = 0.3 * wb_water_caustics((INV_VIEW_MATRIX * vec4(VERTEX, 1.0)).xyz, vec3(0.0, 1.0, 0.0), 0.01, 1.0);\n}\n",
    );
    let over_floor = |floor: f64| json!({ "floor": floor, "eye": [0, floor + 0.8, 0], "ahead": [0, -1, -0.01] });
    let mut own_shader = over_floor(-1.5);
    own_shader["shader"] = "res://floor.gdshader".into();
    let splashes: Vec<[f64; 3]> =
        (0..16).map(|index| [f64::from(index % 4) * 1.6 - 2.4, 0.0, f64::from(index / 4) * 1.6 - 2.4]).collect();
    let above = |splashes: &[[f64; 3]]| json!({ "floor": -2, "eye": [0, 5, 0], "ahead": [0, -1, -0.001], "splashes": splashes });
    let views = [over_floor(-1.5), over_floor(-4.9), over_floor(0.5), own_shader, above(&[]), above(&splashes)]
        .map(|keys| ("pool", keys));
    let pictures = draw(&game, FORWARD, &views);
    let contrast = |index: usize| {
        Some(channel(&pictures[index], 1, 70..170)).map(|green| deviation(&green) / mean(&green)).unwrap()
    };
    assert!(
        contrast(0) > 0.1 && contrast(1) < 0.8 * contrast(0) && contrast(2) < 0.02 && contrast(3) > 0.1,
        "{:?}",
        [0, 1, 2, 3].map(contrast)
    );
    for [x, _, z] in splashes {
        // The camera's field of view is 75°.
        let [column, row] = [(160.0, x), (120.0, z)].map(|(middle, metres)| (middle + metres / 5.0 * 156.4) as u32);
        let patch = |picture: &RgbImage| {
            image::imageops::crop_imm(picture, column - 12, row - 12, 24, 24)
                .to_image()
                .iter()
                .map(|level| f64::from(*level))
                .collect::<Vec<_>>()
        };
        assert!(distance(&patch(&pictures[4]), &patch(&pictures[5])) > 4.0, "{x}, {z}");
    }
}
