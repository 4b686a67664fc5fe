//! What must hold for any step, stated plainly.

use sudoku::logic::{Argument, Candidate, Link, Message, Reason, Role, Step, Technique};
use sudoku::shape::{Board, Constraint, Shape};
use sudoku::words::ENGLISH;
use sudoku::{Cell, Rule};

pub fn bit(digit: u8) -> u16 {
    1 << (digit - 1)
}

/// Whether `constraint` makes two cells differ, other than as a house.
fn makes_differ(constraint: &Constraint, a: Cell, b: Cell) -> bool {
    let distance = a.row().abs_diff(b.row()) * a.column().abs_diff(b.column());
    match constraint {
        Constraint::AntiKnight => distance == 2,
        Constraint::AntiKing => distance == 1,
        Constraint::Cage { cells, .. }
        | Constraint::ExtraRegion { cells }
        | Constraint::Different { cells }
        | Constraint::Renban { cells } => cells.contains(&a) && cells.contains(&b),
        _ => false,
    }
}

fn breaks(shape: &Shape, rule: Rule, a: Cell, b: Cell) -> bool {
    match rule {
        Rule::House(house) => {
            [a, b].iter().all(|&cell| shape.houses(shape.index(cell)).any(|own| own == house))
        }
        Rule::Constraint(name) => {
            shape.constraints().iter().any(|own| own.name() == name && makes_differ(own, a, b))
        }
    }
}

/// For each cell, the cells that must differ from it.
fn peers(shape: &Shape) -> Vec<Vec<usize>> {
    let cells = 0..shape.cell_count();
    let houses: Vec<Vec<_>> = cells.clone().map(|cell| shape.houses(cell).collect()).collect();
    let differ = |a: usize, b: usize| {
        houses[a].iter().any(|house| houses[b].contains(house))
            || shape.constraints().iter().any(|own| makes_differ(own, shape.cell(a), shape.cell(b)))
    };
    cells.clone().map(|a| cells.clone().filter(|&b| a != b && differ(a, b)).collect()).collect()
}

/// Plays `steps` on `start`, checking each against the board so far and the solution.
pub fn play(start: Board, steps: &[Step], solution: &Board) -> Board {
    let shape = start.shape();
    let peers = peers(shape);
    let place = |marks: &mut [u16], cell: usize, digit| {
        marks[cell] = bit(digit);
        peers[cell].iter().for_each(|&peer| marks[peer] &= !bit(digit));
    };
    let mut cells = start.cells().to_vec();
    let mut marks = vec![u16::MAX >> (16 - shape.size()); cells.len()];
    for (cell, &digit) in cells.iter().enumerate().filter(|given| *given.1 != 0) {
        place(&mut marks, cell, digit);
    }
    for step in steps {
        assert_eq!(
            (step.grid.shape(), step.grid.cells(), &step.marks),
            (shape, &cells[..], &marks)
        );
        check(step, solution);
        for &Candidate { cell, digit } in &step.eliminations {
            marks[shape.index(cell)] &= !bit(digit);
        }
        for &Candidate { cell, digit } in &step.placements {
            cells[shape.index(cell)] = digit;
            place(&mut marks, shape.index(cell), digit);
        }
    }
    Board::new(shape, &cells).unwrap()
}

/// `step` changes its board, agrees with the solution, and can be drawn and worded.
pub fn check(step: &Step, solution: &Board) {
    let (shape, solution) = (step.grid.shape(), solution.cells());
    let is_open = |&Candidate { cell, digit }: &Candidate| {
        step.grid.cells()[shape.index(cell)] == 0 && step.marks[shape.index(cell)] & bit(digit) != 0
    };
    let is_true = |candidate: &Candidate| solution[shape.index(candidate.cell)] == candidate.digit;
    assert_ne!(step.placements.is_empty(), step.eliminations.is_empty(), "{step:?}");
    assert!(step.eliminations.iter().all(|it| is_open(it) && !is_true(it)), "{step:?}");
    assert!(step.placements.iter().all(|it| is_open(it) && is_true(it)), "{step:?}");
    assert!(!step.cells().is_empty(), "{step:?}");
    for part in &step.parts {
        let is_shown = |it: &Candidate| part.cells.contains(&it.cell) && is_open(it);
        assert!(part.candidates.iter().all(is_shown), "{step:?}");
    }
    for link in &step.links {
        assert!(holds(step, link), "{link:?} of {}", step.explanation);
    }
    [&step.nudge, &step.explanation].into_iter().chain(&step.eureka).for_each(check_wording);
    assert!(step.subtype.is_none_or(|name| {
        ENGLISH.sentence(&format!("subtype.{}", name.replace(' ', "-"))).is_some()
    }));
}

/// The candidates of the two ends of a link.
fn ends(step: &Step, link: &Link) -> [Vec<Candidate>; 2] {
    [(link.from, link.groups[0]), (link.to, link.groups[1])].map(|(node, group)| match group {
        Some(index) => step.parts[index].candidates.clone(),
        None => vec![node.candidate],
    })
}

/// Whether the link's reason is a true one on the step's own marks.
fn holds(step: &Step, link: &Link) -> bool {
    let shape = step.grid.shape();
    let [from, to] = ends(step, link);
    let (first, digit) = (to[0].cell, to[0].digit);
    let candidates_of = |cell: Cell| {
        let has = move |&digit: &u8| step.marks[shape.index(cell)] & bit(digit) != 0;
        (1..=16).filter(has).map(move |digit| Candidate { cell, digit })
    };
    // What the other links into the same end rule out is no alternative either.
    let into_same = |other: &&Link| (other.to, other.branch) == (link.to, link.branch);
    let named: Vec<_> =
        step.links.iter().filter(into_same).flat_map(|it| ends(step, it)).flatten().collect();
    match (link.from.on, link.to.on, link.reason) {
        (true, false, Reason::Cell) => from[0].cell == first && from[0].digit != digit,
        (true, false, Reason::Rule(rule)) => {
            from[0].digit == digit
                && from[0].cell != first
                && breaks(shape, rule, from[0].cell, first)
        }
        (false, true, Reason::Cell) => candidates_of(first).all(|it| named.contains(&it)),
        (false, true, Reason::Rule(Rule::House(house))) => (shape.cells_of(house))
            .flat_map(candidates_of)
            .all(|it| it.digit != digit || named.contains(&it)),
        (false, true, Reason::AlmostLockedSet) => step.parts.iter().any(|set| {
            let all: Vec<_> = set.cells.iter().flat_map(|&cell| candidates_of(cell)).collect();
            let digits = all.iter().fold(0, |digits, it| digits | bit(it.digit));
            let is_whole =
                |end: &[Candidate]| all.iter().filter(|it| it.digit == end[0].digit).eq(end);
            set.role == Role::AlmostLockedSet
                && digits.count_ones() as usize == set.cells.len() + 1
                && is_whole(&from)
                && is_whole(&to)
        }),
        (false, false, Reason::Step(_)) => {
            matches!(step.technique, Technique::DynamicChainsPlus | Technique::NestedChains)
        }
        _ => false,
    }
}

/// English has a sentence for the message and those within it, and each has its arguments.
fn check_wording(message: &Message) {
    fn check_within(argument: &Argument) {
        match argument {
            Argument::Message(message) => check_wording(message),
            Argument::List(_, items) => items.iter().for_each(check_within),
            _ => {}
        }
    }
    let sentence = ENGLISH.sentence(message.key);
    let sentence = sentence.unwrap_or_else(|| panic!("no sentence for {}", message.key));
    for (name, _) in sentence.split('{').filter_map(|text| text.split_once('}')) {
        let (_, value) = message.arguments.iter().find(|own| own.0 == name).expect(message.key);
        assert!(!matches!(value, Argument::List(_, items) if items.is_empty()), "{message:?}");
        check_within(value);
    }
}
