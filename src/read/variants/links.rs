//! Links that hold f-puzzles JSON, and those of other editors, which hold no rules to read.

use memchr::memmem::find_iter;

use super::format::{Format, start_of_run};
use super::{fpuzzles, lz_string};
use crate::model::Cause;
use crate::read::bytes::{find, is_space};
use crate::read::draft::Draft;

/// The payload of an f-puzzles or SudokuPad link, with or without the rest of the link.
pub(super) const FPUZZLES: Format = Format {
    find: find_payload,
    is_part: |byte| byte.is_ascii_alphanumeric() || b"+/=- ".contains(&byte),
    read: |payload| fpuzzles::read(&lz_string::unpack(payload)?),
    may_be_label: false,
};

pub(super) const UNREADABLE: Format = Format {
    find: |text| refusal(text).map(|(at, _)| start_of_run(text, at, is_in_link)),
    is_part: is_in_link,
    read: refuse,
    may_be_label: true,
};

/// What shows that a link cannot be read, and why. The first that it holds counts.
const REFUSALS: [(&str, &str); 9] = [
    ("sclN4", DRAWN_BY_SUDOKUPAD),
    ("ctcN4", DRAWN_BY_SUDOKUPAD),
    ("sudokupad.app/scf", DRAWN_BY_SUDOKUPAD),
    ("sudokumaker.app/?", "a SudokuMaker link cannot be read: use an f-puzzles link of the puzzle"),
    ("penpa-edit/", "a Penpa link cannot be read, since it holds its rules only as drawings"),
    ("f-puzzles.com/?id=", SHORT_ID),
    ("sudokupad.app/", SHORT_ID),
    ("app.crackingthecryptic.com/", SHORT_ID),
    ("crackingthecryptic.com/sudoku", SHORT_ID),
];

const DRAWN_BY_SUDOKUPAD: &str = "a SudokuPad link in its scl, ctc or scf form cannot be read, \
    since it holds its rules only as drawings and prose: use an f-puzzles link of the puzzle";

const SHORT_ID: &str = "a short link holds only an id, and its puzzle is on a server: use the long \
    f-puzzles link of the puzzle";

fn is_in_link(byte: u8) -> bool {
    !is_space(byte) && !b"\"'`<>(),;".contains(&byte)
}

/// A packed JSON object starts with `N4`, and with `N4Ig` if its first key is `size`.
fn find_payload(text: &[u8]) -> Option<usize> {
    let start = find_iter(text, "N4").find(|&at| {
        let before = &text[..at];
        let is_bare = before.last().is_none_or(|&byte| !is_in_link(byte));
        ["load=", "fpuzzles", "fpuz"].iter().any(|key| before.ends_with(key.as_bytes()))
            || is_bare && text[at..].starts_with(b"N4Ig")
    });
    // A link may be wrapped before its payload has begun.
    start.or_else(|| {
        ["f-puzzles.com/?load=", "sudokupad.app/fpuzzles"]
            .iter()
            .find_map(|key| Some(find(text, key)? + key.len()))
    })
}

fn refusal(text: &[u8]) -> Option<(usize, &'static str)> {
    REFUSALS.iter().find_map(|&(sign, reason)| {
        let at = find(text, sign)?;
        // A site's bare address is only a credit.
        text.get(at + sign.len()).is_some_and(|&next| is_in_link(next)).then_some((at, reason))
    })
}

fn refuse(link: &[u8]) -> Result<Draft, Cause> {
    Err(Cause::Unclear(refusal(link).map_or(SHORT_ID, |(_, reason)| reason)))
}
