//! Defaults warn of nothing, and the remedy in a message works when it is followed.

use crate::common::*;

#[test]
fn no_preset_warns_under_its_own_defaults_for_any_target() {
    let project = Project::new();
    for preset in project.presets() {
        for target in ["godot", "unity", "unreal", "bevy", "three", "tiled"] {
            assert_eq!(project.ok(&format!("bake --preset {preset} --target {target} --dry-run")).err, "", "{preset}");
        }
        for command in ["heightmap", "normals", "caustics", "ripple"] {
            let outcome = project.run(&format!("{command} --preset {preset} --dry-run"));
            let has_no_waves = command != "ripple" && (preset == "foam" || preset.starts_with("tiles"));
            assert_eq!(outcome.code == 2 && outcome.err.contains("no waves"), has_no_waves, "{command} {preset}");
            assert!(has_no_waves || outcome.err.is_empty(), "{command} {preset}: {}", outcome.err);
        }
    }
}

/// A command, the words before the value in its remedy, and the command that follows the remedy. `@` is that value, and
/// `*` is the first command. Where the remedy gives no value, the words are those that the message must have.
const CASES: &[[&str; 3]] = &[
    ["normals --preset foam", "use `--preset ", "normals --preset @"],
    ["caustics --preset tiles-toon", "`waterbake bake --preset ", "bake --preset @"],
    ["bake flat.toml", "use `--preset ", "* --preset @"],
    [
        "bake --preset sea --frames 4 --duration 1",
        "so it will pulse; use ",
        "bake --preset sea --duration 1 --frames @",
    ],
    ["bake --preset sea --size 32", "use a size of ", "bake --preset sea --size @"],
    [
        "bake --preset ocean --frames 200 --duration 0.2",
        "use a duration of ",
        "bake --preset ocean --frames 200 --duration @",
    ],
    ["bake --preset voronoi --maps foam", "`surface.choppiness` to about ", "* --set surface.choppiness=@"],
    ["bake --preset sea --frames 64 --target three", "use a size of ", "* --size @"],
    ["bake --preset foam --size 4096 --target three", "`lace.size` of ", "* --set lace.size=@"],
    ["tiles --preset toon --target three --columns 8", "use a size of ", "* --size @"],
    ["tiles --size 128 --target godot", "use a size of ", "tiles --target godot --size @"],
    ["tiles --size 8", "use a size of ", "tiles --size @"],
    ["tiles --size 32x16", "such as ", "tiles --size @"],
    ["tiles --target godot --columns 3", "divides ", "tiles --target godot --columns @"],
    [
        "bake --preset pixel --frames 300 --target bevy",
        "every device takes; use ",
        "bake --preset pixel --target bevy --frames @",
    ],
    ["bake --preset sea --target godot --format png", "leave out `format`", "bake --preset sea --target godot"],
    ["bake --preset sea --target godot --format ktx2", "leave out `format`", "bake --preset sea --target godot"],
    ["bake --preset sea --target bevy --gutter 2", "leave out `gutter`", "bake --preset sea --target bevy"],
    ["bake --preset pixel --target tiled --layout frames", "leave out `layout`", "bake --preset pixel --target tiled"],
    ["bake --preset sea --target unity --compress bc", "leave out `compress`", "bake --preset sea --target unity"],
    ["bake --preset sea --target unreal --size 500", "use `--set ", "* --set @"],
    ["bake --preset sea --layout array", "use format ", "* --format @"],
    ["bake --preset sea --compress bc", "use format ", "* --format @"],
    ["bake --preset sea --mips", "use format ", "* --format @"],
    ["bake --preset sea --size 4096 --frames 64", "or layout `", "* --layout @ --memory-limit 1TiB"],
    ["bake --preset sea --maps normal --format raw", "add `", "bake --preset sea --format raw --maps normal,@"],
    [
        "bake --preset sea --size 2048 --memory-limit 64",
        "`--memory-limit ",
        "bake --preset sea --size 2048 --memory-limit @",
    ],
    ["bake --preset sea --endless --size 64x32", "such as ", "bake --preset sea --endless --size @"],
    ["caustics --preset waves --style lines", "or use `", "caustics --preset waves --style @"],
    ["bake river.toml --target three", "resolution = ", "* --set resolution=@"],
    ["bake river.toml --memory-limit 30", "resolution = ", "* --set resolution=@"],
    ["bake river.toml --set resolution=3", "use `--set ", "* --set @"],
    ["bake long.toml", "`--memory-limit ", "* --memory-limit @"],
];

#[test]
fn following_a_remedy_ends_its_message() {
    let project = Project::new();
    project.write("flat.toml", "seed = 1");
    project.write("river.toml", "[[rivers]]\npath = [[0, 0, 0], [500, 0, 0]]");
    project.write("long.toml", "[[rivers]]\npath = [[0, 0, 0], [2500, 0, 2500]]\nwidth = 1");
    for [command, words, followed] in CASES {
        let said = project.run(&format!("{command} --dry-run")).err;
        let (_, rest) = said.split_once(words).unwrap_or_else(|| panic!("{command}: {said}"));
        let value = rest.split([' ', '`', ',', '\n']).next().unwrap();
        let line = followed.replace('*', command).replace('@', value);
        let now = project.ok(&format!("{line} --dry-run")).err;
        // The problem is the first words of the line that held the remedy.
        let problem: Vec<&str> = said.lines().find(|line| line.contains(words)).unwrap().split(' ').take(5).collect();
        assert!(!now.contains(&problem.join(" ")), "{command}, then {line}: {now}");
    }
}
