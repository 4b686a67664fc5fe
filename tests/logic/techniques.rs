//! A test for each technique, on puzzles of our own.
//!
//! The columns of `techniques.tsv` are a puzzle, a technique, the puzzle's rating, and the rating
//! and explanation of its first step with that technique.

use sudoku::logic::Technique;

use crate::{common, steps_of};

fn check(technique: Technique) {
    let mut rows = common::cases("techniques.tsv");
    rows.retain(|row| row[1] == technique.name());
    assert!(!rows.is_empty());
    for row in rows {
        let steps = steps_of(&common::grid(&row[0]));
        let step = steps.iter().find(|step| step.technique == technique).unwrap();
        let hardest = steps.iter().map(|step| step.rating).max().unwrap();
        let words = step.explanation.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!([hardest.to_string(), step.rating.to_string(), words], row[2..]);
    }
}

macro_rules! tests {
    ($($name:ident: $technique:ident,)*) => {$(
        #[test]
        fn $name() {
            check(Technique::$technique);
        }
    )*};
}

tests! {
    last_cell: LastCell,
    hidden_single: HiddenSingle,
    direct_pointing: DirectPointing,
    direct_hidden_pair: DirectHiddenPair,
    naked_single: NakedSingle,
    direct_hidden_triple: DirectHiddenTriple,
    pointing: Pointing,
    claiming: Claiming,
    naked_pair: NakedPair,
    x_wing: XWing,
    hidden_pair: HiddenPair,
    naked_triple: NakedTriple,
    swordfish: Swordfish,
    hidden_triple: HiddenTriple,
    xy_wing: XyWing,
    xyz_wing: XyzWing,
    unique_rectangle: UniqueRectangle,
    unique_loop: UniqueLoop,
    naked_quad: NakedQuad,
    jellyfish: Jellyfish,
    hidden_quad: HiddenQuad,
    bug: Bug,
    aligned_pair: AlignedPair,
    x_cycle: XCycle,
    y_cycle: YCycle,
    x_chain: XChain,
    mixed_cycle: MixedCycle,
    mixed_chain: MixedChain,
    aligned_triple: AlignedTriple,
    nishio: Nishio,
    cell_chains: CellChains,
    region_chains: RegionChains,
    dynamic_chains: DynamicChains,
    dynamic_chains_plus: DynamicChainsPlus,
    nested_chains: NestedChains,
}
