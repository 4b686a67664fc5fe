//! A count on several threads, which share out the pending boards.
//!
//! It goes in rounds, so that no thread ever waits for another. A round ends when a thread finds no
//! board to take. The others then hand back what they have pending, which is more and smaller boards.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::known::Known;
use super::tree::{Pending, Tree};
use crate::model::Result;
use crate::run::Watch;
use crate::solve::outcome::Outcome;
use crate::solve::tally::Tally;

/// The steps that a thread takes between two looks at what the others have done.
const SLICE: u64 = 512;

/// Counts the new solutions that `tree` has pending, until `tally` is full or it has taken about
/// `max_steps` in all. Steps that are taken side by side count once.
pub(super) fn count(
    tree: &mut Tree,
    max_steps: u64,
    known: &Known,
    tally: &Tally,
    watch: &mut Watch,
) -> Result<()> {
    let pending = Mutex::new(std::mem::take(&mut tree.pending));
    // The searches of earlier rounds, with the weights that they have learned.
    let idle = Mutex::new(Vec::new());
    while !tally.is_full() && lock(&pending).len() > 0 && tree.steps < max_steps {
        let round =
            Round { pending: &pending, max_steps, known, tally, is_over: AtomicBool::new(false) };
        let boards = lock(&pending).len();
        watch.on_threads(boards, &|watch| {
            let mut own = lock(&idle).pop().unwrap_or_else(|| tree.clone());
            own.steps = tree.steps;
            round.work(&mut own, watch)?;
            own.pending.give(usize::MAX, &mut lock(&pending))?;
            lock(&idle).push(own);
            Ok(())
        })?;
        tree.steps = lock(&idle).iter().map(|own| own.steps).fold(tree.steps, u64::max);
    }
    if let Some(own) = lock(&idle).pop() {
        tree.brancher = own.brancher;
    }
    tree.pending = std::mem::take(&mut lock(&pending));
    Ok(())
}

struct Round<'a> {
    pending: &'a Mutex<Pending>,
    max_steps: u64,
    known: &'a Known,
    tally: &'a Tally,
    is_over: AtomicBool,
}

impl Round<'_> {
    fn work(&self, tree: &mut Tree, watch: &mut Watch) -> Result<()> {
        let mut solution = vec![0; tree.cell_count];
        loop {
            let mut found = 0;
            let slice_end = tree.steps + SLICE;
            loop {
                match tree.next(slice_end, watch)? {
                    Outcome::Solution => {
                        tree.write_solution(&mut solution);
                        found += u64::from(self.known.is_new(&solution));
                    }
                    Outcome::Undecided => break,
                    Outcome::Exhausted => {
                        lock(self.pending).give(1, &mut tree.pending)?;
                        if tree.pending.len() == 0 {
                            self.is_over.store(true, Relaxed);
                            break;
                        }
                    }
                }
            }
            self.tally.add(found, watch);
            if self.tally.is_full() || self.is_over.load(Relaxed) || tree.steps >= self.max_steps {
                return Ok(());
            }
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
