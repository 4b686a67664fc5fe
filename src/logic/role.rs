//! What the parts of a pattern do.

macro_rules! define_roles {
    ($($(#[$doc:meta])* $case:ident $name:literal,)*) => {
        /// What a [`Part`](super::Part) does in its pattern.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Role {
            $($(#[$doc])* $case,)*
        }

        impl Role {
            /// Every role.
            pub const ALL: &[Self] = &[$(Self::$case),*];

            /// Its name in lower case, such as `pivot`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$case => $name,)*
                }
            }
        }
    };
}

define_roles! {
    /// Where a nudge says to look.
    Focus "focus",
    /// A single, or the house in which a direct step leaves one.
    Single "single",
    /// Filled cells that keep a digit out of a single's house, or other digits out of its cell.
    Blocker "blocker",
    /// Cells of a hidden single's house that lost its digit to an earlier step.
    RuledOut "ruled-out",
    /// Houses whose places for a digit are confined, or the cells that aligned exclusion fills.
    Base "base",
    /// The houses that those places are confined to.
    Cover "cover",
    /// The places in the bases of a fish that no cover holds.
    Fin "fin",
    /// Cells that use up their digits, such as a naked or hidden set.
    Set "set",
    /// The cell of a wing that sees the others.
    Pivot "pivot",
    /// An end of a wing.
    Pincer "pincer",
    /// A cell of a unique rectangle or loop that has only its two digits.
    Floor "floor",
    /// A cell of a unique rectangle or loop that has others too.
    Roof "roof",
    /// The candidates that keep the board from being a BUG.
    Extra "extra",
    /// Cells that would be left with no candidate.
    Excluder "excluder",
    /// The house whose places for a digit are the cases of a proof.
    Cases "cases",
    /// The nodes of a chain.
    Chain "chain",
    /// A digit in several cells, which is one node of a chain.
    Group "group",
    /// Cells of a house that have one candidate more than they number.
    AlmostLockedSet "almost-locked-set",
    /// The cell of a death blossom whose candidates are the cases.
    Stem "stem",
    /// Candidates that are all true or all false. Opposite colours are consecutive parts.
    Color "color",
    /// The cells of a cage, or of the cages that the rule of 45 counts.
    Cage "cage",
    /// Cells of some houses that the cages in them miss.
    Innie "innie",
    /// Cells by which the cages of some houses stick out of them.
    Outie "outie",
    /// The cells of any other constraint.
    Constraint "constraint",
}
