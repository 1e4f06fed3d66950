//! Endless water, from its decoded files, against physics and the manifest's formula. And foam lace.

use std::f64::consts::TAU;

use rustfft::num_complex::Complex64;
use waterbake::{Asset, Band};

use crate::common::*;

/// The bands of a bake, played in f64 as the manifest's documentation says.
struct Sea {
    asset: Asset,
    side: usize,
    choppiness: f64,
}

impl Sea {
    fn bake(recipe: &str, flags: &str) -> Self {
        let project = Project::new();
        project.write("a.toml", recipe);
        project.ok(&format!("bake a.toml --endless {flags}"));
        project.ok("check baked/a.json");
        let (asset, manifest) = (project.open("baked/a.json"), project.json("baked/a.json"));
        assert_eq!(manifest["format"], 2);
        Self { side: asset.manifest().size[0], choppiness: manifest["surface"]["choppiness"].as_f64().unwrap(), asset }
    }

    fn bands(&self) -> impl Iterator<Item = (usize, &Band)> {
        self.asset.manifest().bands.iter().enumerate()
    }

    /// One band's wave from the channels that hold its real and imaginary part.
    fn wave(&self, map: &str, channels: [usize; 2], (index, band): (usize, &Band), place: [f64; 2], t: f64) -> f64 {
        let [x, y] = [0, 1].map(|axis| (place[axis] - band.drift[axis] * t) / band.tile * self.side as f64 - 0.5);
        let [real, imaginary] = channels.map(|channel| {
            let texels = self.asset.texture(map).unwrap().plane(index, channel).unwrap();
            let wrapped = |at: f64| at.rem_euclid(self.side as f64) as usize;
            let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
                .map(|(right, down)| (x.floor() + right, y.floor() + down));
            corners
                .map(|(u, v)| {
                    (1.0 - (u - x).abs())
                        * (1.0 - (v - y).abs())
                        * f64::from(texels[wrapped(v) * self.side + wrapped(u)])
                })
                .iter()
                .sum::<f64>()
        });
        real * (band.omega * t).cos() + imaginary * (band.omega * t).sin()
    }

    fn slope(&self, axis: usize, place: [f64; 2], t: f64) -> f64 {
        self.bands().map(|band| self.wave("band_slope", [axis, 2 + axis], band, place, t)).sum()
    }

    /// Where the water of a rest position is: along x, along y and up.
    fn position(&self, rest: [f64; 2], t: f64) -> [f64; 3] {
        let shift = |axis: usize| {
            self.bands()
                .map(|band| self.wave("band_slope", [axis, 2 + axis], band, rest, t) / band.1.wavenumber)
                .sum::<f64>()
        };
        let height = self.bands().map(|band| self.wave("band_height", [0, 1], band, rest, t)).sum();
        [rest[0] + self.choppiness * shift(0), rest[1] + self.choppiness * shift(1), height]
    }

    fn significant_height(&self) -> f64 {
        4.0 * self
            .bands()
            .map(|(index, _)| rms(&plane(&self.asset, "band_height", index, 0)).powi(2))
            .sum::<f64>()
            .sqrt()
    }

    /// Each wave vector and complex amplitude in two channels of a band.
    fn spectrum(&self, map: &str, channels: [usize; 2], (index, band): (usize, &Band)) -> Vec<([f64; 2], Complex64)> {
        let [real, imaginary] = channels.map(|channel| plane(&self.asset, map, index, channel));
        let field = real.into_iter().zip(imaginary).map(|(real, imaginary)| Complex64::new(real, imaginary));
        spectrum(field.collect(), self.side)
            .into_iter()
            .map(|(crests, wave)| (crests.map(|crests| TAU * crests / band.tile), wave))
            .collect()
    }

    /// The slope-weighted RMS error of wave speed, in water of this depth.
    fn speed_error(&self, depth: f64) -> f64 {
        let (mut error, mut total) = (0.0, 0.0);
        for (index, band) in self.bands() {
            for ([kx, ky], wave) in self.spectrum("band_height", [0, 1], (index, band)).into_iter().skip(1) {
                let k = kx.hypot(ky);
                let truth = ((9.81 * k + 7.4e-5 * k.powi(3)) * (k * depth).tanh()).sqrt();
                error += k
                    * k
                    * wave.norm_sqr()
                    * ((band.omega + band.drift[0] * kx + band.drift[1] * ky) / truth - 1.0).powi(2);
                total += k * k * wave.norm_sqr();
            }
        }
        (error / total).sqrt()
    }

    /// The slopes' largest correlation with themselves 5 to 600 s later, over all places, at steps of 7 ms.
    fn greatest_likeness(&self) -> f64 {
        let mut powers = vec![Complex64::ZERO; 1 << 19];
        for (index, band) in self.bands() {
            for ([kx, ky], wave) in self.spectrum("band_height", [0, 1], (index, band)) {
                let cycles = ((band.omega + band.drift[0] * kx + band.drift[1] * ky) * 3600.0 / TAU).round() as i64;
                powers[cycles.rem_euclid(1 << 19) as usize] += (kx * kx + ky * ky) * wave.norm_sqr();
            }
        }
        rustfft::FftPlanner::new().plan_fft_forward(powers.len()).process(&mut powers);
        powers[powers.len() / 720..powers.len() / 6].iter().map(|sum| sum.re / powers[0].re).fold(0.0, f64::max)
    }

    /// The correlation of the slopes with those at another place and time.
    fn correlation(&self, offset: [f64; 2], t: f64) -> f64 {
        let (mut product, mut square) = (0.0, 0.0);
        for (index, place) in places(900).enumerate() {
            let here = self.slope(index % 2, place, 0.0);
            product += here * self.slope(index % 2, [place[0] + offset[0], place[1] + offset[1]], t);
            square += here * here;
        }
        product / square
    }
}

fn places(count: u32) -> impl Iterator<Item = [f64; 2]> {
    (0..count).map(|index| [0.754_877_7, 0.569_840_3].map(|stride| 900.0 * (stride * f64::from(index)).fract() - 450.0))
}

#[test]
fn significant_heights_match_theory_and_the_flipbook() {
    let (alpha, peak) = (0.076 * (100.0f64 / (50e3 * 9.81)).powf(0.22), 22.0 * (9.81f64 * 9.81 / 5e5).cbrt());
    for (keys, expected) in [
        ("model = 'pierson-moskowitz'", 22.0 / 9.81),
        ("fetch = 50000", 4.0 * (0.305 * alpha).sqrt() * 9.81 / (peak * peak)),
    ] {
        let ratio = Sea::bake(&format!("layers.a = {{ kind = 'spectrum', wind = 10, {keys} }}"), "")
            .significant_height()
            / expected;
        println!("{keys}: {ratio:.3} of theory");
        assert!((ratio - 1.0).abs() < 0.05, "{keys}: {ratio}");
    }
    for kind in ["linear", "circular"] {
        let recipe = format!("tile = 40\nlayers.a = {{ kind = '{kind}', count = 60, sharpness = 0, wavelength = 1 }}");
        let flipbook = 4.0 * rms(&plane(&bake(&recipe), "height", 0, 0));
        assert!((Sea::bake(&recipe, "").significant_height() / flipbook - 1.0).abs() < 0.15, "{kind}");
    }
}

#[test]
fn waves_keep_their_speed_in_deep_and_shallow_water_and_as_ripples() {
    for (recipe, depth) in [
        ("preset = 'ocean'", 100.0),
        ("preset = 'storm'", 100.0),
        ("preset = 'sea'", 100.0),
        ("preset = 'ocean'\nlayers.wind.spread = 180", 100.0),
        ("preset = 'ocean'\nlayers.wind.depth = 1", 1.0),
        ("layers.a = { kind = 'spectrum', wavelength = [0.004, 0.1] }", 100.0),
    ] {
        let sea = Sea::bake(recipe, "--format exr");
        println!("{recipe:?}: speed error {:.3}", sea.speed_error(depth));
        assert!(sea.speed_error(depth) < 0.12 && sea.speed_error(0.001) > 0.2, "{recipe}");
    }
    assert!(Sea::bake("preset = 'ocean'\nbands.count = 2", "--format exr").speed_error(100.0) > 0.12);
}

#[test]
fn every_format_holds_the_same_sea_whose_slope_is_the_gradient_of_its_height() {
    let truth = bake("preset = 'ocean'\nendless = true");
    for flags in [
        "",
        "--gutter 2 --preview",
        "--format exr --layout frames",
        "--format ktx2 --layout array --mips",
        "--format dds --compress bc",
        "--target godot",
        "--target three",
        "--target unity --format dds",
    ] {
        let sea = Sea::bake("preset = 'ocean'", flags);
        for band in sea.bands() {
            let [read, baked] = [&sea.asset, &truth].map(|asset| plane(asset, "band_height", band.0, 1));
            assert!(distance(&read, &baked) < 0.02 * rms(&baked), "{flags}");
            for axis in [0, 1] {
                let pairs = sea.spectrum("band_height", [0, 1], band).into_iter().zip(sea.spectrum(
                    "band_slope",
                    [axis, 2 + axis],
                    band,
                ));
                let (errors, slopes): (Vec<f64>, Vec<f64>) = pairs
                    .map(|((k, height), (_, slope))| ((Complex64::I * k[axis] * height - slope).norm(), slope.norm()))
                    .unzip();
                assert!(rms(&errors) < 0.05 * rms(&slopes), "{flags}");
            }
        }
    }
}

#[test]
fn it_repeats_once_an_hour_and_nowhere() {
    let sea = Sea::bake("preset = 'ocean'", "--format ktx2");
    let later = (0..1600).map(|step| sea.correlation([0.0; 2], 5.0 + 0.372 * f64::from(step))).fold(0.0, f64::max);
    let tiles = sea.bands().flat_map(|(_, band)| (1..=4).map(|count| band.tile * f64::from(count)));
    let elsewhere = tiles.map(|apart| sea.correlation([apart, 0.0], 0.0)).fold(0.0, f64::max);
    println!(
        "correlation: {later:.3} later, {elsewhere:.3} elsewhere, {:.4} in an hour",
        sea.correlation([0.0; 2], 3600.0)
    );
    assert!(later < 0.3 && elsewhere < 0.35 && sea.correlation([0.0; 2], 3600.0) > 0.999);
    let one = Sea::bake("preset = 'ocean'\nbands = { count = 1, wavelength = [10, 20] }", "");
    assert!(one.correlation([one.asset.manifest().bands[0].tile, 0.0], 0.0) > 0.99);
}

#[test]
fn no_spectrum_comes_back_within_ten_minutes() {
    let mut recipes = ["preset = 'ocean'", "preset = 'storm'"].map(String::from).to_vec();
    for model in
        ["model = 'pierson-moskowitz'", "fetch = 5000", "spread = 180", "spread = 5", "direction = 45", "depth = 2"]
    {
        recipes.extend([2, 6, 15].map(|wind| format!("layers.a = {{ kind = 'spectrum', wind = {wind}, {model} }}")));
    }
    for recipe in recipes {
        let likeness = Sea::bake(&recipe, "--format exr").greatest_likeness();
        println!("{recipe}: {likeness:.3}");
        assert!(likeness < 0.25, "{recipe}: {likeness}");
    }
    let one = Sea::bake("layers.a = { kind = 'linear', count = 1, wavelength = 3 }", "--format exr");
    assert!(one.greatest_likeness() > 0.9);
}

#[test]
fn queries_find_the_displaced_surface_and_its_motion() {
    for preset in ["ocean", "storm", "sea"] {
        let (sea, t) = (Sea::bake(&format!("preset = '{preset}'"), "--format exr"), 86_401.3);
        let (mut errors, mut velocities, mut truths) = (Vec::new(), Vec::new(), Vec::new());
        for rest in places(2000) {
            let [[x, y, height], before, after] = [0.0, -0.005, 0.005].map(|step| sea.position(rest, t + step));
            errors.push((f64::from(sea.asset.height(x, y, t).unwrap()) - height).abs() / sea.significant_height());
            velocities.extend(sea.asset.velocity(x, y, t).unwrap().map(f64::from));
            truths.extend([0, 1, 2].map(|axis| (after[axis] - before[axis]) / 0.01));
        }
        errors.sort_by(f64::total_cmp);
        println!("{preset}: height error {:.4} RMS, {:.4} at the 99th percentile", rms(&errors), errors[1980]);
        assert!(rms(&errors) < 0.005 && errors[1900] < 0.01, "{preset}");
        assert!(distance(&velocities, &truths) < 0.12 * rms(&truths), "{preset}");
    }
    let sea = Sea::bake("preset = 'ocean'\nsurface.choppiness = 0", "--format exr");
    for place @ [x, y] in places(50) {
        let [along_x, along_y, up] = sea.asset.normal(x, y, 7.0).unwrap().map(f64::from);
        assert!(distance(&[-along_x / up, -along_y / up], &[0, 1].map(|axis| sea.slope(axis, place, 7.0))) < 1e-4);
    }
    assert!(sea.asset.height(f64::NAN, 1e300, f64::INFINITY).unwrap().is_finite());
}

#[test]
fn a_flipbooks_water_moves_in_circles() {
    let asset = bake(
        "size = 64\ntile = 4\nframes = 64\nduration = 1\nmaps = 'displacement'\nsurface.choppiness = 1\nlayers.a = { kind = 'linear', count = 1, variation = 0, spread = 0, sharpness = 0, wavelength = 2, ratio = 20 }",
    );
    for [x, y] in places(20) {
        let [along, across, up] = asset.velocity(x, y, 0.3).unwrap();
        assert!((f64::from(along.hypot(up)) / (0.05 * TAU) - 1.0).abs() < 0.02 && across.abs() < 1e-4);
    }
}

#[test]
fn the_ocean_is_small_and_fine_and_other_layers_are_refused() {
    let project = Project::new();
    let outcome = project.ok("bake --preset ocean --endless --format ktx2 --layout array --mips");
    assert!(outcome.err.is_empty() && outcome.out.contains("GPU memory: 2.0 MiB"), "{}{}", outcome.err, outcome.out);
    assert!(project.contents("baked").values().map(Vec::len).sum::<usize>() < 5 << 19);
    for (preset, metres) in [("ocean", 0.1), ("storm", 0.2)] {
        let finest = bake(&format!("preset = '{preset}'\nendless = true")).manifest().bands.last().unwrap().clone();
        assert!(finest.wavelength[0] < metres + 0.0001 && finest.slope_variance > 1e-3);
    }
    for (range, words) in [("0.001,10000", "16 bits"), ("1000,2000", "flat")] {
        assert!(
            project
                .ok(&format!("bake --preset ocean --endless -o odd --set bands.wavelength={range}"))
                .err
                .contains(words)
        );
    }
    project.refuses("bake --preset river --endless", 2, &["layers.current", "`spectrum`"]);
    project.refuses("bake --preset ocean --maps band_slope", 2, &["--endless"]);
    assert!(project.ok("bake --preset sea --endless --frames 9 --dry-run").err.contains("`frames`"));
    project.write(
        "baked/ocean.json",
        project.text("baked/ocean.json").replacen("\"tile\": 3", "\"tile\": 6", 1).replacen(
            "\"tile\": 2",
            "\"tile\": 6",
            1,
        ),
    );
    assert!(project.run("check baked/ocean.json").out.contains("FAULT band_slope gradient"));
}

#[test]
fn normal_mips_record_the_slope_variance_that_they_lose() {
    let project = Project::new();
    project.ok("normals --preset lake --size 256");
    let lost = project.open("baked/lake-normals.json").manifest().maps["normal"].slope_variance.clone();
    // The last mip is flat, so it has lost all of the preset's RMS slope of 0.2 or less.
    let [x, y] =
        slopes(&plane(&bake("preset = 'lake'\nsize = 256\nmaps = 'height'"), "height", 0, 0), [256; 2], 4.0 / 256.0);
    assert!(lost.len() == 9 && lost[0] == 0.0 && lost.is_sorted());
    assert!((lost[8] / (rms(&x).powi(2) + rms(&y).powi(2)) - 1.0).abs() < 0.2, "{lost:?}");
}

#[test]
fn lace_covers_the_share_asked_for_at_any_size_and_beside_any_bake() {
    let project = Project::new();
    for flags in [
        "--preset foam --size 24",
        "--preset foam --size 300x120",
        "--preset ocean --endless --maps lace",
        "--preset pool --size 64 --maps height,lace",
    ] {
        project.ok(&format!("bake {flags} --name a"));
        project.ok("check baked/a.json");
        let lace = values(project.open("baked/a.json").texture("lace").unwrap());
        for share in (0..=20).map(|step| f64::from(step) / 20.0) {
            let covered = lace.iter().filter(|lace| **lace > 1.0 - share).count() as f64 / lace.len() as f64;
            assert!((covered - share).abs() < 0.01, "{flags}: {covered} for {share}");
        }
    }
}

#[test]
fn rain_keeps_its_contrast_between_frames() {
    let asset = bake("preset = 'rain'");
    for frame in 0..64 {
        let [a, b] = [frame, (frame + 1) % 64].map(|frame| plane(&asset, "normal", frame, 0));
        let halfway: Vec<f64> = a.iter().zip(&b).map(|(a, b)| 0.5 * (a + b)).collect();
        let kept = 2.0 * deviation(&halfway) / (deviation(&a) + deviation(&b));
        assert!(kept >= 0.9, "{kept} after frame {frame}");
    }
}
