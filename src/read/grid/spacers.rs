//! Lines that may be a row of blanks, or may be a border or an empty row around or inside a grid.

use super::row::Row;
use crate::read::alphabet::Alphabet;
use crate::read::cells::Content;

/// The first such line that the other rows show to be no row: they write their blanks in another
/// way.
pub(super) fn first_border(
    rows: &[Row],
    size: usize,
    has_ended: bool,
    alphabet: &Alphabet,
) -> Option<usize> {
    rows.iter().find_map(Row::filler)?;
    let sure = rows.iter().enumerate().filter(|(_, row)| row.filler().is_none()).take(size);
    let last = sure.clone().last()?.0;
    let sure = sure.map(|(_, row)| row).filter(|row| !row.is_heading(size, alphabet));
    let blanks = sure.clone().flat_map(Row::cells).filter(|cell| cell.value(0, alphabet).is_some());
    let is_full = blanks.clone().next().is_none();
    let count = sure.clone().count();
    if is_full && !has_ended && count < size {
        // Between the full rows of a jigsaw, a border may be nothing but bars.
        return rows.iter().position(|row| count > 1 && row.is_only_bars());
    }
    let writes_blanks = blanks.clone().any(|cell| cell != Content::Empty);
    // Lines further on may be rows of the next grid.
    let reach = if count < size { rows.len() } else { last };
    rows[..reach].iter().position(|row| match row.filler() {
        None => false,
        Some(Content::Empty) => writes_blanks || row.width < size || is_full && row.is_only_bars(),
        Some(blank) => {
            !blanks.clone().any(|cell| cell == blank)
                || sure.clone().all(|other| other.length != row.length)
        }
    })
}

/// How the first grid of a block reads.
pub(super) enum Spacers {
    /// It is the rows before `end`, without those listed.
    At { spacers: Vec<usize>, end: usize },
    /// It lies among the rows before `end`, in more than one way.
    Unclear { end: usize },
}

/// Tells the spacers in `block` from the rows of blanks. The block has more than `size` lines, and
/// is whole if it `has_ended`.
pub(super) fn find(block: &[Row], size: usize, has_ended: bool) -> Spacers {
    let is_sure = |index: usize| block.get(index).is_some_and(|row| row.filler().is_none());
    let sure: Vec<_> = (0..block.len()).filter(|&index| is_sure(index)).collect();
    let window = |start: usize, end: usize| Spacers::At { spacers: (0..start).collect(), end };
    let Some(&first) = sure.first().filter(|&&first| first < 2 * size) else { return window(1, 1) };
    let is_whole_grids = has_ended && block.len().is_multiple_of(size);
    if let Some(&last) = sure.get(size - 1) {
        let is_regular = regular_breaks(size, |index| sure[index] - sure[index - 1] > 1).is_some();
        if has_ended && sure.len() == size || is_regular && !is_sure(last + 1) && !is_whole_grids {
            let spacers = (0..last).filter(|&index| !is_sure(index)).collect();
            return Spacers::At { spacers, end: last + 1 };
        }
    }
    // A grid that starts here must leave no scrap of a next one.
    let leaves_scrap = |start: usize| {
        let left = sure.iter().filter(|&&index| index >= start + size).count();
        has_ended && (1..size / 2).contains(&left) && block.len() < start + 2 * size
    };
    let mut starts = ((first + 1).saturating_sub(size)..=first).filter(|&start| {
        start + size <= block.len() && !is_sure(start + size) && !leaves_scrap(start)
    });
    match (starts.next(), starts.next_back()) {
        _ if is_whole_grids && sure.len() > size => window(0, size),
        (Some(start), None) => window(start, start + size),
        (Some(_), Some(last)) => Spacers::Unclear { end: last + size },
        (None, _) if has_ended && block.len() < 2 * size => window(0, block.len()),
        (None, _) => window(0, size),
    }
}

/// What stands between the rows of a band and what between bands, if it is the same throughout.
pub(super) fn regular_breaks<T: Ord + Copy + Default>(
    size: usize,
    before: impl Fn(usize) -> T,
) -> Option<(T, T)> {
    let inside = if size > 1 { before(1) } else { T::default() };
    let Some(height) = (2..size).find(|&index| before(index) != inside) else {
        return Some((inside, inside));
    };
    let between = before(height);
    let expected = |index: usize| if index.is_multiple_of(height) { between } else { inside };
    let is_regular =
        size.is_multiple_of(height) && (1..size).all(|index| before(index) == expected(index));
    (between > inside && is_regular).then_some((inside, between))
}
