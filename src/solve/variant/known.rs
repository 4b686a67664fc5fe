//! The first solutions of a board, which a restart or the other search may meet again.

use std::sync::OnceLock;

const MAX_KNOWN: usize = 16;

#[derive(Default)]
pub(super) struct Known([OnceLock<Box<[u8]>>; MAX_KNOWN]);

impl Known {
    /// Whether `solution` is not known. It is from then on, if there is room.
    pub(super) fn is_new(&self, solution: &[u8]) -> bool {
        for slot in &self.0 {
            let mut was_free = false;
            let known = slot.get_or_init(|| {
                was_free = true;
                solution.into()
            });
            if **known == *solution {
                return was_free;
            }
        }
        true
    }

    /// Whether it can take no more, so that the search at hand must go on alone to its end.
    pub(super) fn is_full(&self) -> bool {
        self.0[MAX_KNOWN - 1].get().is_some()
    }
}
