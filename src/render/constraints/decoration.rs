//! What the constraints of a shape add to its picture.

use std::collections::BTreeMap;

use crate::logic::Argument;
use crate::memory;
use crate::model::{Cell, Constraint, Digits, Result};
use crate::render::board::Board;
use crate::render::color::Color;
use crate::render::drawing::{Element, Font, Point, Stroke};
use crate::render::geometry::{Padding, baseline};
use crate::render::legend::{Entry, Swatch};

/// From the lowest up, so that nothing hides a thing smaller than itself.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Backdrop,
    ThickLines,
    Lines,
    ThinLines,
    Outlines,
    /// Over the borders of the cells.
    Clues,
}

pub(in crate::render) struct Decoration<'a> {
    pub(super) board: &'a Board<'a>,
    /// Drawn in this order over the colours of the cells, but under their borders.
    pub(in crate::render) layers: [Vec<Element>; Layer::Clues as usize],
    /// Drawn over the borders.
    pub(in crate::render) clues: Vec<Element>,
    pub(in crate::render) legend: Vec<Entry>,
    /// The room that outside clues take on the left, top, right and bottom.
    pub(in crate::render) margins: [i32; 4],
    /// What pencil marks must keep clear of.
    pub(in crate::render) padding: Padding,
    pub(super) cells: BTreeMap<Cell, CellDecoration>,
    /// How many lines cross, or markers lie on, the point between two or four cells.
    crossings: BTreeMap<Point, i32>,
    markers: BTreeMap<Point, i32>,
    /// The centres of the outside clues.
    pub(super) outside: Vec<Point>,
    /// How many areas have been given a letter.
    pub(super) letters: usize,
}

#[derive(Default)]
pub(super) struct CellDecoration {
    shades: Vec<Color>,
    /// The only digits that it may hold.
    pub(super) allowed: Option<Digits>,
    /// The colours of the plain lines through it.
    pub(super) lines: Vec<Color>,
    /// How many cages it is in.
    pub(super) cages: usize,
    /// How many outlines, one inside another, may run through it.
    pub(super) outlines: i32,
    /// How much of its top edge labels take.
    pub(super) label_width: i32,
}

impl<'a> Decoration<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self {
            board,
            layers: Default::default(),
            clues: Vec::new(),
            legend: Vec::new(),
            margins: [0; 4],
            padding: Padding::PLAIN,
            cells: BTreeMap::new(),
            crossings: BTreeMap::new(),
            markers: BTreeMap::new(),
            outside: Vec::new(),
            letters: 0,
        }
    }

    pub(in crate::render) fn shades(&self, cell: Cell) -> &[Color] {
        self.cells.get(&cell).map_or(&[], |own| &own.shades)
    }

    /// The digits to show in a blank cell, if a constraint lists them.
    pub(in crate::render) fn allowed_digits(&self, cell: Cell) -> Digits {
        self.cells.get(&cell).and_then(|own| own.allowed).unwrap_or(0)
    }

    pub(super) fn cell(&mut self, cell: Cell) -> &mut CellDecoration {
        self.cells.entry(cell).or_default()
    }

    pub(super) fn shade(&mut self, cells: impl IntoIterator<Item = Cell>, color: Color) {
        for cell in cells {
            let shades = &mut self.cell(cell).shades;
            if !shades.contains(&color) {
                shades.push(color);
            }
        }
    }

    /// Counts a line across `point`, and gives how many were there before.
    pub(super) fn cross(&mut self, point: Point) -> i32 {
        take_turn(&mut self.crossings, point)
    }

    /// The same for a marker.
    pub(super) fn mark(&mut self, point: Point) -> i32 {
        take_turn(&mut self.markers, point)
    }

    pub(super) fn add(
        &mut self,
        layer: Layer,
        elements: impl IntoIterator<Item = Element>,
    ) -> Result<()> {
        memory::extend(self.layers.get_mut(layer as usize).unwrap_or(&mut self.clues), elements)
    }

    pub(super) fn add_text(&mut self, center: Point, text: String, font: Font) -> Result<()> {
        self.add(
            Layer::Clues,
            [Element::Text { at: baseline(center, font.size), text: text.into(), font }],
        )
    }

    /// Adds the language's caption for `constraint` to the legend.
    pub(super) fn caption(
        &mut self,
        constraint: &Constraint,
        swatch: Option<Swatch>,
    ) -> Result<()> {
        let text = self.board.language.term("caption", constraint.name()).into();
        self.explain(Entry { swatches: Vec::from_iter(swatch), text })
    }

    /// The same for a line, whose caption may have the `number` of its rule. If such a line has
    /// another meaning already, it states the constraint instead, and says that it is not to be drawn.
    pub(super) fn claim_line(
        &mut self,
        constraint: &Constraint,
        stroke: Stroke,
        number: Option<usize>,
    ) -> Result<bool> {
        let caption = self.board.language.term("caption", constraint.name());
        let text = number
            .map_or(caption.into(), |number| caption.replace("{number}", &number.to_string()));
        let swatches = vec![Swatch::LongLine(stroke)];
        if self.legend.iter().any(|entry| entry.swatches == swatches && entry.text != text) {
            return self.state(constraint).map(|()| false);
        }
        self.explain(Entry { swatches, text }).map(|()| true)
    }

    /// States `constraint` as it is typed, since no drawing would be clear.
    pub(super) fn state(&mut self, constraint: &Constraint) -> Result<()> {
        let rule = Argument::Text(memory::string(constraint)?);
        self.say("caption.stated", [("rule", rule)])
    }

    /// Adds a sentence to the legend.
    pub(super) fn say<const N: usize>(
        &mut self,
        key: &'static str,
        arguments: [(&'static str, Argument); N],
    ) -> Result<()> {
        self.explain(Entry { swatches: Vec::new(), text: self.board.words(key, arguments)? })
    }

    fn explain(&mut self, entry: Entry) -> Result<()> {
        let is_new = !self.legend.contains(&entry);
        memory::extend(&mut self.legend, is_new.then_some(entry))
    }
}

fn take_turn(counts: &mut BTreeMap<Point, i32>, point: Point) -> i32 {
    let count = counts.entry(point).or_default();
    std::mem::replace(count, *count + 1)
}
