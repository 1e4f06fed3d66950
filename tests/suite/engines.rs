//! Targets: formats, sidecars and warnings. `tests/readers` compiles and runs the shaders.

use crate::common::*;

#[test]
fn each_target_gets_precise_heights_a_shader_and_its_sidecars() {
    for (target, expected) in [
        ("godot", "a_height.exr a_height.exr.import a_normal.png a_normal.png.import a_water.gdshader"),
        ("unity", "a_height.exr a_height.exr.meta a_normal.png a_normal.png.meta a_water.hlsl"),
        ("unreal", "a_height.exr a_normal.png a_water.ush"),
        ("bevy", "a_height.ktx2 a_height.ktx2.meta a_normal.ktx2 a_normal.ktx2.meta a_water.wgsl"),
        ("three", "a_height.exr a_normal.png a_water.glsl"),
    ] {
        let project = Project::new();
        project.ok(&format!("bake --preset calm --name a --size 32 --frames 8 --target {target}"));
        let is_of_the_scene = |name: &String| {
            [
                "a.tscn",
                "a.prefab",
                "a_water.wesl",
                "a_water.js",
                "a_water.d.ts",
                "a_material",
                "a_surface",
                "a_underwater",
                "a_waves",
                "waterbake",
            ]
            .iter()
            .any(|start| name.starts_with(start))
        };
        let (scene, others): (Vec<String>, Vec<String>) = project.names("baked").into_iter().partition(is_of_the_scene);
        assert_eq!((others[1..].join(" "), scene.is_empty()), (expected.into(), target == "unreal"));
        assert_eq!(project.json("baked/a.json")["maps"]["height"]["encoding"], "r16f");
        project.ok("bake --preset calm --name a --size 32");
        // A sidecar stays for as long as its texture does, since it holds the texture's id.
        // Runtime files stay too, since other bakes may use them.
        let _ = std::fs::remove_dir_all(project.path("baked/waterbake"));
        let kept = project.names("baked");
        assert_eq!(kept.len(), 3 + usize::from(expected.contains("a_normal.png.")), "{kept:?}");
        project.ok("bake --preset calm --name a --size 32 --maps height");
        assert_eq!(project.names("baked").len(), 2, "{target} leaves files behind");
    }
}

#[test]
fn a_re_bake_keeps_ids_and_edits_and_follows_the_new_grid() {
    for (target, file, edits, grid) in [
        (
            "godot",
            "import",
            [("[remap]", "[remap]\nuid=\"uid://abc\""), ("mipmaps/generate=true", "mipmaps/generate=false")],
            ["slices/horizontal=3", "slices/vertical=2"],
        ),
        ("unity", "meta", [("guid: ", "guid: 0"), ("aniso: 2", "aniso: 8")], ["flipbookColumns: 3", "flipbookRows: 2"]),
        (
            "bevy",
            "meta",
            [("anisotropy_clamp: 1", "anisotropy_clamp: 8"), ("32.0", "3.0")],
            ["is_srgb: false", "Repeat"],
        ),
    ] {
        let (project, file) = (Project::new(), format!("baked/voronoi_caustics.png.{file}"));
        let bake = |frames: u32| {
            project.ok(&format!("caustics --size 16 --format png --target {target} --frames {frames}")).out
        };
        bake(16);
        let edited = edits.iter().fold(project.text(&file), |text, (from, to)| text.replace(from, to));
        project.write(&file, edited.replace('\n', "\r\n"));
        assert!(bake(16).contains("up to date"));
        project.ok("check baked/voronoi.json");
        bake(6);
        let text = project.text(&file).replace('\r', "");
        assert!(edits.iter().all(|(_, to)| text.contains(to)) && grid.iter().all(|line| text.contains(line)), "{text}");
        assert!(edited.lines().zip(text.lines()).filter(|(old, new)| old != new).count() <= 2, "{text}");
    }
}

#[test]
fn sidecars_follow_a_change_of_the_recipe() {
    for (target, file, flags, line) in [
        ("unity", "meta", "--set output.playback=stepped", "filterMode: 0"),
        ("unity", "meta", "--set output.mips=false", "enableMipMap: 0"),
        ("bevy", "meta", "--set output.playback=stepped", "mag_filter: Nearest"),
        ("godot", "import", "--set output.mips=false", "mipmaps/generate=false"),
    ] {
        let project = Project::new();
        let holds_after = |flags: &str| {
            project.ok(&format!("normals --size 16 --format png --target {target} {flags}"));
            project.text(&format!("baked/perlin_normal.png.{file}")).contains(line)
        };
        assert_eq!([holds_after(""), holds_after(flags), holds_after("")], [false, true, false], "{line}");
    }
    let project = Project::new();
    for (width, cap) in [(3000, 4096), (5000, 8192)] {
        project.ok(&format!("normals --size {width}x8 --target unity"));
        assert_eq!(project.text("baked/perlin_normal.png.meta").matches(&format!("maxTextureSize: {cap}")).count(), 2);
    }
}

#[test]
fn what_a_target_cannot_take_is_reported() {
    for (flags, words) in [
        ("--target three --frames 100", "2048"),
        ("--target bevy --frames 300", "256"),
        ("--target three --mips", "`output.mips` has no effect"),
        ("--target godot --format ktx2", "may not read"),
        ("--target unity --maps height --format png", "8 bits"),
    ] {
        assert!(Project::new().ok(&format!("caustics --dry-run {flags}")).err.contains(words), "{flags}");
    }
}

#[test]
fn the_default_pool_takes_under_8_mib_in_every_engine_that_draws_it() {
    for target in ["godot", "three", "bevy", "unity"] {
        let plan = Project::new().ok(&format!("bake --preset pool --target {target} --dry-run --json")).out;
        let bytes = serde_json::from_str::<serde_json::Value>(&plan).unwrap()["gpu_memory"].as_u64().unwrap();
        assert!((4 << 20..8 << 20).contains(&bytes), "{target}: {bytes}");
    }
}

#[test]
fn a_name_stays_out_of_the_shaders_code() {
    let project = Project::new();
    project.ok("normals --size 16 --target three --name 1;}$map__å'x");
    let shader = project.text("baked/1;}$map__å'x_water.glsl");
    assert!(shader.is_ascii() && shader.contains("vec3 water_1_map_x_x") && !shader.contains('$'));
}
