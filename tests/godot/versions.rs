//! Builds of Godot that cannot be run here: 4.4, and double precision. The scripts are held to their lists of names.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::common::*;

fn names(value: &Value, found: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| names(item, found)),
        Value::Object(keys) => {
            found.extend(keys.get("name").and_then(Value::as_str).map(String::from));
            keys.iter().filter(|(key, _)| *key != "arguments").for_each(|(_, item)| names(item, found));
        }
        _ => {}
    }
}

/// The words of a script that are not in its comments or strings, and that it does not declare.
fn borrowed_words(scripts: &str) -> BTreeSet<String> {
    let code = scripts.lines().flat_map(|line| line.split('#').next().unwrap().split('"').step_by(2));
    let words: Vec<&str> =
        code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_')).collect();
    let declared: BTreeSet<&str> = words
        .windows(2)
        .filter(|pair| ["var", "func", "const", "for"].contains(&pair[0]))
        .map(|pair| pair[1])
        .collect();
    words.into_iter().filter(|word| !declared.contains(word)).map(String::from).collect()
}

#[test]
fn the_scripts_use_no_name_that_godot_4_4_lacks_and_no_bytes_as_vectors() {
    let apis = [
        gdextension_api::version_4_4::load_extension_api_json(),
        gdextension_api::version_4_6::load_extension_api_json(),
    ];
    let [old, new] = apis.map(|api| {
        let mut found = BTreeSet::new();
        names(&serde_json::from_str(&api).unwrap(), &mut found);
        found
    });
    let too_new = |scripts: &str| -> Vec<String> {
        borrowed_words(scripts).into_iter().filter(|word| new.contains(word) && !old.contains(word)).collect()
    };
    let project = Project::new();
    for preset in ["pixel", "calm"] {
        project.ok(&format!("bake --preset {preset} --size 16 --target godot"));
    }
    let files = project.contents("baked/waterbake").into_iter().filter(|(name, _)| name.ends_with(".gd"));
    let scripts: String = files.map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect();
    assert_eq!(too_new(&scripts), [""; 0]);
    // These calls are also the only ones whose result depends on the size of a vector's floats.
    assert_eq!(too_new(&(scripts + "\nbytes.to_vector2_array()")), ["to_vector2_array"]);
}
