//! Constraints that are drawn on whole cells: cages, regions, and shapes behind a digit.

use std::mem::discriminant;

use super::decoration::{Decoration, Layer};
use crate::model::{Cell, Constraint, Direction, House, Result, digit_bit};
use crate::render::color::Color;
use crate::render::drawing::{Anchor, Cap, Element, Font, Rectangle, Stroke, Weight};
use crate::render::geometry::{Padding, center, corner, square};
use crate::render::legend::Swatch;
use crate::render::outline::{border, pieces, polyline};
use crate::render::vector::Vector;

const CAGE: Stroke = Stroke { dashes: Some([4, 3]), ..Stroke::solid(Color::Cage, 1.2) };
const REGION: Stroke = Stroke::solid(Color::Arrow, 1.5);
const LABEL: Font =
    Font { weight: Weight::Bold, anchor: Anchor::Start, ..Font::centered(13, Color::Ink) };
/// A page has smaller cells than a screen.
const BOOK_LABEL: Font = Font { size: 17, ..LABEL };

impl Decoration<'_> {
    /// Sudoku X has them shaded. Among other rules, which may shade cells too, they are lines.
    pub(super) fn diagonals(&mut self, diagonals: &[House]) -> Result<()> {
        let shape = self.board.shape;
        let size = shape.size();
        for &diagonal in diagonals {
            if shape.constraints() == [Constraint::Diagonals] {
                self.shade(shape.cells_of(diagonal), Color::Shading);
                continue;
            }
            let top = if diagonal == House::Diagonal(0) { 0 } else { size };
            let segments = polyline([corner(0, top), corner(size, size - top)]);
            let stroke = Stroke::solid(Color::Diagonal, 2.0);
            self.add(Layer::ThinLines, [Element::Path { segments, stroke }])?;
        }
        Ok(())
    }

    pub(super) fn cage(&mut self, cells: &[Cell], sum: Option<u16>) -> Result<()> {
        let letter = self.letter_unless(pieces(cells).len() == 1)?;
        self.outline(cells, CAGE, &letter, sum)
    }

    pub(super) fn extra_region(&mut self, constraint: &Constraint, cells: &[Cell]) -> Result<()> {
        let is_only_one = self.of_kind(constraint).count() == 1;
        let letter = self.letter_unless(is_only_one || pieces(cells).len() == 1)?;
        self.shade(cells.iter().copied(), Color::Shading);
        self.outline(cells, REGION, &letter, None)?;
        self.caption(constraint, Some(Swatch::cell(Color::Shading)))
    }

    pub(super) fn clones(
        &mut self,
        constraint: &Constraint,
        cells: &[Cell],
        copy: &[Cell],
    ) -> Result<()> {
        let is_plain = self.of_kind(constraint).count() == 1 && pieces(cells).len() == 1;
        let letter = self.letter_unless(is_plain)?;
        for area in [cells, copy] {
            self.shade(area.iter().copied(), Color::Clone);
            self.outline(area, REGION, &letter, None)?;
        }
        self.caption(constraint, Some(Swatch::cell(Color::Clone)))?;
        // A reader takes a copy to be shifted, and neither turned nor mirrored.
        let shift = |place: usize| {
            let [from, to] = [cells[place], copy[place]].map(center);
            (to.x - from.x, to.y - from.y)
        };
        if (1..cells.len()).all(|place| shift(place) == shift(0)) {
            Ok(())
        } else {
            self.state(constraint)
        }
    }

    pub(super) fn odd(&mut self, constraint: &Constraint, cells: &[Cell]) -> Result<()> {
        let fill = Some(Color::Parity);
        let disc = |&cell| Element::Circle { center: center(cell), radius: 25, fill, stroke: None };
        self.add(Layer::Backdrop, cells.iter().map(disc))?;
        self.caption(constraint, Some(Swatch::Disc { fill, stroke: None }))
    }

    pub(super) fn even(&mut self, constraint: &Constraint, cells: &[Cell]) -> Result<()> {
        let block = |&cell| Element::Rectangle { area: square(cell, 7), fill: Color::Parity };
        self.add(Layer::Backdrop, cells.iter().map(block))?;
        self.caption(constraint, Some(Swatch::cell(Color::Parity)))
    }

    pub(super) fn pencil_marks(
        &mut self,
        constraint: &Constraint,
        cells: &[Cell],
        digits: &[u8],
    ) -> Result<()> {
        let set = digits.iter().fold(0, |set, &digit| set | digit_bit(digit));
        let mut is_blank = false;
        for &cell in cells {
            let allowed = self.cell(cell).allowed.get_or_insert(set);
            *allowed &= set;
            is_blank |= *allowed == 0;
        }
        // Other pencil marks take the place of these.
        if is_blank || self.board.marks.is_some() {
            self.state(constraint)
        } else {
            self.caption(constraint, None)
        }
    }

    /// A chevron towards each neighbour that the rule compares, which points at the smaller digit.
    pub(super) fn extremes(&mut self, constraint: &Constraint, cells: &[Cell]) -> Result<()> {
        let alike: Vec<Cell> =
            self.of_kind(constraint).filter_map(Constraint::cells).flatten().copied().collect();
        let [tip, ends] = if matches!(constraint, Constraint::Maximum { .. }) {
            [26.0, 21.0]
        } else {
            [21.0, 26.0]
        };
        let stroke = Stroke { cap: Cap::Round, ..Stroke::solid(Color::Cage, 1.5) };
        self.shade(cells.iter().copied(), Color::Shading);
        self.padding.widen(Padding::MARKERS);
        let size = self.board.size;
        for &cell in cells {
            let sides = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
            let neighbours = sides.into_iter().filter_map(|side| side.line(cell, size).nth(1));
            let chevrons = neighbours.filter(|other| !alike.contains(other)).map(|other| {
                let point = |(ahead, aside)| {
                    Vector::from(center(cell)).toward(center(other).into(), ahead, aside)
                };
                Element::Path {
                    segments: polyline([(ends, -7.0), (tip, 0.0), (ends, 7.0)].map(point)),
                    stroke,
                }
            });
            self.add(Layer::Outlines, chevrons)?;
        }
        Ok(())
    }

    fn of_kind<'s>(&'s self, kind: &'s Constraint) -> impl Iterator<Item = &'s Constraint> {
        let constraints = self.board.shape.constraints().iter();
        constraints.filter(move |&other| discriminant(other) == discriminant(kind))
    }

    /// A new name for an area, from `a` to `z`, then `aa` and so on, unless it `is_clear` without.
    fn letter_unless(&mut self, is_clear: bool) -> Result<String> {
        if is_clear {
            return Ok(String::new());
        }
        self.say("caption.letters", [])?;
        self.letters += 1;
        let places =
            std::iter::successors(Some(self.letters - 1), |rest| (rest / 26).checked_sub(1));
        let letters: Vec<char> =
            places.map(|place| char::from(b'a' + (place % 26) as u8)).collect();
        Ok(letters.iter().rev().collect())
    }

    /// A line round `cells`, inside any earlier ones, with the `letter` on each piece and the `sum`
    /// on the first.
    fn outline(
        &mut self,
        cells: &[Cell],
        stroke: Stroke,
        letter: &str,
        sum: Option<u16>,
    ) -> Result<()> {
        let depth = cells.iter().map(|&cell| self.cell(cell).outlines).max().unwrap_or(0);
        cells.iter().for_each(|&cell| self.cell(cell).outlines = depth + 1);
        let segments = border(cells, 5 + 3 * (depth % 3));
        self.add(Layer::Outlines, [Element::Path { segments, stroke }])?;
        self.padding.widen(Padding::MARKERS);

        let mut sum = sum.map(|sum| sum.to_string());
        for piece in pieces(cells) {
            // In a cell that cages share, a sum could belong to either.
            let doubt =
                |cell: &&Cell| (self.cells[cell].cages.max(1), self.cells[cell].label_width);
            let cell = *piece.iter().min_by_key(doubt).expect("a piece has a cell");
            self.label(cell, format!("{}{letter}", sum.take().unwrap_or_default()))?;
        }
        Ok(())
    }

    fn label(&mut self, cell: Cell, text: String) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        let font = if self.board.is_monochrome { BOOK_LABEL } else { LABEL };
        let width = font.width(&text) + 2;
        let taken = &mut self.cell(cell).label_width;
        let corner = square(cell, 3).corner.offset(std::mem::replace(taken, *taken + width + 3), 0);
        let area = Rectangle { corner, width, height: font.size - 1 };
        self.padding.widen(Padding::LABELS);
        self.add(Layer::Clues, [Element::Rectangle { area, fill: Color::Paper }])?;
        self.add_text(corner.offset(1, (font.size + 1) / 2), text, font)
    }
}
