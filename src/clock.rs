//! The time, which only timeouts, progress reports and the choice of threads need.

use std::time::{Duration, Instant};

/// Tells how long it has been since some fixed moment. It never goes back.
pub type Clock = fn() -> Duration;

/// Bare WebAssembly has no clock but the one that its host lends it.
const HAS_SYSTEM_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// Measures the time since it was started.
#[derive(Clone, Copy)]
pub(crate) enum Stopwatch {
    Lent { clock: Clock, start: Duration },
    System { start: Instant },
}

impl Stopwatch {
    /// One that runs on `clock`, or else on the system's, if there is one.
    pub(crate) fn start(clock: Option<Clock>) -> Option<Self> {
        match clock {
            Some(clock) => Some(Self::Lent { clock, start: clock() }),
            None => HAS_SYSTEM_CLOCK.then(|| Self::System { start: Instant::now() }),
        }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        match *self {
            Self::Lent { clock, start } => clock().saturating_sub(start),
            Self::System { start } => start.elapsed(),
        }
    }
}
