//! Heights, buoyancy and memory.

use serde_json::{Value, json};

use crate::common::*;
use crate::{COMPATIBILITY, FORWARD, Game, HEADLESS, OCEAN, POOL, scene};

pub fn numbers(rows: &Value) -> Vec<Vec<f64>> {
    serde_json::from_value(rows.clone()).unwrap()
}

pub fn column(rows: &[Vec<f64>], index: usize) -> Vec<f64> {
    rows.iter().map(|row| row[index]).collect()
}

/// Holds a scene to the answers of `waterbake query`, to 1 mm and 1 cm/s. Returns its job, and its result.
pub fn assert_agrees(game: &Game, folder: &str, name: &str, [low, high]: [[f64; 2]; 2]) -> (Value, Value) {
    let (time, level, mut dice) = (86_400.37, -2.5, Dice(1));
    let mut share = || dice.below(1 << 16) as f64 / 65536.0;
    let points: Vec<[f64; 3]> = (0..600)
        .map(|_| [low[0] + share() * (high[0] - low[0]), low[1] + share() * (high[1] - low[1]), time])
        .collect();
    let truths = query(&game.project, &format!("{folder}/{name}.json"), &points);
    // A quarter turn of the node takes the bake's (x, z) to (z, -x). Far out, its 32 bits would be too few.
    let is_turned = high[0] < 1000.0;
    let places: Vec<[f64; 2]> = points.iter().map(|&[x, z, _]| if is_turned { [z, -x] } else { [x, z] }).collect();
    let turn = if is_turned { std::f64::consts::FRAC_PI_2 } else { 0.0 };
    let job = json!({ "do": "query", "scene": format!("res://{folder}/{name}.tscn"), "time": time, "level": level, "turn": turn, "places": places });
    let (result, mut worst, mut wet) = (game.run(HEADLESS, std::slice::from_ref(&job)).remove(0), [0.0f64; 3], 0);
    for (row, truth) in numbers(&result["rows"]).iter().zip(&truths) {
        assert!(row[8].abs() < 1e-9, "heights_at is {} m from height_at", row[8]);
        // A beach's swash leaves ground dry that lies under the level.
        assert!(truth[0].is_finite() || row[7] == 0.0 || (name == "island" && (row[0] - level).abs() < 0.3));
        if truth[0].is_finite() {
            let error = |at: usize, from: usize| {
                let ours =
                    if is_turned { [-row[at + 2], row[at + 1], row[at]] } else { [row[at], row[at + 1], row[at + 2]] };
                (0..3).map(|axis| (ours[axis] - truth[from + axis]).abs()).fold(0.0, f64::max)
            };
            let errors = [(row[0] - level - truth[0]).abs(), error(1, 2), error(4, 5)];
            (worst, wet) = ([0, 1, 2].map(|index| worst[index].max(errors[index])), wet + 1);
        }
    }
    println!("{name}: the largest errors of height, normal and velocity at {wet} points are {worst:?}");
    assert!(wet > 100 && worst[0] < 0.001 && worst[1] < 0.01 && worst[2] < 0.01, "{name}");
    (job, result)
}

#[test]
fn queries_give_the_answers_of_the_command_headless_and_exported_and_after_a_re_bake_that_keeps_edits() {
    let [river, mixed] = ["examples/godot/recipes/river.toml", "tests/scenes/mixed.toml"]
        .map(|file| repository(file).display().to_string());
    let Some(game) = Game::new(&[
        OCEAN,
        POOL,
        "--preset storm --endless",
        "--preset ocean --name flip --size 256 --frames 32",
        "--preset ocean --name moved --size 128 --frames 8 --maps displacement",
        "--preset calm --size 128 --frames 1",
        &format!("{river} --set land.export=false"),
        &mixed,
    ]) else {
        return;
    };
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
    let (near, far, valley) =
        ([[-300.0; 2], [300.0; 2]], [[-10_000.0; 2], [10_000.0; 2]], [[-25.0, -55.0], [25.0, 20.0]]);
    let cases = [
        ("ocean", far),
        ("storm", near),
        ("pool", near),
        ("flip", far),
        ("moved", near),
        ("calm", near),
        ("river", valley),
        ("mixed", valley),
    ];
    for (name, area) in cases {
        let (job, result) = assert_agrees(&game, "art/water", name, area);
        assert!(name != "ocean" || result["red"] == 0.75);
        assert_eq!([result][..], game.run_in("shipped", "--headless --main-pack game.pck", &[job]));
    }
}

#[test]
fn bakes_of_the_last_release_run_beside_a_new_one() {
    let Some(game) = Game::new(&[]) else { return };
    let others = Project::new();
    [&game.project, &others].into_iter().for_each(unpack_released_engines);
    ["three", "bevy", "unity"].iter().for_each(|engine| std::fs::remove_dir_all(game.project.path(engine)).unwrap());
    others.ok("bake valley.toml --target godot");
    for file in ["normal", "normal2", "caustics", "lace"].map(|map| format!("valley_{map}.png")) {
        game.project.write(&format!("godot/{file}"), others.read(&format!("baked/{file}")));
    }
    game.project.ok("bake --preset calm --size 16 --target godot -o godot");
    game.godot("", "--headless --import", &[]);
    for name in ["ocean", "pool", "valley"] {
        assert_agrees(&game, "godot", name, [[-10.0, -18.0], [10.0, 7.0]]);
    }
    assert_eq!(game.run(HEADLESS, &[json!({ "do": "compile_all", "folder": "res://godot" })]), [20]);
}

#[test]
fn a_lakes_waves_are_drawn_where_height_at_says_and_lift_a_crate() {
    let Some(game) = Game::new(&[&repository("tests/scenes/mixed.toml").display().to_string()]) else { return };
    let markers = json!({ "do": "hidden_markers", "scene": scene("mixed"), "centre": [6, 0, 6], "time": 9.1, "rises": [-0.02, 0.02] });
    let hidden = numbers(&game.run(COMPATIBILITY, &[markers]).into()).remove(0);
    assert!(hidden[0] > 0.97 && hidden[1] < 0.03, "{hidden:?}");
    let float = json!({ "do": "float", "scene": scene("mixed"), "start": [6, 0.3, 6], "buoyancy": "res://art/water/waterbake/buoyancy.gd" });
    let track = numbers(&game.run(&format!("{HEADLESS} --fixed-fps 60"), &[float])[0]);
    let [heights, water] = [0, 1].map(|index| column(&track[200..], index));
    assert!(
        deviation(&heights) > 0.02 && (mean(&heights) - mean(&water) - 0.2).abs() < 0.04,
        "{}",
        deviation(&heights)
    );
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
        "--preset pool",
        "--preset ocean --name small --frames 16 --maps height,normal,foam --format dds --compress bc",
    ];
    let Some(game) = Game::new(&bakes) else { return };
    // The first ocean holds what all waters share: the lace, the sky map and Godot's copies of the screen.
    let beside = |name| json!({ "do": "texture_memory", "scene": scene(name), "beside": scene("ocean") });
    let alone = |name| json!({ "do": "texture_memory", "scene": scene(name) });
    let results =
        game.run(FORWARD, &[alone("ocean"), beside("again"), beside("pool"), beside("small"), alone("again")]);
    let sky_map = (results[4].as_f64().unwrap() - results[1].as_f64().unwrap()) / 1048576.0;
    assert!((3.5..4.5).contains(&sky_map), "{results:?}");
    assert!(results[0].as_f64().unwrap() / 1048576.0 - sky_map < 4.0, "{results:?}");
    for (flags, measured) in bakes.iter().zip(results).skip(1) {
        let plan: Value =
            serde_json::from_str(&game.project.ok(&format!("bake {flags} --target godot --dry-run --json")).out)
                .unwrap();
        let [measured, stated] = [&measured, &plan["gpu_memory"]].map(|bytes| bytes.as_f64().unwrap() / 1048576.0);
        println!("{flags}: {measured:.2} MiB by Godot's count, stated as {stated:.2}");
        assert!((measured - stated).abs() < 0.05 * stated && measured < 8.0, "{flags}");
    }
}

/// Godot 4.6 keeps the last 7 of WebGL 2's 16 texture units, and puts a material's other uniforms in one block of 16 KiB.
#[test]
fn low_quality_keeps_within_webgl_2s_least_limits_with_every_source() {
    let Some(game) = Game::new(&[&repository("tests/scenes/mixed.toml").display().to_string()]) else { return };
    let jobs = ["surface_low", "underwater_low", "surface"]
        .map(|name| json!({ "do": "count_textures", "shader": format!("res://art/water/mixed_{name}.gdshader") }));
    assert_eq!(game.run(HEADLESS, &jobs), [9, 9, 11]);
    let includes = game.project.names("art/water/waterbake").into_iter().filter(|name| name.ends_with(".gdshaderinc"));
    let source: String = includes.map(|name| game.project.text(&format!("art/water/waterbake/{name}"))).collect();
    let length = |line: &str| line.split_once(';')?.0.split(['[', ']']).nth(1)?.parse().ok();
    let rows = source.lines().filter(|line| line.starts_with("uniform ")).map(|line| length(line).unwrap_or(1));
    let bytes = 16 * rows.sum::<usize>();
    println!("at most {bytes} bytes of uniforms");
    assert!((8192..=16384).contains(&bytes));
}

#[test]
fn freeing_meshes_logs_no_error() {
    let Some(game) = Game::new(&["--preset calm --size 16"]) else { return };
    assert_eq!(game.run(HEADLESS, &[json!({ "do": "free_meshes", "scene": scene("calm") })]), [1]);
}

#[test]
fn an_exported_game_logs_no_error_for_a_bake_with_no_shape() {
    let Some(game) = Game::new(&["--preset perlin --size 32"]) else { return };
    game.project.write("shipped/.gdignore", "");
    game.godot("", "--headless --export-pack Linux shipped/game.pck", &[]);
    let jobs = [json!({ "do": "query", "scene": scene("perlin"), "places": [[-2, -15]] })];
    assert_eq!(game.run(HEADLESS, &jobs), game.run_in("shipped", "--headless --main-pack game.pck", &jobs));
}
