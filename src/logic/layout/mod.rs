//! The cells, houses and peers of a shape, as the engine numbers them.
//!
//! The engine is generic over a [`Layout`]. [`Classic`] has constant tables and small sets, which
//! makes it fast. [`General`] builds its tables from any shape of up to 16×16.

mod classic;
mod containers;
mod general;
mod interface;

pub(super) use classic::Classic;
pub(super) use containers::{Array, CellSet, Slots, lowest};
pub(super) use general::General;
pub(super) use interface::{Cage, Houses, Layout};

/// Evaluates `$body` with `$layout` bound to the layout of `$shape`.
macro_rules! on_layout {
    ($shape:expr, $layout:ident => $body:expr) => {
        if $shape.is_classic() {
            let $layout = &$crate::logic::layout::Classic;
            $body
        } else {
            let $layout = &$crate::logic::layout::General::new($shape);
            $body
        }
    };
}

pub(super) use on_layout;
