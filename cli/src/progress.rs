//! The progress bar, which shows only on a terminal and only once work has taken a while.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_millis(500);

/// It holds nothing unless standard error is a terminal.
pub struct Progress(Option<Mutex<State>>);

struct State {
    start: Instant,
    puzzles: u64,
    bar: Option<(ProgressBar, &'static str)>,
}

impl Progress {
    pub fn new() -> Self {
        let state = || Mutex::new(State { start: Instant::now(), puzzles: 0, bar: None });
        Self(io::stderr().is_terminal().then(state))
    }

    /// Counts more puzzles as done, of about `total`.
    pub fn advance(&self, puzzles: u64, total: Option<u64>) {
        let Some(mut state) = self.state() else { return };
        state.puzzles += puzzles;
        let template = match total {
            Some(_) => {
                "{spinner} {elapsed} [{wide_bar}] {human_pos}/{human_len} puzzles, {eta} left"
            }
            None => "{spinner} {elapsed} {human_pos} puzzles",
        };
        let done = state.puzzles;
        state.show(template, done, total.unwrap_or(0));
    }

    /// Shows how far the work on the only puzzle is. A `total` of 0 is not known.
    pub fn within_one(&self, done: u64, total: u64) {
        let Some(mut state) = self.state() else { return };
        let template = match (done, total) {
            (0, 0) => "{spinner} {elapsed}",
            (_, 0) => "{spinner} {elapsed} {human_pos} so far",
            _ => "{spinner} {elapsed} [{wide_bar}] {human_pos}/{human_len}",
        };
        state.show(template, done, total);
    }

    /// Takes the bar away until work has taken a while again.
    pub fn clear(&self) {
        let Some(mut state) = self.state() else { return };
        state.start = Instant::now();
        if let Some((bar, _)) = state.bar.take() {
            bar.finish_and_clear();
        }
    }

    /// Runs `write` with the bar out of its way.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.state().as_ref().and_then(|state| state.bar.as_ref()) {
            Some((bar, _)) => bar.suspend(write),
            None => write(),
        }
    }

    fn state(&self) -> Option<MutexGuard<'_, State>> {
        self.0.as_ref()?.lock().ok()
    }
}

impl State {
    fn show(&mut self, template: &'static str, done: u64, total: u64) {
        if self.start.elapsed() < DELAY {
            return;
        }
        let new = || (ProgressBar::no_length().with_elapsed(self.start.elapsed()), "");
        let (bar, shown) = self.bar.get_or_insert_with(new);
        if *shown != template {
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            bar.set_style(style.progress_chars("=> "));
            *shown = template;
        }
        bar.update(|state| {
            state.set_len(total.max(done));
            state.set_pos(done);
        });
    }
}
