//! The counting argument that clause learning lacks: a house's cells pair off with its symbols.
//!
//! To learn that 13 symbols do not fit into 12 cells, the search would have to try nearly every way
//! to put them there. A matching sees it at once.

use super::literal::Candidate;
use super::trail::Trail;
use crate::memory;
use crate::model::primitives::Primitives;
use crate::model::sets::bits;
use crate::model::{MAX_SIZE, Result, symbol_bit};

/// The open candidates that are in no way of filling one of their houses.
pub(super) fn unmatched(trail: &Trail, primitives: &Primitives) -> Result<Vec<Candidate>> {
    let placement_of = |candidate: Candidate| {
        let placement = trail.cover.placements[usize::from(candidate)];
        (usize::from(placement.cell), symbol_bit(placement.value))
    };
    let mut symbols = vec![0; primitives.size().pow(2)];
    trail.open_candidates().map(placement_of).for_each(|(cell, bit)| symbols[cell] |= bit);

    let mut open_cells = Vec::with_capacity(MAX_SIZE);
    let mut choices = Vec::with_capacity(MAX_SIZE);
    let was_open: Vec<bool> = symbols.iter().map(|&symbols| symbols != 0).collect();
    for house in &primitives.houses {
        open_cells.clear();
        open_cells
            .extend(house.cells.iter().map(|&cell| usize::from(cell)).filter(|&c| was_open[c]));
        choices.clear();
        choices.extend(open_cells.iter().map(|&cell| symbols[cell]));
        keep_matchable(&mut choices);
        open_cells.iter().zip(&choices).for_each(|(&cell, &kept)| symbols[cell] = kept);
    }

    let mut found = memory::with_capacity(trail.cover.candidates())?;
    found.extend(trail.open_candidates().filter(|&candidate| {
        let (cell, bit) = placement_of(candidate);
        symbols[cell] & bit == 0
    }));
    Ok(found)
}

/// Given the symbols that each cell may take, of as many as there are cells, leaves those that it
/// takes in some pairing of all cells with all symbols.
fn keep_matchable(choices: &mut [u32]) {
    let mut owners = [None; MAX_SIZE];
    if !(0..choices.len()).all(|cell| find_symbol(cell, choices, &mut owners, &mut 0)) {
        return choices.fill(0);
    }
    // A cell may trade its symbol for another if a chain of such trades leads back to the first.
    let mut leads_to = owners.map(|owner| owner.map_or(0, |cell| choices[cell]));
    for via in 0..MAX_SIZE {
        let onward = leads_to[via];
        leads_to.iter_mut().for_each(|reach| *reach |= onward * (*reach >> via & 1));
    }
    for (own, cell) in owners.iter().enumerate().filter_map(|(own, cell)| Some((own, (*cell)?))) {
        let unusable = bits(choices[cell]).filter(|&symbol| leads_to[symbol] >> own & 1 == 0);
        unusable.for_each(|symbol| choices[cell] &= !(1 << symbol));
    }
}

/// Finds `cell` a symbol that is not yet `tried`, moving other cells to other symbols if need be.
fn find_symbol(
    cell: usize,
    choices: &[u32],
    owners: &mut [Option<usize>; MAX_SIZE],
    tried: &mut u32,
) -> bool {
    while let Some(symbol) = bits(choices[cell] & !*tried).next() {
        *tried |= 1 << symbol;
        if owners[symbol].is_none_or(|owner| find_symbol(owner, choices, owners, tried)) {
            owners[symbol] = Some(cell);
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn can_pair(choices: &[u32], taken: u32) -> bool {
        let Some((first, rest)) = choices.split_first() else { return true };
        bits(first & !taken).any(|symbol| can_pair(rest, taken | 1 << symbol))
    }

    #[test]
    fn it_keeps_what_some_pairing_uses() {
        let mut random = Random::new(1, 0);
        for _ in 0..2000 {
            let mut choices: [u32; 6] = std::array::from_fn(|_| (random.below(64) as u32) << 19);
            let expected: [u32; 6] = std::array::from_fn(|cell| {
                let usable = bits(choices[cell]).map(|symbol| 1 << symbol).filter(|&bit| {
                    let mut fixed = choices;
                    fixed[cell] = bit;
                    can_pair(&fixed, 0)
                });
                usable.sum()
            });
            keep_matchable(&mut choices);
            assert_eq!(choices, expected);
        }
    }
}
