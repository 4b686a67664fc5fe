//! A table's header, which names the puzzle's column.

use super::line::{Line, Span, is_quote, is_space};
use super::names::{Role, role_of_name};

/// Tables have fewer columns, so a line with more is searched no further.
const MOST_COLUMNS: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Header {
    /// A space stands for any run of white space.
    delimiter: u8,
    column: usize,
    columns: usize,
    /// It names a solution too, or a line has had a puzzle in the column: so it is no title that
    /// happens to name one.
    pub(super) is_proven: bool,
}

impl Header {
    pub(super) fn of(line: &Line) -> Option<Self> {
        let delimiter = *b",;\t| ".iter().find(|byte| line.text.trim_ascii().contains(byte))?;
        let mut header = Self { delimiter, column: 0, columns: 0, is_proven: false };
        let roles: Vec<_> =
            header.fields(line).map(|name| role_of_name(&line.text[name])).collect();
        let (column, &role) = roles.iter().enumerate().min_by_key(|&(_, role)| role)?;
        (header.column, header.columns) = (column, roles.len());
        let names_both = roles.contains(&Role::Solution);
        header.is_proven = names_both && delimiter != b' ' && role == Role::Puzzle;
        // Words parted by spaces are a title, unless they name both columns.
        (role < Role::Unknown && (delimiter != b' ' || names_both)).then_some(header)
    }

    fn fields(&self, line: &Line) -> impl Iterator<Item = Span> {
        let (delimiter, mut is_quoted) = (self.delimiter, false);
        let parts = move |byte| {
            is_quoted ^= byte == b'"';
            !is_quoted && (byte == delimiter || delimiter == b' ' && is_space(byte))
        };
        line.split(line.all(), parts)
            .filter(move |field| delimiter != b' ' || !field.is_empty())
            .map(|field| line.trim_by(field, |byte| is_space(byte) || is_quote(byte)))
            .take(MOST_COLUMNS)
    }

    /// What `line` has in the puzzle's column, if it is a line of this table.
    pub(super) fn puzzle_in(&self, line: &Line) -> Option<Span> {
        let count = self.fields(line).count();
        let field = self.fields(line).nth(self.column).unwrap_or(line.text.len()..line.text.len());
        (count > 1).then_some(field)
    }

    /// Whether `line` has more columns or fewer, so that the puzzle may have moved.
    pub(super) fn is_shifted(&self, line: &Line) -> bool {
        self.may_shift() && self.fields(line).count() != self.columns
    }

    #[inline]
    pub(super) fn may_shift(&self) -> bool {
        self.column > 0
    }

    /// Whether `line` is a record of the table, and no empty row, note or repeated header.
    pub(super) fn is_record(&self, line: &Line) -> bool {
        let mut fields = self.fields(line).filter(|field| !field.is_empty());
        self.is_proven
            && self.fields(line).count() == self.columns
            && fields.next().is_some_and(|first| line.text[first].iter().any(u8::is_ascii_digit))
            && (self.column > 0 || self.puzzle_in(line).is_some_and(|field| field.is_empty()))
            && Self::of(line).is_none()
    }

    /// The bytes from the puzzle's column on, where that is quickly and surely found.
    #[inline]
    pub(super) fn skip_to_puzzle<'a>(&self, bytes: &'a [u8]) -> Option<&'a [u8]> {
        let mut rest = bytes;
        for _ in 0..self.column {
            let end = rest.iter().position(|&byte| {
                byte == self.delimiter || byte == b'"' || byte == b'#' || !byte.is_ascii()
            })?;
            rest = rest[end..].strip_prefix(&[self.delimiter])?;
        }
        let is_sure = self.is_proven && (self.column == 0 || self.delimiter != b' ');
        (is_sure && !bytes.starts_with(b"//")).then_some(rest)
    }
}
