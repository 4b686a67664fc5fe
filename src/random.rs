//! Seeded random numbers. Seeded results are promised to stay the same in every release, so
//! nothing here may change what it returns.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

/// One stream of random numbers, the same on every CPU.
#[derive(Clone)]
pub(crate) struct Random(Pcg64Mcg);

impl Random {
    /// Stream `index` of `seed`.
    pub(crate) fn new(seed: u64, index: u64) -> Self {
        // Nearby states of a congruential generator give related streams, so scatter them first.
        let high = scatter(scatter(seed) ^ index);
        let low = scatter(high ^ seed);
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low)))
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, with a bias of at most `bound` in 2⁶⁴.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of `items`, unless there is none.
    pub(crate) fn choose<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let index = self.below(items.clone().count());
        items.nth(index)
    }

    /// Puts `items` in a random order (Fisher-Yates).
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The SplitMix64 step: a bijection in which each input bit moves half of the output bits.
fn scatter(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}
