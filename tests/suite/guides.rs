//! The guides' commands, each guide in an empty folder. .ci/consumers builds the crate of the guide to build scripts.

use crate::common::*;

/// Runs one line. The guides need no shell.
fn run(project: &Project, line: &str) -> String {
    let outcome = project.ok(line.split(" #").next().unwrap().trim().strip_prefix("waterbake ").unwrap());
    assert_eq!(outcome.err, "", "{line}");
    outcome.out
}

#[test]
fn every_guide_runs_without_a_warning_and_makes_the_files_that_it_names() {
    for guide in ["ocean", "boats", "editor", "coast", "streams", "pool", "rivers", "tiles", "caustics", "tuning"] {
        let (project, text) =
            (Project::new(), std::fs::read_to_string(repository(&format!("docs/{guide}.md"))).unwrap());
        project.write("island.png", std::fs::read(repository("examples/coast/island.png")).unwrap());
        for block in text.split("```").skip(1).step_by(2) {
            let lines: Vec<&str> = block.lines().map(str::trim).collect();
            match lines[..] {
                ["sh", ..] => {
                    lines[1..].iter().filter(|line| !line.is_empty()).for_each(|line| drop(run(&project, line)))
                }
                ["toml", first, ..] if first.ends_with(".toml") => project.write(&first[2..], lines[1..].join("\n")),
                _ => {}
            }
        }
        let prose: String = text.split("```").step_by(2).collect();
        for code in prose.split('`').skip(1).step_by(2) {
            if code.starts_with("--preset ") {
                run(&project, &format!("waterbake bake {code} --dry-run"));
            } else if [".tscn", ".gd", ".glb", ".tres", ".png", ".json"].iter().any(|end| code.ends_with(end))
                && !code.contains("NAME")
            {
                assert!(
                    ["", "my-game/", "my-game/water/", "my-game/water/waterbake/"]
                        .iter()
                        .any(|folder| project.path(&format!("{folder}{code}")).is_file()),
                    "{guide}: {code}"
                );
            }
        }
    }
}

#[test]
fn the_readmes_first_command_makes_the_scenes_that_it_names() {
    let (project, text) = (Project::new(), std::fs::read_to_string(repository("README.md")).unwrap());
    let (_, arguments) = text.split("```sh\n").nth(1).unwrap().lines().next().unwrap().split_once(" -- ").unwrap();
    let summary = run(
        &project,
        &format!("waterbake {}", arguments.replace("examples", &repository("examples").to_string_lossy())),
    );
    for scene in ["island.tscn", "island_land.tscn"] {
        assert!(
            text.contains(scene)
                && summary.contains(scene)
                && project.path(&format!("my-game/water/{scene}")).is_file()
        );
    }
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    let pages =
        ["docs", "docs/engines", "."].into_iter().flat_map(|folder| std::fs::read_dir(repository(folder)).unwrap());
    for page in pages
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
    {
        for link in std::fs::read_to_string(&page).unwrap().split("](").skip(1).filter(|link| !link.starts_with("http"))
        {
            assert!(
                page.with_file_name(link.split([')', '#']).next().unwrap()).exists(),
                "{}: {link:.60}",
                page.display()
            );
        }
    }
}
