//! Every generator tiles and loops.

use crate::common::*;

/// The step across the wrap over the largest step inside, along one axis.
fn seam(frames: &[Vec<f64>], [width, height]: [usize; 2], axis: usize) -> f64 {
    let line = |index: usize| -> Vec<f64> {
        let places = (0..[height, width][axis])
            .map(move |along| if axis == 0 { along * width + index } else { index * width + along });
        frames.iter().flat_map(|frame| places.clone().map(|place| frame[place])).collect()
    };
    join(&(0..[width, height][axis]).map(line).collect::<Vec<_>>())[1]
}

/// The last-to-first step over the smallest and over the largest other.
fn join(items: &[Vec<f64>]) -> [f64; 2] {
    let steps: Vec<f64> = items.windows(2).map(|pair| distance(&pair[0], &pair[1])).collect();
    let last = distance(&items[0], &items[items.len() - 1]);
    [last / steps.iter().copied().fold(f64::MAX, f64::min), last / steps.iter().copied().fold(0.0, f64::max)]
}

const LAYERS: [&str; 9] = [
    "kind = 'circular'\ncount = 40\nwavelength = [1.5, 2.5]",
    "kind = 'linear'\nwavelength = 3\nspread = 180\nsharpness = 0.2",
    "kind = 'perlin'\ncells = 3\noctaves = 2",
    "kind = 'perlin'\ncells = 4\noctaves = 1\nstretch = 2.5\ndirection = 37\nridged = true\nflow = 1",
    "kind = 'voronoi'\ncells = 3\nrelax = 2",
    "kind = 'hex'\ncells = 3",
    "kind = 'spectrum'\nwavelength = [1.5, 10]\nspread = 120",
    "kind = 'ripple'\ndrops = 24\npoints = 40\nrate = 24\ndamping = 0.01",
    "kind = 'voronoi'\ncells = 1",
];

#[test]
fn every_generator_tiles_and_loops_at_awkward_sizes() {
    for (layer, size) in LAYERS.iter().flat_map(|layer| [[96, 96], [101, 67], [53, 120]].map(|size| (layer, size))) {
        for (map, extra) in [
            ("height", ""),
            ("normal", ""),
            ("displacement", ""),
            ("caustics", ""),
            ("caustics", "caustics.style = 'lines'"),
        ] {
            if !extra.is_empty() && !layer.contains("voronoi") && !layer.contains("hex") {
                continue;
            }
            let recipe = format!(
                "size = {size:?}\nframes = 24\nduration = 1\nmaps = '{map}'\nsurface.slope = 0.15\nsurface.choppiness = 1\ncaustics.quality = 0.5\n{extra}\n[layers.a]\n{layer}"
            );
            let asset = bake(&recipe);
            let frames: Vec<Vec<f64>> = (0..24).map(|frame| plane(&asset, map, frame, 0)).collect();
            let [over_least, over_most] = join(&frames);
            assert!(over_least > 0.7 && over_most < 1.3, "loop {over_least} {over_most}\n{recipe}");
            assert!(seam(&frames, size, 0) < 1.3 && seam(&frames, size, 1) < 1.3, "seam\n{recipe}");
        }
    }
}

#[test]
fn the_measures_catch_a_cropped_tile_and_a_cut_loop() {
    let asset = bake("preset = 'voronoi'\nsize = 192");
    let frames: Vec<Vec<f64>> = (0..16).map(|frame| plane(&asset, "caustics", frame, 0)).collect();
    let cropped: Vec<Vec<f64>> =
        frames.iter().map(|frame| frame.chunks(192).take(150).flat_map(|row| &row[..140]).copied().collect()).collect();
    assert!(seam(&cropped, [140, 150], 0) > 1.3 && seam(&cropped, [140, 150], 1) > 1.3);
    assert!(join(&frames[..11])[1] > 1.3);
    assert!(join(&[&frames[..], &frames[..1]].concat())[0] < 0.7);
}

#[test]
fn extreme_seeds_and_shapes_bake() {
    for (layer, seed) in LAYERS.iter().flat_map(|layer| [0, u32::MAX].map(|seed| (layer, seed))) {
        for size in ["4", "[4, 97]", "[509, 4]"] {
            let asset = bake(&format!("size = {size}\nseed = {seed}\nmaps = 'height,caustics'\n[layers.a]\n{layer}"));
            assert!(
                ["height", "caustics"]
                    .iter()
                    .all(|map| values(asset.texture(map).unwrap()).iter().all(|value| value.is_finite()))
            );
        }
    }
}
