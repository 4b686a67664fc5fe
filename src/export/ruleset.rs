//! The rules in words, for the player. They describe what SudokuPad draws.

use std::collections::BTreeSet;

use super::drawings::Whispers;
use crate::model::{Constraint, NO_REGION, Shape};

/// A paragraph for the regions, and one for each kind of constraint. It does not depend on their
/// order, so a reader can tell that such a `ruleset` adds nothing to the keys beside it.
pub(crate) fn ruleset(regions: &Shape, constraints: &[Constraint]) -> String {
    let size = regions.size();
    let houses = match regions.regions().iter().any(|&region| region != NO_REGION) {
        true => "row, column and outlined region",
        false => "row and column",
    };
    let opening = match regions.box_size() {
        Some((3, 3)) => "Normal sudoku rules apply.".into(),
        _ => format!("Each {houses} holds each of the digits 1 to {size} once."),
    };
    let paragraphs: BTreeSet<_> =
        constraints.iter().filter_map(|one| paragraph(one, size)).collect();
    let text = paragraphs.iter().fold(opening, |text, paragraph| text + "\n\n" + paragraph);
    let numbers = [
        ("{size}", size),
        ("{third}", (size + 1) / 3),
        ("{lockout}", size / 2),
        ("{german}", size.div_ceil(2)),
        ("{dutch}", size.div_ceil(2) - 1),
    ];
    numbers.iter().fold(text, |text, (word, number)| text.replace(word, &number.to_string()))
}

/// A word in braces stands for a number that depends on the size.
#[rustfmt::skip]
fn paragraph(constraint: &Constraint, size: usize) -> Option<&'static str> {
    use Constraint::*;
    Some(match *constraint {
        Diagonals | FallingDiagonal | RisingDiagonal =>
            "Diagonal: digits do not repeat on a marked diagonal.",
        AntiKnight =>
            "Anti-knight: cells that are a chess knight's move apart hold different digits.",
        AntiKing => "Anti-king: cells that are a chess king's move apart hold different digits.",
        DisjointGroups =>
            "Disjoint groups: cells in the same place of their regions hold different digits.",
        Nonconsecutive =>
            "Nonconsecutive: cells that share a side do not hold consecutive digits, unless a dot \
             joins them.",
        NegativeRatio =>
            "Ratio, negative rule: unless a dot joins them, cells that share a side are in no \
             ratio that a black dot shows. If there is no black dot, neither is twice the other.",
        NegativeXv =>
            "XV, negative rule: unless an X or a V joins them, cells that share a side add up to \
             neither 5 nor 10.",
        UnreadRules => "The source of this puzzle may state further rules.",
        Cage { .. } | Different { .. } =>
            "Cage: digits in a dashed cage do not repeat, and add up to the number in its corner, \
             if it has one.",
        ExtraRegion { .. } => "Extra region: digits do not repeat in a shaded region.",
        Odd { .. } => "Odd: a grey circle holds an odd digit.",
        Even { .. } => "Even: a grey square holds an even digit.",
        PencilMarks { .. } =>
            "Pencil marks: a cell that starts with pencil marks holds one of them.",
        Maximum { .. } =>
            "Maximum: a cell whose arrows point outwards is greater than each neighbour that they \
             point at.",
        Minimum { .. } =>
            "Minimum: a cell whose arrows point inwards is less than each neighbour that they \
             come from.",
        Quadruple { .. } =>
            "Quadruple: the cells around a circle of digits hold all those digits, each at least \
             as often as it is listed.",
        Clone { .. } => "Clone: shaded areas of one shape hold the same digits in the same places.",
        Difference { .. } =>
            "Difference: the digits beside a white dot differ by its number, or by 1 if it has \
             none.",
        Ratio { .. } =>
            "Ratio: of the digits beside a black dot, one is the other times the dot's number, or \
             twice the other if it has none.",
        X { .. } | V { .. } =>
            "XV: the digits beside an X add up to 10, and those beside a V to 5.",
        RowIndexer { .. } =>
            "Row indexer: digit V in a green cell of row R puts digit R in row V of that \
             column.",
        ColumnIndexer { .. } =>
            "Column indexer: digit V in a red cell of column C puts digit C in column V of that \
             row.",
        BoxIndexer { .. } =>
            "Box indexer: digit V in a blue cell, in place K of its region in reading order, puts \
             digit K in place V.",
        Thermometer { .. } => "Thermometer: digits rise along a grey thermometer from its bulb.",
        SlowThermometer { .. } =>
            "Slow thermometer: digits never fall along a blue thermometer from its bulb.",
        Palindrome { .. } =>
            "Palindrome: a thick grey line with no bulb reads the same from both ends.",
        Arrow { .. } =>
            "Arrow: the digits along an arrow add up to the number in its circle or pill.",
        BetweenLine { ref cells } if cells.len() == 1 => return None,
        BetweenLine { .. } =>
            "Between line: the digits on a thin grey line lie strictly between those in the \
             circles at its ends.",
        Renban { .. } =>
            "Renban: a pink line holds consecutive digits with no repeats, in any order.",
        RegionSumLine { .. } =>
            "Region sum line: the borders of regions cut a light blue line into pieces that have \
             one sum.",
        EntropicLine { .. } =>
            "Entropic line: any three cells in a row of a peach line hold one of the {third} \
             lowest digits, one of the {third} highest, and one of the rest.",
        ModularLine { .. } =>
            "Modular line: any three cells in a row of a teal line leave different remainders \
             when divided by 3.",
        Nabner { .. } => "Nabner: any two digits on a khaki line differ by at least 2.",
        DoubleArrow { .. } =>
            "Double arrow: the digits on a dark pink line add up to the sum of those in the \
             circles at its ends.",
        ZipperLine { .. } =>
            "Zipper line: pairs of cells equally far from the middle of a lavender line have one \
             sum, which a middle cell holds.",
        Lockout { .. } =>
            "Lockout line: the digits in the diamonds at the ends of a line differ by at least \
             {lockout}, and the digits between them lie strictly outside their range.",
        Whisper { difference, .. } => match Whispers::of(difference, size) {
            Whispers::German => "Whispers: neighbours on a green line differ by at least {german}.",
            Whispers::Dutch => "Whispers: neighbours on an orange line differ by at least {dutch}.",
            Whispers::Numbered(_) =>
                "Whispers: neighbours on a line with a number differ by at least that number.",
        },
        LittleKiller { .. } =>
            "Little killer: a clue with an arrow is the sum of the diagonal that it points along, \
             where digits may repeat.",
        Sandwich { .. } =>
            "Sandwich: a plain clue outside the grid is the sum of the digits between the 1 and \
             the {size} of its row or column.",
        XSum { .. } =>
            "X-sum: a circled clue outside the grid is the sum of the first X digits from that \
             side, where X is the first of them.",
        Skyscraper { .. } =>
            "Skyscraper: a boxed clue outside the grid counts the digits that are larger than all \
             before them, seen from that side.",
        Table { .. } | Sum { .. } | Automaton { .. } => return None,
    })
}
