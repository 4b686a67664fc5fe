//! How each technique is looked for.

use std::ops::ControlFlow;

use super::catalogue::with_catalogue;
use super::chains::Method;
use super::deduction::Sink;
use super::layout::Layout;
use super::patterns::*;
use super::pencil_grid::PencilGrid;
use super::scope::Scope;
use super::technique::Technique;

pub(super) enum Finder<L: Layout> {
    /// A pattern that is looked for on the whole board.
    Global(fn(&PencilGrid<L>, Sink<L>) -> ControlFlow<()>),
    /// A pattern that lies within one house or one digit, so is looked for only where those changed.
    Local(fn(&PencilGrid<L>, Scope, Sink<L>) -> ControlFlow<()>),
    /// The easiest chain of the first method that has one.
    Chains(&'static [Method]),
    /// The finder of the row above finds it too.
    AsAbove,
    /// A digit of the solution.
    Solution,
}

macro_rules! define_finders {
    ($($(#[$doc:meta])* $id:literal $case:ident $name:literal $tenths:literal $finder:expr;)*) => {
        impl<L: Layout> Finder<L> {
            #[inline]
            pub(super) fn of(technique: Technique) -> Self {
                use Finder::*;
                match technique {
                    $(Technique::$case => $finder,)*
                }
            }
        }
    };
}

with_catalogue!(define_finders);
