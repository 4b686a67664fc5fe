//! The WebAssembly side of the npm package. It only translates: the JavaScript in `../src` checks
//! the types of all arguments, puzzles come in as text, and results go out as text or JSON.

mod error;

#[cfg(not(feature = "full"))]
mod classic;

#[cfg(feature = "full")]
mod full;
