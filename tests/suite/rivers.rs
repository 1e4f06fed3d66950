//! Rivers, by their decoded files.

use waterbake::{Asset, Control, Recipe};

use crate::common::*;

fn baked(keys: &str) -> (Project, Asset) {
    let project = Project::new();
    project.write("a.toml", format!("[[rivers]]\nname = 'r'\n{keys}"));
    project.ok("bake a.toml -q");
    let asset = project.open("baked/a.json");
    (project, asset)
}

fn flow(asset: &Asset) -> impl Fn(f64, f64) -> [f64; 2] {
    let [x, z] = [0, 1].map(|channel| body_map(asset, "r", "flow", channel));
    move |at_x, at_z| [x(at_x, at_z), z(at_x, at_z)]
}

/// Cubic metres a second through a line.
fn discharge(
    asset: &Asset,
    flow: impl Fn(f64, f64) -> [f64; 2],
    [x, z]: [f64; 2],
    [across_x, across_z]: [f64; 2],
) -> f64 {
    let depth = body_map(asset, "r", "depth", 0);
    let points =
        (0..1000).map(|step| f64::from(step) / 1000.0 - 0.5).map(|share| (x + share * across_x, z + share * across_z));
    points.map(|(x, z)| depth(x, z) * (flow(x, z)[0] * across_z - flow(x, z)[1] * across_x) / 1000.0).sum()
}

fn spread(values: &[f64]) -> f64 {
    values.iter().map(|value| (value / mean(values) - 1.0).abs()).fold(0.0, f64::max)
}

const NARROWS: &str = "path = [[0, 1, 0], [30, 1, 0], [45, 1, 0], [75, 1, 0], [90, 1, 0], [120, 1, 0]]\nwidth = [8, 8, 4, 4, 8, 8]\nspeed = 0.7";

#[test]
fn discharge_is_the_same_everywhere_past_bends_narrows_shallows_and_rocks() {
    let (_, asset) = baked(
        "path = [[0, 2, 0], [20, 1.5, 9], [40, 1, -3], [60, 0, 6]]\nwidth = [6, 3, 7, 5]\ndepth = [1, 2, 0.5, 1]\nrocks = [[40, -2, 0.9], [41, -4.5, 0.6], [10, 7, 1]]",
    );
    let info = &asset.manifest().bodies[0];
    let through = |flow: &dyn Fn(f64, f64) -> [f64; 2]| -> Vec<f64> {
        (8..112)
            .map(|x| {
                discharge(
                    &asset,
                    flow,
                    [0.5 * f64::from(x), info.origin[1] + 0.5 * info.extent[1]],
                    [0.0, 0.98 * info.extent[1]],
                )
            })
            .collect()
    };
    let solved = through(&flow(&asset));
    println!("the discharge varies by {:.2}%", 100.0 * spread(&solved));
    // The bed holds 0.8 of its width times its depth.
    assert!(spread(&solved) < 0.04 && (mean(&solved) / (0.8 * 6.0 * 0.8) - 1.0).abs() < 0.03);
    assert!(spread(&through(&|_, _| [1.0, 0.0])) > 0.2, "a painted flow");
}

#[test]
fn water_is_twice_as_fast_in_half_the_width_and_slower_by_the_banks() {
    let (_, asset) = baked(NARROWS);
    let (flow, foam) = (flow(&asset), body_map(&asset, "r", "foam", 0));
    let across = |x: f64, width: f64| {
        mean(&(0..50).map(|step| flow(x, width * (f64::from(step) - 24.5) / 50.0)[0]).collect::<Vec<_>>())
    };
    println!("speeds of {:.3} and {:.3} m/s", across(15.0, 8.0), across(60.0, 4.0));
    assert!(
        (across(60.0, 4.0) / across(15.0, 8.0) - 2.0).abs() < 0.06
            && (flow(60.0, 0.0)[0] / flow(15.0, 0.0)[0] - 2.0).abs() < 0.04
    );
    assert!((across(15.0, 8.0) / 0.7 - 1.0).abs() < 0.12 && flow(15.0, 3.6)[0] < 0.6 * flow(15.0, 0.0)[0]);
    assert!(foam(15.0, 0.0) == 0.0 && foam(46.0, 0.0) > 0.15 && foam(110.0, 0.0) < 0.02);
    assert!((body_map(&asset, "r", "shore", 0)(15.0, 1.0) - 3.0).abs() < 0.02);
}

#[test]
fn water_parts_round_a_rock_never_crosses_a_bank_and_trails_foam() {
    let (_, asset) = baked(
        "path = [[0, 3, 0], [20, 3, 0], [40, 3, 0], [44, 1.5, 0], [70, 1.5, 0]]\nwidth = 6\nrocks = [[12, 0, 0.8]]",
    );
    let (flow, foam) = (flow(&asset), body_map(&asset, "r", "foam", 0));
    let speed = |x: f64, z: f64| flow(x, z)[0].hypot(flow(x, z)[1]);
    assert!(
        speed(12.0, 0.0) < 1e-4
            && speed(12.4, 0.3) < 1e-4
            && speed(12.0, 3.4) < 1e-4
            && !asset.is_over_water(12.0, 0.0)
    );
    assert!(flow(11.0, 0.5)[1] > 0.1 && flow(11.0, -0.5)[1] < -0.1 && speed(12.0, 1.6) > 1.2 * speed(3.0, 1.6));
    for start in [-2.8, -0.3, 0.1, 1.5, 2.8] {
        let mut at = [1.0, start];
        while at[0] < 68.0 {
            let [along, across, _] = asset.velocity(at[0], at[1], 0.0).expect("it stays in the water").map(f64::from);
            at = [at[0] + 0.02 * along / along.hypot(across), at[1] + 0.02 * across / along.hypot(across)];
        }
        assert!((at[1] - start).abs() < 0.15, "{start}: {at:?}");
    }
    let most = |x: f64| (-20..=20).map(|z| foam(x, 0.1 * f64::from(z))).fold(0.0, f64::max);
    assert!(most(9.0) == 0.0 && most(12.0) > 0.5 && most(15.0) > 0.1 && most(15.0) > most(20.0) && most(37.0) < 0.02);
    assert!(most(42.5) > 0.6 && most(47.0) > 0.2 && most(47.0) > 2.0 * most(56.0));
    let (normal, velocity) = (asset.normal(42.0, 0.0, 0.0).unwrap(), asset.velocity(42.0, 0.0, 0.0).unwrap());
    assert!(normal[0] > 0.3 && velocity[2] < -0.3 && (asset.height(42.0, 0.0, 0.0).unwrap() - 2.25).abs() < 0.02);
}

#[test]
fn a_tight_bend_does_not_fold_the_mesh_which_slopes_with_the_river() {
    let (project, asset) =
        baked("path = [[0, 3, 0], [20, 2, 0], [22, 1.9, 2], [20, 1.8, 4], [12, 1.4, 8], [0, 1, 14]]\nwidth = 6");
    let (triangles, info) = (triangles(&project.read("baked/a_r.glb")), &asset.manifest().bodies[0]);
    let wet = values(asset.body_texture("r", "shore").unwrap()).iter().filter(|shore| **shore > 0.0).count() as f64;
    let area: f64 = triangles.iter().map(upward_area).sum();
    assert!(
        triangles.iter().all(|triangle| upward_area(triangle) > 0.0)
            && (area / (wet * (info.extent[0] / info.size[0] as f64).powi(2)) - 1.0).abs() < 0.02
    );
    for triangle in &triangles {
        let [x, y, z] = [0, 1, 2].map(|axis| mean(&triangle.map(|corner| corner[axis])));
        assert!(asset.height(x, z, 0.0).is_none_or(|height| (f64::from(height) - y).abs() < 0.03), "{x}, {z}");
    }
    assert!(
        [(20.0, 0.0, 2.0), (12.0, 8.0, 1.4)]
            .iter()
            .all(|(x, z, level)| (asset.height(*x, *z, 0.0).unwrap() - level).abs() < 0.03)
    );
}

#[test]
fn a_river_blends_into_its_lake() {
    for end in ["[30, 0.2, 0]", "[38, 0, 0]"] {
        let (_, asset) = baked(&format!(
            "path = [[0, 1, 0], {end}]\n[[bodies]]\npoints = [[30, -20], [70, -20], [70, 20], [30, 20]]"
        ));
        let along: Vec<[f64; 3]> = (4..260)
            .map(|step| 0.25 * f64::from(step))
            .map(|x| {
                [asset.height(x, 0.0, 0.0), asset.velocity(x, 0.0, 0.0).map(|flow| flow[0]), asset.depth(x, 0.0)]
                    .map(|value| value.unwrap().into())
            })
            .collect();
        assert!(
            along.windows(2).all(|pair| distance(&pair[0][..2], &pair[1][..2]) < 0.04 && pair[1][2] > 0.5),
            "{end}"
        );
        assert!(along[120][0].abs() < 1e-3 && along[120][1] > 0.6 && along[250][1].abs() < 1e-3);
    }
}

#[test]
fn mangled_rivers_never_panic() {
    let scene = "resolution = 0.3\n[[bodies]]\npoints = [[8, -4], [15, -4], [15, 4], [8, 4]]\nislands = [[[11, 1], [12, 1], [12, 2]]]\n\
        [[rivers]]\npath = [[0, 1, 0], [5, 0.5, 2], [9, 0, 0]]\nwidth = [3, 2, 3]\ndepth = 0.5\nspeed = 1\nrocks = [[4, 2, 0.3]]\n";
    let (mut dice, mut baked) = (Dice(5), 0);
    for round in 0..300 {
        let Ok(plan) = Recipe::parse(&mangled(scene, &mut dice)).and_then(|recipe| recipe.plan_within(100 << 20))
        else {
            continue;
        };
        if let Some(Ok(asset)) = (round % 5 == 0).then(|| plan.bake(&Control::new())) {
            assert!(values(asset.body_texture("river", "flow").unwrap()).iter().all(|speed| speed.is_finite()));
            baked += 1;
        }
    }
    assert!(baked > 5);
}
