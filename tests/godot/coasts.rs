//! The example island, whose beach faces west at about x = -150.

use serde_json::json;

use crate::common::*;
use crate::pictures::{channel, draw};
use crate::queries::{assert_agrees, column, numbers};
use crate::{COMPATIBILITY, FORWARD, Game, HEADLESS, MOBILE, scene};

fn game(flags: &str) -> Option<Game> {
    let game = Game::new(&[])?;
    write_island(&game.project);
    game.bake(&[&format!("island.toml {flags}")]);
    Some(game)
}

#[test]
fn a_crate_lies_quiet_in_the_cove_and_the_surf_carries_one_ashore() {
    let Some(game) = game("--set land.export=false") else { return };
    assert_agrees(&game, "art/water", "island", [[-300.0, -200.0], [-140.0, 200.0]]);
    let float = |[x, z]: [i32; 2]| json!({ "do": "float", "scene": scene("island"), "start": [x, 0.3, z], "ticks": 2400, "buoyancy": "res://art/water/waterbake/buoyancy.gd" });
    let tracks = game.run(&format!("{HEADLESS} --fixed-fps 60"), &[[-400, 0], [165, -135], [-166, 0]].map(float));
    let [open, cove, surf] = [0, 1, 2].map(|index| numbers(&tracks[index]).split_off(200));
    let [heaving, quiet] = [&open, &cove].map(|track| deviation(&column(track, 0)));
    println!("a crate heaves by {heaving:.3} m and by {quiet:.3} m, and ends at x = {:.1}", surf[2199][3]);
    assert!(quiet < 0.2 * heaving && (open[2199][3] + 400.0).abs() < 8.0);
    // There the water is as shallow as its draught.
    assert!(surf[2199][3] > -156.5);
}

#[test]
fn every_renderer_draws_surf_and_wet_sand_and_leaves_a_hollow_dry() {
    let Some(game) = game("") else { return };
    let over = |[x, y, z]: [i32; 3], wave_height: f64, quality: u8| {
        let land = scene("island_land");
        (
            "island",
            json!({ "eye": [x, y, z], "ahead": [0, -1, -0.001], "land": land, "time": 3, "wave_height": wave_height, "quality": quality }),
        )
    };
    let markers = json!({ "do": "hidden_markers", "scene": scene("island"), "centre": [-190, 0.5, 0], "time": 3, "rises": [-0.03, 0.03] });
    for (renderer, quality) in [(COMPATIBILITY, 0), (COMPATIBILITY, 1), (FORWARD, 0), (MOBILE, 0)] {
        let (beach, hollow) = ([-143, 12, 0], [-60, 20, 95]);
        let views = [(beach, 1.0), (beach, 0.0), (hollow, 1.0)];
        let pictures = draw(&game, renderer, &views.map(|(eye, height)| over(eye, height, quality)));
        let white = |index: usize| pictures[index].pixels().filter(|pixel| pixel[0].min(pixel[2]) > 225).count();
        let sand = pictures[0].pixels().zip(pictures[1].pixels()).filter(|(_, dry)| dry[0] > 180 && dry[2] < 200);
        let darker = sand.filter(|(wet, dry)| f64::from(wet[0]) < 0.9 * f64::from(dry[0])).count();
        println!("{renderer}: {} and {} pixels of foam, {darker} of wet sand", white(0), white(1));
        assert!(white(0) > 1000 + 3 * white(1) && darker > 3000, "{renderer}");
        let [red, blue] = [0, 2].map(|which| channel(&pictures[2], which, 60..180));
        assert!(red.iter().zip(&blue).all(|(red, blue)| red > blue), "{renderer}");
    }
    let hidden = numbers(&game.run(COMPATIBILITY, &[markers]).into()).remove(0);
    assert!(hidden[0] > 0.95 && hidden[1] < 0.05, "{hidden:?}");
}
