//! The tile and the pool.

use crate::common::*;
use crate::{difference, places, shot, studio};

#[test]
fn the_tile_shows_the_files_own_pixels_with_no_line_at_its_borders() {
    let Some(project) = studio() else { return };
    project.ok("caustics --size 64 --frames 4 --gutter 2");
    let atlas = project.image("baked/voronoi_caustics.png").to_luma8();
    let frame =
        |index: u32, x: u32, y: u32| f64::from(atlas[(index % 2 * 68 + 2 + x % 64, index / 2 * 68 + 2 + y % 64)][0]);
    // Halfway from the last frame to the first.
    for (keys, share) in [("", 0.5), ("--set tile.stepped=true --set tile.nearest=true", 0.0)] {
        let picture =
            shot(&project, &format!("baked/voronoi.json --size 192x192 --time 0.875 --set tile.repeat=3 {keys}"));
        assert!(
            picture.enumerate_pixels().all(|(x, y, pixel)| (f64::from(pixel[0])
                - frame(3, x, y) * (1.0 - share)
                - frame(0, x, y) * share)
                .abs()
                <= 1.5),
            "{keys}"
        );
    }
    // Magnified and minified, the border must look like the same place in the middle of a tile.
    for size in [250, 48] {
        let view = |keys: &str| {
            shot(
                &project,
                &format!("small/pool.json --size {size}x{size} --set tile.repeat=8 --set tile.zoom=4 {keys}"),
            )
        };
        let (plain, marked) = (view(""), view("--set tile.borders=true"));
        let largest_step = |picture: &image::RgbImage, columns: std::ops::Range<u32>| {
            columns
                .map(|x| {
                    (4..size / 2 - 4)
                        .map(|y| u32::from(picture[(x, y)][0].abs_diff(picture[(x + 1, y)][0])))
                        .sum::<u32>()
                })
                .max()
                .unwrap()
        };
        let ratio = |picture: &image::RgbImage| {
            f64::from(largest_step(picture, size / 2 - 2..size / 2 + 1))
                / f64::from(largest_step(picture, 3..size / 2 - 3))
        };
        assert!(ratio(&plain) < 1.25 && ratio(&marked) > 1.25, "{size}: {} {}", ratio(&plain), ratio(&marked));
    }
}

#[test]
fn the_tile_is_lit_from_where_the_light_stands_and_shows_a_chosen_mip() {
    let Some(project) = studio() else { return };
    let view = |keys: &str| shot(&project, &format!("small/pool.json --size 64x64 --set tile.repeat=1 {keys}"));
    let (lit, asset) = (view("--set tile.lit=true --set tile.light_direction=90"), project.open("small/pool.json"));
    let downhill = &slopes(&plane(&asset, "height", 0, 0), [64; 2], 1.0)[1];
    assert!(lit.pixels().zip(downhill).map(|(pixel, slope)| f64::from(pixel[1]) * -slope).sum::<f64>() > 0.0);
    let smallest = view("--set tile.mip=6");
    assert!(smallest.pixels().all(|pixel| *pixel == smallest[(0, 0)]) && difference(&smallest, &view("")) > 10.0);
}

#[test]
fn the_figure_is_clear_above_the_water_and_tinted_and_bent_below() {
    let Some(project) = studio() else { return };
    let view = |keys: &str| shot(&project, &format!("--scene pool --size 320x180 --set pool.figure=0.5,0.5 {keys}"));
    let outline = |picture: &image::RgbImage| places(picture, |pixel| pixel == [0x3b, 0x23, 0x40]);
    let (plain, red, straight, low) =
        (view(""), view("--set water.color=red"), view("--set pool.refraction=0"), view("--set water.level=-0.6"));
    let dry = outline(&plain);
    let waist = dry.iter().map(|place| place[1] as u32).max().unwrap();
    // Slices behind it would tint some of its upper half; at low water the same pixels are dry, and more below them.
    assert!(dry.len() > 50 && dry == outline(&red) && dry == outline(&straight));
    assert!(outline(&low).starts_with(&dry) && outline(&low).len() > dry.len() + 30);
    let legs = |picture: &image::RgbImage| image::imageops::crop_imm(picture, 154, waist + 3, 12, 10).to_image();
    assert!(difference(&legs(&plain), &legs(&red)) > 20.0, "not tinted");
    assert!(difference(&legs(&plain), &legs(&straight)) > 5.0, "not bent");
    project.refuses("view --scene pool --set pool.stiffness=0.6 --screenshot a.png", 2, &["0.5"]);
}

#[test]
fn a_tile_set_is_shown_as_an_island() {
    let Some(project) = studio() else { return };
    project.ok("tiles --size 16 --land red");
    let picture = shot(&project, "baked/tiles.json --size 320x240");
    let land = places(&picture, |[red, green, blue]| red > green + 150 && red > blue + 150);
    let water = places(&picture, |[red, _, blue]| blue > red + 80);
    assert!(land.len() > 5000 && water.len() > 5000, "{} and {}", land.len(), water.len());
}
