//! No bytes that waterbake did not write are destroyed.

use std::collections::BTreeMap;

use crate::common::*;

const SEA: &str = "heightmap --size 256 --set tile=2";

#[test]
fn a_file_in_the_way_is_moved_to_a_backup_that_is_never_overwritten() {
    let project = Project::new();
    for (number, contents) in [(1, "mine"), (2, "mine too")] {
        project.write("baked/sea_height.png", contents);
        assert!(project.ok(&format!("{SEA} --dry-run")).out.contains("Would move baked/sea_height.png"));
        let warning = project.ok(SEA).err;
        assert!(
            warning.contains("baked/sea_height.png ") && warning.contains(&format!("sea_height.png.{number}.bak")),
            "{warning}"
        );
    }
    assert!(project.take_backups("baked").into_values().eq([&b"mine"[..], b"mine too"]));
    project.ok("check baked");
}

#[test]
fn edits_of_baked_files_are_kept_whether_they_are_replaced_or_dropped() {
    for (file, flags) in [
        ("sea_water.gdshader", "--target godot"),
        ("sea_normal.png", "--target godot --seed 2"),
        ("sea_normal.png", "--target godot --maps height"),
        ("sea_normal.png.import", "--target godot --maps height"),
        ("sea_water.gdshader", ""),
        ("sea.json", "--target godot"),
        ("sea.json", "--seed 2 --target godot"),
    ] {
        let (project, path) = (Project::new(), format!("baked/{file}"));
        project.ok(&format!("{SEA} --target godot"));
        let edited = match file {
            "sea.json" if flags.contains("seed") => project.text(&path).replacen('{', "{\"note\": 1,", 1).into_bytes(),
            "sea.json" => project.text(&path).replace("\"loops\": true", "\"loops\": false").into_bytes(),
            _ => [project.read(&path), b"mine".into()].concat(),
        };
        project.write(&path, &edited);
        assert!(
            project.ok(&format!("{SEA} {flags} --dry-run")).out.contains(&format!("Would move {path} ")),
            "{file} {flags}"
        );
        assert!(project.ok(&format!("{SEA} {flags}")).err.contains(&format!("{path} was edited")));
        assert!(project.take_backups("baked").into_values().eq([edited]), "{file} {flags}");
    }
}

#[test]
fn an_ordinary_re_bake_is_quiet_and_line_endings_are_no_edit() {
    let project = Project::new();
    for flags in [
        "--target godot",
        "--target godot --seed 1",
        "--target unity --maps height",
        "--preview",
        "--endless",
        "--force",
    ] {
        assert_eq!(project.ok(&format!("{SEA} {flags}")).err, "");
        for (name, bytes) in project.contents("baked").into_iter().filter(|(_, bytes)| !bytes.is_empty()) {
            String::from_utf8(bytes)
                .iter()
                .for_each(|text| project.write(&format!("baked/{name}"), text.replace("\r", "").replace('\n', "\r\n")));
        }
        project.ok("check baked/sea.json");
        assert!(project.names("baked").iter().all(|name| !name.starts_with('.')), "{flags}");
    }
}

#[test]
fn a_different_bake_of_one_name_keeps_the_old_files() {
    for [first, second] in [["heightmap --preset voronoi", "caustics"], ["bake a/sea.toml", "bake b/sea.toml"]] {
        let project = Project::new();
        project.write("a/sea.toml", "preset = 'calm'");
        project.write("b/sea.toml", "preset = 'calm'\nseed = 2\nmaps = 'height'");
        project.ok(&format!("{first} --size 32"));
        let old = project.contents("baked");
        assert!(project.ok(&format!("{second} --size 32")).err.contains("different bake"));
        assert!(!project.ok(&format!("{second} --size 32 --seed 3")).err.contains("different bake"));
        let kept: Vec<_> =
            project.take_backups("baked").into_values().chain(project.contents("baked").into_values()).collect();
        assert!(old.values().all(|bytes| kept.contains(bytes)), "{first}");
    }
}

#[test]
fn a_recipe_that_moved_or_changed_its_maps_is_the_same_bake() {
    let project = Project::new();
    project.write("a/sea.toml", "preset = 'calm'");
    project.ok("bake a/sea.toml");
    std::fs::rename(project.path("a"), project.path("b")).unwrap();
    for flags in ["--seed 1", "--maps displacement"] {
        assert_eq!(project.ok(&format!("bake b/sea.toml {flags}")).err, "");
    }
    assert_eq!(project.names("baked"), ["sea.json", "sea_displacement.png"]);
}

#[test]
fn names_that_windows_reserves_are_reported() {
    for (flags, is_reserved) in [
        ("--name CON", true),
        ("--name nul.x", true),
        ("--name Com1", true),
        ("-o a/aux", true),
        ("--name com10", false),
    ] {
        let outcome = Project::new().run(&format!("bake --preset pixel --dry-run {flags}"));
        assert_eq!(outcome.err.contains("Windows reserves"), is_reserved, "{flags}");
    }
}

#[test]
fn a_foreign_scene_and_an_edited_runtime_file_are_kept_as_backups() {
    let project = Project::new();
    project.write("baked/sea.tscn", "[gd_scene format=3]\n[node name=\"Mine\" type=\"Node\"]\n");
    let mine = project.read("baked/sea.tscn");
    assert!(project.ok(&format!("{SEA} --target godot --dry-run")).out.contains("Would move baked/sea.tscn"));
    assert!(project.ok(&format!("{SEA} --target godot")).err.contains("sea.tscn.1.bak"));
    assert!(project.take_backups("baked").into_values().eq([mine]));

    let (script, written) = ("baked/waterbake/water.gd", project.text("baked/waterbake/water.gd"));
    project.write(script, written.replace('\n', "\r\n"));
    assert!(project.ok(&format!("{SEA} --target godot")).out.contains("up to date"));
    project.write(script, written.replace("32", "64"));
    assert!(project.ok(&format!("{SEA} --target godot")).err.contains("water.gd was edited"));
    assert!(project.text(script) == written && project.take_backups("baked/waterbake").len() == 1);
}

#[test]
fn an_edited_scene_is_kept_when_the_bake_changes_its_kind() {
    let project = Project::new();
    project.ok("bake --preset pixel --target godot");
    let edited = project.text("baked/pixel.tscn") + "\n[node name=\"Dock\" type=\"Node2D\" parent=\".\"]\n";
    project.write("baked/pixel.tscn", &edited);
    let change = "bake --preset pixel --target godot --maps caustics,normal";
    assert!(project.ok(&format!("{change} --dry-run")).out.contains("Would move baked/pixel.tscn"));
    assert!(project.ok(change).err.contains("pixel.tscn was edited"));
    assert!(project.take_backups("baked").into_values().eq([edited.into_bytes()]));
    assert!(!project.ok("bake --preset pixel --target godot").err.contains("edited"), "the new scene is ours");
}

#[test]
fn import_settings_are_backed_up_only_if_a_line_of_the_users_must_change() {
    let (project, import) = (Project::new(), "baked/sea_normal.png.import");
    let bake = |frames: u32| project.ok(&format!("bake --preset sea --size 16 --frames {frames} --target godot"));
    bake(4);
    project.write(import, project.text(import).replace("[remap]", "[remap]\nuid=\"uid://mine\""));
    bake(9);
    assert!(project.text(import).contains("uid://mine") && project.take_backups("baked").is_empty());
    let edited = project.text(import).replace("slices/vertical=3", "slices/vertical=7");
    project.write(import, &edited);
    bake(16);
    assert!(project.text(import).contains("uid://mine") && project.text(import).contains("slices/vertical=4"));
    assert!(project.take_backups("baked").into_values().eq([edited.into_bytes()]));
}

#[test]
fn an_emptied_recipe_or_scene_is_refused_and_its_bake_kept() {
    let lake = "[[bodies]]\npoints = [[0, 0], [4, 0], [0, 4]]";
    for (whole, emptied) in [
        ("preset = 'calm'\nsize = 16", ["", "# preset = 'calm'\r\n", "size = 16\n[output]\ntarget = 'godot'"]),
        ("preset = 'foam'\nsize = 16", ["", "\u{feff}\n", "size = 16"]),
        (lake, ["", "seed = 1", "scene = 'lake'"]),
    ] {
        let project = Project::new();
        project.write("pond.toml", whole);
        project.ok("bake pond.toml");
        let baked = project.contents("baked");
        for text in emptied {
            project.write("pond.toml", text);
            for flags in ["", "--dry-run", "--force --target godot"] {
                project.refuses(&format!("bake pond.toml {flags}"), 1, &["pond.toml", "restore"]);
            }
            assert!(project.contents("baked") == baked, "{text}");
        }
    }
}

#[test]
fn one_commands_defaults_keep_anothers_maps_and_a_dry_run_lists_what_goes() {
    for (first, second, map) in [
        ("heightmap --preset perlin", "normals", "perlin_height.png"),
        ("bake --preset perlin --maps normal,foam", "normals", "perlin_foam.png"),
        ("normals --pair", "heightmap --preset perlin", "perlin_normal2.png"),
        ("bake --preset voronoi --maps caustics,height", "caustics", "voronoi_height.png"),
    ] {
        let project = Project::new();
        project.ok(&format!("{first} --size 32"));
        let kept = project.read(&format!("baked/{map}"));
        assert!(!project.ok(&format!("{second} --size 32 --dry-run")).out.contains("Would remove"));
        project.ok(&format!("{second} --size 32"));
        assert!(project.read(&format!("baked/{map}")) == kept, "{first}, then {second}");
    }
    let project = Project::new();
    project.ok(&format!("{SEA} --target godot"));
    assert!(project.ok(&format!("{SEA} --maps height --dry-run")).out.contains("Would remove baked/sea_normal.png\n"));
}

/// Every file under a folder, by its path from there.
fn all_files(project: &Project, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for (name, bytes) in project.contents(folder) {
        let path = format!("{folder}/{name}");
        files.extend(if project.path(&path).is_dir() { all_files(project, &path) } else { [(path, bytes)].into() });
    }
    files
}

/// Edits a file as its own format allows, so that the edit holds `mark`.
fn edited(name: &str, bytes: &[u8], mark: &str, dice: &mut Dice) -> Vec<u8> {
    let Ok(text) = str::from_utf8(bytes) else { return [bytes, mark.as_bytes()].concat() };
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    match (name.rsplit('.').next(), dice.below(3)) {
        (Some("tsx"), 0 | 1) => {
            return text.replacen("<animation>", &format!("<a b=\"{mark}\"/><animation>"), 1).into();
        }
        (Some("json" | "asmdef"), 0 | 1) => return text.replacen('{', &format!("{{\"{mark}\": 1,"), 1).into(),
        (_, 0) => lines.push(format!("{mark} = 1")),
        (_, 1) => lines.insert(dice.below(lines.len() + 1), format!("; {mark}")),
        _ => lines.iter_mut().skip(dice.below(text.lines().count().max(1))).take(1).for_each(|line| *line += mark),
    }
    (lines.join("\n") + "\n").into()
}

#[test]
fn no_order_of_bakes_and_edits_loses_a_byte_that_we_did_not_write() {
    let kinds = [
        "bake --preset pixel",
        "bake --preset pixel --maps caustics,normal",
        "bake --preset pool --size 8 --frames 4",
        "bake --preset pool --size 8 --frames 9 --maps height",
        "bake --preset sea --endless --size 8",
        "bake lake.toml",
        "normals --size 8",
        "heightmap --size 8",
        "tiles --size 16 --frames 2",
        "tiles --size 20 --frames 3 --set tileset.variants=5",
        "tiles --size 16 --frames 1 --kind corner",
    ];
    for seed in 0..10 {
        let (project, mut dice, mut marks) = (Project::new(), Dice(seed), Vec::new());
        project.write("lake.toml", "resolution = 0.5\n[[bodies]]\npoints = [[0, 0], [4, 0], [0, 4]]");
        let mut target = ["godot", "unity", "tiled", "three", "bevy"][seed as usize % 5];
        for step in 0..12 {
            if dice.below(6) == 0 {
                target = *dice.pick(&["godot", "unity", "tiled", "bevy"]);
            }
            let (line, before) =
                (format!("{} --name a --target {target}", dice.pick(&kinds)), all_files(&project, "baked"));
            let foreseen: serde_json::Value =
                serde_json::from_str(&project.ok(&format!("{line} --dry-run --json")).out).unwrap();
            project.ok(&line);
            let after = all_files(&project, "baked");
            for gone in before.keys().filter(|name| !after.contains_key(*name)).map(|name| &name["baked/".len()..]) {
                let is_listed = |key: &str| foreseen[key].as_array().unwrap().contains(&gone.into());
                assert!(is_listed("removed") || is_listed("moved"), "seed {seed}, {line}: {gone} was not foreseen");
            }
            let everything: String = after.values().map(|bytes| String::from_utf8_lossy(bytes)).collect();
            for (file, mark) in &marks {
                assert!(everything.contains(mark), "seed {seed}, {line}: the edit of {file} is lost");
            }
            let is_in_reach =
                |name: &&String| !name.contains("backup") && (!name.contains("waterbake/") || name.contains("ter."));
            let names: Vec<&String> = after.keys().filter(is_in_reach).collect();
            for edit in 0..3 {
                let (name, mark) = (*dice.pick(&names), format!("mine_{step}_{edit}_"));
                let bytes = edited(name, &project.read(name), &mark, &mut dice);
                marks.extend(String::from_utf8_lossy(&bytes).contains(&mark).then(|| (name.clone(), mark)));
                project.write(name, bytes);
            }
        }
    }
}
