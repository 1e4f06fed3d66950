//! Heights, buoyancy and memory.

use serde_json::{Value, json};

use crate::common::*;
use crate::{COMPATIBILITY, FORWARD, Game, HEADLESS, OCEAN, POOL, scene};

fn numbers(rows: &Value) -> Vec<Vec<f64>> {
    serde_json::from_value(rows.clone()).unwrap()
}

fn column(rows: &[Vec<f64>], index: usize) -> Vec<f64> {
    rows.iter().map(|row| row[index]).collect()
}

#[test]
fn queries_agree_with_the_library_headless_and_exported_and_after_a_re_bake_that_keeps_edits() {
    let flipbook = "--preset ocean --name flip --size 128 --frames 8";
    let Some(game) = Game::new(&[OCEAN, POOL, flipbook, "--preset storm --endless"]) else { return };
    let (material, tscn) = ("art/water/ocean_material.tres", "art/water/ocean.tscn");
    game.project.write(material, game.project.text(material).replace("Color(0.03,", "Color(0.75,"));
    game.project.write(tscn, game.project.text(tscn).replace("format=4", "format=4 uid=\"uid://c8x1y2a3b4c5d\""));
    let edited = [material, tscn].map(|file| game.project.read(file));
    game.bake(&[&format!("{OCEAN} --seed 7 --size 96")]);
    assert!(
        [material, tscn].map(|file| game.project.read(file)) == edited
            && game.project.take_backups("art/water").is_empty()
    );

    game.project.write("shipped/.gdignore", "");
    game.godot("", "--headless --export-pack Linux shipped/game.pck", &[]);
    let (names, time, level) = (["ocean", "storm", "pool", "flip"], 86_400.37, -2.5);
    let places: Vec<[f64; 2]> =
        (0..300).map(|index| [f64::from(index) * 33.375 - 100.0, f64::from(index % 17) * 1.625]).collect();
    let jobs = names
        .map(|name| json!({ "do": "query", "scene": scene(name), "time": time, "level": level, "places": places }));
    let results = game.run(HEADLESS, &jobs);
    assert_eq!(results, game.run_in("shipped", "--headless --main-pack game.pck", &jobs));
    assert_eq!(results[0]["red"], 0.75);
    for (name, result) in names.iter().zip(&results) {
        let (asset, rows) = (game.project.open(&format!("art/water/{name}.json")), numbers(&result["rows"]));
        let truth = |&[x, z]: &[f64; 2]| {
            let parts = [
                &[asset.height(x, z, time).unwrap()][..],
                &asset.normal(x, z, time).unwrap(),
                &asset.velocity(x, z, time).unwrap(),
            ];
            parts.concat().into_iter().map(f64::from).collect()
        };
        let truths: Vec<Vec<f64>> = places.iter().map(truth).collect();
        let worst = rows.iter().zip(&truths).map(|(row, truth)| (row[0] - level - truth[0]).abs()).fold(0.0, f64::max);
        println!("{name}: height_at is at most {worst:.4} m from Asset::height");
        assert!(worst < (0.08 * rms(&column(&truths, 0))).max(0.002), "{name}");
        // A flipbook's scene reads its height map alone, which has no sideways motion.
        for index in if asset.manifest().bands.is_empty() { 1..3 } else { 1..7 } {
            assert!(
                distance(&column(&rows, index), &column(&truths, index)) < 0.45 * rms(&column(&truths, index)),
                "{name}, column {index}"
            );
        }
    }
}

#[test]
fn the_drawn_surface_is_where_height_at_says() {
    let Some(game) = Game::new(&[
        OCEAN,
        POOL,
        "--preset ocean --name moved --size 128 --frames 8 --maps displacement",
        "--preset calm --size 128",
    ]) else {
        return;
    };
    let cases = [("ocean", 0.0), ("ocean", 10_000.0), ("pool", 0.0), ("moved", 30.0), ("calm", 5.0)];
    let rises = [-0.02, -0.01, 0.0, 0.01, 0.02];
    let jobs = cases.map(|(name, x)| json!({ "do": "hidden_markers", "scene": scene(name), "time": 5000.3, "level": 3, "centre": [x, 3, -x], "rises": rises }));
    for renderer in [COMPATIBILITY, FORWARD] {
        for (case, hidden) in cases.iter().zip(numbers(&game.run(renderer, &jobs).into())) {
            println!("{case:?}: shares hidden at {rises:?} m: {hidden:.2?}");
            assert!(
                hidden[0] > 0.97 && hidden[4] < 0.03 && (0.1..0.9).contains(&hidden[2]),
                "{case:?} with {renderer}"
            );
        }
    }
}

#[test]
fn a_crate_settles_at_its_draught_and_rides_the_waves_alike_at_any_frame_rate() {
    let Some(game) = Game::new(&[OCEAN]) else { return };
    // The buoyancy script of another folder floats things too.
    game.project.ok(&format!("bake {POOL} --target godot --format dds -o other"));
    let jobs = [0, 1].map(|scale| json!({ "do": "float", "scene": scene("ocean"), "level": 4, "wave_height": scale, "buoyancy": "res://other/waterbake/buoyancy.gd" }));
    let [slow, fast] = [20, 144]
        .map(|rate| game.run(&format!("{HEADLESS} --fixed-fps {rate}"), &jobs).iter().map(numbers).collect::<Vec<_>>());
    // Its middle is half a metre above its bottom.
    assert!(slow[0][800..].iter().all(|row| (row[0] - 4.2).abs() < 0.002 && row[2] > 0.9999), "{:?}", slow[0][899]);
    let [heights, water] = [0, 1].map(|index| column(&slow[1][200..], index));
    let draughts: Vec<f64> = heights.iter().zip(&water).map(|(middle, water)| water - middle + 0.5).collect();
    assert!(
        (mean(&draughts) - 0.3).abs() < 0.04
            && deviation(&draughts) < 0.6 * deviation(&water)
            && deviation(&heights) > 0.05
    );
    let jerks: Vec<f64> = heights.windows(4).map(|y| y[3] - 3.0 * y[2] + 3.0 * y[1] - y[0]).collect();
    assert!(rms(&jerks) < 1e-4 && slow[1].iter().all(|row| row[2] > 0.8), "{}", rms(&jerks));
    assert!(distance(&column(&slow[1], 0), &column(&fast[1], 0)) < 0.001);
}

#[test]
fn gpu_memory_is_small_and_as_stated() {
    let bakes = [
        OCEAN,
        "--preset ocean --endless --name again",
        "--preset ocean --name flip --frames 16 --maps height,normal,foam",
        "--preset ocean --name small --frames 16 --maps height,normal,foam --format dds --compress bc",
    ];
    let Some(game) = Game::new(&bakes) else { return };
    let results = game.run(
        FORWARD,
        &["ocean", "again", "flip", "small"].map(|name| json!({ "do": "texture_memory", "scene": scene(name) })),
    );
    // The first scene also loads the lace that all of them share, and makes Godot keep copies of the screen.
    assert!(results[0].as_f64().unwrap() < 4.0 * 1048576.0);
    for (flags, measured) in bakes.iter().zip(results).skip(1) {
        let plan: Value =
            serde_json::from_str(&game.project.ok(&format!("bake {flags} --target godot --dry-run --json")).out)
                .unwrap();
        let [measured, stated] = [&measured, &plan["gpu_memory"]].map(|bytes| bytes.as_f64().unwrap() / 1048576.0);
        println!("{flags}: {measured:.2} MiB by Godot's count, stated as {stated:.2}");
        assert!((measured - stated).abs() < 0.05 * stated, "{flags}");
    }
}

#[test]
fn an_exported_game_logs_no_error_for_any_kind_of_bake() {
    let river = format!("{} --set land.export=false", repository("examples/godot/recipes/river.toml").display());
    let Some(game) = Game::new(&[&river, "--preset perlin --size 32", "--preset calm --size 32"]) else { return };
    game.project.write("shipped/.gdignore", "");
    game.godot("", "--headless --export-pack Linux shipped/game.pck", &[]);
    let jobs =
        ["river", "perlin", "calm"].map(|name| json!({ "do": "query", "scene": scene(name), "places": [[-2, -15]] }));
    assert_eq!(game.run(HEADLESS, &jobs), game.run_in("shipped", "--headless --main-pack game.pck", &jobs));
}
