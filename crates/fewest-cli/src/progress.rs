//! A progress bar on standard error, for long runs on a terminal.

use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A run shorter than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(700);

/// Counts work from any thread. Clones share one bar.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    bar: ProgressBar,
    started: Instant,
}

impl Progress {
    /// Progress through an input of `total` bytes, or of an unknown size.
    pub(crate) fn of_bytes(total: Option<u64>) -> Self {
        let known = "{bar:30} {bytes} of {total_bytes}, {eta} left";
        Self::new(
            total,
            if total.is_some() { known } else { "{spinner} {bytes} read in {elapsed}" },
        )
    }

    /// Progress through `total` items.
    pub(crate) fn of_items(total: u64) -> Self {
        Self::new(Some(total), "{bar:30} {human_pos} of {human_len}, {eta} left")
    }

    fn new(total: Option<u64>, template: &str) -> Self {
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        bar.set_style(ProgressStyle::with_template(template).expect("the template is well formed"));
        Self { bar, started: Instant::now() }
    }

    pub(crate) fn add(&self, done: u64) {
        self.bar.inc(done);
        self.tick();
    }

    /// Shows the bar if the run has become a long one.
    pub(crate) fn tick(&self) {
        if self.started.elapsed() > PATIENCE && self.bar.is_hidden() && stderr().is_terminal() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.bar.enable_steady_tick(Duration::from_millis(200));
        }
    }

    /// Runs `write` with the bar off the screen.
    pub(crate) fn suspend<Written>(&self, write: impl FnOnce() -> Written) -> Written {
        self.bar.suspend(write)
    }

    pub(crate) fn clear(&self) {
        self.bar.finish_and_clear();
    }
}
