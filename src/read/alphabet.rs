//! The size of the board that is being read, and the characters that its cells may hold.

use std::sync::Arc;

use crate::model::{Error, MAX_SIZE, Result, SYMBOLS};

/// The sizes that need not be stated, the likeliest first.
const USUAL_SIZES: [usize; 4] = [9, 4, 16, 25];

const BLANKS: &[u8] = b"0._*xX-?";

/// The value of a character that is neither a symbol nor a blank.
const FOREIGN: u8 = u8::MAX;

#[derive(Clone)]
pub(super) struct Alphabet {
    /// Stated, or set by the first puzzle.
    pub size: Option<usize>,
    /// Stated symbols, in the place of the usual ones.
    pub symbols: Option<Arc<str>>,
    /// What the last puzzle on one line wrote for a blank, if a border could be made of that.
    pub usual_blank: u8,
    values: [u8; 128],
}

impl Alphabet {
    pub fn new(size: Option<usize>, symbols: Option<&str>) -> Result<Self> {
        if size.is_some_and(|size| !(1..=MAX_SIZE).contains(&size)) {
            return Err(Error::BadArgument("a board's size is 1 to 25"));
        }
        let letters = symbols.unwrap_or(SYMBOLS);
        let mut values = [FOREIGN; 128];
        BLANKS.iter().for_each(|&blank| values[usize::from(blank)] = 0);
        let unfit = Error::BadArgument("symbols are 1 to 25 different letters or digits");
        if !(1..=MAX_SIZE).contains(&letters.len()) {
            return Err(unfit);
        }
        for (symbol, value) in letters.bytes().zip(1..) {
            if !symbol.is_ascii_alphanumeric() || (1..FOREIGN).contains(&values[symbol as usize]) {
                return Err(unfit);
            }
            values[usize::from(symbol.to_ascii_lowercase())] = value;
            values[usize::from(symbol.to_ascii_uppercase())] = value;
        }
        if symbols.is_some() && size.is_some_and(|size| size != letters.len()) {
            return Err(Error::BadArgument("the number of symbols is not the board's size"));
        }
        let size = size.or(symbols.map(str::len));
        Ok(Self { size, symbols: symbols.map(Arc::from), usual_blank: b'.', values })
    }

    /// The sizes that a puzzle may still have, the likeliest first.
    pub fn sizes(&self) -> &[usize] {
        if self.size.is_some() { self.size.as_slice() } else { &USUAL_SIZES }
    }

    /// The size of a whole puzzle that has about this many cells.
    pub fn size_for(&self, cells: usize) -> usize {
        self.size.unwrap_or(match cells {
            200..=400 => 16,
            500..=680 => 25,
            _ => 9,
        })
    }

    /// What `character` stands for on a board of this `size`: 0 for a blank.
    pub fn value(&self, character: u8, size: usize) -> Option<u8> {
        self.values.get(usize::from(character)).copied().filter(|&value| usize::from(value) <= size)
    }

    pub fn is_blank(&self, character: u8) -> bool {
        self.value(character, 0).is_some()
    }

    /// Whether 81 digits and dots are a puzzle, and mean what they usually do.
    #[inline]
    pub fn is_nine_digits(&self) -> bool {
        self.size.unwrap_or(9) == 9 && self.symbols.is_none()
    }
}
