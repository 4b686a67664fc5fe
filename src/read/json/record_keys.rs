//! The keys of a data set's records. Many writers leave out a key whose value is missing, so only
//! the other records show that one has lost its puzzle.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::node::Field;
use crate::read::names::Role;

/// No more keys than this are remembered.
const MAX_KEYS: usize = 256;

/// The other keys of the first object that had one for its puzzle.
#[derive(Default)]
pub(in crate::read) struct RecordKeys(OnceLock<BTreeSet<String>>);

impl RecordKeys {
    #[inline]
    pub fn are_known(&self) -> bool {
        self.0.get().is_some()
    }

    /// Notes the `fields` of an object in which a puzzle was found.
    pub(super) fn note(&self, fields: &[Field]) {
        if fields.iter().any(|field| field.role < Role::Unknown) {
            let others = fields.iter().filter(|field| field.role >= Role::Unknown);
            self.0
                .get_or_init(|| others.take(MAX_KEYS).map(|field| field.key.to_string()).collect());
        }
    }

    /// Whether an object has only keys that stood beside that puzzle.
    pub(super) fn lacks_puzzle(&self, fields: &[Field]) -> bool {
        let has_all = |keys: &BTreeSet<_>| fields.iter().all(|field| keys.contains(&*field.key));
        !fields.is_empty() && self.0.get().is_some_and(has_all)
    }
}
