//! The drawing that each kind of constraint gets.

use super::decoration::Decoration;
use super::lines::is_unbroken;
use super::outside::Frame;
use super::text::diagonals_of;
use crate::logic::{Argument, Joiner};
use crate::model::{Cell, Constraint, Result};
use crate::render::board::Board;
use crate::render::color::Color;
use crate::render::legend::Swatch;

pub(in crate::render) fn decorate<'a>(board: &'a Board) -> Result<Decoration<'a>> {
    let mut decoration = Decoration::new(board);
    let constraints = if board.is_answer { &[] } else { board.shape.constraints() };
    for constraint in constraints {
        if let Constraint::Cage { cells, .. } | Constraint::Different { cells } = constraint {
            cells.iter().for_each(|&cell| decoration.cell(cell).cages += 1);
        }
    }
    constraints.iter().try_for_each(|constraint| decoration.draw(constraint))?;
    // Swatches share rows, and sentences take their own.
    decoration.legend.sort_by_key(|entry| entry.swatches.is_empty());
    Ok(decoration)
}

impl Decoration<'_> {
    fn draw(&mut self, constraint: &Constraint) -> Result<()> {
        use Constraint::*;
        let size = self.board.size;
        match constraint {
            Diagonals | FallingDiagonal | RisingDiagonal => {
                self.diagonals(diagonals_of(constraint))
            }
            // A book has only puzzles that the rules which were read are enough for.
            UnreadRules if self.board.is_monochrome => Ok(()),
            AntiKnight | AntiKing | DisjointGroups | Nonconsecutive | NegativeRatio
            | NegativeXv | UnreadRules => self.caption(constraint, None),

            Cage { cells, sum } => self.cage(cells, *sum),
            Different { cells } => self.cage(cells, None),
            ExtraRegion { cells } => self.extra_region(constraint, cells),
            Clone { cells, copy } => self.clones(constraint, cells, copy),
            Odd { cells } => self.odd(constraint, cells),
            Even { cells } => self.even(constraint, cells),
            PencilMarks { cells, digits } => self.pencil_marks(constraint, cells, digits),
            Maximum { cells } | Minimum { cells } => self.extremes(constraint, cells),
            RowIndexer { cells } => self.indexers(constraint, cells, Color::RowIndexer),
            ColumnIndexer { cells } => self.indexers(constraint, cells, Color::ColumnIndexer),
            BoxIndexer { cells } => self.indexers(constraint, cells, Color::BoxIndexer),

            Quadruple { cells, digits } => self.quadruple(constraint, cells, digits),
            Difference { cells, value } => {
                let colors = [Color::WhiteDot, Color::BlackDot];
                self.dot(constraint, *cells, colors, (*value != 1).then_some(*value))
            }
            Ratio { cells, value } => {
                let colors = [Color::BlackDot, Color::WhiteDot];
                self.dot(constraint, *cells, colors, (*value != 2).then_some(*value))
            }
            X { cells } => self.numeral(constraint, *cells, 'X'),
            V { cells } => self.numeral(constraint, *cells, 'V'),

            &LittleKiller { from, direction, sum } => {
                self.little_killer(constraint, from, direction, sum)
            }
            &Sandwich { from, direction, sum } => {
                self.outside_clue(constraint, from, direction, sum, Frame::None)
            }
            &XSum { from, direction, sum } => {
                self.outside_clue(constraint, from, direction, sum, Frame::Circle)
            }
            &Skyscraper { from, direction, count } => {
                self.outside_clue(constraint, from, direction, count.into(), Frame::Square)
            }

            Sum { cells, weights, sum } => {
                let terms = Argument::Text(weighted_terms(cells, weights));
                self.say(
                    "caption.sum",
                    [("terms", terms), ("sum", Argument::Text(sum.to_string()))],
                )
            }
            Table { cells, pairs } => {
                let pair = |pair: &[u8; 2]| {
                    let [first, second] = pair.map(|digit| self.board.symbol(digit));
                    Argument::Text(format!("{first}{second}"))
                };
                let pairs = Argument::List(Joiner::Or, pairs.iter().map(pair).collect());
                self.say("caption.table", [("cells", listed(cells)), ("pairs", pairs)])
            }
            Automaton { cells, .. } => self.say("caption.automaton", [("cells", listed(cells))]),

            // All that follow are lines. One that jumped would pass for a line through the cells between.
            _ if !constraint.cells().is_some_and(is_unbroken) => self.state(constraint),
            Thermometer { cells } => self.thermometer(cells),
            SlowThermometer { cells } => self.slow_thermometer(constraint, cells),
            Arrow { bulb, cells } => self.arrow(constraint, bulb, cells),
            BetweenLine { cells } => self.between_line(constraint, cells),
            DoubleArrow { cells } => self.double_arrow(constraint, cells),
            Lockout { cells, difference } => self.lockout(
                constraint,
                cells,
                difference.map_or(Constraint::usual_lockout(size), usize::from),
            ),
            Whisper { difference, .. } => {
                let german = Constraint::usual_whisper(size);
                let difference = difference.map_or(german, usize::from);
                let color = if difference == german { Color::Whisper } else { Color::DutchWhisper };
                self.line(constraint, color, Some(difference))
            }
            ModularLine { modulus, .. } => {
                self.line(constraint, Color::Modular, Some(usize::from(*modulus)))
            }
            Palindrome { .. } => self.line(constraint, Color::Palindrome, None),
            Renban { .. } => self.line(constraint, Color::Renban, None),
            RegionSumLine { .. } => self.line(constraint, Color::RegionSum, None),
            EntropicLine { .. } => self.line(constraint, Color::Entropic, None),
            Nabner { .. } => self.line(constraint, Color::Nabner, None),
            ZipperLine { .. } => self.line(constraint, Color::Zipper, None),
        }
    }

    fn indexers(&mut self, constraint: &Constraint, cells: &[Cell], color: Color) -> Result<()> {
        self.shade(cells.iter().copied(), color);
        self.caption(constraint, Some(Swatch::cell(color)))
    }
}

fn listed(cells: &[Cell]) -> Argument {
    Argument::List(Joiner::And, cells.iter().map(|&cell| cell.into()).collect())
}

/// Such as `r1c1 + 2×r1c2 − r1c3`. With no weights, each is 1.
fn weighted_terms(cells: &[Cell], weights: &[i32]) -> String {
    let term = |(place, cell): (usize, &Cell)| {
        let weight = weights.get(place).copied().unwrap_or(1);
        let sign = match (place, weight < 0) {
            (0, false) => "",
            (0, true) => "−",
            (_, false) => " + ",
            (_, true) => " − ",
        };
        match weight.abs() {
            1 => format!("{sign}{cell}"),
            factor => format!("{sign}{factor}×{cell}"),
        }
    };
    cells.iter().enumerate().map(term).collect()
}
