//! Whole commands, files written, each beside a plain way to do the same job. `cargo bench -- NAME` runs one group.

#[path = "../../tests/common/mod.rs"]
mod common;
mod plain_sea;
mod splatter;

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use common::{Project, bake, distance, json, plane, repository};

const SEA: &str = "heightmap --maps height --set surface.choppiness=0";
const OCEAN: &str =
    "bake --preset ocean --maps displacement,normal,foam --size 1024 --frames 16 --format exr --layout frames";
const CAUSTICS: &str = "caustics --size 512 --frames 32";
const ROUNDS: usize = 5;
const PAIRED_ROUNDS: usize = 5;

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// Seconds for a command, into an empty folder.
fn once(line: &str) -> f64 {
    let project = Project::new();
    seconds(|| drop(project.ok(line)))
}

/// The least of each time over several rounds. Taken in turns, so that a busy machine slows all alike.
fn best<const N: usize>(round: impl Fn() -> [f64; N]) -> [f64; N] {
    (0..ROUNDS)
        .map(|_| round())
        .fold([f64::MAX; N], |least, times| std::array::from_fn(|way| least[way].min(times[way])))
}

fn best_seconds<T>(work: impl Fn() -> T) -> f64 {
    best(|| [seconds(|| drop(black_box(work())))])[0]
}

fn time(line: &str) -> f64 {
    best(|| [once(line)])[0]
}

/// The share of a command's time that the same bake to memory does not take.
fn writing_share(recipe: &str, line: &str) -> String {
    let (plan, control) =
        (waterbake::Recipe::parse(recipe).unwrap().plan().unwrap(), waterbake::Control::new().threads(1));
    let [baking, whole] = best(|| [seconds(|| drop(plan.bake(&control))), once(&format!("{line} --threads 1"))]);
    format!("{:.0}% encoding and writing", 100.0 * (1.0 - baking / whole))
}

fn sea() {
    let recipe = "preset = 'sea'\nmaps = 'height'\nsurface.choppiness = 0";
    let waves = plain_sea::Sea::of(&json(&bake(recipe)));
    let plain = best_seconds(|| waves.frame());
    println!("plain loop, one frame, one thread: {plain:.2} s");
    for (frames, flags) in [(1, ""), (64, ""), (64, " --threads 1")] {
        let ours = time(&format!("{SEA} --frames {frames}{flags}"));
        println!("sea, {frames} frames{flags}: {ours:.3} s, {:.0}x", plain * f64::from(frames) / ours);
    }
    println!("sea, 64 frames: {}", writing_share(&format!("{recipe}\nframes = 64"), &format!("{SEA} --frames 64")));
}

fn ocean() {
    let (project, ours) = (Project::new(), time(OCEAN));
    project.ok(OCEAN);
    let megabytes = |folder: &str| project.contents(folder).values().map(Vec::len).sum::<usize>() as f64 / 16e6;
    let share = writing_share("preset = 'ocean'\nmaps = 'displacement,normal,foam'\nsize = 1024\nframes = 16", OCEAN);
    println!("ocean: {ours:.2} s, {:.1} MB a frame, {share}", megabytes("baked"));
    let blender = || {
        // The script waits for the last file, so none may be left from the round before.
        let _ = std::fs::remove_dir_all(project.path("peer"));
        let output = Command::new("blender")
            .args(["--background", "--factory-startup", "--python"])
            .arg(repository("benches/speed/blender.py"))
            .arg("--")
            .arg(project.path("peer"))
            .output()
            .ok()?;
        String::from_utf8_lossy(&output.stdout).lines().find_map(|line| line.strip_prefix("seconds ")?.parse().ok())
    };
    match (0..ROUNDS).filter_map(|_| blender()).reduce(f64::min) {
        Some(peer) => {
            println!("Blender's bake alone: {peer:.2} s, {:.1} MB a frame; {:.1}x", megabytes("peer"), peer / ours)
        }
        None => println!("no Blender to compare with"),
    }
}

fn endless() {
    let [bands, flipbook] = best(|| ["bake --preset ocean --endless", "bake --preset ocean"].map(once));
    println!("endless ocean: {bands:.3} s, {:.3} of the flipbook's {flipbook:.2} s", bands / flipbook);
    let asset = bake("preset = 'ocean'\nendless = true");
    let query = |index: u32| {
        asset.height(0.37 * f64::from(index % 1000), 0.41 * f64::from(index / 1000), 0.001 * f64::from(index))
    };
    println!(
        "height queries on one core: {:.2} million a second",
        1.0 / best_seconds(|| (0..1_000_000).filter_map(query).sum::<f32>())
    );
}

fn caustics() {
    let project = Project::new();
    project.ok("caustics --size 512 --frames 1 --format exr");
    let depth = project.json("baked/voronoi.json")["maps"]["caustics"]["depth"].as_f64().unwrap();
    let heights = plane(&bake("preset = 'voronoi'\nsize = 2048\nframes = 1\nmaps = 'height'"), "height", 0, 0);
    let scene = splatter::Scene::new(&heights, 2048, 2.0, depth);
    let converged = scene.trace(512, 48);
    let error = distance(&plane(&bake("preset = 'voronoi'\nsize = 512\nframes = 1"), "caustics", 0, 0), &converged);
    let side = (1..48).find(|&side| distance(&scene.trace(512, side), &converged) <= error).unwrap_or(48);
    let plain = 32.0 * best_seconds(|| scene.trace(512, side));
    let (ours, share) = (time(CAUSTICS), writing_share("preset = 'voronoi'\nsize = 512\nframes = 32", CAUSTICS));
    println!("caustics: {ours:.2} s at an RMS error of {error:.4}, {share}");
    println!(
        "the splatter needs {} rays a pixel and {plain:.2} s, given its slopes: {:.1}x",
        side * side,
        plain / ours
    );
}

fn threads() {
    let lines = [&format!("{SEA} --frames 64"), OCEAN, CAUSTICS, "caustics --size 3000 --frames 1"];
    for line in lines {
        let on = |threads: usize| once(&format!("{line} --threads {threads}"));
        // What the machine gives to two threads that share nothing.
        let side_by_side = || {
            std::thread::scope(|scope| {
                let other = scope.spawn(|| on(1));
                on(1).max(other.join().unwrap())
            })
        };
        // A ratio within each round, since a shared machine's speed drifts by more than is being measured.
        let round = |_| {
            let [two, one, apart] = [on(2), on(1), side_by_side()];
            [one / two, 2.0 * one / apart]
        };
        let mut rounds: Vec<[f64; 2]> = (0..PAIRED_ROUNDS).map(round).collect();
        let [threaded, separate] = [0, 1].map(|way| {
            rounds.sort_by(|a, b| a[way].total_cmp(&b[way]));
            rounds[PAIRED_ROUNDS / 2][way]
        });
        println!("{threaded:.2}x on 2 threads, {separate:.2}x as two separate bakes: {line}");
    }
}

fn growth() {
    let base =
        "heightmap --layout frames --set layers.waves=off --set layers.chop.count=250 --set frames=16 --set size=320";
    let small = time(base);
    for more in ["layers.chop.count=2500", "frames=160", "size=1000"] {
        println!("{:.1}x the time with {more}", time(&format!("{base} --set {more}")) / small);
    }
    let [few, many] = best(|| [6, 60].map(|cells| once(&format!("caustics --size 1024 --frames 4 --cells {cells}"))));
    println!("{:.1}x the time with 60 cells over 6", many / few);
    let river = |kilometres: usize| {
        let path: Vec<[f64; 3]> = (0..=20 * kilometres)
            .map(|step| step as f64)
            .map(|step| [50.0 * step, -0.2 * step, 12.0 * step.sin()])
            .collect();
        let project = Project::new();
        project.write("a.toml", format!("resolution = 0.8\n[[rivers]]\nwidth = 10\npath = {path:?}"));
        project
    };
    let (short, long) = (river(1), river(10));
    let [usual, coarse, longer] = best(|| {
        [(&short, "--set resolution=unset"), (&short, ""), (&long, "")]
            .map(|(project, flags)| seconds(|| drop(project.ok(&format!("bake a.toml --force {flags}")))))
    });
    println!(
        "a river of 1 km by 10 m: {usual:.2} s; at 0.8 m a pixel, {:.1}x the time with ten times the length",
        longer / coarse
    );
    for (line, sizes) in [("bake --preset ocean --endless", [128, 405]), ("tiles", [32, 101])] {
        let [usual, larger] = best(|| sizes.map(|size| once(&format!("{line} --size {size}"))));
        println!("{line}: {usual:.3} s, {:.1}x the time with ten times the pixels", larger / usual);
    }
}

fn memory() {
    for line in [
        "heightmap",
        "heightmap --size 4096",
        "heightmap --frames 32",
        "heightmap --frames 256 --layout frames",
        OCEAN,
        CAUSTICS,
        "normals --size 2048 --pair",
        "ripple --size 512",
        "caustics --size 2048 --frames 1 --set caustics.dispersion=2",
        "bake --preset pool --size 1024 --frames 4",
        "bake --preset storm --size 1024 --frames 4",
        "bake --preset ocean --size 2048 --frames 1 --maps displacement --format ktx2 --mips",
        "bake --preset toon --size 2048 --frames 1",
        "tiles --size 128",
        &format!("bake {} --set resolution=0.04", repository("examples/godot/recipes/river.toml").display()),
    ] {
        let project = Project::new();
        let estimate = serde_json::from_str::<serde_json::Value>(&project.ok(&format!("{line} --dry-run --json")).out)
            .unwrap()["peak_memory"]
            .as_f64()
            .unwrap();
        let measured = Command::new("time")
            .args(["-f", "%M", common::BINARY])
            .args(line.split(' '))
            .current_dir(project.path(""))
            .output();
        let Some(kibibytes) = measured
            .ok()
            .and_then(|output| String::from_utf8_lossy(&output.stderr).lines().last()?.parse::<f64>().ok())
        else {
            return println!("no GNU time to measure memory with");
        };
        println!("{:.0} MiB, estimated at {:.2} of that: {line}", kibibytes / 1024.0, estimate / 1024.0 / kibibytes);
    }
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let groups: [(&str, fn()); 7] = [
        ("sea", sea),
        ("ocean", ocean),
        ("endless", endless),
        ("caustics", caustics),
        ("threads", threads),
        ("growth", growth),
        ("memory", memory),
    ];
    groups
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
        .for_each(|(_, run)| run());
}
