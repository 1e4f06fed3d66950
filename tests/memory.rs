//! The memory estimate, against an allocator that counts. It has a program to itself, since the count is the process's.

mod common;

use common::{Dice, Project};
use peak_alloc::PeakAlloc;
use waterbake::{Control, Recipe};

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

const LAYERS: [&str; 11] = [
    "kind = 'circular'",
    "kind = 'circular'\ncount = 20000\nreach = 1",
    "kind = 'linear'",
    "kind = 'perlin'\noctaves = 1",
    "kind = 'voronoi'",
    "kind = 'voronoi'\ncells = 24\nrelax = 1",
    "kind = 'hex'\ncells = 12",
    "kind = 'spectrum'\nwavelength = [0.01, 10]",
    "kind = 'ripple'\npoints = 200\nrate = 30",
    "kind = 'ripple'\ndrops = 5\nrate = 30",
    "kind = 'image'\nfiles = 'a.png'",
];
const MAPS: [&str; 6] = [
    "height",
    "height,normal",
    "normal,normal2",
    "caustics",
    "displacement,foam",
    "height,normal,caustics,displacement,foam",
];
const EXTRAS: [&str; 10] = [
    "",
    "surface.choppiness = 1",
    "surface.choppiness = 1\nnormal.longest = 1",
    "caustics.dispersion = 2\noutput.preview = true",
    "caustics.motion_blur = 0.2\ncaustics.color.alpha = 'soft'",
    "output = { format = 'exr', layout = 'frames' }",
    "output = { format = 'ktx2', layout = 'array', mips = true }",
    "output = { format = 'dds', mips = true, gutter = 4 }",
    "output.target = 'godot'",
    "output.layout = 'frames'",
];

/// The peak of a bake to files, and its estimate.
fn measure(project: &Project, recipe: &str, threads: usize, limit: u64) -> [f64; 2] {
    project.write("a.toml", recipe);
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
        let plan = Recipe::open(project.path("a.toml")).unwrap().plan_within(limit).unwrap();
        ALLOCATOR.reset_peak_usage();
        plan.write(Project::new().path("out"), &Control::new()).unwrap();
        [ALLOCATOR.peak_usage() as f64, plan.peak_memory() as f64]
    })
}

#[test]
fn the_peak_stays_under_the_estimate_and_a_quarter() {
    let (project, mut dice, mut ratios) = (Project::new(), Dice(5), Vec::new());
    image::GrayImage::from_fn(500, 300, |x, y| image::Luma([(x + y) as u8 / 2])).save(project.path("a.png")).unwrap();
    for _ in 0..std::env::var("WATERBAKE_MEMORY_ROUNDS").map_or(40, |rounds| rounds.parse().unwrap()) {
        let (size, frames) = *dice.pick(&[("128", 16), ("[640, 256]", 6), ("512", 8), ("1024", 1), ("768", 3)]);
        let (maps, extra, layer, threads) =
            (dice.pick(&MAPS), dice.pick(&EXTRAS), dice.pick(&LAYERS), *dice.pick(&[1, 2, 5, 16]));
        let recipe =
            format!("size = {size}\nframes = {frames}\nduration = 0.5\nmaps = '{maps}'\n{extra}\n[layers.a]\n{layer}");
        let [peak, estimate] = measure(&project, &recipe, threads, 4 << 30);
        ratios.push((peak / estimate, format!("{threads} threads: {}", recipe.replace('\n', "; "))));
    }
    ratios.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("{:#?}", &ratios[..6]);
    assert!(ratios[0].0 < 1.25 && ratios[ratios.len() / 2].0 > 0.3);

    for recipe in [
        "preset = 'sea'\nendless = true\nsize = 512",
        "preset = 'storm'\nendless = true\nsize = 512",
        "preset = 'foam'",
    ] {
        let [peak, estimate] = measure(&project, recipe, 5, 4 << 30);
        assert!(peak < 1.25 * estimate, "{recipe}: {peak} for {estimate}");
    }
    common::write_island(&project);
    let [peak, estimate] =
        measure(&project, &project.text("island.toml").replace("= 6", "= 3").replace("true", "false"), 2, 4 << 30);
    assert!((0.6..1.25).contains(&(peak / estimate)), "a coast: {peak} for {estimate}");
    let cells = "preset = 'voronoi'\nsize = 128\nlayers.cells.cells = 60";
    for limit in [4 << 30, 56 << 20] {
        let [peak, estimate] = measure(&project, cells, 16, limit);
        assert!(peak < 1.25 * estimate && estimate <= limit as f64 && peak < 150e6, "{peak} for {estimate}");
    }
}
