//! SudokuWiki's links to jigsaws, to killers and to games in progress. A link that holds just 81
//! cells is read as any other link is.

use super::cages::summed_cages;
use super::format::{Format, start_of_run};
use crate::model::{Cause, Constraint, Digits, Shape};
use crate::read::bytes::{all, find};
use crate::read::draft::Draft;
use crate::read::patches::patches;
use crate::read::plain::Plain;
use crate::read::rules::{cause_of, variant_in};

pub(super) const LINK: Format = Format { find: find_link, is_part, read, may_be_label: false };

const CUT_SHORT: Cause = Cause::CutShort("this SudokuWiki link");
const DAMAGED: Cause = Cause::Unclear("this SudokuWiki link is damaged");

/// The `shape` of a jigsaw whose regions are in `jigmap`.
const OWN_SHAPE: &[u8] = b"33";

fn is_part(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"._-/?&=,;".contains(&byte)
}

fn find_link(text: &[u8]) -> Option<usize> {
    let board = find(text, "bd=")?;
    let start = start_of_run(text, board, |byte| is_part(byte) && byte != b',');
    let link = Link::of(LINK.word(&text[start..]));
    let cells = link.value("bd")?;
    let is_packed = cells.len() >= 162 || matches!(cells, [b'A'..=b'Z', b'9', b'B', ..]);
    let is_variant = link.is_killer() || link.is_jigsaw() || link.value("jigmap").is_some();
    (is_packed || is_variant).then_some(start)
}

struct Link<'a> {
    page: &'a [u8],
    query: &'a [u8],
}

impl<'a> Link<'a> {
    fn of(text: &'a [u8]) -> Self {
        let (path, query) = text.split_at(find(text, "?").map_or(0, |mark| mark + 1));
        Self { page: path.rsplit(|&byte| byte == b'/').next().unwrap_or_default(), query }
    }

    /// The fields of a parameter, which commas separate. Those of a table may follow them.
    fn fields(&self, key: &str) -> impl Iterator<Item = &'a [u8]> {
        let mut parameters = self.query.split(|&byte| byte == b'&' || byte == b';');
        let value = parameters.find_map(|one| one.strip_prefix(key.as_bytes())?.strip_prefix(b"="));
        value.into_iter().flat_map(|value| value.split(|&byte| byte == b','))
    }

    fn value(&self, key: &str) -> Option<&'a [u8]> {
        self.fields(key).next()
    }

    fn is_killer(&self) -> bool {
        let has_sums = || self.fields("bd").nth(1).is_some_and(|sums| sums.len() >= 162);
        variant_in(self.page) == Some("killer") || self.page.is_empty() && has_sums()
    }

    fn is_jigsaw(&self) -> bool {
        self.value("shape").is_some() || find(&self.page.to_ascii_lowercase(), "jigsaw").is_some()
    }

    fn regions(&self) -> Result<Shape, Cause> {
        match (self.value("jigmap"), self.value("shape")) {
            (Some(map), _) => Shape::jigsaw(start_of(map, 81)?).map_err(cause_of),
            (_, Some(OWN_SHAPE)) => Err(CUT_SHORT),
            _ if self.is_jigsaw() => Err(Cause::Unclear(
                "this jigsaw link does not hold its regions: add them as &jigmap= and 81 digits",
            )),
            _ => Ok(Shape::CLASSIC),
        }
    }
}

/// The first `length` characters of a value, which only a full stop may follow.
fn start_of(value: &[u8], length: usize) -> Result<&[u8], Cause> {
    let (start, rest) = value.split_at_checked(length).ok_or(CUT_SHORT)?;
    matches!(rest, b"" | b".").then_some(start).ok_or(DAMAGED)
}

/// A number for each cell, of `width` digits in this `radix`.
fn numbers(value: &[u8], width: usize, radix: u32) -> Result<Vec<u16>, Cause> {
    let parse = |digits| u16::from_str_radix(str::from_utf8(digits).ok()?, radix).ok();
    start_of(value, 81 * width)?.chunks(width).map(parse).collect::<Option<_>>().ok_or(DAMAGED)
}

fn read(text: &[u8]) -> Result<Draft, Cause> {
    let link = Link::of(text);
    let board = link.value("bd").ok_or(DAMAGED)?;
    let mut draft = match board {
        [b'J', b'9', b'B', packed @ ..] => {
            let numbers = numbers(packed, 3, 36)?;
            let regions = Shape::jigsaw(&Vec::from_iter(numbers.iter().map(|one| one >> 10)));
            let states = numbers.iter().map(|one| State::of_packed(one % 1024));
            game(states, regions.map_err(cause_of)?)?
        }
        [b'S' | b'X', b'9', b'B', packed @ ..] => {
            game(numbers(packed, 2, 36)?.into_iter().map(State::of_packed), link.regions()?)?
        }
        [b'A'..=b'Z', b'9', b'B', ..] => {
            return Err(Cause::Unsupported(
                "SudokuWiki's packed form of a killer or other variant",
            ));
        }
        _ if link.is_killer() => killer(&link)?,
        _ if board.len() > 82 => {
            game(numbers(board, 2, 32)?.into_iter().map(State::of_bits), link.regions()?)?
        }
        _ => {
            let givens = Plain::of(start_of(board, 81)?).ok_or(DAMAGED)?.grid();
            Draft::of_rules(givens.cells().to_vec(), link.regions()?, Vec::new())
        }
    };
    draft.rules.constraints.extend(board.starts_with(b"X9B").then_some(Constraint::Diagonals));
    if !link.is_killer() && !link.is_jigsaw() {
        draft.rules.add_variant(&String::from_utf8_lossy(link.page))?;
    }
    Ok(draft)
}

/// A colour for each cell, then two digits for each. A patch of one colour is a cage.
fn killer(link: &Link) -> Result<Draft, Cause> {
    let mut fields = link.fields("bd");
    let colors = fields.next().unwrap_or_default();
    if !all(colors, |byte| byte.is_ascii_digit()) {
        return Err(Cause::Unsupported("SudokuWiki's packed form of a killer"));
    }
    let colors = start_of(colors, 81)?;
    let sums = numbers(fields.next().unwrap_or_default(), 2, 10)?;
    let cages = summed_cages(&patches(9, |cell, next| colors[cell] == colors[next]), &sums)?;
    Ok(Draft::of_rules(vec![0; 81], link.regions()?, cages))
}

/// A cell of a game in progress.
enum State {
    Given(u8),
    Entry(u8),
    Marks(Digits),
}

impl State {
    /// From the older form: the candidates, and below them a bit for a given.
    fn of_bits(number: u16) -> Self {
        let marks = number >> 1;
        let digit = marks.trailing_zeros() as u8 + 1;
        match marks.is_power_of_two() {
            true if number & 1 == 1 => Self::Given(digit),
            true => Self::Entry(digit),
            false => Self::Marks(marks),
        }
    }

    /// From the form that starts with `S9B` and the like.
    fn of_packed(number: u16) -> Self {
        match number {
            ..=9 => Self::Given(number as u8),
            10..=18 => Self::Entry(number as u8 - 9),
            _ => Self::Marks(number - 18),
        }
    }
}

fn game(states: impl Iterator<Item = State>, regions: Shape) -> Result<Draft, Cause> {
    let mut draft = Draft::of_rules(vec![0; 81], regions, Vec::new());
    for (cell, state) in states.enumerate() {
        match state {
            State::Given(digit) => draft.cells[cell] = digit,
            State::Entry(digit) => draft.enter(cell, digit),
            State::Marks(marks @ ..512) => {
                draft.marks.get_or_insert_with(|| vec![0; 81].into())[cell] = marks
            }
            State::Marks(_) => return Err(DAMAGED),
        }
    }
    draft.check_has_givens()?;
    Ok(draft)
}
