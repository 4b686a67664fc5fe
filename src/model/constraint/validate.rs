//! Refuses constraints that make no sense or pass a limit. One that merely cannot be met is valid.

use super::cases::Constraint;
use crate::model::cell::{Cell, CellSet, NO_REGION};
use crate::model::error::{Error, Result};

/// The most constraints that a shape may have.
pub const MAX_CONSTRAINTS: usize = 4096;

/// The largest board that can have any constraint. Larger ones can have the diagonals, anti-knight
/// and thermometers.
pub const MAX_CONSTRAINED_SIZE: usize = 16;

/// The most cells that one constraint may list.
pub const MAX_CONSTRAINT_CELLS: usize = 256;

/// The most cells that all the constraints of a shape may list together.
pub const MAX_TOTAL_CELLS: usize = 10_000;

/// The largest weight of a [`Constraint::Sum`], with either sign.
pub const MAX_WEIGHT: u32 = 10_000;

/// The most states that a [`Constraint::Automaton`] may have.
pub const MAX_STATES: usize = 1024;

/// No shaft adds up to a number of more digits.
const MAX_BULB_CELLS: usize = 4;

/// Ends a sentence that starts with the constraint's name.
type Verdict = Result<(), String>;

pub(super) fn validate(constraints: &[Constraint], regions: &[u8]) -> Result<()> {
    let size = regions.len().isqrt();
    let mut total_cells = 0;
    for constraint in constraints {
        let verdict = check_size(constraint, size)
            .and_then(|()| check_cells(constraint, size))
            .and_then(|cells| {
                total_cells += cells;
                check_fields(constraint, size, regions)
            });
        verdict.map_err(|fault| refusal(constraint, size, &fault))?;
    }
    if total_cells > MAX_TOTAL_CELLS {
        return Err(Error::BadShape(format!(
            "the constraints of a board list {MAX_TOTAL_CELLS} cells at most"
        )));
    }
    Ok(())
}

/// Names the constraint by its first cell, since a board may have dozens of one kind.
fn refusal(constraint: &Constraint, size: usize, fault: &str) -> Error {
    let name = constraint.name();
    Error::BadShape(match constraint.all_cells(size).next() {
        Some(cell) => format!("the {name} at {cell} {fault}"),
        None => format!("the {name} rule {fault}"),
    })
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(fault()) }
}

fn check_size(constraint: &Constraint, size: usize) -> Verdict {
    use Constraint::*;
    let fits_any_board = matches!(
        constraint,
        Diagonals
            | FallingDiagonal
            | RisingDiagonal
            | AntiKnight
            | UnreadRules
            | Thermometer { .. }
    );
    require(fits_any_board || size <= MAX_CONSTRAINED_SIZE, || {
        format!("is for boards up to {MAX_CONSTRAINED_SIZE}x{MAX_CONSTRAINED_SIZE}")
    })
}

/// Gives the number of cells.
fn check_cells(constraint: &Constraint, size: usize) -> Result<usize, String> {
    require(constraint.cells().is_none_or(|cells| !cells.is_empty()), || "has no cells".into())?;
    let may_revisit = may_revisit_cells(constraint);
    let mut seen = CellSet::default();
    let mut count = 0;
    for cell in constraint.all_cells(size) {
        count += 1;
        require(count <= MAX_CONSTRAINT_CELLS, || {
            format!("has more than {MAX_CONSTRAINT_CELLS} cells")
        })?;
        require(cell.is_within(size), || {
            format!("has {cell}, which is off the {size}x{size} board")
        })?;
        require(may_revisit || !seen.contains(cell), || format!("has {cell} twice"))?;
        seen.insert(cell);
    }
    Ok(count)
}

/// A line may loop or cross itself, but no cell differs from itself or pairs with itself.
fn may_revisit_cells(constraint: &Constraint) -> bool {
    use Constraint::*;
    !matches!(
        constraint,
        Cage { .. }
            | ExtraRegion { .. }
            | Quadruple { .. }
            | Difference { .. }
            | Ratio { .. }
            | X { .. }
            | V { .. }
            | Thermometer { .. }
            | Different { .. }
            | Table { .. }
    )
}

fn check_fields(constraint: &Constraint, size: usize, regions: &[u8]) -> Verdict {
    use Constraint::*;
    match constraint {
        DisjointGroups => require(regions.contains(&0), || "needs a board with regions".into()),
        Cage { sum: Some(0), .. } => Err("has the sum 0; leave it out if there is none".into()),
        Difference { value: 0, .. } | Ratio { value: 0, .. } => Err("has the value 0".into()),
        Whisper { difference: Some(0), .. } | Lockout { difference: Some(0), .. } => {
            Err("has the difference 0".into())
        }
        ModularLine { modulus, .. } => {
            require((2..=MAX_CONSTRAINED_SIZE).contains(&usize::from(*modulus)), || {
                format!("needs a modulus from 2 to {MAX_CONSTRAINED_SIZE}")
            })
        }
        PencilMarks { digits, .. } => check_digits(digits.iter().copied(), size),
        Quadruple { cells, digits } => {
            require(cells.len() <= 4, || "has more than 4 cells".into())?;
            check_digits(digits.iter().copied(), size)
        }
        Clone { cells, copy } => require(cells.len() == copy.len(), || {
            format!("needs as many cells in its copy as it has, which is {}", cells.len())
        }),
        BoxIndexer { cells } => cells.iter().try_for_each(|cell| {
            let region = regions[cell.row() * size + cell.column()];
            require(region != NO_REGION, || format!("has {cell}, which is in no region"))
        }),
        Arrow { bulb, .. } => require((1..=MAX_BULB_CELLS).contains(&bulb.len()), || {
            format!("needs a bulb of 1 to {MAX_BULB_CELLS} cells")
        }),
        LittleKiller { direction, .. } => {
            require(direction.is_diagonal(), || "needs a diagonal direction".into())
        }
        Sandwich { from, direction, .. }
        | XSum { from, direction, .. }
        | Skyscraper { from, direction, .. } => {
            let is_whole = direction.line(*from, size).count() == size;
            require(is_whole && !direction.is_diagonal(), || {
                "must look along a whole row or column, from the edge of the board".into()
            })
        }
        Table { pairs, .. } => {
            require(pairs.len() <= size * size, || format!("has more than {} pairs", size * size))?;
            check_digits(pairs.iter().flatten().copied(), size)
        }
        Sum { cells, weights, .. } => check_weights(cells, weights),
        Automaton { transitions, accept, .. } => check_automaton(transitions, accept, size),
        _ => Ok(()),
    }
}

fn check_digits(mut digits: impl Iterator<Item = u8>, size: usize) -> Verdict {
    match digits.find(|&digit| !(1..=size).contains(&digit.into())) {
        Some(digit) => Err(format!("has the digit {digit}, but the digits are 1 to {size}")),
        None => Ok(()),
    }
}

fn check_weights(cells: &[Cell], weights: &[i32]) -> Verdict {
    require(weights.is_empty() || weights.len() == cells.len(), || {
        format!("needs as many weights as it has cells, which is {}", cells.len())
    })?;
    require(weights.iter().all(|weight| weight.unsigned_abs() <= MAX_WEIGHT), || {
        format!("has a weight outside -{MAX_WEIGHT} to {MAX_WEIGHT}")
    })
}

fn check_automaton(transitions: &[(u16, u8, u16)], accept: &[u16], size: usize) -> Verdict {
    check_digits(transitions.iter().map(|&(_, digit, _)| digit), size)?;
    let joined = transitions.iter().flat_map(|(from, _, to)| [from, to]);
    require(joined.chain(accept).all(|&state| usize::from(state) < MAX_STATES), || {
        format!("has a state outside 0 to {}", MAX_STATES - 1)
    })?;
    let mut digits_of = [0_u32; MAX_STATES];
    transitions.iter().try_for_each(|&(state, digit, _)| {
        let seen = &mut digits_of[usize::from(state)];
        let is_new = *seen >> digit & 1 == 0;
        *seen |= 1 << digit;
        require(is_new, || format!("has two transitions from state {state} on the digit {digit}"))
    })
}
