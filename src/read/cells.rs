//! What stands in the cells of a puzzle, and the board that it makes.

use super::error::Place;
use super::line::{Line, Span};
use super::rules::Rules;
use super::{Board, Cause, Outcome, Puzzle, TextError};
use crate::model::digit_bit;
use crate::shape::MAX_CELLS;
use crate::{Digits, Grid, Marks};

/// No more cells than this are kept, which is a puzzle and its solution and one over.
pub(super) const MOST_SLOTS: usize = 2 * MAX_CELLS + 1;

/// The length of pencil marks on one line: nine characters a cell.
pub(super) const MARKS_LENGTH: usize = 729;

/// Stands in a grid of pencil marks for a cell that has no candidate.
const NO_CANDIDATE: u8 = b'!';

/// A cell as it is written, before the size of the board is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    /// Nothing: only its position shows that a cell is there.
    Gap,
    Character(u8),
    /// Several digits: a `number` if they are two, and `candidates` if they rise.
    Digits {
        number: Option<u8>,
        candidates: Option<Digits>,
    },
    /// Anything else, of this length.
    Word(usize),
}

impl Sign {
    /// The cell that a word of its own stands for.
    #[inline(never)]
    pub(super) fn of(word: &[u8]) -> Self {
        match without_zero_fraction(word) {
            [] => Self::Gap,
            &[character] => Self::Character(character),
            b"-1" | b"null" | b"None" | b"nil" | b"nan" | b"NaN" | b"NA" => Self::Character(b'.'),
            &[b'0', digit @ b'0'..=b'9'] => Self::Character(digit),
            digits if digits.len() <= 9 && digits.iter().all(u8::is_ascii_digit) => {
                let rises = digits[0] != b'0' && digits.is_sorted_by(|a, b| a < b);
                let set = digits.iter().fold(0, |set, digit| set | digit_bit(digit - b'0'));
                let number = (digits[0] - b'0') * 10 + (digits[1] - b'0');
                let number = (digits.len() == 2).then_some(number);
                Self::Digits { number, candidates: rises.then_some(set) }
            }
            _ => Self::Word(word.len()),
        }
    }

    /// What it stands for on a board of this `side`: 0 for a blank.
    pub(super) fn value(self, side: usize, rules: &Rules) -> Option<u8> {
        match self {
            Self::Gap => Some(0),
            Self::Character(character) => rules.value(character, side),
            Self::Digits { number, .. } => {
                number.filter(|&number| usize::from(number) <= side && !rules.own_symbols)
            }
            Self::Word(_) => None,
        }
    }

    pub(super) fn candidates(self) -> Option<Digits> {
        match self {
            Self::Character(digit @ b'1'..=b'9') => Some(digit_bit(digit - b'0')),
            Self::Character(NO_CANDIDATE) => Some(0),
            Self::Digits { candidates, .. } => candidates,
            _ => None,
        }
    }

    /// The character, if it is a blank that is written out.
    pub(super) fn written_blank(self, rules: &Rules) -> Option<u8> {
        match self {
            Self::Character(character) if rules.is_blank(character) => Some(character),
            _ => None,
        }
    }

    /// How many of its characters no cell would hold.
    pub(super) fn foreign_length(self, side: usize, rules: &Rules) -> usize {
        match self {
            Self::Character(character) if character.is_ascii_digit() => 0,
            Self::Character(NO_CANDIDATE) | Self::Gap | Self::Digits { .. } => 0,
            Self::Character(character) => usize::from(rules.value(character, side).is_none()),
            Self::Word(length) => length,
        }
    }

    fn fault(self, side: usize) -> Cause {
        match self {
            Self::Character(shown @ b'!'..=b'~') => Cause::Foreign(Some(shown.into())),
            Self::Digits { .. } => Cause::Number { side },
            _ => Cause::Foreign(None),
        }
    }
}

/// `5` for `5.`, `5.0` and `5.000e+00`, as numeric libraries and spreadsheets write it.
fn without_zero_fraction(word: &[u8]) -> &[u8] {
    let number = word.strip_suffix(b"e+00").or(word.strip_suffix(b"E+00")).unwrap_or(word);
    match number.iter().position(|&byte| byte == b'.') {
        Some(point @ 1..=2)
            if number[point - 1].is_ascii_digit()
                && number[point + 1..].iter().all(|&byte| byte == b'0') =>
        {
            &number[..point]
        }
        None if matches!(number, [b'0'..=b'9']) => number,
        _ => word,
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) place: Place,
    pub(super) sign: Sign,
}

impl Slot {
    pub(super) fn of_word(line: &Line, word: Span) -> Self {
        Self { place: line.at(word.start), sign: Sign::of(&line.text[word]) }
    }

    /// A cell for each character of `word`.
    pub(super) fn of_characters(line: &Line, word: Span) -> impl Iterator<Item = Self> {
        word.map(|at| Self { place: line.at(at), sign: Sign::Character(line.text[at]) })
    }

    pub(super) fn value(&self, side: usize, rules: &Rules) -> Result<u8, TextError> {
        self.sign.value(side, rules).ok_or_else(|| self.place.error(self.sign.fault(side)))
    }
}

/// The puzzle of cells that were not parted into rows. There is at least one.
#[inline(never)]
pub(super) fn whole_puzzle(slots: &[Slot], rules: &Rules) -> Outcome {
    let (start, found) = (slots[0].place, slots.len());
    let side = if is_small_puzzle(slots, rules) { 4 } else { rules.side_for_puzzle(found) };
    let expected = side * side;
    if found == expected {
        return puzzle(slots, side, rules);
    }
    if found == 2 * expected
        && let Ok(first) = puzzle(&slots[..expected], side, rules)
        && let Ok(second) = puzzle(&slots[expected..], side, rules)
        && completes(&second.board, &first.board)
    {
        return Ok(first);
    }
    Err(start.error(wrong_length(found, rules)))
}

pub(super) fn wrong_length(found: usize, rules: &Rules) -> Cause {
    let side = rules.side_for_puzzle(found);
    match found {
        16 | 81 | 256 | 625 => Cause::Size { found: found.isqrt(), expected: side },
        _ => Cause::Cells { found, expected: side * side },
    }
}

/// Whether these are sixteen cells of `1` to `4`, in an input that may be 4×4.
#[inline(never)]
pub(super) fn is_small_puzzle(slots: &[Slot], rules: &Rules) -> bool {
    // With the length known first, the loop would be unrolled to 2 KB.
    rules.sides().contains(&4)
        && slots.iter().all(|slot| slot.sign.value(4, rules).is_some())
        && slots.len() == 16
}

/// Whether `solution` fills the blanks of `puzzle`, which has some.
#[inline(never)]
pub(super) fn completes(solution: &Board, puzzle: &Board) -> bool {
    let (Some(filled), Some(givens)) = (solution.cells(), puzzle.cells()) else {
        return solution.is_full();
    };
    solution.is_full()
        && !puzzle.is_full()
        && givens.iter().zip(filled).all(|(&given, &value)| given == 0 || given == value)
}

/// The puzzle of `side` × `side` cells.
#[inline(never)]
pub(super) fn puzzle(slots: &[Slot], side: usize, rules: &Rules) -> Outcome {
    let start = slots[0].place;
    if let Some(marks) = marks_in_groups(slots, rules) {
        return Ok(Puzzle::new(start.line, Board::Marks(Box::new(marks))));
    }
    let mut cells = Vec::with_capacity(slots.len());
    for slot in slots {
        cells.push(slot.value(side, rules)?);
    }
    if let Some(gap) = slots.iter().find(|slot| slot.sign == Sign::Gap)
        && slots.iter().any(|slot| slot.sign.written_blank(rules).is_some())
    {
        let reason = "an empty place in a grid that writes its blanks out";
        return Err(gap.place.error(Cause::Unclear(reason)));
    }
    if let Some(&cells) = cells.first_chunk().filter(|_| side == 9) {
        return Ok(Puzzle::new(start.line, Board::Grid(Grid(cells))));
    }
    // Many givens and none past 9 are 9×9 text that happens to have this length.
    if rules.side.is_none()
        && side > 9
        && cells.iter().all(|&value| value <= 9)
        && cells.iter().filter(|&&value| value != 0).count() > side
    {
        return Err(start.error(Cause::Cells { found: cells.len(), expected: 81 }));
    }
    if let Some(zero) = unclear_zero(slots, &cells, side, rules) {
        let reason = "0 may be a blank or a symbol here: state the symbols";
        return Err(zero.error(Cause::Unclear(reason)));
    }
    Ok(Puzzle::new(start.line, Board::Other { side, cells }))
}

/// The first `0`, if it could be a symbol: the last of the usual symbols is missing, and either
/// something else marks the blanks or no row has two.
fn unclear_zero(slots: &[Slot], cells: &[u8], side: usize, rules: &Rules) -> Option<Place> {
    let is_zero = |slot: &&Slot| slot.sign == Sign::Character(b'0');
    let first = slots.iter().find(is_zero)?;
    let blanks = cells.iter().filter(|&&value| value == 0).count();
    let may_be_symbol = slots.iter().filter(is_zero).count() < blanks
        || slots.chunks(side).all(|row| row.iter().filter(is_zero).count() < 2);
    (may_be_symbol && !rules.own_symbols && !cells.contains(&(side as u8))).then_some(first.place)
}

/// Pencil marks as 81 groups of digits, not all of which are a lone digit.
fn marks_in_groups(slots: &[Slot], rules: &Rules) -> Option<Marks> {
    let slots: &[Slot; 81] = slots.try_into().ok().filter(|_| !rules.own_symbols)?;
    let mut marks = [0; 81];
    for (set, slot) in marks.iter_mut().zip(slots) {
        *set = slot.sign.candidates()?;
    }
    marks.iter().any(|set| !set.is_power_of_two()).then_some(Marks(marks))
}

/// Pencil marks as [`MARKS_LENGTH`] characters, in which each digit has its own place.
pub(super) fn marks_in_places(line: &Line, field: Span, rules: &Rules) -> Outcome {
    let mut marks = [0; 81];
    for (index, slot) in Slot::of_characters(line, field.clone()).enumerate() {
        let digit = slot.value(9, rules)?;
        if digit != 0 && usize::from(digit) != index % 9 + 1 {
            let reason = "a candidate out of its place, in pencil marks of 729 characters";
            return Err(slot.place.error(Cause::Unclear(reason)));
        }
        marks[index / 9] |= digit_bit(digit);
    }
    Ok(Puzzle::new(line.number, Board::Marks(Box::new(Marks(marks)))))
}
