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
    /// Its value in sRGB, as `0xRRGGBB`.
    pub const fn rgb(self) -> u32 {
        match self {
            Self::Paper => 0xffffff,
            Self::Ink => 0x000000,
            Self::CellBorder => 0x777777,
            Self::Entry => 0x1f5fbf,
            Self::Candidate => 0x333333,
            Self::Label => 0x666666,
            Self::Shading => 0xe2e2e2,
            Self::Constraint => 0xc8c8c8,
            Self::Wrong => 0xffb0a8,
            Self::Eliminated => 0xc01818,
            Self::Placed => 0x15803d,
            Self::PlacedCell => 0xd3f3d7,
            Self::PatternCell => 0xffe9a0,
            Self::HouseCell => 0xe6effc,
            Self::TrueCandidate => 0x7fdc8c,
            Self::FalseCandidate => 0xa9cdfb,
            Self::Link => 0xc2410c,
        }
    }
}
