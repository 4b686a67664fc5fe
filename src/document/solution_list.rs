//! A document whose list of solutions is too long to hold.

use super::outcome::Outcome;
use crate::model::Board;
use crate::render::write_line_of;

/// Adds [`Outcome::Listed`] to a JSON object, one solution at a time. What it has written may be
/// sent on and cleared between any two calls.
pub struct SolutionList<'a> {
    object: Vec<u8>,
    symbols: Option<&'a str>,
    count: u64,
}

impl<'a> SolutionList<'a> {
    /// A list to add to `object`, which is the text of a [`Document`](super::Document) in these
    /// `symbols`. Nothing is written until it has a solution.
    pub fn new(object: Vec<u8>, symbols: Option<&'a str>) -> Self {
        Self { object, symbols, count: 0 }
    }

    /// Adds a solution to `out`.
    pub fn push(&mut self, solution: &Board, out: &mut Vec<u8>) {
        match self.count {
            0 => self.open(out),
            _ => out.push(b','),
        }
        // Symbols are letters and digits, which need no escaping.
        out.push(b'"');
        write_line_of(solution, self.symbols, out);
        out.push(b'"');
        self.count += 1;
    }

    /// Adds the end of the document to `out`.
    pub fn finish(self, complete: bool, error: Option<String>, out: &mut Vec<u8>) {
        if self.count == 0 {
            self.open(out);
        }
        let empty = Outcome::Listed { solutions: Vec::new(), complete, error };
        let empty = serde_json::to_vec(&empty).expect("an outcome is plain data");
        out.extend_from_slice(&empty["{".len() + OPENING.len()..]);
    }

    fn open(&self, out: &mut Vec<u8>) {
        let members = self.object.trim_ascii_end().strip_suffix(b"}").unwrap_or(&self.object);
        out.extend([members, b",", OPENING].concat());
    }
}

const OPENING: &[u8] = br#""solutions":["#;
