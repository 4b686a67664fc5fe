//! Filling in the sentences of a language.

use std::fmt::{self, Display, Formatter, Write};

use super::arguments::split_argument;
use super::language::Language;
use crate::logic::{Argument, Candidate, Joiner, Message, Node};
use crate::model::House;

impl Language {
    /// `message` in this language, with `symbols` for the digits from 1. If only spaces come before
    /// an argument on its line, they indent all of the argument's lines.
    pub fn display<'a>(&'a self, message: &'a Message, symbols: &'a str) -> impl Display + 'a {
        Worded(self.wording(symbols), message)
    }

    pub(super) fn wording<'a>(&'a self, symbols: &'a str) -> Wording<'a> {
        Wording { language: self, symbols }
    }
}

struct Worded<'a>(Wording<'a>, &'a Message);

impl Display for Worded<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.sentence(self.1.key, &self.1.arguments, f)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Wording<'a> {
    language: &'a Language,
    symbols: &'a str,
}

impl Wording<'_> {
    fn sentence(
        self,
        key: &str,
        arguments: &[(&str, Argument)],
        out: &mut dyn Write,
    ) -> fmt::Result {
        let mut rest = self.language.text(key);
        while let Some((text, name, after)) = split_argument(rest) {
            out.write_str(text)?;
            let before_spaces = text.trim_end_matches(' ');
            let indent = before_spaces.ends_with('\n').then(|| &text[before_spaces.len()..]);
            match (arguments.iter().find(|argument| argument.0 == name), indent) {
                (Some((_, value)), Some(indent)) => {
                    self.argument(value, &mut Indented { indent, out })?
                }
                (Some((_, value)), None) => self.argument(value, out)?,
                (None, _) => write!(out, "{{{name}}}")?,
            }
            rest = after;
        }
        out.write_str(rest)
    }

    pub(super) fn argument(self, argument: &Argument, out: &mut dyn Write) -> fmt::Result {
        let parts =
            |Candidate { cell, digit }| [("cell", cell.into()), ("digit", Argument::Digit(digit))];
        match argument {
            Argument::Digit(digit) => {
                let symbol =
                    digit.checked_sub(1).and_then(|index| self.symbols.chars().nth(index.into()));
                out.write_char(symbol.unwrap_or('?'))
            }
            Argument::Count(count) => {
                out.write_str(self.language.term("count", &count.to_string()))
            }
            Argument::Number(number) => write!(out, "{number}"),
            Argument::Cell(cell) => cell.write_name(out),
            Argument::House(house) => self.house(*house, out),
            Argument::Candidate(candidate) => self.sentence("candidate", &parts(*candidate), out),
            Argument::Node(Node { candidate, on }) => {
                self.sentence(if *on { "node.on" } else { "node.off" }, &parts(*candidate), out)
            }
            Argument::Technique(technique) => out.write_str(self.language.technique(*technique)),
            Argument::Text(text) => out.write_str(text),
            Argument::Message(message) => self.sentence(message.key, &message.arguments, out),
            Argument::List(joiner, items) => match houses_of_a_kind(items) {
                Some((key, numbers)) => {
                    self.sentence(key, &[("numbers", Argument::List(*joiner, numbers))], out)
                }
                None => self.list(*joiner, items, out),
            },
        }
    }

    fn house(self, house: House, out: &mut dyn Write) -> fmt::Result {
        let (key, index) = match house {
            House::Row(index) => ("house.row", index),
            House::Column(index) => ("house.column", index),
            House::Box(index) => ("house.box", index),
            House::Region(index) => ("house.region", index),
            House::DisjointGroup(index) => ("house.disjoint-group", index),
            House::Extra(index) => ("house.extra", index),
            House::Diagonal(0) => ("house.diagonal", 0),
            House::Diagonal(index) => ("house.antidiagonal", index),
        };
        self.sentence(key, &[("number", Argument::Number(usize::from(index) + 1))], out)
    }

    fn list(self, joiner: Joiner, items: &[Argument], out: &mut dyn Write) -> fmt::Result {
        let [between, before_last] = match joiner {
            Joiner::And => ["join.comma", "join.and"],
            Joiner::Or => ["join.comma", "join.or"],
            Joiner::Plus => ["join.plus"; 2],
            Joiner::Clauses => ["join.clauses"; 2],
            Joiner::Sentences => ["join.sentences"; 2],
            Joiner::Lines => ["join.lines"; 2],
            Joiner::Nothing => return items.iter().try_for_each(|item| self.argument(item, out)),
        };
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                let key = if index + 1 == items.len() { before_last } else { between };
                out.write_str(self.language.text(key))?;
            }
            self.argument(item, out)?;
        }
        Ok(())
    }
}

/// If `items` are several rows, or columns, or boxes: the key that names them together, and their numbers.
fn houses_of_a_kind(items: &[Argument]) -> Option<(&'static str, Vec<Argument>)> {
    let key_and_number = |item: &Argument| match *item {
        Argument::House(House::Row(index)) => Some(("houses.rows", index)),
        Argument::House(House::Column(index)) => Some(("houses.columns", index)),
        Argument::House(House::Box(index)) => Some(("houses.boxes", index)),
        _ => None,
    };
    let (key, _) = key_and_number(items.get(1)?)?;
    let number = |item| {
        let (_, index) = key_and_number(item).filter(|&(own, _)| own == key)?;
        Some(Argument::Number(usize::from(index) + 1))
    };
    Some((key, items.iter().map(number).collect::<Option<_>>()?))
}

/// Writes `indent` after each line break.
struct Indented<'a> {
    indent: &'a str,
    out: &'a mut dyn Write,
}

impl Write for Indented<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.split_inclusive('\n').try_for_each(|line| {
            self.out.write_str(line)?;
            self.out.write_str(if line.ends_with('\n') { self.indent } else { "" })
        })
    }
}
