//! The items of ISS's text whose meaning depends on no other item.

use super::arguments::{Arguments, Fault, cell, number};
use crate::model::{Cell, Constraint, Direction, MAX_CONSTRAINTS};

/// The constraint of an item that is just one, if `name` is such an item's.
pub(super) fn constraint(
    name: &str,
    arguments: &mut Arguments,
    size: usize,
) -> Result<Option<Constraint>, Fault> {
    use Constraint::*;
    let unless = |usual: usize, stated: u8| (usize::from(stated) != usual).then_some(stated);
    Ok(Some(match name {
        "AntiKnight" => AntiKnight,
        "AntiKing" => AntiKing,
        "StrictXV" => NegativeXv,
        "Diagonal" => match arguments.word()? {
            "1" => RisingDiagonal,
            "-1" => FallingDiagonal,
            _ => return Err("its direction is neither 1 nor -1".into()),
        },
        "Cage" => {
            let sum = Some(arguments.word()?).filter(|sum| !matches!(*sum, "" | "0"));
            Cage { sum: sum.map(number).transpose()?, cells: arguments.cells()? }
        }
        "Sum" => {
            let word = arguments.word()?;
            let (sum, weights) = word.split_once("_=_").unwrap_or((word, ""));
            let weights = weights.split_terminator('_').map(number).collect::<Result<_, _>>()?;
            Sum { sum: number(sum)?, weights, cells: arguments.cells()? }
        }
        "AllDifferent" => ExtraRegion { cells: arguments.cells()? },
        "Quad" => {
            let corner = arguments.cell()?;
            let cells = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|step| corner.moved(step, size));
            let cells = cells.into_iter().collect::<Option<_>>().ok_or("it is off the board")?;
            Quadruple { cells, digits: arguments.map(number).collect::<Result<_, _>>()? }
        }
        "SameValues" => match (arguments.number::<usize>()?, arguments.cells()?) {
            (sets @ 2.., cells) if sets == cells.len() => {
                Clone { copy: cells[1..].to_vec(), cells: cells[..sets - 1].to_vec() }
            }
            _ => return Err("its sets must have one cell each".into()),
        },
        "Indexing" => match arguments.word()? {
            "R" => RowIndexer { cells: arguments.cells()? },
            "C" => ColumnIndexer { cells: arguments.cells()? },
            _ => return Err("its kind is neither R nor C".into()),
        },
        "Thermo" => Thermometer { cells: arguments.cells()? },
        "Palindrome" => Palindrome { cells: arguments.cells()? },
        "Renban" => Renban { cells: arguments.cells()? },
        "Between" => BetweenLine { cells: arguments.cells()? },
        "RegionSumLine" => RegionSumLine { cells: arguments.cells()? },
        "Entropic" => EntropicLine { cells: arguments.cells()? },
        "DoubleArrow" => DoubleArrow { cells: arguments.cells()? },
        "Zipper" => ZipperLine { cells: arguments.cells()? },
        "Modular" => ModularLine { modulus: arguments.number()?, cells: arguments.cells()? },
        "Lockout" => Lockout {
            difference: unless(Constraint::usual_lockout(size), arguments.number()?),
            cells: arguments.cells()?,
        },
        "Whisper" => {
            let is_stated = arguments.peek().is_some_and(|word| !word.starts_with(['R', 'r']));
            let difference = if is_stated { arguments.number()? } else { 5 };
            Whisper {
                difference: unless(Constraint::usual_whisper(size), difference),
                cells: arguments.cells()?,
            }
        }
        "Arrow" => Arrow { bulb: vec![arguments.cell()?], cells: arguments.cells()? },
        "PillArrow" => {
            let length: u8 = arguments.number()?;
            let mut bulb = (0..length).map(|_| arguments.cell()).collect::<Result<Vec<_>, _>>()?;
            bulb.sort();
            Arrow { bulb, cells: arguments.cells()? }
        }
        "Sandwich" => {
            let sum = arguments.number()?;
            let [(from, direction), _] = arguments.line()?;
            Sandwich { from, direction, sum }
        }
        "LittleKiller" => {
            let sum = arguments.number()?;
            let from = arguments.cell()?;
            LittleKiller { from, direction: diagonal_from(from, size - 1)?, sum }
        }
        _ => return Ok(None),
    }))
}

/// The edge on which a little killer starts fixes its direction.
fn diagonal_from(cell: Cell, last: usize) -> Result<Direction, Fault> {
    match (cell.row(), cell.column()) {
        (row, 0) if row < last => Ok(Direction::DownRight),
        (0, _) => Ok(Direction::DownLeft),
        (row, column) if row < last && column == last => Ok(Direction::UpLeft),
        (row, column) if row == last && (1..last).contains(&column) => Ok(Direction::UpRight),
        _ => Err(format!("no diagonal starts at {cell}")),
    }
}

/// Adds the clues at the two ends of a row or column, of which either may be left empty.
pub(super) fn add_ends<T: std::str::FromStr>(
    arguments: &mut Arguments,
    out: &mut Vec<Constraint>,
    make: fn(Cell, Direction, T) -> Constraint,
) -> Result<(), Fault> {
    for ((from, direction), word) in arguments.line()?.into_iter().zip(arguments) {
        if !word.is_empty() {
            out.push(make(from, direction, number(word)?));
        }
    }
    Ok(())
}

/// Each pair of the cells that share a side, in the order of the list.
pub(super) fn neighbours(
    arguments: &mut Arguments,
) -> Result<impl Iterator<Item = [Cell; 2]> + use<>, Fault> {
    let mut earlier: Vec<Cell> = Vec::new();
    let mut pairs = Vec::new();
    for cell in arguments.cells()? {
        if !earlier.contains(&cell) {
            pairs
                .extend(earlier.iter().filter(|one| one.is_adjacent(cell)).map(|&one| [one, cell]));
            earlier.push(cell);
        }
    }
    if pairs.is_empty() {
        Err("none of its cells share a side".into())
    } else {
        Ok(pairs.into_iter())
    }
}

/// Adds a table for the cells of each line that are up to `reach` steps apart. A name or an empty
/// argument ends a line. The key has a bit for each pair of digits, six to a character.
pub(super) fn add_tables(
    arguments: &mut Arguments,
    reach: usize,
    size: usize,
    out: &mut Vec<Constraint>,
) -> Result<(), Fault> {
    const SEXTETS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let key = arguments.word()?.chars().map(|character| SEXTETS.find(character));
    let key: Vec<_> = key.collect::<Option<_>>().ok_or("its key is damaged")?;
    let pairs = pairs_where(size, |first, second| {
        let bit = (first - 1) * size + second - 1;
        key.get(bit / 6).is_some_and(|sextet| sextet >> (bit % 6) & 1 == 1)
    });
    let mut line: Vec<Cell> = Vec::new();
    for word in arguments {
        if word.is_empty() || word.starts_with('_') {
            line.clear();
        } else if out.len() <= MAX_CONSTRAINTS {
            let cell = cell(word, size)?;
            let table =
                |&earlier| Constraint::Table { cells: [earlier, cell], pairs: pairs.clone() };
            out.extend(line.iter().rev().take(reach).map(table));
            line.push(cell);
        }
    }
    Ok(())
}

pub(super) fn pairs_where(size: usize, holds: impl Fn(usize, usize) -> bool) -> Vec<[u8; 2]> {
    let pairs = (1..=size).flat_map(|first| (1..=size).map(move |second| [first, second]));
    pairs
        .filter(|&[first, second]| holds(first, second))
        .map(|pair| pair.map(|d| d as u8))
        .collect()
}
