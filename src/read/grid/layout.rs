//! The rows of one grid to a puzzle: which columns hold its cells, and which regions its walls draw.

use super::row::{Row, counts_up};
use super::tokens::Style;
use crate::model::{Cause, Result, Shape};
use crate::read::alphabet::Alphabet;
use crate::read::cells::{self, Content, Token};
use crate::read::draft::Outcome;
use crate::read::patches::patches;

/// The size that most of `rows` are as wide as.
pub(super) fn size_of(rows: &[Row], alphabet: &Alphabet) -> usize {
    let votes = |&size: &usize| {
        rows.iter().filter(|row| row.width == size && row.filler().is_none()).count()
    };
    alphabet.size.unwrap_or_else(|| {
        // Of equals the last is taken, which should be the likeliest. One line may be a year.
        let size = alphabet.sizes().iter().rev().copied().max_by_key(votes);
        size.filter(|size| votes(size) > 1).unwrap_or(9)
    })
}

/// The grid that `rows` make, or the 4×4 puzzles if each is one.
pub(in crate::read) fn outcomes_of(rows: &[Row], alphabet: &Alphabet) -> Vec<Outcome> {
    let has_given = |row: &Row| row.cells().any(|cell| cell.value(0, alphabet).is_none());
    if rows.iter().all(|row| row.is_4x4(alphabet))
        && (rows.len() != 16 || alphabet.size.is_some() || rows.iter().all(has_given))
    {
        return rows.iter().map(|row| cells::puzzle(&row.tokens, alphabet)).collect();
    }
    vec![read(rows, size_of(rows, alphabet), alphabet)]
}

pub(super) fn read(rows: &[Row], size: usize, alphabet: &Alphabet) -> Outcome {
    let start = rows[0].start();
    let columns = cell_columns(rows, size);
    let mut tokens: Vec<Token> = Vec::with_capacity(size * size);
    for row in rows {
        let cause = match &columns {
            _ if row.tokens.len() == size => {
                tokens.extend(&row.tokens);
                continue;
            }
            Some((length, columns)) if row.tokens.len() == *length => {
                tokens.extend(columns.iter().map(|&column| row.tokens[column]));
                continue;
            }
            _ if row.width == size => {
                Cause::Unclear("the spaces do not show which cells are blank")
            }
            _ if rows.iter().all(|row| row.width == rows.len()) => {
                Cause::Size { found: row.width, expected: size }
            }
            _ => Cause::Row { found: row.width, expected: size },
        };
        return Err(row.start().error(cause));
    }
    if rows.len() != size {
        return Err(start.error(Cause::Rows { found: rows.len(), expected: size }));
    }
    let mut draft = cells::puzzle(&tokens, alphabet)?;
    let walls = jigsaw(rows);
    draft.rules.has_unclear_walls = matches!(walls, Some(Err(_)));
    draft.rules.regions = walls.and_then(Result::ok);
    Ok(draft)
}

/// `size` values for each of `rows`, with a blank for all that cannot be read.
pub(super) fn givens(rows: &[Row], size: usize, alphabet: &Alphabet) -> Vec<u8> {
    let mut givens = Vec::with_capacity(rows.len() * size);
    let columns = cell_columns(rows, size);
    let value = |token: &Token| token.content.value(size, alphabet).unwrap_or(0);
    for Row { tokens, .. } in rows {
        match &columns {
            _ if tokens.len() == size => givens.extend(tokens.iter().map(value)),
            Some((length, columns)) if tokens.len() == *length => {
                givens.extend(columns.iter().map(|&column| value(&tokens[column])));
            }
            _ => givens.resize(givens.len() + size, 0),
        }
    }
    givens
}

/// How many tokens some rows have, and which of those are cells.
type Columns = (usize, Vec<usize>);

/// The cells of the rows that have more tokens than cells.
fn cell_columns(rows: &[Row], size: usize) -> Option<Columns> {
    spaced_columns(rows, size).or_else(|| sheet_columns(rows, size))
}

/// The cells of the rows whose blanks are spaces, which are evenly spaced and centred in their
/// boxes. `| 5   |` has its 5 first if the cells are `| a b |`, but the other rows must show that
/// they are not `|  ab |`.
fn spaced_columns(rows: &[Row], size: usize) -> Option<Columns> {
    let (length, boxes) = rows.iter().find_map(|row| match row.style {
        Style::Spaced { boxes, size: own } if own == size => Some((row.tokens.len(), boxes)),
        _ => None,
    })?;
    let width = length / boxes;
    let cells = size / boxes;
    let spaced = || rows.iter().filter(|row| row.tokens.len() == length);
    let is_used =
        |&column: &usize| spaced().any(|row| row.tokens[column].content != Content::Empty);
    let used: Vec<_> = (0..length).filter(is_used).collect();
    let spacings = (1..=4).flat_map(|pitch| {
        let margins = width.checked_sub((cells - 1) * pitch + 1).filter(|&margins| margins <= 4);
        let firsts = margins.into_iter().flat_map(|margins| margins / 2..=margins.div_ceil(2));
        firsts.map(move |first| {
            Vec::from_iter(
                (0..size).map(|cell| cell / cells * width + first + cell % cells * pitch),
            )
        })
    });
    let cells_used = |columns: &Vec<usize>| -> Option<Vec<_>> {
        used.iter().map(|column| columns.binary_search(column).ok()).collect()
    };
    let mut fitting = spacings.filter(|columns| cells_used(columns).is_some());
    let columns = fitting.next()?;
    fitting.all(|other| cells_used(&other) == cells_used(&columns)).then_some((length, columns))
}

/// The cells of the rows that are too wide, if it is clear that their other columns are margins,
/// numbers of rows or spacers between boxes.
fn sheet_columns(rows: &[Row], size: usize) -> Option<Columns> {
    let wide = rows.iter().filter(|row| row.width > size);
    let width = wide.clone().next()?.width;
    if wide.clone().any(|row| row.width != width || row.tokens.len() != width) {
        return None;
    }
    let cells = |column: usize| wide.clone().map(move |row| row.tokens[column].content);
    let is_empty = |&column: &usize| cells(column).all(|cell| cell == Content::Empty);
    let is_numbers = |column: usize| counts_up(cells(column), size);
    if is_numbers(0) && width == size + 1 {
        return Some((width, (1..width).collect()));
    }
    let mut used = (0..width).find(|column| !is_empty(column))?
        ..(0..width).rfind(|column| !is_empty(column))? + 1;
    if used.len() > size && is_numbers(used.start) {
        used.start += 1;
        used.end -= usize::from(used.len() > size && is_numbers(used.end - 1));
    }
    let boxes = size.isqrt();
    let is_spacer = |column: &usize| (column - used.start) % (boxes + 1) == boxes;
    let has_spacers = used.len() == size + boxes - 1
        && used.clone().filter(is_spacer).all(|column| is_empty(&column));
    let columns: Vec<_> =
        used.clone().filter(|column| !has_spacers || !is_spacer(column)).collect();
    (columns.len() == size).then_some((width, columns))
}

/// The regions that the walls around `rows` draw, if they are a jigsaw's: a border above each row,
/// some of which cover only some of its cells.
fn jigsaw(rows: &[Row]) -> Option<Result<Shape>> {
    let size = rows.len();
    let is_covered = |row: &Row, column: usize| {
        let offset = row.tokens[column].place.offset.saturating_sub(row.indent);
        row.above.wall_gaps.and_then(|gaps| gaps.checked_shr(offset as u32)).unwrap_or(0) & 1 == 0
    };
    let is_partly_covered =
        |row: &Row| (1..size).any(|column| is_covered(row, column) != is_covered(row, 0));
    if !rows.iter().all(|row| row.tokens.len() == size && row.above.wall_gaps.is_some())
        || !(0..size).all(|column| is_covered(&rows[0], column))
        || !rows.iter().any(is_partly_covered)
    {
        return None;
    }
    let regions = patches(size, |cell, next| {
        let (row, column) = (&rows[next / size], next % size);
        if next == cell + 1 { row.bars >> column & 1 == 0 } else { !is_covered(row, column) }
    });
    Some(Shape::jigsaw(&regions))
}
