//! The rules of a puzzle as whole sentences, for its player.

use crate::logic::{Argument, Joiner, Message};
use crate::model::{Constraint, NO_REGION, Shape};

/// What the houses of `shape` hold: these `symbols`, or else the numbers from 1.
pub(crate) fn houses(shape: &Shape, symbols: Option<&str>) -> Message {
    let key = match shape.box_size() {
        Some(_) => "play.boxes",
        None if shape.regions().iter().all(|&region| region == NO_REGION) => "play.lines",
        None => "play.regions",
    };
    let contents = match symbols {
        Some(symbols) => {
            let each = symbols.chars().map(|symbol| Argument::Text(symbol.into())).collect();
            phrase("play.symbols", [("symbols", Argument::List(Joiner::And, each))])
        }
        None => phrase("play.digits", [("size", Argument::Number(shape.size()))]),
    };
    Message { key, arguments: vec![("contents", contents)] }
}

/// The rule for all constraints that are drawn as this one is. Its argument `mark`, if it has one,
/// says how they look in black and grey. A rule of the setter's own has no sentence.
pub(crate) fn constraint(constraint: &Constraint, size: usize) -> Option<Message> {
    use Constraint::*;
    let german = Constraint::usual_whisper(size);
    let stated = |number: Option<u8>, usual| Some(number.map_or(usual, usize::from));
    let (key, mark, number) = match *constraint {
        Diagonals | FallingDiagonal | RisingDiagonal => ("play.diagonal", None, None),
        AntiKnight => ("play.anti-knight", None, None),
        AntiKing => ("play.anti-king", None, None),
        DisjointGroups => ("play.disjoint-groups", None, None),
        Nonconsecutive => ("play.nonconsecutive", None, None),
        NegativeRatio => ("play.negative-ratio", None, None),
        NegativeXv => ("play.negative-xv", None, None),
        UnreadRules => ("play.unread-rules", None, None),
        Cage { .. } | Different { .. } => ("play.cage", None, None),
        ExtraRegion { .. } => ("play.extra-region", None, None),
        Odd { .. } => ("play.odd", None, None),
        Even { .. } => ("play.even", None, None),
        PencilMarks { .. } => ("play.pencil-marks", None, None),
        Maximum { .. } => ("play.maximum", None, None),
        Minimum { .. } => ("play.minimum", None, None),
        Quadruple { .. } => ("play.quadruple", None, None),
        Clone { .. } => ("play.clone", Some("mark.clone"), None),
        Difference { .. } => ("play.difference", None, None),
        Ratio { .. } => ("play.ratio", None, None),
        X { .. } | V { .. } => ("play.xv", None, None),
        RowIndexer { .. } => ("play.row-indexer", Some("mark.row-indexer"), None),
        ColumnIndexer { .. } => ("play.column-indexer", Some("mark.column-indexer"), None),
        BoxIndexer { .. } => ("play.box-indexer", Some("mark.box-indexer"), None),
        Thermometer { .. } => ("play.thermometer", None, None),
        SlowThermometer { .. } => ("play.slow-thermometer", Some("mark.slow-thermometer"), None),
        Palindrome { .. } => ("play.palindrome", None, None),
        Arrow { .. } => ("play.arrow", None, None),
        BetweenLine { ref cells } if cells.len() == 1 => return None,
        BetweenLine { .. } => ("play.between-line", None, None),
        Renban { .. } => ("play.renban", Some("mark.renban"), None),
        RegionSumLine { .. } => ("play.region-sum-line", Some("mark.region-sum-line"), None),
        EntropicLine { .. } => {
            ("play.entropic-line", Some("mark.entropic-line"), Some((size + 1) / 3))
        }
        ModularLine { modulus, .. } => {
            ("play.modular-line", Some("mark.modular-line"), Some(modulus.into()))
        }
        Nabner { .. } => ("play.nabner", Some("mark.nabner"), None),
        DoubleArrow { .. } => ("play.double-arrow", Some("mark.double-arrow"), None),
        ZipperLine { .. } => ("play.zipper-line", Some("mark.zipper-line"), None),
        Lockout { difference, .. } => {
            ("play.lockout", None, stated(difference, Constraint::usual_lockout(size)))
        }
        Whisper { difference, .. } => {
            let difference = stated(difference, german);
            let mark =
                if difference == Some(german) { "mark.whisper" } else { "mark.dutch-whisper" };
            ("play.whisper", Some(mark), difference)
        }
        LittleKiller { .. } => ("play.little-killer", None, None),
        Sandwich { .. } => ("play.sandwich", None, Some(size)),
        XSum { .. } => ("play.x-sum", None, None),
        Skyscraper { .. } => ("play.skyscraper", None, None),
        Table { .. } | Sum { .. } | Automaton { .. } => return None,
    };
    let mark = mark.map(|mark| ("mark", phrase(mark, [])));
    let number = number.map(|number| ("number", Argument::Number(number)));
    Some(Message { key, arguments: mark.into_iter().chain(number).collect() })
}

fn phrase<const N: usize>(key: &'static str, arguments: [(&'static str, Argument); N]) -> Argument {
    Argument::Message(Message { key, arguments: arguments.into() })
}
