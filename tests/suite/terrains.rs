//! Terrains as people save them, and those that are refused.

use image::{ImageBuffer, Luma, Rgba};
use serde_json::json;
use tiff::encoder::{TiffEncoder, colortype};
use tiff::tags::Tag;

use crate::common::*;

const SIDE: u32 = 129;
const OCEAN: &str = "\n[ocean]\nwaves = 'none'\nresolution = 5\n";
const PLACED: &str = "heights = [-16, 16]\nextent = [512, 512]";

/// An island that no flip or turn leaves the same.
fn height(x: f64, z: f64) -> f64 {
    -14.0 + 24.0 * (-((x - 280.0) / 110.0).powi(2) - ((z - 220.0) / 80.0).powi(2)).exp()
}

/// With a sample every 4 m.
fn samples<T>(convert: impl Fn(f64) -> T) -> Vec<T> {
    (0..SIDE * SIDE)
        .map(|index| convert(height(f64::from(4 * (index % SIDE)), f64::from(4 * (index / SIDE)))))
        .collect()
}

fn word(height: f64) -> u16 {
    ((height + 16.0) / 32.0 * 65535.0).round() as u16
}

fn positions() -> Vec<[f64; 3]> {
    let all = (0..900).map(|index| [20.0 + 16.0 * f64::from(index % 30), 20.0 + 16.0 * f64::from(index / 30), 2.0]);
    all.filter(|[x, z, _]| height(*x, *z) < -1.0).collect()
}

/// Bakes a `[terrain]` table. Returns what it said, and the surface's height and the bed's at each position.
fn baked(project: &Project, file: &str, keys: &str) -> (String, [Vec<f64>; 2]) {
    project.write("a.toml", format!("[terrain]\nfile = '{file}'\n{keys}{OCEAN}"));
    let (said, rows) = (project.ok("bake a.toml").out, query(project, "baked/a.json", &positions()));
    (said, [rows.iter().map(|row| row[0]).collect(), rows.iter().map(|row| row[0] - row[1]).collect()])
}

fn geotiff<C: colortype::ColorType>(project: &Project, file: &str, samples: &[C::Inner], no_data: &str)
where
    [C::Inner]: tiff::encoder::TiffValue,
{
    let mut encoder = TiffEncoder::new(std::fs::File::create(project.path(file)).unwrap()).unwrap();
    let mut image = encoder.new_image::<C>(SIDE, SIDE).unwrap();
    image.encoder().write_tag(Tag::ModelPixelScaleTag, &[4.0, 4.0, 0.0][..]).unwrap();
    image.encoder().write_tag(Tag::GdalNodata, no_data).unwrap();
    image.write_data(samples).unwrap();
}

/// A mesh in a unit square with z up, which two nodes turn, scale and move into place.
fn write_gltf(project: &Project) {
    let corner = |index: u32| [index % SIDE, index / SIDE].map(|step| f64::from(4 * step));
    let positions =
        (0..SIDE * SIDE).map(corner).flat_map(|[x, z]| [x - 100.0, -z, height(x, z)].map(|part| (part / 512.0) as f32));
    let cells = (0..SIDE * (SIDE - 1)).filter(|index| index % SIDE != SIDE - 1);
    let indices: Vec<u32> = cells.flat_map(|index| [0, SIDE, 1, 1, SIDE, SIDE + 1].map(|step| index + step)).collect();
    let bytes: Vec<u8> =
        positions.flat_map(f32::to_le_bytes).chain(indices.iter().flat_map(|index| index.to_le_bytes())).collect();
    let (split, half) = (12 * SIDE * SIDE, 0.5f64.sqrt());
    let file = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }],
        "nodes": [{ "translation": [100, 0, 0], "children": [1] }, { "mesh": 0, "scale": [512, 512, 512], "rotation": [-half, 0, 0, half] }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "indices": 1 }] }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": SIDE * SIDE, "type": "VEC3", "min": [-1, -1, -1], "max": [1, 1, 1] },
            { "bufferView": 1, "componentType": 5125, "count": indices.len(), "type": "SCALAR" },
        ],
        "bufferViews": [{ "buffer": 0, "byteLength": split }, { "buffer": 0, "byteOffset": split, "byteLength": 4 * indices.len() }],
        "buffers": [{ "uri": "my%20mesh.bin", "byteLength": bytes.len() }],
    });
    project.write("a.gltf", file.to_string());
    project.write("my mesh.bin", bytes);
}

#[test]
fn every_format_gives_the_same_coast() {
    let project = Project::new();
    ImageBuffer::<Luma<u16>, _>::from_raw(SIDE, SIDE, samples(word)).unwrap().save(project.path("a.png")).unwrap();
    let coloured = samples(|height| [word(height), word(height), word(height), 65535]).concat();
    ImageBuffer::<Rgba<u16>, _>::from_raw(SIDE, SIDE, coloured).unwrap().save(project.path("rgba.PNG")).unwrap();
    project.write("a.r16", samples(|height| word(height).to_le_bytes()).concat());
    project.write("a.raw", samples(|height| word(height).to_le_bytes()).concat());
    let mut floats = samples(|height| height as f32);
    floats[1000..1004].fill(-9999.0);
    geotiff::<colortype::Gray32Float>(&project, "a.tif", &floats, "-9999");
    write_gltf(&project);
    let (_, [surface, bed]) = baked(&project, "a.png", &format!("{PLACED}\n[land]\nexport = true"));
    assert!(
        distance(&bed, &positions().iter().map(|[x, z, _]| height(*x, *z)).collect::<Vec<_>>()) < 0.03
            && rms(&surface) > 0.2
    );
    project.write("land.glb", project.read("baked/a_land.glb"));
    let centres = "samples = 'centres'\norigin = [-2, -2]\nheights = [-16, 16]\nextent = [516, 516]";
    for (file, keys) in [
        ("rgba.PNG", PLACED),
        ("a.r16", PLACED),
        ("a.raw", PLACED),
        ("a.tif", ""),
        ("a.gltf", ""),
        ("land.glb", ""),
        ("a.png", centres),
    ] {
        let (_, [other_surface, other_bed]) = baked(&project, file, keys);
        let misses = [distance(&bed, &other_bed), distance(&surface, &other_surface)];
        assert!(misses[0] < 0.02 && misses[1] < 0.02, "{file}: {misses:?}");
    }
}

#[test]
fn eight_bits_and_whole_metres_give_no_terraces() {
    let project = Project::new();
    let byte = |height: f64| ((height + 16.0) / 128.0 * 255.0).round();
    ImageBuffer::<Luma<u8>, _>::from_raw(SIDE, SIDE, samples(|height| byte(height) as u8))
        .unwrap()
        .save(project.path("a.png"))
        .unwrap();
    geotiff::<colortype::GrayI16>(&project, "whole.tif", &samples(|height| height.round() as i16), "-32768");
    geotiff::<colortype::Gray32Float>(&project, "exact.tif", &samples(|height| height as f32), "-9999");
    // Floats are taken as they are, so these show what terraces would do.
    geotiff::<colortype::Gray32Float>(
        &project,
        "a.tif",
        &samples(|height| (byte(height) / 255.0 * 128.0 - 16.0) as f32),
        "-9999",
    );
    geotiff::<colortype::Gray32Float>(&project, "b.tif", &samples(|height| height.round() as f32), "-9999");
    let roughness = |file: &str, keys: &str| {
        baked(&project, file, keys);
        let line: Vec<_> = (0..40).map(|step| [4.0 * f64::from(step), 220.0, 0.0]).collect();
        let bed: Vec<f64> = query(&project, "baked/a.json", &line).iter().map(|row| row[0] - row[1]).collect();
        rms(&bed.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect::<Vec<_>>())
    };
    let exact = roughness("exact.tif", "");
    for (file, keys, terraced) in
        [("a.png", "heights = [-16, 112]\nextent = [512, 512]", "a.tif"), ("whole.tif", "", "b.tif")]
    {
        let (smoothed, terraced) = (roughness(file, keys), roughness(terraced, ""));
        assert!(smoothed < exact + 0.3 * (terraced - exact), "{file}: {smoothed} between {exact} and {terraced}");
    }
}

#[test]
fn a_terrain_that_stops_at_the_waterline_gets_a_seabed() {
    let project = Project::new();
    for floor in [0.0, -0.3, -9999.0] {
        geotiff::<colortype::Gray32Float>(
            &project,
            "a.tif",
            &samples(|height| if height > 0.0 { height as f32 } else { floor }),
            "-9999",
        );
        let (said, [surface, _]) = baked(&project, "a.tif", "");
        let depths: Vec<f64> = query(&project, "baked/a.json", &[170.0, 120.0, 20.0].map(|x| [x, 220.0, 0.0]))
            .iter()
            .map(|row| row[1] - row[0])
            .collect();
        assert!(said.contains("no seabed") && rms(&surface) > 0.2, "{floor}: {said}");
        assert!(depths.is_sorted() && depths[0] < 3.0 && depths[2] > 6.0, "{floor}: {depths:?}");
    }
    geotiff::<colortype::Gray32Float>(&project, "a.tif", &samples(|height| height as f32), "-9999");
    assert!(!baked(&project, "a.tif", "").0.contains("no seabed"));
}

#[test]
fn bad_input_is_refused_before_the_work_starts() {
    let project = Project::new();
    ImageBuffer::<Luma<u16>, _>::from_raw(SIDE, SIDE, samples(word)).unwrap().save(project.path("a.png")).unwrap();
    ImageBuffer::<Luma<u8>, _>::new(9000, 2).save(project.path("long.png")).unwrap();
    geotiff::<colortype::Gray32Float>(&project, "nan.tif", &samples(|_| f32::NAN), "nan");
    project.write("cut.glb", b"glTF\x02\0\0\0\xff\0\0\0");
    for (keys, words) in [
        ("file = 'a.png'\n[ocean]", &["terrain.heights", "heights = ["][..]),
        ("file = 'a.png'\nheights = [1, 9]\n[ocean]", &["ocean.level", "nowhere under"]),
        ("file = 'a.png'\nheights = [16, -16]\n[ocean]", &["ocean.level", "no open sea"]),
        ("file = 'a.png'\nheights = [nan, 1]\n[ocean]", &["terrain.heights"]),
        ("file = 'a.png'\nheights = [-16, 16]", &["no water", "[ocean]"]),
        ("file = 'a.png'\nheights = [-16, 16]\nextent = [1e6, 1e6]\n[ocean]", &["too short", "smaller terrain"]),
        ("file = 'a.png'\nheights = [-16, 16]\n[ocean]\nresolution = 20", &["too short", "ocean.resolution = 7.1"]),
        ("file = 'a.png'\nheights = [-16, 16]\n[ocean]\nresolution = 0.01", &["ocean.resolution", "limit"]),
        ("file = 'a.png'\nheights = [-16, 16]\n[ocean.swell]\nheight = 20", &["ocean.swell.height", "breaks"]),
        ("file = 'nan.tif'\n[ocean]", &["nan.tif", "NaN"]),
        ("file = 'long.png'\nheights = [-16, 16]\n[ocean]", &["long.png", "8193"]),
        ("file = 'cut.glb'\n[ocean]", &["cut.glb", "export it again"]),
        ("file = 'none.png'\n[ocean]", &["terrain.file", "none.png"]),
    ] {
        project.write("a.toml", format!("[terrain]\n{keys}"));
        let outcome = project.run("bake a.toml");
        assert!(outcome.code != 0 && words.iter().all(|word| outcome.err.contains(word)), "{keys}: {}", outcome.err);
        assert!(project.names("baked").is_empty());
    }
}

#[test]
fn the_exports_of_unity_unreal_and_blender_lie_where_the_guide_says() {
    let project = Project::new();
    let guide = std::fs::read_to_string(repository("docs/terrains.md")).unwrap();
    let tables: Vec<&str> = guide.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    // Unity writes a height's share of the terrain's times 65536, row by row along z. This one is 40 m high, at y = -15.
    let unity = samples(|height| (((height + 15.0) / 40.0 * 65536.0).round() as u16).to_le_bytes());
    project.write("terrain.raw", unity.concat());
    // Unreal writes 32768 and 128 for each unit of its z scale, row by row along y. That is 25 cm, at z = 100 cm.
    let unreal = samples(|height| (32768.0 + 128.0 * (100.0 * height - 100.0) / 25.0).round() as u16);
    ImageBuffer::<Luma<u16>, _>::from_raw(SIDE, SIDE, unreal).unwrap().save(project.path("landscape.png")).unwrap();
    write_gltf(&project);
    project.write("level.gltf", project.read("a.gltf"));
    for (table, [east, south]) in tables.iter().zip([[-100.0, 50.0], [-256.0, -128.0], [0.0, 0.0]]) {
        project.write("a.toml", format!("{}{OCEAN}", table.replace("level.glb", "level.gltf")));
        project.ok("bake a.toml");
        let moved: Vec<_> = positions().iter().map(|[x, z, time]| [x + east, z + south, *time]).collect();
        let beds: Vec<f64> = query(&project, "baked/a.json", &moved).iter().map(|row| row[0] - row[1]).collect();
        let truth = |is_flipped: bool| -> Vec<f64> {
            positions().iter().map(|[x, z, _]| height(*x, if is_flipped { 512.0 - z } else { *z })).collect()
        };
        assert!(distance(&beds, &truth(false)) < 0.03 && distance(&beds, &truth(true)) > 1.0, "{table}");
    }
    assert_eq!(tables.len(), 3);
}
