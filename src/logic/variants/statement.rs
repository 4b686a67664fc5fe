//! Each constraint's rule, as a sentence.

use crate::logic::message::{Argument, Joiner, Message, message};
use crate::model::{Cell, Constraint};

/// What `constraint` demands, on a board of this size. Its key is `rule.` and its name, except
/// where several constraints share a sentence.
pub(super) fn statement(constraint: &Constraint, size: usize) -> Message {
    use Constraint::*;
    let line: Vec<Cell> = constraint.all_cells(size).collect();
    let list = |cells: &[Cell]| Joiner::And.join(cells.iter().copied());
    let number = |number: usize| Argument::Number(number);
    let digits =
        |digits: &[u8], joiner: Joiner| joiner.join(digits.iter().map(|&d| Argument::Digit(d)));
    let of_cells = |key| message!(key, cells = list(&line));
    let with = |key, value: usize| message!(key, cells = list(&line), number = number(value));
    let of_line = |key, value: usize| {
        message!(key, first = line[0], last = line[line.len() - 1], number = number(value))
    };
    match constraint {
        Nonconsecutive => message!("rule.nonconsecutive"),
        NegativeRatio => message!("rule.negative-ratio"),
        NegativeXv => message!("rule.negative-xv"),
        Odd { .. } => message!("rule.odd"),
        Even { .. } => message!("rule.even"),
        Maximum { .. } => message!("rule.maximum"),
        Minimum { .. } => message!("rule.minimum"),
        RowIndexer { .. } => message!("rule.row-indexer"),
        ColumnIndexer { .. } => message!("rule.column-indexer"),
        BoxIndexer { .. } => message!("rule.box-indexer"),
        Clone { .. } => message!("rule.clone"),
        PencilMarks { digits: allowed, .. } => {
            message!("rule.pencil-marks", cells = list(&line), digits = digits(allowed, Joiner::Or))
        }
        Quadruple { digits: held, .. } => {
            message!("rule.quadruple", cells = list(&line), digits = digits(held, Joiner::And))
        }
        Difference { value, .. } => with("rule.difference", (*value).into()),
        Ratio { value, .. } => with("rule.ratio", (*value).into()),
        X { .. } => with("rule.xv", 10),
        V { .. } => with("rule.xv", 5),
        Thermometer { .. } => of_line("rule.thermometer", 0),
        SlowThermometer { .. } => of_line("rule.slow-thermometer", 0),
        Palindrome { .. } => of_line("rule.palindrome", 0),
        Arrow { bulb, cells } => {
            let key = if bulb.len() == 1 { "rule.arrow" } else { "rule.pill-arrow" };
            message!(key, bulb = list(bulb), cells = Joiner::Plus.join(cells.iter().copied()))
        }
        BetweenLine { .. } => of_line("rule.between-line", 0),
        Renban { .. } => of_cells("rule.renban"),
        Whisper { difference, .. } => {
            of_line("rule.whisper", difference.map_or(Constraint::usual_whisper(size), usize::from))
        }
        RegionSumLine { .. } => of_line("rule.region-sum-line", 0),
        EntropicLine { .. } => of_line("rule.entropic-line", 0),
        ModularLine { modulus, .. } => of_line("rule.modular-line", (*modulus).into()),
        Nabner { .. } => of_cells("rule.nabner"),
        DoubleArrow { .. } => of_line("rule.double-arrow", 0),
        ZipperLine { .. } => of_line("rule.zipper-line", 0),
        Lockout { difference, .. } => {
            of_line("rule.lockout", difference.map_or(Constraint::usual_lockout(size), usize::from))
        }
        LittleKiller { sum, .. } => of_line("rule.little-killer", (*sum).into()),
        Sandwich { sum, .. } => of_line("rule.sandwich", (*sum).into()),
        XSum { sum, .. } => of_line("rule.x-sum", (*sum).into()),
        Skyscraper { count, .. } => of_line("rule.skyscraper", (*count).into()),
        _ => message!("rule.stated", rule = Argument::Text(constraint.to_string())),
    }
}
