//! The command line: flags become overrides, and all printing happens here.

mod args;
mod query;
mod recipes;
mod summary;
mod view;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use anyhow::Context;
use clap::{CommandFactory, Parser};
use serde_json::{Value, json};

use crate::bake::{Plan, check, init, pack};
use crate::control::Control;
use crate::error::{Error, Result, require};
use crate::image::paths;
use crate::image::texture::Meaning;
use crate::manifest::Manifest;
use crate::params::{self, has_extension};
use crate::recipe::{Recipe, Settings, presets};
use args::{Atlas, Cli, Command, Content, Output, Reading, Shared};

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    run(Cli::parse().command).unwrap_or_else(|error| {
        note(&format!("error: {error:#}\n"));
        ExitCode::from(if matches!(error.downcast_ref(), Some(Error::Setting { .. })) { 2 } else { 1 })
    })
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Heightmap(shared) => bake_maps(Some("heightmap"), vec![recipes::heightmap(&shared)?], &shared)?,
        Command::Ripple(shared) => bake_maps(None, vec![shared.apply(shared.preset_or("ripple")?)?], &shared)?,
        Command::Caustics { pattern, style, cells, from, shared } => {
            bake_maps(Some("caustics"), vec![recipes::caustics(pattern, &style, cells, &from, &shared)?], &shared)?
        }
        Command::Normals { from, pair, shared } => {
            bake_maps(Some("normals"), vec![recipes::normals(&from, pair, &shared)?], &shared)?
        }
        Command::Tiles { kind, land, palette, shared } => {
            bake_maps(None, vec![recipes::tiles(&kind, &land, &palette, &shared)?], &shared)?
        }
        Command::Bake { recipes, shared } => bake_maps(None, recipes::files(&recipes, &shared)?, &shared)?,
        Command::Init { out, .. } => {
            let report = init::godot(&out)?;
            warn(&report.warnings);
            say(&summary::of_init(&report))?;
        }
        Command::Atlas(arguments) => atlas(arguments)?,
        Command::Check { files, grid, json, memory_limit, reading } => {
            return check_files(&paths::expand_patterns(&files)?, &reading, grid, json, memory_limit);
        }
        Command::Query { manifest, points } => query::run(&manifest, &points)?,
        Command::View(arguments) => say(&view::run(arguments)?)?,
        Command::Presets { name: Some(name) } => say(presets::find(&name)?.1)?,
        Command::Presets { name: None } => {
            let line = |(name, text): &(&str, &str)| {
                format!("{name:<13} {}\n", text.lines().next().unwrap_or("").trim_start_matches("# "))
            };
            say(&presets::PRESETS.iter().map(line).collect::<String>())?;
        }
        Command::Schema { scene, markdown } => schema(scene, markdown)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "waterbake", &mut script);
            say(&String::from_utf8_lossy(&script))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Prints to stdout. A reader that has gone, such as `head`, is no error.
fn say(text: &str) -> anyhow::Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error).context("cannot print"),
        _ => Ok(()),
    }
}

/// Prints to stderr, where a failure has nowhere to be reported.
fn note(text: &str) {
    let _ = std::io::stderr().write_all(text.as_bytes());
}

fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| note(&format!("warning: {warning}\n")));
}

/// One value as it is, several as an array.
fn say_json(values: &[Value]) -> anyhow::Result<()> {
    say(&(if let [one] = values { serde_json::to_string_pretty(one)? } else { serde_json::to_string_pretty(values)? }
        + "\n"))
}

fn use_threads(output: &Output) -> anyhow::Result<()> {
    let threads = output.run.threads.unwrap_or(0).into();
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .use_current_thread()
        .build_global()
        .context("cannot start the threads; lower --threads")
}

fn bake_maps(command: Option<&str>, mut recipes: Vec<Recipe>, shared: &Shared) -> anyhow::Result<()> {
    let (output, chose_maps) = (&shared.output, !shared.names_maps());
    for recipe in &mut recipes {
        recipe.command.chose_maps = chose_maps;
        if let Some(command) = command {
            recipe.command.name = Some(command.into());
            recipes::check_has_waves(command, recipe)?;
        }
    }
    use_threads(output)?;
    let plans =
        recipes.iter().map(|recipe| recipe.plan_within(output.run.memory_limit)).collect::<Result<Vec<Plan>>>()?;
    check_distinct(&recipes, &plans)?;
    carry_out(&plans, output)
}

/// Names that differ only in letter case are one file on Windows and macOS.
fn check_distinct(recipes: &[Recipe], plans: &[Plan]) -> Result<()> {
    let mut writers = std::collections::HashMap::new();
    for (recipe, plan) in recipes.iter().zip(plans) {
        let path = recipe.document.path.clone().unwrap_or_default();
        let shared = plan.files.shared_files();
        for file in plan.files().into_iter().rev().filter(|file| !shared.contains(file)) {
            if let Some(other) = writers.insert(file.to_lowercase(), path.clone()) {
                return Err(Error::setting(
                    "name",
                    format!(
                        "{} and {} would both write {file}; give one another `name`",
                        other.display(),
                        path.display()
                    ),
                ));
            }
        }
    }
    Ok(())
}

fn carry_out(plans: &[Plan], output: &Output) -> anyhow::Result<()> {
    warn(
        &output
            .out
            .iter()
            .filter_map(|folder| crate::export::reserved_name_warning(folder.to_str()?))
            .collect::<Vec<_>>(),
    );
    let results = plans.iter().map(|plan| write_or_describe(plan, output)).collect::<anyhow::Result<Vec<Value>>>()?;
    if output.run.json { say_json(&results) } else { Ok(()) }
}

/// Writes a plan's files or, in a dry run, describes them. Returns what `--json` prints.
fn write_or_describe(plan: &Plan, output: &Output) -> anyhow::Result<Value> {
    let plan = &*plan.in_folder(&output.out, output.run.force)?;
    let (run, start, warnings) = (&output.run, Instant::now(), plan.warnings());
    // What is known beforehand is said before a long bake, not after it.
    warn(warnings);
    let (text, json) = if run.dry_run {
        summary::of_dry_run(plan, &output.out)?
    } else {
        let write = |control: &Control| plan.write(&output.out, control);
        let control = Control::new().force(run.force);
        let report = if run.progress {
            write(&piped(control))
        } else {
            summary::with_progress(plan.name(), &control, run.quiet, write)
        }?;
        warn(&report.warnings.iter().filter(|warning| !warnings.contains(warning)).cloned().collect::<Vec<_>>());
        (summary::of_report(plan, &report, start.elapsed()), serde_json::to_value(&report.manifest)?)
    };
    match (run.quiet, run.json) {
        (true, _) => {}
        (false, true) => note(&text),
        (false, false) => say(&text)?,
    }
    Ok(json)
}

/// Reports each hundredth of the work on stderr, and stops when stdin says so.
fn piped(control: Control) -> Control {
    static CANCELLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
        std::thread::spawn(|| {
            let is_told = std::io::stdin().lines().map_while(Result::ok).any(|line| line.trim() == "cancel");
            CANCELLED.store(is_told, Ordering::Relaxed);
        });
        Arc::default()
    });
    let reported = AtomicU32::new(0);
    control.cancel_on(CANCELLED.clone()).on_progress(move |share| {
        let hundredths = (100.0 * share) as u32;
        if reported.swap(hundredths, Ordering::Relaxed) != hundredths {
            note(&format!("progress: {:.2}\n", f64::from(hundredths) / 100.0));
        }
    })
}

fn atlas(Atlas { images, keep_order, content, no_tile, no_loop, reading, ref output }: Atlas) -> anyhow::Result<()> {
    use_threads(output)?;
    let mut images = paths::expand_images(&images)?;
    if !keep_order {
        paths::sort_naturally(&mut images);
    }
    let recipe = output.apply(Recipe::new().set("name", recipes::name_of(&images))?)?;
    let settings = recipe.settings()?;
    if let Some(key) =
        recipe.document.table.keys().find(|key| !["name", "tile", "duration", "output"].contains(&key.as_str()))
    {
        return Err(Error::setting(
            key,
            "does not apply to existing frames; only name, tile, duration and output keys do",
        )
        .into());
    }
    let meaning = match content {
        Content::Data => Meaning::Display,
        Content::Color => Meaning::Color,
        Content::Normal => Meaning::Normal,
    };
    let frames = pack::Frames { files: images, options: reading.options(), meaning, tiles: !no_tile, loops: !no_loop };
    carry_out(&[pack::plan(frames, settings, output.run.memory_limit)?], output)
}

fn check_files(
    files: &[PathBuf],
    reading: &Reading,
    grid: Option<[usize; 2]>,
    json: bool,
    memory_limit: u64,
) -> anyhow::Result<ExitCode> {
    // A folder stands for its manifests or, if it has none, its images.
    let is_foreign = |file: &PathBuf| has_extension(file, "json") && !Manifest::is_meant(file);
    let contents = |path: &PathBuf| {
        if !path.is_dir() {
            return Ok(if files.len() > 1 && is_foreign(path) { Vec::new() } else { vec![path.clone()] });
        }
        let mut manifests = paths::files_in(path, "json")?;
        manifests.retain(|file| !is_foreign(file));
        if manifests.is_empty() { paths::expand_images(std::slice::from_ref(path)) } else { Ok(manifests) }
    };
    let files = files.iter().map(contents).collect::<Result<Vec<_>>>()?.concat();
    anyhow::ensure!(
        !files.is_empty(),
        "none of these files is a waterbake manifest; give a bake's NAME.json, or its folder"
    );
    let check_one = |file: &PathBuf| {
        require!(
            !has_extension(file, "toml"),
            "",
            "{} is no manifest or image; give a bake's NAME.json",
            file.display()
        );
        if !has_extension(file, "json") {
            return check::image(file, reading.options(), grid.unwrap_or([1, 1]), memory_limit);
        }
        require!(grid.is_none(), "--grid", "a manifest gives its own grid; leave it out");
        check::manifest(file, memory_limit)
    };
    let (mut results, mut passed) = (Vec::new(), true);
    for file in &files {
        let findings = check_one(file)?;
        let faults = findings.iter().filter(|finding| finding.fault).count();
        passed &= faults == 0;
        if !json {
            for check::Finding { subject, test, fault, detail } in &findings {
                say(&format!("{:<5} {subject} {test}: {detail}\n", if *fault { "FAULT" } else { "ok" }))?;
            }
            say(&format!("{}: {faults} {}\n", file.display(), if faults == 1 { "fault" } else { "faults" }))?;
        }
        results.push(json!({ "file": file.to_string_lossy(), "ok": faults == 0, "findings": findings }));
    }
    if json {
        say_json(&results)?;
    }
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn schema(scene: bool, markdown: bool) -> anyhow::Result<()> {
    let (title, params) = if scene {
        ("waterbake scene", crate::scene::SceneSettings::params())
    } else {
        ("waterbake recipe", Settings::params())
    };
    if markdown {
        return say(&params::reference(&params, ""));
    }
    let mut schema = params::json_schema(&params);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = title.into();
    say_json(&[schema])
}
