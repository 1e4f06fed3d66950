//! Painting with a tile set, and baking it again after Godot has saved it.

use serde_json::{Value, json};

use crate::{Game, HEADLESS};

fn job(what: &str, name: &str) -> Value {
    json!({ "do": "flat", "script": "res://tile_sets.gd", "what": what, "set": format!("res://art/water/{name}_tileset.tres") })
}

#[test]
fn tiles_fit_in_any_order_and_the_default_set_draws_a_strip() {
    let bakes = ["--preset tiles-pixel --name usual", "--preset tiles-pixel --name corner --set tileset.kind=corner"];
    let Some(game) = Game::new(&bakes) else { return };
    let results = game.run(HEADLESS, &[job("scatter", "usual"), job("scatter", "corner"), job("strips", "usual")]);
    assert_eq!(results, [json!(0), json!(0), json!([true, true])]);
}

#[test]
fn collision_navigation_and_custom_data_survive_a_re_bake() {
    let (tiles, file) = ("--preset tiles-pixel --name a", "art/water/a_tileset.tres");
    let Some(game) = Game::new(&[&format!("{tiles} --size 16")]) else { return };
    assert_eq!(game.run(HEADLESS, &[job("add_data", "a")]), [true]);
    let saved = game.project.read(file);
    game.bake(&[&format!("{tiles} --size 16 --seed 2")]);
    assert!(game.project.read(file) == saved && game.project.take_backups("art/water").is_empty());
    for (flags, counts, y) in [
        ("--size 16 --frames 12 --set tileset.variants=6", [84, 12, 16], 4.5),
        ("--size 32 --frames 3 --gutter 1 --set tileset.variants=2", [84, 3, 32], 9.0),
    ] {
        game.bake(&[&format!("{tiles} {flags}")]);
        let expected = json!({ "counts": counts, "land": vec![json!([y, y, "a \"b\"\n[c] = ("]); 6] });
        assert_eq!(game.run(HEADLESS, &[job("read_data", "a")]), [expected], "{flags}");
    }
}
