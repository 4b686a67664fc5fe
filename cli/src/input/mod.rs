//! Files, standard input and arguments, as a stream of puzzles.

mod options;
mod origin;
mod stream;
mod survey;

pub use options::{option_value, stated_rules};
pub use origin::shield_dashes;
pub use stream::Inputs;
