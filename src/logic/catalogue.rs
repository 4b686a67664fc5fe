//! Every technique, once.
//!
//! A row gives a technique's id, its `Technique` case, its name and its other names. Then come its
//! `Family`, its cost in tenths for the explainer and for the coach, and its `Finder`. A cost of 0
//! means that the strategy does not use it. Where the coach defines a technique as players do and
//! the rating scale otherwise, the coach's finder follows.
//!
//! The id is its number in C and never changes, so a new row goes at the end. `technique.rs` makes
//! the enum from the rows, `finder.rs` the finders, and `build.rs` the constants of the C header.

/// Calls the macro `$make` with the rows.
macro_rules! with_catalogue {
    ($make:ident) => {
        $make! {
            /// A house has one empty cell.
            1 LastCell c"last cell" ["full house", "last digit"]
                Singles 10 10 Global(singles::last_cells);
            /// A digit has one place in a house.
            2 HiddenSingle c"hidden single" []
                Singles 12 12 Global(singles::hidden);
            /// Pointing that leaves a hidden single.
            3 DirectPointing c"direct pointing" []
                LockedCandidates 17 24 Local(intersections::direct);
            /// Claiming that leaves a hidden single. On a classic board, an easier step comes first.
            4 DirectClaiming c"direct claiming" []
                LockedCandidates 19 24 With(DirectPointing);
            /// A hidden pair that leaves a hidden single.
            5 DirectHiddenPair c"direct hidden pair" []
                Subsets 20 25 Local(sets::direct_hidden::<_, 2>);
            /// A cell has one candidate.
            6 NakedSingle c"naked single" ["sole candidate"]
                Singles 23 23 Global(singles::naked);
            /// A hidden triple that leaves a hidden single.
            7 DirectHiddenTriple c"direct hidden triple" []
                Subsets 25 25 Local(sets::direct_hidden::<_, 3>);
            /// A digit's places in a box lie in one line.
            8 Pointing c"pointing" ["pointing pair", "pointing triple"]
                LockedCandidates 26 26 Local(intersections::find);
            /// A digit's places in a line lie in one box.
            9 Claiming c"claiming" ["box-line reduction", "box/line reduction"]
                LockedCandidates 28 28 With(Pointing);
            /// Two cells of a house have two candidates between them.
            10 NakedPair c"naked pair" ["locked pair"]
                Subsets 30 30 Local(sets::naked::<_, 2>);
            /// A digit's places in two lines lie in two crossing lines.
            11 XWing c"X-wing" []
                Fish 32 34 Local(fish::find::<_, 2>);
            /// Two digits have two places in a house between them.
            12 HiddenPair c"hidden pair" []
                Subsets 34 31 Local(sets::hidden::<_, 2>);
            /// Three cells of a house have three candidates between them.
            13 NakedTriple c"naked triple" ["locked triple"]
                Subsets 36 32 Local(sets::naked::<_, 3>);
            /// A digit's places in three lines lie in three crossing lines.
            14 Swordfish c"swordfish" []
                Fish 38 43 Local(fish::find::<_, 3>);
            /// Three digits have three places in a house between them.
            15 HiddenTriple c"hidden triple" []
                Subsets 40 33 Local(sets::hidden::<_, 3>);
            /// A cell xy sees cells xz and yz.
            16 XyWing c"XY-wing" ["Y-wing"]
                Wings 42 42 Global(wings::find::<_, 2>);
            /// A cell xyz sees cells xz and yz.
            17 XyzWing c"XYZ-wing" []
                Wings 44 45 Global(wings::find::<_, 3>);
            /// Four cells must not be left with two digits that could swap.
            18 UniqueRectangle c"unique rectangle" ["UR", "uniqueness test"]
                Uniqueness 45 46 Global(loops::find);
            /// Six or more cells must not be left with two digits that could swap.
            19 UniqueLoop c"unique loop" []
                Uniqueness 46 0 With(UniqueRectangle);
            /// Four cells of a house have four candidates between them.
            20 NakedQuad c"naked quad" ["naked quadruple"]
                Subsets 50 35 Local(sets::naked::<_, 4>);
            /// A digit's places in four lines lie in four crossing lines.
            21 Jellyfish c"jellyfish" []
                Fish 52 52 Local(fish::find::<_, 4>);
            /// Four digits have four places in a house between them.
            22 HiddenQuad c"hidden quad" ["hidden quadruple"]
                Subsets 54 50 Local(sets::hidden::<_, 4>);
            /// The board must not be left with every candidate paired: a bivalue universal grave.
            23 Bug c"BUG" ["bivalue universal grave"]
                Uniqueness 56 0 Global(bug::find);
            /// Every way to fill two cells is tried against the cells that see both.
            24 AlignedPair c"aligned pair exclusion" ["APE"]
                AlmostLockedSets 62 0 Global(aligned::pairs);
            /// A closed chain on one digit.
            25 XCycle c"X-cycle" ["X-loop", "fishy cycle"]
                Chains 65 0 Chains(&[Method::Linear]);
            /// A closed chain through cells with two candidates.
            26 YCycle c"Y-cycle" []
                Chains 65 0 With(XCycle);
            /// A chain on one digit that refutes its own assumption.
            27 XChain c"X-chain" []
                Chains 66 0 With(XCycle);
            /// A closed chain with both kinds of link.
            28 MixedCycle c"mixed cycle" []
                Chains 70 0 With(XCycle);
            /// A chain with both kinds of link that refutes its own assumption.
            29 MixedChain c"mixed chain" []
                Chains 70 0 With(XCycle);
            /// Every way to fill three cells is tried against the cells that see them all.
            30 AlignedTriple c"aligned triple exclusion" ["ATE"]
                AlmostLockedSets 75 0 Global(aligned::triples);
            /// An assumption about one digit leads to a contradiction in that digit.
            31 Nishio c"Nishio" []
                ForcingChains 75 75 Chains(&[Method::Nishio]);
            /// Every candidate of a cell leads to the same conclusion.
            32 CellChains c"cell chains" ["cell forcing chains"]
                ForcingChains 80 80 Chains(&[Method::Branching]);
            /// Every place of a digit in a house leads to the same conclusion.
            33 RegionChains c"region chains" ["region forcing chains", "unit forcing chains"]
                ForcingChains 80 80 With(CellChains);
            /// Chains that build on their own eliminations.
            34 DynamicChains c"dynamic chains" ["forcing net"]
                ForcingChains 85 85 Chains(&[Method::Dynamic { level: 0 }]);
            /// Dynamic chains that also use pointing, claiming, pairs and X-wings.
            35 DynamicChainsPlus c"dynamic chains plus" []
                ForcingChains 90 90 Chains(&[Method::Dynamic { level: 1 }]);
            /// Dynamic chains that use other chains.
            36 NestedChains c"nested chains" []
                ForcingChains 95 95 Chains(&Method::NESTED);
            /// No technique applies, so a digit is taken from the solution.
            37 BruteForce c"brute force" []
                LastResort 200 200 Solution;
        }
    };
}

pub(crate) use with_catalogue;
