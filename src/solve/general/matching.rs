//! The counting argument that clause learning lacks: a house's cells pair off with its symbols.
//!
//! To learn that 13 symbols do not fit into 12 cells, the search would have to try nearly every way
//! to put them there. A matching sees it at once.

use super::cover::Candidate;
use super::literal::{Literal, Truth};
use super::trail::Trail;
use crate::model::sets::bits;
use crate::model::{MAX_SIZE, Shape, symbol_bit};
use crate::{Result, memory};

/// The open candidates that are in no way of filling one of their houses.
pub(super) fn unmatched(trail: &Trail, shape: &Shape) -> Result<Vec<Candidate>> {
    let candidates = (0..).zip(&trail.cover.placements);
    let open =
        candidates.filter(|&(number, _)| trail.truth(Literal::placed(number)) == Truth::Open);
    let mut symbols = memory::filled(0_u32, shape.cell_count())?;
    open.clone().for_each(|(_, at)| symbols[usize::from(at.cell)] |= symbol_bit(at.value));

    let primitives = shape.primitives();
    let mut houses = memory::filled(([0_u16; MAX_SIZE], 0), primitives.houses.len())?;
    for cell in (0..symbols.len()).filter(|&cell| symbols[cell] != 0) {
        primitives.houses_of(cell).iter().map(|&house| usize::from(house)).for_each(|house| {
            let (cells, count) = &mut houses[house];
            cells[*count] = cell as u16;
            *count += 1;
        });
    }
    for (cells, count) in houses {
        let mut choices = [0; MAX_SIZE];
        (0..count).for_each(|i| choices[i] = symbols[usize::from(cells[i])]);
        keep_matchable(&mut choices[..count]);
        (0..count).for_each(|i| symbols[usize::from(cells[i])] = choices[i]);
    }

    let lost = open.filter(|(_, at)| symbols[usize::from(at.cell)] & symbol_bit(at.value) == 0);
    let mut found = memory::with_capacity(trail.cover.candidates())?;
    found.extend(lost.map(|(number, _)| number));
    Ok(found)
}

/// Given the symbols that each cell may take, of as many as there are cells, leaves those that it
/// takes in some pairing of all cells with all symbols.
fn keep_matchable(choices: &mut [u32]) {
    let mut takers = [None; MAX_SIZE];
    if !(0..choices.len()).all(|cell| find_symbol(cell, choices, &mut takers, &mut 0)) {
        return choices.fill(0);
    }
    // A cell may trade its symbol for another if a chain of such trades leads back to the first.
    let mut leads_to = takers.map(|taker| taker.map_or(0, |cell| choices[cell]));
    for via in 0..MAX_SIZE {
        let onward = leads_to[via];
        leads_to.iter_mut().for_each(|reach| *reach |= onward * (*reach >> via & 1));
    }
    for (own, cell) in takers.iter().enumerate().filter_map(|(own, cell)| Some((own, (*cell)?))) {
        let dead_ends = bits(choices[cell]).filter(|&symbol| leads_to[symbol] >> own & 1 == 0);
        dead_ends.for_each(|symbol| choices[cell] &= !(1 << symbol));
    }
}

/// Finds `cell` a symbol that is not yet `tried`, moving other cells to other symbols if need be.
fn find_symbol(
    cell: usize,
    choices: &[u32],
    takers: &mut [Option<usize>; MAX_SIZE],
    tried: &mut u32,
) -> bool {
    while let Some(symbol) = bits(choices[cell] & !*tried).next() {
        *tried |= 1 << symbol;
        if takers[symbol].is_none_or(|taker| find_symbol(taker, choices, takers, tried)) {
            takers[symbol] = Some(cell);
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
