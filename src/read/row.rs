//! A line of nothing but cells and what parts them: a row, or a whole puzzle spelled out.

use super::cells::{Sign, Slot, is_small_puzzle};
use super::error::Place;
use super::fields::LEAST_NEAR_MISS;
use super::frame::{self, Reading, is_rule};
use super::line::Line;
use super::rows::Lead;
use super::rules::Rules;
use super::split::{delimited, spelled_out};
use super::words::{has_word, starts_with_date, without_comment, without_label};

pub(super) struct Row {
    /// Never empty.
    pub(super) slots: Vec<Slot>,
    /// If its blanks are spaces, the ways to place its cells, of which `slots` is the first.
    pub(super) readings: Vec<Reading>,
    /// Bit `c` is set if a bar stands between cell `c` and the one before it.
    pub(super) bars: u32,
    /// How many characters it spans.
    pub(super) length: usize,
    /// What came between it and the row before.
    pub(super) lead: Lead,
}

impl Row {
    pub(super) fn new(slots: Vec<Slot>) -> Self {
        Self { slots, readings: Vec::new(), bars: 0, length: 0, lead: Lead::default() }
    }

    /// The cells of `line`, unless it is a rule or other text.
    pub(super) fn of(line: &Line, rules: &Rules) -> Option<Self> {
        let whole = without_comment(line);
        let (span, is_named) = without_label(line, whole);
        let text = line.text[span.clone()].trim_ascii();
        let cells = delimited(line, span.clone(), rules);
        let is_text = || starts_with_date(text) || has_word(text, rules);
        if text.starts_with(b"+") && is_rule(text) || cells.is_none() && is_text() {
            return None;
        }
        let mut readings = Vec::new();
        let slots = cells.unwrap_or_else(|| {
            let slots = spelled_out(line, span.clone(), rules);
            readings = frame::readings(line, span, rules);
            readings.retain(|(_, placed)| placed.len() > slots.len());
            readings.first().map_or(slots, |(_, placed)| placed.clone())
        });
        let bars = (1..slots.len().min(32)).fold(0, |bars, index| {
            let (start, end) = (slots[index - 1].place.offset, slots[index].place.offset);
            bars | u32::from(line.text[start..end.max(start)].contains(&b'|')) << index
        });
        let row = Self { slots, readings, bars, length: text.len(), lead: Lead::default() };
        let is_marks = bars != 0 && row.signs().all(|sign| sign.candidates().is_some());
        let is_drawn = is_rule(text) && !row.is_blank(rules) && !is_marks;
        (row.is_cells(rules) && !is_drawn && (!is_named || row.is_whole(rules))).then_some(row)
    }

    pub(super) fn start(&self) -> Place {
        self.slots[0].place
    }

    pub(super) fn signs(&self) -> impl Iterator<Item = Sign> + Clone {
        self.slots.iter().map(|slot| slot.sign)
    }

    /// Whether it is long enough, and mostly cells.
    pub(super) fn is_cells(&self, rules: &Rules) -> bool {
        let (width, side) = (self.slots.len(), rules.side_for_row(self.slots.len()));
        let foreign = self.signs().map(|sign| sign.foreign_length(side, rules));
        let is_mostly_cells =
            4 * foreign.clone().sum::<usize>() <= width && foreign.take(2).sum::<usize>() < 2;
        width >= rules.side.map_or(4, |side| side.min(4))
            && (is_mostly_cells || width == side && self.has_one_fault(side, rules))
    }

    /// Whether it has a given, and all that is no cell is one thing: a word, or an unknown blank.
    fn has_one_fault(&self, side: usize, rules: &Rules) -> bool {
        let mut faults = self.signs().filter(|sign| sign.value(side, rules).is_none());
        let is_alike = match faults.next() {
            Some(first @ Sign::Character(_)) => faults.all(|sign| sign == first),
            // A word in the first column is a title.
            _ => faults.next().is_none() && !matches!(self.slots[0].sign, Sign::Word(_)),
        };
        is_alike && self.signs().any(|sign| sign.value(side, rules).is_some_and(|value| value != 0))
    }

    /// Whether it has no given, and is a row by its width, or of dots with a cell too few or many.
    fn is_blank(&self, rules: &Rules) -> bool {
        let (width, Some(first)) = (self.slots.len(), self.signs().next()) else { return false };
        let is_about = |side: &usize| width.abs_diff(*side) <= 1 && width > 5;
        self.signs().all(|sign| sign == first && sign.value(0, rules).is_some())
            && (rules
                .sides()
                .iter()
                .any(|&side| width == side || width == side * side && self.doubt().is_none())
                || first == Sign::Gap && width < LEAST_NEAR_MISS
                || first == Sign::Character(b'.') && rules.sides().iter().any(is_about))
    }

    /// What it is made of, if it may be a row of blanks or may be a rule or a spacer.
    #[inline(never)]
    pub(super) fn doubt(&self) -> Option<Sign> {
        let first = self.slots[0].sign;
        (matches!(first, Sign::Gap | Sign::Character(b'-' | b'_' | b'*'))
            && self.signs().all(|sign| sign == first))
        .then_some(first)
    }

    /// Whether it is, or was meant to be, a whole puzzle and no row of one.
    #[inline(never)]
    pub(super) fn is_whole(&self, rules: &Rules) -> bool {
        let width = self.slots.len();
        match rules.side {
            Some(side) if width == side * side => true,
            // In a row of a 16×16 board, no symbol would come twice.
            None if is_small_puzzle(&self.slots, rules) => self.has_repeat(rules),
            _ => width >= LEAST_NEAR_MISS,
        }
    }

    fn has_repeat(&self, rules: &Rules) -> bool {
        let values =
            self.signs().filter_map(|sign| sign.value(4, rules)).filter(|&value| value != 0);
        values.clone().count()
            > values.fold(0_u8, |set, value| set | 1 << value).count_ones() as usize
    }

    /// Whether it may only stand above a grid, and be no row of it.
    pub(super) fn is_heading(&self, side: usize, rules: &Rules) -> bool {
        self.is_numbering() || self.is_stray(side, rules)
    }

    /// Whether it may only number the columns.
    #[inline(never)]
    pub(super) fn is_numbering(&self) -> bool {
        self.slots.len() >= 4 && counts_up(self.signs().filter(|&sign| sign != Sign::Gap), 4)
    }

    /// Whether it is no row of a board of this `side`, and may well be a number, a time or a code.
    #[inline(never)]
    pub(super) fn is_stray(&self, side: usize, rules: &Rules) -> bool {
        let width = self.slots.len();
        let is_cell = |sign: Sign| sign.value(side, rules).is_some() || sign.candidates().is_some();
        let is_blank =
            |&sign: &Sign| sign.value(0, rules).is_some() && sign != Sign::Character(b'0');
        let is_digit = |sign| matches!(sign, Sign::Character(b'0'..=b'9'));
        self.signs().any(|sign| matches!(sign, Sign::Word(_)))
            || !(width == side && self.signs().all(is_cell)
                || width > side && self.signs().all(is_digit)
                || self.signs().filter(is_blank).count() >= 3)
    }
}

/// Whether there are `least` signs or more, which count up from 0, 1 or A.
pub(super) fn counts_up(signs: impl Iterator<Item = Sign> + Clone, least: usize) -> bool {
    let number = |sign| match sign {
        Sign::Character(digit @ b'0'..=b'9') => Some(usize::from(digit - b'0')),
        Sign::Character(letter @ (b'A'..=b'Z' | b'a'..=b'z')) => {
            Some(100 + usize::from(letter & 31))
        }
        Sign::Digits { number, .. } => number.map(usize::from),
        _ => None,
    };
    let Some(first @ (0 | 1 | 101)) = signs.clone().next().and_then(number) else { return false };
    signs.clone().count() >= least
        && signs.zip(first..).all(|(sign, next)| number(sign) == Some(next))
}
