//! The example island's spring: its tarn at (4, -43), its fall at x = -27, and its mouth at about x = -140.

use serde_json::json;

use crate::common::*;
use crate::pictures::{channel, draw};
use crate::queries::{assert_agrees, numbers};
use crate::{COMPATIBILITY, FORWARD, Game, HEADLESS, MOBILE, scene};

#[test]
fn a_crate_rides_from_the_tarn_to_the_sea_and_every_renderer_draws_the_way() {
    let Some(game) = Game::new(&[]) else { return };
    write_island(&game.project);
    game.project.write("island.toml", game.project.text("island.toml").replace("1.6", "0.2") + SPRING);
    game.bake(&["island.toml"]);
    assert_agrees(&game, "art/water", "island", [[-125.0, -50.0], [30.0, -33.0]]);
    let float = json!({ "do": "float", "scene": scene("island"), "start": [-18, 21.5, -41], "ticks": 7000, "buoyancy": "res://art/water/waterbake/buoyancy.gd" });
    let track = numbers(&game.run(&format!("{HEADLESS} --fixed-fps 60"), &[float])[0]);
    println!("the crate passes {:.1?}", track.iter().step_by(600).map(|row| [row[3], row[0]]).collect::<Vec<_>>());
    assert!(track[6999][3] < -135.0 && track[6999][0].abs() < 0.6, "{:?}", track[6999]);

    let view = |eye: [i32; 3], ahead: [f64; 3]| {
        ("island", json!({ "eye": eye, "ahead": ahead, "land": scene("island_land"), "time": 3 }))
    };
    for renderer in [COMPATIBILITY, FORWARD, MOBILE] {
        let down = [0.0, -1.0, -0.001];
        let views = [view([4, 30, -43], down), view([-40, 15, -41], [1.0, 0.0, 0.0]), view([-141, 14, -44], down)];
        let pictures = draw(&game, renderer, &views);
        let [red, blue] = [0, 2].map(|which| mean(&channel(&pictures[0], which, 60..180)));
        let foam = pictures[1].pixels().filter(|pixel| pixel[0] > 130 && pixel[2] > pixel[0]).count();
        let cliff = pictures[1].pixels().filter(|pixel| pixel[0] < 130).count();
        println!("{renderer}: the tarn is {red:.0} red and {blue:.0} blue; {foam} pixels of fall and {cliff} of cliff");
        assert!(blue > 1.5 * red && foam > 2000 && cliff > foam, "{renderer}");
        // A mouth whose bed is not wet, as the beach beside it is, has 0.88 of the dry sand's red.
        let [mouth, sand] = [40..90, 200..235].map(|rows| mean(&channel(&pictures[2], 0, rows)));
        let swash = pictures[2].pixels().filter(|pixel| pixel[2] > 210).count();
        println!("the mouth has {:.2} of the sand's red, and {swash} pixels of the swash's foam", mouth / sand);
        assert!(mouth < 0.8 * sand && swash > 150, "{renderer}");
    }
}
