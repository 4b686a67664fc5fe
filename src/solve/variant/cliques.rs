//! Splits cells into *cliques*, within each of which they all differ. Larger ones bound a sum better.

use super::masks::{CellSet, Cells, Peers};
use crate::model::MAX_MARKED_SIZE;

/// Fewer cells than this are split well enough by taking the largest clique first.
const MIN_CELLS_FOR_HOUSES: usize = 10;

/// Of the splits that start from rows, from columns, from regions and from nothing, the one that has
/// the most pairs within its cliques.
pub(super) fn partition(cells: CellSet, houses: &[Cells], peers: &Peers) -> Vec<Cells> {
    let greedy = largest_first(cells, Vec::new(), peers);
    let Some(row) = houses.first().filter(|_| cells.len() >= MIN_CELLS_FOR_HOUSES) else {
        return greedy;
    };
    let by_houses = houses.chunks(row.len()).take(3).map(|family| {
        let mut left = cells;
        let mut cliques = Vec::new();
        for house in family {
            let clique: Cells = house.iter().copied().filter(|&cell| left.contains(cell)).collect();
            if clique.len() > 2 {
                clique.iter().for_each(|&cell| left.remove(cell));
                cliques.push(clique);
            }
        }
        largest_first(left, cliques, peers)
    });
    let pairs =
        |cliques: &Vec<Cells>| cliques.iter().map(|clique| clique.len().pow(2)).sum::<usize>();
    by_houses.fold(greedy, |best, other| std::cmp::max_by_key(other, best, pairs))
}

fn largest_first(mut left: CellSet, mut cliques: Vec<Cells>, peers: &Peers) -> Vec<Cells> {
    while let Some(clique) = left.iter().map(|cell| grow(cell, left, peers)).max_by_key(Cells::len)
    {
        clique.iter().for_each(|&cell| left.remove(cell));
        cliques.push(clique);
    }
    cliques
}

/// The cell `first`, and each of `others` that sees all that came before it.
fn grow(first: u8, mut others: CellSet, peers: &Peers) -> Cells {
    let next = |&last: &u8| {
        others = others & peers[last];
        others.iter().next()
    };
    std::iter::successors(Some(first), next).take(MAX_MARKED_SIZE).collect()
}
