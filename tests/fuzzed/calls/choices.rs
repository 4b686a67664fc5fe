//! The input of the fuzzer, as arguments.

use std::ffi::{CString, c_void};
use std::ptr::null;

use super::header::Options;
use crate::common::Rng;

pub const SOLUTION: &[u8] =
    b"521843967346597812987216435862759341154328796739164258478631529695472183213985674";

/// The input, as a supply of choices. Past its end all are 0.
pub struct Choices<'a>(pub &'a [u8]);

impl Choices<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        usize::from(self.byte()) % bound
    }

    /// Mostly below `bound`, and now and then at the edge of a type.
    pub fn number(&mut self, bound: usize) -> u64 {
        match self.byte() {
            255 => u64::MAX,
            254 => u32::MAX.into(),
            253 => 1 << 31,
            252 => 256,
            byte => u64::from(byte) % bound as u64,
        }
    }

    pub fn small(&mut self, bound: usize) -> u32 {
        self.number(bound) as u32
    }

    pub fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.byte()).collect()
    }

    /// Part of a solution, with a few cells changed to anything.
    pub fn grid(&mut self) -> Vec<u8> {
        let kept = self.bytes(11);
        let cell = |cell: usize| (SOLUTION[cell] - b'0') * (kept[cell / 8] >> (cell % 8) & 1);
        self.spoiled((0..81).map(cell).collect(), 9)
    }

    pub fn spoiled(&mut self, mut cells: Vec<u8>, side: usize) -> Vec<u8> {
        for _ in 0..self.below(8).saturating_sub(4) {
            let at = self.below(cells.len());
            cells[at] = self.number(side + 2) as u8;
        }
        cells
    }

    pub fn text(&mut self) -> CString {
        let length = self.below(27);
        let mut bytes = b"0123456789abcdefghijklmnopq"[..length].to_vec();
        bytes.extend(self.spoiled(vec![0], 255).into_iter().filter(|&byte| byte != 0));
        CString::new(bytes).unwrap()
    }

    /// Mostly `text` as it is, and now and then with a few bytes changed.
    pub fn damaged(&mut self, text: &str) -> CString {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..self.below(16).saturating_sub(12) {
            let start = self.below(bytes.len() + 1);
            let (end, length) = (bytes.len().min(start + self.below(3)), self.below(4));
            bytes.splice(start..end, self.bytes(length).into_iter().filter(|&byte| byte != 0));
        }
        CString::new(bytes).unwrap()
    }

    /// One of `texts`, which may be damaged.
    pub fn one_of(&mut self, texts: &[&str]) -> CString {
        let text = texts[self.below(texts.len())];
        self.damaged(text)
    }

    /// `pointer`, or half of the time NULL.
    pub fn or_null<T>(&mut self, pointer: *const T) -> *const T {
        if self.below(2) == 0 { null() } else { pointer }
    }

    /// Some of the digits of `solution`, and 0 for the others.
    pub fn part_of(&mut self, solution: &[u8]) -> Vec<u8> {
        let (share, mut rng) = (self.below(9), self.rng());
        solution.iter().map(|&digit| if rng.below(8) < share { digit } else { 0 }).collect()
    }

    /// Pencil marks that allow `solution` and more. Those of a side above 16 lose their high digits.
    pub fn marks_around(&mut self, solution: &[u8]) -> Vec<u16> {
        let (all, mut rng) = (1 << solution.len().isqrt(), self.rng());
        solution.iter().map(|&digit| (1 << digit >> 1 | rng.below(all)) as u16).collect()
    }

    /// For more choices than the input has room for.
    pub fn rng(&mut self) -> Rng {
        Rng::new(u16::from_le_bytes([self.byte(), self.byte()]).into())
    }

    /// The bytes of a struct that opens with its size, which may be that of an older or a newer one.
    pub fn sized<T>(&mut self, value: T) -> Vec<u64> {
        let size = match self.below(8) {
            0 => self.number(100) as usize,
            _ => size_of::<T>(),
        };

        let mut words = vec![0; if size > 4096 { 1 } else { size.div_ceil(8).max(1) }];
        let known = size_of::<T>().min(8 * words.len());
        unsafe { (&raw const value).cast::<u8>().copy_to(words.as_mut_ptr().cast(), known) };
        words[0] = size as u64;
        if let Some(unknown) = words.get_mut(size_of::<T>() / 8) {
            *unknown = self.number(2);
        }
        words
    }

    /// Options that always time out soon.
    pub fn options(&mut self) -> Vec<u64> {
        extern "C" fn progress(user_data: *mut c_void, _: u64, _: u64) -> bool {
            user_data.is_null()
        }
        let options = Options {
            struct_size: 0,
            threads: self.small(4),
            timeout_ms: 1 << self.below(7),
            progress: (self.below(2) == 0).then_some(progress),
            user_data: std::ptr::without_provenance_mut(self.below(4) / 3),
        };
        self.sized(options)
    }
}
