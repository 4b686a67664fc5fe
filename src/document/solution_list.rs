//! A document whose list of solutions is too long to hold.

use super::outcome::Outcome;
use super::puzzle::Document;
use crate::model::Board;
use crate::render::write_line_of;

/// Writes a document with [`Outcome::Listed`], one solution at a time. What it has written may be
/// sent on and cleared between any two calls.
pub struct SolutionList {
    document: Document,
    count: u64,
}

impl SolutionList {
    /// A list for the puzzle of `document`. Nothing is written until it has a solution.
    pub fn new(document: Document) -> Self {
        Self { document, count: 0 }
    }

    /// Adds a solution to `out`.
    pub fn push(&mut self, solution: &Board, out: &mut Vec<u8>) {
        match self.count {
            0 => out.extend(self.halves(true, None).0),
            _ => out.push(b','),
        }
        // Symbols are letters and digits, which need no escaping.
        out.push(b'"');
        write_line_of(solution, self.document.rules.symbols.as_deref(), out);
        out.push(b'"');
        self.count += 1;
    }

    /// Adds the end of the document to `out`.
    pub fn finish(self, complete: bool, error: Option<String>, out: &mut Vec<u8>) {
        let (before, after) = self.halves(complete, error);
        if self.count == 0 {
            out.extend(before);
        }
        out.extend(after);
    }

    /// The text that goes before the solutions, and after them.
    fn halves(&self, complete: bool, error: Option<String>) -> (Vec<u8>, Vec<u8>) {
        // No string can hold this, since its quotes would be escaped there.
        const OPENING: &[u8] = br#","solutions":["#;
        let empty = Outcome::Listed { solutions: Vec::new(), complete, error };
        let mut before = self.document.clone().with(empty).to_string().into_bytes();
        let opening = memchr::memmem::find(&before, OPENING).expect("the list has its key");
        let after = before.split_off(opening + OPENING.len());
        (before, after)
    }
}
