//! Tile sets, sprite frames and the 2D pool.

use std::collections::{HashMap, HashSet};

use image::{GenericImageView, RgbImage};
use serde_json::json;

use crate::{COMPATIBILITY, FORWARD, Game, scene};

#[test]
fn the_terrain_brush_lays_tiles_that_fit_with_no_seam_at_a_fractional_zoom() {
    let Some(game) = Game::new(&[
        "--preset tiles-pixel --size 16 --name corner --set tileset.kind=corner",
        "--preset tiles-pixel --size 16 --name blob --set tileset.kind=blob --columns 4 --gutter 1",
    ]) else {
        return;
    };
    let names = ["corner", "blob"];
    let jobs = names.map(|name| json!({ "do": "flat", "what": "island", "scene": scene(name), "zoom": 1.37, "file": format!("res://{name}.png") }));
    for (name, result) in names.iter().zip(game.run(COMPATIBILITY, &jobs)) {
        let set = game.project.open(&format!("art/water/{name}.json")).manifest().tileset.clone().unwrap();
        let rows: Vec<[f64; 5]> = serde_json::from_value(result).unwrap();
        let tile = |row: &[f64; 5]| {
            set.tiles
                .iter()
                .find(|tile| tile.frames[0].map(|pixel| (pixel / (16 + 2 * set.gutter)) as f64) == row[2..4])
                .unwrap()
        };
        let cells: HashMap<_, _> = rows.iter().map(|row| ((row[0] as i32, row[1] as i32), tile(row))).collect();
        for ((x, y), tile) in &cells {
            assert!(
                cells
                    .get(&(x + 1, *y))
                    .is_none_or(|next| [1, 3].map(|at| tile.corners[at]) == [0, 2].map(|at| next.corners[at])),
                "{name}: {x}, {y}"
            );
            assert!(
                cells.get(&(*x, y + 1)).is_none_or(|next| tile.corners[2..] == next.corners[..2]),
                "{name}: {x}, {y}"
            );
        }
        assert!(cells[&(8, 3)].corners == [0; 4] && cells[&(0, 0)].corners == [1; 4] && cells[&(8, 6)].corners[3] == 1);
        assert!(rows.iter().all(|row| (row[4] - 1.6).abs() < 1e-4));
        assert!(cells.values().map(|tile| tile.frames[0]).collect::<HashSet<_>>().len() > 25, "variants are used");
        // A gap would show the background, and a smooth filter colours that the set does not have.
        let colors =
            |file: String| game.project.image(&file).to_rgb8().pixels().map(|pixel| pixel.0).collect::<HashSet<_>>();
        let (drawn, own) = (colors(format!("{name}.png")), colors(format!("art/water/{name}_tileset.png")));
        assert!(drawn.len() > 8 && drawn.is_subset(&own), "{name}");
    }
}

#[test]
fn a_2d_pool_tints_bends_and_cuts_a_sprite_at_the_waterline_and_sprite_frames_play() {
    let Some(game) =
        Game::new(&["--preset voronoi --size 96", "--preset pixel --sprite-frames --columns 3 --gutter 2"])
    else {
        return;
    };
    let pool = |name: &str, file: &str, caustics: f64, splash: f64| json!({ "do": "flat", "what": "pool", "scene": scene(name), "caustics": caustics, "splash": splash, "file": format!("res://{file}.png") });
    let sprite = json!({ "do": "flat", "what": "sprite", "frames": "res://art/water/pixel_caustics_frames.tres", "file": "res://sprite.png" });
    let jobs = [
        pool("voronoi", "lit", 1.0, 0.0),
        pool("voronoi", "plain", 0.0, 0.0),
        pool("voronoi", "splashed", 0.0, 1.0),
        pool("pixel", "pixel", 1.0, 0.0),
        sprite,
    ];
    for renderer in [COMPATIBILITY, FORWARD] {
        let results = game.run(renderer, &jobs);
        assert!(results[0] == true && results[4][0] == 8.0);
        let [lit, plain, splashed, pixel, sprite] = ["lit", "plain", "splashed", "pixel", "sprite"]
            .map(|file| game.project.image(&format!("{file}.png")).to_rgb8());
        for picture in [&lit, &plain, &pixel] {
            let dry: Vec<u32> = (90..150).filter(|y| picture[(160, *y)].0 == [255, 0, 0]).collect();
            assert_eq!(dry, (100..130).collect::<Vec<_>>(), "{renderer}");
            assert!(picture[(160, 135)][2] > 60 && picture[(20, 100)].0 == [255; 3]);
        }
        let changes = |picture: &RgbImage| -> Vec<i32> {
            (80..170)
                .flat_map(|y| (190..270).map(move |x| (x, y)))
                .map(|at| i32::from(picture[at][0]) - i32::from(plain[at][0]))
                .collect()
        };
        let count = |picture: &RgbImage, is: fn(&i32) -> bool| changes(picture).into_iter().filter(is).count();
        assert!(
            count(&lit, |change| *change > 20) > 100
                && count(&lit, |change| *change < -10) > 100
                && count(&splashed, |change| *change > 20) > 100
        );
        let stripe_starts: HashSet<_> = (60..180).map(|y| (45..80).find(|x| plain[(*x, y)][1] < 120)).collect();
        assert!(stripe_starts.len() > 2 && !stripe_starts.contains(&None), "the floor is bent");
        let atlas = game.project.image("art/water/pixel_caustics.png").to_rgb8();
        assert!(sprite.view(0, 0, 32, 32).to_image() == atlas.view(74, 38, 32, 32).to_image());
    }
}
