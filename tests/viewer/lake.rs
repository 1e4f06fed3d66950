//! The lake, with no land: one L-shaped body and boxes that glow.

use crate::common::*;
use crate::{difference, places, shot, studio};

const ELL: &str = "[[-6, -6], [6, -6], [6, 0], [0, 0], [0, 6], [-6, 6]]";

fn scene(project: &Project, points: &str, body: &str, boxes: &[(&str, &str)]) {
    let boxes: String =
        boxes.iter().map(|(position, keys)| format!("[[boxes]]\nposition = {position}\n{keys}\n")).collect();
    let start = "land.visible = false\ncamera = { position = [-3, 5, 12], target = [-3, 1, 0] }";
    project.write("s.toml", format!("{start}\n[[bodies]]\nname = 'tarn'\nlevel = 1\nfoam = 0\nspecularity = 0\npoints = {points}\n{body}\n{boxes}"));
}

fn view(project: &Project, keys: &str) -> image::RgbImage {
    shot(project, &format!("--scene s.toml --size 320x240 {keys}"))
}

/// Where the camera of `scene` sees a point.
fn projected([x, y, z]: [f64; 3]) -> [f64; 2] {
    let (sin, cos) = 4f64.atan2(12.0).sin_cos();
    let (ahead, up) = (-(y - 5.0) * sin - (z - 12.0) * cos, (y - 5.0) * cos - (z - 12.0) * sin);
    let pixels = 120.0 / 25f64.to_radians().tan() / ahead;
    [160.0 + (x + 3.0) * pixels, 120.0 - up * pixels]
}

const RED: &str = "color = 'red'\nglows = true\nsize = [0.4, 0.4, 0.4]";

fn red(picture: &image::RgbImage) -> Vec<[f64; 2]> {
    places(picture, |[red, green, blue]| red > green + 60 && red > blue + 60)
}

#[test]
fn a_reflection_lands_where_geometry_says_and_nothing_below_is_reflected() {
    let Some(project) = studio() else { return };
    scene(&project, ELL, "distortion = 0", &[("[-2, 2.5, -3]", RED), ("[-4, 0.3, -1]", &RED.replace("red", "lime"))]);
    for tide in [0.0, -0.3] {
        let picture = view(&project, &format!("--show reflection --set water.level={tide}"));
        let mirrored: Vec<[f64; 2]> =
            red(&picture).into_iter().filter(|place| place[1] > projected([-2.0, 1.0, -3.0])[1]).collect();
        let centre = [0, 1].map(|axis| mean(&mirrored.iter().map(|place| place[axis]).collect::<Vec<_>>()));
        assert!(distance(&centre, &projected([-2.0, 2.0 * (1.0 + tide) - 2.5, -3.0])) < 0.7, "{centre:?}");
        assert!(places(&picture, |[red, green, blue]| green > red + 60 && green > blue + 60).is_empty());
    }
}

#[test]
fn water_fills_a_concave_outline_however_it_is_typed_and_no_more() {
    let Some(project) = studio() else { return };
    let pictures =
        [ELL, "[[-6, 6], [0, 6], [0, 3], [0, 0], [6, 0], [6, 0], [6, -6], [-6, -6], [-6, 6]]"].map(|points| {
            scene(&project, points, "", &[]);
            view(&project, "--show normals")
        });
    assert!(difference(&pictures[0], &pictures[1]) < 0.05);
    for (x, z) in (-5..4).flat_map(|x| (-7..4).map(move |z| (f64::from(x) + 0.5, f64::from(z) + 0.5))) {
        let [column, row] = projected([x, 1.0, z]).map(|at| at as u32);
        let is_water = pictures[0].get_pixel_checked(column, row).map(|pixel| pixel[2] > 100);
        assert!(is_water.is_none_or(|is_water| is_water == (z > -6.0 && (x < 0.0 || z < 0.0))), "{x}, {z}");
    }
}

#[test]
fn a_pixel_that_an_edge_halves_mixes_both_sides() {
    let Some(project) = studio() else { return };
    scene(&project, ELL, "", &[("[1, 4, -0.1]", "color = 'red'\nglows = true\nsize = [2, 4, 0.2]")]);
    let picture = view(&project, "");
    let [top, bottom] = [5.8, 2.6].map(|y| projected([2.0, y, 0.0]));
    let edge = |row: u32| top[0] + (bottom[0] - top[0]) * (f64::from(row) + 0.5 - top[1]) / (bottom[1] - top[1]);
    let halved: Vec<u32> =
        (top[1] as u32..bottom[1] as u32).filter(|row| (edge(*row).fract() - 0.5).abs() < 0.2).collect();
    assert!(halved.len() > 10);
    for row in halved {
        let [inside, mixed, outside] = [-1.0, 0.0, 1.0].map(|step| picture[((edge(row) + step) as u32, row)][2]);
        assert!(inside + 10 < mixed && mixed + 10 < outside, "{row}: {inside}, {mixed}, {outside}");
    }
}

#[test]
fn the_shadow_flag_works() {
    let Some(project) = studio() else { return };
    scene(&project, ELL, "opacity = 1\ncolor = 'teal'", &[("[-3, 12, 1]", "size = [3, 0.2, 3]")]);
    let [with, without] =
        [true, false].map(|flag| view(&project, &format!("--set sky.sun_elevation=90 --set bodies.0.shadows={flag}")));
    let darkening = |point: [f64; 3]| {
        let place = projected(point).map(|at| at as u32).into();
        i32::from(without[place][1]) - i32::from(with[place][1])
    };
    assert!(darkening([-3.0, 1.0, 1.0]) > 15 && darkening([-3.0, 1.0, -4.5]) == 0);
}

#[test]
fn at_full_distortion_no_clear_colour_shows_and_nothing_in_front_is_refracted() {
    let Some(project) = studio() else { return };
    scene(
        &project,
        "[[-90, -20], [90, -20], [90, 90], [-90, 90]]",
        "distortion = 1\nopacity = 0",
        &[("[-3, 3.6, 7]", RED)],
    );
    assert!(
        places(&view(&project, "--show reflection"), |[_, green, blue]| green < 40 && blue < 60).len()
            <= 2 * red(&view(&project, "--show reflection")).len()
    );
    let [bent, straight] =
        [1, 0].map(|distortion| red(&view(&project, &format!("--set bodies.0.distortion={distortion}"))));
    assert!(straight.len() > 100 && bent.iter().all(|place| straight.iter().any(|other| distance(place, other) < 1.2)));
}

#[test]
fn images_serve_as_normal_maps_and_skybox() {
    let Some(project) = studio() else { return };
    // Tilted to the right; a quarter turn makes that +z, which is shown as low green. Still water takes 0.6 of the slope.
    image::RgbImage::from_pixel(4, 4, image::Rgb([204, 128, 230])).save(project.path("tilt.png")).unwrap();
    image::RgbImage::from_pixel(8, 4, image::Rgb([255, 0, 0])).save(project.path("sky.png")).unwrap();
    scene(
        &project,
        ELL,
        "normal_1 = 'tilt.png'\nnormal_2 = 'tilt.png'\nrotation_1 = 90\nrotation_2 = 90\nskybox = 'sky.png'",
        &[],
    );
    assert!(distance(&view(&project, "--show normals")[(160, 120)].0.map(f64::from), &[128.0, 75.0, 244.0]) < 2.0);
    assert!(red(&view(&project, "--show reflection")).len() > 5000);
    scene(&project, ELL, "normal_2 = 'lost.png'", &[]);
    project.refuses("view --scene s.toml --screenshot a.png", 2, &["tarn", "lost.png"]);
    shot(&project, &format!("--scene {} --size 32x18", repository("examples/lake.toml").display()));
}

#[test]
fn bad_outlines_name_their_body() {
    let project = Project::new();
    for (points, words) in [
        ("[[0, 0], [4, 4], [4, 0], [0, 4]]", "crosses"),
        ("[[0, 0], [1, 1], [0, 0]]", "at least 3"),
        ("[[0, 0], [1, 1], [2, 2]]", "no area"),
    ] {
        scene(&project, points, "", &[]);
        project.refuses("view --scene s.toml --screenshot a.png", 2, &["tarn", "s.toml:8", words]);
    }
    project.write("s.toml", "version = 2");
    project.refuses("view --scene s.toml --screenshot a.png", 2, &["newer"]);
}

#[test]
fn mangled_scenes_never_panic() {
    let (project, mut dice) = (Project::new(), Dice(3));
    let example = std::fs::read_to_string(repository("examples/lake.toml")).unwrap();
    let bare: String = example.lines().filter(|line| !line.starts_with('#')).map(|line| format!("{line}\n")).collect();
    for round in 0..200 {
        project.write("s.toml", mangled(&bare, &mut dice));
        let mut command = project.command("view --scene s.toml --size 8x8 --screenshot a.png");
        // Most stop once they are checked, for want of an adapter; drawing them all would be slow.
        let outcome = outcome(if round % 12 == 0 { &mut command } else { command.env("WGPU_BACKEND", "noop") });
        assert!(outcome.code <= 2 && outcome.code >= 0, "{}\n{}", outcome.err, project.text("s.toml"));
    }
}

#[test]
fn the_mask_is_white_only_under_a_body() {
    let Some(project) = studio() else { return };
    scene(&project, ELL, "", &[]);
    for ([x, y, z], share) in [([-3, 0, -3], 1.0), ([-3, 1, -3], 0.5), ([-3, 2, -3], 0.0), ([3, 0, 3], 0.0)] {
        let keys = format!("--show mask --set camera.position={x},{y},{z} --set camera.target={x},{y},-9");
        let white = places(&view(&project, &keys), |[red, ..]| red > 128).len();
        assert_eq!(white as f64 / (320.0 * 240.0), share, "{keys}");
    }
}

#[test]
fn bodies_of_any_size_show_water_and_the_camera_starts_above_the_ground() {
    let Some(project) = studio() else { return };
    let body = |[x, z, width, length]: [f64; 4], level: f64| {
        let points = [[x, z], [x + width, z], [x + width, z + length], [x, z + length]];
        format!("[[bodies]]\npoints = {points:?}\nlevel = {level}\ncolor = 'red'\nopacity = 1\nfoam = 0\n")
    };
    let lake = body([-15.0, -15.0, 30.0, 30.0], 0.0);
    for (bodies, [x, z, width]) in [
        (lake.clone() + &body([2000.0, 0.0, 30.0, 30.0], 0.0), [2015.0, 15.0, 30.0]),
        (body([0.0, 0.0, 4.0, 400.0], 0.0), [2.0, 123.0, 4.0]),
        (body([0.0, 0.0, 5.0, 5.0], 0.0), [2.5, 2.5, 5.0]),
        (lake + &body([-10.0, 25.0, 12.0, 12.0], 20.0), [0.0, 0.0, 30.0]),
    ] {
        project.write("s.toml", &bodies);
        // The picture spans 0.7 of the body's width.
        let above = format!(
            "--size 64x64 --set camera.position={x},{},{z} --set camera.target={x},0,{}",
            0.75 * width,
            z - 0.01
        );
        assert!(red(&shot(&project, &format!("--scene s.toml {above}"))).len() > 64 * 60, "{bodies}");
        assert!(red(&view(&project, "")).len() > 30, "{bodies}");
    }
    project.write("s.toml", "bodies = []");
    let is_grass = |[red, green, blue]: [i32; 3]| green > red && green > blue + 20;
    assert!(places(&view(&project, ""), is_grass).len() > 320 * 60);
}

#[test]
fn a_river_is_drawn_on_its_slope_and_as_wide_as_it_is() {
    let Some(project) = studio() else { return };
    let start = "land.visible = false\ncamera = { position = [-3, 5, 12], target = [-3, 1, 0] }";
    project.write("s.toml", format!("{start}\n[[rivers]]\npath = [[-9, 2, 0], [3, 0, 0]]\nwidth = 2"));
    let picture = view(&project, "--show normals");
    for (x, z) in [-7.0, -3.0, 1.0].into_iter().flat_map(|x| [-1.8, -0.6, 0.6, 1.8].map(|z: f64| (x, z))) {
        let [column, row] = projected([x, (3.0 - x) / 6.0, z]).map(|at| at as u32);
        assert_eq!(picture[(column, row)][2] > 100, z.abs() < 1.0, "{x}, {z}");
    }
}
