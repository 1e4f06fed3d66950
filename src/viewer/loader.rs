//! Bakes and uploads in the background. The newest request wins, and a draft of it comes first.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::Source;
use super::gpu::Gpu;
use super::textures::{MapRequest, SceneMaps, SceneTextures};
use crate::asset::Asset;
use crate::bake::Plan;
use crate::control::{Control, lock};
use crate::error::{Error, Result};

/// The longest side of the draft, which has one frame.
const DRAFT_SIDE: usize = 256;

/// How long a slider must rest before the full bake starts. That stops only between frames, so a move would wait for it.
const REST: Duration = Duration::from_millis(200);

struct Request {
    sources: Vec<Source>,
    map_request: MapRequest,
    /// Counts the times that files have changed, each of which outdates all that was loaded.
    reload_count: u32,
    outdated: Arc<AtomicBool>,
}

pub struct Loaded {
    pub scene_maps: SceneMaps,
    pub warnings: Vec<String>,
    /// Whether the full bake is still to come.
    pub is_draft: bool,
}

pub struct Loader {
    requests: Sender<Request>,
    pub results: Receiver<Result<Loaded>>,
    newest: Arc<AtomicBool>,
    /// Shared with the thread, which holds nothing of the GPU outside this lock.
    scene_textures: Arc<Mutex<Option<SceneTextures>>>,
}

impl Drop for Loader {
    /// A driver that another thread unloads while the process exits crashes it. Joining would wait for a whole simulation.
    fn drop(&mut self) {
        self.newest.store(true, Ordering::Relaxed);
        *lock(&self.scene_textures) = None;
    }
}

impl Loader {
    pub fn start(gpu: Gpu, wake: impl Fn() + Send + 'static) -> Self {
        let ((requests, inbox), (outbox, results)) = (channel::<Request>(), channel());
        let scene_textures = Arc::new(Mutex::new(Some(SceneTextures::new(gpu))));
        let shared = scene_textures.clone();
        std::thread::spawn(move || {
            let mut worker = Worker::default();
            // Says whether the full bake is still to come.
            let mut deliver = |request: &Request, is_draft: bool| {
                let served = worker.serve(request, is_draft);
                let mut shared = lock(&shared);
                let Some(scene_textures) = shared.as_mut() else { return false };
                let result = served.and_then(|(assets, is_draft)| {
                    let warnings =
                        assets.iter().filter(|_| !is_draft).flat_map(|asset| asset.warnings.clone()).collect();
                    Ok(Loaded {
                        scene_maps: scene_textures.prepare(&assets, &request.map_request)?,
                        warnings,
                        is_draft,
                    })
                });
                let has_more = result.as_ref().is_ok_and(|loaded| loaded.is_draft);
                if !matches!(result, Err(Error::Cancelled)) {
                    let _ = outbox.send(result);
                    wake();
                }
                has_more
            };
            let mut next = None;
            while let Some(first) = next.take().or_else(|| inbox.recv().ok()) {
                let request = inbox.try_iter().last().unwrap_or(first);
                if deliver(&request, true) {
                    match inbox.recv_timeout(REST) {
                        Err(RecvTimeoutError::Timeout) => _ = deliver(&request, false),
                        newer => next = newer.ok(),
                    }
                }
            }
        });
        Self { requests, results, newest: Arc::default(), scene_textures }
    }

    pub fn request(&mut self, sources: Vec<Source>, map_request: MapRequest, reload_count: u32) {
        std::mem::take(&mut self.newest).store(true, Ordering::Relaxed);
        let sources = map_request.with_coast(&sources);
        let _ = self.requests.send(Request { sources, map_request, reload_count, outdated: self.newest.clone() });
    }
}

#[derive(Default)]
struct Worker {
    done: Vec<(Source, u32, Arc<Asset>)>,
}

impl Worker {
    /// The assets, and whether any is only a draft.
    fn serve(&mut self, request: &Request, is_draft: bool) -> Result<(Vec<Arc<Asset>>, bool)> {
        self.done.retain(|(source, reload_count, _)| {
            *reload_count == request.reload_count && request.sources.contains(source)
        });
        let assets =
            request.sources.iter().map(|source| self.load(source, request, is_draft)).collect::<Result<Vec<_>>>()?;
        let is_draft = self.done.len() < assets.len() && is_draft;
        Ok((assets, is_draft))
    }

    fn load(&mut self, source: &Source, request: &Request, is_draft: bool) -> Result<Arc<Asset>> {
        if let Some((_, _, asset)) = self.done.iter().find(|done| done.0 == *source) {
            return Ok(asset.clone());
        }
        if is_draft && let Some(plan) = source.plan() {
            // Never cancelled, or a moving slider would show nothing until it stops.
            return draft(&plan?)?.bake(&Control::new()).map(Arc::new);
        }
        let asset = Arc::new(source.asset(&Control::new().cancel_on(request.outdated.clone()))?);
        self.done.push((source.clone(), request.reload_count, asset.clone()));
        Ok(asset)
    }
}

fn draft(plan: &Plan) -> Result<Plan> {
    if let Some(scene) = plan.scene.as_deref().filter(|scene| scene.is_on_terrain()) {
        let mut scene = scene.clone();
        scene
            .ocean
            .iter_mut()
            .for_each(|ocean| ocean.resolution = plan.coast.as_ref().map(|coast| coast.layout.draft_cell()));
        scene.streams.resolution = plan.streams.as_ref().map(|streams| streams.layout.draft_cell());
        return super::scene_file::recipe(&scene, std::path::Path::new("coast.toml"))?.plan();
    }
    let (mut settings, size) = (plan.settings.clone(), plan.files.manifest.size);
    settings.size = Some(size.map(|side| (side * DRAFT_SIDE / size[0].max(size[1])).clamp(4, side) as u32));
    settings.frames = Some(1);
    if plan.files.manifest.tileset.is_some() {
        // A land tile fits only the true size.
        settings.size = plan.settings.size;
    }
    // Trails and a shutter need many moments, and no file is written.
    if !settings.endless {
        (settings.foam.lifetime, settings.caustics.motion_blur) = (0.0, 0.0);
    }
    settings.lace.size = Some([DRAFT_SIDE as u32; 2]);
    settings.output = crate::export::OutputSettings { playback: settings.output.playback, ..Default::default() };
    Plan::new(settings, crate::bake::DEFAULT_LIMIT)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::viewer::SceneSource;

    #[test]
    fn the_device_goes_with_its_loader() {
        let map_request = MapRequest::of(&SceneSource { name: None, assignments: Vec::new() }.load(true).unwrap());
        // While the draft is baked, with it unread, and while the full one is baked.
        for pause in [None, Some(Duration::ZERO), Some(2 * REST)] {
            let Ok(gpu) = Gpu::headless() else {
                return assert!(std::env::var_os("WATERBAKE_NO_SKIP").is_none(), "no graphics adapter");
            };
            // The device keeps its error handler until its last handle and texture are gone.
            let handler = Arc::new(|error: wgpu::Error| panic!("{error}"));
            gpu.device.on_uncaptured_error(handler.clone());
            let (wake, woken) = channel();
            let mut loader = Loader::start(gpu, move || _ = wake.send(()));
            loader.request(vec![Source::preset("pool").unwrap()], map_request.clone(), 0);
            if let Some(pause) = pause {
                woken.recv().unwrap();
                std::thread::sleep(pause);
            }
            assert!(Arc::strong_count(&handler) > 1);
            drop(loader);
            assert_eq!(Arc::strong_count(&handler), 1, "{pause:?}");
        }
    }
}
