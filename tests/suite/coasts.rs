//! The swell on a terrain, as `query` gives it, against exact solutions.

use std::f64::consts::{PI, TAU};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustfft::num_complex::Complex64;
use waterbake::{Control, Error, Recipe};

use crate::common::*;

const PERIOD: f64 = 8.0;
const MOMENTS: usize = 32;

/// Linear theory's wavenumber and group speed, by bisection.
fn linear(depth: f64) -> (f64, f64) {
    let (omega, mut range) = (TAU / PERIOD, [0.0, 10.0]);
    for _ in 0..60 {
        let k: f64 = 0.5 * (range[0] + range[1]);
        range[usize::from(9.81 * k * (k * depth).tanh() > omega * omega)] = k;
    }
    (range[0], omega / range[0] * (0.5 + range[0] * depth / (2.0 * range[0] * depth).sinh()))
}

fn bake_regular(project: &Project, terrain: &str, height: f64, direction: f64) {
    let swell = format!("regular = true, height = {height}, period = {PERIOD}, direction = {direction}");
    project.write("a.toml", format!("{terrain}[ocean]\nwaves = 'none'\nswell = {{ {swell} }}"));
    project.ok("bake a.toml");
}

/// At each position: the height from crest to trough, and the phase of the first harmonic.
fn waves(project: &Project, positions: &[[f64; 2]]) -> Vec<(f64, Complex64)> {
    let moments = |&[x, z]: &[f64; 2]| (0..MOMENTS).map(move |moment| [x, z, PERIOD * moment as f64 / MOMENTS as f64]);
    let wave = |rows: &[Vec<f64>]| {
        let [low, high] = [f64::min, f64::max].map(|pick| rows.iter().map(|row| row[0]).reduce(pick).unwrap());
        let turned = |(moment, row): (usize, &Vec<f64>)| row[0] * Complex64::cis(TAU * moment as f64 / MOMENTS as f64);
        (high - low, rows.iter().enumerate().map(turned).sum())
    };
    query(project, "baked/a.json", &positions.iter().flat_map(moments).collect::<Vec<_>>())
        .chunks(MOMENTS)
        .map(wave)
        .collect()
}

/// It rises by 1 in 40 towards +x, from a floor at 12 m.
fn plane_beach(project: &Project) -> String {
    terrain(project, [[-560.0, -200.0], [60.0, 200.0]], 2.0, |x, _| (x / 40.0).max(-12.0))
}

#[test]
fn on_a_plane_beach_it_turns_by_snells_law_and_shoals_by_linear_theory() {
    let (project, open) = (Project::new(), linear(12.0));
    for degrees in [30.0, -45.0f64] {
        bake_regular(&project, &plane_beach(&project), 0.3, degrees);
        for (depth, z) in [10.0, 6.0, 4.0, 2.5].into_iter().flat_map(|depth| [-150.0, 0.0, 150.0].map(|z| (depth, z))) {
            let (x, (k, group_speed)) = (-40.0 * depth, linear(depth));
            let found = waves(&project, &[[x, z], [x - 4.0, z], [x + 4.0, z], [x, z - 4.0], [x, z + 4.0]]);
            let heading = (found[4].1 / found[3].1).arg().atan2((found[2].1 / found[1].1).arg());
            let snell = (degrees.to_radians().sin() * open.0 / k).asin();
            let height = 0.3 * (open.1 * degrees.to_radians().cos() / (group_speed * snell.cos())).sqrt();
            println!(
                "{degrees}° at {depth} m, z {z}: {:.2}° off, height {:.3} of theory's",
                (heading - snell).to_degrees(),
                found[0].0 / height
            );
            assert!((heading - snell).abs() < 3f64.to_radians() && (found[0].0 / height - 1.0).abs() < 0.06);
        }
    }
}

#[test]
fn it_heads_for_a_beach_that_has_a_drop_behind_it() {
    let project = Project::new();
    let beach = terrain(&project, [[-60.0, -60.0], [60.0, 60.0]], 2.0, |x, _| if x > 55.0 { -20.0 } else { x / 20.0 });
    project.write("a.toml", format!("{beach}[ocean]\nwaves = 'none'"));
    project.ok("bake a.toml");
    let manifest: serde_json::Value = serde_json::from_str(&project.text("baked/a.json")).unwrap();
    assert!(manifest["coast"]["swell"][0]["wavevector"][0].as_f64().unwrap() > 0.05);
}

#[test]
fn it_breaks_where_it_outgrows_the_depth_and_runs_up_the_sand() {
    let project = Project::new();
    bake_regular(&project, &plane_beach(&project), 1.5, 20.0);
    let depths = [2.0, 1.6, 1.2, 0.9, 0.6];
    for (depth, (height, _)) in depths.iter().zip(waves(&project, &depths.map(|depth| [-40.0 * depth, 0.0]))) {
        println!("at {depth} m, height over depth is {:.2}", height / depth);
        assert!((0.4..1.0).contains(&(height / depth)));
    }
    let column = |x: f64, column: usize| -> Vec<f64> {
        let moments: Vec<_> = (0..MOMENTS).map(|moment| [x, 0.0, 0.25 * moment as f64]).collect();
        query(&project, "baked/a.json", &moments).iter().map(|row| row[column]).collect()
    };
    assert!(mean(&column(-50.0, 8)) > 0.3 && mean(&column(-250.0, 8)) == 0.0, "foam");
    assert!(mean(&column(-50.0, 5)) > 0.2, "the surf carries things ashore");
    let wet = |x: f64| column(x, 0).iter().filter(|height| height.is_finite()).count();
    assert!((4..MOMENTS - 4).contains(&wet(2.0)) && wet(40.0) == 0, "swash: {} and {}", wet(2.0), wet(40.0));
}

/// The height behind a wall along x = 0, z < 0, over that of a wave towards +x. Penney and Price, 1952.
fn sommerfeld(k: f64, [x, z]: [f64; 2]) -> f64 {
    let fresnel = |end: f64| {
        let integral: Complex64 =
            (0..4000).map(|step| Complex64::cis(0.5 * PI * (end * (f64::from(step) + 0.5) / 4000.0).powi(2))).sum();
        0.5 + Complex64::new(0.5, -0.5) * integral * end / 4000.0
    };
    let (distance, angle) = (x.hypot(z), z.atan2(x));
    let reach = 2.0 * (k * distance / PI).sqrt();
    (Complex64::cis(k * x) * fresnel(reach * (0.5 * angle).sin())
        + Complex64::cis(-k * x) * fresnel(-reach * (0.5 * angle).cos()))
    .norm()
}

#[test]
fn behind_a_breakwater_it_is_sommerfelds_solution() {
    let project = Project::new();
    let wall = terrain(&project, [[-200.0, -500.0], [400.0, 300.0]], 1.0, |x, z| {
        if x.abs() <= 1.0 && z <= 0.0 { 3.0 } else { -10.0 }
    });
    bake_regular(&project, &wall, 0.3, 0.0);
    let positions =
        [[100.0, 0.0], [200.0, 0.0], [300.0, 0.0], [200.0, -60.0], [150.0, -150.0], [250.0, -250.0], [250.0, 110.0]];
    for (position, (height, _)) in positions.into_iter().zip(waves(&project, &positions)) {
        let exact = sommerfeld(linear(10.0).0, position);
        println!("at {position:?}: {:.3}, and exactly {exact:.3}", height / 0.3);
        assert!((height / 0.3 - exact).abs() < 0.04);
    }
    let before: Vec<[f64; 2]> = (0..20).map(|step| [-20.0 - 2.0 * f64::from(step), -250.0]).collect();
    let [least, most] =
        [f64::min, f64::max].map(|pick| waves(&project, &before).iter().map(|wave| wave.0 / 0.3).reduce(pick).unwrap());
    assert!(least < 0.45 && most > 1.6, "the wall reflects: {least} to {most}");
}

/// Four standard deviations of the surface at a position in the island's water.
fn significant_height(project: &Project, [x, z]: [f64; 2]) -> f64 {
    let rows =
        query(project, "baked/island.json", &(0..600).map(|step| [x, z, 1.37 * f64::from(step)]).collect::<Vec<_>>());
    4.0 * deviation(&rows.iter().map(|row| row[0]).collect::<Vec<_>>())
}

#[test]
fn the_island_has_a_calm_cove_a_dry_hollow_and_no_seam() {
    let project = Project::new();
    write_island(&project);
    project.ok("bake island.toml");
    let (open, cove) = (significant_height(&project, [-900.0, 0.0]), significant_height(&project, [165.0, -135.0]));
    assert!(cove < 0.2 * open, "{cove} m in the cove, {open} m outside");
    assert!(significant_height(&project, [-60.0, 95.0]).is_nan() && significant_height(&project, [70.0, 0.0]).is_nan());
    // Across each edge of the terrain and of the maps, no step is larger than a wave's own slope gives.
    for [x, z] in [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]] {
        let line: Vec<_> =
            (0..6000).map(|step| 450.0 + 0.05 * f64::from(step)).map(|metres| [x * metres, z * metres, 3.0]).collect();
        let rows = query(&project, "baked/island.json", &line);
        assert!(rows.windows(2).all(|pair| (pair[0][0] - pair[1][0]).abs() < 0.05), "towards {x}, {z}");
        assert!(rows[0][1] > 10.0 && rows[5999][1].is_nan(), "only the terrain has a depth");
    }
}

#[test]
fn the_swell_has_its_height_and_comes_in_sets_with_no_dead_lull() {
    let project = Project::new();
    write_island(&project);
    project.ok("bake island.toml --set ocean.waves=none");
    assert!((significant_height(&project, [-2000.0, 0.0]) / 1.6 - 1.0).abs() < 0.03);
    let rows = query(
        &project,
        "baked/island.json",
        &(0..2400).map(|step| [-2000.0, 0.0, 0.25 * f64::from(step)]).collect::<Vec<_>>(),
    );
    let heights: Vec<f64> = rows.iter().map(|row| row[0]).collect();
    let crests = || heights.chunks(36).map(|wave| wave.iter().copied().fold(0.0, f64::max));
    let [least, most] = [f64::min, f64::max].map(|pick| crests().reduce(pick).unwrap());
    assert!(least > 0.2 && most > 2.0 * least, "crests from {least} to {most} m");
    let change = |lag: usize| distance(&heights[lag..][..1200], &heights[..1200]);
    assert!((8..1200).all(|lag| change(lag) > 0.05 * rms(&heights)), "it repeats within five minutes");
}

#[test]
fn its_bytes_are_the_same_on_any_threads_and_a_new_look_does_not_solve_again() {
    let project = Project::new();
    write_island(&project);
    project.ok("bake island.toml --preview --threads 1 -o one");
    project.ok("bake island.toml --preview --threads 5 -o five");
    assert!(
        project.contents("one") == project.contents("five")
            && project.image("one/island_coast_preview.png").width() > 200
    );
    let look = "--preview --set water.color=#204060 --set ocean.waves=storm";
    assert!(project.ok(&format!("bake island.toml {look} -o one")).out.contains("not solved again"));
    assert!(!project.ok(&format!("bake island.toml {look} -o fresh")).out.contains("not solved again"));
    assert!(project.contents("one") == project.contents("fresh"));
    for change in ["ocean.swell.height=1", "ocean.swell.direction=50", "ocean.level=0.5", "terrain.heights=[-25,104]"] {
        assert!(
            !project.ok(&format!("bake island.toml --set {change} -o five --dry-run")).out.contains("not solved again"),
            "{change}"
        );
    }
    let said = project.ok("bake island.toml --dry-run -o other").out;
    assert!(said.contains("Time: about") && said.contains("Peak memory"), "{said}");
}

#[test]
fn a_solve_shows_progress_and_can_be_cancelled() {
    let project = Project::new();
    write_island(&project);
    let (plan, stop) =
        (Recipe::open(project.path("island.toml")).unwrap().plan().unwrap(), Arc::new(AtomicBool::new(false)));
    let control = Control::new()
        .cancel_on(stop.clone())
        .on_progress(move |done| _ = stop.fetch_or((0.3..0.5).contains(&done), Ordering::Relaxed));
    assert!(
        matches!(plan.write(project.path("out"), &control), Err(Error::Cancelled)) && project.names("out").is_empty()
    );
}

#[test]
fn a_lake_on_the_island_takes_its_terrain_and_lies_beside_the_ocean() {
    let project = Project::new();
    write_island(&project);
    project.write("island.toml", project.text("island.toml") + "[[bodies]]\nlevel = -0.3\nbasin = [-60, 95]");
    project.ok("bake island.toml");
    let rows = query(
        &project,
        "baked/island.json",
        &[[-60.0, 95.0, 1.0], [-60.0, 95.0, 4.0], [-400.0, 0.0, 1.0], [70.0, 0.0, 1.0]],
    );
    assert!(rows[..2].iter().all(|row| (row[0] + 0.3).abs() < 1e-4 && (row[1] - 1.2).abs() < 0.1), "{rows:?}");
    assert!(rows[2][1] > 5.0 && rows[3][0].is_nan());
}

#[test]
fn rocks_that_are_smaller_than_a_cell_leave_the_open_swell_alone() {
    let project = Project::new();
    let is_rock = |x: f64, z: f64| x > 150.0 && (1.7 * x).sin() * (2.1 * z).sin() > 0.3;
    let skerries = terrain(&project, [[0.0; 2], [250.0; 2]], 0.5, |x, z| if is_rock(x, z) { 2.0 } else { -10.0 });
    bake_regular(&project, &skerries, 1.0, 0.0);
    let heights = waves(&project, &[0.0, 6.0, 12.0, 18.0, 24.0, 30.0].map(|x| [60.0 + x, 125.0]));
    assert!((0.8..1.4).contains(&mean(&heights.iter().map(|wave| wave.0).collect::<Vec<_>>())), "{heights:?}");
}
