//! The water of springs, as `query` gives it, against exact solutions.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use waterbake::{Control, Error, Recipe};

use crate::common::*;

const GRAVITY: f64 = 9.81;

/// Bakes springs of [x, z, discharge] on a terrain that starts at 0. `more` are keys of that, or more tables.
fn baked(
    extent: [f64; 2],
    step: f64,
    springs: &[[f64; 3]],
    more: &str,
    height: impl Fn(f64, f64) -> f64,
) -> (Project, Outcome) {
    let project = Project::new();
    let spring =
        |[x, z, discharge]: &[f64; 3]| format!("[[springs]]\nposition = [{x}, {z}]\ndischarge = {discharge}\n");
    let ground = terrain(&project, [[0.0; 2], extent], step, height);
    project.write("a.toml", format!("{ground}{more}\n{}", springs.iter().map(spring).collect::<String>()));
    let said = project.ok("bake a.toml");
    (project, said)
}

#[derive(Clone, Copy, Debug)]
struct Water {
    level: f64,
    depth: f64,
    flow: [f64; 2],
    foam: f64,
}

/// On land all is NaN.
fn water(project: &Project, positions: impl IntoIterator<Item = [f64; 2]>) -> Vec<Water> {
    let points: Vec<[f64; 3]> = positions.into_iter().map(|[x, z]| [x, z, 0.0]).collect();
    let of_row = |row: &Vec<f64>| Water { level: row[0], depth: row[1], flow: [row[5], row[7]], foam: row[8] };
    query(project, "baked/a.json", &points).iter().map(of_row).collect()
}

/// Cubic metres a second through each x, from one z to another.
fn discharges(project: &Project, xs: &[f64], [from, to]: [f64; 2]) -> Vec<f64> {
    const STEPS: usize = 300;
    let step = (to - from) / STEPS as f64;
    let all = water(project, xs.iter().flat_map(|x| (0..STEPS).map(move |at| [*x, from + step * (at as f64 + 0.5)])));
    let sum =
        |section: &[Water]| section.iter().map(|at| step * at.depth * at.flow[0]).filter(|part| part.is_finite()).sum();
    all.chunks(STEPS).map(sum).collect()
}

fn within(values: &[f64], expected: f64, share: f64) -> bool {
    println!("{values:.3?} for {expected:.3}");
    values.iter().all(|value| (value / expected - 1.0).abs() < share)
}

/// Two valleys that meet at x = 100.
fn fork(x: f64, z: f64) -> f64 {
    let aside = ((z - 50.0).abs() - 0.3 * (100.0 - x).max(0.0)).abs();
    -0.006 * x + (0.04 * aside * aside).min(0.5 * aside)
}

const FORK: [[f64; 3]; 2] = [[10.0, 23.0, 3.0], [10.0, 77.0, 2.0]];

#[test]
fn two_streams_join_and_carry_all_of_their_water() {
    let (project, said) = baked([220.0, 100.0], 1.0, &FORK, "", fork);
    let (above, below) = ([25.0, 40.0, 55.0, 70.0], Vec::from_iter((0..13).map(|step| 85.0 + 10.3 * f64::from(step))));
    assert!(within(&discharges(&project, &above, [10.0, 50.0]), 3.0, 0.03));
    assert!(within(&discharges(&project, &above, [50.0, 90.0]), 2.0, 0.03));
    assert!(within(&discharges(&project, &below, [30.0, 70.0]), 5.0, 0.03));
    assert!(said.out.contains("spring 1 leaves the terrain at [220, 50]") && said.err.is_empty(), "{}", said.out);
    // The tiles meet with no step, and leave most of the terrain out.
    let line = water(&project, (0..2000).map(|step| [105.0 + 0.05 * f64::from(step), 51.0]));
    assert!(
        line.windows(2)
            .all(|pair| (pair[0].level - pair[1].level).abs() < 0.002
                && (pair[0].flow[0] - pair[1].flow[0]).abs() < 0.01)
    );
    let asset = project.open("baked/a.json");
    let info = &asset.manifest().bodies[0];
    assert!(info.tiles.len() > 1 && info.size[0] * info.size[1] < 220 * 100 && !asset.is_over_water(40.0, 50.0));
    // The mesh lies at the level, faces up, and ends under the ground.
    let triangles = triangles(&project.read("baked/a_streams.glb"));
    assert!(triangles.iter().all(|triangle| upward_area(triangle) > 0.0));
    for [x, y, z] in triangles.into_iter().flatten() {
        assert!(
            asset.height(x, z, 0.0).map_or(y < fork(x, z), |level| (f64::from(level) - y).abs() < 0.003),
            "{x}, {z}"
        );
    }
}

#[test]
fn an_even_channel_has_mannings_depth() {
    for roughness in [0.02, 0.05] {
        let channel = |x: f64, z: f64| -0.002 * x + if (z - 7.0).abs() > 5.5 { 3.0 } else { 0.0 };
        let (project, _) = baked([400.0, 14.0], 1.0, &[[4.0, 7.0, 8.0]], &format!("roughness = {roughness}"), channel);
        let depths: Vec<f64> =
            water(&project, [150.0, 250.0, 390.0].map(|x| [x, 7.0])).iter().map(|at| at.depth).collect();
        assert!(within(&depths, (roughness * 8.0 / 11.0 / 0.002f64.sqrt()).powf(0.6), 0.02));
    }
}

#[test]
fn a_lake_rises_to_the_head_of_its_weir_and_all_of_it_falls() {
    let dam = |x: f64, z: f64| match (z - 80.5).abs() {
        aside if x > 164.5 => -4.0 - 0.01 * (x - 164.0) + (0.5 * (aside - 6.0)).clamp(0.0, 3.0),
        aside if x > 160.5 && aside < 3.0 => 2.0,
        aside if (3.0..160.5).contains(&x) && aside < 77.0 => -3.0,
        _ => 4.0,
    };
    let (project, said) = baked([230.0, 161.0], 1.0, &[[20.0, 80.0, 4.0]], "", dam);
    let [far, near, sheet, foot] = water(&project, [[40.0, 20.0], [150.0, 140.0], [165.0, 80.0], [167.0, 80.0]])[..]
    else {
        panic!()
    };
    let head = (4.0 / (6.0 * (8.0 * GRAVITY / 27.0).sqrt())).powf(2.0 / 3.0);
    assert!(within(&[far.level - 2.0, near.level - 2.0], head, 0.1) && (far.depth - far.level - 3.0).abs() < 0.01);
    assert!(within(&discharges(&project, &[180.0, 200.0, 225.0], [65.0, 95.0]), 4.0, 0.03));
    // A metre past the lip, the sheet is still metres over the ground.
    assert!(sheet.level > 0.5 && sheet.foam > 0.6 && foot.foam > 0.6 && far.foam == 0.0, "{sheet:?} {foot:?}");
    let level = format!("{:.2} m", near.level);
    assert!(said.out.contains(&format!("has the level {level}")), "{}", said.out);
    assert!(["flood 6", "2.4", " ha", &level].iter().all(|word| said.err.contains(word)), "{}", said.err);
}

/// The depth with this energy at a discharge for each metre of width, on the fast branch or the slow one.
fn depth_with(energy: f64, flux: f64, is_fast: bool) -> f64 {
    let critical = (flux * flux / GRAVITY).cbrt();
    let mut range = [critical, if is_fast { 1e-3 } else { energy }];
    for _ in 0..50 {
        let depth = 0.5 * (range[0] + range[1]);
        range[usize::from(depth + flux * flux / (2.0 * GRAVITY * depth * depth) > energy)] = depth;
    }
    range[0]
}

#[test]
fn flow_over_a_bump_has_the_exact_levels_and_jumps_at_the_exact_place() {
    // The bump of Goutal and Maurel (1997). A sill downstream holds the water at about their 0.33 m.
    let bed = |x: f64| (0.2 - 0.05 * (x - 10.0).powi(2)).max(0.12 - 0.05 * (x - 21.0).powi(2)).max(0.0);
    let flume = |x: f64, z: f64| if x < 0.1 || (z - 0.3125).abs() > 0.22 { 1.0 } else { bed(x) };
    let (project, _) = baked([25.0, 0.625], 0.0625, &[[1.0, 0.3, 0.18 * 7.0 * 0.0625]], "roughness = 0", flume);
    let energy = |crest: f64| crest + 1.5 * (0.18f64.powi(2) / GRAVITY).cbrt();
    let depth = |x: f64, crest: f64, is_fast: bool| depth_with(energy(crest) - bed(x), 0.18, is_fast);
    let momentum = |depth: f64| 0.18f64.powi(2) / depth + 0.5 * GRAVITY * depth * depth;
    let xs: Vec<f64> = (0..280).map(|step| 4.0 + 0.05 * f64::from(step)).collect();
    let has_jumped = |x: f64| x > 11.3 && momentum(depth(x, 0.12, false)) > momentum(depth(x, 0.2, true));
    let jump = *xs.iter().find(|x| has_jumped(**x)).unwrap();
    let found = water(&project, xs.iter().map(|x| [*x, 0.3]));
    let exact = |x: f64| bed(x) + if x < jump { depth(x, 0.2, x > 10.0) } else { depth(x, 0.12, false) };
    let misses =
        xs.iter().zip(&found).filter(|(x, _)| (**x - jump).abs() > 0.3).map(|(x, at)| (at.level - exact(*x)).abs());
    let steepest = (1..xs.len())
        .max_by(|a, b| (found[*a].level - found[a - 1].level).total_cmp(&(found[*b].level - found[b - 1].level)));
    let (worst, place) = (misses.fold(0.0, f64::max), xs[steepest.unwrap()]);
    println!("levels within {worst:.4} m, and a jump at {place:.2} m for {jump:.2}");
    assert!(worst < 0.018 && (place - jump).abs() < 0.15);
}

#[test]
fn water_flows_back_behind_a_spur() {
    let behind = |has_spur: bool| {
        let is_spur = |x: f64, z: f64| has_spur && (x - 60.0).abs() < 1.6 && z < 11.0;
        let channel = |x: f64, z: f64| -0.001 * x + if (z - 12.0).abs() > 10.5 || is_spur(x, z) { 4.0 } else { 0.0 };
        let (project, _) = baked([160.0, 24.0], 1.0, &[[4.0, 12.0, 20.0]], "", channel);
        water(&project, [[75.0, 3.0]])[0].flow[0]
    };
    assert!(behind(true) < -0.1 && (0.85..1.0).contains(&behind(false)), "{}", behind(true));
}

#[test]
fn a_stream_reaches_the_sea_and_its_current_fades_there() {
    let shore = |x: f64, z: f64| 1.5 - 0.02 * x + (0.03 * (z - 60.0).powi(2)).min(1.5) * (1.0 - x / 110.0).max(0.0);
    let (project, said) = baked(
        [260.0, 120.0],
        1.0,
        &[[10.0, 60.0, 5.0]],
        "[ocean]\nwaves = 'none'\nswell.height = 0\nresolution = 5",
        shore,
    );
    let line = water(&project, (40..500).map(|step| [0.5 * f64::from(step), 60.0]));
    assert!(
        line.windows(2)
            .all(|pair| (pair[0].level - pair[1].level).abs() < 0.035
                && (pair[0].flow[0] - pair[1].flow[0]).abs() < 0.15)
    );
    let [mouth, plume, open] = [80, 100, 245].map(|x| line[2 * x - 40].flow[0]);
    assert!(
        mouth > plume && plume > 0.15 && open == 0.0 && said.out.contains("reaches the sea"),
        "{mouth} {plume} {open}"
    );
}

#[test]
fn cliffs_noise_and_a_plain_give_no_nan_and_no_impossible_speed() {
    let noise = |x: f64, z: f64| 30.0 * ((12.9898 * x + 78.233 * z).sin() * 43758.545).fract().abs();
    let cliffs = |x: f64, z: f64| -150.0 * (x / 12.0).floor() + 0.3 * (z - 24.0).abs();
    for ground in [&noise as &dyn Fn(f64, f64) -> f64, &cliffs, &|_, _| 0.0] {
        let (project, _) = baked([48.0; 2], 1.0, &[[20.0, 24.0, 3.0]], "", ground);
        let asset = project.open("baked/a.json");
        let [flow, level] = ["flow", "level"].map(|map| values(asset.body_texture("streams", map).unwrap()));
        let fastest = flow.iter().fold(0.0, |most: f64, speed| most.max(speed.abs()));
        assert!(flow.iter().chain(&level).all(|value| value.is_finite()) && (0.3..9.0).contains(&fastest), "{fastest}");
    }
}

#[test]
fn a_flow_that_does_not_settle_stops_and_says_where() {
    let (_, said) =
        baked([60.0; 2], 1.0, &[[30.0, 30.0, 0.0002]], "roughness = 1\n[streams]\nresolution = 1", |_, _| 0.0);
    assert!(said.err.contains("near [") && said.out.contains("no way out"), "{}{}", said.out, said.err);
}

#[test]
fn streams_are_the_same_on_any_threads_are_not_solved_twice_and_can_be_cancelled() {
    let (project, _) = baked([220.0, 100.0], 2.0, &FORK, "", fork);
    for threads in [1, 5] {
        project.ok(&format!("bake a.toml --preview --target three --threads {threads} -o on{threads}"));
    }
    assert!(
        project.contents("on1") == project.contents("on5") && project.image("on1/a_streams_preview.png").width() > 200
    );
    assert!(project.ok("bake a.toml").out.contains("up to date") && project.ok("check baked").out.contains("0 faults"));
    let said = project.ok("bake a.toml --set springs.0.discharge=1 --dry-run").out;
    assert!(said.contains("Time: about") && said.contains("a_streams.glb") && !said.contains("Would remove"), "{said}");
    let (plan, stop) =
        (Recipe::open(project.path("a.toml")).unwrap().plan().unwrap(), Arc::new(AtomicBool::new(false)));
    let control = Control::new()
        .cancel_on(stop.clone())
        .on_progress(move |done| _ = stop.fetch_or((0.2..0.5).contains(&done), Ordering::Relaxed));
    assert!(
        matches!(plan.write(project.path("out"), &control), Err(Error::Cancelled)) && project.names("out").is_empty()
    );
}

#[test]
fn a_bad_spring_is_refused_with_its_key() {
    let project = Project::new();
    let ground = terrain(&project, [[0.0; 2], [100.0; 2]], 2.0, |x, _| 5.0 - 0.1 * x);
    for (keys, words) in [
        ("position = [120, 5]", &["springs.0.position", "off the terrain", "[100, 100]"][..]),
        ("position = [80, 5]\n[ocean]", &["springs.0.position", "3.00 m under the sea"]),
        ("position = [8, 5]\ndischarge = 0", &["springs.0.discharge", "no flow"]),
        ("position = [8, 5]\ndischarge = -2", &["springs.0.discharge", "no flow"]),
        ("discharge = 2", &["springs.0.position", "[x, z]"]),
        ("position = [8, 5]\n[streams]\nresolution = 0.001", &["streams.resolution", "0.013 or more"]),
    ] {
        project.write("a.toml", format!("{ground}[[springs]]\n{keys}"));
        project.refuses("bake a.toml", 2, words);
    }
    project.write("a.toml", "[[springs]]\nposition = [0, 0]");
    project.refuses("bake a.toml", 2, &["springs", "[terrain]"]);
}
