//! Lines that may be a row of blanks, or may be a rule or an empty row around or inside a grid.

use super::cells::Sign;
use super::row::Row;
use super::rows::spacing;
use super::rules::Rules;

/// The first doubtful line that the other rows show to be no row: they write their blanks in
/// another way.
pub(super) fn first_rule(
    rows: &[Row],
    side: usize,
    has_ended: bool,
    rules: &Rules,
) -> Option<usize> {
    let sure = rows.iter().enumerate().filter(|(_, row)| row.doubt().is_none()).take(side);
    let last = sure.clone().last()?.0;
    let sure = sure.map(|(_, row)| row).filter(|row| !row.is_heading(side, rules));
    let mut blanks =
        sure.clone().flat_map(Row::signs).filter(|sign| sign.value(0, rules).is_some()).peekable();
    let is_full = blanks.peek().is_none();
    let count = sure.clone().count();
    if is_full && !has_ended && count < side {
        // Between the full rows of a jigsaw, a rule may be nothing but bars.
        return rows.iter().position(|row| count > 1 && is_only_bars(row));
    }
    let is_written = blanks.clone().any(|sign| sign != Sign::Gap);
    // Lines further on may be rows of the next grid.
    let reach = if count < side { rows.len() } else { last };
    rows[..reach].iter().position(|row| match row.doubt() {
        None => false,
        Some(Sign::Gap) => is_written || row.slots.len() < side || is_full && is_only_bars(row),
        Some(blank) => {
            !blanks.clone().any(|sign| sign == blank)
                || sure.clone().all(|other| other.length != row.length)
        }
    })
}

pub(super) fn is_only_bars(row: &Row) -> bool {
    !row.readings.is_empty() && row.doubt() == Some(Sign::Gap)
}

/// How the first grid of a block reads.
pub(super) enum Spacers {
    /// It is the rows before `end`, without those listed.
    At { spacers: Vec<usize>, end: usize },
    /// It lies among the rows before `end`, in more than one way.
    Unclear { end: usize },
}

/// Tells the spacers in `block` from the rows of blanks. The block has more than `side` lines, and
/// is whole if it `has_ended`.
pub(super) fn find(block: &[Row], side: usize, has_ended: bool) -> Spacers {
    let is_sure = |index: usize| block.get(index).is_some_and(|row| row.doubt().is_none());
    let sure: Vec<_> = (0..block.len()).filter(|&index| is_sure(index)).collect();
    let window = |start: usize, end: usize| Spacers::At { spacers: (0..start).collect(), end };
    let Some(&first) = sure.first().filter(|&&first| first < 2 * side) else { return window(1, 1) };
    let is_whole_grids = has_ended && block.len().is_multiple_of(side);
    if let Some(&last) = sure.get(side - 1) {
        let is_regular = spacing(side, |index| sure[index] - sure[index - 1] > 1).is_some();
        if has_ended && sure.len() == side || is_regular && !is_sure(last + 1) && !is_whole_grids {
            let spacers = (0..last).filter(|&index| !is_sure(index)).collect();
            return Spacers::At { spacers, end: last + 1 };
        }
    }
    let mut starts = ((first + 1).saturating_sub(side)..=first)
        .filter(|&start| start + side <= block.len() && !is_sure(start + side))
        .filter(|&start| {
            !has_ended
                || !(1..side / 2)
                    .contains(&sure.iter().filter(|&&index| index >= start + side).count())
                || block.len() >= start + 2 * side
        });
    match (starts.next(), starts.next_back()) {
        _ if is_whole_grids && sure.len() > side => window(0, side),
        (Some(start), None) => window(start, start + side),
        (Some(_), Some(last)) => Spacers::Unclear { end: last + side },
        (None, _) if has_ended && block.len() < 2 * side => window(0, block.len()),
        (None, _) => window(0, side),
    }
}
