//! `waterbake check` passes our presets, and fails planted faults.

use image::{DynamicImage, GenericImage};

use crate::common::*;

fn faults(project: &Project, arguments: &str) -> Vec<String> {
    let outcome = project.run(&format!("check --json {arguments}"));
    let report: serde_json::Value = serde_json::from_str(&outcome.out).unwrap_or_else(|_| panic!("{}", outcome.err));
    let findings = report["findings"].as_array().unwrap().iter().filter(|finding| finding["fault"] == true);
    let tests: Vec<String> = findings.map(|finding| finding["test"].as_str().unwrap().into()).collect();
    assert_eq!(outcome.code, i32::from(!tests.is_empty()));
    tests
}

#[test]
fn every_preset_passes_and_warns_of_nothing() {
    let project = Project::new();
    for preset in project.presets() {
        assert_eq!(project.ok(&format!("bake --preset {preset} --dry-run")).err, "", "{preset}");
        for seed in [0, 1, 2, 77, u32::MAX] {
            project.ok(&format!(
                "bake --preset {preset} --seed {seed} --size {}",
                if preset == "pixel" { 32 } else { 64 }
            ));
            assert_eq!(faults(&project, &format!("baked/{preset}.json")), [""; 0], "{preset}, seed {seed}");
        }
    }
}

#[test]
fn planted_faults_are_found() {
    let project = Project::new();
    project.ok("caustics --layout frames");
    project.ok("heightmap --preset calm --size 256");
    let frame = |index: u32| project.image(&format!("baked/voronoi_caustics_{:03}.png", index % 16));
    let strip = |count: u32| {
        let mut strip = DynamicImage::new_luma8(256 * count, 256);
        (0..count).for_each(|index| strip.copy_from(&frame(index), 256 * index, 0).unwrap());
        strip
    };
    let heights = project.image("baked/calm_height.png");
    let mut terraced = heights.to_luma16();
    terraced.pixels_mut().for_each(|pixel| pixel[0] = pixel[0] / 2500 * 2500);
    let mut bright = frame(0).to_luma8();
    bright.pixels_mut().for_each(|pixel| pixel[0] = pixel[0].saturating_mul(3));
    for (image, grid, expected) in [
        (strip(16), 16, &[][..]),
        (heights.clone(), 1, &[]),
        (project.image("baked/calm_normal.png"), 1, &[]),
        (frame(0).crop_imm(0, 0, 200, 256), 1, &["seam"]),
        (heights.crop_imm(0, 0, 256, 250), 1, &["seam"]),
        (strip(11), 11, &["loop"]),
        (strip(17), 17, &["repeat"]),
        (bright.into(), 1, &["clipping"]),
        (terraced.into(), 1, &["banding"]),
    ] {
        image.save(project.path("planted.png")).unwrap();
        assert_eq!(faults(&project, &format!("planted.png --grid {grid}x1")), expected);
    }
    project.ok("caustics --name bright --set caustics.exposure=1.5");
    assert_eq!(faults(&project, "baked/bright.json"), ["clipping"]);
    project.image("baked/calm_normal.png").fliph().save(project.path("baked/calm_normal.png")).unwrap();
    std::fs::remove_file(project.path("baked/calm_height.png")).unwrap();
    assert_eq!(faults(&project, "baked/calm.json"), ["missing", "altered"]);
    project
        .write("baked/voronoi.json", project.text("baked/voronoi.json").replace("\"loops\": true", "\"loops\": false"));
    assert_eq!(faults(&project, "baked/voronoi.json"), ["altered"]);
    project.refuses("check baked/voronoi.json --memory-limit 1MiB", 2, &["memory limit"]);
    project.refuses("check planted.png --grid 3x1", 2, &["divide"]);
}

#[test]
fn crops_of_every_map_show_a_seam_and_whole_bakes_do_not() {
    let (project, mut dice) = (Project::new(), Dice(6));
    let has_seam = |file: &str| faults(&project, file).contains(&"seam".into());
    let mut alarms = Vec::new();
    for preset in ["voronoi", "hex", "waves", "toon", "pool", "rain", "storm", "perlin"] {
        let (mut crops, mut caught) = (0, 0);
        for seed in 0..9 {
            project.ok(&format!("bake --preset {preset} --size 256 --frames 1 --duration 3 --seed {seed} -o {preset}"));
            for name in project.names(preset).iter().filter(|name| name.ends_with(".png")) {
                alarms.push(has_seam(&format!("{preset}/{name}")));
                for _ in 0..3 {
                    let [left, top, width, height] = [0, 0, 128, 128].map(|least| (least + dice.below(64)) as u32);
                    project
                        .image(&format!("{preset}/{name}"))
                        .crop_imm(left, top, width, height)
                        .save(project.path("crop.png"))
                        .unwrap();
                    (crops, caught) = (crops + 1, caught + usize::from(has_seam("crop.png")));
                }
            }
        }
        assert!(caught * 100 >= crops * 95, "{preset}: {caught} of {crops}");
    }
    assert!(alarms.iter().filter(|alarm| **alarm).count() * 100 < alarms.len());
}

#[test]
fn a_crop_of_two_pixels_shows_in_caustics() {
    let project = Project::new();
    for (size, seed) in [256, 512].into_iter().flat_map(|size| (0..8).map(move |seed| (size, seed))) {
        project.ok(&format!("caustics --frames 1 --size {size} --seed {seed}"));
        project
            .image("baked/voronoi_caustics.png")
            .crop_imm(0, 0, size - 2, size - 2)
            .save(project.path("crop.png"))
            .unwrap();
        assert_eq!(faults(&project, "baked/voronoi_caustics.png"), [""; 0], "{size}, seed {seed}");
        assert_eq!(faults(&project, "crop.png"), ["seam"], "{size}, seed {seed}");
    }
}

#[test]
fn a_folders_runtime_is_checked_and_other_peoples_json_is_passed_over() {
    for (target, file) in
        [("godot", "water.gd"), ("three", "water.js"), ("unity", "Water.cs"), ("bevy", "plugin/mod.rs")]
    {
        let (project, file) = (Project::new(), format!("baked/waterbake/{file}"));
        project.ok(&format!("bake --preset calm --size 32 --target {target}"));
        project.write("baked/package.json", r#"{"name": "game"}"#);
        project.write("baked/tsconfig.json", "// A comment.\n{}");
        assert_eq!(faults(&project, "baked"), [""; 0]);
        project.write(&file, project.text(&file) + "mine");
        assert_eq!(faults(&project, "baked/*.json"), ["altered"]);
        std::fs::remove_file(project.path(&file)).unwrap();
        assert_eq!(faults(&project, "baked"), ["missing"]);
        project.write("baked/calm.json", &project.read("baked/calm.json")[..200]);
        project.refuses("check baked", 1, &["calm.json"]);
    }
}
