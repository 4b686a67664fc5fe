//! The strings in which killer forums exchange 9×9 puzzles.

use super::cages::{NO_CAGE, cages};
use super::format::{Format, number, split_digits};
use crate::model::{Cause, Constraint, Shape};
use crate::read::bytes::{count, find, span_in};
use crate::read::draft::Draft;
use crate::read::rules::{cause_of, unknown};

/// `3x3::k:`, then a number and a colon for each cell: 256 times its cage's sum, plus the cage's id.
pub(super) const NUMBERS: Format = Format {
    find: |text| find(text, "3x3:").filter(|&at| find(&text[at..], ":k:").is_some_and(|k| k < 16)),
    is_part: |byte| byte.is_ascii_alphanumeric() || byte == b':' || byte == b'&',
    read: read_numbers,
    may_be_label: false,
};

/// `SumoCueV1`, then `=sum` in a cage's first cell and `+cage` in its others, each of which may be
/// followed by `J` and a region.
pub(super) const SUMOCUE: Format = Format {
    find: |text| find(text, "SumoCueV1=").or_else(|| find(text, "SumoCueV1D=")),
    is_part: |byte| byte.is_ascii_alphanumeric() || byte == b'=' || byte == b'+',
    read: read_sumocue,
    may_be_label: false,
};

/// A character for each cell: a cage's sum, or an arrow to another cell of the cage.
pub(super) const POINTERS: Format = Format {
    find: find_pointers,
    is_part: is_sum_or_pointer,
    read: read_pointers,
    may_be_label: true,
};

const CUT_SHORT: Cause = Cause::CutShort("this killer string");
const DAMAGED: Cause = Cause::Unclear("this killer string is damaged");

fn check_count(found: usize) -> Result<(), Cause> {
    match found {
        ..81 => Err(CUT_SHORT),
        81 => Ok(()),
        _ => Err(Cause::Cells { found, expected: 81 }),
    }
}

fn read_numbers(text: &[u8]) -> Result<Draft, Cause> {
    // A number with no colon after it may have lost its end.
    let whole = &text[..memchr::memrchr(b':', text).ok_or(DAMAGED)?];
    let mut fields = whole.split(|&byte| byte == b':').skip(1);
    let (Some(flags), Some(b"k")) = (fields.next(), fields.next()) else { return Err(DAMAGED) };
    if !matches!(flags, b"" | b"d") {
        return Err(unknown(&String::from_utf8_lossy(flags)));
    }
    check_count(fields.clone().count())?;
    let numbers: Vec<u16> = fields.map(number).collect::<Option<_>>().ok_or(DAMAGED)?;
    let sums: Vec<_> = numbers.iter().map(|number| number / 256).collect();
    let label = |&number: &u16| if number < 256 { NO_CAGE } else { usize::from(number % 256) };
    let mut constraints = cages(&Vec::from_iter(numbers.iter().map(label)), &sums)?;
    constraints.extend((flags == b"d").then_some(Constraint::Diagonals));
    Ok(Draft::of_rules(vec![0; 81], Shape::CLASSIC, constraints))
}

fn read_sumocue(text: &[u8]) -> Result<Draft, Cause> {
    let entries = text.strip_prefix(b"SumoCueV1").ok_or(DAMAGED)?;
    let mut rest = entries.strip_prefix(b"D").unwrap_or(entries);
    let is_jigsaw = rest.contains(&b'J');
    check_count(count(rest, |byte| byte == b'=' || byte == b'+'))?;
    let mut cage_sums: Vec<u16> = Vec::new();
    let mut labels = Vec::new();
    let mut regions = Vec::new();
    while let [sign @ (b'=' | b'+'), entry @ ..] = rest {
        let (digits, after) = split_digits(entry);
        rest = match after {
            [b'J', region, after @ ..] => {
                regions.push(region);
                after
            }
            [] | [b'J'] if is_jigsaw || digits.is_empty() => return Err(CUT_SHORT),
            _ => after,
        };
        let number: u16 = number(digits).ok_or(DAMAGED)?;
        if *sign == b'=' {
            labels.push(if number == 0 { NO_CAGE } else { cage_sums.len() });
            cage_sums.push(number);
        } else {
            cage_sums.get(usize::from(number)).filter(|&&sum| sum != 0).ok_or(DAMAGED)?;
            labels.push(number.into());
        }
    }
    if labels.len() != 81 || is_jigsaw && regions.len() != 81 {
        return Err(DAMAGED);
    }
    let shape = if is_jigsaw { Shape::jigsaw(&regions).map_err(cause_of)? } else { Shape::CLASSIC };
    let sum_of = |&label: &usize| cage_sums.get(label).copied().unwrap_or(0);
    let sums: Vec<_> = labels.iter().map(sum_of).collect();
    // A puzzle that is no killer writes each given as a cage of one cell.
    let mut draft = match cage_sums.len() == 81 && sums.iter().all(|&sum| sum <= 9) {
        true => Draft::of_rules(sums.iter().map(|&sum| sum as u8).collect(), shape, Vec::new()),
        false => Draft::of_rules(vec![0; 81], shape, cages(&labels, &sums)?),
    };
    draft.rules.constraints.extend(entries.starts_with(b"D").then_some(Constraint::Diagonals));
    Ok(draft)
}

fn sum_of(character: u8) -> Option<u16> {
    Some(u16::from(match character {
        b'0'..=b'9' => character - b'0',
        b'A'..=b'Z' => character - b'A' + 10,
        b'a'..=b'j' => character - b'a' + 36,
        _ => return None,
    }))
}

/// The step, in rows down and columns right, to the cell that `character` points at.
fn step_of(character: u8) -> Option<(isize, isize)> {
    let index = b"`^'< >,v.".iter().position(|&arrow| arrow == character && arrow != b' ')?;
    Some((index as isize / 3 - 1, index as isize % 3 - 1))
}

fn is_sum_or_pointer(byte: u8) -> bool {
    sum_of(byte).is_some() || step_of(byte).is_some()
}

/// Three of the arrows also delimit fields and quote them.
fn may_delimit(byte: u8) -> bool {
    b",'`".contains(&byte)
}

/// A run of the format's characters that is long enough, and has both sums and plain arrows.
fn find_pointers(text: &[u8]) -> Option<usize> {
    let mut runs = text.split(|&byte| !is_sum_or_pointer(byte));
    let run = runs.find(|run| {
        (72..200).contains(&run.len())
            && count(run, |byte| b"<^>".contains(&byte)) >= 9
            && count(run, |byte| sum_of(byte).is_some()) >= 9
    })?;
    let start = span_in(text, run).start;
    let mut offsets = (0..run.len()).filter(|&at| at == 0 || may_delimit(run[at - 1]));
    Some(start + offsets.find(|&at| read_pointers(&run[at..]).is_ok()).unwrap_or(0))
}

fn read_pointers(text: &[u8]) -> Result<Draft, Cause> {
    if text.len() < 81 || text.get(81).is_some_and(|&next| !may_delimit(next)) {
        return Err(Cause::Cells { found: text.len(), expected: 81 });
    }
    let next = |&index: &usize| {
        let cell = Shape::CLASSIC.cell(index).moved(step_of(text[index])?, 9)?;
        Some(cell.index())
    };
    let head = |index| {
        let mut chain = std::iter::successors(Some(index), next).take(81);
        chain.find(|&cell| sum_of(text[cell]).is_some()).ok_or_else(|| {
            let cell = Shape::CLASSIC.cell(index);
            Cause::Shape(format!("the arrows from {cell} lead to no cage's sum"))
        })
    };
    let labels = (0..81).map(head).collect::<Result<Vec<_>, _>>()?;
    let sums: Vec<_> = text[..81].iter().map(|&byte| sum_of(byte).unwrap_or(0)).collect();
    let mut cages = cages(&labels, &sums)?;
    cages.retain(|cage| !matches!(cage, Constraint::Cage { cells, sum: None } if cells.len() == 1));
    Ok(Draft::of_rules(vec![0; 81], Shape::CLASSIC, cages))
}
