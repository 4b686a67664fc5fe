//! A count on several threads, which share out the pending boards.
//!
//! It goes in rounds, so that no thread ever waits for another. A round ends when a thread finds no
//! board to take. The others then hand back what they have pending, which is more and smaller boards.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::masks::MAX_CELLS;
use super::tree::{Pending, Tree};
use crate::model::Result;
use crate::run::Watch;
use crate::solve::outcome::Outcome;
use crate::solve::tally::Tally;

/// The steps that a thread takes between two looks at what the others have done.
const SLICE: u64 = 512;

/// Counts the solutions that `tree` has pending and that are not `known`, until `tally` is full.
pub(super) fn count(
    tree: &mut Tree,
    known: &[Box<[u8]>],
    tally: &Tally,
    watch: &mut Watch,
) -> Result<()> {
    let shared = Shared {
        pending: Mutex::new(std::mem::take(&mut tree.pending)),
        idle: Mutex::new(Vec::new()),
        is_round_over: AtomicBool::new(false),
    };
    let first = &*tree;
    while !tally.is_full() && lock(&shared.pending).len() > 0 {
        shared.is_round_over.store(false, Relaxed);
        let boards = lock(&shared.pending).len();
        watch.on_threads(boards.max(2), &|watch| {
            let idle = lock(&shared.idle).pop();
            let mut tree = idle.unwrap_or_else(|| first.clone());
            shared.work(&mut tree, known, tally, watch)?;
            tree.pending.give(usize::MAX, &mut lock(&shared.pending))?;
            lock(&shared.idle).push(tree);
            Ok(())
        })?;
    }
    Ok(())
}

struct Shared<'a> {
    pending: Mutex<Pending>,
    /// The searches of earlier rounds, with the weights that they have learned.
    idle: Mutex<Vec<Tree<'a>>>,
    is_round_over: AtomicBool,
}

impl Shared<'_> {
    fn work(
        &self,
        tree: &mut Tree,
        known: &[Box<[u8]>],
        tally: &Tally,
        watch: &mut Watch,
    ) -> Result<()> {
        let mut cells = [0; MAX_CELLS];
        loop {
            let mut found = 0;
            let slice_end = tree.steps + SLICE;
            loop {
                match tree.next(slice_end, watch)? {
                    Outcome::Solution => {
                        tree.write_solution(&mut cells);
                        found += u64::from(!known.iter().any(|known| cells.starts_with(known)));
                    }
                    Outcome::Undecided => break,
                    Outcome::Exhausted => {
                        lock(&self.pending).give(1, &mut tree.pending)?;
                        if tree.pending.len() == 0 {
                            self.is_round_over.store(true, Relaxed);
                            break;
                        }
                    }
                }
            }
            tally.add(found, watch);
            if tally.is_full() || self.is_round_over.load(Relaxed) {
                return Ok(());
            }
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
