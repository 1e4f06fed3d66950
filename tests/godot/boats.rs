//! Wakes and buoyancy.

use std::f64::consts::TAU;

use serde_json::{Value, json};

use crate::common::*;
use crate::pictures::{channel, draw};
use crate::queries::{column, numbers};
use crate::{FORWARD, Game, HEADLESS, OCEAN, scene};

/// A job for `boats.gd` on a flat ocean, with more keys.
pub fn job(what: &str, keys: Value) -> Value {
    let mut job = json!({ "do": "boats", "what": what, "scene": scene("ocean"), "wave_height": 0 });
    job.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    job
}

fn largest(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |most, value| most.max(value.abs()))
}

#[test]
fn the_wakes_of_a_duck_a_swimmer_a_boat_and_a_ship_have_kelvins_wavelength_and_wedge() {
    let Some(game) = Game::new(&[OCEAN]) else { return };
    for (size, speed) in
        [([0.15, 0.1, 0.3], 0.5), ([0.5, 0.4, 1.7], 1.2), ([1.8, 1.0, 4.6], 2.5), ([16.0, 9.0, 100.0], 9.0)]
    {
        let (wavelength, length) = (TAU * speed * speed / 9.81, size[2]);
        let behind = (0..600).map(|step| wavelength * (0.7 + f64::from(step) / 200.0));
        let line = |slope: f64, gap: f64| -> Vec<_> {
            behind.clone().map(|metres| [0.5 * length - metres, slope * metres + gap]).collect()
        };
        // On the track, on the wedge's edge, and a quarter of a wavelength outside that.
        let lines = [line(0.0, 0.0), line(0.33, 0.0), line(8f64.sqrt().recip(), 0.3 * wavelength)];
        let seconds = 20.0 * (length / 9.81_f64).sqrt();
        let jobs = lines
            .map(|places| job("wake", json!({ "size": size, "speed": speed, "seconds": seconds, "places": places })));
        let rows = numbers(&game.run(HEADLESS, &jobs).into());
        let zeros: Vec<usize> = (1..600).filter(|at| rows[0][at - 1] * rows[0][*at] < 0.0).collect();
        let measured = 2.0 * (zeros[zeros.len() - 1] - zeros[0]) as f64 / (zeros.len() - 1) as f64 / 200.0;
        let [edge, outside] = [1, 2].map(|line| largest(&rows[line]));
        println!(
            "{length} m: {measured:.3} of the wavelength; {edge:.4} m on the edge and {:.3} of that outside",
            outside / edge
        );
        assert!(zeros.len() > 3 && (measured - 1.0).abs() < 0.03 && outside < 0.05 * edge && edge > 0.01 * size[0]);
    }
}

#[test]
fn a_hull_at_anchor_in_a_river_has_a_wake_downstream() {
    let river = repository("examples/godot/recipes/river.toml").display().to_string();
    let Some(game) = Game::new(&[&format!("{river} --set land.export=false")]) else { return };
    let [here] = &query(&game.project, "art/water/river.json", &[[-17.0, -47.0, 0.0]])[..] else { panic!() };
    let [downstream, upstream] = [1.0, -1.0].map(|sign| {
        let places: Vec<_> = (50..120).map(|step| sign * 0.02 * f64::from(step)).map(|seconds| [-17.0 + seconds * here[5], -47.0 + seconds * here[7]]).collect();
        let keys = json!({ "scene": scene("river"), "size": [0.4, 0.4, 0.6], "speed": 0, "seconds": 4, "end": [-17, 0, -47], "places": places });
        let rows = numbers(&game.run(HEADLESS, &["wake", "heights"].map(|what| job(what, keys.clone()))).into());
        distance(&rows[0], &rows[1])
    });
    assert!(downstream > 0.001 + 20.0 * upstream, "{downstream} {upstream}");
}

#[test]
fn wakes_and_a_gale_are_drawn_where_height_at_says() {
    let Some(game) = Game::new(&[OCEAN]) else { return };
    let markers = |what: &str, keys: Value| {
        let mut job = job(what, keys);
        (job["do"], job["centre"], job["rises"]) = ("hidden_markers".into(), json!([-6, 0, 2]), json!([-0.025, 0.025]));
        job
    };
    let jobs = [
        markers("wake", json!({ "size": [1.8, 1, 4.6], "speed": 4, "seconds": 8 })),
        markers("heights", json!({ "wave_height": 1, "set": { "wind_speed": 22 } })),
    ];
    for hidden in numbers(&game.run(FORWARD, &jobs).into()) {
        assert!(hidden[0] > 0.95 && hidden[1] < 0.05, "{hidden:?}");
    }
}

#[test]
fn a_low_wake_on_glassy_water_has_no_patches_of_glow() {
    let Some(game) = Game::new(&[OCEAN]) else { return };
    let view = |glow: f64| {
        let wake = json!({ "size": [0.5, 0.3, 1], "speed": 1.5, "seconds": 8, "crest_glow": glow });
        let mut keys = job("wake", wake);
        (keys["do"], keys["eye"], keys["ahead"]) = ("render".into(), json!([-4, 8, 0]), json!([0, -1, -0.001]));
        ("ocean", keys)
    };
    let glow = |game: &Game| {
        let pictures = draw(game, FORWARD, &[view(4.0), view(0.0)]);
        let [with, without] = [0, 1].map(|index| channel(&pictures[index], 1, 40..200));
        let added: Vec<f64> = with.iter().zip(without).map(|(with, without)| with - without).collect();
        [mean(&added), deviation(&added)]
    };
    let found = glow(&game);
    let file = "art/water/waterbake/shading.gdshaderinc";
    game.project.write(file, game.project.text(file).replace("LEAST_CREST = 0.3", "LEAST_CREST = 0.0"));
    let planted = glow(&game);
    println!("the glow's mean and deviation are {found:.1?}, and {planted:.1?} with the fault");
    assert!(found[0] > 1.0 && found[1] < 0.4 * planted[1]);
}

fn run_bodies(game: &Game, rate: u32, seconds: u32, bodies: Value) -> Vec<Vec<f64>> {
    let keys = json!({ "rate": rate, "seconds": seconds, "bodies": bodies });
    numbers(&game.run(&format!("{HEADLESS} --fixed-fps 30"), &[job("bodies", keys)])[0])
}

#[test]
fn one_boat_rocks_another_and_none_drives_itself_or_slides() {
    let Some(game) = Game::new(&[OCEAN]) else { return };
    let boat = |velocity: [f64; 3], has_wake: bool| {
        let buoyancy = json!({ "drag": 0.1, "keel": 3 });
        let mut boat = json!({ "size": [1.8, 1, 4.6], "mass": 900, "start": [0, 0.1, 20], "velocity": velocity, "buoyancy": buoyancy });
        boat.as_object_mut().unwrap().extend(has_wake.then(|| ("wake".into(), true.into())));
        json!([boat, { "size": [0.5, 0.5, 0.5], "mass": 20, "start": [4, 0, 5], "buoyancy": { "draught": 0.25 } }])
    };
    let [with, without] = [true, false].map(|has_wake| run_bodies(&game, 60, 12, boat([0.0, 0.0, -5.0], has_wake)));
    let [[own, rocked], [plain, still]] = [&with, &without].map(|rows| [2, 5].map(|index| column(rows, index)));
    println!("a wake moves its own hull by {:.4} m, and another by {:.3} m", distance(&own, &plain), largest(&rocked));
    // As it slows, its older waves overtake it and lift it.
    assert!(distance(&own, &plain) < 0.1);
    // Godot tells a body no gravity in its first tick, so it dips at the start.
    assert!(largest(&rocked[180..]) > 0.04 && largest(&still[180..]) < 0.001);
    let end = run_bodies(&game, 60, 12, boat([3.0, 0.0, -3.0], false)).pop().unwrap();
    // A velocity that decays at a rate r carries it v / r.
    assert!(
        (end[0] - 3.0 / 3.1).abs() < 0.06 && (20.0 - end[2] - 30.0 * (1.0 - (-1.2f64).exp())).abs() < 0.5,
        "{end:?}"
    );
}

#[test]
fn cargo_sinks_a_hull_by_archimedes_law_and_nothing_is_flung_out_at_any_tick_rate() {
    let Some(game) = Game::new(&[OCEAN]) else { return };
    let cube = |x: i32, y: i32, mass: f64| json!({ "size": [1, 1, 1], "mass": mass, "start": [x, y, 0], "buoyancy": { "volume": 1, "splashes": x == 0 } });
    for rate in [30, 240] {
        let rows = run_bodies(
            &game,
            rate,
            16,
            json!([cube(0, 3, 200.0), cube(30, 0, 700.0), cube(60, 0, 1100.0), cube(90, -8, 0.1)]),
        );
        let (end, leap) = (&rows[rows.len() - 1], column(&rows, 13).into_iter().fold(f64::MIN, f64::max) - 0.5);
        println!(
            "{rate} ticks: draughts of {:.3} and {:.3} m; a balloon leaps {leap:.2} m",
            0.5 - end[1],
            0.5 - end[5]
        );
        assert!((end[1] - 0.3).abs() < 0.005 && (end[5] + 0.2).abs() < 0.005 && end[9] < -2.0, "{end:?}");
        assert!(leap < 0.25 && (0.44..0.51).contains(&end[13]) && end[15] > 0.99, "{end:?}");
        assert!(end[16] - end[17] == 4.0 && rows[2][16] == 3.0, "{end:?}");
        assert!(largest(&column(&rows, 18)) > 0.02, "the first splashes");
    }
}
