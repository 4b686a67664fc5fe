//! The answers to one batch, in the format that was asked for.

mod answers;
mod boards;
mod look;
mod sentence;
mod writer;

pub use answers::Page;
pub use boards::{caption_level, view};
pub use look::Look;
pub use writer::Writer;
