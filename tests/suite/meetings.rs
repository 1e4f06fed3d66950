//! Drawn rivers and lakes that meet each other, or themselves.

use waterbake::Asset;

use crate::common::*;

const POND: &str = "[[bodies]]\nname = 'pond'\npoints = [[-10, -10], [10, -10], [10, 10], [-10, 10]]\n";

fn river(name: &str, keys: &str) -> String {
    format!("[[rivers]]\nname = '{name}'\npath = {keys}\n")
}

/// With its warnings.
fn baked(scene: &str) -> (Project, Asset, String) {
    let project = Project::new();
    project.write("a.toml", scene);
    let said = project.ok("bake a.toml -q").err;
    let asset = project.open("baked/a.json");
    (project, asset, said)
}

fn speed(asset: &Asset, x: f64, z: f64) -> f32 {
    asset.velocity(x, z, 0.0).map_or(0.0, |[x, z, _]| x.hypot(z))
}

fn level(asset: &Asset, x: f64, z: f64) -> f32 {
    asset.height(x, z, 0.0).unwrap_or(f32::NAN)
}

/// Where a leaf comes to rest, or leaves the water.
fn drift(asset: &Asset, mut at: [f64; 2]) -> [f64; 2] {
    for _ in 0..20_000 {
        let Some([x, z, _]) = asset.velocity(at[0], at[1], 0.0) else { break };
        at = [at[0] + 0.02 * f64::from(x), at[1] + 0.02 * f64::from(z)];
    }
    at
}

#[test]
fn water_flows_round_a_hairpin_whose_banks_would_overlap() {
    for path in ["[[0,0,0],[20,0,0],[21.5,0,1.5],[20,0,3],[0,0,3]]", "[[0,0,0],[30,0,0],[30,0,3],[0,0,3]]"] {
        let (_, asset, _) = baked(&river("r", path));
        let [x, z] = drift(&asset, [1.0, 0.0]);
        assert!(x < 0.5 && z > 1.5 && (0.5..3.0).contains(&speed(&asset, 1.0, 0.0)), "{path}: {x}, {z}");
    }
    let project = Project::new();
    project.write("a.toml", river("r", "[[0,0,0],[20,0,0],[20.2,0,0.3],[20,0,0.6],[0,0,0.6]]"));
    project.refuses("bake a.toml", 2, &["itself", "point"]);
}

#[test]
fn two_rivers_end_to_end_are_one() {
    let (_, asset, said) = baked(&(river("a", "[[0,2,0],[20,1,0]]") + &river("b", "[[20,1,0],[40,0,10]]")));
    assert!(
        ["a", "b"].iter().all(|name| (body_map(&asset, name, "shore", 0)(20.0, 0.0) - 2.0).abs() < 0.15)
            && said.is_empty()
    );
    assert!(asset.is_over_water(20.5, -1.5) && !asset.is_over_water(23.5, -1.5) && drift(&asset, [1.0, 0.0])[0] > 38.0);
}

#[test]
fn a_tributary_takes_its_rivers_level_and_adds_to_its_water() {
    let (_, asset, _) = baked(&(river("side", "[[30,2,-20],[30,1.3,0]]") + &river("main", "[[0,2,0],[60,0,0]]")));
    assert!(
        (1.8..2.2).contains(&(speed(&asset, 50.0, 0.0) / speed(&asset, 10.0, 0.0)))
            && drift(&asset, [30.0, -19.0])[0] > 59.0
    );
    let down: Vec<f32> = (0..80).map(|step| level(&asset, 30.0, -6.0 + 0.1 * f64::from(step))).collect();
    assert!(down.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.02) && (down[60] - 1.0).abs() < 0.01, "{down:?}");
    assert!(body_map(&asset, "main", "shore", 0)(30.0, -1.9) > 1.5 && !asset.is_over_water(30.0, 2.5));
}

#[test]
fn a_river_passes_through_a_lake_at_its_level() {
    let (project, asset, said) = baked(&(POND.to_owned() + &river("r", "[[-40,2,0],[0,1,0],[40,0,0]]")));
    assert!(
        [-9.0, 0.0, 9.0].iter().all(|x| level(&asset, *x, 0.0).abs() < 0.003) && drift(&asset, [-39.0, 0.0])[0] > 39.0
    );
    assert!(
        said.contains("bent")
            && triangles(&project.read("baked/a_r.glb")).iter().flatten().all(|[x, ..]| x.abs() > 9.0)
    );
}

#[test]
fn lakes_that_overlap_are_one_water_at_one_level_and_warn_at_two() {
    let lake = |name: &str, x: i32| {
        format!("[[bodies]]\nname = '{name}'\npoints = [[{x},0],[{0},0],[{0},20],[{x},20]]\n", x + 20)
    };
    let (project, asset, said) = baked(&(lake("a", 0) + &lake("b", 10)));
    assert!(
        ["a", "b"].iter().all(|name| (body_map(&asset, name, "shore", 0)(10.0, 10.0) - 10.0).abs() < 0.2)
            && said.is_empty()
    );
    let area =
        |name: &str| triangles(&project.read(&format!("baked/a_{name}.glb"))).iter().map(upward_area).sum::<f64>();
    assert!((area("a") + area("b") - 600.0).abs() < 0.01);
    assert!(baked(&(lake("a", 0) + &lake("b", 10) + "level = 1")).2.contains("\"a\" and \"b\" overlap"));
}

#[test]
fn a_point_under_the_last_is_a_waterfall_and_one_beside_it_is_the_same_point() {
    let (_, asset, _) = baked(&river("r", "[[0,5,0],[20,5,0],[20,0,0],[40,0,0]]"));
    assert!(
        level(&asset, 18.0, 0.0) > 4.95
            && level(&asset, 23.0, 0.0) < 0.05
            && body_map(&asset, "r", "foam", 0)(22.0, 0.0) > 0.6
    );
    let [twice, once] =
        ["[39.99,0,0.01]]", "]"].map(|end| baked(&river("r", &format!("[[0,0,0],[20,0,0],[40,0,0],{end}"))).0);
    assert!(twice.read("baked/a_r.glb") == once.read("baked/a_r.glb"));
}

#[test]
fn a_river_inside_a_lake_has_a_valid_mesh_and_a_rock_there_dams_nothing() {
    let (project, ..) = baked(&(POND.to_owned() + &river("r", "[[-5,0,0],[5,0,0]]\nwidth = 2")));
    assert_eq!(triangles(&project.read("baked/a_r.glb")).len(), 1);
    assert!(
        speed(&baked(&(POND.to_owned() + &river("r", "[[-40,1,0],[-9,0,0]]\nrocks = [[0,0,3]]"))).1, -20.0, 0.0) > 0.5
    );
}

#[test]
fn a_diagonal_river_costs_about_what_a_straight_one_does() {
    let [straight, diagonal] =
        ["[200,1,0]]", "[141.4,1,141.4]]"].map(|end| baked(&river("r", &format!("[[0,3,0],{end}"))).1);
    let pixels = |asset: &Asset| asset.manifest().bodies[0].size.iter().product::<usize>();
    assert!(pixels(&diagonal) < 4 * pixels(&straight), "{} and {}", pixels(&diagonal), pixels(&straight));
    for along in (10..1990).map(|step| 0.1 * f64::from(step)) {
        let at = along / 2f64.sqrt();
        assert!((level(&diagonal, at, at) - level(&straight, along, 0.0)).abs() < 0.005, "{along}");
        assert!((speed(&diagonal, at, at) / speed(&straight, along, 0.0) - 1.0).abs() < 0.03, "{along}");
    }
}

#[test]
fn a_thin_lake_has_water_and_a_smooth_one_passes_through_its_points() {
    assert!(
        baked("[[bodies]]\npoints = [[0,0],[4000,0],[4000,1],[0,1]]")
            .1
            .depth(2000.0, 0.5)
            .is_some_and(|depth| depth > 0.2)
    );
    let (_, round, _) = baked(&(POND.to_owned() + "smooth = true"));
    let shore = body_map(&round, "pond", "shore", 0);
    assert!(shore(10.0, 10.0).abs() < 0.05 && shore(10.0, 0.0) > 2.0);
}

#[test]
fn a_choked_river_and_one_that_climbs_from_its_lake_say_where() {
    for keys in ["width = [20,2,20]\ndepth = [2,0.2,2]", "width = 10\nrocks = [[30,0,4.7]]"] {
        let (_, asset, said) = baked(&river("r", &format!("[[0,0,0],[30,0,0],[60,0,0]]\n{keys}")));
        assert!(
            values(asset.body_texture("r", "flow").unwrap()).iter().all(|speed| speed.abs() < 6.01)
                && said.contains("to pass [30.0, 0.0]"),
            "{said}"
        );
    }
    assert!(baked(&(POND.to_owned() + &river("r", "[[9,0.4,0],[40,0.3,0]]"))).2.contains("uphill by 0.3"));
}

#[test]
fn a_river_is_bent_to_the_sea() {
    let project = Project::new();
    let ground = terrain(&project, [[0.0; 2], [200.0, 100.0]], 4.0, |x, _| 2.0 - 0.04 * x);
    project.write(
        "a.toml",
        format!(
            "{ground}[ocean]\nwaves = 'none'\nswell.height = 0\nresolution = 5\n{}",
            river("r", "[[5,2.2,50],[70,0.3,50]]")
        ),
    );
    project.ok("bake a.toml");
    let asset = project.open("baked/a.json");
    assert!(level(&asset, 55.0, 50.0).abs() < 0.003 && speed(&asset, 60.0, 50.0) > 0.5);
}

#[test]
fn a_huge_list_is_refused_before_it_is_parsed() {
    let project = Project::new();
    // Parsing would stop at the last line.
    project.write("a.toml", format!("[[bodies]]\npoints = [{}]\n!", "[1, 2], ".repeat(500_000)));
    project.refuses("bake a.toml", 2, &["a.toml:2", "over 50000 points"]);
}
