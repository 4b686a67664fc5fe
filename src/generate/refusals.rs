//! The orders that no puzzle can meet, and why.

use std::ffi::CStr;
use std::ops::RangeInclusive;

use super::order::Order;
use super::pattern::Pattern;
use super::variant::{Variant, with_fixed_rules};
use crate::logic::{Difficulty, Family, Level, Strategy, Technique};
use crate::model::{Board, Error, MAX_MARKED_SIZE, NO_REGION, Result, Shape};
use crate::symmetry::Symmetry;

/// No classic puzzle with fewer givens has one solution (McGuire, Tugemann and Civario, 2012).
const MIN_CLASSIC_GIVENS: usize = 17;

/// A smaller board has no room for cages or bent regions.
const MIN_VARIANT_SIZE: usize = 4;

/// Why an order is refused, in words that C can use too.
#[derive(Clone, Copy)]
pub(crate) struct Refusal(pub(crate) &'static CStr);

impl From<Refusal> for Error {
    fn from(Refusal(reason): Refusal) -> Self {
        Self::BadArgument(reason.to_str().expect("reasons are ASCII"))
    }
}

fn require(holds: bool, otherwise: &'static CStr) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal(otherwise)) }
}

impl Order {
    /// [`Error::BadArgument`], with the reason, if it is known that no classic puzzle meets this order.
    pub fn check(&self) -> Result<()> {
        Ok(self.check_with_reason()?)
    }

    /// The same for a puzzle under the rules of `shape` and of the order's variants.
    pub fn check_on(&self, shape: &Shape) -> Result<()> {
        Ok(self.check_with_reason_on(shape)?)
    }

    pub(crate) fn check_with_reason(&self) -> Result<(), Refusal> {
        require(self.variants.is_empty(), c"a bare grid cannot hold the rules of a variant")?;
        self.check_with_reason_on(&Shape::CLASSIC)
    }

    pub(crate) fn check_with_reason_on(&self, shape: &Shape) -> Result<(), Refusal> {
        require(self.attempts > 0, c"the number of attempts must be at least 1")?;
        require(!shape.has_unread_rules(), c"the shape has rules that could not be read")?;
        self.check_variants(shape)?;
        let rules = with_fixed_rules(shape, &self.variants);
        let rules = rules.or(Err(Refusal(c"the shape has no room for the variants' rules")))?;
        let is_classic = shape.is_classic() && self.variants.is_empty();
        self.check_solution(&rules)?;
        self.check_givens(shape, is_classic)?;
        self.check_pattern(&rules)?;
        if self.is_rated() { self.check_rating(&rules, is_classic) } else { Ok(()) }
    }

    fn check_variants(&self, shape: &Shape) -> Result<(), Refusal> {
        let size = shape.size();
        require(
            self.variants.is_empty() || (MIN_VARIANT_SIZE..=MAX_MARKED_SIZE).contains(&size),
            c"variants are made on boards from 4x4 to 16x16",
        )?;
        require(
            !self.has(Variant::Windoku) || size.isqrt().pow(2) == size,
            c"windoku needs a 4x4, 9x9 or 16x16 board",
        )?;
        let Some(sizes) = &self.cage_sizes else { return Ok(()) };
        require(self.has(Variant::Killer), c"cage sizes are for the killer variant")?;
        require(*sizes.start() > 0, c"a cage has at least one cell")?;
        require(
            !sizes.is_empty(),
            c"the range of cage sizes is empty: its start is above its end",
        )?;
        let (smallest, largest) = self.cage_sizes_on(shape).into_inner();
        require(smallest < size, c"a cage says nothing unless it is smaller than a row")?;
        require(
            shape.cell_count().div_ceil(largest) <= shape.cell_count() / smallest,
            c"no cages of these sizes add up to the board's cells",
        )
    }

    fn check_solution(&self, rules: &Shape) -> Result<(), Refusal> {
        let Some(solution) = self.solution else { return Ok(()) };
        require(solution.givens() == 81, c"the solution grid has empty cells")?;
        require(!self.has(Variant::Jigsaw), c"new regions need a new solution")?;
        let board = Board::new(rules, solution.cells());
        let board = board.or(Err(Refusal(c"a solution can be set only on a 9x9 board")))?;
        let broken = match rules.is_classic() {
            true => c"the solution grid repeats a digit in a house",
            false => c"the solution grid breaks a rule",
        };
        require(board.check().is_ok(), broken)
    }

    fn check_givens(&self, shape: &Shape, is_classic: bool) -> Result<(), Refusal> {
        let fits = |&givens: &u16| usize::from(givens) <= shape.cell_count();
        require(
            fits(self.givens.start())
                && (fits(self.givens.end()) || *self.givens.end() == u16::MAX),
            match shape.size() {
                9 => c"a puzzle has at most 81 givens",
                _ => c"a puzzle has no more givens than cells",
            },
        )?;
        let (mut fewest, most) = self.givens_on(shape).into_inner();
        require(fewest <= most, c"the range of givens is empty: its start is above its end")?;
        if is_classic {
            require(
                most >= MIN_CLASSIC_GIVENS,
                c"no puzzle with fewer than 17 givens has one solution",
            )?;
            fewest = fewest.max(MIN_CLASSIC_GIVENS);
        }
        require(
            most + 1 >= shape.size() || !(shape.can_rename_symbols() && self.variants.is_empty()),
            c"a puzzle that has one solution gives all its symbols but one",
        )?;
        require(
            can_give(shape.size(), self.symmetry, fewest..=most),
            c"no pattern with this symmetry has a number of givens in the range",
        )
    }

    fn check_pattern(&self, rules: &Shape) -> Result<(), Refusal> {
        let Some(pattern) = &self.pattern else { return Ok(()) };
        require(pattern.size() == rules.size(), c"the pattern is for a board of another size")?;
        let adds_rules = |variant: &Variant| variant.has_clues() || *variant == Variant::Jigsaw;
        if !self.variants.iter().any(adds_rules) {
            check_can_be_proper(pattern, rules)?;
        }
        require(self.solution.is_none(), c"a pattern and a solution leave no puzzle to choose")?;
        let is_marked = |&cell: &u16| pattern.has(cell.into());
        require(
            !self.is_beginner
                || rules.primitives().houses.iter().all(|house| house.cells.iter().any(is_marked)),
            c"the pattern leaves a house empty, which a beginner's puzzle never does",
        )?;
        require(pattern.has_symmetry(self.symmetry), c"the pattern does not have the symmetry")?;
        require(
            self.givens.contains(&(pattern.givens() as u16)),
            c"the pattern's number of cells is not in the range of givens",
        )?;
        require(
            pattern.givens() < rules.cell_count() || !self.is_rated(),
            c"a full grid has no rating and needs no technique",
        )
    }

    fn check_rating(&self, rules: &Shape, is_classic: bool) -> Result<(), Refusal> {
        let holds_a_rating = |range: &RangeInclusive<Difficulty>| {
            let mut all =
                (range.start().tenths()..=range.end().tenths()).map(Difficulty::from_tenths);
            all.any(|rating| rating.is_on_scale() || !is_classic && is_rating_of_variants(rating))
        };
        require(
            !self.rating.is_empty(),
            c"the range of ratings is empty: its start is above its end",
        )?;
        require(holds_a_rating(&self.rating), c"the range holds no rating of the scale")?;
        let ratings = self.ratings();
        require(
            holds_a_rating(&ratings),
            c"the level and the range of ratings have no rating in common",
        )?;
        require(
            usize::from(*self.givens.start()) < rules.cell_count(),
            c"a full grid has no rating and needs no technique",
        )?;
        require(
            !(self.is_beginner && rules.regions().contains(&NO_REGION))
                || self.has(Variant::Jigsaw),
            c"a beginner's puzzle needs boxes or regions",
        )?;
        let is_bare_killer = self.has(Variant::Killer)
            && *self.givens_on(rules).start() == 0
            && self.pattern.is_none();
        require(
            !is_bare_killer || *ratings.end() >= Technique::CageCombinations.difficulty(),
            c"a killer with no givens rates at least 1.3",
        )?;
        let is_just_easy = self.level.is_none_or(|level| level == Level::Easy)
            && self.rating == Self::default().rating
            && self.technique.is_none();
        require(
            rules.size() <= MAX_MARKED_SIZE || is_just_easy,
            c"a board above 16x16 has no rating, so it can only be ordered as easy",
        )?;
        self.technique
            .map_or(Ok(()), |technique| self.check_technique(technique, rules, is_classic))
    }

    fn check_technique(
        &self,
        technique: Technique,
        rules: &Shape,
        is_classic: bool,
    ) -> Result<(), Refusal> {
        if is_classic || technique == Technique::BruteForce {
            refusal_of(technique).map_or(Ok(()), Err)?;
        }
        let primitives = rules.primitives();
        let has_cages =
            self.has(Variant::Killer) || primitives.groups.iter().any(|group| group.sum.is_some());
        let has_other_clues =
            |variant: &Variant| variant.has_clues() && *variant != Variant::Killer;
        let has_constraints =
            !primitives.has_only_cages() || self.variants.iter().any(has_other_clues);
        match technique.family() {
            Family::Cages | Family::Constraints if is_classic => {
                Err(Refusal(c"only variants have this technique"))
            }
            Family::Cages => require(has_cages, c"the technique needs cages"),
            Family::Constraints => require(
                has_constraints,
                c"the technique needs a constraint such as a line or a dot",
            ),
            Family::Uniqueness => require(
                primitives.has_only_houses() && !(has_cages || has_constraints),
                c"the rules allow no uniqueness technique",
            ),
            _ if technique == Technique::CommonPeers => {
                require(!is_classic, c"only variants have this technique")
            }
            _ => require(
                is_classic || technique != Technique::NestedChains,
                c"only the classic board has nested chains",
            ),
        }?;
        require(
            can_occur(technique, *self.ratings().end()),
            c"the technique is harder than the level or the range of ratings allows",
        )
    }
}

/// Fails if it is known that no proper puzzle of `shape` has `pattern`, which is of its size.
fn check_can_be_proper(pattern: &Pattern, shape: &Shape) -> Result<(), Refusal> {
    let size = shape.size();
    require(
        !shape.is_classic() || pattern.givens() >= MIN_CLASSIC_GIVENS,
        c"the pattern has fewer than 17 cells, and no such puzzle has one solution",
    )?;
    require(
        !shape.can_rename_symbols() || pattern.givens() + 1 >= size,
        c"the pattern has too few cells to show all symbols but one",
    )?;
    let Some((width, height)) = shape.box_size().filter(|_| shape.constraints().is_empty()) else {
        return Ok(());
    };
    require(
        !has_two_empty(size, height, |row, column| pattern.has(row * size + column)),
        c"the pattern has two empty rows in a band, which any solution could swap",
    )?;
    require(
        !has_two_empty(size, width, |column, row| pattern.has(row * size + column)),
        c"the pattern has two empty columns in a stack, which any solution could swap",
    )
}

/// Whether two lines are empty in one band or stack, which has `group` lines.
fn has_two_empty(size: usize, group: usize, is_marked: impl Fn(usize, usize) -> bool) -> bool {
    let empty = (0..size).filter(|&line| !(0..size).any(|place| is_marked(line, place)));
    Vec::from_iter(empty).windows(2).any(|pair| pair[0] / group == pair[1] / group)
}

/// Whether some orbits have a number of cells in the range.
fn can_give(size: usize, symmetry: Symmetry, givens: RangeInclusive<usize>) -> bool {
    if symmetry == Symmetry::None {
        return true;
    }
    // If a total can be made at all, taking the largest orbits first makes it: each size divides the next.
    let first_cells = symmetry.first_cells(size).into_iter();
    let mut orbits = Vec::from_iter(first_cells.map(|first| symmetry.orbit(size, first).len()));
    orbits.sort_unstable();
    let rest = |total| {
        orbits.iter().rfold(total, |rest, &cells| rest - cells * usize::from(cells <= rest))
    };
    givens.rev().any(|total| rest(total) == 0)
}

fn is_rating_of_variants(rating: Difficulty) -> bool {
    Strategy::EXPLAINER.techniques().any(|technique| technique.difficulty() == rating)
}

/// Why no 9×9 puzzle needs `technique`, if that is known.
pub(super) fn refusal_of(technique: Technique) -> Option<Refusal> {
    Some(Refusal(match technique {
        Technique::BruteForce => c"no known puzzle needs brute force",
        Technique::DirectClaiming => {
            c"no puzzle needs direct claiming: direct pointing always applies first"
        }
        _ => return None,
    }))
}

/// Whether a puzzle that rates at most `max_rating` may need `technique`.
fn can_occur(technique: Technique, max_rating: Difficulty) -> bool {
    if let Some(rating) = Strategy::EXPLAINER.cost(technique) {
        return rating <= max_rating;
    }
    // The coach never gets that far if it first tries every technique that solves such a puzzle.
    let mut enough = Strategy::EXPLAINER.techniques().filter(|one| one.difficulty() <= max_rating);
    !enough.all(|one| Strategy::COACH.cost(one).is_some_and(|cost| cost < technique.difficulty()))
}
