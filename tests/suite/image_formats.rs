//! Every kind of image file gives the result of the same picture as a PNG, and none panics.

use std::fs::File;

use exr::prelude::{AnyChannel, AnyChannels, FlatSamples, Image, WritableImage};
use image::{DynamicImage, GrayImage, Luma};
use tiff::encoder::{TiffEncoder, colortype};
use waterbake::{Control, Recipe};

use crate::common::*;

const SIDE: u32 = 32;

fn picture(frame: u32) -> GrayImage {
    let wave = |turns: u32| 60.0 * (std::f64::consts::TAU * f64::from(turns) / f64::from(SIDE)).sin();
    GrayImage::from_fn(SIDE, SIDE, |x, y| Luma([(128.0 + wave(x + 8 * frame) + wave(2 * y + x)) as u8]))
}

fn levels<T>(convert: impl Fn(f64) -> T) -> Vec<T> {
    picture(0).iter().map(|level| convert(f64::from(*level) / 255.0)).collect()
}

fn tiff(project: &Project, file: &str) -> TiffEncoder<File> {
    TiffEncoder::new(File::create(project.path(file)).unwrap()).unwrap()
}

/// The channels in `picture_in` hold the picture, and the others are flat.
fn write_exr(project: &Project, file: &str, names: &str, picture_in: &str) {
    let channel = |name: &str| {
        AnyChannel::new(
            name,
            FlatSamples::F32(levels(|level| if picture_in.contains(name) { level as f32 } else { 0.5 })),
        )
    };
    let channels = AnyChannels::sort(names.split(' ').map(channel).collect());
    Image::from_channels((SIDE as usize, SIDE as usize), channels).write().to_file(project.path(file)).unwrap();
}

/// An uncompressed TIFF of any layout, which no encoder here writes. Every sample of a pixel is the same.
fn any_tiff(samples: u32, bits: u32, format: u32, photometric: u32, is_planar: bool) -> Vec<u8> {
    let (planes, per_plane) = if is_planar { (samples, 1) } else { (1, samples) };
    let plane: Vec<u8> =
        picture(0).iter().flat_map(|level| vec![*level; (per_plane * bits.div_ceil(8)) as usize]).collect();
    let list = |values: Vec<u32>| values.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<u8>>();
    let tags = [
        (256u16, vec![SIDE]),
        (257, vec![SIDE]),
        (258, vec![bits; samples as usize]),
        (262, vec![photometric]),
        (273, vec![8; planes as usize]),
        (277, vec![samples]),
        (279, vec![plane.len() as u32; planes as usize]),
        (284, vec![1 + u32::from(is_planar)]),
        (339, vec![format; samples as usize]),
    ];
    let (mut data, mut directory) = (plane, vec![tags.len() as u8, 0]);
    for (tag, values) in tags {
        let value = if let [one] = values[..] { one } else { 8 + data.len() as u32 };
        directory.extend([&tag.to_le_bytes()[..], &[4, 0], &list(vec![values.len() as u32, value])].concat());
        data.extend(list(values));
    }
    [b"II*\0".into(), list(vec![8 + data.len() as u32]), data, directory, vec![0; 4]].concat()
}

fn heights(project: &Project, files: &str) -> Vec<f64> {
    project.ok(&format!("normals --name n --maps height --set layers.image.height=1 --from {files}"));
    values(project.open("baked/n.json").texture("height").unwrap())
}

/// Writes the picture in many formats, and returns the arguments that read each.
fn every_format(project: &Project) -> Vec<&'static str> {
    picture(0).save(project.path("clean.png")).unwrap();
    for file in ["a.bmp", "a.webp", "a.gif"] {
        DynamicImage::from(picture(0)).to_rgb8().save(project.path(file)).unwrap();
    }
    project.ok("atlas clean.png --format dds --mips -o .");
    project.ok("atlas clean.png --format raw -o . --name terrain");
    let raw = levels(|level| ((level * 65535.0).round() as u16).to_le_bytes()).concat();
    project.write("a.R16", raw);
    tiff(project, "signed.tif")
        .write_image::<colortype::GrayI16>(SIDE, SIDE, &levels(|level| (level * 65535.0 - 32768.0) as i16))
        .unwrap();
    tiff(project, "double.tif").write_image::<colortype::Gray64Float>(SIDE, SIDE, &levels(|level| level)).unwrap();
    project.write("planar.tif", any_tiff(2, 8, 1, 1, true));
    let combined = "View.Combined.R View.Combined.G View.Combined.B";
    write_exr(project, "layers.exr", &format!("View.AO.R View.AO.G View.AO.B {combined}"), combined);
    write_exr(project, "value.exr", "A V", "V");
    write_exr(project, "passes.exr", "View.Depth.Z View.Mist.Z", "View.Mist.Z");
    write_exr(project, "red.exr", "R G B", "R");
    image::RgbImage::from_fn(SIDE, SIDE, |x, y| image::Rgb([picture(0)[(x, y)][0], 0, 0]))
        .save(project.path("red.png"))
        .unwrap();
    vec![
        "a.bmp",
        "a.webp",
        "a.gif",
        "clean_image.dds",
        "terrain_image.raw",
        "a.R16",
        "signed.tif",
        "double.tif",
        "planar.tif",
        "layers.exr",
        "value.exr",
        "passes.exr --set layers.image.channel=view.mist",
        "red.exr --set layers.image.channel=red",
        "red.png --set layers.image.channel=R",
    ]
}

#[test]
fn every_format_gives_the_same_heights_or_says_what_is_missing() {
    let project = Project::new();
    let (all, clean) = (every_format(&project), heights(&project, "clean.png"));
    all.iter().for_each(|arguments| assert!(distance(&heights(&project, arguments), &clean) < 1e-4, "{arguments}"));
    project.refuses("normals --from passes.exr", 1, &["View.Depth.Z, View.Mist.Z", "channel"]);
    project.refuses("normals --from red.png --set layers.image.channel=alpha", 1, &["red, green or blue"]);
    project.write("long.raw", &project.read("a.R16")[..1024]);
    project.refuses("normals --from long.raw", 1, &["raw_size"]);
    assert_eq!(heights(&project, "long.raw --set layers.image.raw_size=32x16").len(), 512);

    tiff(&project, "metres.tif")
        .write_image::<colortype::GrayI32>(SIDE, SIDE, &levels(|level| (level * 255.0).round() as i32 + 400))
        .unwrap();
    assert!((deviation(&heights(&project, "metres.tif")) / deviation(&clean) - 255.0).abs() < 0.1);
    let nearly_tiling: Vec<f32> =
        (0..SIDE * SIDE).map(|at| 0.5 + 0.4 * ((at % SIDE) as f32 * 0.196_34).sin()).collect();
    tiff(&project, "sine.tif").write_image::<colortype::Gray32Float>(SIDE, SIDE, &nearly_tiling).unwrap();
    assert!(project.run("check sine.tif").out.contains("ok    sine.tif seam"));

    for marker in [-9999.0, f32::NAN, f32::MIN] {
        let mut holed = levels(|level| level as f32);
        holed[100] = marker;
        tiff(&project, "holed.tif").write_image::<colortype::Gray32Float>(SIDE, SIDE, &holed).unwrap();
        assert!(distance(&heights(&project, "holed.tif"), &clean) < 1e-3, "{marker}");
    }
}

#[test]
fn no_layout_and_no_damage_makes_an_image_panic() {
    let (project, mut dice, mut read) = (Project::new(), Dice(4), 0);
    let reads = |file: &str| {
        let recipe = Recipe::parse("size = 8\nlayers.a.kind = 'image'")
            .unwrap()
            .set("layers.a.files", project.path(file))
            .unwrap();
        recipe.plan_within(100 << 20).and_then(|plan| plan.bake(&Control::new())).is_ok()
    };
    for _ in 0..600 {
        let (samples, bits) = (1 + dice.below(5) as u32, *dice.pick(&[1, 4, 8, 8, 16, 16, 32, 64]));
        project.write(
            "any.tif",
            any_tiff(
                samples,
                bits,
                1 + dice.below(3) as u32,
                *dice.pick(&[0, 1, 1, 2, 2, 3, 5, 6]),
                dice.below(2) == 0,
            ),
        );
        read += usize::from(reads("any.tif"));
    }
    assert!(read > 50, "{read}");
    for file in every_format(&project).into_iter().filter(|file| !file.contains(' ')).chain(["clean.png"]) {
        let whole = project.read(file);
        for _ in 0..40 {
            let mut bytes = whole.clone();
            let near_an_end = dice.below(150.min(bytes.len()));
            bytes[*dice.pick(&[near_an_end, whole.len() - 1 - near_an_end])] = *dice.pick(&[0, 1, 2, 3, 8, 64, 255]);
            project.write(file, bytes);
            reads(file);
        }
    }
}

#[test]
fn animations_give_all_their_frames_and_their_timing() {
    let project = Project::new();
    let gif = |file: &str, delays: [u32; 4]| {
        let frame = |index: u32| {
            image::Frame::from_parts(
                DynamicImage::from(picture(index)).to_rgba8(),
                0,
                0,
                image::Delay::from_numer_denom_ms(delays[index as usize], 1),
            )
        };
        image::codecs::gif::GifEncoder::new(File::create(project.path(file)).unwrap())
            .encode_frames((0..4).map(frame))
            .unwrap();
    };
    gif("even.gif", [50; 4]);
    gif("held.gif", [100, 300, 100, 100]);
    let mut apng = png::Encoder::new(File::create(project.path("a.png")).unwrap(), SIDE, SIDE);
    apng.set_animated(4, 0).and_then(|()| apng.set_frame_delay(1, 8)).unwrap();
    let (mut apng, mut pages) = (apng.write_header().unwrap(), tiff(&project, "pages.tif"));
    std::fs::create_dir(project.path("frames [1]")).unwrap();
    for index in 0..4 {
        apng.write_image_data(&picture(index)).unwrap();
        pages.write_image::<colortype::Gray8>(SIDE, SIDE, &picture(index)).unwrap();
        picture(index).save(project.path(&format!("f{}.png", 8 + index))).unwrap();
        picture(index).save(project.path(&format!("frames [1]/{}.PNG", 8 + index))).unwrap();
    }
    drop((apng, pages));
    let clean = heights(&project, "f8.png f9.png f10.png f11.png");
    for (file, duration) in [("even.gif", 0.2), ("a.png", 0.5), ("pages.tif", 1.0), ("f*.png", 1.0)] {
        assert!(distance(&heights(&project, file), &clean) < 1e-4, "{file}");
        project.ok(&format!("atlas {file} --name packed"));
        for manifest in ["baked/n.json", "baked/packed.json"].map(|manifest| project.json(manifest)) {
            assert!(
                manifest["frames"] == 4 && (manifest["duration"].as_f64().unwrap() - duration).abs() < 1e-9,
                "{file}"
            );
        }
    }
    assert!(project.ok("check even.gif").out.contains("loop"));
    project.ok("atlas held.gif");
    let held = project.open("baked/held.json");
    assert!(held.manifest().frames == 6 && plane(&held, "image", 1, 0) == plane(&held, "image", 3, 0));

    project.write("frames [1]/Thumbs.db", "");
    for files in ["frames [1]", "frames [1]/*.png", "frames [1]/*"] {
        project.write(
            "r.toml",
            format!("maps = 'height'\nlayers.image = {{ kind = 'image', height = 1, files = '{files}' }}"),
        );
        project.ok("bake r.toml");
        assert!(distance(&values(project.open("baked/r.json").texture("height").unwrap()), &clean) < 1e-4, "{files}");
    }
    picture(0).save(project.path("f[89].png")).unwrap();
    assert_eq!(heights(&project, "f[89].png").len(), clean.len() / 4);
    project.refuses("atlas g*.png", 1, &["matches no file"]);
}

#[test]
fn a_height_in_one_channel_and_an_elevation_model_have_the_relief_of_a_grey_image() {
    let project = Project::new();
    let [low, high] = [picture(0).iter().min(), picture(0).iter().max()].map(|level| f64::from(*level.unwrap()));
    let shares: Vec<f64> = levels(|level| (255.0 * level - low) / (high - low));
    let metres = |offset: f64| shares.iter().map(move |share| (3200.0 * share + offset).round());
    macro_rules! write {
        ($($file:literal: $color:ident, $values:expr;)+) => {{
            $(tiff(&project, $file).write_image::<colortype::$color>(SIDE, SIDE, &$values.map(|value| value as _).collect::<Vec<_>>()).unwrap();)+
            vec![$($file.to_owned()),+]
        }};
    }
    let mut files = write! {
        "grey.tif": Gray16, shares.iter().map(|share| 65535.0 * share);
        "i16.tif": GrayI16, metres(-500.0);
        "i32.tif": GrayI32, metres(-500.0);
        "i64.tif": GrayI64, metres(-500.0);
        "u16.tif": Gray16, metres(100.0);
        "u32.tif": Gray32, metres(100.0);
        "f32.tif": Gray32Float, metres(-500.0);
        "f64.tif": Gray64Float, metres(-500.0);
    };
    for (used, plain) in [("R", 0.0), ("G", 0.0), ("B", 1.0), ("A", 0.0), ("RG", 0.0)] {
        let channel = |name: &str| {
            let values = shares.iter().map(|share| if used.contains(name) { *share as f32 } else { plain });
            AnyChannel::new(name, FlatSamples::F32(values.collect()))
        };
        let image =
            Image::from_channels((32, 32), AnyChannels::sort(["R", "G", "B", "A"].map(channel).to_vec().into()));
        files.push(format!("{used}.exr"));
        image.write().to_file(project.path(&files[files.len() - 1])).unwrap();
    }
    let expected: Vec<f64> = shares.iter().map(|share| (share - mean(&shares)) * 10.0 / 50.0).collect();
    for file in files {
        assert_eq!(project.ok(&format!("normals --name n --maps height --from {file}")).err, "");
        let relief = values(project.open("baked/n.json").texture("height").unwrap());
        assert!(distance(&relief, &expected) < 0.002 * deviation(&expected), "{file}");
    }
}
