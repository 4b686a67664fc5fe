//! The last open cells of a sum whose weights are 1 or -1: the digits of one are those of another,
//! shifted, and mirrored if the two are added.

use super::digits::mirror;
use super::masks::{Masks, Peers};
use crate::model::Digits;
use crate::model::sets::bits;

pub(super) const MAX_OPEN: usize = 3;

/// Keeps just the digits with which the `open` cells, each with its weight, add up to `total`.
#[inline(always)]
pub(super) fn narrow(
    open: &[(u8, i32)],
    total: i32,
    masks: &mut Masks,
    peers: &Peers,
) -> Option<()> {
    let Some((rest, &[(second, second_weight), (third, third_weight)])) = open.split_last_chunk()
    else {
        let Some(&(cell, weight)) = open.first() else { return (total == 0).then_some(()) };
        masks[cell] &= only(total * weight);
        return (masks[cell] != 0).then_some(());
    };
    let pair =
        Pair { is_added: second_weight == third_weight, differs: peers[second].contains(third) };
    let candidates = [masks[second], pair.align(masks[third])];
    let mut kept = [0; 2];
    if let [(first, first_weight)] = *rest {
        let [sees_second, sees_third] = [second, third].map(|cell| peers[first].contains(cell));
        let mut first_kept = 0;
        for symbol in bits(masks[first]) {
            let left = [
                candidates[0] & !(Digits::from(sees_second) << symbol),
                candidates[1] & !pair.align(Digits::from(sees_third) << symbol),
            ];
            let fitting =
                pair.solve(left, (total - first_weight * (symbol as i32 + 1)) * second_weight);
            first_kept |= Digits::from(fitting[0] != 0) << symbol;
            kept = [kept[0] | fitting[0], kept[1] | fitting[1]];
        }
        masks[first] = first_kept;
    } else {
        kept = pair.solve(candidates, total * second_weight);
    }
    masks[second] = kept[0];
    masks[third] = pair.align(kept[1]);
    (kept[0] != 0).then_some(())
}

/// Two cells, of which the second is added to the first or taken from it.
#[derive(Clone, Copy)]
struct Pair {
    is_added: bool,
    differs: bool,
}

impl Pair {
    /// Turns the second cell's digits so that they rise with the first's, or turns them back.
    #[inline(always)]
    fn align(self, digits: Digits) -> Digits {
        if self.is_added { mirror(digits) } else { digits }
    }

    /// The digits of the first cell, and the aligned ones of the second, that give `result`.
    #[inline(always)]
    fn solve(self, [first, second]: [Digits; 2], result: i32) -> [Digits; 2] {
        let (offset, equal) = if self.is_added {
            (result - 17, only(if result % 2 == 0 { result / 2 } else { 0 }))
        } else {
            (result, if result == 0 { Digits::MAX } else { 0 })
        };
        let kept = first & raise(second, offset) & !if self.differs { equal } else { 0 };
        [kept, raise(kept, -offset)]
    }
}

/// The set with `offset` added to each digit.
#[inline(always)]
fn raise(digits: Digits, offset: i32) -> Digits {
    (u64::from(digits) << (16 + offset).clamp(0, 32) >> 16) as Digits
}

/// The set of `value`, if that is a digit.
#[inline(always)]
fn only(value: i32) -> Digits {
    raise(1, value - 1)
}
