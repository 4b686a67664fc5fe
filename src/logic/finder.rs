//! How each technique is looked for.

use std::ops::ControlFlow;

use super::alternating::Kind;
use super::catalogue::with_catalogue;
use super::chains::Method;
use super::deduction::{Context, Sink};
use super::layout::Layout;
use super::patterns::*;
use super::pencil_grid::PencilGrid;
use super::scope::Scope;
use super::technique::Technique;
use super::techniques::Techniques;
use super::variants::*;
use crate::model::Result;

/// Whether the sink stopped the search.
type Flow = ControlFlow<()>;

pub(super) enum Finder<L: Layout> {
    /// A pattern that is looked for on the whole board.
    Global(fn(&PencilGrid<L>, Sink<L>) -> Flow),
    /// A pattern that lies within one house or one digit, so is looked for only where those changed.
    Local(fn(&PencilGrid<L>, Scope, Sink<L>) -> Flow),
    /// A pattern that takes enough memory or time to fail or be cancelled.
    Costly(fn(&PencilGrid<L>, &mut Context, Sink<L>) -> Result<Flow>),
    /// The alternating chains of one kind, the shortest first.
    Alternating(&'static Kind),
    /// The chains of the rating scale, by method and then the easiest first.
    Chains(&'static [Method]),
    /// The same, unless the board has more than this many candidates.
    ChainsUpTo(usize, &'static [Method]),
    /// The finder of this other technique finds it too, and the two are ranked against each other.
    With(Technique),
    /// A digit of the solution.
    Solution,
}

macro_rules! define_finders {
    (
        $($(#[$doc:meta])* $id:literal $case:ident $name:literal [$($alias:literal),*]
            $family:ident $rating:literal $cost:literal $finder:expr $(, $coach:expr)?;)*
    ) => {
        impl<L: Layout> Finder<L> {
            #[inline]
            pub(super) fn of(technique: Technique, is_for_coach: bool) -> Self {
                use {Finder::*, Technique::*};
                match technique {
                    $($($case if is_for_coach => $coach,)? $case => $finder,)*
                }
            }
        }
    };
}

with_catalogue!(define_finders);

impl<L: Layout> Finder<L> {
    /// The finder that finds `technique`, unless it is among those `tried`, which it then joins.
    #[inline]
    pub(super) fn untried(
        technique: Technique,
        is_for_coach: bool,
        tried: &mut Techniques,
    ) -> Option<Self> {
        let (owner, finder) = match Self::of(technique, is_for_coach) {
            Self::With(other) => (other, Self::of(other, is_for_coach)),
            finder => (technique, finder),
        };
        let is_new = !tried.contains(owner);
        tried.insert(owner);
        is_new.then_some(finder)
    }
}
