//! The user's own images: as a surface, and packed by `atlas`.

use std::f64::consts::TAU;

use image::{DynamicImage, GrayImage, ImageBuffer, Luma, LumaA, Rgba};

use crate::common::*;

fn dunes(shift: f64) -> GrayImage {
    GrayImage::from_fn(96, 64, |x, y| {
        let [u, v] = [(f64::from(x) + 0.5) / 96.0 + shift, (f64::from(y) + 0.5) / 64.0].map(|turns| TAU * turns);
        Luma([(127.5 + 60.0 * (2.0 * u + v).sin() + 60.0 * (u - 2.0 * v).cos()).round() as u8])
    })
}

#[test]
fn every_way_to_save_a_picture_gives_the_same_maps() {
    let (project, grey) = (Project::new(), DynamicImage::from(dunes(0.0)));
    let floats = DynamicImage::from(ImageBuffer::from_fn(96, 64, |x, y| {
        image::Rgb([f32::from(grey.as_luma8().unwrap()[(x, y)][0]) / 255.0; 3])
    }));
    let saved: [(&str, DynamicImage); 10] = [
        ("grey.png", grey.clone()),
        ("alpha.PNG", grey.to_luma_alpha8().into()),
        ("rgb.png", grey.to_rgb8().into()),
        ("rgba.png", grey.to_rgba8().into()),
        ("deep.png", grey.to_luma16().into()),
        ("deep_rgba.png", grey.to_rgba16().into()),
        ("a.tga", grey.to_rgb8().into()),
        ("a.tiff", grey.to_luma16().into()),
        ("a.exr", floats),
        ("a.jpg", grey.clone()),
    ];
    saved.iter().for_each(|(file, image)| image.save(project.path(file)).unwrap());
    let mut indexed = png::Encoder::new(std::fs::File::create(project.path("indexed.png")).unwrap(), 96, 64);
    indexed.set_color(png::ColorType::Indexed);
    indexed.set_palette((0..=255u8).rev().flat_map(|level| [level; 3]).collect::<Vec<_>>());
    indexed
        .write_header()
        .unwrap()
        .write_image_data(&grey.as_bytes().iter().map(|level| 255 - level).collect::<Vec<_>>())
        .unwrap();
    let levels: Vec<f32> = grey.as_bytes().iter().map(|&level| f32::from(level) / 255.0).collect();
    let mut terrain =
        tiff::encoder::TiffEncoder::new(std::fs::File::create(project.path("float.tif")).unwrap()).unwrap();
    terrain.write_image::<tiff::encoder::colortype::Gray32Float>(96, 64, &levels).unwrap();
    project.write("really_png.jpg", project.read("grey.png"));

    let heights = |file: &str| {
        let outcome =
            project.ok(&format!("normals --from {file} --name n --maps height,normal --set layers.image.height=1"));
        assert_eq!(outcome.err, "", "{file}");
        plane(&project.open("baked/n.json"), "height", 0, 0)
    };
    let clean = heights("grey.png");
    let truth: Vec<f64> = grey.as_bytes().iter().map(|&level| f64::from(level) / 255.0 - 0.5).collect();
    assert!(distance(&clean, &truth) < 1e-3);
    for file in saved.iter().map(|(file, _)| *file).chain(["indexed.png", "float.tif", "really_png.jpg"]) {
        assert!(distance(&heights(file), &clean) <= if file == "a.jpg" { 0.01 } else { 0.0 }, "{file}");
    }
}

#[test]
fn smoothing_takes_the_steps_out_of_caustics() {
    let project = Project::new();
    project.ok("heightmap --preset hex --maps height --frames 1 --size 384");
    project.image("baked/hex_height.png").to_luma8().save(project.path("coarse.png")).unwrap();
    let light = |file: &str, smooth: u32| {
        project.ok(&format!(
            "caustics --from {file} --name c --format exr --set layers.image.smooth={smooth} --set caustics.focus=0.5"
        ));
        plane(&project.open("baked/c.json"), "caustics", 0, 0)
    };
    let error = |smooth: u32| distance(&light("coarse.png", smooth), &light("baked/hex_height.png", smooth));
    assert!(error(2) < 0.2 * error(0));
}

#[test]
fn a_sequence_becomes_frames_and_bad_images_are_named() {
    let project = Project::new();
    (1..=10).for_each(|frame| dunes(f64::from(frame - 1) / 10.0).save(project.path(&format!("h{frame}.png"))).unwrap());
    project.ok("normals --maps height --from h1.png h10.png h2.png h3.png h4.png h5.png h6.png h7.png h8.png h9.png --set layers.image.height=255");
    let asset = project.open("baked/h-normals.json");
    assert_eq!((asset.manifest().frames, asset.manifest().size), (10, [96, 64]));
    assert!((plane(&asset, "height", 9, 0)[0] + 127.5 - f64::from(dunes(0.9)[(0, 0)][0])).abs() < 0.1);
    // Its manifest alone is enough to bake it again, from anywhere.
    project.ok("bake baked/h-normals.json -o again");
    assert_eq!(project.contents("again"), project.contents("baked"));

    DynamicImage::from(dunes(0.0)).crop_imm(0, 0, 70, 50).save(project.path("cut.png")).unwrap();
    assert!(project.ok("normals --from cut.png").err.contains("does not tile"));
    assert_eq!(project.json("baked/cut-normals.json")["tiles"], false);
    project.write("short.png", &project.read("h1.png")[..300]);
    project.refuses("normals --from short.png -o none", 1, &["short.png", "export it again"]);
    dunes(0.0).save(project.path("whole.jpg")).unwrap();
    let jpeg = project.read("whole.jpg");
    project.write("short.jpg", &jpeg[..jpeg.len() * 2 / 3]);
    project.refuses("normals --from short.jpg -o none", 1, &["short.jpg", "export it again"]);
    GrayImage::new(20_000, 1).save(project.path("wide.png")).unwrap();
    project.refuses("normals --from wide.png -o none", 2, &["wide.png", "16384"]);
    project.refuses("normals --from h1.png cut.png -o none", 1, &["cut.png", "70x50"]);
    assert!(!project.path("none").exists());
}

#[test]
fn green_and_red_face_the_right_way_for_every_target() {
    let project = Project::new();
    let bump = |x: u32, y: u32| {
        Luma([(65535.0 * (-((f64::from(x) - 31.5).powi(2) + (f64::from(y) - 31.5).powi(2)) / 100.0).exp()) as u16])
    };
    ImageBuffer::from_fn(64, 64, bump).save(project.path("bump.png")).unwrap();
    for (flags, up) in [
        ("", true),
        ("--green down", false),
        ("--target godot", true),
        ("--target unity", true),
        ("--target unreal", false),
        ("--target unreal --green up", true),
        ("--target three", true),
        ("--target bevy --format png", true),
    ] {
        project.ok(&format!("normals --from bump.png --name b --set layers.image.height=2 {flags}"));
        let image = project.image("baked/b_normal.png").to_rgb8();
        assert!(image[(39, 32)][0] > 160 && image[(24, 32)][0] < 96, "{flags}");
        assert_eq!((image[(32, 24)][1] > 160, image[(32, 39)][1] > 160), (up, !up), "{flags}");
        assert!(plane(&project.open("baked/b.json"), "normal", 0, 1)[24 * 64 + 32] > 0.3);
    }
}

#[test]
fn atlas_keeps_order_depth_and_alpha() {
    let project = Project::new();
    for number in [1, 2, 10, 11] {
        ImageBuffer::from_fn(6, 4, |x, y| Rgba([number * 1001, x as u16, y as u16, 40_000 + number]))
            .save(project.path(&format!("f{number}.png")))
            .unwrap();
    }
    let order = |flags: &str| {
        project.ok(&format!("atlas f10.png f1.png f11.png f2.png {flags}"));
        let image = project.image("baked/f_image.png").as_rgba16().unwrap().clone();
        assert_eq!(image[(11, 7)].0[1..3], [5, 3]);
        [(0, 0), (6, 0), (0, 4), (6, 4)].map(|place| (image[place][0] / 1001, image[place][3] - 40_000))
    };
    assert_eq!(order(""), [1, 2, 10, 11].map(|number| (number, number)));
    assert_eq!(order("--keep-order"), [10, 1, 11, 2].map(|number| (number, number)));
    project.ok("atlas f1.png --gutter 1 --no-tile --no-loop");
    assert_eq!(project.image("baked/f1_image.png").as_rgba16().unwrap()[(0, 0)].0[1..3], [0, 0]);
    assert_eq!(project.json("baked/f1.json")["loops"], false);
    image::Rgb32FImage::from_pixel(4, 4, image::Rgb([3.0; 3])).save(project.path("bright.exr")).unwrap();
    for (line, words) in [
        ("bright.exr --format png", "cut off"),
        ("f1.png --content normal", "alpha"),
        ("f1.png --content color", "as data"),
        ("f1.png --target bevy", "half floats"),
        ("f1.png --green down", "no effect"),
    ] {
        assert!(project.ok(&format!("atlas {line}")).err.contains(words), "{line}");
    }
    ImageBuffer::from_pixel(7, 4, LumaA([1u8, 2])).save(project.path("odd.png")).unwrap();
    project.refuses("atlas f1.png odd.png", 1, &["odd.png", "7x4", "6x4"]);
    project.refuses("atlas f1.png --set seed=3", 2, &["seed"]);
    project.refuses("atlas baked/f_image.png --name f", 2, &["input"]);
}

#[test]
fn colour_reads_back_the_same_from_floats() {
    let project = Project::new();
    let [bytes, floats] = ["png", "exr"].map(|format| {
        project.ok(&format!("bake --preset pixel --format {format}"));
        values(project.open("baked/pixel.json").texture("caustics").unwrap())
    });
    assert!(distance(&bytes, &floats) < 0.002);
}
