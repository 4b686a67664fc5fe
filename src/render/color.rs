//! The colours of every picture.

/// A colour, named for what it shows. A drawing holds these names, and whatever writes it looks up
/// their values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Color {
    /// The background.
    Paper,
    /// Givens, the walls of regions, titles and captions.
    Ink,
    /// The thin lines between cells.
    CellBorder,
    /// A digit that is not a given.
    Entry,
    /// A pencil mark.
    Candidate,
    /// The name of a row or column.
    Label,
    /// The cells that a constraint shades.
    Shading,
    /// The lines and shapes of a constraint.
    Constraint,
    /// Behind a wrong cell, or a candidate that is ruled out.
    Wrong,
    /// The outline of a candidate that is ruled out.
    Eliminated,
    /// A digit that a step places, or its outline as a candidate.
    Placed,
    /// The cell in which a step places a digit.
    PlacedCell,
    /// The cells of a step's pattern.
    PatternCell,
    /// The cells of the houses to look at.
    HouseCell,
    /// Behind a candidate of the pattern, or one that is true in a chain.
    TrueCandidate,
    /// Behind a candidate that is false in a chain.
    FalseCandidate,
    /// The arrows of a chain.
    Link,
}

impl Color {
    /// Its value in sRGB, as `#rrggbb`.
    pub const fn hex(self) -> &'static str {
        match self {
            Self::Paper => "#ffffff",
            Self::Ink => "#000000",
            Self::CellBorder => "#777777",
            Self::Entry => "#1f5fbf",
            Self::Candidate => "#333333",
            Self::Label => "#666666",
            Self::Shading => "#e2e2e2",
            Self::Constraint => "#c8c8c8",
            Self::Wrong => "#ffb0a8",
            Self::Eliminated => "#c01818",
            Self::Placed => "#15803d",
            Self::PlacedCell => "#d3f3d7",
            Self::PatternCell => "#ffe9a0",
            Self::HouseCell => "#e6effc",
            Self::TrueCandidate => "#7fdc8c",
            Self::FalseCandidate => "#a9cdfb",
            Self::Link => "#c2410c",
        }
    }
}
