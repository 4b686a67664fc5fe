//! A step as an SVG picture, with its words below the board.

use std::fmt::{self, Write};

use super::{Lesson, Reveal, Role};
use crate::Cell;
use crate::logic::{Candidate, Link};
use crate::render::svg::{self, CELL, Escaped, MARGIN, RED};

const SIDE: usize = 9 * CELL;
/// Room above and to the left, for the names of the rows and columns.
const LABELS: usize = 30;
const HEADING_HEIGHT: usize = 40;
const LINE_HEIGHT: usize = 22;
/// As many characters as fit below the board in a wide font.
const TEXT_WIDTH: usize = 66;
const RADIUS: usize = 8;

const GREEN: &str = "#7fdc8c";
const LINK_COLOR: &str = "#c2410c";

impl Lesson<'_> {
    /// The width and height of its picture, in pixels.
    pub fn picture_size(&self) -> (usize, usize) {
        (LABELS + SIDE + MARGIN, LABELS + SIDE + self.caption_height())
    }

    fn caption_height(&self) -> usize {
        let mut lines = 0;
        let count = &mut |_, _: &str| {
            lines += 1;
            Ok(())
        };
        self.wrap(TEXT_WIDTH, count).expect("counting cannot fail");
        HEADING_HEIGHT + lines * LINE_HEIGHT + MARGIN
    }
}

pub(super) fn write(lesson: &Lesson, out: &mut dyn Write) -> fmt::Result {
    let board = &lesson.board;
    svg::open(board, [LABELS, MARGIN, lesson.caption_height(), LABELS], out)?;
    for cell in Cell::all() {
        let color = match () {
            () if lesson.placed_in(cell).is_some() => "#d3f3d7",
            () if lesson.in_pattern(cell) => "#ffe9a0",
            () if lesson.in_house(cell) => "#e6effc",
            () => continue,
        };
        svg::tint(board, cell.index(), color, out)?;
    }
    svg::write_lines(board, out)?;
    write_labels(out)?;
    if lesson.reveal > Reveal::Where {
        lesson.step.links.iter().try_for_each(|link| write_link(lesson, link, out))?;
    }
    Cell::all().try_for_each(|cell| write_roles(lesson, cell, out))?;
    svg::write_contents(board, out)?;
    write_caption(lesson, out)?;
    out.write_str("</svg>\n")
}

fn write_labels(out: &mut dyn Write) -> fmt::Result {
    out.write_str("<g font-size=\"14\" fill=\"#666\">\n")?;
    for number in 1..=9 {
        let middle = number * CELL - CELL / 2;
        write!(out, r#"<text x="{middle}" y="-10">c{number}</text>"#)?;
        writeln!(out, r#"<text x="-16" y="{}">r{number}</text>"#, middle + 5)?;
    }
    out.write_str("</g>\n")
}

/// A disc behind each candidate that plays a part or, without pencil marks, the placed digit.
fn write_roles(lesson: &Lesson, cell: Cell, out: &mut dyn Write) -> fmt::Result {
    if lesson.board.marks.is_none() {
        let Some(digit) = lesson.placed_in(cell) else { return Ok(()) };
        let ink = r##"font-size="38" font-weight="bold" fill="#15803d""##;
        let symbol = char::from(b'0' + digit);
        return svg::write_symbol(&lesson.board, cell.index(), symbol, ink, out);
    }
    for digit in (1..=9).filter(|_| lesson.step.grid[cell] == 0) {
        let Some(role) = lesson.role(cell, digit) else { continue };
        let (fill, outline) = match role {
            Role::Placed => (GREEN, "#15803d"),
            Role::Eliminated => (RED, "#c01818"),
            Role::Pattern => (GREEN, "none"),
            Role::Excluded => ("#a9cdfb", "none"),
        };
        let (x, y) = svg::candidate_center(&lesson.board, cell.index(), digit);
        writeln!(
            out,
            r#"<circle cx="{x}" cy="{y}" r="{RADIUS}" fill="{fill}" stroke="{outline}"/>"#
        )?;
        // Struck through, for those who cannot tell red from green.
        if role == Role::Eliminated {
            writeln!(out, r#"<path d="M{} {}l12-12" stroke="{outline}"/>"#, x - 6, y + 6)?;
        }
    }
    Ok(())
}

/// An arrow, bent so that it does not run over the other candidates of a row or column.
fn write_link(lesson: &Lesson, link: &Link, out: &mut dyn Write) -> fmt::Result {
    let (from, to) = (link.from.candidate, link.to.candidate);
    // Within a cell there is no room, and the discs tell the story.
    if from.cell == to.cell {
        return Ok(());
    }
    let center = |Candidate { cell, digit }| {
        let (x, y) = svg::candidate_center(&lesson.board, cell.index(), digit);
        Point(x as f32, y as f32)
    };
    let (from, to, radius) = (center(from), center(to), RADIUS as f32);
    let length = from.distance(to);
    let bend = from.toward(to, length / 2.0, (length / 7.0).min(22.0));
    let (start, tip) = (from.toward(bend, radius, 0.0), to.toward(bend, radius, 0.0));
    let [left, base, right] = [-4.0, 0.0, 4.0].map(|aside| to.toward(bend, radius + 9.0, aside));
    let dashes = if link.to.on { "" } else { r#" stroke-dasharray="5 4""# };
    writeln!(
        out,
        "<path d=\"M{start}Q{bend} {base}\" fill=\"none\" stroke=\"{LINK_COLOR}\" \
         stroke-width=\"1.6\"{dashes}/><path d=\"M{tip}L{left} {right}z\" fill=\"{LINK_COLOR}\"/>"
    )
}

fn write_caption(lesson: &Lesson, out: &mut dyn Write) -> fmt::Result {
    let top = SIDE + HEADING_HEIGHT;
    out.write_str("<g text-anchor=\"start\" font-size=\"16\">\n")?;
    let heading = lesson.heading();
    writeln!(out, r#"<text y="{}" font-size="20" font-weight="bold">{heading}</text>"#, top - 4)?;
    let mut y = top;
    lesson.wrap(TEXT_WIDTH, &mut |indent, line| {
        y += LINE_HEIGHT;
        writeln!(out, r#"<text x="{}" y="{y}">{}</text>"#, 8 * indent, Escaped(line))
    })?;
    out.write_str("</g>\n")
}

/// Only operations that IEEE 754 rounds exactly are used, so that all CPUs draw alike.
#[derive(Clone, Copy)]
struct Point(f32, f32);

impl Point {
    fn distance(self, other: Self) -> f32 {
        let (across, down) = (other.0 - self.0, other.1 - self.1);
        (across * across + down * down).sqrt()
    }

    /// The point so far `ahead` on the way to `goal`, and so far `aside` to the right.
    fn toward(self, goal: Self, ahead: f32, aside: f32) -> Self {
        let length = self.distance(goal);
        let (x, y) = ((goal.0 - self.0) / length, (goal.1 - self.1) / length);
        Self(self.0 + x * ahead - y * aside, self.1 + y * ahead + x * aside)
    }
}

/// In whole pixels, which keeps the code that prints fractions out of the library.
impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", (self.0 + 0.5) as i32, (self.1 + 0.5) as i32)
    }
}
