//! The formats in which other programs state variants, each in a file or folder of its own.
//!
//! `detect` finds one of them in a line, and `pending` holds one that may go on in the next.

mod cages;
mod detect;
mod format;
pub(super) mod fpuzzles;
mod iss;
mod killer;
mod links;
mod lz_string;
mod pending;
mod solo;
mod sudokuwiki;

pub(super) use detect::detect;
pub(super) use iss::starts_text as starts_iss;
pub(super) use pending::Pending;
