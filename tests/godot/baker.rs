//! The baker node, in the real editor and in a running game.

use serde_json::{Value, json};

use crate::Game;
use crate::common::*;

const FOLDER: &str = "wä ter's";
const STEM: &str = "wä ter's/río_baker's_$(x)";

/// An empty project with the runtime, and a copy of the program where Godot can see it.
fn project(physics: &str) -> Option<Game> {
    let game = Game::new(&[])?;
    let settings = format!(
        "config_version=5\n[editor_plugins]\nenabled=PackedStringArray(\"res://addons/artist/plugin.cfg\")\n\
         [physics]\n3d/physics_engine=\"{physics}\"\n"
    );
    game.project.write("project.godot", settings);
    let plugin = "[plugin]\nname=\"artist\"\ndescription=\"\"\nauthor=\"\"\nversion=\"\"\nscript=\"editor.gd\"\n";
    game.project.write("addons/artist/plugin.cfg", plugin);
    game.project.write("level.tscn", "[gd_scene format=3]\n\n[node name=\"Level\" type=\"Node3D\"]\n");
    for file in ["addons/artist/editor.gd", "level.gd", "baking.gd"] {
        let source = repository("tests/godot").join(file.rsplit('/').next().unwrap());
        game.project.write(file, std::fs::read(source).unwrap());
    }
    game.project.write("my bin/.gdignore", "");
    // The old one keeps its copy's permissions.
    for file in ["waterbake", "old"] {
        std::fs::copy(env!("CARGO_BIN_EXE_waterbake"), game.project.path("my bin").join(file)).unwrap();
    }
    game.project.write("my bin/old", "#!/bin/sh\necho waterbake 0.2.0\n");
    assert_eq!(outcome(game.project.command("init --target godot -o").arg(FOLDER)).code, 0);
    Some(game)
}

fn play(game: &Game, flags: &str, what: &str) -> Value {
    let said = game.godot("", flags, &["--quit-after", "40000", "--", "res://my bin/waterbake", what]);
    let result = said.lines().find_map(|line| serde_json::from_str(line.strip_prefix("result ")?).ok());
    let result = result.unwrap_or_else(|| panic!("{said}"));
    println!("{result}");
    result
}

/// The stream passes the bridge at x = -30 and the moving bodies at -4 and 0, and parts round the boulder at -20 and then -12.
fn assert_baked_twice(seen: &Value) {
    assert!(["first", "second", "third"].iter().all(|bake| seen[bake] == true) && seen["problems"] == json!([]));
    assert_eq!(seen["before"], json!([true, true, false, true, true, true, false]));
    assert_eq!(seen["after"], json!([true, true, true, false, true, true, true]));
    assert_eq!([&seen["beside"], &seen["kept"]], [&json!([true, true]), &json!([true, 0.25, 7.0])]);
    assert!(seen["sea's red"].as_f64().unwrap() < 0.1);
}

#[test]
fn the_editor_bakes_again_round_a_moved_boulder_and_exports_only_the_water() {
    let Some(game) = project("Jolt Physics") else { return };
    let seen = play(&game, "--headless --editor", "");
    assert_baked_twice(&seen);
    assert_eq!(seen["warnings at rest"], json!([]));
    assert!(seen["warnings after a move"][0].as_str().unwrap().contains("out of date"));
    assert!(game.project.text("level.tscn").contains("rain = 0.25") && game.project.take_backups(FOLDER).is_empty());

    game.project.write("shipped/.gdignore", "");
    game.godot("", "--headless --export-pack Linux shipped/game.pck", &[]);
    let pack = String::from_utf8_lossy(&game.project.read("shipped/game.pck")).into_owned();
    let holds = |ending: &str| pack.contains(&format!("{STEM}{ending}\0"));
    assert!(holds("_normal.dds") && !holds(".toml") && !holds(".r16"));
    game.godot("shipped", "--headless --main-pack game.pck --quit-after 10 res://level.tscn", &[]);

    let again = outcome(game.project.command("bake --target three -o web").arg(format!("{STEM}.toml")));
    let points = "x,z\n-35,3\n30,0\n";
    game.project.write("points.csv", points);
    let [ours, theirs] = [STEM.to_owned(), STEM.replace(FOLDER, "web")].map(|stem| {
        let answers = outcome(game.project.command("query").args([&format!("{stem}.json"), "points.csv"])).out;
        answers.lines().skip(1).map(|row| row.split(',').nth(3).unwrap().parse().unwrap()).collect::<Vec<f64>>()
    });
    assert!(again.code == 0 && ours.len() == 2 && distance(&ours, &theirs) < 0.002, "{}", again.err);
}

#[test]
fn a_failed_or_cancelled_bake_leaves_the_last_one_and_names_the_node() {
    let Some(game) = project("GodotPhysics3D") else { return };
    let seen = play(&game, "--headless -s baking.gd", "failures");
    assert_baked_twice(&seen);
    let cases = [
        ("under the sea", "Quelle ü: [40, 3] is "),
        ("cancelled at 0.0", ""),
        ("cancelled at 0.45", ""),
        ("no ground", "There is no ground"),
        ("missing", "was not found"),
        ("old", "is version 0.2.0"),
        ("twin", "has the same name"),
    ];
    for (case, words) in cases {
        assert!(
            seen[case][0] == false && seen[case][1].as_str().unwrap().contains(words) && seen[case][2] == true,
            "{case}"
        );
    }
    assert!(seen["on the spring"] == 1 && seen["renamed twin"] == true);
}

#[test]
fn a_path_is_a_river_a_marker_a_lake_and_no_ground_a_drop() {
    let Some(game) = project("Jolt Physics") else { return };
    let seen = play(&game, "--headless -s baking.gd", "drawn");
    let levels: Vec<f64> = serde_json::from_value(seen["levels"].clone()).unwrap();
    assert!(seen["ok"] == true && distance(&levels, &[3.85, 3.5, -21.0]) < 0.01);
    assert_eq!(seen["wet"], json!([true, false, true, true, false]));

    let recipe = format!("{STEM}.toml");
    let edited = game.project.text(&recipe).replace("discharge = 3", "discharge = 4");
    game.project.write(&recipe, &edited);
    assert!(play(&game, "--headless -s baking.gd", "drawn")["problems"][0].as_str().unwrap().contains("was edited"));
    assert_eq!(game.project.take_backups(FOLDER).into_values().collect::<Vec<_>>(), [edited.into_bytes()]);
}
