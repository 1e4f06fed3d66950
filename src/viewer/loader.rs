//! Bakes and uploads in the background. The newest request wins, and a quick version of it comes first.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::Source;
use super::gpu::Gpu;
use super::kit::{Kit, Needs, Outfitter};
use crate::asset::Asset;
use crate::control::{Control, lock};
use crate::error::{Error, Result};
use crate::plan::Plan;

/// The longest side of the quick version, which has one frame.
const QUICK_SIDE: usize = 256;

/// How long a slider must rest before the full version starts. That stops only between frames, so a move would wait for it.
const REST: Duration = Duration::from_millis(200);

struct Request {
    sources: Vec<Source>,
    needs: Needs,
    /// Counts the times that files have changed, each of which outdates all that was loaded.
    edition: u32,
    outdated: Arc<AtomicBool>,
}

pub struct Loaded {
    pub kit: Kit,
    pub warnings: Vec<String>,
    /// Whether the full version is still to come.
    pub is_quick: bool,
}

pub struct Loader {
    requests: Sender<Request>,
    pub results: Receiver<Result<Loaded>>,
    newest: Arc<AtomicBool>,
    /// Lent to the thread, which holds nothing of the GPU outside this lock.
    outfitter: Arc<Mutex<Option<Outfitter>>>,
}

impl Drop for Loader {
    /// A driver that another thread unloads while the process exits crashes it. Joining would wait for a whole simulation.
    fn drop(&mut self) {
        self.newest.store(true, Ordering::Relaxed);
        *lock(&self.outfitter) = None;
    }
}

impl Loader {
    pub fn start(gpu: Gpu, wake: impl Fn() + Send + 'static) -> Self {
        let ((requests, inbox), (outbox, results)) = (channel::<Request>(), channel());
        let outfitter = Arc::new(Mutex::new(Some(Outfitter::new(gpu))));
        let lent = outfitter.clone();
        std::thread::spawn(move || {
            let mut worker = Worker::default();
            // Says whether the full version is still to come.
            let mut deliver = |request: &Request, is_quick: bool| {
                let served = worker.serve(request, is_quick);
                let mut lent = lock(&lent);
                let Some(outfitter) = lent.as_mut() else { return false };
                let result = served.and_then(|(assets, is_quick)| {
                    let warnings =
                        assets.iter().filter(|_| !is_quick).flat_map(|asset| asset.warnings.clone()).collect();
                    Ok(Loaded { kit: outfitter.prepare(&assets, &request.needs)?, warnings, is_quick })
                });
                let has_more = result.as_ref().is_ok_and(|loaded| loaded.is_quick);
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
        Self { requests, results, newest: Arc::default(), outfitter }
    }

    pub fn request(&mut self, sources: Vec<Source>, needs: Needs, edition: u32) {
        std::mem::take(&mut self.newest).store(true, Ordering::Relaxed);
        let _ = self.requests.send(Request { sources, needs, edition, outdated: self.newest.clone() });
    }
}

#[derive(Default)]
struct Worker {
    done: Vec<(Source, u32, Arc<Asset>)>,
}

impl Worker {
    /// The assets, and whether any is only a quick version.
    fn serve(&mut self, request: &Request, is_quick: bool) -> Result<(Vec<Arc<Asset>>, bool)> {
        self.done.retain(|(source, edition, _)| *edition == request.edition && request.sources.contains(source));
        let assets =
            request.sources.iter().map(|source| self.load(source, request, is_quick)).collect::<Result<Vec<_>>>()?;
        let is_quick = self.done.len() < assets.len() && is_quick;
        Ok((assets, is_quick))
    }

    fn load(&mut self, source: &Source, request: &Request, is_quick: bool) -> Result<Arc<Asset>> {
        if let Some((_, _, asset)) = self.done.iter().find(|done| done.0 == *source) {
            return Ok(asset.clone());
        }
        if is_quick && let Some(plan) = source.plan() {
            // Never cancelled, or a moving slider would show nothing until it stops.
            return quick(&plan?)?.bake(&Control::new()).map(Arc::new);
        }
        let asset = Arc::new(source.asset(&Control::new().cancel_on(request.outdated.clone()))?);
        self.done.push((source.clone(), request.edition, asset.clone()));
        Ok(asset)
    }
}

fn quick(plan: &Plan) -> Result<Plan> {
    let (mut settings, size) = (plan.settings.clone(), plan.set.manifest.size);
    settings.size = Some(size.map(|side| (side * QUICK_SIDE / size[0].max(size[1])).clamp(4, side) as u32));
    settings.frames = Some(1);
    // Trails and a shutter need many moments, and no file is written.
    (settings.foam.lifetime, settings.caustics.motion_blur) = (0.0, 0.0);
    settings.output = crate::export::OutputSettings { playback: settings.output.playback, ..Default::default() };
    Plan::new(settings, crate::plan::DEFAULT_LIMIT)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::viewer::SceneSource;

    #[test]
    fn the_device_goes_with_its_loader() {
        let needs = Needs::of(&SceneSource { name: None, assignments: Vec::new() }.load(true).unwrap());
        // While the quick version is baked, with it unread, and while the full one is baked.
        for pause in [None, Some(Duration::ZERO), Some(2 * REST)] {
            let Ok(gpu) = Gpu::headless() else {
                return assert!(std::env::var_os("WATERBAKE_NO_SKIP").is_none(), "no graphics adapter");
            };
            // The device keeps its error handler until its last handle and texture are gone.
            let handler = Arc::new(|error: wgpu::Error| panic!("{error}"));
            gpu.device.on_uncaptured_error(handler.clone());
            let (wake, woken) = channel();
            let mut loader = Loader::start(gpu, move || _ = wake.send(()));
            loader.request(vec![Source::preset("pool").unwrap()], needs.clone(), 0);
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
