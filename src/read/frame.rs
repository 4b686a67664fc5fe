//! Drawn frames: rules, cells that only their position shows, and a jigsaw's walls.

use super::cells::{Sign, Slot};
use super::line::{Line, Span, is_space};
use super::row::Row;
use super::rules::Rules;
use crate::shape::Shape;

/// Whether `text` is drawn, and says nothing.
#[inline(never)]
pub(super) fn is_rule(text: &[u8]) -> bool {
    text.iter().all(|&byte| byte.is_ascii_punctuation() || is_space(byte))
}

/// Where the cells stand between two bars.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spacing {
    width: usize,
    first: usize,
    pitch: usize,
}

/// One way to read a row whose blanks are spaces. `| 5   |` has its 5 in the first cell if the
/// cells are `| a b |`, and the other rows must show that they are not `|  ab |`.
pub(super) type Reading = (Option<Spacing>, Vec<Slot>);

/// The ways in which the bars of a row place its cells, if its blanks are spaces.
pub(super) fn readings(line: &Line, span: Span, rules: &Rules) -> Vec<Reading> {
    let text = &line.text[span.clone()];
    if text.len() > 1000
        || !text.contains(&b'|')
        || text.iter().any(|&byte| byte == b'\t' || rules.is_blank(byte))
    {
        return Vec::new();
    }
    let parts: Vec<_> = line.split(span, |byte| byte == b'|').collect();
    let [first, inner @ .., last] = &parts[..] else { return Vec::new() };
    // Two bars that touch have an empty cell between them, or are one heavy bar.
    let filled: Vec<_> = inner.iter().filter(|part| !part.is_empty()).cloned().collect();
    let is_framed = line.trim(first.clone()).is_empty() && line.trim(last.clone()).is_empty();
    let choices = [(inner, false), (&filled[..], false), (&parts[..], true)];
    for &side in rules.sides() {
        for &(parts, is_open) in &choices[if is_framed { 0 } else { 2 }..] {
            let found = match one_a_part(line, parts, side).filter(|_| !(is_open && is_framed)) {
                Some(slots) => vec![(None, slots)],
                None => several_a_part(line, parts, side, is_open),
            };
            if !found.is_empty() {
                return found;
            }
        }
    }
    Vec::new()
}

fn one_a_part(line: &Line, parts: &[Span], side: usize) -> Option<Vec<Slot>> {
    // Four wide parts are the boxes of a 16×16 board.
    if parts.len() != side || side == 4 && parts[1].len() >= 7 {
        return None;
    }
    let slots = parts.iter().map(|part| Slot::of_word(line, line.trim(part.clone())));
    slots.map(|slot| (!matches!(slot.sign, Sign::Word(_))).then_some(slot)).collect()
}

/// `is_open` says that no bars stand at the ends, so that the outer parts may lack some spaces.
fn several_a_part(line: &Line, parts: &[Span], side: usize, is_open: bool) -> Vec<Reading> {
    let (count, outer) = (parts.len(), usize::from(is_open));
    if count < 2 + outer || count >= side || !side.is_multiple_of(count) {
        return Vec::new();
    }
    let (cells, width) = (side / count, parts[1].len());
    if parts[outer..count - outer].iter().any(|part| part.len() != width) {
        return Vec::new();
    }
    // The cells are evenly spaced, and centred as nearly as can be.
    let spacings = (1..=4).flat_map(|pitch| {
        let margins = width.checked_sub((cells - 1) * pitch + 1).filter(|&margins| margins <= 4);
        let firsts = margins.into_iter().flat_map(|margins| margins / 2..=margins.div_ceil(2));
        firsts.map(move |first| Spacing { width, first, pitch })
    });
    spacings
        .filter_map(|spacing| Some((Some(spacing), place(line, parts, cells, spacing)?)))
        .collect()
}

/// The cells of `parts`, if all that is written there stands where `spacing` has a cell.
fn place(line: &Line, parts: &[Span], cells: usize, spacing: Spacing) -> Option<Vec<Slot>> {
    let mut slots = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let mut own = vec![Slot { place: line.at(part.start), sign: Sign::Gap }; cells];
        // The first part is measured from its bar, on the right.
        let end = if index == 0 { part.end } else { part.start + spacing.width };
        for at in part.clone().filter(|&at| line.text[at] != b' ') {
            let offset = (at + spacing.width).checked_sub(end + spacing.first)?;
            let cell = offset.is_multiple_of(spacing.pitch).then_some(offset / spacing.pitch)?;
            *own.get_mut(cell)? = Slot::of_word(line, at..at + 1);
        }
        slots.append(&mut own);
    }
    Some(slots)
}

/// The cells of each of `rows`, if the spacings that fit them all agree on that.
pub(super) fn settle(rows: &[Row]) -> Option<Vec<&[Slot]>> {
    let Some(spaced) = rows.iter().find(|row| !row.readings.is_empty()) else {
        return Some(rows.iter().map(|row| &row.slots[..]).collect());
    };
    let mut grids = spaced.readings.iter().filter_map(|(spacing, _)| {
        let rows = rows.iter().map(|row| match &row.readings[..] {
            [] => Some(&row.slots[..]),
            readings => Some(&readings.iter().find(|reading| reading.0 == *spacing)?.1[..]),
        });
        rows.collect::<Option<Vec<_>>>()
    });
    let signs = |grid: &[&[Slot]]| grid.concat().into_iter().map(|slot| slot.sign);
    grids.next().filter(|first| grids.all(|other| signs(first).eq(signs(&other))))
}

/// The regions that the walls around `rows` draw, if they are a jigsaw's: a rule above each row,
/// some of which cover only some of its cells.
pub(super) fn jigsaw(rows: &[Row]) -> Option<Result<Shape, String>> {
    let side = rows.len();
    let is_covered =
        |row: &Row, column: usize| row.lead.rule.get(row.slots[column].place.offset) != Some(&b' ');
    let is_ruled = |row: &Row| {
        row.slots.len() == side && matches!(row.lead.rule.trim_ascii(), [b'+' | b'|', ..])
    };
    let is_partly_covered =
        |row: &Row| (1..side).any(|column| is_covered(row, column) != is_covered(row, 0));
    if !rows.iter().all(is_ruled)
        || !(0..side).all(|column| is_covered(&rows[0], column))
        || !rows.iter().any(is_partly_covered)
    {
        return None;
    }
    let mut regions: Vec<_> = (0..side * side).collect();
    for (cell, (row, column)) in
        rows.iter().flat_map(|row| (0..side).map(move |c| (row, c))).enumerate()
    {
        let left = (column > 0 && row.bars >> column & 1 == 0).then(|| cell - 1);
        let above = cell.checked_sub(side).filter(|_| !is_covered(row, column));
        for neighbour in left.into_iter().chain(above) {
            let (old, new) = (regions[cell], regions[neighbour]);
            regions[..=cell]
                .iter_mut()
                .filter(|region| **region == old)
                .for_each(|region| *region = new);
        }
    }
    Some(Shape::jigsaw(&regions).map_err(|error| error.to_string()))
}
