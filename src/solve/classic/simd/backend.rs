//! Which vector type runs.

use std::ffi::CStr;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::lanes::Vector;
use super::portable;
use super::puzzle_lanes::PuzzleLanes;
use super::three::Three;
use super::words::{Words, WordsTask};

/// Work that is written once for every vector type.
pub trait Task {
    type Output;

    /// Must be `#[inline(always)]`: see [`Vector::with_features`].
    fn run<V: Vector>(self) -> Self::Output;
}

/// As [`Task`], for a vector with one puzzle in each lane.
pub trait PuzzleLanesTask {
    type Output;

    fn run<L: PuzzleLanes>(self) -> Self::Output;
}

/// The vector code that runs the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// x86-64 with AVX-512 VBMI and BITALG.
    Avx512,
    /// x86-64 with AVX2.
    Avx2,
    /// 64-bit Arm.
    Neon,
    /// WebAssembly that is built with the target feature `simd128`.
    Simd128,
    /// Plain Rust, for any CPU.
    Portable,
}

const BEST_FIRST: [Backend; 5] =
    [Backend::Avx512, Backend::Avx2, Backend::Neon, Backend::Simd128, Backend::Portable];

impl Backend {
    /// The back ends that this CPU can run, best first.
    pub fn available() -> impl Iterator<Item = Self> {
        BEST_FIRST.into_iter().filter(|backend| match backend {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => super::avx512::is_supported(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => super::avx2::is_supported(),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => std::arch::is_aarch64_feature_detected!("neon"),
            Self::Simd128 => cfg!(target_feature = "simd128"),
            other => *other == Self::Portable && !cfg!(target_feature = "simd128"),
        })
    }

    /// The back end in use: the best available, unless the environment variable `SUDOKU_BACKEND`,
    /// read once, names another that is.
    #[inline]
    pub fn current() -> Self {
        // WebAssembly cannot ask at run time, and a download is smaller with only one back end.
        if cfg!(target_feature = "simd128") {
            return Self::Simd128;
        }
        // No lock, so that a `fork` in the middle of the first call leaves none held.
        static CHOSEN: AtomicU8 = AtomicU8::new(u8::MAX);
        BEST_FIRST.get(usize::from(CHOSEN.load(Relaxed))).copied().unwrap_or_else(|| {
            let chosen = Self::choose();
            CHOSEN.store(chosen as u8, Relaxed);
            chosen
        })
    }

    #[cold]
    fn choose() -> Self {
        let wanted = std::env::var("SUDOKU_BACKEND").ok();
        let named = Self::available().find(|backend| Some(backend.name()) == wanted.as_deref());
        named.or_else(|| Self::available().next()).unwrap_or(Self::Portable)
    }

    /// `avx512`, `avx2`, `neon`, `simd128` or `portable`.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().expect("the names are ASCII")
    }

    pub(crate) fn c_name(self) -> &'static CStr {
        match self {
            Self::Avx512 => c"avx512",
            Self::Avx2 => c"avx2",
            Self::Neon => c"neon",
            Self::Simd128 => c"simd128",
            Self::Portable => c"portable",
        }
    }

    /// Runs `task` if the back end in use has vectors.
    #[inline(always)]
    pub(in crate::solve) fn run_in_puzzle_lanes<T: PuzzleLanesTask>(task: T) -> Option<T::Output> {
        match Self::current() {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => Some(run_abreast_on::<super::avx512::Avx512, T>(task)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => Some(run_abreast_on::<super::avx2::Avx2, T>(task)),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => Some(run_abreast_on::<super::neon::Neon, T>(task)),
            #[cfg(target_feature = "simd128")]
            Self::Simd128 => Some(run_abreast_on::<super::simd128::Simd128, T>(task)),
            _ => None,
        }
    }

    /// Runs `task` on the 32-bit lanes of the back end in use.
    #[inline(always)]
    pub(in crate::solve) fn run_in_words<T: WordsTask>(task: T) -> T::Output {
        match Self::current() {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => run_words_on::<super::avx512::Avx512Words, T>(task),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => run_words_on::<super::avx2::Avx2Words, T>(task),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => run_words_on::<super::neon::NeonWords, T>(task),
            #[cfg(target_feature = "simd128")]
            Self::Simd128 => run_words_on::<super::simd128::Simd128Words, T>(task),
            _ => run_words_on::<portable::WordPair, T>(task),
        }
    }

    /// Runs `task` on the back end in use.
    #[inline(always)]
    pub(in crate::solve) fn run<T: Task>(task: T) -> T::Output {
        match Self::current() {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => run_on::<super::avx512::Avx512, T>(task),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => run_on::<Three<super::avx2::Avx2>, T>(task),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => run_on::<Three<super::neon::Neon>, T>(task),
            #[cfg(target_feature = "simd128")]
            Self::Simd128 => run_on::<Three<super::simd128::Simd128>, T>(task),
            _ => run_on::<Three<Three<portable::Word>>, T>(task),
        }
    }
}

#[inline(always)]
fn run_on<V: Vector, T: Task>(task: T) -> T::Output {
    with_features!(V, task.run::<V>())
}

#[inline(always)]
fn run_abreast_on<L: PuzzleLanes, T: PuzzleLanesTask>(task: T) -> T::Output {
    with_features!(L, task.run::<L>())
}

#[inline(always)]
fn run_words_on<W: Words, T: WordsTask>(task: T) -> T::Output {
    with_features!(W, task.run::<W>())
}
