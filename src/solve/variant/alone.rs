//! What one constraint rules out by itself, for hints.

use super::masks::{LARGE, Masks};
use super::network::{Network, select};
use crate::model::primitives::Source;
use crate::model::{Digits, Result, Shape};

/// Narrows `masks` by the primitives of the constraint with this index, with no help from rows,
/// columns or regions. If the constraint cannot be met, it empties them all.
pub(crate) fn narrow(shape: &Shape, constraint: usize, masks: &mut [Digits]) -> Result<()> {
    let primitives = shape.primitives();
    let only = Some(constraint as Source);
    let mut narrowed = Masks::new(masks);
    for restriction in select(&primitives.restrictions, only, |restriction| restriction.source) {
        narrowed[restriction.cell as u8] &= restriction.allowed as Digits;
    }
    let mut network = Network::of_sources(&primitives, only)?;
    let mut seen = narrowed.unseen(masks.len());
    match network.propagate::<LARGE>(&mut narrowed, &mut seen) {
        Ok(()) => masks.copy_from_slice(&narrowed.0[..masks.len()]),
        Err(_) => masks.fill(0),
    }
    Ok(())
}
