//! The sentences in English.

use super::language::Language;

/// English, in ASCII.
pub const ENGLISH: Language = Language { sentences: SENTENCES };

const SENTENCES: &[(&str, &str)] = &[
    // Lists, and what sentences speak of.
    ("join.comma", ", "),
    ("join.and", " and "),
    ("join.or", " or "),
    ("join.clauses", "; "),
    ("join.sentences", " "),
    ("join.lines", "\n"),
    ("2", "two"),
    ("3", "three"),
    ("4", "four"),
    ("house.row", "row {number}"),
    ("house.column", "column {number}"),
    ("house.box", "box {number}"),
    ("house.region", "region {number}"),
    ("house.diagonal", "the diagonal from the top left"),
    ("house.antidiagonal", "the diagonal from the top right"),
    ("candidate", "{digit} in {cell}"),
    ("node.on", "{cell} is {digit}"),
    ("node.off", "{cell} is not {digit}"),
    ("verbatim", "{text}"),
    // Mistakes.
    ("mistake.wrong-entry", "The {digit} in {cell} is wrong."),
    ("mistake.struck-out", "{digit} should not be struck out of {cell}."),
    // Where to look.
    ("nudge.house", "Look at {house}."),
    ("nudge.cells-of-house", "Look at what each cell of {house} can still be."),
    ("nudge.candidates-of-house", "Look at the candidates in {house}."),
    ("nudge.places", "Look at where {digit} can go in {houses}."),
    ("nudge.pivot", "Look at {pivot} and the cells with two candidates that it sees."),
    ("nudge.pair", "Look at the cells that have both {pair} as candidates."),
    ("nudge.bug", "Look at the few cells that have more than two candidates."),
    ("nudge.fillings", "Look at the ways to fill {bases} together."),
    ("nudge.assumption", "Look at {candidate}, and follow what it forces."),
    ("nudge.cases-of-cell", "Look at {cell}, and follow each possibility."),
    ("nudge.cases-of-house", "Look at the {digit} of {house}, and follow each possibility."),
    // How every explanation ends.
    ("explanation", "{reason} {conclusion}"),
    ("place", "So {cell} is {digit}."),
    ("remove", "So remove {removals}."),
    ("removal", "{digits} from {cells}"),
    // Singles.
    ("last-cell", "{cell} is the last empty cell of {house}, which lacks only {digit}."),
    (
        "hidden-single.blockers",
        "{digit} must go somewhere in {house}. It is kept out of every empty cell there but \
         {cell}, by the {digit} in {blockers}.",
    ),
    (
        "hidden-single.eliminations",
        "{digit} must go somewhere in {house}. It is kept out of every empty cell there but \
         {cell}, by earlier eliminations.",
    ),
    (
        "hidden-single.both",
        "{digit} must go somewhere in {house}. It is kept out of every empty cell there but \
         {cell}, by the {digit} in {blockers} and by earlier eliminations.",
    ),
    ("naked-single", "Every digit but {digit} is ruled out of {cell}."),
    ("brute-force", "No technique makes progress here, so this digit is taken from the solution."),
    // Intersections, sets and fish.
    (
        "intersection",
        "In {base}, {digit} can only go in {cells}. Those cells lie in {cover}, which therefore \
         cannot have {digit} anywhere else.",
    ),
    ("intersection.direct", "That leaves it one place in {house}."),
    (
        "naked-set",
        "In {house}, {cells} can only hold {digits}. These {count} cells use up those {count} \
         digits, so no other cell of {house} can have them.",
    ),
    (
        "hidden-set",
        "In {house}, {digits} can only go in {cells}. These {count} digits fill those {count} \
         cells, so no other digit can go there.",
    ),
    ("hidden-set.direct", "That leaves {digit} one place in {house}."),
    (
        "fish.in-rows",
        "In {bases}, {digit} can only go in {covers}. Those {count} {digit}s give each of these \
         columns its {digit}, so the columns cannot have it anywhere else.",
    ),
    (
        "fish.in-columns",
        "In {bases}, {digit} can only go in {covers}. Those {count} {digit}s give each of these \
         rows its {digit}, so the rows cannot have it anywhere else.",
    ),
    // Wings.
    ("wing.pivot", "{pivot} is {digits}."),
    ("wing.case", "If it is {x}, then {pincer} is not {x} and must be {z}."),
    (
        "wing.every-case",
        "In every case {cells} is {z}, and a cell that sees each of them cannot be {z}.",
    ),
    // Uniqueness.
    (
        "loop",
        "If {cells} held only {pair}, the two digits could be swapped and the puzzle would have \
         two solutions.",
    ),
    ("loop.one-roof", "Only {roofs} can prevent that, by being {extras}."),
    (
        "loop.one-extra",
        "To prevent that, {roofs} is {extras}, and a cell that sees each of them cannot be.",
    ),
    (
        "loop.naked-set",
        "To prevent that, {roofs} is {extras}. Together with {others}, it uses up {digits} in \
         {house}.",
    ),
    (
        "loop.hidden-set",
        "To prevent that, at most one of {roofs} is {pair}. In {house}, {digits} have no other \
         place but {others}, where they leave no room for another digit.",
    ),
    (
        "loop.confined",
        "In {house}, {digit} can only go in {roofs}. If either were {other}, the other would be \
         {digit}, and nothing would prevent the swap.",
    ),
    (
        "bug",
        "Without {extras}, every empty cell would have two candidates, and every candidate two \
         places in each of its houses. Such a board never has exactly one solution.",
    ),
    (
        "bug.classic",
        "Without {extras}, every empty cell would have two candidates, and every candidate two \
         places in its row, column and box. Such a board never has exactly one solution.",
    ),
    ("bug.one-cell", "{cell} must therefore be {digits}."),
    (
        "bug.one-digit",
        "One of those is therefore true, and a cell that sees each of them cannot have the digit.",
    ),
    (
        "bug.set",
        "One of those is therefore true. Together with {others}, it uses up {digits} in {house}.",
    ),
    (
        "bug.confined",
        "One of those is therefore true, and the other of the two cells takes {digit}, which has \
         no other place in the house that they share.",
    ),
    // Aligned exclusion.
    ("aligned.try", "Try every way to fill {bases} that has {candidate}:"),
    ("aligned.repeat", "  {digits} would repeat {digit} in {house}."),
    ("aligned.constraint", "  {digits} would break the {rule} rule."),
    ("aligned.empty", "  {digits} would leave {cell} with no candidate."),
    ("aligned.none", "None of them works."),
    // Chains.
    ("cases.on-or-off", "Take each case: {cell} is {digit} or it is not."),
    ("cases.cell", "Take each case: {cell} is {digits}."),
    ("cases.house", "Take each case: the {digit} of {house} is in {cells}."),
    ("chain.suppose", "Suppose {node}."),
    ("chain.premise", "{node} (as {cause})"),
    ("chain.then", "  Then {node}."),
    ("chain.last-place", "  Then {premises}, so {node}: the last place for {digit} in {house}."),
    ("chain.last-candidate", "  Then {premises}, so {node}: its last candidate."),
    (
        "chain.inner-step",
        "  Then {premises}, which allows a step ({technique}):\n    {explanation}",
    ),
    (
        "end.cycle",
        "That closes a loop, which also runs backward. Either all that it places is true, or all \
         that it rules out is true instead; a candidate that sees one of each is false.",
    ),
    ("end.refuted", "That contradicts the assumption."),
    ("end.contradiction", "But {cell} cannot both be {digit} and not be {digit}."),
    ("end.every-case", "In every case, {node}."),
];
