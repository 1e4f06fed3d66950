//! The viewer's pictures, tested for their properties.
//!
//! With no graphics adapter, or no Xvfb, the tests that need one say so and pass, unless `WATERBAKE_NO_SKIP` is set.

#[path = "../common/mod.rs"]
mod common;
mod flat;
mod lake;
mod sea;
mod window;

use std::io::Write;

use common::{Project, outcome};
use image::RgbImage;

fn skip(reason: &str) {
    assert!(std::env::var_os("WATERBAKE_NO_SKIP").is_none(), "{reason}");
    // Straight to stderr, which the test harness does not swallow.
    let _ = writeln!(std::io::stderr(), "skipped {}: {reason}", std::thread::current().name().unwrap_or("a test"));
}

/// An empty project, if there is something to render with.
fn studio() -> Option<Project> {
    let project = Project::new();
    project.ok("bake --preset pool --size 64 --frames 8 -o small");
    if project.run("view small/pool.json --size 8x8 --screenshot probe.png").err.contains("no graphics adapter") {
        skip("no graphics adapter");
        return None;
    }
    Some(project)
}

fn shot(project: &Project, flags: &str) -> RgbImage {
    project.ok(&format!("view {flags} --screenshot shot.png"));
    project.image("shot.png").to_rgb8()
}

/// The mean difference, in levels of 255.
fn difference(a: &RgbImage, b: &RgbImage) -> f64 {
    a.iter().zip(b.iter()).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

fn places(image: &RgbImage, is: impl Fn([i32; 3]) -> bool) -> Vec<[f64; 2]> {
    image
        .enumerate_pixels()
        .filter(|(_, _, pixel)| is(pixel.0.map(i32::from)))
        .map(|(x, y, _)| [x, y].map(|at| f64::from(at) + 0.5))
        .collect()
}

#[test]
fn no_adapter_and_no_display_are_said_plainly() {
    let project = Project::new();
    let no_adapter = outcome(project.command("view --screenshot a.png").env("WGPU_BACKEND", "noop"));
    assert!(
        no_adapter.code == 1 && no_adapter.err.contains("no graphics adapter") && no_adapter.err.contains("--preview"),
        "{}",
        no_adapter.err
    );
    if cfg!(target_os = "linux") {
        let no_display = outcome(
            project.command("view").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET"),
        );
        assert!(no_display.code == 1 && no_display.err.contains("--preview"), "{}", no_display.err);
    }
}

#[test]
fn every_scene_is_repeatable_and_still_moves_smoothly_after_a_day() {
    let Some(project) = studio() else { return };
    for scene in ["tile", "pool", "lake", "sea"] {
        let at = |time: f64| shot(&project, &format!("small/pool.json --scene {scene} --size 160x90 --time {time}"));
        // An f32 clock has steps of 8 ms by then, and would give the first two the same picture.
        let [now, soon, later] = [86_400.1, 86_400.103, 86_400.16].map(at);
        assert!(now == at(86_400.1), "{scene}");
        assert!(difference(&now, &soon) > 0.0 && difference(&now, &soon) < 0.3 * difference(&now, &later), "{scene}");
    }
}

#[test]
fn every_scene_follows_the_asset_given() {
    let Some(project) = studio() else { return };
    project.ok(
        "bake --preset pool --size 64 --frames 8 --seed 1 -o other --format ktx2 --layout array --mips --compress bc",
    );
    for scene in ["tile", "pool", "lake", "sea"] {
        let [one, other] = ["small", "other"]
            .map(|folder| shot(&project, &format!("{folder}/pool.json --scene {scene} --size 160x90")));
        assert!(difference(&one, &other) > 1.0, "{scene}");
    }
}

#[test]
fn recordings_hold_one_loop() {
    use image::AnimationDecoder;
    let Some(project) = studio() else { return };
    for file in ["a.png", "a.GIF"] {
        project.ok(&format!("view small/pool.json --size 33x17 --record {file}"));
        let bytes = std::io::Cursor::new(project.read(file));
        let frames = if file == "a.png" {
            image::codecs::png::PngDecoder::new(bytes).unwrap().apng().unwrap().into_frames()
        } else {
            image::codecs::gif::GifDecoder::new(bytes).unwrap().into_frames()
        };
        let frames = frames.collect_frames().unwrap();
        let seconds: f64 = frames.iter().map(|frame| std::time::Duration::from(frame.delay()).as_secs_f64()).sum();
        assert!((seconds - 1.35).abs() < 0.05 && frames[0].buffer() != frames[5].buffer(), "{file}: {seconds}");
    }
    project.refuses("view small/pool.json --size 16384x4 --screenshot a.png", 2, &["--size"]);
}

#[test]
fn the_benchmark_times_a_slider_only_for_a_recipe_and_leaves_its_file_alone() {
    let Some(project) = studio() else { return };
    let recipe = "preset = 'hex'\nsize = 32\nframes = 2";
    project.write("a.toml", recipe);
    for (files, timed) in [("small/pool.json", &["tile"][..]), ("small/pool.json a.toml", &["tile", "slider"])] {
        let said = project.ok(&format!("view {files} --size 16x16 --benchmark")).out;
        assert_eq!(said.lines().map(|line| line.split(':').next().unwrap()).collect::<Vec<_>>(), timed);
    }
    assert_eq!(project.text("a.toml"), recipe);
}

#[test]
fn a_screenshot_replaces_only_an_earlier_screenshot() {
    let Some(project) = studio() else { return };
    for flag in ["--screenshot", "--record"] {
        project.refuses(&format!("view small/pool.json {flag} small/pool_height.png"), 2, &["what is shown"]);
    }
    project.write("a.toml", "layers.a = { kind = 'image', files = 'small/pool_height.png' }");
    project.refuses("view a.toml --screenshot small/pool_height.png", 2, &["what is shown"]);
    for (flag, file) in [("--screenshot", "a.png"), ("--record", "a.gif")] {
        project.write(file, "mine");
        for time in [0.0, 0.5] {
            let said = project.ok(&format!("view small/pool.json --size 8x8 --time {time} {flag} {file}")).err;
            assert_eq!(said.contains(".bak"), time == 0.0, "{said}");
        }
        assert!(project.take_backups(".").into_values().eq([b"mine"]));
    }
    project.refuses("view small/pool.json --size 8000x8000 --record a.png", 2, &["lower --size"]);
}
