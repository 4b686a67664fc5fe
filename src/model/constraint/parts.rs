//! What any constraint can be asked: its name, and where it lies.

use super::cases::Constraint;
use super::direction::Direction;
use crate::model::cell::Cell;

impl Constraint {
    /// The `difference` of a whisper that states none: that of a German whisper.
    pub(crate) const fn usual_whisper(size: usize) -> usize {
        size.div_ceil(2)
    }

    /// The `difference` of a lockout line that states none.
    pub(crate) const fn usual_lockout(size: usize) -> usize {
        size / 2
    }

    /// Its `type` in JSON, such as `anti-knight`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Diagonals => "diagonals",
            Self::FallingDiagonal => "falling-diagonal",
            Self::RisingDiagonal => "rising-diagonal",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::DisjointGroups => "disjoint-groups",
            Self::Nonconsecutive => "nonconsecutive",
            Self::NegativeRatio => "negative-ratio",
            Self::NegativeXv => "negative-xv",
            Self::UnreadRules => "unread-rules",
            Self::Cage { .. } => "cage",
            Self::ExtraRegion { .. } => "extra-region",
            Self::Odd { .. } => "odd",
            Self::Even { .. } => "even",
            Self::PencilMarks { .. } => "pencil-marks",
            Self::Maximum { .. } => "maximum",
            Self::Minimum { .. } => "minimum",
            Self::Quadruple { .. } => "quadruple",
            Self::Clone { .. } => "clone",
            Self::Difference { .. } => "difference",
            Self::Ratio { .. } => "ratio",
            Self::X { .. } => "x",
            Self::V { .. } => "v",
            Self::RowIndexer { .. } => "row-indexer",
            Self::ColumnIndexer { .. } => "column-indexer",
            Self::BoxIndexer { .. } => "box-indexer",
            Self::Thermometer { .. } => "thermometer",
            Self::SlowThermometer { .. } => "slow-thermometer",
            Self::Palindrome { .. } => "palindrome",
            Self::Arrow { .. } => "arrow",
            Self::BetweenLine { .. } => "between-line",
            Self::Renban { .. } => "renban",
            Self::Whisper { .. } => "whisper",
            Self::RegionSumLine { .. } => "region-sum-line",
            Self::EntropicLine { .. } => "entropic-line",
            Self::ModularLine { .. } => "modular-line",
            Self::Nabner { .. } => "nabner",
            Self::DoubleArrow { .. } => "double-arrow",
            Self::ZipperLine { .. } => "zipper-line",
            Self::Lockout { .. } => "lockout",
            Self::LittleKiller { .. } => "little-killer",
            Self::Sandwich { .. } => "sandwich",
            Self::XSum { .. } => "x-sum",
            Self::Skyscraper { .. } => "skyscraper",
            Self::Different { .. } => "different",
            Self::Table { .. } => "table",
            Self::Sum { .. } => "sum",
            Self::Automaton { .. } => "automaton",
        }
    }

    /// Its field `cells`, which outside clues and rules of the whole board lack.
    pub fn cells(&self) -> Option<&[Cell]> {
        match self {
            Self::Diagonals
            | Self::FallingDiagonal
            | Self::RisingDiagonal
            | Self::AntiKnight
            | Self::AntiKing
            | Self::DisjointGroups
            | Self::Nonconsecutive
            | Self::NegativeRatio
            | Self::NegativeXv
            | Self::UnreadRules
            | Self::LittleKiller { .. }
            | Self::Sandwich { .. }
            | Self::XSum { .. }
            | Self::Skyscraper { .. } => None,
            Self::Difference { cells, .. }
            | Self::Ratio { cells, .. }
            | Self::X { cells }
            | Self::V { cells }
            | Self::Table { cells, .. } => Some(cells),
            Self::Cage { cells, .. }
            | Self::ExtraRegion { cells }
            | Self::Odd { cells }
            | Self::Even { cells }
            | Self::PencilMarks { cells, .. }
            | Self::Maximum { cells }
            | Self::Minimum { cells }
            | Self::Quadruple { cells, .. }
            | Self::Clone { cells, .. }
            | Self::RowIndexer { cells }
            | Self::ColumnIndexer { cells }
            | Self::BoxIndexer { cells }
            | Self::Thermometer { cells }
            | Self::SlowThermometer { cells }
            | Self::Palindrome { cells }
            | Self::Arrow { cells, .. }
            | Self::BetweenLine { cells }
            | Self::Renban { cells }
            | Self::Whisper { cells, .. }
            | Self::RegionSumLine { cells }
            | Self::EntropicLine { cells }
            | Self::ModularLine { cells, .. }
            | Self::Nabner { cells }
            | Self::DoubleArrow { cells }
            | Self::ZipperLine { cells }
            | Self::Lockout { cells, .. }
            | Self::Different { cells }
            | Self::Sum { cells, .. }
            | Self::Automaton { cells, .. } => Some(cells),
        }
    }

    /// The first cell of an outside clue, and the direction in which the clue looks.
    pub fn outside_clue(&self) -> Option<(Cell, Direction)> {
        match *self {
            Self::LittleKiller { from, direction, .. }
            | Self::Sandwich { from, direction, .. }
            | Self::XSum { from, direction, .. }
            | Self::Skyscraper { from, direction, .. } => Some((from, direction)),
            _ => None,
        }
    }

    /// All the cells that it lies on, on a board of this size: its `cells`, a bulb or a copy, or
    /// the line of an outside clue. A rule of the whole board has none.
    pub fn all_cells(&self, size: usize) -> impl Iterator<Item = Cell> + Clone {
        let further: &[Cell] = match self {
            Self::Arrow { bulb, .. } => bulb,
            Self::Clone { copy, .. } => copy,
            _ => &[],
        };
        let listed = self.cells().unwrap_or_default().iter().chain(further).copied();
        let clue = self.outside_clue().into_iter();
        listed.chain(clue.flat_map(move |(from, direction)| direction.line(from, size)))
    }

    /// Whether it holds all over the board, and so has no fields.
    pub fn is_global(&self) -> bool {
        self.cells().is_none() && self.outside_clue().is_none()
    }
}
