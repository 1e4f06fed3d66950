//! Caustics against optics, and their styles.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use crate::common::*;

#[test]
fn light_is_conserved_in_every_frame_and_colour() {
    for extra in [
        "",
        "caustics.dispersion = 8",
        "caustics.sun_elevation = 25",
        "caustics.focus = 40",
        "surface.choppiness = 2\ncaustics.motion_blur = 1",
    ] {
        for preset in ["voronoi", "hex", "waves"] {
            let asset = bake(&format!("preset = '{preset}'\nsize = [90, 61]\nframes = 2\n{extra}"));
            for light in values(asset.texture("caustics").unwrap()).chunks(90 * 61) {
                assert!(
                    (mean(light) - 1.0).abs() < 0.005
                        && light.iter().all(|light| *light >= 0.0)
                        && deviation(light) > 0.05
                );
            }
        }
    }
}

/// Follows rays through one sine by angles, in f64.
#[test]
fn one_sine_gives_its_analytic_light() {
    for (focus, elevation) in [(0.5, 90.0), (2.0, 90.0), (0.5, 40.0f64)] {
        let project = Project::new();
        project.write("a.toml", format!(
            "size = [512, 8]\ntile = 2\nmaps = 'caustics'\ncaustics = {{ focus = {focus}, blur = 0, sun_elevation = {elevation} }}\n[layers.a]\nkind = 'linear'\ncount = 1\nvariation = 0\nspread = 0\nsharpness = 0\nwavelength = 1\nratio = 30"
        ));
        project.ok("bake a.toml --format exr");
        let manifest = project.json("baked/a.json");
        let (depth, phase) = (
            manifest["maps"]["caustics"]["depth"].as_f64().unwrap(),
            manifest["surface"]["waves"][0]["phase"].as_f64().unwrap(),
        );
        let amplitude = 1.0 / 60.0;
        assert!((depth * (1.0 - 1.0 / 1.333) * amplitude * TAU * TAU / 2f64.sqrt() / focus - 1.0).abs() < 1e-6);
        let (mut truth, rays, slant) = (vec![0.0; 512], 2_000_000, (90.0 - elevation).to_radians());
        for x in (0..rays).map(|ray| (f64::from(ray) + 0.5) * 2.0 / f64::from(rays)) {
            let (height, slope) = (amplitude * (TAU * (x + phase)).cos(), -amplitude * TAU * (TAU * (x + phase)).sin());
            let angle = slope.atan() + ((slant - slope.atan()).sin() / 1.333).asin();
            let landing = (x + (depth + height) * angle.tan()).rem_euclid(2.0);
            truth[(landing * 256.0) as usize] += (1.0 + slope * slant.tan()) * 512.0 / f64::from(rays);
        }
        let light = plane(&project.open("baked/a.json"), "caustics", 0, 0);
        let error = distance(&light[..512], &truth) / rms(&truth);
        assert!(error < 0.01, "{error} at focus {focus}, elevation {elevation}");
    }
}

#[test]
fn default_frames_move_and_keep_their_contrast_between() {
    for preset in ["voronoi", "hex", "waves"] {
        let asset = bake(&format!("preset = '{preset}'"));
        for frame in 0..16 {
            let [a, b] = [frame, (frame + 1) % 16].map(|frame| plane(&asset, "caustics", frame, 0));
            let halfway: Vec<f64> = a.iter().zip(&b).map(|(a, b)| 0.5 * (a + b)).collect();
            let kept = 2.0 * deviation(&halfway) / (deviation(&a) + deviation(&b));
            assert!(kept > 0.85 && distance(&a, &b) > 0.2 * deviation(&a), "{preset} {kept}");
        }
    }
}

#[test]
fn blue_bends_most_and_the_sun_blurs_by_its_size() {
    let asset = bake("preset = 'hex'\nframes = 1\ncaustics.focus = 0.4\ncaustics.dispersion = 5");
    let [red, green, blue] = [0, 1, 2].map(|channel| deviation(&plane(&asset, "caustics", 0, channel)));
    assert!(red < green && green < blue);
    let light = |keys: &str| {
        plane(&bake(&format!("preset = 'hex'\nframes = 1\ncaustics = {{ depth = 3, {keys} }}")), "caustics", 0, 0)
    };
    // A disc 2° wide, narrowed by the index, 3 m away, at 128 pixels a metre; its σ is half its radius.
    let sigma = 1f64.to_radians() / 1.333 * 3.0 * 128.0 / 2.0;
    assert!(distance(&light("blur = 0, sun_size = 2"), &light(&format!("blur = {sigma}"))) < 1e-4);
}

#[test]
fn motion_blur_is_the_mean_over_the_open_shutter() {
    let sharp = bake("preset = 'voronoi'\nsize = 96\nframes = 64");
    let frames = [14, 15, 16, 17, 18].map(|frame| plane(&sharp, "caustics", frame, 0));
    let truth: Vec<f64> = (0..96 * 96)
        .map(|at| frames.iter().zip([0.125, 0.25, 0.25, 0.25, 0.125]).map(|(frame, weight)| frame[at] * weight).sum())
        .collect();
    let blurred =
        plane(&bake("preset = 'voronoi'\nsize = 96\nframes = 16\ncaustics.motion_blur = 1"), "caustics", 4, 0);
    assert!(distance(&blurred, &truth) < 0.2 * distance(&frames[2], &truth));
}

#[test]
fn lines_have_the_width_asked_for() {
    // A square lattice of 4 × 4 cells, each 64 pixels.
    let cover = |keys: &str| {
        let asset = bake(&format!(
            "size = 256\nmaps = 'caustics'\ncaustics = {{ style = 'lines', glow = 0, rounding = 0, {keys} }}\nlayers.a = {{ kind = 'voronoi', cells = 4, jitter = 0, warp = 0, motion = 0 }}"
        ));
        mean(&plane(&asset, "caustics", 0, 0))
    };
    for (keys, width) in [("line_pixels = 0.5", 0.5f64), ("line_pixels = 3", 3.0), ("line_width = 0.125", 8.0)] {
        assert!((cover(keys) / (1.0 - (1.0 - width / 64.0).powi(2)) - 1.0).abs() < 0.03, "{keys}: {}", cover(keys));
    }
}

#[test]
fn pixel_art_keeps_to_its_palette() {
    let project = Project::new();
    for size in [16, 30, 64] {
        project.ok(&format!("bake --preset pixel --size {size} --set caustics.color.palette=#000,navy,#0080ff,white --set caustics.color.alpha=hard --set caustics.color.dither=0.7"));
        let colours: BTreeSet<[u8; 4]> =
            project.image("baked/pixel_caustics.png").to_rgba8().pixels().map(|pixel| pixel.0).collect();
        assert!(
            colours.len() >= 3
                && colours.is_subset(&BTreeSet::from([[0; 4], [0, 0, 128, 255], [0, 128, 255, 255], [255; 4]])),
            "{colours:?}"
        );
    }
    let manifest = project.json("baked/pixel.json");
    assert_eq!((&manifest["playback"], &manifest["maps"]["caustics"]["unit"]), (&"stepped".into(), &"display".into()));
    let still = bake("preset = 'pixel'\ncaustics.color.dither = 1\nlayers.cells = { motion = 0, warp = 0 }");
    assert_eq!(plane(&still, "caustics", 0, 1), plane(&still, "caustics", 3, 1), "the dither moves");
}

#[test]
fn a_shadow_mask_is_the_inverse_of_an_overlay() {
    let alpha = |invert: bool| {
        plane(
            &bake(&format!(
                "preset = 'hex'\nsize = 64\nframes = 1\ncaustics.color = {{ alpha = 'soft', invert = {invert} }}"
            )),
            "caustics",
            0,
            3,
        )
    };
    assert!(deviation(&alpha(false)) > 0.1);
    assert!(alpha(false).iter().zip(alpha(true)).all(|(light, shadow)| (light + shadow - 1.0).abs() < 1e-6));
}
