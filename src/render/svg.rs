//! A board as an SVG picture.
//!
//! It uses attributes alone, with no style sheet or ids, so that any number of them can stand in
//! one page. Baselines are placed by hand, since renderers differ on `dominant-baseline`.

use std::fmt::{self, Display, Write};

use super::board::{Board, Content, digits_in};

/// The side of a cell. The board's top left corner is the origin.
pub(super) const CELL: usize = 60;
pub(super) const MARGIN: usize = 12;
pub(super) const RED: &str = "#ffb0a8";

pub(super) fn write(board: &Board, out: &mut dyn Write) -> fmt::Result {
    open(board, [MARGIN; 4], out)?;
    for cell in board.cells().filter(|&cell| board.on_diagonal(cell)) {
        tint(board, cell, "#e2e2e2", out)?;
    }
    for cell in board.cells().filter(|cell| board.flagged.contains(cell)) {
        tint(board, cell, RED, out)?;
    }
    write_lines(board, out)?;
    write_contents(board, out)?;
    out.write_str("</svg>\n")
}

impl Board<'_> {
    /// The width and height of its picture, in pixels.
    pub fn picture_size(&self) -> (usize, usize) {
        let side = self.size * CELL + 2 * MARGIN;
        (side, side + self.title_height())
    }

    fn title_height(&self) -> usize {
        self.title.map_or(0, |_| 3 * self.title_font() / 2)
    }

    /// It grows with the board, since a page scales every board to the same width.
    fn title_font(&self) -> usize {
        (4 * self.size).max(20)
    }
}

/// The opening tag, the paper and the title. The margins go clockwise from the top.
pub(super) fn open(board: &Board, margins: [usize; 4], out: &mut dyn Write) -> fmt::Result {
    let [top, right, bottom, left] = margins;
    let (side, above) = (board.size * CELL, top + board.title_height());
    let (width, height) = (left + side + right, above + side + bottom);
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"-{left} -{above} {width} {height}\" role=\"img\" \
         font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n\
         <title>{}</title>\n\
         <rect x=\"-{left}\" y=\"-{above}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>",
        Escaped(board.title.unwrap_or("Sudoku"))
    )?;
    let Some(title) = board.title else { return Ok(()) };
    // A long title shrinks to fit. Letters are about 0.6 of the font's size wide; most others, 1.
    let tenths: usize = title.chars().map(|letter| if letter < '\u{1100}' { 6 } else { 10 }).sum();
    let font = (10 * side / tenths.max(1)).clamp(6, board.title_font());
    writeln!(
        out,
        r#"<text x="{}" y="-{}" font-size="{font}">{}</text>"#,
        side / 2,
        top + board.title_font() / 4,
        Escaped(title)
    )
}

pub(super) fn tint(board: &Board, cell: usize, color: &str, out: &mut dyn Write) -> fmt::Result {
    let (x, y) = corner(board, cell);
    writeln!(out, r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{color}"/>"#)
}

/// Thin lines between cells, and thick ones between regions.
pub(super) fn write_lines(board: &Board, out: &mut dyn Write) -> fmt::Result {
    let (size, side) = (board.size, board.size * CELL);
    out.write_str(r##"<path fill="none" stroke="#777" d=""##)?;
    for at in (1..size).map(|line| line * CELL) {
        write!(out, "M{at} 0v{side}M0 {at}h{side}")?;
    }
    out.write_str("\"/>\n")?;
    out.write_str(
        r##"<path fill="none" stroke="#000" stroke-width="4" stroke-linecap="square" d=""##,
    )?;
    for line in 0..=size {
        for (start, length) in runs(size, |row| board.wall_left(row, line)) {
            write!(out, "M{} {}v{}", line * CELL, start * CELL, length * CELL)?;
        }
        for (start, length) in runs(size, |column| board.wall_above(line, column)) {
            write!(out, "M{} {}h{}", start * CELL, line * CELL, length * CELL)?;
        }
    }
    out.write_str("\"/>\n")
}

/// The start and length of each unbroken stretch of wall along one line.
fn runs(size: usize, wall: impl Fn(usize) -> bool + Copy) -> impl Iterator<Item = (usize, usize)> {
    let starts = (0..size).filter(move |&at| wall(at) && (at == 0 || !wall(at - 1)));
    starts.map(move |start| (start, (start..size).take_while(|&at| wall(at)).count()))
}

/// Givens are bold as well as black, so that they stand apart in grey print too.
pub(super) fn write_contents(board: &Board, out: &mut dyn Write) -> fmt::Result {
    out.write_str("<g font-size=\"38\">\n")?;
    for cell in board.cells() {
        let (symbol, ink) = match board.content(cell) {
            Content::Given(symbol) => (symbol, r#"font-weight="bold""#),
            Content::Entry(symbol) => (symbol, r##"fill="#1f5fbf""##),
            Content::Blank => continue,
            Content::Candidates(set) => {
                digits_in(set).try_for_each(|digit| write_candidate(board, cell, digit, out))?;
                continue;
            }
        };
        write_symbol(board, cell, symbol, ink, out)?;
    }
    out.write_str("</g>\n")
}

/// Symbols are letters and digits, so they need no escaping.
pub(super) fn write_symbol(
    board: &Board,
    cell: usize,
    symbol: char,
    ink: &str,
    out: &mut dyn Write,
) -> fmt::Result {
    let (x, y) = corner(board, cell);
    writeln!(out, r#"<text x="{}" y="{}" {ink}>{symbol}</text>"#, x + CELL / 2, y + 44)
}

fn write_candidate(board: &Board, cell: usize, digit: u8, out: &mut dyn Write) -> fmt::Result {
    let (x, y) = candidate_center(board, cell, digit);
    writeln!(out, r##"<text x="{x}" y="{}" font-size="14" fill="#333">{digit}</text>"##, y + 5)
}

/// Candidates stand in their cell as on a telephone's keypad.
pub(super) fn candidate_center(board: &Board, cell: usize, digit: u8) -> (usize, usize) {
    let ((x, y), place) = (corner(board, cell), usize::from(digit) - 1);
    (x + 12 + place % 3 * 18, y + 12 + place / 3 * 18)
}

fn corner(board: &Board, cell: usize) -> (usize, usize) {
    (cell % board.size * CELL, cell / board.size * CELL)
}

/// Text that stays text in XML and HTML, inside an element or a quoted attribute.
#[derive(Clone, Copy, Debug)]
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' | '<' | '>' | '"' | '\'' => write!(out, "&#{};", u32::from(character)),
            // XML 1.0 cannot hold most of these, even as references.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => out.write_char(' '),
            _ => out.write_char(character),
        })
    }
}
