//! A new bake into a folder that release 0.2 wrote brings the older bakes there up to date. tests/godot runs them.

use crate::common::*;

const ENGINES: [(&str, &str); 4] =
    [("godot", "waves.tres"), ("three", "water.js"), ("bevy", "waves.rs"), ("unity", "waves.asset")];
const NEW: &str = "bake --preset calm --size 288 --frames 1";

#[test]
fn older_bakes_get_the_files_that_a_new_bake_of_them_would_have() {
    let (project, fresh) = (Project::new(), Project::new());
    [&project, &fresh].into_iter().for_each(unpack_released_engines);
    // Neither the recipe nor its inputs are needed.
    std::fs::remove_file(project.path("valley.toml")).unwrap();
    for (engine, constants) in ENGINES {
        let (command, before) = (format!("{NEW} --target {engine} -o {engine}"), project.contents(engine));
        assert_eq!(project.ok(&format!("{command} --dry-run")).out.matches("Would bring").count(), 3);
        let said = project.ok(&command);
        assert!(said.out.matches("Brought the files").count() == 3 && said.err.is_empty(), "{}", said.err);
        assert!(project.take_backups(engine).is_empty() && !project.ok(&command).out.contains("Brought"));
        for name in ["pool", "ocean"] {
            project.ok(&format!("check {engine}/{name}.json"));
        }
        let after = project.contents(engine);
        let is_stored =
            |name: &&String| [".png", ".exr", ".dds", ".ktx2", ".glb"].iter().any(|end| name.ends_with(end));
        assert!(before.keys().filter(is_stored).all(|name| before[name] == after[name]));

        fresh.ok(&format!("bake {engine}/pool.json valley.toml --target {engine} -o {engine}"));
        // Unity's ids and the name of its assembly come from the folder's path.
        let runtime = |project: &Project| {
            let files = project.contents(&format!("{engine}/waterbake")).into_iter();
            files.filter(|(name, _)| !name.ends_with(".meta") && !name.ends_with(".asmdef")).collect::<Vec<_>>()
        };
        assert!(runtime(&project) == runtime(&fresh), "{engine}");
        for file in [format!("pool_{constants}"), format!("valley_{constants}")] {
            // Godot's file holds the meshes too, whose last bits a trip through glTF may change.
            let text = |project: &Project| {
                let whole = project.text(&format!("{engine}/{file}"));
                let lines = whole.lines().take_while(|line| !line.starts_with("data = "));
                lines.filter(|line| !line.contains("guid: ")).collect::<String>()
            };
            assert!(text(&project) == text(&fresh) && before[&file] != after[&file], "{engine}/{file}");
        }
        if engine != "godot" {
            let file = format!("{engine}/valley_waves.{}", if engine == "unity" { "bytes" } else { "bin" });
            let [old, new] = [&project, &fresh].map(|project| project.read(&file));
            let are_alike = |(old, new): (&[u8; 4], &[u8; 4])| {
                old == new || (f32::from_le_bytes(*old) - f32::from_le_bytes(*new)).abs() < 1e-5
            };
            assert!(old.len() == new.len() && old.as_chunks().0.iter().zip(new.as_chunks().0).all(are_alike), "{file}");
        }
    }
}

#[test]
fn edits_stay_and_a_bake_that_cannot_be_read_is_named() {
    let project = Project::new();
    unpack_released_engines(&project);
    let edits = ["godot/pool_material.tres", "godot/waterbake/band_waves.gd", "godot/pool_surface.gdshader"];
    let edited = edits.map(|file| project.text(file) + "\n\n");
    edits.iter().zip(&edited).for_each(|(file, text)| project.write(file, text));
    project.write("godot/pool_height.exr.import", project.text("godot/pool_height.exr.import") + "mine=1\n");
    std::fs::rename(project.path("godot/ocean_band_slope.dds"), project.path("slope.dds")).unwrap();
    let command = format!("{NEW} --target godot -o godot");
    let warnings = project.ok(&command).err;
    assert!(warnings.contains("ocean.json does not work") && warnings.contains("ocean_band_slope.dds"), "{warnings}");
    assert!(project.path("godot/waterbake/flipbook_waves.gd").exists());

    std::fs::rename(project.path("slope.dds"), project.path("godot/ocean_band_slope.dds")).unwrap();
    assert!(project.ok(&command).out.contains("ocean.json up to date with"));
    assert!(!project.path("godot/waterbake/flipbook_waves.gd").exists());
    assert_eq!([project.text(edits[0]), project.text(edits[1])], edited[..2]);
    assert_eq!(project.take_backups("godot").into_values().collect::<Vec<_>>(), [edited[2].as_bytes()]);
    assert!(project.text("godot/pool_height.exr.import").contains("mine=1"));
}
