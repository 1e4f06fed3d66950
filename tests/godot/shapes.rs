//! Dry volumes, pools of any shape, reflections and lamps. A box is its centre, its size, its red, and its green and blue.

use std::f64::consts::PI;

use image::RgbImage;
use serde_json::{Value, json};

use crate::common::*;
use crate::pictures::{channel, draw};
use crate::{COMPATIBILITY, FORWARD, Game, OCEAN, POOL};

/// A view of still water that hides what lies under it, from 6 m up, over a red floor.
fn view(name: &str, keys: Value) -> (&str, Value) {
    let controls = json!({ "clarity": 0.1, "edge_foam_width": 0, "glint": 0 });
    let mut job = json!({ "what": "scene", "wave_height": 0, "eye": [0, 6, 0], "ahead": [0, -1, -0.001], "boxes": [[0, -2.5, 0, 60, 1, 60, 1, 0]], "controls": controls });
    job.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    (name, job)
}

/// The square metres at the level through which the floor shows. The field of view is 75°.
fn bare(picture: &RgbImage) -> f64 {
    picture.pixels().filter(|pixel| pixel[0] > 240 && pixel[1] < 20).count() as f64 / (156.4f64 / 6.0).powi(2)
}

#[test]
fn dry_volumes_and_pools_have_their_shapes() {
    let Some(game) = Game::new(&[OCEAN, POOL]) else { return };
    let under = |dry: Value| json!({ "eye": [0, -6, 0], "ahead": [0, 0, -1], "boxes": [[0, -6, -8, 2, 2, 0.1, 0.8, 0.8]], "controls": {}, "dry": dry });
    let tank = |has_walls: bool| json!({ "eye": [0, -1, 7], "ahead": [0, 0, -1], "boxes": [[0, 0, -9, 60, 60, 1, 0.8, 0.8]], "controls": {}, "set": { "walls": has_walls } });
    let views = [
        view("ocean", json!({ "dry": [[1, 0, 0, 2, 1, 3]] })),
        view("ocean", json!({ "dry": [[0, 0, 0, 2]] })),
        view("pool", json!({ "set": { "shape": 1 } })),
        view("pool", json!({ "outline": [[-2, -2], [-2, 2], [0, 2], [0, 0], [2, 0], [2, -2]] })),
        view("pool", json!({ "torus": [1, 2] })),
        view("ocean", under(json!([]))),
        view("ocean", under(json!([[0, -6, -6, 8, 4, 6]]))),
        view("ocean", under(json!([[0, -6, -2, 8, 4, 6], [0, -6, -6, 8, 4, 6]]))),
        view("pool", tank(false)),
        view("pool", tank(true)),
    ];
    for renderer in [COMPATIBILITY, FORWARD] {
        let pictures = draw(&game, renderer, &views);
        let all = 320.0 * 240.0 / (156.4f64 / 6.0).powi(2);
        let shares = [(0, 6.0), (1, 4.0 * PI), (2, 16.0 * PI), (3, 12.0), (4, 3.0 * PI)]
            .map(|(index, area)| if index < 2 { bare(&pictures[index]) } else { all - bare(&pictures[index]) } / area);
        let [wet, outside, inside, no_walls, tank] = [5, 6, 7, 8, 9].map(|index| pictures[index][(160, 125)][0]);
        println!(
            "{renderer}: areas of {shares:.3?} times the true ones; reds of {:?}",
            [wet, outside, inside, no_walls, tank]
        );
        assert!(
            [0, 2, 3, 4].iter().all(|index| (shares[*index] - 1.0).abs() < 0.03) && (1.0..1.12).contains(&shares[1])
        );
        assert!(
            wet + 30 < outside
                && outside + 20 < inside
                && inside.abs_diff(204) < 3
                && no_walls.abs_diff(204) < 3
                && tank < 120
        );
    }
}

#[test]
fn the_ocean_reflects_things_and_lamps_light_a_pool() {
    let Some(game) = Game::new(&[OCEAN, POOL]) else { return };
    // The beam is over the top of the screen.
    let boxes = json!([[-2, 2, -14, 2, 4, 0.2, 1, 1], [3, 5.5, -16, 3, 1, 0.2, 1, 1], [0, -3, -9, 40, 1, 40, 0, 0]]);
    let seen = |reflects: bool, mirror: bool| json!({ "eye": [0, 1, 0], "ahead": [0, -1, -2], "boxes": boxes, "controls": { "reflects_things": reflects }, "set": { "mirror": mirror } });
    let night = |lamp: [f64; 3], floor: f64, caustics: f64| json!({ "eye": [0, -0.5, 0], "wave_height": 1, "boxes": [[0, -2.5, 0, 30, 1, 30, floor, floor]], "lamps": [lamp], "controls": { "caustics": caustics } });
    let mut views = [seen(false, false), seen(true, false), seen(true, true)].map(|keys| view("ocean", keys)).to_vec();
    views.extend(
        [
            night([0.0, 1.0, 0.0], 0.8, 1.0),
            night([0.0, 1.0, 0.0], 0.8, 0.0),
            night([0.0, -1.3, 0.0], 0.0, 0.0),
            night([9.0, 9.0, 0.0], 0.0, 0.0),
        ]
        .map(|keys| view("pool", keys)),
    );
    for renderer in [COMPATIBILITY, FORWARD] {
        let pictures = draw(&game, renderer, &views);
        let [post, beam] = [(137, 72), (188, 110)].map(|at| [0, 1, 2].map(|index| pictures[index][at][0]));
        let [lit, plain, glowing, dark] = [3, 4, 5, 6].map(|index| channel(&pictures[index], 1, 70..170));
        println!(
            "{renderer}: {post:?} {beam:?} {:.1?}",
            [deviation(&lit), deviation(&plain), mean(&glowing), mean(&dark)]
        );
        assert!(post[1].min(post[2]) > post[0] + 30 && beam[2] > beam[0] + 30 && beam[1] == beam[0]);
        assert!(deviation(&lit) > 5.0 + 2.0 * deviation(&plain) && mean(&glowing) > mean(&dark) + 40.0);
    }
}
