//! Flags, names, messages and determinism.

use waterbake::{Control, Recipe};

use crate::common::*;

#[test]
fn each_command_bakes_its_defaults() {
    let project = Project::new();
    assert!(project.ok("heightmap").out.contains("surface.slope=off"));
    for line in [
        "caustics",
        "normals --pair",
        "ripple --size 32",
        "caustics --preset sea --size 32",
        "normals --preset Sea --size 32",
    ] {
        project.ok(line);
    }
    let expected = "perlin.json perlin_normal.png perlin_normal2.png ripple.json ripple_height.png ripple_normal.png sea-caustics.json \
        sea-caustics_caustics.png sea-normals.json sea-normals_normal.png sea.json sea_height.png sea_normal.png voronoi.json voronoi_caustics.png";
    assert_eq!(project.names("baked").join(" "), expected);
    assert_eq!(project.image("baked/sea_height.png").as_luma16().unwrap().dimensions(), (1024, 1024));
    assert_eq!(project.image("baked/voronoi_caustics.png").as_luma8().unwrap().dimensions(), (1024, 1024));
    let pair = project.open("baked/perlin.json");
    let [first, second] = ["normal", "normal2"].map(|map| plane(&pair, map, 0, 0));
    assert!(distance(&first, &second) > 1.3 * rms(&first), "the pair is related");
    assert!(!project.text("baked/sea.json").contains(project.path("").to_str().unwrap()));
}

#[test]
fn bytes_are_the_same_on_any_threads_and_from_the_library() {
    let project = Project::new();
    for preset in project.presets() {
        let flags = "--size 72x48 --frames 18 --maps height,normal,caustics,foam --preview --set caustics.quality=0.25";
        for threads in [1, 5] {
            project.ok(&format!("bake --preset {preset} {flags} --threads {threads} -o {threads}"));
        }
        let recipe = format!(
            "preset = '{preset}'\nsize = [72, 48]\nframes = 18\nmaps = 'foam,height,normal,caustics'\noutput.preview = true\ncaustics.quality = 0.25"
        );
        Recipe::parse(&recipe)
            .unwrap()
            .plan()
            .unwrap()
            .write(project.path("library"), &Control::new().threads(2))
            .unwrap();
    }
    assert!(project.contents("1") == project.contents("5") && project.contents("1") == project.contents("library"));
}

#[test]
fn flags_beat_the_file_which_beats_the_preset() {
    let project = Project::new();
    project.write("waterbake.toml", "preset = 'voronoi'\nsize = 16\nseed = 5\ncaustics.depth = 2");
    let manifest: serde_json::Value =
        serde_json::from_str(&project.ok("bake --seed 9 --set layers.cells.cells=2 --json").out).unwrap();
    assert_eq!(manifest, project.json("baked/waterbake.json"));
    let recipe = &manifest["recipe"];
    assert_eq!(
        [&recipe["seed"], &recipe["size"][0], &recipe["frames"], &recipe["layers"]["cells"]["cells"]],
        [9, 16, 16, 2]
    );
    assert_eq!(manifest["maps"]["caustics"]["depth"], 2.0);
    let outcome = project.ok("caustics --preset pixel --pattern hex --cells 2 -q");
    assert_eq!(outcome.out + &outcome.err, "");
    assert_eq!(project.json("baked/pixel-caustics.json")["recipe"]["layers"]["cells"]["kind"], "hex");
}

#[test]
fn mistakes_exit_2_with_a_remedy_and_write_nothing() {
    let project = Project::new();
    project.write("a.toml", "size = 16\n\n[layers.a]\nkind = 'linear'\nratio = 3\n");
    project.write("syntax.toml", "size = 16\nseed = = 4\n");
    project.write("huge.toml", "#".repeat(1_100_000));
    project.write("many.toml", (0..65).map(|layer| format!("layers.l{layer}.kind = 'perlin'\n")).collect::<String>());
    for (line, words) in [
        ("bake a.toml", &["a.toml:5", "layers.a.ratio", "from 7"][..]),
        ("bake syntax.toml", &["syntax.toml:2"]),
        ("bake huge.toml", &["1 MiB"]),
        ("bake many.toml", &["64"]),
        ("heightmap --preset see", &["`sea`"]),
        ("heightmap --set surface.chopiness=1", &["`choppiness`"]),
        ("heightmap --set layers.chpo.count=1", &["`chop`"]),
        ("heightmap --set layers.chop.count=100001", &["100000"]),
        ("heightmap --maps hieght", &["`height`"]),
        ("heightmap --size 3", &["size", "4 to 16384"]),
        ("heightmap --frames 4097", &["4096"]),
        ("heightmap --duration nan", &["duration"]),
        ("heightmap --seed -1", &["seed"]),
        ("heightmap --size 16384", &["memory-limit"]),
        ("heightmap --memory-limit 16MiB", &["16.0 MiB"]),
        ("heightmap --name ../up", &["file name"]),
        ("caustics --pattern waves --style lines", &["voronoi"]),
        ("ripple --set layers.splash.drops=100000 --set layers.splash.radius=64", &["drops", "too long"]),
        ("ripple --set layers.splash.stiffness=0.51", &["stiffness", "0.5"]),
    ] {
        project.refuses(line, 2, words);
    }
    project.refuses("bake", 1, &["waterbake.toml", "presets"]);
    project.refuses("bake nowhere.toml", 1, &["nowhere.toml"]);
    assert!(!project.path("baked").exists());
}

#[test]
fn warnings_name_the_remedy() {
    let project = Project::new();
    for (line, words) in [
        ("heightmap --frames 8 --duration 4", "use 88 frames"),
        ("heightmap --size 64", "use a size of"),
        ("caustics --set caustics.glow=0.9", "`caustics.glow` has no effect"),
        ("caustics --style lines --set caustics.focus=2", "`caustics.focus` has no effect"),
        ("heightmap --preset pool --maps foam", "surface.choppiness"),
    ] {
        let outcome = project.ok(&format!("{line} --dry-run"));
        assert!(outcome.err.contains(words) && outcome.out.contains("Peak memory"), "{line}: {}", outcome.err);
    }
    assert!(!project.path("baked").exists());
}

#[test]
fn recipes_work_as_people_type_them() {
    let clean = "preset = \"calm\"\nsize = 24\ntile = 4.0\n[layers.a]\nkind = \"circular\"\nwavelength = [1.0, 1.0]\n[output]\nformat = \"exr\"\n";
    let typed = "# Vågor, 波\r\nPreset = 'CALM'\r\nsize = 24.0\r\ntile = 4\r\n[layers.a]\r\nKind = 'Circular'\r\nwavelength = 1\r\n[Output]\r\nformat = 'EXR'";
    let utf16: Vec<u8> = format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let baked = [
        clean.into(),
        typed.into(),
        format!("\u{feff}{typed}").into_bytes(),
        utf16,
        [b"# caf\xe9\n", clean.as_bytes()].concat(),
    ]
    .map(|text: Vec<u8>| {
        let project = Project::new();
        project.write("水/sjö.TOML", text);
        project.ok("bake 水");
        project.contents("baked")
    });
    assert!(baked[0].len() == 3 && baked.iter().all(|files| *files == baked[0]));
}

#[test]
fn a_printed_preset_bakes_the_same_and_completions_list_the_flags() {
    let project = Project::new();
    project.write("pixel.toml", project.ok("presets pixel").out);
    project.ok("bake pixel.toml -o file");
    project.ok("bake --preset pixel");
    assert_eq!(project.contents("file"), project.contents("baked"));
    assert!(
        ["bash", "zsh", "fish", "powershell"]
            .iter()
            .all(|shell| project.ok(&format!("completions {shell}")).out.contains("memory-limit"))
    );
}

#[test]
fn the_reference_pages_are_current() {
    for (page, command, built) in [
        ("docs/recipe.md", "schema --markdown", true),
        ("docs/scene.md", "schema --scene --markdown", cfg!(feature = "viewer")),
    ] {
        let current = !built
            || std::fs::read_to_string(repository(page))
                .unwrap()
                .replace('\r', "")
                .ends_with(&Project::new().ok(command).out);
        assert!(current, "run docs/update.sh to bring {page} up to date");
    }
}
