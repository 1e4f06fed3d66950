//! A river that runs round rocks into a lake.

use serde_json::{Value, json};

use crate::common::*;
use crate::{COMPATIBILITY, FORWARD, Game, HEADLESS, scene};

fn game() -> Option<Game> {
    let game = Game::new(&[])?;
    game.project.write("river.toml", std::fs::read(repository("examples/godot/recipes/river.toml")).unwrap());
    game.bake(&["river.toml --set land.export=false"]);
    Some(game)
}

fn numbers(rows: &Value) -> Vec<Vec<f64>> {
    serde_json::from_value(rows.clone()).unwrap()
}

#[test]
fn a_crate_drifts_round_the_rocks_into_the_lake() {
    let Some(game) = game() else { return };
    let asset = game.project.open("art/water/river.json");
    let float = json!({ "do": "float", "scene": scene("river"), "start": [-18.9, 2.5, -48.1], "ticks": 4000, "buoyancy": "res://art/water/waterbake/buoyancy.gd" });
    let (track, shore) =
        (numbers(&game.run(&format!("{HEADLESS} --fixed-fps 60"), &[float])[0]), body_map(&asset, "brook", "shore", 0));
    let in_river = || track.iter().skip(60).filter(|row| row[4] < -13.0);
    // The rocks have no collision shapes here, so the crate's momentum may carry it a little way into one.
    for row in in_river() {
        assert!(shore(row[3], row[4]) > -0.15 && (row[0] - row[1] - 0.2).abs() < 0.12, "{row:?}");
    }
    assert!(in_river().count() > 1000 && track[3999][4] > -8.0, "{:?}", track[3999]);
}

#[test]
fn a_crate_that_is_thrown_at_a_rock_goes_round_it_and_takes_the_river_above_an_ocean() {
    let Some(game) = game() else { return };
    game.bake(&[crate::OCEAN]);
    let buoyancy = "res://art/water/waterbake/buoyancy.gd";
    // The rock is at -14.2, -44.5, and the ocean's node is higher than the river's.
    let float = json!({ "do": "float", "scene": scene("river"), "level": -1, "over": scene("ocean"), "start": [-15.7, 1.2, -46], "velocity": [2, 0, 2], "drag": 1, "buoyancy": buoyancy });
    let track = numbers(&game.run(&format!("{HEADLESS} --fixed-fps 60"), &[float])[0]);
    let to_rock = |row: &Vec<f64>| (row[3] + 14.2).hypot(row[4] + 44.5);
    assert!(track.iter().any(|row| to_rock(row) < 1.0) && track.iter().all(|row| row[0] > row[1]));
    assert!(track[899][4] > -41.0, "{:?}", track[899]);
}

#[test]
fn the_river_is_drawn_at_its_height_and_the_lake_reflects_its_bank() {
    let Some(game) = game() else { return };
    let markers =
        json!({ "do": "hidden_markers", "scene": scene("river"), "centre": [-16.5, 2, -46.5], "rises": [-0.02, 0.02] });
    let view = |reflects: bool| json!({ "do": "render", "scene": scene("river"), "eye": [-8, 1, 12], "ahead": [0, 0, -1], "post": [-8, 2, -2], "reflects": reflects, "file": format!("res://{reflects}.png") });
    for renderer in [COMPATIBILITY, FORWARD] {
        let hidden = numbers(&game.run(renderer, &[markers.clone(), view(true), view(false)])[..1].into()).remove(0);
        assert!(hidden[0] > 0.85 && hidden[1] < 0.01, "{hidden:?}");
        let [with, without] = [true, false].map(|reflects| game.project.image(&format!("{reflects}.png")).to_rgb8());
        let gain = |x: u32| i32::from(with[(x, 143)][1]) - i32::from(without[(x, 143)][1]);
        assert!(gain(160) > 40 && gain(100).abs() < 3, "{renderer}: {}", gain(160));
    }
}
