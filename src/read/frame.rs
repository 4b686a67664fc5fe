//! Drawn frames: rules, cells that only their position shows, and a jigsaw's walls.

use super::Cause;
use super::cells::{Sign, Slot};
use super::line::{Line, Span, is_space};
use super::row::Row;
use super::rules::Rules;
use crate::shape::Shape;

/// Whether `text` is drawn, and says nothing.
pub(super) fn is_rule(text: &[u8]) -> bool {
    text.iter().all(|&byte| byte.is_ascii_punctuation() || is_space(byte))
}

/// The cells of a row whose blanks are spaces, where its bars show which cell is which.
pub(super) fn slots_by_position(line: &Line, span: Span, rules: &Rules) -> Option<Vec<Slot>> {
    let text = &line.text[span.clone()];
    if text.len() > 1000 || text.iter().any(|&byte| byte == b'\t' || rules.is_blank(byte)) {
        return None;
    }
    let parts: Vec<_> = line.split(span, |byte| byte == b'|').collect();
    let [first, inner @ .., last] = &parts[..] else { return None };
    let filled: Vec<_> = inner.iter().filter(|part| !part.is_empty()).cloned().collect();
    let is_framed = line.trim(first.clone()).is_empty() && line.trim(last.clone()).is_empty();
    // Two bars that touch have an empty cell between them, or are one heavy bar.
    let readings = [inner, &filled, &parts];
    let readings = if is_framed { &readings[..] } else { &readings[2..] };
    rules.sides().iter().find_map(|&side| {
        readings.iter().enumerate().find_map(|(index, parts)| {
            let is_open = index + 1 == readings.len();
            one_a_part(line, parts, side)
                .filter(|_| !(is_open && is_framed))
                .or_else(|| several_a_part(line, parts, side, is_open))
        })
    })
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
fn several_a_part(line: &Line, parts: &[Span], side: usize, is_open: bool) -> Option<Vec<Slot>> {
    let count = parts.len();
    if count < 2 + usize::from(is_open) || count >= side || !side.is_multiple_of(count) {
        return None;
    }
    let (cells, width) = (side / count, parts[1].len());
    // With a space or none at each end, the cells are a whole number of characters apart.
    let pitch = (width + 1) / cells;
    if width < cells || cells * pitch + 1 < width {
        return None;
    }
    let mut slots = Vec::with_capacity(side);
    for (index, part) in parts.iter().enumerate() {
        if part.len() != width && !(is_open && (index == 0 || index + 1 == count)) {
            return None;
        }
        let first = slots.len();
        slots.resize(first + cells, Slot { place: line.at(part.start), sign: Sign::Gap });
        for at in part.clone().filter(|&at| line.text[at] != b' ') {
            let offset =
                if index == 0 { (at + width).checked_sub(part.end)? } else { at - part.start };
            let slot = slots.get_mut(first + offset * cells / width)?;
            let is_astray = width == 2 * cells + 1 && offset % 2 == 0;
            if slot.sign != Sign::Gap || is_astray {
                return None;
            }
            *slot = Slot::of_word(line, at..at + 1);
        }
    }
    Some(slots)
}

/// The regions that the walls around `rows` draw, if they are a jigsaw's: a rule above each row,
/// some of which cover only some of its cells.
pub(super) fn jigsaw(rows: &[Row]) -> Option<Result<Shape, Cause>> {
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
    Some(Shape::jigsaw(&regions).map_err(Cause::Shape))
}
