//! The game ids of Solo, in Simon Tatham's puzzle collection: `3x3:b1b3_9_6…`.
//!
//! After the colon come the givens, a jigsaw's walls, and a killer's walls and sums, with commas
//! between them.

use super::cages::summed_cages;
use super::format::{Format, number, split_digits, start_of_run};
use crate::model::{Cause, Constraint, MAX_SIZE, Shape};
use crate::read::draft::Draft;
use crate::read::patches::patches;
use crate::read::rules::cause_of;

pub(super) const ID: Format = Format { find, is_part, read, may_be_label: true };

const CUT_SHORT: Cause = Cause::CutShort("this Solo game id");
const DAMAGED: Cause = Cause::Unclear("this Solo game id is damaged");

/// What stands before the colon. Its other letters are for the generator.
struct Parameters {
    size: usize,
    /// 1 for a jigsaw.
    box_width: usize,
    has_diagonals: bool,
    is_killer: bool,
}

impl Parameters {
    fn of(text: &[u8]) -> Option<Self> {
        let (height, rest) = split_digits(text);
        let (width, flags) = match rest {
            [b'x', rest @ ..] => split_digits(rest),
            [b'j', ..] => (&b"1"[..], rest),
            _ => return None,
        };
        let width = usize::from(number::<u8>(width)?);
        let size = usize::from(number::<u8>(height)?) * width;
        (2..=MAX_SIZE).contains(&size).then_some(Self {
            size,
            box_width: if flags.contains(&b'j') { 1 } else { width },
            has_diagonals: flags.contains(&b'x'),
            is_killer: flags.contains(&b'k'),
        })
    }
}

fn is_part(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b',' | b':')
}

fn find(text: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b':', text).find_map(|colon| {
        let start = start_of_run(text, colon, |byte| byte.is_ascii_alphanumeric());
        let opening = text[colon + 1..].iter().take(4).take_while(|&&byte| is_part(byte));
        let is_run = opening.clone().any(|byte| !byte.is_ascii_digit());
        (is_run && opening.count() > 1 && Parameters::of(&text[start..colon]).is_some())
            .then_some(start)
    })
}

fn read(text: &[u8]) -> Result<Draft, Cause> {
    let mut parts = text.split(|&byte| byte == b':' || byte == b',');
    let Parameters { size, box_width, has_diagonals, is_killer } =
        parts.next().and_then(Parameters::of).ok_or(DAMAGED)?;
    let mut part = || parts.next().ok_or(CUT_SHORT);
    let given = |number: u16| u8::try_from(number).ok().filter(|&given| usize::from(given) <= size);
    let givens = numbers(part()?, size)?.into_iter().map(given).collect::<Option<_>>();
    let regions = match box_width {
        1 => Shape::jigsaw(&walled_patches(part()?, size)?),
        _ => Shape::boxes(box_width, size / box_width),
    };
    let mut constraints = match is_killer {
        true => summed_cages(&walled_patches(part()?, size)?, &numbers(part()?, size)?)?,
        false => Vec::new(),
    };
    constraints.extend(has_diagonals.then_some(Constraint::Diagonals));
    let givens = givens.ok_or(Cause::Number { size })?;
    Ok(Draft::of_rules(givens, regions.map_err(cause_of)?, constraints))
}

/// `items`, if there are `count` of them.
fn exactly<T>(count: usize, items: Vec<T>) -> Result<Vec<T>, Cause> {
    match items.len().cmp(&count) {
        std::cmp::Ordering::Less => Err(CUT_SHORT),
        std::cmp::Ordering::Equal => Ok(items),
        std::cmp::Ordering::Greater => Err(DAMAGED),
    }
}

/// A number for each cell. A letter skips 1 to 26 cells, and `_` separates two numbers.
fn numbers(text: &[u8], size: usize) -> Result<Vec<u16>, Cause> {
    let mut cells = Vec::new();
    for token in text.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match token {
            _ if cells.len() > size * size => break,
            b"_" => {}
            &[letter @ b'a'..=b'z'] => cells.extend((b'a'..=letter).map(|_| 0)),
            digits => cells.push(number(digits).ok_or(DAMAGED)?),
        }
    }
    exactly(size * size, cells)
}

/// A label for each cell, from the inner edges: the vertical ones row by row, then the horizontal
/// ones column by column, and a last wall. `_` is a wall, `a` to `y` are 1 to 25 open edges and
/// a wall, and `z` is 25 open edges alone.
fn walled_patches(text: &[u8], size: usize) -> Result<Vec<usize>, Cause> {
    let vertical = size * (size - 1);
    let mut is_open = Vec::new();
    for &character in text.iter().take(2 * vertical + 2) {
        match character {
            b'_' => {}
            b'a'..=b'z' => is_open.extend((b'a'..=character.min(b'y')).map(|_| true)),
            _ => return Err(DAMAGED),
        }
        is_open.extend((character != b'z').then_some(false));
    }
    let is_open = exactly(2 * vertical + 1, is_open)?;
    Ok(patches(size, |cell, next| {
        let (row, column) = (cell / size, cell % size);
        match next - cell {
            1 => is_open[row * (size - 1) + column],
            _ => is_open[vertical + column * (size - 1) + row],
        }
    }))
}
