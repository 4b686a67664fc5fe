//! The colours of every picture, by what they show, with their values in the built-in themes.

macro_rules! colors {
    ($($case:ident $name:literal $light:literal $dark:literal $purpose:literal)*) => {
        /// A colour, named for what it shows. A drawing holds these names, and a
        /// [`Theme`](super::Theme) has their values.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Color {
            $(#[doc = $purpose] $case,)*
        }

        impl Color {
            /// Every colour.
            pub const ALL: &[Self] = &[$(Self::$case),*];

            /// Its name in a theme, such as `cell-border`.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }

        pub(super) const COLOR_COUNT: usize = Color::ALL.len();
        pub(super) const LIGHT: [u32; COLOR_COUNT] = [$($light),*];
        pub(super) const DARK: [u32; COLOR_COUNT] = [$($dark),*];
    };
}

colors! {
    Paper "paper" 0xffffff 0x16181d "The background."
    Ink "ink" 0x000000 0xeceef2 "Givens, walls, clues and words."
    CellBorder "cell-border" 0x777777 0x5f6570 "The thin lines between cells."
    Entry "entry" 0x1f5fbf 0x82b6ff "A digit that is not a given."
    Candidate "candidate" 0x333333 0xdfe2e8 "A pencil mark."
    Label "label" 0x666666 0xa0a6b1 "The names of rows and columns, and legends."
    Wrong "wrong" 0xffb0a8 0x8a2a26 "Behind a wrong cell or a removed candidate."

    Shading "shading" 0xe2e2e2 0x32363e "The cells that a constraint shades."
    Constraint "constraint" 0xc8c8c8 0x4b505a "Thermometers and between lines."
    Arrow "arrow" 0x969696 0x868d99 "Arrows, the rings of lines, and the outlines of regions."
    Cage "cage" 0x303030 0xc3c7cf "The outline of a cage, and chevrons."
    WhiteDot "white-dot" 0xffffff 0xffffff "The dot of a difference."
    BlackDot "black-dot" 0x000000 0x000000 "The dot of a ratio."
    Clone "clone" 0xeadfc8 0x413a2b "The cells of a clone."
    Diagonal "diagonal" 0x58b4e0 0x3c88ad "The line along a diagonal."
    Parity "parity" 0xd9d9d9 0x3c414a "The shapes of odd and even cells."
    Palindrome "palindrome" 0xb2b2b2 0x626976 "A palindrome line."
    Whisper "whisper" 0x86e589 0x26733a "A German whisper line."
    DutchWhisper "dutch-whisper" 0xffb65c 0x96570f "Any other whisper line."
    Renban "renban" 0xf2a5f0 0x8b3688 "A renban line."
    RegionSum "region-sum" 0x86d0ff 0x1f5f94 "A region sum line."
    Entropic "entropic" 0xffcfb3 0x86553f "An entropic line."
    Modular "modular" 0x6fd6cb 0x166e68 "A modular line."
    Nabner "nabner" 0xecd965 0x756715 "A nabner line."
    Zipper "zipper" 0xc4b2f7 0x57459f "A zipper line."
    Lockout "lockout" 0x7f9fe8 0x5f7cc4 "A lockout line and its diamonds."
    RowIndexer "row-indexer" 0xcfe8fa 0x1d3850 "A cell that indexes a row."
    ColumnIndexer "column-indexer" 0xfad4d4 0x4f2529 "A cell that indexes a column."
    BoxIndexer "box-indexer" 0xd5f0cd 0x234227 "A cell that indexes a box."

    HouseCell "house-cell" 0xe9eff8 0x242b38 "The cells of the houses to look at."
    Eliminated "eliminated" 0xc01818 0xff8f85 "The outline of a removed candidate."
    Placed "placed" 0x15803d 0x6fe394 "A placed digit, or its outline."
    PlacedCell "placed-cell" 0xd3f3d7 0x1b3d27 "The cell in which a digit is placed."
    TrueCandidate "true-candidate" 0x7fdc8c 0x1f7a3d "Behind a candidate that a chain makes true."
    FalseCandidate "false-candidate" 0xa9cdfb 0x2a5ca8 "Behind one that it makes false."
    Link "link" 0xc2410c 0xff9f5a "The arrows of a chain."

    Part1 "part-1" 0xb07800 0xe8b93e "The lines of a pattern's first part."
    Part1Candidate "part-1-candidate" 0xffc933 0x856400 "Behind its candidates."
    Part1Cell "part-1-cell" 0xfff0b8 0x453a15 "Its cells."
    Part2 "part-2" 0x7c3aed 0xb99bff "The lines of the second part."
    Part2Candidate "part-2-candidate" 0xc7aaff 0x6a45c2 "Behind its candidates."
    Part2Cell "part-2-cell" 0xebe1ff 0x352a57 "Its cells."
    Part3 "part-3" 0x0a8591 0x4fd6dd "The lines of the third part."
    Part3Candidate "part-3-candidate" 0x66dbe0 0x0c7279 "Behind its candidates."
    Part3Cell "part-3-cell" 0xcdf4f4 0x143f44 "Its cells."
    Part4 "part-4" 0xc42a8c 0xff8fd2 "The lines of the fourth part."
    Part4Candidate "part-4-candidate" 0xffa6dc 0x9c2f75 "Behind its candidates."
    Part4Cell "part-4-cell" 0xffe0f2 0x4b223e "Its cells."
    Part5 "part-5" 0x66800a 0xb9d651 "The lines of the fifth part."
    Part5Candidate "part-5-candidate" 0xc3dc5a 0x586e10 "Behind its candidates."
    Part5Cell "part-5-cell" 0xebf4c6 0x303b16 "Its cells."
    Part6 "part-6" 0x8a5a3c 0xd6a988 "The lines of the sixth part."
    Part6Candidate "part-6-candidate" 0xdbb79c 0x7a5438 "Behind its candidates."
    Part6Cell "part-6-cell" 0xf2e3d7 0x3e3027 "Its cells."
}
