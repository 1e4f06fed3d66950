//! All that the baking commands print.

use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde_json::{Value, json};

use crate::bake::{FileSet, Plan, Report, in_units, refresh};
use crate::body::stream::{FilledLake, Outlet};
use crate::control::Control;
use crate::error::Result;
use crate::export::Layout;
use crate::manifest::{BodyInfo, CoastInfo, Manifest, StreamsInfo};
use crate::surface::bands::significant_height;

/// Work that ends sooner than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(500);
const BAR_STEPS: u64 = 100_000;

/// Runs `work` with a progress bar on stderr, if that is a terminal.
pub fn with_progress<T>(name: &str, control: &Control, quiet: bool, work: impl FnOnce(&Control) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {bar:40} {percent_precise:>7}% {elapsed}, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let target = if quiet { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
    let bar = ProgressBar::with_draw_target(Some(BAR_STEPS), target).with_style(style).with_message(name.to_owned());
    let done = Arc::new(AtomicU64::new(0));
    let (finished, is_finished) = std::sync::mpsc::channel::<()>();
    let result = std::thread::scope(|scope| {
        let (bar, shown) = (&bar, done.clone());
        // A thread of its own draws the bar, so that it appears even while the bake reports nothing.
        scope.spawn(move || {
            let mut wait = BAR_DELAY;
            while is_finished.recv_timeout(wait) == Err(std::sync::mpsc::RecvTimeoutError::Timeout) {
                bar.set_position(shown.load(Ordering::Relaxed));
                bar.tick();
                wait = BAR_DELAY / 4;
            }
        });
        let _finished = finished;
        work(
            &control.clone().on_progress(move |share| done.store((BAR_STEPS as f64 * share) as u64, Ordering::Relaxed)),
        )
    });
    bar.finish_and_clear();
    result
}

fn timing(
    plan: &Plan,
    Manifest { size: [width, height], tile, frames, duration, loops, tiles, .. }: &Manifest,
) -> String {
    if plan.settings.endless {
        return format!(
            "endless water in {} bands of {width}x{height} pixels, which repeats once an hour",
            plan.settings.bands.count
        );
    }
    if let Some(set) = &plan.files.manifest.tileset {
        return format!(
            "a {} set of {} tiles with its variants, {width}x{height} pixels each; {frames} frames in {} s",
            set.kind,
            set.tiles.len(),
            rounded(*duration)
        );
    }
    if plan.files.manifest.is_placed() {
        let body = |BodyInfo { name, size, extent, tiles, streams, .. }: &BodyInfo| match streams {
            Some(streams) => format!("streams in cells of {} m", rounded(streams.cell)),
            None if !tiles.is_empty() => {
                format!("{name:?} in {} tiles with pixels of {} m", tiles.len(), rounded(tiles[0].pixel))
            }
            None => format!("{name:?} in {}x{} pixels of {} m", size[0], size[1], rounded(extent[0] / size[0] as f64)),
        };
        let coast = |CoastInfo { size, cell, swell, .. }: &CoastInfo| {
            let direction = swell[0].wavevector[1].atan2(swell[0].wavevector[0]).to_degrees().round() + 0.0;
            format!(
                "a coast in {}x{} cells of {} m, with a swell towards {direction}°",
                size[0],
                size[1],
                rounded(*cell)
            )
        };
        let Manifest { coast: ocean, bodies, .. } = &plan.files.manifest;
        return ocean.iter().map(coast).chain(bodies.iter().map(body)).collect::<Vec<_>>().join(", ");
    }
    let mut text = format!("{width}x{height} pixels over {} x {} m", rounded(tile[0]), rounded(tile[1]));
    if *frames > 1 {
        let manner = if *loops { "looping" } else { "played once" };
        let _ = write!(
            text,
            "; {frames} frames in {} s ({} a second), {manner}",
            rounded(*duration),
            rounded(*frames as f64 / duration)
        );
    }
    text + if *tiles { "" } else { "; does not tile" }
}

/// How high the waves are, and how to change that.
fn wave_height(manifest: &Manifest) -> Option<String> {
    let bounds = |map: &str, channel: usize| manifest.maps.get(map)?.bounds.as_ref()?.get(channel).copied();
    let (metres, measure) = match &manifest.bands[..] {
        [] => bounds("height", 0)
            .or_else(|| bounds("displacement", 1))
            .map(|[low, high]| (high - low, "from the lowest trough to the highest crest"))?,
        bands => (significant_height(bands), "as the mean of the highest third (the significant wave height)"),
    };
    let height = match metres {
        metres if metres >= 1.0 => format!("{metres:.1} m"),
        metres if metres >= 0.02 => format!("{:.0} cm", 100.0 * metres),
        metres => format!("{:.1} mm", 1000.0 * metres),
    };
    let is_scaled_down = manifest.surface.as_ref()?.gain < 1.0;
    let advice = " Raise surface.slope for rougher water, or use --set surface.slope=off for the layers' full heights.";
    Some(format!("Waves are {height} high, {measure}.{}\n", if is_scaled_down { advice } else { "" }))
}

fn notes(plan: &Plan) -> impl Iterator<Item = String> {
    let kept = plan
        .coast
        .iter()
        .filter(|coast| coast.is_solved)
        .map(|_| "The swell is that of the last bake, and is not solved again.");
    plan.notes.iter().map(String::as_str).chain(kept).map(|note| format!("{note}\n"))
}

/// Where each spring's water ends up, and the largest lakes.
fn fates(StreamsInfo { outlets, lakes, .. }: &StreamsInfo, has_ocean: bool) -> String {
    const LISTED: usize = 8;
    let outlet = |(index, outlet): (usize, &Option<Outlet>)| match outlet {
        Some(Outlet { position: [x, z], is_sea }) => {
            let fate = if *is_sea && has_ocean { "reaches the sea" } else { "leaves the terrain" };
            format!("The water of spring {index} {fate} at [{x:.0}, {z:.0}].\n")
        }
        None => format!("The water of spring {index} has found no way out.\n"),
    };
    let lake = |FilledLake { position: [x, z], level, area }: &FilledLake| {
        format!("A lake of {area:.0} m² at [{x:.0}, {z:.0}] has the level {level:.2} m.\n")
    };
    let more = (lakes.len() > LISTED).then(|| format!("The manifest lists all {} lakes.\n", lakes.len()));
    outlets.iter().enumerate().map(outlet).chain(lakes.iter().take(LISTED).map(lake)).chain(more).collect()
}

/// To four significant digits.
fn rounded(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}

fn first_to_last(folder: &Path, files: &[String]) -> String {
    let more = if let [_, .., last] = files { format!(" to {last}") } else { String::new() };
    format!("{}{more}", folder.join(&files[0]).display())
}

/// The files, their sizes, and how to play them.
pub fn of_report(
    plan: &Plan,
    Report { manifest, path, written, removed, refreshed, .. }: &Report,
    elapsed: Duration,
) -> String {
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut text = String::new();
    if written.is_empty() {
        let _ = writeln!(text, "{} is up to date; --force bakes it again", path.display());
    } else {
        let _ = writeln!(text, "Baked {} in {:.2} s: {}", manifest.name, elapsed.as_secs_f64(), timing(plan, manifest));
        let size_of = |files: &[String]| {
            in_units(
                files.iter().filter_map(|file| folder.join(file).metadata().ok()).map(|file| file.len() as f64).sum(),
            )
        };
        for (_, info) in manifest.all_maps() {
            let mut about = info.encoding.to_string();
            if info.layout == Layout::Atlas && info.columns * info.rows > 1 {
                let _ = write!(about, ", {}x{} atlas", info.columns, info.rows);
            }
            if let ([scale], [offset], false) = (&info.scale[..], &info.offset[..], info.scale == [1.0]) {
                let _ = write!(about, ", {} = {} + {} x sample", info.unit, rounded(*offset), rounded(*scale));
            }
            let _ = writeln!(text, "  {:>10}  {}  ({about})", size_of(&info.files), first_to_last(folder, &info.files));
        }
        let bulk = manifest.sidecars.iter().filter(|_| manifest.sidecars.len() > 8);
        let unlisted: std::collections::HashSet<_> =
            manifest.all_maps().flat_map(|(_, info)| &info.files).chain(bulk).map(|file| folder.join(file)).collect();
        // Runtime files lie in a folder of their own.
        for file in written.iter().filter(|file| !unlisted.contains(*file) && file.parent() == Some(folder)) {
            let _ = writeln!(
                text,
                "  {:>10}  {}",
                in_units(file.metadata().map_or(0.0, |file| file.len() as f64)),
                file.display()
            );
        }
        text.extend(wave_height(manifest).filter(|_| manifest.coast.is_none()).into_iter().chain(notes(plan)));
        text.extend(manifest.streams().map(|(_, streams)| fates(streams, manifest.coast.is_some())));
        // Only the bake knows the size of its streams' maps.
        let stored = manifest.streams().and_then(|_| FileSet::stored(manifest, None));
        let _ = writeln!(text, "GPU memory: {}", in_units(stored.as_ref().unwrap_or(&plan.files).gpu_bytes() as f64));
    }
    text.extend(refreshed.iter().map(|path| brought_up_to_date(path)));
    match &removed[..] {
        [first, _, _, _, _, .., last] => {
            text += &format!(
                "Removed {} files of an earlier bake: {} to {}\n",
                removed.len(),
                first.display(),
                last.display()
            )
        }
        few => text.extend(few.iter().map(|file| format!("Removed {}, left by an earlier bake\n", file.display()))),
    }
    if !written.is_empty() {
        text.extend(next_step(plan, folder));
        let _ = writeln!(text, "See it with: waterbake view {}", path.display());
    }
    text
}

fn brought_up_to_date(manifest: &Path) -> String {
    format!("Brought the files of {} up to date with the new scripts\n", manifest.display())
}

pub fn of_init(Report { path, refreshed, .. }: &Report) -> String {
    let step = format!(
        "Drag {} onto a Node3D, size its box, give it springs or an ocean, and press Bake.\n",
        path.join("waterbake/baker.gd").display()
    );
    refreshed.iter().map(|path| brought_up_to_date(path)).chain([step]).collect()
}

/// How to get the water into the target engine.
fn next_step(plan: &Plan, folder: &Path) -> Option<String> {
    let steps = [
        (".tscn", "Drag FILE into your scene."),
        (".tsx", "Add FILE to your map as an external tileset."),
        (".prefab", "Drag FILE into your scene."),
        ("_water.js", "Import loadWater from FILE, then: scene.add(await loadWater())"),
        ("_waves.rs", "Include FILE as a Bake, add WaterPlugin, and spawn Water::new(&BAKE)."),
    ];
    let files = plan.files();
    let said = |(ending, step): (&str, &str)| {
        let file = format!("{}{ending}", plan.name());
        files.contains(&file).then(|| step.replace("FILE", &folder.join(file).to_string_lossy()) + "\n")
    };
    Some(steps.into_iter().find_map(said)? + &said(("_land.tscn", "FILE is its land.")).unwrap_or_default())
}

/// What a bake would write and need, as text and as JSON.
pub fn of_dry_run(plan: &Plan, folder: &Path) -> Result<(String, Value)> {
    let (set, peak) = (&plan.files, plan.peak_memory() as f64);
    let mut text = format!("Would bake {}: {}\n", set.manifest.name, timing(plan, &set.manifest));
    for texture in &set.textures {
        let _ = writeln!(
            text,
            "  {}  ({}, {} on the GPU)",
            first_to_last(folder, &texture.info.files),
            texture.info.encoding,
            in_units(set.gpu_bytes_of(texture) as f64)
        );
    }
    for file in set.names().iter().skip(set.textures.iter().map(|texture| texture.info.files.len()).sum()) {
        let _ = writeln!(text, "  {}", folder.join(file).display());
    }
    let (mut removed, moved) = set.would_displace(folder, &plan.manifest_with_source(folder))?;
    let retired = refresh::retired(folder, set);
    removed.extend(retired.iter().filter_map(|path| Some(path.strip_prefix(folder).ok()?.to_str()?.to_owned())));
    for (path, _) in refresh::outdated(folder, set) {
        let _ = writeln!(text, "Would bring the files of {} up to date with the new scripts", path.display());
    }
    text.extend(removed.iter().map(|file| format!("Would remove {}\n", folder.join(file).display())));
    for (file, reason) in &moved {
        let _ = writeln!(text, "Would move {} to a backup: it {reason}", folder.join(file).display());
    }
    let moved: Vec<&String> = moved.iter().map(|(file, _)| file).collect();
    let gpu = set.gpu_bytes();
    let _ = writeln!(text, "GPU memory: {}. Peak memory while baking: about {}", in_units(gpu as f64), in_units(peak));
    let cores = rayon::current_num_threads().min(8) as f64;
    let of_coast = plan.coast.iter().map(|coast| if coast.is_solved { 0.0 } else { coast.layout.seconds() });
    let solving = of_coast.chain(plan.streams.iter().map(|streams| streams.layout.seconds())).reduce(|a, b| a + b);
    let seconds = solving.map(|seconds| 1.0 + seconds / cores);
    text.extend(plan.streams.as_ref().map(|_| "These figures guess at how much the springs will wet.\n"));
    text.extend(notes(plan).chain(seconds.map(|seconds| format!("Time: about {seconds:.0} s\n"))));
    let json = json!({
        "seconds": seconds,
        "name": set.manifest.name, "files": set.names(), "removed": removed, "moved": moved,
        "gpu_memory": gpu, "peak_memory": peak as u64,
    });
    Ok((text, json))
}
