//! Heights and normals against their formulas.

#[path = "../plain/waves.rs"]
mod plain;

use std::f64::consts::TAU;

use crate::common::*;

fn error_of(recipe: &str, frames: &[usize]) -> f64 {
    let asset = bake(&format!("maps = 'height'\n{recipe}"));
    let waves = plain::Waves::of(&json(&asset));
    let error = |&frame: &usize| {
        let truth = waves.frame(frame as f64 / asset.manifest().frames as f64);
        distance(&plane(&asset, "height", frame, 0), &truth) / rms(&truth)
    };
    frames.iter().map(error).fold(0.0, f64::max)
}

#[test]
fn heights_match_the_formula() {
    for (sharpness, pixels) in [(0.0, 20.0), (0.6, 20.0), (0.6, 300.0), (0.75, 64.0), (0.9, 64.0)] {
        for (kind, frames) in [("circular", 1), ("circular", 19), ("linear", 3)] {
            let recipe = format!(
                "size = [321, 200]\ntile = 3.21\nframes = {frames}\nduration = 2\n[layers.a]\nkind = '{kind}'\ncount = 6\nsharpness = {sharpness}\nwavelength = {}\n{}",
                pixels / 99.0,
                if kind == "linear" { "variation = 0\nspread = 180" } else { "" }
            );
            let error = error_of(&recipe, &[0, frames - 1]);
            assert!(error < 0.005, "{error} for {recipe}");
        }
    }
}

#[test]
fn the_sea_preset_matches_the_formula_and_has_its_waves() {
    let recipe = "preset = 'sea'\nsize = 256\ntile = 2.5\nsurface.choppiness = 0\nlayers.chop.count = 25\nlayers.waves.count = 5";
    assert!(error_of(recipe, &[0]) < 0.005);
    let manifest = json(&bake("preset = 'sea'\nsize = 8\nframes = 64"));
    let (waves, duration) = (manifest["surface"]["waves"].as_array().unwrap(), manifest["duration"].as_f64().unwrap());
    assert_eq!(waves.len(), 320);
    assert!((3600.0 / duration - (3600.0 / duration).round()).abs() < 1e-6);
    for wave in waves {
        let wavelength = wave["wavelength"].as_f64().unwrap();
        assert!((wavelength / wave["height"].as_f64().unwrap() - 7.0).abs() < 1e-9);
        assert_eq!(
            wave["cycles"].as_f64().unwrap(),
            ((9.81 * TAU / wavelength).sqrt() / TAU * duration).round().max(1.0)
        );
    }
    assert_eq!(waves.iter().map(|wave| wave["cycles"].as_u64().unwrap()).max(), Some(8));
}

#[test]
fn detail_fades_only_below_two_pixels() {
    let one = |pixels: f64| {
        let asset = bake(&format!(
            "size = 120\ntile = 120\n[layers.a]\nkind = 'linear'\ncount = 1\nvariation = 0\nspread = 0\nsharpness = 0\nwavelength = {pixels}"
        ));
        rms(&plane(&asset, "height", 0, 0)) / (pixels / 14.0 / 2f64.sqrt())
    };
    assert!((one(2.5) - 1.0).abs() < 1e-3);
    assert_eq!(one(1.5), 0.0);
    assert_eq!(rms(&plane(&bake("size = 32\n[layers.a]\nkind = 'circular'"), "height", 0, 0)), 0.0);
}

#[test]
fn the_slope_asked_for_is_the_slope_baked() {
    for (recipe, slope) in [
        ("preset = 'sea'\nsurface.choppiness = 0", 0.25),
        ("preset = 'waves'", 0.1),
        ("[layers.a]\nkind = 'perlin'\nslope = 0.3\nstretch = 3\ndirection = 30", 0.3),
        ("[layers.a]\nkind = 'perlin'\nridged = true", 0.2),
        ("[layers.a]\nkind = 'voronoi'", 0.08),
        ("surface.slope = 0.05\n[layers.a]\nkind = 'spectrum'\nwavelength = [0.2, 5]", 0.05),
    ] {
        let asset = bake(&format!("size = 768\nframes = 1\nmaps = 'height'\n{recipe}"));
        let [x, y] = slopes(&plane(&asset, "height", 0, 0), [768; 2], asset.manifest().tile[0] / 768.0);
        let measured = rms(&x).hypot(rms(&y));
        assert!((measured / slope - 1.0).abs() < 0.1, "{measured} for {recipe}");
    }
}

#[test]
fn normals_match_the_slope_of_the_height() {
    for preset in ["sea", "perlin", "pool"] {
        let asset = bake(&format!("preset = '{preset}'\nsize = [1024, 640]\nframes = 1\nmaps = ['height', 'normal']"));
        let [x, y] = slopes(&plane(&asset, "height", 0, 0), [1024, 640], asset.manifest().tile[0] / 1024.0);
        let [right, up, out] = [0, 1, 2].map(|channel| plane(&asset, "normal", 0, channel));
        let ratio =
            |part: &[f64], sign: f64| part.iter().zip(&out).map(|(part, out)| sign * part / out).collect::<Vec<_>>();
        assert!(distance(&ratio(&right, -1.0), &x) < 0.04 * rms(&x), "{preset}");
        assert!(distance(&ratio(&up, 1.0), &y) < 0.04 * rms(&y), "{preset}");
    }
}

#[test]
fn a_choppy_sine_is_a_trochoid_along_either_axis() {
    for direction in [0, 90] {
        let asset = bake(&format!(
            "size = 256\ntile = 4\nmaps = ['height', 'displacement']\nsurface.choppiness = 1.5\n[layers.a]\nkind = 'linear'\ncount = 1\nvariation = 0\nspread = 0\nsharpness = 0\nwavelength = 2\ndirection = {direction}"
        ));
        // Circular orbits of radius a·choppiness make the pointed profile with q = k·a·choppiness, less its q/2.
        let (mut manifest, q) = (json(&asset), TAU / 14.0 * 1.5);
        manifest["surface"]["waves"][0]["sharpness"] = q.into();
        let truth: Vec<f64> =
            plain::Waves::of(&manifest).frame(0.0).iter().map(|height| height - q / 2.0 / 7.0).collect();
        assert!(distance(&plane(&asset, "height", 0, 0), &truth) < 0.003 * rms(&truth));
        let sideways = rms(&plane(&asset, "displacement", 0, if direction == 0 { 0 } else { 2 }));
        assert!((sideways / rms(&plane(&asset, "displacement", 0, 1)) - 1.5).abs() < 1e-3);
    }
}

#[test]
fn folded_water_stays_finite_and_is_reported() {
    let asset = bake(
        "preset = 'sea'\nsize = 200\nmaps = ['height', 'normal', 'caustics', 'foam']\nsurface.slope = 'off'\nsurface.choppiness = 3",
    );
    assert!(asset.warnings().iter().any(|warning| warning.contains("folds")));
    assert!(
        ["height", "normal", "caustics", "foam"]
            .iter()
            .all(|map| values(asset.texture(map).unwrap()).iter().all(|value| value.is_finite()))
    );
    assert!(!plane(&asset, "height", 0, 0).contains(&0.0), "a hole");
}

#[test]
fn the_water_does_not_change_with_size() {
    for preset in ["calm", "voronoi", "perlin", "ocean", "rain"] {
        let [small, large] = [256, 768].map(|size| {
            bake(&format!("preset = '{preset}'\nsize = {size}\nframes = 1\nduration = 1\nmaps = 'height'"))
        });
        assert_eq!(json(&small)["surface"], json(&large)["surface"]);
        let heights = plane(&large, "height", 0, 0);
        let centres: Vec<f64> =
            (0..256 * 256).map(|index| heights[(index / 256 * 3 + 1) * 768 + index % 256 * 3 + 1]).collect();
        assert!(distance(&plane(&small, "height", 0, 0), &centres) < 0.02 * rms(&centres), "{preset}");
    }
}

#[test]
fn a_new_layer_leaves_the_others_as_they_were() {
    let (a, b) = ("[layers.m]\nkind = 'linear'\n", "[layers.b]\nkind = 'perlin'\n");
    let [a, b, both] =
        [a, b, &format!("{b}{a}")].map(|layers| plane(&bake(&format!("size = 64\n{layers}")), "height", 0, 0));
    assert!(distance(&both, &a.iter().zip(&b).map(|(a, b)| a + b).collect::<Vec<_>>()) < 1e-6);
}

#[test]
fn normal_longest_leaves_out_the_swell() {
    let layer = |name: &str, wavelength: f64| {
        format!(
            "[layers.{name}]\nkind = 'linear'\nvariation = 0\nsharpness = 0\nratio = 90\nwavelength = {wavelength}\n"
        )
    };
    let normals = |recipe: String| plane(&bake(&format!("size = 128\n{recipe}")), "normal", 0, 0);
    let (short, both) = (layer("short", 0.5), layer("short", 0.5) + &layer("long", 3.0));
    assert!(distance(&normals(format!("normal.longest = 1\n{both}")), &normals(short.clone())) < 1e-4);
    assert!(distance(&normals(both), &normals(short)) > 0.01);
}

#[test]
fn a_splash_spreads_and_fades() {
    let asset = bake("preset = 'ripple'");
    assert!(!asset.manifest().loops && !asset.manifest().tiles);
    let strengths: Vec<f64> = (0..64).map(|frame| rms(&plane(&asset, "height", frame, 0))).collect();
    assert!(strengths[63] < 0.1 * strengths.iter().copied().fold(0.0, f64::max));
    let radius = |frame: usize| {
        let row = &plane(&asset, "height", frame, 0)[128 * 256 + 128..][..128];
        (0..128).max_by(|&a, &b| row[a].abs().total_cmp(&row[b].abs())).unwrap() as f64
    };
    // √K points a step, 80 steps a second, 2 pixels a point.
    assert!(((radius(48) - radius(16)) / (0.5 * 80.0 * 0.75 * 2.0) - 1.0).abs() < 0.12);
}

#[test]
fn look_ups_filter_and_cross_fade_like_a_gpu() {
    let asset = bake("preset = 'pool'\ntile = 2\nsize = 100\nframes = 4\nduration = 2\nmaps = ['height', 'normal']");
    let [first, last] = [0, 3].map(|frame| plane(&asset, "height", frame, 0));
    assert!((f64::from(asset.height(0.07, 0.11, 0.0).unwrap()) - first[5 * 100 + 3]).abs() < 1e-7);
    // On the seam, halfway from the last frame to the first, a day later.
    let expected = (first[500] + first[599] + last[500] + last[599]) / 4.0;
    assert!((f64::from(asset.height(-4.0, 0.11, 86_401.75).unwrap()) - expected).abs() < 1e-7);
    let [_, along_y, up] = asset.normal(0.07, 0.11, 0.0).unwrap();
    assert!((f64::from(-along_y / up) - (first[603] - first[403]) / 0.04).abs() < 0.02);
    assert!(asset.height(f64::NAN, f64::INFINITY, f64::NAN).unwrap().is_finite());
}
