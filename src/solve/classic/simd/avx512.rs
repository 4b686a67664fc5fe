//! AVX-512. One register holds all 27 lanes, and any turn of them is one byte shuffle:
//!
//! ```text
//! band  │ 0                 │ 1                 │ 2                 │
//! stack │ 0     1     2     │ 0     1     2     │ 0     1     2     │ five copies
//! r     │ 0 1 2 0 1 2 0 1 2 │ 0 1 2 0 1 2 0 1 2 │ 0 1 2 0 1 2 0 1 2 │ of lane 0
//! ```

use std::arch::x86_64::*;
use std::mem::transmute;

use super::avx2;
use super::lanes::{CELLS, Lanes, Lines, Vector};
use super::puzzle_lanes::{Digits, LaneSet, MAX_LANES, PuzzleLanes, Route, STAY};
use super::words::Words;
use crate::model::{ALL_DIGITS, digit_bit};

#[derive(Clone, Copy)]
pub struct Avx512(__m512i);

pub fn is_supported() -> bool {
    avx2::is_supported()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vbmi")
        && is_x86_feature_detected!("avx512bitalg")
}

const fn words(words: [u16; 32]) -> __m512i {
    // SAFETY: any 64 bytes are a valid vector.
    unsafe { transmute(words) }
}

const fn bytes(bytes: [u8; 64]) -> __m512i {
    // SAFETY: any 64 bytes are a valid vector.
    unsafe { transmute(bytes) }
}

const fn with_spares(lanes: &[u16; 27]) -> __m512i {
    words(table!([0; 32], lane => lanes[if lane < 27 { lane } else { 0 }]))
}

/// The byte shuffle behind [`Vector::at`].
const fn turn(band: usize, stack: usize, r: usize) -> __m512i {
    with_spares(&table!([0; 27], lane => {
        let from = (lane / 9 + band) % 3 * 9 + (lane / 3 + stack) % 3 * 3 + (lane + r) % 3;
        // Half of lane 0 comes from a copy, or the compiler picks the word shuffle: slower on Intel.
        let high_from = if from == 0 { 27 } else { from };
        u16::from_le_bytes([2 * from as u8, 2 * high_from as u8 + 1])
    }))
}

/// Where 64 cells from `first` on lie among the three vectors, each narrowed to 32 bytes.
const fn places(first: usize) -> __m512i {
    bytes(table!([0; 64], i => {
        let (row, column) = ((first + i) / 9, (first + i) % 9);
        (32 * ((column + 3 - row % 3) % 3) + row / 3 * 9 + column / 3 * 3 + row % 3) as u8
    }))
}

/// A grid is moved as two registers that overlap: cells 0 to 63, and `TAIL` to 80.
const TAIL: usize = 81 - 64;

impl Lanes for Avx512 {
    intrinsics! {
        fn splat(value: u16) -> Self { Self(_mm512_set1_epi16(value as i16)) }
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn or_both(self, a: Self, b: Self) -> Self { Self(_mm512_ternarylogic_epi32::<0xfe>(self.0, a.0, b.0)) }
        fn and_both(self, a: Self, b: Self) -> Self { Self(_mm512_ternarylogic_epi32::<0x80>(self.0, a.0, b.0)) }
        fn without_both(self, a: Self, b: Self) -> Self { Self(_mm512_ternarylogic_epi32::<0x10>(self.0, a.0, b.0)) }
        fn plus(self, other: Self) -> Self { Self(_mm512_add_epi16(self.0, other.0)) }
        fn minus(self, other: Self) -> Self { Self(_mm512_sub_epi16(self.0, other.0)) }
        fn times(self, factor: u16) -> Self { Self(_mm512_mullo_epi16(self.0, Self::splat(factor).0)) }
        fn shift_right(self, bits: u32) -> Self { Self(_mm512_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn max(self, other: Self) -> Self { Self(_mm512_max_epu16(self.0, other.0)) }
        fn least(self, other: Self) -> Self { Self(_mm512_min_epu16(self.0, other.0)) }
        fn is_zero(self) -> bool { _mm512_test_epi16_mask(self.0, self.0) == 0 }
        fn has_zero(self) -> bool { _mm512_testn_epi16_mask(self.0, self.0) != 0 }
        fn size(self) -> Self { Self(_mm512_popcnt_epi16(self.0)) }

        fn replace_where_equal(self, other: Self, a: Self, b: Self) -> Self {
            Self(_mm512_mask_mov_epi16(self.0, _mm512_cmpeq_epi16_mask(a.0, b.0), other.0))
        }

        fn singles(self) -> Self {
            // Twice the lowest bit, less the whole: that bit if it is alone, else negative.
            let below = self.minus(Self::splat(1));
            Self(_mm512_subs_epu16(self.xor(below).0, below.0))
        }

        fn where_equal(self, a: Self, b: Self) -> Self {
            Self(_mm512_maskz_mov_epi16(_mm512_cmpeq_epi16_mask(a.0, b.0), self.0))
        }

        fn where_any(self, test: Self) -> Self {
            Self(_mm512_maskz_mov_epi16(_mm512_test_epi16_mask(test.0, test.0), self.0))
        }

        fn prefer_outside(self, shared: Self) -> Self { self.without(shared).or_else(self) }

        fn or_else(self, other: Self) -> Self {
            Self(_mm512_mask_mov_epi16(other.0, _mm512_test_epi16_mask(self.0, self.0), self.0))
        }
    }
}

impl Lines for Avx512 {
    #[inline(always)]
    fn next(self) -> Self {
        self.at::<0, 0, 1>()
    }

    #[inline(always)]
    fn previous(self) -> Self {
        self.at::<0, 0, 2>()
    }
}

impl Vector for Avx512 {
    const ONE_REGISTER: bool = true;

    target_features!("avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi,avx512bitalg");

    #[inline(always)]
    fn at<const BAND: usize, const STACK: usize, const R: usize>(self) -> Self {
        // SAFETY: the CPU has AVX-512 VBMI (see `Lanes`).
        Self(unsafe { _mm512_permutexvar_epi8(const { turn(BAND, STACK, R) }, self.0) })
    }

    intrinsics! {
        fn largest(self) -> u16 {
            avx2::largest(_mm256_max_epu16(_mm512_castsi512_si256(self.0), _mm512_extracti64x4_epi64::<1>(self.0)))
        }

        fn from_lanes(lanes: &[u16; 27]) -> Self {
            Self(_mm512_mask_loadu_epi16(Self::splat(lanes[0]).0, (1 << 27) - 1, lanes.as_ptr().cast()))
        }

        fn to_lanes(self) -> [u16; 27] { *transmute::<__m512i, [u16; 32]>(self.0).first_chunk().unwrap() }

        fn from_digits(cells: &[u8; 81]) -> [Self; 3] {
            const SOURCES: [__m512i; 3] = unroll3!(k => with_spares(&table!([0; 27], lane => {
                if CELLS[k][lane] < 64 { CELLS[k][lane] } else { CELLS[k][lane] + 64 - TAIL as u16 }
            })));
            let (head, tail) = (bytes(*cells.first_chunk().unwrap()), bytes(*cells.last_chunk().unwrap()));
            unroll3!(k => Self(_mm512_permutex2var_epi8(head, SOURCES[k], tail)).candidates())
        }

        fn write_digits(board: [Self; 3], cells: &mut [u8; 81]) {
            let [a, b, c] = unroll3!(k => _mm512_cvtepi16_epi8(board[k].digit().0));
            let (ab, c) = (_mm512_inserti64x4::<1>(_mm512_castsi256_si512(a), b), _mm512_zextsi256_si512(c));
            let start = cells.as_mut_ptr();
            _mm512_storeu_si512(start.add(TAIL).cast(), _mm512_permutex2var_epi8(ab, const { places(TAIL) }, c));
            _mm512_storeu_si512(start.cast(), _mm512_permutex2var_epi8(ab, const { places(0) }, c));
        }
    }
}

impl Digits for Avx512 {
    intrinsics! {
        fn digit(self) -> Self { self.minus(Self::splat(1)).size().plus(Self::splat(1)) }

        // The word shuffle reads the low five bits of each lane, so the high byte may be anything.
        fn candidates(self) -> Self {
            const CANDIDATES: __m512i = words(table!([0; 32], digit => {
                if digit == 0 || digit > 9 { ALL_DIGITS } else { digit_bit(digit as u8) }
            }));
            Self(_mm512_permutexvar_epi16(self.0, CANDIDATES))
        }
    }
}

impl PuzzleLanes for Avx512 {
    const COUNT: usize = 32;
    /// The lanes that move, and their sources.
    type Shuffle = (LaneSet, Self);

    #[inline(always)]
    fn with_features<T>(work: impl FnOnce() -> T) -> T {
        <Self as Vector>::with_features(work)
    }

    intrinsics! {
        fn lanes(&self) -> &[u16] { transmute::<&__m512i, &[u16; 32]>(&self.0) }
        fn from_array(lanes: &[u16; MAX_LANES]) -> Self { Self(words(*lanes)) }
        fn part(&self, part: usize) -> &[u8; 16] { &transmute::<&__m512i, &[[u8; 16]; 4]>(&self.0)[part] }
        fn above(self, other: Self) -> LaneSet { _mm512_cmpgt_epi16_mask(self.0, other.0) }
        fn shuffle(sources: Self) -> Self::Shuffle { (Self::splat(STAY).above(sources), sources) }

        fn from_parts(parts: [&[u8; 16]; 4]) -> Self {
            let [a, b, c, d] = parts.map(|part| part.as_ptr().cast());
            Self(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(_mm256_loadu2_m128i(b, a)), _mm256_loadu2_m128i(d, c)))
        }

        fn zip(self, other: Self) -> [Self; 2] {
            [Self(_mm512_unpacklo_epi16(self.0, other.0)), Self(_mm512_unpackhi_epi16(self.0, other.0))]
        }

        fn look_up(self, table: [u8; 16]) -> Self {
            Self(_mm512_permutexvar_epi16(self.0, words(table!([0; 32], entry => 256 * u16::from(table[entry % 16])))))
        }

        fn receive(self, source: Self, shuffle: Self::Shuffle) -> Self {
            let (lanes, sources) = shuffle;
            Self(_mm512_mask_permutexvar_epi16(self.0, lanes, sources.0, source.0))
        }

        fn route(from: LaneSet, to: LaneSet) -> Route<Self::Shuffle> {
            /// The lanes whose number has each bit.
            const WITH_BIT: [LaneSet; 5] = [0xaaaa_aaaa, 0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000];
            let pairs = _pext_u32(from, from) & _pext_u32(to, to);
            let (from, to) = (_pdep_u32(pairs, from), _pdep_u32(pairs, to));
            let mut sources = _mm512_setzero_si512();
            for (bit, lanes) in WITH_BIT.into_iter().enumerate() {
                let targets = _pdep_u32(_pext_u32(lanes, from), to);
                sources = _mm512_mask_add_epi16(sources, targets, sources, Self::splat(1 << bit).0);
            }
            Route { from, to, shuffle: (to, Self(sources)) }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Avx512Words(__m512i);

impl Words for Avx512Words {
    const COUNT: usize = 16;

    target_features!("avx2,bmi1,bmi2,popcnt,avx512f");

    intrinsics! {
        fn splat(value: u32) -> Self { Self(_mm512_set1_epi32(value as i32)) }
        fn load(words: &[u32]) -> Self { Self(_mm512_loadu_si512(words[..16].as_ptr().cast())) }
        fn store(self, words: &mut [u32]) { _mm512_storeu_si512(words[..16].as_mut_ptr().cast(), self.0) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn without_lowest(self) -> Self { Self(_mm512_and_si512(self.0, _mm512_sub_epi32(self.0, Self::splat(1).0))) }
        fn shift_left(self, bits: u32) -> Self { Self(_mm512_sllv_epi32(self.0, Self::splat(bits).0)) }
        fn shift_right(self, bits: u32) -> Self { Self(_mm512_srlv_epi32(self.0, Self::splat(bits).0)) }
        fn count_any(self) -> usize { _mm512_test_epi32_mask(self.0, self.0).count_ones() as usize }

        fn compress(self, test: Self) -> Self {
            Self(_mm512_mask_compress_epi32(self.0, _mm512_test_epi32_mask(test.0, test.0), self.0))
        }
    }
}
