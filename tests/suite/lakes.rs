//! Lakes from outlines, terrains and masks, by their decoded files.

use std::f64::consts::{PI, TAU};

use crate::common::*;

/// The ripples' files are not under test here.
const FAST: &str = "--format exr -q";

fn ring(count: usize, [x, z]: [f64; 2], radius: impl Fn(f64) -> f64) -> Vec<[f64; 2]> {
    let angles = (0..count).map(|index| TAU * index as f64 / count as f64);
    angles.map(|angle| [x + radius(angle) * angle.cos(), z + radius(angle) * angle.sin()]).collect()
}

fn edges(ring: &[[f64; 2]]) -> impl Iterator<Item = ([f64; 2], [f64; 2])> {
    (0..ring.len()).map(|index| (ring[index], ring[(index + 1) % ring.len()]))
}

fn area(ring: &[[f64; 2]]) -> f64 {
    let [x, z] = ring[0];
    0.5 * edges(ring).map(|(a, b)| (a[0] - x) * (b[1] - z) - (a[1] - z) * (b[0] - x)).sum::<f64>().abs()
}

/// By brute force, and by the winding number.
fn true_shore(rings: &[&[[f64; 2]]], [x, z]: [f64; 2]) -> f64 {
    let (mut nearest, mut windings) = (f64::MAX, 0);
    for ring in rings {
        let mut angle = 0.0;
        for (a, b) in edges(ring).map(|(a, b)| ([a[0] - x, a[1] - z], [b[0] - x, b[1] - z])) {
            let way = [b[0] - a[0], b[1] - a[1]];
            let share = (-(a[0] * way[0] + a[1] * way[1]) / (way[0] * way[0] + way[1] * way[1])).clamp(0.0, 1.0);
            nearest = nearest.min((a[0] + share * way[0]).hypot(a[1] + share * way[1]));
            angle += (a[0] * b[1] - a[1] * b[0]).atan2(a[0] * b[0] + a[1] * b[1]);
        }
        windings += i32::from(angle.abs() > PI);
    }
    if windings == 1 { nearest } else { -nearest }
}

fn mesh_area(project: &Project, file: &str) -> f64 {
    let areas: Vec<f64> = triangles(&project.read(file)).iter().map(upward_area).collect();
    assert!(areas.iter().all(|area| *area > -1e-4));
    areas.iter().sum()
}

#[test]
fn a_concave_lake_with_an_island_is_right_to_a_pixel_in_either_winding_and_far_away() {
    for (centre, is_reversed, flags) in [
        ([0.0, 0.0], false, "--format png"),
        ([4e6, -7e6], true, "--format exr --layout frames"),
        ([9.0, 3.0], true, "--format ktx2 --gutter 2"),
    ] {
        let mut outline = ring(300, centre, |angle| 20.0 + 7.0 * (5.0 * angle).sin());
        let island = ring(7, [centre[0] + 3.0, centre[1]], |_| 4.0);
        if is_reversed {
            outline.reverse();
        }
        let (project, closed) = (Project::new(), [&outline[..], &outline[299..], &outline[..1]].concat());
        project.write(
            "a.toml",
            format!(
                "\u{feff}[[Bodies]]\r\nName = 'tarn'\r\nlevel = 3\r\npoints = {closed:?}\r\nislands = [{island:?}]\r\n"
            ),
        );
        project.ok(&format!("bake a.toml {flags}"));
        project.ok("check baked/a.json");
        let asset = project.open("baked/a.json");
        let (info, shores, depths) = (
            &asset.manifest().bodies[0],
            values(asset.body_texture("tarn", "shore").unwrap()),
            values(asset.body_texture("tarn", "depth").unwrap()),
        );
        let (pixel, mut worst) = (info.extent[0] / info.size[0] as f64, 0f64);
        for index in (0..shores.len()).step_by(7) {
            let [x, z] = [index % info.size[0], index / info.size[0]].map(|at| (at as f64 + 0.5) * pixel);
            let position = [info.origin[0] + x, info.origin[1] + z];
            let truth = true_shore(&[&outline, &island], position);
            worst = worst.max((shores[index] - truth).abs() / pixel);
            if truth.abs() > pixel {
                assert_eq!(
                    (depths[index] > 1e-4, asset.height(position[0], position[1], 0.0)),
                    (truth > 0.0, (truth > 0.0).then_some(3.0))
                );
            }
        }
        println!("{flags}: the shore is at most {worst:.3} pixels out");
        assert!(worst < 0.5 && pixel == 0.25);
        assert!((mesh_area(&project, "baked/a_tarn.glb") / (area(&outline) - area(&island)) - 1.0).abs() < 1e-4);
        assert!(
            triangles(&project.read("baked/a_tarn.glb"))
                .iter()
                .flatten()
                .all(|[x, y, _]| *y == 3.0 && (x - centre[0]).abs() < 27.1)
        );
    }
}

#[test]
fn a_terrain_gives_its_true_shore_and_depth_and_a_mask_its_shore() {
    let project = Project::new();
    // Two cones sunk into a plain at 10 m: 100 m across at 2 pixels a metre.
    let ground =
        |x: f64, z: f64| (0.4 * (x - 30.0).hypot(z - 50.0)).min(2.0 + 0.8 * (x - 80.0).hypot(z - 50.0)).min(10.0);
    let at = |x: u32, y: u32| ground((f64::from(x) + 0.5) / 2.0, (f64::from(y) + 0.5) / 2.0);
    std::fs::create_dir(project.path("level")).unwrap();
    image::ImageBuffer::from_fn(200, 200, |x, y| image::Luma([(at(x, y) * 6553.5) as u16]))
        .save(project.path("level/t.png"))
        .unwrap();
    image::RgbaImage::from_fn(200, 200, |x, y| image::Rgba([255, 255, 255, if at(x, y) < 6.0 { 255 } else { 0 }]))
        .save(project.path("level/m.png"))
        .unwrap();
    let placed = "level = 6\norigin = [1000, 0]\nextent = [100, 100]";
    project.write("level/a.toml", format!("[[bodies]]\nname = 'all'\nterrain = 't.png'\nheights = [0, 10]\n{placed}\n[[bodies]]\nname = 'one'\nmask = 'm.png'\nbasin = [1030, 50]\n{placed}"));
    project.ok(&format!("bake level/a.toml {FAST}"));
    let asset = project.open("baked/a.json");
    for (x, z) in (0..200).map(|index| (16.0 + f64::from(index % 20) * 1.45, 36.0 + f64::from(index / 20) * 3.1)) {
        let truth = 15.0 - (x - 30.0).hypot(z - 50.0);
        assert!(
            ["all", "one"].iter().all(|name| (body_map(&asset, name, "shore", 0)(1000.0 + x, z) - truth).abs() < 0.3),
            "{x}, {z}"
        );
        assert!((body_map(&asset, "all", "depth", 0)(1000.0 + x, z) - (6.0 - ground(x, z)).max(0.0)).abs() < 0.06);
    }
    for (file, radii) in [("baked/a_all.glb", 250.0), ("baked/a_one.glb", 225.0)] {
        assert!((mesh_area(&project, file) / (PI * radii) - 1.0).abs() < 0.01, "{file}");
    }
    assert!(project.ok("bake baked/a.json").out.contains("up to date"));
    image::GrayImage::new(8, 8).save(project.path("level/m.png")).unwrap();
    project.refuses("bake level/a.toml", 2, &["\"one\"", "m.png", "no white"]);
    project.refuses("bake level/a.toml --set bodies.0.level=-1", 2, &["\"all\"", "raise `level`"]);
}

#[test]
fn a_scene_of_32_long_outlines_bakes() {
    let body = |index: u32| {
        format!(
            "[[bodies]]\npoints = {:?}\n",
            ring(2000, [f64::from(index) * 50.0, 0.0], |angle| 20.0 + (40.0 * angle).sin())
        )
    };
    let project = Project::new();
    project.write("a.toml", format!("resolution = 1\n{}", (0..32).map(body).collect::<String>()));
    project.ok(&format!("bake a.toml {FAST}"));
    assert_eq!(triangles(&project.read("baked/a_body-32.glb")).len(), 1998);
}

#[test]
fn released_scenes_bake_names_stay_text_and_a_re_bake_removes_only_its_own_files() {
    let project = Project::new();
    let scenes = std::fs::read_dir(repository("tests/released/0.1/scenes")).unwrap().map(|entry| entry.unwrap().path());
    for scene in scenes.filter(|path| path.extension().unwrap() == "toml") {
        project.ok(&format!("bake {} -o old {FAST}", scene.display()));
    }
    let body = |name: &str| format!("[[bodies]]\nname = '{name}'\npoints = [[0, 0], [3, 0], [0, 3]]\n");
    project.write("a.toml", ["../\"x\"", "Pond", "pond"].map(body).concat());
    project.ok("bake a.toml --preview");
    let meshes = || project.names("baked").into_iter().filter(|name| name.ends_with("glb")).collect::<Vec<_>>();
    assert_eq!(meshes(), ["a_----x-.glb", "a_Pond.glb", "a_pond-2.glb"]);
    project.write("baked/a_pond-2.glb", "mine");
    project.write("a.toml", body("Pond"));
    project.ok("bake a.toml");
    assert!(meshes() == ["a_Pond.glb"] && project.take_backups("baked").into_values().eq([b"mine"]));
}

#[test]
fn bad_bodies_are_named_with_their_point_and_nothing_is_written() {
    let (project, square) = (Project::new(), "[[bodies]]\nname = 'tarn'\npoints = [[0, 0], [9, 0], [9, 9], [0, 9]]\n");
    let river = |keys: &str| format!("[[rivers]]\nname = 'beck'\n{keys}");
    let path = "path = [[0, 1, 0], [20, 0.5, 0], [40, 0, 0]]";
    for (scene, words) in [
        (square.replace("[9, 0], [9, 9]", "[9, 9], [9, 0]"), &["a.toml:3", "tarn", "crosses itself", "[0, 0]"][..]),
        (format!("{square}islands = [[[20, 1], [22, 1], [22, 3]]]"), &["a.toml:4", "tarn", "outside", "[20, 1]"]),
        (format!("{square}islands = [[[7, 1], [12, 1], [7, 3]]]"), &["island 0", "crosses the outline"]),
        (format!("{square}mask = 'a.png'"), &["tarn", "keep one"]),
        (format!("{square}basin = [1, 1]"), &["tarn", "no `terrain` or `mask`"]),
        (format!("resolution = 0.0001\n{square}"), &["a.toml:1", "tarn", "16384", "resolution = 0.001 would fit"]),
        (river("path = [[1, 2, 3], [1, 2, 3]]"), &["beck", "[1.0, 2.0, 3.0]", "at least 2"]),
        (river("path = [[1, 2, 3], [1, 2]]"), &["rivers.0.path.1", "3 numbers"]),
        (
            river("path = [[0, 0, 0], [40, 0, 0], [40, 0, 30], [20, 0, 30], [20, 0, -30]]"),
            &["beck", "crosses itself", "point 3"],
        ),
        (river(&format!("{path}\nwidth = [4, 0, 4]")), &["a.toml:4", "beck", "width of 0", "point 1"]),
        (river(&format!("{path}\ndepth = [1, 2]")), &["beck", "3 points, but 2 numbers"]),
        (river(&format!("{path}\nrocks = [[5, 0, 0.5], [20, 0, 2.5]]")), &["beck", "rock 1", "dams"]),
        (river(&format!("{path}\nrocks = [[20, -1, 1.2], [20, 1, 1.2]]")), &["beck", "dams"]),
        (river(&format!("{path}\nresolution = 3")), &["beck", "1 m a pixel or less"]),
        ("bodies = []".into(), &["no water"]),
    ] {
        project.write("a.toml", scene);
        project.refuses("bake a.toml", 2, words);
    }
    project.write("a.toml", format!("resolution = 0.002\n{square}"));
    project.refuses("bake a.toml --memory-limit 100", 2, &["100.0 MiB", "resolution = 0.01 would fit"]);
    assert!(project.names("baked").is_empty());
    project.write("a.toml", river(&path.replace("0.5", "1.5")));
    assert!(project.ok("bake a.toml --dry-run").err.contains("river \"beck\" runs uphill by 0.50 m to point 1"));
}
