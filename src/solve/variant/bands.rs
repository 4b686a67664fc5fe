//! Hidden singles and locked candidates in all the rows, columns and boxes at once, where the boxes
//! are `B` by `B`. Each band of boxes, across or down, has a lane of a vector. A *segment* is where
//! a line of a band crosses one of its boxes.

use std::array::from_fn;

use wide::u16x8;

use super::digits::lanes::{is_empty, is_single};
use super::masks::Masks;
use crate::model::Digits;
use crate::model::sets::{bits, members};

/// The digits that some parts hold, and those that more than one of them does.
#[derive(Clone, Copy, Default)]
struct Held {
    once: u16x8,
    twice: u16x8,
}

impl Held {
    #[inline(always)]
    fn add(&mut self, part: u16x8) {
        self.twice |= self.once & part;
        self.once |= part;
    }
}

/// Fails with the number of a house that lacks a digit.
pub(super) fn narrow<const B: usize>(masks: &mut Masks) -> Result<(), usize> {
    let mut segments = [[Held::default(); B]; B];
    let mut open = [[u16x8::ZERO; B]; B];
    let mut lines = [Held::default(); B];
    let mut boxes = [Held::default(); B];
    for line in 0..B {
        for block in 0..B {
            for place in 0..B {
                let cell = |lane| masks.0[cell_at::<B>(lane, line, B * block + place)];
                let cells = u16x8::new(from_fn(|lane| if lane < 2 * B { cell(lane) } else { 0 }));
                segments[line][block].add(cells);
                open[line][block] |= cells & !is_single(cells);
            }
            lines[line].add(segments[line][block].once);
            boxes[block].add(segments[line][block].once);
        }
    }
    check_houses(&lines, &boxes)?;

    // The digits that a line has in one box alone, and those that a box has in one line alone.
    let mut claimed = [u16x8::ZERO; B];
    let mut pointed = [u16x8::ZERO; B];
    for line in 0..B {
        for block in 0..B {
            claimed[block] |= segments[line][block].once & !lines[line].twice;
            pointed[line] |= segments[line][block].once & !boxes[block].twice;
        }
    }
    let mut removed = [[u16x8::ZERO; B]; B];
    let mut hidden = [[u16x8::ZERO; B]; B];
    let mut changed = 0_u128;
    for line in 0..B {
        for block in 0..B {
            let optional = lines[line].twice & boxes[block].twice;
            let open = open[line][block];
            removed[line][block] = open & optional & (claimed[block] | pointed[line]);
            hidden[line][block] = open & !optional & !segments[line][block].twice;
            let unchanged = is_empty(removed[line][block] | hidden[line][block]).to_bitmask();
            changed |= u128::from(!unchanged as u8) << (8 * (B * line + block));
        }
    }

    for found in members(changed) {
        let (line, block, lane) = (found / 8 / B, found / 8 % B, found % 8);
        let removed = removed[line][block].as_array()[lane];
        let hidden = hidden[line][block].as_array()[lane];
        for place in 0..B {
            let mask = &mut masks.0[cell_at::<B>(lane, line, B * block + place)];
            *mask &= if *mask & hidden == 0 { !removed } else { hidden };
        }
    }
    Ok(())
}

/// The cell at a `place` along a `line` of the band in `lane`. The bands across come first.
#[inline(always)]
fn cell_at<const B: usize>(lane: usize, line: usize, place: usize) -> usize {
    let size = B * B;
    if lane < B { (B * lane + line) * size + place } else { place * size + B * (lane - B) + line }
}

#[inline(always)]
fn check_houses<const B: usize>(lines: &[Held; B], boxes: &[Held; B]) -> Result<(), usize> {
    let all = u16x8::splat(Digits::MAX >> (16 - B * B));
    let lacking = |digits: u16x8| !digits.simd_eq(all).to_bitmask() & ((1 << (2 * B)) - 1);
    if lacking(lines.iter().chain(boxes).fold(all, |common, house| common & house.once)) == 0 {
        return Ok(());
    }
    // Rows, columns and boxes are numbered in that order.
    let number = |houses: &[Held; B]| {
        (0..B).filter_map(|at| Some(B * bits(lacking(houses[at].once)).next()? + at)).min()
    };
    number(lines).or_else(|| Some(2 * B * B + number(boxes)?)).map_or(Ok(()), Err)
}
