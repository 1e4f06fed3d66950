//! Every key, found through the schema: it has an effect, its limits hold, and no mix of values breaks a bake.

use serde_json::{Value, json};
use waterbake::{Control, Error, Recipe};

use crate::common::*;

/// Each key with its schema, and the layer kind that it belongs to.
fn keys() -> Vec<(String, Value, String)> {
    fn walk(path: &str, schema: &Value, kind: &str, keys: &mut Vec<(String, Value, String)>) {
        for (name, property) in schema["properties"].as_object().unwrap().iter().filter(|(name, _)| *name != "kind") {
            if name == "layers" {
                let kinds = property["additionalProperties"]["anyOf"].as_array().unwrap().iter();
                kinds
                    .filter_map(|layer| Some((layer, layer["properties"]["kind"]["const"].as_str()?)))
                    .for_each(|(layer, kind)| walk("layers.a.", layer, kind, keys));
            } else if property["type"] == "object" {
                walk(&format!("{path}{name}."), property, kind, keys);
            } else {
                keys.push((format!("{path}{name}"), property.clone(), kind.into()));
            }
        }
    }
    let mut keys = Vec::new();
    walk("", &serde_json::from_str(&Project::new().ok("schema").out).unwrap(), "voronoi", &mut keys);
    keys
}

fn limits(schema: &Value) -> Option<[f64; 2]> {
    let number = if schema["anyOf"].is_array() { &schema["anyOf"][0] } else { schema };
    Some([number["minimum"].as_f64()?, number["maximum"].as_f64()?])
}

fn base(project: &Project, kind: &str) -> Recipe {
    let recipe = Recipe::parse(
        "size = 48\nframes = 3\nmaps = 'height,normal,caustics,foam'\nsurface.choppiness = 1\ncaustics.quality = 0.25",
    )
    .unwrap();
    let recipe = recipe.set("layers.a.kind", kind).unwrap();
    if kind != "image" {
        return recipe;
    }
    for (file, stride) in [("a.png", 9), ("b.png", 5)] {
        image::RgbImage::from_fn(16, 16, |x, y| image::Rgb([x * y * stride, x * 9, y * 9].map(|level| level as u8)))
            .save(project.path(file))
            .unwrap();
    }
    project.write("a.raw", (0..=255).chain(0..=255).collect::<Vec<u8>>());
    recipe.set("layers.a.files", project.path("a.png")).unwrap()
}

#[test]
fn every_key_changes_the_output() {
    let project = Project::new();
    image::RgbImage::from_fn(16, 16, |x, _| image::Rgb([16 * x as u8; 3])).save(project.path("tile.png")).unwrap();
    for (key, schema, kind) in keys() {
        let name = key.rsplit('.').next().unwrap();
        let needs = match name {
            _ if key.starts_with("lace") => json!({ "maps": "lace" }),
            _ if key.starts_with("bands") => json!({ "endless": true, "layers.a.kind": "linear" }),
            _ if key.starts_with("tileset") => json!({ "maps": "tileset", "size": 16, "tileset.foam_width": 3 }),
            "sprite_frames" => json!({ "output.target": "godot" }),
            "endless" => json!({ "layers.a.kind": "linear" }),
            "line_width" | "line_pixels" | "rounding" | "glow" => json!({ "caustics.style": "lines" }),
            "sun_direction" => json!({ "caustics.sun_elevation": 45 }),
            "dither" => json!({ key.replace("dither", "alpha"): "hard" }),
            "mips" | "compress" => json!({ "output.format": "ktx2" }),
            "playback" => json!({ "output.target": "three" }),
            "duration" => json!({ "layers.b.kind": "linear" }),
            "count" | "ratio" | "sharpness" | "reach" => json!({ "layers.a.wavelength": 0.5 }),
            "raw_size" => json!({ "layers.a.files": project.path("a.raw") }),
            "relax" => json!({ "layers.a.jitter": 0.7 }),
            _ => json!({}),
        };
        let mut recipe = base(&project, &kind).set("foam.threshold", 1).unwrap();
        for (key, value) in needs.as_object().unwrap() {
            recipe = recipe.set(key, value).unwrap();
        }
        let default = schema["default"].as_f64().or(schema["default"][1].as_f64());
        let changed = match (name, limits(&schema), default) {
            ("preset", ..) => json!("calm"),
            ("name", ..) => json!("other"),
            ("maps", ..) => json!("normal2"),
            ("files", ..) => json!(project.path("b.png")),
            ("ramp" | "palette", ..) => json!(["red", "blue"]),
            ("wavelength", ..) if kind != "linear" => json!([0.3, 2]),
            ("deep" | "shallow" | "foam" | "sand" | "land", ..) => json!("purple"),
            ("land_tile" | "palette_file", ..) => json!(project.path("tile.png")),
            ("columns", ..) => json!(2),
            ("channel", ..) => json!("red"),
            ("raw_size", ..) => json!([32, 8]),
            ("depth", ..) => json!(0.5),
            (_, Some([min, _]), None) => json!(if schema["type"] == "number" { 0.7 } else { min + 4.0 }),
            (_, Some([_, max]), Some(default)) if schema["type"] == "integer" => json!((default + 1.0).min(max)),
            (_, Some([_, max]), Some(default)) => json!(if default == 0.0 {
                (max / 2.0).min(20.0)
            } else if default * 1.4 <= max {
                default * 1.4
            } else {
                default / 2.0
            }),
            _ if schema["type"] == "boolean" => json!(true),
            _ => schema["enum"][if name == "model" { 0 } else { 1 }].clone(),
        };
        let changed = if key == "surface.slope" { json!(0.01) } else { changed };
        let [before, after] = [recipe.clone(), recipe.set(&key, &changed).unwrap()].map(|recipe| {
            let out = Project::new();
            recipe
                .plan()
                .and_then(|plan| plan.write(out.path(""), &Control::new()))
                .unwrap_or_else(|error| panic!("{key} = {changed}: {error}"));
            out.contents("")
                .into_iter()
                .filter(|(file, _)| file.matches(".json").count() == file.matches(".aseprite").count())
                .collect::<Vec<_>>()
        });
        assert!(before != after, "{kind}: {key} = {changed} changes nothing");
    }
}

#[test]
fn every_number_refuses_what_is_out_of_range() {
    let project = Project::new();
    for (key, schema, kind) in keys() {
        for value in limits(&schema)
            .into_iter()
            .flat_map(|[min, max]| [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, min - 1.0, max + 1.0])
        {
            let refusal = base(&project, &kind).set(&key, value).unwrap().plan();
            assert!(matches!(&refusal, Err(Error::Setting { key: named, .. }) if *named == key), "{key} = {value}");
        }
    }
}

#[test]
fn recipes_at_their_limits_bake_finite_pixels_or_are_refused() {
    let (project, keys, mut dice, mut baked) = (Project::new(), keys(), Dice(1), 0);
    for _ in 0..150 {
        let kind = &dice.pick(&keys).2;
        let mut recipe = base(&project, kind).set("size", [4 + dice.below(20), 4 + dice.below(20)]).unwrap();
        let mut log = Vec::new();
        for (key, schema, owner) in &keys {
            // These only make the job larger.
            let sizes = [
                "size", "frames", "count", "points", "rate", "drops", "quality", "cells", "relax", "duration", "cycles",
            ]
            .iter()
            .any(|name| key.ends_with(name));
            if (key.starts_with("layers") && owner != kind)
                || key.starts_with("output")
                || key.ends_with("squash")
                || dice.below(7) > 0
            {
                continue;
            }
            let value = match (limits(schema), schema["enum"].as_array()) {
                (Some([min, max]), _) => json!(if sizes || dice.below(2) == 0 { min } else { max }),
                (_, Some(words)) => dice.pick(words).clone(),
                _ if schema["type"] == "boolean" => json!(true),
                _ => continue,
            };
            recipe = recipe.set(key, &value).unwrap();
            log.push(format!("{key} = {value}"));
        }
        let is_endless = log.contains(&"endless = true".into());
        let Ok(plan) = recipe.plan() else { continue };
        let asset = plan.bake(&Control::new()).unwrap();
        for map in
            if is_endless { &["band_height", "band_slope"][..] } else { &["height", "normal", "caustics", "foam"] }
        {
            assert!(
                values(asset.texture(map).unwrap()).iter().all(|value| value.is_finite()),
                "{map} of {kind} with {log:?}"
            );
        }
        baked += 1;
    }
    assert!(baked > 100, "{baked}");
}

#[test]
fn mangled_recipes_and_manifests_never_panic() {
    let (project, mut dice) = (Project::new(), Dice(2));
    let presets: Vec<String> =
        project.presets().iter().map(|name| project.ok(&format!("presets {name}")).out).collect();
    let planned = (0..1500)
        .filter(|_| {
            Recipe::parse(&mangled(&dice.pick(&presets).clone(), &mut dice)).and_then(|recipe| recipe.plan()).is_ok()
        })
        .count();
    assert!((100..1500).contains(&planned));
    for flags in [
        "--endless --set layers.current=off --set bands.count=2",
        "--gutter 1",
        "--format ktx2 --layout array --mips",
        "--format dds --compress bc --mips",
    ] {
        project.ok(&format!("bake --preset river --size 8 --frames 4 {flags}"));
        let mut manifest = project.json("baked/river.json");
        manifest
            .as_object_mut()
            .unwrap()
            .retain(|key, _| !["recipe", "surface", "hashes", "inputs", "seal"].contains(&key.as_str()));
        for _ in 0..600 {
            project.write("baked/mangled.json", mangled(&manifest.to_string(), &mut dice));
            if let Ok(asset) = waterbake::Asset::open(project.path("baked/mangled.json")) {
                assert!(
                    asset.height(1.0, 2.0, 3.0).is_none_or(f32::is_finite)
                        && asset.normal(1.0, 2.0, 3.0).is_none_or(|normal| normal[0].is_finite())
                );
            }
        }
    }
}
