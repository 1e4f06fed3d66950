//! The Bake button's jobs, which outlast the window.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use crate::bake::Plan;
use crate::control::Control;
use crate::error::Result;

pub struct Bakes {
    threads: RefCell<Vec<JoinHandle<()>>>,
    outbox: Sender<Result<String>>,
    outcomes: Receiver<Result<String>>,
}

impl Bakes {
    pub fn new() -> Self {
        let (outbox, outcomes) = channel();
        Self { threads: RefCell::default(), outbox, outcomes }
    }

    pub fn start(&self, plan: Result<Plan>, folder: PathBuf, wake: impl FnOnce() + Send + 'static) {
        let outbox = self.outbox.clone();
        self.threads.borrow_mut().push(std::thread::spawn(move || {
            let report = plan.and_then(|plan| plan.write(folder, &Control::new()));
            let _ =
                outbox.send(report.map(|report| {
                    [vec![format!("Baked {}", report.path.display())], report.warnings].concat().join("\n")
                }));
            wake();
        }));
    }

    pub fn latest_outcome(&self) -> Option<Result<String>> {
        self.outcomes.try_iter().last()
    }

    /// Waits for every bake. Returns a line for each outcome that the window did not show.
    pub fn finish(&self) -> Result<String> {
        for thread in self.threads.take() {
            if !thread.is_finished() {
                eprintln!("Finishing a bake; Ctrl+C abandons it");
            }
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        self.outcomes.try_iter().map(|outcome| outcome.map(|line| line + "\n")).collect()
    }
}
