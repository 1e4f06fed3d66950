//! The sea: its mask against the CPU, and its waterline.

use crate::common::*;
use crate::{difference, places, shot, studio};

/// Looking along -z from a near plane 1 m ahead and 2 m high.
fn camera([x, y, z]: [f64; 3], level: f64) -> String {
    format!(
        "--scene sea --size 160x120 --time 0.4 --set camera.near=1 --set camera.fov=90 --set water.level={level} --set camera.position={x},{y},{z} --set camera.target={x},{y},{}",
        z - 1.0
    )
}

#[test]
fn the_mask_agrees_with_the_cpu_and_leaves_no_gap() {
    let Some(project) = studio() else { return };
    project.ok("bake --preset sea --size 256 --frames 4 --duration 1");
    project.ok("bake --preset ocean --size 128 --frames 4 --duration 6");
    for (names, level, [x, z]) in
        [(&["sea"][..], 0.0, [0.0, 0.0]), (&["sea"], -40.0, [3.3e6, -7.7e6]), (&["ocean", "sea"], 12.0, [20.0, 9.0])]
    {
        let assets: Vec<_> = names.iter().map(|name| project.open(&format!("baked/{name}.json"))).collect();
        let height =
            |x: f64| level + assets.iter().map(|asset| f64::from(asset.height(x, z - 1.0, 0.4).unwrap())).sum::<f64>();
        for rise in [-0.6, 0.0, 0.5] {
            let y = height(x) + rise;
            let flags =
                names.iter().map(|name| format!("baked/{name}.json ")).collect::<String>() + &camera([x, y, z], level);
            let [mask, normals] = ["mask", "normals"].map(|show| shot(&project, &format!("{flags} --show {show}")));
            for column in 0..160 {
                let line = 60.0 - 60.0 * (height(x + (f64::from(column) - 79.5) / 60.0) - y);
                let dry = (0..120).filter(|&row| mask[(column, row)][0] == 0).count() as f64;
                assert!((dry - line).abs() < 0.8, "{names:?}: {dry} for {line}");
                // From above, the mesh must reach the line from the dry side; from below, from the wet side.
                let beside = (line + if rise > 0.0 { -1.5 } else { 1.5 }) as u32;
                assert!(
                    rise == 0.0 || normals[(column, beside)][2] > 60,
                    "{names:?}: a gap in column {column} at {rise}"
                );
            }
        }
    }
}

#[test]
fn the_picture_is_the_same_at_any_level() {
    let Some(project) = studio() else { return };
    let [zero, sunk] = [0.0, -5000.0]
        .map(|level| shot(&project, &format!("small/pool.json {}", camera([1.0, level + 0.2, 2.0], level))));
    assert!(difference(&zero, &sunk) < 0.1);
}

#[test]
fn snells_window_is_97_degrees_wide() {
    let Some(project) = studio() else { return };
    project.write("flat.toml", "size = 8");
    let picture = shot(
        &project,
        "flat.toml --scene sea --size 200x200 --set sky.weather=overcast --set camera.fov=120 --set camera.position=0,-1,0 --set camera.target=0,9,0",
    );
    let threshold = (i32::from(picture[(100, 100)][0]) + i32::from(picture[(2, 100)][0])) / 2;
    let radius = (places(&picture, |[red, ..]| red > threshold).len() as f64 / std::f64::consts::PI).sqrt();
    assert!(((radius / 100.0 * 60f64.to_radians().tan()).atan().to_degrees() - 48.6).abs() < 1.5, "{radius}");
}

#[test]
fn foam_shows_and_a_still_is_scrolled_and_distant_water_is_calm() {
    let Some(project) = studio() else { return };
    project.ok("bake --preset storm --size 128 --frames 1 --duration 9");
    project.ok("bake --preset storm --size 128 --frames 1 --duration 9 --maps height,normal -o bare");
    let above =
        "--scene sea --size 160x120 --set sky.weather=overcast --set camera.position=0,90,0 --set camera.target=0,0,-1";
    let [foamy, bare, later] = ["baked/storm.json", "bare/storm.json", "bare/storm.json --time 5"]
        .map(|asset| shot(&project, &format!("{asset} {above}")));
    assert!(places(&foamy, |[red, ..]| red > 130).len() > 100 && places(&bare, |[red, ..]| red > 130).is_empty());
    assert!(difference(&bare, &later) > 0.3);
    // Mips average the waves away, or the horizon would shimmer.
    let normals = shot(
        &project,
        "small/pool.json --scene sea --size 160x120 --show normals --set camera.position=0,2,0 --set camera.target=0,2,-1",
    );
    let roughness =
        |row: u32| deviation(&(0..160).map(|column| f64::from(normals[(column, row)][0])).collect::<Vec<_>>());
    assert!(roughness(62) < 0.2 * roughness(118));
}

#[test]
fn endless_water_is_drawn_where_the_cpu_says_and_its_horizon_does_not_sparkle() {
    let Some(project) = studio() else { return };
    project.ok("bake --preset ocean --endless --format ktx2 --mips");
    let asset = project.open("baked/ocean.json");
    for [x, z] in [[0.0, 0.0], [31.0, 7.0], [3.3e6, -7.7e6]] {
        let height = |x: f64| f64::from(asset.height(x, z - 1.0, 0.4).unwrap());
        let mask = shot(&project, &format!("baked/ocean.json {} --show mask", camera([x, height(x), z], 0.0)));
        for column in 0..160 {
            let line = 60.0 - 60.0 * (height(x + (f64::from(column) - 79.5) / 60.0) - height(x));
            // A pixel is 1.7 cm, and the line is rounded to one: 1% of the waves' height is 0.8 cm.
            assert!(
                ((0..120).filter(|&row| mask[(column, row)][0] == 0).count() as f64 - line).abs() < 0.95,
                "{column}"
            );
        }
    }
    let view = "baked/ocean.json --scene sea --size 320x180 --set camera.position=0,30,0 --set camera.target=0,30,-1 --set sky.sun_azimuth=0 --set sky.sun_elevation=8";
    let [now, soon, calm] =
        ["", "--time 0.03", "--set sea.wave_height=0"].map(|flags| shot(&project, &format!("{view} {flags}")));
    let strip = |picture: &image::RgbImage, left: u32| image::imageops::crop_imm(picture, left, 93, 20, 6).to_image();
    assert!(difference(&strip(&now, 150), &strip(&soon, 150)) < 1.5, "it sparkles");
    assert!(difference(&strip(&now, 150), &strip(&now, 20)) > 30.0, "no glitter path");
    assert!(difference(&now, &calm) > 3.0);
    let [first, second] =
        [0, 1].map(|time| shot(&project, &format!("--preset ocean --endless --size 64x64 --time {time}")));
    assert!(difference(&first, &second) > 10.0, "the tile does not move");
}

#[test]
fn a_coast_has_its_land_and_surf_that_follows_the_swell() {
    let Some(project) = studio() else { return };
    write_island(&project);
    let view = "island.toml --size 160x160 --set sky.weather=overcast --set camera.position=-170,120,0 --set camera.target=-170,0,-1";
    let [rough, calm] = [1.6, 0.1].map(|height| shot(&project, &format!("{view} --set ocean.swell.height={height}")));
    let white = |picture| places(picture, |[red, _, blue]| red > 150 && blue >= red).len();
    assert!(white(&rough) > 100 + 3 * white(&calm), "{} and {}", white(&rough), white(&calm));
    let ([sea, _, sea_blue], [sand, _, sand_blue]) = (calm[(5, 80)].0, calm[(125, 80)].0);
    assert!(sea < sea_blue && sand > sand_blue);
}

#[test]
fn a_springs_lake_shows_on_its_terrain_with_and_without_an_ocean() {
    let Some(project) = studio() else { return };
    write_island(&project);
    let coast = project.text("island.toml");
    let land = coast.split("[ocean]").next().unwrap();
    let view = "island.toml --size 64x64 --set camera.position=4,60,-42 --set camera.target=4,0,-43";
    let [dry, wet, alone] = [coast.clone(), coast.clone() + SPRING, land.to_owned() + SPRING].map(|scene| {
        project.write("island.toml", scene);
        shot(&project, view)
    });
    let blue = |picture| places(picture, |[red, _, blue]| blue > red + 15).len();
    assert!(blue(&wet).min(blue(&alone)) > 800 + blue(&dry), "{}, {} and {}", blue(&dry), blue(&wet), blue(&alone));
}
