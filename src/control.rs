//! How a bake runs, as opposed to what it makes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::error::{Error, Result};

/// Threads, progress and cancellation for a bake. None of them changes its bytes.
///
/// ```
/// use std::sync::{Arc, atomic::AtomicBool};
/// use waterbake::{Control, Error, Recipe};
///
/// let stop = Arc::new(AtomicBool::new(true));
/// let control = Control::new().threads(2).on_progress(|done| println!("{:.0}%", 100.0 * done)).cancel_on(stop);
/// assert!(matches!(Recipe::preset("hex")?.plan()?.bake(&control), Err(Error::Cancelled)));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Control {
    threads: usize,
    pub(crate) force: bool,
    progress: Option<Arc<dyn Fn(f64) + Send + Sync>>,
    cancel: Option<Arc<AtomicBool>>,
}

impl Control {
    /// All cores, no progress reports, and no work if the output is up to date.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this many threads, up to 1024. 0 uses the current rayon pool.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.min(1024), ..self }
    }

    /// Bakes even if the output is up to date.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Reports the share of the work done, from 0 to 1. It is called from the baking threads.
    pub fn on_progress(self, report: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }

    /// Stops with [`Error::Cancelled`] soon after the flag becomes true.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// The same for the work that is left when `share` of a bake is done.
    pub(crate) fn after(&self, share: f64) -> Self {
        let rest = |report: Arc<dyn Fn(f64) + Send + Sync>| {
            Arc::new(move |done: f64| report(1.0 - (1.0 - share) * (1.0 - done))) as _
        };
        Self { progress: self.progress.clone().map(rest), ..self.clone() }
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(Error::Cancelled)
        } else {
            Ok(())
        }
    }

    pub(crate) fn run<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        self.check()?;
        if self.threads == 0 {
            return work();
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        pool.map_err(|error| Error::setting("threads", format!("{error}; use fewer")))?.install(work)
    }

    pub(crate) fn meter(&self) -> Meter<'_> {
        Meter { control: self, done: Default::default() }
    }
}

impl std::fmt::Debug for Control {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Control")
            .field("threads", &self.threads)
            .field("force", &self.force)
            .finish_non_exhaustive()
    }
}

/// Adds up the finished share of one bake, and reports it.
pub struct Meter<'a> {
    control: &'a Control,
    done: std::sync::Mutex<f64>,
}

impl Meter<'_> {
    /// The progress of a task that makes up `share` of the bake.
    pub fn task(&self, share: f64) -> Progress<'_> {
        Progress { meter: self, share }
    }

    /// Reports that at least `share` of the bake is done.
    pub fn reach(&self, share: f64) {
        self.update(|done| done.max(share));
    }

    fn update(&self, change: impl Fn(f64) -> f64) {
        if let Some(report) = &self.control.progress {
            // Reporting under the lock keeps the shares in order.
            let mut done = lock(&self.done);
            *done = change(*done).min(1.0);
            report(*done);
        }
    }
}

/// One task's part of a [`Meter`].
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    meter: &'a Meter<'a>,
    share: f64,
}

impl Progress<'_> {
    /// The progress of a subtask that makes up `fraction` of this task.
    pub fn part(self, fraction: f64) -> Self {
        Self { share: self.share * fraction, ..self }
    }

    /// Like [`Self::advance`], for an inner loop that cannot stop. A later `advance` reports the cancellation.
    pub fn report(self, fraction: f64) {
        let _ = self.advance(fraction);
    }

    /// Reports that another `fraction` of this task is done. Fails if the bake was cancelled.
    pub fn advance(self, fraction: f64) -> Result<()> {
        self.meter.update(|done| done + self.share * fraction);
        self.meter.control.check()
    }
}

/// Ignores poisoning: the panic that poisoned the lock reaches the caller anyway.
pub fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Runs `work` on `0..count` with at most `workers` in progress at once, which bounds the memory they take.
pub fn for_each_bounded(count: usize, workers: usize, work: impl Fn(usize) -> Result<()> + Sync) -> Result<()> {
    let next = AtomicUsize::new(0);
    (0..workers.min(rayon::current_num_threads()).max(1)).into_par_iter().try_for_each(|_| {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices
            .take_while(|&index| index < count)
            .try_for_each(&work)
            .inspect_err(|_| next.store(count, Ordering::Relaxed))
    })
}
