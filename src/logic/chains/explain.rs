//! A chain as arrows and words: one line for each digit that its assumption forces.

use super::Chains;
use super::forcing::{Task, branches};
use super::graph::{Claim, Graph, Group, house_and_digit};
use super::proof::{Form, Method, Proof};
use super::trail::{Cause, Lemma, Trail};
use crate::logic::board::Board;
use crate::logic::deduction::Deduction;
use crate::logic::layout::public_house;
use crate::logic::{Link, Node, Step, words};
use crate::run::Watch;
use crate::{Result, memory};

/// A claim of a branch, with those that it follows from.
struct Inference {
    claim: Claim,
    parents: Vec<Claim>,
    reason: Reason,
}

enum Reason {
    Assumed,
    Excluded,
    LastOf(Group),
    /// The explanation of a lemma, for the first claim that it gives.
    Lemma(Option<String>),
}

/// Checks that there is memory for the lists and sentences of a step, which are made in many small
/// pieces, and for the copies that `text_bytes` of its explanation go through.
fn room_for_words(text_bytes: usize) -> Result<()> {
    memory::headroom((64 << 10) + 8 * text_bytes)
}

impl Inference {
    /// About how long its line of the explanation is.
    fn text_bytes(&self) -> usize {
        let lemma = if let Reason::Lemma(Some(text)) = &self.reason { text.len() } else { 0 };
        lemma + 32 * (1 + self.parents.len())
    }
}

impl Chains {
    /// `deduction`, which was found on `board`, in full.
    pub(in crate::logic) fn step(
        &mut self,
        board: &Board,
        deduction: &Deduction,
        watch: &mut Watch,
    ) -> Result<Step> {
        room_for_words(0)?;
        let mut step = deduction.bare_step(board);
        match deduction.pattern.shape() {
            Ok(shape) => shape.describe(board, &mut step),
            Err(proof) => {
                let graph = Graph::new(board)?;
                let branches = match proof.method {
                    Method::Linear => vec![self.retrace_path(&graph, proof.form)?],
                    _ => self.retrace_trails(&graph, proof, watch)?,
                };
                room_for_words(branches.iter().flatten().map(Inference::text_bytes).sum())?;
                draw(&graph, proof.form, &branches, &mut step);
                narrate(&graph, proof.form, &branches, &mut step);
            }
        }
        Ok(step)
    }

    fn retrace_path(&mut self, graph: &Graph, form: Form) -> Result<Vec<Inference>> {
        self.linear.prepare(graph)?;
        let (pass_links, path) = self.linear.path(graph, form)?;
        room_for_words(0)?;
        let links = path.windows(2).map(|link| {
            let reason = match link[1].is_on() {
                true => Reason::LastOf(pass_links.strong_group(graph, link[0].id(), link[1].id())),
                false => Reason::Excluded,
            };
            Inference { claim: link[1], parents: vec![link[0]], reason }
        });
        let assumption = Inference { claim: path[0], parents: Vec::new(), reason: Reason::Assumed };
        Ok([assumption].into_iter().chain(links).collect())
    }

    /// One branch for each assumption, with each claim after its parents.
    fn retrace_trails(
        &mut self,
        graph: &Graph,
        proof: Proof,
        watch: &mut Watch,
    ) -> Result<Vec<Vec<Inference>>> {
        self.forcing.prepare(graph, proof.method)?;
        let mut retraced: Vec<Vec<Inference>> = Vec::new();
        for (assumed, end) in branches(graph, proof.form) {
            self.forcing.follow(
                &mut Task { graph, method: proof.method, watch },
                assumed,
                u32::MAX,
            )?;
            room_for_words(0)?;
            if retraced.last().is_none_or(|branch| branch[0].claim != assumed) {
                retraced.push(Vec::new());
            }
            let branch = retraced.last_mut().expect("there is one by now");
            let mut pending = vec![end];
            while let Some(&claim) = pending.last() {
                let is_told = |claim: &Claim| branch.iter().any(|told| told.claim == *claim);
                let (trail, nested) = self.forcing.trail_and_nested(assumed);
                let mut parents = Vec::new();
                trail.parents(graph, claim, |parent| parents.push(parent));
                if let Some(&untold) = parents.iter().find(|parent| !is_told(parent)) {
                    pending.push(untold);
                    continue;
                }
                pending.pop();
                let cause = trail.entry(claim).cause;
                let reason = match cause {
                    _ if is_told(&claim) => continue,
                    Cause::Assumed => Reason::Assumed,
                    Cause::Excluded(_) => Reason::Excluded,
                    Cause::LastOf(group) => Reason::LastOf(group),
                    Cause::Lemma(_)
                        if branch.iter().any(|i| trail.entry(i.claim).cause == cause) =>
                    {
                        Reason::Lemma(None)
                    }
                    Cause::Lemma(lemma) => {
                        let lemma = &trail.lemmas[usize::from(lemma)];
                        let board = board_of(graph, trail, lemma);
                        let step = nested.inner()?.step(&board, &lemma.deduction, watch)?;
                        room_for_words(step.explanation.len())?;
                        Reason::Lemma(Some(format!("({}):\n{}", step.technique, step.explanation)))
                    }
                };
                branch.try_reserve(1)?;
                branch.push(Inference { claim, parents, reason });
            }
        }
        Ok(retraced)
    }
}

/// The board on which a trail found `lemma`.
fn board_of(graph: &Graph, trail: &Trail, lemma: &Lemma) -> Board {
    let mut board = graph.board.clone();
    for claim in (0..graph.len()).map(Claim::off) {
        if trail.knows(claim) && trail.entry(claim).order < lemma.found_after {
            let (cell, digit) = graph.place(claim.id());
            board.remove(cell, digit);
        }
    }
    board
}

fn draw(graph: &Graph, form: Form, branches: &[Vec<Inference>], step: &mut Step) {
    fn add<T: PartialEq>(items: &mut Vec<T>, item: T) {
        if !items.contains(&item) {
            items.push(item);
        }
    }
    if let Form::Split { group, .. } = form {
        step.houses.extend(house_and_digit(group).map(|(house, _)| public_house(house)));
    }
    for (branch, inferences) in (0..).zip(branches) {
        for Inference { claim, parents, .. } in inferences {
            let to = graph.node(*claim);
            add(&mut step.cells, to.candidate.cell);
            add(&mut step.candidates, to.candidate);
            step.links.extend(parents.iter().map(|&from| Link {
                from: graph.node(from),
                to,
                branch,
            }));
        }
    }
}

fn narrate(graph: &Graph, form: Form, branches: &[Vec<Inference>], step: &mut Step) {
    let Node { candidate: start, .. } = graph.node(branches[0][0].claim);
    let mut lines = Vec::new();
    step.nudge = format!("Look at {start}, and follow what it forces.");
    match form {
        Form::Split { group, .. } => {
            let starts = branches.iter().map(|branch| graph.node(branch[0].claim).candidate);
            let (subject, cases) = match house_and_digit(group) {
                Some((house, _)) => (
                    format!("the {} of {}", start.digit, public_house(house)),
                    format!("in {}", words::list(starts.map(|start| start.cell), "or")),
                ),
                None => {
                    (start.cell.to_string(), words::list(starts.map(|start| start.digit), "or"))
                }
            };
            step.nudge = format!("Look at {subject}, and follow each possibility.");
            lines.push(format!("Take each case: {subject} is {cases}."));
        }
        Form::Double { .. } => {
            lines.push(format!("Take each case: {} is {} or it is not.", start.cell, start.digit));
        }
        _ => {}
    }
    for branch in branches {
        lines.extend(branch.iter().filter_map(|inference| line(graph, inference, branch)));
    }
    let why = match form {
        Form::Cycle { .. } => {
            "That closes a loop, which also runs backward. Either all that it places is true, or \
             all that it rules out is true instead; a candidate that sees one of each is false."
                .into()
        }
        Form::Chain { .. } => "That contradicts the assumption.".into(),
        Form::Contradiction { clash, .. } => {
            let Node { candidate, .. } = graph.node(Claim::on(clash));
            format!("But {} cannot both be {1} and not be {1}.", candidate.cell, candidate.digit)
        }
        Form::Double { target, .. } | Form::Split { target, .. } => {
            format!("In every case, {}.", graph.node(target))
        }
    };
    lines.push(format!("{why} So {}.", words::outcome(step)));
    step.explanation = lines.join("\n");
}

/// The line for an inference, unless the line of a later one states it.
fn line(graph: &Graph, inference: &Inference, branch: &[Inference]) -> Option<String> {
    let node = graph.node(inference.claim);
    // An off claim that does not follow from the line before it says where it comes from.
    let premise = |&parent: &Claim| {
        let told = branch.iter().take_while(|told| !std::ptr::eq(*told, inference));
        let latest = told.filter(|told| !matches!(told.reason, Reason::Excluded)).last();
        match branch.iter().find(|told| told.claim == parent) {
            Some(Inference { reason: Reason::Excluded, parents, .. })
                if latest.is_none_or(|latest| latest.claim != parents[0]) =>
            {
                format!("{} (as {})", graph.node(parent), graph.node(parents[0]))
            }
            _ => graph.node(parent).to_string(),
        }
    };
    let premises = || words::list(inference.parents.iter().map(premise), "and");
    Some(match &inference.reason {
        Reason::Assumed => format!("Suppose {node}."),
        Reason::LastOf(group) => {
            let left = match house_and_digit(*group) {
                Some((house, digit)) => {
                    format!("the last place for {} in {}", digit + 1, public_house(house))
                }
                None => "its last candidate".into(),
            };
            format!("  Then {}, so {node}: {left}.", premises())
        }
        Reason::Lemma(text) => {
            format!(
                "  Then {}, which allows a step {}",
                premises(),
                text.as_ref()?.replace('\n', "\n    ")
            )
        }
        Reason::Excluded => {
            let is_used = branch.iter().any(|later| later.parents.contains(&inference.claim));
            (!is_used).then(|| format!("  Then {}.", premise(&inference.claim)))?
        }
    })
}
