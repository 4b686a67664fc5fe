//! Every constraint, as data.

use serde::{Deserialize, Serialize};

use super::direction::Direction;
use crate::model::cell::Cell;

/// A rule besides rows, columns and regions.
///
/// In JSON it is an object such as `{"type":"cage","cells":["r1c1","r1c2"],"sum":10}`. It is shown
/// as its name, its cells and its other fields, such as `cage r1c1 r1c2 sum=10`, and parsed from
/// either form.
///
/// N is the size of the board, and neighbours are cells that share a side. Digits may repeat unless
/// a rule says otherwise. The cells of a line need not touch.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(remote = "Self", tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each case's sentence explains its fields")]
pub enum Constraint {
    /// Each of the two long diagonals holds each symbol once, as in sudoku X.
    Diagonals,
    /// The diagonal from the top left holds each symbol once.
    FallingDiagonal,
    /// The diagonal from the bottom left holds each symbol once.
    RisingDiagonal,
    /// Cells that are a chess knight's move apart differ.
    AntiKnight,
    /// Cells that are a chess king's move apart differ.
    AntiKing,
    /// Cells in the same place of their regions, in reading order, differ.
    DisjointGroups,
    /// Neighbours do not differ by 1, unless a `Difference` or a `Ratio` joins them.
    Nonconsecutive,
    /// Neighbours are in none of the ratios that the shape's `Ratio`s have, or in the ratio 2 if it
    /// has none, unless a `Difference` or a `Ratio` joins them.
    NegativeRatio,
    /// Neighbours add up to neither 5 nor 10, unless an `X` or a `V` joins them.
    NegativeXv,
    /// The puzzle's text has prose or drawings, which may state further rules. So if the other
    /// constraints allow several solutions, none is given: that is [`Error::UnreadRules`](crate::Error).
    UnreadRules,

    /// A killer cage: its cells differ, and add up to `sum` if it has one.
    Cage {
        cells: Vec<Cell>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sum: Option<u16>,
    },
    /// The cells differ. It means the same as `Different`, but is drawn as a shaded region.
    ExtraRegion { cells: Vec<Cell> },
    /// Each cell is odd.
    Odd { cells: Vec<Cell> },
    /// Each cell is even.
    Even { cells: Vec<Cell> },
    /// Each cell holds one of `digits`.
    PencilMarks { cells: Vec<Cell>, digits: Vec<u8> },
    /// Each cell is greater than its neighbours, but for those that are a maximum too.
    Maximum { cells: Vec<Cell> },
    /// Each cell is less than its neighbours, but for those that are a minimum too.
    Minimum { cells: Vec<Cell> },
    /// Up to four cells hold all of `digits`, each at least as often as it is listed.
    Quadruple { cells: Vec<Cell>, digits: Vec<u8> },
    /// Each cell equals the one in the same place of `copy`.
    Clone { cells: Vec<Cell>, copy: Vec<Cell> },
    /// A white kropki dot: the cells differ by `value`, which is 1 if it is left out.
    Difference {
        cells: [Cell; 2],
        #[serde(default = "usual::<1>", skip_serializing_if = "is_usual::<1>")]
        value: u8,
    },
    /// A black kropki dot: one cell is `value` times the other, or twice if that is left out.
    Ratio {
        cells: [Cell; 2],
        #[serde(default = "usual::<2>", skip_serializing_if = "is_usual::<2>")]
        value: u8,
    },
    /// The cells add up to 10.
    X { cells: [Cell; 2] },
    /// The cells add up to 5.
    V { cells: [Cell; 2] },
    /// Digit v in one of the cells, in row r, puts digit r in row v of that column.
    RowIndexer { cells: Vec<Cell> },
    /// Digit v in one of the cells, in column c, puts digit c in column v of that row.
    ColumnIndexer { cells: Vec<Cell> },
    /// Digit v in one of the cells, in place k of its region, puts digit k in place v.
    BoxIndexer { cells: Vec<Cell> },

    /// Digits rise from the first cell, the bulb, though not always by one.
    Thermometer { cells: Vec<Cell> },
    /// Digits never fall from the first cell on.
    SlowThermometer { cells: Vec<Cell> },
    /// The line reads the same from both ends.
    Palindrome { cells: Vec<Cell> },
    /// The `cells` of the shaft add up to the number that the digits of `bulb` make, written one
    /// after another.
    Arrow { bulb: Vec<Cell>, cells: Vec<Cell> },
    /// The inner cells lie strictly between the two ends. A line with none is no rule.
    BetweenLine { cells: Vec<Cell> },
    /// The cells differ, and hold a run of consecutive digits in any order.
    Renban { cells: Vec<Cell> },
    /// Each cell differs from the next by at least `difference`, or else by half of N, rounded up.
    Whisper {
        cells: Vec<Cell>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        difference: Option<u8>,
    },
    /// The pieces into which the borders of regions cut the line have one sum. Cells in no region
    /// are skipped.
    RegionSumLine { cells: Vec<Cell> },
    /// No two of any three cells in a row of the line are both low, both middle or both high.
    EntropicLine { cells: Vec<Cell> },
    /// Any `modulus` cells in a row of the line differ in their remainders by `modulus`, which is 3
    /// if it is left out.
    ModularLine {
        cells: Vec<Cell>,
        #[serde(default = "usual::<3>", skip_serializing_if = "is_usual::<3>")]
        modulus: u8,
    },
    /// Any two of the cells differ by at least 2.
    Nabner { cells: Vec<Cell> },
    /// The two ends add up to the sum of the inner cells. A line with none is no rule.
    DoubleArrow { cells: Vec<Cell> },
    /// Pairs of cells equally far from the middle have one sum, which a middle cell holds.
    ZipperLine { cells: Vec<Cell> },
    /// The ends differ by at least `difference`, or else by half of N, rounded down. The inner cells
    /// lie strictly outside the range of the ends.
    Lockout {
        cells: Vec<Cell>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        difference: Option<u8>,
    },

    /// The diagonal that starts in the cell `from` adds up to `sum`.
    LittleKiller { from: Cell, direction: Direction, sum: u16 },
    /// In the row or column that starts at `from`, the digits between 1 and N add up to `sum`.
    Sandwich { from: Cell, direction: Direction, sum: u16 },
    /// With digit X in `from`, the first X cells of its row or column add up to `sum`.
    XSum { from: Cell, direction: Direction, sum: u16 },
    /// In the row or column that starts at `from`, `count` digits are larger than all before them.
    Skyscraper { from: Cell, direction: Direction, count: u8 },

    /// A rule of your own: the cells differ.
    Different { cells: Vec<Cell> },
    /// A rule of your own: the two cells hold one of the `pairs` of digits, in that order.
    Table { cells: [Cell; 2], pairs: Vec<[u8; 2]> },
    /// A rule of your own: the cells, each times its weight, add up to `sum`. With no `weights`,
    /// each is 1.
    Sum {
        cells: Vec<Cell>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        weights: Vec<i32>,
        sum: i32,
    },
    /// A rule of your own: a deterministic automaton that starts in state 0 reads the cells in
    /// order, and ends in one of the states `accept`. Each of the `transitions` is a state, a digit
    /// and the next state. A digit that has no transition breaks the rule.
    Automaton { cells: Vec<Cell>, transitions: Vec<(u16, u8, u16)>, accept: Vec<u16> },
}

fn usual<const VALUE: u8>() -> u8 {
    VALUE
}

fn is_usual<const VALUE: u8>(value: &u8) -> bool {
    *value == VALUE
}
