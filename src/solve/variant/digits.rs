//! Arithmetic on sets of digits. Tables stand in for the instructions that not every CPU has.

use crate::model::Digits;

/// For each byte of a set: how many digits it has, their sum, and the byte in reverse.
static BYTES: [[[u8; 256]; 2]; 3] = {
    let mut tables = [[[0; 256]; 2]; 3];
    let mut i = 0;
    while i < 2 * 256 * 8 {
        let (half, byte, bit) = (i / 2048, i / 8 % 256, i % 8);
        let is_member = (byte >> bit & 1) as u8;
        tables[0][half][byte] += is_member;
        tables[1][half][byte] += is_member * (8 * half + bit + 1) as u8;
        tables[2][half][byte] += is_member << (7 - bit);
        i += 1;
    }
    tables
};

#[inline(always)]
fn look_up(table: usize, set: Digits) -> [u8; 2] {
    let [low, high] = set.to_le_bytes();
    [BYTES[table][0][usize::from(low)], BYTES[table][1][usize::from(high)]]
}

#[inline(always)]
pub(super) fn count(set: Digits) -> usize {
    let [low, high] = look_up(0, set);
    usize::from(low) + usize::from(high)
}

#[inline(always)]
pub(super) fn sum(set: Digits) -> i32 {
    let [low, high] = look_up(1, set);
    i32::from(low) + i32::from(high)
}

/// The set with each digit `d` turned into `17 - d`.
#[inline(always)]
pub(super) fn mirror(set: Digits) -> Digits {
    Digits::from_be_bytes(look_up(2, set))
}

/// The set of its lowest digit.
#[inline(always)]
pub(super) fn lowest(set: Digits) -> Digits {
    set & set.wrapping_neg()
}

/// Whether it has one digit or none.
#[inline(always)]
pub(super) fn is_single(set: Digits) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// The same for a set in each lane of a vector. A test gives all ones in the lanes that pass it.
pub(super) mod lanes {
    use wide::u16x8;

    use crate::model::Digits;

    #[inline(always)]
    pub fn is_empty(sets: u16x8) -> u16x8 {
        sets.simd_eq(u16x8::ZERO)
    }

    #[inline(always)]
    pub fn is_single(sets: u16x8) -> u16x8 {
        is_empty(sets & (sets - u16x8::ONE))
    }

    #[inline(always)]
    pub fn union(sets: u16x8) -> Digits {
        let all = u128::from_ne_bytes(sets.to_ne_bytes());
        let half = all as u64 | (all >> 64) as u64;
        let quarter = half as u32 | (half >> 32) as u32;
        (quarter | quarter >> 16) as Digits
    }
}
