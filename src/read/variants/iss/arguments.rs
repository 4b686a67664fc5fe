//! The arguments of an item of ISS's text.

use std::str::{FromStr, Split};

use crate::model::{Cell, Direction};

/// What is wrong with an item.
pub(super) type Fault = String;

pub(super) struct Arguments<'a> {
    words: Split<'a, char>,
    size: usize,
}

impl<'a> Iterator for Arguments<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.words.next()
    }
}

impl<'a> Arguments<'a> {
    /// The name of `item`, and its arguments on a board of this size.
    pub fn of(item: &'a str, size: usize) -> (&'a str, Self) {
        let mut words = item.split('~');
        (words.next().unwrap_or_default(), Self { words, size })
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.words.clone().next()
    }

    pub fn word(&mut self) -> Result<&'a str, Fault> {
        self.next().ok_or_else(|| "it has too few arguments".into())
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, Fault> {
        number(self.word()?)
    }

    pub fn cell(&mut self) -> Result<Cell, Fault> {
        cell(self.word()?, self.size)
    }

    /// All the rest, as cells.
    pub fn cells(&mut self) -> Result<Vec<Cell>, Fault> {
        let size = self.size;
        self.map(|word| cell(word, size)).collect()
    }

    /// A row such as `R3` or a column such as `C3`: each of its ends, with the way in from there.
    pub fn line(&mut self) -> Result<[(Cell, Direction); 2], Fault> {
        use Direction::{Down, Left, Right, Up};
        let word = self.word()?;
        let last = self.size - 1;
        match (word.as_bytes(), word.bytes().last().and_then(|digit| index(digit, self.size))) {
            ([b'R' | b'r', _], Some(row)) => {
                Ok([(Cell::at(row, 0), Right), (Cell::at(row, last), Left)])
            }
            ([b'C' | b'c', _], Some(column)) => {
                Ok([(Cell::at(0, column), Down), (Cell::at(last, column), Up)])
            }
            _ => Err(format!("\"{word}\" is not a row or a column of the board")),
        }
    }
}

pub(super) fn number<T: FromStr>(word: &str) -> Result<T, Fault> {
    word.parse().map_err(|_| format!("\"{word}\" is not a number that it can take"))
}

/// A cell such as `R1Ca`, whose row and column are one character each.
pub(super) fn cell(word: &str, size: usize) -> Result<Cell, Fault> {
    match *word.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => index(row, size).zip(index(column, size)),
        _ => None,
    }
    .map(|(row, column)| Cell::at(row, column))
    .ok_or_else(|| format!("\"{word}\" is not a cell of the {size}x{size} board"))
}

fn index(digit: u8, size: usize) -> Option<usize> {
    (char::from(digit).to_digit(36)? as usize).checked_sub(1).filter(|&index| index < size)
}
