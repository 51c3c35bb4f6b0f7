//! Exact reading: depth-first proof-number search, with relevance zones.
//!
//! A prover tries to prove one [`Claim`]. The claimant may overlook moves, but every move of its
//! opponent is answered. So a proof is certain, and a failure proves nothing.

mod node;
mod ordering;
mod rules;
mod table;
#[cfg(test)]
mod tests;
mod zone;

use go_doc::Color;
use go_nn::{Spot, Spots};

use node::{BREADTH, Candidate, Node, Numbers, Outcome, Win};
use ordering::Surroundings;
pub(super) use rules::{Claim, Field, Goal, State};
use table::Table;

/// Enough for a ladder across the board.
const MOST_MOVES: usize = 120;
/// The network is asked about a position once it has cost about as much as an evaluation.
const WORK_BEFORE_ADVICE: u32 = 60;
/// The merit of the reply that last won against the same move, of the one that last won against a
/// pass, and of a pass where one may help.
const SAME_REPLY: f32 = 1.5;
const SAME_THREAT: f32 = 0.7;
const WAITING: f32 = 1.5;

/// The network's opinion of a position.
pub(super) struct Advice {
    pub policy: [f32; Spot::COUNT],
    /// From -1 to 1, for the side to move.
    pub value: f32,
}

/// What a prover may use, and when it must stop.
pub(super) struct Means<'a> {
    pub advise: &'a mut dyn FnMut(&State) -> Option<Advice>,
    pub stops: &'a dyn Fn() -> bool,
    /// The positions that may still be read.
    pub budget: u32,
}

pub(super) struct Prover {
    field: Field,
    goal: Goal,
    claimant: Color,
    root: State,
    table: Table,
    path: Vec<u64>,
    /// By the opponent's move, the reply that last won.
    replies: Vec<Spot>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Proof {
    pub line: Vec<Spot>,
    /// The points that it depends on.
    pub zone: Spots,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Verdict {
    Proved(Proof),
    Failed,
    Unfinished,
}

impl Prover {
    pub fn new(field: Field, claim: Claim, mut root: State) -> Self {
        let claimant = field.claimant(claim.goal);
        root.threats = Some(if claim.by_ko { claimant } else { claimant.opponent() });
        let replies = vec![Spot::PASS; Spot::COUNT];
        Self {
            field,
            goal: claim.goal,
            claimant,
            root,
            table: Table::default(),
            path: vec![],
            replies,
        }
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Whether the claim holds without another move.
    pub fn needs_no_move(&self) -> bool {
        self.success(&self.root).is_some()
    }

    /// Reads the position after some moves, going on from all that has been read before.
    pub fn prove(&mut self, moves: &[Spot], means: &mut Means) -> Verdict {
        let mut start = self.root;
        for &spot in moves {
            let is_open = spot == Spot::PASS || start.board.empty().contains(spot);
            let Some(next) = self.field.after(&start, spot).filter(|_| is_open) else {
                return Verdict::Failed;
            };
            start = next;
        }
        match self.search(&start, *moves.last().unwrap_or(&Spot::PASS), Numbers::UNLIMITED, means) {
            Outcome::Won(Win { zone, .. }) => {
                Verdict::Proved(Proof { line: [moves, &self.line(start)].concat(), zone })
            }
            Outcome::Failed => Verdict::Failed,
            Outcome::Open(_) => Verdict::Unfinished,
        }
    }

    fn line(&self, mut state: State) -> Vec<Spot> {
        let mut line = vec![];
        while let Some(Outcome::Won(win)) = self.table.get(state.key())
            && let Some(next) = self.field.after(&state, win.spot)
            && win.spot != Spot::PASS
            && line.len() < MOST_MOVES
        {
            line.push(win.spot);
            state = next;
        }
        line
    }

    /// `state` is the position or its parent.
    fn known(&self, key: u64, state: &State) -> Option<Outcome> {
        if let Some(depth) = self.path.iter().position(|&earlier| earlier == key) {
            let win = Win { assumes: Some(depth), ..Win::as_it_stands(self.field.arena) };
            return Some(if self.may_go_on_for_ever(state) {
                Outcome::Won(win)
            } else {
                Outcome::Failed
            });
        }
        self.table.get(key)
    }

    /// The zone, if the claimant has won without another move.
    fn success(&self, state: &State) -> Option<Spots> {
        if self.goal.is_defenders() { self.field.life(state) } else { self.field.death(state) }
    }

    fn is_hopeless(&self, state: &State) -> bool {
        let end =
            if self.goal.is_defenders() { self.field.death(state) } else { self.field.life(state) };
        end.is_some() || self.path.len() >= MOST_MOVES
    }

    /// Reads a position until it is decided, or one of its numbers reaches its limit.
    fn search(&mut self, state: &State, last: Spot, limits: Numbers, means: &mut Means) -> Outcome {
        let key = state.key();
        if let Some(outcome @ (Outcome::Won(_) | Outcome::Failed)) = self.known(key, state) {
            return outcome;
        }
        means.budget = means.budget.saturating_sub(1);
        if means.budget.is_multiple_of(32) && (means.stops)() {
            means.budget = 0;
        }
        let mut node = match self.table.take(key) {
            Some(node) => node,
            None => match self.success(state) {
                Some(zone) => return Outcome::Won(Win::as_it_stands(zone)),
                None if self.is_hopeless(state) => return Outcome::Failed,
                None => Box::new(self.expand(state, last)),
            },
        };
        self.path.push(key);
        let mut outcome = self.read(state, &mut node, limits, means);
        self.path.pop();
        if let Outcome::Won(win) = &mut outcome {
            win.work = node.work;
            win.assumes = win.assumes.filter(|&depth| depth < self.path.len());
            if state.turn == self.claimant {
                self.replies[last.index()] = win.spot;
            }
        }
        self.table.store(key, outcome, node);
        outcome
    }

    fn read(
        &mut self,
        state: &State,
        node: &mut Node,
        limits: Numbers,
        means: &mut Means,
    ) -> Outcome {
        let is_claimants = state.turn == self.claimant;
        loop {
            let is_ladder = state.chase.is_some_and(|order| order < 2);
            if is_claimants && !is_ladder && node.doubt.is_none() && node.work >= WORK_BEFORE_ADVICE
            {
                node.doubt = Some(1.0);
                if let Some(advice) = (means.advise)(state) {
                    node.take_advice(&advice, state.board.ko());
                }
            }
            if let Some(outcome) = self.refresh(state, node) {
                return outcome;
            }
            let node::Choice { numbers, index, limits: inner } = node.choose(is_claimants, limits);
            if numbers.reach(limits) || means.budget == 0 {
                return Outcome::Open(numbers);
            }
            let spot = node.branches[index].spot;
            let Some(next) = self.field.after(state, spot) else { return Outcome::Failed };
            let before = means.budget;
            let outcome = self.search(&next, spot, inner, means);
            node.work = node.work.saturating_add(before - means.budget);
            if let Some(outcome) = self.absorb(state, node, index, outcome) {
                return outcome;
            }
        }
    }

    /// Brings the branches up to date with the table. `Some` if that decides the position.
    fn refresh(&mut self, state: &State, node: &mut Node) -> Option<Outcome> {
        let is_claimants = state.turn == self.claimant;
        let mut index = 0;
        while index < node.branches.len() && (index < BREADTH || !is_claimants) {
            let known = self.known(node.branches[index].key, state);
            if let Some(found) = known
                && let Some(outcome) = self.absorb(state, node, index, found)
            {
                return Some(outcome);
            }
            if matches!(known, None | Some(Outcome::Open(_))) {
                index += 1;
            }
        }
        match node.answered {
            _ if !node.branches.is_empty() => None,
            Some(win) => Some(Outcome::Won(win)),
            None => Some(Outcome::Failed),
        }
    }

    /// Takes in what a branch came to. `Some` if that decides the position.
    fn absorb(
        &self,
        state: &State,
        node: &mut Node,
        index: usize,
        found: Outcome,
    ) -> Option<Outcome> {
        let is_claimants = state.turn == self.claimant;
        let spot = node.branches[index].spot;
        match found {
            Outcome::Open(numbers) => node.branches[index].numbers = numbers,
            Outcome::Failed if is_claimants => drop(node.branches.remove(index)),
            Outcome::Failed => return Some(Outcome::Failed),
            Outcome::Won(win) => {
                let next = self.field.after(state, spot)?;
                let zone = zone::before(&self.field, state, spot, &next, win.zone);
                let win = Win { zone, spot, ..win };
                if is_claimants {
                    return Some(Outcome::Won(win));
                }
                node.branches.remove(index);
                node.answered = Some(node.answered.map_or(win, |others| others.with(win)));
                if spot == Spot::PASS || self.ignores_other_moves(state) {
                    self.widen(state, node);
                }
            }
        }
        None
    }

    /// Whether endless play is a win. It never is by ko threats, or a double ko would save a dead group.
    fn may_go_on_for_ever(&self, state: &State) -> bool {
        self.goal.is_held() && !state.has_threats(self.claimant)
    }

    /// Whether the claimant answers a pass by passing.
    fn may_stand_still(&self, state: &State) -> bool {
        self.may_go_on_for_ever(state) && state.board.ko().is_none()
    }

    /// Whether the claimant answers any number of moves outside the zone by passing. The opponent must
    /// then be refuted at every point that any of the refutations depends on.
    fn ignores_other_moves(&self, state: &State) -> bool {
        self.may_stand_still(state) || state.is_waiting
    }

    /// Gives the opponent a branch for each point of the zone so far.
    fn widen(&self, state: &State, node: &mut Node) {
        let Some(answered) = &mut node.answered else { return };
        let surroundings = Surroundings::of(&self.field, state, Spot::PASS);
        let mut moves = vec![];
        loop {
            let untried = ((answered.zone | state.target) & state.board.empty()) - node.tried;
            node.tried |= untried;
            for spot in untried.iter() {
                match self.field.after(state, spot) {
                    Some(next) => {
                        let merit = surroundings.merit(&self.field, state, spot, &next);
                        moves.push(Candidate { spot, next, merit });
                    }
                    None => answered.zone |= zone::barring(&self.field, state, spot),
                }
            }
            if untried.is_empty() || !self.ignores_other_moves(state) {
                break;
            }
        }
        node.add(moves);
    }

    fn expand(&self, state: &State, last: Spot) -> Node {
        let mut node = Node::default();
        if state.turn == self.claimant {
            node.add(self.candidates(state, last));
        } else if self.may_stand_still(state) {
            let zone = match self.goal {
                Goal::Survival => zone::secured(&self.field, &state.board, state.target),
                _ => zone::eye_shape(&self.field, state),
            };
            node.answered = Some(Win::as_it_stands(zone));
            self.widen(state, &mut node);
        } else if let Some(next) = self.field.after(state, Spot::PASS) {
            node.add(vec![Candidate { spot: Spot::PASS, next, merit: 0.0 }]);
        }
        node
    }

    /// The claimant's moves. One that wins at once is given alone.
    fn candidates(&self, state: &State, last: Spot) -> Vec<Candidate> {
        let field = &self.field;
        let surroundings = Surroundings::of(field, state, last);
        let mut moves = vec![];
        for spot in surroundings.candidates(field, state).iter() {
            let Some(next) = field.after(state, spot) else { continue };
            if self.success(&next).is_some() {
                return vec![Candidate { spot, next, merit: 0.0 }];
            }
            let mut merit = surroundings.merit(field, state, spot, &next);
            if self.replies[last.index()] == spot {
                merit += SAME_REPLY;
            }
            if self.replies[Spot::PASS.index()] == spot {
                merit += SAME_THREAT;
            }
            // A ko that is retaken at once gains nothing, unless it is one of two.
            let is_futile = next.board.ko().is_some()
                && state.has_threats(next.turn)
                && state.board.ko().is_none();
            if state.chase != Some(0) && !is_futile {
                moves.push(Candidate { spot, next, merit });
            }
        }
        if let Some(next) = field.after(state, Spot::PASS) {
            let is_bent_four = next.is_waiting && ordering::has_stones_in_corner(field, state);
            if self.goal.is_held() || state.board.ko().is_some() || is_bent_four {
                moves.push(Candidate { spot: Spot::PASS, next, merit: WAITING });
            }
        }
        moves
    }
}
