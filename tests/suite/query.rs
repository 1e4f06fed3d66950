//! `waterbake query`, and the surface as a sum of sources.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::*;

const HEADER: &str = "x,z,time,height,depth,normal_x,normal_y,normal_z,velocity_x,velocity_y,velocity_z,foam";

fn ocean() -> Project {
    let project = Project::new();
    project.ok("bake --preset storm --endless --size 64 --name a");
    project
}

#[test]
fn it_gives_the_answers_of_the_library_and_leaves_out_what_a_bake_lacks() {
    let project = ocean();
    let (asset, points) =
        (project.open("baked/a.json"), (0..4000).map(|index| [1.7, -2.3, 0.9].map(|step| step * f64::from(index))));
    let points: Vec<[f64; 3]> = points.collect();
    let rows = query(&project, "baked/a.json", &points);
    for (&[x, z, time], row) in points.iter().zip(&rows) {
        let [normal, velocity] = [asset.normal(x, z, time), asset.velocity(x, z, time)]
            .map(|vector| [0, 2, 1].map(|axis| vector.unwrap()[axis]));
        let expected: Vec<f64> = [&[asset.height(x, z, time).unwrap()][..], &normal, &velocity]
            .concat()
            .into_iter()
            .map(f64::from)
            .collect();
        assert!(
            distance(&[&row[..1], &row[2..8]].concat(), &expected) < 2e-6
                && row[1].is_nan()
                && (0.0..=1.0).contains(&row[8])
        );
    }
    let heights = |is_foamy: bool| -> Vec<f64> {
        rows.iter().filter(|row| (row[8] > 0.5) == is_foamy).map(|row| row[0]).collect()
    };
    assert!(heights(true).len() > 30 && mean(&heights(true)) > mean(&heights(false)) + 0.3, "foam lies on crests");

    project.ok("bake --preset perlin --size 16");
    let known: Vec<bool> =
        query(&project, "baked/perlin.json", &points[..1])[0].iter().map(|cell| cell.is_finite()).collect();
    assert_eq!(known, [false, false, true, true, true, false, false, false, false]);
}

#[test]
fn a_file_as_a_spreadsheet_saves_it_gives_the_clean_files_answers() {
    let project = ocean();
    let answers = |bytes: &[u8]| {
        project.write("p.csv", bytes);
        project.ok("query baked/a.json p.csv").out
    };
    let clean = answers(b"x,z,time\n1.5,-2,3\n4,5,0\n");
    assert!(clean.starts_with(&format!("{HEADER}\n1.5,-2,3,")) && clean.lines().count() == 3);
    for text in [
        "\u{feff}X,Z,Time\r\n1.5,-2.0,3\r\n\r\n4,5,0",
        "x,z,time\r1.5,-2,3\r4,5,0\r",
        "sep=;\r\n;;;\r\ntime;name;z;x\r\n3;\"a;\r\nb\";-2;1,5\r\n;;;\r\n0;b;5;+4\r\n",
        "\"x\"\t\"z\"\t\"time\"\n\"1,5\"\t-2\t3E0\n4\t5\t0\n",
        "\n x , z , time ,\n 1.5 , -2 , 3 ,\n4,5,0,,,\n\n\n",
    ] {
        assert_eq!(answers(text.as_bytes()), clean, "{text:?}");
    }
    let wide: Vec<u8> =
        "\u{feff}x\tz\ttime\r\n1.5\t-2\t3\r\n4\t5\t0\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(answers(&wide), clean);
    assert_eq!(answers(b"x,z,place\n4,5,M\xfcritz\n").lines().nth(1), clean.lines().nth(2));
    assert_eq!(answers(b"x,z"), format!("{HEADER}\n"));
}

#[test]
fn a_bad_row_is_named_by_its_line() {
    let project = ocean();
    for (text, words) in [
        ("x,z\r\n1,2\r\n\r\n3,oops\r\n5,6\r\n", &["p.csv", "line 4", "`z`", "oops"][..]),
        ("\nx,z,time\n1,2", &["line 3", "`time`"]),
        ("x,z\nNaN,2", &["line 2", "`x`"]),
        ("x,z\n1,1e300", &["line 2", "`z`"]),
        ("x,z\n1,5,2,5\n", &["line 2", "more cells"]),
        ("1,2,3\n", &["line 1", "x,z,time"]),
        ("", &["no header"]),
        (&"1".repeat(3 << 20), &["1 MiB"]),
    ] {
        project.write("p.csv", text);
        let outcome = project.run("query baked/a.json p.csv");
        assert!(outcome.code == 1 && words.iter().all(|word| outcome.err.contains(word)), "{}", outcome.err);
    }
    project.refuses("query p.csv baked/a.json", 2, &["p.csv", "manifest"]);
    project.refuses("query baked/a.json lost.csv", 1, &["lost.csv"]);
}

#[test]
fn each_row_is_answered_before_the_next_is_sent() {
    let project = ocean();
    let mut child =
        project.command("query baked/a.json -").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (row, start) in [("x,z", HEADER), ("1,2", "1,2,0,"), ("3,4", "3,4,0,")] {
        writeln!(input, "{row}").unwrap();
        assert!(output.next().unwrap().unwrap().starts_with(start));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_still_scrolls_with_no_jump_when_the_hour_is_up() {
    let asset = bake("preset = 'calm'\nsize = 64\nframes = 1\ntile = 10");
    // A tile of 10 m scrolls 0.35 and 0.6 m a second.
    let moved = |seconds: f64| asset.height(1.0 + 0.35 * seconds, 2.0 + 0.6 * seconds, seconds).unwrap();
    assert!((moved(0.0) - moved(7.0)).abs() < 1e-4 && (moved(0.0) - asset.height(1.0, 2.0, 7.0).unwrap()).abs() > 1e-3);
}

#[test]
fn a_lake_with_endless_waves_is_the_sum_of_its_level_and_that_ocean_and_is_calm_at_the_shore() {
    let project = Project::new();
    project.write("breeze.toml", "preset = 'ocean'\nsize = 64\nsurface.slope = 0.15\nbands.wavelength = [0.3, 12]");
    let lake = "[[bodies]]\nlevel = 7\npoints = [[-40, -40], [40, -40], [40, 40], [-40, 40]]";
    project.write("lake.toml", format!("water.waves = 'breeze.toml'\n{lake}"));
    project.ok("bake lake.toml --format exr");
    project.ok("bake breeze.toml --endless --format exr");
    let line = |x: f64| -> Vec<[f64; 3]> {
        (0..50).map(|index| [x, 0.7 * f64::from(index) - 17.0, 0.3 * f64::from(index)]).collect()
    };
    let (on_lake, on_ocean) =
        (query(&project, "baked/lake.json", &line(3.0)), query(&project, "baked/breeze.json", &line(3.0)));
    for (lake, ocean) in on_lake.iter().zip(&on_ocean) {
        assert!((lake[0] - 7.0 - ocean[0]).abs() < 1e-5 && distance(&lake[2..], &ocean[2..]) < 1e-4);
        assert!((lake[1] - ocean[0] - 2.4).abs() < 0.06, "the depth follows the waves");
    }
    let swing = |rows: &[Vec<f64>]| deviation(&rows.iter().map(|row| row[0]).collect::<Vec<_>>());
    assert!(
        swing(&on_lake) > 0.02 && swing(&query(&project, "baked/lake.json", &line(39.95))) < 0.01 * swing(&on_lake)
    );
    assert!(query(&project, "baked/lake.json", &line(41.0)).concat().iter().all(|cell| cell.is_nan()));
    assert_eq!(project.json("baked/lake.json")["format"], 3);

    project.write("breeze.toml", project.text("breeze.toml") + "\nseed = 2");
    assert!(!project.ok("bake lake.toml --format exr").out.contains("up to date"));
    project.refuses("bake lake.toml --set water.waves=perlin", 2, &["water.waves"]);
    project.refuses("bake lake.toml --set water.waves=lost.toml", 2, &["water.waves", "lost.toml"]);
}

#[test]
fn a_river_that_leaves_a_lake_is_under_its_level() {
    let project = Project::new();
    let lake = "[[bodies]]\npoints = [[0, 0], [40, 0], [40, 8], [8, 8], [8, 40], [0, 40]]";
    project.write("a.toml", format!("{lake}\n[[rivers]]\npath = [[6, 0, 20], [36, -3, 20]]"));
    project.ok("bake a.toml --target three");
    assert!((query(&project, "baked/a.json", &[[26.0, 20.0, 0.0]])[0][0] + 2.0).abs() < 0.15);
}

#[test]
fn a_bodys_own_normal_map_is_baked_for_it() {
    let project = Project::new();
    image::RgbImage::from_pixel(4, 4, image::Rgb([204, 128, 230])).save(project.path("tilt.png")).unwrap();
    project.write("a.toml", "[[bodies]]\nname = 'tarn'\npoints = [[0, 0], [4, 0], [4, 4]]\nnormal_2 = 'tilt.png'");
    assert_eq!(project.ok("bake a.toml --target godot").err, "");
    assert!(
        (mean(&values(project.open("baked/a.json").body_texture("tarn", "normal2").unwrap())) - 1.4 / 3.0).abs() < 0.01
    );
    assert!(project.text("baked/a_waves.tres").contains("body0_normal2_map"));
    project.refuses("bake a.toml --set bodies.0.normal_1=lost.png", 2, &["tarn", "lost.png"]);
}
