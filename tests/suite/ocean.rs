//! Spectral oceans against published results, and foam.

use std::f64::consts::TAU;

use rustfft::num_complex::Complex64;

use crate::common::*;

fn sea(tile: f64, keys: &str) -> waterbake::Asset {
    bake(&format!(
        "size = 384\ntile = {tile}\nframes = 2\nduration = 600\nmaps = 'height'\nlayers.a = {{ kind = 'spectrum', depth = 5000, {keys} }}"
    ))
}

fn significant_height(asset: &waterbake::Asset) -> f64 {
    4.0 * rms(&values(asset.texture("height").unwrap()))
}

#[test]
fn significant_heights_match_theory() {
    let (wind, g) = (10.0f64, 9.81);
    // Goda's fit for a JONSWAP spectrum with γ = 3.3: m₀ = 0.305 α g² / ωₚ⁴.
    let (alpha, peak) = (0.076 * (wind * wind / (50e3 * g)).powf(0.22), 22.0 * (g * g / (wind * 50e3)).cbrt());
    let jonswap = 4.0 * (0.305 * alpha).sqrt() * g / (peak * peak);
    for (keys, expected) in [
        ("model = 'pierson-moskowitz'", 0.22 * wind * wind / g),
        ("model = 'phillips', spread = 180", 0.18 * wind * wind / g),
        ("model = 'jonswap', fetch = 50000, swell = 0.6", jonswap),
        ("model = 'tma', fetch = 50000", jonswap),
    ] {
        let measured = significant_height(&sea(1000.0, &format!("wind = 10, {keys}")));
        assert!((measured / expected - 1.0).abs() < 0.05, "{keys}: {measured} for {expected}");
    }
    let shallow = bake(
        "size = 384\ntile = 500\nmaps = 'height'\nlayers.a = { kind = 'spectrum', model = 'tma', wind = 10, fetch = 50000, depth = 3 }",
    );
    assert!((0.3..0.7).contains(&(significant_height(&shallow) / jonswap)));
}

#[test]
fn the_peak_has_the_right_wavelength_direction_and_speed() {
    let asset = bake(
        "size = 256\ntile = 800\nframes = 64\nduration = 48\nmaps = 'height'\nlayers.a = { kind = 'spectrum', wind = 10, fetch = 50000, direction = 120, spread = 15 }",
    );
    let [now, next] =
        [0, 1].map(|frame| spectrum(plane(&asset, "height", frame, 0).iter().map(Complex64::from).collect(), 256));
    let strongest = (0..now.len())
        .filter(|&index| now[index].0[1] > 0.0)
        .max_by(|&a, &b| now[a].1.norm().total_cmp(&now[b].1.norm()))
        .unwrap();
    let ([kx, ky], peak) = (now[strongest].0, 22.0 * (9.81f64 * 9.81 / 5e5).cbrt());
    assert!((TAU * kx.hypot(ky) / 800.0 / (peak * peak / 9.81) - 1.0).abs() < 0.08);
    assert!((ky.atan2(kx).to_degrees() - 120.0).abs() < 6.0);
    // A wave that travels along k falls behind in phase.
    assert!((-(next[strongest].1 / now[strongest].1).arg() / 0.75 / peak - 1.0).abs() < 0.08);
}

#[test]
fn bands_add_up_to_the_whole_sea() {
    let [long, short, whole] = ["[4, 50]", "[0.5, 4]", "[0.5, 50]"]
        .map(|band| plane(&sea(40.0, &format!("wavelength = {band}")), "height", 0, 0));
    assert!(distance(&whole, &long.iter().zip(&short).map(|(a, b)| a + b).collect::<Vec<_>>()) < 1e-5);
}

#[test]
fn a_short_loop_is_reported() {
    let warns = |duration: f64| {
        let plan = waterbake::Recipe::preset("ocean").unwrap().set("duration", duration).unwrap().plan().unwrap();
        plan.warnings().iter().any(|warning| warning.contains("too short"))
    };
    assert!(warns(1.0) && !warns(6.0));
}

#[test]
fn foam_is_born_on_crests_and_fades_in_a_closed_loop() {
    let asset = bake("preset = 'ocean'\nsize = 128\nframes = 96\nfoam.lifetime = 2");
    let frames: Vec<Vec<f64>> = (0..96).map(|frame| plane(&asset, "foam", frame, 0)).collect();
    let steps: Vec<f64> = (0..96).map(|frame| distance(&frames[frame], &frames[(frame + 1) % 96])).collect();
    assert!(steps[95] > 0.0 && steps[95] < 1.1 * steps[..95].iter().copied().fold(0.0, f64::max));
    assert!((mean(&frames[0]) / mean(&frames[95]) - 1.0).abs() < 0.1, "the loop starts bare");

    let still = |keys: &str| bake(&format!("preset = 'ocean'\nsize = 128\nframes = 1\n{keys}"));
    let (trailing, fresh) = (still("foam.lifetime = 2"), still("foam.lifetime = 0"));
    assert!(distance(&plane(&trailing, "foam", 0, 0), &frames[0]) < 0.15 * rms(&frames[0]), "a still has other foam");
    let (born, heights) = (plane(&fresh, "foam", 0, 0), plane(&fresh, "height", 0, 0));
    assert!(mean(&born) > 0.0 && mean(&frames[0]) > 2.0 * mean(&born));
    assert!(
        born.iter().zip(&heights).map(|(foam, height)| foam * height).sum::<f64>() / born.iter().sum::<f64>()
            > rms(&heights)
    );
    assert_eq!(rms(&plane(&still("surface.choppiness = 0.2"), "foam", 0, 0)), 0.0);
}

#[test]
fn displacement_lies_within_its_stated_bounds() {
    let project = Project::new();
    for format in ["png", "exr"] {
        project.ok(&format!("heightmap --preset ocean --size 64 --frames 4 --maps displacement --format {format}"));
        let asset = project.open("baked/ocean.json");
        for (channel, [low, high]) in
            asset.manifest().maps["displacement"].bounds.clone().unwrap().into_iter().enumerate()
        {
            let all: Vec<f64> = (0..4).flat_map(|frame| plane(&asset, "displacement", frame, channel)).collect();
            assert!(
                (all.iter().copied().fold(0.0, f64::min) - low).abs() < 1e-3
                    && (all.iter().copied().fold(0.0, f64::max) - high).abs() < 1e-3
            );
        }
    }
}
