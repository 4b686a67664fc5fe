//! JSON objects whose keys keep their order, written as they are made.

use serde::Serialize;
use sudoku::shape;

use crate::puzzle::Board;

/// An object in the making. Dropping it closes it.
pub struct Object<'a> {
    out: &'a mut Vec<u8>,
    symbols: Option<&'a str>,
    is_empty: bool,
    end: &'static [u8],
}

impl<'a> Object<'a> {
    /// An object on a line of its own, whose boards are written in `symbols`.
    pub fn line(out: &'a mut Vec<u8>, symbols: Option<&'a str>) -> Self {
        out.push(b'{');
        Self { out, symbols, is_empty: true, end: b"}\n" }
    }

    /// More keys for an object that was [left open](Self::open_list), after its list.
    pub fn after_list(out: &'a mut Vec<u8>) -> Self {
        out.push(b']');
        Self { out, symbols: None, is_empty: false, end: b"}\n" }
    }

    pub fn field(&mut self, key: &str, value: impl Serialize) -> &mut Self {
        self.key(key);
        serde_json::to_writer(&mut *self.out, &value).expect("memory takes any value");
        self
    }

    /// A field that is left out if it has no value.
    pub fn optional(&mut self, key: &str, value: Option<impl Serialize>) -> &mut Self {
        if let Some(value) = value { self.field(key, value) } else { self }
    }

    pub fn board(&mut self, key: &str, board: &Board) -> &mut Self {
        self.key(key);
        write_board(board, self.symbols, self.out);
        self
    }

    /// The puzzle, and all that the reader needs to take it back.
    pub fn puzzle(&mut self, board: &Board) -> &mut Self {
        let (shape, symbols) = (board.shape(), self.symbols);
        self.board("puzzle", board);
        if let Board::Shaped(_) = board {
            let labels = shape.regions().iter().map(|region| shape::symbol(region + 1));
            match shape.box_size() {
                Some((width, height)) => self.field("box", format!("{width}x{height}")),
                None => self.field("regions", labels.collect::<String>()),
            };
        }
        self.optional("diagonal", shape.has_diagonals().then_some(true))
            .optional("symbols", symbols)
    }

    /// A list of objects, each filled in by `describe`.
    pub fn objects<T>(
        &mut self,
        key: &str,
        items: impl IntoIterator<Item = T>,
        describe: impl Fn(T, &mut Object),
    ) -> &mut Self {
        self.key(key);
        self.out.push(b'[');
        for (index, item) in items.into_iter().enumerate() {
            self.out.extend_from_slice(if index == 0 { b"{" } else { b",{" });
            describe(item, &mut Object { out: self.out, symbols: None, is_empty: true, end: b"}" });
        }
        self.out.push(b']');
        self
    }

    /// Starts a list that is too long to hold, and leaves it and the object open.
    pub fn open_list(&mut self, key: &str) {
        self.key(key);
        self.end = b"[";
    }

    fn key(&mut self, key: &str) {
        let start: &[u8] = if std::mem::take(&mut self.is_empty) { b"\"" } else { b",\"" };
        [start, key.as_bytes(), b"\":"].iter().for_each(|part| self.out.extend_from_slice(part));
    }
}

impl Drop for Object<'_> {
    fn drop(&mut self) {
        self.out.extend_from_slice(self.end);
    }
}

/// A board as a string. Its symbols are letters and digits, which need no escaping.
pub fn write_board(board: &Board, symbols: Option<&str>, out: &mut Vec<u8>) {
    out.push(b'"');
    board.write_line(symbols, out);
    out.push(b'"');
}
