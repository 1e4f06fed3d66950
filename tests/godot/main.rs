//! The baked scenes, in a real Godot.
//!
//! `WATERBAKE_GODOT` names its command, and `WATERBAKE_GODOT_PROJECTS` a folder that it can see; `.ci/install-godot` sets
//! both. Without them these tests say so and pass, unless `WATERBAKE_NO_SKIP` is set.

mod baker;
mod boats;
mod coasts;
#[path = "../common/mod.rs"]
mod common;
mod flat;
mod pictures;
mod queries;
mod rivers;
mod settings;
mod shapes;
mod streams;
mod tile_sets;
mod versions;
mod weather;

use std::io::Write;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use common::{Project, outcome, repository};
use serde_json::Value;

const HEADLESS: &str = "--headless";
const COMPATIBILITY: &str = "--rendering-method gl_compatibility --rendering-driver opengl3";
const FORWARD: &str = "--rendering-method forward_plus";
const MOBILE: &str = "--rendering-method mobile";
const OCEAN: &str = "--preset ocean --endless";
const POOL: &str = "--preset pool --frames 16 --duration 0.5 --set tile=2";

/// A Godot project with `driver.gd` as its main scene.
struct Game {
    project: Project,
    /// Two Godots that start at once can pick the same X display.
    _turn: MutexGuard<'static, ()>,
}

impl Game {
    /// Bakes each of these into the folder `art/water`.
    fn new(bakes: &[&str]) -> Option<Self> {
        static RUNNING: Mutex<()> = Mutex::new(());
        if std::env::var_os("WATERBAKE_GODOT").is_none() {
            assert!(std::env::var_os("WATERBAKE_NO_SKIP").is_none(), "WATERBAKE_GODOT is not set");
            let _ = writeln!(std::io::stderr(), "skipped a test in Godot: WATERBAKE_GODOT is not set");
            return None;
        }
        let project = std::env::var_os("WATERBAKE_GODOT_PROJECTS").map_or_else(Project::new, Project::inside);
        for file in [
            "project.godot",
            "main.tscn",
            "driver.gd",
            "boats.gd",
            "flat.gd",
            "settings.gd",
            "tile_sets.gd",
            "export_presets.cfg",
        ] {
            project.write(file, std::fs::read(repository("tests/godot").join(file)).unwrap());
        }
        let game = Self { project, _turn: RUNNING.lock().unwrap_or_else(PoisonError::into_inner) };
        game.bake(bakes);
        Some(game)
    }

    fn bake(&self, bakes: &[&str]) {
        bakes.iter().for_each(|flags| _ = self.project.ok(&format!("bake {flags} --target godot -o art/water")));
        self.godot("", "--headless --import", &[]);
    }

    /// Runs Godot in a folder of the project, and returns what it printed. Any error in a script, a shader or a resource fails.
    fn godot(&self, folder: &str, flags: &str, more: &[&str]) -> String {
        let mut command = Command::new(std::env::var_os("WATERBAKE_GODOT").unwrap());
        command.args(flags.split(' ')).args(["--audio-driver", "Dummy", "--resolution", "320x240"]);
        let outcome = outcome(command.args(more).current_dir(self.project.path(folder)).env_remove("PWD"));
        let said = outcome.out + &outcome.err;
        let errors: Vec<&str> = said.lines().skip_while(|line| !line.contains("ERROR")).take(12).collect();
        assert!(outcome.code == 0 && errors.is_empty(), "{flags}: status {}\n{}", outcome.code, errors.join("\n"));
        said
    }

    fn run(&self, flags: &str, jobs: &[Value]) -> Vec<Value> {
        self.run_in("", flags, jobs)
    }

    fn run_in(&self, folder: &str, flags: &str, jobs: &[Value]) -> Vec<Value> {
        // The frame limit ends a run whose script has stopped at an error.
        let limit = if flags.contains(HEADLESS) { "8000" } else { "300" };
        let said = self.godot(folder, flags, &["--quit-after", limit, "--", &serde_json::to_string(jobs).unwrap()]);
        let results: Vec<Value> =
            said.lines().filter_map(|line| serde_json::from_str(line.strip_prefix("result ")?).ok()).collect();
        assert_eq!(results.len(), jobs.len(), "{said}");
        results
    }
}

fn scene(name: &str) -> String {
    format!("res://art/water/{name}.tscn")
}

#[test]
fn the_example_project_runs_and_its_boat_sails_into_a_storm() {
    let Some(game) = Game::new(&[]) else { return };
    for folder in ["", "recipes/"] {
        let files = std::fs::read_dir(repository("examples/godot").join(folder)).unwrap().map(Result::unwrap);
        for file in files.filter(|file| file.path().is_file()) {
            game.project.write(&format!("{folder}{}", file.file_name().display()), std::fs::read(file.path()).unwrap());
        }
    }
    game.project.ok("bake recipes -o water");
    game.project.ok(&format!("bake {} --target godot -o water", repository("examples/coast/harbour.toml").display()));
    game.godot("", "--headless --import", &[]);
    game.project.write("play.gd", std::fs::read(repository("tests/godot/voyage.gd")).unwrap());
    let said =
        game.godot("", "--headless --fixed-fps 60 -s play.gd", &["--", "ui_up=85", "ui_accept=4", "ui_cancel=1"]);
    let track = |line: &str| serde_json::from_str::<Vec<Vec<f64>>>(line.strip_prefix("result ")?).ok();
    let [sailed, dived, aboard] = &said.lines().filter_map(track).collect::<Vec<_>>()[..] else { panic!("{said}") };
    // Each row holds the player's x, its height over the surface, its z, how upright the boat is, and the wind.
    assert!(sailed.iter().all(|row| (-2.2..1.5).contains(&row[1]) && row[3] > 0.7) && sailed[5099][4] > 22.0);
    // A breaker may bury it for a moment.
    assert!(sailed.iter().filter(|row| row[1] < -0.5).count() < 180);
    assert!(dived[239][1] < -1.5 && aboard[59][1] > -1.0);
    for scene in ["voyage.tscn", "ocean.tscn", "pool.tscn", "river.tscn", "island.tscn", "pool_2d.tscn"] {
        game.godot("", HEADLESS, &["--quit-after", "60", scene]);
        game.godot("", HEADLESS, &["--quit-after", "20", "--editor", scene]);
    }
}

#[test]
fn every_set_of_maps_compiles() {
    const MAPS: [&str; 7] = ["height", "normal", "normal2", "caustics", "displacement", "foam", "lace"];
    let flags = |set: usize| {
        let maps: Vec<&str> = (0..MAPS.len()).filter(|map| set >> map & 1 == 1).map(|map| MAPS[map]).collect();
        format!(
            "--preset pool --size 8 --frames {} --maps {} --name a{set} --format dds",
            1 + set.count_ones() % 2,
            maps.join(",")
        )
    };
    let bakes: Vec<String> = (1..1 << MAPS.len()).map(flags).chain([OCEAN.into(), "--preset pixel".into()]).collect();
    let Some(game) = Game::new(&bakes.iter().map(String::as_str).collect::<Vec<_>>()) else { return };
    let shaders = game.project.names("art/water").iter().filter(|name| name.ends_with(".gdshader")).count();
    assert_eq!(
        game.run(HEADLESS, &[serde_json::json!({ "do": "compile_all", "folder": "res://art/water" })]),
        [shaders]
    );
}
