//! The names that people give to a column, a key or a label.

use super::bytes::DELIMITERS;

/// What a name says of the thing that it names. The better claim to be the puzzle comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Puzzle,
    /// The puzzle, unless something else is named so.
    Grid,
    Unknown,
    Solution,
}

const PUZZLE: [&str; 9] = [
    "puzzle", "quiz", "quizze", "question", "problem", "mission", "unsolved", "initial", "original",
];
const GRID: [&str; 5] = ["grid", "board", "sudoku", "input", "given"];
const SOLUTION: [&str; 3] = ["solution", "answer", "solved"];

/// Words that leave the meaning of a name as it is.
const FILLERS: [&str; 5] = ["string", "str", "text", "data", "the"];

/// The role that a whole name such as `puzzle`, `Quizzes` or `solved_grid` gives. In `puzzle_id`
/// a further word takes it away.
pub(super) fn role_of(name: &[u8]) -> Role {
    let mut role = Role::Unknown;
    for word in words(name) {
        match word {
            _ if is_among(word, &SOLUTION) => return Role::Solution,
            _ if is_among(word, &PUZZLE) => role = Role::Puzzle,
            _ if is_among(word, &GRID) => role = role.min(Role::Grid),
            _ if is_among(word, &FILLERS) => {}
            _ => return Role::Unknown,
        }
    }
    role
}

/// Whether a name says that it holds the solution and nothing else, as `solved_grid` does. Neither
/// `solution_time` does so, nor `input_solution`, which is the name for one that was replaced.
pub(super) fn is_solution_name(name: &[u8]) -> bool {
    let is_known =
        |word| [&SOLUTION[..], &PUZZLE, &GRID, &FILLERS].iter().any(|names| is_among(word, names));
    announces_solution(name) && words(name).all(is_known) && !name.starts_with(b"input_")
}

/// Whether `header` has several columns, and one of them is named as a solution.
pub(super) fn has_solution_column(header: &[u8]) -> bool {
    let names = header.split(|byte| DELIMITERS.contains(byte));
    names.clone().nth(1).is_some() && names.into_iter().any(is_solution_name)
}

/// Whether a title or label such as `Solution to no. 3:` announces a solution.
pub(super) fn announces_solution(text: &[u8]) -> bool {
    words(text).any(|word| is_among(word, &SOLUTION))
}

/// Runs of letters, of which a capital after a small letter starts a new one.
fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.chunk_by(|a, b| {
        a.is_ascii_alphabetic()
            && b.is_ascii_alphabetic()
            && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    })
    .filter(|word| word[0].is_ascii_alphabetic())
}

/// In either case, and singular or plural.
pub(super) fn is_among(word: &[u8], names: &[&str]) -> bool {
    let singular = word.strip_suffix(b"s").or(word.strip_suffix(b"S")).unwrap_or(word);
    names.iter().any(|name| singular.eq_ignore_ascii_case(name.as_bytes()))
}
