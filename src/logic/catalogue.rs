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
                LockedCandidates 17 25 Local(intersections::direct);
            /// Claiming that leaves a hidden single. On a classic board, an easier step comes first.
            4 DirectClaiming c"direct claiming" []
                LockedCandidates 19 25 With(DirectPointing);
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
                Subsets 30 30 Local(sets::naked::<_, 2, false>), Local(sets::naked::<_, 2, true>);
            /// A digit's places in two lines lie in two crossing lines.
            11 XWing c"X-wing" []
                Fish 32 34 Local(fish::find::<_, 2, false>), Local(fish::find::<_, 2, true>);
            /// Two digits have two places in a house between them.
            12 HiddenPair c"hidden pair" []
                Subsets 34 31 Local(sets::hidden::<_, 2, false>), Local(sets::hidden::<_, 2, true>);
            /// Three cells of a house have three candidates between them.
            13 NakedTriple c"naked triple" ["locked triple"]
                Subsets 36 32 Local(sets::naked::<_, 3, false>), Local(sets::naked::<_, 3, true>);
            /// A digit's places in three lines lie in three crossing lines.
            14 Swordfish c"swordfish" []
                Fish 38 44 Local(fish::find::<_, 3, false>), Local(fish::find::<_, 3, true>);
            /// Three digits have three places in a house between them.
            15 HiddenTriple c"hidden triple" []
                Subsets 40 33 Local(sets::hidden::<_, 3, false>), Local(sets::hidden::<_, 3, true>);
            /// A cell xy sees cells xz and yz.
            16 XyWing c"XY-wing" ["Y-wing"]
                Wings 42 42 Global(wings::find::<_, 2>);
            /// A cell xyz sees cells xz and yz.
            17 XyzWing c"XYZ-wing" []
                Wings 44 45 Global(wings::find::<_, 3>);
            /// Four cells must not be left with two digits that could swap.
            18 UniqueRectangle c"unique rectangle" ["UR", "uniqueness test"]
                Uniqueness 45 46 Costly(loops::find), Global(rectangles::find);
            /// Six or more cells must not be left with two digits that could swap.
            19 UniqueLoop c"unique loop" []
                Uniqueness 46 0 With(UniqueRectangle);
            /// Four cells of a house have four candidates between them.
            20 NakedQuad c"naked quad" ["naked quadruple"]
                Subsets 50 35 Local(sets::naked::<_, 4, false>), Local(sets::naked::<_, 4, true>);
            /// A digit's places in four lines lie in four crossing lines.
            21 Jellyfish c"jellyfish" []
                Fish 52 54 Local(fish::find::<_, 4, false>), Local(fish::find::<_, 4, true>);
            /// Four digits have four places in a house between them.
            22 HiddenQuad c"hidden quad" ["hidden quadruple"]
                Subsets 54 53 Local(sets::hidden::<_, 4, false>), Local(sets::hidden::<_, 4, true>);
            /// The board must not be left with every candidate paired: a bivalue universal grave.
            23 Bug c"BUG" ["bivalue universal grave"]
                Uniqueness 56 0 Global(bug::find);
            /// Every way to fill two cells is tried against the cells that see both.
            24 AlignedPair c"aligned pair exclusion" ["APE"]
                AlmostLockedSets 62 0 Global(aligned::pairs);
            /// A closed chain on one digit.
            25 XCycle c"X-cycle" ["X-loop", "fishy cycle"]
                Chains 65 60 Chains(&[Method::Linear]), With(XChain);
            /// A closed chain through cells with two candidates.
            26 YCycle c"Y-cycle" []
                Chains 65 0 With(XCycle);
            /// A chain on one digit.
            27 XChain c"X-chain" []
                Chains 66 60 With(XCycle), Alternating(&Kind::X);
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
                ForcingChains 95 95 Chains(&Method::NESTED), ChainsUpTo(256, &Method::NESTED);
            /// No technique applies, so a digit is taken from the solution.
            37 BruteForce c"brute force" []
                LastResort 200 200 Solution;
            /// A digit's places in a house all see one cell, though no other house holds them and it.
            38 CommonPeers c"common peers" ["common peer elimination", "CPE"]
                LockedCandidates 28 29 Local(common_peers::find);
            /// A candidate is in no way to make up the sum of its cage.
            39 CageCombinations c"cage combinations" ["cage combination"]
                Cages 13 24 Local(cages::combinations::<_, true>), Local(cages::combinations::<_, false>);
            /// The total of some houses, against that of their cages, gives the sum of a few cells.
            40 RuleOf45 c"rule of 45" ["innies and outies", "innies", "outies", "45 rule"]
                Cages 25 27 Global(rule_of_45::find);
            /// A cage must hold a certain digit.
            41 RequiredDigit c"required digit" ["cage digit", "mandatory inclusion"]
                Cages 14 27 Local(cages::required);
            /// One constraint rules a candidate out by itself.
            42 Constraint c"constraint" ["variant rule"]
                Constraints 13 24 Costly(constraints::find);
            /// Every cell but one has two candidates, and that one takes the digit that is one too many.
            43 BugPlusOne c"BUG+1" ["bivalue universal grave + 1"]
                Uniqueness 0 36 Global(bug::plus_one);
            /// Two digits alternate along a path of cells that have only those.
            44 RemotePair c"remote pair" ["remote pairs"]
                Wings 0 37 Global(remote_pair::find);
            /// Two parallel lines have two places each for a digit, and one of each share a line.
            45 Skyscraper c"skyscraper" []
                SingleDigit 0 38 Costly(two_links::find);
            /// A row and a column have two places each for a digit, and one of each share a box.
            46 TwoStringKite c"2-string kite" ["two-string kite", "kite"]
                SingleDigit 0 39 With(Skyscraper);
            /// Any other two houses have two places each for a digit, and one of each see each other.
            47 TurbotFish c"turbot fish" ["turbot", "crane"]
                SingleDigit 0 40 With(Skyscraper);
            /// A digit's places in a box lie in one row and one column, and a line has two places for it.
            48 EmptyRectangle c"empty rectangle" ["ER", "rectangle elimination"]
                SingleDigit 0 41 With(Skyscraper);
            /// Two cells xz would together take every place for x in a house.
            49 WWing c"W-wing" []
                Wings 0 43 Global(w_wing::find);
            /// A unique rectangle of which some corners are filled already, but not given.
            50 AvoidableRectangle c"avoidable rectangle" ["AR"]
                Uniqueness 0 46 With(UniqueRectangle);
            /// A unique rectangle in which one digit is confined to the two sides that meet in a corner.
            51 HiddenRectangle c"hidden rectangle" ["hidden unique rectangle", "HUR"]
                Uniqueness 0 47 With(UniqueRectangle);
            /// An X-wing with extra places, all of which the eliminated candidates see.
            52 FinnedXWing c"finned X-wing" []
                FinnedFish 0 48 Local(finned_fish::find::<_, 2>);
            /// A finned X-wing that lacks a corner.
            53 SashimiXWing c"sashimi X-wing" []
                FinnedFish 0 49 With(FinnedXWing);
            /// The pairs of places for a digit are given two colours, of which one is true.
            54 SimpleColoring c"simple colouring" ["simple coloring", "simple colors", "simple colours", "colouring", "coloring"]
                SingleDigit 0 50 Local(coloring::simple);
            /// Four cells have four digits, of which only one can be in them twice.
            55 WxyzWing c"WXYZ-wing" ["bent quad"]
                Wings 0 51 Costly(als_pairs::wxyz_wing);
            /// A swordfish with extra places, all of which the eliminated candidates see.
            56 FinnedSwordfish c"finned swordfish" []
                FinnedFish 0 55 Local(finned_fish::find::<_, 3>);
            /// A finned swordfish with a line that has only one place besides its fins.
            57 SashimiSwordfish c"sashimi swordfish" []
                FinnedFish 0 56 With(FinnedSwordfish);
            /// Two clusters of colours on one digit see each other.
            58 MultiColoring c"multi-colouring" ["multi-coloring", "multi-colors", "multi-colours"]
                SingleDigit 0 57 Local(coloring::multi);
            /// A chain through cells with two candidates.
            59 XyChain c"XY-chain" []
                Chains 0 61 Alternating(&Kind::XY);
            /// A closed XY-chain.
            60 XyLoop c"XY-loop" ["XY-cycle", "XY-ring"]
                Chains 0 61 With(XyChain);
            /// A jellyfish with extra places, all of which the eliminated candidates see.
            61 FinnedJellyfish c"finned jellyfish" []
                FinnedFish 0 62 Local(finned_fish::find::<_, 4>);
            /// A finned jellyfish with a line that has only one place besides its fins.
            62 SashimiJellyfish c"sashimi jellyfish" []
                FinnedFish 0 63 With(FinnedJellyfish);
            /// Cells at and next to the crossing of a box and a line have as many digits as cells.
            63 SueDeCoq c"Sue de Coq" ["two-sector disjoint subsets", "SDC"]
                AlmostLockedSets 0 65 Global(sue_de_coq::find);
            /// Two almost locked sets share a digit that only one can hold.
            64 AlsXz c"ALS-XZ" ["ALS-XZ rule"]
                AlmostLockedSets 0 66 Costly(als_pairs::xz);
            /// An alternating inference chain: strong and weak links in turn, in cells and in houses.
            65 Aic c"AIC" ["alternating inference chain", "discontinuous nice loop"]
                Chains 0 64 Alternating(&Kind::AIC);
            /// A closed AIC.
            66 AicLoop c"AIC loop" ["continuous nice loop", "nice loop", "AIC ring"]
                Chains 0 64 With(Aic);
            /// An AIC in which a node is a digit in several cells of a box and a line.
            67 GroupedAic c"grouped AIC" ["grouped discontinuous nice loop"]
                Chains 0 68 Alternating(&Kind::GROUPED);
            /// A closed grouped AIC.
            68 GroupedAicLoop c"grouped AIC loop" ["grouped continuous nice loop", "grouped nice loop"]
                Chains 0 68 With(GroupedAic);
            /// A chain of three almost locked sets.
            69 AlsXyWing c"ALS-XY-wing" []
                AlmostLockedSets 0 70 Alternating(&Kind::THREE_SETS);
            /// A chain of four or more almost locked sets.
            70 AlsChain c"ALS chain" ["ALS-XY-chain"]
                AlmostLockedSets 0 71 Alternating(&Kind::MORE_SETS);
            /// Each candidate of a cell locks an almost locked set, and all the sets share a digit.
            71 DeathBlossom c"death blossom" []
                AlmostLockedSets 0 72 Costly(death_blossom::find);
            /// An AIC that passes through almost locked sets, and may close.
            72 AlsAic c"ALS-AIC" ["AIC with ALS", "ALS-AIC loop"]
                Chains 0 73 Alternating(&Kind::WITH_SETS);
        }
    };
}

pub(crate) use with_catalogue;
