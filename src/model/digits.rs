//! The values that cells hold: their symbols, and sets of them.

use std::borrow::Cow;

/// A set of digits: bit `d - 1` stands for digit `d`.
pub type Digits = u16;

/// The largest board that can have pencil marks, since a cell's marks are [`Digits`].
pub const MAX_MARKED_SIZE: usize = Digits::BITS as usize;

/// The digits of the 9×9 board.
pub(crate) const ALL_DIGITS: Digits = 0x1ff;

/// The usual symbols for the values 1 to 25.
pub const SYMBOLS: &str = "123456789ABCDEFGHIJKLMNOP";

/// The usual symbol for `value`: `.` for 0, one of [`SYMBOLS`], or `?` past those.
pub fn symbol(value: u8) -> char {
    let Some(index) = value.checked_sub(1) else { return '.' };
    SYMBOLS.as_bytes().get(usize::from(index)).map_or('?', |&byte| byte.into())
}

/// The set that holds `value` alone, or nothing for 0, wide enough for any board.
#[inline]
pub(crate) const fn symbol_bit(value: u8) -> u32 {
    (1 << value) >> 1
}

/// The same for a board that can have pencil marks.
#[inline]
pub(crate) const fn digit_bit(digit: u8) -> Digits {
    symbol_bit(digit) as Digits
}

/// The sets of `count` digits up to `size` that add up to `sum`, in ascending order.
pub(crate) fn digit_sets(size: usize, count: usize, sum: usize) -> Cow<'static, [Digits]> {
    fn extend(set: Digits, max: usize, count: usize, sum: usize, sets: &mut Vec<Digits>) {
        let Some(rest) = count.checked_sub(1) else {
            return sets.extend((sum == 0).then_some(set));
        };
        // The largest digit leaves the rest a sum between that of the lowest digits and that of
        // those just below it.
        let least_rest = rest * count / 2;
        let lowest = (sum + least_rest).div_ceil(count).max(count);
        for digit in lowest..=max.min(sum.saturating_sub(least_rest)) {
            extend(set | digit_bit(digit as u8), digit - 1, rest, sum - digit, sets);
        }
    }
    if size == 9 {
        let of_count = SETS_OF_NINE.get(count).and_then(|by_sum| by_sum.get(sum));
        return of_count.map_or(&[][..], |(sets, len)| &sets[..usize::from(*len)]).into();
    }
    let mut sets = Vec::new();
    extend(0, size, count, sum, &mut sets);
    sets.into()
}

/// [`digit_sets`] for the 9×9 board: for each count and sum, the sets and how many they are.
static SETS_OF_NINE: [[([Digits; 12], u8); 46]; 10] = {
    let mut table = [[([0; 12], 0); 46]; 10];
    let mut set = 0;
    while set <= ALL_DIGITS {
        let mut sum = 0;
        let mut rest = set;
        while rest != 0 {
            sum += rest.trailing_zeros() as usize + 1;
            rest &= rest - 1;
        }
        let (sets, len) = &mut table[set.count_ones() as usize][sum];
        sets[*len as usize] = set;
        *len += 1;
        set += 1;
    }
    table
};
