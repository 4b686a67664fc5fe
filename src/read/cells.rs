//! What stands in the cells of a puzzle, and the draft that it makes.

use super::alphabet::Alphabet;
use super::draft::{Draft, Outcome};
use super::line::{Line, Place, Span};
use crate::model::{Cause, Digits, MAX_CELLS, TextError, digit_bit};

/// No more cells than this are kept, which is a puzzle and its solution and one over.
pub(super) const MAX_TOKENS: usize = 2 * MAX_CELLS + 1;

/// A shorter run of cells may be an id, a date or a row of the largest board.
pub(super) const MIN_NEAR_MISS: usize = 30;

/// Stands in a grid of pencil marks for a cell that has no candidate.
const NO_CANDIDATE: u8 = b'!';

/// A cell as it is written, before the size of the board is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    /// Nothing: only its position shows that a cell is there.
    Empty,
    Character(u8),
    /// Several digits: a `number` if they are two, and `candidates` if they rise.
    Digits {
        number: Option<u8>,
        candidates: Option<Digits>,
    },
    /// A value that a player has entered.
    Entry(u8),
    /// Anything else, of this length.
    Word(u32),
}

impl Content {
    pub const BLANK: Self = Self::Character(b'.');

    /// The cell that a word of its own stands for.
    pub fn of(word: &[u8]) -> Self {
        match without_zero_fraction(word) {
            [] => Self::Empty,
            &[character] | &[b'0', character @ b'0'..=b'9'] => Self::Character(character),
            b"-1" | b"null" | b"None" | b"nil" | b"nan" | b"NaN" | b"NA" => Self::BLANK,
            // Beside numbers of two digits, a blank is as wide.
            b".." | b"__" => Self::BLANK,
            // Markdown's bold type, and the mark of the `.sdx` form.
            [b'*', b'*', bold @ .., b'*', b'*'] if matches!(bold, [_] | [b'1' | b'2', _]) => {
                Self::of(bold)
            }
            &[b'u', digit @ b'1'..=b'9'] => Self::Entry(digit - b'0'),
            digits if digits.len() <= 9 && digits.iter().all(u8::is_ascii_digit) => {
                let rises = digits[0] != b'0' && digits.is_sorted_by(|a, b| a < b);
                let set = digits.iter().fold(0, |set, digit| set | digit_bit(digit - b'0'));
                let number = (digits[0] - b'0') * 10 + (digits[1] - b'0');
                let number = (digits.len() == 2).then_some(number);
                Self::Digits { number, candidates: rises.then_some(set) }
            }
            _ => Self::Word(word.len() as u32),
        }
    }

    /// The given that it stands for on a board of this `size`: 0 if there is none.
    pub fn value(self, size: usize, alphabet: &Alphabet) -> Option<u8> {
        let fits = |number: &u8| usize::from(*number) <= size && alphabet.symbols.is_none();
        match self {
            Self::Empty => Some(0),
            Self::Character(character) => alphabet.value(character, size),
            Self::Digits { number, .. } => number.filter(fits),
            Self::Entry(entry) => fits(&entry).then_some(0),
            Self::Word(_) => None,
        }
    }

    pub fn candidates(self) -> Option<Digits> {
        match self {
            Self::Character(digit @ b'1'..=b'9') => Some(digit_bit(digit - b'0')),
            Self::Character(NO_CANDIDATE) => Some(0),
            Self::Digits { candidates, .. } => candidates,
            _ => None,
        }
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn is_written_blank(self, alphabet: &Alphabet) -> bool {
        matches!(self, Self::Character(character) if alphabet.is_blank(character))
    }

    /// How many of its characters no cell would hold.
    pub fn foreign_length(self, size: usize, alphabet: &Alphabet) -> usize {
        match self {
            Self::Character(b'0'..=b'9' | NO_CANDIDATE) => 0,
            Self::Character(character) => usize::from(alphabet.value(character, size).is_none()),
            Self::Word(length) => length as usize,
            _ => 0,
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

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub place: Place,
    pub content: Content,
}

impl Token {
    pub fn of_word(line: &Line, word: Span) -> Self {
        Self { place: line.at(word.start), content: Content::of(&line.text[word]) }
    }

    /// A cell for each character of `word`.
    pub fn of_characters(line: &Line, word: Span) -> impl Iterator<Item = Self> {
        word.map(|at| Self { place: line.at(at), content: Content::Character(line.text[at]) })
    }

    pub fn value(&self, size: usize, alphabet: &Alphabet) -> Result<u8, TextError> {
        self.content.value(size, alphabet).ok_or_else(|| self.fault(size))
    }

    /// Why it has no value.
    fn fault(&self, size: usize) -> TextError {
        self.place.error(match self.content {
            Content::Character(shown @ b'!'..=b'~') => Cause::Foreign(Some(shown.into())),
            Content::Digits { candidates: Some(_), .. } if size < 9 => {
                Cause::Unsupported("a grid of pencil marks that is not 9x9")
            }
            Content::Digits { .. } | Content::Entry(_) => Cause::Number { size },
            _ => Cause::Foreign(None),
        })
    }
}

/// The puzzle of cells that are not in rows. There is at least one.
pub(super) fn flat_puzzle(tokens: &[Token], alphabet: &Alphabet) -> Outcome {
    let size = if is_4x4(tokens, alphabet) { 4 } else { alphabet.size_for(tokens.len()) };
    if tokens.len() == size * size {
        return puzzle(tokens, alphabet);
    }
    if tokens.len() == 2 * size * size
        && let Ok(first) = puzzle(&tokens[..size * size], alphabet)
        && puzzle(&tokens[size * size..], alphabet).is_ok_and(|next| next.completes(&first.cells))
    {
        return Ok(first);
    }
    Err(tokens[0].place.error(wrong_length(tokens.len(), alphabet)))
}

pub(super) fn wrong_length(found: usize, alphabet: &Alphabet) -> Cause {
    let size = alphabet.size_for(found);
    match found {
        16 | 81 | 256 | 625 => Cause::Size { found: found.isqrt(), expected: size },
        _ => Cause::Cells { found, expected: size * size },
    }
}

/// Whether these are sixteen cells of `1` to `4`, in an input that may be 4×4.
pub(super) fn is_4x4(tokens: &[Token], alphabet: &Alphabet) -> bool {
    tokens.len() == 16
        && alphabet.sizes().contains(&4)
        && tokens.iter().all(|token| token.content.value(4, alphabet).is_some())
}

/// The puzzle of a square number of cells.
pub(super) fn puzzle(tokens: &[Token], alphabet: &Alphabet) -> Outcome {
    let size = tokens.len().isqrt();
    let start = tokens[0].place;
    // Most puzzles are 81 symbols and blanks, and need none of the checks below.
    if size == 9
        && let Some(cells) = characters(tokens, alphabet)
    {
        return Ok(Draft::new(start, cells));
    }
    let first = |wanted: fn(Content) -> bool| tokens.iter().find(|token| wanted(token.content));
    let unclear = |token: &Token, reason| Err(token.place.error(Cause::Unclear(reason)));
    if first(|content| matches!(content, Content::Entry(_))).is_some() {
        return game(tokens, alphabet);
    }
    if let Some(candidates) = pencil_marks(tokens, alphabet) {
        return Ok(Draft::of_candidates(start, candidates));
    }
    let is_digit = |content| matches!(content, Content::Character(b'1'..=b'9'));
    let is_lettered = || alphabet.symbols.is_none() && size > 9 && first(is_digit).is_none();
    let mut cells = vec![0; tokens.len()];
    for (cell, token) in cells.iter_mut().zip(tokens) {
        *cell = match (token.content.value(size, alphabet), token.content) {
            (Some(value), _) => value,
            (_, Content::Character(b'A'..=b'Z' | b'a'..=b'z')) if is_lettered() => {
                return unclear(token, "a board in letters alone: state the symbols");
            }
            _ => return Err(token.fault(size)),
        };
    }
    if let Some(empty) = first(|content| content == Content::Empty)
        && tokens.iter().any(|token| token.content.is_written_blank(alphabet))
    {
        return unclear(empty, "an empty place in a grid that writes its blanks out");
    }
    // Many givens and none past 9 are 9×9 text that happens to have this length.
    if alphabet.size.is_none()
        && size > 9
        && cells.iter().all(|&value| value <= 9)
        && cells.iter().filter(|&&value| value != 0).count() > size
    {
        return Err(start.error(Cause::Cells { found: cells.len(), expected: 81 }));
    }
    if size != 9
        && alphabet.symbols.is_none()
        && let Some(zero) = zero_that_may_be_a_symbol(tokens, &cells)
    {
        return unclear(zero, "0 may be a blank or a symbol here: state the symbols");
    }
    Ok(Draft::new(start, cells))
}

/// The values of a 9×9 board in which each cell is a symbol or a written blank.
fn characters(tokens: &[Token], alphabet: &Alphabet) -> Option<Vec<u8>> {
    let mut cells = vec![0; 81];
    for (cell, token) in cells.iter_mut().zip(tokens) {
        let Content::Character(character) = token.content else { return None };
        *cell = alphabet.value(character, 9)?;
    }
    Some(cells)
}

/// The first `0`, if the last of the usual symbols is missing, and either something else marks the
/// blanks or no row has two.
fn zero_that_may_be_a_symbol<'a>(tokens: &'a [Token], cells: &[u8]) -> Option<&'a Token> {
    let size = cells.len().isqrt();
    let is_zero = |token: &&Token| token.content == Content::Character(b'0');
    let blanks = cells.iter().filter(|&&value| value == 0).count();
    let may_be_symbol = tokens.iter().filter(is_zero).count() < blanks
        || tokens.chunks(size).all(|row| row.iter().filter(is_zero).count() < 2);
    tokens.iter().find(is_zero).filter(|_| may_be_symbol && !cells.contains(&(size as u8)))
}

/// The candidates of 81 groups of digits, not all of which are a lone digit.
fn pencil_marks(tokens: &[Token], alphabet: &Alphabet) -> Option<Vec<Digits>> {
    let sets = tokens.iter().map(|token| token.content.candidates());
    let is_marks = tokens.len() == 81 && alphabet.symbols.is_none();
    let sets: Vec<Digits> = is_marks.then(|| sets.collect::<Option<_>>())??;
    sets.iter().any(|set| !set.is_power_of_two()).then_some(sets)
}

/// A grid in which the entries are marked, so that a lone digit is a given.
fn game(tokens: &[Token], alphabet: &Alphabet) -> Outcome {
    let size = tokens.len().isqrt();
    let mut draft = Draft::new(tokens[0].place, vec![0; tokens.len()]);
    for (cell, token) in tokens.iter().enumerate() {
        match token.content {
            Content::Digits { candidates: Some(set), .. } if size == 9 => {
                draft.marks.get_or_insert_with(|| vec![0; 81].into())[cell] = set;
            }
            _ => draft.cells[cell] = token.value(size, alphabet)?,
        }
        if let Content::Entry(entry) = token.content {
            draft.enter(cell, entry);
        }
    }
    draft.check_has_givens().map_err(|cause| draft.place.error(cause))?;
    Ok(draft)
}
