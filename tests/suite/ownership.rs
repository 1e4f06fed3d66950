//! No bytes that waterbake did not write are destroyed.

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
