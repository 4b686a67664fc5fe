//! A test for each technique, on puzzles of our own.
//!
//! The columns of `techniques.tsv` are a puzzle, a technique, the puzzle's rating, and the rating
//! and explanation of its first step with that technique.

use sudoku::logic::{Role, Technique};

use crate::{common, puzzle_with, puzzles, steps_of};

fn check(technique: Technique) {
    let mut rows = common::cases("techniques.tsv");
    rows.retain(|row| row[1] == technique.name());
    assert!(!rows.is_empty());
    for row in rows {
        let steps = steps_of(&common::grid(&row[0]));
        let step = steps.iter().find(|step| step.technique == technique).unwrap();
        let hardest = steps.iter().map(|step| step.rating).max().unwrap();
        let words = step.explanation.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!([hardest.to_string(), step.rating.to_string(), words], row[2..]);
    }
}

#[test]
fn the_parts_of_a_pattern_have_their_roles() {
    use Role::*;
    for (technique, expected) in [
        (Technique::Pointing, &[Base, Cover][..]),
        (Technique::DirectPointing, &[Base, Cover, Single]),
        (Technique::XWing, &[Base, Cover]),
        (Technique::XyWing, &[Pivot, Pincer, Pincer]),
        (Technique::AlignedPair, &[Base, Excluder]),
        (Technique::RegionChains, &[Cases, Chain]),
    ] {
        let steps = steps_of(&puzzle_with(technique));
        let step = steps.iter().find(|step| step.technique == technique).unwrap();
        let mut roles: Vec<_> = step.parts.iter().map(|part| part.role).collect();
        roles.sort_by_key(|role| expected.iter().position(|wanted| wanted == role));
        assert_eq!(roles, expected, "{technique}");
    }
}

#[test]
fn a_rectangle_of_type_1_has_one_roof_which_loses_both_digits() {
    let steps = puzzles(8, 300).flat_map(|puzzle| steps_of(&puzzle));
    let rectangles: Vec<_> =
        steps.filter(|step| step.technique == Technique::UniqueRectangle).collect();
    assert!(rectangles.iter().any(|step| step.subtype == Some("type 1")));
    for step in rectangles {
        let roofs: Vec<_> = step.parts.iter().filter(|part| part.role == Role::Roof).collect();
        assert_eq!(step.subtype == Some("type 1"), roofs.len() == 1);
        assert!(roofs.len() > 1 || roofs[0].candidates == step.eliminations);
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
