//! A sentence that is only worded if it is shown.

use std::fmt::{self, Display};

use sudoku::logic::{Argument, Message};
use sudoku::words::Language;

pub struct Sentence<'a, const N: usize, T> {
    pub language: &'a Language,
    pub key: &'static str,
    pub arguments: [(&'static str, T); N],
}

impl<const N: usize, T: Display> Display for Sentence<'_, N, T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let texts = self.arguments.iter();
        let arguments = texts.map(|(name, value)| (*name, Argument::Text(value.to_string())));
        let message = Message { key: self.key, arguments: arguments.collect() };
        self.language.display(&message, "").fmt(out)
    }
}
