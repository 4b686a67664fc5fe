//! What the reader expects: the size of the board, and its symbols.

use crate::shape::{MAX_SIZE, SYMBOLS};
use crate::{Error, Result};

/// The size of board to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// 9×9, or 4×4, 16×16 or 25×25 where only that reading fits. The first puzzle decides.
    Any,
    /// This many rows, columns and symbols: 1 to 25.
    Side(usize),
}

/// The sizes that need not be stated, the likeliest first.
const USUAL_SIDES: [usize; 4] = [9, 4, 16, 25];

const BLANKS: &[u8] = b"0._*xX-";

/// The value of a character that is neither a symbol nor a blank.
const FOREIGN: u8 = u8::MAX;

#[derive(Clone)]
pub(super) struct Rules {
    /// The value of each character: 0 for a blank.
    pub(super) values: [u8; 128],
    /// Stated, or fixed by the first puzzle.
    pub(super) side: Option<usize>,
    /// The caller gave a size, and so knows the regions too.
    pub(super) is_shape_stated: bool,
    pub(super) own_symbols: bool,
    /// Refuse a puzzle whose text states diagonals or regions.
    pub(super) classic_only: bool,
    /// The text is a string or a field in another text, and is not searched for further ones.
    pub(super) is_inner: bool,
}

impl Rules {
    pub(super) fn classic() -> Self {
        Self { side: Some(9), classic_only: true, ..Self::any() }
    }

    fn any() -> Self {
        let values = const { values_of(SYMBOLS.as_bytes()) };
        Self {
            values,
            side: None,
            is_shape_stated: false,
            own_symbols: false,
            classic_only: false,
            is_inner: false,
        }
    }

    pub(super) fn new(size: Size, symbols: Option<&[u8]>) -> Result<Self> {
        let side = match size {
            Size::Any => None,
            Size::Side(side @ 1..=MAX_SIZE) => Some(side),
            Size::Side(_) => return Err(Error::BadArgument("a board's side is 1 to 25")),
        };
        let sized = Self { side, is_shape_stated: side.is_some(), ..Self::any() };
        let Some(symbols) = symbols else { return Ok(sized) };
        if !(1..=MAX_SIZE).contains(&symbols.len())
            || !symbols.iter().all(u8::is_ascii_alphanumeric)
            || (1..symbols.len()).any(|index| {
                symbols[..index].iter().any(|earlier| earlier.eq_ignore_ascii_case(&symbols[index]))
            })
        {
            return Err(Error::BadArgument("symbols are 1 to 25 different letters or digits"));
        }
        if side.is_some_and(|side| side != symbols.len()) {
            return Err(Error::BadArgument("the number of symbols is not the board's side"));
        }
        let (values, side) = (values_of(symbols), Some(symbols.len()));
        Ok(Self { values, side, own_symbols: true, ..sized })
    }

    /// The sides that a puzzle may still have, the likeliest first.
    pub(super) fn sides(&self) -> &[usize] {
        if self.side.is_some() { self.side.as_slice() } else { &USUAL_SIDES }
    }

    /// The side of a row that is about this wide.
    pub(super) fn side_for_row(&self, width: usize) -> usize {
        self.side.unwrap_or(match width {
            0..=11 => 9,
            12..=19 => 16,
            _ => 25,
        })
    }

    /// The side of a whole puzzle that has about this many cells.
    pub(super) fn side_for_puzzle(&self, cells: usize) -> usize {
        self.side.unwrap_or(match cells {
            200..=400 => 16,
            500..=680 => 25,
            _ => 9,
        })
    }

    /// What `character` stands for on a board of this `side`: 0 for a blank.
    pub(super) fn value(&self, character: u8, side: usize) -> Option<u8> {
        self.values.get(usize::from(character)).copied().filter(|&value| usize::from(value) <= side)
    }

    pub(super) fn is_blank(&self, character: u8) -> bool {
        self.value(character, 0).is_some()
    }

    /// Whether a line of 81 digits and dots is a puzzle, and means what it usually does.
    #[inline]
    pub(super) fn takes_plain_lines(&self) -> bool {
        self.side == Some(9) && !self.own_symbols
    }
}

/// A letter may be in either case.
const fn values_of(symbols: &[u8]) -> [u8; 128] {
    let mut values = [FOREIGN; 128];
    let mut index = 0;
    while index < BLANKS.len() {
        values[BLANKS[index] as usize] = 0;
        index += 1;
    }
    index = 0;
    while index < symbols.len() {
        values[symbols[index].to_ascii_lowercase() as usize] = index as u8 + 1;
        values[symbols[index].to_ascii_uppercase() as usize] = index as u8 + 1;
        index += 1;
    }

    values
}
