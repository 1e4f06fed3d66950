//! Re-baking: quick when nothing changed, and safe whatever happens.

use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use waterbake::{Control, Error, Recipe};

use crate::common::*;

const SMALL: &str = "bake --preset calm --size 32 --frames 3 --layout frames";

#[test]
fn only_a_change_bakes_again() {
    let project = Project::new();
    let picture = |level: u8| {
        image::GrayImage::from_fn(8, 8, |x, _| image::Luma([level * (x % 2) as u8]))
            .save(project.path("water/h.png"))
            .unwrap()
    };
    project.write("water/a.toml", "layers.a = { kind = 'image', files = 'h.png' }");
    picture(9);
    let bakes = |flags: &str| !project.ok(&format!("bake water {flags}")).out.contains("up to date");
    let stamps = || {
        ["", "a.json", "a_height.png"]
            .map(|file| project.path("baked").join(file).metadata().unwrap().modified().unwrap())
    };
    assert!(bakes(""));
    let (before, files) = (stamps(), project.contents("baked"));
    assert!(!bakes("") && !bakes("--threads 1") && stamps() == before);
    assert!(bakes("--force"));
    let manifest = project.text("baked/a.json");
    let damages: [&dyn Fn(); 5] = [
        &|| std::fs::remove_file(project.path("baked/a_normal.png")).unwrap(),
        &|| project.write("baked/a_height.png", "altered"),
        &|| project.write("baked/a.json", &manifest[..99]),
        &|| project.write("baked/a.json", manifest.replace("waterbake 0", "waterbake 9")),
        &|| project.write("baked/a.json", manifest.replace("\"unit\": \"m\"", "\"unit\": \"ft\"")),
    ];
    for damage in damages {
        damage();
        assert!(bakes("") && project.take_backups("baked").len() <= 1 && project.contents("baked") == files);
    }
    picture(99);
    assert!(bakes("") && bakes("--green down") && !bakes("--green down"));
}

#[test]
fn only_our_own_stale_files_are_removed() {
    let project = Project::new();
    project.ok(SMALL);
    let precious =
        ["outside.png", "baked/notes.txt", "baked/calm_notes.txt", "baked/other_height.png", "baked/calm_foam.png"];
    precious.iter().for_each(|file| project.write(file, "mine"));
    let mut manifest = project.json("baked/calm.json");
    for file in [
        "../outside.png",
        "calm_/../../outside.png",
        project.path("outside.png").to_str().unwrap(),
        "notes.txt",
        "calm_notes.txt",
        "other_height.png",
    ] {
        manifest["hashes"][file] = "0".into();
    }
    project.write("baked/calm.json", manifest.to_string());
    assert!(project.ok("bake --preset calm --size 32 --maps height").out.contains("Removed 6 files"));
    assert!(precious.iter().all(|file| project.read(file) == b"mine"));
    assert!(project.take_backups("baked").keys().eq(["calm.json.1.bak"]));
    assert_eq!(project.names("baked").len(), 6);

    for foreign in ["{\"name\": \"game\"}", "{\"maps\": [], \"generator\": \"tiled\"}", "// mine\n{}"] {
        project.write("baked/package.json", foreign);
        assert!(project.ok(&format!("{SMALL} --name package")).err.contains("package.json.1.bak"));
        assert_eq!(project.take_backups("baked")["package.json.1.bak"], foreign.as_bytes());
    }
}

#[test]
fn two_recipes_of_one_name_are_refused_before_any_write() {
    let project = Project::new();
    ["first.toml", "a/Sea.toml", "b/sea.toml"].iter().for_each(|file| project.write(file, "preset = 'pixel'"));
    project.refuses("bake first.toml a b", 2, &["Sea.toml", "sea.toml"]);
    assert!(!project.path("baked").exists());
}

#[test]
fn a_kill_at_any_moment_leaves_whole_files_and_the_next_run_repairs() {
    let project = Project::new();
    let line = |seed: u32, out: &str| {
        format!("bake --preset calm --size 128 --frames 60 --layout frames --seed {seed} -o {out}")
    };
    project.ok(&line(1, "old"));
    let start = std::time::Instant::now();
    project.ok(&line(2, "new"));
    let (time, old, new) = (start.elapsed(), project.contents("old"), project.contents("new"));
    let mut swept = 0;
    for moment in 1..=8 {
        project.ok(&line(1, "baked"));
        let mut child = project.command(&line(2, "baked")).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while moment == 1 && project.names("baked").len() == old.len() && child.try_wait().unwrap().is_none() {}
        std::thread::sleep(time * (moment - 1) / 7);
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(
            project
                .contents("baked")
                .iter()
                .all(|(file, bytes)| file.starts_with('.') || *bytes == old[file] || *bytes == new[file])
        );
        swept += usize::from(project.ok(&line(2, "baked")).out.contains("Removed"));
        assert!(project.contents("baked") == new);
    }
    assert!(swept > 0, "no kill came in time to test anything");
}

#[test]
fn bakes_at_once_leave_one_whole_set() {
    let project = Project::new();
    let children: Vec<_> = (0..6)
        .map(|seed| {
            project
                .command(&format!("{SMALL} -q --seed {seed} --set frames={}", 20 + seed))
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        })
        .collect();
    assert!(children.into_iter().all(|mut child| child.wait().unwrap().success()));
    let frames = project.open("baked/calm.json").manifest().frames;
    assert!(project.ok(&format!("{SMALL} --seed {} --set frames={frames}", frames - 20)).out.contains("up to date"));
    assert_eq!(project.names("baked").len(), 2 * frames + 1);
}

/// A limit on file size makes writes fail partway, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_set() {
    let project = Project::new();
    project.ok(SMALL);
    let before = project.contents("baked");
    for format in ["png", "exr", "ktx2", "dds", "raw"] {
        let script = format!("trap '' XFSZ; ulimit -f 20; exec \"$0\" bake --preset calm --size 256 --format {format}");
        let outcome =
            outcome(std::process::Command::new("sh").args(["-c", &script, BINARY]).current_dir(project.path("")));
        assert!(outcome.code == 1 && outcome.err.contains("cannot write baked/calm_"), "{}", outcome.err);
        assert!(project.contents("baked") == before);
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_named_and_left_alone() {
    use std::os::unix::{fs::MetadataExt, fs::PermissionsExt, process::CommandExt};
    let project = Project::new();
    project.ok(SMALL);
    let before = project.contents("baked");
    let allow = |folder: &str, mode: u32| {
        std::fs::set_permissions(project.path(folder), PermissionsExt::from_mode(mode)).unwrap()
    };
    let mut command = project.command("");
    // Root may write anywhere, so it runs a copy as someone else.
    if project.path("").metadata().unwrap().uid() == 0 {
        assert!(std::process::Command::new("cp").arg(BINARY).arg(project.path("copy")).status().unwrap().success());
        command = std::process::Command::new(project.path("copy"));
        command.current_dir(project.path("")).uid(65534);
    }
    allow("", 0o755);
    allow("baked", 0o555);
    let outcome = outcome(command.args(SMALL.split(' ')).arg("--force"));
    allow("baked", 0o755);
    assert!(outcome.code == 1 && outcome.err.contains("cannot write to the folder baked"), "{}", outcome.err);
    assert!(project.contents("baked") == before);
}

#[test]
fn progress_rises_to_one_and_cancelling_writes_nothing() {
    let (project, plan) = (Project::new(), Recipe::parse("preset = 'pool'\nsize = 16").unwrap().plan().unwrap());
    // While frames are made, and while they are written.
    for share in [0.3, 0.9] {
        let stop = Arc::new(AtomicBool::new(false));
        let early =
            Control::new().cancel_on(stop.clone()).on_progress(move |done| stop.store(done > share, Ordering::Relaxed));
        assert!(matches!(plan.write(project.path("out"), &early), Err(Error::Cancelled)));
        assert!(project.names("out").is_empty());
    }
    let shares = Arc::new(Mutex::new(Vec::new()));
    let seen = shares.clone();
    plan.write(project.path("out"), &Control::new().on_progress(move |done| seen.lock().unwrap().push(done))).unwrap();
    let shares = shares.lock().unwrap();
    assert!(shares.is_sorted() && shares.len() > 32 && shares.last() == Some(&1.0));
}

#[test]
fn progress_moves_within_one_frame() {
    for recipe in [
        "preset = 'sea'",
        "preset = 'perlin'",
        "preset = 'waves'\nframes = 1\nsize = 512",
        "preset = 'rain'\nframes = 1",
    ] {
        let shares = Arc::new(Mutex::new(Vec::new()));
        let seen = shares.clone();
        let control = Control::new().on_progress(move |done| seen.lock().unwrap().push(done));
        Recipe::parse(recipe).unwrap().plan().unwrap().bake(&control).unwrap();
        let mut shares = shares.lock().unwrap();
        shares.dedup();
        assert!(shares.len() > 10, "{recipe}: {shares:?}");
    }
}

#[test]
fn init_writes_the_runtime_of_every_bake_for_godot_and_brings_older_bakes_up_to_date() {
    let project = Project::new();
    assert!(project.ok("init --target godot -o empty").out.contains("baker.gd"));
    project.ok("bake --preset calm --size 16 --target godot -o baked");
    assert_eq!(project.names("empty"), ["waterbake"]);
    assert!(project.contents("empty/waterbake") == project.contents("baked/waterbake"));
    project.write("empty/waterbake/baker.gd", "mine");
    assert!(project.ok("init -o empty").err.contains("was edited"));
    assert_eq!(project.take_backups("empty/waterbake").into_values().collect::<Vec<_>>(), [b"mine"]);
    unpack_released_engines(&project);
    assert!(project.ok("init -o godot").out.contains("ocean.json up to date"));
    project.refuses("init --target unity -o empty", 2, &["godot"]);
}
