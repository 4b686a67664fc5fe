//! A message in its C form: a key with typed arguments.

use std::ffi::c_char;
use std::ptr::null;

use super::arena::Arena;
use super::names::{SUDOKU_TECHNIQUE_NONE, sudoku_technique};
use crate::ffi::check::{SUDOKU_HOUSE_NONE, sudoku_house};
use crate::logic::{Argument, Candidate, Message};
use crate::model::{Result, Shape};

/// The type of a sudoku_value, which tells which of its fields are set: one of the SUDOKU_VALUE
/// constants.
pub type sudoku_value_kind = u8;
/// A sentence: `text` is its key, and `items` are its arguments, each with its `name`.
pub const SUDOKU_VALUE_MESSAGE: sudoku_value_kind = 1;
/// A list of `items`. `text` says how to join them: "and", "or", "clauses", "sentences", "lines",
/// "plus" or "nothing".
pub const SUDOKU_VALUE_LIST: sudoku_value_kind = 2;
/// A `digit`.
pub const SUDOKU_VALUE_DIGIT: sudoku_value_kind = 3;
/// A `count`.
pub const SUDOKU_VALUE_COUNT: sudoku_value_kind = 4;
/// A `cell`.
pub const SUDOKU_VALUE_CELL: sudoku_value_kind = 5;
/// A `house`.
pub const SUDOKU_VALUE_HOUSE: sudoku_value_kind = 6;
/// A `digit` in a `cell`.
pub const SUDOKU_VALUE_CANDIDATE: sudoku_value_kind = 7;
/// The claim that `cell` holds `digit` if `on` is true, and else that it does not.
pub const SUDOKU_VALUE_NODE: sudoku_value_kind = 8;
/// A `technique`.
pub const SUDOKU_VALUE_TECHNIQUE: sudoku_value_kind = 9;
/// A `text` that is the same in every language.
pub const SUDOKU_VALUE_TEXT: sudoku_value_kind = 10;
/// A number that is written in figures, such as a sum. It is in `count`.
pub const SUDOKU_VALUE_NUMBER: sudoku_value_kind = 11;

/// A sentence as data, or one of its arguments. You need it only to word steps yourself, or to link
/// the cells in a sentence to your board. The keys and the names of arguments are those of the
/// language file that the command `sudoku sentences` prints.
#[repr(C)]
pub struct sudoku_value {
    /// Its name, if it is an argument of a message. Otherwise NULL.
    pub name: *const c_char,
    /// Which of the fields below are set.
    pub kind: sudoku_value_kind,
    pub cell: u8,
    pub digit: u8,
    pub on: bool,
    pub house: sudoku_house,
    pub technique: sudoku_technique,
    pub count: usize,
    pub text: *const c_char,
    pub items: *const sudoku_value,
    pub item_count: usize,
}

impl sudoku_value {
    const fn blank(kind: sudoku_value_kind) -> Self {
        Self {
            name: null(),
            kind,
            cell: 0,
            digit: 0,
            on: false,
            house: sudoku_house { kind: SUDOKU_HOUSE_NONE, index: 0 },
            technique: SUDOKU_TECHNIQUE_NONE,
            count: 0,
            text: null(),
            items: null(),
            item_count: 0,
        }
    }

    pub(super) fn of_message(message: &Message, shape: &Shape, arena: &Arena) -> Result<Self> {
        let arguments = message.arguments.iter().map(|(name, argument)| {
            Ok(Self { name: arena.string(name)?, ..Self::of_argument(argument, shape, arena)? })
        });
        let (items, item_count) = arena.try_array(arguments)?;
        let text = arena.string(message.key)?;
        Ok(Self { text, items, item_count, ..Self::blank(SUDOKU_VALUE_MESSAGE) })
    }

    fn of_argument(argument: &Argument, shape: &Shape, arena: &Arena) -> Result<Self> {
        let blank = Self::blank;
        let in_cell = |kind, cell| Self { cell: shape.index(cell) as u8, ..blank(kind) };
        let candidate = |kind, Candidate { cell, digit }| Self { digit, ..in_cell(kind, cell) };
        Ok(match *argument {
            Argument::Message(ref message) => Self::of_message(message, shape, arena)?,
            Argument::List(joiner, ref items) => {
                let items = items.iter().map(|item| Self::of_argument(item, shape, arena));
                let (items, item_count) = arena.try_array(items)?;
                let text = arena.string(joiner.name())?;
                Self { text, items, item_count, ..blank(SUDOKU_VALUE_LIST) }
            }
            Argument::Digit(digit) => Self { digit, ..blank(SUDOKU_VALUE_DIGIT) },
            Argument::Count(count) => Self { count, ..blank(SUDOKU_VALUE_COUNT) },
            Argument::Number(count) => Self { count, ..blank(SUDOKU_VALUE_NUMBER) },
            Argument::Cell(cell) => in_cell(SUDOKU_VALUE_CELL, cell),
            Argument::House(house) => Self { house: house.into(), ..blank(SUDOKU_VALUE_HOUSE) },
            Argument::Candidate(found) => candidate(SUDOKU_VALUE_CANDIDATE, found),
            Argument::Node(node) => {
                Self { on: node.on, ..candidate(SUDOKU_VALUE_NODE, node.candidate) }
            }
            Argument::Technique(technique) => {
                Self { technique: technique.id(), ..blank(SUDOKU_VALUE_TECHNIQUE) }
            }
            Argument::Text(ref text) => {
                Self { text: arena.string(text)?, ..blank(SUDOKU_VALUE_TEXT) }
            }
        })
    }
}
