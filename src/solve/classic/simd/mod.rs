//! The vector types, one small file per CPU, and the choice between them at run time.
//!
//! The types are private to this module: [`Lanes`] says why that makes their methods safe to call.

/// `[f(0), f(1), f(2)]`. Unlike a closure, it is sure to be compiled for the caller's instructions.
macro_rules! unroll3 {
    ($i:ident => $item:expr) => {
        [unroll3!(@ $i = 0, $item), unroll3!(@ $i = 1, $item), unroll3!(@ $i = 2, $item)]
    };
    (@ $i:ident = $value:literal, $item:expr) => {{
        let $i: usize = $value;
        $item
    }};
}
pub(super) use unroll3;

/// `array::from_fn` that works in constants, and is always inlined.
macro_rules! table {
    ($blank:expr, $i:ident => $item:expr) => {{
        let (mut table, mut $i) = ($blank, 0);
        while $i < table.len() {
            table[$i] = $item;
            $i += 1;
        }
        table
    }};
}
pub(super) use table;

/// Evaluates `$work` through [`Vector::with_features`].
macro_rules! with_features {
    ($vector:ty, $work:expr) => {
        <$vector>::with_features(
            #[inline(always)]
            || $work,
        )
    };
}
pub(super) use with_features;

/// Evaluates `$work` inline where a board stays in registers. Elsewhere it is a function, since
/// copies of it would only swell the code.
macro_rules! inline_or_call {
    ($vector:ty, $work:expr) => {
        if <$vector>::ONE_REGISTER {
            $work
        } else {
            $crate::solve::classic::simd::with_features!($vector, $work)
        }
    };
}
pub(super) use inline_or_call;

/// Evaluates `$work` in a frame of its own. Inlined, these frames add up to a quarter more stack
/// on AVX-512, which leaves no margin on a stack of 128 KB.
macro_rules! out_of_line {
    ($vector:ty, $work:expr) => {
        $crate::solve::classic::simd::never_inlined(|| {
            $crate::solve::classic::simd::with_features!($vector, $work)
        })
    };
}
pub(super) use out_of_line;

/// The compiler ignores `#[inline(never)]` on a function with target features, but not on this.
#[inline(never)]
pub(super) fn never_inlined<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Methods that are always inlined.
macro_rules! inlined {
    ($(fn $name:ident $parameters:tt $(-> $output:ty)? $body:block)*) => {$(
        #[inline(always)]
        fn $name $parameters $(-> $output)? $body
    )*};
}

/// Methods that are always inlined, and use instructions that [`Backend::run`] has checked for.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
macro_rules! intrinsics {
    ($(fn $name:ident $parameters:tt $(-> $output:ty)? $body:block)*) => {
        inlined! { $(fn $name $parameters $(-> $output)? {
            #[allow(unused_unsafe)] // a few are made of the others alone
            // SAFETY: the CPU has these instructions (see `Lanes`). Loads and stores stay within
            // the arrays that they are given, and transmutes are between integers and vectors.
            unsafe { $body }
        })* }
    };
}

/// [`Vector::with_features`] for a CPU with these features.
///
/// Unless a local variable has aligned the stack, the compiler may spill registers across cache
/// lines and pages, which is slow. A CPU with few registers names its vector type to get one.
#[cfg(target_arch = "x86_64")]
macro_rules! target_features {
    ($features:literal $(, stack_aligned_for: $vector:ty)?) => {
        #[inline(always)]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = $features)]
            fn enabled<T>(work: impl FnOnce() -> T) -> T {
                $(
                    let aligned = std::mem::MaybeUninit::<$vector>::uninit();
                    std::hint::black_box(&aligned);
                )?
                work()
            }
            // SAFETY: the CPU has these features (see `Lanes`).
            unsafe { enabled(work) }
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backend;
mod lanes;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
mod puzzle_lanes;
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_endian = "little"),
    target_feature = "simd128"
))]
mod shuffles;
#[cfg(target_feature = "simd128")]
mod simd128;
mod stack;
mod three;
mod words;

pub use backend::Backend;
pub(super) use backend::{PuzzleLanesTask, Task};
pub(super) use lanes::{CELLS, Lanes, Lines, Vector};
pub(super) use puzzle_lanes::{LaneSet, MAX_LANES, PuzzleLanes};
pub(super) use stack::Stack;
pub(super) use three::Three;
pub(super) use words::{Words, WordsTask};
