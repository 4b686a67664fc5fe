//! A chain in Eureka notation, such as `(5)r1c1 = r1c5 - (5=3)r2c6 => r3c3<>5`.
//!
//! `=` is a strong link and `-` a weak one. A term's digit is left out if it is that of the term before.

use super::chain::Chain;
use super::terms::Basis;
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::message::{Argument, Joiner, Message, message};
use crate::model::sets::bits;

pub(super) fn eureka<L: Layout>(chain: &Chain<L::Cells>, draft: &Draft<L>) -> Message {
    let layout = &draft.grid.layout;
    let mut line = Line::default();
    let mut digit_before = None;
    for link in &chain.links {
        line.text(if digit_before.is_some() { " - " } else { "" });
        match link.basis {
            Basis::House(_) => {
                if digit_before != Some(link.from.digit) {
                    line.text("(").digit(link.from.digit).text(")");
                }
                line.cells(layout, link.from.cells).text(" = ").cells(layout, link.to.cells);
            }
            Basis::Set(cells) => {
                let linked = 1 << link.from.digit | 1 << link.to.digit;
                line.text("(").digit(link.from.digit).text("=");
                bits(draft.grid.digits_in(cells) & !linked).for_each(|other| _ = line.digit(other));
                line.digit(link.to.digit).text(")").cells(layout, cells);
            }
        }
        digit_before = Some(link.to.digit);
    }
    let mut separator = if chain.is_loop { " - loop => " } else { " => " };
    for placed in &draft.placements {
        line.text(&format!("{separator}{}=", placed.cell)).digit(usize::from(placed.digit - 1));
    }
    for digit in bits(draft.removed.digits()) {
        line.text(separator).cells(layout, draft.removed[digit]).text("<>").digit(digit);
        separator = ", ";
    }
    message!("verbatim", text = Joiner::Nothing.join(line.0))
}

/// Text with digits in it, which are written in the board's own symbols.
#[derive(Default)]
struct Line(Vec<Argument>);

impl Line {
    fn text(&mut self, text: &str) -> &mut Self {
        match self.0.last_mut() {
            Some(Argument::Text(last)) => last.push_str(text),
            _ => self.0.push(Argument::Text(text.into())),
        }
        self
    }

    fn digit(&mut self, digit: usize) -> &mut Self {
        self.0.push(draft::digit(digit));
        self
    }

    /// Writes cells of one line as `r1c23` or `r12c3`, where each number has one figure.
    fn cells<L: Layout>(&mut self, layout: &L, mut cells: L::Cells) -> &mut Self {
        while !cells.is_empty() {
            let first = layout.cell(cells.first());
            let row = cells & layout.cells_of(layout.rows().start + first.row());
            let column = cells & layout.cells_of(layout.columns().start + first.column());
            let run = match layout.size() {
                10.. => CellSet::only(cells.first()),
                _ if column.len() > row.len() => column,
                _ => row,
            };
            let numbers = |of: fn(usize, usize) -> usize| {
                let set = run.iter().fold(0_u32, |set, cell| set | 2 << of(cell, layout.size()));
                bits(set).map(|number| number.to_string()).collect::<String>()
            };
            let (rows, columns) = (numbers(|cell, n| cell / n), numbers(|cell, n| cell % n));
            cells = cells ^ run;
            self.text(&format!("r{rows}c{columns}{}", if cells.is_empty() { "" } else { "," }));
        }
        self
    }
}
