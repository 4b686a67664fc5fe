//! The vector search for the classic shape, with its batches and the retry count.

// On a CPU with no vector back end, nothing searches abreast.
#![cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64")),
    allow(dead_code, unused_variables)
)]

mod abreast;
pub(crate) mod batch;
mod board;
mod branch;
mod chunk;
mod closure;
mod dive;
pub(crate) mod grids;
mod lone;
mod many;
mod one;
mod pool;
mod probe;
mod product;
mod query;
mod retries;
mod rules;
mod search;
#[allow(unsafe_code)]
mod simd;
mod smallest;
mod watched;

pub use batch::{count_batch, smallest_batch};
pub(crate) use closure::basic_candidates;
pub(crate) use grids::Strike;
pub(crate) use lone::{Sightings, lone_candidates};
#[cfg(feature = "ffi")]
pub(crate) use many::FEW_SOLUTIONS;
pub(crate) use many::ZERO_LIMIT;
pub use many::{count, enumerate, smallest_within, true_candidates};
pub(super) use many::{count_watched, smallest_within_and_check, unique_within};
pub use one::{any, smallest, unique};
#[cfg(feature = "ffi")]
pub(crate) use one::{fill_any, fill_smallest};
pub(crate) use probe::{each_solvable_without, solvable_without};
pub use query::Clues;
pub use retries::{MAX_RETRIES, Walked, plain_walk, smallest_with_retries};
pub use simd::Backend;
