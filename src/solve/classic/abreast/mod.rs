//! The whole search for many puzzles at once, with a lane for each board and a vector for each cell.
//!
//! No lane is spare, the rules need no shuffle, and each box sees at once what the boxes before it
//! have lost. A lane carries the index of its puzzle, so the branches of one hard puzzle spread
//! over many lanes.
//!
//! | File | Job |
//! |---|---|
//! | `block` | a vector's worth of boards, and moving boards between two such |
//! | `transpose` | grids to a block, and back |
//! | `sweep`, `score` | propagation, and the choice of a guess |
//! | `waiting` | the boards that have no lane yet |
//! | `tally`, `solutions` | what is known of each puzzle |
//! | `search` | the turn that ties these together |

mod block;
mod score;
mod search;
mod solutions;
mod sweep;
mod tally;
mod transpose;
mod waiting;

pub use search::run;
