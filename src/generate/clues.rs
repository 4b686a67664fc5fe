//! Random cages and thermometers that a full classic grid obeys.

use crate::model::{Cell, Constraint, Grid};
use crate::random::Random;

const MAX_CELLS_IN_A_PATH: usize = 4;

/// Killer cages that cover the board.
pub(super) fn cages(solution: &Grid, random: &mut Random) -> Vec<Constraint> {
    let digit = |cell: &Cell| solution.cells()[cell.index()];
    let differs = |path: &[Cell], next: Cell| path.iter().all(|cell| digit(cell) != digit(&next));
    let cage = |cells: Vec<Cell>| {
        let sum = cells.iter().map(|cell| u16::from(digit(cell))).sum();
        Constraint::Cage { cells, sum: Some(sum) }
    };
    paths(random, differs).into_iter().map(cage).collect()
}

/// Thermometers of three or four cells.
pub(super) fn thermometers(solution: &Grid, random: &mut Random) -> Vec<Constraint> {
    let digit = |cell: Cell| solution.cells()[cell.index()];
    let rises = |path: &[Cell], next| digit(path[path.len() - 1]) < digit(next);
    let long = paths(random, rises).into_iter().filter(|cells| cells.len() >= 3);
    long.map(|cells| Constraint::Thermometer { cells }).collect()
}

/// Divides the board into paths, each of which goes on only to a neighbour that `can_follow` it.
fn paths(random: &mut Random, can_follow: impl Fn(&[Cell], Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut free = Vec::from_iter(Cell::all());
    random.shuffle(&mut free);
    let mut paths = Vec::new();
    while let Some(mut last) = free.pop() {
        let mut path = vec![last];
        let length = 2 + random.below(MAX_CELLS_IN_A_PATH - 1);
        while path.len() < length
            && let Some(next) =
                free.iter().position(|&next| touch(last, next) && can_follow(&path, next))
        {
            last = free.remove(next);
            path.push(last);
        }
        paths.push(path);
    }
    paths
}

fn touch(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
}
