//! Layouts, mips and containers, read back by the library. `.ci/readers` reads them with other people's decoders.

use image::{GrayImage, Luma};

use crate::common::*;

#[test]
fn every_format_and_layout_reads_back_as_it_was_baked() {
    let (project, maps) = (Project::new(), ["height", "normal", "caustics", "displacement", "foam"]);
    let recipe = format!(
        "preset = 'pool'\nsize = [96, 64]\ntile = 1\nframes = 6\nmaps = {maps:?}\nsurface.choppiness = 2\ncaustics.focus = 0.25\nfoam.softness = 0.6"
    );
    let truth = bake(&recipe);
    project.write("a.toml", &recipe);
    for flags in [
        "",
        "--gutter 3 --green down",
        "--layout frames --gutter 1 --set output.small=true",
        "--format exr",
        "--format exr --layout frames --set output.small=true --set output.origin=bottom",
        "--format ktx2 --mips --gutter 5",
        "--format ktx2 --layout array --mips --compress bc",
        "--format dds --layout array --mips",
        "--format dds --compress bc --gutter 2 --target unity",
        "--target bevy",
    ] {
        project.ok(&format!("bake a.toml {flags}"));
        let asset = project.open("baked/a.json");
        for map in maps {
            let [read, mut baked] = [&asset, &truth].map(|asset| values(asset.texture(map).unwrap()));
            let info = &asset.manifest().maps[map];
            if info.clipped.is_some_and(|share| share > 0.0) {
                baked.iter_mut().for_each(|light| *light = light.min(info.scale[0]));
            }
            let tolerance = if map == "height" || map == "displacement" { 0.001 } else { 0.06 };
            assert!(
                distance(&read, &baked) < tolerance * deviation(&baked),
                "{map} with {flags}: {}",
                distance(&read, &baked) / deviation(&baked)
            );
        }
        let mut levels = values(asset.texture("height").unwrap());
        levels.sort_by(f64::total_cmp);
        levels.dedup();
        assert!(levels.len() > 2000, "height shows steps with {flags}");
    }
}

#[test]
fn an_atlas_is_row_major_with_wrapped_gutters_and_no_colour_chunks() {
    let project = Project::new();
    project.ok("heightmap --preset calm --size 20x12 --frames 6 --layout frames -o frames");
    project.ok("heightmap --preset calm --size 20x12 --frames 6 --gutter 2");
    let (atlas, info) = (
        project.image("baked/calm_height.png").as_luma16().unwrap().clone(),
        &project.json("baked/calm.json")["maps"]["height"],
    );
    assert_eq!((&info["columns"], &info["rows"], atlas.dimensions()), (&2.into(), &3.into(), (48, 48)));
    for index in 0..6 {
        let frame = project.image(&format!("frames/calm_height_00{index}.png")).to_luma16();
        assert!((0..24).all(|x| {
            (0..16).all(|y| atlas[(index % 2 * 24 + x, index / 2 * 16 + y)] == frame[((x + 18) % 20, (y + 10) % 12)])
        }));
    }
    let bytes = project.read("baked/calm_normal.png");
    assert!(!bytes.windows(4).any(|chunk| [&b"gAMA"[..], b"sRGB", b"iCCP", b"cHRM"].contains(&chunk)));
}

#[test]
fn frames_too_many_to_wait_in_memory_come_back_in_order() {
    let recipe = "size = 512\nframes = 66\nmaps = 'height'\nlayers.swell.kind = 'linear'";
    let project = Project::new();
    project.write("long.toml", recipe);
    project.ok("bake long.toml");
    let [read, baked] =
        [project.open("baked/long.json"), bake(recipe)].map(|asset| values(asset.texture("height").unwrap()));
    assert!(distance(&read, &baked) < 0.001 * deviation(&baked));
    assert_eq!(project.names("baked"), ["long.json", "long_height.png"]);
}

#[test]
fn no_waves_give_the_flat_normal() {
    let project = Project::new();
    project.write("flat.toml", "size = 8");
    for green in ["up", "down"] {
        project.ok(&format!("bake flat.toml --green {green}"));
        assert!(project.image("baked/flat_normal.png").to_rgb8().pixels().all(|pixel| pixel.0 == [128, 128, 255]));
    }
}

fn levels(project: &Project, file: &str) -> Vec<Vec<u8>> {
    ktx2::Reader::new(project.read(file)).unwrap().levels().map(|level| level.data.to_vec()).collect()
}

#[test]
fn mips_never_mix_frames() {
    let project = Project::new();
    for (side, gutter) in [(16, 0), (13, 0), (16, 3)] {
        (0..6).for_each(|frame| {
            GrayImage::from_pixel(side, side, Luma([frame % 2 * 255]))
                .save(project.path(&format!("{frame}.png")))
                .unwrap()
        });
        project
            .ok(&format!("atlas 0.png 1.png 2.png 3.png 4.png 5.png --name a --format ktx2 --mips --gutter {gutter}"));
        let levels = levels(&project, "baked/a_image.ktx2");
        assert_eq!(levels.last().unwrap().len(), 1);
        assert!(levels.iter().flatten().all(|sample| [0, 255].contains(sample)));
        assert!(levels[..4].iter().all(|level| level[0] == 0 && level[level.len() - 1] == 255));
    }
}

#[test]
fn mips_conserve_light_and_keep_normals_unit() {
    let project = Project::new();
    project.ok(
        "caustics --size 100x60 --frames 1 --maps caustics,normal --set layers.cells.slope=0.8 --format ktx2 --mips",
    );
    let means: Vec<f64> = levels(&project, "baked/voronoi_caustics.ktx2")
        .iter()
        .map(|level| mean(&level.iter().map(|&sample| sample.into()).collect::<Vec<_>>()))
        .collect();
    assert!(means.len() == 7 && means.iter().all(|mean| (mean - means[0]).abs() < 0.6), "{means:?}");
    for pixel in levels(&project, "baked/voronoi_normal.ktx2").concat().chunks(4) {
        assert!(
            (pixel[..3].iter().map(|&part| (f64::from(part) / 127.5 - 1.0).powi(2)).sum::<f64>().sqrt() - 1.0).abs()
                < 0.01
        );
    }
}

#[test]
fn raw_terrain_repeats_its_first_row_and_column() {
    let project = Project::new();
    project.ok("heightmap --preset calm --size 65 --format raw");
    project.ok("heightmap --preset calm --size 64 -o png");
    let (raw, png) = (project.read("baked/calm_height.raw"), project.image("png/calm_height.png").to_luma16());
    assert_eq!(raw.len(), 2 * 65 * 65);
    assert!((0..).zip(raw.chunks(2)).all(
        |(index, sample)| u16::from_le_bytes([sample[0], sample[1]]) == png[(index % 65 % 64, index / 65 % 64)][0]
    ));
    assert_eq!(
        plane(&project.open("baked/calm.json"), "height", 0, 0),
        plane(&project.open("png/calm.json"), "height", 0, 0)
    );
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    let project = Project::new();
    for (flags, word) in [
        ("--layout array", "ktx2"),
        ("--mips", "ktx2"),
        ("--compress bc", "ktx2"),
        ("--format dds --compress bc --size 30 --frames 1", "multiples of 4"),
        ("--format dds --layout array --size 4 --frames 3000", "2048"),
        ("--format raw", "height"),
        ("--format raw --maps height --size 100", "513"),
        ("--size 8192", "frames"),
    ] {
        project.refuses(&format!("caustics {flags}"), 2, &[word]);
    }
}

#[test]
fn a_preview_is_a_looping_animation_tiled_two_by_two() {
    let project = Project::new();
    project.ok("bake --preset pool --size 40x24 --frames 8 --duration 2 --preview");
    for map in ["height", "normal", "caustics"] {
        let file = format!("baked/pool_{map}_preview.png");
        let mut reader = png::Decoder::new(std::io::Cursor::new(project.read(&file))).read_info().unwrap();
        reader.next_frame(&mut vec![0; 80 * 48 * 3]).unwrap();
        let (animation, frame) = (reader.info().animation_control.unwrap(), reader.info().frame_control.unwrap());
        assert_eq!((animation.num_frames, animation.num_plays, frame.delay_den / frame.delay_num), (8, 0, 4));
        let image = project.image(&file).to_rgb8();
        assert!(
            image.dimensions() == (80, 48)
                && image.enumerate_pixels().all(|(x, y, pixel)| *pixel == image[(x % 40, y % 24)])
        );
        assert!(deviation(&image.pixels().map(|pixel| pixel[1].into()).collect::<Vec<_>>()) > 3.0);
    }
}

#[test]
fn a_quick_preview_drops_frames_and_keeps_its_speed() {
    let project = Project::new();
    project.ok("caustics --size 16 --frames 64 --duration 0.25 --preview");
    let file = std::io::Cursor::new(project.read("baked/voronoi_caustics_preview.png"));
    let reader = png::Decoder::new(file).read_info().unwrap();
    let (animation, frame) = (reader.info().animation_control.unwrap(), reader.info().frame_control.unwrap());
    let delay = f64::from(frame.delay_num) / f64::from(frame.delay_den);
    assert!(delay > 0.011 && (delay * f64::from(animation.num_frames) - 0.25).abs() < 0.005);
}
