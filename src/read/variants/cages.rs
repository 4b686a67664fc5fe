//! Cages from a label and a sum for each cell.

use crate::model::{Cause, Cell, Constraint};

/// The label of a cell that is in no cage.
pub(super) const NO_CAGE: usize = usize::MAX;

/// A cage for the cells of each label. Its sum stands in any of them, and 0 in the others.
pub(super) fn cages(labels: &[usize], sums: &[u16]) -> Result<Vec<Constraint>, Cause> {
    let size = labels.len().isqrt();
    let cell_at = |index: usize| Cell::at(index / size, index % size);
    let cage = |members: &[usize]| {
        let mut stated = members.iter().map(|&index| sums[index]).filter(|&sum| sum != 0);
        let sum = stated.next();
        if stated.any(|other| Some(other) != sum) {
            return Err(Cause::Shape(format!("the cage at {} has two sums", cell_at(members[0]))));
        }
        Ok(Constraint::Cage { cells: members.iter().copied().map(cell_at).collect(), sum })
    };
    let mut indices: Vec<usize> = (0..labels.len()).filter(|&i| labels[i] != NO_CAGE).collect();
    indices.sort_by_key(|&index| labels[index]);
    indices.chunk_by(|&one, &other| labels[one] == labels[other]).map(cage).collect()
}

/// [`cages`], in a format that gives each of them a sum.
pub(super) fn summed_cages(labels: &[usize], sums: &[u16]) -> Result<Vec<Constraint>, Cause> {
    let cages = cages(labels, sums)?;
    match cages.iter().find(|cage| matches!(cage, Constraint::Cage { sum: None, .. })) {
        Some(Constraint::Cage { cells, .. }) => {
            Err(Cause::Shape(format!("the cage at {} has no sum", cells[0])))
        }
        _ => Ok(cages),
    }
}
