//! Flags, keys, and the declarations in generated shaders.

use serde_json::Value;

use crate::stored;

#[test]
fn every_command_keeps_its_flags() {
    let project = stored();
    for line in project.text("flags.txt").lines() {
        let (command, flags) = line.split_once(':').unwrap();
        let help = project.ok(&format!("{command} --help")).out;
        let words: Vec<&str> = help.split([' ', ',', '\n']).collect();
        flags.split_whitespace().for_each(|flag| assert!(words.contains(&flag), "{command} {flag}"));
    }
}

/// Whether `new` is `old`, but for keys added to its tables.
fn extends(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => old.iter().all(|(key, old)| extends(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| extends(new, old))
        }
        _ => new == old,
    }
}

/// Whether `new` takes every key, word and number that `old` took, and has the same defaults.
fn accepts(new: &Value, old: &Value) -> bool {
    match old {
        Value::Object(old) => old.iter().all(|(key, old)| match key.as_str() {
            "description" => true,
            "default" => extends(&new[key], old),
            "minimum" => new[key].as_f64() <= old.as_f64(),
            "maximum" => new[key].as_f64() >= old.as_f64(),
            _ => accepts(&new[key], old),
        }),
        Value::Array(old) => old.iter().all(|old| new.as_array().into_iter().flatten().any(|new| accepts(new, old))),
        _ => new == old,
    }
}

#[test]
fn recipes_and_scenes_keep_their_keys_ranges_and_defaults() {
    let project = stored();
    let schema = |command: &str| serde_json::from_str::<Value>(&project.ok(command).out).unwrap();
    let (mut new, old) = (schema("schema"), project.json("recipe-schema.json"));
    assert!(accepts(&new, &old));
    new["properties"]["foam"]["properties"].as_object_mut().unwrap().remove("softness");
    assert!(!accepts(&new, &old));
    if cfg!(feature = "viewer") {
        assert!(accepts(&schema("schema --scene"), &project.json("scene-schema.json")));
    }
}

#[test]
fn every_preset_keeps_its_name_and_its_layers() {
    let project = stored();
    for line in project.text("presets.txt").lines() {
        let (preset, layers) = line.split_once(':').unwrap();
        let recipe: toml::Table = project.ok(&format!("presets {preset}")).out.parse().unwrap();
        for (name, kind) in layers.split_whitespace().map(|layer| layer.split_once('=').unwrap()) {
            assert_eq!(recipe["layers"][name]["kind"].as_str(), Some(kind), "{preset}");
        }
    }
}

/// In `shaders.txt`, a line that starts with `bake` is a command, and those after it are the documented names that its shader declared.
#[test]
fn generated_shaders_keep_their_functions_and_uniforms() {
    let project = stored();
    let mut shader = String::new();
    for line in project.text("shaders.txt").lines() {
        if let Some((command, file)) = line.split_once(" > ").filter(|_| line.starts_with("bake ")) {
            project.ok(command);
            shader = project.text(file);
        } else {
            assert!(shader.lines().any(|declared| declared.starts_with(line)), "{line}");
        }
    }
}
