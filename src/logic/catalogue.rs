//! Every technique, once.
//!
//! A row gives a technique's id, its `Technique` case, its name, its lowest rating in tenths, and
//! its `Finder`. The id is its number in C and never changes, so a new row goes at the end.
//! Techniques that are ranked against each other share the finder of the first.
//!
//! `technique.rs` makes the enum from the rows, `finder.rs` the finders, and `build.rs` the
//! constants of the C header.

/// Calls the macro `$make` with the rows.
macro_rules! with_catalogue {
    ($make:ident) => {
        $make! {
            /// A house has one empty cell.
            1 LastCell c"last cell" 10 Global(singles::last_cells);
            /// A digit has one place in a house.
            2 HiddenSingle c"hidden single" 12 Global(singles::hidden);
            /// Pointing that leaves a hidden single.
            3 DirectPointing c"direct pointing" 17 Local(intersections::direct);
            /// Claiming that leaves a hidden single. On a classic board, an easier step comes first.
            4 DirectClaiming c"direct claiming" 19 AsAbove;
            /// A hidden pair that leaves a hidden single.
            5 DirectHiddenPair c"direct hidden pair" 20 Local(sets::direct_hidden::<_, 2>);
            /// A cell has one candidate.
            6 NakedSingle c"naked single" 23 Global(singles::naked);
            /// A hidden triple that leaves a hidden single.
            7 DirectHiddenTriple c"direct hidden triple" 25 Local(sets::direct_hidden::<_, 3>);
            /// A digit's places in a box lie in one line.
            8 Pointing c"pointing" 26 Local(intersections::find);
            /// A digit's places in a line lie in one box.
            9 Claiming c"claiming" 28 AsAbove;
            /// Two cells of a house have two candidates between them.
            10 NakedPair c"naked pair" 30 Local(sets::naked::<_, 2>);
            /// A digit's places in two lines lie in two crossing lines.
            11 XWing c"X-wing" 32 Local(fish::find::<_, 2>);
            /// Two digits have two places in a house between them.
            12 HiddenPair c"hidden pair" 34 Local(sets::hidden::<_, 2>);
            /// Three cells of a house have three candidates between them.
            13 NakedTriple c"naked triple" 36 Local(sets::naked::<_, 3>);
            /// A digit's places in three lines lie in three crossing lines.
            14 Swordfish c"swordfish" 38 Local(fish::find::<_, 3>);
            /// Three digits have three places in a house between them.
            15 HiddenTriple c"hidden triple" 40 Local(sets::hidden::<_, 3>);
            /// A cell xy sees cells xz and yz.
            16 XyWing c"XY-wing" 42 Global(wings::find::<_, 2>);
            /// A cell xyz sees cells xz and yz.
            17 XyzWing c"XYZ-wing" 44 Global(wings::find::<_, 3>);
            /// Four cells must not be left with two digits that could swap.
            18 UniqueRectangle c"unique rectangle" 45 Global(loops::easiest);
            /// Six or more cells must not be left with two digits that could swap.
            19 UniqueLoop c"unique loop" 46 AsAbove;
            /// Four cells of a house have four candidates between them.
            20 NakedQuad c"naked quad" 50 Local(sets::naked::<_, 4>);
            /// A digit's places in four lines lie in four crossing lines.
            21 Jellyfish c"jellyfish" 52 Local(fish::find::<_, 4>);
            /// Four digits have four places in a house between them.
            22 HiddenQuad c"hidden quad" 54 Local(sets::hidden::<_, 4>);
            /// The board must not be left with every candidate paired: a bivalue universal grave.
            23 Bug c"BUG" 56 Global(bug::find);
            /// Every way to fill two cells is tried against the cells that see both.
            24 AlignedPair c"aligned pair exclusion" 62 Global(aligned::pairs);
            /// A closed chain on one digit.
            25 XCycle c"X-cycle" 65 Chains(&[Method::Linear]);
            /// A closed chain through cells with two candidates.
            26 YCycle c"Y-cycle" 65 AsAbove;
            /// A chain on one digit that refutes its own assumption.
            27 XChain c"X-chain" 66 AsAbove;
            /// A closed chain with both kinds of link.
            28 MixedCycle c"mixed cycle" 70 AsAbove;
            /// A chain with both kinds of link that refutes its own assumption.
            29 MixedChain c"mixed chain" 70 AsAbove;
            /// Every way to fill three cells is tried against the cells that see them all.
            30 AlignedTriple c"aligned triple exclusion" 75 Global(aligned::triples);
            /// An assumption about one digit leads to a contradiction in that digit.
            31 Nishio c"Nishio" 75 Chains(&[Method::Nishio]);
            /// Every candidate of a cell leads to the same conclusion.
            32 CellChains c"cell chains" 80 Chains(&[Method::Branching]);
            /// Every place of a digit in a house leads to the same conclusion.
            33 RegionChains c"region chains" 80 AsAbove;
            /// Chains that build on their own eliminations.
            34 DynamicChains c"dynamic chains" 85 Chains(&[Method::Dynamic { level: 0 }]);
            /// Dynamic chains that also use pointing, claiming, pairs and X-wings.
            35 DynamicChainsPlus c"dynamic chains plus" 90 Chains(&[Method::Dynamic { level: 1 }]);
            /// Dynamic chains that use other chains.
            36 NestedChains c"nested chains" 95 Chains(&Method::NESTED);
            /// No technique applies, so a digit is taken from the solution.
            37 BruteForce c"brute force" 200 Solution;
        }
    };
}

pub(crate) use with_catalogue;
