//! Stored bakes, recipes and scenes.

use crate::common::*;
use crate::stored;

/// Each folder holds one bake, named `a`.
fn bakes(project: &Project) -> Vec<String> {
    let folders: Vec<String> = project.names("bakes").iter().map(|name| format!("bakes/{name}")).collect();
    assert_eq!(folders.len(), 13);
    folders
}

/// Another processor may round differently, by one stored step.
fn assert_same_pixels(old: &waterbake::Asset, new: &waterbake::Asset, what: &str) {
    assert!(old.manifest().maps.keys().eq(new.manifest().maps.keys()), "{what}");
    for (map, info) in &old.manifest().maps {
        let now = &new.manifest().maps[map];
        assert_eq!((&info.files, info.encoding, info.layout), (&now.files, now.encoding, now.layout), "{what}");
        let [old, new] = [old, new].map(|asset| values(asset.texture(map).unwrap()));
        assert!(deviation(&old) > 0.0 && distance(&old, &new) < 0.005 * deviation(&old), "{map} of {what}");
    }
}

#[test]
fn stored_bakes_open_and_pass_the_check() {
    let project = stored();
    for folder in bakes(&project) {
        let asset = project.open(&format!("{folder}/a.json"));
        for map in asset.manifest().maps.keys() {
            let texture = asset.texture(map).unwrap();
            assert_eq!((texture.size(), texture.frames()), (asset.manifest().size, asset.manifest().frames));
        }
        project.ok(&format!("check {folder}/a.json"));
    }
}

#[test]
fn stored_bakes_bake_again_in_place_to_the_same_pixels_and_files() {
    let project = stored();
    for folder in bakes(&project).iter().filter(|folder| !folder.ends_with("packed")) {
        let manifest = format!("{folder}/a.json");
        let (old, names) = (project.open(&manifest), project.names(folder));
        project.ok(&format!("bake {manifest} -o {folder} --force"));
        assert_same_pixels(&old, &project.open(&manifest), folder);
        assert!(names.iter().all(|name| project.names(folder).contains(name)), "{folder}");
        assert!(!project.names(folder).iter().any(|name| name.starts_with('.')), "{folder}");
        assert_eq!(project.json(&manifest)["format"], 1);
    }
}

#[test]
fn stored_recipes_give_the_stored_pixels() {
    let project = stored();
    for (recipe, folder) in [("waves", "png-atlas"), ("layers", "layers"), ("colored", "colored")] {
        project.ok(&format!("bake recipes/{recipe}.toml --name a -o {recipe}"));
        let [old, new] = [format!("bakes/{folder}"), recipe.into()].map(|at| project.open(&format!("{at}/a.json")));
        assert_same_pixels(&old, &new, recipe);
    }
}

#[test]
#[should_panic(expected = "height of another seed")]
fn the_comparison_notices_other_water() {
    let project = stored();
    project.ok("bake recipes/waves.toml --name a --seed 99 --maps height -o one");
    project.ok("bake recipes/waves.toml --name a --maps height -o two");
    assert_same_pixels(&project.open("one/a.json"), &project.open("two/a.json"), "another seed");
}

#[cfg(feature = "viewer")]
#[test]
fn stored_bakes_and_scenes_show_in_the_viewer() {
    let project = stored();
    let bakes = bakes(&project).into_iter().map(|folder| format!("{folder}/a.json"));
    let scenes = project.names("scenes").into_iter().map(|scene| format!("bakes/godot/a.json --scene scenes/{scene}"));
    for shown in bakes.chain(scenes).chain(["bakes/bevy/a.json --scene sea".into()]) {
        let outcome = project.run(&format!("view {shown} --size 48x32 --screenshot shot.png"));
        if outcome.err.contains("no graphics adapter") {
            return assert!(std::env::var_os("WATERBAKE_NO_SKIP").is_none(), "no graphics adapter");
        }
        assert_eq!(outcome.code, 0, "{shown}: {}", outcome.err);
        let pixels: Vec<f64> = project.image("shot.png").to_luma8().iter().map(|&level| level.into()).collect();
        assert!(deviation(&pixels) > 3.0, "{shown}");
    }
}
