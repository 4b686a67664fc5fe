//! What must hold of the C calls that take sizes, shapes, text or structs, for any arguments.
//!
//! Each buffer is allocated at exactly the size that the header asks for, so that a sanitizer sees
//! a byte too many.
#![allow(clippy::undocumented_unsafe_blocks)] // each is a C call, with buffers of the size it asks

mod choices;
mod drawing;
mod expect;
mod grids;
mod header;
mod hints;
mod making;
mod reading;
mod shapes;

pub fn check(input: &[u8]) {
    let groups = [
        grids::one_grid,
        grids::batches,
        making::grids,
        making::boards,
        making::practice,
        shapes::one_board,
        shapes::judging,
        shapes::batches,
        reading::any_text,
        hints::request,
        hints::techniques,
        drawing::board,
        drawing::export,
    ];
    let choices = &mut choices::Choices(input);
    unsafe { groups[choices.below(groups.len())](choices) }
}
