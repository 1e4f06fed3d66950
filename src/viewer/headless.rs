//! Screenshots, recordings and timings, by the window's render path but with no display.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use image::codecs::gif::{GifEncoder, Repeat};

use super::gpu::{Gpu, Renderer};
use super::loader::Loader;
use super::scenes::{FrameInput, Scenes};
use super::textures::{MapRequest, SceneMaps, SceneTextures};
use super::{Options, Source};
use crate::bake::{DEFAULT_LIMIT, in_units};
use crate::control::Control;
use crate::error::require;
use crate::export::containers::write_animation;
use crate::export::output::{Signature, write_signed};
use crate::math::grid::Size;
use crate::params::has_extension;
use crate::scene::SceneSettings;

const FRAMES_A_SECOND: f64 = 25.0;
const MAX_RECORDED_FRAMES: f64 = 150.0;
const TIMED_FRAMES: u32 = 60;
const TIMED_MOVES: u32 = 21;

struct HeadlessRenderer<'a> {
    renderer: Renderer,
    scenes: Scenes,
    settings: &'a SceneSettings,
    scene_maps: SceneMaps,
    size: Size,
}

impl HeadlessRenderer<'_> {
    fn render(&mut self, time: f64) -> wgpu::TextureView {
        let passes = self.scenes.passes(
            FrameInput { gpu: &self.renderer.gpu, settings: self.settings, time, size: self.size },
            &self.scene_maps,
        );
        self.renderer.render(&passes, self.size)
    }

    fn picture(&mut self, time: f64) -> Result<Vec<u8>> {
        let output = self.render(time);
        self.renderer.read(&output)
    }

    /// One loop of the leading asset, or two seconds of a still one.
    fn record(&mut self, path: &Path, start: f64) -> Result<()> {
        let (manifest, [width, height]) = (&self.scene_maps.main_asset().manifest, self.size.map(|side| side as u32));
        let duration = if manifest.frames > 1 { manifest.duration } else { 2.0 };
        let count = (duration * FRAMES_A_SECOND).round().clamp(2.0, MAX_RECORDED_FRAMES);
        check_recording(count, self.size)?;
        let frames = (0..count as u32)
            .map(|frame| self.picture(start + duration * f64::from(frame) / count))
            .collect::<Result<Vec<_>>>()?;
        let mut bytes = Vec::new();
        if has_extension(path, "gif") {
            let mut encoder = GifEncoder::new_with_speed(&mut bytes, 10);
            encoder.set_repeat(Repeat::Infinite)?;
            let delay = image::Delay::from_saturating_duration(std::time::Duration::from_millis(
                10 * (100.0 * duration / count).round().max(2.0) as u64,
            ));
            let pictures = frames.into_iter().filter_map(|pixels| image::RgbImage::from_raw(width, height, pixels));
            encoder.encode_frames(pictures.map(|picture| {
                image::Frame::from_parts(image::DynamicImage::from(picture).into_rgba8(), 0, 0, delay)
            }))?;
        } else {
            write_animation(&mut bytes, self.size, 3, duration, false, frames.into_iter())?;
        }
        save(path, &bytes)
    }

    /// The median of many frames, in milliseconds.
    fn frame_time(&mut self, start: f64) -> Result<f64> {
        let time = |frame: u32| {
            self.render(start + f64::from(frame) / 60.0);
            self.renderer.last_frame_time()
        };
        median((0..TIMED_FRAMES).map(time))
    }

    /// Milliseconds from a change to one recipe until its picture is drawn, as while a slider is dragged.
    fn slider_time(&mut self, mut sources: Vec<Source>, edited: usize, time: f64) -> Result<f64> {
        let (mut loader, map_request) =
            (Loader::start(self.renderer.gpu.clone(), || {}), MapRequest::of(self.settings));
        loader.request(sources.clone(), map_request.clone(), 0);
        while loader.results.recv()??.is_draft {}
        let seed = sources[edited].plan().transpose()?.map_or(0, |plan| plan.settings.seed);
        median((1..=TIMED_MOVES).map(|step| {
            // The window makes one request each time the display refreshes.
            std::thread::sleep(Duration::from_secs(1) / 60);
            let start = Instant::now();
            sources[edited].edit(&["seed".into()], &seed.wrapping_add(step).into());
            loader.request(sources.clone(), map_request.clone(), 0);
            self.scene_maps = loop {
                let loaded = loader.results.recv()??;
                if loaded.is_draft {
                    break loaded.scene_maps;
                }
            };
            self.render(time);
            self.renderer.last_frame_time().map(|_| 1e3 * start.elapsed().as_secs_f64())
        }))
    }
}

fn check_recording(frames: f64, [width, height]: Size) -> crate::Result<()> {
    let (bytes, limit) = (6.0 * frames * (width * height) as f64, DEFAULT_LIMIT as f64);
    require!(
        bytes <= limit,
        "--record",
        "{frames} frames of {width}x{height} need about {}, past the limit of {}; lower --size",
        in_units(bytes),
        in_units(limit)
    );
    Ok(())
}

/// Replaces an earlier screenshot or recording, and moves any other file to a backup.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let signature = if has_extension(path, "gif") { Signature::Gif } else { Signature::Png };
    write_signed(path, bytes, signature)?.iter().for_each(|warning| eprintln!("warning: {warning}"));
    Ok(())
}

fn median(times: impl Iterator<Item = Result<f64>>) -> Result<f64> {
    let mut times = times.collect::<Result<Vec<f64>>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times[times.len() / 2])
}

fn check(options: &Options, settings: &SceneSettings, gpu: &Gpu) -> crate::Result<()> {
    let inputs = options.files(&MapRequest::of(settings));
    for (flag, path) in [("--screenshot", &options.screenshot), ("--record", &options.record)] {
        let shown = path
            .as_ref()
            .and_then(|path| inputs.iter().find(|input| same_file::is_same_file(input, path).unwrap_or(false)));
        if let Some(input) = shown {
            return Err(crate::Error::setting(
                flag,
                format!("{} is part of what is shown; choose another name", input.display()),
            ));
        }
    }
    require!(
        options.record.is_none() || options.record != options.screenshot,
        "--record",
        "give it another name than --screenshot"
    );
    require!(
        options.screenshot.as_deref().is_none_or(|path| has_extension(path, "png")),
        "--screenshot",
        "give a .png file"
    );
    require!(
        options.record.as_deref().is_none_or(|path| has_extension(path, "png") || has_extension(path, "gif")),
        "--record",
        "give a .png or .gif file"
    );
    require!(
        options.size.iter().all(|side| *side <= gpu.max_side()),
        "--size",
        "this adapter draws at most {} pixels a side",
        gpu.max_side()
    );
    Ok(())
}

pub fn run(options: &Options, settings: &SceneSettings) -> Result<String> {
    let load = |source: &Source| source.asset(&Control::new()).map(Arc::new);
    let assets =
        MapRequest::of(settings).with_coast(&options.sources).iter().map(load).collect::<crate::Result<Vec<_>>>()?;
    let gpu = Gpu::headless()?;
    check(options, settings, &gpu)?;
    let scene_maps = SceneTextures::new(gpu.clone()).prepare(&assets, &MapRequest::of(settings))?;
    let mut headless = HeadlessRenderer {
        renderer: Renderer::new(gpu),
        scenes: Scenes::default(),
        settings,
        scene_maps,
        size: options.size,
    };
    let mut said = String::new();
    if let Some(path) = &options.screenshot {
        let mut bytes = Vec::new();
        write_animation(&mut bytes, options.size, 3, 1.0, false, [headless.picture(options.time)?].into_iter())?;
        save(path, &bytes)?;
    }
    if let Some(path) = &options.record {
        headless.record(path, options.time)?;
    }
    said.extend(options.screenshot.iter().chain(&options.record).map(|path| format!("Wrote {}\n", path.display())));
    if options.benchmark {
        let (milliseconds, [width, height]) = (headless.frame_time(options.time)?, options.size);
        said += &format!(
            "{}: {milliseconds:.3} ms a frame at {width}x{height} on {}\n",
            settings.kind(),
            headless.renderer.gpu.name
        );
        if let Some(edited) = options.sources.iter().position(|source| source.recipe().is_some()) {
            let milliseconds = headless.slider_time(options.sources.clone(), edited, options.time)?;
            said += &format!("slider: {milliseconds:.1} ms from a move to its picture\n");
        }
    }
    Ok(said)
}
