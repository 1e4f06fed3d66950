//! The water under ordinary settings of the engine. `settings.gd` says what each case measures.

use serde_json::{Value, json};

use crate::common::*;
use crate::{COMPATIBILITY, FORWARD, Game, OCEAN, POOL};

fn game() -> Option<Game> {
    let game = Game::new(&[])?;
    game.project.write("river.toml", std::fs::read(repository("examples/godot/recipes/river.toml")).unwrap());
    game.bake(&[OCEAN, POOL, "--preset pixel", "river.toml"]);
    Some(game)
}

/// Each case's numbers.
fn play<const COUNT: usize>(game: &Game, renderer: &str, cases: [&str; COUNT]) -> [Vec<f64>; COUNT] {
    fn numbers(value: &Value) -> Vec<f64> {
        value.as_array().map_or_else(|| vec![value.as_f64().unwrap()], |items| items.iter().flat_map(numbers).collect())
    }
    let results = game.run(renderer, &cases.map(|what| json!({ "do": "setting", "what": what })));
    println!("{renderer}: {cases:?} {results:?}");
    std::array::from_fn(|index| numbers(&results[index]))
}

#[test]
fn cameras_and_the_scene_tree_leave_the_water_right() {
    let Some(game) = game() else { return };
    let cases = [
        "far_plane",
        "orthographic",
        "two_cameras",
        "floating_origin",
        "lake_in_ocean",
        "night",
        "tone_mapping",
        "joined_pools",
    ];
    let [far, orthographic, cameras, origin, lake, night, tones, pools] = play(&game, COMPATIBILITY, cases);
    assert!(far[0] < 3.0 && orthographic[0] < 0.02 && origin[0] < 0.5 && pools[0] < 1.0);
    assert!(cameras[0] < 0.5 && cameras[1] > 5.0 && lake[0] < 0.1 && lake[1] > 3.0);
    assert!(distance(&night, &[0.25, 0.75]) < 0.03 && tones.iter().all(|levels| *levels < 4.0));
}

#[test]
fn fog_exposure_multisampling_glass_and_the_land_are_right_in_both_renderers() {
    let Some(game) = game() else { return };
    let lands = [COMPATIBILITY, FORWARD].map(|renderer| {
        let [fog, exposure, outline, land, glass] =
            play(&game, renderer, ["fog", "exposure", "multisampling", "land", "glass"]);
        let fades = |near: usize, far: usize| glass[near] > glass[far] + 8.0 && glass[far] > 3.0;
        assert!(fades(0, 1) && fades(1, 2) && fades(3, 4) && glass[5].abs() < 3.0);
        // Fog that came twice would leave the square of the dry share.
        assert!(
            fog.chunks(3)
                .all(|kept| kept[0] < 0.5 && (1.0..1.3).contains(&(kept[1] / kept[0])) && (kept[2] - 1.0).abs() < 0.02)
        );
        assert!((exposure[0] - exposure[1]).abs() < 0.02 && outline[0] < 4.0);
        land
    });
    assert!(distance(&lands[0], &lands[1]) < 3.0);
}

#[test]
fn caustics_end_at_a_shadow_on_the_bed_and_temporal_filters_leave_no_ghost() {
    let Some(game) = Game::new(&[POOL, OCEAN]) else { return };
    let [spreads, reds] = play(&game, FORWARD, ["shadow", "ghosts"]);
    assert!(reds.iter().all(|red| *red < 20.0));
    assert!(spreads.chunks(2).all(|pair| pair[0] > 0.1 && pair[1] < 0.2 * pair[0]));
}

#[test]
fn what_a_scene_saves_in_lighting_and_triangles_leaves_the_picture_as_it_is() {
    let Some(game) = Game::new(&[OCEAN]) else { return };
    let [island, gaps, hidden] = play(&game, FORWARD, ["far_island", "lightings", "hidden_light"]);
    assert!(island[1] > 25.0 && (island[0] - island[1]).abs() <= 2.0);
    assert!(hidden[..3].iter().all(|levels| *levels < 1.0) && hidden[3] > 5.0);
    assert!(gaps.chunks(3).all(|gaps| gaps[0] < 1.0 && gaps[1] < 1.0) && gaps[2] > 5.0);
}

#[test]
fn the_bed_shows_with_physical_light_units() {
    let Some(game) = Game::new(&[OCEAN]) else { return };
    game.project.write("override.cfg", "[rendering]\nlights_and_shadows/use_physical_light_units=true\n");
    let [shares] = play(&game, FORWARD, ["lens"]);
    assert!(shares.iter().all(|share| (0.55..0.9).contains(share)));
}
